#include "interconnect/rewiring/chain.h"

#include <algorithm>
#include <bit>

#include "base/job.h"
#include "base/parallel.h"
#include "base/random.h"

namespace podsim::interconnect {

Shifts shifts_round(const Shape& block) {
  const topology::Grid grid{block, {true, true, true}};
  Shifts shifts(block.chips());
  for (const ChipId cube : Ids<ChipId>(block.chips())) {
    for (const ChipId shift : Ids<ChipId>(block.chips())) shifts[cube].push_back(grid.add(cube, shift));
  }
  return shifts;
}

Chain::Chain(std::shared_ptr<const WiringScorer> scorer, Shifts shifts, SwitchSettings start, std::uint64_t seed)
    : scorer_(std::move(scorer)),
      shifts_(std::move(shifts)),
      seed_(Random(seed).next()),
      settings_(std::move(start)),
      cases_(scorer_->cases()),
      best_(settings_) {
  // The cases differ in one switch, so all start from the prices of one.
  constexpr int kRoundsToStart = 12;
  std::vector<WiringScorer::Case> all = cases_;
  cases_.resize(1);
  settle(kRoundsToStart);
  for (WiringScorer::Case& own : all) own.prices = cases_[0].prices;
  cases_ = std::move(all);
  best_score_ = HUGE_VAL;
  settle(2);
}

// Lets the prices follow the wiring.
void Chain::settle(int rounds) {
  scorer_->wire(settings_, trials_[0].workspace);
  for (WiringScorer::Case& own : cases_) {
    stop_if_cancelled();
    for (int round = 1; round <= rounds; ++round) {
      scorer_->score(own, trials_[0].workspace);
      if (round < rounds) WiringScorer::reprice(own, trials_[0].workspace);
    }
  }
  work_ += scorer_->work() * rounds * count_of(cases_);
  std::stable_sort(cases_.begin(), cases_.end(), [](auto& a, auto& b) { return a.score > b.score; });
  if (cases_[0].score >= best_score_) return;
  best_score_ = cases_[0].score;
  best_ = settings_;
}

// Most moves fail in the case that is worst already, so the others are seldom scored.
void Chain::attempt(std::int64_t move, double temperature, Trial& trial) const {
  Random random(Random(seed_ + move).next());
  trial.settings = settings_;
  std::vector<int>& next = trial.settings.next_cubes[random.below(count_of(settings_.next_cubes))];
  const int cubes = count_of(next);
  const int one = shifts_.empty() ? random.below(cubes) : next[0];
  const int other = (one + 1 + random.below(cubes - 1)) % cubes;
  if (shifts_.empty()) {
    std::swap(next[one], next[other]);
  } else {
    next = shifts_[other];
  }
  // The number of failures before a success, at even odds, falls off exponentially.
  const double slack = std::countr_zero(random.next() | 1ULL << 32) + random.fraction();
  const double limit = cases_[0].score * (1 + temperature * slack);
  scorer_->wire(trial.settings, trial.workspace);
  trial.cases.resize(cases_.size());
  trial.is_taken = true;
  trial.scores = 0;
  for (size_t index = 0; trial.is_taken && index < cases_.size(); ++index) {
    WiringScorer::Case& own = trial.cases[index] = cases_[index];
    // A move that opens a shortcut first overloads it, so one that has hope gets time for its prices to follow.
    constexpr int kMostRounds = 6;
    const double unevenness = own.score - own.hope;
    for (int round = 0; round < kMostRounds; ++round) {
      scorer_->score(own, trial.workspace);
      ++trial.scores;
      if (!(own.hope + unevenness <= limit) && own.score > limit) break;
      WiringScorer::reprice(own, trial.workspace);
      if (own.score <= limit) break;
    }
    trial.is_taken = own.score <= limit;
  }
}

void Chain::advance(double until_work, double temperature, int at_once) {
  trials_.resize(at_once);
  while (work_ < until_work) {
    stop_if_cancelled();
    parallel_for(at_once, [&](int index) { attempt(moves_ + index, temperature, trials_[index]); });
    for (Trial& trial : trials_) {
      ++moves_;
      work_ += scorer_->work() * trial.scores;
      if (trial.is_taken) {
        std::swap(settings_, trial.settings);
        std::swap(cases_, trial.cases);
        settle(cases_.size() == 1 ? 2 : 1);
      }
      if (trial.is_taken || work_ >= until_work) break;
    }
  }
}

}  // namespace podsim::interconnect
