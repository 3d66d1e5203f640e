module @jit_d attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<32000x4096xbf16>, %arg1: tensor<4096x4096xbf16>, %arg2: tensor<1024x4096xbf16> {tf.aliasing_output = 1 : i32}, %arg3: tensor<i32>, %arg4: tensor<i32>) -> (tensor<1024xbf16> {jax.result_info = "result[0]"}, tensor<1024x4096xbf16> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare LT, %arg3, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<32000> : tensor<i32>
    %1 = stablehlo.add %arg3, %c_0 : tensor<i32>
    %2 = stablehlo.select %0, %1, %arg3 : tensor<i1>, tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.compare LT, %c_1, %c_2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %c_4 = stablehlo.constant dense<4096> : tensor<i32>
    %4 = stablehlo.add %c_3, %c_4 : tensor<i32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.select %3, %4, %c_5 : tensor<i1>, tensor<i32>
    %6 = stablehlo.dynamic_slice %arg0, %2, %5, sizes = [1, 4096] : (tensor<32000x4096xbf16>, tensor<i32>, tensor<i32>) -> tensor<1x4096xbf16>
    %7 = stablehlo.reshape %6 : (tensor<1x4096xbf16>) -> tensor<4096xbf16>
    %8 = stablehlo.dot_general %arg1, %7, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4096x4096xbf16>, tensor<4096xbf16>) -> tensor<4096xbf16>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.compare LT, %arg4, %c_6, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_7 = stablehlo.constant dense<1024> : tensor<i32>
    %10 = stablehlo.add %arg4, %c_7 : tensor<i32>
    %11 = stablehlo.select %9, %10, %arg4 : tensor<i1>, tensor<i32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %13 = "stablehlo.scatter"(%arg2, %12, %8) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>, unique_indices = true}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      stablehlo.return %arg6 : tensor<bf16>
    }) : (tensor<1024x4096xbf16>, tensor<1xi32>, tensor<4096xbf16>) -> tensor<1024x4096xbf16>
    %14 = stablehlo.dot_general %13, %8, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1024x4096xbf16>, tensor<4096xbf16>) -> tensor<1024xbf16>
    return %14, %13 : tensor<1024xbf16>, tensor<1024x4096xbf16>
  }
}
