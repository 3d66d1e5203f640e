module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=8]> {stablehlo.mesh = {axes = [{name = "data", size = 8 : i64}]}}
  func.func public @main(%arg0: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>, tf.aliasing_output = 0 : i32}, %arg1: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 1 : i32}, %arg2: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 2 : i32}, %arg3: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>, tf.aliasing_output = 3 : i32}, %arg4: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>, tf.aliasing_output = 4 : i32}, %arg5: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>, tf.aliasing_output = 5 : i32}, %arg6: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 6 : i32}, %arg7: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 7 : i32}, %arg8: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>, tf.aliasing_output = 8 : i32}, %arg9: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>, tf.aliasing_output = 9 : i32}, %arg10: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 10 : i32}, %arg11: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>, tf.aliasing_output = 11 : i32}, %arg12: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>, tf.aliasing_output = 12 : i32}, %arg13: tensor<16x64xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}) -> (tensor<4x1024x512xf32> {jax.result_info = "result[0][0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[0][0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[0][0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>}, tensor<i32> {jax.result_info = "result[1][0].count", sdy.sharding = #sdy.sharding<@mesh, []>}, tensor<4x1024x512xf32> {jax.result_info = "result[1][0].mu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].mu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].mu[0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[1][0].mu[1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>}, tensor<4x1024x512xf32> {jax.result_info = "result[1][0].nu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].nu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].nu[0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[1][0].nu[1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}]>}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x64xi32>
    %1 = stablehlo.compare LT, %arg13, %0, SIGNED : (tensor<16x64xi32>, tensor<16x64xi32>) -> tensor<16x64xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x64xi32>
    %3 = stablehlo.add %arg13, %2 : tensor<16x64xi32>
    %4 = stablehlo.select %1, %3, %arg13 : tensor<16x64xi1>, tensor<16x64xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<16x64xi32>) -> tensor<16x64x1xi32>
    %6 = "stablehlo.gather"(%arg3, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<1001x512xf32>, tensor<16x64x1xi32>) -> tensor<16x64x512xf32>
    call @silu() : () -> ()
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x16x64x512xf32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %8:6 = stablehlo.while(%iterArg = %arg0, %iterArg_46 = %arg1, %iterArg_47 = %arg2, %iterArg_48 = %c_1, %iterArg_49 = %6, %iterArg_50 = %7) : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<i32>, tensor<16x64x512xf32>, tensor<4x16x64x512xf32>
    cond {
      %c_51 = stablehlo.constant dense<4> : tensor<i32>
      %142 = stablehlo.compare LT, %iterArg_48, %c_51, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %142 : tensor<i1>
    } do {
      %142 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_48) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %143 = func.call @dynamic_index_in_dim_0(%iterArg_46, %iterArg_48) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %144 = func.call @dynamic_index_in_dim_0(%iterArg_47, %iterArg_48) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %145:2 = func.call @closed_call(%iterArg_49, %142, %143, %144) : (tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>) -> (tensor<16x64x512xf32>, tensor<16x64x512xf32>)
      %146 = func.call @dynamic_update_index_in_dim(%iterArg_50, %145#1, %iterArg_48) : (tensor<4x16x64x512xf32>, tensor<16x64x512xf32>, tensor<i32>) -> tensor<4x16x64x512xf32>
      %c_51 = stablehlo.constant dense<1> : tensor<i32>
      %147 = stablehlo.add %iterArg_48, %c_51 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_46, %iterArg_47, %147, %145#0, %146 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<i32>, tensor<16x64x512xf32>, tensor<4x16x64x512xf32>
    }
    %9 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %10 = stablehlo.dot_general %8#4, %9, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<512x1001xf32>) -> tensor<16x64x1001xf32>
    %11 = sdy.sharding_constraint %10 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x1001xf32>
    %12:3 = call @log_softmax(%11) : (tensor<16x64x1001xf32>) -> (tensor<16x64x1001xf32>, tensor<16x64x1001xf32>, tensor<16x64x1xf32>)
    %13 = stablehlo.broadcast_in_dim %arg13, dims = [0, 1] : (tensor<16x64xi32>) -> tensor<16x64x1xi32>
    %14:2 = call @take_along_axis(%12#0, %13) : (tensor<16x64x1001xf32>, tensor<16x64x1xi32>) -> (tensor<16x64x1xf32>, tensor<16x64x1x1xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14#0 init: %cst_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x64x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_3 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %16 = stablehlo.divide %15, %cst_3 : tensor<f32>
    %17 = stablehlo.negate %16 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.negate %cst_4 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %19 = stablehlo.divide %18, %cst_5 : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [] : (tensor<f32>) -> tensor<16x64x1xf32>
    %21 = call @take_along_axis_2(%14#1, %20) : (tensor<16x64x1x1xi32>, tensor<16x64x1xf32>) -> tensor<16x64x1001xf32>
    %22 = call @log_softmax_3(%12#1, %12#2, %21) : (tensor<16x64x1001xf32>, tensor<16x64x1xf32>, tensor<16x64x1001xf32>) -> tensor<16x64x1001xf32>
    %23 = sdy.sharding_constraint %22 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x1001xf32>
    %24 = stablehlo.dot_general %23, %8#4, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1001xf32>, tensor<16x64x512xf32>) -> tensor<1001x512xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %26 = stablehlo.dot_general %23, %9, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1001xf32>, tensor<512x1001xf32>) -> tensor<16x64x512xf32>
    %27 = stablehlo.transpose %25, dims = [1, 0] : (tensor<512x1001xf32>) -> tensor<1001x512xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %31:9 = stablehlo.while(%iterArg = %8#5, %iterArg_46 = %arg0, %iterArg_47 = %arg1, %iterArg_48 = %arg2, %iterArg_49 = %c_9, %iterArg_50 = %26, %iterArg_51 = %28, %iterArg_52 = %29, %iterArg_53 = %30) : tensor<4x16x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<i32>, tensor<16x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>
    cond {
      %c_54 = stablehlo.constant dense<4> : tensor<i32>
      %142 = stablehlo.compare LT, %iterArg_49, %c_54, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %142 : tensor<i1>
    } do {
      %c_54 = stablehlo.constant dense<4> : tensor<i32>
      %142 = stablehlo.subtract %c_54, %iterArg_49 : tensor<i32>
      %c_55 = stablehlo.constant dense<1> : tensor<i32>
      %143 = stablehlo.subtract %142, %c_55 : tensor<i32>
      %144 = func.call @dynamic_index_in_dim_4(%iterArg, %143) : (tensor<4x16x64x512xf32>, tensor<i32>) -> tensor<16x64x512xf32>
      %145 = func.call @dynamic_index_in_dim(%iterArg_46, %143) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %146 = func.call @dynamic_index_in_dim_0(%iterArg_47, %143) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %147 = func.call @dynamic_index_in_dim_0(%iterArg_48, %143) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %148:4 = func.call @closed_call_5(%iterArg_50, %144, %145, %146, %147) : (tensor<16x64x512xf32>, tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>) -> (tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>)
      %149 = func.call @dynamic_update_index_in_dim_8(%iterArg_51, %148#1, %143) : (tensor<4x1024x512xf32>, tensor<1024x512xf32>, tensor<i32>) -> tensor<4x1024x512xf32>
      %150 = func.call @dynamic_update_index_in_dim_9(%iterArg_52, %148#2, %143) : (tensor<4x512x1024xf32>, tensor<512x1024xf32>, tensor<i32>) -> tensor<4x512x1024xf32>
      %151 = func.call @dynamic_update_index_in_dim_9(%iterArg_53, %148#3, %143) : (tensor<4x512x1024xf32>, tensor<512x1024xf32>, tensor<i32>) -> tensor<4x512x1024xf32>
      %c_56 = stablehlo.constant dense<1> : tensor<i32>
      %152 = stablehlo.add %iterArg_49, %c_56 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_46, %iterArg_47, %iterArg_48, %152, %148#0, %149, %150, %151 : tensor<4x16x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<i32>, tensor<16x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>
    }
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %33 = "stablehlo.scatter"(%32, %5, %31#5) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg14: tensor<f32>, %arg15: tensor<f32>):
      %142 = stablehlo.add %arg14, %arg15 : tensor<f32>
      stablehlo.return %142 : tensor<f32>
    }) : (tensor<1001x512xf32>, tensor<16x64x1xi32>, tensor<16x64x512xf32>) -> tensor<1001x512xf32>
    %34 = stablehlo.add %27, %33 : tensor<1001x512xf32>
    %cst_11 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %36 = stablehlo.multiply %35, %31#6 : tensor<4x1024x512xf32>
    %cst_12 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %38 = stablehlo.multiply %37, %arg5 : tensor<4x1024x512xf32>
    %39 = stablehlo.add %36, %38 : tensor<4x1024x512xf32>
    %cst_13 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %41 = stablehlo.multiply %40, %31#7 : tensor<4x512x1024xf32>
    %cst_14 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %43 = stablehlo.multiply %42, %arg6 : tensor<4x512x1024xf32>
    %44 = stablehlo.add %41, %43 : tensor<4x512x1024xf32>
    %cst_15 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %46 = stablehlo.multiply %45, %31#8 : tensor<4x512x1024xf32>
    %cst_16 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %48 = stablehlo.multiply %47, %arg7 : tensor<4x512x1024xf32>
    %49 = stablehlo.add %46, %48 : tensor<4x512x1024xf32>
    %cst_17 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %51 = stablehlo.multiply %50, %34 : tensor<1001x512xf32>
    %cst_18 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %53 = stablehlo.multiply %52, %arg8 : tensor<1001x512xf32>
    %54 = stablehlo.add %51, %53 : tensor<1001x512xf32>
    %55 = stablehlo.multiply %31#6, %31#6 : tensor<4x1024x512xf32>
    %cst_19 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %57 = stablehlo.multiply %56, %55 : tensor<4x1024x512xf32>
    %cst_20 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %59 = stablehlo.multiply %58, %arg9 : tensor<4x1024x512xf32>
    %60 = stablehlo.add %57, %59 : tensor<4x1024x512xf32>
    %61 = stablehlo.multiply %31#7, %31#7 : tensor<4x512x1024xf32>
    %cst_21 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %62 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %63 = stablehlo.multiply %62, %61 : tensor<4x512x1024xf32>
    %cst_22 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %65 = stablehlo.multiply %64, %arg10 : tensor<4x512x1024xf32>
    %66 = stablehlo.add %63, %65 : tensor<4x512x1024xf32>
    %67 = stablehlo.multiply %31#8, %31#8 : tensor<4x512x1024xf32>
    %cst_23 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %68 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %69 = stablehlo.multiply %68, %67 : tensor<4x512x1024xf32>
    %cst_24 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %71 = stablehlo.multiply %70, %arg11 : tensor<4x512x1024xf32>
    %72 = stablehlo.add %69, %71 : tensor<4x512x1024xf32>
    %73 = stablehlo.multiply %34, %34 : tensor<1001x512xf32>
    %cst_25 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %74 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %75 = stablehlo.multiply %74, %73 : tensor<1001x512xf32>
    %cst_26 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %76 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %77 = stablehlo.multiply %76, %arg12 : tensor<1001x512xf32>
    %78 = stablehlo.add %75, %77 : tensor<1001x512xf32>
    %c_27 = stablehlo.constant dense<2147483647> : tensor<i32>
    %79 = stablehlo.compare LT, %arg4, %c_27, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_28 = stablehlo.constant dense<1> : tensor<i32>
    %80 = stablehlo.add %arg4, %c_28 : tensor<i32>
    %c_29 = stablehlo.constant dense<2147483647> : tensor<i32>
    %81 = call @_where(%79, %80, %c_29) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %82 = stablehlo.convert %81 : (tensor<i32>) -> tensor<f32>
    %cst_30 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %83 = stablehlo.convert %81 : (tensor<i32>) -> tensor<f32>
    %84 = stablehlo.power %cst_30, %83 : tensor<f32>
    %cst_31 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %85 = stablehlo.subtract %cst_31, %84 : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %87 = stablehlo.divide %39, %86 : tensor<4x1024x512xf32>
    %88 = stablehlo.broadcast_in_dim %85, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %89 = stablehlo.divide %44, %88 : tensor<4x512x1024xf32>
    %90 = stablehlo.broadcast_in_dim %85, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %91 = stablehlo.divide %49, %90 : tensor<4x512x1024xf32>
    %92 = stablehlo.broadcast_in_dim %85, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %93 = stablehlo.divide %54, %92 : tensor<1001x512xf32>
    %94 = stablehlo.convert %81 : (tensor<i32>) -> tensor<f32>
    %cst_32 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %95 = stablehlo.convert %81 : (tensor<i32>) -> tensor<f32>
    %96 = stablehlo.power %cst_32, %95 : tensor<f32>
    %cst_33 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %97 = stablehlo.subtract %cst_33, %96 : tensor<f32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %99 = stablehlo.divide %60, %98 : tensor<4x1024x512xf32>
    %100 = stablehlo.broadcast_in_dim %97, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %101 = stablehlo.divide %66, %100 : tensor<4x512x1024xf32>
    %102 = stablehlo.broadcast_in_dim %97, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %103 = stablehlo.divide %72, %102 : tensor<4x512x1024xf32>
    %104 = stablehlo.broadcast_in_dim %97, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %105 = stablehlo.divide %78, %104 : tensor<1001x512xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %107 = stablehlo.add %99, %106 : tensor<4x1024x512xf32>
    %108 = stablehlo.sqrt %107 : tensor<4x1024x512xf32>
    %cst_35 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %110 = stablehlo.add %108, %109 : tensor<4x1024x512xf32>
    %111 = stablehlo.divide %87, %110 : tensor<4x1024x512xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %113 = stablehlo.add %101, %112 : tensor<4x512x1024xf32>
    %114 = stablehlo.sqrt %113 : tensor<4x512x1024xf32>
    %cst_37 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %116 = stablehlo.add %114, %115 : tensor<4x512x1024xf32>
    %117 = stablehlo.divide %89, %116 : tensor<4x512x1024xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %118 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %119 = stablehlo.add %103, %118 : tensor<4x512x1024xf32>
    %120 = stablehlo.sqrt %119 : tensor<4x512x1024xf32>
    %cst_39 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %122 = stablehlo.add %120, %121 : tensor<4x512x1024xf32>
    %123 = stablehlo.divide %91, %122 : tensor<4x512x1024xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %124 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %125 = stablehlo.add %105, %124 : tensor<1001x512xf32>
    %126 = stablehlo.sqrt %125 : tensor<1001x512xf32>
    %cst_41 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %128 = stablehlo.add %126, %127 : tensor<1001x512xf32>
    %129 = stablehlo.divide %93, %128 : tensor<1001x512xf32>
    %cst_42 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %130 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %131 = stablehlo.multiply %130, %111 : tensor<4x1024x512xf32>
    %cst_43 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %132 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %133 = stablehlo.multiply %132, %117 : tensor<4x512x1024xf32>
    %cst_44 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %134 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %135 = stablehlo.multiply %134, %123 : tensor<4x512x1024xf32>
    %cst_45 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %136 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %137 = stablehlo.multiply %136, %129 : tensor<1001x512xf32>
    %138 = stablehlo.add %arg0, %131 : tensor<4x1024x512xf32>
    %139 = stablehlo.add %arg1, %133 : tensor<4x512x1024xf32>
    %140 = stablehlo.add %arg2, %135 : tensor<4x512x1024xf32>
    %141 = stablehlo.add %arg3, %137 : tensor<1001x512xf32>
    return %138, %139, %140, %141, %81, %39, %44, %49, %54, %60, %66, %72, %78, %17 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<1001x512xf32>, tensor<i32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<1001x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<1001x512xf32>, tensor<f32>
  }
  func.func private @silu() {
    return
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x1024x512xf32>, %arg1: tensor<i32>) -> tensor<1024x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 1024, 512] : (tensor<4x1024x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1024x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1024x512xf32>) -> tensor<1024x512xf32>
    return %1 : tensor<1024x512xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x512x1024xf32>, %arg1: tensor<i32>) -> tensor<512x1024xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 1024] : (tensor<4x512x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x1024xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x1024xf32>) -> tensor<512x1024xf32>
    return %1 : tensor<512x1024xf32>
  }
  func.func private @closed_call(%arg0: tensor<16x64x512xf32>, %arg1: tensor<1024x512xf32>, %arg2: tensor<512x1024xf32>, %arg3: tensor<512x1024xf32>) -> (tensor<16x64x512xf32>, tensor<16x64x512xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<512x1024xf32>) -> tensor<16x64x1024xf32>
    %1 = call @silu_1(%0) : (tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32>
    %2 = stablehlo.dot_general %arg0, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<512x1024xf32>) -> tensor<16x64x1024xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<16x64x1024xf32>
    %4 = stablehlo.dot_general %3, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1024xf32>, tensor<1024x512xf32>) -> tensor<16x64x512xf32>
    %5 = stablehlo.add %arg0, %4 : tensor<16x64x512xf32>
    return %5, %arg0 : tensor<16x64x512xf32>, tensor<16x64x512xf32>
  }
  func.func private @silu_1(%arg0: tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32> {
    %0 = stablehlo.negate %arg0 : tensor<16x64x1024xf32>
    %1 = stablehlo.exponential %0 : tensor<16x64x1024xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x1024xf32>
    %3 = stablehlo.add %2, %1 : tensor<16x64x1024xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x64x1024xf32>
    %5 = stablehlo.divide %4, %3 : tensor<16x64x1024xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<16x64x1024xf32>
    return %6 : tensor<16x64x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x16x64x512xf32>, %arg1: tensor<16x64x512xf32>, %arg2: tensor<i32>) -> tensor<4x16x64x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<16x64x512xf32>) -> tensor<1x16x64x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x16x64x512xf32>, tensor<1x16x64x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x16x64x512xf32>
    return %1 : tensor<4x16x64x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<16x64x1001xf32>) -> (tensor<16x64x1001xf32>, tensor<16x64x1001xf32>, tensor<16x64x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<16x64x1001xf32>, tensor<f32>) -> tensor<16x64xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<16x64xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<16x64xf32>) -> tensor<16x64x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<16x64x1xf32>) -> tensor<16x64x1001xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<16x64x1001xf32>
    %6 = stablehlo.exponential %5 : tensor<16x64x1001xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<16x64x1001xf32>, tensor<f32>) -> tensor<16x64xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<16x64xf32>) -> tensor<16x64x1xf32>
    %9 = stablehlo.log %8 : tensor<16x64x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<16x64x1xf32>) -> tensor<16x64x1001xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<16x64x1001xf32>
    return %11, %6, %8 : tensor<16x64x1001xf32>, tensor<16x64x1001xf32>, tensor<16x64x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<16x64x1001xf32>, %arg1: tensor<16x64x1xi32>) -> (tensor<16x64x1xf32>, tensor<16x64x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x64x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<16x64x1xi32>, tensor<16x64x1xi32>) -> tensor<16x64x1xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x64x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<16x64x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<16x64x1xi1>, tensor<16x64x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<16x64x1xi32>) -> tensor<16x64x1x1xi32>
    %c_1 = stablehlo.constant dense<1000> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<16x64x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<16x64x1x1xi32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<16x64x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<16x64x1x1xi32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<16x64x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<16x64x1x1xi1>, tensor<i1>) -> tensor<16x64x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<16x64x1001xf32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<16x64x1xi1>, tensor<16x64x1xf32>
    return %15, %5 : tensor<16x64x1xf32>, tensor<16x64x1x1xi32>
  }
  func.func private @take_along_axis_2(%arg0: tensor<16x64x1x1xi32>, %arg1: tensor<16x64x1xf32>) -> tensor<16x64x1001xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x1001xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<16x64x1001xf32>, tensor<16x64x1x1xi32>, tensor<16x64x1xf32>) -> tensor<16x64x1001xf32>
    return %1 : tensor<16x64x1001xf32>
  }
  func.func private @log_softmax_3(%arg0: tensor<16x64x1001xf32>, %arg1: tensor<16x64x1xf32>, %arg2: tensor<16x64x1001xf32>) -> tensor<16x64x1001xf32> {
    %0 = stablehlo.negate %arg2 : tensor<16x64x1001xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<16x64x1001xf32>, tensor<f32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<16x64x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<16x64x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<16x64x1xf32>, tensor<f32>) -> tensor<16x64xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<16x64xf32>) -> tensor<16x64x1001xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<16x64x1001xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<16x64x1001xf32>
    return %7 : tensor<16x64x1001xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x16x64x512xf32>, %arg1: tensor<i32>) -> tensor<16x64x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 16, 64, 512] : (tensor<4x16x64x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x16x64x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x16x64x512xf32>) -> tensor<16x64x512xf32>
    return %1 : tensor<16x64x512xf32>
  }
  func.func private @closed_call_5(%arg0: tensor<16x64x512xf32>, %arg1: tensor<16x64x512xf32>, %arg2: tensor<1024x512xf32>, %arg3: tensor<512x1024xf32>, %arg4: tensor<512x1024xf32>) -> (tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>) {
    %0:5 = stablehlo.optimization_barrier %arg1, %arg2, %arg3, %arg4, %arg0 : tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<16x64x512xf32>
    %1 = stablehlo.dot_general %0#0, %0#2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<512x1024xf32>) -> tensor<16x64x1024xf32>
    %2:3 = call @silu_6(%1) : (tensor<16x64x1024xf32>) -> (tensor<16x64x1024xf32>, tensor<16x64x1024xf32>, tensor<16x64x1024xf32>)
    %3 = stablehlo.dot_general %0#0, %0#3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<512x1024xf32>) -> tensor<16x64x1024xf32>
    %4 = stablehlo.multiply %2#0, %3 : tensor<16x64x1024xf32>
    %5 = stablehlo.dot_general %0#4, %4, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<16x64x1024xf32>) -> tensor<512x1024xf32>
    %6 = stablehlo.transpose %5, dims = [1, 0] : (tensor<512x1024xf32>) -> tensor<1024x512xf32>
    %7 = stablehlo.dot_general %0#4, %0#1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xf32>, tensor<1024x512xf32>) -> tensor<16x64x1024xf32>
    %8 = stablehlo.multiply %2#0, %7 : tensor<16x64x1024xf32>
    %9 = stablehlo.multiply %7, %3 : tensor<16x64x1024xf32>
    %10 = stablehlo.dot_general %8, %0#0, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1024xf32>, tensor<16x64x512xf32>) -> tensor<1024x512xf32>
    %11 = stablehlo.transpose %10, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %12 = stablehlo.dot_general %8, %0#3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1024xf32>, tensor<512x1024xf32>) -> tensor<16x64x512xf32>
    %13 = stablehlo.add %0#4, %12 : tensor<16x64x512xf32>
    %14 = call @silu_7(%2#1, %1, %2#2, %9) : (tensor<16x64x1024xf32>, tensor<16x64x1024xf32>, tensor<16x64x1024xf32>, tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32>
    %15 = stablehlo.dot_general %14, %0#0, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1024xf32>, tensor<16x64x512xf32>) -> tensor<1024x512xf32>
    %16 = stablehlo.transpose %15, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %17 = stablehlo.dot_general %14, %0#2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x1024xf32>, tensor<512x1024xf32>) -> tensor<16x64x512xf32>
    %18 = stablehlo.add %13, %17 : tensor<16x64x512xf32>
    return %18, %6, %16, %11 : tensor<16x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>
  }
  func.func private @silu_6(%arg0: tensor<16x64x1024xf32>) -> (tensor<16x64x1024xf32>, tensor<16x64x1024xf32>, tensor<16x64x1024xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<16x64x1024xf32>
    %1 = stablehlo.exponential %0 : tensor<16x64x1024xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x1024xf32>
    %3 = stablehlo.add %2, %1 : tensor<16x64x1024xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x64x1024xf32>
    %5 = stablehlo.divide %4, %3 : tensor<16x64x1024xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x64x1024xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<16x64x1024xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<16x64x1024xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<16x64x1024xf32>
    return %9, %5, %8 : tensor<16x64x1024xf32>, tensor<16x64x1024xf32>, tensor<16x64x1024xf32>
  }
  func.func private @silu_7(%arg0: tensor<16x64x1024xf32>, %arg1: tensor<16x64x1024xf32>, %arg2: tensor<16x64x1024xf32>, %arg3: tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32> {
    %0 = stablehlo.multiply %arg1, %arg3 : tensor<16x64x1024xf32>
    %1 = stablehlo.multiply %arg3, %arg0 : tensor<16x64x1024xf32>
    %2 = stablehlo.multiply %0, %arg2 : tensor<16x64x1024xf32>
    %3 = stablehlo.add %1, %2 : tensor<16x64x1024xf32>
    return %3 : tensor<16x64x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim_8(%arg0: tensor<4x1024x512xf32>, %arg1: tensor<1024x512xf32>, %arg2: tensor<i32>) -> tensor<4x1024x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<1024x512xf32>) -> tensor<1x1024x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x1024x512xf32>, tensor<1x1024x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1024x512xf32>
    return %1 : tensor<4x1024x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_9(%arg0: tensor<4x512x1024xf32>, %arg1: tensor<512x1024xf32>, %arg2: tensor<i32>) -> tensor<4x512x1024xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<512x1024xf32>) -> tensor<1x512x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x512x1024xf32>, tensor<1x512x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x1024xf32>
    return %1 : tensor<4x512x1024xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
