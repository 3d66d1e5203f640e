// One run of simulated annealing over the settings of the switches.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "interconnect/rewiring/scorer.h"

namespace podsim::interconnect {

// The cubes as the points of a block with these sides, which is shifted round its axes.
Shifts shifts_round(const Shape& block);

class Chain {
 public:
  // With shifts, a move gives one switch another shift, so that all cubes stay alike. Without, it exchanges the cubes
  // to which one switch leads two others.
  Chain(std::shared_ptr<const WiringScorer> scorer, Shifts shifts, SwitchSettings start, std::uint64_t seed);

  // Tries moves until this much work is done. A move that makes the score worse by the temperature, as a share, is
  // taken half of the time. So many moves are scored at once, as if all before them would fail, which changes no
  // result.
  void advance(double until_work, double temperature, int at_once);

  const Shifts& shifts() const { return shifts_; }
  const SwitchSettings& best() const { return best_; }
  double best_score() const { return best_score_; }
  std::int64_t moves() const { return moves_; }

 private:
  struct Trial {
    SwitchSettings settings;
    std::vector<WiringScorer::Case> cases;
    WiringScorer::Workspace workspace;
    int scores = 0;
    bool is_taken = false;
  };

  void settle(int rounds);
  void attempt(std::int64_t move, double temperature, Trial& trial) const;

  std::shared_ptr<const WiringScorer> scorer_;
  Shifts shifts_;
  std::uint64_t seed_;
  SwitchSettings settings_;
  std::vector<WiringScorer::Case> cases_;  // the worst first
  std::vector<Trial> trials_ = std::vector<Trial>(1);
  SwitchSettings best_;
  double best_score_ = HUGE_VAL;
  std::int64_t moves_ = 0;
  double work_ = 0;
};

}  // namespace podsim::interconnect
