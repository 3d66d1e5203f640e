#include "interconnect/packets/lane_routes.h"

#include <algorithm>
#include <bit>

#include "topology/measures/distances.h"

namespace podsim::interconnect {

LaneRoutes::LaneRoutes(const Router& router, int most_virtual_channels)
    : router_(router),
      routes_(router.routes()),
      rule_(routes_ != nullptr ? &router.deadlock_check() : nullptr),
      virtual_channels_(rule_ != nullptr ? std::min(most_virtual_channels, rule_->virtual_channels)
                                         : most_virtual_channels),
      lane_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(virtual_channels_ - 1)))),
      sources_(network().chip_count()),
      hops_to_(network().chip_count()),
      shortest_paths_to_(network().chip_count()) {
  constexpr int kMostChipsKept = 1024;
  const int chips = network().chip_count();
  if (chips <= kMostChipsKept) kept_.resize(static_cast<size_t>(chips) * chips);
  for (int channel = 0; channel < network().channel_count(); ++channel)
    single_hops_.insert(single_hops_.end(), {channel << lane_bits_, kEndOfPath});
  for (int lane = 0; routes_ == nullptr && lane < network().channel_count() << lane_bits_; ++lane)
    first_hops_.insert(first_hops_.end(), {lane, kAskThePolicy});
}

void LaneRoutes::draw_path(ChipId src, ChipId dst, double draw, std::vector<std::int32_t>& lanes) {
  routes_->for_each_way(src, dst, sources_[src].channels, [&](const Way& way) {
    if (draw < 0) return;
    draw -= way.share;
    rule_->virtual_channels_of(way, lanes);
    for (size_t hop = 0; hop < lanes.size(); ++hop)
      lanes[hop] = way.channels[hop] << lane_bits_ | std::min(lanes[hop], virtual_channels_ - 1);
  });
  lanes.push_back(kEndOfPath);
}

const std::int32_t* LaneRoutes::find_path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare) {
  constexpr size_t kBlock = 512;
  constexpr size_t kFew = 12;
  auto& first_few = sources_[src].first_few;
  if (const auto known = first_few.find(dst); known != first_few.end()) return known->second;
  if (routes_ != nullptr) {
    draw_path(src, dst, 0, spare);
  } else {
    spare.clear();
    const std::vector<std::int16_t>& hops = hops_to(dst);
    for (ChipId at = src; at != dst;) {
      const std::span<const Arc> arcs = network().arcs(at);
      const Arc& arc = *std::find_if(arcs.begin(), arcs.end(), [&](const Arc& own) { return hops[own.to] < hops[at]; });
      spare.push_back(arc.channel << lane_bits_);
      at = arc.to;
    }
    spare.push_back(kEndOfPath);
  }
  if (kept_.empty() && first_few.size() == kFew) return spare.data();
  std::vector<std::vector<std::int32_t>>& store = sources_[src].store;
  if (store.empty() || store.back().size() + spare.size() > store.back().capacity())
    store.emplace_back().reserve(std::max(kBlock, spare.size()));
  return (kept_.empty() ? first_few[dst] : kept_[src * network().chip_count() + dst]) =
             &*store.back().insert(store.back().end(), spare.begin(), spare.end());
}

int LaneRoutes::hops(ChipId src, ChipId dst) {
  if (routes_ == nullptr) return hops_to(dst)[src];
  routes_->find_path(src, dst, sources_[src].channels);
  return count_of(sources_[src].channels);
}

void LaneRoutes::expect(const Traffic& traffic) {
  if (routes_ == nullptr) policy_ = router_.policy_for(traffic);
}

std::unique_ptr<RoutingPolicy> LaneRoutes::make_policy() {
  if (!policy_) expect(Traffic::all_to_all());
  return policy_();
}

const std::vector<std::int16_t>& LaneRoutes::hops_to(ChipId goal) {
  std::vector<std::int16_t>& hops = hops_to_[goal];
  if (!hops.empty()) return hops;
  for (const int own : topology::hops_from(network(), goal)) hops.push_back(static_cast<std::int16_t>(own));
  return hops;
}

const std::vector<double>& LaneRoutes::shortest_paths_to(ChipId goal) {
  std::vector<double>& paths = shortest_paths_to_[goal];
  if (!paths.empty()) return paths;
  topology::HopSearch search(network());
  search.run(goal);
  paths.resize(network().chip_count());
  paths[goal] = 1;
  for (const ChipId chip : search.order()) {
    for (const Arc& arc : network().arcs(chip))
      paths[chip] += search.hops(arc.to) < search.hops(chip) ? paths[arc.to] : 0;
  }
  return paths;
}

}  // namespace podsim::interconnect
