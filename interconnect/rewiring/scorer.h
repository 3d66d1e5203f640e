// A quick estimate of a wiring's load under the best routing, by which the search tells a better one from a worse.
#pragma once

#include <cmath>
#include <vector>

#include "interconnect/rewiring/goal.h"
#include "interconnect/rewiring/walk_flow.h"

namespace podsim::interconnect {

// `shifts[a][b]` is the cube to which shift b takes cube a.
using Shifts = std::vector<std::vector<int>>;

class WiringScorer {
 public:
  // Where all cubes are wired alike, the sources of one stand for all. They then send the mean traffic of all cubes,
  // and only faults that all cubes have count. Without shifts, it scores any wiring.
  explicit WiringScorer(const WiringGoal& goal, const Shifts& shifts = {});

  // A state of health, with the prices that even out its loads. They change little from one wiring to the next.
  struct Case {
    int dead_switch = -1;
    std::vector<ByPort<float>> prices;
    double score = 0;
    double hope = 0;  // about the least that better prices could make of the score
  };
  std::vector<Case> cases() const;

  // One for each thread.
  struct Workspace {
    WalkGraph graph;
    WalkScratch scratch;
    std::vector<ByPort<float>> speeds;
    std::vector<ByPort<float>> loads;
    float mean_load = 0;
    float mean_price = 0;
  };
  void wire(const SwitchSettings& settings, Workspace& workspace) const;

  // Of the workspace's wiring, under the case's prices.
  void score(Case& scored, Workspace& workspace) const;
  // Moves the prices towards those that even out the loads of the last score.
  static void reprice(Case& scored, const Workspace& workspace);

  // Of one score, in chips x sources.
  double work() const { return 1.0 * count_of(batches_) * kWalkLanes * goal_->shape.chips(); }

 private:
  void list_sources(const Shifts& shifts);
  void weigh(const Case& scored, Workspace& workspace) const;

  const WiringGoal* goal_;
  int cube_chips_;
  int period_;
  // Chips are numbered cube by cube here.
  std::vector<int> number_of_;
  std::vector<ByPort<int>> copper_;                    // every cube is led back into itself
  std::vector<int> plus_face_;                         // by switch: its chip in the first cube
  std::vector<std::array<float, kAxes>> link_speeds_;  // of a period, like the next
  std::vector<bool> is_alive_;
  std::vector<WalkSources> batches_;
  double messages_ = 0;
};

}  // namespace podsim::interconnect
