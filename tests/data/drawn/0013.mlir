module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "model"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg1: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg2: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg3: tensor<4x8x32x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg4: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg5: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg6: tensor<4x128x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg7: tensor<4x8x32x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg8: tensor<64x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:10 = stablehlo.while(%iterArg = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2, %iterArg_3 = %arg3, %iterArg_4 = %arg4, %iterArg_5 = %arg5, %iterArg_6 = %arg6, %iterArg_7 = %arg7, %iterArg_8 = %c, %iterArg_9 = %arg8) : tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x8x32x128xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x8x32x128xf32>, tensor<i32>, tensor<64x128x128xf32>
    cond {
      %c_10 = stablehlo.constant dense<4> : tensor<i32>
      %4 = stablehlo.compare LT, %iterArg_8, %c_10, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %4 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %5 = func.call @dynamic_index_in_dim(%iterArg_1, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %6 = func.call @dynamic_index_in_dim(%iterArg_2, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %7 = func.call @dynamic_index_in_dim_0(%iterArg_3, %iterArg_8) : (tensor<4x8x32x128xf32>, tensor<i32>) -> tensor<8x32x128xf32>
      %8 = func.call @dynamic_index_in_dim(%iterArg_4, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %9 = func.call @dynamic_index_in_dim(%iterArg_5, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %10 = func.call @dynamic_index_in_dim(%iterArg_6, %iterArg_8) : (tensor<4x128x8x32xf32>, tensor<i32>) -> tensor<128x8x32xf32>
      %11 = func.call @dynamic_index_in_dim_0(%iterArg_7, %iterArg_8) : (tensor<4x8x32x128xf32>, tensor<i32>) -> tensor<8x32x128xf32>
      %12 = func.call @closed_call(%iterArg_9, %4, %5, %6, %7, %8, %9, %10, %11) : (tensor<64x128x128xf32>, tensor<128x8x32xf32>, tensor<128x8x32xf32>, tensor<128x8x32xf32>, tensor<8x32x128xf32>, tensor<128x8x32xf32>, tensor<128x8x32xf32>, tensor<128x8x32xf32>, tensor<8x32x128xf32>) -> tensor<64x128x128xf32>
      %c_10 = stablehlo.constant dense<1> : tensor<i32>
      %13 = stablehlo.add %iterArg_8, %c_10 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_1, %iterArg_2, %iterArg_3, %iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %13, %12 : tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x8x32x128xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x128x8x32xf32>, tensor<4x8x32x128xf32>, tensor<i32>, tensor<64x128x128xf32>
    }
    %1 = stablehlo.multiply %0#9, %0#9 : tensor<64x128x128xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x128x128xf32>, tensor<f32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %3 = stablehlo.divide %2, %cst_0 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x128x8x32xf32>, %arg1: tensor<i32>) -> tensor<128x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 128, 8, 32] : (tensor<4x128x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x128x8x32xf32>) -> tensor<128x8x32xf32>
    return %1 : tensor<128x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x8x32x128xf32>, %arg1: tensor<i32>) -> tensor<8x32x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 128] : (tensor<4x8x32x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x128xf32>) -> tensor<8x32x128xf32>
    return %1 : tensor<8x32x128xf32>
  }
  func.func private @closed_call(%arg0: tensor<64x128x128xf32>, %arg1: tensor<128x8x32xf32>, %arg2: tensor<128x8x32xf32>, %arg3: tensor<128x8x32xf32>, %arg4: tensor<8x32x128xf32>, %arg5: tensor<128x8x32xf32>, %arg6: tensor<128x8x32xf32>, %arg7: tensor<128x8x32xf32>, %arg8: tensor<8x32x128xf32>) -> tensor<64x128x128xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %1 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %2 = stablehlo.dot_general %arg0, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %3 = stablehlo.slice %0 [0:64, 0:128, 0:8, 0:16] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %4 = stablehlo.slice %0 [0:64, 0:128, 0:8, 16:32] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %5 = stablehlo.iota dim = 0 : tensor<128xi32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %7 = stablehlo.iota dim = 0 : tensor<16xi32>
    %8 = stablehlo.convert %7 : (tensor<16xi32>) -> tensor<16xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %9 = stablehlo.convert %7 : (tensor<16xi32>) -> tensor<16xf32>
    %10 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %11 = stablehlo.power %10, %9 : tensor<16xf32>
    %12 = stablehlo.convert %6 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %11, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<128x1x16xf32>
    %17 = stablehlo.cosine %16 : tensor<128x1x16xf32>
    %18 = stablehlo.sine %16 : tensor<128x1x16xf32>
    %19 = stablehlo.slice %1 [0:64, 0:128, 0:8, 0:16] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %20 = stablehlo.slice %1 [0:64, 0:128, 0:8, 16:32] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %21 = stablehlo.iota dim = 0 : tensor<128xi32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %23 = stablehlo.iota dim = 0 : tensor<16xi32>
    %24 = stablehlo.convert %23 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_0 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %25 = stablehlo.convert %23 : (tensor<16xi32>) -> tensor<16xf32>
    %26 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %27 = stablehlo.power %26, %25 : tensor<16xf32>
    %28 = stablehlo.convert %22 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %29 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %30 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %31 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %32 = stablehlo.multiply %30, %31 : tensor<128x1x16xf32>
    %33 = stablehlo.cosine %32 : tensor<128x1x16xf32>
    %34 = stablehlo.sine %32 : tensor<128x1x16xf32>
    %35 = stablehlo.reshape %0 : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x1x32xf32>
    %36 = stablehlo.dot_general %35, %1, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x1x32xf32>, tensor<64x128x8x32xf32>) -> tensor<64x8x128x1x128xf32>
    %cst_1 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x8x128x1x128xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<64x8x128x1x128xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %39 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<64x8x128x128xi1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %40 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %41 = call @tril(%40) : (tensor<128x128xi1>) -> tensor<128x128xi1>
    %42 = stablehlo.broadcast_in_dim %41, dims = [2, 3] : (tensor<128x128xi1>) -> tensor<1x1x128x128xi1>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<1x1x128x128xi1>) -> tensor<64x8x128x128xi1>
    %44 = stablehlo.and %39, %43 : tensor<64x8x128x128xi1>
    %cst_3 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %45 = call @_where(%44, %38, %cst_3) : (tensor<64x8x128x128xi1>, tensor<64x8x128x1x128xf32>, tensor<f32>) -> tensor<1x64x8x128x128xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %46 = stablehlo.reduce(%45 init: %cst_4) applies stablehlo.maximum across dimensions = [4] : (tensor<1x64x8x128x128xf32>, tensor<f32>) -> tensor<1x64x8x128xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x64x8x128xf32>
    %48 = stablehlo.maximum %47, %46 : tensor<1x64x8x128xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x64x8x128xf32>) -> tensor<1x64x8x128x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x128x1xf32>) -> tensor<1x64x8x128x128xf32>
    %51 = stablehlo.subtract %45, %50 : tensor<1x64x8x128x128xf32>
    %52 = stablehlo.exponential %51 : tensor<1x64x8x128x128xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.reduce(%52 init: %cst_6) applies stablehlo.add across dimensions = [4] : (tensor<1x64x8x128x128xf32>, tensor<f32>) -> tensor<1x64x8x128xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x64x8x128xf32>) -> tensor<1x64x8x128x1xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x128x1xf32>) -> tensor<1x64x8x128x128xf32>
    %56 = stablehlo.divide %52, %55 : tensor<1x64x8x128x128xf32>
    %57 = stablehlo.dot_general %2, %56, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x32xf32>, tensor<1x64x8x128x128xf32>) -> tensor<64x8x32x1x128xf32>
    %58 = stablehlo.transpose %57, dims = [3, 0, 4, 1, 2] : (tensor<64x8x32x1x128xf32>) -> tensor<1x64x128x8x32xf32>
    %59 = stablehlo.transpose %58, dims = [1, 2, 3, 0, 4] : (tensor<1x64x128x8x32xf32>) -> tensor<64x128x8x1x32xf32>
    %60 = stablehlo.reshape %59 : (tensor<64x128x8x1x32xf32>) -> tensor<64x128x8x32xf32>
    %61 = stablehlo.dot_general %60, %arg4, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x32xf32>, tensor<8x32x128xf32>) -> tensor<64x128x128xf32>
    %62 = stablehlo.add %arg0, %61 : tensor<64x128x128xf32>
    %63 = stablehlo.dot_general %62, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %64 = stablehlo.dot_general %62, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %65 = stablehlo.dot_general %62, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x8x32xf32>) -> tensor<64x128x8x32xf32>
    %66 = stablehlo.slice %63 [0:64, 0:128, 0:8, 0:16] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %67 = stablehlo.slice %63 [0:64, 0:128, 0:8, 16:32] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %68 = stablehlo.iota dim = 0 : tensor<128xi32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %70 = stablehlo.iota dim = 0 : tensor<16xi32>
    %71 = stablehlo.convert %70 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_7 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %72 = stablehlo.convert %70 : (tensor<16xi32>) -> tensor<16xf32>
    %73 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %74 = stablehlo.power %73, %72 : tensor<16xf32>
    %75 = stablehlo.convert %69 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<128x1x16xf32>
    %80 = stablehlo.cosine %79 : tensor<128x1x16xf32>
    %81 = stablehlo.sine %79 : tensor<128x1x16xf32>
    %82 = stablehlo.slice %64 [0:64, 0:128, 0:8, 0:16] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %83 = stablehlo.slice %64 [0:64, 0:128, 0:8, 16:32] : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x16xf32>
    %84 = stablehlo.iota dim = 0 : tensor<128xi32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %86 = stablehlo.iota dim = 0 : tensor<16xi32>
    %87 = stablehlo.convert %86 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_8 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %88 = stablehlo.convert %86 : (tensor<16xi32>) -> tensor<16xf32>
    %89 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %90 = stablehlo.power %89, %88 : tensor<16xf32>
    %91 = stablehlo.convert %85 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<128x1x16xf32>
    %96 = stablehlo.cosine %95 : tensor<128x1x16xf32>
    %97 = stablehlo.sine %95 : tensor<128x1x16xf32>
    %98 = stablehlo.reshape %63 : (tensor<64x128x8x32xf32>) -> tensor<64x128x8x1x32xf32>
    %99 = stablehlo.dot_general %98, %64, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x1x32xf32>, tensor<64x128x8x32xf32>) -> tensor<64x8x128x1x128xf32>
    %cst_9 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %100 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<64x8x128x1x128xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<64x8x128x1x128xf32>
    %c_10 = stablehlo.constant dense<true> : tensor<i1>
    %102 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i1>) -> tensor<64x8x128x128xi1>
    %c_11 = stablehlo.constant dense<true> : tensor<i1>
    %103 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %104 = call @tril(%103) : (tensor<128x128xi1>) -> tensor<128x128xi1>
    %105 = stablehlo.broadcast_in_dim %104, dims = [2, 3] : (tensor<128x128xi1>) -> tensor<1x1x128x128xi1>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3] : (tensor<1x1x128x128xi1>) -> tensor<64x8x128x128xi1>
    %107 = stablehlo.and %102, %106 : tensor<64x8x128x128xi1>
    %cst_12 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %108 = call @_where(%107, %101, %cst_12) : (tensor<64x8x128x128xi1>, tensor<64x8x128x1x128xf32>, tensor<f32>) -> tensor<1x64x8x128x128xf32>
    %cst_13 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %109 = stablehlo.reduce(%108 init: %cst_13) applies stablehlo.maximum across dimensions = [4] : (tensor<1x64x8x128x128xf32>, tensor<f32>) -> tensor<1x64x8x128xf32>
    %cst_14 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<1x64x8x128xf32>
    %111 = stablehlo.maximum %110, %109 : tensor<1x64x8x128xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3] : (tensor<1x64x8x128xf32>) -> tensor<1x64x8x128x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x128x1xf32>) -> tensor<1x64x8x128x128xf32>
    %114 = stablehlo.subtract %108, %113 : tensor<1x64x8x128x128xf32>
    %115 = stablehlo.exponential %114 : tensor<1x64x8x128x128xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %116 = stablehlo.reduce(%115 init: %cst_15) applies stablehlo.add across dimensions = [4] : (tensor<1x64x8x128x128xf32>, tensor<f32>) -> tensor<1x64x8x128xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3] : (tensor<1x64x8x128xf32>) -> tensor<1x64x8x128x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x128x1xf32>) -> tensor<1x64x8x128x128xf32>
    %119 = stablehlo.divide %115, %118 : tensor<1x64x8x128x128xf32>
    %120 = stablehlo.dot_general %65, %119, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x32xf32>, tensor<1x64x8x128x128xf32>) -> tensor<64x8x32x1x128xf32>
    %121 = stablehlo.transpose %120, dims = [3, 0, 4, 1, 2] : (tensor<64x8x32x1x128xf32>) -> tensor<1x64x128x8x32xf32>
    %122 = stablehlo.transpose %121, dims = [1, 2, 3, 0, 4] : (tensor<1x64x128x8x32xf32>) -> tensor<64x128x8x1x32xf32>
    %123 = stablehlo.reshape %122 : (tensor<64x128x8x1x32xf32>) -> tensor<64x128x8x32xf32>
    %124 = stablehlo.dot_general %123, %arg8, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x128x8x32xf32>, tensor<8x32x128xf32>) -> tensor<64x128x128xf32>
    %125 = stablehlo.add %62, %124 : tensor<64x128x128xf32>
    return %125 : tensor<64x128x128xf32>
  }
  func.func private @tril(%arg0: tensor<128x128xi1>) -> tensor<128x128xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<128x128xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<128x128xi32>
    %2 = stablehlo.add %0, %1 : tensor<128x128xi32>
    %3 = stablehlo.iota dim = 1 : tensor<128x128xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<128x128xi32>, tensor<128x128xi32>) -> tensor<128x128xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<128x128xi1>, tensor<128x128xi1>
    return %6 : tensor<128x128xi1>
  }
  func.func private @_where(%arg0: tensor<64x8x128x128xi1>, %arg1: tensor<64x8x128x1x128xf32>, %arg2: tensor<f32>) -> tensor<1x64x8x128x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<64x8x128x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<64x8x128x128xi1>) -> tensor<1x64x8x128x128xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<64x8x128x128xf32>) -> tensor<1x64x8x128x128xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<64x8x128x1x128xf32>) -> tensor<1x64x8x128x128xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<1x64x8x128x128xi1>, tensor<1x64x8x128x128xf32>
    return %4 : tensor<1x64x8x128x128xf32>
  }
}
