#include "sim/study/uses.h"

#include <algorithm>
#include <array>
#include <set>
#include "base/parameters.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

std::vector<std::string_view> parameters_in(ParameterGroup group) {
  switch (group) {
    case ParameterGroup::kShapes:
      return {"slices.", "pod.shape", "host.shape", "chip.cores"};
    case ParameterGroup::kSizes:
      return {"link.rate", "link.optical_rate", "link.virtual_channels", "chip.clock", "mxu.count",
              "mxu.size",  "hbm.size"};
    case ParameterGroup::kLoads:
      return {"link.rate", "link.latency", "link.optical_", "link.virtual_channels", "dma.remote_setup", "chip.clock"};
    case ParameterGroup::kPackets:
      return {"link.", "dma.in_flight", "pod.detection_delay"};
    case ParameterGroup::kCollectives:
      return {"dma.remote_signal", "dma.vmem_to_hbm", "dma.hbm_to_vmem_efficiency", "hbm.rate", "compiler.collective"};
    case ParameterGroup::kChip:
      return {"chip.", "mxu.",  "hbm.",    "issue.",   "scalar.",  "vector.",    "xlu.",          "vmem.",
              "smem.", "cmem.", "dma.hbm", "dma.vmem", "dma.cmem", "dma.signal", "dma.in_flight", "power."};
    case ParameterGroup::kSteps:
      return {"host.", "compiler.", "dma.remote_signal"};
  }
  return {};
}

}  // namespace

bool Uses::has(std::string_view parameter) const {
  return std::any_of(parameters.begin(), parameters.end(), [&](auto start) { return parameter.starts_with(start); });
}

Uses Uses::with(std::initializer_list<ParameterGroup> groups) const {
  Uses more = *this;
  for (const ParameterGroup group : groups) {
    for (const std::string_view start : parameters_in(group)) more.parameters.push_back(start);
  }
  return more;
}

Uses Uses::refusing(std::initializer_list<std::pair<const char*, bool>> given, std::string_view reason) const {
  Uses stricter = *this;
  for (const auto& [key, is_given] : given) {
    if (is_given) stricter.options.Update(concerning(key, bad_input("--{} {}", key, reason)));
  }
  return stricter;
}

Uses network_uses(NetworkModelKind model, const SimulationOptions& simulation) {
  const Uses loads =
      Uses{.seed = model == NetworkModelKind::kPackets}.with({ParameterGroup::kShapes, ParameterGroup::kLoads});
  if (model == NetworkModelKind::kPackets) return loads.with({ParameterGroup::kPackets});
  return loads.refusing({{"allow-long", simulation.allow_long},
                         {"on-fault", simulation.on_fault.has_value()},
                         {"arbitration", simulation.arbitration.has_value()},
                         {"virtual-channels", simulation.virtual_channels.has_value()},
                         {"packet-by-packet", simulation.packet_by_packet},
                         {"trace", simulation.is_traced},
                         {"trace-chip", !simulation.trace_chips.empty()},
                         {"trace-link", !simulation.trace_links.empty()}},
                        "needs packets, which the kernel model lacks; add --model sim");
}

Status check_setting(const Uses& uses, std::string_view setting) {
  const Result<const Parameter*> parameter = find_parameter(setting.substr(0, setting.find('=')));
  if (!parameter.ok() || uses.has((*parameter)->name)) return ok();
  const Uses simulation = network_uses(NetworkModelKind::kPackets, {});
  const bool needs_packets = uses.has("link.latency") && simulation.has((*parameter)->name);
  return bad_input("{} changes nothing here{}; leave it out", (*parameter)->name,
                   needs_packets ? ", where no packets are simulated" : "");
}

Status check_options_act(const Uses& uses, const Settings& settings) {
  PODSIM_TRY(uses.options);
  for (const std::string& setting : settings.overrides) PODSIM_TRY(about("set", check_setting(uses, setting)));
  if (uses.parameters.empty() &&
      !same_name(settings.machine.value_or(Settings::kUsualMachine), Settings::kUsualMachine))
    return bad_input("--machine changes nothing here; leave it out");
  return ok();
}

Status check_set_once(const Settings& settings) {
  std::set<std::string> keys;
  for (const std::string& setting : settings.overrides) {
    const std::string key = setting.substr(0, setting.find('='));
    if (!keys.insert(plain_name(key)).second) return about("set", given_twice(key));
  }
  return ok();
}

}  // namespace podsim::sim
