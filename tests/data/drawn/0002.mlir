module @jit_loss attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=8]> {stablehlo.mesh = {axes = [{name = "data", size = 8 : i64}]}}
  func.func public @main(%arg0: tensor<4x512x128xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg1: tensor<4x128x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg2: tensor<4x128x8x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg3: tensor<4x128x4x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg4: tensor<4x128x4x32xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg5: tensor<4x8x32x128xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg6: tensor<1024x128xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg7: tensor<16x64xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}) -> (tensor<f32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x64xi32>
    %1 = stablehlo.compare LT, %arg7, %0, SIGNED : (tensor<16x64xi32>, tensor<16x64xi32>) -> tensor<16x64xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x64xi32>
    %3 = stablehlo.add %arg7, %2 : tensor<16x64xi32>
    %4 = stablehlo.select %1, %3, %arg7 : tensor<16x64xi1>, tensor<16x64xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<16x64xi32>) -> tensor<16x64x1xi32>
    %6 = "stablehlo.gather"(%arg6, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 128>}> : (tensor<1024x128xbf16>, tensor<16x64x1xi32>) -> tensor<16x64x128xbf16>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7:8 = stablehlo.while(%iterArg = %arg0, %iterArg_3 = %arg1, %iterArg_4 = %arg2, %iterArg_5 = %arg3, %iterArg_6 = %arg4, %iterArg_7 = %arg5, %iterArg_8 = %c_1, %iterArg_9 = %6) : tensor<4x512x128xbf16>, tensor<4x128x512xbf16>, tensor<4x128x8x32xbf16>, tensor<4x128x4x32xbf16>, tensor<4x128x4x32xbf16>, tensor<4x8x32x128xbf16>, tensor<i32>, tensor<16x64x128xbf16>
    cond {
      %c_10 = stablehlo.constant dense<4> : tensor<i32>
      %18 = stablehlo.compare LT, %iterArg_8, %c_10, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %18 : tensor<i1>
    } do {
      %18 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_8) : (tensor<4x512x128xbf16>, tensor<i32>) -> tensor<512x128xbf16>
      %19 = func.call @dynamic_index_in_dim_0(%iterArg_3, %iterArg_8) : (tensor<4x128x512xbf16>, tensor<i32>) -> tensor<128x512xbf16>
      %20 = func.call @dynamic_index_in_dim_1(%iterArg_4, %iterArg_8) : (tensor<4x128x8x32xbf16>, tensor<i32>) -> tensor<128x8x32xbf16>
      %21 = func.call @dynamic_index_in_dim_2(%iterArg_5, %iterArg_8) : (tensor<4x128x4x32xbf16>, tensor<i32>) -> tensor<128x4x32xbf16>
      %22 = func.call @dynamic_index_in_dim_2(%iterArg_6, %iterArg_8) : (tensor<4x128x4x32xbf16>, tensor<i32>) -> tensor<128x4x32xbf16>
      %23 = func.call @dynamic_index_in_dim_3(%iterArg_7, %iterArg_8) : (tensor<4x8x32x128xbf16>, tensor<i32>) -> tensor<8x32x128xbf16>
      %24 = func.call @closed_call(%iterArg_9, %18, %19, %20, %21, %22, %23) : (tensor<16x64x128xbf16>, tensor<512x128xbf16>, tensor<128x512xbf16>, tensor<128x8x32xbf16>, tensor<128x4x32xbf16>, tensor<128x4x32xbf16>, tensor<8x32x128xbf16>) -> tensor<16x64x128xbf16>
      %c_10 = stablehlo.constant dense<1> : tensor<i32>
      %25 = stablehlo.add %iterArg_8, %c_10 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_3, %iterArg_4, %iterArg_5, %iterArg_6, %iterArg_7, %25, %24 : tensor<4x512x128xbf16>, tensor<4x128x512xbf16>, tensor<4x128x8x32xbf16>, tensor<4x128x4x32xbf16>, tensor<4x128x4x32xbf16>, tensor<4x8x32x128xbf16>, tensor<i32>, tensor<16x64x128xbf16>
    }
    %8 = stablehlo.transpose %arg6, dims = [1, 0] : (tensor<1024x128xbf16>) -> tensor<128x1024xbf16>
    %9 = stablehlo.dot_general %7#7, %8, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xbf16>, tensor<128x1024xbf16>) -> tensor<16x64x1024xbf16>
    %10 = sdy.sharding_constraint %9 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x1024xbf16>
    %11 = stablehlo.convert %10 : (tensor<16x64x1024xbf16>) -> tensor<16x64x1024xf32>
    %12 = call @log_softmax(%11) : (tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32>
    %13 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1] : (tensor<16x64xi32>) -> tensor<16x64x1xi32>
    %14 = call @take_along_axis(%12, %13) : (tensor<16x64x1024xf32>, tensor<16x64x1xi32>) -> tensor<16x64x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x64x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %16 = stablehlo.divide %15, %cst_2 : tensor<f32>
    %17 = stablehlo.negate %16 : tensor<f32>
    return %17 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x512x128xbf16>, %arg1: tensor<i32>) -> tensor<512x128xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 128] : (tensor<4x512x128xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x128xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x512x128xbf16>) -> tensor<512x128xbf16>
    return %1 : tensor<512x128xbf16>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x128x512xbf16>, %arg1: tensor<i32>) -> tensor<128x512xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 128, 512] : (tensor<4x128x512xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x512xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x128x512xbf16>) -> tensor<128x512xbf16>
    return %1 : tensor<128x512xbf16>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x128x8x32xbf16>, %arg1: tensor<i32>) -> tensor<128x8x32xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 128, 8, 32] : (tensor<4x128x8x32xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x8x32xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x128x8x32xbf16>) -> tensor<128x8x32xbf16>
    return %1 : tensor<128x8x32xbf16>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x128x4x32xbf16>, %arg1: tensor<i32>) -> tensor<128x4x32xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 128, 4, 32] : (tensor<4x128x4x32xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x128x4x32xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x128x4x32xbf16>) -> tensor<128x4x32xbf16>
    return %1 : tensor<128x4x32xbf16>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x8x32x128xbf16>, %arg1: tensor<i32>) -> tensor<8x32x128xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 128] : (tensor<4x8x32x128xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x128xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x128xbf16>) -> tensor<8x32x128xbf16>
    return %1 : tensor<8x32x128xbf16>
  }
  func.func private @closed_call(%arg0: tensor<16x64x128xbf16>, %arg1: tensor<512x128xbf16>, %arg2: tensor<128x512xbf16>, %arg3: tensor<128x8x32xbf16>, %arg4: tensor<128x4x32xbf16>, %arg5: tensor<128x4x32xbf16>, %arg6: tensor<8x32x128xbf16>) -> tensor<16x64x128xbf16> {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xbf16>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xbf16>, tensor<128x512xbf16>) -> tensor<16x64x512xbf16>
    %2 = stablehlo.multiply %1, %1 : tensor<16x64x512xbf16>
    %3 = stablehlo.multiply %2, %1 : tensor<16x64x512xbf16>
    %cst = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %5 = stablehlo.multiply %4, %3 : tensor<16x64x512xbf16>
    %6 = stablehlo.add %1, %5 : tensor<16x64x512xbf16>
    %cst_0 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %8 = stablehlo.multiply %7, %6 : tensor<16x64x512xbf16>
    %9 = stablehlo.tanh %8 : tensor<16x64x512xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %10 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %11 = stablehlo.add %10, %9 : tensor<16x64x512xbf16>
    %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %13 = stablehlo.multiply %12, %11 : tensor<16x64x512xbf16>
    %14 = stablehlo.multiply %1, %13 : tensor<16x64x512xbf16>
    %15 = stablehlo.dot_general %14, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<512x128xbf16>) -> tensor<16x64x128xbf16>
    %16 = stablehlo.add %0, %15 : tensor<16x64x128xbf16>
    %17 = sdy.sharding_constraint %16 <@mesh, [{"data"}, {}, {}]> : tensor<16x64x128xbf16>
    %18 = stablehlo.dot_general %17, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xbf16>, tensor<128x8x32xbf16>) -> tensor<16x64x8x32xbf16>
    %19 = stablehlo.dot_general %17, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xbf16>, tensor<128x4x32xbf16>) -> tensor<16x64x4x32xbf16>
    %20 = stablehlo.dot_general %17, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x128xbf16>, tensor<128x4x32xbf16>) -> tensor<16x64x4x32xbf16>
    %21 = stablehlo.slice %18 [0:16, 0:64, 0:8, 0:16] : (tensor<16x64x8x32xbf16>) -> tensor<16x64x8x16xbf16>
    %22 = stablehlo.slice %18 [0:16, 0:64, 0:8, 16:32] : (tensor<16x64x8x32xbf16>) -> tensor<16x64x8x16xbf16>
    %23 = stablehlo.iota dim = 0 : tensor<64xi32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %25 = stablehlo.iota dim = 0 : tensor<16xi32>
    %26 = stablehlo.convert %25 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_3 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %27 = stablehlo.convert %25 : (tensor<16xi32>) -> tensor<16xf32>
    %28 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %29 = stablehlo.power %28, %27 : tensor<16xf32>
    %30 = stablehlo.convert %24 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %31 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %32 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<64x1x16xf32>
    %35 = stablehlo.convert %34 : (tensor<64x1x16xf32>) -> tensor<64x1x16xbf16>
    %36 = stablehlo.cosine %35 : tensor<64x1x16xbf16>
    %37 = stablehlo.sine %35 : tensor<64x1x16xbf16>
    %38 = stablehlo.slice %19 [0:16, 0:64, 0:4, 0:16] : (tensor<16x64x4x32xbf16>) -> tensor<16x64x4x16xbf16>
    %39 = stablehlo.slice %19 [0:16, 0:64, 0:4, 16:32] : (tensor<16x64x4x32xbf16>) -> tensor<16x64x4x16xbf16>
    %40 = stablehlo.iota dim = 0 : tensor<64xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<16xi32>
    %43 = stablehlo.convert %42 : (tensor<16xi32>) -> tensor<16xf32>
    %cst_4 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %44 = stablehlo.convert %42 : (tensor<16xi32>) -> tensor<16xf32>
    %45 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %46 = stablehlo.power %45, %44 : tensor<16xf32>
    %47 = stablehlo.convert %41 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<64x1x16xf32>
    %52 = stablehlo.convert %51 : (tensor<64x1x16xf32>) -> tensor<64x1x16xbf16>
    %53 = stablehlo.cosine %52 : tensor<64x1x16xbf16>
    %54 = stablehlo.sine %52 : tensor<64x1x16xbf16>
    %55 = stablehlo.reshape %18 : (tensor<16x64x8x32xbf16>) -> tensor<16x64x4x2x32xbf16>
    %56 = stablehlo.dot_general %55, %19, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<16x64x4x2x32xbf16>, tensor<16x64x4x32xbf16>) -> tensor<16x4x64x2x64xf32>
    %cst_5 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<16x4x64x2x64xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<16x4x64x2x64xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %59 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<16x4x64x64xi1>
    %c_6 = stablehlo.constant dense<true> : tensor<i1>
    %60 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %61 = call @tril(%60) : (tensor<64x64xi1>) -> tensor<64x64xi1>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x1x64x64xi1>) -> tensor<16x4x64x64xi1>
    %64 = stablehlo.and %59, %63 : tensor<16x4x64x64xi1>
    %cst_7 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %65 = call @_where(%64, %58, %cst_7) : (tensor<16x4x64x64xi1>, tensor<16x4x64x2x64xf32>, tensor<f32>) -> tensor<2x16x4x64x64xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %66 = stablehlo.reduce(%65 init: %cst_8) applies stablehlo.maximum across dimensions = [4] : (tensor<2x16x4x64x64xf32>, tensor<f32>) -> tensor<2x16x4x64xf32>
    %cst_9 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %67 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x16x4x64xf32>
    %68 = stablehlo.maximum %67, %66 : tensor<2x16x4x64xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3] : (tensor<2x16x4x64xf32>) -> tensor<2x16x4x64x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<2x16x4x64x1xf32>) -> tensor<2x16x4x64x64xf32>
    %71 = stablehlo.subtract %65, %70 : tensor<2x16x4x64x64xf32>
    %72 = stablehlo.exponential %71 : tensor<2x16x4x64x64xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %73 = stablehlo.reduce(%72 init: %cst_10) applies stablehlo.add across dimensions = [4] : (tensor<2x16x4x64x64xf32>, tensor<f32>) -> tensor<2x16x4x64xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3] : (tensor<2x16x4x64xf32>) -> tensor<2x16x4x64x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<2x16x4x64x1xf32>) -> tensor<2x16x4x64x64xf32>
    %76 = stablehlo.divide %72, %75 : tensor<2x16x4x64x64xf32>
    %77 = stablehlo.convert %76 : (tensor<2x16x4x64x64xf32>) -> tensor<2x16x4x64x64xbf16>
    %78 = stablehlo.dot_general %20, %77, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<16x64x4x32xbf16>, tensor<2x16x4x64x64xbf16>) -> tensor<16x4x32x2x64xbf16>
    %79 = stablehlo.transpose %78, dims = [3, 0, 4, 1, 2] : (tensor<16x4x32x2x64xbf16>) -> tensor<2x16x64x4x32xbf16>
    %80 = stablehlo.transpose %79, dims = [1, 2, 3, 0, 4] : (tensor<2x16x64x4x32xbf16>) -> tensor<16x64x4x2x32xbf16>
    %81 = stablehlo.reshape %80 : (tensor<16x64x4x2x32xbf16>) -> tensor<16x64x8x32xbf16>
    %82 = stablehlo.dot_general %81, %arg6, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x8x32xbf16>, tensor<8x32x128xbf16>) -> tensor<16x64x128xbf16>
    %83 = stablehlo.add %17, %82 : tensor<16x64x128xbf16>
    return %83 : tensor<16x64x128xbf16>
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
  func.func private @_where(%arg0: tensor<16x4x64x64xi1>, %arg1: tensor<16x4x64x2x64xf32>, %arg2: tensor<f32>) -> tensor<2x16x4x64x64xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<16x4x64x64xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<16x4x64x64xi1>) -> tensor<2x16x4x64x64xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<16x4x64x64xf32>) -> tensor<2x16x4x64x64xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<16x4x64x2x64xf32>) -> tensor<2x16x4x64x64xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<2x16x4x64x64xi1>, tensor<2x16x4x64x64xf32>
    return %4 : tensor<2x16x4x64x64xf32>
  }
  func.func private @log_softmax(%arg0: tensor<16x64x1024xf32>) -> tensor<16x64x1024xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<16x64x1024xf32>, tensor<f32>) -> tensor<16x64xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<16x64xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<16x64xf32>) -> tensor<16x64x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<16x64x1xf32>) -> tensor<16x64x1024xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<16x64x1024xf32>
    %6 = stablehlo.exponential %5 : tensor<16x64x1024xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<16x64x1024xf32>, tensor<f32>) -> tensor<16x64xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<16x64xf32>) -> tensor<16x64x1xf32>
    %9 = stablehlo.log %8 : tensor<16x64x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<16x64x1xf32>) -> tensor<16x64x1024xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<16x64x1024xf32>
    return %11 : tensor<16x64x1024xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<16x64x1024xf32>, %arg1: tensor<16x64x1xi32>) -> tensor<16x64x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x64x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<16x64x1xi32>, tensor<16x64x1xi32>) -> tensor<16x64x1xi1>
    %c_0 = stablehlo.constant dense<1024> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<16x64x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<16x64x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<16x64x1xi1>, tensor<16x64x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<16x64x1xi32>) -> tensor<16x64x1x1xi32>
    %c_1 = stablehlo.constant dense<1023> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<16x64x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<16x64x1x1xi32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<16x64x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<16x64x1x1xi32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<16x64x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<16x64x1x1xi1>, tensor<i1>) -> tensor<16x64x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<16x64x1024xf32>, tensor<16x64x1x1xi32>) -> tensor<16x64x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<16x64x1xi1>, tensor<16x64x1xf32>
    return %15 : tensor<16x64x1xf32>
  }
}
