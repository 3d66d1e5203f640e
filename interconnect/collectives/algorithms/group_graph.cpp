#include "interconnect/collectives/algorithms/group_graph.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace podsim::interconnect {

GroupGraph::GroupGraph(const Network& network, const Group& group) : neighbours_(group.size()) {
  absl::flat_hash_map<ChipId, int> rank_of;
  for (int rank = 0; rank < size(); ++rank) rank_of[group[rank]] = rank;
  std::vector<size_t> place(group.size());
  for (int rank = 0; rank < size(); ++rank) {
    std::vector<Neighbour>& known = neighbours_[rank];
    for (const Arc& arc : network.arcs(group[rank])) {
      const auto member = rank_of.find(arc.to);
      if (member == rank_of.end()) continue;
      const int other = member->second;
      if (place[other] >= known.size() || known[place[other]].rank != other) {
        place[other] = known.size();
        known.push_back({other, 0});
      }
      known[place[other]].speed += network.speed(arc.channel);
    }
  }
}

bool GroupGraph::are_neighbours(int a, int b) const {
  return std::any_of(neighbours_[a].begin(), neighbours_[a].end(),
                     [&](const Neighbour& other) { return other.rank == b; });
}

std::vector<int> GroupGraph::hops_from(int rank) const {
  const int unreached = size();
  std::vector<int> hops(size(), unreached);
  std::vector<int> queue(size(), rank);
  hops[rank] = 0;
  for (int next = 0, found = 1; next < found; ++next) {
    for (const Neighbour& neighbour : neighbours_[queue[next]]) {
      if (hops[neighbour.rank] < unreached) continue;
      hops[neighbour.rank] = hops[queue[next]] + 1;
      queue[found++] = neighbour.rank;
    }
  }
  return hops;
}

Status GroupGraph::check_connected() const {
  const std::vector<int> hops = hops_from(0);
  if (*std::max_element(hops.begin(), hops.end()) < size()) return ok();
  return bad_input("it needs groups that their own links hold together; choose by-axis, ring or direct");
}

}  // namespace podsim::interconnect
