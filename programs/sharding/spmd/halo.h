// What a device needs from its neighbours when an op moves elements along a dimension that is split.
#pragma once

#include <map>
#include <span>

#include "programs/sharding/rules.h"

namespace podsim::sharding {

// One permute, in which each shard sends and receives at most once.
struct Halo {
  int operand;
  int dim;
  std::int64_t width;
  std::map<int, int> senders;  // by receiver
};

// For the operands' shardings, which agree with the result's.
std::vector<Halo> halos_of(const Op& op, const Program& program, std::span<const Sharding> shardings);

// For a rotation of a dimension that is split evenly.
std::vector<Halo> halos_of_roll(int dim, std::int64_t size, int shards, std::int64_t shift);

}  // namespace podsim::sharding
