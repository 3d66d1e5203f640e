module @jit_function attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<64x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data", "fsdp"}]>}, %arg1: tensor<32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) -> (tensor<64x128x256xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<10> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %cst = stablehlo.constant dense<1.500000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x4x256xf32>
    %2 = "stablehlo.scatter"(%arg0, %0, %1) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [1]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg3 : tensor<f32>
    }) : (tensor<64x128x256xf32>, tensor<1xi32>, tensor<64x4x256xf32>) -> tensor<64x128x256xf32>
    return %2 : tensor<64x128x256xf32>
  }
}
