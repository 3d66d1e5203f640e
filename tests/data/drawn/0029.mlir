module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "fsdp"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "fsdp", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<4x512xbf16> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg1: tensor<32x128x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data", "fsdp"}, {}, {}]>}) -> (tensor<4x512xbf16> {jax.result_info = "result[0][0][1][0]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    call @cumsum() : () -> ()
    %0 = stablehlo.iota dim = 0 : tensor<128xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<128xbf16>
    %2 = stablehlo.add %1, %0 : tensor<128xbf16>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<128xbf16>) -> tensor<128x1xbf16>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1, 2] : (tensor<128x1xbf16>) -> tensor<1x128x1xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %5 = call @_pad(%c) : (tensor<i32>) -> tensor<bf16>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<4x32x128x512xbf16>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7:6 = stablehlo.while(%iterArg = %arg0, %iterArg_11 = %4, %iterArg_12 = %5, %iterArg_13 = %c_1, %iterArg_14 = %arg1, %iterArg_15 = %6) : tensor<4x512xbf16>, tensor<1x128x1xbf16>, tensor<bf16>, tensor<i32>, tensor<32x128x512xbf16>, tensor<4x32x128x512xbf16>
    cond {
      %c_16 = stablehlo.constant dense<4> : tensor<i32>
      %24 = stablehlo.compare LT, %iterArg_13, %c_16, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %24 : tensor<i1>
    } do {
      %24 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_13) : (tensor<4x512xbf16>, tensor<i32>) -> tensor<512xbf16>
      %25:2 = func.call @closed_call(%iterArg_11, %iterArg_12, %iterArg_14, %24) : (tensor<1x128x1xbf16>, tensor<bf16>, tensor<32x128x512xbf16>, tensor<512xbf16>) -> (tensor<32x128x512xbf16>, tensor<32x128x512xbf16>)
      %26 = func.call @dynamic_update_index_in_dim(%iterArg_15, %25#1, %iterArg_13) : (tensor<4x32x128x512xbf16>, tensor<32x128x512xbf16>, tensor<i32>) -> tensor<4x32x128x512xbf16>
      %c_16 = stablehlo.constant dense<1> : tensor<i32>
      %27 = stablehlo.add %iterArg_13, %c_16 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_11, %iterArg_12, %27, %25#0, %26 : tensor<4x512xbf16>, tensor<1x128x1xbf16>, tensor<bf16>, tensor<i32>, tensor<32x128x512xbf16>, tensor<4x32x128x512xbf16>
    }
    %8 = stablehlo.convert %7#4 : (tensor<32x128x512xbf16>) -> tensor<32x128x512xf32>
    %9 = stablehlo.multiply %8, %8 : tensor<32x128x512xf32>
    %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %11 = stablehlo.multiply %10, %8 : tensor<32x128x512xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%9 init: %cst_3) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_4 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %13 = stablehlo.divide %12, %cst_4 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %14 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<32x128x512xbf16>
    %cst_7 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %15 = stablehlo.divide %cst_5, %cst_7 : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %17 = stablehlo.multiply %16, %11 : tensor<32x128x512xf32>
    %18 = stablehlo.convert %17 : (tensor<32x128x512xf32>) -> tensor<32x128x512xbf16>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %19 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<4x512xbf16>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %20:5 = stablehlo.while(%iterArg = %7#5, %iterArg_11 = %arg0, %iterArg_12 = %c_9, %iterArg_13 = %18, %iterArg_14 = %19) : tensor<4x32x128x512xbf16>, tensor<4x512xbf16>, tensor<i32>, tensor<32x128x512xbf16>, tensor<4x512xbf16>
    cond {
      %c_15 = stablehlo.constant dense<4> : tensor<i32>
      %24 = stablehlo.compare LT, %iterArg_12, %c_15, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %24 : tensor<i1>
    } do {
      %c_15 = stablehlo.constant dense<4> : tensor<i32>
      %24 = stablehlo.subtract %c_15, %iterArg_12 : tensor<i32>
      %c_16 = stablehlo.constant dense<1> : tensor<i32>
      %25 = stablehlo.subtract %24, %c_16 : tensor<i32>
      %26 = func.call @dynamic_index_in_dim_3(%iterArg, %25) : (tensor<4x32x128x512xbf16>, tensor<i32>) -> tensor<32x128x512xbf16>
      %27 = func.call @dynamic_index_in_dim(%iterArg_11, %25) : (tensor<4x512xbf16>, tensor<i32>) -> tensor<512xbf16>
      %28:2 = func.call @closed_call_4(%iterArg_13, %26, %27) : (tensor<32x128x512xbf16>, tensor<32x128x512xbf16>, tensor<512xbf16>) -> (tensor<32x128x512xbf16>, tensor<512xbf16>)
      %29 = func.call @dynamic_update_index_in_dim_10(%iterArg_14, %28#1, %25) : (tensor<4x512xbf16>, tensor<512xbf16>, tensor<i32>) -> tensor<4x512xbf16>
      %c_17 = stablehlo.constant dense<1> : tensor<i32>
      %30 = stablehlo.add %iterArg_12, %c_17 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_11, %30, %28#0, %29 : tensor<4x32x128x512xbf16>, tensor<4x512xbf16>, tensor<i32>, tensor<32x128x512xbf16>, tensor<4x512xbf16>
    }
    %cst_10 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %21 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<bf16>) -> tensor<4x512xbf16>
    %22 = stablehlo.multiply %21, %20#4 : tensor<4x512xbf16>
    %23 = stablehlo.add %arg0, %22 : tensor<4x512xbf16>
    return %23, %13 : tensor<4x512xbf16>, tensor<f32>
  }
  func.func private @cumsum() {
    return
  }
  func.func private @_pad(%arg0: tensor<i32>) -> tensor<bf16> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<bf16>
    return %0 : tensor<bf16>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x512xbf16>, %arg1: tensor<i32>) -> tensor<512xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 512] : (tensor<4x512xbf16>, tensor<i32>, tensor<i32>) -> tensor<1x512xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x512xbf16>) -> tensor<512xbf16>
    return %1 : tensor<512xbf16>
  }
  func.func private @closed_call(%arg0: tensor<1x128x1xbf16>, %arg1: tensor<bf16>, %arg2: tensor<32x128x512xbf16>, %arg3: tensor<512xbf16>) -> (tensor<32x128x512xbf16>, tensor<32x128x512xbf16>) {
    %0 = call @cumsum_0(%arg2) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2] : (tensor<1x128x1xbf16>) -> tensor<32x128x512xbf16>
    %2 = stablehlo.divide %0, %1 : tensor<32x128x512xbf16>
    %3 = call @_pad_2(%2, %arg1) : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x129x512xbf16>
    %4 = stablehlo.slice %3 [0:32, 0:128, 0:512] : (tensor<32x129x512xbf16>) -> tensor<32x128x512xbf16>
    %5 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1, 2] : (tensor<1x1x512xbf16>) -> tensor<32x128x512xbf16>
    %7 = stablehlo.multiply %6, %4 : tensor<32x128x512xbf16>
    %8 = stablehlo.add %2, %7 : tensor<32x128x512xbf16>
    return %8, %arg2 : tensor<32x128x512xbf16>, tensor<32x128x512xbf16>
  }
  func.func private @cumsum_0(%arg0: tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16> {
    %0 = call @cumsum_1(%arg0) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %0 : tensor<32x128x512xbf16>
  }
  func.func private @cumsum_1(%arg0: tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1, 1>, padding = dense<[[0, 0], [127, 0], [0, 0]]> : tensor<3x2xi64>, window_dilations = array<i64: 1, 1, 1>, window_dimensions = array<i64: 1, 128, 1>, window_strides = array<i64: 1, 1, 1>}> ({
    ^bb0(%arg1: tensor<bf16>, %arg2: tensor<bf16>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<bf16>
      stablehlo.return %2 : tensor<bf16>
    }) : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x128x512xbf16>
    return %1 : tensor<32x128x512xbf16>
  }
  func.func private @_pad_2(%arg0: tensor<32x128x512xbf16>, %arg1: tensor<bf16>) -> tensor<32x129x512xbf16> {
    %0 = stablehlo.pad %arg0, %arg1, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x129x512xbf16>
    return %0 : tensor<32x129x512xbf16>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x32x128x512xbf16>, %arg1: tensor<32x128x512xbf16>, %arg2: tensor<i32>) -> tensor<4x32x128x512xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<32x128x512xbf16>) -> tensor<1x32x128x512xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x32x128x512xbf16>, tensor<1x32x128x512xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x512xbf16>
    return %1 : tensor<4x32x128x512xbf16>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x32x128x512xbf16>, %arg1: tensor<i32>) -> tensor<32x128x512xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 32, 128, 512] : (tensor<4x32x128x512xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x512xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %1 : tensor<32x128x512xbf16>
  }
  func.func private @closed_call_4(%arg0: tensor<32x128x512xbf16>, %arg1: tensor<32x128x512xbf16>, %arg2: tensor<512xbf16>) -> (tensor<32x128x512xbf16>, tensor<512xbf16>) {
    %0:3 = stablehlo.optimization_barrier %arg1, %arg2, %arg0 : tensor<32x128x512xbf16>, tensor<512xbf16>, tensor<32x128x512xbf16>
    %1 = call @cumsum_5(%0#0) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    %2 = stablehlo.iota dim = 0 : tensor<128xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<128xbf16>
    %4 = stablehlo.add %3, %2 : tensor<128xbf16>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<128xbf16>) -> tensor<128x1xbf16>
    %6 = stablehlo.broadcast_in_dim %5, dims = [1, 2] : (tensor<128x1xbf16>) -> tensor<1x128x1xbf16>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (tensor<1x128x1xbf16>) -> tensor<32x128x512xbf16>
    %8 = stablehlo.divide %1, %7 : tensor<32x128x512xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %9 = call @_pad_6(%8, %c) : (tensor<32x128x512xbf16>, tensor<i32>) -> tensor<32x129x512xbf16>
    %10 = stablehlo.slice %9 [0:32, 0:128, 0:512] : (tensor<32x129x512xbf16>) -> tensor<32x128x512xbf16>
    %11 = stablehlo.broadcast_in_dim %0#1, dims = [2] : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x512xbf16>) -> tensor<32x128x512xbf16>
    %13 = stablehlo.multiply %12, %0#2 : tensor<32x128x512xbf16>
    %14 = stablehlo.multiply %0#2, %10 : tensor<32x128x512xbf16>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %15 = stablehlo.reduce(%14 init: %cst_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<512xbf16>
    %16 = stablehlo.reshape %15 : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %17 = stablehlo.reduce(%16 init: %cst_1) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xbf16>, tensor<bf16>) -> tensor<512xbf16>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %18 = stablehlo.pad %13, %cst_2, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x129x512xbf16>
    %19 = call @_pad_7(%18) : (tensor<32x129x512xbf16>) -> tensor<32x128x512xbf16>
    %20 = stablehlo.add %0#2, %19 : tensor<32x128x512xbf16>
    %21 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (tensor<1x128x1xbf16>) -> tensor<32x128x512xbf16>
    %22 = stablehlo.divide %20, %21 : tensor<32x128x512xbf16>
    %23 = call @cumsum_8(%22) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %23, %17 : tensor<32x128x512xbf16>, tensor<512xbf16>
  }
  func.func private @cumsum_5(%arg0: tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16> {
    %0 = call @cumsum_1(%arg0) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %0 : tensor<32x128x512xbf16>
  }
  func.func private @_pad_6(%arg0: tensor<32x128x512xbf16>, %arg1: tensor<i32>) -> tensor<32x129x512xbf16> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<bf16>
    %1 = stablehlo.pad %arg0, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x129x512xbf16>
    return %1 : tensor<32x129x512xbf16>
  }
  func.func private @_pad_7(%arg0: tensor<32x129x512xbf16>) -> tensor<32x128x512xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.pad %arg0, %cst, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x129x512xbf16>, tensor<bf16>) -> tensor<32x128x512xbf16>
    %1 = stablehlo.slice %0 [0:32, 0:128, 0:512] : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %1 : tensor<32x128x512xbf16>
  }
  func.func private @cumsum_8(%arg0: tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16> {
    %0 = call @cumsum_9(%arg0) : (tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16>
    return %0 : tensor<32x128x512xbf16>
  }
  func.func private @cumsum_9(%arg0: tensor<32x128x512xbf16>) -> tensor<32x128x512xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1, 1>, padding = dense<[[0, 0], [0, 127], [0, 0]]> : tensor<3x2xi64>, window_dilations = array<i64: 1, 1, 1>, window_dimensions = array<i64: 1, 128, 1>, window_strides = array<i64: 1, 1, 1>}> ({
    ^bb0(%arg1: tensor<bf16>, %arg2: tensor<bf16>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<bf16>
      stablehlo.return %2 : tensor<bf16>
    }) : (tensor<32x128x512xbf16>, tensor<bf16>) -> tensor<32x128x512xbf16>
    return %1 : tensor<32x128x512xbf16>
  }
  func.func private @dynamic_update_index_in_dim_10(%arg0: tensor<4x512xbf16>, %arg1: tensor<512xbf16>, %arg2: tensor<i32>) -> tensor<4x512xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<512xbf16>) -> tensor<1x512xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x512xbf16>, tensor<1x512xbf16>, tensor<i32>, tensor<i32>) -> tensor<4x512xbf16>
    return %1 : tensor<4x512xbf16>
  }
}
