#include "faults/availability.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <queue>

#include "base/random.h"

namespace podsim::faults {
namespace {

// Erlang's loss formula: the share of the time for which all of so many places are taken.
double erlang_loss(int places, double load) {
  double loss = 1;
  for (int place = 1; place <= places; ++place) loss = load * loss / (place + load * loss);
  return loss;
}

class Chronicle {
 public:
  Chronicle(const LongJob& job, double interval, std::uint64_t seed) : job_(&job), interval_(interval), random_(seed) {}

  // From one failure to the next; adds seconds.
  void add_failure(TimeShares& times) {
    const double length = exponential(1 / job_->rate());
    const double working = std::max(0.0, length - job_->restart);
    const double rounds = std::floor(working / (interval_ + job_->checkpoint));
    const double kept = rounds * (interval_ + job_->checkpoint);
    const double slow_share = kept == 0 ? 0 : std::clamp(detours_until_ - (now_ + job_->restart), 0.0, kept) / kept;
    const double detours = rounds * interval_ * slow_share * (1 - 1 / job_->detour_slowdown);
    times.useful += rounds * interval_ - detours;
    times.detours += detours;
    times.checkpoints += rounds * job_->checkpoint;
    times.lost += working - kept;
    times.restarts += length - working;
    now_ += length;

    const double repaired = now_ + exponential(job_->repair);
    if (random_.fraction() * job_->rate() >= job_->cube_rate) {
      detours_until_ = std::max(detours_until_, repaired);
      return;
    }
    while (!repairs_.empty() && repairs_.top() <= now_) repairs_.pop();
    repairs_.push(repaired);
    if (count_of(repairs_) <= job_->spare_cubes) return;
    const double wait = repairs_.top() - now_;
    times.repairs += wait;
    now_ = repairs_.top();
  }

 private:
  double exponential(double mean) { return -mean * std::log1p(-random_.fraction()); }

  const LongJob* job_;
  double interval_;
  Random random_;
  double now_ = 0;
  double detours_until_ = 0;
  std::priority_queue<double, std::vector<double>, std::greater<>> repairs_;
};

constexpr std::array kTimeShares{&TimeShares::useful, &TimeShares::detours,  &TimeShares::checkpoints,
                                 &TimeShares::lost,   &TimeShares::restarts, &TimeShares::repairs};

double total_of(const TimeShares& times) {
  double total = 0;
  for (const auto share : kTimeShares) total += times.*share;
  return total;
}

}  // namespace

double reconfigurable_goodput(int cubes, int cubes_of_slice, double cube_availability) {
  std::vector<double> chance_of_healthy{1};
  for (int cube = 0; cube < cubes; ++cube) {
    chance_of_healthy.push_back(0);
    for (int healthy = cube + 1; healthy >= 0; --healthy)
      chance_of_healthy[healthy] =
          std::lerp(chance_of_healthy[healthy], healthy > 0 ? chance_of_healthy[healthy - 1] : 0, cube_availability);
  }
  double used = 0;
  for (int healthy = 0; healthy <= cubes; ++healthy)
    used += chance_of_healthy[healthy] * (healthy - healthy % cubes_of_slice);
  return used / cubes;
}

double fixed_goodput(int cubes, int cubes_of_slice, double cube_availability) {
  return std::pow(cube_availability, cubes_of_slice) * (cubes - cubes % cubes_of_slice) / cubes;
}

// With t and c as shares of the mean time between failures, the goodput is highest where -log(1 - t) = t + c.
double best_interval(const LongJob& job) {
  constexpr int kHalvings = 100;
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double middle = (low + high) / 2;
    (-std::log1p(-middle) < middle + job.checkpoint * job.rate() ? low : high) = middle;
  }
  return high / job.rate();
}

// Daly's formula (2006) for the time in which the job runs, and Erlang's for that in which it lacks a cube. A switch's
// failure is taken to be spread over that time, although it always starts with a restart.
TimeShares expected_shares(const LongJob& job, double interval) {
  const double running = 1 - erlang_loss(job.spare_cubes + 1, job.cube_rate * job.repair);
  const double working = running * std::exp(-job.rate() * job.restart);
  const double rounds = working * job.rate() / std::expm1(job.rate() * (interval + job.checkpoint));
  const double on_detours = -std::expm1(-running * job.switches * job.switch_rate * job.repair);
  TimeShares shares{.detours = rounds * interval * on_detours * (1 - 1 / job.detour_slowdown),
                    .checkpoints = rounds * job.checkpoint,
                    .lost = working - rounds * (interval + job.checkpoint),
                    .restarts = running - working,
                    .repairs = 1 - running};
  shares.useful = rounds * interval - shares.detours;
  return shares;
}

// The interval comes from the spread of long batches, which are nearly independent.
History simulate_history(const LongJob& job, double interval, std::uint64_t seed) {
  constexpr int kBatches = 30;
  constexpr int kFailuresOfBatch = 10'000;
  Chronicle chronicle(job, interval, seed);
  History history{.failures = std::int64_t{kBatches} * kFailuresOfBatch};
  std::vector<double> goodputs;
  for (int batch = 0; batch < kBatches; ++batch) {
    TimeShares times;
    for (int failure = 0; failure < kFailuresOfBatch; ++failure) chronicle.add_failure(times);
    for (const auto share : kTimeShares) history.shares.*share += times.*share / total_of(times) / kBatches;
    goodputs.push_back(times.useful / total_of(times));
  }
  history.goodput = summary_of(goodputs).interval.value_or(Interval{});
  return history;
}

}  // namespace podsim::faults
