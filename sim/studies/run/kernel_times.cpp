#include "sim/studies/run/kernel_times.h"

#include <fmt/ranges.h>

#include <numeric>

#include "base/format.h"
#include "base/text.h"
#include "sim/studies/run/buffer_values.h"
#include "sim/studies/run/run_summary.h"

namespace podsim::sim {
namespace {

// A longer kernel is taken to go on as it began.
constexpr Cycles kMostSimulated{100'000'000};

// Of a core's steps, by the point at which it stands.
double share_done(const pallas::Kernel& kernel, const core::Program& program, const core::Waiter& waiter) {
  const std::vector<std::int64_t> point = grid_point(program, waiter.grid_step);
  double done = 0;
  double all = 1;
  for (int dim = 0; dim < count_of(point); ++dim) {
    const auto bound =
        static_cast<double>(dim == kernel.split_dim ? ceil_div(kernel.grid[dim], program.cores) : kernel.grid[dim]);
    if (kernel.grid[dim] < 0) return 0;
    done = done * bound + std::fmod(static_cast<double>(point[dim]), bound);
    all *= bound;
  }
  return done / all;
}

Result<KernelTime> run_kernel(const RunJob& job, const Context& context) {
  const Machine& machine = context.machine();
  const LoadedSource& source = job.sources[0];
  const pallas::Kernel& kernel = *source.pallas;
  const Cycles limit = kernel.call.communicates ? Cycles{10 * kMostSimulated.value} : kMostSimulated;
  const PodJob pod{.programs = {&source.program},
                   .tasks = job.tasks,
                   .max_cycles = limit,
                   .computes_values = source.program.needs_values};
  if (pod.computes_values) PODSIM_TRY(check_values_fit(job));
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(job.system.without_timed_faults(), {}, context));
  PodValues values(machine, job, pod.computes_values);
  PODSIM_ASSIGN(const PodRecord record, run_pod(context, setup, pod, values.memories(), values.room()));
  const std::vector<core::Waiter>& waiters = record.standstill.waiters;
  double share = 1;  // of the core that is furthest behind
  double mean_share = 1;
  for (const core::Waiter& waiter : waiters) {
    const double own = record.reached_limit ? share_done(kernel, source.program, waiter) : 0;
    share = std::min(share, own);
    mean_share -= (1 - own) / source.program.cores / count_of(job.network().live_chips());
  }
  if (!record.halts.empty() || share == 0) {
    return bad_input("{}: the kernel {} {} at {}; `podsim run` says more", kernel.call.place, quote(kernel.call.name),
                     !record.halts.empty()  ? "halts"
                     : record.reached_limit ? "runs too long"
                                            : "hangs",
                     line_words(source.program, record.halts.empty() ? waiters[0].line : record.halts[0].line));
  }
  const double scale = 1 / mean_share / count_of(job.network().live_chips());
  const auto busy = [&](int first_unit, int units, int width) {
    const std::vector<double>& work = record.cores[0].unit_work;
    return Seconds{std::accumulate(&work[first_unit], &work[first_unit] + units, 0.0) / width * scale /
                   machine.clock.value};
  };
  KernelTime time{kernel.call.name,
                  0,
                  record.cycles / machine.clock * (1 / share),
                  busy(core::Timing::kFirstMxu, machine.mxus, machine.mxus),
                  busy(core::Timing::kVectorUnit, 1, machine.vector_slots),
                  {record.hbm_busy_cycles * scale / machine.clock.value},
                  product_flops_of(kernel, record) * scale,
                  record.hbm_bytes * scale,
                  record.sent_bytes * scale};
  if (share < 1)
    time.assumption =
        fmt::format("The first {} of its grid was run, and the rest is taken to be alike.", format_percent(share));
  return time;
}

// Tables that are not given hold ones, zeros, or their own indices: whichever keeps the kernel busy for longest.
Result<KernelTime> run_with_assumptions(RunJob job, const Context& context) {
  const pallas::Kernel& kernel = *job.sources[0].pallas;
  std::vector<std::string> unknown;
  for (const int operand : kernel.steering_operands) {
    if (!kernel.call.operands[operand].name.empty())
      unknown.push_back(fmt::format("{} ({})", operand, kernel.call.operands[operand].type_text()));
  }
  if (unknown.empty()) return run_kernel(job, context);
  Result<KernelTime> longest;
  for (const auto& [first, step, words] : {std::tuple(1, 0, "1"), {0, 0, "0"}, {0, 1, "its own index"}}) {
    job.fills.clear();
    for (const int operand : kernel.steering_operands) {
      const pallas::Array& array = kernel.call.operands[operand];
      if (array.name.empty()) continue;
      std::vector<double> values(step == 0 ? 1 : pallas::product_of(array.shape));
      std::iota(values.begin(), values.end(), first);
      job.fills.push_back({array.name, std::make_shared<const NumberArray>(NumberArray{.values = std::move(values)})});
    }
    Result<KernelTime> time = run_kernel(job, context);
    if (longest.ok() && (!time.ok() || time->time <= longest->time)) continue;
    longest = std::move(time);
    if (!longest.ok()) continue;
    longest->has_assumed_data = true;
    longest->assumption = trim(
        fmt::format("Its course depends on its {} {}, which the program does not give. Each element is taken to be {}, "
                    "which may be far less work than yours; `podsim run --fill` times it with those. A step counts its "
                    "cost_estimate if that comes to more. {}",
                    unknown.size() > 1 ? "operands" : "operand", listing(unknown, "and"), words, longest->assumption));
  }
  return longest;
}

Result<KernelTime> time_call(const pallas::Call& call, const std::string& path, const System* slice,
                             const std::vector<ChipId>& chips_of_slice, const Context& outer) {
  Context context = outer;
  context.monitor = {};
  const bool needs_slice = call.communicates && call.devices > 1;
  const bool uses_slice = needs_slice && slice != nullptr;
  const SystemChoice own{.slice = needs_slice ? fmt::format("{}_torus", call.devices) : "", .any_shape = true};
  PODSIM_ASSIGN(const System system, uses_slice ? *slice : open_system(own, context, Depth::kCores));
  std::vector<ChipId> chips = uses_slice ? chips_of_slice : system.network().live_chips();
  if (chips.size() != system.network().live_chips().size())
    return bad_input("{}: the kernel {} communicates, and the program spans several slices", call.place,
                     quote(call.name));
  PODSIM_ASSIGN(pallas::Compiled compiled, pallas::compile(context.machine(), call, path, std::move(chips)));
  RunJob job{system};
  job.tasks.resize(system.network().chip_count());
  job.sources.push_back({.pallas = std::move(compiled.kernel), .program = std::move(compiled.program)});
  return run_with_assumptions(std::move(job), context);
}

std::string key_of(const pallas::Call& call) {
  std::string key = call.bytecode;
  for (const auto* arrays : {&call.operands, &call.results}) {
    for (const pallas::Array& array : *arrays)
      key += fmt::format("{}{}", array.type_text(), fmt::join(array.constant, " "));
  }
  return key;
}

}  // namespace

KernelTimes time_kernels(const sharding::Program& program, const System* slice, const std::vector<ChipId>& chips,
                         Context& context) {
  const pallas::CallFinder finder(program);
  std::map<std::string, Result<KernelTime>> known;
  KernelTimes times;
  for (const sharding::Op* op : finder.ops()) {
    const Result<pallas::Call> call = finder.describe(*op);
    const auto [entry, is_new] = known.try_emplace(call.ok() ? key_of(*call) : "");
    if (is_new)
      entry->second = call.ok() ? time_call(*call, program.source->path, slice, chips, context) : call.status();
    if (entry->second.ok()) {
      (times[op] = *entry->second).line = op->spelling->line;
    } else if (is_new) {
      context.warnings.push_back(message_of(entry->second.status()) +
                                 ". So only its cost_estimate counts, or else its bytes");
    }
  }
  return times;
}

}  // namespace podsim::sim
