#include "faults/availability.h"

#include "support/testing.h"

namespace podsim::testing {

TEST_CASE("Goodput agrees with independent sums") {
  for (const auto& [cubes, host, free, fixed] :
       {std::tuple(4, 0.99, 0.828, 0.526), {16, 0.99, 0.747, 0.076}, {32, 0.999, 0.679, 0.599}}) {
    CHECK(std::abs(faults::reconfigurable_goodput(64, cubes, std::pow(host, 16)) - free) < 6e-4);
    CHECK(std::abs(faults::fixed_goodput(64, cubes, std::pow(host, 16)) - fixed) < 6e-4);
  }
}

TEST_CASE("The closed form of a long job agrees with a known case and with its history") {
  const faults::LongJob known{.cube_rate = 1 / (185.6 * 60), .checkpoint = 300, .restart = 600};
  CHECK(best_interval(known) == about(39.8 * 60, 1e-3));
  CHECK(expected_shares(known, best_interval(known)).useful == about(0.744, 1e-3));
  Random random(41);
  for (int trial = 0; trial < 12; ++trial) {
    const faults::LongJob job{
        1e-5 * (1 + random.below(5)), random.below(4),         48, 5e-9 * random.below(5), 1.3, 86'400,
        600 * random.fraction(),      2000 * random.fraction()};
    const double interval = best_interval(job);
    const faults::TimeShares expected = expected_shares(job, interval);
    const faults::TimeShares seen = simulate_history(job, interval, trial).shares;
    CAPTURE(trial);
    CHECK(expected.useful == about(seen.useful, 0.01));
    CHECK(std::abs(expected.repairs - seen.repairs) < 0.004);
    CHECK(std::abs(expected.detours - seen.detours) < 0.003);
    CHECK(expected.useful >
          std::max(expected_shares(job, 0.95 * interval).useful, expected_shares(job, 1.05 * interval).useful));
  }
}

TEST_CASE("Wilson's interval has its tabled values") {
  CHECK(share_interval(0, 10).high == about(0.2775, 1e-3));
  CHECK(share_interval(81, 263).low == about(0.2553, 1e-3));
  CHECK(share_interval(81, 263).high == about(0.3662, 1e-3));
}

}  // namespace podsim::testing
