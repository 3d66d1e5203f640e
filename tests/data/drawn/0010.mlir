module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "sequence"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "sequence", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg1: tensor<4x512x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg2: tensor<4x512x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg3: tensor<4x512x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg4: tensor<4x8x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg5: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg6: tensor<4x512x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg7: tensor<4x512x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg8: tensor<4x8x32x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg9: tensor<32x64x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"sequence"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:11 = stablehlo.while(%iterArg = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2, %iterArg_3 = %arg3, %iterArg_4 = %arg4, %iterArg_5 = %arg5, %iterArg_6 = %arg6, %iterArg_7 = %arg7, %iterArg_8 = %arg8, %iterArg_9 = %c, %iterArg_10 = %arg9) : tensor<4x512xf32>, tensor<4x512x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8xf32>, tensor<4x8x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<i32>, tensor<32x64x512xf32>
    cond {
      %c_11 = stablehlo.constant dense<4> : tensor<i32>
      %4 = stablehlo.compare LT, %iterArg_9, %c_11, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %4 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_9) : (tensor<4x512xf32>, tensor<i32>) -> tensor<512xf32>
      %5 = func.call @dynamic_index_in_dim_0(%iterArg_1, %iterArg_9) : (tensor<4x512x512xf32>, tensor<i32>) -> tensor<512x512xf32>
      %6 = func.call @dynamic_index_in_dim_0(%iterArg_2, %iterArg_9) : (tensor<4x512x512xf32>, tensor<i32>) -> tensor<512x512xf32>
      %7 = func.call @dynamic_index_in_dim_1(%iterArg_3, %iterArg_9) : (tensor<4x512x8xf32>, tensor<i32>) -> tensor<512x8xf32>
      %8 = func.call @dynamic_index_in_dim_2(%iterArg_4, %iterArg_9) : (tensor<4x8x512xf32>, tensor<i32>) -> tensor<8x512xf32>
      %9 = func.call @dynamic_index_in_dim_3(%iterArg_5, %iterArg_9) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %10 = func.call @dynamic_index_in_dim_4(%iterArg_6, %iterArg_9) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %11 = func.call @dynamic_index_in_dim_4(%iterArg_7, %iterArg_9) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %12 = func.call @dynamic_index_in_dim_5(%iterArg_8, %iterArg_9) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %13 = func.call @closed_call(%iterArg_10, %4, %5, %6, %7, %8, %9, %10, %11, %12) : (tensor<32x64x512xf32>, tensor<512xf32>, tensor<512x512xf32>, tensor<512x512xf32>, tensor<512x8xf32>, tensor<8x512xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>) -> tensor<32x64x512xf32>
      %c_11 = stablehlo.constant dense<1> : tensor<i32>
      %14 = stablehlo.add %iterArg_9, %c_11 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_1, %iterArg_2, %iterArg_3, %iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %14, %13 : tensor<4x512xf32>, tensor<4x512x512xf32>, tensor<4x512x512xf32>, tensor<4x512x8xf32>, tensor<4x8x512xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<i32>, tensor<32x64x512xf32>
    }
    %1 = stablehlo.multiply %0#10, %0#10 : tensor<32x64x512xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x64x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %3 = stablehlo.divide %2, %cst_0 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x512xf32>, %arg1: tensor<i32>) -> tensor<512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 512] : (tensor<4x512xf32>, tensor<i32>, tensor<i32>) -> tensor<1x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512xf32>) -> tensor<512xf32>
    return %1 : tensor<512xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x512x512xf32>, %arg1: tensor<i32>) -> tensor<512x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 512] : (tensor<4x512x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x512xf32>) -> tensor<512x512xf32>
    return %1 : tensor<512x512xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x512x8xf32>, %arg1: tensor<i32>) -> tensor<512x8xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 8] : (tensor<4x512x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x8xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x8xf32>) -> tensor<512x8xf32>
    return %1 : tensor<512x8xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x8x512xf32>, %arg1: tensor<i32>) -> tensor<8x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 8, 512] : (tensor<4x8x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x512xf32>) -> tensor<8x512xf32>
    return %1 : tensor<8x512xf32>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<i32>) -> tensor<512x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 8, 32] : (tensor<4x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x8x32xf32>) -> tensor<512x8x32xf32>
    return %1 : tensor<512x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x512x4x32xf32>, %arg1: tensor<i32>) -> tensor<512x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 4, 32] : (tensor<4x512x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x4x32xf32>) -> tensor<512x4x32xf32>
    return %1 : tensor<512x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_5(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<i32>) -> tensor<8x32x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 512] : (tensor<4x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x512xf32>) -> tensor<8x32x512xf32>
    return %1 : tensor<8x32x512xf32>
  }
  func.func private @closed_call(%arg0: tensor<32x64x512xf32>, %arg1: tensor<512xf32>, %arg2: tensor<512x512xf32>, %arg3: tensor<512x512xf32>, %arg4: tensor<512x8xf32>, %arg5: tensor<8x512xf32>, %arg6: tensor<512x8x32xf32>, %arg7: tensor<512x4x32xf32>, %arg8: tensor<512x4x32xf32>, %arg9: tensor<8x32x512xf32>) -> tensor<32x64x512xf32> {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x512xf32>) -> tensor<32x64x512xf32>
    %1 = stablehlo.reshape %arg1 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x64x512xf32>
    %3 = stablehlo.add %0, %2 : tensor<32x64x512xf32>
    %4 = stablehlo.add %arg0, %3 : tensor<32x64x512xf32>
    %5 = stablehlo.dot_general %4, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x512xf32>) -> tensor<32x64x512xf32>
    %6 = stablehlo.dot_general %4, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x8xf32>) -> tensor<32x64x8xf32>
    %7 = stablehlo.dot_general %6, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x8xf32>, tensor<8x512xf32>) -> tensor<32x64x512xf32>
    %8 = stablehlo.add %5, %7 : tensor<32x64x512xf32>
    %9 = stablehlo.tanh %8 : tensor<32x64x512xf32>
    %10 = stablehlo.dot_general %9, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x8x32xf32>) -> tensor<32x64x8x32xf32>
    %11 = stablehlo.dot_general %9, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x4x32xf32>) -> tensor<32x64x4x32xf32>
    %12 = stablehlo.dot_general %9, %arg8, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x64x512xf32>, tensor<512x4x32xf32>) -> tensor<32x64x4x32xf32>
    %13 = stablehlo.slice %10 [0:32, 0:64, 0:8, 0:16] : (tensor<32x64x8x32xf32>) -> tensor<32x64x8x16xf32>
    %14 = stablehlo.slice %10 [0:32, 0:64, 0:8, 16:32] : (tensor<32x64x8x32xf32>) -> tensor<32x64x8x16xf32>
    %15 = stablehlo.iota dim = 0 : tensor<64xi32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %17 = stablehlo.iota dim = 0 : tensor<16xi32>
    %18 = stablehlo.convert %17 : (tensor<16xi32>) -> tensor<16xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %19 = stablehlo.convert %17 : (tensor<16xi32>) -> tensor<16xf32>
    %20 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %21 = stablehlo.power %20, %19 : tensor<16xf32>
    %22 = stablehlo.convert %16 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %23 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %25 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<64x1x16xf32>
    %27 = stablehlo.cosine %26 : tensor<64x1x16xf32>
    %28 = stablehlo.sine %26 : tensor<64x1x16xf32>
    %29 = stablehlo.broadcast_in_dim %27, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x8x16xf32>
    %31 = stablehlo.multiply %13, %30 : tensor<32x64x8x16xf32>
    %32 = stablehlo.broadcast_in_dim %28, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x8x16xf32>
    %34 = stablehlo.multiply %14, %33 : tensor<32x64x8x16xf32>
    %35 = stablehlo.subtract %31, %34 : tensor<32x64x8x16xf32>
    %36 = stablehlo.broadcast_in_dim %27, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x8x16xf32>
    %38 = stablehlo.multiply %14, %37 : tensor<32x64x8x16xf32>
    %39 = stablehlo.broadcast_in_dim %28, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x8x16xf32>
    %41 = stablehlo.multiply %13, %40 : tensor<32x64x8x16xf32>
    %42 = stablehlo.add %38, %41 : tensor<32x64x8x16xf32>
    %43 = stablehlo.concatenate %35, %42, dim = 3 : (tensor<32x64x8x16xf32>, tensor<32x64x8x16xf32>) -> tensor<32x64x8x32xf32>
    %44 = stablehlo.slice %11 [0:32, 0:64, 0:4, 0:16] : (tensor<32x64x4x32xf32>) -> tensor<32x64x4x16xf32>
    %45 = stablehlo.slice %11 [0:32, 0:64, 0:4, 16:32] : (tensor<32x64x4x32xf32>) -> tensor<32x64x4x16xf32>
    %46 = stablehlo.iota dim = 0 : tensor<64xi32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %48 = stablehlo.iota dim = 0 : tensor<16xi32>
    %49 = stablehlo.convert %48 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_0 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %50 = stablehlo.convert %48 : (tensor<16xi32>) -> tensor<16xf32>
    %51 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %52 = stablehlo.power %51, %50 : tensor<16xf32>
    %53 = stablehlo.convert %47 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<64x1x16xf32>
    %58 = stablehlo.cosine %57 : tensor<64x1x16xf32>
    %59 = stablehlo.sine %57 : tensor<64x1x16xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x4x16xf32>
    %62 = stablehlo.multiply %44, %61 : tensor<32x64x4x16xf32>
    %63 = stablehlo.broadcast_in_dim %59, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x4x16xf32>
    %65 = stablehlo.multiply %45, %64 : tensor<32x64x4x16xf32>
    %66 = stablehlo.subtract %62, %65 : tensor<32x64x4x16xf32>
    %67 = stablehlo.broadcast_in_dim %58, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x4x16xf32>
    %69 = stablehlo.multiply %45, %68 : tensor<32x64x4x16xf32>
    %70 = stablehlo.broadcast_in_dim %59, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<32x64x4x16xf32>
    %72 = stablehlo.multiply %44, %71 : tensor<32x64x4x16xf32>
    %73 = stablehlo.add %69, %72 : tensor<32x64x4x16xf32>
    %74 = stablehlo.concatenate %66, %73, dim = 3 : (tensor<32x64x4x16xf32>, tensor<32x64x4x16xf32>) -> tensor<32x64x4x32xf32>
    %75 = stablehlo.reshape %43 : (tensor<32x64x8x32xf32>) -> tensor<32x64x4x2x32xf32>
    %76 = stablehlo.dot_general %75, %74, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<32x64x4x2x32xf32>, tensor<32x64x4x32xf32>) -> tensor<32x4x64x2x64xf32>
    %cst_1 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<32x4x64x2x64xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<32x4x64x2x64xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %79 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<32x4x64x64xi1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %80 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %81 = call @tril(%80) : (tensor<64x64xi1>) -> tensor<64x64xi1>
    %82 = stablehlo.broadcast_in_dim %81, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<1x1x64x64xi1>) -> tensor<32x4x64x64xi1>
    %84 = stablehlo.and %79, %83 : tensor<32x4x64x64xi1>
    %cst_3 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %85 = call @_where(%84, %78, %cst_3) : (tensor<32x4x64x64xi1>, tensor<32x4x64x2x64xf32>, tensor<f32>) -> tensor<2x32x4x64x64xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %86 = stablehlo.reduce(%85 init: %cst_4) applies stablehlo.maximum across dimensions = [4] : (tensor<2x32x4x64x64xf32>, tensor<f32>) -> tensor<2x32x4x64xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x32x4x64xf32>
    %88 = stablehlo.maximum %87, %86 : tensor<2x32x4x64xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3] : (tensor<2x32x4x64xf32>) -> tensor<2x32x4x64x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x64x1xf32>) -> tensor<2x32x4x64x64xf32>
    %91 = stablehlo.subtract %85, %90 : tensor<2x32x4x64x64xf32>
    %92 = stablehlo.exponential %91 : tensor<2x32x4x64x64xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %93 = stablehlo.reduce(%92 init: %cst_6) applies stablehlo.add across dimensions = [4] : (tensor<2x32x4x64x64xf32>, tensor<f32>) -> tensor<2x32x4x64xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<2x32x4x64xf32>) -> tensor<2x32x4x64x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x64x1xf32>) -> tensor<2x32x4x64x64xf32>
    %96 = stablehlo.divide %92, %95 : tensor<2x32x4x64x64xf32>
    %97 = stablehlo.dot_general %12, %96, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<32x64x4x32xf32>, tensor<2x32x4x64x64xf32>) -> tensor<32x4x32x2x64xf32>
    %98 = stablehlo.transpose %97, dims = [3, 0, 4, 1, 2] : (tensor<32x4x32x2x64xf32>) -> tensor<2x32x64x4x32xf32>
    %99 = stablehlo.transpose %98, dims = [1, 2, 3, 0, 4] : (tensor<2x32x64x4x32xf32>) -> tensor<32x64x4x2x32xf32>
    %100 = stablehlo.reshape %99 : (tensor<32x64x4x2x32xf32>) -> tensor<32x64x8x32xf32>
    %101 = stablehlo.dot_general %100, %arg9, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x64x8x32xf32>, tensor<8x32x512xf32>) -> tensor<32x64x512xf32>
    %102 = stablehlo.add %9, %101 : tensor<32x64x512xf32>
    return %102 : tensor<32x64x512xf32>
  }
  func.func private @tril(%arg0: tensor<64x64xi1>) -> tensor<64x64xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<64x64xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x64xi32>
    %2 = stablehlo.add %0, %1 : tensor<64x64xi32>
    %3 = stablehlo.iota dim = 1 : tensor<64x64xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<64x64xi1>, tensor<64x64xi1>
    return %6 : tensor<64x64xi1>
  }
  func.func private @_where(%arg0: tensor<32x4x64x64xi1>, %arg1: tensor<32x4x64x2x64xf32>, %arg2: tensor<f32>) -> tensor<2x32x4x64x64xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<32x4x64x64xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<32x4x64x64xi1>) -> tensor<2x32x4x64x64xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<32x4x64x64xf32>) -> tensor<2x32x4x64x64xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<32x4x64x2x64xf32>) -> tensor<2x32x4x64x64xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<2x32x4x64x64xi1>, tensor<2x32x4x64x64xf32>
    return %4 : tensor<2x32x4x64x64xf32>
  }
}
