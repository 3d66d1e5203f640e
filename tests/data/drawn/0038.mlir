module @jit_function attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<64x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data", "model"}, {}]>}, %arg1: tensor<32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) -> (tensor<64x128x512xf32> {jax.result_info = "result", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {"data"}]>}) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<64x128x256xf32>
    %1 = stablehlo.concatenate %arg0, %0, dim = 2 : (tensor<64x128x256xf32>, tensor<64x128x256xf32>) -> tensor<64x128x512xf32>
    return %1 : tensor<64x128x512xf32>
  }
}
