module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<4x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"model"}]>}, %arg1: tensor<4x128x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg2: tensor<4x8x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg3: tensor<4x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg4: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>}, %arg5: tensor<4x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"model"}]>}, %arg6: tensor<4x128x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg7: tensor<4x8x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg8: tensor<4x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg9: tensor<4x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"model"}]>}, %arg10: tensor<4x128x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg11: tensor<4x8x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg12: tensor<4x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg13: tensor<16x64x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<4x128x128xf32> {jax.result_info = "result[0][0][0][0]"}, tensor<4x128x8xf32> {jax.result_info = "result[0][0][0][1]"}, tensor<4x8x128xf32> {jax.result_info = "result[0][0][0][2]"}, tensor<4x128xf32> {jax.result_info = "result[0][0][1][0]"}, tensor<i32> {jax.result_info = "result[1][0].count"}, tensor<4x128x128xf32> {jax.result_info = "result[1][0].mu[0][0][0]"}, tensor<4x128x8xf32> {jax.result_info = "result[1][0].mu[0][0][1]"}, tensor<4x8x128xf32> {jax.result_info = "result[1][0].mu[0][0][2]"}, tensor<4x128xf32> {jax.result_info = "result[1][0].mu[0][1][0]"}, tensor<4x128x128xf32> {jax.result_info = "result[1][0].nu[0][0][0]"}, tensor<4x128x8xf32> {jax.result_info = "result[1][0].nu[0][0][1]"}, tensor<4x8x128xf32> {jax.result_info = "result[1][0].nu[0][0][2]"}, tensor<4x128xf32> {jax.result_info = "result[1][0].nu[0][1][0]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%c) : (tensor<i32>) -> tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x16x64x128xf32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %2:8 = stablehlo.while(%iterArg = %arg0, %iterArg_47 = %arg1, %iterArg_48 = %arg2, %iterArg_49 = %arg3, %iterArg_50 = %0, %iterArg_51 = %c_0, %iterArg_52 = %arg13, %iterArg_53 = %1) : tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<f32>, tensor<i32>, tensor<16x64x128xf32>, tensor<4x16x64x128xf32>
    cond {
      %c_54 = stablehlo.constant dense<4> : tensor<i32>
      %124 = stablehlo.compare LT, %iterArg_51, %c_54, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %124 : tensor<i1>
    } do {
      %124 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_51) : (tensor<4x128x128xf32>, tensor<i32>) -> tensor<128x128xf32>
      %125 = func.call @dynamic_index_in_dim_0(%iterArg_47, %iterArg_51) : (tensor<4x128x8xf32>, tensor<i32>) -> tensor<128x8xf32>
      %126 = func.call @dynamic_index_in_dim_1(%iterArg_48, %iterArg_51) : (tensor<4x8x128xf32>, tensor<i32>) -> tensor<8x128xf32>
      %127 = func.call @dynamic_index_in_dim_2(%iterArg_49, %iterArg_51) : (tensor<4x128xf32>, tensor<i32>) -> tensor<128xf32>
      %128:2 = func.call @closed_call(%iterArg_50, %iterArg_52, %124, %125, %126, %127) : (tensor<f32>, tensor<16x64x128xf32>, tensor<128x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>) -> (tensor<16x64x128xf32>, tensor<16x64x128xf32>)
      %129 = func.call @dynamic_update_index_in_dim(%iterArg_53, %128#1, %iterArg_51) : (tensor<4x16x64x128xf32>, tensor<16x64x128xf32>, tensor<i32>) -> tensor<4x16x64x128xf32>
      %c_54 = stablehlo.constant dense<1> : tensor<i32>
      %130 = stablehlo.add %iterArg_51, %c_54 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %130, %128#0, %129 : tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<f32>, tensor<i32>, tensor<16x64x128xf32>, tensor<4x16x64x128xf32>
    }
    %3 = stablehlo.multiply %2#6, %2#6 : tensor<16x64x128xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x64x128xf32>
    %5 = stablehlo.multiply %4, %2#6 : tensor<16x64x128xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%3 init: %cst_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<f32>
    %cst_3 = stablehlo.constant dense<1.310720e+05> : tensor<f32>
    %7 = stablehlo.divide %6, %cst_3 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<16x64x128xf32>
    %cst_6 = stablehlo.constant dense<1.310720e+05> : tensor<f32>
    %9 = stablehlo.divide %cst_4, %cst_6 : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<f32>) -> tensor<16x64x128xf32>
    %11 = stablehlo.multiply %10, %5 : tensor<16x64x128xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %c_10 = stablehlo.constant dense<0> : tensor<i32>
    %15:10 = stablehlo.while(%iterArg = %2#7, %iterArg_47 = %arg0, %iterArg_48 = %arg1, %iterArg_49 = %arg2, %iterArg_50 = %arg3, %iterArg_51 = %c_10, %iterArg_52 = %11, %iterArg_53 = %12, %iterArg_54 = %13, %iterArg_55 = %14) : tensor<4x16x64x128xf32>, tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<i32>, tensor<16x64x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>
    cond {
      %c_56 = stablehlo.constant dense<4> : tensor<i32>
      %124 = stablehlo.compare LT, %iterArg_51, %c_56, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %124 : tensor<i1>
    } do {
      %c_56 = stablehlo.constant dense<4> : tensor<i32>
      %124 = stablehlo.subtract %c_56, %iterArg_51 : tensor<i32>
      %c_57 = stablehlo.constant dense<1> : tensor<i32>
      %125 = stablehlo.subtract %124, %c_57 : tensor<i32>
      %126 = func.call @dynamic_index_in_dim_4(%iterArg, %125) : (tensor<4x16x64x128xf32>, tensor<i32>) -> tensor<16x64x128xf32>
      %127 = func.call @dynamic_index_in_dim(%iterArg_47, %125) : (tensor<4x128x128xf32>, tensor<i32>) -> tensor<128x128xf32>
      %128 = func.call @dynamic_index_in_dim_0(%iterArg_48, %125) : (tensor<4x128x8xf32>, tensor<i32>) -> tensor<128x8xf32>
      %129 = func.call @dynamic_index_in_dim_1(%iterArg_49, %125) : (tensor<4x8x128xf32>, tensor<i32>) -> tensor<8x128xf32>
      %130 = func.call @dynamic_index_in_dim_2(%iterArg_50, %125) : (tensor<4x128xf32>, tensor<i32>) -> tensor<128xf32>
      %131:4 = func.call @closed_call_5(%iterArg_52, %126, %127, %128, %129, %130) : (tensor<16x64x128xf32>, tensor<16x64x128xf32>, tensor<128x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>) -> (tensor<16x64x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>)
      %132 = func.call @dynamic_update_index_in_dim_8(%iterArg_53, %131#1, %125) : (tensor<4x128x8xf32>, tensor<128x8xf32>, tensor<i32>) -> tensor<4x128x8xf32>
      %133 = func.call @dynamic_update_index_in_dim_9(%iterArg_54, %131#2, %125) : (tensor<4x8x128xf32>, tensor<8x128xf32>, tensor<i32>) -> tensor<4x8x128xf32>
      %134 = func.call @dynamic_update_index_in_dim_10(%iterArg_55, %131#3, %125) : (tensor<4x128xf32>, tensor<128xf32>, tensor<i32>) -> tensor<4x128xf32>
      %c_58 = stablehlo.constant dense<1> : tensor<i32>
      %135 = stablehlo.add %iterArg_51, %c_58 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %135, %131#0, %132, %133, %134 : tensor<4x16x64x128xf32>, tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<i32>, tensor<16x64x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>
    }
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %cst_12 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %18 = stablehlo.multiply %17, %16 : tensor<4x128x128xf32>
    %cst_13 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %20 = stablehlo.multiply %19, %arg5 : tensor<4x128x128xf32>
    %21 = stablehlo.add %18, %20 : tensor<4x128x128xf32>
    %cst_14 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %23 = stablehlo.multiply %22, %15#7 : tensor<4x128x8xf32>
    %cst_15 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %25 = stablehlo.multiply %24, %arg6 : tensor<4x128x8xf32>
    %26 = stablehlo.add %23, %25 : tensor<4x128x8xf32>
    %cst_16 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %28 = stablehlo.multiply %27, %15#8 : tensor<4x8x128xf32>
    %cst_17 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %30 = stablehlo.multiply %29, %arg7 : tensor<4x8x128xf32>
    %31 = stablehlo.add %28, %30 : tensor<4x8x128xf32>
    %cst_18 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %33 = stablehlo.multiply %32, %15#9 : tensor<4x128xf32>
    %cst_19 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %35 = stablehlo.multiply %34, %arg8 : tensor<4x128xf32>
    %36 = stablehlo.add %33, %35 : tensor<4x128xf32>
    %37 = stablehlo.multiply %16, %16 : tensor<4x128x128xf32>
    %cst_20 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %39 = stablehlo.multiply %38, %37 : tensor<4x128x128xf32>
    %cst_21 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %41 = stablehlo.multiply %40, %arg9 : tensor<4x128x128xf32>
    %42 = stablehlo.add %39, %41 : tensor<4x128x128xf32>
    %43 = stablehlo.multiply %15#7, %15#7 : tensor<4x128x8xf32>
    %cst_22 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %45 = stablehlo.multiply %44, %43 : tensor<4x128x8xf32>
    %cst_23 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %47 = stablehlo.multiply %46, %arg10 : tensor<4x128x8xf32>
    %48 = stablehlo.add %45, %47 : tensor<4x128x8xf32>
    %49 = stablehlo.multiply %15#8, %15#8 : tensor<4x8x128xf32>
    %cst_24 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %51 = stablehlo.multiply %50, %49 : tensor<4x8x128xf32>
    %cst_25 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %53 = stablehlo.multiply %52, %arg11 : tensor<4x8x128xf32>
    %54 = stablehlo.add %51, %53 : tensor<4x8x128xf32>
    %55 = stablehlo.multiply %15#9, %15#9 : tensor<4x128xf32>
    %cst_26 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %57 = stablehlo.multiply %56, %55 : tensor<4x128xf32>
    %cst_27 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %59 = stablehlo.multiply %58, %arg12 : tensor<4x128xf32>
    %60 = stablehlo.add %57, %59 : tensor<4x128xf32>
    %c_28 = stablehlo.constant dense<2147483647> : tensor<i32>
    %61 = stablehlo.compare LT, %arg4, %c_28, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_29 = stablehlo.constant dense<1> : tensor<i32>
    %62 = stablehlo.add %arg4, %c_29 : tensor<i32>
    %c_30 = stablehlo.constant dense<2147483647> : tensor<i32>
    %63 = call @_where(%61, %62, %c_30) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %64 = stablehlo.convert %63 : (tensor<i32>) -> tensor<f32>
    %cst_31 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %65 = stablehlo.convert %63 : (tensor<i32>) -> tensor<f32>
    %66 = stablehlo.power %cst_31, %65 : tensor<f32>
    %cst_32 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %67 = stablehlo.subtract %cst_32, %66 : tensor<f32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %69 = stablehlo.divide %21, %68 : tensor<4x128x128xf32>
    %70 = stablehlo.broadcast_in_dim %67, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %71 = stablehlo.divide %26, %70 : tensor<4x128x8xf32>
    %72 = stablehlo.broadcast_in_dim %67, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %73 = stablehlo.divide %31, %72 : tensor<4x8x128xf32>
    %74 = stablehlo.broadcast_in_dim %67, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %75 = stablehlo.divide %36, %74 : tensor<4x128xf32>
    %76 = stablehlo.convert %63 : (tensor<i32>) -> tensor<f32>
    %cst_33 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %77 = stablehlo.convert %63 : (tensor<i32>) -> tensor<f32>
    %78 = stablehlo.power %cst_33, %77 : tensor<f32>
    %cst_34 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %79 = stablehlo.subtract %cst_34, %78 : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %81 = stablehlo.divide %42, %80 : tensor<4x128x128xf32>
    %82 = stablehlo.broadcast_in_dim %79, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %83 = stablehlo.divide %48, %82 : tensor<4x128x8xf32>
    %84 = stablehlo.broadcast_in_dim %79, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %85 = stablehlo.divide %54, %84 : tensor<4x8x128xf32>
    %86 = stablehlo.broadcast_in_dim %79, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %87 = stablehlo.divide %60, %86 : tensor<4x128xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %88 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %89 = stablehlo.add %81, %88 : tensor<4x128x128xf32>
    %90 = stablehlo.sqrt %89 : tensor<4x128x128xf32>
    %cst_36 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %91 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %92 = stablehlo.add %90, %91 : tensor<4x128x128xf32>
    %93 = stablehlo.divide %69, %92 : tensor<4x128x128xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %94 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %95 = stablehlo.add %83, %94 : tensor<4x128x8xf32>
    %96 = stablehlo.sqrt %95 : tensor<4x128x8xf32>
    %cst_38 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %98 = stablehlo.add %96, %97 : tensor<4x128x8xf32>
    %99 = stablehlo.divide %71, %98 : tensor<4x128x8xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %100 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %101 = stablehlo.add %85, %100 : tensor<4x8x128xf32>
    %102 = stablehlo.sqrt %101 : tensor<4x8x128xf32>
    %cst_40 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %103 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %104 = stablehlo.add %102, %103 : tensor<4x8x128xf32>
    %105 = stablehlo.divide %73, %104 : tensor<4x8x128xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %107 = stablehlo.add %87, %106 : tensor<4x128xf32>
    %108 = stablehlo.sqrt %107 : tensor<4x128xf32>
    %cst_42 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %110 = stablehlo.add %108, %109 : tensor<4x128xf32>
    %111 = stablehlo.divide %75, %110 : tensor<4x128xf32>
    %cst_43 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<4x128x128xf32>
    %113 = stablehlo.multiply %112, %93 : tensor<4x128x128xf32>
    %cst_44 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<4x128x8xf32>
    %115 = stablehlo.multiply %114, %99 : tensor<4x128x8xf32>
    %cst_45 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %116 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<4x8x128xf32>
    %117 = stablehlo.multiply %116, %105 : tensor<4x8x128xf32>
    %cst_46 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %118 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<4x128xf32>
    %119 = stablehlo.multiply %118, %111 : tensor<4x128xf32>
    %120 = stablehlo.add %arg0, %113 : tensor<4x128x128xf32>
    %121 = stablehlo.add %arg1, %115 : tensor<4x128x8xf32>
    %122 = stablehlo.add %arg2, %117 : tensor<4x8x128xf32>
    %123 = stablehlo.add %arg3, %119 : tensor<4x128xf32>
    return %120, %121, %122, %123, %63, %21, %26, %31, %36, %42, %48, %54, %60, %7 : tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<i32>, tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<4x128x128xf32>, tensor<4x128x8xf32>, tensor<4x8x128xf32>, tensor<4x128xf32>, tensor<f32>
  }
  func.func private @_pad(%arg0: tensor<i32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x128x128xf32>, %arg1: tensor<i32>) -> tensor<128x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 128] : (tensor<4x128x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x128xf32>) -> tensor<128x128xf32>
    return %1 : tensor<128x128xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x128x8xf32>, %arg1: tensor<i32>) -> tensor<128x8xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 8] : (tensor<4x128x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x8xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x8xf32>) -> tensor<128x8xf32>
    return %1 : tensor<128x8xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x8x128xf32>, %arg1: tensor<i32>) -> tensor<8x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 8, 128] : (tensor<4x8x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x128xf32>) -> tensor<8x128xf32>
    return %1 : tensor<8x128xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x128xf32>, %arg1: tensor<i32>) -> tensor<128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 128] : (tensor<4x128xf32>, tensor<i32>, tensor<i32>) -> tensor<1x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128xf32>) -> tensor<128xf32>
    return %1 : tensor<128xf32>
  }
  func.func private @closed_call(%arg0: tensor<f32>, %arg1: tensor<16x64x128xf32>, %arg2: tensor<128x128xf32>, %arg3: tensor<128x8xf32>, %arg4: tensor<8x128xf32>, %arg5: tensor<128xf32>) -> (tensor<16x64x128xf32>, tensor<16x64x128xf32>) {
    %0 = sdy.sharding_constraint %arg1 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x128xf32>) -> tensor<16x64x128xf32>
    %2 = stablehlo.dot_general %0, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x8xf32>) -> tensor<16x64x8xf32>
    %3 = stablehlo.dot_general %2, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x8xf32>, tensor<8x128xf32>) -> tensor<16x64x128xf32>
    %4 = stablehlo.add %1, %3 : tensor<16x64x128xf32>
    %5 = stablehlo.tanh %4 : tensor<16x64x128xf32>
    %6 = sdy.sharding_constraint %5 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    %7 = call @_pad_3(%6, %arg0) : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<16x65x128xf32>
    %8 = stablehlo.slice %7 [0:16, 0:64, 0:128] : (tensor<16x65x128xf32>) -> tensor<16x64x128xf32>
    %9 = stablehlo.broadcast_in_dim %arg5, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<16x64x128xf32>
    %11 = stablehlo.multiply %10, %8 : tensor<16x64x128xf32>
    %12 = stablehlo.add %6, %11 : tensor<16x64x128xf32>
    return %12, %arg1 : tensor<16x64x128xf32>, tensor<16x64x128xf32>
  }
  func.func private @_pad_3(%arg0: tensor<16x64x128xf32>, %arg1: tensor<f32>) -> tensor<16x65x128xf32> {
    %0 = stablehlo.pad %arg0, %arg1, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<16x65x128xf32>
    return %0 : tensor<16x65x128xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x16x64x128xf32>, %arg1: tensor<16x64x128xf32>, %arg2: tensor<i32>) -> tensor<4x16x64x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<16x64x128xf32>) -> tensor<1x16x64x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x16x64x128xf32>, tensor<1x16x64x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x16x64x128xf32>
    return %1 : tensor<4x16x64x128xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x16x64x128xf32>, %arg1: tensor<i32>) -> tensor<16x64x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 16, 64, 128] : (tensor<4x16x64x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x16x64x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x16x64x128xf32>) -> tensor<16x64x128xf32>
    return %1 : tensor<16x64x128xf32>
  }
  func.func private @closed_call_5(%arg0: tensor<16x64x128xf32>, %arg1: tensor<16x64x128xf32>, %arg2: tensor<128x128xf32>, %arg3: tensor<128x8xf32>, %arg4: tensor<8x128xf32>, %arg5: tensor<128xf32>) -> (tensor<16x64x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>) {
    %0:6 = stablehlo.optimization_barrier %arg1, %arg2, %arg3, %arg4, %arg5, %arg0 : tensor<16x64x128xf32>, tensor<128x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>, tensor<16x64x128xf32>
    %1 = sdy.sharding_constraint %0#0 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    %2 = stablehlo.dot_general %1, %0#1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x128xf32>) -> tensor<16x64x128xf32>
    %3 = stablehlo.dot_general %1, %0#2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x8xf32>) -> tensor<16x64x8xf32>
    %4 = stablehlo.dot_general %3, %0#3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x8xf32>, tensor<8x128xf32>) -> tensor<16x64x128xf32>
    %5 = stablehlo.add %2, %4 : tensor<16x64x128xf32>
    %6 = stablehlo.tanh %5 : tensor<16x64x128xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x128xf32>
    %8 = stablehlo.subtract %7, %6 : tensor<16x64x128xf32>
    %9 = sdy.sharding_constraint %6 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %10 = call @_pad_6(%9, %c) : (tensor<16x64x128xf32>, tensor<i32>) -> tensor<16x65x128xf32>
    %11 = stablehlo.slice %10 [0:16, 0:64, 0:128] : (tensor<16x65x128xf32>) -> tensor<16x64x128xf32>
    %12 = stablehlo.broadcast_in_dim %0#4, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<16x64x128xf32>
    %14 = stablehlo.multiply %13, %0#5 : tensor<16x64x128xf32>
    %15 = stablehlo.multiply %0#5, %11 : tensor<16x64x128xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<128xf32>
    %17 = stablehlo.reshape %16 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.reduce(%17 init: %cst_1) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.pad %14, %cst_2, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<16x65x128xf32>
    %20 = call @_pad_7(%19) : (tensor<16x65x128xf32>) -> tensor<16x64x128xf32>
    %21 = stablehlo.add %0#5, %20 : tensor<16x64x128xf32>
    %22 = sdy.sharding_constraint %21 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    %23 = stablehlo.multiply %22, %8 : tensor<16x64x128xf32>
    %24 = stablehlo.multiply %23, %6 : tensor<16x64x128xf32>
    %25 = stablehlo.add %23, %24 : tensor<16x64x128xf32>
    %26 = stablehlo.dot_general %25, %3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<16x64x8xf32>) -> tensor<128x8xf32>
    %27 = stablehlo.transpose %26, dims = [1, 0] : (tensor<128x8xf32>) -> tensor<8x128xf32>
    %28 = stablehlo.dot_general %25, %0#3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<8x128xf32>) -> tensor<16x64x8xf32>
    %29 = stablehlo.dot_general %28, %1, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x8xf32>, tensor<16x64x128xf32>) -> tensor<8x128xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<8x128xf32>) -> tensor<128x8xf32>
    %31 = stablehlo.dot_general %28, %0#2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x8xf32>, tensor<128x8xf32>) -> tensor<16x64x128xf32>
    %32 = stablehlo.dot_general %25, %0#1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x128xf32>) -> tensor<16x64x128xf32>
    %33 = stablehlo.add %31, %32 : tensor<16x64x128xf32>
    %34 = sdy.sharding_constraint %33 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xf32>
    return %34, %30, %27, %18 : tensor<16x64x128xf32>, tensor<128x8xf32>, tensor<8x128xf32>, tensor<128xf32>
  }
  func.func private @_pad_6(%arg0: tensor<16x64x128xf32>, %arg1: tensor<i32>) -> tensor<16x65x128xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<16x64x128xf32>, tensor<f32>) -> tensor<16x65x128xf32>
    return %1 : tensor<16x65x128xf32>
  }
  func.func private @_pad_7(%arg0: tensor<16x65x128xf32>) -> tensor<16x64x128xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.pad %arg0, %cst, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<16x65x128xf32>, tensor<f32>) -> tensor<16x64x128xf32>
    %1 = stablehlo.slice %0 [0:16, 0:64, 0:128] : (tensor<16x64x128xf32>) -> tensor<16x64x128xf32>
    return %1 : tensor<16x64x128xf32>
  }
  func.func private @dynamic_update_index_in_dim_8(%arg0: tensor<4x128x8xf32>, %arg1: tensor<128x8xf32>, %arg2: tensor<i32>) -> tensor<4x128x8xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<128x8xf32>) -> tensor<1x128x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x128x8xf32>, tensor<1x128x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x128x8xf32>
    return %1 : tensor<4x128x8xf32>
  }
  func.func private @dynamic_update_index_in_dim_9(%arg0: tensor<4x8x128xf32>, %arg1: tensor<8x128xf32>, %arg2: tensor<i32>) -> tensor<4x8x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<8x128xf32>) -> tensor<1x8x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x8x128xf32>, tensor<1x8x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x128xf32>
    return %1 : tensor<4x8x128xf32>
  }
  func.func private @dynamic_update_index_in_dim_10(%arg0: tensor<4x128xf32>, %arg1: tensor<128xf32>, %arg2: tensor<i32>) -> tensor<4x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<128xf32>) -> tensor<1x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x128xf32>, tensor<1x128xf32>, tensor<i32>, tensor<i32>) -> tensor<4x128xf32>
    return %1 : tensor<4x128xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
