module @jit_ae attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4096x4096xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<4096x4096xf32> {tf.aliasing_output = 1 : i32}, %arg2: tensor<i32> {tf.aliasing_output = 2 : i32}, %arg3: tensor<4096x4096xf32> {tf.aliasing_output = 3 : i32}, %arg4: tensor<4096x4096xf32> {tf.aliasing_output = 4 : i32}, %arg5: tensor<4096x4096xf32> {tf.aliasing_output = 5 : i32}, %arg6: tensor<4096x4096xf32> {tf.aliasing_output = 6 : i32}, %arg7: tensor<65536x4096xf32>) -> (tensor<4096x4096xf32> {jax.result_info = "result[0][0]"}, tensor<4096x4096xf32> {jax.result_info = "result[0][1]"}, tensor<i32> {jax.result_info = "result[1][0].count"}, tensor<4096x4096xf32> {jax.result_info = "result[1][0].mu[0]"}, tensor<4096x4096xf32> {jax.result_info = "result[1][0].mu[1]"}, tensor<4096x4096xf32> {jax.result_info = "result[1][0].nu[0]"}, tensor<4096x4096xf32> {jax.result_info = "result[1][0].nu[1]"}, tensor<f32> {jax.result_info = "result[2]"}, tensor<65536x4096xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.dot_general %arg7, %arg0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<65536x4096xf32>, tensor<4096x4096xf32>) -> tensor<65536x4096xf32>
    %1 = stablehlo.tanh %0 : tensor<65536x4096xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<65536x4096xf32>
    %3 = stablehlo.subtract %2, %1 : tensor<65536x4096xf32>
    %4 = stablehlo.dot_general %1, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<65536x4096xf32>, tensor<4096x4096xf32>) -> tensor<65536x4096xf32>
    %5 = stablehlo.subtract %4, %arg7 : tensor<65536x4096xf32>
    %6 = stablehlo.multiply %5, %5 : tensor<65536x4096xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<65536x4096xf32>
    %8 = stablehlo.multiply %7, %5 : tensor<65536x4096xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [0, 1] : (tensor<65536x4096xf32>, tensor<f32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<0x4D800000> : tensor<f32>
    %10 = stablehlo.divide %9, %cst_2 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_4 = stablehlo.constant dense<0x4D800000> : tensor<f32>
    %11 = stablehlo.divide %cst_3, %cst_4 : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [] : (tensor<f32>) -> tensor<65536x4096xf32>
    %13 = stablehlo.multiply %12, %8 : tensor<65536x4096xf32>
    %14 = stablehlo.dot_general %13, %1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<65536x4096xf32>, tensor<65536x4096xf32>) -> tensor<4096x4096xf32>
    %15 = stablehlo.transpose %14, dims = [1, 0] : (tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
    %16 = stablehlo.dot_general %13, %arg1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<65536x4096xf32>, tensor<4096x4096xf32>) -> tensor<65536x4096xf32>
    %17 = stablehlo.multiply %16, %3 : tensor<65536x4096xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<65536x4096xf32>
    %19 = stablehlo.add %17, %18 : tensor<65536x4096xf32>
    %20 = stablehlo.dot_general %19, %arg7, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<65536x4096xf32>, tensor<65536x4096xf32>) -> tensor<4096x4096xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
    %cst_5 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %23 = stablehlo.multiply %22, %21 : tensor<4096x4096xf32>
    %cst_6 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %25 = stablehlo.multiply %24, %arg3 : tensor<4096x4096xf32>
    %26 = stablehlo.add %23, %25 : tensor<4096x4096xf32>
    %cst_7 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %28 = stablehlo.multiply %27, %15 : tensor<4096x4096xf32>
    %cst_8 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %30 = stablehlo.multiply %29, %arg4 : tensor<4096x4096xf32>
    %31 = stablehlo.add %28, %30 : tensor<4096x4096xf32>
    %32 = stablehlo.multiply %21, %21 : tensor<4096x4096xf32>
    %cst_9 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %34 = stablehlo.multiply %33, %32 : tensor<4096x4096xf32>
    %cst_10 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %36 = stablehlo.multiply %35, %arg5 : tensor<4096x4096xf32>
    %37 = stablehlo.add %34, %36 : tensor<4096x4096xf32>
    %38 = stablehlo.multiply %15, %15 : tensor<4096x4096xf32>
    %cst_11 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %40 = stablehlo.multiply %39, %38 : tensor<4096x4096xf32>
    %cst_12 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %42 = stablehlo.multiply %41, %arg6 : tensor<4096x4096xf32>
    %43 = stablehlo.add %40, %42 : tensor<4096x4096xf32>
    %c = stablehlo.constant dense<2147483647> : tensor<i32>
    %44 = stablehlo.compare LT, %arg2, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_13 = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.add %arg2, %c_13 : tensor<i32>
    %c_14 = stablehlo.constant dense<2147483647> : tensor<i32>
    %46 = call @_where(%44, %45, %c_14) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_15 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %47 = stablehlo.convert %46 : (tensor<i32>) -> tensor<f32>
    %48 = stablehlo.power %cst_15, %47 : tensor<f32>
    %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %49 = stablehlo.subtract %cst_16, %48 : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %51 = stablehlo.divide %26, %50 : tensor<4096x4096xf32>
    %52 = stablehlo.broadcast_in_dim %49, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %53 = stablehlo.divide %31, %52 : tensor<4096x4096xf32>
    %cst_17 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %54 = stablehlo.convert %46 : (tensor<i32>) -> tensor<f32>
    %55 = stablehlo.power %cst_17, %54 : tensor<f32>
    %cst_18 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %56 = stablehlo.subtract %cst_18, %55 : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %58 = stablehlo.divide %37, %57 : tensor<4096x4096xf32>
    %59 = stablehlo.broadcast_in_dim %56, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %60 = stablehlo.divide %43, %59 : tensor<4096x4096xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %61 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %62 = stablehlo.add %58, %61 : tensor<4096x4096xf32>
    %63 = stablehlo.sqrt %62 : tensor<4096x4096xf32>
    %cst_20 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %65 = stablehlo.add %63, %64 : tensor<4096x4096xf32>
    %66 = stablehlo.divide %51, %65 : tensor<4096x4096xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %67 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %68 = stablehlo.add %60, %67 : tensor<4096x4096xf32>
    %69 = stablehlo.sqrt %68 : tensor<4096x4096xf32>
    %cst_22 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %71 = stablehlo.add %69, %70 : tensor<4096x4096xf32>
    %72 = stablehlo.divide %53, %71 : tensor<4096x4096xf32>
    %cst_23 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %74 = stablehlo.multiply %73, %66 : tensor<4096x4096xf32>
    %cst_24 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %75 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4096x4096xf32>
    %76 = stablehlo.multiply %75, %72 : tensor<4096x4096xf32>
    %77 = stablehlo.add %arg0, %74 : tensor<4096x4096xf32>
    %78 = stablehlo.add %arg1, %76 : tensor<4096x4096xf32>
    return %77, %78, %46, %26, %31, %37, %43, %10, %4 : tensor<4096x4096xf32>, tensor<4096x4096xf32>, tensor<i32>, tensor<4096x4096xf32>, tensor<4096x4096xf32>, tensor<4096x4096xf32>, tensor<4096x4096xf32>, tensor<f32>, tensor<65536x4096xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
