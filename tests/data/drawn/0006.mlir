module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "sequence"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "sequence", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg1: tensor<4x256x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg2: tensor<4x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg3: tensor<4x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg4: tensor<32x64x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"sequence"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:6 = stablehlo.while(%iterArg = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2, %iterArg_3 = %arg3, %iterArg_4 = %c, %iterArg_5 = %arg4) : tensor<4x128x256xf32>, tensor<4x256x128xf32>, tensor<4x128x128xf32>, tensor<4x128xf32>, tensor<i32>, tensor<32x64x128xf32>
    cond {
      %c_6 = stablehlo.constant dense<4> : tensor<i32>
      %4 = stablehlo.compare LT, %iterArg_4, %c_6, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %4 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_4) : (tensor<4x128x256xf32>, tensor<i32>) -> tensor<128x256xf32>
      %5 = func.call @dynamic_index_in_dim_0(%iterArg_1, %iterArg_4) : (tensor<4x256x128xf32>, tensor<i32>) -> tensor<256x128xf32>
      %6 = func.call @dynamic_index_in_dim_1(%iterArg_2, %iterArg_4) : (tensor<4x128x128xf32>, tensor<i32>) -> tensor<128x128xf32>
      %7 = func.call @dynamic_index_in_dim_2(%iterArg_3, %iterArg_4) : (tensor<4x128xf32>, tensor<i32>) -> tensor<128xf32>
      %8 = func.call @closed_call(%iterArg_5, %4, %5, %6, %7) : (tensor<32x64x128xf32>, tensor<128x256xf32>, tensor<256x128xf32>, tensor<128x128xf32>, tensor<128xf32>) -> tensor<32x64x128xf32>
      %c_6 = stablehlo.constant dense<1> : tensor<i32>
      %9 = stablehlo.add %iterArg_4, %c_6 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_1, %iterArg_2, %iterArg_3, %9, %8 : tensor<4x128x256xf32>, tensor<4x256x128xf32>, tensor<4x128x128xf32>, tensor<4x128xf32>, tensor<i32>, tensor<32x64x128xf32>
    }
    %1 = stablehlo.multiply %0#5, %0#5 : tensor<32x64x128xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x64x128xf32>, tensor<f32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<2.621440e+05> : tensor<f32>
    %3 = stablehlo.divide %2, %cst_0 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x128x256xf32>, %arg1: tensor<i32>) -> tensor<128x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 256] : (tensor<4x128x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x256xf32>) -> tensor<128x256xf32>
    return %1 : tensor<128x256xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x256x128xf32>, %arg1: tensor<i32>) -> tensor<256x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 256, 128] : (tensor<4x256x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x256x128xf32>) -> tensor<256x128xf32>
    return %1 : tensor<256x128xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x128x128xf32>, %arg1: tensor<i32>) -> tensor<128x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 128] : (tensor<4x128x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x128xf32>) -> tensor<128x128xf32>
    return %1 : tensor<128x128xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x128xf32>, %arg1: tensor<i32>) -> tensor<128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 128] : (tensor<4x128xf32>, tensor<i32>, tensor<i32>) -> tensor<1x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128xf32>) -> tensor<128xf32>
    return %1 : tensor<128xf32>
  }
  func.func private @closed_call(%arg0: tensor<32x64x128xf32>, %arg1: tensor<128x256xf32>, %arg2: tensor<256x128xf32>, %arg3: tensor<128x128xf32>, %arg4: tensor<128xf32>) -> tensor<32x64x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<32> : tensor<i32>
    %0 = stablehlo.shift_right_logical %c, %c_0 : tensor<i32>
    %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<1xui32>
    %c_1 = stablehlo.constant dense<-1> : tensor<i32>
    %3 = stablehlo.and %c, %c_1 : tensor<i32>
    %4 = stablehlo.convert %3 : (tensor<i32>) -> tensor<ui32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [] : (tensor<ui32>) -> tensor<1xui32>
    %6 = stablehlo.concatenate %2, %5, dim = 0 : (tensor<1xui32>, tensor<1xui32>) -> tensor<2xui32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %7 = call @_bernoulli(%6, %cst) : (tensor<2xui32>, tensor<f32>) -> tensor<32x64x128xi1>
    %cst_2 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<32x64x128xf32>
    %9 = stablehlo.divide %arg0, %8 : tensor<32x64x128xf32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %10 = call @_where(%7, %9, %c_3) : (tensor<32x64x128xi1>, tensor<32x64x128xf32>, tensor<i32>) -> tensor<32x64x128xf32>
    %11 = sdy.manual_computation(%10, %arg1, %arg2) in_shardings=[<@mesh, [{"data"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>] out_shardings=[<@mesh, [{"data"}, {}, {}]>] manual_axes={"data", "sequence"} (%arg5: tensor<16x64x128xf32>, %arg6: tensor<128x256xf32>, %arg7: tensor<256x128xf32>) {
      %18 = stablehlo.dot_general %arg5, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xf32>, tensor<128x256xf32>) -> tensor<16x64x256xf32>
      %19 = func.call @relu(%18) : (tensor<16x64x256xf32>) -> tensor<16x64x256xf32>
      %20 = stablehlo.dot_general %19, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x256xf32>, tensor<256x128xf32>) -> tensor<16x64x128xf32>
      sdy.return %20 : tensor<16x64x128xf32>
    } : (tensor<32x64x128xf32>, tensor<128x256xf32>, tensor<256x128xf32>) -> tensor<32x64x128xf32>
    %12 = stablehlo.add %10, %11 : tensor<32x64x128xf32>
    %13 = stablehlo.dot_general %12, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x128xf32>, tensor<128x128xf32>) -> tensor<32x64x128xf32>
    %14 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<32x64x128xf32>
    %16 = stablehlo.add %13, %15 : tensor<32x64x128xf32>
    %17 = call @relu_4(%16) : (tensor<32x64x128xf32>) -> tensor<32x64x128xf32>
    return %17 : tensor<32x64x128xf32>
  }
  func.func private @_bernoulli(%arg0: tensor<2xui32>, %arg1: tensor<f32>) -> tensor<32x64x128xi1> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = call @_uniform(%arg0, %cst, %cst_0) : (tensor<2xui32>, tensor<f32>, tensor<f32>) -> tensor<32x64x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<32x64x128xf32>
    %2 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<32x64x128xf32>, tensor<32x64x128xf32>) -> tensor<32x64x128xi1>
    return %2 : tensor<32x64x128xi1>
  }
  func.func private @_uniform(%arg0: tensor<2xui32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<32x64x128xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.convert %arg2 : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %4 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %7 = stablehlo.reshape %6 : (tensor<1xui32>) -> tensor<ui32>
    %8 = stablehlo.iota dim = 0 : tensor<32x64x128xui64>
    %9 = stablehlo.iota dim = 1 : tensor<32x64x128xui64>
    %10 = stablehlo.iota dim = 2 : tensor<32x64x128xui64>
    %c = stablehlo.constant dense<8192> : tensor<ui64>
    %11 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<32x64x128xui64>
    %12 = stablehlo.multiply %11, %8 : tensor<32x64x128xui64>
    %c_0 = stablehlo.constant dense<128> : tensor<ui64>
    %13 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<32x64x128xui64>
    %14 = stablehlo.multiply %13, %9 : tensor<32x64x128xui64>
    %c_1 = stablehlo.constant dense<1> : tensor<ui64>
    %15 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<32x64x128xui64>
    %16 = stablehlo.multiply %15, %10 : tensor<32x64x128xui64>
    %17 = stablehlo.add %12, %14 : tensor<32x64x128xui64>
    %18 = stablehlo.add %17, %16 : tensor<32x64x128xui64>
    %c_2 = stablehlo.constant dense<32> : tensor<ui64>
    %19 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui64>) -> tensor<32x64x128xui64>
    %20 = stablehlo.shift_right_logical %18, %19 : tensor<32x64x128xui64>
    %21 = stablehlo.convert %18 : (tensor<32x64x128xui64>) -> tensor<32x64x128xui32>
    %22 = stablehlo.convert %20 : (tensor<32x64x128xui64>) -> tensor<32x64x128xui32>
    %23:2 = call @threefry2x32(%5, %7, %22, %21) : (tensor<ui32>, tensor<ui32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>) -> (tensor<32x64x128xui32>, tensor<32x64x128xui32>)
    %24 = stablehlo.xor %23#0, %23#1 : tensor<32x64x128xui32>
    %c_3 = stablehlo.constant dense<9> : tensor<ui32>
    %25 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %26 = stablehlo.shift_right_logical %24, %25 : tensor<32x64x128xui32>
    %c_4 = stablehlo.constant dense<1065353216> : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %28 = stablehlo.or %26, %27 : tensor<32x64x128xui32>
    %29 = stablehlo.bitcast_convert %28 : (tensor<32x64x128xui32>) -> tensor<32x64x128xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x64x128xf32>
    %31 = stablehlo.subtract %29, %30 : tensor<32x64x128xf32>
    %32 = stablehlo.subtract %3, %2 : tensor<1x1x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<32x64x128xf32>
    %34 = stablehlo.multiply %31, %33 : tensor<32x64x128xf32>
    %35 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<32x64x128xf32>
    %36 = stablehlo.add %34, %35 : tensor<32x64x128xf32>
    %37 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<32x64x128xf32>
    %38 = stablehlo.maximum %37, %36 : tensor<32x64x128xf32>
    return %38 : tensor<32x64x128xf32>
  }
  func.func private @threefry2x32(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<32x64x128xui32>, %arg3: tensor<32x64x128xui32>) -> (tensor<32x64x128xui32>, tensor<32x64x128xui32>) {
    %c = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_0 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %c_1 = stablehlo.constant dense<466688986> : tensor<ui32>
    %1 = stablehlo.xor %0, %c_1 : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<32x64x128xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<32x64x128xui32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %6:9 = stablehlo.while(%iterArg = %c_3, %iterArg_4 = %c_2, %iterArg_5 = %3, %iterArg_6 = %5, %iterArg_7 = %arg1, %iterArg_8 = %1, %iterArg_9 = %arg0, %iterArg_10 = %c, %iterArg_11 = %c_0) : tensor<i32>, tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %c_12 = stablehlo.constant dense<5> : tensor<i32>
      %7 = stablehlo.compare LT, %iterArg, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:8 = func.call @closed_call_3(%iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9, %iterArg_10, %iterArg_11) : (tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) -> (tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>)
      %c_12 = stablehlo.constant dense<1> : tensor<i32>
      %8 = stablehlo.add %iterArg, %c_12 : tensor<i32>
      stablehlo.return %8, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7 : tensor<i32>, tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    return %6#2, %6#3 : tensor<32x64x128xui32>, tensor<32x64x128xui32>
  }
  func.func private @closed_call_3(%arg0: tensor<i32>, %arg1: tensor<32x64x128xui32>, %arg2: tensor<32x64x128xui32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<ui32>, %arg6: tensor<4xui32>, %arg7: tensor<4xui32>) -> (tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg0, %c : tensor<i32>
    %1 = stablehlo.slice %arg6 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
    %2 = stablehlo.reshape %1 : (tensor<1xui32>) -> tensor<ui32>
    %3 = stablehlo.add %arg1, %arg2 : tensor<32x64x128xui32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %5 = stablehlo.shift_left %arg2, %4 : tensor<32x64x128xui32>
    %c_0 = stablehlo.constant dense<32> : tensor<ui32>
    %6 = stablehlo.subtract %c_0, %2 : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %8 = stablehlo.shift_right_logical %arg2, %7 : tensor<32x64x128xui32>
    %9 = stablehlo.or %5, %8 : tensor<32x64x128xui32>
    %10 = stablehlo.xor %3, %9 : tensor<32x64x128xui32>
    %11 = stablehlo.slice %arg6 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
    %12 = stablehlo.reshape %11 : (tensor<1xui32>) -> tensor<ui32>
    %13 = stablehlo.add %3, %10 : tensor<32x64x128xui32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %15 = stablehlo.shift_left %10, %14 : tensor<32x64x128xui32>
    %c_1 = stablehlo.constant dense<32> : tensor<ui32>
    %16 = stablehlo.subtract %c_1, %12 : tensor<ui32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %18 = stablehlo.shift_right_logical %10, %17 : tensor<32x64x128xui32>
    %19 = stablehlo.or %15, %18 : tensor<32x64x128xui32>
    %20 = stablehlo.xor %13, %19 : tensor<32x64x128xui32>
    %21 = stablehlo.slice %arg6 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
    %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
    %23 = stablehlo.add %13, %20 : tensor<32x64x128xui32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %25 = stablehlo.shift_left %20, %24 : tensor<32x64x128xui32>
    %c_2 = stablehlo.constant dense<32> : tensor<ui32>
    %26 = stablehlo.subtract %c_2, %22 : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %28 = stablehlo.shift_right_logical %20, %27 : tensor<32x64x128xui32>
    %29 = stablehlo.or %25, %28 : tensor<32x64x128xui32>
    %30 = stablehlo.xor %23, %29 : tensor<32x64x128xui32>
    %31 = stablehlo.slice %arg6 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
    %32 = stablehlo.reshape %31 : (tensor<1xui32>) -> tensor<ui32>
    %33 = stablehlo.add %23, %30 : tensor<32x64x128xui32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %35 = stablehlo.shift_left %30, %34 : tensor<32x64x128xui32>
    %c_3 = stablehlo.constant dense<32> : tensor<ui32>
    %36 = stablehlo.subtract %c_3, %32 : tensor<ui32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %38 = stablehlo.shift_right_logical %30, %37 : tensor<32x64x128xui32>
    %39 = stablehlo.or %35, %38 : tensor<32x64x128xui32>
    %40 = stablehlo.xor %33, %39 : tensor<32x64x128xui32>
    %41 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %42 = stablehlo.add %33, %41 : tensor<32x64x128xui32>
    %43 = stablehlo.broadcast_in_dim %arg4, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %44 = stablehlo.add %40, %43 : tensor<32x64x128xui32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.add %arg0, %c_4 : tensor<i32>
    %46 = stablehlo.convert %45 : (tensor<i32>) -> tensor<ui32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<ui32>) -> tensor<32x64x128xui32>
    %48 = stablehlo.add %44, %47 : tensor<32x64x128xui32>
    return %0, %42, %48, %arg4, %arg5, %arg3, %arg7, %arg6 : tensor<i32>, tensor<32x64x128xui32>, tensor<32x64x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
  }
  func.func private @_where(%arg0: tensor<32x64x128xi1>, %arg1: tensor<32x64x128xf32>, %arg2: tensor<i32>) -> tensor<32x64x128xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<32x64x128xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<32x64x128xi1>, tensor<32x64x128xf32>
    return %2 : tensor<32x64x128xf32>
  }
  func.func private @relu(%arg0: tensor<16x64x256xf32>) -> tensor<16x64x256xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x256xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<16x64x256xf32>
    return %1 : tensor<16x64x256xf32>
  }
  func.func private @relu_4(%arg0: tensor<32x64x128xf32>) -> tensor<32x64x128xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x64x128xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<32x64x128xf32>
    return %1 : tensor<32x64x128xf32>
  }
}
