#include "sim/idle_options.h"

#include <algorithm>
#include <set>

#include "base/parameters.h"
#include "base/text.h"
#include "interconnect/kernel/patterns.h"

namespace podsim::sim {
namespace {

using Group = std::vector<std::string_view>;

// Which slices there are, and what their faults and chips' names mean.
Group shape_parameters() { return {"slices.", "pod.shape", "host.shape", "chip.cores"}; }
Group size_parameters() { return {"link.rate", "chip.clock", "mxu.count", "mxu.size", "hbm.size"}; }
Group load_parameters() {
  return {"link.rate", "link.latency", "link.virtual_channels", "dma.remote_setup", "chip.clock"};
}
Group packet_parameters() { return {"link.", "dma.in_flight", "pod.detection_delay"}; }
Group chip_parameters() {
  return {"chip.", "mxu.",  "hbm.",    "issue.",   "scalar.",  "vector.",    "xlu.",          "vmem.",
          "smem.", "cmem.", "dma.hbm", "dma.vmem", "dma.cmem", "dma.signal", "dma.in_flight", "power."};
}
Group step_parameters() { return {"host.", "compiler."}; }

Uses with(Uses uses, std::initializer_list<Group> groups) {
  for (const Group& group : groups) uses.parameters.insert(uses.parameters.end(), group.begin(), group.end());
  return uses;
}

Uses network_uses(const std::string& model) {
  const Uses loads = with({.seed = same_name(model, "sim")}, {shape_parameters(), load_parameters()});
  return same_name(model, "sim") ? with(loads, {packet_parameters()}) : loads;
}

Uses with_step(Uses uses) { return with(std::move(uses), {load_parameters(), chip_parameters(), step_parameters()}); }

Status refuse_given(std::initializer_list<std::pair<const char*, bool>> options, std::string_view reason) {
  for (const auto& [option, is_given] : options) {
    if (is_given) return bad_input("{} {}", option, reason);
  }
  return ok();
}

}  // namespace

bool Uses::has(std::string_view parameter) const {
  return std::any_of(parameters.begin(), parameters.end(), [&](auto start) { return parameter.starts_with(start); });
}

Uses uses_of(const TopologyRequest& /*request*/) { return with({}, {shape_parameters(), size_parameters()}); }
Uses uses_of(const SlicesRequest& /*request*/) { return with({{"link.rate"}}, {shape_parameters()}); }
Uses uses_of(const MeshRequest& /*request*/) { return with({}, {shape_parameters()}); }
Uses uses_of(const CollectiveRequest& request) { return network_uses(request.model); }
Uses uses_of(const StepRequest& /*request*/) { return with_step(with({}, {shape_parameters()})); }
Uses uses_of(const TriageRequest& /*request*/) { return {}; }
// The campaign holds its settings against its workload.
Uses uses_of(const CampaignRequest& /*request*/) { return {{""}, true}; }
Uses uses_of(const ValidateRequest& /*request*/) { return with_step(with(network_uses("sim"), {{"dma."}})); }

Uses uses_of(const CompareRequest& request) {
  const Uses uses = with(network_uses(request.model), {size_parameters()});
  return request.workload.empty() ? uses : with_step(uses);
}

Uses uses_of(const TrafficRequest& request) {
  Uses uses = network_uses(request.model);
  const auto pattern = interconnect::find_pattern(request.pattern);
  uses.seed |= pattern.ok() && (*pattern)->is_random;
  return uses;
}

Uses uses_of(const RunRequest& request) {
  if (!request.slice.empty()) return with(network_uses("sim"), {chip_parameters(), {"dma."}});
  const SimulationOptions& simulation = request.simulation;
  Uses uses = with({.seed = true}, {chip_parameters()});
  if (!request.options.faults.empty()) uses.parameters.emplace_back("pod.detection_delay");
  uses.options = refuse_given({{"--routing", request.routing != RunRequest().routing},
                               {"--arbitration", !simulation.arbitration.empty()},
                               {"--virtual-channels", !simulation.virtual_channels.empty()},
                               {"--on-fault", !simulation.on_fault.empty()},
                               {"--packet-by-packet", simulation.packet_by_packet},
                               {"--trace-link", !simulation.trace_links.empty()},
                               {"--any-shape", request.options.any_shape}},
                              "is about the network, and this runs on one chip; add --topology, or leave it out");
  return uses;
}

Uses uses_of(const ShardRequest& request) {
  if (!request.slice.empty()) return network_uses("kernel");
  return {.options = refuse_given({{"--mesh", !request.mesh.empty()},
                                   {"--fault", !request.options.faults.empty()},
                                   {"--routing", request.routing != ShardRequest().routing},
                                   {"--any-shape", request.options.any_shape},
                                   {"--allow-split-physical-axes", request.allow_split_physical_axes}},
                                  "goes with a slice; add --topology")};
}

Uses uses_of(const GoodputRequest& request) {
  const Uses uses{{"pod.shape", "host.shape", "slices.cube_side"}};
  return request.availabilities.empty() ? with(uses, {{"failures.host", "failures.repair"}}) : uses;
}

Uses uses_of(const UptimeRequest& request) {
  if (request.slice.empty()) return {.seed = true};
  const Uses uses = with({{"failures.", "pod.reconfiguration"}, true}, {shape_parameters()});
  if (!request.workload.empty()) return with_step(uses);
  return request.detour_slowdown.empty() ? with(uses, {{"link.rate", "link.latency", "dma.remote_setup"}}) : uses;
}

Uses uses_of(const ListRequest& request) {
  if (same_name(request.subject, "parameters")) return {{""}};
  return same_name(request.subject, "instructions") ? with({}, {chip_parameters()}) : Uses{};
}

Status check_setting(const Uses& uses, std::string_view setting) {
  const Result<const Parameter*> parameter = find_parameter(setting.substr(0, setting.find('=')));
  if (!parameter.ok() || uses.has((*parameter)->name)) return ok();
  const Uses simulation = network_uses("sim");
  const bool needs_packets = uses.has("link.latency") && simulation.has((*parameter)->name);
  return bad_input("{} changes nothing here{}; leave it out", (*parameter)->name,
                   needs_packets ? ", where no packets are simulated" : "");
}

Status check_options_act(const Uses& uses, const Settings& settings, Warnings& warnings) {
  PODSIM_TRY(uses.options);
  std::set<std::string> keys;
  for (const std::string& setting : settings.overrides) {
    const std::string key = setting.substr(0, setting.find('='));
    PODSIM_TRY(at("--set", keys.insert(plain_name(key)).second ? check_setting(uses, setting) : given_twice(key)));
  }
  if (uses.parameters.empty() && !same_name(settings.machine, Settings().machine))
    return bad_input("--machine changes nothing here; leave it out");
  if (!uses.seed && settings.seed != Settings().seed)
    warnings.emplace_back("--seed changes nothing here, since nothing is drawn at random");
  return ok();
}

}  // namespace podsim::sim
