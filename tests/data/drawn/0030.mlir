module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {"fsdp"}]>}, %arg1: tensor<64x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data", "fsdp"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x32xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<64x32xi32>, tensor<64x32xi32>) -> tensor<64x32xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x32xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<64x32xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<64x32xi1>, tensor<64x32xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<64x32xi32>) -> tensor<64x32x1xi32>
    %6 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<1024x512xf32>, tensor<64x32x1xi32>) -> tensor<64x32x512xf32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7:2 = stablehlo.while(%iterArg = %c_1, %iterArg_3 = %6) : tensor<i32>, tensor<64x32x512xf32>
    cond {
      %c_4 = stablehlo.constant dense<4> : tensor<i32>
      %17 = stablehlo.compare LT, %iterArg, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %17 : tensor<i1>
    } do {
      %17 = func.call @closed_call(%iterArg_3) : (tensor<64x32x512xf32>) -> tensor<64x32x512xf32>
      %c_4 = stablehlo.constant dense<1> : tensor<i32>
      %18 = stablehlo.add %iterArg, %c_4 : tensor<i32>
      stablehlo.return %18, %17 : tensor<i32>, tensor<64x32x512xf32>
    }
    %8 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %9 = stablehlo.dot_general %7#1, %8, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xf32>, tensor<512x1024xf32>) -> tensor<64x32x1024xf32>
    %10 = sdy.sharding_constraint %9 <@mesh, [{"data", "fsdp"}, {}, {"model"}]> : tensor<64x32x1024xf32>
    %11 = call @log_softmax(%10) : (tensor<64x32x1024xf32>) -> tensor<64x32x1024xf32>
    %12 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1] : (tensor<64x32xi32>) -> tensor<64x32x1xi32>
    %13 = call @take_along_axis(%11, %12) : (tensor<64x32x1024xf32>, tensor<64x32x1xi32>) -> tensor<64x32x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x32x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %15 = stablehlo.divide %14, %cst_2 : tensor<f32>
    %16 = stablehlo.negate %15 : tensor<f32>
    return %16 : tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<64x32x512xf32>) -> tensor<64x32x512xf32> {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"data", "fsdp"}, {}, {}]> : tensor<64x32x512xf32>
    %1 = call @cumsum(%0) : (tensor<64x32x512xf32>) -> tensor<64x32x512xf32>
    %2 = stablehlo.iota dim = 0 : tensor<32xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32xf32>
    %4 = stablehlo.add %3, %2 : tensor<32xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<32xf32>) -> tensor<32x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [1, 2] : (tensor<32x1xf32>) -> tensor<1x32x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (tensor<1x32x1xf32>) -> tensor<64x32x512xf32>
    %8 = stablehlo.divide %1, %7 : tensor<64x32x512xf32>
    return %8 : tensor<64x32x512xf32>
  }
  func.func private @cumsum(%arg0: tensor<64x32x512xf32>) -> tensor<64x32x512xf32> {
    %0 = call @cumsum_0(%arg0) : (tensor<64x32x512xf32>) -> tensor<64x32x512xf32>
    return %0 : tensor<64x32x512xf32>
  }
  func.func private @cumsum_0(%arg0: tensor<64x32x512xf32>) -> tensor<64x32x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<f32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1, 1>, padding = dense<[[0, 0], [31, 0], [0, 0]]> : tensor<3x2xi64>, window_dilations = array<i64: 1, 1, 1>, window_dimensions = array<i64: 1, 32, 1>, window_strides = array<i64: 1, 1, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<64x32x512xf32>, tensor<f32>) -> tensor<64x32x512xf32>
    return %1 : tensor<64x32x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<64x32x1024xf32>) -> tensor<64x32x1024xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<64x32x1024xf32>, tensor<f32>) -> tensor<64x32xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x32xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<64x32xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<64x32xf32>) -> tensor<64x32x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<64x32x1xf32>) -> tensor<64x32x1024xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<64x32x1024xf32>
    %6 = stablehlo.exponential %5 : tensor<64x32x1024xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<64x32x1024xf32>, tensor<f32>) -> tensor<64x32xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<64x32xf32>) -> tensor<64x32x1xf32>
    %9 = stablehlo.log %8 : tensor<64x32x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<64x32x1xf32>) -> tensor<64x32x1024xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<64x32x1024xf32>
    return %11 : tensor<64x32x1024xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<64x32x1024xf32>, %arg1: tensor<64x32x1xi32>) -> tensor<64x32x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x32x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<64x32x1xi32>, tensor<64x32x1xi32>) -> tensor<64x32x1xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x32x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<64x32x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<64x32x1xi1>, tensor<64x32x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<64x32x1xi32>) -> tensor<64x32x1x1xi32>
    %c_1 = stablehlo.constant dense<1023> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<64x32x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<64x32x1x1xi32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<64x32x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<64x32x1x1xi32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<64x32x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<64x32x1x1xi1>, tensor<i1>) -> tensor<64x32x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<64x32x1024xf32>, tensor<64x32x1x1xi32>) -> tensor<64x32x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x32x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<64x32x1xi1>, tensor<64x32x1xf32>
    return %15 : tensor<64x32x1xf32>
  }
}
