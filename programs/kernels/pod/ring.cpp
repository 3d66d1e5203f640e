#include "programs/kernels/pod/ring.h"

#include "interconnect/collectives/algorithms/ring_order.h"

namespace podsim::kernels {

std::vector<std::vector<std::int32_t>> ring_plans(const topology::Network& network) {
  const topology::Groups groups = topology::whole_slice(network);
  const std::vector<int> order = interconnect::ring_order(network, groups.members[0], groups.radices);
  const int size = groups.size();
  const auto chip_at = [&](int place) { return groups.members[0][order[place % size]]; };
  std::vector<std::vector<std::int32_t>> plans(network.chip_count());
  for (int place = 0; place < size; ++place)
    plans[chip_at(place)] = {place, chip_at(place + 1), chip_at(place + size - 1)};
  return plans;
}

void load_ring_place(Listing& out) {
  out(".buffer plan smem s32[3]");
  int index = 0;
  for (const char* name : {"place", "ahead", "behind"}) {
    out(".reg {} = s{}", name, 29 + index);
    out("sld {}, plan[{}]", name, 4 * index++);
  }
}

void meet_ring_neighbours(Listing& out) {
  out(".barrier present[2]  # in turn, since a neighbour may be one launch ahead");
  out("sand s28, launches, 1");
  out("sem.signal present[s28], 1, core, ahead");
  out("sem.signal present[s28], 1, core, behind");
  out("sem.wait present[s28], 2");
}

}  // namespace podsim::kernels
