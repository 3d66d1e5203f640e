module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["model"=4]> {stablehlo.mesh = {axes = [{name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<512x256xbf16> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, %arg1: tensor<256x512xbf16> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg2: tensor<256x512xbf16> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg3: tensor<16x128x256xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}) -> (tensor<512x256xbf16> {jax.result_info = "result[0][0][0][0]"}, tensor<256x512xbf16> {jax.result_info = "result[0][0][0][1]"}, tensor<256x512xbf16> {jax.result_info = "result[0][0][0][2]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.dot_general %arg3, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x512xbf16>) -> tensor<16x128x512xbf16>
    %1:3 = call @silu(%0) : (tensor<16x128x512xbf16>) -> (tensor<16x128x512xbf16>, tensor<16x128x512xbf16>, tensor<16x128x512xbf16>)
    %2 = stablehlo.dot_general %arg3, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<256x512xbf16>) -> tensor<16x128x512xbf16>
    %3 = stablehlo.multiply %1#0, %2 : tensor<16x128x512xbf16>
    %4 = stablehlo.dot_general %3, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x128x512xbf16>, tensor<512x256xbf16>) -> tensor<16x128x256xbf16>
    %5 = stablehlo.add %arg3, %4 : tensor<16x128x256xbf16>
    %6 = stablehlo.convert %5 : (tensor<16x128x256xbf16>) -> tensor<16x128x256xf32>
    %7 = stablehlo.multiply %6, %6 : tensor<16x128x256xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x128x256xf32>
    %9 = stablehlo.multiply %8, %6 : tensor<16x128x256xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%7 init: %cst_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<16x128x256xf32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %11 = stablehlo.divide %10, %cst_1 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_3 = stablehlo.constant dense<5.242880e+05> : tensor<f32>
    %12 = stablehlo.divide %cst_2, %cst_3 : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<f32>) -> tensor<16x128x256xf32>
    %14 = stablehlo.multiply %13, %9 : tensor<16x128x256xf32>
    %15 = stablehlo.convert %14 : (tensor<16x128x256xf32>) -> tensor<16x128x256xbf16>
    %16 = stablehlo.dot_general %15, %3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<16x128x512xbf16>) -> tensor<256x512xbf16>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<256x512xbf16>) -> tensor<512x256xbf16>
    %18 = stablehlo.dot_general %15, %arg0, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x128x256xbf16>, tensor<512x256xbf16>) -> tensor<16x128x512xbf16>
    %19 = stablehlo.multiply %1#0, %18 : tensor<16x128x512xbf16>
    %20 = stablehlo.multiply %18, %2 : tensor<16x128x512xbf16>
    %21 = stablehlo.dot_general %19, %arg3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x128x512xbf16>, tensor<16x128x256xbf16>) -> tensor<512x256xbf16>
    %22 = stablehlo.transpose %21, dims = [1, 0] : (tensor<512x256xbf16>) -> tensor<256x512xbf16>
    %23 = call @silu_0(%1#1, %1#2, %0, %20) : (tensor<16x128x512xbf16>, tensor<16x128x512xbf16>, tensor<16x128x512xbf16>, tensor<16x128x512xbf16>) -> tensor<16x128x512xbf16>
    %24 = stablehlo.dot_general %23, %arg3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x128x512xbf16>, tensor<16x128x256xbf16>) -> tensor<512x256xbf16>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<512x256xbf16>) -> tensor<256x512xbf16>
    %cst_4 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %26 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<512x256xbf16>
    %27 = stablehlo.multiply %26, %17 : tensor<512x256xbf16>
    %cst_5 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %28 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %29 = stablehlo.multiply %28, %25 : tensor<256x512xbf16>
    %cst_6 = stablehlo.constant dense<-1.000980e-01> : tensor<bf16>
    %30 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<256x512xbf16>
    %31 = stablehlo.multiply %30, %22 : tensor<256x512xbf16>
    %32 = stablehlo.add %arg0, %27 : tensor<512x256xbf16>
    %33 = stablehlo.add %arg1, %29 : tensor<256x512xbf16>
    %34 = stablehlo.add %arg2, %31 : tensor<256x512xbf16>
    return %32, %33, %34, %11 : tensor<512x256xbf16>, tensor<256x512xbf16>, tensor<256x512xbf16>, tensor<f32>
  }
  func.func private @silu(%arg0: tensor<16x128x512xbf16>) -> (tensor<16x128x512xbf16>, tensor<16x128x512xbf16>, tensor<16x128x512xbf16>) {
    %0 = stablehlo.negate %arg0 : tensor<16x128x512xbf16>
    %1 = stablehlo.exponential %0 : tensor<16x128x512xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<16x128x512xbf16>
    %3 = stablehlo.add %2, %1 : tensor<16x128x512xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<16x128x512xbf16>
    %5 = stablehlo.divide %4, %3 : tensor<16x128x512xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<16x128x512xbf16>
    %7 = stablehlo.subtract %6, %5 : tensor<16x128x512xbf16>
    %8 = stablehlo.multiply %5, %7 : tensor<16x128x512xbf16>
    %9 = stablehlo.multiply %arg0, %5 : tensor<16x128x512xbf16>
    return %9, %8, %5 : tensor<16x128x512xbf16>, tensor<16x128x512xbf16>, tensor<16x128x512xbf16>
  }
  func.func private @silu_0(%arg0: tensor<16x128x512xbf16>, %arg1: tensor<16x128x512xbf16>, %arg2: tensor<16x128x512xbf16>, %arg3: tensor<16x128x512xbf16>) -> tensor<16x128x512xbf16> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<16x128x512xbf16>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<16x128x512xbf16>
    %2 = stablehlo.multiply %0, %arg0 : tensor<16x128x512xbf16>
    %3 = stablehlo.add %1, %2 : tensor<16x128x512xbf16>
    return %3 : tensor<16x128x512xbf16>
  }
}
