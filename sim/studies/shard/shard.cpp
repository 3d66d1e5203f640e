#include "sim/studies/shard/shard.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "programs/sharding/origins.h"
#include "programs/sharding/pipeline.h"
#include "programs/sharding/printer.h"
#include "sim/network/evidence.h"
#include "sim/network/exchange_timer.h"
#include "sim/studies/step/step.h"

namespace podsim::sim {
namespace {

Result<sharding::Analysis> analyse_file(const ShardSpec& spec, Context& context) {
  PODSIM_ASSIGN(std::string text, sharding::read_program_text(spec.file, context.files()));
  const sharding::Strategy strategy{spec.propagation == ShardSpec::Propagation::kBasic, spec.conservative, spec.trips};
  return sharding::analyse(spec.file, std::move(text), strategy, context.warnings);
}

std::vector<std::string> axis_names(const sharding::Mesh& mesh, const sharding::Axes& axes) {
  std::vector<std::string> names;
  for (const sharding::Axis axis : axes) names.push_back(axis_name(mesh, axis));
  return names;
}

ShardResult::Layout layout_of(const sharding::Program& program, int value) {
  const sharding::Sharding& own = program.values[value].sharding;
  ShardResult::Layout layout;
  for (const sharding::Dimension& dim : own.dims) layout.push_back(axis_names(program.mesh_of(own), dim.axes));
  return layout;
}

std::vector<ShardResult::Tensor> tensors_of(const sharding::Program& program, const sharding::Values& values) {
  std::vector<ShardResult::Tensor> tensors;
  for (const int value : values) {
    const sharding::Value& own = program.values[value];
    const sharding::Mesh& mesh = program.mesh_of(own.sharding);
    const sharding::TensorType local{local_shape(own.type.shape, own.sharding), own.type.dtype};
    tensors.push_back({{own.type.shape.begin(), own.type.shape.end()},
                       {local.shape.begin(), local.shape.end()},
                       std::string(own.type.dtype),
                       local.bytes(),
                       own.is_annotated,
                       mesh.name,
                       layout_of(program, value),
                       axis_names(mesh, own.sharding.unreduced),
                       layout_text(mesh, own.sharding)});
  }
  return tensors;
}

std::vector<ShardResult::Value> values_of(const sharding::Program& program) {
  std::map<int, std::pair<std::string_view, std::set<std::vector<ShardResult::Layout>>>> by_line;
  const auto add = [&](const sharding::Spelling& spelling, const sharding::Values& results) {
    const auto is_tensor = [&](int value) { return program.type_of(value).rank() > 0; };
    if (spelling.head.empty() || std::none_of(results.begin(), results.end(), is_tensor)) return;
    std::vector<ShardResult::Layout> layouts;
    for (const int value : results) layouts.push_back(layout_of(program, value));
    auto& [name, variants] = by_line[spelling.line];
    name = spelling.name == "call" ? "func.call" : spelling.name;
    variants.insert(std::move(layouts));
  };
  for_each_op(program.functions[0].body, [&](const sharding::Op& op) { add(*op.spelling, op.results); });
  for (const auto& [call, results] : program.results_of_calls()) add(*call, results);
  std::vector<ShardResult::Value> values;
  for (const auto& [line, own] : by_line)
    values.push_back({line, std::string(own.first), {own.second.begin(), own.second.end()}});
  return values;
}

ShardResult::Collective collective_of(const sharding::Program& program, const sharding::Tally::Exchange& exchange) {
  using sharding::CollectiveKind;
  const sharding::Op& op = *exchange.op;
  const sharding::Collective& own = *op.collective;
  ShardResult::Collective row{.kind = std::string(sharding::name_of(own.kind)),
                              .dtype = std::string(program.type_of(op.operands[0]).dtype),
                              .line = op.spelling->line,
                              .trips = exchange.trips,
                              .times = exchange.times,
                              .is_in_branch = exchange.is_in_branch,
                              .reason = own.reason.empty() ? "written in the program" : own.reason,
                              .advice = std::string(own.advice),
                              .source = origin_of(*program.source, op.spelling->line).source};
  for (const int operand : op.sent()) {
    row.operand_elements += program.type_of(operand).elements();
    row.operand_bytes += program.type_of(operand).bytes();
  }
  const bool is_listed = own.mesh == sharding::Sharding::kNoMesh;
  const int size = own.kind == CollectiveKind::kPermute
                       ? 1
                       : std::max(1, is_listed ? count_of(own.listed[0]) : static_cast<int>(shards_of(own.axes)));
  if (own.kind == CollectiveKind::kPermute) {
    row.pairs = count_of(own.listed);
  } else {
    row.group_size = size;
  }
  row.result_elements = row.operand_elements * (own.kind == CollectiveKind::kAllGather ? size : 1) /
                        (own.kind == CollectiveKind::kReduceScatter ? size : 1);
  row.bytes_sent = sharding::bytes_sent_on_ring(own.kind, row.operand_bytes, size);
  const auto stays = [](const std::vector<int>& pair) { return pair[0] == pair[1]; };
  if (row.pairs && std::all_of(own.listed.begin(), own.listed.end(), stays)) row.bytes_sent = 0;
  if (!is_listed) row.axes = axis_names(program.meshes[own.mesh], own.axes);
  return row;
}

// The tally has counted each kernel's cost_estimate, which stays where it knows more.
void add_kernel_calls(const sharding::Tally& tally, const KernelTimes& kernels, ShardResult& result) {
  for (const auto& [op, times] : tally.kernel_calls) {
    const auto found = kernels.find(op);
    if (found == kernels.end()) continue;
    KernelTime& kernel = result.kernels.emplace_back(found->second);
    kernel.calls = times;
    const double more = kernel.flops - cost_estimate_of(*op->spelling).value_or(sharding::CostEstimate{}).flops;
    if (more > 0 || !kernel.has_assumed_data) result.dot_flops = std::max(0.0, result.dot_flops + times * more);
  }
}

Status add_times(const ShardSpec& spec, Context& context, const sharding::Analysis& analysis, ShardResult& result) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  PODSIM_ASSIGN(DeviceLayout layout, lay_devices(system.network(), analysis.partitioned,
                                                 {spec.mesh, spec.allow_split_physical_axes}, context.warnings));
  PODSIM_ASSIGN(const auto model, NetworkModel::make(NetworkModelKind::kLoads, system, {}, context));
  PODSIM_TRY(context.start_work());
  add_kernel_calls(analysis.tally, time_kernels(analysis.partitioned, &system, layout.chips, context), result);
  ExchangeTimer timer(system, *model, analysis.partitioned, std::move(layout), spec.algorithm);
  for (size_t index = 0; index < result.collectives.size(); ++index) {
    ShardResult::Collective& row = result.collectives[index];
    PODSIM_ASSIGN(const ExchangeTimer::Timed timed, timer.time(*analysis.tally.exchanges[index].op));
    row.time = timed.time;
    row.algorithm = timed.algorithm;
  }
  result.slice = state_of(system.network());
  result.routing = system.router().name();
  return ok();
}

}  // namespace

Options options_of(ShardSpec& spec) {
  return Options{
             option("file", "FILE", "What jax.jit(f).lower(...).as_text() prints, or XLA's HLO after partitioning",
                    spec.file)
                 .positional(),
             option("why", "LINE", "Trace the shardings on this line back to their annotations", spec.why,
                    whole_number(1, INT32_MAX)),
             trips_option(spec.trips),
             option("propagation", "STRATEGY",
                    "aggressive (the default), as in Shardy's pipeline, or basic, which stops at every conflict",
                    spec.propagation, one_of<ShardSpec::Propagation>("strategy", ShardSpec::kPropagationNames)),
             flag("conservative", "Propagate no sub-axes, and not along sliced, padded, joined or windowed dimensions",
                  spec.conservative),
             slice_option(spec.system, "Lay the mesh on this slice, and time each collective"),
             mesh_option(spec.mesh, "The order of the devices of a partitioned program (default: that of the chips)"),
             split_axes_option(spec.allow_split_physical_axes),
             algorithm_option(spec.algorithm),
             routing_option(spec.system)} +
         fault_options(spec.system);
}

Uses uses_of(const ShardSpec& spec) {
  if (spec.system.has_slice()) return network_uses(NetworkModelKind::kLoads, {}).with({ParameterGroup::kCollectives});
  return Uses{}.refusing({{"mesh", !spec.mesh.empty()},
                          {"fault", !spec.system.faults.empty()},
                          {"routing", spec.system.has_unusual_routing()},
                          {"algorithm", spec.algorithm != ExchangeTimer::Choice::kXla},
                          {"any-shape", spec.system.any_shape},
                          {"allow-split-physical-axes", spec.allow_split_physical_axes}},
                         "goes with a slice; add --topology");
}

Result<ShardResult> run_study(const ShardSpec& spec, Context& context) {
  PODSIM_ASSIGN(const sharding::Analysis analysis, analyse_file(spec, context));
  const sharding::Program& program = analysis.propagated ? *analysis.propagated : analysis.partitioned;
  ShardResult result{.spec = spec,
                     .devices = program.devices,
                     .was_partitioned = !analysis.propagated,
                     .arguments = tensors_of(program, program.functions[0].body.arguments),
                     .results = tensors_of(program, program.functions[0].outputs),
                     .dot_flops = analysis.tally.dot_flops,
                     .convolution_flops = analysis.tally.convolution_flops};
  for (const sharding::Mesh& mesh : program.meshes) {
    if (!mesh.axes.empty()) result.meshes.push_back({mesh.name, mesh.axes, mesh.device_ids});
  }
  if (analysis.propagated) result.values = values_of(program);
  for (const sharding::Tally::Exchange& exchange : analysis.tally.exchanges)
    result.collectives.push_back(collective_of(analysis.partitioned, exchange));
  for (const auto& [op, trips] : analysis.tally.loops) result.loops.push_back({op->spelling->line, trips});
  if (spec.why) {
    if (!analysis.propagated)
      return bad_option("why", "{} is already partitioned, so it has no annotations; give the program as JAX prints it",
                        spec.file);
    for (const auto& [value, steps] : explain(analysis, *spec.why)) result.explanations.push_back({value, steps});
    if (result.explanations.empty())
      return bad_option("why", "{}:{} has only scalars, or nothing that is used; give the first line of an op",
                        spec.file, *spec.why);
  }
  if (spec.system.has_slice()) {
    PODSIM_TRY(add_times(spec, context, analysis, result));
  } else if (!analysis.tally.kernel_calls.empty()) {
    PODSIM_TRY(context.start_work());
    add_kernel_calls(analysis.tally, time_kernels(analysis.partitioned, nullptr, {}, context), result);
  }
  result.context = context;
  return result;
}

Status emit(const ShardSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  if (!same_name(what, "propagated") && !same_name(what, "spmd"))
    return about("emit", unknown_name("file", what, {"propagated", "spmd"}));
  if (!spec.system.slice.empty() || spec.why || spec.trips)
    return bad_input("--emit prints only the program; leave out --topology, --trips and --why");
  PODSIM_ASSIGN(sharding::Analysis analysis, analyse_file(spec, context));
  const bool is_local = same_name(what, "spmd");
  if (analysis.partitioned.is_hlo || (!is_local && !analysis.propagated))
    return bad_option("emit", "{} is already partitioned; give the program as JAX prints it", spec.file);
  print_program(is_local || !analysis.propagated ? analysis.partitioned : *analysis.propagated, analysis.rules, out);
  return ok();
}

}  // namespace podsim::sim
