// The narrowest cut into halves that a search finds, beside a proof of how narrow one can be.
#pragma once

#include <optional>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

// Widths are in links of full speed: a link at half its rate counts as half.
struct Bisection {
  std::vector<ChipId> side;  // half of the live chips, rounded down
  int links = 0;
  double width = 0;

  std::optional<double> spectral_bound;
  double flow_bound = 0;
  int links_lower_bound = 0;  // the better of the two, rounded up to a count that a cut can have
  bool is_proven_least = false;
};

// `all_to_all_load` is the busiest link's load under any routing of one message for each ordered pair. The messages
// from one half to the other all cross the cut, which gives the bound by flow.
Bisection find_bisection(const Network& network, double all_to_all_load);

}  // namespace podsim::topology
