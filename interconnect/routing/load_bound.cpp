#include "interconnect/routing/load_bound.h"

#include <algorithm>

#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

double slab_floor(const Network& network, const Shape& shape, int axis) {
  constexpr int kMostSlabs = 64;
  const int side = shape.sides[axis];
  const int slabs = side == 1 ? 0 : std::min(side, kMostSlabs);
  const double chips = count_of(network.live_chips());
  std::vector<bool> inside(network.chip_count());
  double floor = 0;
  for (int slab = 0; slab < slabs; ++slab) {
    for (const ChipId chip : network.live_chips()) {
      inside[chip] = (shape.coordinates(chip)[axis] + slab * side / slabs) % side < side / 2;
    }
    double members = 0;
    double width = 0;
    for (const ChipId chip : network.live_chips()) {
      if (!inside[chip]) continue;
      ++members;
      for (const Arc& arc : network.arcs(chip)) width += inside[arc.to] ? 0 : network.speed(arc.channel);
    }
    if (width > 0) floor = std::max(floor, members * (chips - members) / width);
  }
  return floor;
}

}  // namespace

double all_to_all_floor(const Network& network) {
  const double chips = count_of(network.live_chips());
  if (chips == 1) return 0;
  double floor = 0;
  double all_links = 0;
  for (const ChipId chip : network.live_chips()) {
    floor = std::max(floor, (chips - 1) / network.capacity(chip));
    all_links += network.capacity(chip);
  }
  floor = std::max(floor, chips * (chips - 1) * topology::measure_distances(network).mean_hops / all_links);
  if (const std::optional<Shape>& shape = network.slice().shape) {
    for (int axis = 0; axis < kAxes; ++axis) floor = std::max(floor, slab_floor(network, *shape, axis));
  }
  return floor;
}

}  // namespace podsim::interconnect
