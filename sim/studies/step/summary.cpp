#include "sim/studies/step/summary.h"

#include <algorithm>

#include "base/format.h"
#include "programs/sharding/origins.h"

namespace podsim::sim {
namespace {

using Slot = Timetable::Slot;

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

}  // namespace

std::string_view exchange_name(const sharding::Task& task) {
  if (task.transfer) return task.transfer->is_to_host ? "to the host" : "from the host";
  return sharding::name_of(task.op->collective->kind);
}

StepTotals summarise(const Timetable& table, const sharding::Program& program, StepResult& result) {
  result.time = table.time;
  StepAccounts accounts(program, result);
  accounts.add(table, 1);
  return std::move(accounts).finish();
}

}  // namespace podsim::sim
