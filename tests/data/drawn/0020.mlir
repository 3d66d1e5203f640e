module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<512x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>, tf.aliasing_output = 0 : i32}, %arg1: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>, tf.aliasing_output = 1 : i32}, %arg2: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>, tf.aliasing_output = 2 : i32}, %arg3: tensor<1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>, tf.aliasing_output = 3 : i32}, %arg4: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>, tf.aliasing_output = 4 : i32}, %arg5: tensor<512x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>, tf.aliasing_output = 5 : i32}, %arg6: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>, tf.aliasing_output = 6 : i32}, %arg7: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>, tf.aliasing_output = 7 : i32}, %arg8: tensor<1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>, tf.aliasing_output = 8 : i32}, %arg9: tensor<512x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>, tf.aliasing_output = 9 : i32}, %arg10: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>, tf.aliasing_output = 10 : i32}, %arg11: tensor<512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>, tf.aliasing_output = 11 : i32}, %arg12: tensor<1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>, tf.aliasing_output = 12 : i32}, %arg13: tensor<32x128xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}) -> (tensor<512x512xf32> {jax.result_info = "result[0][0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, tensor<512xf32> {jax.result_info = "result[0][0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>}, tensor<512xf32> {jax.result_info = "result[0][0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}]>}, tensor<1024x512xf32> {jax.result_info = "result[0][1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, tensor<i32> {jax.result_info = "result[1][0].count", sdy.sharding = #sdy.sharding<@mesh, []>}, tensor<512x512xf32> {jax.result_info = "result[1][0].mu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, tensor<512xf32> {jax.result_info = "result[1][0].mu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>}, tensor<512xf32> {jax.result_info = "result[1][0].mu[0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}]>}, tensor<1024x512xf32> {jax.result_info = "result[1][0].mu[1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, tensor<512x512xf32> {jax.result_info = "result[1][0].nu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, tensor<512xf32> {jax.result_info = "result[1][0].nu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}]>}, tensor<512xf32> {jax.result_info = "result[1][0].nu[0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}]>}, tensor<1024x512xf32> {jax.result_info = "result[1][0].nu[1]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<32x128xi32>
    %1 = stablehlo.compare LT, %arg13, %0, SIGNED : (tensor<32x128xi32>, tensor<32x128xi32>) -> tensor<32x128xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<32x128xi32>
    %3 = stablehlo.add %arg13, %2 : tensor<32x128xi32>
    %4 = stablehlo.select %1, %3, %arg13 : tensor<32x128xi1>, tensor<32x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<32x128xi32>) -> tensor<32x128x1xi32>
    %6 = "stablehlo.gather"(%arg3, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<1024x512xf32>, tensor<32x128x1xi32>) -> tensor<32x128x512xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %8 = stablehlo.dot_general %7, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x512xf32>) -> tensor<32x128x512xf32>
    %9 = stablehlo.broadcast_in_dim %arg1, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %11 = stablehlo.add %8, %10 : tensor<32x128x512xf32>
    %12 = call @relu(%11) : (tensor<32x128x512xf32>) -> tensor<32x128x512xf32>
    %13 = sdy.sharding_constraint %12 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %14 = call @_pad(%13, %c_1) : (tensor<32x128x512xf32>, tensor<i32>) -> tensor<32x129x512xf32>
    %15 = stablehlo.slice %14 [0:32, 0:128, 0:512] : (tensor<32x129x512xf32>) -> tensor<32x128x512xf32>
    %16 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %18 = stablehlo.multiply %17, %15 : tensor<32x128x512xf32>
    %19 = stablehlo.add %13, %18 : tensor<32x128x512xf32>
    %20 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %21 = stablehlo.dot_general %19, %20, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x1024xf32>) -> tensor<32x128x1024xf32>
    %22 = sdy.sharding_constraint %21 <@mesh, [{"data"}, {}, {"model"}]> : tensor<32x128x1024xf32>
    %23:3 = call @log_softmax(%22) : (tensor<32x128x1024xf32>) -> (tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1xf32>)
    %24 = stablehlo.broadcast_in_dim %arg13, dims = [0, 1] : (tensor<32x128xi32>) -> tensor<32x128x1xi32>
    %25:2 = call @take_along_axis(%23#0, %24) : (tensor<32x128x1024xf32>, tensor<32x128x1xi32>) -> (tensor<32x128x1xf32>, tensor<32x128x1x1xi32>)
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.reduce(%25#0 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x128x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<4.096000e+03> : tensor<f32>
    %27 = stablehlo.divide %26, %cst_2 : tensor<f32>
    %28 = stablehlo.negate %27 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %29 = stablehlo.negate %cst_3 : tensor<f32>
    %cst_4 = stablehlo.constant dense<4.096000e+03> : tensor<f32>
    %30 = stablehlo.divide %29, %cst_4 : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [] : (tensor<f32>) -> tensor<32x128x1xf32>
    %32 = call @take_along_axis_0(%25#1, %31) : (tensor<32x128x1x1xi32>, tensor<32x128x1xf32>) -> tensor<32x128x1024xf32>
    %33 = call @log_softmax_1(%23#1, %23#2, %32) : (tensor<32x128x1024xf32>, tensor<32x128x1xf32>, tensor<32x128x1024xf32>) -> tensor<32x128x1024xf32>
    %34 = sdy.sharding_constraint %33 <@mesh, [{"data"}, {}, {"model"}]> : tensor<32x128x1024xf32>
    %35 = stablehlo.dot_general %34, %19, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x1024xf32>, tensor<32x128x512xf32>) -> tensor<1024x512xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %37 = stablehlo.dot_general %34, %20, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x1024xf32>, tensor<512x1024xf32>) -> tensor<32x128x512xf32>
    %38 = stablehlo.transpose %36, dims = [1, 0] : (tensor<512x1024xf32>) -> tensor<1024x512xf32>
    %39:5 = stablehlo.optimization_barrier %6, %arg0, %arg1, %arg2, %37 : tensor<32x128x512xf32>, tensor<512x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<32x128x512xf32>
    %40 = sdy.sharding_constraint %39#0 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %41 = stablehlo.dot_general %40, %39#1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x512xf32>) -> tensor<32x128x512xf32>
    %42 = stablehlo.broadcast_in_dim %39#2, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %44 = stablehlo.add %41, %43 : tensor<32x128x512xf32>
    %45 = call @relu_2(%44) : (tensor<32x128x512xf32>) -> tensor<32x128x512xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %47 = stablehlo.compare GT, %44, %46, FLOAT : (tensor<32x128x512xf32>, tensor<32x128x512xf32>) -> tensor<32x128x512xi1>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %49 = sdy.sharding_constraint %45 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %50 = call @_pad_3(%49, %c_7) : (tensor<32x128x512xf32>, tensor<i32>) -> tensor<32x129x512xf32>
    %51 = stablehlo.slice %50 [0:32, 0:128, 0:512] : (tensor<32x129x512xf32>) -> tensor<32x128x512xf32>
    %52 = stablehlo.broadcast_in_dim %39#3, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %54 = stablehlo.multiply %53, %39#4 : tensor<32x128x512xf32>
    %55 = stablehlo.multiply %39#4, %51 : tensor<32x128x512xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.reduce(%55 init: %cst_8) applies stablehlo.add across dimensions = [0, 1] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %57 = stablehlo.reshape %56 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.reduce(%57 init: %cst_9) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %59 = stablehlo.pad %54, %cst_10, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    %60 = call @_pad_4(%59) : (tensor<32x129x512xf32>) -> tensor<32x128x512xf32>
    %61 = stablehlo.add %39#4, %60 : tensor<32x128x512xf32>
    %62 = sdy.sharding_constraint %61 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %64 = stablehlo.select %47, %62, %63 : tensor<32x128x512xi1>, tensor<32x128x512xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.reduce(%64 init: %cst_12) applies stablehlo.add across dimensions = [0, 1] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %66 = stablehlo.reshape %65 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %67 = stablehlo.reduce(%66 init: %cst_13) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %68 = stablehlo.dot_general %64, %40, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<32x128x512xf32>) -> tensor<512x512xf32>
    %69 = stablehlo.transpose %68, dims = [1, 0] : (tensor<512x512xf32>) -> tensor<512x512xf32>
    %70 = stablehlo.dot_general %64, %39#1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x512xf32>) -> tensor<32x128x512xf32>
    %71 = sdy.sharding_constraint %70 <@mesh, [{"data"}, {"model"}, {}]> : tensor<32x128x512xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %72 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %73 = "stablehlo.scatter"(%72, %5, %71) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg14: tensor<f32>, %arg15: tensor<f32>):
      %182 = stablehlo.add %arg14, %arg15 : tensor<f32>
      stablehlo.return %182 : tensor<f32>
    }) : (tensor<1024x512xf32>, tensor<32x128x1xi32>, tensor<32x128x512xf32>) -> tensor<1024x512xf32>
    %74 = stablehlo.add %38, %73 : tensor<1024x512xf32>
    %cst_15 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %75 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %76 = stablehlo.multiply %75, %69 : tensor<512x512xf32>
    %cst_16 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %78 = stablehlo.multiply %77, %arg5 : tensor<512x512xf32>
    %79 = stablehlo.add %76, %78 : tensor<512x512xf32>
    %cst_17 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %81 = stablehlo.multiply %80, %67 : tensor<512xf32>
    %cst_18 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %83 = stablehlo.multiply %82, %arg6 : tensor<512xf32>
    %84 = stablehlo.add %81, %83 : tensor<512xf32>
    %cst_19 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %86 = stablehlo.multiply %85, %58 : tensor<512xf32>
    %cst_20 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %88 = stablehlo.multiply %87, %arg7 : tensor<512xf32>
    %89 = stablehlo.add %86, %88 : tensor<512xf32>
    %cst_21 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %91 = stablehlo.multiply %90, %74 : tensor<1024x512xf32>
    %cst_22 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %92 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %93 = stablehlo.multiply %92, %arg8 : tensor<1024x512xf32>
    %94 = stablehlo.add %91, %93 : tensor<1024x512xf32>
    %95 = stablehlo.multiply %69, %69 : tensor<512x512xf32>
    %cst_23 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %96 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %97 = stablehlo.multiply %96, %95 : tensor<512x512xf32>
    %cst_24 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %98 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %99 = stablehlo.multiply %98, %arg9 : tensor<512x512xf32>
    %100 = stablehlo.add %97, %99 : tensor<512x512xf32>
    %101 = stablehlo.multiply %67, %67 : tensor<512xf32>
    %cst_25 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %102 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %103 = stablehlo.multiply %102, %101 : tensor<512xf32>
    %cst_26 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %104 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %105 = stablehlo.multiply %104, %arg10 : tensor<512xf32>
    %106 = stablehlo.add %103, %105 : tensor<512xf32>
    %107 = stablehlo.multiply %58, %58 : tensor<512xf32>
    %cst_27 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %108 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %109 = stablehlo.multiply %108, %107 : tensor<512xf32>
    %cst_28 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %111 = stablehlo.multiply %110, %arg11 : tensor<512xf32>
    %112 = stablehlo.add %109, %111 : tensor<512xf32>
    %113 = stablehlo.multiply %74, %74 : tensor<1024x512xf32>
    %cst_29 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %115 = stablehlo.multiply %114, %113 : tensor<1024x512xf32>
    %cst_30 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %116 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %117 = stablehlo.multiply %116, %arg12 : tensor<1024x512xf32>
    %118 = stablehlo.add %115, %117 : tensor<1024x512xf32>
    %c_31 = stablehlo.constant dense<2147483647> : tensor<i32>
    %119 = stablehlo.compare LT, %arg4, %c_31, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_32 = stablehlo.constant dense<1> : tensor<i32>
    %120 = stablehlo.add %arg4, %c_32 : tensor<i32>
    %c_33 = stablehlo.constant dense<2147483647> : tensor<i32>
    %121 = call @_where(%119, %120, %c_33) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %122 = stablehlo.convert %121 : (tensor<i32>) -> tensor<f32>
    %cst_34 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %123 = stablehlo.convert %121 : (tensor<i32>) -> tensor<f32>
    %124 = stablehlo.power %cst_34, %123 : tensor<f32>
    %cst_35 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %125 = stablehlo.subtract %cst_35, %124 : tensor<f32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %127 = stablehlo.divide %79, %126 : tensor<512x512xf32>
    %128 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %129 = stablehlo.divide %84, %128 : tensor<512xf32>
    %130 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %131 = stablehlo.divide %89, %130 : tensor<512xf32>
    %132 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %133 = stablehlo.divide %94, %132 : tensor<1024x512xf32>
    %134 = stablehlo.convert %121 : (tensor<i32>) -> tensor<f32>
    %cst_36 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %135 = stablehlo.convert %121 : (tensor<i32>) -> tensor<f32>
    %136 = stablehlo.power %cst_36, %135 : tensor<f32>
    %cst_37 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %137 = stablehlo.subtract %cst_37, %136 : tensor<f32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %139 = stablehlo.divide %100, %138 : tensor<512x512xf32>
    %140 = stablehlo.broadcast_in_dim %137, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %141 = stablehlo.divide %106, %140 : tensor<512xf32>
    %142 = stablehlo.broadcast_in_dim %137, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %143 = stablehlo.divide %112, %142 : tensor<512xf32>
    %144 = stablehlo.broadcast_in_dim %137, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %145 = stablehlo.divide %118, %144 : tensor<1024x512xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %146 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %147 = stablehlo.add %139, %146 : tensor<512x512xf32>
    %148 = stablehlo.sqrt %147 : tensor<512x512xf32>
    %cst_39 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %149 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %150 = stablehlo.add %148, %149 : tensor<512x512xf32>
    %151 = stablehlo.divide %127, %150 : tensor<512x512xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %152 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %153 = stablehlo.add %141, %152 : tensor<512xf32>
    %154 = stablehlo.sqrt %153 : tensor<512xf32>
    %cst_41 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %155 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %156 = stablehlo.add %154, %155 : tensor<512xf32>
    %157 = stablehlo.divide %129, %156 : tensor<512xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %158 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %159 = stablehlo.add %143, %158 : tensor<512xf32>
    %160 = stablehlo.sqrt %159 : tensor<512xf32>
    %cst_43 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %161 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %162 = stablehlo.add %160, %161 : tensor<512xf32>
    %163 = stablehlo.divide %131, %162 : tensor<512xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %164 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %165 = stablehlo.add %145, %164 : tensor<1024x512xf32>
    %166 = stablehlo.sqrt %165 : tensor<1024x512xf32>
    %cst_45 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %167 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %168 = stablehlo.add %166, %167 : tensor<1024x512xf32>
    %169 = stablehlo.divide %133, %168 : tensor<1024x512xf32>
    %cst_46 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<512x512xf32>
    %171 = stablehlo.multiply %170, %151 : tensor<512x512xf32>
    %cst_47 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %172 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %173 = stablehlo.multiply %172, %157 : tensor<512xf32>
    %cst_48 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %174 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %175 = stablehlo.multiply %174, %163 : tensor<512xf32>
    %cst_49 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %176 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<1024x512xf32>
    %177 = stablehlo.multiply %176, %169 : tensor<1024x512xf32>
    %178 = stablehlo.add %arg0, %171 : tensor<512x512xf32>
    %179 = stablehlo.add %arg1, %173 : tensor<512xf32>
    %180 = stablehlo.add %arg2, %175 : tensor<512xf32>
    %181 = stablehlo.add %arg3, %177 : tensor<1024x512xf32>
    return %178, %179, %180, %181, %121, %79, %84, %89, %94, %100, %106, %112, %118, %28 : tensor<512x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<1024x512xf32>, tensor<i32>, tensor<512x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<1024x512xf32>, tensor<512x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<1024x512xf32>, tensor<f32>
  }
  func.func private @relu(%arg0: tensor<32x128x512xf32>) -> tensor<32x128x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<32x128x512xf32>
    return %1 : tensor<32x128x512xf32>
  }
  func.func private @_pad(%arg0: tensor<32x128x512xf32>, %arg1: tensor<i32>) -> tensor<32x129x512xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    return %1 : tensor<32x129x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<32x128x1024xf32>) -> (tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<32x128x1024xf32>, tensor<f32>) -> tensor<32x128xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x128xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<32x128xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<32x128xf32>) -> tensor<32x128x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<32x128x1xf32>) -> tensor<32x128x1024xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<32x128x1024xf32>
    %6 = stablehlo.exponential %5 : tensor<32x128x1024xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<32x128x1024xf32>, tensor<f32>) -> tensor<32x128xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<32x128xf32>) -> tensor<32x128x1xf32>
    %9 = stablehlo.log %8 : tensor<32x128x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<32x128x1xf32>) -> tensor<32x128x1024xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<32x128x1024xf32>
    return %11, %6, %8 : tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<32x128x1024xf32>, %arg1: tensor<32x128x1xi32>) -> (tensor<32x128x1xf32>, tensor<32x128x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<32x128x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<32x128x1xi32>, tensor<32x128x1xi32>) -> tensor<32x128x1xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<32x128x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<32x128x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<32x128x1xi1>, tensor<32x128x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<32x128x1xi32>) -> tensor<32x128x1x1xi32>
    %c_1 = stablehlo.constant dense<1023> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<32x128x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<32x128x1x1xi32>, tensor<32x128x1x1xi32>) -> tensor<32x128x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<32x128x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<32x128x1x1xi32>, tensor<32x128x1x1xi32>) -> tensor<32x128x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<32x128x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<32x128x1x1xi1>, tensor<i1>) -> tensor<32x128x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<32x128x1024xf32>, tensor<32x128x1x1xi32>) -> tensor<32x128x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<32x128x1xi1>, tensor<32x128x1xf32>
    return %15, %5 : tensor<32x128x1xf32>, tensor<32x128x1x1xi32>
  }
  func.func private @take_along_axis_0(%arg0: tensor<32x128x1x1xi32>, %arg1: tensor<32x128x1xf32>) -> tensor<32x128x1024xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<32x128x1024xf32>, tensor<32x128x1x1xi32>, tensor<32x128x1xf32>) -> tensor<32x128x1024xf32>
    return %1 : tensor<32x128x1024xf32>
  }
  func.func private @log_softmax_1(%arg0: tensor<32x128x1024xf32>, %arg1: tensor<32x128x1xf32>, %arg2: tensor<32x128x1024xf32>) -> tensor<32x128x1024xf32> {
    %0 = stablehlo.negate %arg2 : tensor<32x128x1024xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<32x128x1024xf32>, tensor<f32>) -> tensor<32x128xf32>
    %2 = stablehlo.reshape %1 : (tensor<32x128xf32>) -> tensor<32x128x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<32x128x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<32x128x1xf32>, tensor<f32>) -> tensor<32x128xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<32x128xf32>) -> tensor<32x128x1024xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<32x128x1024xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<32x128x1024xf32>
    return %7 : tensor<32x128x1024xf32>
  }
  func.func private @relu_2(%arg0: tensor<32x128x512xf32>) -> tensor<32x128x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<32x128x512xf32>
    return %1 : tensor<32x128x512xf32>
  }
  func.func private @_pad_3(%arg0: tensor<32x128x512xf32>, %arg1: tensor<i32>) -> tensor<32x129x512xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    return %1 : tensor<32x129x512xf32>
  }
  func.func private @_pad_4(%arg0: tensor<32x129x512xf32>) -> tensor<32x128x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.pad %arg0, %cst, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x129x512xf32>, tensor<f32>) -> tensor<32x128x512xf32>
    %1 = stablehlo.slice %0 [0:32, 0:128, 0:512] : (tensor<32x128x512xf32>) -> tensor<32x128x512xf32>
    return %1 : tensor<32x128x512xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
