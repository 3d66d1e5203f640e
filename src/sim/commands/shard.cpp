#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "sharding/origins.h"
#include "sharding/pipeline.h"
#include "sharding/printer.h"
#include "sim/commands.h"
#include "sim/exchange_timer.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

Result<sharding::Analysis> analyse_file(const ShardRequest& request, Warnings& warnings) {
  if (!same_name(request.propagation, "aggressive") && !same_name(request.propagation, "basic"))
    return at("--propagation", unknown_name("strategy", request.propagation, {"aggressive", "basic"}));
  PODSIM_ASSIGN(std::string text, sharding::read_program_text(request.file, request.settings.files));
  sharding::Strategy strategy{same_name(request.propagation, "basic"), request.conservative};
  if (!request.trips.empty()) {
    PODSIM_ASSIGN(strategy.trips, at("--trips", parse_integer(request.trips, 0, sharding::kMostTrips)));
  }
  return sharding::analyse(request.file, std::move(text), strategy, warnings);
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
  ShardResult::Collective row{.kind = std::string(name_of(own.kind)),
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
  own.kind == CollectiveKind::kPermute ? row.pairs = count_of(own.listed) : row.group_size = size;
  row.result_elements = row.operand_elements * (own.kind == CollectiveKind::kAllGather ? size : 1) /
                        (own.kind == CollectiveKind::kReduceScatter ? size : 1);
  row.bytes_sent = bytes_sent_on_ring(own.kind, row.operand_bytes, size);
  const auto stays = [](const std::vector<int>& pair) { return pair[0] == pair[1]; };
  if (row.pairs && std::all_of(own.listed.begin(), own.listed.end(), stays)) row.bytes_sent = 0;
  if (!is_listed) row.axes = axis_names(program.meshes[own.mesh], own.axes);
  return row;
}

Status add_times(const ShardRequest& request, Context& context, const sharding::Analysis& analysis,
                 ShardResult& result) {
  PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice));
  PODSIM_ASSIGN(interconnect::Router router, open_router(context, *scenario.network, request.routing));
  PODSIM_ASSIGN(DeviceLayout layout, lay_devices(*scenario.network, analysis.partitioned,
                                                 {request.mesh, request.allow_split_physical_axes}, context.warnings));
  ExchangeTimer timer(context.machine, router, analysis.partitioned, std::move(layout));
  for (size_t index = 0; index < result.collectives.size(); ++index) {
    ShardResult::Collective& row = result.collectives[index];
    PODSIM_ASSIGN(const ExchangeTimer::Timed timed, timer.time(*analysis.tally.exchanges[index].op));
    std::tie(row.time, row.algorithm) = std::pair(timed.time, timed.algorithm);
  }
  result.slice = state_of(*scenario.network);
  return ok();
}

Result<ShardResult> shard(const ShardRequest& request, Context& context) {
  PODSIM_ASSIGN(const sharding::Analysis analysis, analyse_file(request, context.warnings));
  const sharding::Program& program = analysis.propagated ? *analysis.propagated : analysis.partitioned;
  ShardResult result{.request = request,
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
  if (!request.why.empty()) {
    PODSIM_ASSIGN(const auto line, at("--why", parse_integer(request.why, 1, INT32_MAX)));
    if (!analysis.propagated)
      return bad_input("--why: {} is already partitioned, so it has no annotations; give the program as JAX prints it",
                       request.file);
    for (const auto& [value, steps] : explain(analysis, static_cast<int>(line)))
      result.explanations.push_back({value, steps});
    if (result.explanations.empty())
      return bad_input("--why: {}:{} has only scalars, or nothing that is used; give the first line of an op",
                       request.file, line);
  }
  if (!request.slice.empty()) PODSIM_TRY(add_times(request, context, analysis, result));
  result.context = context;
  return result;
}

}  // namespace

Result<ShardResult> answer(const ShardRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) { return shard(request, context); });
}

Result<Warnings> emit(const ShardRequest& request, std::string_view what, std::ostream& out) {
  if (!same_name(what, "propagated") && !same_name(what, "spmd"))
    return at("--emit", unknown_name("file", what, {"propagated", "spmd"}));
  if (!request.slice.empty() || !request.why.empty() || !request.trips.empty())
    return bad_input("--emit prints only the program; leave out --topology, --trips and --why");
  Warnings warnings;
  PODSIM_ASSIGN(sharding::Analysis analysis, analyse_file(request, warnings));
  const bool is_local = same_name(what, "spmd");
  if (analysis.partitioned.is_hlo || (!is_local && !analysis.propagated))
    return bad_input("--emit: {} is already partitioned; give the program as JAX prints it", request.file);
  print_program(is_local || !analysis.propagated ? analysis.partitioned : *analysis.propagated, analysis.rules, out);
  return warnings;
}

}  // namespace podsim::sim
