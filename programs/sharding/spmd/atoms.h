// An atom is a sub-axis of prime size. Cut into atoms, any two shardings on a mesh are made of the same pieces.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "programs/sharding/axes.h"

namespace podsim::sharding {

using AtomLayout = absl::InlinedVector<Axes, 4>;  // by dimension

inline bool holds(const Axes& atoms, Axis atom) { return std::find(atoms.begin(), atoms.end(), atom) != atoms.end(); }

// It cuts axes at every place where one of its shardings does.
class Atomiser {
 public:
  Atomiser(const Mesh& mesh, std::initializer_list<const Sharding*> shardings);

  // Not if one cuts 6 as 2 x 3, and another as 3 x 2.
  bool is_possible() const;
  Axes atoms(const Axes& axes) const;
  AtomLayout atoms(const Sharding& sharding) const;
  // Those of the whole mesh, but for these axes.
  Axes atoms_but(const Axes& taken) const;

 private:
  void note(const Axes& axes);

  Axes whole_axes_;
  absl::InlinedVector<std::pair<int, int>, 12> cuts_;  // an axis, and the product of the atoms before the cut
};

// With neighbours in one axis merged again.
Axes joined(const Axes& atoms);

}  // namespace podsim::sharding
