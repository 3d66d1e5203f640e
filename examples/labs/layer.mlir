// Lab 6. Two products, with both weights split by columns.
sdy.mesh @mesh = <["data"=16, "model"=4]>
func.func @main(
    %x: tensor<65536x4096xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>},
    %up: tensor<4096x16384xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>},
    %down: tensor<16384x4096xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}) -> tensor<65536x4096xf32> {
  %0 = stablehlo.dot %x, %up : (tensor<65536x4096xbf16>, tensor<4096x16384xbf16>) -> tensor<65536x16384xbf16>
  %1 = stablehlo.tanh %0 : tensor<65536x16384xbf16>
  %2 = stablehlo.dot %1, %down : (tensor<65536x16384xbf16>, tensor<16384x4096xbf16>) -> tensor<65536x4096xbf16>
  %3 = stablehlo.convert %2 : (tensor<65536x4096xbf16>) -> tensor<65536x4096xf32>
  return %3 : tensor<65536x4096xf32>
}
