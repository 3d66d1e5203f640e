module @jit_function attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<64x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}, {"data", "fsdp"}]>}, %arg1: tensor<32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) -> (tensor<64x128x256xf32> {jax.result_info = "result", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"fsdp"}]>}) {
    %0 = call @_flip(%arg0) : (tensor<64x128x256xf32>) -> tensor<64x128x256xf32>
    return %0 : tensor<64x128x256xf32>
  }
  func.func private @_flip(%arg0: tensor<64x128x256xf32>) -> tensor<64x128x256xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<64x128x256xf32>
    return %0 : tensor<64x128x256xf32>
  }
}
