module @jit_dscan attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<32x32x5120x1024xf32> {tf.aliasing_output = 1 : i32}, %arg1: tensor<32x1024x1024xf32>, %arg2: tensor<32x1024xf32>) -> (tensor<32x1024xf32> {jax.result_info = "result[0]"}, tensor<32x32x5120x1024xf32> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x32x5120x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:5 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg1, %iterArg_1 = %c, %iterArg_2 = %arg2, %iterArg_3 = %0) : tensor<32x32x5120x1024xf32>, tensor<32x1024x1024xf32>, tensor<i32>, tensor<32x1024xf32>, tensor<32x32x5120x1024xf32>
    cond {
      %c_4 = stablehlo.constant dense<32> : tensor<i32>
      %2 = stablehlo.compare LT, %iterArg_1, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %2 : tensor<i1>
    } do {
      %2 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_1) : (tensor<32x32x5120x1024xf32>, tensor<i32>) -> tensor<32x5120x1024xf32>
      %3 = func.call @dynamic_index_in_dim_0(%iterArg_0, %iterArg_1) : (tensor<32x1024x1024xf32>, tensor<i32>) -> tensor<1024x1024xf32>
      %4:2 = func.call @closed_call(%iterArg_2, %2, %3) : (tensor<32x1024xf32>, tensor<32x5120x1024xf32>, tensor<1024x1024xf32>) -> (tensor<32x1024xf32>, tensor<32x5120x1024xf32>)
      %5 = func.call @dynamic_update_index_in_dim(%iterArg_3, %4#1, %iterArg_1) : (tensor<32x32x5120x1024xf32>, tensor<32x5120x1024xf32>, tensor<i32>) -> tensor<32x32x5120x1024xf32>
      %c_4 = stablehlo.constant dense<1> : tensor<i32>
      %6 = stablehlo.add %iterArg_1, %c_4 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_0, %6, %4#0, %5 : tensor<32x32x5120x1024xf32>, tensor<32x1024x1024xf32>, tensor<i32>, tensor<32x1024xf32>, tensor<32x32x5120x1024xf32>
    }
    return %1#3, %1#4 : tensor<32x1024xf32>, tensor<32x32x5120x1024xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<32x32x5120x1024xf32>, %arg1: tensor<i32>) -> tensor<32x5120x1024xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 32, 5120, 1024] : (tensor<32x32x5120x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x5120x1024xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x5120x1024xf32>) -> tensor<32x5120x1024xf32>
    return %1 : tensor<32x5120x1024xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<32x1024x1024xf32>, %arg1: tensor<i32>) -> tensor<1024x1024xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 1024, 1024] : (tensor<32x1024x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1024x1024xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1024x1024xf32>) -> tensor<1024x1024xf32>
    return %1 : tensor<1024x1024xf32>
  }
  func.func private @closed_call(%arg0: tensor<32x1024xf32>, %arg1: tensor<32x5120x1024xf32>, %arg2: tensor<1024x1024xf32>) -> (tensor<32x1024xf32>, tensor<32x5120x1024xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x1024xf32>, tensor<1024x1024xf32>) -> tensor<32x1024xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 2] : (tensor<32x1024xf32>) -> tensor<32x1x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<5> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.dynamic_update_slice %arg1, %1, %c, %c_0, %c_1 : (tensor<32x5120x1024xf32>, tensor<32x1x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<32x5120x1024xf32>
    %3 = stablehlo.dot_general %arg0, %2, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<32x1024xf32>, tensor<32x5120x1024xf32>) -> tensor<32x5120xf32>
    %4 = stablehlo.dot_general %3, %2, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x5120xf32>, tensor<32x5120x1024xf32>) -> tensor<32x1024xf32>
    return %4, %2 : tensor<32x1024xf32>, tensor<32x5120x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<32x32x5120x1024xf32>, %arg1: tensor<32x5120x1024xf32>, %arg2: tensor<i32>) -> tensor<32x32x5120x1024xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<32x5120x1024xf32>) -> tensor<1x32x5120x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<32x32x5120x1024xf32>, tensor<1x32x5120x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<32x32x5120x1024xf32>
    return %1 : tensor<32x32x5120x1024xf32>
  }
}
