module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<4x512x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}]>}, %arg1: tensor<4x512x8x32xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg2: tensor<4x512x4x32xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg3: tensor<4x512x4x32xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg4: tensor<4x8x32x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg5: tensor<1001x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg6: tensor<64x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}) -> (tensor<4x512x512xf32> {jax.result_info = "result[0][0][0][0]"}, tensor<4x512x8x32xf32> {jax.result_info = "result[0][0][1][0]"}, tensor<4x512x4x32xf32> {jax.result_info = "result[0][0][1][1]"}, tensor<4x512x4x32xf32> {jax.result_info = "result[0][0][1][2]"}, tensor<4x8x32x512xf32> {jax.result_info = "result[0][0][1][3]"}, tensor<1001x512xf32> {jax.result_info = "result[0][1]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x32xi32>
    %1 = stablehlo.compare LT, %arg6, %0, SIGNED : (tensor<64x32xi32>, tensor<64x32xi32>) -> tensor<64x32xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x32xi32>
    %3 = stablehlo.add %arg6, %2 : tensor<64x32xi32>
    %4 = stablehlo.select %1, %3, %arg6 : tensor<64x32xi1>, tensor<64x32xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<64x32xi32>) -> tensor<64x32x1xi32>
    %6 = "stablehlo.gather"(%arg5, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<1001x512xf32>, tensor<64x32x1xi32>) -> tensor<64x32x512xf32>
    call @round() : () -> ()
    %7 = stablehlo.iota dim = 0 : tensor<32xi32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<32xi32>) -> tensor<32x1x1xi32>
    %9 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %10 = stablehlo.convert %9 : (tensor<16xi32>) -> tensor<16xf32>
    %11 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %12 = stablehlo.power %11, %10 : tensor<16xf32>
    %13 = stablehlo.convert %8 : (tensor<32x1x1xi32>) -> tensor<32x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<32x1x1xf32>) -> tensor<32x1x16xf32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<32x1x16xf32>
    %17 = stablehlo.multiply %15, %16 : tensor<32x1x16xf32>
    %18 = stablehlo.cosine %17 : tensor<32x1x16xf32>
    %19 = stablehlo.sine %17 : tensor<32x1x16xf32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %21 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %22 = stablehlo.broadcast_in_dim %18, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %23 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %24 = stablehlo.iota dim = 0 : tensor<32xi32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0] : (tensor<32xi32>) -> tensor<32x1x1xi32>
    %26 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst_1 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %27 = stablehlo.convert %26 : (tensor<16xi32>) -> tensor<16xf32>
    %28 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %29 = stablehlo.power %28, %27 : tensor<16xf32>
    %30 = stablehlo.convert %25 : (tensor<32x1x1xi32>) -> tensor<32x1x1xf32>
    %31 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %32 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<32x1x1xf32>) -> tensor<32x1x16xf32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<32x1x16xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<32x1x16xf32>
    %35 = stablehlo.cosine %34 : tensor<32x1x16xf32>
    %36 = stablehlo.sine %34 : tensor<32x1x16xf32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %39 = stablehlo.broadcast_in_dim %35, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %40 = stablehlo.broadcast_in_dim %36, dims = [1, 2, 3] : (tensor<32x1x16xf32>) -> tensor<1x32x1x16xf32>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %41 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<64x4x32x32xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %42 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i1>) -> tensor<32x32xi1>
    %43 = call @tril(%42) : (tensor<32x32xi1>) -> tensor<32x32xi1>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2, 3] : (tensor<32x32xi1>) -> tensor<1x1x32x32xi1>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<1x1x32x32xi1>) -> tensor<64x4x32x32xi1>
    %46 = stablehlo.and %41, %45 : tensor<64x4x32x32xi1>
    %cst_4 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %47:3 = call @_where(%46, %cst_4) : (tensor<64x4x32x32xi1>, tensor<f32>) -> (tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>)
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<4x64x32x512xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x64x32x512xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4x64x32x4x32xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4x64x32x4x2x32xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x32x32xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x32x1xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %54 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x32x1xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %55 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x32x32xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x64x32x4x32xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x64x32x8x32xf32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %58:27 = stablehlo.while(%iterArg = %arg0, %iterArg_33 = %arg1, %iterArg_34 = %arg2, %iterArg_35 = %arg3, %iterArg_36 = %arg4, %iterArg_37 = %20, %iterArg_38 = %21, %iterArg_39 = %22, %iterArg_40 = %23, %iterArg_41 = %37, %iterArg_42 = %38, %iterArg_43 = %39, %iterArg_44 = %40, %iterArg_45 = %47#0, %iterArg_46 = %47#2, %iterArg_47 = %c_15, %iterArg_48 = %6, %iterArg_49 = %48, %iterArg_50 = %49, %iterArg_51 = %50, %iterArg_52 = %51, %iterArg_53 = %52, %iterArg_54 = %53, %iterArg_55 = %54, %iterArg_56 = %55, %iterArg_57 = %56, %iterArg_58 = %57) : tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<i32>, tensor<64x32x512xf32>, tensor<4x64x32x512xf32>, tensor<4x64x32x512xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x4x2x32xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x8x32xf32>
    cond {
      %c_59 = stablehlo.constant dense<4> : tensor<i32>
      %105 = stablehlo.compare LT, %iterArg_47, %c_59, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %105 : tensor<i1>
    } do {
      %105 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_47) : (tensor<4x512x512xf32>, tensor<i32>) -> tensor<512x512xf32>
      %106 = func.call @dynamic_index_in_dim_0(%iterArg_33, %iterArg_47) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %107 = func.call @dynamic_index_in_dim_1(%iterArg_34, %iterArg_47) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %108 = func.call @dynamic_index_in_dim_1(%iterArg_35, %iterArg_47) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %109 = func.call @dynamic_index_in_dim_2(%iterArg_36, %iterArg_47) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %110:11 = func.call @closed_call(%iterArg_37, %iterArg_38, %iterArg_39, %iterArg_40, %iterArg_41, %iterArg_42, %iterArg_43, %iterArg_44, %iterArg_45, %iterArg_46, %iterArg_48, %105, %106, %107, %108, %109) : (tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<64x32x512xf32>, tensor<512x512xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>) -> (tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x4x32xf32>, tensor<64x32x4x2x32xf32>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x32xf32>, tensor<64x32x4x32xf32>, tensor<64x32x8x32xf32>)
      %111 = func.call @dynamic_update_index_in_dim(%iterArg_49, %110#1, %iterArg_47) : (tensor<4x64x32x512xf32>, tensor<64x32x512xf32>, tensor<i32>) -> tensor<4x64x32x512xf32>
      %112 = func.call @dynamic_update_index_in_dim(%iterArg_50, %110#2, %iterArg_47) : (tensor<4x64x32x512xf32>, tensor<64x32x512xf32>, tensor<i32>) -> tensor<4x64x32x512xf32>
      %113 = func.call @dynamic_update_index_in_dim_5(%iterArg_51, %110#3, %iterArg_47) : (tensor<4x64x32x4x32xf32>, tensor<64x32x4x32xf32>, tensor<i32>) -> tensor<4x64x32x4x32xf32>
      %114 = func.call @dynamic_update_index_in_dim_6(%iterArg_52, %110#4, %iterArg_47) : (tensor<4x64x32x4x2x32xf32>, tensor<64x32x4x2x32xf32>, tensor<i32>) -> tensor<4x64x32x4x2x32xf32>
      %115 = func.call @dynamic_update_index_in_dim_7(%iterArg_53, %110#5, %iterArg_47) : (tensor<4x2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>, tensor<i32>) -> tensor<4x2x64x4x32x32xf32>
      %116 = func.call @dynamic_update_index_in_dim_8(%iterArg_54, %110#6, %iterArg_47) : (tensor<4x2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<i32>) -> tensor<4x2x64x4x32x1xf32>
      %117 = func.call @dynamic_update_index_in_dim_8(%iterArg_55, %110#7, %iterArg_47) : (tensor<4x2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<i32>) -> tensor<4x2x64x4x32x1xf32>
      %118 = func.call @dynamic_update_index_in_dim_7(%iterArg_56, %110#8, %iterArg_47) : (tensor<4x2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>, tensor<i32>) -> tensor<4x2x64x4x32x32xf32>
      %119 = func.call @dynamic_update_index_in_dim_5(%iterArg_57, %110#9, %iterArg_47) : (tensor<4x64x32x4x32xf32>, tensor<64x32x4x32xf32>, tensor<i32>) -> tensor<4x64x32x4x32xf32>
      %120 = func.call @dynamic_update_index_in_dim_9(%iterArg_58, %110#10, %iterArg_47) : (tensor<4x64x32x8x32xf32>, tensor<64x32x8x32xf32>, tensor<i32>) -> tensor<4x64x32x8x32xf32>
      %c_59 = stablehlo.constant dense<1> : tensor<i32>
      %121 = stablehlo.add %iterArg_47, %c_59 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_33, %iterArg_34, %iterArg_35, %iterArg_36, %iterArg_37, %iterArg_38, %iterArg_39, %iterArg_40, %iterArg_41, %iterArg_42, %iterArg_43, %iterArg_44, %iterArg_45, %iterArg_46, %121, %110#0, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120 : tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<i32>, tensor<64x32x512xf32>, tensor<4x64x32x512xf32>, tensor<4x64x32x512xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x4x2x32xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x8x32xf32>
    }
    %59 = stablehlo.transpose %arg5, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %60 = stablehlo.dot_general %58#16, %59, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x1001xf32>) -> tensor<64x32x1001xf32>
    %61 = sdy.sharding_constraint %60 <@mesh, [{"data"}, {}, {"model"}]> : tensor<64x32x1001xf32>
    %62:3 = call @log_softmax(%61) : (tensor<64x32x1001xf32>) -> (tensor<64x32x1001xf32>, tensor<64x32x1001xf32>, tensor<64x32x1xf32>)
    %63 = stablehlo.broadcast_in_dim %arg6, dims = [0, 1] : (tensor<64x32xi32>) -> tensor<64x32x1xi32>
    %64:2 = call @take_along_axis(%62#0, %63) : (tensor<64x32x1001xf32>, tensor<64x32x1xi32>) -> (tensor<64x32x1xf32>, tensor<64x32x1x1xi32>)
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.reduce(%64#0 init: %cst_16) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x32x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_17 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %66 = stablehlo.divide %65, %cst_17 : tensor<f32>
    %67 = stablehlo.negate %66 : tensor<f32>
    %cst_18 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %68 = stablehlo.negate %cst_18 : tensor<f32>
    %cst_19 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %69 = stablehlo.divide %68, %cst_19 : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [] : (tensor<f32>) -> tensor<64x32x1xf32>
    %71 = call @take_along_axis_10(%64#1, %70) : (tensor<64x32x1x1xi32>, tensor<64x32x1xf32>) -> tensor<64x32x1001xf32>
    %72 = call @log_softmax_11(%62#1, %62#2, %71) : (tensor<64x32x1001xf32>, tensor<64x32x1xf32>, tensor<64x32x1001xf32>) -> tensor<64x32x1001xf32>
    %73 = sdy.sharding_constraint %72 <@mesh, [{"data"}, {}, {"model"}]> : tensor<64x32x1001xf32>
    %74 = stablehlo.dot_general %73, %58#16, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x1001xf32>, tensor<64x32x512xf32>) -> tensor<1001x512xf32>
    %75 = stablehlo.transpose %74, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %76 = stablehlo.dot_general %73, %59, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x1001xf32>, tensor<512x1001xf32>) -> tensor<64x32x512xf32>
    %77 = stablehlo.transpose %75, dims = [1, 0] : (tensor<512x1001xf32>) -> tensor<1001x512xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x512x512xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %79 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %81 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %c_25 = stablehlo.constant dense<0> : tensor<i32>
    %83:32 = stablehlo.while(%iterArg = %58#17, %iterArg_33 = %arg0, %iterArg_34 = %arg1, %iterArg_35 = %58#18, %iterArg_36 = %arg2, %iterArg_37 = %arg3, %iterArg_38 = %58#19, %iterArg_39 = %58#20, %iterArg_40 = %58#21, %iterArg_41 = %58#22, %iterArg_42 = %58#23, %iterArg_43 = %58#24, %iterArg_44 = %58#25, %iterArg_45 = %arg4, %iterArg_46 = %58#26, %iterArg_47 = %20, %iterArg_48 = %21, %iterArg_49 = %22, %iterArg_50 = %23, %iterArg_51 = %37, %iterArg_52 = %38, %iterArg_53 = %39, %iterArg_54 = %40, %iterArg_55 = %47#0, %iterArg_56 = %47#1, %iterArg_57 = %c_25, %iterArg_58 = %76, %iterArg_59 = %78, %iterArg_60 = %79, %iterArg_61 = %80, %iterArg_62 = %81, %iterArg_63 = %82) : tensor<4x64x32x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x64x32x512xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x4x2x32xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x64x32x8x32xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<i32>, tensor<64x32x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>
    cond {
      %c_64 = stablehlo.constant dense<4> : tensor<i32>
      %105 = stablehlo.compare LT, %iterArg_57, %c_64, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %105 : tensor<i1>
    } do {
      %c_64 = stablehlo.constant dense<4> : tensor<i32>
      %105 = stablehlo.subtract %c_64, %iterArg_57 : tensor<i32>
      %c_65 = stablehlo.constant dense<1> : tensor<i32>
      %106 = stablehlo.subtract %105, %c_65 : tensor<i32>
      %107 = func.call @dynamic_index_in_dim_12(%iterArg, %106) : (tensor<4x64x32x512xf32>, tensor<i32>) -> tensor<64x32x512xf32>
      %108 = func.call @dynamic_index_in_dim(%iterArg_33, %106) : (tensor<4x512x512xf32>, tensor<i32>) -> tensor<512x512xf32>
      %109 = func.call @dynamic_index_in_dim_0(%iterArg_34, %106) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %110 = func.call @dynamic_index_in_dim_12(%iterArg_35, %106) : (tensor<4x64x32x512xf32>, tensor<i32>) -> tensor<64x32x512xf32>
      %111 = func.call @dynamic_index_in_dim_1(%iterArg_36, %106) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %112 = func.call @dynamic_index_in_dim_1(%iterArg_37, %106) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %113 = func.call @dynamic_index_in_dim_13(%iterArg_38, %106) : (tensor<4x64x32x4x32xf32>, tensor<i32>) -> tensor<64x32x4x32xf32>
      %114 = func.call @dynamic_index_in_dim_14(%iterArg_39, %106) : (tensor<4x64x32x4x2x32xf32>, tensor<i32>) -> tensor<64x32x4x2x32xf32>
      %115 = func.call @dynamic_index_in_dim_15(%iterArg_40, %106) : (tensor<4x2x64x4x32x32xf32>, tensor<i32>) -> tensor<2x64x4x32x32xf32>
      %116 = func.call @dynamic_index_in_dim_16(%iterArg_41, %106) : (tensor<4x2x64x4x32x1xf32>, tensor<i32>) -> tensor<2x64x4x32x1xf32>
      %117 = func.call @dynamic_index_in_dim_16(%iterArg_42, %106) : (tensor<4x2x64x4x32x1xf32>, tensor<i32>) -> tensor<2x64x4x32x1xf32>
      %118 = func.call @dynamic_index_in_dim_15(%iterArg_43, %106) : (tensor<4x2x64x4x32x32xf32>, tensor<i32>) -> tensor<2x64x4x32x32xf32>
      %119 = func.call @dynamic_index_in_dim_13(%iterArg_44, %106) : (tensor<4x64x32x4x32xf32>, tensor<i32>) -> tensor<64x32x4x32xf32>
      %120 = func.call @dynamic_index_in_dim_2(%iterArg_45, %106) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %121 = func.call @dynamic_index_in_dim_17(%iterArg_46, %106) : (tensor<4x64x32x8x32xf32>, tensor<i32>) -> tensor<64x32x8x32xf32>
      %122:6 = func.call @closed_call_18(%iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_53, %iterArg_54, %iterArg_55, %iterArg_56, %iterArg_58, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121) : (tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<512x512xf32>, tensor<512x8x32xf32>, tensor<64x32x512xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<64x32x4x32xf32>, tensor<64x32x4x2x32xf32>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x32xf32>, tensor<64x32x4x32xf32>, tensor<8x32x512xf32>, tensor<64x32x8x32xf32>) -> (tensor<64x32x512xf32>, tensor<512x512xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>)
      %123 = func.call @dynamic_update_index_in_dim_20(%iterArg_59, %122#1, %106) : (tensor<4x512x512xf32>, tensor<512x512xf32>, tensor<i32>) -> tensor<4x512x512xf32>
      %124 = func.call @dynamic_update_index_in_dim_21(%iterArg_60, %122#2, %106) : (tensor<4x512x8x32xf32>, tensor<512x8x32xf32>, tensor<i32>) -> tensor<4x512x8x32xf32>
      %125 = func.call @dynamic_update_index_in_dim_22(%iterArg_61, %122#3, %106) : (tensor<4x512x4x32xf32>, tensor<512x4x32xf32>, tensor<i32>) -> tensor<4x512x4x32xf32>
      %126 = func.call @dynamic_update_index_in_dim_22(%iterArg_62, %122#4, %106) : (tensor<4x512x4x32xf32>, tensor<512x4x32xf32>, tensor<i32>) -> tensor<4x512x4x32xf32>
      %127 = func.call @dynamic_update_index_in_dim_23(%iterArg_63, %122#5, %106) : (tensor<4x8x32x512xf32>, tensor<8x32x512xf32>, tensor<i32>) -> tensor<4x8x32x512xf32>
      %c_66 = stablehlo.constant dense<1> : tensor<i32>
      %128 = stablehlo.add %iterArg_57, %c_66 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_33, %iterArg_34, %iterArg_35, %iterArg_36, %iterArg_37, %iterArg_38, %iterArg_39, %iterArg_40, %iterArg_41, %iterArg_42, %iterArg_43, %iterArg_44, %iterArg_45, %iterArg_46, %iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_53, %iterArg_54, %iterArg_55, %iterArg_56, %128, %122#0, %123, %124, %125, %126, %127 : tensor<4x64x32x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x64x32x512xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x64x32x4x2x32xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x1xf32>, tensor<4x2x64x4x32x32xf32>, tensor<4x64x32x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x64x32x8x32xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<1x32x1x16xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<i32>, tensor<64x32x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>
    }
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %85 = "stablehlo.scatter"(%84, %5, %83#26) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg7: tensor<f32>, %arg8: tensor<f32>):
      %105 = stablehlo.add %arg7, %arg8 : tensor<f32>
      stablehlo.return %105 : tensor<f32>
    }) : (tensor<1001x512xf32>, tensor<64x32x1xi32>, tensor<64x32x512xf32>) -> tensor<1001x512xf32>
    %86 = stablehlo.add %77, %85 : tensor<1001x512xf32>
    %cst_27 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<4x512x512xf32>
    %88 = stablehlo.multiply %87, %83#27 : tensor<4x512x512xf32>
    %cst_28 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %90 = stablehlo.multiply %89, %83#28 : tensor<4x512x8x32xf32>
    %cst_29 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %91 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %92 = stablehlo.multiply %91, %83#29 : tensor<4x512x4x32xf32>
    %cst_30 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %93 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %94 = stablehlo.multiply %93, %83#30 : tensor<4x512x4x32xf32>
    %cst_31 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %96 = stablehlo.multiply %95, %83#31 : tensor<4x8x32x512xf32>
    %cst_32 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %98 = stablehlo.multiply %97, %86 : tensor<1001x512xf32>
    %99 = stablehlo.add %arg0, %88 : tensor<4x512x512xf32>
    %100 = stablehlo.add %arg1, %90 : tensor<4x512x8x32xf32>
    %101 = stablehlo.add %arg2, %92 : tensor<4x512x4x32xf32>
    %102 = stablehlo.add %arg3, %94 : tensor<4x512x4x32xf32>
    %103 = stablehlo.add %arg4, %96 : tensor<4x8x32x512xf32>
    %104 = stablehlo.add %arg5, %98 : tensor<1001x512xf32>
    return %99, %100, %101, %102, %103, %104, %67 : tensor<4x512x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<1001x512xf32>, tensor<f32>
  }
  func.func private @round() {
    return
  }
  func.func private @tril(%arg0: tensor<32x32xi1>) -> tensor<32x32xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<32x32xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<32x32xi32>
    %2 = stablehlo.add %0, %1 : tensor<32x32xi32>
    %3 = stablehlo.iota dim = 1 : tensor<32x32xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<32x32xi32>, tensor<32x32xi32>) -> tensor<32x32xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<32x32xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<32x32xi1>, tensor<32x32xi1>
    return %6 : tensor<32x32xi1>
  }
  func.func private @_where(%arg0: tensor<64x4x32x32xi1>, %arg1: tensor<f32>) -> (tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<64x4x32x32xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<64x4x32x32xi1>) -> tensor<2x64x4x32x32xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<64x4x32x32xf32>) -> tensor<2x64x4x32x32xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x64x4x32x32xf32>
    return %1, %3, %2 : tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x512x512xf32>, %arg1: tensor<i32>) -> tensor<512x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 512] : (tensor<4x512x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x512xf32>) -> tensor<512x512xf32>
    return %1 : tensor<512x512xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<i32>) -> tensor<512x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 8, 32] : (tensor<4x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x8x32xf32>) -> tensor<512x8x32xf32>
    return %1 : tensor<512x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x512x4x32xf32>, %arg1: tensor<i32>) -> tensor<512x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 4, 32] : (tensor<4x512x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x4x32xf32>) -> tensor<512x4x32xf32>
    return %1 : tensor<512x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<i32>) -> tensor<8x32x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 512] : (tensor<4x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x512xf32>) -> tensor<8x32x512xf32>
    return %1 : tensor<8x32x512xf32>
  }
  func.func private @closed_call(%arg0: tensor<1x32x1x16xf32>, %arg1: tensor<1x32x1x16xf32>, %arg2: tensor<1x32x1x16xf32>, %arg3: tensor<1x32x1x16xf32>, %arg4: tensor<1x32x1x16xf32>, %arg5: tensor<1x32x1x16xf32>, %arg6: tensor<1x32x1x16xf32>, %arg7: tensor<1x32x1x16xf32>, %arg8: tensor<2x64x4x32x32xi1>, %arg9: tensor<2x64x4x32x32xf32>, %arg10: tensor<64x32x512xf32>, %arg11: tensor<512x512xf32>, %arg12: tensor<512x8x32xf32>, %arg13: tensor<512x4x32xf32>, %arg14: tensor<512x4x32xf32>, %arg15: tensor<8x32x512xf32>) -> (tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x4x32xf32>, tensor<64x32x4x2x32xf32>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x32xf32>, tensor<64x32x4x32xf32>, tensor<64x32x8x32xf32>) {
    %0 = call @round_3(%arg10) : (tensor<64x32x512xf32>) -> tensor<64x32x512xf32>
    %1 = stablehlo.dot_general %0, %arg11, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x512xf32>) -> tensor<64x32x512xf32>
    %2 = stablehlo.dot_general %1, %arg12, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x8x32xf32>) -> tensor<64x32x8x32xf32>
    %3 = stablehlo.dot_general %1, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x4x32xf32>) -> tensor<64x32x4x32xf32>
    %4 = stablehlo.dot_general %1, %arg14, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x4x32xf32>) -> tensor<64x32x4x32xf32>
    %5 = stablehlo.slice %2 [0:64, 0:32, 0:8, 0:16] : (tensor<64x32x8x32xf32>) -> tensor<64x32x8x16xf32>
    %6 = stablehlo.slice %2 [0:64, 0:32, 0:8, 16:32] : (tensor<64x32x8x32xf32>) -> tensor<64x32x8x16xf32>
    %7 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<64x32x8x16xf32>
    %9 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %10 = stablehlo.multiply %6, %9 : tensor<64x32x8x16xf32>
    %11 = stablehlo.subtract %8, %10 : tensor<64x32x8x16xf32>
    %12 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %13 = stablehlo.multiply %6, %12 : tensor<64x32x8x16xf32>
    %14 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %15 = stablehlo.multiply %5, %14 : tensor<64x32x8x16xf32>
    %16 = stablehlo.add %13, %15 : tensor<64x32x8x16xf32>
    %17 = stablehlo.concatenate %11, %16, dim = 3 : (tensor<64x32x8x16xf32>, tensor<64x32x8x16xf32>) -> tensor<64x32x8x32xf32>
    %18 = stablehlo.slice %3 [0:64, 0:32, 0:4, 0:16] : (tensor<64x32x4x32xf32>) -> tensor<64x32x4x16xf32>
    %19 = stablehlo.slice %3 [0:64, 0:32, 0:4, 16:32] : (tensor<64x32x4x32xf32>) -> tensor<64x32x4x16xf32>
    %20 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<64x32x4x16xf32>
    %22 = stablehlo.broadcast_in_dim %arg5, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %23 = stablehlo.multiply %19, %22 : tensor<64x32x4x16xf32>
    %24 = stablehlo.subtract %21, %23 : tensor<64x32x4x16xf32>
    %25 = stablehlo.broadcast_in_dim %arg6, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %26 = stablehlo.multiply %19, %25 : tensor<64x32x4x16xf32>
    %27 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %28 = stablehlo.multiply %18, %27 : tensor<64x32x4x16xf32>
    %29 = stablehlo.add %26, %28 : tensor<64x32x4x16xf32>
    %30 = stablehlo.concatenate %24, %29, dim = 3 : (tensor<64x32x4x16xf32>, tensor<64x32x4x16xf32>) -> tensor<64x32x4x32xf32>
    %31 = stablehlo.reshape %17 : (tensor<64x32x8x32xf32>) -> tensor<64x32x4x2x32xf32>
    %32 = stablehlo.dot_general %31, %30, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x2x32xf32>, tensor<64x32x4x32xf32>) -> tensor<64x4x32x2x32xf32>
    %cst = stablehlo.constant dense<0.176776692> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x4x32x2x32xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<64x4x32x2x32xf32>
    %35 = call @_where_4(%34, %arg8, %arg9) : (tensor<64x4x32x2x32xf32>, tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>) -> tensor<2x64x4x32x32xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %36 = stablehlo.reduce(%35 init: %cst_0) applies stablehlo.maximum across dimensions = [4] : (tensor<2x64x4x32x32xf32>, tensor<f32>) -> tensor<2x64x4x32xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x64x4x32xf32>
    %38 = stablehlo.maximum %37, %36 : tensor<2x64x4x32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<2x64x4x32xf32>) -> tensor<2x64x4x32x1xf32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x32x1xf32>) -> tensor<2x64x4x32x32xf32>
    %41 = stablehlo.subtract %35, %40 : tensor<2x64x4x32x32xf32>
    %42 = stablehlo.exponential %41 : tensor<2x64x4x32x32xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %43 = stablehlo.reduce(%42 init: %cst_2) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x32x32xf32>, tensor<f32>) -> tensor<2x64x4x32xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3] : (tensor<2x64x4x32xf32>) -> tensor<2x64x4x32x1xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x32x1xf32>) -> tensor<2x64x4x32x32xf32>
    %46 = stablehlo.divide %42, %45 : tensor<2x64x4x32x32xf32>
    %47 = stablehlo.multiply %44, %44 : tensor<2x64x4x32x1xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x64x4x32x1xf32>
    %49 = stablehlo.divide %48, %47 : tensor<2x64x4x32x1xf32>
    %50 = stablehlo.dot_general %4, %46, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x32xf32>, tensor<2x64x4x32x32xf32>) -> tensor<64x4x32x2x32xf32>
    %51 = stablehlo.transpose %50, dims = [3, 0, 4, 1, 2] : (tensor<64x4x32x2x32xf32>) -> tensor<2x64x32x4x32xf32>
    %52 = stablehlo.transpose %51, dims = [1, 2, 3, 0, 4] : (tensor<2x64x32x4x32xf32>) -> tensor<64x32x4x2x32xf32>
    %53 = stablehlo.reshape %52 : (tensor<64x32x4x2x32xf32>) -> tensor<64x32x8x32xf32>
    %54 = stablehlo.dot_general %53, %arg15, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x8x32xf32>, tensor<8x32x512xf32>) -> tensor<64x32x512xf32>
    %55 = stablehlo.add %1, %54 : tensor<64x32x512xf32>
    return %55, %arg10, %1, %30, %31, %42, %44, %49, %46, %4, %53 : tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x512xf32>, tensor<64x32x4x32xf32>, tensor<64x32x4x2x32xf32>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x1xf32>, tensor<2x64x4x32x32xf32>, tensor<64x32x4x32xf32>, tensor<64x32x8x32xf32>
  }
  func.func private @round_3(%arg0: tensor<64x32x512xf32>) -> tensor<64x32x512xf32> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<64x32x512xf32>
    return %0 : tensor<64x32x512xf32>
  }
  func.func private @_where_4(%arg0: tensor<64x4x32x2x32xf32>, %arg1: tensor<2x64x4x32x32xi1>, %arg2: tensor<2x64x4x32x32xf32>) -> tensor<2x64x4x32x32xf32> {
    %0 = stablehlo.transpose %arg0, dims = [3, 0, 1, 2, 4] : (tensor<64x4x32x2x32xf32>) -> tensor<2x64x4x32x32xf32>
    %1 = stablehlo.select %arg1, %0, %arg2 : tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>
    return %1 : tensor<2x64x4x32x32xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x64x32x512xf32>, %arg1: tensor<64x32x512xf32>, %arg2: tensor<i32>) -> tensor<4x64x32x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x32x512xf32>) -> tensor<1x64x32x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x32x512xf32>, tensor<1x64x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x32x512xf32>
    return %1 : tensor<4x64x32x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_5(%arg0: tensor<4x64x32x4x32xf32>, %arg1: tensor<64x32x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x32x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<64x32x4x32xf32>) -> tensor<1x64x32x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x64x32x4x32xf32>, tensor<1x64x32x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x32x4x32xf32>
    return %1 : tensor<4x64x32x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_6(%arg0: tensor<4x64x32x4x2x32xf32>, %arg1: tensor<64x32x4x2x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x32x4x2x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<64x32x4x2x32xf32>) -> tensor<1x64x32x4x2x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x64x32x4x2x32xf32>, tensor<1x64x32x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x32x4x2x32xf32>
    return %1 : tensor<4x64x32x4x2x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_7(%arg0: tensor<4x2x64x4x32x32xf32>, %arg1: tensor<2x64x4x32x32xf32>, %arg2: tensor<i32>) -> tensor<4x2x64x4x32x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x64x4x32x32xf32>) -> tensor<1x2x64x4x32x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x64x4x32x32xf32>, tensor<1x2x64x4x32x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x64x4x32x32xf32>
    return %1 : tensor<4x2x64x4x32x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_8(%arg0: tensor<4x2x64x4x32x1xf32>, %arg1: tensor<2x64x4x32x1xf32>, %arg2: tensor<i32>) -> tensor<4x2x64x4x32x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x64x4x32x1xf32>) -> tensor<1x2x64x4x32x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x64x4x32x1xf32>, tensor<1x2x64x4x32x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x64x4x32x1xf32>
    return %1 : tensor<4x2x64x4x32x1xf32>
  }
  func.func private @dynamic_update_index_in_dim_9(%arg0: tensor<4x64x32x8x32xf32>, %arg1: tensor<64x32x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x32x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<64x32x8x32xf32>) -> tensor<1x64x32x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x64x32x8x32xf32>, tensor<1x64x32x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x32x8x32xf32>
    return %1 : tensor<4x64x32x8x32xf32>
  }
  func.func private @log_softmax(%arg0: tensor<64x32x1001xf32>) -> (tensor<64x32x1001xf32>, tensor<64x32x1001xf32>, tensor<64x32x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<64x32x1001xf32>, tensor<f32>) -> tensor<64x32xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x32xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<64x32xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<64x32xf32>) -> tensor<64x32x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<64x32x1xf32>) -> tensor<64x32x1001xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<64x32x1001xf32>
    %6 = stablehlo.exponential %5 : tensor<64x32x1001xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<64x32x1001xf32>, tensor<f32>) -> tensor<64x32xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<64x32xf32>) -> tensor<64x32x1xf32>
    %9 = stablehlo.log %8 : tensor<64x32x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<64x32x1xf32>) -> tensor<64x32x1001xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<64x32x1001xf32>
    return %11, %6, %8 : tensor<64x32x1001xf32>, tensor<64x32x1001xf32>, tensor<64x32x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<64x32x1001xf32>, %arg1: tensor<64x32x1xi32>) -> (tensor<64x32x1xf32>, tensor<64x32x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x32x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<64x32x1xi32>, tensor<64x32x1xi32>) -> tensor<64x32x1xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x32x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<64x32x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<64x32x1xi1>, tensor<64x32x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<64x32x1xi32>) -> tensor<64x32x1x1xi32>
    %c_1 = stablehlo.constant dense<1000> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<64x32x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<64x32x1x1xi32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<64x32x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<64x32x1x1xi32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<64x32x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<64x32x1x1xi1>, tensor<i1>) -> tensor<64x32x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<64x32x1001xf32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x32x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<64x32x1xi1>, tensor<64x32x1xf32>
    return %15, %5 : tensor<64x32x1xf32>, tensor<64x32x1x1xi32>
  }
  func.func private @take_along_axis_10(%arg0: tensor<64x32x1x1xi32>, %arg1: tensor<64x32x1xf32>) -> tensor<64x32x1001xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x32x1001xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<64x32x1001xf32>, tensor<64x32x1x1xi32>, tensor<64x32x1xf32>) -> tensor<64x32x1001xf32>
    return %1 : tensor<64x32x1001xf32>
  }
  func.func private @log_softmax_11(%arg0: tensor<64x32x1001xf32>, %arg1: tensor<64x32x1xf32>, %arg2: tensor<64x32x1001xf32>) -> tensor<64x32x1001xf32> {
    %0 = stablehlo.negate %arg2 : tensor<64x32x1001xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<64x32x1001xf32>, tensor<f32>) -> tensor<64x32xf32>
    %2 = stablehlo.reshape %1 : (tensor<64x32xf32>) -> tensor<64x32x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<64x32x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<64x32x1xf32>, tensor<f32>) -> tensor<64x32xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<64x32xf32>) -> tensor<64x32x1001xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<64x32x1001xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<64x32x1001xf32>
    return %7 : tensor<64x32x1001xf32>
  }
  func.func private @dynamic_index_in_dim_12(%arg0: tensor<4x64x32x512xf32>, %arg1: tensor<i32>) -> tensor<64x32x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 32, 512] : (tensor<4x64x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x32x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x32x512xf32>) -> tensor<64x32x512xf32>
    return %1 : tensor<64x32x512xf32>
  }
  func.func private @dynamic_index_in_dim_13(%arg0: tensor<4x64x32x4x32xf32>, %arg1: tensor<i32>) -> tensor<64x32x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 64, 32, 4, 32] : (tensor<4x64x32x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x32x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x32x4x32xf32>) -> tensor<64x32x4x32xf32>
    return %1 : tensor<64x32x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_14(%arg0: tensor<4x64x32x4x2x32xf32>, %arg1: tensor<i32>) -> tensor<64x32x4x2x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 64, 32, 4, 2, 32] : (tensor<4x64x32x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x32x4x2x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x32x4x2x32xf32>) -> tensor<64x32x4x2x32xf32>
    return %1 : tensor<64x32x4x2x32xf32>
  }
  func.func private @dynamic_index_in_dim_15(%arg0: tensor<4x2x64x4x32x32xf32>, %arg1: tensor<i32>) -> tensor<2x64x4x32x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 64, 4, 32, 32] : (tensor<4x2x64x4x32x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x64x4x32x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x64x4x32x32xf32>) -> tensor<2x64x4x32x32xf32>
    return %1 : tensor<2x64x4x32x32xf32>
  }
  func.func private @dynamic_index_in_dim_16(%arg0: tensor<4x2x64x4x32x1xf32>, %arg1: tensor<i32>) -> tensor<2x64x4x32x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 64, 4, 32, 1] : (tensor<4x2x64x4x32x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x64x4x32x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x64x4x32x1xf32>) -> tensor<2x64x4x32x1xf32>
    return %1 : tensor<2x64x4x32x1xf32>
  }
  func.func private @dynamic_index_in_dim_17(%arg0: tensor<4x64x32x8x32xf32>, %arg1: tensor<i32>) -> tensor<64x32x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 64, 32, 8, 32] : (tensor<4x64x32x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x32x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x32x8x32xf32>) -> tensor<64x32x8x32xf32>
    return %1 : tensor<64x32x8x32xf32>
  }
  func.func private @closed_call_18(%arg0: tensor<1x32x1x16xf32>, %arg1: tensor<1x32x1x16xf32>, %arg2: tensor<1x32x1x16xf32>, %arg3: tensor<1x32x1x16xf32>, %arg4: tensor<1x32x1x16xf32>, %arg5: tensor<1x32x1x16xf32>, %arg6: tensor<1x32x1x16xf32>, %arg7: tensor<1x32x1x16xf32>, %arg8: tensor<2x64x4x32x32xi1>, %arg9: tensor<2x64x4x32x32xf32>, %arg10: tensor<64x32x512xf32>, %arg11: tensor<64x32x512xf32>, %arg12: tensor<512x512xf32>, %arg13: tensor<512x8x32xf32>, %arg14: tensor<64x32x512xf32>, %arg15: tensor<512x4x32xf32>, %arg16: tensor<512x4x32xf32>, %arg17: tensor<64x32x4x32xf32>, %arg18: tensor<64x32x4x2x32xf32>, %arg19: tensor<2x64x4x32x32xf32>, %arg20: tensor<2x64x4x32x1xf32>, %arg21: tensor<2x64x4x32x1xf32>, %arg22: tensor<2x64x4x32x32xf32>, %arg23: tensor<64x32x4x32xf32>, %arg24: tensor<8x32x512xf32>, %arg25: tensor<64x32x8x32xf32>) -> (tensor<64x32x512xf32>, tensor<512x512xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>) {
    %0 = stablehlo.dot_general %arg10, %arg25, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<64x32x8x32xf32>) -> tensor<512x8x32xf32>
    %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<512x8x32xf32>) -> tensor<8x32x512xf32>
    %2 = stablehlo.dot_general %arg10, %arg24, contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<8x32x512xf32>) -> tensor<64x32x8x32xf32>
    %3 = stablehlo.reshape %2 : (tensor<64x32x8x32xf32>) -> tensor<64x32x4x2x32xf32>
    %4 = stablehlo.transpose %3, dims = [3, 0, 1, 2, 4] : (tensor<64x32x4x2x32xf32>) -> tensor<2x64x32x4x32xf32>
    %5 = stablehlo.transpose %4, dims = [1, 3, 4, 0, 2] : (tensor<2x64x32x4x32xf32>) -> tensor<64x4x32x2x32xf32>
    %6 = stablehlo.dot_general %5, %arg23, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x32xf32>, tensor<64x32x4x32xf32>) -> tensor<64x4x2x32x32xf32>
    %7 = stablehlo.transpose %6, dims = [2, 0, 1, 3, 4] : (tensor<64x4x2x32x32xf32>) -> tensor<2x64x4x32x32xf32>
    %8 = stablehlo.dot_general %5, %arg22, batching_dims = [0, 1] x [1, 2], contracting_dims = [3, 4] x [0, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x32xf32>, tensor<2x64x4x32x32xf32>) -> tensor<64x4x32x32xf32>
    %9 = stablehlo.transpose %8, dims = [0, 3, 1, 2] : (tensor<64x4x32x32xf32>) -> tensor<64x32x4x32xf32>
    %10 = stablehlo.broadcast_in_dim %arg21, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x32x1xf32>) -> tensor<2x64x4x32x32xf32>
    %11 = stablehlo.multiply %7, %10 : tensor<2x64x4x32x32xf32>
    %12 = stablehlo.multiply %11, %arg19 : tensor<2x64x4x32x32xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.reduce(%12 init: %cst) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x32x32xf32>, tensor<f32>) -> tensor<2x64x4x32xf32>
    %14 = stablehlo.reshape %13 : (tensor<2x64x4x32xf32>) -> tensor<2x64x4x32x1xf32>
    %15 = stablehlo.negate %14 : tensor<2x64x4x32x1xf32>
    %16 = stablehlo.broadcast_in_dim %arg20, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x32x1xf32>) -> tensor<2x64x4x32x32xf32>
    %17 = stablehlo.divide %7, %16 : tensor<2x64x4x32x32xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.reduce(%15 init: %cst_0) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x32x1xf32>, tensor<f32>) -> tensor<2x64x4x32xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x64x4x32xf32>) -> tensor<2x64x4x32x32xf32>
    %20 = stablehlo.add %17, %19 : tensor<2x64x4x32x32xf32>
    %21 = stablehlo.multiply %20, %arg19 : tensor<2x64x4x32x32xf32>
    %22 = call @_where_19(%arg8, %arg9, %21) : (tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>, tensor<2x64x4x32x32xf32>) -> tensor<64x4x32x2x32xf32>
    %cst_1 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x4x32x2x32xf32>
    %24 = stablehlo.multiply %22, %23 : tensor<64x4x32x2x32xf32>
    %25 = stablehlo.dot_general %24, %arg18, batching_dims = [0, 1] x [0, 2], contracting_dims = [2, 3] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x32xf32>, tensor<64x32x4x2x32xf32>) -> tensor<64x4x32x32xf32>
    %26 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<64x4x32x32xf32>) -> tensor<64x32x4x32xf32>
    %27 = stablehlo.dot_general %24, %arg17, batching_dims = [0, 1] x [0, 2], contracting_dims = [4] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x32xf32>, tensor<64x32x4x32xf32>) -> tensor<64x4x32x2x32xf32>
    %28 = stablehlo.transpose %27, dims = [0, 2, 1, 3, 4] : (tensor<64x4x32x2x32xf32>) -> tensor<64x32x4x2x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<64x32x4x2x32xf32>) -> tensor<64x32x8x32xf32>
    %30 = stablehlo.slice %26 [0:64, 0:32, 0:4, 0:16] : (tensor<64x32x4x32xf32>) -> tensor<64x32x4x16xf32>
    %31 = stablehlo.slice %26 [0:64, 0:32, 0:4, 16:32] : (tensor<64x32x4x32xf32>) -> tensor<64x32x4x16xf32>
    %32 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %33 = stablehlo.multiply %31, %32 : tensor<64x32x4x16xf32>
    %34 = stablehlo.broadcast_in_dim %arg6, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %35 = stablehlo.multiply %31, %34 : tensor<64x32x4x16xf32>
    %36 = stablehlo.negate %30 : tensor<64x32x4x16xf32>
    %37 = stablehlo.broadcast_in_dim %arg5, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<64x32x4x16xf32>
    %39 = stablehlo.add %35, %38 : tensor<64x32x4x16xf32>
    %40 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x4x16xf32>
    %41 = stablehlo.multiply %30, %40 : tensor<64x32x4x16xf32>
    %42 = stablehlo.add %33, %41 : tensor<64x32x4x16xf32>
    %43 = stablehlo.concatenate %42, %39, dim = 3 : (tensor<64x32x4x16xf32>, tensor<64x32x4x16xf32>) -> tensor<64x32x4x32xf32>
    %44 = stablehlo.slice %29 [0:64, 0:32, 0:8, 0:16] : (tensor<64x32x8x32xf32>) -> tensor<64x32x8x16xf32>
    %45 = stablehlo.slice %29 [0:64, 0:32, 0:8, 16:32] : (tensor<64x32x8x32xf32>) -> tensor<64x32x8x16xf32>
    %46 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<64x32x8x16xf32>
    %48 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %49 = stablehlo.multiply %45, %48 : tensor<64x32x8x16xf32>
    %50 = stablehlo.negate %44 : tensor<64x32x8x16xf32>
    %51 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<64x32x8x16xf32>
    %53 = stablehlo.add %49, %52 : tensor<64x32x8x16xf32>
    %54 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2, 3] : (tensor<1x32x1x16xf32>) -> tensor<64x32x8x16xf32>
    %55 = stablehlo.multiply %44, %54 : tensor<64x32x8x16xf32>
    %56 = stablehlo.add %47, %55 : tensor<64x32x8x16xf32>
    %57 = stablehlo.concatenate %56, %53, dim = 3 : (tensor<64x32x8x16xf32>, tensor<64x32x8x16xf32>) -> tensor<64x32x8x32xf32>
    %58 = stablehlo.dot_general %9, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x32xf32>, tensor<64x32x512xf32>) -> tensor<4x32x512xf32>
    %59 = stablehlo.transpose %58, dims = [2, 0, 1] : (tensor<4x32x512xf32>) -> tensor<512x4x32xf32>
    %60 = stablehlo.dot_general %9, %arg16, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x32xf32>, tensor<512x4x32xf32>) -> tensor<64x32x512xf32>
    %61 = stablehlo.add %arg10, %60 : tensor<64x32x512xf32>
    %62 = stablehlo.dot_general %43, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x32xf32>, tensor<64x32x512xf32>) -> tensor<4x32x512xf32>
    %63 = stablehlo.transpose %62, dims = [2, 0, 1] : (tensor<4x32x512xf32>) -> tensor<512x4x32xf32>
    %64 = stablehlo.dot_general %43, %arg15, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x32x4x32xf32>, tensor<512x4x32xf32>) -> tensor<64x32x512xf32>
    %65 = stablehlo.add %61, %64 : tensor<64x32x512xf32>
    %66 = stablehlo.dot_general %57, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x8x32xf32>, tensor<64x32x512xf32>) -> tensor<8x32x512xf32>
    %67 = stablehlo.transpose %66, dims = [2, 0, 1] : (tensor<8x32x512xf32>) -> tensor<512x8x32xf32>
    %68 = stablehlo.dot_general %57, %arg13, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x32x8x32xf32>, tensor<512x8x32xf32>) -> tensor<64x32x512xf32>
    %69 = stablehlo.add %65, %68 : tensor<64x32x512xf32>
    %70 = stablehlo.transpose %arg12, dims = [1, 0] : (tensor<512x512xf32>) -> tensor<512x512xf32>
    %71 = stablehlo.dot_general %69, %70, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x512xf32>) -> tensor<64x32x512xf32>
    %c = stablehlo.constant dense<-1> : tensor<i32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %72 = call @clip(%71, %c, %c_2) : (tensor<64x32x512xf32>, tensor<i32>, tensor<i32>) -> tensor<64x32x512xf32>
    %73 = stablehlo.dot_general %arg11, %69, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<64x32x512xf32>) -> tensor<512x512xf32>
    return %72, %73, %67, %63, %59, %1 : tensor<64x32x512xf32>, tensor<512x512xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>
  }
  func.func private @_where_19(%arg0: tensor<2x64x4x32x32xi1>, %arg1: tensor<2x64x4x32x32xf32>, %arg2: tensor<2x64x4x32x32xf32>) -> tensor<64x4x32x2x32xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x64x4x32x32xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x64x4x32x32xi1>, tensor<2x64x4x32x32xf32>
    %2 = stablehlo.transpose %1, dims = [1, 2, 3, 0, 4] : (tensor<2x64x4x32x32xf32>) -> tensor<64x4x32x2x32xf32>
    return %2 : tensor<64x4x32x2x32xf32>
  }
  func.func private @clip(%arg0: tensor<64x32x512xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<64x32x512xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<64x32x512xf32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<64x32x512xf32>
    %3 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<f32>) -> tensor<64x32x512xf32>
    %5 = stablehlo.minimum %4, %2 : tensor<64x32x512xf32>
    return %5 : tensor<64x32x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_20(%arg0: tensor<4x512x512xf32>, %arg1: tensor<512x512xf32>, %arg2: tensor<i32>) -> tensor<4x512x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<512x512xf32>) -> tensor<1x512x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x512x512xf32>, tensor<1x512x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x512xf32>
    return %1 : tensor<4x512x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_21(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<512x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x512x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<512x8x32xf32>) -> tensor<1x512x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x512x8x32xf32>, tensor<1x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x8x32xf32>
    return %1 : tensor<4x512x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_22(%arg0: tensor<4x512x4x32xf32>, %arg1: tensor<512x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x512x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<512x4x32xf32>) -> tensor<1x512x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x512x4x32xf32>, tensor<1x512x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x4x32xf32>
    return %1 : tensor<4x512x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_23(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<8x32x512xf32>, %arg2: tensor<i32>) -> tensor<4x8x32x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<8x32x512xf32>) -> tensor<1x8x32x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x8x32x512xf32>, tensor<1x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x32x512xf32>
    return %1 : tensor<4x8x32x512xf32>
  }
}
