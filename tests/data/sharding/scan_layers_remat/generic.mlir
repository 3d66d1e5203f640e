"builtin.module"() <{sym_name = "jit__lambda"}> ({
  "sdy.mesh"() <{mesh = #sdy.mesh<["fsdp"=4, "model"=2]>, sym_name = "mesh"}> {stablehlo.mesh = {axes = [{name = "fsdp", size = 4 : i64}, {name = "model", size = 2 : i64}]}} : () -> ()
  "func.func"() <{arg_attrs = [{sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {"model"}]>}, {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}, {"fsdp"}]>}, {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}], function_type = (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<16384x1024xbf16>) -> (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>), res_attrs = [{jax.result_info = "result[0]"}, {jax.result_info = "result[1]"}], sym_name = "main", sym_visibility = "public"}> ({
  ^bb0(%arg22: tensor<12x1024x4096xbf16>, %arg23: tensor<12x4096x1024xbf16>, %arg24: tensor<16384x1024xbf16>):
    %46 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %47 = "stablehlo.broadcast_in_dim"(%46) <{broadcast_dimensions = array<i64>}> : (tensor<bf16>) -> tensor<12x16384x1024xbf16>
    %48 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %49:5 = "stablehlo.while"(%arg22, %arg23, %48, %arg24, %47) ({
    ^bb0(%arg44: tensor<12x1024x4096xbf16>, %arg45: tensor<12x4096x1024xbf16>, %arg46: tensor<i32>, %arg47: tensor<16384x1024xbf16>, %arg48: tensor<12x16384x1024xbf16>):
      %79 = "stablehlo.constant"() <{value = dense<12> : tensor<i32>}> : () -> tensor<i32>
      %80 = "stablehlo.compare"(%arg46, %79) <{compare_type = #stablehlo<comparison_type SIGNED>, comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "stablehlo.return"(%80) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg39: tensor<12x1024x4096xbf16>, %arg40: tensor<12x4096x1024xbf16>, %arg41: tensor<i32>, %arg42: tensor<16384x1024xbf16>, %arg43: tensor<12x16384x1024xbf16>):
      %73 = "func.call"(%arg39, %arg41) <{callee = @dynamic_index_in_dim}> : (tensor<12x1024x4096xbf16>, tensor<i32>) -> tensor<1024x4096xbf16>
      %74 = "func.call"(%arg40, %arg41) <{callee = @dynamic_index_in_dim_0}> : (tensor<12x4096x1024xbf16>, tensor<i32>) -> tensor<4096x1024xbf16>
      %75:2 = "func.call"(%arg42, %73, %74) <{callee = @closed_call}> : (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>) -> (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>)
      %76 = "func.call"(%arg43, %75#1, %arg41) <{callee = @dynamic_update_index_in_dim}> : (tensor<12x16384x1024xbf16>, tensor<16384x1024xbf16>, tensor<i32>) -> tensor<12x16384x1024xbf16>
      %77 = "stablehlo.constant"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %78 = "stablehlo.add"(%arg41, %77) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      "stablehlo.return"(%arg39, %arg40, %78, %75#0, %76) : (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x16384x1024xbf16>) -> ()
    }) : (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x16384x1024xbf16>) -> (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x16384x1024xbf16>)
    %50 = "stablehlo.constant"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %51 = "stablehlo.broadcast_in_dim"(%50) <{broadcast_dimensions = array<i64>}> : (tensor<f32>) -> tensor<16384x1024xf32>
    %52 = "stablehlo.convert"(%51) : (tensor<16384x1024xf32>) -> tensor<16384x1024xbf16>
    %53 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %54 = "stablehlo.broadcast_in_dim"(%53) <{broadcast_dimensions = array<i64>}> : (tensor<bf16>) -> tensor<12x1024x4096xbf16>
    %55 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %56 = "stablehlo.broadcast_in_dim"(%55) <{broadcast_dimensions = array<i64>}> : (tensor<bf16>) -> tensor<12x4096x1024xbf16>
    %57 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %58:7 = "stablehlo.while"(%49#4, %arg22, %arg23, %57, %52, %54, %56) ({
    ^bb0(%arg32: tensor<12x16384x1024xbf16>, %arg33: tensor<12x1024x4096xbf16>, %arg34: tensor<12x4096x1024xbf16>, %arg35: tensor<i32>, %arg36: tensor<16384x1024xbf16>, %arg37: tensor<12x1024x4096xbf16>, %arg38: tensor<12x4096x1024xbf16>):
      %71 = "stablehlo.constant"() <{value = dense<12> : tensor<i32>}> : () -> tensor<i32>
      %72 = "stablehlo.compare"(%arg35, %71) <{compare_type = #stablehlo<comparison_type SIGNED>, comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "stablehlo.return"(%72) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg25: tensor<12x16384x1024xbf16>, %arg26: tensor<12x1024x4096xbf16>, %arg27: tensor<12x4096x1024xbf16>, %arg28: tensor<i32>, %arg29: tensor<16384x1024xbf16>, %arg30: tensor<12x1024x4096xbf16>, %arg31: tensor<12x4096x1024xbf16>):
      %59 = "stablehlo.constant"() <{value = dense<12> : tensor<i32>}> : () -> tensor<i32>
      %60 = "stablehlo.subtract"(%59, %arg28) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %61 = "stablehlo.constant"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %62 = "stablehlo.subtract"(%60, %61) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %63 = "func.call"(%arg25, %62) <{callee = @dynamic_index_in_dim_1}> : (tensor<12x16384x1024xbf16>, tensor<i32>) -> tensor<16384x1024xbf16>
      %64 = "func.call"(%arg26, %62) <{callee = @dynamic_index_in_dim}> : (tensor<12x1024x4096xbf16>, tensor<i32>) -> tensor<1024x4096xbf16>
      %65 = "func.call"(%arg27, %62) <{callee = @dynamic_index_in_dim_0}> : (tensor<12x4096x1024xbf16>, tensor<i32>) -> tensor<4096x1024xbf16>
      %66:3 = "func.call"(%arg29, %63, %64, %65) <{callee = @closed_call_2}> : (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>) -> (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>)
      %67 = "func.call"(%arg30, %66#1, %62) <{callee = @dynamic_update_index_in_dim_3}> : (tensor<12x1024x4096xbf16>, tensor<1024x4096xbf16>, tensor<i32>) -> tensor<12x1024x4096xbf16>
      %68 = "func.call"(%arg31, %66#2, %62) <{callee = @dynamic_update_index_in_dim_4}> : (tensor<12x4096x1024xbf16>, tensor<4096x1024xbf16>, tensor<i32>) -> tensor<12x4096x1024xbf16>
      %69 = "stablehlo.constant"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %70 = "stablehlo.add"(%arg28, %69) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      "stablehlo.return"(%arg25, %arg26, %arg27, %70, %66#0, %67, %68) : (tensor<12x16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>) -> ()
    }) : (tensor<12x16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>) -> (tensor<12x16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>, tensor<i32>, tensor<16384x1024xbf16>, tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>)
    "func.return"(%58#5, %58#6) : (tensor<12x1024x4096xbf16>, tensor<12x4096x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x1024x4096xbf16>, tensor<i32>) -> tensor<1024x4096xbf16>, sym_name = "dynamic_index_in_dim", sym_visibility = "private"}> ({
  ^bb0(%arg20: tensor<12x1024x4096xbf16>, %arg21: tensor<i32>):
    %42 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %43 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %44 = "stablehlo.dynamic_slice"(%arg20, %arg21, %42, %43) <{slice_sizes = array<i64: 1, 1024, 4096>}> : (tensor<12x1024x4096xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1024x4096xbf16>
    %45 = "stablehlo.reshape"(%44) : (tensor<1x1024x4096xbf16>) -> tensor<1024x4096xbf16>
    "func.return"(%45) : (tensor<1024x4096xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x4096x1024xbf16>, tensor<i32>) -> tensor<4096x1024xbf16>, sym_name = "dynamic_index_in_dim_0", sym_visibility = "private"}> ({
  ^bb0(%arg18: tensor<12x4096x1024xbf16>, %arg19: tensor<i32>):
    %38 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %39 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %40 = "stablehlo.dynamic_slice"(%arg18, %arg19, %38, %39) <{slice_sizes = array<i64: 1, 4096, 1024>}> : (tensor<12x4096x1024xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4096x1024xbf16>
    %41 = "stablehlo.reshape"(%40) : (tensor<1x4096x1024xbf16>) -> tensor<4096x1024xbf16>
    "func.return"(%41) : (tensor<4096x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>) -> (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>), sym_name = "closed_call", sym_visibility = "private"}> ({
  ^bb0(%arg15: tensor<16384x1024xbf16>, %arg16: tensor<1024x4096xbf16>, %arg17: tensor<4096x1024xbf16>):
    %33 = "stablehlo.dot_general"(%arg15, %arg16) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>) -> tensor<16384x4096xbf16>
    %34 = "stablehlo.tanh"(%33) : (tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %35 = "stablehlo.dot_general"(%34, %arg17) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x4096xbf16>, tensor<4096x1024xbf16>) -> tensor<16384x1024xbf16>
    %36 = "stablehlo.add"(%arg15, %35) : (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>) -> tensor<16384x1024xbf16>
    %37 = "sdy.sharding_constraint"(%36) <{sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}> : (tensor<16384x1024xbf16>) -> tensor<16384x1024xbf16>
    "func.return"(%37, %arg15) : (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x16384x1024xbf16>, tensor<16384x1024xbf16>, tensor<i32>) -> tensor<12x16384x1024xbf16>, sym_name = "dynamic_update_index_in_dim", sym_visibility = "private"}> ({
  ^bb0(%arg12: tensor<12x16384x1024xbf16>, %arg13: tensor<16384x1024xbf16>, %arg14: tensor<i32>):
    %29 = "stablehlo.broadcast_in_dim"(%arg13) <{broadcast_dimensions = array<i64: 1, 2>}> : (tensor<16384x1024xbf16>) -> tensor<1x16384x1024xbf16>
    %30 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %31 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %32 = "stablehlo.dynamic_update_slice"(%arg12, %29, %arg14, %30, %31) : (tensor<12x16384x1024xbf16>, tensor<1x16384x1024xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x16384x1024xbf16>
    "func.return"(%32) : (tensor<12x16384x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x16384x1024xbf16>, tensor<i32>) -> tensor<16384x1024xbf16>, sym_name = "dynamic_index_in_dim_1", sym_visibility = "private"}> ({
  ^bb0(%arg10: tensor<12x16384x1024xbf16>, %arg11: tensor<i32>):
    %25 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %26 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %27 = "stablehlo.dynamic_slice"(%arg10, %arg11, %25, %26) <{slice_sizes = array<i64: 1, 16384, 1024>}> : (tensor<12x16384x1024xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x16384x1024xbf16>
    %28 = "stablehlo.reshape"(%27) : (tensor<1x16384x1024xbf16>) -> tensor<16384x1024xbf16>
    "func.return"(%28) : (tensor<16384x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>) -> (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>), sym_name = "closed_call_2", sym_visibility = "private"}> ({
  ^bb0(%arg6: tensor<16384x1024xbf16>, %arg7: tensor<16384x1024xbf16>, %arg8: tensor<1024x4096xbf16>, %arg9: tensor<4096x1024xbf16>):
    %8:4 = "stablehlo.optimization_barrier"(%arg7, %arg8, %arg9, %arg6) : (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>, tensor<16384x1024xbf16>) -> (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>, tensor<16384x1024xbf16>)
    %9 = "stablehlo.dot_general"(%8#0, %8#1) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>) -> tensor<16384x4096xbf16>
    %10 = "stablehlo.tanh"(%9) : (tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %11 = "stablehlo.constant"() <{value = dense<1.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %12 = "stablehlo.broadcast_in_dim"(%11) <{broadcast_dimensions = array<i64>}> : (tensor<bf16>) -> tensor<16384x4096xbf16>
    %13 = "stablehlo.subtract"(%12, %10) : (tensor<16384x4096xbf16>, tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %14 = "sdy.sharding_constraint"(%8#3) <{sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}> : (tensor<16384x1024xbf16>) -> tensor<16384x1024xbf16>
    %15 = "stablehlo.dot_general"(%14, %10) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x1024xbf16>, tensor<16384x4096xbf16>) -> tensor<1024x4096xbf16>
    %16 = "stablehlo.transpose"(%15) <{permutation = array<i64: 1, 0>}> : (tensor<1024x4096xbf16>) -> tensor<4096x1024xbf16>
    %17 = "stablehlo.dot_general"(%14, %8#2) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x1024xbf16>, tensor<4096x1024xbf16>) -> tensor<16384x4096xbf16>
    %18 = "stablehlo.multiply"(%17, %13) : (tensor<16384x4096xbf16>, tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %19 = "stablehlo.multiply"(%18, %10) : (tensor<16384x4096xbf16>, tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %20 = "stablehlo.add"(%18, %19) : (tensor<16384x4096xbf16>, tensor<16384x4096xbf16>) -> tensor<16384x4096xbf16>
    %21 = "stablehlo.dot_general"(%20, %8#0) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x4096xbf16>, tensor<16384x1024xbf16>) -> tensor<4096x1024xbf16>
    %22 = "stablehlo.transpose"(%21) <{permutation = array<i64: 1, 0>}> : (tensor<4096x1024xbf16>) -> tensor<1024x4096xbf16>
    %23 = "stablehlo.dot_general"(%20, %8#1) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<16384x4096xbf16>, tensor<1024x4096xbf16>) -> tensor<16384x1024xbf16>
    %24 = "stablehlo.add"(%14, %23) : (tensor<16384x1024xbf16>, tensor<16384x1024xbf16>) -> tensor<16384x1024xbf16>
    "func.return"(%24, %22, %16) : (tensor<16384x1024xbf16>, tensor<1024x4096xbf16>, tensor<4096x1024xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x1024x4096xbf16>, tensor<1024x4096xbf16>, tensor<i32>) -> tensor<12x1024x4096xbf16>, sym_name = "dynamic_update_index_in_dim_3", sym_visibility = "private"}> ({
  ^bb0(%arg3: tensor<12x1024x4096xbf16>, %arg4: tensor<1024x4096xbf16>, %arg5: tensor<i32>):
    %4 = "stablehlo.broadcast_in_dim"(%arg4) <{broadcast_dimensions = array<i64: 1, 2>}> : (tensor<1024x4096xbf16>) -> tensor<1x1024x4096xbf16>
    %5 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %6 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %7 = "stablehlo.dynamic_update_slice"(%arg3, %4, %arg5, %5, %6) : (tensor<12x1024x4096xbf16>, tensor<1x1024x4096xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x4096xbf16>
    "func.return"(%7) : (tensor<12x1024x4096xbf16>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<12x4096x1024xbf16>, tensor<4096x1024xbf16>, tensor<i32>) -> tensor<12x4096x1024xbf16>, sym_name = "dynamic_update_index_in_dim_4", sym_visibility = "private"}> ({
  ^bb0(%arg0: tensor<12x4096x1024xbf16>, %arg1: tensor<4096x1024xbf16>, %arg2: tensor<i32>):
    %0 = "stablehlo.broadcast_in_dim"(%arg1) <{broadcast_dimensions = array<i64: 1, 2>}> : (tensor<4096x1024xbf16>) -> tensor<1x4096x1024xbf16>
    %1 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %2 = "stablehlo.constant"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %3 = "stablehlo.dynamic_update_slice"(%arg0, %0, %arg2, %1, %2) : (tensor<12x4096x1024xbf16>, tensor<1x4096x1024xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x4096x1024xbf16>
    "func.return"(%3) : (tensor<12x4096x1024xbf16>) -> ()
  }) : () -> ()
}) {mhlo.num_partitions = 8 : i32, mhlo.num_replicas = 1 : i32} : () -> ()
