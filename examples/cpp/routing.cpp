// Adds a routing that never takes a link that wraps round, and holds it against the default.
#include <podsim/podsim.h>

#include <iostream>

namespace {

std::vector<podsim::ChipId> straight(const podsim::System& system, podsim::ChipId src, podsim::ChipId dst) {
  std::array<int, 3> place = system.coordinates(src);
  const std::array<int, 3> goal = system.coordinates(dst);
  std::vector<podsim::ChipId> path{src};
  for (size_t axis = 0; axis < place.size(); ++axis) {
    while (place[axis] != goal[axis]) {
      place[axis] += place[axis] < goal[axis] ? 1 : -1;
      path.push_back(system.chip_at(place));
    }
  }
  return path;
}

}  // namespace

int main() {
  podsim::Extensions extensions;
  extensions.add_routing("straight", straight);

  const podsim::System usual("4x4x8", {.extensions = extensions});
  const podsim::Bytes message{1 << 30};
  const double ratio =
      usual.with_routing("straight").pattern("all-to-all", message).time / usual.pattern("all-to-all", message).time;
  std::cout << "Without the wraps, all-to-all takes " << ratio << " times as long\n\n";

  // Every command knows it too.
  std::cout << podsim::ask({"traffic", "tornado", "--topology", "4x4x8", "--sweep", "routing=static,straight"},
                           extensions)
                   .output;
}
