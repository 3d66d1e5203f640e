module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["model"=4]> {stablehlo.mesh = {axes = [{name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<256x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>, tf.aliasing_output = 0 : i32}, %arg1: tensor<128x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>, tf.aliasing_output = 1 : i32}, %arg2: tensor<64x128x128xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}) -> (tensor<256x128xf32> {jax.result_info = "result[0][0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, tensor<128x256xf32> {jax.result_info = "result[0][0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = sdy.sharding_constraint %arg2 <@mesh, [{}, {}, {}]> : tensor<64x128x128xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x256xf32>) -> tensor<64x128x256xf32>
    %2 = stablehlo.multiply %1, %1 : tensor<64x128x256xf32>
    %3 = stablehlo.multiply %2, %1 : tensor<64x128x256xf32>
    %cst = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %5 = stablehlo.multiply %4, %3 : tensor<64x128x256xf32>
    %6 = stablehlo.add %1, %5 : tensor<64x128x256xf32>
    %cst_0 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %8 = stablehlo.multiply %7, %6 : tensor<64x128x256xf32>
    %9 = stablehlo.tanh %8 : tensor<64x128x256xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %11 = stablehlo.add %10, %9 : tensor<64x128x256xf32>
    %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<64x128x256xf32>
    %14 = stablehlo.multiply %1, %13 : tensor<64x128x256xf32>
    %15 = stablehlo.dot_general %14, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x256xf32>, tensor<256x128xf32>) -> tensor<64x128x128xf32>
    %16 = stablehlo.add %0, %15 : tensor<64x128x128xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<64x128x128xf32>
    %cst_3 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<64x128x128xf32>
    %19 = stablehlo.multiply %18, %16 : tensor<64x128x128xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%17 init: %cst_4) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x128x128xf32>, tensor<f32>) -> tensor<f32>
    %cst_5 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %21 = stablehlo.divide %20, %cst_5 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_7 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %22 = stablehlo.divide %cst_6, %cst_7 : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<f32>) -> tensor<64x128x128xf32>
    %24 = stablehlo.multiply %23, %19 : tensor<64x128x128xf32>
    %25:4 = stablehlo.optimization_barrier %arg2, %arg0, %arg1, %24 : tensor<64x128x128xf32>, tensor<256x128xf32>, tensor<128x256xf32>, tensor<64x128x128xf32>
    %26 = sdy.sharding_constraint %25#0 <@mesh, [{}, {}, {}]> : tensor<64x128x128xf32>
    %27 = stablehlo.dot_general %26, %25#2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<128x256xf32>) -> tensor<64x128x256xf32>
    %28 = stablehlo.multiply %27, %27 : tensor<64x128x256xf32>
    %29 = stablehlo.multiply %28, %27 : tensor<64x128x256xf32>
    %30 = stablehlo.multiply %27, %27 : tensor<64x128x256xf32>
    %cst_8 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %32 = stablehlo.multiply %31, %30 : tensor<64x128x256xf32>
    %cst_9 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %34 = stablehlo.multiply %33, %29 : tensor<64x128x256xf32>
    %35 = stablehlo.add %27, %34 : tensor<64x128x256xf32>
    %cst_10 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %37 = stablehlo.multiply %36, %35 : tensor<64x128x256xf32>
    %38 = stablehlo.tanh %37 : tensor<64x128x256xf32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %40 = stablehlo.subtract %39, %38 : tensor<64x128x256xf32>
    %cst_12 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %42 = stablehlo.add %41, %38 : tensor<64x128x256xf32>
    %cst_13 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %44 = stablehlo.multiply %43, %42 : tensor<64x128x256xf32>
    %45 = stablehlo.multiply %27, %44 : tensor<64x128x256xf32>
    %46 = stablehlo.dot_general %25#3, %45, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<64x128x256xf32>) -> tensor<128x256xf32>
    %47 = stablehlo.transpose %46, dims = [1, 0] : (tensor<128x256xf32>) -> tensor<256x128xf32>
    %48 = stablehlo.dot_general %25#3, %25#1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x128x128xf32>, tensor<256x128xf32>) -> tensor<64x128x256xf32>
    %49 = stablehlo.multiply %27, %48 : tensor<64x128x256xf32>
    %50 = stablehlo.multiply %48, %44 : tensor<64x128x256xf32>
    %cst_14 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %52 = stablehlo.multiply %51, %49 : tensor<64x128x256xf32>
    %53 = stablehlo.multiply %52, %40 : tensor<64x128x256xf32>
    %54 = stablehlo.multiply %53, %38 : tensor<64x128x256xf32>
    %55 = stablehlo.add %53, %54 : tensor<64x128x256xf32>
    %cst_15 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %57 = stablehlo.multiply %56, %55 : tensor<64x128x256xf32>
    %58 = stablehlo.add %50, %57 : tensor<64x128x256xf32>
    %cst_16 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %59 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<64x128x256xf32>
    %60 = stablehlo.multiply %59, %57 : tensor<64x128x256xf32>
    %61 = stablehlo.multiply %60, %32 : tensor<64x128x256xf32>
    %62 = stablehlo.add %58, %61 : tensor<64x128x256xf32>
    %63 = stablehlo.dot_general %62, %26, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x128x256xf32>, tensor<64x128x128xf32>) -> tensor<256x128xf32>
    %64 = stablehlo.transpose %63, dims = [1, 0] : (tensor<256x128xf32>) -> tensor<128x256xf32>
    %cst_17 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %65 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<256x128xf32>
    %66 = stablehlo.multiply %65, %47 : tensor<256x128xf32>
    %cst_18 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %67 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<128x256xf32>
    %68 = stablehlo.multiply %67, %64 : tensor<128x256xf32>
    %69 = stablehlo.add %arg0, %66 : tensor<256x128xf32>
    %70 = stablehlo.add %arg1, %68 : tensor<128x256xf32>
    return %69, %70, %21 : tensor<256x128xf32>, tensor<128x256xf32>, tensor<f32>
  }
}
