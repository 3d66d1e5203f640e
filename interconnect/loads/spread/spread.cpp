#include "interconnect/loads/spread/spread.h"

#include <algorithm>
#include <array>

#include "base/parallel.h"
#include "interconnect/loads/spread/cluster_spread.h"
#include "interconnect/loads/spread/lattice_spread.h"

namespace podsim::interconnect {
namespace {

// A healthy mesh is its own mirror image along each axis, so the sources of one corner's eighth stand for all.
Flow spread_by_mirrors(const Network& network) {
  const topology::Slice& slice = network.slice();
  const Shape& shape = slice.regular_grid().shape;
  const Shape corner{{(shape.sides[0] + 1) / 2, (shape.sides[1] + 1) / 2, (shape.sides[2] + 1) / 2}};
  Flow flow{.longest_route = shape.sides[0] + shape.sides[1] + shape.sides[2] - kAxes};
  flow.loads = sum_over_shares(corner.chips(), network.channel_count(), [&](Share share, std::span<double> loads) {
    ShortestPathFlow search(network);
    for (int i = share.first; i < share.last; ++i) {
      const Coordinates at = corner.coordinates(ChipId{i});
      double weight = 1;
      for (int axis = 0; axis < kAxes; ++axis) weight /= 2 * at[axis] + 1 == shape.sides[axis] ? 2 : 1;
      search.add({shape.chip_at(at)}, weight, loads);
    }
  });
  for (int axis = 0; axis < kAxes; ++axis) {
    const Loads half = flow.loads;
    for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
      Coordinates at = shape.coordinates(slice.tail(channel));
      at[axis] = shape.sides[axis] - 1 - at[axis];
      const topology::Port port = slice.port_of(channel);
      flow.loads[channel] += half[slice.channel_at(shape.chip_at(at), axis_of(port) == axis ? opposite(port) : port)];
    }
  }
  return flow;
}

Flow spread_by_search(const Network& network, const Traffic& traffic, const std::vector<Source>& sources) {
  std::vector<int> farthest(sources.size() + 1);
  Flow flow{.hops = std::vector<int>(traffic.demands.size())};
  flow.loads = sum_over_shares(count_of(sources), network.channel_count(), [&](Share share, std::span<double> loads) {
    ShortestPathFlow search(network);
    for (int i = share.first; i < share.last; ++i) {
      farthest[i] = search.add(sources[i], traffic.between_all_pairs, loads);
      for (const Demand& demand : sources[i].demands)
        flow.hops[&demand - traffic.demands.data()] = search.hops(demand.dst);
    }
  });
  flow.longest_route = *std::max_element(farthest.begin(), farthest.end());
  return flow;
}

Flow spread_all_to_all(const Network& network) {
  const topology::Slice& slice = network.slice();
  const topology::Symmetry symmetry = topology::Symmetry::of(network);
  if (symmetry.representatives().size() < kLanes) {
    const Traffic traffic = Traffic::all_to_all();
    Flow flow = spread_by_search(network, traffic, sources_of(network, traffic, symmetry));
    flow.loads = symmetry.completed(flow.loads);
    return flow;
  }
  constexpr int kGainOfLattice = 3;  // for each source, over clusters
  if (slice.is_lattice() && symmetry.order() <= kGainOfLattice) return LatticeSpread(slice).all_to_all(network);
  if (slice.grid && slice.grid->is_mesh() && network.is_intact()) return spread_by_mirrors(network);
  return spread_by_clusters(network, symmetry);
}

}  // namespace

ShortestPathFlow::ShortestPathFlow(const Network& network)
    : network_(&network),
      chips_(network.chip_count()),
      order_(network.chip_count()),
      forward_hops_(network.live_link_count()) {}

int ShortestPathFlow::add(const Source& source, double to_everyone, std::span<double> loads) {
  std::fill(chips_.begin(), chips_.end(), Chip{});
  for (const Demand& demand : source.demands) chips_[demand.dst].onward = demand.messages;
  int waiting = source.demands.empty() ? count_of(network_->live_chips()) - 1 : count_of(source.demands);
  chips_[source.chip] = {.paths = 1, .hops = 0};
  order_[0] = source.chip;
  int found = 1;
  int hop_count = 0;
  int farthest = 0;
  for (int next = 0; waiting > 0; ++next) {
    const ChipId from = order_[next];
    Chip& chip = chips_[from];
    if (next > 0 && chip.onward + to_everyone > 0) --waiting;
    chip.onward = (chip.onward + to_everyone) / chip.paths;
    farthest = chip.hops;
    for (const Arc& arc : network_->arcs(from)) {
      Chip& neighbour = chips_[arc.to];
      if (neighbour.hops < 0) {
        neighbour.hops = farthest + 1;
        order_[found++] = arc.to;
      }
      if (neighbour.hops <= farthest) continue;
      neighbour.paths += chip.paths;
      forward_hops_[hop_count++] = {from, arc};
    }
  }
  while (hop_count > 0) {
    const Hop& hop = forward_hops_[--hop_count];
    const double onward = chips_[hop.arc.to].onward;
    loads[hop.arc.channel] += chips_[hop.from].paths * onward;
    chips_[hop.from].onward += onward;
  }
  return farthest;
}

std::vector<Source> sources_of(const Network& network, const Traffic& traffic) {
  std::vector<Source> sources;
  if (traffic.is_all_to_all()) {
    for (const ChipId chip : network.live_chips()) sources.push_back({chip});
  }
  for (auto first = traffic.demands.begin(); first != traffic.demands.end();) {
    const auto last =
        std::find_if(first, traffic.demands.end(), [&](const Demand& next) { return next.src != first->src; });
    sources.push_back({first->src, {first, last}});
    first = last;
  }
  return sources;
}

std::vector<Source> sources_of(const Network& network, const Traffic& traffic, const topology::Symmetry& symmetry) {
  std::vector<Source> sources = sources_of(network, traffic);
  std::erase_if(sources, [&](const Source& source) { return symmetry.representative_of(source.chip) != source.chip; });
  return sources;
}

Flow spread(const Network& network, const Traffic& traffic) {
  if (!traffic.is_all_to_all()) return spread_by_search(network, traffic, sources_of(network, traffic));
  Flow flow = spread_all_to_all(network);
  for (double& load : flow.loads) load *= traffic.between_all_pairs;
  return flow;
}

}  // namespace podsim::interconnect
