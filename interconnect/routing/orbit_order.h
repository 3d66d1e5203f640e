// An order of lanes in which those of one orbit of channels stand together, so that every move of a rising path rises.
#pragma once

#include <absl/container/inlined_vector.h>

#include <vector>

#include "base/random.h"
#include "interconnect/routing/lane_order.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {

using ShortPath = absl::InlinedVector<ChannelId, 10>;

class OrbitOrder {
 public:
  // It starts as up_down_order() would be if each orbit of chips were one chip. No link joins two chips of one orbit.
  OrbitOrder(const Network& network, const topology::Symmetry& symmetry, int virtual_channels);

  LaneOrder lanes() const;

  // Moves one lane after another to the place at which the most of these paths rise.
  void fit_to(const std::vector<ShortPath>& paths);

 private:
  struct Use {
    int path;
    int hop;
  };

  // The places between which a path's hop must lie, if the hops before it take their lowest lanes and those after it
  // their highest. The first is not below the second if it cannot rise anyway.
  std::pair<double, double> window(const ShortPath& path, int hop) const;
  double* places_of(int orbit) { return &places_[static_cast<size_t>(orbit) * layers_]; }
  const double* places_at(ChannelId channel) const {
    return &places_[static_cast<size_t>(symmetry_->orbit_of(channel)) * layers_];
  }
  void move_lane(int orbit, int layer, const std::vector<std::pair<double, double>>& windows);
  void renumber();

  const Network* network_;
  const topology::Symmetry* symmetry_;
  int layers_;
  std::vector<double> places_;  // of each orbit's lanes, rising
  Random random_{1};
};

}  // namespace podsim::interconnect
