#include "sim/studies/step/op_timer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/alone.h"
#include "programs/kernels/matmul/plan.h"

namespace podsim::sim {
namespace {

using sharding::VectorWork;

constexpr int kMixRounds = 4;

// The kinds are spread evenly, and no instruction waits for another, as in a loop that a compiler has pipelined.
Result<core::Program> mix_program(const Machine& machine, std::span<const int> mix) {
  using core::Op;
  using kernels::v;
  std::vector<std::pair<double, int>> order;
  for (int kind = 0; kind < VectorWork::kCrossLane; ++kind) {
    for (int index = 0; index < kMixRounds * mix[kind]; ++index) order.emplace_back((index + 0.5) / mix[kind], kind);
  }
  std::sort(order.begin(), order.end());
  kernels::Writer out(machine);
  const kernels::Place tile = out.buffer("tile", core::Space::kVmem, core::kVectorBytes);
  out(Op::kPrint, 0);
  for (int index = 0; const auto& [place, kind] : order) {
    const Op op = std::array{Op::kVld, Op::kVst, Op::kVmaxF, Op::kVaddF, Op::kVmulF, Op::kVexp2}[kind];
    const kernels::Reg written = v(index++ % 30);
    if (op == Op::kVld) {
      out(op, written, tile);
    } else if (op == Op::kVst || op == Op::kVexp2) {
      out(op, op == Op::kVst ? kernels::Term(tile) : written, v(30));
    } else {
      out(op, written, v(30), v(31));
    }
  }
  out(Op::kPrint, 0);
  return std::move(out).finish();
}

Result<double> cycles_of_plan(const Machine& machine, const kernels::MatmulPlan& plan) {
  const kernels::MatmulFrame frame{.after = [](kernels::Writer& out) { out(core::Op::kPrint, 0); }};
  PODSIM_ASSIGN(const core::Program program, matmul_program(machine, plan, frame));
  return static_cast<double>(core::cycles_of_prints(machine, program).back().value);
}

template <typename Cache, typename Make>
auto remembered(std::mutex& mutex, Cache& cache, const typename Cache::key_type& key, Make make) -> decltype(make()) {
  std::unique_lock lock(mutex);
  if (const auto known = cache.find(key); known != cache.end()) return known->second;
  lock.unlock();
  PODSIM_ASSIGN(auto value, make());
  lock.lock();
  return cache[key] = value;
}

}  // namespace

OpTimer::OpTimer(const Machine& machine) : machine_(&machine), without_hbm_(machine) {
  without_hbm_.hbm_rate = {1e15};
  without_hbm_.hbm_size = {std::int64_t{1} << 40};
  without_hbm_.hbm_to_vmem_setup = without_hbm_.vmem_to_hbm_setup = {};
}

Seconds OpTimer::hbm_time(double bytes_read, double bytes_written) const {
  return {(bytes_read / machine_->hbm_to_vmem_efficiency + bytes_written / machine_->vmem_to_hbm_efficiency) /
          machine_->hbm_rate.value};
}

Result<Seconds> OpTimer::vector_time(const VectorWork& work) {
  constexpr double kLength = 64;
  const double all = std::accumulate(work.elements.begin(), work.elements.begin() + VectorWork::kCrossLane, 0.0);
  if (all == 0) return Seconds{};
  Mix mix{};
  for (int kind = 0; kind < VectorWork::kCrossLane; ++kind)
    mix[kind] = static_cast<int>(std::lround(kLength * work.elements[kind] / all));
  PODSIM_ASSIGN(const double each, remembered(mutex_, cycles_of_mix_, mix, [&]() -> Result<double> {
                  PODSIM_ASSIGN(const core::Program program, mix_program(*machine_, mix));
                  const std::vector<Cycles> cycles = core::cycles_of_prints(*machine_, program);
                  return static_cast<double>((cycles[1] - cycles[0]).value) /
                         (kMixRounds * std::accumulate(mix.begin(), mix.end(), 0));
                }));
  const double across =
      work.elements[VectorWork::kCrossLane] * static_cast<double>(machine_->xlu_interval.value) / machine_->xlus;
  return Seconds{std::max(all * each, across) / (core::kVectorBytes / 4.0) / machine_->cores / machine_->clock.value};
}

// The built-in matmul runs for one step and for two, and every further step takes their difference. A batch counts as
// more rows, at least as many for each product as it takes to stage its weights.
Result<OpTimer::Tiling> OpTimer::tiling_of(const sharding::Product& product) {
  const std::int64_t streamed = std::max(product.m, product.n);
  const kernels::MatmulProblem problem{
      product.batch == 1 ? streamed : product.batch * std::max<std::int64_t>(streamed, core::kLanes),
      std::min(product.m, product.n), product.k, product.is_int8 ? core::Element::kInt8 : core::Element::kBf16,
      machine_->cores};
  return remembered(
      mutex_, tilings_, {problem.m, problem.n, problem.k, product.is_int8 ? 1 : 0}, [&]() -> Result<Tiling> {
        PODSIM_ASSIGN(const kernels::MatmulPlan plan, plan_matmul(*machine_, problem));
        kernels::MatmulPlan sample = plan;
        sample.problem.cores = 1;
        for (auto* side : {&sample.m, &sample.n, &sample.k}) *side = {side->block, 1, 1};
        PODSIM_ASSIGN(const double one, cycles_of_plan(without_hbm_, sample));
        (plan.k.blocks > 1 ? sample.k : sample.n).blocks = 2;
        PODSIM_ASSIGN(const double two, cycles_of_plan(without_hbm_, sample));
        const auto real = [](std::int64_t count) { return static_cast<double>(count); };
        const double steps = real(plan.m.blocks) * real(plan.n.blocks) * real(plan.k.blocks);
        const double loaded = problem.cores * steps *
                              (real(plan.b_bytes()) + real(plan.a_bytes()) / (plan.keeps_a ? real(plan.n.blocks) : 1));
        const double once =
            real(plan.m.padded() + plan.n.padded()) * real(plan.k.padded()) * type_of(problem.element).bytes;
        return Tiling{{(one + (steps - 1) * (two - one)) / machine_->clock.value},
                      loaded - once,
                      problem.cores * real(plan.a_bytes() + plan.b_bytes())};
      });
}

Result<OpTime> OpTimer::time(const sharding::Task& task) {
  const Machine& machine = *machine_;
  OpTime time{.hbm = hbm_time(task.bytes_read, task.bytes_written)};
  if (task.bytes_read + task.bytes_written == 0) return time;
  PODSIM_ASSIGN(time.vector, vector_time(task.vector));
  time.ends = (machine.hbm_to_vmem_setup + machine.vmem_to_hbm_setup) / machine.clock;
  // Each row is a DMA of whole granules, and a core has only so many under way.
  time.hbm = std::max(
      {time.hbm, hbm_time(task.rows * core::kGranuleBytes, 0),
       machine.hbm_to_vmem_setup / machine.clock * (task.rows / machine.most_dmas_in_flight() / machine.cores)});
  if (task.estimate) {
    time.mxu = Seconds{task.estimate->flops / machine.peak_flops_per_chip()} * machine.compiled_product_cost;
    if (task.estimate->bytes_accessed > 0) {
      // A kernel may touch only a page of a large operand.
      const double share = task.estimate->bytes_accessed / (task.bytes_read + task.bytes_written);
      time.hbm = time.hbm * share;
      time.vector = time.vector * std::min(share, 1.0);
    }
  }
  if (!task.product) return time;
  PODSIM_ASSIGN(const Tiling tiling, tiling_of(*task.product));
  // The vector units are faster for a product that would leave the MXUs nearly empty, such as a depthwise one.
  VectorWork by_hand;
  for (const int kind : {VectorWork::kLoad, VectorWork::kMultiply, VectorWork::kAdd})
    by_hand.elements[kind] = task.product->flops() / 2;
  PODSIM_ASSIGN(const Seconds slowly, vector_time(by_hand));
  if (slowly < tiling.time) {
    time.vector = time.vector + slowly;
    return time;
  }
  time.mxu = tiling.time * (task.product->passes * machine.compiled_product_cost);
  if (task.product->batch == 1) time.hbm = time.hbm + hbm_time(tiling.bytes_reread, 0);
  time.ends = time.ends + hbm_time(std::min(tiling.first_bytes, task.bytes_read), 0);
  return time;
}

}  // namespace podsim::sim
