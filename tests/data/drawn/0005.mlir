module @jit_step attributes {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "sequence"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "sequence", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg1: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg2: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg3: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg4: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg5: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg6: tensor<4x8x32x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg7: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg8: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>}, %arg9: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg10: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg11: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg12: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg13: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg14: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg15: tensor<4x8x32x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg16: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg17: tensor<4x1024x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg18: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg19: tensor<4x512x1024xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg20: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg21: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg22: tensor<4x512x8x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg23: tensor<4x8x32x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, %arg24: tensor<1001x512xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg25: tensor<64x64xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"sequence"}]>}) -> (tensor<4x1024x512xf32> {jax.result_info = "result[0][0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[0][0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[0][0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[0][0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[0][0][1][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[0][0][1][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x8x32x512xf32> {jax.result_info = "result[0][0][1][3]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, tensor<i32> {jax.result_info = "result[1][0].count", sdy.sharding = #sdy.sharding<@mesh, []>}, tensor<4x1024x512xf32> {jax.result_info = "result[1][0].mu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].mu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].mu[0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].mu[0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].mu[0][1][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].mu[0][1][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x8x32x512xf32> {jax.result_info = "result[1][0].mu[0][1][3]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[1][0].mu[1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, tensor<4x1024x512xf32> {jax.result_info = "result[1][0].nu[0][0][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].nu[0][0][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x1024xf32> {jax.result_info = "result[1][0].nu[0][0][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].nu[0][1][0]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].nu[0][1][1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x512x8x32xf32> {jax.result_info = "result[1][0].nu[0][1][2]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<4x8x32x512xf32> {jax.result_info = "result[1][0].nu[0][1][3]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}, {}]>}, tensor<1001x512xf32> {jax.result_info = "result[1][0].nu[1]", sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x64xi32>
    %1 = stablehlo.compare LT, %arg25, %0, SIGNED : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x64xi32>
    %3 = stablehlo.add %arg25, %2 : tensor<64x64xi32>
    %4 = stablehlo.select %1, %3, %arg25 : tensor<64x64xi1>, tensor<64x64xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<64x64xi32>) -> tensor<64x64x1xi32>
    %6 = "stablehlo.gather"(%arg7, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<1001x512xf32>, tensor<64x64x1xi32>) -> tensor<64x64x512xf32>
    call @silu() : () -> ()
    %7 = stablehlo.iota dim = 0 : tensor<64xi32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %9 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %10 = stablehlo.convert %9 : (tensor<16xi32>) -> tensor<16xf32>
    %11 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %12 = stablehlo.power %11, %10 : tensor<16xf32>
    %13 = stablehlo.convert %8 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %17 = stablehlo.multiply %15, %16 : tensor<64x1x16xf32>
    %18 = stablehlo.cosine %17 : tensor<64x1x16xf32>
    %19 = stablehlo.sine %17 : tensor<64x1x16xf32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %21 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %22 = stablehlo.broadcast_in_dim %18, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %23 = stablehlo.broadcast_in_dim %19, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %24 = stablehlo.iota dim = 0 : tensor<64xi32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %26 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst_1 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %27 = stablehlo.convert %26 : (tensor<16xi32>) -> tensor<16xf32>
    %28 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %29 = stablehlo.power %28, %27 : tensor<16xf32>
    %30 = stablehlo.convert %25 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %31 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %32 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<64x1x16xf32>
    %35 = stablehlo.cosine %34 : tensor<64x1x16xf32>
    %36 = stablehlo.sine %34 : tensor<64x1x16xf32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %39 = stablehlo.broadcast_in_dim %35, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %40 = stablehlo.broadcast_in_dim %36, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %41 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<64x8x64x64xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %42 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %43 = call @tril(%42) : (tensor<64x64xi1>) -> tensor<64x64xi1>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<1x1x64x64xi1>) -> tensor<64x8x64x64xi1>
    %46 = stablehlo.and %41, %45 : tensor<64x8x64x64xi1>
    %cst_4 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %47:2 = call @_where(%46, %cst_4) : (tensor<64x8x64x64xi1>, tensor<f32>) -> (tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>)
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<4x64x64x512xf32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %49:20 = stablehlo.while(%iterArg = %arg0, %iterArg_83 = %arg1, %iterArg_84 = %arg2, %iterArg_85 = %arg3, %iterArg_86 = %arg4, %iterArg_87 = %arg5, %iterArg_88 = %arg6, %iterArg_89 = %20, %iterArg_90 = %21, %iterArg_91 = %22, %iterArg_92 = %23, %iterArg_93 = %37, %iterArg_94 = %38, %iterArg_95 = %39, %iterArg_96 = %40, %iterArg_97 = %47#0, %iterArg_98 = %47#1, %iterArg_99 = %c_6, %iterArg_100 = %6, %iterArg_101 = %48) : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>, tensor<i32>, tensor<64x64x512xf32>, tensor<4x64x64x512xf32>
    cond {
      %c_102 = stablehlo.constant dense<4> : tensor<i32>
      %283 = stablehlo.compare LT, %iterArg_99, %c_102, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %283 : tensor<i1>
    } do {
      %283 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_99) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %284 = func.call @dynamic_index_in_dim_0(%iterArg_83, %iterArg_99) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %285 = func.call @dynamic_index_in_dim_0(%iterArg_84, %iterArg_99) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %286 = func.call @dynamic_index_in_dim_1(%iterArg_85, %iterArg_99) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %287 = func.call @dynamic_index_in_dim_1(%iterArg_86, %iterArg_99) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %288 = func.call @dynamic_index_in_dim_1(%iterArg_87, %iterArg_99) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %289 = func.call @dynamic_index_in_dim_2(%iterArg_88, %iterArg_99) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %290:2 = func.call @closed_call(%iterArg_89, %iterArg_90, %iterArg_91, %iterArg_92, %iterArg_93, %iterArg_94, %iterArg_95, %iterArg_96, %iterArg_97, %iterArg_98, %iterArg_100, %283, %284, %285, %286, %287, %288, %289) : (tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>, tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>) -> (tensor<64x64x512xf32>, tensor<64x64x512xf32>)
      %291 = func.call @dynamic_update_index_in_dim(%iterArg_101, %290#1, %iterArg_99) : (tensor<4x64x64x512xf32>, tensor<64x64x512xf32>, tensor<i32>) -> tensor<4x64x64x512xf32>
      %c_102 = stablehlo.constant dense<1> : tensor<i32>
      %292 = stablehlo.add %iterArg_99, %c_102 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_83, %iterArg_84, %iterArg_85, %iterArg_86, %iterArg_87, %iterArg_88, %iterArg_89, %iterArg_90, %iterArg_91, %iterArg_92, %iterArg_93, %iterArg_94, %iterArg_95, %iterArg_96, %iterArg_97, %iterArg_98, %292, %290#0, %291 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x1x16xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>, tensor<i32>, tensor<64x64x512xf32>, tensor<4x64x64x512xf32>
    }
    %50 = stablehlo.transpose %arg7, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %51 = stablehlo.dot_general %49#18, %50, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x1001xf32>) -> tensor<64x64x1001xf32>
    %52 = sdy.sharding_constraint %51 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x1001xf32>
    %53:3 = call @log_softmax(%52) : (tensor<64x64x1001xf32>) -> (tensor<64x64x1001xf32>, tensor<64x64x1001xf32>, tensor<64x64x1xf32>)
    %54 = stablehlo.broadcast_in_dim %arg25, dims = [0, 1] : (tensor<64x64xi32>) -> tensor<64x64x1xi32>
    %55:2 = call @take_along_axis(%53#0, %54) : (tensor<64x64x1001xf32>, tensor<64x64x1xi32>) -> (tensor<64x64x1xf32>, tensor<64x64x1x1xi32>)
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.reduce(%55#0 init: %cst_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<64x64x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_8 = stablehlo.constant dense<4.096000e+03> : tensor<f32>
    %57 = stablehlo.divide %56, %cst_8 : tensor<f32>
    %58 = stablehlo.negate %57 : tensor<f32>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %59 = stablehlo.negate %cst_9 : tensor<f32>
    %cst_10 = stablehlo.constant dense<4.096000e+03> : tensor<f32>
    %60 = stablehlo.divide %59, %cst_10 : tensor<f32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [] : (tensor<f32>) -> tensor<64x64x1xf32>
    %62 = call @take_along_axis_5(%55#1, %61) : (tensor<64x64x1x1xi32>, tensor<64x64x1xf32>) -> tensor<64x64x1001xf32>
    %63 = call @log_softmax_6(%53#1, %53#2, %62) : (tensor<64x64x1001xf32>, tensor<64x64x1xf32>, tensor<64x64x1001xf32>) -> tensor<64x64x1001xf32>
    %64 = sdy.sharding_constraint %63 <@mesh, [{"data"}, {}, {}]> : tensor<64x64x1001xf32>
    %65 = stablehlo.dot_general %64, %49#18, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1001xf32>, tensor<64x64x512xf32>) -> tensor<1001x512xf32>
    %66 = stablehlo.transpose %65, dims = [1, 0] : (tensor<1001x512xf32>) -> tensor<512x1001xf32>
    %67 = stablehlo.dot_general %64, %50, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1001xf32>, tensor<512x1001xf32>) -> tensor<64x64x512xf32>
    %68 = stablehlo.transpose %66, dims = [1, 0] : (tensor<512x1001xf32>) -> tensor<1001x512xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %72 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %74 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %75 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %c_18 = stablehlo.constant dense<0> : tensor<i32>
    %76:17 = stablehlo.while(%iterArg = %49#19, %iterArg_83 = %arg0, %iterArg_84 = %arg1, %iterArg_85 = %arg2, %iterArg_86 = %arg3, %iterArg_87 = %arg4, %iterArg_88 = %arg5, %iterArg_89 = %arg6, %iterArg_90 = %c_18, %iterArg_91 = %67, %iterArg_92 = %69, %iterArg_93 = %70, %iterArg_94 = %71, %iterArg_95 = %72, %iterArg_96 = %73, %iterArg_97 = %74, %iterArg_98 = %75) : tensor<4x64x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<i32>, tensor<64x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>
    cond {
      %c_99 = stablehlo.constant dense<4> : tensor<i32>
      %283 = stablehlo.compare LT, %iterArg_90, %c_99, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %283 : tensor<i1>
    } do {
      %c_99 = stablehlo.constant dense<4> : tensor<i32>
      %283 = stablehlo.subtract %c_99, %iterArg_90 : tensor<i32>
      %c_100 = stablehlo.constant dense<1> : tensor<i32>
      %284 = stablehlo.subtract %283, %c_100 : tensor<i32>
      %285 = func.call @dynamic_index_in_dim_7(%iterArg, %284) : (tensor<4x64x64x512xf32>, tensor<i32>) -> tensor<64x64x512xf32>
      %286 = func.call @dynamic_index_in_dim(%iterArg_83, %284) : (tensor<4x1024x512xf32>, tensor<i32>) -> tensor<1024x512xf32>
      %287 = func.call @dynamic_index_in_dim_0(%iterArg_84, %284) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %288 = func.call @dynamic_index_in_dim_0(%iterArg_85, %284) : (tensor<4x512x1024xf32>, tensor<i32>) -> tensor<512x1024xf32>
      %289 = func.call @dynamic_index_in_dim_1(%iterArg_86, %284) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %290 = func.call @dynamic_index_in_dim_1(%iterArg_87, %284) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %291 = func.call @dynamic_index_in_dim_1(%iterArg_88, %284) : (tensor<4x512x8x32xf32>, tensor<i32>) -> tensor<512x8x32xf32>
      %292 = func.call @dynamic_index_in_dim_2(%iterArg_89, %284) : (tensor<4x8x32x512xf32>, tensor<i32>) -> tensor<8x32x512xf32>
      %293:8 = func.call @closed_call_8(%iterArg_91, %285, %286, %287, %288, %289, %290, %291, %292) : (tensor<64x64x512xf32>, tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>) -> (tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>)
      %294 = func.call @dynamic_update_index_in_dim_14(%iterArg_92, %293#1, %284) : (tensor<4x1024x512xf32>, tensor<1024x512xf32>, tensor<i32>) -> tensor<4x1024x512xf32>
      %295 = func.call @dynamic_update_index_in_dim_15(%iterArg_93, %293#2, %284) : (tensor<4x512x1024xf32>, tensor<512x1024xf32>, tensor<i32>) -> tensor<4x512x1024xf32>
      %296 = func.call @dynamic_update_index_in_dim_15(%iterArg_94, %293#3, %284) : (tensor<4x512x1024xf32>, tensor<512x1024xf32>, tensor<i32>) -> tensor<4x512x1024xf32>
      %297 = func.call @dynamic_update_index_in_dim_16(%iterArg_95, %293#4, %284) : (tensor<4x512x8x32xf32>, tensor<512x8x32xf32>, tensor<i32>) -> tensor<4x512x8x32xf32>
      %298 = func.call @dynamic_update_index_in_dim_16(%iterArg_96, %293#5, %284) : (tensor<4x512x8x32xf32>, tensor<512x8x32xf32>, tensor<i32>) -> tensor<4x512x8x32xf32>
      %299 = func.call @dynamic_update_index_in_dim_16(%iterArg_97, %293#6, %284) : (tensor<4x512x8x32xf32>, tensor<512x8x32xf32>, tensor<i32>) -> tensor<4x512x8x32xf32>
      %300 = func.call @dynamic_update_index_in_dim_17(%iterArg_98, %293#7, %284) : (tensor<4x8x32x512xf32>, tensor<8x32x512xf32>, tensor<i32>) -> tensor<4x8x32x512xf32>
      %c_101 = stablehlo.constant dense<1> : tensor<i32>
      %301 = stablehlo.add %iterArg_90, %c_101 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_83, %iterArg_84, %iterArg_85, %iterArg_86, %iterArg_87, %iterArg_88, %iterArg_89, %301, %293#0, %294, %295, %296, %297, %298, %299, %300 : tensor<4x64x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<i32>, tensor<64x64x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>
    }
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %78 = "stablehlo.scatter"(%77, %5, %76#9) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg26: tensor<f32>, %arg27: tensor<f32>):
      %283 = stablehlo.add %arg26, %arg27 : tensor<f32>
      stablehlo.return %283 : tensor<f32>
    }) : (tensor<1001x512xf32>, tensor<64x64x1xi32>, tensor<64x64x512xf32>) -> tensor<1001x512xf32>
    %79 = stablehlo.add %68, %78 : tensor<1001x512xf32>
    %cst_20 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %81 = stablehlo.multiply %80, %76#10 : tensor<4x1024x512xf32>
    %cst_21 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %83 = stablehlo.multiply %82, %arg9 : tensor<4x1024x512xf32>
    %84 = stablehlo.add %81, %83 : tensor<4x1024x512xf32>
    %cst_22 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %86 = stablehlo.multiply %85, %76#11 : tensor<4x512x1024xf32>
    %cst_23 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %88 = stablehlo.multiply %87, %arg10 : tensor<4x512x1024xf32>
    %89 = stablehlo.add %86, %88 : tensor<4x512x1024xf32>
    %cst_24 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %91 = stablehlo.multiply %90, %76#12 : tensor<4x512x1024xf32>
    %cst_25 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %92 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %93 = stablehlo.multiply %92, %arg11 : tensor<4x512x1024xf32>
    %94 = stablehlo.add %91, %93 : tensor<4x512x1024xf32>
    %cst_26 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %96 = stablehlo.multiply %95, %76#13 : tensor<4x512x8x32xf32>
    %cst_27 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %98 = stablehlo.multiply %97, %arg12 : tensor<4x512x8x32xf32>
    %99 = stablehlo.add %96, %98 : tensor<4x512x8x32xf32>
    %cst_28 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %100 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %101 = stablehlo.multiply %100, %76#14 : tensor<4x512x8x32xf32>
    %cst_29 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %102 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %103 = stablehlo.multiply %102, %arg13 : tensor<4x512x8x32xf32>
    %104 = stablehlo.add %101, %103 : tensor<4x512x8x32xf32>
    %cst_30 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %105 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %106 = stablehlo.multiply %105, %76#15 : tensor<4x512x8x32xf32>
    %cst_31 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %107 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %108 = stablehlo.multiply %107, %arg14 : tensor<4x512x8x32xf32>
    %109 = stablehlo.add %106, %108 : tensor<4x512x8x32xf32>
    %cst_32 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %111 = stablehlo.multiply %110, %76#16 : tensor<4x8x32x512xf32>
    %cst_33 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %113 = stablehlo.multiply %112, %arg15 : tensor<4x8x32x512xf32>
    %114 = stablehlo.add %111, %113 : tensor<4x8x32x512xf32>
    %cst_34 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %116 = stablehlo.multiply %115, %79 : tensor<1001x512xf32>
    %cst_35 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %117 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %118 = stablehlo.multiply %117, %arg16 : tensor<1001x512xf32>
    %119 = stablehlo.add %116, %118 : tensor<1001x512xf32>
    %120 = stablehlo.multiply %76#10, %76#10 : tensor<4x1024x512xf32>
    %cst_36 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %122 = stablehlo.multiply %121, %120 : tensor<4x1024x512xf32>
    %cst_37 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %123 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %124 = stablehlo.multiply %123, %arg17 : tensor<4x1024x512xf32>
    %125 = stablehlo.add %122, %124 : tensor<4x1024x512xf32>
    %126 = stablehlo.multiply %76#11, %76#11 : tensor<4x512x1024xf32>
    %cst_38 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %128 = stablehlo.multiply %127, %126 : tensor<4x512x1024xf32>
    %cst_39 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %129 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %130 = stablehlo.multiply %129, %arg18 : tensor<4x512x1024xf32>
    %131 = stablehlo.add %128, %130 : tensor<4x512x1024xf32>
    %132 = stablehlo.multiply %76#12, %76#12 : tensor<4x512x1024xf32>
    %cst_40 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %133 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %134 = stablehlo.multiply %133, %132 : tensor<4x512x1024xf32>
    %cst_41 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %135 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %136 = stablehlo.multiply %135, %arg19 : tensor<4x512x1024xf32>
    %137 = stablehlo.add %134, %136 : tensor<4x512x1024xf32>
    %138 = stablehlo.multiply %76#13, %76#13 : tensor<4x512x8x32xf32>
    %cst_42 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %139 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %140 = stablehlo.multiply %139, %138 : tensor<4x512x8x32xf32>
    %cst_43 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %141 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %142 = stablehlo.multiply %141, %arg20 : tensor<4x512x8x32xf32>
    %143 = stablehlo.add %140, %142 : tensor<4x512x8x32xf32>
    %144 = stablehlo.multiply %76#14, %76#14 : tensor<4x512x8x32xf32>
    %cst_44 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %145 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %146 = stablehlo.multiply %145, %144 : tensor<4x512x8x32xf32>
    %cst_45 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %147 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %148 = stablehlo.multiply %147, %arg21 : tensor<4x512x8x32xf32>
    %149 = stablehlo.add %146, %148 : tensor<4x512x8x32xf32>
    %150 = stablehlo.multiply %76#15, %76#15 : tensor<4x512x8x32xf32>
    %cst_46 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %151 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %152 = stablehlo.multiply %151, %150 : tensor<4x512x8x32xf32>
    %cst_47 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %153 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %154 = stablehlo.multiply %153, %arg22 : tensor<4x512x8x32xf32>
    %155 = stablehlo.add %152, %154 : tensor<4x512x8x32xf32>
    %156 = stablehlo.multiply %76#16, %76#16 : tensor<4x8x32x512xf32>
    %cst_48 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %157 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %158 = stablehlo.multiply %157, %156 : tensor<4x8x32x512xf32>
    %cst_49 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %159 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %160 = stablehlo.multiply %159, %arg23 : tensor<4x8x32x512xf32>
    %161 = stablehlo.add %158, %160 : tensor<4x8x32x512xf32>
    %162 = stablehlo.multiply %79, %79 : tensor<1001x512xf32>
    %cst_50 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %163 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %164 = stablehlo.multiply %163, %162 : tensor<1001x512xf32>
    %cst_51 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %165 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %166 = stablehlo.multiply %165, %arg24 : tensor<1001x512xf32>
    %167 = stablehlo.add %164, %166 : tensor<1001x512xf32>
    %c_52 = stablehlo.constant dense<2147483647> : tensor<i32>
    %168 = stablehlo.compare LT, %arg8, %c_52, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_53 = stablehlo.constant dense<1> : tensor<i32>
    %169 = stablehlo.add %arg8, %c_53 : tensor<i32>
    %c_54 = stablehlo.constant dense<2147483647> : tensor<i32>
    %170 = call @_where_18(%168, %169, %c_54) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %171 = stablehlo.convert %170 : (tensor<i32>) -> tensor<f32>
    %cst_55 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %172 = stablehlo.convert %170 : (tensor<i32>) -> tensor<f32>
    %173 = stablehlo.power %cst_55, %172 : tensor<f32>
    %cst_56 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %174 = stablehlo.subtract %cst_56, %173 : tensor<f32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %176 = stablehlo.divide %84, %175 : tensor<4x1024x512xf32>
    %177 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %178 = stablehlo.divide %89, %177 : tensor<4x512x1024xf32>
    %179 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %180 = stablehlo.divide %94, %179 : tensor<4x512x1024xf32>
    %181 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %182 = stablehlo.divide %99, %181 : tensor<4x512x8x32xf32>
    %183 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %184 = stablehlo.divide %104, %183 : tensor<4x512x8x32xf32>
    %185 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %186 = stablehlo.divide %109, %185 : tensor<4x512x8x32xf32>
    %187 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %188 = stablehlo.divide %114, %187 : tensor<4x8x32x512xf32>
    %189 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %190 = stablehlo.divide %119, %189 : tensor<1001x512xf32>
    %191 = stablehlo.convert %170 : (tensor<i32>) -> tensor<f32>
    %cst_57 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %192 = stablehlo.convert %170 : (tensor<i32>) -> tensor<f32>
    %193 = stablehlo.power %cst_57, %192 : tensor<f32>
    %cst_58 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %194 = stablehlo.subtract %cst_58, %193 : tensor<f32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %196 = stablehlo.divide %125, %195 : tensor<4x1024x512xf32>
    %197 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %198 = stablehlo.divide %131, %197 : tensor<4x512x1024xf32>
    %199 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %200 = stablehlo.divide %137, %199 : tensor<4x512x1024xf32>
    %201 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %202 = stablehlo.divide %143, %201 : tensor<4x512x8x32xf32>
    %203 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %204 = stablehlo.divide %149, %203 : tensor<4x512x8x32xf32>
    %205 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %206 = stablehlo.divide %155, %205 : tensor<4x512x8x32xf32>
    %207 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %208 = stablehlo.divide %161, %207 : tensor<4x8x32x512xf32>
    %209 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %210 = stablehlo.divide %167, %209 : tensor<1001x512xf32>
    %cst_59 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %211 = stablehlo.broadcast_in_dim %cst_59, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %212 = stablehlo.add %196, %211 : tensor<4x1024x512xf32>
    %213 = stablehlo.sqrt %212 : tensor<4x1024x512xf32>
    %cst_60 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %214 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %215 = stablehlo.add %213, %214 : tensor<4x1024x512xf32>
    %216 = stablehlo.divide %176, %215 : tensor<4x1024x512xf32>
    %cst_61 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %217 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %218 = stablehlo.add %198, %217 : tensor<4x512x1024xf32>
    %219 = stablehlo.sqrt %218 : tensor<4x512x1024xf32>
    %cst_62 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %220 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %221 = stablehlo.add %219, %220 : tensor<4x512x1024xf32>
    %222 = stablehlo.divide %178, %221 : tensor<4x512x1024xf32>
    %cst_63 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %223 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %224 = stablehlo.add %200, %223 : tensor<4x512x1024xf32>
    %225 = stablehlo.sqrt %224 : tensor<4x512x1024xf32>
    %cst_64 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %226 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %227 = stablehlo.add %225, %226 : tensor<4x512x1024xf32>
    %228 = stablehlo.divide %180, %227 : tensor<4x512x1024xf32>
    %cst_65 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %229 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %230 = stablehlo.add %202, %229 : tensor<4x512x8x32xf32>
    %231 = stablehlo.sqrt %230 : tensor<4x512x8x32xf32>
    %cst_66 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %232 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %233 = stablehlo.add %231, %232 : tensor<4x512x8x32xf32>
    %234 = stablehlo.divide %182, %233 : tensor<4x512x8x32xf32>
    %cst_67 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %235 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %236 = stablehlo.add %204, %235 : tensor<4x512x8x32xf32>
    %237 = stablehlo.sqrt %236 : tensor<4x512x8x32xf32>
    %cst_68 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %238 = stablehlo.broadcast_in_dim %cst_68, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %239 = stablehlo.add %237, %238 : tensor<4x512x8x32xf32>
    %240 = stablehlo.divide %184, %239 : tensor<4x512x8x32xf32>
    %cst_69 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %241 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %242 = stablehlo.add %206, %241 : tensor<4x512x8x32xf32>
    %243 = stablehlo.sqrt %242 : tensor<4x512x8x32xf32>
    %cst_70 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %244 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %245 = stablehlo.add %243, %244 : tensor<4x512x8x32xf32>
    %246 = stablehlo.divide %186, %245 : tensor<4x512x8x32xf32>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %247 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %248 = stablehlo.add %208, %247 : tensor<4x8x32x512xf32>
    %249 = stablehlo.sqrt %248 : tensor<4x8x32x512xf32>
    %cst_72 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %250 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %251 = stablehlo.add %249, %250 : tensor<4x8x32x512xf32>
    %252 = stablehlo.divide %188, %251 : tensor<4x8x32x512xf32>
    %cst_73 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %253 = stablehlo.broadcast_in_dim %cst_73, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %254 = stablehlo.add %210, %253 : tensor<1001x512xf32>
    %255 = stablehlo.sqrt %254 : tensor<1001x512xf32>
    %cst_74 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %256 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %257 = stablehlo.add %255, %256 : tensor<1001x512xf32>
    %258 = stablehlo.divide %190, %257 : tensor<1001x512xf32>
    %cst_75 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %259 = stablehlo.broadcast_in_dim %cst_75, dims = [] : (tensor<f32>) -> tensor<4x1024x512xf32>
    %260 = stablehlo.multiply %259, %216 : tensor<4x1024x512xf32>
    %cst_76 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %261 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %262 = stablehlo.multiply %261, %222 : tensor<4x512x1024xf32>
    %cst_77 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %263 = stablehlo.broadcast_in_dim %cst_77, dims = [] : (tensor<f32>) -> tensor<4x512x1024xf32>
    %264 = stablehlo.multiply %263, %228 : tensor<4x512x1024xf32>
    %cst_78 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %cst_78, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %266 = stablehlo.multiply %265, %234 : tensor<4x512x8x32xf32>
    %cst_79 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %267 = stablehlo.broadcast_in_dim %cst_79, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %268 = stablehlo.multiply %267, %240 : tensor<4x512x8x32xf32>
    %cst_80 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %269 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<4x512x8x32xf32>
    %270 = stablehlo.multiply %269, %246 : tensor<4x512x8x32xf32>
    %cst_81 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %271 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<4x8x32x512xf32>
    %272 = stablehlo.multiply %271, %252 : tensor<4x8x32x512xf32>
    %cst_82 = stablehlo.constant dense<-1.000000e-03> : tensor<f32>
    %273 = stablehlo.broadcast_in_dim %cst_82, dims = [] : (tensor<f32>) -> tensor<1001x512xf32>
    %274 = stablehlo.multiply %273, %258 : tensor<1001x512xf32>
    %275 = stablehlo.add %arg0, %260 : tensor<4x1024x512xf32>
    %276 = stablehlo.add %arg1, %262 : tensor<4x512x1024xf32>
    %277 = stablehlo.add %arg2, %264 : tensor<4x512x1024xf32>
    %278 = stablehlo.add %arg3, %266 : tensor<4x512x8x32xf32>
    %279 = stablehlo.add %arg4, %268 : tensor<4x512x8x32xf32>
    %280 = stablehlo.add %arg5, %270 : tensor<4x512x8x32xf32>
    %281 = stablehlo.add %arg6, %272 : tensor<4x8x32x512xf32>
    %282 = stablehlo.add %arg7, %274 : tensor<1001x512xf32>
    return %275, %276, %277, %278, %279, %280, %281, %282, %170, %84, %89, %94, %99, %104, %109, %114, %119, %125, %131, %137, %143, %149, %155, %161, %167, %58 : tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<1001x512xf32>, tensor<i32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<1001x512xf32>, tensor<4x1024x512xf32>, tensor<4x512x1024xf32>, tensor<4x512x1024xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x512x8x32xf32>, tensor<4x8x32x512xf32>, tensor<1001x512xf32>, tensor<f32>
  }
  func.func private @silu() {
    return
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
  func.func private @_where(%arg0: tensor<64x8x64x64xi1>, %arg1: tensor<f32>) -> (tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<64x8x64x64xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<64x8x64x64xi1>) -> tensor<1x64x8x64x64xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<64x8x64x64xf32>) -> tensor<1x64x8x64x64xf32>
    return %1, %2 : tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>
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
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<i32>) -> tensor<8x32x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 8, 32, 512] : (tensor<4x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x8x32x512xf32>) -> tensor<8x32x512xf32>
    return %1 : tensor<8x32x512xf32>
  }
  func.func private @closed_call(%arg0: tensor<1x64x1x16xf32>, %arg1: tensor<1x64x1x16xf32>, %arg2: tensor<1x64x1x16xf32>, %arg3: tensor<1x64x1x16xf32>, %arg4: tensor<1x64x1x16xf32>, %arg5: tensor<1x64x1x16xf32>, %arg6: tensor<1x64x1x16xf32>, %arg7: tensor<1x64x1x16xf32>, %arg8: tensor<1x64x8x64x64xi1>, %arg9: tensor<1x64x8x64x64xf32>, %arg10: tensor<64x64x512xf32>, %arg11: tensor<1024x512xf32>, %arg12: tensor<512x1024xf32>, %arg13: tensor<512x1024xf32>, %arg14: tensor<512x8x32xf32>, %arg15: tensor<512x8x32xf32>, %arg16: tensor<512x8x32xf32>, %arg17: tensor<8x32x512xf32>) -> (tensor<64x64x512xf32>, tensor<64x64x512xf32>) {
    %0 = stablehlo.dot_general %arg10, %arg12, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x1024xf32>) -> tensor<64x64x1024xf32>
    %1 = call @silu_3(%0) : (tensor<64x64x1024xf32>) -> tensor<64x64x1024xf32>
    %2 = stablehlo.dot_general %arg10, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x1024xf32>) -> tensor<64x64x1024xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<64x64x1024xf32>
    %4 = stablehlo.dot_general %3, %arg11, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<1024x512xf32>) -> tensor<64x64x512xf32>
    %5 = stablehlo.add %arg10, %4 : tensor<64x64x512xf32>
    %6 = stablehlo.dot_general %5, %arg14, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %7 = stablehlo.dot_general %5, %arg15, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %8 = stablehlo.dot_general %5, %arg16, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %9 = stablehlo.slice %6 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %10 = stablehlo.slice %6 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %11 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %12 = stablehlo.multiply %9, %11 : tensor<64x64x8x16xf32>
    %13 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %14 = stablehlo.multiply %10, %13 : tensor<64x64x8x16xf32>
    %15 = stablehlo.subtract %12, %14 : tensor<64x64x8x16xf32>
    %16 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %17 = stablehlo.multiply %10, %16 : tensor<64x64x8x16xf32>
    %18 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %19 = stablehlo.multiply %9, %18 : tensor<64x64x8x16xf32>
    %20 = stablehlo.add %17, %19 : tensor<64x64x8x16xf32>
    %21 = stablehlo.concatenate %15, %20, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %22 = stablehlo.slice %7 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %23 = stablehlo.slice %7 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %24 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %25 = stablehlo.multiply %22, %24 : tensor<64x64x8x16xf32>
    %26 = stablehlo.broadcast_in_dim %arg5, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %27 = stablehlo.multiply %23, %26 : tensor<64x64x8x16xf32>
    %28 = stablehlo.subtract %25, %27 : tensor<64x64x8x16xf32>
    %29 = stablehlo.broadcast_in_dim %arg6, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %30 = stablehlo.multiply %23, %29 : tensor<64x64x8x16xf32>
    %31 = stablehlo.broadcast_in_dim %arg7, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %32 = stablehlo.multiply %22, %31 : tensor<64x64x8x16xf32>
    %33 = stablehlo.add %30, %32 : tensor<64x64x8x16xf32>
    %34 = stablehlo.concatenate %28, %33, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %35 = stablehlo.reshape %21 : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x1x32xf32>
    %36 = stablehlo.dot_general %35, %34, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x1x32xf32>, tensor<64x64x8x32xf32>) -> tensor<64x8x64x1x64xf32>
    %cst = stablehlo.constant dense<0.176776692> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x8x64x1x64xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<64x8x64x1x64xf32>
    %39 = call @_where_4(%38, %arg8, %arg9) : (tensor<64x8x64x1x64xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>) -> tensor<1x64x8x64x64xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_0) applies stablehlo.maximum across dimensions = [4] : (tensor<1x64x8x64x64xf32>, tensor<f32>) -> tensor<1x64x8x64xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x64x8x64xf32>
    %42 = stablehlo.maximum %41, %40 : tensor<1x64x8x64xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x1xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %45 = stablehlo.subtract %39, %44 : tensor<1x64x8x64x64xf32>
    %46 = stablehlo.exponential %45 : tensor<1x64x8x64x64xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %47 = stablehlo.reduce(%46 init: %cst_2) applies stablehlo.add across dimensions = [4] : (tensor<1x64x8x64x64xf32>, tensor<f32>) -> tensor<1x64x8x64xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %50 = stablehlo.divide %46, %49 : tensor<1x64x8x64x64xf32>
    %51 = stablehlo.dot_general %8, %50, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<1x64x8x64x64xf32>) -> tensor<64x8x32x1x64xf32>
    %52 = stablehlo.transpose %51, dims = [3, 0, 4, 1, 2] : (tensor<64x8x32x1x64xf32>) -> tensor<1x64x64x8x32xf32>
    %53 = stablehlo.transpose %52, dims = [1, 2, 3, 0, 4] : (tensor<1x64x64x8x32xf32>) -> tensor<64x64x8x1x32xf32>
    %54 = stablehlo.reshape %53 : (tensor<64x64x8x1x32xf32>) -> tensor<64x64x8x32xf32>
    %55 = stablehlo.dot_general %54, %arg17, contracting_dims = [2, 3] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<8x32x512xf32>) -> tensor<64x64x512xf32>
    %56 = stablehlo.add %5, %55 : tensor<64x64x512xf32>
    return %56, %arg10 : tensor<64x64x512xf32>, tensor<64x64x512xf32>
  }
  func.func private @silu_3(%arg0: tensor<64x64x1024xf32>) -> tensor<64x64x1024xf32> {
    %0 = stablehlo.negate %arg0 : tensor<64x64x1024xf32>
    %1 = stablehlo.exponential %0 : tensor<64x64x1024xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x64x1024xf32>
    %3 = stablehlo.add %2, %1 : tensor<64x64x1024xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x64x1024xf32>
    %5 = stablehlo.divide %4, %3 : tensor<64x64x1024xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<64x64x1024xf32>
    return %6 : tensor<64x64x1024xf32>
  }
  func.func private @_where_4(%arg0: tensor<64x8x64x1x64xf32>, %arg1: tensor<1x64x8x64x64xi1>, %arg2: tensor<1x64x8x64x64xf32>) -> tensor<1x64x8x64x64xf32> {
    %0 = stablehlo.transpose %arg0, dims = [3, 0, 1, 2, 4] : (tensor<64x8x64x1x64xf32>) -> tensor<1x64x8x64x64xf32>
    %1 = stablehlo.select %arg1, %0, %arg2 : tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>
    return %1 : tensor<1x64x8x64x64xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x64x64x512xf32>, %arg1: tensor<64x64x512xf32>, %arg2: tensor<i32>) -> tensor<4x64x64x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<64x64x512xf32>) -> tensor<1x64x64x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x64x64x512xf32>, tensor<1x64x64x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x64x64x512xf32>
    return %1 : tensor<4x64x64x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<64x64x1001xf32>) -> (tensor<64x64x1001xf32>, tensor<64x64x1001xf32>, tensor<64x64x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<64x64x1001xf32>, tensor<f32>) -> tensor<64x64xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x64xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<64x64xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<64x64x1xf32>) -> tensor<64x64x1001xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<64x64x1001xf32>
    %6 = stablehlo.exponential %5 : tensor<64x64x1001xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<64x64x1001xf32>, tensor<f32>) -> tensor<64x64xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %9 = stablehlo.log %8 : tensor<64x64x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<64x64x1xf32>) -> tensor<64x64x1001xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<64x64x1001xf32>
    return %11, %6, %8 : tensor<64x64x1001xf32>, tensor<64x64x1001xf32>, tensor<64x64x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<64x64x1001xf32>, %arg1: tensor<64x64x1xi32>) -> (tensor<64x64x1xf32>, tensor<64x64x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<64x64x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<64x64x1xi32>, tensor<64x64x1xi32>) -> tensor<64x64x1xi1>
    %c_0 = stablehlo.constant dense<1001> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<64x64x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<64x64x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<64x64x1xi1>, tensor<64x64x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<64x64x1xi32>) -> tensor<64x64x1x1xi32>
    %c_1 = stablehlo.constant dense<1000> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<64x64x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<64x64x1x1xi32>, tensor<64x64x1x1xi32>) -> tensor<64x64x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<64x64x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<64x64x1x1xi32>, tensor<64x64x1x1xi32>) -> tensor<64x64x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<64x64x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<64x64x1x1xi1>, tensor<i1>) -> tensor<64x64x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<64x64x1001xf32>, tensor<64x64x1x1xi32>) -> tensor<64x64x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x64x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<64x64x1xi1>, tensor<64x64x1xf32>
    return %15, %5 : tensor<64x64x1xf32>, tensor<64x64x1x1xi32>
  }
  func.func private @take_along_axis_5(%arg0: tensor<64x64x1x1xi32>, %arg1: tensor<64x64x1xf32>) -> tensor<64x64x1001xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x64x1001xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<64x64x1001xf32>, tensor<64x64x1x1xi32>, tensor<64x64x1xf32>) -> tensor<64x64x1001xf32>
    return %1 : tensor<64x64x1001xf32>
  }
  func.func private @log_softmax_6(%arg0: tensor<64x64x1001xf32>, %arg1: tensor<64x64x1xf32>, %arg2: tensor<64x64x1001xf32>) -> tensor<64x64x1001xf32> {
    %0 = stablehlo.negate %arg2 : tensor<64x64x1001xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<64x64x1001xf32>, tensor<f32>) -> tensor<64x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<64x64xf32>) -> tensor<64x64x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<64x64x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<64x64x1xf32>, tensor<f32>) -> tensor<64x64xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<64x64xf32>) -> tensor<64x64x1001xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<64x64x1001xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<64x64x1001xf32>
    return %7 : tensor<64x64x1001xf32>
  }
  func.func private @dynamic_index_in_dim_7(%arg0: tensor<4x64x64x512xf32>, %arg1: tensor<i32>) -> tensor<64x64x512xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, sizes = [1, 64, 64, 512] : (tensor<4x64x64x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x64x64x512xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64x64x512xf32>) -> tensor<64x64x512xf32>
    return %1 : tensor<64x64x512xf32>
  }
  func.func private @closed_call_8(%arg0: tensor<64x64x512xf32>, %arg1: tensor<64x64x512xf32>, %arg2: tensor<1024x512xf32>, %arg3: tensor<512x1024xf32>, %arg4: tensor<512x1024xf32>, %arg5: tensor<512x8x32xf32>, %arg6: tensor<512x8x32xf32>, %arg7: tensor<512x8x32xf32>, %arg8: tensor<8x32x512xf32>) -> (tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>) {
    %0:9 = stablehlo.optimization_barrier %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg0 : tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>, tensor<64x64x512xf32>
    %1 = stablehlo.dot_general %0#0, %0#2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x1024xf32>) -> tensor<64x64x1024xf32>
    %2:3 = call @silu_9(%1) : (tensor<64x64x1024xf32>) -> (tensor<64x64x1024xf32>, tensor<64x64x1024xf32>, tensor<64x64x1024xf32>)
    %3 = stablehlo.dot_general %0#0, %0#3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x1024xf32>) -> tensor<64x64x1024xf32>
    %4 = stablehlo.multiply %2#0, %3 : tensor<64x64x1024xf32>
    %5 = stablehlo.dot_general %4, %0#1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<1024x512xf32>) -> tensor<64x64x512xf32>
    %6 = stablehlo.add %0#0, %5 : tensor<64x64x512xf32>
    %7 = stablehlo.dot_general %6, %0#4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %8 = stablehlo.dot_general %6, %0#5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %9 = stablehlo.dot_general %6, %0#6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<512x8x32xf32>) -> tensor<64x64x8x32xf32>
    %10 = stablehlo.slice %7 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %11 = stablehlo.slice %7 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %12 = stablehlo.iota dim = 0 : tensor<64xi32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %14 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %15 = stablehlo.convert %14 : (tensor<16xi32>) -> tensor<16xf32>
    %16 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %17 = stablehlo.power %16, %15 : tensor<16xf32>
    %18 = stablehlo.convert %13 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %19 = stablehlo.broadcast_in_dim %17, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %21 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %22 = stablehlo.multiply %20, %21 : tensor<64x1x16xf32>
    %23 = stablehlo.cosine %22 : tensor<64x1x16xf32>
    %24 = stablehlo.sine %22 : tensor<64x1x16xf32>
    %25 = stablehlo.broadcast_in_dim %23, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %27 = stablehlo.multiply %10, %26 : tensor<64x64x8x16xf32>
    %28 = stablehlo.broadcast_in_dim %24, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %30 = stablehlo.multiply %11, %29 : tensor<64x64x8x16xf32>
    %31 = stablehlo.subtract %27, %30 : tensor<64x64x8x16xf32>
    %32 = stablehlo.broadcast_in_dim %23, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %34 = stablehlo.multiply %11, %33 : tensor<64x64x8x16xf32>
    %35 = stablehlo.broadcast_in_dim %24, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %37 = stablehlo.multiply %10, %36 : tensor<64x64x8x16xf32>
    %38 = stablehlo.add %34, %37 : tensor<64x64x8x16xf32>
    %39 = stablehlo.concatenate %31, %38, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %40 = stablehlo.slice %8 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %41 = stablehlo.slice %8 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %42 = stablehlo.iota dim = 0 : tensor<64xi32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0] : (tensor<64xi32>) -> tensor<64x1x1xi32>
    %44 = stablehlo.iota dim = 0 : tensor<16xi32>
    %cst_0 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %45 = stablehlo.convert %44 : (tensor<16xi32>) -> tensor<16xf32>
    %46 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %47 = stablehlo.power %46, %45 : tensor<16xf32>
    %48 = stablehlo.convert %43 : (tensor<64x1x1xi32>) -> tensor<64x1x1xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<64x1x1xf32>) -> tensor<64x1x16xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<64x1x16xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<64x1x16xf32>
    %53 = stablehlo.cosine %52 : tensor<64x1x16xf32>
    %54 = stablehlo.sine %52 : tensor<64x1x16xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %57 = stablehlo.multiply %40, %56 : tensor<64x64x8x16xf32>
    %58 = stablehlo.broadcast_in_dim %54, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %60 = stablehlo.multiply %41, %59 : tensor<64x64x8x16xf32>
    %61 = stablehlo.subtract %57, %60 : tensor<64x64x8x16xf32>
    %62 = stablehlo.broadcast_in_dim %53, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %64 = stablehlo.multiply %41, %63 : tensor<64x64x8x16xf32>
    %65 = stablehlo.broadcast_in_dim %54, dims = [1, 2, 3] : (tensor<64x1x16xf32>) -> tensor<1x64x1x16xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %67 = stablehlo.multiply %40, %66 : tensor<64x64x8x16xf32>
    %68 = stablehlo.add %64, %67 : tensor<64x64x8x16xf32>
    %69 = stablehlo.concatenate %61, %68, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %70 = stablehlo.reshape %39 : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x1x32xf32>
    %71 = stablehlo.dot_general %70, %69, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x1x32xf32>, tensor<64x64x8x32xf32>) -> tensor<64x8x64x1x64xf32>
    %cst_1 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %72 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x8x64x1x64xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<64x8x64x1x64xf32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %74 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<64x8x64x64xi1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %75 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<64x64xi1>
    %76 = call @tril_10(%75) : (tensor<64x64xi1>) -> tensor<64x64xi1>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3] : (tensor<1x1x64x64xi1>) -> tensor<64x8x64x64xi1>
    %79 = stablehlo.and %74, %78 : tensor<64x8x64x64xi1>
    %cst_3 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %80:3 = call @_where_11(%79, %73, %cst_3) : (tensor<64x8x64x64xi1>, tensor<64x8x64x1x64xf32>, tensor<f32>) -> (tensor<1x64x8x64x64xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>)
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %81 = stablehlo.reduce(%80#0 init: %cst_4) applies stablehlo.maximum across dimensions = [4] : (tensor<1x64x8x64x64xf32>, tensor<f32>) -> tensor<1x64x8x64xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x64x8x64xf32>
    %83 = stablehlo.maximum %82, %81 : tensor<1x64x8x64xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3] : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %86 = stablehlo.subtract %80#0, %85 : tensor<1x64x8x64x64xf32>
    %87 = stablehlo.exponential %86 : tensor<1x64x8x64x64xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %88 = stablehlo.reduce(%87 init: %cst_6) applies stablehlo.add across dimensions = [4] : (tensor<1x64x8x64x64xf32>, tensor<f32>) -> tensor<1x64x8x64xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3] : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %91 = stablehlo.divide %87, %90 : tensor<1x64x8x64x64xf32>
    %92 = stablehlo.multiply %89, %89 : tensor<1x64x8x64x1xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %93 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x64x8x64x1xf32>
    %94 = stablehlo.divide %93, %92 : tensor<1x64x8x64x1xf32>
    %95 = stablehlo.dot_general %9, %91, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<1x64x8x64x64xf32>) -> tensor<64x8x32x1x64xf32>
    %96 = stablehlo.transpose %95, dims = [3, 0, 4, 1, 2] : (tensor<64x8x32x1x64xf32>) -> tensor<1x64x64x8x32xf32>
    %97 = stablehlo.transpose %96, dims = [1, 2, 3, 0, 4] : (tensor<1x64x64x8x32xf32>) -> tensor<64x64x8x1x32xf32>
    %98 = stablehlo.reshape %97 : (tensor<64x64x8x1x32xf32>) -> tensor<64x64x8x32xf32>
    %99 = stablehlo.dot_general %0#8, %98, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<64x64x8x32xf32>) -> tensor<512x8x32xf32>
    %100 = stablehlo.transpose %99, dims = [1, 2, 0] : (tensor<512x8x32xf32>) -> tensor<8x32x512xf32>
    %101 = stablehlo.dot_general %0#8, %0#7, contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<8x32x512xf32>) -> tensor<64x64x8x32xf32>
    %102 = stablehlo.reshape %101 : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x1x32xf32>
    %103 = stablehlo.transpose %102, dims = [3, 0, 1, 2, 4] : (tensor<64x64x8x1x32xf32>) -> tensor<1x64x64x8x32xf32>
    %104 = stablehlo.transpose %103, dims = [1, 3, 4, 0, 2] : (tensor<1x64x64x8x32xf32>) -> tensor<64x8x32x1x64xf32>
    %105 = stablehlo.dot_general %104, %9, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<64x8x32x1x64xf32>, tensor<64x64x8x32xf32>) -> tensor<64x8x1x64x64xf32>
    %106 = stablehlo.transpose %105, dims = [2, 0, 1, 3, 4] : (tensor<64x8x1x64x64xf32>) -> tensor<1x64x8x64x64xf32>
    %107 = stablehlo.dot_general %104, %91, batching_dims = [0, 1] x [1, 2], contracting_dims = [3, 4] x [0, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x8x32x1x64xf32>, tensor<1x64x8x64x64xf32>) -> tensor<64x8x32x64xf32>
    %108 = stablehlo.transpose %107, dims = [0, 3, 1, 2] : (tensor<64x8x32x64xf32>) -> tensor<64x64x8x32xf32>
    %109 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %110 = stablehlo.multiply %106, %109 : tensor<1x64x8x64x64xf32>
    %111 = stablehlo.multiply %110, %87 : tensor<1x64x8x64x64xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %112 = stablehlo.reduce(%111 init: %cst_8) applies stablehlo.add across dimensions = [4] : (tensor<1x64x8x64x64xf32>, tensor<f32>) -> tensor<1x64x8x64xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x1xf32>
    %114 = stablehlo.negate %113 : tensor<1x64x8x64x1xf32>
    %115 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x64x8x64x1xf32>) -> tensor<1x64x8x64x64xf32>
    %116 = stablehlo.divide %106, %115 : tensor<1x64x8x64x64xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %117 = stablehlo.reduce(%114 init: %cst_9) applies stablehlo.add across dimensions = [0, 4] : (tensor<1x64x8x64x1xf32>, tensor<f32>) -> tensor<64x8x64xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [1, 2, 3] : (tensor<64x8x64xf32>) -> tensor<1x64x8x64xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3] : (tensor<1x64x8x64xf32>) -> tensor<1x64x8x64x64xf32>
    %120 = stablehlo.add %116, %119 : tensor<1x64x8x64x64xf32>
    %121 = stablehlo.multiply %120, %87 : tensor<1x64x8x64x64xf32>
    %122 = call @_where_12(%80#1, %80#2, %121) : (tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>, tensor<1x64x8x64x64xf32>) -> tensor<64x8x64x1x64xf32>
    %cst_10 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %123 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<64x8x64x1x64xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<64x8x64x1x64xf32>
    %125 = stablehlo.dot_general %124, %70, batching_dims = [0, 1] x [0, 2], contracting_dims = [2, 3] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<64x8x64x1x64xf32>, tensor<64x64x8x1x32xf32>) -> tensor<64x8x64x32xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 1, 3] : (tensor<64x8x64x32xf32>) -> tensor<64x64x8x32xf32>
    %127 = stablehlo.dot_general %124, %69, batching_dims = [0, 1] x [0, 2], contracting_dims = [4] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x8x64x1x64xf32>, tensor<64x64x8x32xf32>) -> tensor<64x8x64x1x32xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<64x8x64x1x32xf32>) -> tensor<64x64x8x1x32xf32>
    %129 = stablehlo.reshape %128 : (tensor<64x64x8x1x32xf32>) -> tensor<64x64x8x32xf32>
    %130 = stablehlo.slice %126 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %131 = stablehlo.slice %126 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %132 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<64x64x8x16xf32>
    %134 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %135 = stablehlo.multiply %131, %134 : tensor<64x64x8x16xf32>
    %136 = stablehlo.negate %130 : tensor<64x64x8x16xf32>
    %137 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<64x64x8x16xf32>
    %139 = stablehlo.add %135, %138 : tensor<64x64x8x16xf32>
    %140 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %141 = stablehlo.multiply %130, %140 : tensor<64x64x8x16xf32>
    %142 = stablehlo.add %133, %141 : tensor<64x64x8x16xf32>
    %143 = stablehlo.concatenate %142, %139, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %144 = stablehlo.slice %129 [0:64, 0:64, 0:8, 0:16] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %145 = stablehlo.slice %129 [0:64, 0:64, 0:8, 16:32] : (tensor<64x64x8x32xf32>) -> tensor<64x64x8x16xf32>
    %146 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<64x64x8x16xf32>
    %148 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %149 = stablehlo.multiply %145, %148 : tensor<64x64x8x16xf32>
    %150 = stablehlo.negate %144 : tensor<64x64x8x16xf32>
    %151 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %152 = stablehlo.multiply %150, %151 : tensor<64x64x8x16xf32>
    %153 = stablehlo.add %149, %152 : tensor<64x64x8x16xf32>
    %154 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<64x64x8x16xf32>
    %155 = stablehlo.multiply %144, %154 : tensor<64x64x8x16xf32>
    %156 = stablehlo.add %147, %155 : tensor<64x64x8x16xf32>
    %157 = stablehlo.concatenate %156, %153, dim = 3 : (tensor<64x64x8x16xf32>, tensor<64x64x8x16xf32>) -> tensor<64x64x8x32xf32>
    %158 = stablehlo.dot_general %108, %6, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<64x64x512xf32>) -> tensor<8x32x512xf32>
    %159 = stablehlo.transpose %158, dims = [2, 0, 1] : (tensor<8x32x512xf32>) -> tensor<512x8x32xf32>
    %160 = stablehlo.dot_general %108, %0#6, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<512x8x32xf32>) -> tensor<64x64x512xf32>
    %161 = stablehlo.add %0#8, %160 : tensor<64x64x512xf32>
    %162 = stablehlo.dot_general %143, %6, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<64x64x512xf32>) -> tensor<8x32x512xf32>
    %163 = stablehlo.transpose %162, dims = [2, 0, 1] : (tensor<8x32x512xf32>) -> tensor<512x8x32xf32>
    %164 = stablehlo.dot_general %143, %0#5, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<512x8x32xf32>) -> tensor<64x64x512xf32>
    %165 = stablehlo.add %161, %164 : tensor<64x64x512xf32>
    %166 = stablehlo.dot_general %157, %6, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<64x64x512xf32>) -> tensor<8x32x512xf32>
    %167 = stablehlo.transpose %166, dims = [2, 0, 1] : (tensor<8x32x512xf32>) -> tensor<512x8x32xf32>
    %168 = stablehlo.dot_general %157, %0#4, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<64x64x8x32xf32>, tensor<512x8x32xf32>) -> tensor<64x64x512xf32>
    %169 = stablehlo.add %165, %168 : tensor<64x64x512xf32>
    %170 = stablehlo.dot_general %169, %4, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<64x64x1024xf32>) -> tensor<512x1024xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<512x1024xf32>) -> tensor<1024x512xf32>
    %172 = stablehlo.dot_general %169, %0#1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x512xf32>, tensor<1024x512xf32>) -> tensor<64x64x1024xf32>
    %173 = stablehlo.multiply %2#0, %172 : tensor<64x64x1024xf32>
    %174 = stablehlo.multiply %172, %3 : tensor<64x64x1024xf32>
    %175 = stablehlo.dot_general %173, %0#0, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<64x64x512xf32>) -> tensor<1024x512xf32>
    %176 = stablehlo.transpose %175, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %177 = stablehlo.dot_general %173, %0#3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<512x1024xf32>) -> tensor<64x64x512xf32>
    %178 = stablehlo.add %169, %177 : tensor<64x64x512xf32>
    %179 = call @silu_13(%2#1, %1, %2#2, %174) : (tensor<64x64x1024xf32>, tensor<64x64x1024xf32>, tensor<64x64x1024xf32>, tensor<64x64x1024xf32>) -> tensor<64x64x1024xf32>
    %180 = stablehlo.dot_general %179, %0#0, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<64x64x512xf32>) -> tensor<1024x512xf32>
    %181 = stablehlo.transpose %180, dims = [1, 0] : (tensor<1024x512xf32>) -> tensor<512x1024xf32>
    %182 = stablehlo.dot_general %179, %0#2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<64x64x1024xf32>, tensor<512x1024xf32>) -> tensor<64x64x512xf32>
    %183 = stablehlo.add %178, %182 : tensor<64x64x512xf32>
    return %183, %171, %181, %176, %167, %163, %159, %100 : tensor<64x64x512xf32>, tensor<1024x512xf32>, tensor<512x1024xf32>, tensor<512x1024xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<512x8x32xf32>, tensor<8x32x512xf32>
  }
  func.func private @silu_9(%arg0: tensor<64x64x1024xf32>) -> (tensor<64x64x1024xf32>, tensor<64x64x1024xf32>, tensor<64x64x1024xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<64x64x1024xf32>
    %1 = stablehlo.exponential %0 : tensor<64x64x1024xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64x64x1024xf32>
    %3 = stablehlo.add %2, %1 : tensor<64x64x1024xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<64x64x1024xf32>
    %5 = stablehlo.divide %4, %3 : tensor<64x64x1024xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<64x64x1024xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<64x64x1024xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<64x64x1024xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<64x64x1024xf32>
    return %9, %5, %8 : tensor<64x64x1024xf32>, tensor<64x64x1024xf32>, tensor<64x64x1024xf32>
  }
  func.func private @tril_10(%arg0: tensor<64x64xi1>) -> tensor<64x64xi1> {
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
  func.func private @_where_11(%arg0: tensor<64x8x64x64xi1>, %arg1: tensor<64x8x64x1x64xf32>, %arg2: tensor<f32>) -> (tensor<1x64x8x64x64xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<64x8x64x64xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<64x8x64x64xi1>) -> tensor<1x64x8x64x64xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<64x8x64x64xf32>) -> tensor<1x64x8x64x64xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<64x8x64x1x64xf32>) -> tensor<1x64x8x64x64xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1x64x8x64x64xf32>
    return %4, %1, %5 : tensor<1x64x8x64x64xf32>, tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>
  }
  func.func private @_where_12(%arg0: tensor<1x64x8x64x64xi1>, %arg1: tensor<1x64x8x64x64xf32>, %arg2: tensor<1x64x8x64x64xf32>) -> tensor<64x8x64x1x64xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1x64x8x64x64xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<1x64x8x64x64xi1>, tensor<1x64x8x64x64xf32>
    %2 = stablehlo.transpose %1, dims = [1, 2, 3, 0, 4] : (tensor<1x64x8x64x64xf32>) -> tensor<64x8x64x1x64xf32>
    return %2 : tensor<64x8x64x1x64xf32>
  }
  func.func private @silu_13(%arg0: tensor<64x64x1024xf32>, %arg1: tensor<64x64x1024xf32>, %arg2: tensor<64x64x1024xf32>, %arg3: tensor<64x64x1024xf32>) -> tensor<64x64x1024xf32> {
    %0 = stablehlo.multiply %arg1, %arg3 : tensor<64x64x1024xf32>
    %1 = stablehlo.multiply %arg3, %arg0 : tensor<64x64x1024xf32>
    %2 = stablehlo.multiply %0, %arg2 : tensor<64x64x1024xf32>
    %3 = stablehlo.add %1, %2 : tensor<64x64x1024xf32>
    return %3 : tensor<64x64x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim_14(%arg0: tensor<4x1024x512xf32>, %arg1: tensor<1024x512xf32>, %arg2: tensor<i32>) -> tensor<4x1024x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<1024x512xf32>) -> tensor<1x1024x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x1024x512xf32>, tensor<1x1024x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1024x512xf32>
    return %1 : tensor<4x1024x512xf32>
  }
  func.func private @dynamic_update_index_in_dim_15(%arg0: tensor<4x512x1024xf32>, %arg1: tensor<512x1024xf32>, %arg2: tensor<i32>) -> tensor<4x512x1024xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<512x1024xf32>) -> tensor<1x512x1024xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<4x512x1024xf32>, tensor<1x512x1024xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x1024xf32>
    return %1 : tensor<4x512x1024xf32>
  }
  func.func private @dynamic_update_index_in_dim_16(%arg0: tensor<4x512x8x32xf32>, %arg1: tensor<512x8x32xf32>, %arg2: tensor<i32>) -> tensor<4x512x8x32xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<512x8x32xf32>) -> tensor<1x512x8x32xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x512x8x32xf32>, tensor<1x512x8x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x512x8x32xf32>
    return %1 : tensor<4x512x8x32xf32>
  }
  func.func private @dynamic_update_index_in_dim_17(%arg0: tensor<4x8x32x512xf32>, %arg1: tensor<8x32x512xf32>, %arg2: tensor<i32>) -> tensor<4x8x32x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3] : (tensor<8x32x512xf32>) -> tensor<1x8x32x512xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1 : (tensor<4x8x32x512xf32>, tensor<1x8x32x512xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x32x512xf32>
    return %1 : tensor<4x8x32x512xf32>
  }
  func.func private @_where_18(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
}
