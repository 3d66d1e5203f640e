#include "sim/exchange_timer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "sim/evidence.h"
#include "sim/scenario.h"

namespace podsim::sim {

Result<ExchangeTimer> ExchangeTimer::make(const Machine& machine, interconnect::Router& router,
                                          const sharding::Program& program, const std::string& sizes,
                                          bool allow_split_physical_axes, Warnings& warnings) {
  const Network& network = router.network();
  const sharding::Mesh& mesh = program.meshes[program.main_mesh()];
  if (const std::vector<ChipId> dead = network.dead_chips(); !dead.empty() && program.devices == network.chip_count())
    return bad_input("the program needs every chip, including the dead {}; remove the fault",
                     network.slice().chip_list(dead));
  const bool is_replicated = program.devices == 1 && network.live_chips().size() > 1;
  if (is_replicated && !sizes.empty())
    return bad_input("--mesh: the program is for one device, so it has nothing to lay out; leave it out");
  if (is_replicated) {
    warnings.push_back(
        fmt::format("the program is not sharded, so each chip of {} runs all of it, and is no faster than "
                    "one; give jax.jit shardings on a mesh of {}",
                    network.slice().name, counted(count_of(network.live_chips()), "device")));
  } else if (program.devices != count_of(network.live_chips())) {
    return bad_input("the program is for {}, and {} has {}; see `podsim slices --chips {}`",
                     counted(program.devices, "device"), network.slice().name,
                     counted(count_of(network.live_chips()), "live chip"), program.devices);
  }
  if (!sizes.empty() && !mesh.axes.empty()) return bad_input("--mesh: the program has a mesh of its own; leave it out");
  ExchangeTimer timer;
  timer.machine_ = &machine;
  timer.router_ = &router;
  timer.program_ = &program;
  timer.chips_ = network.live_chips();
  std::vector<int> own;
  for (const auto& [name, size] : mesh.axes) own.push_back(size);
  if (sizes.empty() && (is_replicated || own.empty() || !network.slice().shape)) return timer;
  const std::string text = sizes.empty() ? fmt::format("{}", fmt::join(own, ",")) : sizes;
  PODSIM_ASSIGN(timer.laid_, at(sizes.empty() ? "the program's mesh" : "--mesh", lay_mesh(network, text, true)));
  if (!allow_split_physical_axes && !lay_mesh(network, text, false).ok())
    warnings.push_back(fmt::format("JAX lays the mesh {} on {} only with allow_split_physical_axes, so that is assumed",
                                   text, network.slice().name));
  timer.chips_ = timer.laid_.chips;
  for (size_t axis = 0; axis < mesh.axes.size(); ++axis) timer.laid_.axes[axis].name = mesh.axes[axis].first;
  return timer;
}

// Groups along whole axes of the laid mesh know which physical axes they span, which by-axis needs.
topology::Groups ExchangeTimer::chips_of(const sharding::Collective& collective,
                                         const std::vector<std::vector<int>>& groups) const {
  const sharding::Mesh& mesh = program_->meshes[program_->main_mesh()];
  const auto is_whole = [&](sharding::Axis axis) { return mesh.is_whole(axis); };
  if (collective.mesh == program_->main_mesh() && mesh.device_ids.empty() && !laid_.axes.empty() &&
      std::all_of(collective.axes.begin(), collective.axes.end(), is_whole)) {
    std::vector<int> chosen;
    for (const sharding::Axis axis : collective.axes) chosen.push_back(axis.index);
    return laid_.groups_along(chosen);
  }
  topology::Groups chips;
  for (const std::vector<int>& group : groups) {
    chips.members.emplace_back();
    for (const int device : group) chips.members.back().push_back(chips_[device]);
  }
  return chips;
}

// Those along which the members of a group differ.
std::string ExchangeTimer::axes_of(const sharding::Collective& collective, const DeviceGroups& groups) const {
  std::vector<std::string> names;
  int stride = count_of(chips_);
  for (const topology::MeshAxis& axis : laid_.axes) {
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

Result<CollectiveRow> ExchangeTimer::time_pairs(const DeviceGroups& pairs, Bytes bytes) {
  const Network& network = router_->network();
  std::vector<interconnect::Demand> demands;
  for (const std::vector<int>& pair : pairs) demands.push_back({chips_[pair[0]], chips_[pair[1]]});
  const interconnect::Traffic traffic = interconnect::Traffic::of(network, std::move(demands));
  const interconnect::Flow flow = router_->carry(traffic);
  if (flow.longest_route == 0) return CollectiveRow{};
  CollectiveRow row{.algorithm = "direct"};
  PODSIM_ASSIGN(row.links, link_use(network, flow.loads));
  row.time =
      interconnect::Estimate(*router_, traffic, flow).time(bytes / network.slice().link_rate, latencies_of(*machine_));
  return row;
}

Result<CollectiveRow> ExchangeTimer::time_groups(const sharding::Op& op, const DeviceGroups& groups, double bytes) {
  using interconnect::Op;
  constexpr std::array kOps{Op::kAllReduce, Op::kAllGather, Op::kReduceScatter,
                            Op::kAllToAll,  Op::kPermute,   Op::kBroadcast};
  const sharding::Collective& collective = *op.collective;
  const Op operation = kOps[static_cast<int>(collective.kind)];
  std::vector<bool> is_member(chips_.size());
  for (const std::vector<int>& group : groups) {
    for (const int device : group) {
      if (group.size() != groups[0].size() || is_member[device])
        return bad_input("{}:{}: these groups differ in size or overlap, so they cannot be timed; mend them",
                         program_->source->path, op.spelling->line);
      is_member[device] = true;
    }
  }
  if (bytes == 0 || groups[0].size() <= 1) return CollectiveRow{};
  auto timer = timers_.find({collective.kind, groups});
  if (timer == timers_.end()) {
    Warnings none;
    PODSIM_ASSIGN(CollectiveTimer made,
                  CollectiveTimer::make(*machine_, *router_, {operation, chips_of(collective, groups)}, "auto", none));
    timer = timers_.emplace(std::pair(collective.kind, groups), std::move(made)).first;
  }
  PODSIM_ASSIGN(
      const CollectiveTimer::Timed timed,
      timer->second.time(Bytes{std::llround(bytes * (operation == Op::kAllGather ? count_of(groups[0]) : 1))}));
  return timed.row;
}

Result<ExchangeTimer::Timed> ExchangeTimer::time(const sharding::Op& op) {
  const DeviceGroups groups = program_->groups_of(*op.collective);
  double bytes = 0;
  for (const int operand : op.operands) bytes += program_->type_of(operand).bytes();
  const bool permutes = op.collective->kind == sharding::CollectiveKind::kPermute;
  PODSIM_ASSIGN(const CollectiveRow row,
                permutes ? time_pairs(groups, Bytes{std::llround(bytes)}) : time_groups(op, groups, bytes));
  Timed timed{row.time, row.algorithm, axes_of(*op.collective, groups),
              bytes_sent_on_ring(op.collective->kind, bytes, permutes ? 1 : count_of(groups[0]))};
  if (row.time == Seconds{}) timed.bytes_sent = 0;
  // A wiring without axes counts as one.
  if (row.links.by_axis.empty()) timed.uses_axis.fill(row.time > Seconds{});
  for (const LinkUse::Links& links : row.links.by_axis)
    timed.uses_axis[kAxisNames.find(links.axis)] = links.max_load > 0;
  return timed;
}

}  // namespace podsim::sim
