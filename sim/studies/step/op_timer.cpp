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

Seconds OpTimer::cmem_time(double bytes_read, double bytes_written) const {
  return {std::max(bytes_read / machine_->cmem_to_vmem_rate.value, bytes_written / machine_->vmem_to_cmem_rate.value) /
          machine_->cores};
}

// The built-in matmul runs for one step and for two along k, and every further step takes their difference.
Result<OpTimer::Tiling> OpTimer::tile(const kernels::MatmulProblem& problem, bool is_batch) const {
  const auto real = [](std::int64_t count) { return static_cast<double>(count); };
  PODSIM_ASSIGN(const kernels::MatmulPlan plan, plan_matmul(*machine_, problem, is_batch));
  kernels::MatmulPlan sample = plan;
  sample.problem.cores = 1;
  for (auto* side : {&sample.m, &sample.n, &sample.k}) *side = {side->block, 1, 1};
  PODSIM_ASSIGN(const double one, cycles_of_plan(without_hbm_, sample));
  sample.k.blocks = 2;
  PODSIM_ASSIGN(const double two, plan.k.blocks > 1 ? cycles_of_plan(without_hbm_, sample) : one);
  const double cycles = real(plan.m.blocks) * real(plan.n.blocks) * (one + real(plan.k.blocks - 1) * (two - one));
  Tiling tiling{.time = {cycles / machine_->clock.value},
                .first_bytes = problem.cores * real(plan.a_bytes() + plan.b_bytes())};
  const double depth = real(plan.k.padded()) * type_of(problem.element).bytes;
  for (const auto& [bytes, reads] :
       {std::pair(real(plan.m.padded()) * depth, plan.n.cores * (plan.keeps_a ? 1 : plan.n.blocks)),
        {real(plan.n.padded()) * depth, plan.m.cores * plan.m.blocks}}) {
    const bool fits = 2 * bytes <= real(machine_->cmem_size.value);
    if (!is_batch) (fits ? tiling.reread_from_cmem : tiling.reread_from_hbm) += bytes * real(reads - 1);
  }
  return tiling;
}

// A batch counts as more rows, at least as many for each product as it takes to stage its weights.
Result<OpTimer::Tiling> OpTimer::tiling_of(const sharding::Product& product) {
  const std::int64_t streamed = std::max(product.m, product.n);
  const bool is_batch = product.batch > 1;
  const kernels::MatmulProblem problem{
      is_batch ? product.batch * std::max<std::int64_t>(streamed, core::kLanes) : streamed,
      std::min(product.m, product.n),
      product.k,
      product.is_int8 ? core::Element::kInt8 : core::Element::kBf16,
      machine_->cores,
      product.rounds_result};
  return remembered(
      mutex_, tilings_,
      {problem.m, problem.n, problem.k, product.is_int8 ? 1 : 0, product.rounds_result ? 1 : 0, is_batch ? 1 : 0},
      [&] { return tile(problem, is_batch); });
}

Result<OpTime> OpTimer::time(const sharding::Task& task, const CmemTraffic& in_cmem) {
  const Machine& machine = *machine_;
  OpTime time{.hbm = hbm_time(task.bytes_read - in_cmem.read, task.bytes_written - in_cmem.written),
              .cmem = cmem_time(in_cmem.read, in_cmem.written)};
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
  time.hbm = time.hbm + hbm_time(tiling.reread_from_hbm, 0);
  time.cmem = cmem_time(in_cmem.read + tiling.reread_from_cmem, in_cmem.written);
  time.ends = time.ends + hbm_time(std::min(tiling.first_bytes, task.bytes_read), 0);
  return time;
}

}  // namespace podsim::sim
