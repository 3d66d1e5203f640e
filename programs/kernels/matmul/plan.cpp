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

double real(std::int64_t count) { return static_cast<double>(count); }

// Of the MXUs and the vector unit in one step.
double compute_cycles(const Machine& machine, const core::Timing& timing, const MatmulPlan& plan) {
  constexpr double kBookkeeping = 80;  // the scalar work between two steps
  const bool is_int8 = plan.problem.element == core::Element::kInt8;
  const core::Cost& multiply =
      timing.cost(is_int8 ? core::Kind::kMatmulInt8 : core::Kind::kMatmulBf16, machine.mxus - 1);
  const core::Cost& weights = timing.cost(is_int8 ? core::Kind::kWeightsInt8 : core::Kind::kWeightsBf16, 0);
  const double rows = plan.problem.register_rows();
  const double tiles = real(plan.k.block * plan.n.block) / (kLanes * kLanes * plan.k_ways * plan.n_ways);
  const double vector_work = multiply.results * plan.n_ways * plan.k_ways + 1.5 * plan.k_ways + 2;
  const double staging = kLanes / rows * real(weights.interval);
  const double feeding = real(plan.m.block) / rows * std::max(real(multiply.interval), vector_work) +
                         kLanes / rows * plan.k_ways * plan.n_ways;
  const double rounding =
      plan.problem.rounds_result ? real(plan.c_bytes()) / core::kVectorBytes * (1 + 1.0 / plan.n_ways) : 0;
  return staging + tiles * std::max(feeding, staging) + real(multiply.latency) + kBookkeeping +
         rounding / real(plan.k.blocks);
}

// The first load and the last store are exposed. Between them a step takes as long as its MXUs or its DMAs,
// and each of the two buffers is loaded and used once in two steps.
double estimated_cycles(const Machine& machine, const core::Timing& timing, const MatmulPlan& plan) {
  const MatmulProblem& problem = plan.problem;
  const double compute = compute_cycles(machine, timing, plan);
  const auto cycles = [&](double bytes, Rate rate) { return bytes * machine.clock.value / rate.value; };
  const auto dma = [&](double bytes) {
    return cycles(bytes * problem.cores, machine.hbm_rate * machine.hbm_to_vmem_efficiency);
  };
  const auto loaded_from = [&](core::Space space, bool loads_a) {
    return real((problem.b_space == space ? plan.b_bytes() : 0) +
                (loads_a && problem.a_space == space ? plan.a_bytes() : 0));
  };
  const double setup = real(machine.hbm_to_vmem_setup.value);
  const auto loading = [&](bool loads_a) {
    const double from_hbm = loaded_from(core::Space::kHbm, loads_a);
    const double from_cmem = loaded_from(core::Space::kCmem, loads_a);
    return std::max(
        from_hbm > 0 ? setup + dma(from_hbm) : 0,
        from_cmem > 0 ? real(machine.cmem_to_vmem_setup.value) + cycles(from_cmem, machine.cmem_to_vmem_rate) : 0);
  };
  const double stored = real(plan.stored_bytes()) / plan.k.cores;
  const auto step = [&](bool loads_a) {
    return std::max({compute, (compute + loading(loads_a)) / 2,
                     cycles(loaded_from(core::Space::kCmem, loads_a), machine.cmem_to_vmem_rate),
                     dma(loaded_from(core::Space::kHbm, loads_a) + stored / real(plan.k.blocks))});
  };
  const double steps = real(plan.m.blocks) * real(plan.n.blocks) * real(plan.k.blocks);
  const double steps_loading_a = plan.keeps_a ? real(plan.m.blocks * plan.k.blocks) : steps;
  // While a block of C goes out, it takes a share of HBM from the loads of the next steps.
  const double loaded = loaded_from(core::Space::kHbm, !plan.keeps_a);
  const double of_b = loaded_from(core::Space::kHbm, false);
  const double share = std::max(of_b, loaded - of_b);
  const double held_up = loaded == 0
                             ? 0
                             : std::min(stored / share, real(plan.k.blocks)) *
                                   std::max(0.0, setup + dma(loaded + std::min(share, stored)) - step(!plan.keeps_a));
  const double last_share = plan.k.cores > 1 ? 1 : kLanes * plan.n_ways / real(plan.n.block);
  const double last_store = std::max(last_share * dma(stored), dma(stored) - (1 - last_share) * compute);
  const double others_sums = real((plan.k.cores - 1) * plan.c_bytes());
  const double merging = others_sums == 0
                             ? 0
                             : real(machine.vmem_to_vmem_setup.value) + cycles(others_sums, machine.vmem_to_vmem_rate) +
                                   3 * others_sums / core::kVectorBytes;
  return loading(true) + compute + merging + setup + last_store + (real(plan.m.blocks * plan.n.blocks) - 1) * held_up +
         (steps_loading_a - 1) * step(true) + (steps - steps_loading_a) * step(false);
}

enum class Shared : std::uint8_t { kM, kN, kK };

void for_each_plan(const MatmulProblem& problem, int mxus, Shared shared, const auto& visit) {
  const auto cores = [&](Shared side) { return side == shared ? problem.cores : 1; };
  // Small products leave some MXUs out, instead of feeding them padding.
  for (auto k_ways = static_cast<int>(std::min<std::int64_t>(mxus, ceil_div(problem.k, kLanes))); k_ways > 0;
       --k_ways) {
    const auto n_ways = static_cast<int>(std::min<std::int64_t>(mxus / k_ways, ceil_div(problem.n, kLanes)));
    auto m_sides = ways_to_cut(problem.m, problem.register_rows(), cores(Shared::kM));
    auto n_sides = ways_to_cut(problem.n, n_ways * kLanes, cores(Shared::kN));
    if (shared == Shared::kK) {
      m_sides.resize(1);
      n_sides.resize(1);
    }
    for (const MatmulPlan::Side& k : ways_to_cut(problem.k, k_ways * kLanes, cores(Shared::kK))) {
      for (const MatmulPlan::Side& m : m_sides) {
        for (const MatmulPlan::Side& n : n_sides) {
          for (const bool keeps_a : {false, true}) visit(MatmulPlan{problem, m, n, k, k_ways, n_ways, keeps_a});
        }
      }
    }
  }
}

}  // namespace

Result<MatmulPlan> plan_matmul(const Machine& machine, const MatmulProblem& problem, bool is_repeated) {
  constexpr int kMostMxus = 8;  // what the registers suffice for
  const core::Timing timing(machine);
  std::optional<MatmulPlan> best;
  double best_cycles = 0;
  std::int64_t least_vmem = INT64_MAX;
  const auto consider = [&](const MatmulPlan& plan) {
    least_vmem = std::min(least_vmem, plan.vmem_bytes());
    if (plan.vmem_bytes() > machine.vmem_size.value) return;
    if (const double cycles = estimated_cycles(machine, timing, plan); !best || cycles < best_cycles)
      std::tie(best, best_cycles) = std::pair(plan, cycles);
  };
  for (const MatmulProblem& oriented : {problem, problem.transposed()}) {
    for (const Shared shared : {Shared::kM, Shared::kN, Shared::kK}) {
      const bool is_ruled_out = is_repeated && (oriented.is_transposed || shared == Shared::kK);
      if (!is_ruled_out && (shared == Shared::kM || problem.cores > 1))
        for_each_plan(oriented, std::min(machine.mxus, kMostMxus), shared, consider);
    }
  }
  if (!best)
    return check_fits(machine, core::Space::kVmem, static_cast<double>(least_vmem),
                      "even the smallest blocks need that much");
  return *best;
}

}  // namespace podsim::kernels
