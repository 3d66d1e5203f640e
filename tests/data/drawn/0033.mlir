module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "sequence"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "sequence", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg1: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg2: tensor<512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg3: tensor<256x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg4: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg5: tensor<512x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg6: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>}, %arg7: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg8: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg9: tensor<512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg10: tensor<256x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg11: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg12: tensor<512x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg13: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg14: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg15: tensor<512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg16: tensor<256x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg17: tensor<256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg18: tensor<512x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg19: tensor<64x32x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"sequence"}, {}]>}) -> (tensor<256xbf16> {jax.result_info = "result[0][0][0][0]"}, tensor<256xbf16> {jax.result_info = "result[0][0][0][1]"}, tensor<512xbf16> {jax.result_info = "result[0][0][1][0]"}, tensor<256x512xbf16> {jax.result_info = "result[0][0][1][1]"}, tensor<256xbf16> {jax.result_info = "result[0][0][1][2]"}, tensor<512x256xbf16> {jax.result_info = "result[0][0][1][3]"}, tensor<i32> {jax.result_info = "result[1][0].count"}, tensor<256xbf16> {jax.result_info = "result[1][0].mu[0][0][0]"}, tensor<256xbf16> {jax.result_info = "result[1][0].mu[0][0][1]"}, tensor<512xbf16> {jax.result_info = "result[1][0].mu[0][1][0]"}, tensor<256x512xbf16> {jax.result_info = "result[1][0].mu[0][1][1]"}, tensor<256xbf16> {jax.result_info = "result[1][0].mu[0][1][2]"}, tensor<512x256xbf16> {jax.result_info = "result[1][0].mu[0][1][3]"}, tensor<256xbf16> {jax.result_info = "result[1][0].nu[0][0][0]"}, tensor<256xbf16> {jax.result_info = "result[1][0].nu[0][0][1]"}, tensor<512xbf16> {jax.result_info = "result[1][0].nu[0][1][0]"}, tensor<256x512xbf16> {jax.result_info = "result[1][0].nu[0][1][1]"}, tensor<256xbf16> {jax.result_info = "result[1][0].nu[0][1][2]"}, tensor<512x256xbf16> {jax.result_info = "result[1][0].nu[0][1][3]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = sdy.sharding_constraint %arg19 <@mesh, [{"data"}, {"sequence"}, {}]> : tensor<64x32x256xbf16>
    %1 = stablehlo.reshape %0 : (tensor<64x32x256xbf16>) -> tensor<64x32x8x32xbf16>
    %2 = stablehlo.convert %1 : (tensor<64x32x8x32xbf16>) -> tensor<64x32x8x32xf32>
    %3 = chlo.square %2 : tensor<64x32x8x32xf32> -> tensor<64x32x8x32xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [1, 3] : (tensor<64x32x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %cst_0 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %6 = stablehlo.divide %4, %5 : tensor<64x8xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%3 init: %cst_1) applies stablehlo.add across dimensions = [1, 3] : (tensor<64x32x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %cst_2 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %9 = stablehlo.divide %7, %8 : tensor<64x8xf32>
    %10 = chlo.square %6 : tensor<64x8xf32> -> tensor<64x8xf32>
    %11 = stablehlo.subtract %9, %10 : tensor<64x8xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %13 = stablehlo.maximum %12, %11 : tensor<64x8xf32>
    %14 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<64x8xf32>) -> tensor<64x8x32xf32>
    %15 = stablehlo.reshape %14 : (tensor<64x8x32xf32>) -> tensor<64x256xf32>
    %16 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<64x8xf32>) -> tensor<64x8x32xf32>
    %17 = stablehlo.reshape %16 : (tensor<64x8x32xf32>) -> tensor<64x256xf32>
    %18 = stablehlo.broadcast_in_dim %15, dims = [0, 2] : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %19 = stablehlo.broadcast_in_dim %17, dims = [0, 2] : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %20 = stablehlo.convert %0 : (tensor<64x32x256xbf16>) -> tensor<64x32x256xf32>
    %21 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<64x1x256xf32>) -> tensor<64x32x256xf32>
    %22 = stablehlo.subtract %20, %21 : tensor<64x32x256xf32>
    %cst_4 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<64x1x256xf32>
    %24 = stablehlo.add %19, %23 : tensor<64x1x256xf32>
    %25 = stablehlo.rsqrt %24 : tensor<64x1x256xf32>
    %26 = stablehlo.reshape %arg1 : (tensor<256xbf16>) -> tensor<1x1x256xbf16>
    %27 = stablehlo.convert %26 : (tensor<1x1x256xbf16>) -> tensor<1x1x256xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x1x256xf32>
    %29 = stablehlo.multiply %25, %28 : tensor<64x1x256xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2] : (tensor<64x1x256xf32>) -> tensor<64x32x256xf32>
    %31 = stablehlo.multiply %22, %30 : tensor<64x32x256xf32>
    %32 = stablehlo.reshape %arg0 : (tensor<256xbf16>) -> tensor<1x1x256xbf16>
    %33 = stablehlo.convert %32 : (tensor<1x1x256xbf16>) -> tensor<1x1x256xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x32x256xf32>
    %35 = stablehlo.add %31, %34 : tensor<64x32x256xf32>
    %36 = stablehlo.convert %35 : (tensor<64x32x256xf32>) -> tensor<64x32x256xbf16>
    %37 = stablehlo.add %0, %36 : tensor<64x32x256xbf16>
    %38 = sdy.sharding_constraint %37 <@mesh, [{"data"}, {"sequence"}, {}]> : tensor<64x32x256xbf16>
    %39 = stablehlo.dot_general %38, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x256xbf16>, tensor<256x512xbf16>) -> tensor<64x32x512xbf16>
    %40 = stablehlo.reshape %arg2 : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2] : (tensor<1x1x512xbf16>) -> tensor<64x32x512xbf16>
    %42 = stablehlo.add %39, %41 : tensor<64x32x512xbf16>
    %43 = stablehlo.multiply %42, %42 : tensor<64x32x512xbf16>
    %44 = stablehlo.multiply %43, %42 : tensor<64x32x512xbf16>
    %45 = stablehlo.multiply %42, %42 : tensor<64x32x512xbf16>
    %cst_5 = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
    %46 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %47 = stablehlo.multiply %46, %45 : tensor<64x32x512xbf16>
    %cst_6 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %48 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %49 = stablehlo.multiply %48, %44 : tensor<64x32x512xbf16>
    %50 = stablehlo.add %42, %49 : tensor<64x32x512xbf16>
    %cst_7 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %51 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %52 = stablehlo.multiply %51, %50 : tensor<64x32x512xbf16>
    %53 = stablehlo.tanh %52 : tensor<64x32x512xbf16>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %54 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %55 = stablehlo.subtract %54, %53 : tensor<64x32x512xbf16>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %56 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %57 = stablehlo.add %56, %53 : tensor<64x32x512xbf16>
    %cst_10 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %58 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %59 = stablehlo.multiply %58, %57 : tensor<64x32x512xbf16>
    %60 = stablehlo.multiply %42, %59 : tensor<64x32x512xbf16>
    %61 = stablehlo.dot_general %60, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xbf16>, tensor<512x256xbf16>) -> tensor<64x32x256xbf16>
    %62 = stablehlo.reshape %arg4 : (tensor<256xbf16>) -> tensor<1x1x256xbf16>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2] : (tensor<1x1x256xbf16>) -> tensor<64x32x256xbf16>
    %64 = stablehlo.add %61, %63 : tensor<64x32x256xbf16>
    %65 = stablehlo.add %38, %64 : tensor<64x32x256xbf16>
    %66 = stablehlo.convert %65 : (tensor<64x32x256xbf16>) -> tensor<64x32x256xf32>
    %67 = stablehlo.multiply %66, %66 : tensor<64x32x256xf32>
    %cst_11 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %68 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<64x32x256xf32>
    %69 = stablehlo.multiply %68, %66 : tensor<64x32x256xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %70 = stablehlo.reduce(%67 init: %cst_12) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x32x256xf32>, tensor<f32>) -> tensor<f32>
    %cst_13 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %71 = stablehlo.divide %70, %cst_13 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_15 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %72 = stablehlo.divide %cst_14, %cst_15 : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [] : (tensor<f32>) -> tensor<64x32x256xf32>
    %74 = stablehlo.multiply %73, %69 : tensor<64x32x256xf32>
    %75 = stablehlo.convert %74 : (tensor<64x32x256xf32>) -> tensor<64x32x256xbf16>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %76 = stablehlo.reduce(%75 init: %cst_16) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x32x256xbf16>, tensor<bf16>) -> tensor<256xbf16>
    %77 = stablehlo.reshape %76 : (tensor<256xbf16>) -> tensor<1x1x256xbf16>
    %78 = stablehlo.reshape %77 : (tensor<1x1x256xbf16>) -> tensor<256xbf16>
    %79 = stablehlo.dot_general %75, %60, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x256xbf16>, tensor<64x32x512xbf16>) -> tensor<256x512xbf16>
    %80 = stablehlo.transpose %79, dims = [1, 0] : (tensor<256x512xbf16>) -> tensor<512x256xbf16>
    %81 = stablehlo.dot_general %75, %arg5, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x256xbf16>, tensor<512x256xbf16>) -> tensor<64x32x512xbf16>
    %82 = stablehlo.multiply %42, %81 : tensor<64x32x512xbf16>
    %83 = stablehlo.multiply %81, %59 : tensor<64x32x512xbf16>
    %cst_17 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %84 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %85 = stablehlo.multiply %84, %82 : tensor<64x32x512xbf16>
    %86 = stablehlo.multiply %85, %55 : tensor<64x32x512xbf16>
    %87 = stablehlo.multiply %86, %53 : tensor<64x32x512xbf16>
    %88 = stablehlo.add %86, %87 : tensor<64x32x512xbf16>
    %cst_18 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %89 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %90 = stablehlo.multiply %89, %88 : tensor<64x32x512xbf16>
    %91 = stablehlo.add %83, %90 : tensor<64x32x512xbf16>
    %cst_19 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %92 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<bf16>) -> tensor<64x32x512xbf16>
    %93 = stablehlo.multiply %92, %90 : tensor<64x32x512xbf16>
    %94 = stablehlo.multiply %93, %47 : tensor<64x32x512xbf16>
    %95 = stablehlo.add %91, %94 : tensor<64x32x512xbf16>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %96 = stablehlo.reduce(%95 init: %cst_20) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x32x512xbf16>, tensor<bf16>) -> tensor<512xbf16>
    %97 = stablehlo.reshape %96 : (tensor<512xbf16>) -> tensor<1x1x512xbf16>
    %98 = stablehlo.reshape %97 : (tensor<1x1x512xbf16>) -> tensor<512xbf16>
    %99 = stablehlo.dot_general %95, %38, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xbf16>, tensor<64x32x256xbf16>) -> tensor<512x256xbf16>
    %100 = stablehlo.transpose %99, dims = [1, 0] : (tensor<512x256xbf16>) -> tensor<256x512xbf16>
    %101 = stablehlo.dot_general %95, %arg3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x32x512xbf16>, tensor<256x512xbf16>) -> tensor<64x32x256xbf16>
    %102 = stablehlo.add %75, %101 : tensor<64x32x256xbf16>
    %103 = sdy.sharding_constraint %102 <@mesh, [{"data"}, {"sequence"}, {}]> : tensor<64x32x256xbf16>
    %104 = stablehlo.convert %103 : (tensor<64x32x256xbf16>) -> tensor<64x32x256xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %105 = stablehlo.reduce(%104 init: %cst_21) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x32x256xf32>, tensor<f32>) -> tensor<256xf32>
    %106 = stablehlo.reshape %105 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %107 = stablehlo.convert %106 : (tensor<1x1x256xf32>) -> tensor<1x1x256xbf16>
    %108 = stablehlo.reshape %107 : (tensor<1x1x256xbf16>) -> tensor<256xbf16>
    %109 = stablehlo.multiply %22, %104 : tensor<64x32x256xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %110 = stablehlo.reduce(%109 init: %cst_22) applies stablehlo.add across dimensions = [1] : (tensor<64x32x256xf32>, tensor<f32>) -> tensor<64x256xf32>
    %111 = stablehlo.reshape %110 : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %112 = stablehlo.multiply %25, %111 : tensor<64x1x256xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %113 = stablehlo.reduce(%112 init: %cst_23) applies stablehlo.add across dimensions = [0] : (tensor<64x1x256xf32>, tensor<f32>) -> tensor<1x256xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x256xf32>) -> tensor<1x1x256xf32>
    %115 = stablehlo.convert %114 : (tensor<1x1x256xf32>) -> tensor<1x1x256xbf16>
    %116 = stablehlo.reshape %115 : (tensor<1x1x256xbf16>) -> tensor<256xbf16>
    %cst_24 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %117 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %118 = stablehlo.multiply %117, %108 : tensor<256xbf16>
    %cst_25 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %119 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %120 = stablehlo.multiply %119, %arg7 : tensor<256xbf16>
    %121 = stablehlo.add %118, %120 : tensor<256xbf16>
    %cst_26 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %122 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %123 = stablehlo.multiply %122, %116 : tensor<256xbf16>
    %cst_27 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %124 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %125 = stablehlo.multiply %124, %arg8 : tensor<256xbf16>
    %126 = stablehlo.add %123, %125 : tensor<256xbf16>
    %cst_28 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %127 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %128 = stablehlo.multiply %127, %98 : tensor<512xbf16>
    %cst_29 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %129 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %130 = stablehlo.multiply %129, %arg9 : tensor<512xbf16>
    %131 = stablehlo.add %128, %130 : tensor<512xbf16>
    %cst_30 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %132 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %133 = stablehlo.multiply %132, %100 : tensor<256x512xbf16>
    %cst_31 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %134 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %135 = stablehlo.multiply %134, %arg10 : tensor<256x512xbf16>
    %136 = stablehlo.add %133, %135 : tensor<256x512xbf16>
    %cst_32 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %137 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %138 = stablehlo.multiply %137, %78 : tensor<256xbf16>
    %cst_33 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %139 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %140 = stablehlo.multiply %139, %arg11 : tensor<256xbf16>
    %141 = stablehlo.add %138, %140 : tensor<256xbf16>
    %cst_34 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %142 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %143 = stablehlo.multiply %142, %80 : tensor<512x256xbf16>
    %cst_35 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %144 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %145 = stablehlo.multiply %144, %arg12 : tensor<512x256xbf16>
    %146 = stablehlo.add %143, %145 : tensor<512x256xbf16>
    %147 = stablehlo.multiply %108, %108 : tensor<256xbf16>
    %cst_36 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %148 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %149 = stablehlo.multiply %148, %147 : tensor<256xbf16>
    %cst_37 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %150 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %151 = stablehlo.multiply %150, %arg13 : tensor<256xbf16>
    %152 = stablehlo.add %149, %151 : tensor<256xbf16>
    %153 = stablehlo.multiply %116, %116 : tensor<256xbf16>
    %cst_38 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %154 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %155 = stablehlo.multiply %154, %153 : tensor<256xbf16>
    %cst_39 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %156 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %157 = stablehlo.multiply %156, %arg14 : tensor<256xbf16>
    %158 = stablehlo.add %155, %157 : tensor<256xbf16>
    %159 = stablehlo.multiply %98, %98 : tensor<512xbf16>
    %cst_40 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %160 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %161 = stablehlo.multiply %160, %159 : tensor<512xbf16>
    %cst_41 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %162 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %163 = stablehlo.multiply %162, %arg15 : tensor<512xbf16>
    %164 = stablehlo.add %161, %163 : tensor<512xbf16>
    %165 = stablehlo.multiply %100, %100 : tensor<256x512xbf16>
    %cst_42 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %166 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %167 = stablehlo.multiply %166, %165 : tensor<256x512xbf16>
    %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %168 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %169 = stablehlo.multiply %168, %arg16 : tensor<256x512xbf16>
    %170 = stablehlo.add %167, %169 : tensor<256x512xbf16>
    %171 = stablehlo.multiply %78, %78 : tensor<256xbf16>
    %cst_44 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %172 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %173 = stablehlo.multiply %172, %171 : tensor<256xbf16>
    %cst_45 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %174 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %175 = stablehlo.multiply %174, %arg17 : tensor<256xbf16>
    %176 = stablehlo.add %173, %175 : tensor<256xbf16>
    %177 = stablehlo.multiply %80, %80 : tensor<512x256xbf16>
    %cst_46 = stablehlo.constant dense<9.994500e-04> : tensor<bf16>
    %178 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %179 = stablehlo.multiply %178, %177 : tensor<512x256xbf16>
    %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %180 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %181 = stablehlo.multiply %180, %arg18 : tensor<512x256xbf16>
    %182 = stablehlo.add %179, %181 : tensor<512x256xbf16>
    %c = stablehlo.constant dense<2147483647> : tensor<i32>
    %183 = stablehlo.compare LT, %arg6, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_48 = stablehlo.constant dense<1> : tensor<i32>
    %184 = stablehlo.add %arg6, %c_48 : tensor<i32>
    %c_49 = stablehlo.constant dense<2147483647> : tensor<i32>
    %185 = call @_where(%183, %184, %c_49) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %186 = stablehlo.convert %185 : (tensor<i32>) -> tensor<f32>
    %cst_50 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %187 = stablehlo.convert %185 : (tensor<i32>) -> tensor<f32>
    %188 = stablehlo.power %cst_50, %187 : tensor<f32>
    %cst_51 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %189 = stablehlo.subtract %cst_51, %188 : tensor<f32>
    %190 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %191 = stablehlo.broadcast_in_dim %190, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %192 = stablehlo.divide %121, %191 : tensor<256xbf16>
    %193 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %194 = stablehlo.broadcast_in_dim %193, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %195 = stablehlo.divide %126, %194 : tensor<256xbf16>
    %196 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %197 = stablehlo.broadcast_in_dim %196, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %198 = stablehlo.divide %131, %197 : tensor<512xbf16>
    %199 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %200 = stablehlo.broadcast_in_dim %199, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %201 = stablehlo.divide %136, %200 : tensor<256x512xbf16>
    %202 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %203 = stablehlo.broadcast_in_dim %202, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %204 = stablehlo.divide %141, %203 : tensor<256xbf16>
    %205 = stablehlo.convert %189 : (tensor<f32>) -> tensor<bf16>
    %206 = stablehlo.broadcast_in_dim %205, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %207 = stablehlo.divide %146, %206 : tensor<512x256xbf16>
    %208 = stablehlo.convert %185 : (tensor<i32>) -> tensor<f32>
    %cst_52 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %209 = stablehlo.convert %185 : (tensor<i32>) -> tensor<f32>
    %210 = stablehlo.power %cst_52, %209 : tensor<f32>
    %cst_53 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %211 = stablehlo.subtract %cst_53, %210 : tensor<f32>
    %212 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %213 = stablehlo.broadcast_in_dim %212, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %214 = stablehlo.divide %152, %213 : tensor<256xbf16>
    %215 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %216 = stablehlo.broadcast_in_dim %215, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %217 = stablehlo.divide %158, %216 : tensor<256xbf16>
    %218 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %219 = stablehlo.broadcast_in_dim %218, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %220 = stablehlo.divide %164, %219 : tensor<512xbf16>
    %221 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %222 = stablehlo.broadcast_in_dim %221, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %223 = stablehlo.divide %170, %222 : tensor<256x512xbf16>
    %224 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %225 = stablehlo.broadcast_in_dim %224, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %226 = stablehlo.divide %176, %225 : tensor<256xbf16>
    %227 = stablehlo.convert %211 : (tensor<f32>) -> tensor<bf16>
    %228 = stablehlo.broadcast_in_dim %227, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %229 = stablehlo.divide %182, %228 : tensor<512x256xbf16>
    %cst_54 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %230 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %231 = stablehlo.add %214, %230 : tensor<256xbf16>
    %232 = stablehlo.sqrt %231 : tensor<256xbf16>
    %cst_55 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %233 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %234 = stablehlo.add %232, %233 : tensor<256xbf16>
    %235 = stablehlo.divide %192, %234 : tensor<256xbf16>
    %cst_56 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %236 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %237 = stablehlo.add %217, %236 : tensor<256xbf16>
    %238 = stablehlo.sqrt %237 : tensor<256xbf16>
    %cst_57 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %239 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %240 = stablehlo.add %238, %239 : tensor<256xbf16>
    %241 = stablehlo.divide %195, %240 : tensor<256xbf16>
    %cst_58 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %242 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %243 = stablehlo.add %220, %242 : tensor<512xbf16>
    %244 = stablehlo.sqrt %243 : tensor<512xbf16>
    %cst_59 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %245 = stablehlo.broadcast_in_dim %cst_59, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %246 = stablehlo.add %244, %245 : tensor<512xbf16>
    %247 = stablehlo.divide %198, %246 : tensor<512xbf16>
    %cst_60 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %248 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %249 = stablehlo.add %223, %248 : tensor<256x512xbf16>
    %250 = stablehlo.sqrt %249 : tensor<256x512xbf16>
    %cst_61 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %251 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %252 = stablehlo.add %250, %251 : tensor<256x512xbf16>
    %253 = stablehlo.divide %201, %252 : tensor<256x512xbf16>
    %cst_62 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %254 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %255 = stablehlo.add %226, %254 : tensor<256xbf16>
    %256 = stablehlo.sqrt %255 : tensor<256xbf16>
    %cst_63 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %257 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %258 = stablehlo.add %256, %257 : tensor<256xbf16>
    %259 = stablehlo.divide %204, %258 : tensor<256xbf16>
    %cst_64 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %260 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %261 = stablehlo.add %229, %260 : tensor<512x256xbf16>
    %262 = stablehlo.sqrt %261 : tensor<512x256xbf16>
    %cst_65 = stablehlo.constant dense<1.001170e-08> : tensor<bf16>
    %263 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %264 = stablehlo.add %262, %263 : tensor<512x256xbf16>
    %265 = stablehlo.divide %207, %264 : tensor<512x256xbf16>
    %cst_66 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %266 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %267 = stablehlo.multiply %266, %235 : tensor<256xbf16>
    %cst_67 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %268 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %269 = stablehlo.multiply %268, %241 : tensor<256xbf16>
    %cst_68 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %270 = stablehlo.broadcast_in_dim %cst_68, dims = [] : (tensor<bf16>) -> tensor<512xbf16>
    %271 = stablehlo.multiply %270, %247 : tensor<512xbf16>
    %cst_69 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %272 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %273 = stablehlo.multiply %272, %253 : tensor<256x512xbf16>
    %cst_70 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %274 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<bf16>) -> tensor<256xbf16>
    %275 = stablehlo.multiply %274, %259 : tensor<256xbf16>
    %cst_71 = stablehlo.constant dense<-9.994500e-04> : tensor<bf16>
    %276 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %277 = stablehlo.multiply %276, %265 : tensor<512x256xbf16>
    %278 = stablehlo.add %arg0, %267 : tensor<256xbf16>
    %279 = stablehlo.add %arg1, %269 : tensor<256xbf16>
    %280 = stablehlo.add %arg2, %271 : tensor<512xbf16>
    %281 = stablehlo.add %arg3, %273 : tensor<256x512xbf16>
    %282 = stablehlo.add %arg4, %275 : tensor<256xbf16>
    %283 = stablehlo.add %arg5, %277 : tensor<512x256xbf16>
    return %278, %279, %280, %281, %282, %283, %185, %121, %126, %131, %136, %141, %146, %152, %158, %164, %170, %176, %182, %71 : tensor<256xbf16>, tensor<256xbf16>, tensor<512xbf16>, tensor<256x512xbf16>, tensor<256xbf16>, tensor<512x256xbf16>, tensor<i32>, tensor<256xbf16>, tensor<256xbf16>, tensor<512xbf16>, tensor<256x512xbf16>, tensor<256xbf16>, tensor<512x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<512xbf16>, tensor<256x512xbf16>, tensor<256xbf16>, tensor<512x256xbf16>, tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
