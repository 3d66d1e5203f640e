#include "interconnect/routing/table_routes.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/prices.h"
#include "interconnect/routing/virtual_channels.h"

namespace podsim::interconnect {

void TableRoutes::add(ChipId src, ChipId dst, const Way& way) {
  int& first = pairs_[{src, dst}].way;
  splits_ |= first != kNoWay;
  ways_.push_back({static_cast<std::int64_t>(channels_.size()), count_of(way.channels), first, way.share});
  first = count_of(ways_) - 1;
  channels_.insert(channels_.end(), way.channels.begin(), way.channels.end());
  lanes_.insert(lanes_.end(), way.virtual_channels.begin(), way.virtual_channels.end());
  for (const int lane : way.virtual_channels) virtual_channels_ = std::max(virtual_channels_, lane + 1);
}

Way TableRoutes::way_of(const Stored& stored, double all_weights) const {
  return {std::span(channels_).subspan(stored.start, stored.hops),
          lanes_.empty() ? std::span(lanes_) : std::span(lanes_).subspan(stored.start, stored.hops),
          stored.weight / all_weights};
}

void TableRoutes::for_each_stored(WayVisitor visit) const {
  for (const Stored& stored : ways_) visit(way_of(stored));
}

void TableRoutes::for_each_covering_path(PathVisitor visit) const {
  for_each_stored([&](const Way& way) { visit(way.channels); });
}

void TableRoutes::find_path(ChipId src, ChipId dst, Path& path) const {
  const Way way = src == dst ? Way{} : way_of(ways_[pairs_.at({src, dst}).way]);
  path.assign(way.channels.begin(), way.channels.end());
}

void TableRoutes::for_each_way(ChipId src, ChipId dst, Path& /*scratch*/, WayVisitor visit) const {
  if (src == dst) return visit({});
  const int first = pairs_.at({src, dst}).way;
  double all_weights = 0;
  for (int way = first; way != kNoWay; way = ways_[way].next) all_weights += ways_[way].weight;
  for (int way = first; way != kNoWay; way = ways_[way].next) visit(way_of(ways_[way], all_weights));
}

std::vector<Lane> TableRoutes::find_cycle() const {
  if (lanes_.empty()) return {};
  return sort_lanes(network(), [&](WayVisitor visit) { for_each_stored(visit); }).cycle;
}

void TableRoutes::forget_virtual_channels() {
  lanes_ = {};
  virtual_channels_ = 0;
}

void TableRoutes::load_links(ChipId src, ChipId dst) {
  Path unused;
  for_each_way(src, dst, unused, [&](const Way& way) {
    for (const ChannelId channel : way.channels) all_to_all_.loads[channel] += way.share;
    all_to_all_.longest_route = std::max(all_to_all_.longest_route, count_of(way.channels));
  });
}

// First come the lanes that the table leaves unused, and then its own. An extra virtual channel joins any pair.
LaneOrder TableRoutes::order_around(int virtual_channels, bool has_extra) const {
  const std::vector<Lane> used = sort_lanes(network(), [&](WayVisitor visit) { for_each_stored(visit); }).order;
  std::vector<std::vector<bool>> is_used(virtual_channels, std::vector<bool>(network().channel_count()));
  for (const Lane& lane : used) is_used[lane.virtual_channel][lane.channel] = true;
  std::vector<Lane> lanes = up_down_order(network(), virtual_channels).lanes();
  std::erase_if(lanes, [&](const Lane& lane) { return is_used[lane.virtual_channel][lane.channel]; });
  lanes.insert(lanes.end(), used.begin(), used.end());
  for (const Lane& lane : has_extra ? std::vector(up_down_order(network(), 1).lanes()) : std::vector<Lane>())
    lanes.push_back({lane.channel, virtual_channels});
  return {network(), std::move(lanes), ""};
}

// Returns whether all got one, and leaves the others in the list.
bool TableRoutes::add_detours(const LaneOrder& order, std::vector<std::pair<ChipId, ChipId>>& broken) {
  constexpr int kSquarings = 5;
  constexpr double kHopPrice = 0.05;
  const double level = std::max(all_to_all_floor(network()), find_bottleneck(network(), all_to_all_.loads).load);
  std::vector<double> prices(network().channel_count());
  const auto reprice = [&](ChannelId channel) {
    const double ratio = (all_to_all_.loads[channel] + 1) / (network().speed(channel) * level);
    prices[channel] = kHopPrice + steep(std::min(ratio, 1e4), kSquarings);
  };
  for (const Lane& lane : order.lanes()) reprice(lane.channel);
  RisingPaths search(network(), order);
  Path path;
  for (const auto& [src, dst] : std::exchange(broken, {})) {
    search.run(src, prices);
    if (std::isinf(search.cost(dst))) {
      broken.emplace_back(src, dst);
      continue;
    }
    search.path_to(dst, path);
    std::vector<int> chosen(path.size());
    order.choose(path, chosen);
    const std::vector<std::uint8_t> lanes(chosen.begin(), lanes_.empty() ? chosen.begin() : chosen.end());
    add(src, dst, {path, lanes});
    load_links(src, dst);
    for (const ChannelId channel : path) reprice(channel);
  }
  return broken.empty();
}

std::int64_t TableRoutes::finish(int virtual_channels) {
  std::vector<std::pair<ChipId, ChipId>> broken;
  for (const ChipId src : network().live_chips()) {
    for (const ChipId dst : network().live_chips()) {
      if (src != dst && pairs_.at({src, dst}).way == kNoWay) broken.emplace_back(src, dst);
      load_links(src, dst);
    }
  }
  const std::int64_t detours = count_of(broken);
  if (detours == 0) return 0;
  Random(1).shuffle(broken);
  const int usable = std::max(virtual_channels, virtual_channels_);
  if (usable == kMostVirtualChannels) forget_virtual_channels();
  if (lanes_.empty()) {
    add_detours(up_down_order(network(), std::max(usable, 2)), broken);
  } else if (!add_detours(order_around(usable, false), broken)) {
    add_detours(order_around(usable, true), broken);
  }
  return detours;
}

}  // namespace podsim::interconnect
