module @jit_step attributes {mhlo.num_partitions = 16 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4, "model"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}, {name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<2048x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {"data"}]>}, %arg1: tensor<512x2048xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}, %arg2: tensor<512x2048xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}, %arg3: tensor<512x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}, %arg4: tensor<16x64x512xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<2048x512xbf16> {jax.result_info = "result[0][0][0][0]"}, tensor<512x2048xbf16> {jax.result_info = "result[0][0][0][1]"}, tensor<512x2048xbf16> {jax.result_info = "result[0][0][0][2]"}, tensor<512x512xbf16> {jax.result_info = "result[0][0][1][0]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.dot_general %arg4, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<512x2048xbf16>) -> tensor<16x64x2048xbf16>
    %1:3 = call @silu(%0) : (tensor<16x64x2048xbf16>) -> (tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>)
    %2 = stablehlo.dot_general %arg4, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<512x2048xbf16>) -> tensor<16x64x2048xbf16>
    %3 = stablehlo.multiply %1#0, %2 : tensor<16x64x2048xbf16>
    %4 = stablehlo.dot_general %3, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x2048xbf16>, tensor<2048x512xbf16>) -> tensor<16x64x512xbf16>
    %5 = stablehlo.add %arg4, %4 : tensor<16x64x512xbf16>
    %6 = call @round(%5) : (tensor<16x64x512xbf16>) -> tensor<16x64x512xbf16>
    %7 = stablehlo.dot_general %6, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<512x512xbf16>) -> tensor<16x64x512xbf16>
    %8 = stablehlo.convert %7 : (tensor<16x64x512xbf16>) -> tensor<16x64x512xf32>
    %9 = stablehlo.multiply %8, %8 : tensor<16x64x512xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x64x512xf32>
    %11 = stablehlo.multiply %10, %8 : tensor<16x64x512xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%9 init: %cst_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x64x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %13 = stablehlo.divide %12, %cst_1 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_3 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %14 = stablehlo.divide %cst_2, %cst_3 : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<f32>) -> tensor<16x64x512xf32>
    %16 = stablehlo.multiply %15, %11 : tensor<16x64x512xf32>
    %17 = stablehlo.convert %16 : (tensor<16x64x512xf32>) -> tensor<16x64x512xbf16>
    %18 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<512x512xbf16>) -> tensor<512x512xbf16>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<512x512xbf16>) -> tensor<16x64x512xbf16>
    %c = stablehlo.constant dense<-1> : tensor<i32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %20 = call @clip(%19, %c, %c_4) : (tensor<16x64x512xbf16>, tensor<i32>, tensor<i32>) -> tensor<16x64x512xbf16>
    %21 = stablehlo.dot_general %5, %17, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<16x64x512xbf16>) -> tensor<512x512xbf16>
    %22 = stablehlo.dot_general %20, %3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<16x64x2048xbf16>) -> tensor<512x2048xbf16>
    %23 = stablehlo.transpose %22, dims = [1, 0] : (tensor<512x2048xbf16>) -> tensor<2048x512xbf16>
    %24 = stablehlo.dot_general %20, %arg0, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x512xbf16>, tensor<2048x512xbf16>) -> tensor<16x64x2048xbf16>
    %25 = stablehlo.multiply %1#0, %24 : tensor<16x64x2048xbf16>
    %26 = stablehlo.multiply %24, %2 : tensor<16x64x2048xbf16>
    %27 = stablehlo.dot_general %25, %arg4, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x2048xbf16>, tensor<16x64x512xbf16>) -> tensor<2048x512xbf16>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<2048x512xbf16>) -> tensor<512x2048xbf16>
    %29 = call @silu_0(%1#1, %1#2, %0, %26) : (tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>) -> tensor<16x64x2048xbf16>
    %30 = stablehlo.dot_general %29, %arg4, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x64x2048xbf16>, tensor<16x64x512xbf16>) -> tensor<2048x512xbf16>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<2048x512xbf16>) -> tensor<512x2048xbf16>
    %cst_5 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %32 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<2048x512xbf16>
    %33 = stablehlo.multiply %32, %23 : tensor<2048x512xbf16>
    %cst_6 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %34 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<512x2048xbf16>
    %35 = stablehlo.multiply %34, %31 : tensor<512x2048xbf16>
    %cst_7 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %36 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<512x2048xbf16>
    %37 = stablehlo.multiply %36, %28 : tensor<512x2048xbf16>
    %cst_8 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %38 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<512x512xbf16>
    %39 = stablehlo.multiply %38, %21 : tensor<512x512xbf16>
    %40 = stablehlo.add %arg0, %33 : tensor<2048x512xbf16>
    %41 = stablehlo.add %arg1, %35 : tensor<512x2048xbf16>
    %42 = stablehlo.add %arg2, %37 : tensor<512x2048xbf16>
    %43 = stablehlo.add %arg3, %39 : tensor<512x512xbf16>
    return %40, %41, %42, %43, %13 : tensor<2048x512xbf16>, tensor<512x2048xbf16>, tensor<512x2048xbf16>, tensor<512x512xbf16>, tensor<f32>
  }
  func.func private @silu(%arg0: tensor<16x64x2048xbf16>) -> (tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>) {
    %0 = stablehlo.negate %arg0 : tensor<16x64x2048xbf16>
    %1 = stablehlo.exponential %0 : tensor<16x64x2048xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<16x64x2048xbf16>
    %3 = stablehlo.add %2, %1 : tensor<16x64x2048xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<16x64x2048xbf16>
    %5 = stablehlo.divide %4, %3 : tensor<16x64x2048xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<16x64x2048xbf16>
    %7 = stablehlo.subtract %6, %5 : tensor<16x64x2048xbf16>
    %8 = stablehlo.multiply %5, %7 : tensor<16x64x2048xbf16>
    %9 = stablehlo.multiply %arg0, %5 : tensor<16x64x2048xbf16>
    return %9, %8, %5 : tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>, tensor<16x64x2048xbf16>
  }
  func.func private @round(%arg0: tensor<16x64x512xbf16>) -> tensor<16x64x512xbf16> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<16x64x512xbf16>
    return %0 : tensor<16x64x512xbf16>
  }
  func.func private @clip(%arg0: tensor<16x64x512xbf16>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<16x64x512xbf16> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %2 = stablehlo.maximum %1, %arg0 : tensor<16x64x512xbf16>
    %3 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<bf16>) -> tensor<16x64x512xbf16>
    %5 = stablehlo.minimum %4, %2 : tensor<16x64x512xbf16>
    return %5 : tensor<16x64x512xbf16>
  }
  func.func private @silu_0(%arg0: tensor<16x64x2048xbf16>, %arg1: tensor<16x64x2048xbf16>, %arg2: tensor<16x64x2048xbf16>, %arg3: tensor<16x64x2048xbf16>) -> tensor<16x64x2048xbf16> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<16x64x2048xbf16>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<16x64x2048xbf16>
    %2 = stablehlo.multiply %0, %arg0 : tensor<16x64x2048xbf16>
    %3 = stablehlo.add %1, %2 : tensor<16x64x2048xbf16>
    return %3 : tensor<16x64x2048xbf16>
  }
}
