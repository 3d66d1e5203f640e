#include "sim/network/exchange_timer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "sim/network/collective_overhead.h"
#include "sim/network/evidence.h"
#include "sim/system.h"

namespace podsim::sim {

Seconds time_between_slices(const Machine& machine, int slice_chips, double bytes, int steps) {
  const int sharers = std::min(machine.host_shape.chips(), slice_chips);
  const double rate = std::min(machine.host_dma_rate.value, machine.host_network_rate.value / sharers);
  return machine.host_dma_setup * 2 + machine.host_network_latency * steps + Seconds{bytes / rate};
}

// Groups along whole axes of the laid mesh know which physical axes they span, which by-axis needs.
topology::Groups ExchangeTimer::chips_of(const sharding::Collective& collective,
                                         const std::vector<std::vector<int>>& groups) const {
  const sharding::Mesh& mesh = program_->meshes[program_->main_mesh()];
  const auto is_whole = [&](sharding::Axis axis) { return mesh.is_whole(axis); };
  if (collective.mesh == program_->main_mesh() && mesh.device_ids.empty() && !layout_.laid.axes.empty() &&
      std::all_of(collective.axes.begin(), collective.axes.end(), is_whole)) {
    std::vector<int> chosen;
    for (const sharding::Axis axis : collective.axes) chosen.push_back(axis.index);
    return layout_.laid.groups_along(chosen);
  }
  topology::Groups chips;
  for (const std::vector<int>& group : groups) {
    chips.members.emplace_back();
    for (const int device : group) chips.members.back().push_back(layout_.chips[device]);
  }
  return chips;
}

// Those along which the members of a group differ.
std::string ExchangeTimer::axes_of(const sharding::Collective& collective, const DeviceGroups& groups) const {
  std::vector<std::string> names;
  int stride = count_of(layout_.chips);
  for (const topology::MeshAxis& axis : layout_.axes) {
    stride /= axis.size;
    const auto spans = [&](const std::vector<int>& group) {
      return std::any_of(group.begin(), group.end(),
                         [&](int device) { return device / stride % axis.size != group[0] / stride % axis.size; });
    };
    if (std::any_of(groups.begin(), groups.end(), spans)) names.push_back(axis.name);
  }
  if (!names.empty() || groups.empty()) return fmt::format("{}", fmt::join(names, ", "));
  return collective.kind == sharding::CollectiveKind::kPermute ? "pairs"
                                                               : fmt::format("groups of {}", groups[0].size());
}

Status ExchangeTimer::check_groups(const sharding::Op& op, const DeviceGroups& groups) const {
  std::vector<bool> is_member(layout_.chips.size());
  for (const std::vector<int>& group : groups) {
    for (const int device : group) {
      if (group.size() != groups[0].size() || is_member[device])
        return bad_input("{}:{}: these groups differ in size or overlap, so they cannot be timed; mend them",
                         program_->source->path, op.spelling->line);
      is_member[device] = true;
    }
  }
  return ok();
}

// All slices do the same, so the first stands for them.
ExchangeTimer::DeviceGroups ExchangeTimer::within_first_slice(const DeviceGroups& groups) const {
  DeviceGroups parts;
  for (std::vector<int> group : groups) {
    std::erase_if(group, [&](int device) { return layout_.slices[device] != 0; });
    if (!group.empty()) parts.push_back(std::move(group));
  }
  return parts;
}

Result<CollectiveRow> ExchangeTimer::time_pairs(const DeviceGroups& pairs, Bytes bytes) {
  const Network& network = system_.network();
  std::vector<interconnect::Demand> demands;
  for (const std::vector<int>& pair : pairs) demands.push_back({layout_.chips[pair[0]], layout_.chips[pair[1]]});
  const RoutedTraffic routed = route(system_, interconnect::Traffic::of(network, std::move(demands)), bytes);
  if (routed.flow.longest_route == 0) return CollectiveRow{};
  PODSIM_TRY(model_->afford(model_->effort_of(routed)));
  const bool is_xla = choice_ == Choice::kXla;
  const Seconds farthest =
      route_latencies(system_.router(), routed.traffic, routed.flow, system_.machine().link_latency).longest;
  const Seconds overhead =
      overhead_on_cores(system_.machine(), interconnect::CollectiveKind::kPermute, 2,
                        {.steps = 1, .blocks = 1, .farthest = farthest}, 1, bytes, routed.estimate) +
      (is_xla ? system_.machine().collective_setup : Seconds{});
  CollectiveRow row{.algorithm = is_xla ? "xla" : "direct", .time = model_->deliver(routed).time + overhead};
  PODSIM_ASSIGN(row.links, link_use(network, routed.flow.loads));
  return row;
}

// The way back is its mirror image, and is taken to last as long.
Result<Seconds> ExchangeTimer::time_skewed(const topology::Groups& groups, Bytes bytes) const {
  std::vector<interconnect::Demand> demands;
  for (const topology::Group& group : groups.members) {
    for (const ChipId src : group) {
      for (int rank = 0; rank < groups.size(); ++rank)
        demands.push_back({src, group[rank], skew_.shares[rank] / skew_.shares[0] / groups.size()});
    }
  }
  const RoutedTraffic routed = route(system_, interconnect::Traffic::of(system_.network(), std::move(demands)), bytes);
  PODSIM_TRY(model_->afford(model_->effort_of(routed)));
  return model_->deliver(routed).time;
}

Result<CollectiveRow> ExchangeTimer::time_groups(const sharding::Op& op, const DeviceGroups& groups, double bytes) {
  const sharding::Collective& collective = *op.collective;
  if (bytes == 0 || groups.empty() || groups[0].size() <= 1) return CollectiveRow{};
  auto known = planned_.find({collective.kind, groups});
  if (known == planned_.end()) {
    const topology::Groups chips = layout_.order.arrange(system_.network(), chips_of(collective, groups));
    PODSIM_ASSIGN(CollectivePlanner planner, CollectivePlanner::built_in(system_, {collective.kind, chips},
                                                                         kChoiceNames[static_cast<int>(choice_)]));
    known = planned_.emplace(std::pair(collective.kind, groups), Planned{std::move(planner)}).first;
  }
  // The size of an all-gather is that of the whole array.
  const Bytes size{
      std::llround(bytes * (collective.kind == sharding::CollectiveKind::kAllGather ? count_of(groups[0]) : 1))};
  const auto [row, is_new] = known->second.rows.try_emplace(size);
  if (is_new) {
    PODSIM_ASSIGN(const PlannedCollective planned, known->second.planner.plan(size));
    if (collective.kind == sharding::CollectiveKind::kAllToAll && groups[0].size() == skew_.shares.size() &&
        axes_of(collective, groups) == skew_.axis) {
      PODSIM_ASSIGN(const Seconds time, time_skewed(chips_of(collective, groups), size));
      return row->second = planned.row_with(time + planned.overhead, std::nullopt);
    }
    PODSIM_TRY(model_->afford(model_->effort_of(planned)));
    row->second = planned.row_with(model_->deliver(planned).time, std::nullopt);
  }
  return row->second;
}

Result<ExchangeTimer::Timed> ExchangeTimer::time(const sharding::Op& op) {
  using enum sharding::CollectiveKind;
  const sharding::CollectiveKind kind = op.collective->kind;
  const DeviceGroups groups = program_->groups_of(*op.collective);
  DeviceGroups local = within_first_slice(groups);
  double bytes = 0;
  for (const int operand : op.sent()) bytes += program_->type_of(operand).bytes();
  CollectiveRow row;
  double crossing = 0;  // what a chip sends to other slices
  int steps = 1;
  if (kind == kPermute) {
    const auto crosses = [&](const auto& pair) { return layout_.slices[pair[0]] != layout_.slices[pair[1]]; };
    if (std::any_of(groups.begin(), groups.end(), crosses)) crossing = bytes;
    std::erase_if(local, [](const std::vector<int>& pair) { return pair.size() < 2; });
    PODSIM_ASSIGN(row, time_pairs(local, Bytes{std::llround(bytes)}));
  } else {
    PODSIM_TRY(check_groups(op, groups));
    PODSIM_TRY(check_groups(op, local));
    // Each slice reduces before anything crosses, and gathers afterwards, so that the least goes through the hosts.
    const int members = count_of(local.empty() ? groups[0] : local[0]);
    const auto slices = static_cast<int>(ceil_div(count_of(groups[0]), members));
    const bool is_shared_out = kind != kAllGather && kind != kAllToAll;
    if (slices > 1) crossing = sharding::bytes_sent_on_ring(kind, is_shared_out ? bytes / members : bytes, slices);
    if (kind != kAllToAll) steps = (slices - 1) * (kind == kAllReduce ? 2 : 1);
    PODSIM_ASSIGN(row, time_groups(op, local, kind == kAllGather ? bytes * slices : bytes));
  }
  Timed timed{row.time, row.algorithm, axes_of(*op.collective, groups),
              sharding::bytes_sent_on_ring(kind, bytes, kind == kPermute ? 1 : count_of(groups[0]))};
  if (crossing > 0) {
    timed.time = timed.time + time_between_slices(system_.machine(), system_.network().chip_count(), crossing, steps);
    timed.axes += ", between slices";
    timed.crosses_slices = true;
  }
  if (timed.time == Seconds{}) timed.bytes_sent = 0;
  // A wiring without axes counts as one.
  if (row.links.by_axis.empty()) timed.uses_axis.fill(row.time > Seconds{});
  for (const LinkUse::Links& links : row.links.by_axis)
    timed.uses_axis[kAxisNames.find(links.axis)] = links.max_load > 0;
  timed.members = groups.empty() ? 1 : count_of(groups[0]);
  return timed;
}

Option algorithm_option(ExchangeTimer::Choice& choice) {
  return option("algorithm", "xla|auto",
                "Of the collectives: as XLA runs them (the default), or the fastest that podsim has", choice,
                one_of<ExchangeTimer::Choice>("algorithm", ExchangeTimer::kChoiceNames));
}

}  // namespace podsim::sim
