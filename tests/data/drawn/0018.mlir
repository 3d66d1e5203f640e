module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg1: tensor<4x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg2: tensor<4x256x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}, {}]>}, %arg3: tensor<4x256x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}, {}]>}, %arg4: tensor<4x256x4x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"data"}, {}]>}, %arg5: tensor<4x8x32x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"data"}, {}, {}]>}, %arg6: tensor<4x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg7: tensor<4x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg8: tensor<64x64x256xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}, {}]>}) -> (tensor<4x256xf32> {jax.result_info = "result[0][0][0][0]"}, tensor<4x256xf32> {jax.result_info = "result[0][0][0][1]"}, tensor<4x256x8x32xf32> {jax.result_info = "result[0][0][1][0]"}, tensor<4x256x4x32xf32> {jax.result_info = "result[0][0][1][1]"}, tensor<4x256x4x32xf32> {jax.result_info = "result[0][0][1][2]"}, tensor<4x8x32x256xf32> {jax.result_info = "result[0][0][1][3]"}, tensor<4x256xf32> {jax.result_info = "result[0][0][2][0]"}, tensor<4x256xf32> {jax.result_info = "result[0][0][2][1]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %4 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<64x4x64x64xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %6 = call @tril(%5) : (tensor<64x64xi1>) -> tensor<64x64xi1>
    %7 = stablehlo.broadcast_in_dim %6, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2, 3] : (tensor<1x1x64x64xi1>) -> tensor<64x4x64x64xi1>
    %9 = stablehlo.and %4, %8 : tensor<64x4x64x64xi1>
    %cst_4 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %10:3 = call @_where(%9, %cst_4) : (tensor<64x4x64x64xi1>, tensor<f32>) -> (tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>)
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<4x64x64x8x32xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<4x64x8xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x64x8xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x64x1x256xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x1x1x256xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x64x1x256xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<4x64x1x256xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<4x64x64x256xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<4x64x64x256xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<4x64x64x4x32xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<4x64x64x4x2x32xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x64x64xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x64x1xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x64x1xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4x2x64x4x64x64xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x64x64x4x32xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<4x64x64x8x32xf32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<4x64x64x256xf32>
    %cst_27 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<4x64x64xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<4x64x64xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<4x64x64x1xf32>
    %cst_30 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<4x1x1x256xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<4x64x64x1xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<4x64x64x256xf32>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<4x64x64x256xf32>
    %c_34 = stablehlo.constant dense<0> : tensor<i32>
    %40:45 = stablehlo.while(%iterArg = %arg0, %iterArg_58 = %arg1, %iterArg_59 = %arg2, %iterArg_60 = %arg3, %iterArg_61 = %arg4, %iterArg_62 = %arg5, %iterArg_63 = %arg6, %iterArg_64 = %arg7, %iterArg_65 = %10#0, %iterArg_66 = %10#2, %iterArg_67 = %1, %iterArg_68 = %0, %iterArg_69 = %3, %iterArg_70 = %2, %iterArg_71 = %12, %iterArg_72 = %11, %iterArg_73 = %14, %iterArg_74 = %13, %iterArg_75 = %c_34, %iterArg_76 = %arg8, %iterArg_77 = %15, %iterArg_78 = %16, %iterArg_79 = %17, %iterArg_80 = %18, %iterArg_81 = %19, %iterArg_82 = %20, %iterArg_83 = %21, %iterArg_84 = %22, %iterArg_85 = %23, %iterArg_86 = %24, %iterArg_87 = %25, %iterArg_88 = %26, %iterArg_89 = %27, %iterArg_90 = %28, %iterArg_91 = %29, %iterArg_92 = %30, %iterArg_93 = %31, %iterArg_94 = %32, %iterArg_95 = %33, %iterArg_96 = %34, %iterArg_97 = %35, %iterArg_98 = %36, %iterArg_99 = %37, %iterArg_100 = %38, %iterArg_101 = %39) : tensor<4x256xf32>, tensor<4x256xf32>, tensor<4x256x8x32xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>, tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<i32>, tensor<64x64x256xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x8xf32>, tensor<4x64x8xf32>, tensor<4x64x1x256xf32>, tensor<4x1x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x4x2x32xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64xf32>, tensor<4x64x64xf32>, tensor<4x64x64x1xf32>, tensor<4x1x1x256xf32>, tensor<4x64x64x1xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>
    cond {
      %c_102 = stablehlo.constant dense<4> : tensor<i32>
      %83 = stablehlo.compare LT, %iterArg_75, %c_102, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %83 : tensor<i1>
    } do {
      %83 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_75) : (tensor<4x256xf32>, tensor<i32>) -> tensor<256xf32>
      %84 = func.call @dynamic_index_in_dim(%iterArg_58, %iterArg_75) : (tensor<4x256xf32>, tensor<i32>) -> tensor<256xf32>
      %85 = func.call @dynamic_index_in_dim_0(%iterArg_59, %iterArg_75) : (tensor<4x256x8x32xf32>, tensor<i32>) -> tensor<256x8x32xf32>
      %86 = func.call @dynamic_index_in_dim_1(%iterArg_60, %iterArg_75) : (tensor<4x256x4x32xf32>, tensor<i32>) -> tensor<256x4x32xf32>
      %87 = func.call @dynamic_index_in_dim_1(%iterArg_61, %iterArg_75) : (tensor<4x256x4x32xf32>, tensor<i32>) -> tensor<256x4x32xf32>
      %88 = func.call @dynamic_index_in_dim_2(%iterArg_62, %iterArg_75) : (tensor<4x8x32x256xf32>, tensor<i32>) -> tensor<8x32x256xf32>
      %89 = func.call @dynamic_index_in_dim(%iterArg_63, %iterArg_75) : (tensor<4x256xf32>, tensor<i32>) -> tensor<256xf32>
      %90 = func.call @dynamic_index_in_dim(%iterArg_64, %iterArg_75) : (tensor<4x256xf32>, tensor<i32>) -> tensor<256xf32>
      %91:26 = func.call @closed_call(%iterArg_65, %iterArg_66, %iterArg_67, %iterArg_68, %iterArg_69, %iterArg_70, %iterArg_71, %iterArg_72, %iterArg_73, %iterArg_74, %iterArg_76, %83, %84, %85, %86, %87, %88, %89, %90) : (tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64x256xf32>, tensor<256xf32>, tensor<256xf32>, tensor<256x8x32xf32>, tensor<256x4x32xf32>, tensor<256x4x32xf32>, tensor<8x32x256xf32>, tensor<256xf32>, tensor<256xf32>) -> (tensor<64x64x256xf32>, tensor<64x64x8x32xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x1x256xf32>, tensor<1x1x256xf32>, tensor<64x1x256xf32>, tensor<64x1x256xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>, tensor<64x64x4x32xf32>, tensor<64x64x4x2x32xf32>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x64xf32>, tensor<64x64x4x32xf32>, tensor<64x64x8x32xf32>, tensor<64x64x256xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64x1xf32>, tensor<1x1x256xf32>, tensor<64x64x1xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>)
      %92 = func.call @dynamic_update_index_in_dim(%iterArg_77, %91#1, %iterArg_75) : (tensor<4x64x64x8x32xf32>, tensor<64x64x8x32xf32>, tensor<i32>) -> tensor<4x64x64x8x32xf32>
      %93 = func.call @dynamic_update_index_in_dim_4(%iterArg_78, %91#2, %iterArg_75) : (tensor<4x64x8xf32>, tensor<64x8xf32>, tensor<i32>) -> tensor<4x64x8xf32>
      %94 = func.call @dynamic_update_index_in_dim_4(%iterArg_79, %91#3, %iterArg_75) : (tensor<4x64x8xf32>, tensor<64x8xf32>, tensor<i32>) -> tensor<4x64x8xf32>
      %95 = func.call @dynamic_update_index_in_dim_5(%iterArg_80, %91#4, %iterArg_75) : (tensor<4x64x1x256xf32>, tensor<64x1x256xf32>, tensor<i32>) -> tensor<4x64x1x256xf32>
      %96 = func.call @dynamic_update_index_in_dim_6(%iterArg_81, %91#5, %iterArg_75) : (tensor<4x1x1x256xf32>, tensor<1x1x256xf32>, tensor<i32>) -> tensor<4x1x1x256xf32>
      %97 = func.call @dynamic_update_index_in_dim_5(%iterArg_82, %91#6, %iterArg_75) : (tensor<4x64x1x256xf32>, tensor<64x1x256xf32>, tensor<i32>) -> tensor<4x64x1x256xf32>
      %98 = func.call @dynamic_update_index_in_dim_5(%iterArg_83, %91#7, %iterArg_75) : (tensor<4x64x1x256xf32>, tensor<64x1x256xf32>, tensor<i32>) -> tensor<4x64x1x256xf32>
      %99 = func.call @dynamic_update_index_in_dim_7(%iterArg_84, %91#8, %iterArg_75) : (tensor<4x64x64x256xf32>, tensor<64x64x256xf32>, tensor<i32>) -> tensor<4x64x64x256xf32>
      %100 = func.call @dynamic_update_index_in_dim_7(%iterArg_85, %91#9, %iterArg_75) : (tensor<4x64x64x256xf32>, tensor<64x64x256xf32>, tensor<i32>) -> tensor<4x64x64x256xf32>
      %101 = func.call @dynamic_update_index_in_dim_8(%iterArg_86, %91#10, %iterArg_75) : (tensor<4x64x64x4x32xf32>, tensor<64x64x4x32xf32>, tensor<i32>) -> tensor<4x64x64x4x32xf32>
      %102 = func.call @dynamic_update_index_in_dim_9(%iterArg_87, %91#11, %iterArg_75) : (tensor<4x64x64x4x2x32xf32>, tensor<64x64x4x2x32xf32>, tensor<i32>) -> tensor<4x64x64x4x2x32xf32>
      %103 = func.call @dynamic_update_index_in_dim_10(%iterArg_88, %91#12, %iterArg_75) : (tensor<4x2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>, tensor<i32>) -> tensor<4x2x64x4x64x64xf32>
      %104 = func.call @dynamic_update_index_in_dim_11(%iterArg_89, %91#13, %iterArg_75) : (tensor<4x2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<i32>) -> tensor<4x2x64x4x64x1xf32>
      %105 = func.call @dynamic_update_index_in_dim_11(%iterArg_90, %91#14, %iterArg_75) : (tensor<4x2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<i32>) -> tensor<4x2x64x4x64x1xf32>
      %106 = func.call @dynamic_update_index_in_dim_10(%iterArg_91, %91#15, %iterArg_75) : (tensor<4x2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>, tensor<i32>) -> tensor<4x2x64x4x64x64xf32>
      %107 = func.call @dynamic_update_index_in_dim_8(%iterArg_92, %91#16, %iterArg_75) : (tensor<4x64x64x4x32xf32>, tensor<64x64x4x32xf32>, tensor<i32>) -> tensor<4x64x64x4x32xf32>
      %108 = func.call @dynamic_update_index_in_dim(%iterArg_93, %91#17, %iterArg_75) : (tensor<4x64x64x8x32xf32>, tensor<64x64x8x32xf32>, tensor<i32>) -> tensor<4x64x64x8x32xf32>
      %109 = func.call @dynamic_update_index_in_dim_7(%iterArg_94, %91#18, %iterArg_75) : (tensor<4x64x64x256xf32>, tensor<64x64x256xf32>, tensor<i32>) -> tensor<4x64x64x256xf32>
      %110 = func.call @dynamic_update_index_in_dim_12(%iterArg_95, %91#19, %iterArg_75) : (tensor<4x64x64xf32>, tensor<64x64xf32>, tensor<i32>) -> tensor<4x64x64xf32>
      %111 = func.call @dynamic_update_index_in_dim_12(%iterArg_96, %91#20, %iterArg_75) : (tensor<4x64x64xf32>, tensor<64x64xf32>, tensor<i32>) -> tensor<4x64x64xf32>
      %112 = func.call @dynamic_update_index_in_dim_13(%iterArg_97, %91#21, %iterArg_75) : (tensor<4x64x64x1xf32>, tensor<64x64x1xf32>, tensor<i32>) -> tensor<4x64x64x1xf32>
      %113 = func.call @dynamic_update_index_in_dim_6(%iterArg_98, %91#22, %iterArg_75) : (tensor<4x1x1x256xf32>, tensor<1x1x256xf32>, tensor<i32>) -> tensor<4x1x1x256xf32>
      %114 = func.call @dynamic_update_index_in_dim_13(%iterArg_99, %91#23, %iterArg_75) : (tensor<4x64x64x1xf32>, tensor<64x64x1xf32>, tensor<i32>) -> tensor<4x64x64x1xf32>
      %115 = func.call @dynamic_update_index_in_dim_7(%iterArg_100, %91#24, %iterArg_75) : (tensor<4x64x64x256xf32>, tensor<64x64x256xf32>, tensor<i32>) -> tensor<4x64x64x256xf32>
      %116 = func.call @dynamic_update_index_in_dim_7(%iterArg_101, %91#25, %iterArg_75) : (tensor<4x64x64x256xf32>, tensor<64x64x256xf32>, tensor<i32>) -> tensor<4x64x64x256xf32>
      %c_102 = stablehlo.constant dense<1> : tensor<i32>
      %117 = stablehlo.add %iterArg_75, %c_102 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_58, %iterArg_59, %iterArg_60, %iterArg_61, %iterArg_62, %iterArg_63, %iterArg_64, %iterArg_65, %iterArg_66, %iterArg_67, %iterArg_68, %iterArg_69, %iterArg_70, %iterArg_71, %iterArg_72, %iterArg_73, %iterArg_74, %117, %91#0, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116 : tensor<4x256xf32>, tensor<4x256xf32>, tensor<4x256x8x32xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>, tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<i32>, tensor<64x64x256xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x8xf32>, tensor<4x64x8xf32>, tensor<4x64x1x256xf32>, tensor<4x1x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x4x2x32xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64xf32>, tensor<4x64x64xf32>, tensor<4x64x64x1xf32>, tensor<4x1x1x256xf32>, tensor<4x64x64x1xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>
    }
    %41 = stablehlo.multiply %40#19, %40#19 : tensor<64x64x256xf32>
    %cst_35 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<64x64x256xf32>
    %43 = stablehlo.multiply %42, %40#19 : tensor<64x64x256xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %44 = stablehlo.reduce(%41 init: %cst_36) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<f32>
    %cst_37 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %45 = stablehlo.divide %44, %cst_37 : tensor<f32>
    %cst_38 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<64x64x256xf32>
    %cst_40 = stablehlo.constant dense<0x49800000> : tensor<f32>
    %47 = stablehlo.divide %cst_38, %cst_40 : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [] : (tensor<f32>) -> tensor<64x64x256xf32>
    %49 = stablehlo.multiply %48, %43 : tensor<64x64x256xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %cst_43 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<4x256x8x32xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<4x256x4x32xf32>
    %cst_45 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %54 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<4x256x4x32xf32>
    %cst_46 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %55 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<4x8x32x256xf32>
    %cst_47 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %cst_48 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %c_49 = stablehlo.constant dense<0> : tensor<i32>
    %58:41 = stablehlo.while(%iterArg = %40#20, %iterArg_58 = %40#21, %iterArg_59 = %40#22, %iterArg_60 = %40#23, %iterArg_61 = %40#24, %iterArg_62 = %40#25, %iterArg_63 = %40#26, %iterArg_64 = %40#27, %iterArg_65 = %arg2, %iterArg_66 = %40#28, %iterArg_67 = %arg3, %iterArg_68 = %arg4, %iterArg_69 = %40#29, %iterArg_70 = %40#30, %iterArg_71 = %40#31, %iterArg_72 = %40#32, %iterArg_73 = %40#33, %iterArg_74 = %40#34, %iterArg_75 = %40#35, %iterArg_76 = %arg5, %iterArg_77 = %40#36, %iterArg_78 = %40#37, %iterArg_79 = %40#38, %iterArg_80 = %40#39, %iterArg_81 = %40#40, %iterArg_82 = %40#41, %iterArg_83 = %40#42, %iterArg_84 = %40#43, %iterArg_85 = %40#44, %iterArg_86 = %10#0, %iterArg_87 = %10#1, %iterArg_88 = %c_49, %iterArg_89 = %49, %iterArg_90 = %50, %iterArg_91 = %51, %iterArg_92 = %52, %iterArg_93 = %53, %iterArg_94 = %54, %iterArg_95 = %55, %iterArg_96 = %56, %iterArg_97 = %57) : tensor<4x64x64x8x32xf32>, tensor<4x64x8xf32>, tensor<4x64x8xf32>, tensor<4x64x1x256xf32>, tensor<4x1x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x64x256xf32>, tensor<4x256x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x4x2x32xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x64x64x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64xf32>, tensor<4x64x64xf32>, tensor<4x64x64x1xf32>, tensor<4x1x1x256xf32>, tensor<4x64x64x1xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>, tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<i32>, tensor<64x64x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>, tensor<4x256x8x32xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>
    cond {
      %c_98 = stablehlo.constant dense<4> : tensor<i32>
      %83 = stablehlo.compare LT, %iterArg_88, %c_98, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %83 : tensor<i1>
    } do {
      %c_98 = stablehlo.constant dense<4> : tensor<i32>
      %83 = stablehlo.subtract %c_98, %iterArg_88 : tensor<i32>
      %c_99 = stablehlo.constant dense<1> : tensor<i32>
      %84 = stablehlo.subtract %83, %c_99 : tensor<i32>
      %85 = func.call @dynamic_index_in_dim_14(%iterArg, %84) : (tensor<4x64x64x8x32xf32>, tensor<i32>) -> tensor<64x64x8x32xf32>
      %86 = func.call @dynamic_index_in_dim_15(%iterArg_58, %84) : (tensor<4x64x8xf32>, tensor<i32>) -> tensor<64x8xf32>
      %87 = func.call @dynamic_index_in_dim_15(%iterArg_59, %84) : (tensor<4x64x8xf32>, tensor<i32>) -> tensor<64x8xf32>
      %88 = func.call @dynamic_index_in_dim_16(%iterArg_60, %84) : (tensor<4x64x1x256xf32>, tensor<i32>) -> tensor<64x1x256xf32>
      %89 = func.call @dynamic_index_in_dim_17(%iterArg_61, %84) : (tensor<4x1x1x256xf32>, tensor<i32>) -> tensor<1x1x256xf32>
      %90 = func.call @dynamic_index_in_dim_16(%iterArg_62, %84) : (tensor<4x64x1x256xf32>, tensor<i32>) -> tensor<64x1x256xf32>
      %91 = func.call @dynamic_index_in_dim_16(%iterArg_63, %84) : (tensor<4x64x1x256xf32>, tensor<i32>) -> tensor<64x1x256xf32>
      %92 = func.call @dynamic_index_in_dim_18(%iterArg_64, %84) : (tensor<4x64x64x256xf32>, tensor<i32>) -> tensor<64x64x256xf32>
      %93 = func.call @dynamic_index_in_dim_0(%iterArg_65, %84) : (tensor<4x256x8x32xf32>, tensor<i32>) -> tensor<256x8x32xf32>
      %94 = func.call @dynamic_index_in_dim_18(%iterArg_66, %84) : (tensor<4x64x64x256xf32>, tensor<i32>) -> tensor<64x64x256xf32>
      %95 = func.call @dynamic_index_in_dim_1(%iterArg_67, %84) : (tensor<4x256x4x32xf32>, tensor<i32>) -> tensor<256x4x32xf32>
      %96 = func.call @dynamic_index_in_dim_1(%iterArg_68, %84) : (tensor<4x256x4x32xf32>, tensor<i32>) -> tensor<256x4x32xf32>
      %97 = func.call @dynamic_index_in_dim_19(%iterArg_69, %84) : (tensor<4x64x64x4x32xf32>, tensor<i32>) -> tensor<64x64x4x32xf32>
      %98 = func.call @dynamic_index_in_dim_20(%iterArg_70, %84) : (tensor<4x64x64x4x2x32xf32>, tensor<i32>) -> tensor<64x64x4x2x32xf32>
      %99 = func.call @dynamic_index_in_dim_21(%iterArg_71, %84) : (tensor<4x2x64x4x64x64xf32>, tensor<i32>) -> tensor<2x64x4x64x64xf32>
      %100 = func.call @dynamic_index_in_dim_22(%iterArg_72, %84) : (tensor<4x2x64x4x64x1xf32>, tensor<i32>) -> tensor<2x64x4x64x1xf32>
      %101 = func.call @dynamic_index_in_dim_22(%iterArg_73, %84) : (tensor<4x2x64x4x64x1xf32>, tensor<i32>) -> tensor<2x64x4x64x1xf32>
      %102 = func.call @dynamic_index_in_dim_21(%iterArg_74, %84) : (tensor<4x2x64x4x64x64xf32>, tensor<i32>) -> tensor<2x64x4x64x64xf32>
      %103 = func.call @dynamic_index_in_dim_19(%iterArg_75, %84) : (tensor<4x64x64x4x32xf32>, tensor<i32>) -> tensor<64x64x4x32xf32>
      %104 = func.call @dynamic_index_in_dim_2(%iterArg_76, %84) : (tensor<4x8x32x256xf32>, tensor<i32>) -> tensor<8x32x256xf32>
      %105 = func.call @dynamic_index_in_dim_14(%iterArg_77, %84) : (tensor<4x64x64x8x32xf32>, tensor<i32>) -> tensor<64x64x8x32xf32>
      %106 = func.call @dynamic_index_in_dim_18(%iterArg_78, %84) : (tensor<4x64x64x256xf32>, tensor<i32>) -> tensor<64x64x256xf32>
      %107 = func.call @dynamic_index_in_dim_23(%iterArg_79, %84) : (tensor<4x64x64xf32>, tensor<i32>) -> tensor<64x64xf32>
      %108 = func.call @dynamic_index_in_dim_23(%iterArg_80, %84) : (tensor<4x64x64xf32>, tensor<i32>) -> tensor<64x64xf32>
      %109 = func.call @dynamic_index_in_dim_24(%iterArg_81, %84) : (tensor<4x64x64x1xf32>, tensor<i32>) -> tensor<64x64x1xf32>
      %110 = func.call @dynamic_index_in_dim_17(%iterArg_82, %84) : (tensor<4x1x1x256xf32>, tensor<i32>) -> tensor<1x1x256xf32>
      %111 = func.call @dynamic_index_in_dim_24(%iterArg_83, %84) : (tensor<4x64x64x1xf32>, tensor<i32>) -> tensor<64x64x1xf32>
      %112 = func.call @dynamic_index_in_dim_18(%iterArg_84, %84) : (tensor<4x64x64x256xf32>, tensor<i32>) -> tensor<64x64x256xf32>
      %113 = func.call @dynamic_index_in_dim_18(%iterArg_85, %84) : (tensor<4x64x64x256xf32>, tensor<i32>) -> tensor<64x64x256xf32>
      %114:9 = func.call @closed_call_25(%iterArg_86, %iterArg_87, %iterArg_89, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113) : (tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<64x64x256xf32>, tensor<64x64x8x32xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x1x256xf32>, tensor<1x1x256xf32>, tensor<64x1x256xf32>, tensor<64x1x256xf32>, tensor<64x64x256xf32>, tensor<256x8x32xf32>, tensor<64x64x256xf32>, tensor<256x4x32xf32>, tensor<256x4x32xf32>, tensor<64x64x4x32xf32>, tensor<64x64x4x2x32xf32>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x64xf32>, tensor<64x64x4x32xf32>, tensor<8x32x256xf32>, tensor<64x64x8x32xf32>, tensor<64x64x256xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64x1xf32>, tensor<1x1x256xf32>, tensor<64x64x1xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>) -> (tensor<64x64x256xf32>, tensor<256xf32>, tensor<256xf32>, tensor<256x8x32xf32>, tensor<256x4x32xf32>, tensor<256x4x32xf32>, tensor<8x32x256xf32>, tensor<256xf32>, tensor<256xf32>)
      %115 = func.call @dynamic_update_index_in_dim_27(%iterArg_90, %114#1, %84) : (tensor<4x256xf32>, tensor<256xf32>, tensor<i32>) -> tensor<4x256xf32>
      %116 = func.call @dynamic_update_index_in_dim_27(%iterArg_91, %114#2, %84) : (tensor<4x256xf32>, tensor<256xf32>, tensor<i32>) -> tensor<4x256xf32>
      %117 = func.call @dynamic_update_index_in_dim_28(%iterArg_92, %114#3, %84) : (tensor<4x256x8x32xf32>, tensor<256x8x32xf32>, tensor<i32>) -> tensor<4x256x8x32xf32>
      %118 = func.call @dynamic_update_index_in_dim_29(%iterArg_93, %114#4, %84) : (tensor<4x256x4x32xf32>, tensor<256x4x32xf32>, tensor<i32>) -> tensor<4x256x4x32xf32>
      %119 = func.call @dynamic_update_index_in_dim_29(%iterArg_94, %114#5, %84) : (tensor<4x256x4x32xf32>, tensor<256x4x32xf32>, tensor<i32>) -> tensor<4x256x4x32xf32>
      %120 = func.call @dynamic_update_index_in_dim_30(%iterArg_95, %114#6, %84) : (tensor<4x8x32x256xf32>, tensor<8x32x256xf32>, tensor<i32>) -> tensor<4x8x32x256xf32>
      %121 = func.call @dynamic_update_index_in_dim_27(%iterArg_96, %114#7, %84) : (tensor<4x256xf32>, tensor<256xf32>, tensor<i32>) -> tensor<4x256xf32>
      %122 = func.call @dynamic_update_index_in_dim_27(%iterArg_97, %114#8, %84) : (tensor<4x256xf32>, tensor<256xf32>, tensor<i32>) -> tensor<4x256xf32>
      %c_100 = stablehlo.constant dense<1> : tensor<i32>
      %123 = stablehlo.add %iterArg_88, %c_100 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_58, %iterArg_59, %iterArg_60, %iterArg_61, %iterArg_62, %iterArg_63, %iterArg_64, %iterArg_65, %iterArg_66, %iterArg_67, %iterArg_68, %iterArg_69, %iterArg_70, %iterArg_71, %iterArg_72, %iterArg_73, %iterArg_74, %iterArg_75, %iterArg_76, %iterArg_77, %iterArg_78, %iterArg_79, %iterArg_80, %iterArg_81, %iterArg_82, %iterArg_83, %iterArg_84, %iterArg_85, %iterArg_86, %iterArg_87, %123, %114#0, %115, %116, %117, %118, %119, %120, %121, %122 : tensor<4x64x64x8x32xf32>, tensor<4x64x8xf32>, tensor<4x64x8xf32>, tensor<4x64x1x256xf32>, tensor<4x1x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x1x256xf32>, tensor<4x64x64x256xf32>, tensor<4x256x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x64x64x4x32xf32>, tensor<4x64x64x4x2x32xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x1xf32>, tensor<4x2x64x4x64x64xf32>, tensor<4x64x64x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x64x64x8x32xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64xf32>, tensor<4x64x64xf32>, tensor<4x64x64x1xf32>, tensor<4x1x1x256xf32>, tensor<4x64x64x1xf32>, tensor<4x64x64x256xf32>, tensor<4x64x64x256xf32>, tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<i32>, tensor<64x64x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>, tensor<4x256x8x32xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>
    }
    %cst_50 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %59 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %60 = stablehlo.multiply %59, %58#33 : tensor<4x256xf32>
    %cst_51 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %61 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %62 = stablehlo.multiply %61, %58#34 : tensor<4x256xf32>
    %cst_52 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<4x256x8x32xf32>
    %64 = stablehlo.multiply %63, %58#35 : tensor<4x256x8x32xf32>
    %cst_53 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %65 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<4x256x4x32xf32>
    %66 = stablehlo.multiply %65, %58#36 : tensor<4x256x4x32xf32>
    %cst_54 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %67 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<4x256x4x32xf32>
    %68 = stablehlo.multiply %67, %58#37 : tensor<4x256x4x32xf32>
    %cst_55 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<4x8x32x256xf32>
    %70 = stablehlo.multiply %69, %58#38 : tensor<4x8x32x256xf32>
    %cst_56 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %72 = stablehlo.multiply %71, %58#39 : tensor<4x256xf32>
    %cst_57 = stablehlo.constant dense<-1.000000e-01> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<f32>) -> tensor<4x256xf32>
    %74 = stablehlo.multiply %73, %58#40 : tensor<4x256xf32>
    %75 = stablehlo.add %arg0, %60 : tensor<4x256xf32>
    %76 = stablehlo.add %arg1, %62 : tensor<4x256xf32>
    %77 = stablehlo.add %arg2, %64 : tensor<4x256x8x32xf32>
    %78 = stablehlo.add %arg3, %66 : tensor<4x256x4x32xf32>
    %79 = stablehlo.add %arg4, %68 : tensor<4x256x4x32xf32>
    %80 = stablehlo.add %arg5, %70 : tensor<4x8x32x256xf32>
    %81 = stablehlo.add %arg6, %72 : tensor<4x256xf32>
    %82 = stablehlo.add %arg7, %74 : tensor<4x256xf32>
    return %75, %76, %77, %78, %79, %80, %81, %82, %45 : tensor<4x256xf32>, tensor<4x256xf32>, tensor<4x256x8x32xf32>, tensor<4x256x4x32xf32>, tensor<4x256x4x32xf32>, tensor<4x8x32x256xf32>, tensor<4x256xf32>, tensor<4x256xf32>, tensor<f32>
  }
  func.func private @tril(%arg0: tensor<64x64xi1>) -> tensor<64x64xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<64x64xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x64xi32>
    %2 = stablehlo.add %0, %1 : tensor<64x64xi32>
    %3 = stablehlo.iota dim = 1 : tensor<64x64xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<64x64xi1>, tensor<64x64xi1>
    return %6 : tensor<64x64xi1>
  }
  func.func private @_where(%arg0: tensor<64x4x64x64xi1>, %arg1: tensor<f32>) -> (tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<64x4x64x64xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<64x4x64x64xi1>) -> tensor<2x64x4x64x64xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<64x4x64x64xf32>) -> tensor<2x64x4x64x64xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x64x4x64x64xf32>
    return %1, %3, %2 : tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x256xf32>, %arg1: tensor<i32>) -> tensor<256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 256] : (tensor<4x256xf32>, tensor<i32>, tensor<i32>) -> tensor<1x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x256xf32>) -> tensor<256xf32>
    return %1 : tensor<256xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<4x256x8x32xf32>, %arg1: tensor<i32>) -> tensor<256x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 256, 8, 32] : (tensor<4x256x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x256x8x32xf32>) -> tensor<256x8x32xf32>
    return %1 : tensor<256x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<4x256x4x32xf32>, %arg1: tensor<i32>) -> tensor<256x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 256, 4, 32] : (tensor<4x256x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x256x4x32xf32>) -> tensor<256x4x32xf32>
    return %1 : tensor<256x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x8x32x256xf32>, %arg1: tensor<i32>) -> tensor<8x32x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 256] : (tensor<4x8x32x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x256xf32>) -> tensor<8x32x256xf32>
    return %1 : tensor<8x32x256xf32>
  }
  func.func private @closed_call(%arg0: tensor<2x64x4x64x64xi1>, %arg1: tensor<2x64x4x64x64xf32>, %arg2: tensor<64x8xf32>, %arg3: tensor<64x8xf32>, %arg4: tensor<64x8xf32>, %arg5: tensor<64x8xf32>, %arg6: tensor<64x64xf32>, %arg7: tensor<64x64xf32>, %arg8: tensor<64x64xf32>, %arg9: tensor<64x64xf32>, %arg10: tensor<64x64x256xf32>, %arg11: tensor<256xf32>, %arg12: tensor<256xf32>, %arg13: tensor<256x8x32xf32>, %arg14: tensor<256x4x32xf32>, %arg15: tensor<256x4x32xf32>, %arg16: tensor<8x32x256xf32>, %arg17: tensor<256xf32>, %arg18: tensor<256xf32>) -> (tensor<64x64x256xf32>, tensor<64x64x8x32xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x1x256xf32>, tensor<1x1x256xf32>, tensor<64x1x256xf32>, tensor<64x1x256xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>, tensor<64x64x4x32xf32>, tensor<64x64x4x2x32xf32>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x64xf32>, tensor<64x64x4x32xf32>, tensor<64x64x8x32xf32>, tensor<64x64x256xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64x1xf32>, tensor<1x1x256xf32>, tensor<64x64x1xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>) {
    %0 = sdy.sharding_constraint %arg10 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<64x64x256xf32>) -> tensor<64x64x8x32xf32>
    %2 = chlo.square %1 : tensor<64x64x8x32xf32> -> tensor<64x64x8x32xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x64x8x32xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<64x64x8x32xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.add across dimensions = [1, 3] : (tensor<64x64x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %cst_1 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %7 = stablehlo.divide %5, %6 : tensor<64x8xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%2 init: %cst_2) applies stablehlo.add across dimensions = [1, 3] : (tensor<64x64x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %cst_3 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %10 = stablehlo.divide %8, %9 : tensor<64x8xf32>
    %11 = chlo.square %7 : tensor<64x8xf32> -> tensor<64x8xf32>
    %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %13 = stablehlo.multiply %12, %7 : tensor<64x8xf32>
    %14 = stablehlo.subtract %10, %11 : tensor<64x8xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %16 = stablehlo.maximum %15, %14 : tensor<64x8xf32>
    %17 = stablehlo.compare EQ, %14, %16, FLOAT : (tensor<64x8xf32>, tensor<64x8xf32>) -> tensor<64x8xi1>
    %18 = stablehlo.select %17, %arg3, %arg2 : tensor<64x8xi1>, tensor<64x8xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %20 = stablehlo.compare EQ, %19, %16, FLOAT : (tensor<64x8xf32>, tensor<64x8xf32>) -> tensor<64x8xi1>
    %21 = stablehlo.select %20, %arg5, %arg4 : tensor<64x8xi1>, tensor<64x8xf32>
    %22 = stablehlo.divide %18, %21 : tensor<64x8xf32>
    %23 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<64x8xf32>) -> tensor<64x8x32xf32>
    %24 = stablehlo.reshape %23 : (tensor<64x8x32xf32>) -> tensor<64x256xf32>
    %25 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<64x8xf32>) -> tensor<64x8x32xf32>
    %26 = stablehlo.reshape %25 : (tensor<64x8x32xf32>) -> tensor<64x256xf32>
    %27 = stablehlo.broadcast_in_dim %24, dims = [0, 2] : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %28 = stablehlo.broadcast_in_dim %26, dims = [0, 2] : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %29 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<64x1x256xf32>) -> tensor<64x64x256xf32>
    %30 = stablehlo.subtract %0, %29 : tensor<64x64x256xf32>
    %cst_7 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<64x1x256xf32>
    %32 = stablehlo.add %28, %31 : tensor<64x1x256xf32>
    %33 = stablehlo.rsqrt %32 : tensor<64x1x256xf32>
    %34 = stablehlo.divide %33, %32 : tensor<64x1x256xf32>
    %cst_8 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<64x1x256xf32>
    %36 = stablehlo.multiply %35, %34 : tensor<64x1x256xf32>
    %37 = stablehlo.reshape %arg12 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x1x256xf32>
    %39 = stablehlo.multiply %33, %38 : tensor<64x1x256xf32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2] : (tensor<64x1x256xf32>) -> tensor<64x64x256xf32>
    %41 = stablehlo.multiply %30, %40 : tensor<64x64x256xf32>
    %42 = stablehlo.reshape %arg11 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x64x256xf32>
    %44 = stablehlo.add %41, %43 : tensor<64x64x256xf32>
    %45 = stablehlo.add %0, %44 : tensor<64x64x256xf32>
    %46 = sdy.sharding_constraint %45 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    %47 = stablehlo.dot_general %46, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x256xf32>, tensor<256x8x32xf32>) -> tensor<64x64x8x32xf32>
    %48 = stablehlo.dot_general %46, %arg14, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x256xf32>, tensor<256x4x32xf32>) -> tensor<64x64x4x32xf32>
    %49 = stablehlo.dot_general %46, %arg15, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x256xf32>, tensor<256x4x32xf32>) -> tensor<64x64x4x32xf32>
    %50 = stablehlo.reshape %47 : (tensor<64x64x8x32xf32>) -> tensor<64x64x4x2x32xf32>
    %51 = stablehlo.dot_general %50, %48, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x2x32xf32>, tensor<64x64x4x32xf32>) -> tensor<64x4x64x2x64xf32>
    %cst_9 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<64x4x64x2x64xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<64x4x64x2x64xf32>
    %54 = call @_where_3(%53, %arg0, %arg1) : (tensor<64x4x64x2x64xf32>, tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>) -> tensor<2x64x4x64x64xf32>
    %cst_10 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %55 = stablehlo.reduce(%54 init: %cst_10) applies stablehlo.maximum across dimensions = [4] : (tensor<2x64x4x64x64xf32>, tensor<f32>) -> tensor<2x64x4x64xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x64x4x64xf32>
    %57 = stablehlo.maximum %56, %55 : tensor<2x64x4x64xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3] : (tensor<2x64x4x64xf32>) -> tensor<2x64x4x64x1xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x64x1xf32>) -> tensor<2x64x4x64x64xf32>
    %60 = stablehlo.subtract %54, %59 : tensor<2x64x4x64x64xf32>
    %61 = stablehlo.exponential %60 : tensor<2x64x4x64x64xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %62 = stablehlo.reduce(%61 init: %cst_12) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x64x64xf32>, tensor<f32>) -> tensor<2x64x4x64xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<2x64x4x64xf32>) -> tensor<2x64x4x64x1xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x64x1xf32>) -> tensor<2x64x4x64x64xf32>
    %65 = stablehlo.divide %61, %64 : tensor<2x64x4x64x64xf32>
    %66 = stablehlo.multiply %63, %63 : tensor<2x64x4x64x1xf32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %67 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x64x4x64x1xf32>
    %68 = stablehlo.divide %67, %66 : tensor<2x64x4x64x1xf32>
    %69 = stablehlo.dot_general %49, %65, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x32xf32>, tensor<2x64x4x64x64xf32>) -> tensor<64x4x32x2x64xf32>
    %70 = stablehlo.transpose %69, dims = [3, 0, 4, 1, 2] : (tensor<64x4x32x2x64xf32>) -> tensor<2x64x64x4x32xf32>
    %71 = stablehlo.transpose %70, dims = [1, 2, 3, 0, 4] : (tensor<2x64x64x4x32xf32>) -> tensor<64x64x4x2x32xf32>
    %72 = stablehlo.reshape %71 : (tensor<64x64x4x2x32xf32>) -> tensor<64x64x8x32xf32>
    %73 = stablehlo.dot_general %72, %arg16, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<8x32x256xf32>) -> tensor<64x64x256xf32>
    %74 = stablehlo.add %46, %73 : tensor<64x64x256xf32>
    %75 = sdy.sharding_constraint %74 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    %76 = chlo.square %75 : tensor<64x64x256xf32> -> tensor<64x64x256xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<64x64x256xf32>
    %78 = stablehlo.multiply %77, %75 : tensor<64x64x256xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %79 = stablehlo.reduce(%75 init: %cst_15) applies stablehlo.add across dimensions = [2] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x64xf32>
    %cst_16 = stablehlo.constant dense<2.560000e+02> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %81 = stablehlo.divide %79, %80 : tensor<64x64xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %82 = stablehlo.reduce(%76 init: %cst_17) applies stablehlo.add across dimensions = [2] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x64xf32>
    %cst_18 = stablehlo.constant dense<2.560000e+02> : tensor<f32>
    %83 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %84 = stablehlo.divide %82, %83 : tensor<64x64xf32>
    %85 = chlo.square %81 : tensor<64x64xf32> -> tensor<64x64xf32>
    %cst_19 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %87 = stablehlo.multiply %86, %81 : tensor<64x64xf32>
    %88 = stablehlo.subtract %84, %85 : tensor<64x64xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %90 = stablehlo.maximum %89, %88 : tensor<64x64xf32>
    %91 = stablehlo.compare EQ, %88, %90, FLOAT : (tensor<64x64xf32>, tensor<64x64xf32>) -> tensor<64x64xi1>
    %92 = stablehlo.select %91, %arg7, %arg6 : tensor<64x64xi1>, tensor<64x64xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %93 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %94 = stablehlo.compare EQ, %93, %90, FLOAT : (tensor<64x64xf32>, tensor<64x64xf32>) -> tensor<64x64xi1>
    %95 = stablehlo.select %94, %arg9, %arg8 : tensor<64x64xi1>, tensor<64x64xf32>
    %96 = stablehlo.divide %92, %95 : tensor<64x64xf32>
    %97 = stablehlo.broadcast_in_dim %81, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %98 = stablehlo.broadcast_in_dim %90, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2] : (tensor<64x64x1xf32>) -> tensor<64x64x256xf32>
    %100 = stablehlo.subtract %75, %99 : tensor<64x64x256xf32>
    %cst_22 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<64x64x1xf32>
    %102 = stablehlo.add %98, %101 : tensor<64x64x1xf32>
    %103 = stablehlo.rsqrt %102 : tensor<64x64x1xf32>
    %104 = stablehlo.divide %103, %102 : tensor<64x64x1xf32>
    %cst_23 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %105 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<64x64x1xf32>
    %106 = stablehlo.multiply %105, %104 : tensor<64x64x1xf32>
    %107 = stablehlo.reshape %arg18 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %108 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<64x64x1xf32>) -> tensor<64x64x256xf32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x64x256xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<64x64x256xf32>
    %111 = stablehlo.multiply %100, %110 : tensor<64x64x256xf32>
    %112 = stablehlo.reshape %arg17 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x64x256xf32>
    %114 = stablehlo.add %111, %113 : tensor<64x64x256xf32>
    %115 = stablehlo.add %75, %114 : tensor<64x64x256xf32>
    return %115, %4, %13, %22, %36, %37, %33, %39, %30, %46, %48, %50, %61, %63, %68, %65, %49, %72, %78, %87, %96, %106, %107, %103, %110, %100 : tensor<64x64x256xf32>, tensor<64x64x8x32xf32>, tensor<64x8xf32>, tensor<64x8xf32>, tensor<64x1x256xf32>, tensor<1x1x256xf32>, tensor<64x1x256xf32>, tensor<64x1x256xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>, tensor<64x64x4x32xf32>, tensor<64x64x4x2x32xf32>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x1xf32>, tensor<2x64x4x64x64xf32>, tensor<64x64x4x32xf32>, tensor<64x64x8x32xf32>, tensor<64x64x256xf32>, tensor<64x64xf32>, tensor<64x64xf32>, tensor<64x64x1xf32>, tensor<1x1x256xf32>, tensor<64x64x1xf32>, tensor<64x64x256xf32>, tensor<64x64x256xf32>
  }
  func.func private @_where_3(%arg0: tensor<64x4x64x2x64xf32>, %arg1: tensor<2x64x4x64x64xi1>, %arg2: tensor<2x64x4x64x64xf32>) -> tensor<2x64x4x64x64xf32> {
    %0 = stablehlo.transpose %arg0, dims = [3, 0, 1, 2, 4] : (tensor<64x4x64x2x64xf32>) -> tensor<2x64x4x64x64xf32>
    %1 = stablehlo.select %arg1, %0, %arg2 : tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>
    return %1 : tensor<2x64x4x64x64xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x64x64x8x32xf32>, %arg1: tensor<64x64x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<64x64x8x32xf32>) -> tensor<1x64x64x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x64x64x8x32xf32>, tensor<1x64x64x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x8x32xf32>
    return %1 : tensor<4x64x64x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_4(%arg0: tensor<4x64x8xf32>, %arg1: tensor<64x8xf32>, %arg2: tensor<i32>) -> tensor<4x64x8xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<64x8xf32>) -> tensor<1x64x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x64x8xf32>, tensor<1x64x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x8xf32>
    return %1 : tensor<4x64x8xf32>
  }
  func.func private @dynamic_update_index_in_dim_5(%arg0: tensor<4x64x1x256xf32>, %arg1: tensor<64x1x256xf32>, %arg2: tensor<i32>) -> tensor<4x64x1x256xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x1x256xf32>) -> tensor<1x64x1x256xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x1x256xf32>, tensor<1x64x1x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x1x256xf32>
    return %1 : tensor<4x64x1x256xf32>
  }
  func.func private @dynamic_update_index_in_dim_6(%arg0: tensor<4x1x1x256xf32>, %arg1: tensor<1x1x256xf32>, %arg2: tensor<i32>) -> tensor<4x1x1x256xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<1x1x256xf32>) -> tensor<1x1x1x256xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x1x1x256xf32>, tensor<1x1x1x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x1x256xf32>
    return %1 : tensor<4x1x1x256xf32>
  }
  func.func private @dynamic_update_index_in_dim_7(%arg0: tensor<4x64x64x256xf32>, %arg1: tensor<64x64x256xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x256xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x64x256xf32>) -> tensor<1x64x64x256xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x64x256xf32>, tensor<1x64x64x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x256xf32>
    return %1 : tensor<4x64x64x256xf32>
  }
  func.func private @dynamic_update_index_in_dim_8(%arg0: tensor<4x64x64x4x32xf32>, %arg1: tensor<64x64x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<64x64x4x32xf32>) -> tensor<1x64x64x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x64x64x4x32xf32>, tensor<1x64x64x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x4x32xf32>
    return %1 : tensor<4x64x64x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_9(%arg0: tensor<4x64x64x4x2x32xf32>, %arg1: tensor<64x64x4x2x32xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x4x2x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<64x64x4x2x32xf32>) -> tensor<1x64x64x4x2x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x64x64x4x2x32xf32>, tensor<1x64x64x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x4x2x32xf32>
    return %1 : tensor<4x64x64x4x2x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_10(%arg0: tensor<4x2x64x4x64x64xf32>, %arg1: tensor<2x64x4x64x64xf32>, %arg2: tensor<i32>) -> tensor<4x2x64x4x64x64xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x64x4x64x64xf32>) -> tensor<1x2x64x4x64x64xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x64x4x64x64xf32>, tensor<1x2x64x4x64x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x64x4x64x64xf32>
    return %1 : tensor<4x2x64x4x64x64xf32>
  }
  func.func private @dynamic_update_index_in_dim_11(%arg0: tensor<4x2x64x4x64x1xf32>, %arg1: tensor<2x64x4x64x1xf32>, %arg2: tensor<i32>) -> tensor<4x2x64x4x64x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4, 5] : (tensor<2x64x4x64x1xf32>) -> tensor<1x2x64x4x64x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2, %c_3 : (tensor<4x2x64x4x64x1xf32>, tensor<1x2x64x4x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x64x4x64x1xf32>
    return %1 : tensor<4x2x64x4x64x1xf32>
  }
  func.func private @dynamic_update_index_in_dim_12(%arg0: tensor<4x64x64xf32>, %arg1: tensor<64x64xf32>, %arg2: tensor<i32>) -> tensor<4x64x64xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<64x64xf32>) -> tensor<1x64x64xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x64x64xf32>, tensor<1x64x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64xf32>
    return %1 : tensor<4x64x64xf32>
  }
  func.func private @dynamic_update_index_in_dim_13(%arg0: tensor<4x64x64x1xf32>, %arg1: tensor<64x64x1xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x64x1xf32>) -> tensor<1x64x64x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x64x1xf32>, tensor<1x64x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x1xf32>
    return %1 : tensor<4x64x64x1xf32>
  }
  func.func private @dynamic_index_in_dim_14(%arg0: tensor<4x64x64x8x32xf32>, %arg1: tensor<i32>) -> tensor<64x64x8x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 64, 64, 8, 32] : (tensor<4x64x64x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x8x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x8x32xf32>) -> tensor<64x64x8x32xf32>
    return %1 : tensor<64x64x8x32xf32>
  }
  func.func private @dynamic_index_in_dim_15(%arg0: tensor<4x64x8xf32>, %arg1: tensor<i32>) -> tensor<64x8xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 64, 8] : (tensor<4x64x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x8xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x8xf32>) -> tensor<64x8xf32>
    return %1 : tensor<64x8xf32>
  }
  func.func private @dynamic_index_in_dim_16(%arg0: tensor<4x64x1x256xf32>, %arg1: tensor<i32>) -> tensor<64x1x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 1, 256] : (tensor<4x64x1x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x1x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x1x256xf32>) -> tensor<64x1x256xf32>
    return %1 : tensor<64x1x256xf32>
  }
  func.func private @dynamic_index_in_dim_17(%arg0: tensor<4x1x1x256xf32>, %arg1: tensor<i32>) -> tensor<1x1x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 1, 1, 256] : (tensor<4x1x1x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x1x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1x1x256xf32>) -> tensor<1x1x256xf32>
    return %1 : tensor<1x1x256xf32>
  }
  func.func private @dynamic_index_in_dim_18(%arg0: tensor<4x64x64x256xf32>, %arg1: tensor<i32>) -> tensor<64x64x256xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 64, 256] : (tensor<4x64x64x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x256xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x256xf32>) -> tensor<64x64x256xf32>
    return %1 : tensor<64x64x256xf32>
  }
  func.func private @dynamic_index_in_dim_19(%arg0: tensor<4x64x64x4x32xf32>, %arg1: tensor<i32>) -> tensor<64x64x4x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 64, 64, 4, 32] : (tensor<4x64x64x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x4x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x4x32xf32>) -> tensor<64x64x4x32xf32>
    return %1 : tensor<64x64x4x32xf32>
  }
  func.func private @dynamic_index_in_dim_20(%arg0: tensor<4x64x64x4x2x32xf32>, %arg1: tensor<i32>) -> tensor<64x64x4x2x32xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 64, 64, 4, 2, 32] : (tensor<4x64x64x4x2x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x4x2x32xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x4x2x32xf32>) -> tensor<64x64x4x2x32xf32>
    return %1 : tensor<64x64x4x2x32xf32>
  }
  func.func private @dynamic_index_in_dim_21(%arg0: tensor<4x2x64x4x64x64xf32>, %arg1: tensor<i32>) -> tensor<2x64x4x64x64xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 64, 4, 64, 64] : (tensor<4x2x64x4x64x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x64x4x64x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x64x4x64x64xf32>) -> tensor<2x64x4x64x64xf32>
    return %1 : tensor<2x64x4x64x64xf32>
  }
  func.func private @dynamic_index_in_dim_22(%arg0: tensor<4x2x64x4x64x1xf32>, %arg1: tensor<i32>) -> tensor<2x64x4x64x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, %c_3, sizes = [1, 2, 64, 4, 64, 1] : (tensor<4x2x64x4x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x64x4x64x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x64x4x64x1xf32>) -> tensor<2x64x4x64x1xf32>
    return %1 : tensor<2x64x4x64x1xf32>
  }
  func.func private @dynamic_index_in_dim_23(%arg0: tensor<4x64x64xf32>, %arg1: tensor<i32>) -> tensor<64x64xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 64, 64] : (tensor<4x64x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64xf32>) -> tensor<64x64xf32>
    return %1 : tensor<64x64xf32>
  }
  func.func private @dynamic_index_in_dim_24(%arg0: tensor<4x64x64x1xf32>, %arg1: tensor<i32>) -> tensor<64x64x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 64, 1] : (tensor<4x64x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x1xf32>) -> tensor<64x64x1xf32>
    return %1 : tensor<64x64x1xf32>
  }
  func.func private @closed_call_25(%arg0: tensor<2x64x4x64x64xi1>, %arg1: tensor<2x64x4x64x64xf32>, %arg2: tensor<64x64x256xf32>, %arg3: tensor<64x64x8x32xf32>, %arg4: tensor<64x8xf32>, %arg5: tensor<64x8xf32>, %arg6: tensor<64x1x256xf32>, %arg7: tensor<1x1x256xf32>, %arg8: tensor<64x1x256xf32>, %arg9: tensor<64x1x256xf32>, %arg10: tensor<64x64x256xf32>, %arg11: tensor<256x8x32xf32>, %arg12: tensor<64x64x256xf32>, %arg13: tensor<256x4x32xf32>, %arg14: tensor<256x4x32xf32>, %arg15: tensor<64x64x4x32xf32>, %arg16: tensor<64x64x4x2x32xf32>, %arg17: tensor<2x64x4x64x64xf32>, %arg18: tensor<2x64x4x64x1xf32>, %arg19: tensor<2x64x4x64x1xf32>, %arg20: tensor<2x64x4x64x64xf32>, %arg21: tensor<64x64x4x32xf32>, %arg22: tensor<8x32x256xf32>, %arg23: tensor<64x64x8x32xf32>, %arg24: tensor<64x64x256xf32>, %arg25: tensor<64x64xf32>, %arg26: tensor<64x64xf32>, %arg27: tensor<64x64x1xf32>, %arg28: tensor<1x1x256xf32>, %arg29: tensor<64x64x1xf32>, %arg30: tensor<64x64x256xf32>, %arg31: tensor<64x64x256xf32>) -> (tensor<64x64x256xf32>, tensor<256xf32>, tensor<256xf32>, tensor<256x8x32xf32>, tensor<256x4x32xf32>, tensor<256x4x32xf32>, tensor<8x32x256xf32>, tensor<256xf32>, tensor<256xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg2 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<256xf32>
    %1 = stablehlo.reshape %0 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %2 = stablehlo.reshape %1 : (tensor<1x1x256xf32>) -> tensor<256xf32>
    %3 = stablehlo.multiply %arg31, %arg2 : tensor<64x64x256xf32>
    %4 = stablehlo.multiply %arg2, %arg30 : tensor<64x64x256xf32>
    %5 = stablehlo.broadcast_in_dim %arg29, dims = [0, 1, 2] : (tensor<64x64x1xf32>) -> tensor<64x64x256xf32>
    %6 = stablehlo.multiply %5, %3 : tensor<64x64x256xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<256xf32>
    %8 = stablehlo.reshape %7 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %9 = stablehlo.broadcast_in_dim %arg28, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x64x256xf32>
    %10 = stablehlo.multiply %3, %9 : tensor<64x64x256xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x64xf32>
    %12 = stablehlo.reshape %11 : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %13 = stablehlo.reshape %8 : (tensor<1x1x256xf32>) -> tensor<256xf32>
    %14 = stablehlo.multiply %12, %arg27 : tensor<64x64x1xf32>
    %15 = stablehlo.negate %4 : tensor<64x64x256xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst_2) applies stablehlo.add across dimensions = [2] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x64xf32>
    %17 = stablehlo.reshape %16 : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %18 = stablehlo.add %arg2, %4 : tensor<64x64x256xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.reduce(%14 init: %cst_3) applies stablehlo.add across dimensions = [2] : (tensor<64x64x1xf32>, tensor<f32>) -> tensor<64x64xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%17 init: %cst_4) applies stablehlo.add across dimensions = [2] : (tensor<64x64x1xf32>, tensor<f32>) -> tensor<64x64xf32>
    %21 = stablehlo.multiply %19, %arg26 : tensor<64x64xf32>
    %22 = stablehlo.negate %21 : tensor<64x64xf32>
    %23 = stablehlo.multiply %22, %arg25 : tensor<64x64xf32>
    %24 = stablehlo.add %20, %23 : tensor<64x64xf32>
    %cst_5 = stablehlo.constant dense<2.560000e+02> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %26 = stablehlo.divide %21, %25 : tensor<64x64xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x256xf32>
    %cst_6 = stablehlo.constant dense<2.560000e+02> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %29 = stablehlo.divide %24, %28 : tensor<64x64xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x256xf32>
    %31 = stablehlo.add %18, %30 : tensor<64x64x256xf32>
    %32 = stablehlo.multiply %27, %arg24 : tensor<64x64x256xf32>
    %33 = stablehlo.add %31, %32 : tensor<64x64x256xf32>
    %34 = sdy.sharding_constraint %33 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    %35 = stablehlo.dot_general %34, %arg23, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x256xf32>, tensor<64x64x8x32xf32>) -> tensor<256x8x32xf32>
    %36 = stablehlo.transpose %35, dims = [1, 2, 0] : (tensor<256x8x32xf32>) -> tensor<8x32x256xf32>
    %37 = stablehlo.dot_general %34, %arg22, contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x256xf32>, tensor<8x32x256xf32>) -> tensor<64x64x8x32xf32>
    %38 = stablehlo.reshape %37 : (tensor<64x64x8x32xf32>) -> tensor<64x64x4x2x32xf32>
    %39 = stablehlo.transpose %38, dims = [3, 0, 1, 2, 4] : (tensor<64x64x4x2x32xf32>) -> tensor<2x64x64x4x32xf32>
    %40 = stablehlo.transpose %39, dims = [1, 3, 4, 0, 2] : (tensor<2x64x64x4x32xf32>) -> tensor<64x4x32x2x64xf32>
    %41 = stablehlo.dot_general %40, %arg21, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x64xf32>, tensor<64x64x4x32xf32>) -> tensor<64x4x2x64x64xf32>
    %42 = stablehlo.transpose %41, dims = [2, 0, 1, 3, 4] : (tensor<64x4x2x64x64xf32>) -> tensor<2x64x4x64x64xf32>
    %43 = stablehlo.dot_general %40, %arg20, batching_dims = [0, 1] x [1, 2], contracting_dims = [3, 4] x [0, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x32x2x64xf32>, tensor<2x64x4x64x64xf32>) -> tensor<64x4x32x64xf32>
    %44 = stablehlo.transpose %43, dims = [0, 3, 1, 2] : (tensor<64x4x32x64xf32>) -> tensor<64x64x4x32xf32>
    %45 = stablehlo.broadcast_in_dim %arg19, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x64x1xf32>) -> tensor<2x64x4x64x64xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<2x64x4x64x64xf32>
    %47 = stablehlo.multiply %46, %arg17 : tensor<2x64x4x64x64xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.reduce(%47 init: %cst_7) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x64x64xf32>, tensor<f32>) -> tensor<2x64x4x64xf32>
    %49 = stablehlo.reshape %48 : (tensor<2x64x4x64xf32>) -> tensor<2x64x4x64x1xf32>
    %50 = stablehlo.negate %49 : tensor<2x64x4x64x1xf32>
    %51 = stablehlo.broadcast_in_dim %arg18, dims = [0, 1, 2, 3, 4] : (tensor<2x64x4x64x1xf32>) -> tensor<2x64x4x64x64xf32>
    %52 = stablehlo.divide %42, %51 : tensor<2x64x4x64x64xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.reduce(%50 init: %cst_8) applies stablehlo.add across dimensions = [4] : (tensor<2x64x4x64x1xf32>, tensor<f32>) -> tensor<2x64x4x64xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<2x64x4x64xf32>) -> tensor<2x64x4x64x64xf32>
    %55 = stablehlo.add %52, %54 : tensor<2x64x4x64x64xf32>
    %56 = stablehlo.multiply %55, %arg17 : tensor<2x64x4x64x64xf32>
    %57 = call @_where_26(%arg0, %arg1, %56) : (tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>, tensor<2x64x4x64x64xf32>) -> tensor<64x4x64x2x64xf32>
    %cst_9 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<64x4x64x2x64xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<64x4x64x2x64xf32>
    %60 = stablehlo.dot_general %59, %arg16, batching_dims = [0, 1] x [0, 2], contracting_dims = [2, 3] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x4x64x2x64xf32>, tensor<64x64x4x2x32xf32>) -> tensor<64x4x64x32xf32>
    %61 = stablehlo.transpose %60, dims = [0, 2, 1, 3] : (tensor<64x4x64x32xf32>) -> tensor<64x64x4x32xf32>
    %62 = stablehlo.dot_general %59, %arg15, batching_dims = [0, 1] x [0, 2], contracting_dims = [4] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x4x64x2x64xf32>, tensor<64x64x4x32xf32>) -> tensor<64x4x64x2x32xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3, 4] : (tensor<64x4x64x2x32xf32>) -> tensor<64x64x4x2x32xf32>
    %64 = stablehlo.reshape %63 : (tensor<64x64x4x2x32xf32>) -> tensor<64x64x8x32xf32>
    %65 = stablehlo.dot_general %44, %arg12, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x32xf32>, tensor<64x64x256xf32>) -> tensor<4x32x256xf32>
    %66 = stablehlo.transpose %65, dims = [2, 0, 1] : (tensor<4x32x256xf32>) -> tensor<256x4x32xf32>
    %67 = stablehlo.dot_general %44, %arg14, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x32xf32>, tensor<256x4x32xf32>) -> tensor<64x64x256xf32>
    %68 = stablehlo.add %34, %67 : tensor<64x64x256xf32>
    %69 = stablehlo.dot_general %61, %arg12, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x32xf32>, tensor<64x64x256xf32>) -> tensor<4x32x256xf32>
    %70 = stablehlo.transpose %69, dims = [2, 0, 1] : (tensor<4x32x256xf32>) -> tensor<256x4x32xf32>
    %71 = stablehlo.dot_general %61, %arg13, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x4x32xf32>, tensor<256x4x32xf32>) -> tensor<64x64x256xf32>
    %72 = stablehlo.add %68, %71 : tensor<64x64x256xf32>
    %73 = stablehlo.dot_general %64, %arg12, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<64x64x256xf32>) -> tensor<8x32x256xf32>
    %74 = stablehlo.transpose %73, dims = [2, 0, 1] : (tensor<8x32x256xf32>) -> tensor<256x8x32xf32>
    %75 = stablehlo.dot_general %64, %arg11, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<256x8x32xf32>) -> tensor<64x64x256xf32>
    %76 = stablehlo.add %72, %75 : tensor<64x64x256xf32>
    %77 = sdy.sharding_constraint %76 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.reduce(%77 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<256xf32>
    %79 = stablehlo.reshape %78 : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x1x256xf32>) -> tensor<256xf32>
    %81 = stablehlo.multiply %arg10, %77 : tensor<64x64x256xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %82 = stablehlo.reduce(%81 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x256xf32>
    %83 = stablehlo.reshape %82 : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %84 = stablehlo.broadcast_in_dim %arg9, dims = [0, 1, 2] : (tensor<64x1x256xf32>) -> tensor<64x64x256xf32>
    %85 = stablehlo.multiply %77, %84 : tensor<64x64x256xf32>
    %86 = stablehlo.multiply %arg8, %83 : tensor<64x1x256xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %87 = stablehlo.reduce(%86 init: %cst_12) applies stablehlo.add across dimensions = [0] : (tensor<64x1x256xf32>, tensor<f32>) -> tensor<1x256xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x256xf32>) -> tensor<1x1x256xf32>
    %89 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<64x1x256xf32>
    %90 = stablehlo.multiply %83, %89 : tensor<64x1x256xf32>
    %91 = stablehlo.reshape %88 : (tensor<1x1x256xf32>) -> tensor<256xf32>
    %92 = stablehlo.multiply %90, %arg6 : tensor<64x1x256xf32>
    %93 = stablehlo.negate %85 : tensor<64x64x256xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %94 = stablehlo.reduce(%93 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<64x64x256xf32>, tensor<f32>) -> tensor<64x256xf32>
    %95 = stablehlo.reshape %94 : (tensor<64x256xf32>) -> tensor<64x1x256xf32>
    %96 = stablehlo.add %77, %85 : tensor<64x64x256xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %97 = stablehlo.reduce(%92 init: %cst_14) applies stablehlo.add across dimensions = [1] : (tensor<64x1x256xf32>, tensor<f32>) -> tensor<64x256xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %98 = stablehlo.reduce(%95 init: %cst_15) applies stablehlo.add across dimensions = [1] : (tensor<64x1x256xf32>, tensor<f32>) -> tensor<64x256xf32>
    %99 = stablehlo.reshape %97 : (tensor<64x256xf32>) -> tensor<64x8x32xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %100 = stablehlo.reduce(%99 init: %cst_16) applies stablehlo.add across dimensions = [2] : (tensor<64x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %101 = stablehlo.reshape %98 : (tensor<64x256xf32>) -> tensor<64x8x32xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %102 = stablehlo.reduce(%101 init: %cst_17) applies stablehlo.add across dimensions = [2] : (tensor<64x8x32xf32>, tensor<f32>) -> tensor<64x8xf32>
    %103 = stablehlo.multiply %100, %arg5 : tensor<64x8xf32>
    %104 = stablehlo.negate %103 : tensor<64x8xf32>
    %105 = stablehlo.multiply %104, %arg4 : tensor<64x8xf32>
    %106 = stablehlo.add %102, %105 : tensor<64x8xf32>
    %cst_18 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %107 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %108 = stablehlo.divide %103, %107 : tensor<64x8xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 2] : (tensor<64x8xf32>) -> tensor<64x64x8x32xf32>
    %cst_19 = stablehlo.constant dense<2.048000e+03> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<64x8xf32>
    %111 = stablehlo.divide %106, %110 : tensor<64x8xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 2] : (tensor<64x8xf32>) -> tensor<64x64x8x32xf32>
    %113 = stablehlo.multiply %109, %arg3 : tensor<64x64x8x32xf32>
    %114 = stablehlo.add %112, %113 : tensor<64x64x8x32xf32>
    %115 = stablehlo.reshape %114 : (tensor<64x64x8x32xf32>) -> tensor<64x64x256xf32>
    %116 = stablehlo.add %96, %115 : tensor<64x64x256xf32>
    %117 = sdy.sharding_constraint %116 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x256xf32>
    return %117, %80, %91, %74, %70, %66, %36, %2, %13 : tensor<64x64x256xf32>, tensor<256xf32>, tensor<256xf32>, tensor<256x8x32xf32>, tensor<256x4x32xf32>, tensor<256x4x32xf32>, tensor<8x32x256xf32>, tensor<256xf32>, tensor<256xf32>
  }
  func.func private @_where_26(%arg0: tensor<2x64x4x64x64xi1>, %arg1: tensor<2x64x4x64x64xf32>, %arg2: tensor<2x64x4x64x64xf32>) -> tensor<64x4x64x2x64xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x64x4x64x64xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x64x4x64x64xi1>, tensor<2x64x4x64x64xf32>
    %2 = stablehlo.transpose %1, dims = [1, 2, 3, 0, 4] : (tensor<2x64x4x64x64xf32>) -> tensor<64x4x64x2x64xf32>
    return %2 : tensor<64x4x64x2x64xf32>
  }
  func.func private @dynamic_update_index_in_dim_27(%arg0: tensor<4x256xf32>, %arg1: tensor<256xf32>, %arg2: tensor<i32>) -> tensor<4x256xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<256xf32>) -> tensor<1x256xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x256xf32>, tensor<1x256xf32>, tensor<i32>, tensor<i32>) -> tensor<4x256xf32>
    return %1 : tensor<4x256xf32>
  }
  func.func private @dynamic_update_index_in_dim_28(%arg0: tensor<4x256x8x32xf32>, %arg1: tensor<256x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x256x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<256x8x32xf32>) -> tensor<1x256x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x256x8x32xf32>, tensor<1x256x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x8x32xf32>
    return %1 : tensor<4x256x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_29(%arg0: tensor<4x256x4x32xf32>, %arg1: tensor<256x4x32xf32>, %arg2: tensor<i32>) -> tensor<4x256x4x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<256x4x32xf32>) -> tensor<1x256x4x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x256x4x32xf32>, tensor<1x256x4x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x4x32xf32>
    return %1 : tensor<4x256x4x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_30(%arg0: tensor<4x8x32x256xf32>, %arg1: tensor<8x32x256xf32>, %arg2: tensor<i32>) -> tensor<4x8x32x256xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<8x32x256xf32>) -> tensor<1x8x32x256xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x8x32x256xf32>, tensor<1x8x32x256xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x32x256xf32>
    return %1 : tensor<4x8x32x256xf32>
  }
}
