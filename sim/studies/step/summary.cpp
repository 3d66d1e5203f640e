#include "sim/studies/step/summary.h"

#include <algorithm>

#include "base/format.h"
#include "programs/sharding/origins.h"

namespace podsim::sim {
namespace {

using Slot = Timetable::Slot;

std::string_view exchange_name(const sharding::Task& task) {
  if (task.transfer) return task.transfer->is_to_host ? "to the host" : "from the host";
  return sharding::name_of(task.op->collective->kind);
}

// A model names its products. JAX keeps a stack of modules and transformations, whose end says the most.
std::string name_for(const sharding::Task& task, std::string_view scope) {
  constexpr size_t kLongest = 48;
  const sharding::Spelling& spelling = *task.op->spelling;
  if (task.is_exchange()) return std::string(exchange_name(task));
  if (const std::string_view given = spelling.find({"op_name"}); given.size() > 2)
    scope = given.substr(1, given.size() - 2);
  if (scope.starts_with("jit(")) scope.remove_prefix(scope.find('/') + 1);
  if (scope.empty()) return std::string(spelling.name.substr(spelling.name.find('.') + 1));
  return std::string(scope.substr(scope.size() > kLongest ? scope.find('/', scope.size() - kLongest) + 1 : 0));
}

std::string shape_for(const sharding::Task& task, const sharding::Program& program) {
  if (const std::optional<sharding::Product>& own = task.product)
    return fmt::format("{}{} x {} x {}", own->batch > 1 ? fmt::format("{} of ", own->batch) : "", own->m, own->n,
                       own->k);
  if (task.transfer) return format_bytes(task.transfer->bytes);
  if (!task.op->collective) return format_bytes(task.bytes_read + task.bytes_written);
  double bytes = 0;
  for (const int operand : task.op->sent()) bytes += program.type_of(operand).bytes();
  return format_bytes(std::max(bytes, task.op->results.empty() ? 0 : program.type_of(task.op->results.back()).bytes()));
}

class StepAccounts {
 public:
  StepAccounts(const sharding::Program& program, StepResult& result) : program_(&program), result_(&result) {}

  void add(const Timetable& table, double times) {
    for (const Slot& slot : table.slots) {
      for (const Timetable& inner : slot.inner) add(inner, times * slot.trips);
      if (slot.inner.empty() && slot.end > slot.start) add(slot, times);
    }
  }

  StepTotals finish() && {
    for (auto& [key, op] : ops_) result_->ops.push_back(std::move(op));
    std::stable_sort(result_->ops.begin(), result_->ops.end(), [](auto& a, auto& b) { return a.time > b.time; });
    for (auto& [axes, own] : by_axes_) result_->communication.push_back(std::move(own));
    return totals_;
  }

 private:
  void add(const Slot& slot, double times) {
    const auto charge = [&](Seconds& account, Seconds time) { account = account + time * times; };
    const sharding::Op& op = *slot.task->op;
    const Seconds length = slot.end - slot.start;
    const Seconds waits = length - slot.mxu - slot.vector;
    const bool sends_itself = slot.kernel != nullptr && slot.kernel->bytes_sent > 0;
    const char* unit = waits > std::max(slot.mxu, slot.vector) ? (sends_itself ? "links" : "HBM")
                       : slot.mxu > slot.vector                ? "MXUs"
                                                               : "vector units";
    const bool is_exchange = slot.task->is_exchange();
    const sharding::Origin origin = origin_of(*program_->source, op.spelling->line);
    const StepResult::Op first{
        slot.kernel != nullptr ? "Pallas: " + slot.kernel->name : name_for(*slot.task, origin.scope), op.spelling->line,
        origin.source, shape_for(*slot.task, *program_), is_exchange ? slot.exchange.axes : unit};
    StepResult::Op& alike = ops_.try_emplace({first.name, first.source, first.shape, first.limit}, first).first->second;
    alike.count += times;
    charge(alike.time, is_exchange ? slot.exposed : length);
    charge(totals_.hbm_busy, slot.hbm);
    const double estimated = slot.kernel == nullptr || slot.kernel->has_assumed_data ? slot.task->flops() : 0;
    totals_.flops += times * std::max(estimated, slot.kernel != nullptr ? slot.kernel->flops : 0);
    if (is_exchange) {
      StepResult::Communication& own =
          by_axes_.try_emplace(first.limit, StepResult::Communication{first.limit}).first->second;
      charge(own.busy, length);
      charge(own.exposed, slot.exposed);
    } else {
      charge(result_->mxu, slot.mxu);
      charge(result_->vector, slot.vector);
      const std::string inside = "in Pallas kernels";
      StepResult::Communication* own =
          sends_itself ? &by_axes_.try_emplace(inside, StepResult::Communication{inside}).first->second : nullptr;
      charge(sends_itself ? own->exposed : result_->memory, waits);
      if (sends_itself) charge(own->busy, length);
    }
  }

  const sharding::Program* program_;
  StepResult* result_;
  std::map<std::array<std::string, 4>, StepResult::Op> ops_;
  std::map<std::string, StepResult::Communication> by_axes_;
  StepTotals totals_;
};

// That from the host, which that to the host follows. They are added when they are first needed.
int host_track(Trace& trace) {
  constexpr int kFirst = 1 + kAxes;
  if (count_of(trace.tracks) == kFirst) {
    trace.add_track("Each chip", "From the host");
    trace.add_track("Each chip", "To the host");
  }
  return kFirst;
}

void add_spans(const Timetable& table, Seconds from, Hertz clock, Trace& trace) {
  const auto cycle = [&](Seconds time) {
    return static_cast<std::int64_t>(std::llround((from + time).value * clock.value));
  };
  for (const Slot& slot : table.slots) {
    if (slot.end == slot.start) continue;
    Seconds start = from + slot.start;
    for (std::int64_t trip = 0; static_cast<double>(trip) < slot.trips && !trace.is_cut_short; ++trip) {
      for (const Timetable& inner : slot.inner)
        add_spans(inner, std::exchange(start, start + inner.time), clock, trace);
    }
    if (!slot.inner.empty()) continue;
    const sharding::Op& op = *slot.task->op;
    const std::string_view name = slot.task->is_exchange() ? exchange_name(*slot.task)
                                  : slot.task->product     ? "product"
                                  : slot.task->rows > 0    ? "gather or scatter"
                                                           : "fusion";
    const Trace::Span span{0,
                           op.spelling->line,
                           name,
                           cycle(slot.start),
                           cycle(slot.end),
                           std::llround(slot.task->is_exchange() ? slot.exchange.bytes_sent
                                                                 : slot.task->bytes_read + slot.task->bytes_written)};
    if (!slot.task->is_exchange()) trace.add(span);
    if (slot.task->transfer || slot.exchange.crosses_slices) {
      const bool comes_in = slot.task->transfer && !slot.task->transfer->is_to_host;
      trace.add({host_track(trace) + (comes_in ? 0 : 1), span.line, name, span.start, span.end, span.bytes});
    }
    for (int axis = 0; axis < kAxes; ++axis) {
      if (slot.exchange.uses_axis[axis]) trace.add({1 + axis, span.line, name, span.start, span.end, span.bytes});
    }
  }
}

}  // namespace

StepTotals summarise(const Timetable& table, const sharding::Program& program, StepResult& result) {
  result.time = table.time;
  StepAccounts accounts(program, result);
  accounts.add(table, 1);
  return std::move(accounts).finish();
}

Trace trace_of(const Timetable& table, Seconds whole, Hertz clock) {
  Trace trace;
  trace.add_track("Each chip", "TensorCores");
  for (const char axis : kAxisNames) trace.add_track("Each chip", fmt::format("{} links", axis));
  add_spans(table, {}, clock, trace);
  if (whole > table.time) {
    trace.add({host_track(trace), 0, "other slices, or input", std::llround(table.time.value * clock.value),
               std::llround(whole.value * clock.value)});
  }
  return trace;
}

}  // namespace podsim::sim
