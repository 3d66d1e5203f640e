module @jit_matmul attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<16x512x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"fsdp"}]>}, %arg1: tensor<16x128x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}]>}) -> (tensor<16x512x512xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x512x128xf32>, tensor<16x128x512xf32>) -> tensor<16x512x512xf32>
    return %0 : tensor<16x512x512xf32>
  }
}
