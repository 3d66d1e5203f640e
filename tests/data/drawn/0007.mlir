module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<4x256x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {"data"}]>}, %arg1: tensor<4x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"model"}]>}, %arg2: tensor<4x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {"model"}]>}, %arg3: tensor<4x128x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg4: tensor<4x8x128x64xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {"data"}, {}]>}, %arg5: tensor<4x8x64x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {"data"}]>}, %arg6: tensor<32x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:8 = stablehlo.while(%iterArg = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2, %iterArg_3 = %arg3, %iterArg_4 = %arg4, %iterArg_5 = %arg5, %iterArg_6 = %c, %iterArg_7 = %arg6) : tensor<4x256x128xf32>, tensor<4x128x256xf32>, tensor<4x128x256xf32>, tensor<4x128x8xf32>, tensor<4x8x128x64xf32>, tensor<4x8x64x128xf32>, tensor<i32>, tensor<32x128x128xf32>
    cond {
      %c_8 = stablehlo.constant dense<4> : tensor<i32>
      %4 = stablehlo.compare LT, %iterArg_6, %c_8, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %4 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_6) : (tensor<4x256x128xf32>, tensor<i32>) -> tensor<256x128xf32>
      %5 = func.call @dynamic_index_in_dim_0(%iterArg_1, %iterArg_6) : (tensor<4x128x256xf32>, tensor<i32>) -> tensor<128x256xf32>
      %6 = func.call @dynamic_index_in_dim_0(%iterArg_2, %iterArg_6) : (tensor<4x128x256xf32>, tensor<i32>) -> tensor<128x256xf32>
      %7 = func.call @dynamic_index_in_dim_1(%iterArg_3, %iterArg_6) : (tensor<4x128x8xf32>, tensor<i32>) -> tensor<128x8xf32>
      %8 = func.call @dynamic_index_in_dim_2(%iterArg_4, %iterArg_6) : (tensor<4x8x128x64xf32>, tensor<i32>) -> tensor<8x128x64xf32>
      %9 = func.call @dynamic_index_in_dim_3(%iterArg_5, %iterArg_6) : (tensor<4x8x64x128xf32>, tensor<i32>) -> tensor<8x64x128xf32>
      %10 = func.call @closed_call(%iterArg_7, %4, %5, %6, %7, %8, %9) : (tensor<32x128x128xf32>, tensor<256x128xf32>, tensor<128x256xf32>, tensor<128x256xf32>, tensor<128x8xf32>, tensor<8x128x64xf32>, tensor<8x64x128xf32>) -> tensor<32x128x128xf32>
      %c_8 = stablehlo.constant dense<1> : tensor<i32>
      %11 = stablehlo.add %iterArg_6, %c_8 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_1, %iterArg_2, %iterArg_3, %iterArg_4, %iterArg_5, %11, %10 : tensor<4x256x128xf32>, tensor<4x128x256xf32>, tensor<4x128x256xf32>, tensor<4x128x8xf32>, tensor<4x8x128x64xf32>, tensor<4x8x64x128xf32>, tensor<i32>, tensor<32x128x128xf32>
    }
    %1 = stablehlo.multiply %0#7, %0#7 : tensor<32x128x128xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x128x128xf32>, tensor<f32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %3 = stablehlo.divide %2, %cst_0 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x256x128xf32>, %arg1: tensor<i32>) -> tensor<256x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 256, 128] : (tensor<4x256x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x256x128xf32>) -> tensor<256x128xf32>
    return %1 : tensor<256x128xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x128x256xf32>, %arg1: tensor<i32>) -> tensor<128x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 256] : (tensor<4x128x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x256xf32>) -> tensor<128x256xf32>
    return %1 : tensor<128x256xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x128x8xf32>, %arg1: tensor<i32>) -> tensor<128x8xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 8] : (tensor<4x128x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x8xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x8xf32>) -> tensor<128x8xf32>
    return %1 : tensor<128x8xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x8x128x64xf32>, %arg1: tensor<i32>) -> tensor<8x128x64xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 128, 64] : (tensor<4x8x128x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x128x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x128x64xf32>) -> tensor<8x128x64xf32>
    return %1 : tensor<8x128x64xf32>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x8x64x128xf32>, %arg1: tensor<i32>) -> tensor<8x64x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 64, 128] : (tensor<4x8x64x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x64x128xf32>) -> tensor<8x64x128xf32>
    return %1 : tensor<8x64x128xf32>
  }
  func.func private @closed_call(%arg0: tensor<32x128x128xf32>, %arg1: tensor<256x128xf32>, %arg2: tensor<128x256xf32>, %arg3: tensor<128x256xf32>, %arg4: tensor<128x8xf32>, %arg5: tensor<8x128x64xf32>, %arg6: tensor<8x64x128xf32>) -> tensor<32x128x128xf32> {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x128xf32>, tensor<128x256xf32>) -> tensor<32x128x256xf32>
    %1 = call @silu(%0) : (tensor<32x128x256xf32>) -> tensor<32x128x256xf32>
    %2 = stablehlo.dot_general %arg0, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x128xf32>, tensor<128x256xf32>) -> tensor<32x128x256xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<32x128x256xf32>
    %4 = stablehlo.dot_general %3, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x256xf32>, tensor<256x128xf32>) -> tensor<32x128x128xf32>
    %5 = stablehlo.add %arg0, %4 : tensor<32x128x128xf32>
    %6 = stablehlo.dot_general %5, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x128xf32>, tensor<128x8xf32>) -> tensor<32x128x8xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<32x128x8xf32>, tensor<f32>) -> tensor<32x128xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x128xf32>
    %9 = stablehlo.maximum %8, %7 : tensor<32x128xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<32x128xf32>) -> tensor<32x128x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<32x128x1xf32>) -> tensor<32x128x8xf32>
    %12 = stablehlo.subtract %6, %11 : tensor<32x128x8xf32>
    %13 = stablehlo.exponential %12 : tensor<32x128x8xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<32x128x8xf32>, tensor<f32>) -> tensor<32x128xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<32x128xf32>) -> tensor<32x128x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<32x128x1xf32>) -> tensor<32x128x8xf32>
    %17 = stablehlo.divide %13, %16 : tensor<32x128x8xf32>
    %18 = call @argmax(%17) : (tensor<32x128x8xf32>) -> tensor<32x128xi32>
    %19 = call @_one_hot(%18) : (tensor<32x128xi32>) -> tensor<32x128x8xf32>
    %20 = stablehlo.multiply %17, %19 : tensor<32x128x8xf32>
    %21 = stablehlo.dot_general %arg5, %5, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x128x64xf32>, tensor<32x128x128xf32>) -> tensor<8x64x32x128xf32>
    %22 = stablehlo.transpose %21, dims = [0, 2, 3, 1] : (tensor<8x64x32x128xf32>) -> tensor<8x32x128x64xf32>
    %23 = call @relu(%22) : (tensor<8x32x128x64xf32>) -> tensor<8x32x128x64xf32>
    %24 = stablehlo.dot_general %23, %arg6, batching_dims = [0] x [0], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x32x128x64xf32>, tensor<8x64x128xf32>) -> tensor<8x32x128x128xf32>
    %25 = stablehlo.dot_general %24, %20, batching_dims = [1, 2] x [0, 1], contracting_dims = [0] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x32x128x128xf32>, tensor<32x128x8xf32>) -> tensor<32x128x128xf32>
    %26 = stablehlo.add %5, %25 : tensor<32x128x128xf32>
    return %26 : tensor<32x128x128xf32>
  }
  func.func private @silu(%arg0: tensor<32x128x256xf32>) -> tensor<32x128x256xf32> {
    %0 = stablehlo.negate %arg0 : tensor<32x128x256xf32>
    %1 = stablehlo.exponential %0 : tensor<32x128x256xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x256xf32>
    %3 = stablehlo.add %2, %1 : tensor<32x128x256xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x128x256xf32>
    %5 = stablehlo.divide %4, %3 : tensor<32x128x256xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<32x128x256xf32>
    return %6 : tensor<32x128x256xf32>
  }
  func.func private @argmax(%arg0: tensor<32x128x8xf32>) -> tensor<32x128xi32> {
    %0 = stablehlo.iota dim = 2 : tensor<32x128x8xi32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %cst), (%0 init: %c) across dimensions = [2] : (tensor<32x128x8xf32>, tensor<32x128x8xi32>, tensor<f32>, tensor<i32>) -> (tensor<32x128xf32>, tensor<32x128xi32>)
     reducer(%arg1: tensor<f32>, %arg3: tensor<f32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<f32>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<f32>, tensor<i32>
    }
    return %1#1 : tensor<32x128xi32>
  }
  func.func private @_one_hot(%arg0: tensor<32x128xi32>) -> tensor<32x128x8xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<32x128xi32>) -> tensor<32x128x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x8xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<32x128x1xi32>) -> tensor<32x128x8xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x8xi32>) -> tensor<32x128x8xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<32x128x8xi32>, tensor<32x128x8xi32>) -> tensor<32x128x8xi1>
    %5 = stablehlo.convert %4 : (tensor<32x128x8xi1>) -> tensor<32x128x8xf32>
    return %5 : tensor<32x128x8xf32>
  }
  func.func private @relu(%arg0: tensor<8x32x128x64xf32>) -> tensor<8x32x128x64xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8x32x128x64xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<8x32x128x64xf32>
    return %1 : tensor<8x32x128x64xf32>
  }
}
