// A campaign that is ready to run: its points, and the trials that it has so far.
#pragma once

#include <absl/container/btree_map.h>
#include <deque>
#include <mutex>
#include "sim/studies/campaign/draws.h"
#include "sim/sweep/trials.h"

namespace podsim::sim {

class Experiment final : public TrialSet {
 public:
  struct Point {
    const Setup* setup;
    const Draws* draws;
    Givens swept;  // the values of all lists but those of the slices and the amounts
    std::vector<double> amounts;
    absl::btree_map<std::int64_t, Trial> trials;  // by index; a part of a campaign may hold few of very many

    Draw draw(std::int64_t trial) const { return draws->draw(amounts, trial); }
  };

  // Keeps a reference to the campaign.
  explicit Experiment(const Campaign& campaign) : campaign_(&campaign) {}

  // Slices change slowest; then the machine, the workload's keys, the faults' details, and their amounts.
  Status make_points(const Services& lent, Warnings& warnings);
  const std::vector<Point>& points() const { return points_; }

  Nouns nouns() const override { return {"campaign", "trial"}; }
  std::string identity() const override { return identity_of(*campaign_); }
  int point_count() const override { return count_of(points_); }
  std::int64_t planned(int point) const override { return points_[point].draws->trials(); }
  bool has(TrialId id) const override { return next_stored(id) == id.index; }
  std::int64_t next_stored(TrialId from) const override;
  Status run(TrialId id) override;
  Result<bool> ends_as_stored(TrialId id) const override;
  std::string journal_line(TrialId id) const override;
  Stored take(const nlohmann::ordered_json& line) override;
  void expect_first_version() override;

 private:
  Trial stored(TrialId id) const;
  Result<Trial> outcome_of(TrialId id) const;
  Status check_options_act() const;
  Status add_points(const Setup& setup, const Givens& swept, Warnings& warnings);

  const Campaign* campaign_;
  std::deque<Setup> setups_;
  std::deque<Draws> draws_;
  std::vector<Point> points_;
  mutable std::mutex mutex_;  // for their trials
};

}  // namespace podsim::sim
