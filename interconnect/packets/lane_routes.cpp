#include "interconnect/packets/lane_routes.h"

#include <algorithm>
#include <bit>

namespace podsim::interconnect {

LaneRoutes::LaneRoutes(const Router& router, int most_virtual_channels)
    : network_(&router.network()),
      routes_(router.routes()),
      rule_(&router.deadlock_check()),
      virtual_channels_(std::min(most_virtual_channels, rule_->virtual_channels)),
      lane_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(virtual_channels_ - 1)))) {
  constexpr int kMostChipsKept = 1024;
  const int chips = network().chip_count();
  if (chips <= kMostChipsKept) kept_.resize(static_cast<size_t>(chips) * chips);
  for (int channel = 0; channel < network().channel_count(); ++channel)
    single_hops_.insert(single_hops_.end(), {channel << lane_bits_, kEndOfPath});
}

const std::int32_t* LaneRoutes::find_path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare) {
  constexpr size_t kBlock = 1 << 16;
  routes_->find_path(src, dst, channels_);
  spare.resize(channels_.size());
  rule_->choose(channels_, spare);
  for (size_t hop = 0; hop < channels_.size(); ++hop)
    spare[hop] = channels_[hop] << lane_bits_ | std::min(spare[hop], virtual_channels_ - 1);
  spare.push_back(kEndOfPath);
  if (kept_.empty()) return spare.data();
  if (store_.empty() || store_.back().size() + spare.size() > store_.back().capacity())
    store_.emplace_back().reserve(std::max(kBlock, spare.size()));
  return kept_[src * network().chip_count() + dst] =
             &*store_.back().insert(store_.back().end(), spare.begin(), spare.end());
}

int LaneRoutes::hops(ChipId src, ChipId dst) {
  routes_->find_path(src, dst, channels_);
  return count_of(channels_);
}

}  // namespace podsim::interconnect
