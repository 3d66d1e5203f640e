// A campaign that is ready to run: its points, and the trials that it has so far.
#pragma once

#include "sim/campaign/draws.h"
#include "sim/campaign/journal.h"

namespace podsim::sim {

// The trials whose index leaves this remainder.
struct Part {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

class Experiment {
 public:
  struct Point {
    const Workload* workload;
    const Draws* draws;
    std::vector<double> amounts;

    Draw draw(std::int64_t trial) const { return draws->draw(amounts, trial); }
  };

  // Keeps references to the campaign and the context. Slices change slowest, and then the plans in order.
  static Result<Experiment> make(const Campaign& campaign, Context& context);

  const std::vector<Point>& points() const { return points_; }
  Trials& trials() { return trials_; }
  const Trials& trials() const { return trials_; }

  void take_parts_in_order() {
    for (const auto& draws : draws_) draws->take_parts_in_order();
  }
  bool lacks_trials(Part part) const;
  // Runs those that it has again, and refuses them if one ends otherwise.
  Status check_stored_trials(const Monitor& monitor);
  // Those that it does not have yet. The journal may be null.
  Status run(Part part, Journal* journal, const Monitor& monitor);

 private:
  std::vector<std::unique_ptr<const Workload>> workloads_;
  std::vector<std::unique_ptr<Draws>> draws_;
  std::vector<Point> points_;
  Trials trials_;
};

}  // namespace podsim::sim
