module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<512x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}, %arg1: tensor<512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg2: tensor<1024xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg3: tensor<512x1024xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}, %arg4: tensor<512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg5: tensor<1024x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}, %arg6: tensor<64x128x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data", "fsdp"}, {}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg6, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x512xbf16>, tensor<512x512xbf16>) -> tensor<64x128x512xbf16>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [2] : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x512xbf16>) -> tensor<64x128x512xbf16>
    %3 = stablehlo.add %0, %2 : tensor<64x128x512xbf16>
    %4 = call @relu(%3) : (tensor<64x128x512xbf16>) -> tensor<64x128x512xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<32> : tensor<i32>
    %5 = stablehlo.shift_right_logical %c, %c_0 : tensor<i32>
    %6 = stablehlo.convert %5 : (tensor<i32>) -> tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<1xui32>
    %c_1 = stablehlo.constant dense<-1> : tensor<i32>
    %8 = stablehlo.and %c, %c_1 : tensor<i32>
    %9 = stablehlo.convert %8 : (tensor<i32>) -> tensor<ui32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<ui32>) -> tensor<1xui32>
    %11 = stablehlo.concatenate %7, %10, dim = 0 : (tensor<1xui32>, tensor<1xui32>) -> tensor<2xui32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %12 = call @_bernoulli(%11, %cst) : (tensor<2xui32>, tensor<f32>) -> tensor<64x128x512xi1>
    %cst_2 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %13 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<64x128x512xbf16>
    %14 = stablehlo.divide %4, %13 : tensor<64x128x512xbf16>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %15 = call @_where(%12, %14, %c_3) : (tensor<64x128x512xi1>, tensor<64x128x512xbf16>, tensor<i32>) -> tensor<64x128x512xbf16>
    %16 = stablehlo.dot_general %15, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x512xbf16>, tensor<512x1024xbf16>) -> tensor<64x128x1024xbf16>
    %17 = stablehlo.reshape %arg2 : (tensor<1024xbf16>) -> tensor<1x1x1024xbf16>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<1x1x1024xbf16>) -> tensor<64x128x1024xbf16>
    %19 = stablehlo.add %16, %18 : tensor<64x128x1024xbf16>
    %20 = stablehlo.multiply %19, %19 : tensor<64x128x1024xbf16>
    %21 = stablehlo.multiply %20, %19 : tensor<64x128x1024xbf16>
    %cst_4 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %22 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<64x128x1024xbf16>
    %23 = stablehlo.multiply %22, %21 : tensor<64x128x1024xbf16>
    %24 = stablehlo.add %19, %23 : tensor<64x128x1024xbf16>
    %cst_5 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %25 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<64x128x1024xbf16>
    %26 = stablehlo.multiply %25, %24 : tensor<64x128x1024xbf16>
    %27 = stablehlo.tanh %26 : tensor<64x128x1024xbf16>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %28 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<64x128x1024xbf16>
    %29 = stablehlo.add %28, %27 : tensor<64x128x1024xbf16>
    %cst_7 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %30 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<64x128x1024xbf16>
    %31 = stablehlo.multiply %30, %29 : tensor<64x128x1024xbf16>
    %32 = stablehlo.multiply %19, %31 : tensor<64x128x1024xbf16>
    %33 = stablehlo.dot_general %32, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x1024xbf16>, tensor<1024x512xbf16>) -> tensor<64x128x512xbf16>
    %34 = stablehlo.reshape %arg4 : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2] : (tensor<1x1x512xbf16>) -> tensor<64x128x512xbf16>
    %36 = stablehlo.add %33, %35 : tensor<64x128x512xbf16>
    %37 = stablehlo.add %15, %36 : tensor<64x128x512xbf16>
    %38 = stablehlo.convert %37 : (tensor<64x128x512xbf16>) -> tensor<64x128x512xf32>
    %39 = stablehlo.multiply %38, %38 : tensor<64x128x512xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_8) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_9 = stablehlo.constant dense<0x4A800000> : tensor<f32>
    %41 = stablehlo.divide %40, %cst_9 : tensor<f32>
    return %41 : tensor<f32>
  }
  func.func private @relu(%arg0: tensor<64x128x512xbf16>) -> tensor<64x128x512xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<64x128x512xbf16>
    %1 = stablehlo.maximum %arg0, %0 : tensor<64x128x512xbf16>
    return %1 : tensor<64x128x512xbf16>
  }
  func.func private @_bernoulli(%arg0: tensor<2xui32>, %arg1: tensor<f32>) -> tensor<64x128x512xi1> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = call @_uniform(%arg0, %cst, %cst_0) : (tensor<2xui32>, tensor<f32>, tensor<f32>) -> tensor<64x128x512xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %2 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<64x128x512xf32>, tensor<64x128x512xf32>) -> tensor<64x128x512xi1>
    return %2 : tensor<64x128x512xi1>
  }
  func.func private @_uniform(%arg0: tensor<2xui32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<64x128x512xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.convert %arg2 : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %4 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %7 = stablehlo.reshape %6 : (tensor<1xui32>) -> tensor<ui32>
    %8 = stablehlo.iota dim = 0 : tensor<64x128x512xui64>
    %9 = stablehlo.iota dim = 1 : tensor<64x128x512xui64>
    %10 = stablehlo.iota dim = 2 : tensor<64x128x512xui64>
    %c = stablehlo.constant dense<65536> : tensor<ui64>
    %11 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<64x128x512xui64>
    %12 = stablehlo.multiply %11, %8 : tensor<64x128x512xui64>
    %c_0 = stablehlo.constant dense<512> : tensor<ui64>
    %13 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<64x128x512xui64>
    %14 = stablehlo.multiply %13, %9 : tensor<64x128x512xui64>
    %c_1 = stablehlo.constant dense<1> : tensor<ui64>
    %15 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<64x128x512xui64>
    %16 = stablehlo.multiply %15, %10 : tensor<64x128x512xui64>
    %17 = stablehlo.add %12, %14 : tensor<64x128x512xui64>
    %18 = stablehlo.add %17, %16 : tensor<64x128x512xui64>
    %c_2 = stablehlo.constant dense<32> : tensor<ui64>
    %19 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui64>) -> tensor<64x128x512xui64>
    %20 = stablehlo.shift_right_logical %18, %19 : tensor<64x128x512xui64>
    %21 = stablehlo.convert %18 : (tensor<64x128x512xui64>) -> tensor<64x128x512xui32>
    %22 = stablehlo.convert %20 : (tensor<64x128x512xui64>) -> tensor<64x128x512xui32>
    %23:2 = call @threefry2x32(%5, %7, %22, %21) : (tensor<ui32>, tensor<ui32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>) -> (tensor<64x128x512xui32>, tensor<64x128x512xui32>)
    %24 = stablehlo.xor %23#0, %23#1 : tensor<64x128x512xui32>
    %c_3 = stablehlo.constant dense<9> : tensor<ui32>
    %25 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %26 = stablehlo.shift_right_logical %24, %25 : tensor<64x128x512xui32>
    %c_4 = stablehlo.constant dense<1065353216> : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %28 = stablehlo.or %26, %27 : tensor<64x128x512xui32>
    %29 = stablehlo.bitcast_convert %28 : (tensor<64x128x512xui32>) -> tensor<64x128x512xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %31 = stablehlo.subtract %29, %30 : tensor<64x128x512xf32>
    %32 = stablehlo.subtract %3, %2 : tensor<1x1x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<64x128x512xf32>
    %34 = stablehlo.multiply %31, %33 : tensor<64x128x512xf32>
    %35 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<64x128x512xf32>
    %36 = stablehlo.add %34, %35 : tensor<64x128x512xf32>
    %37 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<64x128x512xf32>
    %38 = stablehlo.maximum %37, %36 : tensor<64x128x512xf32>
    return %38 : tensor<64x128x512xf32>
  }
  func.func private @threefry2x32(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<64x128x512xui32>, %arg3: tensor<64x128x512xui32>) -> (tensor<64x128x512xui32>, tensor<64x128x512xui32>) {
    %c = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_0 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %c_1 = stablehlo.constant dense<466688986> : tensor<ui32>
    %1 = stablehlo.xor %0, %c_1 : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<64x128x512xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<64x128x512xui32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %6:9 = stablehlo.while(%iterArg = %c_3, %iterArg_4 = %c_2, %iterArg_5 = %3, %iterArg_6 = %5, %iterArg_7 = %arg1, %iterArg_8 = %1, %iterArg_9 = %arg0, %iterArg_10 = %c, %iterArg_11 = %c_0) : tensor<i32>, tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %c_12 = stablehlo.constant dense<5> : tensor<i32>
      %7 = stablehlo.compare LT, %iterArg, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:8 = func.call @closed_call(%iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9, %iterArg_10, %iterArg_11) : (tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) -> (tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>)
      %c_12 = stablehlo.constant dense<1> : tensor<i32>
      %8 = stablehlo.add %iterArg, %c_12 : tensor<i32>
      stablehlo.return %8, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7 : tensor<i32>, tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    return %6#2, %6#3 : tensor<64x128x512xui32>, tensor<64x128x512xui32>
  }
  func.func private @closed_call(%arg0: tensor<i32>, %arg1: tensor<64x128x512xui32>, %arg2: tensor<64x128x512xui32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<ui32>, %arg6: tensor<4xui32>, %arg7: tensor<4xui32>) -> (tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg0, %c : tensor<i32>
    %1 = stablehlo.slice %arg6 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
    %2 = stablehlo.reshape %1 : (tensor<1xui32>) -> tensor<ui32>
    %3 = stablehlo.add %arg1, %arg2 : tensor<64x128x512xui32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %5 = stablehlo.shift_left %arg2, %4 : tensor<64x128x512xui32>
    %c_0 = stablehlo.constant dense<32> : tensor<ui32>
    %6 = stablehlo.subtract %c_0, %2 : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %8 = stablehlo.shift_right_logical %arg2, %7 : tensor<64x128x512xui32>
    %9 = stablehlo.or %5, %8 : tensor<64x128x512xui32>
    %10 = stablehlo.xor %3, %9 : tensor<64x128x512xui32>
    %11 = stablehlo.slice %arg6 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
    %12 = stablehlo.reshape %11 : (tensor<1xui32>) -> tensor<ui32>
    %13 = stablehlo.add %3, %10 : tensor<64x128x512xui32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %15 = stablehlo.shift_left %10, %14 : tensor<64x128x512xui32>
    %c_1 = stablehlo.constant dense<32> : tensor<ui32>
    %16 = stablehlo.subtract %c_1, %12 : tensor<ui32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %18 = stablehlo.shift_right_logical %10, %17 : tensor<64x128x512xui32>
    %19 = stablehlo.or %15, %18 : tensor<64x128x512xui32>
    %20 = stablehlo.xor %13, %19 : tensor<64x128x512xui32>
    %21 = stablehlo.slice %arg6 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
    %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
    %23 = stablehlo.add %13, %20 : tensor<64x128x512xui32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %25 = stablehlo.shift_left %20, %24 : tensor<64x128x512xui32>
    %c_2 = stablehlo.constant dense<32> : tensor<ui32>
    %26 = stablehlo.subtract %c_2, %22 : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %28 = stablehlo.shift_right_logical %20, %27 : tensor<64x128x512xui32>
    %29 = stablehlo.or %25, %28 : tensor<64x128x512xui32>
    %30 = stablehlo.xor %23, %29 : tensor<64x128x512xui32>
    %31 = stablehlo.slice %arg6 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
    %32 = stablehlo.reshape %31 : (tensor<1xui32>) -> tensor<ui32>
    %33 = stablehlo.add %23, %30 : tensor<64x128x512xui32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %35 = stablehlo.shift_left %30, %34 : tensor<64x128x512xui32>
    %c_3 = stablehlo.constant dense<32> : tensor<ui32>
    %36 = stablehlo.subtract %c_3, %32 : tensor<ui32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %38 = stablehlo.shift_right_logical %30, %37 : tensor<64x128x512xui32>
    %39 = stablehlo.or %35, %38 : tensor<64x128x512xui32>
    %40 = stablehlo.xor %33, %39 : tensor<64x128x512xui32>
    %41 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %42 = stablehlo.add %33, %41 : tensor<64x128x512xui32>
    %43 = stablehlo.broadcast_in_dim %arg4, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %44 = stablehlo.add %40, %43 : tensor<64x128x512xui32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.add %arg0, %c_4 : tensor<i32>
    %46 = stablehlo.convert %45 : (tensor<i32>) -> tensor<ui32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<ui32>) -> tensor<64x128x512xui32>
    %48 = stablehlo.add %44, %47 : tensor<64x128x512xui32>
    return %0, %42, %48, %arg4, %arg5, %arg3, %arg7, %arg6 : tensor<i32>, tensor<64x128x512xui32>, tensor<64x128x512xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
  }
  func.func private @_where(%arg0: tensor<64x128x512xi1>, %arg1: tensor<64x128x512xbf16>, %arg2: tensor<i32>) -> tensor<64x128x512xbf16> {
    %0 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<bf16>) -> tensor<64x128x512xbf16>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<64x128x512xi1>, tensor<64x128x512xbf16>
    return %2 : tensor<64x128x512xbf16>
  }
}
