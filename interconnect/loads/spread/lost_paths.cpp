#include "interconnect/loads/spread/lost_paths.h"

#include <algorithm>
#include <functional>

#include "base/limits.h"

namespace podsim::interconnect {

LostPaths::LostPaths(const Network& network, const LatticeWalk& walk)
    : network_(&network), walk_(&walk), index_at_(walk.hops.size(), -1) {}

template <typename Visit>
void LostPaths::for_each_neighbour(const Lost& lost, Visit visit) const {
  for (const Arc& arc : network_->arcs(lost.chip)) {
    visit(walk_->neighbours[lost.position][network_->slice().port_of(arc.channel)], arc.channel);
  }
}

int LostPaths::hops_to(int position) const {
  return index_at_[position] < 0 ? walk_->hops[position] : lost_[index_at_[position]].hops;
}

void LostPaths::order_by_distance() {
  const auto reach = [&](int index, int hops) {
    if (hops >= lost_[index].hops) return;
    lost_[index].hops = hops;
    heap_.emplace_back(hops, index);
    std::push_heap(heap_.begin(), heap_.end(), std::greater());
  };
  for (int index = 0; index < count_of(lost_); ++index) {
    int nearest = kMaxChips;
    for_each_neighbour(lost_[index], [&](int position, auto) { nearest = std::min(nearest, hops_to(position)); });
    reach(index, nearest + 1);
  }
  order_.clear();
  while (!heap_.empty()) {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    const int hops = heap_.back().first;
    const int index = heap_.back().second;
    heap_.pop_back();
    if (hops > lost_[index].hops) continue;
    order_.push_back(index);
    for_each_neighbour(lost_[index], [&](int position, auto) {
      if (index_at_[position] >= 0) reach(index_at_[position], hops + 1);
    });
  }
}

int LostPaths::recover_lane(LatticeBatch& batch, int lane, ChipId source, std::span<double> link_loads) {
  const auto paths_to = [&](int position) {
    return index_at_[position] < 0 ? batch.values[position].lanes[lane] : lost_[index_at_[position]].paths;
  };
  int last_reached = count_of(batch.values) - 1;
  while (paths_to(last_reached) == 0) --last_reached;

  lost_.clear();
  for (const int position : batch.lost) {
    if (paths_to(position) > 0) continue;
    const ChipId chip = network_->slice().regular_grid().add(source, walk_->displacements[position]);
    if (!network_->is_alive(chip)) continue;
    index_at_[position] = count_of(lost_);
    lost_.push_back({position, chip, kMaxChips});
  }
  order_by_distance();
  for (const int index : order_) {
    Lost& lost = lost_[index];
    for_each_neighbour(lost, [&](int position, auto) {
      if (hops_to(position) == lost.hops - 1) lost.paths += paths_to(position);
    });
  }
  for (auto index = order_.rbegin(); index != order_.rend(); ++index) {
    const Lost& lost = lost_[*index];
    const double onward = lost.onward + 1 / lost.paths;
    for_each_neighbour(lost, [&](int position, ChannelId back) {
      if (hops_to(position) != lost.hops - 1) return;
      if (back == channel_of(link_of(back), true)) link_loads[link_of(back)] += paths_to(position) * onward;
      if (index_at_[position] < 0) {
        batch.exits.push_back({position, lane, onward});
      } else {
        lost_[index_at_[position]].onward += onward;
      }
    });
  }
  for (const Lost& lost : lost_) index_at_[lost.position] = -1;
  return std::max(walk_->hops[last_reached], order_.empty() ? 0 : lost_[order_.back()].hops);
}

int LostPaths::recover(LatticeBatch& batch, const std::array<ChipId, kLanes>& sources, std::span<double> link_loads) {
  int farthest = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    if ((batch.sources >> lane & 1) != 0)
      farthest = std::max(farthest, recover_lane(batch, lane, sources[lane], link_loads));
  }
  std::stable_sort(batch.exits.begin(), batch.exits.end(), [](auto& a, auto& b) { return a.position < b.position; });
  return farthest;
}

}  // namespace podsim::interconnect
