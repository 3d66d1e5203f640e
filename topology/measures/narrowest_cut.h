// The narrowest cut between any two parts of a slice, however unequal.
#pragma once

#include "topology/network.h"

namespace podsim::topology {

// In links of full speed, by the method of Stoer and Wagner (1997). Its time grows with chips x links.
double narrowest_cut(const Network& network);

}  // namespace podsim::topology
