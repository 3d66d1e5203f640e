// The narrowest cut into halves that a search finds, beside a proof of how narrow one can be.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "topology/measures/cut_certificate.h"
#include "topology/network.h"

namespace podsim::topology {

// Widths are in links of full speed: a link at half its rate counts as half.
struct Bisection {
  std::vector<ChipId> side;  // half of the live chips, rounded down
  int links = 0;
  double width = 0;

  std::optional<double> spectral_bound;
  double flow_bound = 0;
  std::optional<double> certified_bound;  // in links
  double width_lower_bound = 0;
  int links_lower_bound = 0;     // rounded up to a count that a cut can have
  bool is_proven_least = false;  // in links
};

// The busiest link's load under any routing of one message for each ordered pair. The messages from one half to the
// other all cross the cut, which gives the bounds by flow.
struct AllToAllLoad {
  double weighted = HUGE_VAL;  // a slow link counts in proportion to its slowness
  double messages = weighted;
};
Bisection find_bisection(const Network& network, AllToAllLoad load = {});

// A certificate for a lattice. That which is built in serves, unless an effort is given for a new search.
CutCertificate certificate_for(const Network& network, const Bisection& found, std::optional<double> effort);

// Raises the bounds of a torus with all its chips by a certificate, if they fall short of the cut.
void certify(const Network& network, Bisection& bisection, std::optional<double> effort = std::nullopt);

}  // namespace podsim::topology
