#include "interconnect/rewiring/search.h"

#include <algorithm>
#include <optional>

#include "base/job.h"
#include "base/parallel.h"
#include "base/random.h"
#include "interconnect/rewiring/chain.h"
#include "interconnect/rewiring/live_cubes.h"

namespace podsim::interconnect {
namespace {

// About ten seconds on two cores for 1,024 chips. A pod gets eight times that.
constexpr double kUsualWork = 3e9;

// If the goal does, the search may keep to wirings whose cubes are all alike, which are far quicker to score.
bool treats_cubes_alike(const WiringGoal& goal, const topology::Blocks& blocks) {
  if (!goal.traffic.is_all_to_all() || std::ranges::count(goal.chip_alive, false) > 0) return false;
  const std::vector<ChipId> first = blocks.chips_of(0);
  for (int cube = 1; cube < blocks.count(); ++cube) {
    for (int place = 0; const ChipId chip : blocks.chips_of(cube)) {
      const auto speeds = goal.link_speed.begin();
      if (!std::equal(speeds + kAxes * chip, speeds + kAxes * (chip + 1), speeds + kAxes * first[place++]))
        return false;
    }
  }
  return true;
}

class Annealing {
 public:
  Annealing(const WiringGoal& goal, const WiringSearch& search)
      : goal_(&goal),
        spared_(goal),
        search_(&search),
        apart_(SwitchSettings::apart(goal.shape, goal.cube_side)),
        random_(search.seed) {
    spared_.survives_any_switch = false;
    const double size = goal.shape.chips() / 1024.0;
    work_ = search.effort * kUsualWork * (size > 1 ? size * std::sqrt(size) : std::sqrt(std::sqrt(size)));
  }

  FoundWirings run() {
    const size_t finalists = goal_->survives_any_switch ? 1 : 4;
    const topology::Blocks blocks(goal_->shape, apart_.cube());
    if (treats_cubes_alike(*goal_, blocks)) {
      anneal_shifts(blocks.tiling(), 1);
    } else {
      anneal_shifts(blocks.tiling(), goal_->traffic.is_all_to_all() ? 0.7 : 0.3);
      anneal_freely();
    }
    for (const Chain& chain : chains_) {
      if (found_.finalists.size() < finalists && std::ranges::count(found_.finalists, chain.best()) == 0)
        found_.finalists.push_back(chain.best());
    }
    return found_;
  }

 private:
  struct Start {
    std::shared_ptr<const WiringScorer> scorer;
    Shifts shifts;
    SwitchSettings settings;
    std::uint64_t seed;
  };

  // Small slices have few good wirings, far apart, and so get more chains.
  void anneal_shifts(const Shape& tiling, double share) {
    const int cubes = apart_.cubes();
    const int chains = cubes > 3 ? 2 : 8;
    std::vector<Start> starts;
    for (const Shape& block :
         {cubes % 4 == 0 && tiling.sides[2] == cubes ? Shape{{2, cubes / 2, 1}} : Shape{{cubes, 1, 1}}, tiling}) {
      const Shifts shifts = shifts_round(block);
      const auto scorer = std::make_shared<const WiringScorer>(spared_, shifts);
      for (int chain = 0; chain < chains / 2; ++chain) {
        starts.push_back({scorer, shifts, apart_, random_.next()});
        for (std::vector<int>& next : starts.back().settings.next_cubes) next = random_.pick(shifts);
      }
    }
    begin(starts);
    const double coldest = 2e-4 / std::sqrt(cubes);
    cool(goal_->survives_any_switch ? share / 2 : share, 1.5e-3 / std::sqrt(cubes), coldest);
    if (!goal_->survives_any_switch || found_.was_cut_short) return;

    // Each move that is taken must be scored for every switch, so only the best chains go on to that.
    starts.clear();
    for (const Chain& chain : std::span(chains_).first(2))
      starts.push_back(
          {std::make_shared<const WiringScorer>(*goal_, chain.shifts()), chain.shifts(), chain.best(), random_.next()});
    begin(starts);
    cool(share / 2, 2 * coldest, coldest);
  }

  // From the best of what the shifts gave and of the known wirings. A move changes two links, not one of each cube.
  void anneal_freely() {
    const size_t chains = apart_.cubes() <= 3 && !goal_->survives_any_switch ? 4 : 2;
    const auto scorer = std::make_shared<const WiringScorer>(*goal_);
    std::vector<Start> starts;
    for (size_t chain = 0; chain < chains; ++chain)
      starts.push_back({scorer, {}, chains_[chain].best(), random_.next()});
    for (const SwitchSettings& known : search_->known) starts.push_back({scorer, {}, known, random_.next()});
    if (found_.was_cut_short) return;
    begin(starts);
    chains_.erase(chains_.begin() + static_cast<std::ptrdiff_t>(chains), chains_.end());
    cool(1 - done_, 2e-3 / apart_.cubes(), 1e-4 / apart_.cubes());
  }

  void begin(const std::vector<Start>& starts) {
    std::vector<std::optional<Chain>> begun(starts.size());
    parallel_for(count_of(starts), [&](int index) {
      const Start& start = starts[index];
      begun[index].emplace(start.scorer, start.shifts, start.settings, start.seed);
    });
    chains_.clear();
    for (std::optional<Chain>& chain : begun) {
      if (chain) chains_.push_back(*std::move(chain));
    }
    rank_chains();
  }

  void cool(double share, double hottest, double coldest) {
    const int rounds = static_cast<int>(100 * std::max(1.0, work_ / kUsualWork));
    const int at_once = std::max(1, thread_limit() / count_of(chains_));
    for (int round = 1; round <= rounds && !found_.was_cut_short; ++round) {
      const double progress = 1.0 * round / rounds;
      const double temperature = coldest + (hottest - coldest) * (1 - progress) * (1 - progress);
      parallel_for(count_of(chains_), [&](int chain) {
        chains_[chain].advance(work_ * share * progress / count_of(chains_), temperature, at_once);
      });
      found_.was_cut_short = !search_->report(done_ + share * progress);
    }
    done_ += share;
    for (const Chain& chain : chains_) found_.tried += chain.moves();
    rank_chains();
  }

  void rank_chains() { std::ranges::stable_sort(chains_, {}, &Chain::best_score); }

  const WiringGoal* goal_;
  WiringGoal spared_;  // the same goal, but no switch dies
  const WiringSearch* search_;
  SwitchSettings apart_;
  Random random_;
  double work_;
  double done_ = 0;
  std::vector<Chain> chains_;
  FoundWirings found_;
};

}  // namespace

FoundWirings search_wirings(const WiringGoal& goal, const WiringSearch& search) {
  const TimedPhase phase("searching the wirings");
  if (live_cubes_of(goal).size() == 1) return {};
  const WiringGoal small = without_dead_cubes(goal);
  WiringSearch own = search;
  for (SwitchSettings& known : own.known) known = past_dead_cubes(goal, known);
  FoundWirings found = Annealing(small, own).run();
  for (SwitchSettings& finalist : found.finalists) finalist = laid_on_live_cubes(goal, finalist);
  return found;
}

}  // namespace podsim::interconnect
