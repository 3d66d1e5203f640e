// XLA knows only a few direct ways between shardings, and tells them apart by each dimension's number of shards. For
// any other pair it goes through other shardings, and at worst gathers the whole tensor. XLA's log calls that an
// "involuntary full rematerialization".
#pragma once

#include <vector>

#include "programs/sharding/axes.h"

namespace podsim::sharding {

// The shardings between the two, in order; none if the way is direct. `manual` axes are not the partitioner's to use.
std::vector<Sharding> detour_between(const Mesh& mesh, const Sharding& from, const Sharding& to, const Axes& manual);

}  // namespace podsim::sharding
