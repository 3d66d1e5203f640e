// The low end of the spectrum of a network's Laplacian, with links weighted by their speed.
#pragma once

#include <optional>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

struct Spectrum {
  // No more than the second eigenvalue. Absent where a proof would take too long.
  std::optional<double> proven_connectivity;
  // Smooth vectors, with an entry for each chip. Splitting one at its median tends to cut few links.
  std::vector<std::vector<double>> low_modes;
};

// Needs two live chips.
Spectrum low_spectrum(const Network& network);

}  // namespace podsim::topology
