#include "interconnect/routing/tree_routes.h"

#include <limits>

#include "interconnect/routing/axis_routes.h"

namespace podsim::interconnect {
namespace {

using topology::HopSearch;

struct Choice {
  int arc = 0;
  double cost = std::numeric_limits<double>::infinity();
};

template <typename Cost>
Choice cheapest_hop_closer(const Network& network, const HopSearch& search, ChipId chip, Cost cost_of) {
  const std::span<const Arc> arcs = network.arcs(chip);
  Choice best;
  for (int i = 0; i < count_of(arcs); ++i) {
    if (search.hops(arcs[i].to) >= search.hops(chip)) continue;
    if (const double cost = cost_of(arcs[i]); cost < best.cost) best = {i, cost};
  }
  return best;
}

}  // namespace

TreeRoutes::TreeRoutes(const Network& network)
    : Routes(network),
      next_arc_(static_cast<size_t>(network.chip_count()) * network.chip_count()),
      all_to_all_{Loads(network.channel_count())} {}

template <typename Choose>
void TreeRoutes::send_inwards(const HopSearch& search, Choose choose) {
  const std::span<const ChipId> order = search.order();
  std::vector<double> passing(network().chip_count(), 1);
  for (size_t i = order.size() - 1; i > 0; --i) {
    const ChipId chip = order[i];
    std::uint16_t& next = next_arc_[entry(chip, order[0])];
    next = static_cast<std::uint16_t>(choose(chip));
    const Arc& arc = network().arcs(chip)[next];
    all_to_all_.loads[arc.channel] += passing[chip];
    passing[arc.to] += passing[chip];
  }
  all_to_all_.longest_route = std::max(all_to_all_.longest_route, search.farthest());
}

std::unique_ptr<TreeRoutes> TreeRoutes::in_dimension_order(const Network& network) {
  auto routes = std::make_unique<TreeRoutes>(network);
  const topology::Slice& slice = network.slice();
  const AxisOrder order = axis_order(network);
  std::vector<double> preference;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    const topology::Port port = slice.port_of(channel);
    const bool odd = slice.shape.value_or(Shape{}).coordinates(slice.tail(channel))[axis_of(port)] % 2 == 1;
    const auto place = std::find(order.begin(), order.end(), axis_of(port)) - order.begin();
    preference.push_back(static_cast<double>(place) + (is_backwards(port) == odd ? 0 : 0.5));
  }
  HopSearch search(network);
  for (const ChipId dst : network.live_chips()) {
    search.run(dst);
    routes->send_inwards(search, [&](ChipId chip) {
      return cheapest_hop_closer(network, search, chip, [&](const Arc& arc) { return preference[arc.channel]; }).arc;
    });
  }
  return routes;
}

void TreeRoutes::find_path(ChipId src, ChipId dst, Path& path) const {
  path.clear();
  while (src != dst) {
    const Arc& arc = network().arcs(src)[next_arc_[entry(src, dst)]];
    path.push_back(arc.channel);
    src = arc.to;
  }
}

}  // namespace podsim::interconnect
