#include "programs/kernels/matmul/plan.h"

#include <algorithm>

#include "core/timing.h"

namespace podsim::kernels {
namespace {

using core::kLanes;

// Equal blocks of whole granules, from one granule to the whole side.
std::vector<MatmulPlan::Side> ways_to_cut(std::int64_t length, int granule, int cores) {
  const std::int64_t granules = ceil_div(ceil_div(length, cores), granule);
  std::vector<MatmulPlan::Side> sides;
  for (std::int64_t blocks = 1; blocks <= granules; blocks += std::max<std::int64_t>(1, blocks / 4)) {
    const std::int64_t block = ceil_div(granules, blocks);
    for (const std::int64_t size :
         {block, static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(block)))}) {
      const auto same = [&](const MatmulPlan::Side& side) { return side.block == size * granule; };
      if (std::none_of(sides.begin(), sides.end(), same))
        sides.push_back({size * granule, ceil_div(granules, size), cores});
    }
  }
  return sides;
}

// The first load and the last store are exposed. Between them a step takes as long as its MXUs or its DMAs.
double estimated_cycles(const Machine& machine, const core::Timing& timing, const MatmulPlan& plan) {
  const auto real = [](std::int64_t count) { return static_cast<double>(count); };
  const bool is_int8 = plan.problem.element == core::Element::kInt8;
  const core::Cost& multiply =
      timing.cost(is_int8 ? core::Kind::kMatmulInt8 : core::Kind::kMatmulBf16, machine.mxus - 1);
  const core::Cost& weights = timing.cost(is_int8 ? core::Kind::kWeightsInt8 : core::Kind::kWeightsBf16, 0);
  const double rows = plan.problem.register_rows();
  const double tiles = real(plan.k.block * plan.n.block) / (kLanes * kLanes * plan.k_ways * plan.n_ways);
  const double vector_work = multiply.results * plan.n_ways * plan.k_ways + 1.5 * plan.k_ways + 2;
  constexpr double kBookkeeping = 80;  // the scalar work between two steps
  const double staging = kLanes / rows * real(weights.interval);
  const double feeding = real(plan.m.block) / rows * std::max(real(multiply.interval), vector_work) +
                         kLanes / rows * plan.k_ways * plan.n_ways;
  const double compute = staging + tiles * std::max(feeding, staging) + real(multiply.latency) + kBookkeeping;
  const auto dma = [&](double bytes) {
    return bytes * plan.problem.cores * machine.clock.value / (machine.hbm_rate.value * machine.hbm_to_vmem_efficiency);
  };
  const double setup = real(machine.hbm_to_vmem_setup.value);
  const double stores = real(plan.c_bytes()) / real(plan.k.blocks);
  const auto step = [&](std::int64_t loaded) {
    return std::max({compute, setup + dma(real(loaded)), dma(real(loaded) + stores)});
  };
  const double steps = real(plan.m.blocks) * real(plan.n.blocks) * real(plan.k.blocks);
  const double steps_loading_a = plan.keeps_a ? real(plan.m.blocks * plan.k.blocks) : steps;
  // While a block of C goes out, it takes a share of HBM from the loads of the next steps.
  const double loaded = real(plan.b_bytes() + (plan.keeps_a ? 0 : plan.a_bytes()));
  const double share = plan.keeps_a ? loaded : real(std::max(plan.a_bytes(), plan.b_bytes()));
  const double slowed_steps = std::min(real(plan.c_bytes()) / share, real(plan.k.blocks));
  const double held_up = slowed_steps * std::max(0.0, setup + dma(loaded + std::min(share, real(plan.c_bytes()))) -
                                                          step(std::llround(loaded)));
  const double last_share = kLanes * plan.n_ways / real(plan.n.block);
  const double last_store =
      std::max(last_share * dma(real(plan.c_bytes())), dma(real(plan.c_bytes())) - (1 - last_share) * compute);
  return 2 * setup + dma(real(plan.a_bytes() + plan.b_bytes())) + compute + last_store +
         (real(plan.m.blocks * plan.n.blocks) - 1) * held_up +
         (steps_loading_a - 1) * step(plan.a_bytes() + plan.b_bytes()) +
         (steps - steps_loading_a) * step(plan.b_bytes());
}

}  // namespace

Result<MatmulPlan> plan_matmul(const Machine& machine, const MatmulProblem& problem) {
  constexpr int kMostMxus = 8;  // what the registers suffice for
  const core::Timing timing(machine);
  const int mxus = std::min(machine.mxus, kMostMxus);
  std::optional<MatmulPlan> best;
  double best_cycles = 0;
  std::int64_t least_vmem = INT64_MAX;
  const auto consider = [&](const MatmulPlan& plan) {
    least_vmem = std::min(least_vmem, plan.vmem_bytes());
    if (plan.vmem_bytes() > machine.vmem_size.value) return;
    if (const double cycles = estimated_cycles(machine, timing, plan); !best || cycles < best_cycles)
      std::tie(best, best_cycles) = std::pair(plan, cycles);
  };
  // Small products leave some MXUs out, instead of feeding them padding.
  std::vector<std::pair<int, int>> arrangements;
  for (int k_ways = static_cast<int>(std::min<std::int64_t>(mxus, ceil_div(problem.k, kLanes))); k_ways > 0; --k_ways) {
    arrangements.emplace_back(k_ways,
                              static_cast<int>(std::min<std::int64_t>(mxus / k_ways, ceil_div(problem.n, kLanes))));
  }
  for (const auto& [k_ways, n_ways] : arrangements) {
    for (const int m_cores : {problem.cores, 1}) {
      const auto m_sides = ways_to_cut(problem.m, problem.register_rows(), m_cores);
      const auto n_sides = ways_to_cut(problem.n, n_ways * kLanes, problem.cores / m_cores);
      for (const MatmulPlan::Side& k : ways_to_cut(problem.k, k_ways * kLanes, 1)) {
        for (const MatmulPlan::Side& m : m_sides) {
          for (const MatmulPlan::Side& n : n_sides) {
            for (const bool keeps_a : {false, true}) consider({problem, m, n, k, k_ways, n_ways, keeps_a});
          }
        }
      }
    }
  }
  if (!best)
    return check_fits(machine, core::Space::kVmem, static_cast<double>(least_vmem),
                      "even the smallest blocks need that much");
  return *best;
}

}  // namespace podsim::kernels
