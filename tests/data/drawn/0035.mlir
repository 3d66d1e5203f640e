module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<256x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {"model"}]>}, %arg1: tensor<256x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg2: tensor<8x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg3: tensor<1024x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {"fsdp"}]>}, %arg4: tensor<256x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {"model"}]>}, %arg5: tensor<256x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {"model"}]>}, %arg6: tensor<256x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg7: tensor<8x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg8: tensor<1024x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {"fsdp"}]>}, %arg9: tensor<16x128xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data", "fsdp"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x128xi32>
    %1 = stablehlo.compare LT, %arg9, %0, SIGNED : (tensor<16x128xi32>, tensor<16x128xi32>) -> tensor<16x128xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x128xi32>
    %3 = stablehlo.add %arg9, %2 : tensor<16x128xi32>
    %4 = stablehlo.select %1, %3, %arg9 : tensor<16x128xi1>, tensor<16x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<16x128xi32>) -> tensor<16x128x1xi32>
    %6 = "stablehlo.gather"(%arg8, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 256>}> : (tensor<1024x256xf32>, tensor<16x128x1xi32>) -> tensor<16x128x256xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{"data", "fsdp"}, {}, {}]> : tensor<16x128x256xf32>
    %8 = stablehlo.dot_general %7, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x256xf32>) -> tensor<16x128x256xf32>
    %9 = stablehlo.dot_general %7, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x8xf32>) -> tensor<16x128x8xf32>
    %10 = stablehlo.dot_general %9, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x8xf32>, tensor<8x256xf32>) -> tensor<16x128x256xf32>
    %11 = stablehlo.add %8, %10 : tensor<16x128x256xf32>
    %12 = stablehlo.tanh %11 : tensor<16x128x256xf32>
    %13 = sdy.sharding_constraint %12 <@mesh, [{"data", "fsdp"}, {}, {}]> : tensor<16x128x256xf32>
    %14 = stablehlo.dot_general %13, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x1024xf32>) -> tensor<16x128x1024xf32>
    %15 = stablehlo.multiply %14, %14 : tensor<16x128x1024xf32>
    %16 = stablehlo.multiply %15, %14 : tensor<16x128x1024xf32>
    %cst = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x128x1024xf32>
    %18 = stablehlo.multiply %17, %16 : tensor<16x128x1024xf32>
    %19 = stablehlo.add %14, %18 : tensor<16x128x1024xf32>
    %cst_1 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x128x1024xf32>
    %21 = stablehlo.multiply %20, %19 : tensor<16x128x1024xf32>
    %22 = stablehlo.tanh %21 : tensor<16x128x1024xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<16x128x1024xf32>
    %24 = stablehlo.add %23, %22 : tensor<16x128x1024xf32>
    %cst_3 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<16x128x1024xf32>
    %26 = stablehlo.multiply %25, %24 : tensor<16x128x1024xf32>
    %27 = stablehlo.multiply %14, %26 : tensor<16x128x1024xf32>
    %28 = stablehlo.dot_general %27, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x1024xf32>, tensor<1024x256xf32>) -> tensor<16x128x256xf32>
    %29 = stablehlo.add %13, %28 : tensor<16x128x256xf32>
    %30 = sdy.sharding_constraint %29 <@mesh, [{"data", "fsdp"}, {}, {}]> : tensor<16x128x256xf32>
    %31 = stablehlo.dot_general %30, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x256xf32>) -> tensor<16x128x256xf32>
    %32 = stablehlo.dot_general %30, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x8xf32>) -> tensor<16x128x8xf32>
    %33 = stablehlo.dot_general %32, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x8xf32>, tensor<8x256xf32>) -> tensor<16x128x256xf32>
    %34 = stablehlo.add %31, %33 : tensor<16x128x256xf32>
    %35 = stablehlo.tanh %34 : tensor<16x128x256xf32>
    %36 = stablehlo.transpose %arg8, dims = [1, 0] : (tensor<1024x256xf32>) -> tensor<256x1024xf32>
    %37 = stablehlo.dot_general %35, %36, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xf32>, tensor<256x1024xf32>) -> tensor<16x128x1024xf32>
    %38 = sdy.sharding_constraint %37 <@mesh, [{"data", "fsdp"}, {}, {"model"}]> : tensor<16x128x1024xf32>
    %39 = call @log_softmax(%38) : (tensor<16x128x1024xf32>) -> tensor<16x128x1024xf32>
    %40 = stablehlo.broadcast_in_dim %arg9, dims = [0, 1] : (tensor<16x128xi32>) -> tensor<16x128x1xi32>
    %41 = call @take_along_axis(%39, %40) : (tensor<16x128x1024xf32>, tensor<16x128x1xi32>) -> tensor<16x128x1xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %42 = stablehlo.reduce(%41 init: %cst_4) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x128x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_5 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %43 = stablehlo.divide %42, %cst_5 : tensor<f32>
    %44 = stablehlo.negate %43 : tensor<f32>
    return %44 : tensor<f32>
  }
  func.func private @log_softmax(%arg0: tensor<16x128x1024xf32>) -> tensor<16x128x1024xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<16x128x1024xf32>, tensor<f32>) -> tensor<16x128xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x128xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<16x128xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<16x128xf32>) -> tensor<16x128x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<16x128x1xf32>) -> tensor<16x128x1024xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<16x128x1024xf32>
    %6 = stablehlo.exponential %5 : tensor<16x128x1024xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<16x128x1024xf32>, tensor<f32>) -> tensor<16x128xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<16x128xf32>) -> tensor<16x128x1xf32>
    %9 = stablehlo.log %8 : tensor<16x128x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<16x128x1xf32>) -> tensor<16x128x1024xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<16x128x1024xf32>
    return %11 : tensor<16x128x1024xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<16x128x1024xf32>, %arg1: tensor<16x128x1xi32>) -> tensor<16x128x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x128x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<16x128x1xi32>, tensor<16x128x1xi32>) -> tensor<16x128x1xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x128x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<16x128x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<16x128x1xi1>, tensor<16x128x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<16x128x1xi32>) -> tensor<16x128x1x1xi32>
    %c_1 = stablehlo.constant dense<1023> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<16x128x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<16x128x1x1xi32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<16x128x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<16x128x1x1xi32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<16x128x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<16x128x1x1xi1>, tensor<i1>) -> tensor<16x128x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<16x128x1024xf32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x128x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<16x128x1xi1>, tensor<16x128x1xf32>
    return %15 : tensor<16x128x1xf32>
  }
}
