// Two layers, with the batch split over "data" and the hidden units over "model".
module @mlp {
  sdy.mesh @mesh = <["data"=2, "model"=4]>
  func.func public @main(%x: tensor<4096x1024xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}, %up: tensor<1024x4096xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}, %down: tensor<4096x1024xbf16>) -> tensor<4096x1024xbf16> {
    %0 = stablehlo.dot_general %x, %up, contracting_dims = [1] x [0] : (tensor<4096x1024xbf16>, tensor<1024x4096xbf16>) -> tensor<4096x4096xbf16>
    %1 = stablehlo.tanh %0 : tensor<4096x4096xbf16>
    %2 = stablehlo.dot_general %1, %down, contracting_dims = [1] x [0] : (tensor<4096x4096xbf16>, tensor<4096x1024xbf16>) -> tensor<4096x1024xbf16>
    return %2 : tensor<4096x1024xbf16>
  }
}
