"builtin.module"() <{sym_name = "jit_body"}> ({
  "sdy.mesh"() <{mesh = #sdy.mesh<["data"=2, "model"=4]>, sym_name = "mesh"}> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 4 : i64}]}} : () -> ()
  "func.func"() <{arg_attrs = [{sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}, {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, {}], function_type = (tensor<2048x512xf32>, tensor<512x2048xf32>, tensor<2048x512xf32>) -> (tensor<2048x512xf32>, tensor<2048xf32>), res_attrs = [{jax.result_info = "result[0]"}, {jax.result_info = "result[1]"}], sym_name = "main", sym_visibility = "public"}> ({
  ^bb0(%arg1: tensor<2048x512xf32>, %arg2: tensor<512x2048xf32>, %arg3: tensor<2048x512xf32>):
    %5:2 = "sdy.manual_computation"(%arg1, %arg2, %arg3) <{in_shardings = #sdy.sharding_per_value<[<@mesh, [{"data", ?}, {?}]>, <@mesh, [{?}, {?}]>, <@mesh, [{?}, {?}]>]>, manual_axes = #sdy<manual_axes{"data"}>, out_shardings = #sdy.sharding_per_value<[<@mesh, [{"data", ?}, {?}]>, <@mesh, [{?}]>]>}> ({
    ^bb0(%arg4: tensor<1024x512xf32>, %arg5: tensor<512x2048xf32>, %arg6: tensor<2048x512xf32>):
      %6 = "stablehlo.dot_general"(%arg4, %arg5) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<1024x512xf32>, tensor<512x2048xf32>) -> tensor<1024x2048xf32>
      %7 = "sdy.sharding_constraint"(%6) <{sharding = #sdy.sharding<@mesh, [{?}, {?}]>}> : (tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
      %8 = "func.call"(%7) <{callee = @relu}> : (tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
      %9 = "stablehlo.dot_general"(%8, %arg6) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<1024x2048xf32>, tensor<2048x512xf32>) -> tensor<1024x512xf32>
      %10 = "sdy.sharding_constraint"(%9) <{sharding = #sdy.sharding<@mesh, [{?}, {?}]>}> : (tensor<1024x512xf32>) -> tensor<1024x512xf32>
      %11 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %12 = "stablehlo.reduce"(%8, %11) <{dimensions = array<i64: 0>}> ({
      ^bb0(%arg9: tensor<f32>, %arg10: tensor<f32>):
        %17 = "stablehlo.add"(%arg9, %arg10) : (tensor<f32>, tensor<f32>) -> tensor<f32>
        "stablehlo.return"(%17) : (tensor<f32>) -> ()
      }) : (tensor<1024x2048xf32>, tensor<f32>) -> tensor<2048xf32>
      %13 = "sdy.sharding_constraint"(%12) <{sharding = #sdy.sharding<@mesh, [{?}]>}> : (tensor<2048xf32>) -> tensor<2048xf32>
      %14 = "stablehlo.all_reduce"(%13) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 4], [1, 5], [2, 6], [3, 7]]> : tensor<4x2xi64>, use_global_device_ids}> ({
      ^bb0(%arg7: tensor<f32>, %arg8: tensor<f32>):
        %15 = "stablehlo.add"(%arg7, %arg8) : (tensor<f32>, tensor<f32>) -> tensor<f32>
        %16 = "sdy.sharding_constraint"(%15) <{sharding = #sdy.sharding<@mesh, []>}> : (tensor<f32>) -> tensor<f32>
        "stablehlo.return"(%16) : (tensor<f32>) -> ()
      }) : (tensor<2048xf32>) -> tensor<2048xf32>
      "sdy.return"(%10, %14) : (tensor<1024x512xf32>, tensor<2048xf32>) -> ()
    }) : (tensor<2048x512xf32>, tensor<512x2048xf32>, tensor<2048x512xf32>) -> (tensor<2048x512xf32>, tensor<2048xf32>)
    "func.return"(%5#0, %5#1) : (tensor<2048x512xf32>, tensor<2048xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<1024x2048xf32>) -> tensor<1024x2048xf32>, sym_name = "relu", sym_visibility = "private"}> ({
  ^bb0(%arg0: tensor<1024x2048xf32>):
    %0 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "stablehlo.broadcast_in_dim"(%0) <{broadcast_dimensions = array<i64>}> : (tensor<f32>) -> tensor<1024x2048xf32>
    %2 = "sdy.sharding_constraint"(%1) <{sharding = #sdy.sharding<@mesh, [{?}, {?}]>}> : (tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
    %3 = "stablehlo.maximum"(%arg0, %2) : (tensor<1024x2048xf32>, tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
    %4 = "sdy.sharding_constraint"(%3) <{sharding = #sdy.sharding<@mesh, [{?}, {?}]>}> : (tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
    "func.return"(%4) : (tensor<1024x2048xf32>) -> ()
  }) : () -> ()
}) {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} : () -> ()
