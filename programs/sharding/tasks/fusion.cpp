#include "programs/sharding/tasks/fusion.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <span>

#include "base/units.h"
#include "programs/sharding/rules.h"
#include "programs/sharding/tasks/buffers.h"

namespace podsim::sharding {
namespace {

bool is_view(const Op& op, const Program& program) {
  constexpr std::array kKinds{OpKind::kConstant,    OpKind::kIota,         OpKind::kDeviceId, OpKind::kBroadcast,
                              OpKind::kSlice,       OpKind::kDynamicSlice, OpKind::kPad,      OpKind::kReverse,
                              OpKind::kConcatenate, OpKind::kLocal};
  return op.results.size() == 1 &&
         (is_relabelling(op) || std::find(kKinds.begin(), kKinds.end(), op.kind) != kKinds.end() ||
          (op.kind == OpKind::kElementwise &&
           (op.spelling->name.ends_with("convert") || program.type_of(op.results[0]).elements() == 1)));
}

bool has_unknown_work(const Op& op) {
  return op.kind == OpKind::kUnknown || op.kind == OpKind::kFft || op.kind == OpKind::kMatrixSolver ||
         op.kind == OpKind::kFactorisation || op.kind == OpKind::kFeed;
}

class Fuser {
 public:
  explicit Fuser(const Program& program) : program_(&program), states_(program.values.size()) {
    fused_.buffer_bytes.resize(states_.size());
  }

  FusedProgram run(const std::vector<int>& donors) && {
    const Region& body = program_->functions[0].body;
    count_users(body);
    fused_.main = fuse_region(body).graph;
    take_donations(donors);
    return std::move(fused_);
  }

 private:
  struct Read {
    int value;
    double bytes;
    bool is_elementwise;
  };
  // How to compute a value from those that tasks make.
  struct Formula {
    absl::InlinedVector<Read, 2> reads;
    VectorWork work;
    bool is_stored = false;  // it is its one read
  };
  struct State {
    int users = 0;
    bool has_only_fusible_users = true;
    const Op* op = nullptr;
    Formula formula;
    // Of what a task makes, or a region takes:
    int depth = 0;
    int task = -1;
    int buffer = -1;
    bool is_ready_early = false;  // element by element, while its task runs
    bool is_written = false;
  };
  struct Scope {
    TaskGraph graph;
    std::vector<int> captured;  // values of outer regions
  };

  int depth() const { return count_of(scopes_); }
  std::vector<Task>& tasks() { return scopes_.back().graph.tasks; }
  double bytes_of(int value) const { return padded_bytes(program_->type_of(value)); }
  bool is_on_host(int value) const { return program_->values[value].is_on_host; }
  double hbm_bytes_of(int value) const { return is_on_host(value) ? 0 : bytes_of(value); }

  // A view passes its users on.
  void count_users(const Region& region) {
    const auto note = [&](int value, int users, bool are_fusible) {
      states_[value].users = std::min(states_[value].users + users, 2);
      states_[value].has_only_fusible_users &= are_fusible;
    };
    for (const int value : region.returned) note(value, 1, false);
    for (auto op = region.ops.rbegin(); op != region.ops.rend(); ++op) {
      for (const Region& inner : op->regions) count_users(inner);
      const State* view = is_view(*op, *program_) ? &states_[op->results[0]] : nullptr;
      for (const int value : op->operands)
        note(value, view != nullptr ? view->users : 1,
             view != nullptr ? view->has_only_fusible_users
                             : op->kind == OpKind::kElementwise || op->kind == OpKind::kReduce);
    }
  }

  void hold(int value, int task, int buffer, bool is_written) {
    State& state = states_[value];
    std::tie(state.depth, state.task, state.buffer, state.is_written) = std::tuple(depth(), task, buffer, is_written);
    state.formula = {.reads = {{value, bytes_of(value), true}}, .is_stored = true};
  }

  // Narrow types are unpacked to f32 or packed from it, with an instruction for each register of f32.
  void move(Task& task, VectorWork::Kind kind, int value, double bytes) const {
    if (is_on_host(value)) return;
    const double each = program_->type_of(value).element_bytes();
    (kind == VectorWork::kLoad ? task.bytes_read : task.bytes_written) += bytes;
    task.vector.elements[kind] += bytes / 4;
    if (each < 4) task.vector.elements[VectorWork::kSimple] += bytes / (kind == VectorWork::kLoad ? each : 4);
  }

  void write_out(int value) {
    State& state = states_[value];
    if (std::exchange(state.is_written, true)) return;
    Task& task = scopes_[state.depth - 1].graph.tasks[state.task];
    move(task, VectorWork::kStore, value, bytes_of(value));
    task.makes.push_back(value);
    fused_.buffer_bytes[value] = hbm_bytes_of(value);
  }

  void read(int index, int value, double bytes) {
    const State& state = states_[value];
    if (state.depth == depth() && state.task == index) return;
    write_out(value);
    Task& task = tasks()[index];
    if (state.depth < depth()) scopes_.back().captured.push_back(value);
    if (state.depth == depth() && state.task >= 0) task.after.push_back(state.task);
    constexpr std::ptrdiff_t kRecent = 32;
    const bool is_loaded =
        bytes == bytes_of(value) && std::find(task.uses.end() - std::min(kRecent, std::ssize(task.uses)),
                                              task.uses.end(), state.buffer) != task.uses.end();
    if (!is_loaded) move(task, VectorWork::kLoad, value, bytes);
    task.uses.push_back(state.buffer);
  }

  Formula formula_of(std::span<const int> operands) const {
    Formula all;
    for (const int operand : operands) {
      const Formula& own = states_[operand].formula;
      all.work.add(own.work);
      for (const Read& next : own.reads) {
        auto* known = all.reads.size() > kMostReads
                          ? all.reads.end()
                          : std::find_if(all.reads.begin(), all.reads.end(),
                                         [&](const Read& other) { return other.value == next.value; });
        if (known == all.reads.end()) {
          all.reads.push_back(next);
        } else {
          *known = {next.value, std::min(known->bytes + next.bytes, bytes_of(next.value)),
                    known->is_elementwise && next.is_elementwise};
        }
      }
    }
    return all;
  }
  Formula formula_of(const Values& operands) const { return formula_of(std::span(operands.data(), operands.size())); }

  // The task that computes the formula: a new one, unless it may join that of its last input.
  int place(const Op& op, const Formula& formula, bool may_join) {
    const auto task_of = [&](const Read& one) {
      return states_[one.value].depth == depth() ? states_[one.value].task : -1;
    };
    int index = -1;
    for (const Read& one : formula.reads) index = std::max(index, task_of(one));
    const auto must_wait = [&](const Read& one) {
      return task_of(one) == index && !(one.is_elementwise && states_[one.value].is_ready_early);
    };
    if (!may_join || index < 0 || std::any_of(formula.reads.begin(), formula.reads.end(), must_wait)) {
      index = count_of(tasks());
      tasks().push_back({&op});
    }
    for (const Read& one : formula.reads) read(index, one.value, one.bytes);
    tasks()[index].vector.add(formula.work);
    return index;
  }

  // Makes sure that a task stores it in HBM, and returns the value that holds it there.
  int stored(int value) {
    if (!states_[value].formula.is_stored) {
      // What an inner region stores is gone after it.
      if (states_[value].depth < depth()) saved_.emplace_back(value, states_[value]);
      hold(value, place(*states_[value].op, Formula(states_[value].formula), true), value, false);
    }
    const int holder = states_[value].formula.reads[0].value;
    write_out(holder);
    return holder;
  }

  void add_view(const Op& op) {
    State& state = states_[op.results[0]];
    state.formula = formula_of(op.operands);
    if (op.operands.empty()) return;
    const auto kept = static_cast<double>(program_->type_of(op.results[0]).elements()) /
                      std::max(1.0, static_cast<double>(program_->type_of(op.operands[0]).elements()));
    state.formula.is_stored = is_relabelling(op) && states_[op.operands[0]].formula.is_stored;
    for (Read& one : state.formula.reads) {
      one.is_elementwise &= kept == 1;
      one.bytes *= std::min(kept, 1.0);
    }
  }

  // These change their first operands in place.
  void add_update(const Op& op) {
    const size_t tables = std::min(op.results.size(), op.operands.size());
    Values holders;
    for (size_t index = 0; index < tables; ++index) holders.push_back(stored(op.operands[index]));
    Formula formula = formula_of(std::span(op.operands.data() + tables, op.operands.size() - tables));
    for (const int holder : holders) formula.reads.push_back({holder, 0, false});
    const bool scatters = op.kind == OpKind::kScatter;
    const int index = place(op, formula, !scatters);
    for (size_t table = 0; table < tables; ++table) {
      const int update = op.operands[scatters ? op.operands.size() - 1 - table : 1];
      move(tasks()[index], VectorWork::kStore, update, bytes_of(update));
      if (scatters) move(tasks()[index], VectorWork::kLoad, update, bytes_of(update));
      hold(op.results[table], index, states_[holders[table]].buffer, true);
    }
    if (scatters) tasks()[index].rows = 2 * rows_of(op, *program_);
  }

  // A collective, a transfer to or from the host, a loop, a branch or a barrier.
  void add_whole(const Op& op) {
    Values holders;
    for (const int value : op.operands) holders.push_back(stored(value));
    Formula formula;
    for (const int holder : holders) formula.reads.push_back({holder, 0, false});
    std::vector<TaskGraph> inner;
    for (const Region& region : op.regions) {
      Scope scope = fuse_region(region);
      for (const int value : scope.captured) formula.reads.push_back({value, 0, false});
      inner.push_back(std::move(scope.graph));
    }
    const int index = place(op, formula, false);
    tasks()[index].inner = std::move(inner);
    if (op.kind == OpKind::kPlacement)
      tasks()[index].transfer = {program_->type_of(op.results[0]).bytes(), is_on_host(op.results[0])};
    for (size_t slot = 0; slot < op.results.size(); ++slot) {
      const int result = op.results[slot];
      const bool is_in_place = op.passes_slots() && !(op.changes_slot(slot) && states_[op.operands[slot]].users > 1);
      hold(result, index, is_in_place ? states_[holders[slot]].buffer : result, true);
      if (is_in_place) continue;
      tasks()[index].makes.push_back(result);
      fused_.buffer_bytes[result] = hbm_bytes_of(result);
    }
  }

  void add_computation(const Op& op) {
    const bool is_elementwise = op.kind == OpKind::kElementwise && op.results.size() == 1;

    Formula formula = formula_of(op.operands);
    formula.work.add(vector_work_of(op, *program_));
    if (State* state = is_elementwise ? &states_[op.results[0]] : nullptr;
        state != nullptr && state->users <= 1 && state->has_only_fusible_users && formula.reads.size() < kMostReads) {
      state->formula = std::move(formula);
      return;
    }
    const bool gathers = op.kind == OpKind::kGather && !op.results.empty();
    for (Read& one : formula.reads) one.bytes = gathers ? std::min(one.bytes, bytes_of(op.results[0])) : one.bytes;
    const int index = place(op, formula, is_elementwise || op.kind == OpKind::kReduce);
    Task& task = tasks()[index];
    if (gathers) task.rows = rows_of(op, *program_);
    if (multiplies(op)) {
      task.product = product_of(op, *program_);
      for (const int buffer : task.uses) multiplied_.emplace(&op, buffer);
      task.vector = formula.work;  // feeding the MXUs is part of the product
    }
    if (const auto attention = attention_of(op, *program_)) std::tie(task.product, task.vector) = *attention;
    task.estimate = cost_estimate_of(*op.spelling);
    if (task.estimate) task.vector.elements[VectorWork::kTranscendental] += task.estimate->transcendentals;
    if (task.estimate ? task.estimate->remote_bytes > 0 : has_unknown_work(op) && !task.product)
      fused_.untimed.push_back(&op);
    for (const int result : op.results) {
      hold(result, index, result, false);
      states_[result].is_ready_early = is_elementwise || multiplies(op) || gathers;
    }
  }

  // A result is made in its donor's memory, unless a product or a loop reads the one while it writes the other. Then
  // it is made elsewhere, and copied there at the end.
  void take_donations(const std::vector<int>& donors) {
    std::vector<Task>& all = fused_.main.tasks;
    absl::flat_hash_map<int, std::vector<int>> touching;  // the tasks that make or use each buffer
    for (int index = 0; index < count_of(all); ++index) {
      for (const std::vector<int>* buffers : {&all[index].makes, &all[index].uses}) {
        for (const int buffer : *buffers) touching[buffer].push_back(index);
      }
    }
    for (size_t result = 0; result < donors.size(); ++result) {
      const int buffer = fused_.main.kept[result];
      const int donor = donors[result];
      if (donor < 0 || donor == buffer) continue;
      const std::vector<int>& tasks = touching[buffer];
      const auto clashes = [&](int index) {
        const Task& task = all[index];
        const auto has = [](const std::vector<int>& list, int one) {
          return std::count(list.begin(), list.end(), one) > 0;
        };
        if (!task.inner.empty()) return task.op->kind == OpKind::kWhile && has(task.uses, donor);
        return task.product && has(task.makes, buffer) && multiplied_.contains({task.op, donor});
      };
      if (std::none_of(tasks.begin(), tasks.end(), clashes)) {
        fused_.buffer_bytes[buffer] = 0;
        continue;
      }
      const Spelling* spelling = program_->source->add("spmd.copy", all[tasks.back()].op->spelling->line);
      Task copy{&fused_.copies.emplace_back(Op{OpKind::kElementwise, spelling}), {tasks.back()}, {buffer}};
      move(copy, VectorWork::kLoad, donor, bytes_of(donor));
      move(copy, VectorWork::kStore, donor, bytes_of(donor));
      all.push_back(std::move(copy));
    }
  }

  Scope fuse_region(const Region& region) {
    scopes_.emplace_back();
    const size_t saved = saved_.size();
    for (const int argument : region.arguments) hold(argument, -1, argument, true);
    for (const Op& op : region.ops) {
      for (const int result : op.results) std::tie(states_[result].op, states_[result].depth) = std::pair(&op, depth());
      if (is_view(op, *program_)) {
        add_view(op);
        if (states_[op.results[0]].formula.reads.size() > kMostReads) stored(op.results[0]);
      } else if (op.collective || !op.regions.empty() || op.kind == OpKind::kOptimizationBarrier ||
                 op.kind == OpKind::kPlacement) {
        add_whole(op);
      } else if (op.updates_in_place() && !op.results.empty()) {
        add_update(op);
      } else {
        add_computation(op);
      }
    }
    for (const int value : region.returned) {
      const int buffer = states_[stored(value)].buffer;
      scopes_.back().graph.kept.push_back(buffer);
    }
    for (; saved_.size() > saved; saved_.pop_back()) states_[saved_.back().first] = saved_.back().second;
    Scope scope = std::move(scopes_.back());
    scopes_.pop_back();
    return scope;
  }

  static constexpr size_t kMostReads = 64;  // a formula with more is stored, which keeps the time linear

  const Program* program_;
  std::vector<State> states_;  // by value
  std::vector<Scope> scopes_;
  std::vector<std::pair<int, State>> saved_;
  absl::flat_hash_set<std::pair<const Op*, int>> multiplied_;  // each product, and the buffers of its operands
  FusedProgram fused_;
};

}  // namespace

FusedProgram fuse(const Program& simplified, const std::vector<int>& donors) { return Fuser(simplified).run(donors); }

}  // namespace podsim::sharding
