#include "interconnect/loads/spread/cluster_spread.h"

#include <algorithm>
#include <utility>

#include "base/parallel.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

using Cluster = std::vector<ChipId>;

// Reversing every path turns all-to-all into itself, so only one of two opposite orbits of channels is summed.
std::vector<ChannelId> summed_channels(const Network& network, const topology::Symmetry& symmetry) {
  std::vector<ChannelId> channels;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (network.speed(channel) > 0 && symmetry.orbit_of(channel) <= symmetry.orbit_of(reverse(channel)))
      channels.push_back(channel);
  }
  return channels;
}

PaddedGraph padded(const Network& network, const topology::HopSearch& sweep, std::span<const ChannelId> summed) {
  using Chip = PaddedGraph::Chip;
  PaddedGraph::Group spare{};
  spare.fill(static_cast<Chip>(network.chip_count()));
  PaddedGraph graph{std::vector(network.chip_count(), spare)};
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
    graph.more.push_back(count_of(graph.groups));
    size_t count = 0;
    for (const Arc& arc : network.arcs(chip)) {
      if (count > 0 && count % spare.size() == 0) graph.groups.push_back(spare);
      (count < spare.size() ? graph.groups[chip] : graph.groups.back())[count % spare.size()] =
          static_cast<Chip>(arc.to);
      ++count;
      graph.is_bipartite &= sweep.hops(arc.to) != sweep.hops(chip);
    }
  }
  graph.more.push_back(count_of(graph.groups));
  for (const ChannelId channel : summed)
    graph.links.push_back(
        {static_cast<Chip>(network.slice().tail(channel)), static_cast<Chip>(network.slice().head(channel))});
  return graph;
}

// Each grows from the first chip left over, to the nearest that are left over too. In a bipartite wiring it keeps to
// one side, whose distances to any chip are all odd or all even, and so take half as many values.
std::vector<Cluster> clusters_of(const Network& network, const topology::HopSearch& sweep, bool is_bipartite,
                                 std::span<const ChipId> chips) {
  std::vector<Cluster> clusters;
  std::vector<std::uint8_t> is_taken(network.chip_count(), 1);
  for (const ChipId chip : chips) is_taken[chip] = 0;
  std::vector<ChipId> seen_from(network.chip_count(), ChipId{-1});
  std::vector<ChipId> queue;
  for (const ChipId seed : sweep.order()) {
    if (is_taken[seed] != 0) continue;
    Cluster& cluster = clusters.emplace_back();
    queue.assign(1, seen_from[seed] = seed);
    for (size_t next = 0; next < queue.size() && cluster.size() < kLanes; ++next) {
      const ChipId chip = queue[next];
      if (is_taken[chip] == 0 && (!is_bipartite || (sweep.hops(chip) - sweep.hops(seed)) % 2 == 0)) {
        is_taken[chip] = 1;
        cluster.push_back(chip);
      }
      for (const Arc& arc : network.arcs(chip)) {
        if (std::exchange(seen_from[arc.to], seed) != seed) queue.push_back(arc.to);
      }
    }
  }
  return clusters;
}

// The sources of each search: a byte of bits for each of eight clusters that lie close together.
std::vector<std::vector<ChipId>> searches_for(const Network& network, const topology::HopSearch& sweep,
                                              bool is_bipartite, std::span<const ChipId> sources) {
  std::vector<Cluster> cluster_led_by(network.chip_count());
  std::vector<ChipId> leaders;
  for (Cluster& cluster : clusters_of(network, sweep, is_bipartite, sources)) {
    cluster.resize(kLanes, ChipId{-1});
    cluster_led_by[leaders.emplace_back(cluster[0])] = cluster;
  }
  std::vector<std::vector<ChipId>> searches;
  for (const Cluster& near : clusters_of(network, sweep, is_bipartite, leaders)) {
    std::vector<ChipId>& own = searches.emplace_back();
    for (const ChipId leader : near)
      own.insert(own.end(), cluster_led_by[leader].begin(), cluster_led_by[leader].end());
  }
  return searches;
}

// Fills the visits and levels. No branch depends on the wiring, since none could be predicted.
void pick_out(const topology::WideSearch& wide, int cluster, ClusterSearch& search) {
  ClusterSearch::Visit* const visits = search.visits.data();
  search.levels.assign(1, 0);
  for (int level = 0, found = 0; level <= wide.farthest(); ++level) {
    for (const auto& [chip, sources] : wide.at_distance(level)) {
      const auto lanes = static_cast<LaneMask>(sources >> (kLanes * cluster));
      visits[found] = {static_cast<PaddedGraph::Chip>(chip), lanes};
      found += lanes != 0 ? 1 : 0;
    }
    if (found == search.levels.back()) break;
    search.levels.push_back(found);
  }
}

}  // namespace

Flow spread_by_clusters(const Network& network, const topology::Symmetry& symmetry) {
  topology::HopSearch sweep(network);
  sweep.run(network.live_chips()[0]);
  const std::vector<ChannelId> summed = summed_channels(network, symmetry);
  const PaddedGraph graph = padded(network, sweep, summed);
  const auto searches = searches_for(network, sweep, graph.is_bipartite, symmetry.representatives());
  std::vector<int> farthest(searches.size());
  const std::vector<double> sums =
      sum_over_shares(kLanes * count_of(searches), network.channel_count(), [&](Share share, std::span<double> loads) {
        const size_t chips = network.chip_count() + 1;
        topology::WideSearch wide(network);
        ClusterSearch search{.graph = &graph,
                             .visits = std::vector<ClusterSearch::Visit>(kLanes * chips),
                             .distances = std::vector<std::uint32_t>(chips),
                             .paths = std::vector<LaneValues>(chips),
                             .onward = std::vector<LaneValues>(chips),
                             .loads = std::vector<LaneValues>(summed.size())};
        for (int index = share.first / kLanes; index < share.last / kLanes; ++index) {
          wide.run(searches[index]);
          farthest[index] = wide.farthest();
          for (int cluster = 0; cluster < count_of(searches[index]) / kLanes; ++cluster) {
            pick_out(wide, cluster, search);
            add_loads(search);
          }
        }
        for (size_t link = 0; link < summed.size(); ++link) {
          for (const double lane : search.loads[link].lanes) loads[summed[link]] += lane;
        }
      });
  Flow flow{symmetry.completed(sums), std::ranges::max(farthest)};
  for (const ChannelId channel : summed) flow.loads[reverse(channel)] = flow.loads[channel];
  return flow;
}

}  // namespace podsim::interconnect
