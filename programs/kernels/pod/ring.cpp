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

RingPlace load_ring_place(Writer& out) {
  const Place plan = out.buffer("plan", core::Space::kSmem, core::Element::kS32, 3);
  RingPlace ring{out.scalar("place"), out.scalar("ahead"), out.scalar("behind")};
  for (int index = 0; const Reg& reg : {ring.place, ring.ahead, ring.behind}) out(Op::kSld, reg, plan[4 * index++]);
  return ring;
}

void meet_ring_neighbours(Writer& out, const RingPlace& ring) {
  const Place present = out.barrier("present", 2);
  out.remark("in turn, since a neighbour may be one launch ahead");
  const Reg turn = out.scalar("turn");
  out(Op::kSand, turn, read_only("launches"), 1);
  out(Op::kSignal, present[turn], 1, read_only("core"), ring.ahead);
  out(Op::kSignal, present[turn], 1, read_only("core"), ring.behind);
  out(Op::kWait, present[turn], 2);
}

}  // namespace podsim::kernels
