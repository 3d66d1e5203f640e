module @jit_st attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<16x8192xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<8192x16xf32> {tf.aliasing_output = 1 : i32}, %arg2: tensor<16x8192xf32> {tf.aliasing_output = 2 : i32}, %arg3: tensor<8192x16xf32> {tf.aliasing_output = 3 : i32}, %arg4: tensor<i32> {tf.aliasing_output = 4 : i32}, %arg5: tensor<16x8192xf32> {tf.aliasing_output = 5 : i32}, %arg6: tensor<8192x16xf32> {tf.aliasing_output = 6 : i32}, %arg7: tensor<16x8192xf32> {tf.aliasing_output = 7 : i32}, %arg8: tensor<8192x16xf32> {tf.aliasing_output = 8 : i32}, %arg9: tensor<16x8192xf32> {tf.aliasing_output = 9 : i32}, %arg10: tensor<8192x16xf32> {tf.aliasing_output = 10 : i32}, %arg11: tensor<16x8192xf32> {tf.aliasing_output = 11 : i32}, %arg12: tensor<8192x16xf32> {tf.aliasing_output = 12 : i32}, %arg13: tensor<8192x8192xf32>, %arg14: tensor<8192x8192xf32>, %arg15: tensor<8192x256xf32>, %arg16: tensor<8192x256xf32>) -> (tensor<16x8192xf32> {jax.result_info = "result[0][0][0]"}, tensor<8192x16xf32> {jax.result_info = "result[0][0][1]"}, tensor<16x8192xf32> {jax.result_info = "result[0][1][0]"}, tensor<8192x16xf32> {jax.result_info = "result[0][1][1]"}, tensor<i32> {jax.result_info = "result[1][0].count"}, tensor<16x8192xf32> {jax.result_info = "result[1][0].mu[0][0]"}, tensor<8192x16xf32> {jax.result_info = "result[1][0].mu[0][1]"}, tensor<16x8192xf32> {jax.result_info = "result[1][0].mu[1][0]"}, tensor<8192x16xf32> {jax.result_info = "result[1][0].mu[1][1]"}, tensor<16x8192xf32> {jax.result_info = "result[1][0].nu[0][0]"}, tensor<8192x16xf32> {jax.result_info = "result[1][0].nu[0][1]"}, tensor<16x8192xf32> {jax.result_info = "result[1][0].nu[1][0]"}, tensor<8192x16xf32> {jax.result_info = "result[1][0].nu[1][1]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.dot_general %arg13, %arg15, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x8192xf32>, tensor<8192x256xf32>) -> tensor<8192x256xf32>
    %1 = stablehlo.dot_general %arg0, %arg15, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x8192xf32>, tensor<8192x256xf32>) -> tensor<16x256xf32>
    %2 = stablehlo.dot_general %arg1, %1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x16xf32>, tensor<16x256xf32>) -> tensor<8192x256xf32>
    %3 = stablehlo.add %0, %2 : tensor<8192x256xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<8192x256xf32>
    %5 = stablehlo.multiply %4, %3 : tensor<8192x256xf32>
    %6 = stablehlo.multiply %3, %3 : tensor<8192x256xf32>
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %8 = stablehlo.multiply %7, %6 : tensor<8192x256xf32>
    %cst_0 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %10 = stablehlo.multiply %9, %5 : tensor<8192x256xf32>
    %11 = stablehlo.add %3, %10 : tensor<8192x256xf32>
    %cst_1 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<8192x256xf32>
    %14 = stablehlo.tanh %13 : tensor<8192x256xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %16 = stablehlo.subtract %15, %14 : tensor<8192x256xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %18 = stablehlo.add %17, %14 : tensor<8192x256xf32>
    %cst_4 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %20 = stablehlo.multiply %19, %18 : tensor<8192x256xf32>
    %21 = stablehlo.multiply %3, %20 : tensor<8192x256xf32>
    %22 = stablehlo.dot_general %arg14, %21, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x8192xf32>, tensor<8192x256xf32>) -> tensor<8192x256xf32>
    %23 = stablehlo.dot_general %arg2, %21, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x8192xf32>, tensor<8192x256xf32>) -> tensor<16x256xf32>
    %24 = stablehlo.dot_general %arg3, %23, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x16xf32>, tensor<16x256xf32>) -> tensor<8192x256xf32>
    %25 = stablehlo.add %22, %24 : tensor<8192x256xf32>
    %26 = stablehlo.multiply %25, %25 : tensor<8192x256xf32>
    %27 = stablehlo.multiply %26, %25 : tensor<8192x256xf32>
    %28 = stablehlo.multiply %25, %25 : tensor<8192x256xf32>
    %cst_5 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %30 = stablehlo.multiply %29, %28 : tensor<8192x256xf32>
    %cst_6 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %32 = stablehlo.multiply %31, %27 : tensor<8192x256xf32>
    %33 = stablehlo.add %25, %32 : tensor<8192x256xf32>
    %cst_7 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %35 = stablehlo.multiply %34, %33 : tensor<8192x256xf32>
    %36 = stablehlo.tanh %35 : tensor<8192x256xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %38 = stablehlo.subtract %37, %36 : tensor<8192x256xf32>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %40 = stablehlo.add %39, %36 : tensor<8192x256xf32>
    %cst_10 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %42 = stablehlo.multiply %41, %40 : tensor<8192x256xf32>
    %43 = stablehlo.multiply %25, %42 : tensor<8192x256xf32>
    %44 = stablehlo.subtract %43, %arg16 : tensor<8192x256xf32>
    %45 = stablehlo.multiply %44, %44 : tensor<8192x256xf32>
    %cst_11 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %47 = stablehlo.multiply %46, %44 : tensor<8192x256xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.reduce(%45 init: %cst_12) applies stablehlo.add across dimensions = [0, 1] : (tensor<8192x256xf32>, tensor<f32>) -> tensor<f32>
    %cst_13 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %49 = stablehlo.divide %48, %cst_13 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_15 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %50 = stablehlo.divide %cst_14, %cst_15 : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %52 = stablehlo.multiply %51, %47 : tensor<8192x256xf32>
    %53 = stablehlo.multiply %25, %52 : tensor<8192x256xf32>
    %54 = stablehlo.multiply %52, %42 : tensor<8192x256xf32>
    %cst_16 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %55 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %56 = stablehlo.multiply %55, %53 : tensor<8192x256xf32>
    %57 = stablehlo.multiply %56, %38 : tensor<8192x256xf32>
    %58 = stablehlo.multiply %57, %36 : tensor<8192x256xf32>
    %59 = stablehlo.add %57, %58 : tensor<8192x256xf32>
    %cst_17 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %60 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %61 = stablehlo.multiply %60, %59 : tensor<8192x256xf32>
    %62 = stablehlo.add %54, %61 : tensor<8192x256xf32>
    %cst_18 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %64 = stablehlo.multiply %63, %61 : tensor<8192x256xf32>
    %65 = stablehlo.multiply %64, %30 : tensor<8192x256xf32>
    %66 = stablehlo.add %62, %65 : tensor<8192x256xf32>
    %67 = stablehlo.dot_general %66, %arg3, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x256xf32>, tensor<8192x16xf32>) -> tensor<256x16xf32>
    %68 = stablehlo.transpose %67, dims = [1, 0] : (tensor<256x16xf32>) -> tensor<16x256xf32>
    %69 = stablehlo.dot_general %66, %23, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8192x256xf32>, tensor<16x256xf32>) -> tensor<8192x16xf32>
    %70 = stablehlo.dot_general %68, %arg2, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x256xf32>, tensor<16x8192xf32>) -> tensor<256x8192xf32>
    %71 = stablehlo.transpose %70, dims = [1, 0] : (tensor<256x8192xf32>) -> tensor<8192x256xf32>
    %72 = stablehlo.dot_general %68, %21, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x256xf32>, tensor<8192x256xf32>) -> tensor<16x8192xf32>
    %73 = stablehlo.dot_general %66, %arg14, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x256xf32>, tensor<8192x8192xf32>) -> tensor<256x8192xf32>
    %74 = stablehlo.transpose %73, dims = [1, 0] : (tensor<256x8192xf32>) -> tensor<8192x256xf32>
    %75 = stablehlo.add %71, %74 : tensor<8192x256xf32>
    %76 = stablehlo.multiply %3, %75 : tensor<8192x256xf32>
    %77 = stablehlo.multiply %75, %20 : tensor<8192x256xf32>
    %cst_19 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %78 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %79 = stablehlo.multiply %78, %76 : tensor<8192x256xf32>
    %80 = stablehlo.multiply %79, %16 : tensor<8192x256xf32>
    %81 = stablehlo.multiply %80, %14 : tensor<8192x256xf32>
    %82 = stablehlo.add %80, %81 : tensor<8192x256xf32>
    %cst_20 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %83 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %84 = stablehlo.multiply %83, %82 : tensor<8192x256xf32>
    %85 = stablehlo.add %77, %84 : tensor<8192x256xf32>
    %cst_21 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<8192x256xf32>
    %87 = stablehlo.multiply %86, %84 : tensor<8192x256xf32>
    %88 = stablehlo.multiply %87, %8 : tensor<8192x256xf32>
    %89 = stablehlo.add %85, %88 : tensor<8192x256xf32>
    %90 = stablehlo.dot_general %89, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8192x256xf32>, tensor<8192x16xf32>) -> tensor<256x16xf32>
    %91 = stablehlo.transpose %90, dims = [1, 0] : (tensor<256x16xf32>) -> tensor<16x256xf32>
    %92 = stablehlo.dot_general %89, %1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8192x256xf32>, tensor<16x256xf32>) -> tensor<8192x16xf32>
    %93 = stablehlo.dot_general %91, %arg15, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<16x256xf32>, tensor<8192x256xf32>) -> tensor<16x8192xf32>
    %cst_22 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %94 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %95 = stablehlo.multiply %94, %93 : tensor<16x8192xf32>
    %cst_23 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %96 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %97 = stablehlo.multiply %96, %arg5 : tensor<16x8192xf32>
    %98 = stablehlo.add %95, %97 : tensor<16x8192xf32>
    %cst_24 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %99 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %100 = stablehlo.multiply %99, %92 : tensor<8192x16xf32>
    %cst_25 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %102 = stablehlo.multiply %101, %arg6 : tensor<8192x16xf32>
    %103 = stablehlo.add %100, %102 : tensor<8192x16xf32>
    %cst_26 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %104 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %105 = stablehlo.multiply %104, %72 : tensor<16x8192xf32>
    %cst_27 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %107 = stablehlo.multiply %106, %arg7 : tensor<16x8192xf32>
    %108 = stablehlo.add %105, %107 : tensor<16x8192xf32>
    %cst_28 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %110 = stablehlo.multiply %109, %69 : tensor<8192x16xf32>
    %cst_29 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %111 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %112 = stablehlo.multiply %111, %arg8 : tensor<8192x16xf32>
    %113 = stablehlo.add %110, %112 : tensor<8192x16xf32>
    %114 = stablehlo.multiply %93, %93 : tensor<16x8192xf32>
    %cst_30 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %116 = stablehlo.multiply %115, %114 : tensor<16x8192xf32>
    %cst_31 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %117 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %118 = stablehlo.multiply %117, %arg9 : tensor<16x8192xf32>
    %119 = stablehlo.add %116, %118 : tensor<16x8192xf32>
    %120 = stablehlo.multiply %92, %92 : tensor<8192x16xf32>
    %cst_32 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %122 = stablehlo.multiply %121, %120 : tensor<8192x16xf32>
    %cst_33 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %123 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %124 = stablehlo.multiply %123, %arg10 : tensor<8192x16xf32>
    %125 = stablehlo.add %122, %124 : tensor<8192x16xf32>
    %126 = stablehlo.multiply %72, %72 : tensor<16x8192xf32>
    %cst_34 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %128 = stablehlo.multiply %127, %126 : tensor<16x8192xf32>
    %cst_35 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %129 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %130 = stablehlo.multiply %129, %arg11 : tensor<16x8192xf32>
    %131 = stablehlo.add %128, %130 : tensor<16x8192xf32>
    %132 = stablehlo.multiply %69, %69 : tensor<8192x16xf32>
    %cst_36 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %133 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %134 = stablehlo.multiply %133, %132 : tensor<8192x16xf32>
    %cst_37 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %135 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %136 = stablehlo.multiply %135, %arg12 : tensor<8192x16xf32>
    %137 = stablehlo.add %134, %136 : tensor<8192x16xf32>
    %c = stablehlo.constant dense<2147483647> : tensor<i32>
    %138 = stablehlo.compare LT, %arg4, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_38 = stablehlo.constant dense<1> : tensor<i32>
    %139 = stablehlo.add %arg4, %c_38 : tensor<i32>
    %c_39 = stablehlo.constant dense<2147483647> : tensor<i32>
    %140 = call @_where(%138, %139, %c_39) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_40 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %141 = stablehlo.convert %140 : (tensor<i32>) -> tensor<f32>
    %142 = stablehlo.power %cst_40, %141 : tensor<f32>
    %cst_41 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %143 = stablehlo.subtract %cst_41, %142 : tensor<f32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %145 = stablehlo.divide %98, %144 : tensor<16x8192xf32>
    %146 = stablehlo.broadcast_in_dim %143, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %147 = stablehlo.divide %103, %146 : tensor<8192x16xf32>
    %148 = stablehlo.broadcast_in_dim %143, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %149 = stablehlo.divide %108, %148 : tensor<16x8192xf32>
    %150 = stablehlo.broadcast_in_dim %143, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %151 = stablehlo.divide %113, %150 : tensor<8192x16xf32>
    %cst_42 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %152 = stablehlo.convert %140 : (tensor<i32>) -> tensor<f32>
    %153 = stablehlo.power %cst_42, %152 : tensor<f32>
    %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %154 = stablehlo.subtract %cst_43, %153 : tensor<f32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %156 = stablehlo.divide %119, %155 : tensor<16x8192xf32>
    %157 = stablehlo.broadcast_in_dim %154, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %158 = stablehlo.divide %125, %157 : tensor<8192x16xf32>
    %159 = stablehlo.broadcast_in_dim %154, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %160 = stablehlo.divide %131, %159 : tensor<16x8192xf32>
    %161 = stablehlo.broadcast_in_dim %154, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %162 = stablehlo.divide %137, %161 : tensor<8192x16xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %163 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %164 = stablehlo.add %156, %163 : tensor<16x8192xf32>
    %165 = stablehlo.sqrt %164 : tensor<16x8192xf32>
    %cst_45 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %166 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %167 = stablehlo.add %165, %166 : tensor<16x8192xf32>
    %168 = stablehlo.divide %145, %167 : tensor<16x8192xf32>
    %cst_46 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %169 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %170 = stablehlo.add %158, %169 : tensor<8192x16xf32>
    %171 = stablehlo.sqrt %170 : tensor<8192x16xf32>
    %cst_47 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %172 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %173 = stablehlo.add %171, %172 : tensor<8192x16xf32>
    %174 = stablehlo.divide %147, %173 : tensor<8192x16xf32>
    %cst_48 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %175 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %176 = stablehlo.add %160, %175 : tensor<16x8192xf32>
    %177 = stablehlo.sqrt %176 : tensor<16x8192xf32>
    %cst_49 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %178 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %179 = stablehlo.add %177, %178 : tensor<16x8192xf32>
    %180 = stablehlo.divide %149, %179 : tensor<16x8192xf32>
    %cst_50 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %181 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %182 = stablehlo.add %162, %181 : tensor<8192x16xf32>
    %183 = stablehlo.sqrt %182 : tensor<8192x16xf32>
    %cst_51 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %184 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %185 = stablehlo.add %183, %184 : tensor<8192x16xf32>
    %186 = stablehlo.divide %151, %185 : tensor<8192x16xf32>
    %cst_52 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %187 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %188 = stablehlo.multiply %187, %168 : tensor<16x8192xf32>
    %cst_53 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %189 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %190 = stablehlo.multiply %189, %174 : tensor<8192x16xf32>
    %cst_54 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %191 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<16x8192xf32>
    %192 = stablehlo.multiply %191, %180 : tensor<16x8192xf32>
    %cst_55 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %193 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<8192x16xf32>
    %194 = stablehlo.multiply %193, %186 : tensor<8192x16xf32>
    %195 = stablehlo.add %arg0, %188 : tensor<16x8192xf32>
    %196 = stablehlo.add %arg1, %190 : tensor<8192x16xf32>
    %197 = stablehlo.add %arg2, %192 : tensor<16x8192xf32>
    %198 = stablehlo.add %arg3, %194 : tensor<8192x16xf32>
    return %195, %196, %197, %198, %140, %98, %103, %108, %113, %119, %125, %131, %137, %49 : tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<i32>, tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<16x8192xf32>, tensor<8192x16xf32>, tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
