module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "model"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x256x8x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg1: tensor<4x256x4x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg2: tensor<4x256x4x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, %arg3: tensor<4x8x32x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg4: tensor<4x256x8xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg5: tensor<4x8x256x64xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg6: tensor<4x8x64x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, %arg7: tensor<1001x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg8: tensor<16x128xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x128xi32>
    %1 = stablehlo.compare LT, %arg8, %0, SIGNED : (tensor<16x128xi32>, tensor<16x128xi32>) -> tensor<16x128xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x128xi32>
    %3 = stablehlo.add %arg8, %2 : tensor<16x128xi32>
    %4 = stablehlo.select %1, %3, %arg8 : tensor<16x128xi1>, tensor<16x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<16x128xi32>) -> tensor<16x128x1xi32>
    %6 = "stablehlo.gather"(%arg7, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 256>}> : (tensor<1001x256xbf16>, tensor<16x128x1xi32>) -> tensor<16x128x256xbf16>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7:9 = stablehlo.while(%iterArg = %arg0, %iterArg_3 = %arg1, %iterArg_4 = %arg2, %iterArg_5 = %arg3, %iterArg_6 = %arg4, %iterArg_7 = %arg5, %iterArg_8 = %arg6, %iterArg_9 = %c_1, %iterArg_10 = %6) : tensor<4x256x8x32xbf16>, tensor<4x256x4x32xbf16>, tensor<4x256x4x32xbf16>, tensor<4x8x32x256xbf16>, tensor<4x256x8xbf16>, tensor<4x8x256x64xbf16>, tensor<4x8x64x256xbf16>, tensor<i32>, tensor<16x128x256xbf16>
    cond {
      %c_11 = stablehlo.constant dense<4> : tensor<i32>
      %18 = stablehlo.compare LT, %iterArg_9, %c_11, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %18 : tensor<i1>
    } do {
      %18 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_9) : (tensor<4x256x8x32xbf16>, tensor<i32>) -> tensor<256x8x32xbf16>
      %19 = func.call @dynamic_index_in_dim_0(%iterArg_3, %iterArg_9) : (tensor<4x256x4x32xbf16>, tensor<i32>) -> tensor<256x4x32xbf16>
      %20 = func.call @dynamic_index_in_dim_0(%iterArg_4, %iterArg_9) : (tensor<4x256x4x32xbf16>, tensor<i32>) -> tensor<256x4x32xbf16>
      %21 = func.call @dynamic_index_in_dim_1(%iterArg_5, %iterArg_9) : (tensor<4x8x32x256xbf16>, tensor<i32>) -> tensor<8x32x256xbf16>
      %22 = func.call @dynamic_index_in_dim_2(%iterArg_6, %iterArg_9) : (tensor<4x256x8xbf16>, tensor<i32>) -> tensor<256x8xbf16>
      %23 = func.call @dynamic_index_in_dim_3(%iterArg_7, %iterArg_9) : (tensor<4x8x256x64xbf16>, tensor<i32>) -> tensor<8x256x64xbf16>
      %24 = func.call @dynamic_index_in_dim_4(%iterArg_8, %iterArg_9) : (tensor<4x8x64x256xbf16>, tensor<i32>) -> tensor<8x64x256xbf16>
      %25 = func.call @closed_call(%iterArg_10, %18, %19, %20, %21, %22, %23, %24) : (tensor<16x128x256xbf16>, tensor<256x8x32xbf16>, tensor<256x4x32xbf16>, tensor<256x4x32xbf16>, tensor<8x32x256xbf16>, tensor<256x8xbf16>, tensor<8x256x64xbf16>, tensor<8x64x256xbf16>) -> tensor<16x128x256xbf16>
      %c_11 = stablehlo.constant dense<1> : tensor<i32>
      %26 = stablehlo.add %iterArg_9, %c_11 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_3, %iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %26, %25 : tensor<4x256x8x32xbf16>, tensor<4x256x4x32xbf16>, tensor<4x256x4x32xbf16>, tensor<4x8x32x256xbf16>, tensor<4x256x8xbf16>, tensor<4x8x256x64xbf16>, tensor<4x8x64x256xbf16>, tensor<i32>, tensor<16x128x256xbf16>
    }
    %8 = stablehlo.transpose %arg7, dims = [1, 0] : (tensor<1001x256xbf16>) -> tensor<256x1001xbf16>
    %9 = stablehlo.dot_general %7#8, %8, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x1001xbf16>) -> tensor<16x128x1001xbf16>
    %10 = sdy.sharding_constraint %9 <@mesh, [{"data"}, {}, {"model"}]> : tensor<16x128x1001xbf16>
    %11 = stablehlo.convert %10 : (tensor<16x128x1001xbf16>) -> tensor<16x128x1001xf32>
    %12 = call @log_softmax(%11) : (tensor<16x128x1001xf32>) -> tensor<16x128x1001xf32>
    %13 = stablehlo.broadcast_in_dim %arg8, dims = [0, 1] : (tensor<16x128xi32>) -> tensor<16x128x1xi32>
    %14 = call @take_along_axis(%12, %13) : (tensor<16x128x1001xf32>, tensor<16x128x1xi32>) -> tensor<16x128x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x128x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %16 = stablehlo.divide %15, %cst_2 : tensor<f32>
    %17 = stablehlo.negate %16 : tensor<f32>
    return %17 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x256x8x32xbf16>, %arg1: tensor<i32>) -> tensor<256x8x32xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 256, 8, 32] : (tensor<4x256x8x32xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x8x32xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x256x8x32xbf16>) -> tensor<256x8x32xbf16>
    return %1 : tensor<256x8x32xbf16>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x256x4x32xbf16>, %arg1: tensor<i32>) -> tensor<256x4x32xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 256, 4, 32] : (tensor<4x256x4x32xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x4x32xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x256x4x32xbf16>) -> tensor<256x4x32xbf16>
    return %1 : tensor<256x4x32xbf16>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x8x32x256xbf16>, %arg1: tensor<i32>) -> tensor<8x32x256xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 256] : (tensor<4x8x32x256xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x256xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x256xbf16>) -> tensor<8x32x256xbf16>
    return %1 : tensor<8x32x256xbf16>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x256x8xbf16>, %arg1: tensor<i32>) -> tensor<256x8xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 256, 8] : (tensor<4x256x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x8xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x256x8xbf16>) -> tensor<256x8xbf16>
    return %1 : tensor<256x8xbf16>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x8x256x64xbf16>, %arg1: tensor<i32>) -> tensor<8x256x64xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 256, 64] : (tensor<4x8x256x64xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x8x256x64xbf16>) -> tensor<8x256x64xbf16>
    return %1 : tensor<8x256x64xbf16>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x8x64x256xbf16>, %arg1: tensor<i32>) -> tensor<8x64x256xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 64, 256] : (tensor<4x8x64x256xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x8x64x256xbf16>) -> tensor<8x64x256xbf16>
    return %1 : tensor<8x64x256xbf16>
  }
  func.func private @closed_call(%arg0: tensor<16x128x256xbf16>, %arg1: tensor<256x8x32xbf16>, %arg2: tensor<256x4x32xbf16>, %arg3: tensor<256x4x32xbf16>, %arg4: tensor<8x32x256xbf16>, %arg5: tensor<256x8xbf16>, %arg6: tensor<8x256x64xbf16>, %arg7: tensor<8x64x256xbf16>) -> tensor<16x128x256xbf16> {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"data"}, {}, {}]> : tensor<16x128x256xbf16>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x8x32xbf16>) -> tensor<16x128x8x32xbf16>
    %2 = stablehlo.dot_general %0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x4x32xbf16>) -> tensor<16x128x4x32xbf16>
    %3 = stablehlo.dot_general %0, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x4x32xbf16>) -> tensor<16x128x4x32xbf16>
    %4 = stablehlo.slice %1 [0:16, 0:128, 0:8, 0:16] : (tensor<16x128x8x32xbf16>) -> tensor<16x128x8x16xbf16>
    %5 = stablehlo.slice %1 [0:16, 0:128, 0:8, 16:32] : (tensor<16x128x8x32xbf16>) -> tensor<16x128x8x16xbf16>
    %6 = stablehlo.iota dim = 0 : tensor<128xi32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %8 = stablehlo.iota dim = 0 : tensor<16xi32>
    %9 = stablehlo.convert %8 : (tensor<16xi32>) -> tensor<16xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %10 = stablehlo.convert %8 : (tensor<16xi32>) -> tensor<16xf32>
    %11 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %12 = stablehlo.power %11, %10 : tensor<16xf32>
    %13 = stablehlo.convert %7 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %17 = stablehlo.multiply %15, %16 : tensor<128x1x16xf32>
    %18 = stablehlo.convert %17 : (tensor<128x1x16xf32>) -> tensor<128x1x16xbf16>
    %19 = stablehlo.cosine %18 : tensor<128x1x16xbf16>
    %20 = stablehlo.sine %18 : tensor<128x1x16xbf16>
    %21 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x8x16xbf16>
    %23 = stablehlo.multiply %4, %22 : tensor<16x128x8x16xbf16>
    %24 = stablehlo.broadcast_in_dim %20, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x8x16xbf16>
    %26 = stablehlo.multiply %5, %25 : tensor<16x128x8x16xbf16>
    %27 = stablehlo.subtract %23, %26 : tensor<16x128x8x16xbf16>
    %28 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x8x16xbf16>
    %30 = stablehlo.multiply %5, %29 : tensor<16x128x8x16xbf16>
    %31 = stablehlo.broadcast_in_dim %20, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x8x16xbf16>
    %33 = stablehlo.multiply %4, %32 : tensor<16x128x8x16xbf16>
    %34 = stablehlo.add %30, %33 : tensor<16x128x8x16xbf16>
    %35 = stablehlo.concatenate %27, %34, dim = 3 : (tensor<16x128x8x16xbf16>, tensor<16x128x8x16xbf16>) -> tensor<16x128x8x32xbf16>
    %36 = stablehlo.slice %2 [0:16, 0:128, 0:4, 0:16] : (tensor<16x128x4x32xbf16>) -> tensor<16x128x4x16xbf16>
    %37 = stablehlo.slice %2 [0:16, 0:128, 0:4, 16:32] : (tensor<16x128x4x32xbf16>) -> tensor<16x128x4x16xbf16>
    %38 = stablehlo.iota dim = 0 : tensor<128xi32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0] : (tensor<128xi32>) -> tensor<128x1x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<16xi32>
    %41 = stablehlo.convert %40 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_0 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %42 = stablehlo.convert %40 : (tensor<16xi32>) -> tensor<16xf32>
    %43 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %44 = stablehlo.power %43, %42 : tensor<16xf32>
    %45 = stablehlo.convert %39 : (tensor<128x1x1xi32>) -> tensor<128x1x1xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2] : (tensor<128x1x1xf32>) -> tensor<128x1x16xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<128x1x16xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<128x1x16xf32>
    %50 = stablehlo.convert %49 : (tensor<128x1x16xf32>) -> tensor<128x1x16xbf16>
    %51 = stablehlo.cosine %50 : tensor<128x1x16xbf16>
    %52 = stablehlo.sine %50 : tensor<128x1x16xbf16>
    %53 = stablehlo.broadcast_in_dim %51, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x4x16xbf16>
    %55 = stablehlo.multiply %36, %54 : tensor<16x128x4x16xbf16>
    %56 = stablehlo.broadcast_in_dim %52, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x4x16xbf16>
    %58 = stablehlo.multiply %37, %57 : tensor<16x128x4x16xbf16>
    %59 = stablehlo.subtract %55, %58 : tensor<16x128x4x16xbf16>
    %60 = stablehlo.broadcast_in_dim %51, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x4x16xbf16>
    %62 = stablehlo.multiply %37, %61 : tensor<16x128x4x16xbf16>
    %63 = stablehlo.broadcast_in_dim %52, dims = [1, 2, 3] : (tensor<128x1x16xbf16>) -> tensor<1x128x1x16xbf16>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3] : (tensor<1x128x1x16xbf16>) -> tensor<16x128x4x16xbf16>
    %65 = stablehlo.multiply %36, %64 : tensor<16x128x4x16xbf16>
    %66 = stablehlo.add %62, %65 : tensor<16x128x4x16xbf16>
    %67 = stablehlo.concatenate %59, %66, dim = 3 : (tensor<16x128x4x16xbf16>, tensor<16x128x4x16xbf16>) -> tensor<16x128x4x32xbf16>
    %68 = stablehlo.reshape %35 : (tensor<16x128x8x32xbf16>) -> tensor<16x128x4x2x32xbf16>
    %69 = stablehlo.dot_general %68, %67, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<16x128x4x2x32xbf16>, tensor<16x128x4x32xbf16>) -> tensor<16x4x128x2x128xf32>
    %cst_1 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x4x128x2x128xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<16x4x128x2x128xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %72 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<16x4x128x128xi1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %73 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %74 = call @tril(%73) : (tensor<128x128xi1>) -> tensor<128x128xi1>
    %75 = stablehlo.broadcast_in_dim %74, dims = [2, 3] : (tensor<128x128xi1>) -> tensor<1x1x128x128xi1>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x1x128x128xi1>) -> tensor<16x4x128x128xi1>
    %77 = stablehlo.and %72, %76 : tensor<16x4x128x128xi1>
    %cst_3 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %78 = call @_where(%77, %71, %cst_3) : (tensor<16x4x128x128xi1>, tensor<16x4x128x2x128xf32>, tensor<f32>) -> tensor<2x16x4x128x128xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %79 = stablehlo.reduce(%78 init: %cst_4) applies stablehlo.maximum across dimensions = [4] : (tensor<2x16x4x128x128xf32>, tensor<f32>) -> tensor<2x16x4x128xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x16x4x128xf32>
    %81 = stablehlo.maximum %80, %79 : tensor<2x16x4x128xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<2x16x4x128xf32>) -> tensor<2x16x4x128x1xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<2x16x4x128x1xf32>) -> tensor<2x16x4x128x128xf32>
    %84 = stablehlo.subtract %78, %83 : tensor<2x16x4x128x128xf32>
    %85 = stablehlo.exponential %84 : tensor<2x16x4x128x128xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.reduce(%85 init: %cst_6) applies stablehlo.add across dimensions = [4] : (tensor<2x16x4x128x128xf32>, tensor<f32>) -> tensor<2x16x4x128xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<2x16x4x128xf32>) -> tensor<2x16x4x128x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<2x16x4x128x1xf32>) -> tensor<2x16x4x128x128xf32>
    %89 = stablehlo.divide %85, %88 : tensor<2x16x4x128x128xf32>
    %90 = stablehlo.convert %89 : (tensor<2x16x4x128x128xf32>) -> tensor<2x16x4x128x128xbf16>
    %91 = stablehlo.dot_general %3, %90, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<16x128x4x32xbf16>, tensor<2x16x4x128x128xbf16>) -> tensor<16x4x32x2x128xbf16>
    %92 = stablehlo.transpose %91, dims = [3, 0, 4, 1, 2] : (tensor<16x4x32x2x128xbf16>) -> tensor<2x16x128x4x32xbf16>
    %93 = stablehlo.transpose %92, dims = [1, 2, 3, 0, 4] : (tensor<2x16x128x4x32xbf16>) -> tensor<16x128x4x2x32xbf16>
    %94 = stablehlo.reshape %93 : (tensor<16x128x4x2x32xbf16>) -> tensor<16x128x8x32xbf16>
    %95 = stablehlo.dot_general %94, %arg4, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x128x8x32xbf16>, tensor<8x32x256xbf16>) -> tensor<16x128x256xbf16>
    %96 = stablehlo.add %0, %95 : tensor<16x128x256xbf16>
    %97 = sdy.sharding_constraint %96 <@mesh, [{"data"}, {}, {}]> : tensor<16x128x256xbf16>
    %98 = stablehlo.dot_general %97, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x8xbf16>) -> tensor<16x128x8xbf16>
    %cst_7 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %99 = stablehlo.reduce(%98 init: %cst_7) applies stablehlo.maximum across dimensions = [2] : (tensor<16x128x8xbf16>, tensor<bf16>) -> tensor<16x128xbf16>
    %cst_8 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %100 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<16x128xbf16>
    %101 = stablehlo.maximum %100, %99 : tensor<16x128xbf16>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1] : (tensor<16x128xbf16>) -> tensor<16x128x1xbf16>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<16x128x1xbf16>) -> tensor<16x128x8xbf16>
    %104 = stablehlo.subtract %98, %103 : tensor<16x128x8xbf16>
    %105 = stablehlo.exponential %104 : tensor<16x128x8xbf16>
    %106 = stablehlo.convert %105 : (tensor<16x128x8xbf16>) -> tensor<16x128x8xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %107 = stablehlo.reduce(%106 init: %cst_9) applies stablehlo.add across dimensions = [2] : (tensor<16x128x8xf32>, tensor<f32>) -> tensor<16x128xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1] : (tensor<16x128xf32>) -> tensor<16x128x1xf32>
    %109 = stablehlo.convert %108 : (tensor<16x128x1xf32>) -> tensor<16x128x1xbf16>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2] : (tensor<16x128x1xbf16>) -> tensor<16x128x8xbf16>
    %111 = stablehlo.divide %105, %110 : tensor<16x128x8xbf16>
    %112 = call @argmax(%111) : (tensor<16x128x8xbf16>) -> tensor<16x128xi32>
    %113 = call @_one_hot(%112) : (tensor<16x128xi32>) -> tensor<16x128x8xbf16>
    %114 = stablehlo.multiply %111, %113 : tensor<16x128x8xbf16>
    %115 = stablehlo.dot_general %arg6, %97, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x256x64xbf16>, tensor<16x128x256xbf16>) -> tensor<8x64x16x128xbf16>
    %116 = stablehlo.transpose %115, dims = [0, 2, 3, 1] : (tensor<8x64x16x128xbf16>) -> tensor<8x16x128x64xbf16>
    %117 = call @relu(%116) : (tensor<8x16x128x64xbf16>) -> tensor<8x16x128x64xbf16>
    %118 = stablehlo.dot_general %117, %arg7, batching_dims = [0] x [0], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x16x128x64xbf16>, tensor<8x64x256xbf16>) -> tensor<8x16x128x256xbf16>
    %119 = stablehlo.dot_general %118, %114, batching_dims = [1, 2] x [0, 1], contracting_dims = [0] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x16x128x256xbf16>, tensor<16x128x8xbf16>) -> tensor<16x128x256xbf16>
    %120 = stablehlo.add %97, %119 : tensor<16x128x256xbf16>
    return %120 : tensor<16x128x256xbf16>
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
  func.func private @_where(%arg0: tensor<16x4x128x128xi1>, %arg1: tensor<16x4x128x2x128xf32>, %arg2: tensor<f32>) -> tensor<2x16x4x128x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<16x4x128x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<16x4x128x128xi1>) -> tensor<2x16x4x128x128xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<16x4x128x128xf32>) -> tensor<2x16x4x128x128xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<16x4x128x2x128xf32>) -> tensor<2x16x4x128x128xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<2x16x4x128x128xi1>, tensor<2x16x4x128x128xf32>
    return %4 : tensor<2x16x4x128x128xf32>
  }
  func.func private @argmax(%arg0: tensor<16x128x8xbf16>) -> tensor<16x128xi32> {
    %0 = stablehlo.iota dim = 2 : tensor<16x128x8xi32>
    %cst = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %cst), (%0 init: %c) across dimensions = [2] : (tensor<16x128x8xbf16>, tensor<16x128x8xi32>, tensor<bf16>, tensor<i32>) -> (tensor<16x128xbf16>, tensor<16x128xi32>)
     reducer(%arg1: tensor<bf16>, %arg3: tensor<bf16>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<bf16>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<bf16>, tensor<i32>
    }
    return %1#1 : tensor<16x128xi32>
  }
  func.func private @_one_hot(%arg0: tensor<16x128xi32>) -> tensor<16x128x8xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<16x128xi32>) -> tensor<16x128x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x8xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<16x128x1xi32>) -> tensor<16x128x8xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x8xi32>) -> tensor<16x128x8xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<16x128x8xi32>, tensor<16x128x8xi32>) -> tensor<16x128x8xi1>
    %5 = stablehlo.convert %4 : (tensor<16x128x8xi1>) -> tensor<16x128x8xbf16>
    return %5 : tensor<16x128x8xbf16>
  }
  func.func private @relu(%arg0: tensor<8x16x128x64xbf16>) -> tensor<8x16x128x64xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<8x16x128x64xbf16>
    %1 = stablehlo.maximum %arg0, %0 : tensor<8x16x128x64xbf16>
    return %1 : tensor<8x16x128x64xbf16>
  }
  func.func private @log_softmax(%arg0: tensor<16x128x1001xf32>) -> tensor<16x128x1001xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<16x128x1001xf32>, tensor<f32>) -> tensor<16x128xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x128xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<16x128xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<16x128xf32>) -> tensor<16x128x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<16x128x1xf32>) -> tensor<16x128x1001xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<16x128x1001xf32>
    %6 = stablehlo.exponential %5 : tensor<16x128x1001xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<16x128x1001xf32>, tensor<f32>) -> tensor<16x128xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<16x128xf32>) -> tensor<16x128x1xf32>
    %9 = stablehlo.log %8 : tensor<16x128x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<16x128x1xf32>) -> tensor<16x128x1001xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<16x128x1001xf32>
    return %11 : tensor<16x128x1001xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<16x128x1001xf32>, %arg1: tensor<16x128x1xi32>) -> tensor<16x128x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x128x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<16x128x1xi32>, tensor<16x128x1xi32>) -> tensor<16x128x1xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x128x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<16x128x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<16x128x1xi1>, tensor<16x128x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<16x128x1xi32>) -> tensor<16x128x1x1xi32>
    %c_1 = stablehlo.constant dense<1000> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<16x128x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<16x128x1x1xi32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<16x128x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<16x128x1x1xi32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<16x128x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<16x128x1x1xi1>, tensor<i1>) -> tensor<16x128x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<16x128x1001xf32>, tensor<16x128x1x1xi32>) -> tensor<16x128x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x128x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<16x128x1xi1>, tensor<16x128x1xf32>
    return %15 : tensor<16x128x1xf32>
  }
}
