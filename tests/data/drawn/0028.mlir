module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=8]> {stablehlo.mesh = {axes = [{name = "data", size = 8 : i64}]}}
  func.func public @main(%arg0: tensor<4x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg1: tensor<4x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg2: tensor<4x512xf32> {jax.buffer_donor = true, sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg3: tensor<64x128x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<4x512xf32> {jax.result_info = "result[0][0][0][0]"}, tensor<4x512xf32> {jax.result_info = "result[0][0][0][1]"}, tensor<4x512xf32> {jax.result_info = "result[0][0][1][0]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %4:2 = call @_pad(%c) : (tensor<i32>) -> (tensor<f32>, tensor<f32>)
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<4x64x128x512xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<4x64x128xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<4x64x128xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x64x128x1xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4x1x1x512xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4x64x128x1xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4x64x128x512xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<4x64x128x512xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x64x128x512xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x1x1x512xf32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %15:20 = stablehlo.while(%iterArg = %arg0, %iterArg_27 = %arg1, %iterArg_28 = %arg2, %iterArg_29 = %4#1, %iterArg_30 = %1, %iterArg_31 = %0, %iterArg_32 = %3, %iterArg_33 = %2, %iterArg_34 = %c_13, %iterArg_35 = %arg3, %iterArg_36 = %5, %iterArg_37 = %6, %iterArg_38 = %7, %iterArg_39 = %8, %iterArg_40 = %9, %iterArg_41 = %10, %iterArg_42 = %11, %iterArg_43 = %12, %iterArg_44 = %13, %iterArg_45 = %14) : tensor<4x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>, tensor<f32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<i32>, tensor<64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128xf32>, tensor<4x64x128xf32>, tensor<4x64x128x1xf32>, tensor<4x1x1x512xf32>, tensor<4x64x128x1xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x1x1x512xf32>
    cond {
      %c_46 = stablehlo.constant dense<4> : tensor<i32>
      %38 = stablehlo.compare LT, %iterArg_34, %c_46, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %38 : tensor<i1>
    } do {
      %38 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_34) : (tensor<4x512xf32>, tensor<i32>) -> tensor<512xf32>
      %39 = func.call @dynamic_index_in_dim(%iterArg_27, %iterArg_34) : (tensor<4x512xf32>, tensor<i32>) -> tensor<512xf32>
      %40 = func.call @dynamic_index_in_dim(%iterArg_28, %iterArg_34) : (tensor<4x512xf32>, tensor<i32>) -> tensor<512xf32>
      %41:11 = func.call @closed_call(%iterArg_29, %iterArg_30, %iterArg_31, %iterArg_32, %iterArg_33, %iterArg_35, %38, %39, %40) : (tensor<f32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<512xf32>) -> (tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128x1xf32>, tensor<1x1x512xf32>, tensor<64x128x1xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<1x1x512xf32>)
      %42 = func.call @dynamic_update_index_in_dim(%iterArg_36, %41#1, %iterArg_34) : (tensor<4x64x128x512xf32>, tensor<64x128x512xf32>, tensor<i32>) -> tensor<4x64x128x512xf32>
      %43 = func.call @dynamic_update_index_in_dim_1(%iterArg_37, %41#2, %iterArg_34) : (tensor<4x64x128xf32>, tensor<64x128xf32>, tensor<i32>) -> tensor<4x64x128xf32>
      %44 = func.call @dynamic_update_index_in_dim_1(%iterArg_38, %41#3, %iterArg_34) : (tensor<4x64x128xf32>, tensor<64x128xf32>, tensor<i32>) -> tensor<4x64x128xf32>
      %45 = func.call @dynamic_update_index_in_dim_2(%iterArg_39, %41#4, %iterArg_34) : (tensor<4x64x128x1xf32>, tensor<64x128x1xf32>, tensor<i32>) -> tensor<4x64x128x1xf32>
      %46 = func.call @dynamic_update_index_in_dim_3(%iterArg_40, %41#5, %iterArg_34) : (tensor<4x1x1x512xf32>, tensor<1x1x512xf32>, tensor<i32>) -> tensor<4x1x1x512xf32>
      %47 = func.call @dynamic_update_index_in_dim_2(%iterArg_41, %41#6, %iterArg_34) : (tensor<4x64x128x1xf32>, tensor<64x128x1xf32>, tensor<i32>) -> tensor<4x64x128x1xf32>
      %48 = func.call @dynamic_update_index_in_dim(%iterArg_42, %41#7, %iterArg_34) : (tensor<4x64x128x512xf32>, tensor<64x128x512xf32>, tensor<i32>) -> tensor<4x64x128x512xf32>
      %49 = func.call @dynamic_update_index_in_dim(%iterArg_43, %41#8, %iterArg_34) : (tensor<4x64x128x512xf32>, tensor<64x128x512xf32>, tensor<i32>) -> tensor<4x64x128x512xf32>
      %50 = func.call @dynamic_update_index_in_dim(%iterArg_44, %41#9, %iterArg_34) : (tensor<4x64x128x512xf32>, tensor<64x128x512xf32>, tensor<i32>) -> tensor<4x64x128x512xf32>
      %51 = func.call @dynamic_update_index_in_dim_3(%iterArg_45, %41#10, %iterArg_34) : (tensor<4x1x1x512xf32>, tensor<1x1x512xf32>, tensor<i32>) -> tensor<4x1x1x512xf32>
      %c_46 = stablehlo.constant dense<1> : tensor<i32>
      %52 = stablehlo.add %iterArg_34, %c_46 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_27, %iterArg_28, %iterArg_29, %iterArg_30, %iterArg_31, %iterArg_32, %iterArg_33, %52, %41#0, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51 : tensor<4x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>, tensor<f32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<i32>, tensor<64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128xf32>, tensor<4x64x128xf32>, tensor<4x64x128x1xf32>, tensor<4x1x1x512xf32>, tensor<4x64x128x1xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x1x1x512xf32>
    }
    %16 = stablehlo.multiply %15#9, %15#9 : tensor<64x128x512xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %18 = stablehlo.multiply %17, %15#9 : tensor<64x128x512xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.reduce(%16 init: %cst_15) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_16 = stablehlo.constant dense<0x4A800000> : tensor<f32>
    %20 = stablehlo.divide %19, %cst_16 : tensor<f32>
    %cst_17 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %cst_19 = stablehlo.constant dense<0x4A800000> : tensor<f32>
    %22 = stablehlo.divide %cst_17, %cst_19 : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %24 = stablehlo.multiply %23, %18 : tensor<64x128x512xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %28:16 = stablehlo.while(%iterArg = %15#10, %iterArg_27 = %15#11, %iterArg_28 = %15#12, %iterArg_29 = %15#13, %iterArg_30 = %15#14, %iterArg_31 = %15#15, %iterArg_32 = %15#16, %iterArg_33 = %15#17, %iterArg_34 = %15#18, %iterArg_35 = %15#19, %iterArg_36 = %4#0, %iterArg_37 = %c_23, %iterArg_38 = %24, %iterArg_39 = %25, %iterArg_40 = %26, %iterArg_41 = %27) : tensor<4x64x128x512xf32>, tensor<4x64x128xf32>, tensor<4x64x128xf32>, tensor<4x64x128x1xf32>, tensor<4x1x1x512xf32>, tensor<4x64x128x1xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x1x1x512xf32>, tensor<f32>, tensor<i32>, tensor<64x128x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>
    cond {
      %c_42 = stablehlo.constant dense<4> : tensor<i32>
      %38 = stablehlo.compare LT, %iterArg_37, %c_42, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %38 : tensor<i1>
    } do {
      %c_42 = stablehlo.constant dense<4> : tensor<i32>
      %38 = stablehlo.subtract %c_42, %iterArg_37 : tensor<i32>
      %c_43 = stablehlo.constant dense<1> : tensor<i32>
      %39 = stablehlo.subtract %38, %c_43 : tensor<i32>
      %40 = func.call @dynamic_index_in_dim_4(%iterArg, %39) : (tensor<4x64x128x512xf32>, tensor<i32>) -> tensor<64x128x512xf32>
      %41 = func.call @dynamic_index_in_dim_5(%iterArg_27, %39) : (tensor<4x64x128xf32>, tensor<i32>) -> tensor<64x128xf32>
      %42 = func.call @dynamic_index_in_dim_5(%iterArg_28, %39) : (tensor<4x64x128xf32>, tensor<i32>) -> tensor<64x128xf32>
      %43 = func.call @dynamic_index_in_dim_6(%iterArg_29, %39) : (tensor<4x64x128x1xf32>, tensor<i32>) -> tensor<64x128x1xf32>
      %44 = func.call @dynamic_index_in_dim_7(%iterArg_30, %39) : (tensor<4x1x1x512xf32>, tensor<i32>) -> tensor<1x1x512xf32>
      %45 = func.call @dynamic_index_in_dim_6(%iterArg_31, %39) : (tensor<4x64x128x1xf32>, tensor<i32>) -> tensor<64x128x1xf32>
      %46 = func.call @dynamic_index_in_dim_4(%iterArg_32, %39) : (tensor<4x64x128x512xf32>, tensor<i32>) -> tensor<64x128x512xf32>
      %47 = func.call @dynamic_index_in_dim_4(%iterArg_33, %39) : (tensor<4x64x128x512xf32>, tensor<i32>) -> tensor<64x128x512xf32>
      %48 = func.call @dynamic_index_in_dim_4(%iterArg_34, %39) : (tensor<4x64x128x512xf32>, tensor<i32>) -> tensor<64x128x512xf32>
      %49 = func.call @dynamic_index_in_dim_7(%iterArg_35, %39) : (tensor<4x1x1x512xf32>, tensor<i32>) -> tensor<1x1x512xf32>
      %50:4 = func.call @closed_call_8(%iterArg_36, %iterArg_38, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49) : (tensor<f32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128x1xf32>, tensor<1x1x512xf32>, tensor<64x128x1xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<1x1x512xf32>) -> (tensor<64x128x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<512xf32>)
      %51 = func.call @dynamic_update_index_in_dim_10(%iterArg_39, %50#1, %39) : (tensor<4x512xf32>, tensor<512xf32>, tensor<i32>) -> tensor<4x512xf32>
      %52 = func.call @dynamic_update_index_in_dim_10(%iterArg_40, %50#2, %39) : (tensor<4x512xf32>, tensor<512xf32>, tensor<i32>) -> tensor<4x512xf32>
      %53 = func.call @dynamic_update_index_in_dim_10(%iterArg_41, %50#3, %39) : (tensor<4x512xf32>, tensor<512xf32>, tensor<i32>) -> tensor<4x512xf32>
      %c_44 = stablehlo.constant dense<1> : tensor<i32>
      %54 = stablehlo.add %iterArg_37, %c_44 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_27, %iterArg_28, %iterArg_29, %iterArg_30, %iterArg_31, %iterArg_32, %iterArg_33, %iterArg_34, %iterArg_35, %iterArg_36, %54, %50#0, %51, %52, %53 : tensor<4x64x128x512xf32>, tensor<4x64x128xf32>, tensor<4x64x128xf32>, tensor<4x64x128x1xf32>, tensor<4x1x1x512xf32>, tensor<4x64x128x1xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x64x128x512xf32>, tensor<4x1x1x512xf32>, tensor<f32>, tensor<i32>, tensor<64x128x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>
    }
    %cst_24 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %30 = stablehlo.multiply %29, %28#13 : tensor<4x512xf32>
    %cst_25 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %32 = stablehlo.multiply %31, %28#14 : tensor<4x512xf32>
    %cst_26 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %34 = stablehlo.multiply %33, %28#15 : tensor<4x512xf32>
    %35 = stablehlo.add %arg0, %30 : tensor<4x512xf32>
    %36 = stablehlo.add %arg1, %32 : tensor<4x512xf32>
    %37 = stablehlo.add %arg2, %34 : tensor<4x512xf32>
    return %35, %36, %37, %20 : tensor<4x512xf32>, tensor<4x512xf32>, tensor<4x512xf32>, tensor<f32>
  }
  func.func private @_pad(%arg0: tensor<i32>) -> (tensor<f32>, tensor<f32>) {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    return %cst, %0 : tensor<f32>, tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x512xf32>, %arg1: tensor<i32>) -> tensor<512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 512] : (tensor<4x512xf32>, tensor<i32>, tensor<i32>) -> tensor<1x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512xf32>) -> tensor<512xf32>
    return %1 : tensor<512xf32>
  }
  func.func private @closed_call(%arg0: tensor<f32>, %arg1: tensor<64x128xf32>, %arg2: tensor<64x128xf32>, %arg3: tensor<64x128xf32>, %arg4: tensor<64x128xf32>, %arg5: tensor<64x128x512xf32>, %arg6: tensor<512xf32>, %arg7: tensor<512xf32>, %arg8: tensor<512xf32>) -> (tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128x1xf32>, tensor<1x1x512xf32>, tensor<64x128x1xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<1x1x512xf32>) {
    %0 = chlo.square %arg5 : tensor<64x128x512xf32> -> tensor<64x128x512xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x128x512xf32>
    %2 = stablehlo.multiply %1, %arg5 : tensor<64x128x512xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%arg5 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x128xf32>
    %cst_1 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %5 = stablehlo.divide %3, %4 : tensor<64x128xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%0 init: %cst_2) applies stablehlo.add across dimensions = [2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x128xf32>
    %cst_3 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %8 = stablehlo.divide %6, %7 : tensor<64x128xf32>
    %9 = chlo.square %5 : tensor<64x128xf32> -> tensor<64x128xf32>
    %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %11 = stablehlo.multiply %10, %5 : tensor<64x128xf32>
    %12 = stablehlo.subtract %8, %9 : tensor<64x128xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %14 = stablehlo.maximum %13, %12 : tensor<64x128xf32>
    %15 = stablehlo.compare EQ, %12, %14, FLOAT : (tensor<64x128xf32>, tensor<64x128xf32>) -> tensor<64x128xi1>
    %16 = stablehlo.select %15, %arg2, %arg1 : tensor<64x128xi1>, tensor<64x128xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %18 = stablehlo.compare EQ, %17, %14, FLOAT : (tensor<64x128xf32>, tensor<64x128xf32>) -> tensor<64x128xi1>
    %19 = stablehlo.select %18, %arg4, %arg3 : tensor<64x128xi1>, tensor<64x128xf32>
    %20 = stablehlo.divide %16, %19 : tensor<64x128xf32>
    %21 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<64x128xf32>) -> tensor<64x128x1xf32>
    %22 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<64x128xf32>) -> tensor<64x128x1xf32>
    %23 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<64x128x1xf32>) -> tensor<64x128x512xf32>
    %24 = stablehlo.subtract %arg5, %23 : tensor<64x128x512xf32>
    %cst_7 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<64x128x1xf32>
    %26 = stablehlo.add %22, %25 : tensor<64x128x1xf32>
    %27 = stablehlo.rsqrt %26 : tensor<64x128x1xf32>
    %28 = stablehlo.divide %27, %26 : tensor<64x128x1xf32>
    %cst_8 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<64x128x1xf32>
    %30 = stablehlo.multiply %29, %28 : tensor<64x128x1xf32>
    %31 = stablehlo.reshape %arg7 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %32 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<64x128x1xf32>) -> tensor<64x128x512xf32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<64x128x512xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<64x128x512xf32>
    %35 = stablehlo.multiply %24, %34 : tensor<64x128x512xf32>
    %36 = stablehlo.reshape %arg6 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<64x128x512xf32>
    %38 = stablehlo.add %35, %37 : tensor<64x128x512xf32>
    %39 = stablehlo.add %arg5, %38 : tensor<64x128x512xf32>
    %40 = call @_pad_0(%39, %arg0) : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x129x512xf32>
    %41 = stablehlo.slice %40 [0:64, 0:128, 0:512] : (tensor<64x129x512xf32>) -> tensor<64x128x512xf32>
    %42 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<64x128x512xf32>
    %44 = stablehlo.multiply %43, %41 : tensor<64x128x512xf32>
    %45 = stablehlo.add %39, %44 : tensor<64x128x512xf32>
    return %45, %2, %11, %20, %30, %31, %27, %34, %24, %41, %42 : tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128xf32>, tensor<64x128xf32>, tensor<64x128x1xf32>, tensor<1x1x512xf32>, tensor<64x128x1xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<64x128x512xf32>, tensor<1x1x512xf32>
  }
  func.func private @_pad_0(%arg0: tensor<64x128x512xf32>, %arg1: tensor<f32>) -> tensor<64x129x512xf32> {
    %0 = stablehlo.pad %arg0, %arg1, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x129x512xf32>
    return %0 : tensor<64x129x512xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x64x128x512xf32>, %arg1: tensor<64x128x512xf32>, %arg2: tensor<i32>) -> tensor<4x64x128x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x128x512xf32>) -> tensor<1x64x128x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x128x512xf32>, tensor<1x64x128x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x128x512xf32>
    return %1 : tensor<4x64x128x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_1(%arg0: tensor<4x64x128xf32>, %arg1: tensor<64x128xf32>, %arg2: tensor<i32>) -> tensor<4x64x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<64x128xf32>) -> tensor<1x64x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x64x128xf32>, tensor<1x64x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x128xf32>
    return %1 : tensor<4x64x128xf32>
  }
  func.func private @dynamic_update_index_in_dim_2(%arg0: tensor<4x64x128x1xf32>, %arg1: tensor<64x128x1xf32>, %arg2: tensor<i32>) -> tensor<4x64x128x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x128x1xf32>) -> tensor<1x64x128x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x128x1xf32>, tensor<1x64x128x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x128x1xf32>
    return %1 : tensor<4x64x128x1xf32>
  }
  func.func private @dynamic_update_index_in_dim_3(%arg0: tensor<4x1x1x512xf32>, %arg1: tensor<1x1x512xf32>, %arg2: tensor<i32>) -> tensor<4x1x1x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<1x1x512xf32>) -> tensor<1x1x1x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x1x1x512xf32>, tensor<1x1x1x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x1x512xf32>
    return %1 : tensor<4x1x1x512xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x64x128x512xf32>, %arg1: tensor<i32>) -> tensor<64x128x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 128, 512] : (tensor<4x64x128x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x128x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x128x512xf32>) -> tensor<64x128x512xf32>
    return %1 : tensor<64x128x512xf32>
  }
  func.func private @dynamic_index_in_dim_5(%arg0: tensor<4x64x128xf32>, %arg1: tensor<i32>) -> tensor<64x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 64, 128] : (tensor<4x64x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x128xf32>) -> tensor<64x128xf32>
    return %1 : tensor<64x128xf32>
  }
  func.func private @dynamic_index_in_dim_6(%arg0: tensor<4x64x128x1xf32>, %arg1: tensor<i32>) -> tensor<64x128x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 128, 1] : (tensor<4x64x128x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x128x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x128x1xf32>) -> tensor<64x128x1xf32>
    return %1 : tensor<64x128x1xf32>
  }
  func.func private @dynamic_index_in_dim_7(%arg0: tensor<4x1x1x512xf32>, %arg1: tensor<i32>) -> tensor<1x1x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 1, 1, 512] : (tensor<4x1x1x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x1x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1x1x512xf32>) -> tensor<1x1x512xf32>
    return %1 : tensor<1x1x512xf32>
  }
  func.func private @closed_call_8(%arg0: tensor<f32>, %arg1: tensor<64x128x512xf32>, %arg2: tensor<64x128x512xf32>, %arg3: tensor<64x128xf32>, %arg4: tensor<64x128xf32>, %arg5: tensor<64x128x1xf32>, %arg6: tensor<1x1x512xf32>, %arg7: tensor<64x128x1xf32>, %arg8: tensor<64x128x512xf32>, %arg9: tensor<64x128x512xf32>, %arg10: tensor<64x128x512xf32>, %arg11: tensor<1x1x512xf32>) -> (tensor<64x128x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<512xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg11, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<64x128x512xf32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<64x128x512xf32>
    %2 = stablehlo.multiply %arg1, %arg10 : tensor<64x128x512xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %4 = stablehlo.reshape %3 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.pad %1, %cst_1, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x129x512xf32>
    %7 = call @_pad_9(%arg0, %6) : (tensor<f32>, tensor<64x129x512xf32>) -> tensor<64x128x512xf32>
    %8 = stablehlo.add %arg1, %7 : tensor<64x128x512xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst_2) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %10 = stablehlo.reshape %9 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %11 = stablehlo.reshape %10 : (tensor<1x1x512xf32>) -> tensor<512xf32>
    %12 = stablehlo.multiply %arg9, %8 : tensor<64x128x512xf32>
    %13 = stablehlo.multiply %8, %arg8 : tensor<64x128x512xf32>
    %14 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1, 2] : (tensor<64x128x1xf32>) -> tensor<64x128x512xf32>
    %15 = stablehlo.multiply %14, %12 : tensor<64x128x512xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst_3) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %17 = stablehlo.reshape %16 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %18 = stablehlo.broadcast_in_dim %arg6, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<64x128x512xf32>
    %19 = stablehlo.multiply %12, %18 : tensor<64x128x512xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%19 init: %cst_4) applies stablehlo.add across dimensions = [2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x128xf32>
    %21 = stablehlo.reshape %20 : (tensor<64x128xf32>) -> tensor<64x128x1xf32>
    %22 = stablehlo.reshape %17 : (tensor<1x1x512xf32>) -> tensor<512xf32>
    %23 = stablehlo.multiply %21, %arg5 : tensor<64x128x1xf32>
    %24 = stablehlo.negate %13 : tensor<64x128x512xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%24 init: %cst_5) applies stablehlo.add across dimensions = [2] : (tensor<64x128x512xf32>, tensor<f32>) -> tensor<64x128xf32>
    %26 = stablehlo.reshape %25 : (tensor<64x128xf32>) -> tensor<64x128x1xf32>
    %27 = stablehlo.add %8, %13 : tensor<64x128x512xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.reduce(%23 init: %cst_6) applies stablehlo.add across dimensions = [2] : (tensor<64x128x1xf32>, tensor<f32>) -> tensor<64x128xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.reduce(%26 init: %cst_7) applies stablehlo.add across dimensions = [2] : (tensor<64x128x1xf32>, tensor<f32>) -> tensor<64x128xf32>
    %30 = stablehlo.multiply %28, %arg4 : tensor<64x128xf32>
    %31 = stablehlo.negate %30 : tensor<64x128xf32>
    %32 = stablehlo.multiply %31, %arg3 : tensor<64x128xf32>
    %33 = stablehlo.add %29, %32 : tensor<64x128xf32>
    %cst_8 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %35 = stablehlo.divide %30, %34 : tensor<64x128xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1] : (tensor<64x128xf32>) -> tensor<64x128x512xf32>
    %cst_9 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<64x128xf32>
    %38 = stablehlo.divide %33, %37 : tensor<64x128xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<64x128xf32>) -> tensor<64x128x512xf32>
    %40 = stablehlo.add %27, %39 : tensor<64x128x512xf32>
    %41 = stablehlo.multiply %36, %arg2 : tensor<64x128x512xf32>
    %42 = stablehlo.add %40, %41 : tensor<64x128x512xf32>
    return %42, %11, %22, %5 : tensor<64x128x512xf32>, tensor<512xf32>, tensor<512xf32>, tensor<512xf32>
  }
  func.func private @_pad_9(%arg0: tensor<f32>, %arg1: tensor<64x129x512xf32>) -> tensor<64x128x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.pad %arg1, %cst, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<64x129x512xf32>, tensor<f32>) -> tensor<64x128x512xf32>
    %1 = stablehlo.slice %0 [0:64, 0:128, 0:512] : (tensor<64x128x512xf32>) -> tensor<64x128x512xf32>
    return %1 : tensor<64x128x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_10(%arg0: tensor<4x512xf32>, %arg1: tensor<512xf32>, %arg2: tensor<i32>) -> tensor<4x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x512xf32>, tensor<1x512xf32>, tensor<i32>, tensor<i32>) -> tensor<4x512xf32>
    return %1 : tensor<4x512xf32>
  }
}
