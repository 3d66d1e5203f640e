"builtin.module"() <{sym_name = "jit__lambda"}> ({
  "sdy.mesh"() <{mesh = #sdy.mesh<["data"=2, "model"=4]>, sym_name = "mesh"}> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 4 : i64}]}} : () -> ()
  "func.func"() <{arg_attrs = [{sdy.sharding = #sdy.sharding<@mesh, [{"model"}, {}]>}, {sdy.sharding = #sdy.sharding<@mesh, [{"data"}]>}, {}], function_type = (tensor<65536x128xf32>, tensor<8192xi32>, tensor<8192x128xf32>) -> tensor<65536x128xf32>, res_attrs = [{jax.result_info = "result"}], sym_name = "main", sym_visibility = "public"}> ({
  ^bb0(%arg0: tensor<65536x128xf32>, %arg1: tensor<8192xi32>, %arg2: tensor<8192x128xf32>):
    %0 = "stablehlo.constant"() <{value = dense<-0.00999999977> : tensor<f32>}> : () -> tensor<f32>
    %1 = "stablehlo.broadcast_in_dim"(%0) <{broadcast_dimensions = array<i64>}> : (tensor<f32>) -> tensor<8192x128xf32>
    %2 = "stablehlo.multiply"(%1, %arg2) : (tensor<8192x128xf32>, tensor<8192x128xf32>) -> tensor<8192x128xf32>
    %3 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %4 = "stablehlo.broadcast_in_dim"(%3) <{broadcast_dimensions = array<i64>}> : (tensor<i32>) -> tensor<8192xi32>
    %5 = "stablehlo.compare"(%arg1, %4) <{compare_type = #stablehlo<comparison_type SIGNED>, comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<8192xi32>, tensor<8192xi32>) -> tensor<8192xi1>
    %6 = "stablehlo.constant"() <{value = dense<65536> : tensor<i32>}> : () -> tensor<i32>
    %7 = "stablehlo.broadcast_in_dim"(%6) <{broadcast_dimensions = array<i64>}> : (tensor<i32>) -> tensor<8192xi32>
    %8 = "stablehlo.add"(%arg1, %7) : (tensor<8192xi32>, tensor<8192xi32>) -> tensor<8192xi32>
    %9 = "stablehlo.select"(%5, %8, %arg1) : (tensor<8192xi1>, tensor<8192xi32>, tensor<8192xi32>) -> tensor<8192xi32>
    %10 = "stablehlo.broadcast_in_dim"(%9) <{broadcast_dimensions = array<i64: 0>}> : (tensor<8192xi32>) -> tensor<8192x1xi32>
    %11 = "stablehlo.scatter"(%arg0, %10, %2) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %12 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%12) : (tensor<f32>) -> ()
    }) : (tensor<65536x128xf32>, tensor<8192x1xi32>, tensor<8192x128xf32>) -> tensor<65536x128xf32>
    "func.return"(%11) : (tensor<65536x128xf32>) -> ()
  }) : () -> ()
}) {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} : () -> ()
