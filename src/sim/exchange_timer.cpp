#include "sim/exchange_timer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "sim/scenario.h"

namespace podsim::sim {

Result<ExchangeTimer> ExchangeTimer::make(const Machine& machine, interconnect::Router& router,
                                          const sharding::Program& program, const std::string& sizes,
                                          bool allow_split_physical_axes) {
  const Network& network = router.network();
  const sharding::Mesh& mesh = program.meshes[program.main_mesh()];
  if (program.devices != count_of(network.live_chips())) {
    return bad_input("--topology: the program is for {}, and {} has {}; see `podsim slices --chips {}`",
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
  if (sizes.empty() && (own.empty() || !network.slice().shape)) return timer;
  PODSIM_ASSIGN(timer.laid_, at(sizes.empty() ? "the program's mesh" : "--mesh",
                                lay_mesh(network, sizes.empty() ? fmt::format("{}", fmt::join(own, ",")) : sizes,
                                         allow_split_physical_axes)));
  timer.chips_ = timer.laid_.chips;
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

Seconds ExchangeTimer::time_pairs(const std::vector<std::vector<int>>& pairs, Bytes bytes) {
  const Network& network = router_->network();
  std::vector<interconnect::Demand> demands;
  for (const std::vector<int>& pair : pairs) demands.push_back({chips_[pair[0]], chips_[pair[1]]});
  const interconnect::Flow flow = router_->carry(interconnect::Traffic::of(network, std::move(demands)));
  if (flow.longest_route == 0) return {};
  return bytes / network.slice().link_rate * interconnect::find_bottleneck(network, flow.loads).load +
         latencies_of(*machine_).over(flow.longest_route);
}

Result<std::pair<Seconds, std::string>> ExchangeTimer::time(const sharding::Op& op) {
  using interconnect::Op;
  constexpr std::array kOps{Op::kAllReduce, Op::kAllGather, Op::kReduceScatter,
                            Op::kAllToAll,  Op::kPermute,   Op::kBroadcast};
  const sharding::Collective& collective = *op.collective;
  const Op operation = kOps[static_cast<int>(collective.kind)];
  const std::vector<std::vector<int>> groups = program_->groups_of(collective);
  double size = 0;
  for (const int operand : op.operands) size += program_->type_of(operand).bytes();
  if (operation == Op::kPermute) return std::pair(time_pairs(groups, Bytes{std::llround(size)}), "direct");
  std::vector<bool> is_member(chips_.size());
  for (const std::vector<int>& group : groups) {
    for (const int device : group) {
      if (group.size() != groups[0].size() || is_member[device])
        return bad_input("{}:{}: these groups differ in size or overlap, so they cannot be timed; leave out --topology",
                         program_->source->path, op.spelling->line);
      is_member[device] = true;
    }
  }
  if (size == 0 || groups[0].size() <= 1) return std::pair(Seconds{}, "");
  auto timer = timers_.find({collective.kind, groups});
  if (timer == timers_.end()) {
    Warnings none;
    PODSIM_ASSIGN(CollectiveTimer made,
                  CollectiveTimer::make(*machine_, *router_, {operation, chips_of(collective, groups)}, "auto", none));
    timer = timers_.emplace(std::pair(collective.kind, groups), std::move(made)).first;
  }
  PODSIM_ASSIGN(
      const CollectiveTimer::Timed timed,
      timer->second.time(Bytes{std::llround(size * (operation == Op::kAllGather ? count_of(groups[0]) : 1))}));
  return std::pair(timed.row.time, timed.row.algorithm);
}

}  // namespace podsim::sim
