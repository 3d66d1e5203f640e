#include "programs/pallas/runtime.h"

#include <algorithm>

#include "programs/pallas/blocks.h"

namespace podsim::pallas {
namespace {

using core::Space;

class Runtime {
 public:
  Runtime(const Call& call, Lowering& lowering, core::Program& program)
      : call_(&call),
        lowering_(&lowering),
        code_(&lowering.code),
        program_(&program),
        module_(&lowering.mosaic.module()),
        body_(&lowering.mosaic.kernel().regions[0]) {}

  Result<Kernel> lower() && {
    PODSIM_TRY(read_grid());
    const std::int64_t prefetched = number("scalar_prefetch");
    const std::int64_t scratch = number("scratch_operands");
    const std::int64_t given = count_of(call_->operands) - dynamic_bounds();
    PODSIM_TRY(
        require(prefetched >= 0 && prefetched <= given &&
                scratch == count_of(body_->arguments) - count_of(kernel_.grid) - given - count_of(call_->results)));
    add_arrays();
    if (call_->needs_entry_barrier && lowering_->devices() > 1) PODSIM_TRY(meet_all_devices());
    PODSIM_TRY(prefetch(static_cast<int>(prefetched)));
    PODSIM_TRY(add_arguments(static_cast<int>(prefetched)));
    PODSIM_TRY(loop_over_grid());
    return std::move(kernel_);
  }

 private:
  int attribute(const char* key) const { return module_->find(lowering_->mosaic.kernel().attributes, key); }
  std::int64_t number(const char* key) const { return module_->number(attribute(key)).value_or(0); }
  int dynamic_bounds() const { return static_cast<int>(std::count(kernel_.grid.begin(), kernel_.grid.end(), -1)); }
  void begin_line(const std::string& doing) {
    code_->set_line(lowering_->lines.add(lowering_->lines.first_line(), doing));
  }

  // The cores share the first parallel dimension that they can share evenly, or else the longest.
  Status read_grid() {
    constexpr std::int64_t kDynamicRadix = 1 << 20;
    const std::vector<int>& semantics = module_->attribute(attribute("dimension_semantics")).items;
    const int cores = code_->machine().cores;
    double steps = 1;
    std::int64_t best = 1;
    for (const std::int64_t bound : module_->numbers(attribute("iteration_bounds"))) {
      const bool is_dynamic = bound == bytecode::kDynamic;
      PODSIM_TRY(require(is_dynamic || (bound >= 0 && bound <= INT32_MAX)));
      const size_t dim = kernel_.grid.size();
      kernel_.grid.push_back(is_dynamic ? -1 : bound);
      steps *= static_cast<double>(
          program_->grid.emplace_back(is_dynamic ? kDynamicRadix : std::max<std::int64_t>(bound, 1)));
      const std::int64_t merit = is_dynamic ? 2 : bound > 1 && bound % cores == 0 ? INT64_MAX : bound;
      if (cores == 1 || merit <= best || dim >= semantics.size() ||
          !module_->text(semantics[dim]).ends_with("parallel>"))
        continue;
      std::tie(best, kernel_.split_dim) = std::pair(merit, static_cast<int>(dim));
    }
    program_->cores = kernel_.split_dim < 0 ? 1 : cores;
    return steps < 0x1p62 ? ok() : bad_input("its grid has too many steps to count; use a smaller one");
  }

  void add_arrays() {
    const auto add = [&](const Array& array, const std::string& role, int alias) {
      const std::string name = !array.name.empty() ? array.name : array.constant.empty() ? "unused" : "constant";
      const int buffer = alias >= 0
                             ? kernel_.operand_buffers[alias]
                             : lowering_->storage.add(name, role, Space::kHbm, array.dtype,
                                                      Layout(array.local_shape, array.dtype).bytes, code_->line());
      names_.push_back(name);
      arrays_.push_back(Ref::whole(*code_, buffer, {Type::Form::kRef, array.dtype, array.local_shape},
                                   fmt::format("{} ({}, in HBM)", name, role)));
      return buffer;
    };
    for (const Array& array : call_->operands)
      kernel_.operand_buffers.push_back(add(array, fmt::format("input {} of the call", arrays_.size()), -1));
    for (size_t index = 0; index < call_->results.size(); ++index)
      kernel_.result_buffers.push_back(
          add(call_->results[index], fmt::format("output {} of the call", index), call_->aliases[index]));
  }

  // The first core of the first device hears from all cores, and then lets them go.
  Status meet_all_devices() {
    Arithmetic& code = *code_;
    begin_line("waits for all chips to enter");
    PODSIM_ASSIGN(const int entry, lowering_->storage.add_semaphores("entry", 2, core::Semaphore::Checked::kNotAtAll));
    const auto [zero, one] = std::pair(code.constant(0), code.constant(1));
    code.emit(Op::kSignal, {Address{entry}, one, zero, lowering_->chip_of(zero)});
    code.when(code.equal(code.either(lowering_->own_device(), code.read_only("core")), zero), [&] {
      code.emit(Op::kWait, {Address{entry}, code.constant(std::int64_t{lowering_->devices()} * program_->cores)});
      code.repeat(code.constant(lowering_->devices()), [&](Word device) {
        const Word chip = lowering_->chip_of(device);
        for (int core = 0; core < program_->cores; ++core)
          code.emit(Op::kSignal, {Address{entry, {}, 1}, one, code.constant(core), chip});
      });
    });
    code.emit(Op::kWait, {Address{entry, {}, 1}, one});
    return ok();
  }

  // The grid's bounds come before the scalars among the operands.
  Status prefetch(int scalars) {
    const int count = dynamic_bounds() + scalars;
    std::vector<Ref> copies;
    if (count > 0) {
      begin_line("prefetches scalars");
      PODSIM_ASSIGN(const int done, lowering_->storage.add_semaphores("prefetched", 1));
      Word due = code_->constant(0);
      for (int index = 0; index < count; ++index) {
        const Array& array = call_->operands[index];
        const Type type{Type::Form::kRef, array.dtype, array.local_shape, Space::kSmem};
        PODSIM_ASSIGN(copies.emplace_back(),
                      lowering_->allocate(type, names_[index] + "_scalars", "the prefetched " + names_[index]));
        PODSIM_ASSIGN(const Word bytes, start_transfer(*code_, copies.back(), arrays_[index], {done}, {}));
        due = code_->wide_sum(due, bytes);
      }
      code_->emit(Op::kDmaWait, {Address{done}, due});
    }
    for (int next = 0; const std::int64_t bound : kernel_.grid)
      lowering_->grid_bounds.push_back(bound < 0 ? load_scalar(*code_, copies[next++]) : code_->constant(bound));
    scalars_.assign(copies.begin() + dynamic_bounds(), copies.end());
    return ok();
  }

  Status add_arguments(int prefetched) {
    const std::vector<int>& windows = module_->attribute(attribute("window_params")).items;
    const size_t first_array = dynamic_bounds() + prefetched;
    const std::span arguments = std::span(body_->arguments).subspan(kernel_.grid.size() + prefetched);
    code_->set_line(lowering_->lines.first_line());
    for (size_t index = 0; index < arguments.size(); ++index) {
      PODSIM_ASSIGN(const Type type, lowering_->mosaic.type_of(arguments[index]));
      const size_t array = first_array + index;
      if (array >= arrays_.size()) {
        const int place = static_cast<int>(array - arrays_.size());
        PODSIM_ASSIGN(refs_.emplace_back(), lowering_->allocate(type, fmt::format("scratch{}", place),
                                                                fmt::format("scratch operand {}", place)));
        if (type.dtype == Dtype::kSemaphore) program_->semaphores.back().scratch_argument = place;
        continue;
      }
      refs_.emplace_back(arrays_[array]);
      if (type.space == Space::kHbm) continue;
      PODSIM_ASSIGN(BlockStream stream, BlockStream::make(*lowering_, arrays_[array], names_[array], arguments[index],
                                                          index < windows.size() ? windows[index] : bytecode::kAbsent,
                                                          array >= call_->operands.size()));
      if (const size_t result = array - call_->operands.size();
          stream.is_output() && call_->results[result].name.empty() && call_->aliases[result] < 0)
        kernel_.discarded_buffers.push_back(arrays_[array].buffer);
      streams_.emplace_back(index, std::move(stream));
    }
    return ok();
  }

  GridPoint point_of(const std::vector<Word>& indices) const {
    GridPoint point;
    for (const Word index : indices) point.emplace_back(Tiled({}, index));
    point.insert(point.end(), scalars_.begin(), scalars_.end());
    return point;
  }

  // So that a diagnosis can name the grid point.
  void announce(const std::vector<Word>& indices) {
    if (indices.empty()) return;
    Word step = code_->constant(0);
    for (size_t dim = 0; dim < indices.size(); ++dim)
      step = code_->wide_sum(code_->wide_product(step, program_->grid[dim]), indices[dim]);
    code_->assign({Code::kGridStepVariable}, code_->wide_sum(step, code_->constant(1)));
  }

  Status fetch_blocks(bool with_two_slots, const std::vector<Word>& indices, const std::vector<Word>& next) {
    bool is_announced = false;
    for (auto& [place, stream] : streams_) {
      if (stream.is_output() || stream.has_two_slots() != with_two_slots) continue;
      if (!std::exchange(is_announced, true)) announce(next);
      PODSIM_TRY(stream.fetch_next(point_of(indices), point_of(next)));
    }
    return ok();
  }

  Status lower_step(const std::vector<Word>& indices, const std::vector<Word>& next, Word is_last) {
    const int own_line = code_->line();
    PODSIM_TRY(fetch_blocks(true, indices, next));
    code_->set_line(own_line);
    announce(indices);
    for (auto& [place, stream] : streams_) refs_[place] = stream.acquire();
    GridPoint arguments = point_of(indices);
    arguments.insert(arguments.end(), refs_.begin(), refs_.end());
    code_->set_line(lowering_->lines.first_line());
    PODSIM_TRY(lowering_->lower_region(*body_, arguments).status());
    for (auto& [place, stream] : streams_) {
      if (stream.is_output()) PODSIM_TRY(stream.write_back(point_of(indices), point_of(next), is_last));
    }
    code_->set_line(own_line);
    PODSIM_TRY(fetch_blocks(false, indices, next));
    code_->set_line(own_line);
    return ok();
  }

  // The last dimension runs fastest. After the last step, the next point is the present one, so nothing is fetched.
  Status loop_over_grid() {
    Arithmetic& code = *code_;
    begin_line("steps through the grid");
    const int own_line = code.line();
    const int rank = count_of(kernel_.grid);
    std::vector<Word> first(rank, code.constant(0));
    std::vector<Word> end = lowering_->grid_bounds;
    if (const int dim = kernel_.split_dim; dim >= 0) {
      const Word share =
          code.quotient(code.sum(end[dim], code.constant(program_->cores - 1)), code.constant(program_->cores), true);
      first[dim] = code.product(code.read_only("core"), share);
      end[dim] = code.smaller(code.sum(first[dim], share), end[dim]);
    }
    const Argument again = code.label();
    const Argument after = code.label();
    std::vector<Variable> counters;
    for (int dim = 0; dim < rank; ++dim) {
      if (code.value_of(code.less(first[dim], end[dim])) != 1) code.branch(Op::kBge, first[dim], end[dim], after);
      code.assign(counters.emplace_back(code.variable(File::kScalar)), first[dim]);
    }
    announce(first);
    for (auto& [place, stream] : streams_) PODSIM_TRY(stream.begin(point_of(first)));
    for (auto& [place, stream] : streams_) stream.await_first();
    code.set_line(own_line);
    code.place(again);
    std::vector<Word> indices(rank);
    std::vector<Word> next(rank);
    Word carry = code.constant(1);
    for (int dim = rank - 1; dim >= 0; --dim) {
      next[dim] = indices[dim] = kernel_.grid[dim] == 1 ? code.constant(0) : code.read_steady(counters[dim]);
      if (kernel_.grid[dim] == 1) continue;
      const Word raised = code.sum(indices[dim], carry);
      carry = code.equal(raised, end[dim]);
      next[dim] = code.select(carry, first[dim], raised);
    }
    for (int dim = 0; dim < rank; ++dim) next[dim] = code.select(carry, indices[dim], next[dim]);
    PODSIM_TRY(lower_step(indices, next, carry));
    for (int dim = 0; dim < rank; ++dim) code.assign(counters[dim], next[dim]);
    if (!code.value_of(carry)) code.branch(Op::kBeq, carry, code.constant(0), again);
    if (rank > 0) code.assign({Code::kGridStepVariable}, code.constant(0));
    for (auto& [place, stream] : streams_) stream.finish();
    code.place(after);
    return ok();
  }

  const Call* call_;
  Lowering* lowering_;
  Arithmetic* code_;
  core::Program* program_;
  const bytecode::Module* module_;
  const bytecode::Region* body_;
  Kernel kernel_;
  std::vector<Ref> arrays_;  // the operands, and then the results
  std::vector<std::string> names_;
  std::vector<Value> scalars_;
  std::vector<Value> refs_;  // the kernel's arguments after those
  std::vector<std::pair<size_t, BlockStream>> streams_;
};

}  // namespace

Result<Kernel> lower_call(const Call& call, Lowering& lowering, core::Program& program) {
  return Runtime(call, lowering, program).lower();
}

}  // namespace podsim::pallas
