// Networks for tests and benchmarks.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/machine.h"
#include "base/random.h"
#include "topology/network.h"
#include "topology/switch_settings.h"

namespace podsim::testing {

using topology::Network;

template <typename T>
T must(Result<T> result) {
  if (!result.ok()) throw std::runtime_error(message_of(result.status()));
  return *std::move(result);
}

const Machine& v4();

// Any shape is allowed.
Network network(const std::string& name, const std::vector<std::string>& faults = {});

// A wiring without coordinates.
Network wired(int chips, const std::vector<std::pair<int, int>>& links);

struct Damage {
  int dead_links = 0;
  int dead_chips = 0;
  int slow_links = 0;
};
// Draws again until the slice holds together.
Network damaged(const topology::Slice& slice, Damage damage, Random& random);

// A small torus, twisted or not, with sides odd and even, in one to three dimensions.
topology::Slice random_lattice(Random& random);
// Each switch shifts the cubes round by an amount of its own, so that all cubes look alike.
topology::SwitchSettings random_shifts(const Shape& shape, Random& random);

// A lattice, a mesh or an irregular wiring; healthy, or with faults of every kind.
Network random_network(Random& random);

}  // namespace podsim::testing
