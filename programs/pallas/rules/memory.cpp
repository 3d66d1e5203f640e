// The ops on refs: views, loads and stores, DMAs and semaphores.
#include <algorithm>

#include "programs/pallas/lowering.h"

namespace podsim::pallas {
namespace {

Status give_ref(Operation& op, const Result<Ref>& ref) { return ref.ok() ? op.give(*ref) : ref.status(); }

Status lower_allocation(Operation& op) {
  const bool is_semaphore = op.result_type().dtype == Dtype::kSemaphore;
  const std::string role = fmt::format("what run_scoped allocates at {}", op.lowering.lines.origin(op.code.line()));
  PODSIM_ASSIGN(const Ref ref,
                op.lowering.allocate(op.result_type(), is_semaphore ? "scoped_semaphore" : "scoped", role));
  if (!is_semaphore) op.lowering.storage.make_scoped(ref.buffer);
  return op.give(ref);
}

// The sizes that are not constant follow the starts.
Status lower_ref_slice(Operation& op) {
  const Extents& shape = op.result_type().shape;
  const int rank = op.ref(0).rank();
  PODSIM_TRY(
      require(count_of(shape) == rank && op.operands() == 1 + rank + std::count(shape.begin(), shape.end(), -1)));
  std::vector<Word> sizes;
  for (int next = 1 + rank; const std::int64_t size : shape)
    sizes.push_back(size < 0 ? op.scalar(next++) : op.code.constant(size));
  return op.give(sliced(op.code, op.ref(0), op.scalars(1, rank), sizes));
}

// The ref is this operand, and the indices follow it.
Result<Ref> element_of(Operation& op, int operand, Dtype dtype) {
  const Ref& ref = op.ref(operand);
  PODSIM_TRY(
      require(op.operands() == operand + 1 + ref.rank() && ref.space == core::Space::kSmem && ref.dtype == dtype));
  return sliced(op.code, ref, op.scalars(operand + 1, ref.rank()), std::vector(ref.rank(), op.code.constant(1)));
}

Status lower_scalar_load(Operation& op) {
  PODSIM_ASSIGN(const Ref element, element_of(op, 0, op.result_type().dtype));
  return op.give(load_scalar(op.code, element));
}

Status lower_scalar_store(Operation& op) {
  PODSIM_ASSIGN(const Ref element, element_of(op, 1, op.type(0).dtype));
  store_scalar(op.code, element, op.scalar(0));
  return ok();
}

Result<Window> window_of(Operation& op, int operand, const Type& type) {
  constexpr double kLongestSpan = 1 << 24;
  const Ref& ref = op.ref(operand);
  PODSIM_TRY(require(op.operands() > operand + ref.rank() && ref.space == core::Space::kVmem &&
                     ref.dtype == type.dtype && type.rank() == ref.rank()));
  for (int dim = 0; dim < ref.rank(); ++dim) PODSIM_TRY(require(op.has_form(operand + 1 + dim, 'i')));
  Window window{op.scalars(operand + 1, ref.rank()), type.shape, op.numbers("strides")};
  window.steps.resize(ref.rank(), 1);
  double span = 1;
  for (int dim = 0; dim < ref.rank(); ++dim) {
    span *= static_cast<double>(window.shape[dim] - 1) * static_cast<double>(window.steps[dim]) + 1;
    PODSIM_TRY(require(window.steps[dim] >= 1 && span <= kLongestSpan));
    if (window.shape[dim] == 1) window.steps[dim] = 1;
  }
  return window;
}

Status lower_vector_load(Operation& op) {
  PODSIM_ASSIGN(const Window window, window_of(op, 0, op.result_type()));
  PODSIM_ASSIGN(Tiled vector, load_vector(op.code, op.ref(0), window));
  return op.give(std::move(vector));
}

Status lower_vector_store(Operation& op) {
  PODSIM_ASSIGN(const Window window, window_of(op, 1, op.type(0)));
  const int mask = 2 + op.ref(1).rank();
  PODSIM_TRY(
      require(op.number("add").value_or(0) == 0 && (op.operands() == mask || op.type(mask).shape == op.type(0).shape)));
  return store_vector(op.code, op.ref(1), window, op.tiles(0), op.operands() > mask ? &op.tiles(mask) : nullptr);
}

// For each of the op's optional operands, which have these forms: its place, or -1.
template <size_t kCount>
Result<std::array<int, kCount - 1>> segments_of(const Operation& op, const char (&letters)[kCount]) {
  const Extents sizes = op.numbers("operandSegmentSizes");
  std::array<int, kCount - 1> places{};
  int next = 0;
  for (size_t index = 0; index < places.size(); ++index) {
    const bool is_there = index < sizes.size() && sizes[index] != 0;
    PODSIM_TRY(require(!is_there || (next < op.operands() && op.has_form(next, letters[index]))));
    places[index] = is_there ? next++ : -1;
  }
  PODSIM_TRY(require(next == op.operands()));
  return places;
}

Address semaphore_of(Operation& op, int operand) {
  check_bounds(op.code, op.ref(operand), "sflag");
  return address_of(op.code, op.ref(operand));
}

// A core and a chip. Where one is not named, it is this one.
std::pair<Word, Word> target_of(Operation& op, int device, int core) {
  return {core < 0 ? op.code.read_only("core") : op.scalar(core),
          device < 0 ? op.code.read_only("chip") : op.lowering.chip_of(op.scalar(device))};
}

Status lower_dma(Operation& op) {
  PODSIM_ASSIGN(const auto places, segments_of(op, "rereii"));
  const auto [from, sent, to, arrived, device, core] = places;
  PODSIM_TRY(require(from >= 0 && to >= 0 && arrived >= 0 && (sent >= 0 || (device < 0 && core < 0))));
  std::optional<Destination> remote;
  if (sent >= 0) {
    const auto [target_core, chip] = target_of(op, device, core);
    remote = {semaphore_of(op, arrived), target_core, chip};
  }
  return start_transfer(op.code, op.ref(to), op.ref(from), semaphore_of(op, remote ? sent : arrived), remote).status();
}

Status lower_dma_wait(Operation& op) {
  op.code.emit(Op::kDmaWait, {semaphore_of(op, 0), bytes_of_transfer(op.code, op.ref(2))});
  return ok();
}

Status lower_signal(Operation& op) {
  PODSIM_ASSIGN(const auto places, segments_of(op, "eiii"));
  const auto [semaphore, amount, device, core] = places;
  PODSIM_TRY(require(semaphore >= 0 && amount >= 0));
  const auto [target_core, chip] = target_of(op, device, core);
  op.code.emit(Op::kSignal, {semaphore_of(op, semaphore), op.scalar(amount), target_core, chip});
  return ok();
}

Status lower_wait(Operation& op) {
  op.code.emit(Op::kWait, {semaphore_of(op, 0), op.scalar(1)});
  return ok();
}

const auto kMemoryRules = std::to_array<Rule>({
    {"memref.alloca", "", "r", lower_allocation},
    {"memref.load", "ri*", "x", lower_scalar_load},
    {"memref.store", "xri*", "", lower_scalar_store},
    {"vector.load", "ri*", "v", lower_vector_load},
    {"vector.store", "vri*", "", lower_vector_store},
    {"tpu.strided_load", "ri*", "v", lower_vector_load},
    {"tpu.strided_store", "vri*", "", lower_vector_store},
    {"tpu.vector_store", "vrx*", "", lower_vector_store},
    {"tpu.memref_slice", "ai*", "a", lower_ref_slice},
    {"tpu.memref_squeeze", "a", "a",
     [](Operation& op) { return give_ref(op, squeezed(op.code, op.ref(0), op.result_type().shape)); }},
    {"tpu.memref_reshape", "r", "r",
     [](Operation& op) { return give_ref(op, reshaped(op.code, op.ref(0), op.result_type().shape)); }},
    {"tpu.memref_bitcast", "r", "r",
     [](Operation& op) { return give_ref(op, bitcast(op.code, op.ref(0), op.result_type().dtype)); }},
    {"tpu.enqueue_dma", "?*", "", lower_dma},
    {"tpu.wait_dma2", "erri*", "", lower_dma_wait},
    {"tpu.sem_alloc", "", "e", lower_allocation},
    {"tpu.sem_barrier", "", "e", [](Operation& op) { return give_ref(op, op.lowering.barrier()); }},
    {"tpu.sem_signal", "?*", "", lower_signal},
    {"tpu.sem_wait", "ei", "", lower_wait},
    {"tpu.sem_read", "e", "i",
     [](Operation& op) { return op.give(op.code.emit(Op::kSemRead, {semaphore_of(op, 0)})); }},
});

}  // namespace

std::span<const Rule> memory_rules() { return kMemoryRules; }

}  // namespace podsim::pallas
