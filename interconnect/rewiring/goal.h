// What a wiring of the switches is wanted for.
#pragma once

#include <vector>

#include "interconnect/traffic.h"
#include "topology/switch_settings.h"

namespace podsim::interconnect {

using topology::SwitchSettings;

// The least load on the busiest link. Faults stay where they are when the wiring changes: a link is known by the chip
// and the axis of its + port.
struct WiringGoal {
  Shape shape;
  int cube_side = 0;
  Traffic traffic;
  std::vector<bool> chip_alive;
  std::vector<double> link_speed;    // three for each chip; 0 is dead
  bool survives_any_switch = false;  // the load is then that with the worst switch dead too
};

}  // namespace podsim::interconnect
