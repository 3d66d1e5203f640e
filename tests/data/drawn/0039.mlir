module @jit_loss attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["model"=4]> {stablehlo.mesh = {axes = [{name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg1: tensor<128x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg2: tensor<8x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg3: tensor<1001x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg4: tensor<32x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<32x32xi32>
    %1 = stablehlo.compare LT, %arg4, %0, SIGNED : (tensor<32x32xi32>, tensor<32x32xi32>) -> tensor<32x32xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<32x32xi32>
    %3 = stablehlo.add %arg4, %2 : tensor<32x32xi32>
    %4 = stablehlo.select %1, %3, %arg4 : tensor<32x32xi1>, tensor<32x32xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<32x32xi32>) -> tensor<32x32x1xi32>
    %6 = "stablehlo.gather"(%arg3, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 128>}> : (tensor<1001x128xf32>, tensor<32x32x1xi32>) -> tensor<32x32x128xf32>
    %7 = stablehlo.dot_general %6, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x32x128xf32>, tensor<128x128xf32>) -> tensor<32x32x128xf32>
    %8 = stablehlo.dot_general %6, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x32x128xf32>, tensor<128x8xf32>) -> tensor<32x32x8xf32>
    %9 = stablehlo.dot_general %8, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x32x8xf32>, tensor<8x128xf32>) -> tensor<32x32x128xf32>
    %10 = stablehlo.add %7, %9 : tensor<32x32x128xf32>
    %11 = stablehlo.tanh %10 : tensor<32x32x128xf32>
    %12 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<1001x128xf32>) -> tensor<128x1001xf32>
    %13 = stablehlo.dot_general %11, %12, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x32x128xf32>, tensor<128x1001xf32>) -> tensor<32x32x1001xf32>
    %14 = sdy.sharding_constraint %13 <@mesh, [{}, {}, {"model"}]> : tensor<32x32x1001xf32>
    %15 = call @log_softmax(%14) : (tensor<32x32x1001xf32>) -> tensor<32x32x1001xf32>
    %16 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1] : (tensor<32x32xi32>) -> tensor<32x32x1xi32>
    %17 = call @take_along_axis(%15, %16) : (tensor<32x32x1001xf32>, tensor<32x32x1xi32>) -> tensor<32x32x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.reduce(%17 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x32x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %19 = stablehlo.divide %18, %cst_1 : tensor<f32>
    %20 = stablehlo.negate %19 : tensor<f32>
    return %20 : tensor<f32>
  }
  func.func private @log_softmax(%arg0: tensor<32x32x1001xf32>) -> tensor<32x32x1001xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<32x32x1001xf32>, tensor<f32>) -> tensor<32x32xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<32x32xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<32x32xf32>) -> tensor<32x32x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<32x32x1xf32>) -> tensor<32x32x1001xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<32x32x1001xf32>
    %6 = stablehlo.exponential %5 : tensor<32x32x1001xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<32x32x1001xf32>, tensor<f32>) -> tensor<32x32xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<32x32xf32>) -> tensor<32x32x1xf32>
    %9 = stablehlo.log %8 : tensor<32x32x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<32x32x1xf32>) -> tensor<32x32x1001xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<32x32x1001xf32>
    return %11 : tensor<32x32x1001xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<32x32x1001xf32>, %arg1: tensor<32x32x1xi32>) -> tensor<32x32x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<32x32x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<32x32x1xi32>, tensor<32x32x1xi32>) -> tensor<32x32x1xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<32x32x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<32x32x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<32x32x1xi1>, tensor<32x32x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<32x32x1xi32>) -> tensor<32x32x1x1xi32>
    %c_1 = stablehlo.constant dense<1000> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<32x32x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<32x32x1x1xi32>, tensor<32x32x1x1xi32>) -> tensor<32x32x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<32x32x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<32x32x1x1xi32>, tensor<32x32x1x1xi32>) -> tensor<32x32x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<32x32x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<32x32x1x1xi1>, tensor<i1>) -> tensor<32x32x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<32x32x1001xf32>, tensor<32x32x1x1xi32>) -> tensor<32x32x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x32x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<32x32x1xi1>, tensor<32x32x1xf32>
    return %15 : tensor<32x32x1xf32>
  }
}
