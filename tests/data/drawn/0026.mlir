module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["model"=4]> {stablehlo.mesh = {axes = [{name = "model", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}]>, tf.aliasing_output = 0 : i32}, %arg1: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}]>, tf.aliasing_output = 1 : i32}, %arg2: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>, tf.aliasing_output = 2 : i32}, %arg3: tensor<4x512x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>, tf.aliasing_output = 3 : i32}, %arg4: tensor<4x512x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>, tf.aliasing_output = 4 : i32}, %arg5: tensor<4x8x32x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>, tf.aliasing_output = 5 : i32}, %arg6: tensor<4x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>, tf.aliasing_output = 6 : i32}, %arg7: tensor<32x128x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}) -> (tensor<4x1024x512xf32> {jax.result_info = "result[0][0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[0][0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[0][0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, tensor<4x512x4x32xf32> {jax.result_info = "result[0][0][1][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, tensor<4x512x4x32xf32> {jax.result_info = "result[0][0][1][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"model"}, {}]>}, tensor<4x8x32x512xf32> {jax.result_info = "result[0][0][1][3]", sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {}, {}]>}, tensor<4x512xf32> {jax.result_info = "result[0][0][2][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, tensor<f32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<32x4x128x128xi1>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %1 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %2 = call @tril(%1) : (tensor<128x128xi1>) -> tensor<128x128xi1>
    %3 = stablehlo.broadcast_in_dim %2, dims = [2, 3] : (tensor<128x128xi1>) -> tensor<1x1x128x128xi1>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2, 3] : (tensor<1x1x128x128xi1>) -> tensor<32x4x128x128xi1>
    %5 = stablehlo.and %0, %4 : tensor<32x4x128x128xi1>
    %cst_1 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %6:3 = call @_where(%5, %cst_1) : (tensor<32x4x128x128xi1>, tensor<f32>) -> (tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>)
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %7:2 = call @_pad(%c_2) : (tensor<i32>) -> (tensor<f32>, tensor<f32>)
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<4x32x128x512xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4x32x128x1024xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<4x32x128x512xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x32x128x4x32xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x32x128x4x2x32xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x2x32x4x128x128xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x2x32x4x128x1xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<4x2x32x4x128x1xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<4x2x32x4x128x128xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<4x32x128x4x32xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<4x32x128x8x32xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<4x32x128x512xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x1x1x512xf32>
    %c_21 = stablehlo.constant dense<0> : tensor<i32>
    %26:31 = stablehlo.while(%iterArg = %arg0, %iterArg_43 = %arg1, %iterArg_44 = %arg2, %iterArg_45 = %arg3, %iterArg_46 = %arg4, %iterArg_47 = %arg5, %iterArg_48 = %arg6, %iterArg_49 = %6#0, %iterArg_50 = %6#2, %iterArg_51 = %7#1, %iterArg_52 = %cst, %iterArg_53 = %c_21, %iterArg_54 = %arg7, %iterArg_55 = %8, %iterArg_56 = %9, %iterArg_57 = %10, %iterArg_58 = %11, %iterArg_59 = %12, %iterArg_60 = %13, %iterArg_61 = %14, %iterArg_62 = %15, %iterArg_63 = %16, %iterArg_64 = %17, %iterArg_65 = %18, %iterArg_66 = %19, %iterArg_67 = %20, %iterArg_68 = %21, %iterArg_69 = %22, %iterArg_70 = %23, %iterArg_71 = %24, %iterArg_72 = %25) : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x512xf32>, tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<f32>, tensor<i32>, tensor<32x128x512xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x4x2x32xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x1x1x512xf32>
    cond {
      %c_73 = stablehlo.constant dense<4> : tensor<i32>
      %65 = stablehlo.compare LT, %iterArg_53, %c_73, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %65 : tensor<i1>
    } do {
      %65 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_53) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %66 = func.call @dynamic_index_in_dim_0(%iterArg_43, %iterArg_53) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %67 = func.call @dynamic_index_in_dim_1(%iterArg_44, %iterArg_53) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %68 = func.call @dynamic_index_in_dim_2(%iterArg_45, %iterArg_53) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %69 = func.call @dynamic_index_in_dim_2(%iterArg_46, %iterArg_53) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %70 = func.call @dynamic_index_in_dim_3(%iterArg_47, %iterArg_53) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %71 = func.call @dynamic_index_in_dim_4(%iterArg_48, %iterArg_53) : (tensor<4x512xf32>, tensor<i32>) -> tensor<512xf32>
      %72:19 = func.call @closed_call(%iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_54, %65, %66, %67, %68, %69, %70, %71) : (tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<f32>, tensor<32x128x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>, tensor<512xf32>) -> (tensor<32x128x512xf32>, tensor<32x128x512xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x512xf32>, tensor<32x128x4x32xf32>, tensor<32x128x4x2x32xf32>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x128xf32>, tensor<32x128x4x32xf32>, tensor<32x128x8x32xf32>, tensor<32x128x512xf32>, tensor<1x1x512xf32>)
      %73 = func.call @dynamic_update_index_in_dim(%iterArg_55, %72#1, %iterArg_53) : (tensor<4x32x128x512xf32>, tensor<32x128x512xf32>, tensor<i32>) -> tensor<4x32x128x512xf32>
      %74 = func.call @dynamic_update_index_in_dim_7(%iterArg_56, %72#2, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %75 = func.call @dynamic_update_index_in_dim_7(%iterArg_57, %72#3, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %76 = func.call @dynamic_update_index_in_dim_7(%iterArg_58, %72#4, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %77 = func.call @dynamic_update_index_in_dim_7(%iterArg_59, %72#5, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %78 = func.call @dynamic_update_index_in_dim_7(%iterArg_60, %72#6, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %79 = func.call @dynamic_update_index_in_dim_7(%iterArg_61, %72#7, %iterArg_53) : (tensor<4x32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
      %80 = func.call @dynamic_update_index_in_dim(%iterArg_62, %72#8, %iterArg_53) : (tensor<4x32x128x512xf32>, tensor<32x128x512xf32>, tensor<i32>) -> tensor<4x32x128x512xf32>
      %81 = func.call @dynamic_update_index_in_dim_8(%iterArg_63, %72#9, %iterArg_53) : (tensor<4x32x128x4x32xf32>, tensor<32x128x4x32xf32>, tensor<i32>) -> tensor<4x32x128x4x32xf32>
      %82 = func.call @dynamic_update_index_in_dim_9(%iterArg_64, %72#10, %iterArg_53) : (tensor<4x32x128x4x2x32xf32>, tensor<32x128x4x2x32xf32>, tensor<i32>) -> tensor<4x32x128x4x2x32xf32>
      %83 = func.call @dynamic_update_index_in_dim_10(%iterArg_65, %72#11, %iterArg_53) : (tensor<4x2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>, tensor<i32>) -> tensor<4x2x32x4x128x128xf32>
      %84 = func.call @dynamic_update_index_in_dim_11(%iterArg_66, %72#12, %iterArg_53) : (tensor<4x2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<i32>) -> tensor<4x2x32x4x128x1xf32>
      %85 = func.call @dynamic_update_index_in_dim_11(%iterArg_67, %72#13, %iterArg_53) : (tensor<4x2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<i32>) -> tensor<4x2x32x4x128x1xf32>
      %86 = func.call @dynamic_update_index_in_dim_10(%iterArg_68, %72#14, %iterArg_53) : (tensor<4x2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>, tensor<i32>) -> tensor<4x2x32x4x128x128xf32>
      %87 = func.call @dynamic_update_index_in_dim_8(%iterArg_69, %72#15, %iterArg_53) : (tensor<4x32x128x4x32xf32>, tensor<32x128x4x32xf32>, tensor<i32>) -> tensor<4x32x128x4x32xf32>
      %88 = func.call @dynamic_update_index_in_dim_12(%iterArg_70, %72#16, %iterArg_53) : (tensor<4x32x128x8x32xf32>, tensor<32x128x8x32xf32>, tensor<i32>) -> tensor<4x32x128x8x32xf32>
      %89 = func.call @dynamic_update_index_in_dim(%iterArg_71, %72#17, %iterArg_53) : (tensor<4x32x128x512xf32>, tensor<32x128x512xf32>, tensor<i32>) -> tensor<4x32x128x512xf32>
      %90 = func.call @dynamic_update_index_in_dim_13(%iterArg_72, %72#18, %iterArg_53) : (tensor<4x1x1x512xf32>, tensor<1x1x512xf32>, tensor<i32>) -> tensor<4x1x1x512xf32>
      %c_73 = stablehlo.constant dense<1> : tensor<i32>
      %91 = stablehlo.add %iterArg_53, %c_73 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_43, %iterArg_44, %iterArg_45, %iterArg_46, %iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %91, %72#0, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x512xf32>, tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<f32>, tensor<i32>, tensor<32x128x512xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x4x2x32xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x1x1x512xf32>
    }
    %27 = stablehlo.multiply %26#12, %26#12 : tensor<32x128x512xf32>
    %cst_22 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %29 = stablehlo.multiply %28, %26#12 : tensor<32x128x512xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.reduce(%27 init: %cst_23) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<f32>
    %cst_24 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %31 = stablehlo.divide %30, %cst_24 : tensor<f32>
    %cst_25 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %cst_27 = stablehlo.constant dense<0x4A000000> : tensor<f32>
    %33 = stablehlo.divide %cst_25, %cst_27 : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [] : (tensor<f32>) -> tensor<32x128x512xf32>
    %35 = stablehlo.multiply %34, %29 : tensor<32x128x512xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %cst_30 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %c_35 = stablehlo.constant dense<0> : tensor<i32>
    %43:36 = stablehlo.while(%iterArg = %arg1, %iterArg_43 = %26#13, %iterArg_44 = %26#14, %iterArg_45 = %26#15, %iterArg_46 = %26#16, %iterArg_47 = %26#17, %iterArg_48 = %26#18, %iterArg_49 = %arg0, %iterArg_50 = %26#19, %iterArg_51 = %arg2, %iterArg_52 = %26#20, %iterArg_53 = %arg3, %iterArg_54 = %arg4, %iterArg_55 = %26#21, %iterArg_56 = %26#22, %iterArg_57 = %26#23, %iterArg_58 = %26#24, %iterArg_59 = %26#25, %iterArg_60 = %26#26, %iterArg_61 = %26#27, %iterArg_62 = %arg5, %iterArg_63 = %26#28, %iterArg_64 = %26#29, %iterArg_65 = %26#30, %iterArg_66 = %6#0, %iterArg_67 = %6#1, %iterArg_68 = %7#0, %iterArg_69 = %c_35, %iterArg_70 = %35, %iterArg_71 = %36, %iterArg_72 = %37, %iterArg_73 = %38, %iterArg_74 = %39, %iterArg_75 = %40, %iterArg_76 = %41, %iterArg_77 = %42) : tensor<4x512x1024xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x1024x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x4x2x32xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x32x128x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x32x128x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x1x1x512xf32>, tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<i32>, tensor<32x128x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x512xf32>
    cond {
      %c_78 = stablehlo.constant dense<4> : tensor<i32>
      %65 = stablehlo.compare LT, %iterArg_69, %c_78, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %65 : tensor<i1>
    } do {
      %c_78 = stablehlo.constant dense<4> : tensor<i32>
      %65 = stablehlo.subtract %c_78, %iterArg_69 : tensor<i32>
      %c_79 = stablehlo.constant dense<1> : tensor<i32>
      %66 = stablehlo.subtract %65, %c_79 : tensor<i32>
      %67 = func.call @dynamic_index_in_dim_0(%iterArg, %66) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %68 = func.call @dynamic_index_in_dim_14(%iterArg_43, %66) : (tensor<4x32x128x512xf32>, tensor<i32>) -> tensor<32x128x512xf32>
      %69 = func.call @dynamic_index_in_dim_15(%iterArg_44, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %70 = func.call @dynamic_index_in_dim_15(%iterArg_45, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %71 = func.call @dynamic_index_in_dim_15(%iterArg_46, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %72 = func.call @dynamic_index_in_dim_15(%iterArg_47, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %73 = func.call @dynamic_index_in_dim_15(%iterArg_48, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %74 = func.call @dynamic_index_in_dim(%iterArg_49, %66) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %75 = func.call @dynamic_index_in_dim_15(%iterArg_50, %66) : (tensor<4x32x128x1024xf32>, tensor<i32>) -> tensor<32x128x1024xf32>
      %76 = func.call @dynamic_index_in_dim_1(%iterArg_51, %66) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %77 = func.call @dynamic_index_in_dim_14(%iterArg_52, %66) : (tensor<4x32x128x512xf32>, tensor<i32>) -> tensor<32x128x512xf32>
      %78 = func.call @dynamic_index_in_dim_2(%iterArg_53, %66) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %79 = func.call @dynamic_index_in_dim_2(%iterArg_54, %66) : (tensor<4x512x4x32xf32>, tensor<i32>) -> tensor<512x4x32xf32>
      %80 = func.call @dynamic_index_in_dim_16(%iterArg_55, %66) : (tensor<4x32x128x4x32xf32>, tensor<i32>) -> tensor<32x128x4x32xf32>
      %81 = func.call @dynamic_index_in_dim_17(%iterArg_56, %66) : (tensor<4x32x128x4x2x32xf32>, tensor<i32>) -> tensor<32x128x4x2x32xf32>
      %82 = func.call @dynamic_index_in_dim_18(%iterArg_57, %66) : (tensor<4x2x32x4x128x128xf32>, tensor<i32>) -> tensor<2x32x4x128x128xf32>
      %83 = func.call @dynamic_index_in_dim_19(%iterArg_58, %66) : (tensor<4x2x32x4x128x1xf32>, tensor<i32>) -> tensor<2x32x4x128x1xf32>
      %84 = func.call @dynamic_index_in_dim_19(%iterArg_59, %66) : (tensor<4x2x32x4x128x1xf32>, tensor<i32>) -> tensor<2x32x4x128x1xf32>
      %85 = func.call @dynamic_index_in_dim_18(%iterArg_60, %66) : (tensor<4x2x32x4x128x128xf32>, tensor<i32>) -> tensor<2x32x4x128x128xf32>
      %86 = func.call @dynamic_index_in_dim_16(%iterArg_61, %66) : (tensor<4x32x128x4x32xf32>, tensor<i32>) -> tensor<32x128x4x32xf32>
      %87 = func.call @dynamic_index_in_dim_3(%iterArg_62, %66) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %88 = func.call @dynamic_index_in_dim_20(%iterArg_63, %66) : (tensor<4x32x128x8x32xf32>, tensor<i32>) -> tensor<32x128x8x32xf32>
      %89 = func.call @dynamic_index_in_dim_14(%iterArg_64, %66) : (tensor<4x32x128x512xf32>, tensor<i32>) -> tensor<32x128x512xf32>
      %90 = func.call @dynamic_index_in_dim_21(%iterArg_65, %66) : (tensor<4x1x1x512xf32>, tensor<i32>) -> tensor<1x1x512xf32>
      %91:8 = func.call @closed_call_22(%iterArg_66, %iterArg_67, %iterArg_68, %iterArg_70, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90) : (tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<32x128x512xf32>, tensor<512x1024xf32>, tensor<32x128x512xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<1024x512xf32>, tensor<32x128x1024xf32>, tensor<512x8x32xf32>, tensor<32x128x512xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<32x128x4x32xf32>, tensor<32x128x4x2x32xf32>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x128xf32>, tensor<32x128x4x32xf32>, tensor<8x32x512xf32>, tensor<32x128x8x32xf32>, tensor<32x128x512xf32>, tensor<1x1x512xf32>) -> (tensor<32x128x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>, tensor<512xf32>)
      %92 = func.call @dynamic_update_index_in_dim_25(%iterArg_71, %91#1, %66) : (tensor<4x1024x512xf32>, tensor<1024x512xf32>, tensor<i32>) -> tensor<4x1024x512xf32>
      %93 = func.call @dynamic_update_index_in_dim_26(%iterArg_72, %91#2, %66) : (tensor<4x512x1024xf32>, tensor<512x1024xf32>, tensor<i32>) -> tensor<4x512x1024xf32>
      %94 = func.call @dynamic_update_index_in_dim_27(%iterArg_73, %91#3, %66) : (tensor<4x512x8x32xf32>, tensor<512x8x32xf32>, tensor<i32>) -> tensor<4x512x8x32xf32>
      %95 = func.call @dynamic_update_index_in_dim_28(%iterArg_74, %91#4, %66) : (tensor<4x512x4x32xf32>, tensor<512x4x32xf32>, tensor<i32>) -> tensor<4x512x4x32xf32>
      %96 = func.call @dynamic_update_index_in_dim_28(%iterArg_75, %91#5, %66) : (tensor<4x512x4x32xf32>, tensor<512x4x32xf32>, tensor<i32>) -> tensor<4x512x4x32xf32>
      %97 = func.call @dynamic_update_index_in_dim_29(%iterArg_76, %91#6, %66) : (tensor<4x8x32x512xf32>, tensor<8x32x512xf32>, tensor<i32>) -> tensor<4x8x32x512xf32>
      %98 = func.call @dynamic_update_index_in_dim_30(%iterArg_77, %91#7, %66) : (tensor<4x512xf32>, tensor<512xf32>, tensor<i32>) -> tensor<4x512xf32>
      %c_80 = stablehlo.constant dense<1> : tensor<i32>
      %99 = stablehlo.add %iterArg_69, %c_80 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_43, %iterArg_44, %iterArg_45, %iterArg_46, %iterArg_47, %iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_53, %iterArg_54, %iterArg_55, %iterArg_56, %iterArg_57, %iterArg_58, %iterArg_59, %iterArg_60, %iterArg_61, %iterArg_62, %iterArg_63, %iterArg_64, %iterArg_65, %iterArg_66, %iterArg_67, %iterArg_68, %99, %91#0, %92, %93, %94, %95, %96, %97, %98 : tensor<4x512x1024xf32>, tensor<4x32x128x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x32x128x1024xf32>, tensor<4x1024x512xf32>, tensor<4x32x128x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x32x128x4x32xf32>, tensor<4x32x128x4x2x32xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x1xf32>, tensor<4x2x32x4x128x128xf32>, tensor<4x32x128x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x32x128x8x32xf32>, tensor<4x32x128x512xf32>, tensor<4x1x1x512xf32>, tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<f32>, tensor<i32>, tensor<32x128x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x512xf32>
    }
    %cst_36 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %45 = stablehlo.multiply %44, %43#29 : tensor<4x1024x512xf32>
    %cst_37 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %47 = stablehlo.multiply %46, %43#30 : tensor<4x512x1024xf32>
    %cst_38 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %49 = stablehlo.multiply %48, %43#31 : tensor<4x512x8x32xf32>
    %cst_39 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %51 = stablehlo.multiply %50, %43#32 : tensor<4x512x4x32xf32>
    %cst_40 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<4x512x4x32xf32>
    %53 = stablehlo.multiply %52, %43#33 : tensor<4x512x4x32xf32>
    %cst_41 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %54 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %55 = stablehlo.multiply %54, %43#34 : tensor<4x8x32x512xf32>
    %cst_42 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<4x512xf32>
    %57 = stablehlo.multiply %56, %43#35 : tensor<4x512xf32>
    %58 = stablehlo.add %arg0, %45 : tensor<4x1024x512xf32>
    %59 = stablehlo.add %arg1, %47 : tensor<4x512x1024xf32>
    %60 = stablehlo.add %arg2, %49 : tensor<4x512x8x32xf32>
    %61 = stablehlo.add %arg3, %51 : tensor<4x512x4x32xf32>
    %62 = stablehlo.add %arg4, %53 : tensor<4x512x4x32xf32>
    %63 = stablehlo.add %arg5, %55 : tensor<4x8x32x512xf32>
    %64 = stablehlo.add %arg6, %57 : tensor<4x512xf32>
    return %58, %59, %60, %61, %62, %63, %64, %31 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x4x32xf32>, tensor<4x512x4x32xf32>, tensor<4x8x32x512xf32>, tensor<4x512xf32>, tensor<f32>
  }
  func.func private @tril(%arg0: tensor<128x128xi1>) -> tensor<128x128xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<128x128xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<128x128xi32>
    %2 = stablehlo.add %0, %1 : tensor<128x128xi32>
    %3 = stablehlo.iota dim = 1 : tensor<128x128xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<128x128xi32>, tensor<128x128xi32>) -> tensor<128x128xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<128x128xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<128x128xi1>, tensor<128x128xi1>
    return %6 : tensor<128x128xi1>
  }
  func.func private @_where(%arg0: tensor<32x4x128x128xi1>, %arg1: tensor<f32>) -> (tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<32x4x128x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<32x4x128x128xi1>) -> tensor<2x32x4x128x128xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<32x4x128x128xf32>) -> tensor<2x32x4x128x128xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x32x4x128x128xf32>
    return %1, %3, %2 : tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>
  }
  func.func private @_pad(%arg0: tensor<i32>) -> (tensor<f32>, tensor<f32>) {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    return %cst, %0 : tensor<f32>, tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x1024x512xf32>, %arg1: tensor<i32>) -> tensor<1024x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 1024, 512] : (tensor<4x1024x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1024x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1024x512xf32>) -> tensor<1024x512xf32>
    return %1 : tensor<1024x512xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x512x1024xf32>, %arg1: tensor<i32>) -> tensor<512x1024xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 512, 1024] : (tensor<4x512x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x1024xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x1024xf32>) -> tensor<512x1024xf32>
    return %1 : tensor<512x1024xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<i32>) -> tensor<512x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 8, 32] : (tensor<4x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x8x32xf32>) -> tensor<512x8x32xf32>
    return %1 : tensor<512x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x512x4x32xf32>, %arg1: tensor<i32>) -> tensor<512x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 512, 4, 32] : (tensor<4x512x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x512x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512x4x32xf32>) -> tensor<512x4x32xf32>
    return %1 : tensor<512x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<i32>) -> tensor<8x32x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 512] : (tensor<4x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x512xf32>) -> tensor<8x32x512xf32>
    return %1 : tensor<8x32x512xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<4x512xf32>, %arg1: tensor<i32>) -> tensor<512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 512] : (tensor<4x512xf32>, tensor<i32>, tensor<i32>) -> tensor<1x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x512xf32>) -> tensor<512xf32>
    return %1 : tensor<512xf32>
  }
  func.func private @closed_call(%arg0: tensor<2x32x4x128x128xi1>, %arg1: tensor<2x32x4x128x128xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<32x128x512xf32>, %arg5: tensor<1024x512xf32>, %arg6: tensor<512x1024xf32>, %arg7: tensor<512x8x32xf32>, %arg8: tensor<512x4x32xf32>, %arg9: tensor<512x4x32xf32>, %arg10: tensor<8x32x512xf32>, %arg11: tensor<512xf32>) -> (tensor<32x128x512xf32>, tensor<32x128x512xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x512xf32>, tensor<32x128x4x32xf32>, tensor<32x128x4x2x32xf32>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x128xf32>, tensor<32x128x4x32xf32>, tensor<32x128x8x32xf32>, tensor<32x128x512xf32>, tensor<1x1x512xf32>) {
    %0 = stablehlo.dot_general %arg4, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x1024xf32>) -> tensor<32x128x1024xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<32x128x1024xf32>
    %2 = stablehlo.multiply %1, %0 : tensor<32x128x1024xf32>
    %3 = stablehlo.multiply %0, %0 : tensor<32x128x1024xf32>
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %5 = stablehlo.multiply %4, %3 : tensor<32x128x1024xf32>
    %cst_0 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %7 = stablehlo.multiply %6, %2 : tensor<32x128x1024xf32>
    %8 = stablehlo.add %0, %7 : tensor<32x128x1024xf32>
    %cst_1 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %10 = stablehlo.multiply %9, %8 : tensor<32x128x1024xf32>
    %11 = stablehlo.tanh %10 : tensor<32x128x1024xf32>
    %12 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %13 = stablehlo.subtract %12, %11 : tensor<32x128x1024xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %15 = stablehlo.add %14, %11 : tensor<32x128x1024xf32>
    %cst_3 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %17 = stablehlo.multiply %16, %15 : tensor<32x128x1024xf32>
    %18 = stablehlo.multiply %0, %17 : tensor<32x128x1024xf32>
    %19 = stablehlo.dot_general %18, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x1024xf32>, tensor<1024x512xf32>) -> tensor<32x128x512xf32>
    %20 = stablehlo.add %arg4, %19 : tensor<32x128x512xf32>
    %21 = stablehlo.dot_general %20, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x8x32xf32>) -> tensor<32x128x8x32xf32>
    %22 = stablehlo.dot_general %20, %arg8, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x4x32xf32>) -> tensor<32x128x4x32xf32>
    %23 = stablehlo.dot_general %20, %arg9, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<512x4x32xf32>) -> tensor<32x128x4x32xf32>
    %24 = stablehlo.reshape %21 : (tensor<32x128x8x32xf32>) -> tensor<32x128x4x2x32xf32>
    %25 = stablehlo.dot_general %24, %22, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x2x32xf32>, tensor<32x128x4x32xf32>) -> tensor<32x4x128x2x128xf32>
    %cst_4 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<32x4x128x2x128xf32>
    %27 = stablehlo.multiply %25, %26 : tensor<32x4x128x2x128xf32>
    %28 = call @_where_5(%27, %arg0, %arg1) : (tensor<32x4x128x2x128xf32>, tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>) -> tensor<2x32x4x128x128xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %29 = stablehlo.reduce(%28 init: %cst_5) applies stablehlo.maximum across dimensions = [4] : (tensor<2x32x4x128x128xf32>, tensor<f32>) -> tensor<2x32x4x128xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x32x4x128xf32>
    %31 = stablehlo.maximum %30, %29 : tensor<2x32x4x128xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<2x32x4x128xf32>) -> tensor<2x32x4x128x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x128x1xf32>) -> tensor<2x32x4x128x128xf32>
    %34 = stablehlo.subtract %28, %33 : tensor<2x32x4x128x128xf32>
    %35 = stablehlo.exponential %34 : tensor<2x32x4x128x128xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.reduce(%35 init: %cst_7) applies stablehlo.add across dimensions = [4] : (tensor<2x32x4x128x128xf32>, tensor<f32>) -> tensor<2x32x4x128xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<2x32x4x128xf32>) -> tensor<2x32x4x128x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x128x1xf32>) -> tensor<2x32x4x128x128xf32>
    %39 = stablehlo.divide %35, %38 : tensor<2x32x4x128x128xf32>
    %40 = stablehlo.multiply %37, %37 : tensor<2x32x4x128x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x32x4x128x1xf32>
    %42 = stablehlo.divide %41, %40 : tensor<2x32x4x128x1xf32>
    %43 = stablehlo.dot_general %23, %39, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x32xf32>, tensor<2x32x4x128x128xf32>) -> tensor<32x4x32x2x128xf32>
    %44 = stablehlo.transpose %43, dims = [3, 0, 4, 1, 2] : (tensor<32x4x32x2x128xf32>) -> tensor<2x32x128x4x32xf32>
    %45 = stablehlo.transpose %44, dims = [1, 2, 3, 0, 4] : (tensor<2x32x128x4x32xf32>) -> tensor<32x128x4x2x32xf32>
    %46 = stablehlo.reshape %45 : (tensor<32x128x4x2x32xf32>) -> tensor<32x128x8x32xf32>
    %47 = stablehlo.dot_general %46, %arg10, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x8x32xf32>, tensor<8x32x512xf32>) -> tensor<32x128x512xf32>
    %48 = stablehlo.add %20, %47 : tensor<32x128x512xf32>
    %49 = call @_pad_6(%48, %arg2) : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    %50 = stablehlo.slice %49 [0:32, 0:128, 0:512] : (tensor<32x129x512xf32>) -> tensor<32x128x512xf32>
    %51 = stablehlo.broadcast_in_dim %arg11, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %53 = stablehlo.multiply %52, %50 : tensor<32x128x512xf32>
    %54 = stablehlo.add %48, %53 : tensor<32x128x512xf32>
    return %54, %arg4, %5, %11, %13, %17, %0, %18, %20, %22, %24, %35, %37, %42, %39, %23, %46, %50, %51 : tensor<32x128x512xf32>, tensor<32x128x512xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x1024xf32>, tensor<32x128x512xf32>, tensor<32x128x4x32xf32>, tensor<32x128x4x2x32xf32>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x1xf32>, tensor<2x32x4x128x128xf32>, tensor<32x128x4x32xf32>, tensor<32x128x8x32xf32>, tensor<32x128x512xf32>, tensor<1x1x512xf32>
  }
  func.func private @_where_5(%arg0: tensor<32x4x128x2x128xf32>, %arg1: tensor<2x32x4x128x128xi1>, %arg2: tensor<2x32x4x128x128xf32>) -> tensor<2x32x4x128x128xf32> {
    %0 = stablehlo.transpose %arg0, dims = [3, 0, 1, 2, 4] : (tensor<32x4x128x2x128xf32>) -> tensor<2x32x4x128x128xf32>
    %1 = stablehlo.select %arg1, %0, %arg2 : tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>
    return %1 : tensor<2x32x4x128x128xf32>
  }
  func.func private @_pad_6(%arg0: tensor<32x128x512xf32>, %arg1: tensor<f32>) -> tensor<32x129x512xf32> {
    %0 = stablehlo.pad %arg0, %arg1, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    return %0 : tensor<32x129x512xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x32x128x512xf32>, %arg1: tensor<32x128x512xf32>, %arg2: tensor<i32>) -> tensor<4x32x128x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<32x128x512xf32>) -> tensor<1x32x128x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x32x128x512xf32>, tensor<1x32x128x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x512xf32>
    return %1 : tensor<4x32x128x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_7(%arg0: tensor<4x32x128x1024xf32>, %arg1: tensor<32x128x1024xf32>, %arg2: tensor<i32>) -> tensor<4x32x128x1024xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<32x128x1024xf32>) -> tensor<1x32x128x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x32x128x1024xf32>, tensor<1x32x128x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x1024xf32>
    return %1 : tensor<4x32x128x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim_8(%arg0: tensor<4x32x128x4x32xf32>, %arg1: tensor<32x128x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x32x128x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<32x128x4x32xf32>) -> tensor<1x32x128x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x32x128x4x32xf32>, tensor<1x32x128x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x4x32xf32>
    return %1 : tensor<4x32x128x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_9(%arg0: tensor<4x32x128x4x2x32xf32>, %arg1: tensor<32x128x4x2x32xf32>, %arg2: tensor<i32>) -> tensor<4x32x128x4x2x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<32x128x4x2x32xf32>) -> tensor<1x32x128x4x2x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x32x128x4x2x32xf32>, tensor<1x32x128x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x4x2x32xf32>
    return %1 : tensor<4x32x128x4x2x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_10(%arg0: tensor<4x2x32x4x128x128xf32>, %arg1: tensor<2x32x4x128x128xf32>, %arg2: tensor<i32>) -> tensor<4x2x32x4x128x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x32x4x128x128xf32>) -> tensor<1x2x32x4x128x128xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x32x4x128x128xf32>, tensor<1x2x32x4x128x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x32x4x128x128xf32>
    return %1 : tensor<4x2x32x4x128x128xf32>
  }
  func.func private @dynamic_update_index_in_dim_11(%arg0: tensor<4x2x32x4x128x1xf32>, %arg1: tensor<2x32x4x128x1xf32>, %arg2: tensor<i32>) -> tensor<4x2x32x4x128x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x32x4x128x1xf32>) -> tensor<1x2x32x4x128x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x32x4x128x1xf32>, tensor<1x2x32x4x128x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x32x4x128x1xf32>
    return %1 : tensor<4x2x32x4x128x1xf32>
  }
  func.func private @dynamic_update_index_in_dim_12(%arg0: tensor<4x32x128x8x32xf32>, %arg1: tensor<32x128x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x32x128x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<32x128x8x32xf32>) -> tensor<1x32x128x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x32x128x8x32xf32>, tensor<1x32x128x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x32x128x8x32xf32>
    return %1 : tensor<4x32x128x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_13(%arg0: tensor<4x1x1x512xf32>, %arg1: tensor<1x1x512xf32>, %arg2: tensor<i32>) -> tensor<4x1x1x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<1x1x512xf32>) -> tensor<1x1x1x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x1x1x512xf32>, tensor<1x1x1x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x1x512xf32>
    return %1 : tensor<4x1x1x512xf32>
  }
  func.func private @dynamic_index_in_dim_14(%arg0: tensor<4x32x128x512xf32>, %arg1: tensor<i32>) -> tensor<32x128x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 32, 128, 512] : (tensor<4x32x128x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x512xf32>) -> tensor<32x128x512xf32>
    return %1 : tensor<32x128x512xf32>
  }
  func.func private @dynamic_index_in_dim_15(%arg0: tensor<4x32x128x1024xf32>, %arg1: tensor<i32>) -> tensor<32x128x1024xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 32, 128, 1024] : (tensor<4x32x128x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x1024xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x1024xf32>) -> tensor<32x128x1024xf32>
    return %1 : tensor<32x128x1024xf32>
  }
  func.func private @dynamic_index_in_dim_16(%arg0: tensor<4x32x128x4x32xf32>, %arg1: tensor<i32>) -> tensor<32x128x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 32, 128, 4, 32] : (tensor<4x32x128x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x4x32xf32>) -> tensor<32x128x4x32xf32>
    return %1 : tensor<32x128x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_17(%arg0: tensor<4x32x128x4x2x32xf32>, %arg1: tensor<i32>) -> tensor<32x128x4x2x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 32, 128, 4, 2, 32] : (tensor<4x32x128x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x4x2x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x4x2x32xf32>) -> tensor<32x128x4x2x32xf32>
    return %1 : tensor<32x128x4x2x32xf32>
  }
  func.func private @dynamic_index_in_dim_18(%arg0: tensor<4x2x32x4x128x128xf32>, %arg1: tensor<i32>) -> tensor<2x32x4x128x128xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 32, 4, 128, 128] : (tensor<4x2x32x4x128x128xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x32x4x128x128xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x32x4x128x128xf32>) -> tensor<2x32x4x128x128xf32>
    return %1 : tensor<2x32x4x128x128xf32>
  }
  func.func private @dynamic_index_in_dim_19(%arg0: tensor<4x2x32x4x128x1xf32>, %arg1: tensor<i32>) -> tensor<2x32x4x128x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 32, 4, 128, 1] : (tensor<4x2x32x4x128x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x32x4x128x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x32x4x128x1xf32>) -> tensor<2x32x4x128x1xf32>
    return %1 : tensor<2x32x4x128x1xf32>
  }
  func.func private @dynamic_index_in_dim_20(%arg0: tensor<4x32x128x8x32xf32>, %arg1: tensor<i32>) -> tensor<32x128x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 32, 128, 8, 32] : (tensor<4x32x128x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x32x128x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x32x128x8x32xf32>) -> tensor<32x128x8x32xf32>
    return %1 : tensor<32x128x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_21(%arg0: tensor<4x1x1x512xf32>, %arg1: tensor<i32>) -> tensor<1x1x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 1, 1, 512] : (tensor<4x1x1x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x1x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1x1x512xf32>) -> tensor<1x1x512xf32>
    return %1 : tensor<1x1x512xf32>
  }
  func.func private @closed_call_22(%arg0: tensor<2x32x4x128x128xi1>, %arg1: tensor<2x32x4x128x128xf32>, %arg2: tensor<f32>, %arg3: tensor<32x128x512xf32>, %arg4: tensor<512x1024xf32>, %arg5: tensor<32x128x512xf32>, %arg6: tensor<32x128x1024xf32>, %arg7: tensor<32x128x1024xf32>, %arg8: tensor<32x128x1024xf32>, %arg9: tensor<32x128x1024xf32>, %arg10: tensor<32x128x1024xf32>, %arg11: tensor<1024x512xf32>, %arg12: tensor<32x128x1024xf32>, %arg13: tensor<512x8x32xf32>, %arg14: tensor<32x128x512xf32>, %arg15: tensor<512x4x32xf32>, %arg16: tensor<512x4x32xf32>, %arg17: tensor<32x128x4x32xf32>, %arg18: tensor<32x128x4x2x32xf32>, %arg19: tensor<2x32x4x128x128xf32>, %arg20: tensor<2x32x4x128x1xf32>, %arg21: tensor<2x32x4x128x1xf32>, %arg22: tensor<2x32x4x128x128xf32>, %arg23: tensor<32x128x4x32xf32>, %arg24: tensor<8x32x512xf32>, %arg25: tensor<32x128x8x32xf32>, %arg26: tensor<32x128x512xf32>, %arg27: tensor<1x1x512xf32>) -> (tensor<32x128x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>, tensor<512xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg27, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<32x128x512xf32>
    %1 = stablehlo.multiply %0, %arg3 : tensor<32x128x512xf32>
    %2 = stablehlo.multiply %arg3, %arg26 : tensor<32x128x512xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %4 = stablehlo.reshape %3 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.pad %1, %cst_1, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<32x128x512xf32>, tensor<f32>) -> tensor<32x129x512xf32>
    %7 = call @_pad_23(%arg2, %6) : (tensor<f32>, tensor<32x129x512xf32>) -> tensor<32x128x512xf32>
    %8 = stablehlo.add %arg3, %7 : tensor<32x128x512xf32>
    %9 = stablehlo.dot_general %8, %arg25, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<32x128x8x32xf32>) -> tensor<512x8x32xf32>
    %10 = stablehlo.transpose %9, dims = [1, 2, 0] : (tensor<512x8x32xf32>) -> tensor<8x32x512xf32>
    %11 = stablehlo.dot_general %8, %arg24, contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<8x32x512xf32>) -> tensor<32x128x8x32xf32>
    %12 = stablehlo.reshape %11 : (tensor<32x128x8x32xf32>) -> tensor<32x128x4x2x32xf32>
    %13 = stablehlo.transpose %12, dims = [3, 0, 1, 2, 4] : (tensor<32x128x4x2x32xf32>) -> tensor<2x32x128x4x32xf32>
    %14 = stablehlo.transpose %13, dims = [1, 3, 4, 0, 2] : (tensor<2x32x128x4x32xf32>) -> tensor<32x4x32x2x128xf32>
    %15 = stablehlo.dot_general %14, %arg23, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<32x4x32x2x128xf32>, tensor<32x128x4x32xf32>) -> tensor<32x4x2x128x128xf32>
    %16 = stablehlo.transpose %15, dims = [2, 0, 1, 3, 4] : (tensor<32x4x2x128x128xf32>) -> tensor<2x32x4x128x128xf32>
    %17 = stablehlo.dot_general %14, %arg22, batching_dims = [0, 1] x [1, 2], contracting_dims = [3, 4] x [0, 3], precision = [DEFAULT, DEFAULT] : (tensor<32x4x32x2x128xf32>, tensor<2x32x4x128x128xf32>) -> tensor<32x4x32x128xf32>
    %18 = stablehlo.transpose %17, dims = [0, 3, 1, 2] : (tensor<32x4x32x128xf32>) -> tensor<32x128x4x32xf32>
    %19 = stablehlo.broadcast_in_dim %arg21, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x128x1xf32>) -> tensor<2x32x4x128x128xf32>
    %20 = stablehlo.multiply %16, %19 : tensor<2x32x4x128x128xf32>
    %21 = stablehlo.multiply %20, %arg19 : tensor<2x32x4x128x128xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.reduce(%21 init: %cst_2) applies stablehlo.add across dimensions = [4] : (tensor<2x32x4x128x128xf32>, tensor<f32>) -> tensor<2x32x4x128xf32>
    %23 = stablehlo.reshape %22 : (tensor<2x32x4x128xf32>) -> tensor<2x32x4x128x1xf32>
    %24 = stablehlo.negate %23 : tensor<2x32x4x128x1xf32>
    %25 = stablehlo.broadcast_in_dim %arg20, dims = [0, 1, 2, 3, 4] : (tensor<2x32x4x128x1xf32>) -> tensor<2x32x4x128x128xf32>
    %26 = stablehlo.divide %16, %25 : tensor<2x32x4x128x128xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.reduce(%24 init: %cst_3) applies stablehlo.add across dimensions = [4] : (tensor<2x32x4x128x1xf32>, tensor<f32>) -> tensor<2x32x4x128xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<2x32x4x128xf32>) -> tensor<2x32x4x128x128xf32>
    %29 = stablehlo.add %26, %28 : tensor<2x32x4x128x128xf32>
    %30 = stablehlo.multiply %29, %arg19 : tensor<2x32x4x128x128xf32>
    %31 = call @_where_24(%arg0, %arg1, %30) : (tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>, tensor<2x32x4x128x128xf32>) -> tensor<32x4x128x2x128xf32>
    %cst_4 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<32x4x128x2x128xf32>
    %33 = stablehlo.multiply %31, %32 : tensor<32x4x128x2x128xf32>
    %34 = stablehlo.dot_general %33, %arg18, batching_dims = [0, 1] x [0, 2], contracting_dims = [2, 3] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<32x4x128x2x128xf32>, tensor<32x128x4x2x32xf32>) -> tensor<32x4x128x32xf32>
    %35 = stablehlo.transpose %34, dims = [0, 2, 1, 3] : (tensor<32x4x128x32xf32>) -> tensor<32x128x4x32xf32>
    %36 = stablehlo.dot_general %33, %arg17, batching_dims = [0, 1] x [0, 2], contracting_dims = [4] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x4x128x2x128xf32>, tensor<32x128x4x32xf32>) -> tensor<32x4x128x2x32xf32>
    %37 = stablehlo.transpose %36, dims = [0, 2, 1, 3, 4] : (tensor<32x4x128x2x32xf32>) -> tensor<32x128x4x2x32xf32>
    %38 = stablehlo.reshape %37 : (tensor<32x128x4x2x32xf32>) -> tensor<32x128x8x32xf32>
    %39 = stablehlo.dot_general %18, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x32xf32>, tensor<32x128x512xf32>) -> tensor<4x32x512xf32>
    %40 = stablehlo.transpose %39, dims = [2, 0, 1] : (tensor<4x32x512xf32>) -> tensor<512x4x32xf32>
    %41 = stablehlo.dot_general %18, %arg16, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x32xf32>, tensor<512x4x32xf32>) -> tensor<32x128x512xf32>
    %42 = stablehlo.add %8, %41 : tensor<32x128x512xf32>
    %43 = stablehlo.dot_general %35, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x32xf32>, tensor<32x128x512xf32>) -> tensor<4x32x512xf32>
    %44 = stablehlo.transpose %43, dims = [2, 0, 1] : (tensor<4x32x512xf32>) -> tensor<512x4x32xf32>
    %45 = stablehlo.dot_general %35, %arg15, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<32x128x4x32xf32>, tensor<512x4x32xf32>) -> tensor<32x128x512xf32>
    %46 = stablehlo.add %42, %45 : tensor<32x128x512xf32>
    %47 = stablehlo.dot_general %38, %arg14, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x8x32xf32>, tensor<32x128x512xf32>) -> tensor<8x32x512xf32>
    %48 = stablehlo.transpose %47, dims = [2, 0, 1] : (tensor<8x32x512xf32>) -> tensor<512x8x32xf32>
    %49 = stablehlo.dot_general %38, %arg13, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<32x128x8x32xf32>, tensor<512x8x32xf32>) -> tensor<32x128x512xf32>
    %50 = stablehlo.add %46, %49 : tensor<32x128x512xf32>
    %51 = stablehlo.dot_general %50, %arg12, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<32x128x1024xf32>) -> tensor<512x1024xf32>
    %52 = stablehlo.transpose %51, dims = [1, 0] : (tensor<512x1024xf32>) -> tensor<1024x512xf32>
    %53 = stablehlo.dot_general %50, %arg11, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x512xf32>, tensor<1024x512xf32>) -> tensor<32x128x1024xf32>
    %54 = stablehlo.multiply %arg10, %53 : tensor<32x128x1024xf32>
    %55 = stablehlo.multiply %53, %arg9 : tensor<32x128x1024xf32>
    %cst_5 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %57 = stablehlo.multiply %56, %54 : tensor<32x128x1024xf32>
    %58 = stablehlo.multiply %57, %arg8 : tensor<32x128x1024xf32>
    %59 = stablehlo.multiply %58, %arg7 : tensor<32x128x1024xf32>
    %60 = stablehlo.add %58, %59 : tensor<32x128x1024xf32>
    %cst_6 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %61 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %62 = stablehlo.multiply %61, %60 : tensor<32x128x1024xf32>
    %63 = stablehlo.add %55, %62 : tensor<32x128x1024xf32>
    %cst_7 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<32x128x1024xf32>
    %65 = stablehlo.multiply %64, %62 : tensor<32x128x1024xf32>
    %66 = stablehlo.multiply %65, %arg6 : tensor<32x128x1024xf32>
    %67 = stablehlo.add %63, %66 : tensor<32x128x1024xf32>
    %68 = stablehlo.dot_general %67, %arg5, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x1024xf32>, tensor<32x128x512xf32>) -> tensor<1024x512xf32>
    %69 = stablehlo.transpose %68, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %70 = stablehlo.dot_general %67, %arg4, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x128x1024xf32>, tensor<512x1024xf32>) -> tensor<32x128x512xf32>
    %71 = stablehlo.add %50, %70 : tensor<32x128x512xf32>
    return %71, %52, %69, %48, %44, %40, %10, %5 : tensor<32x128x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x4x32xf32>, tensor<512x4x32xf32>, tensor<8x32x512xf32>, tensor<512xf32>
  }
  func.func private @_pad_23(%arg0: tensor<f32>, %arg1: tensor<32x129x512xf32>) -> tensor<32x128x512xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.pad %arg1, %cst, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<32x129x512xf32>, tensor<f32>) -> tensor<32x128x512xf32>
    %1 = stablehlo.slice %0 [0:32, 0:128, 0:512] : (tensor<32x128x512xf32>) -> tensor<32x128x512xf32>
    return %1 : tensor<32x128x512xf32>
  }
  func.func private @_where_24(%arg0: tensor<2x32x4x128x128xi1>, %arg1: tensor<2x32x4x128x128xf32>, %arg2: tensor<2x32x4x128x128xf32>) -> tensor<32x4x128x2x128xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x32x4x128x128xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x32x4x128x128xi1>, tensor<2x32x4x128x128xf32>
    %2 = stablehlo.transpose %1, dims = [1, 2, 3, 0, 4] : (tensor<2x32x4x128x128xf32>) -> tensor<32x4x128x2x128xf32>
    return %2 : tensor<32x4x128x2x128xf32>
  }
  func.func private @dynamic_update_index_in_dim_25(%arg0: tensor<4x1024x512xf32>, %arg1: tensor<1024x512xf32>, %arg2: tensor<i32>) -> tensor<4x1024x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<1024x512xf32>) -> tensor<1x1024x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x1024x512xf32>, tensor<1x1024x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1024x512xf32>
    return %1 : tensor<4x1024x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_26(%arg0: tensor<4x512x1024xf32>, %arg1: tensor<512x1024xf32>, %arg2: tensor<i32>) -> tensor<4x512x1024xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<512x1024xf32>) -> tensor<1x512x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x512x1024xf32>, tensor<1x512x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x1024xf32>
    return %1 : tensor<4x512x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim_27(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<512x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x512x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<512x8x32xf32>) -> tensor<1x512x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x512x8x32xf32>, tensor<1x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x8x32xf32>
    return %1 : tensor<4x512x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_28(%arg0: tensor<4x512x4x32xf32>, %arg1: tensor<512x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x512x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<512x4x32xf32>) -> tensor<1x512x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x512x4x32xf32>, tensor<1x512x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x4x32xf32>
    return %1 : tensor<4x512x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_29(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<8x32x512xf32>, %arg2: tensor<i32>) -> tensor<4x8x32x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<8x32x512xf32>) -> tensor<1x8x32x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x8x32x512xf32>, tensor<1x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x32x512xf32>
    return %1 : tensor<4x8x32x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_30(%arg0: tensor<4x512xf32>, %arg1: tensor<512xf32>, %arg2: tensor<i32>) -> tensor<4x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x512xf32>, tensor<1x512xf32>, tensor<i32>, tensor<i32>) -> tensor<4x512xf32>
    return %1 : tensor<4x512xf32>
  }
}
