// The instructions that a core runs only in its turn: DMAs, semaphores, printing and leaving.
#include <fmt/ranges.h>

#include "base/limits.h"
#include "base/text.h"
#include "core/tensor_core.h"

namespace podsim::core {
namespace {

constexpr int kPrintedElements = 8;

// The operands' names follow the route, as in XLA's dma.hbm_to_vmem.
std::string dma_spelling(const Dma& dma, std::span<const Operand> operands) {
  const auto stride = [&](const DmaEnd& end) {
    return (dma.steps > 1 ? end.stride : dma.bytes_per_step) / kGranuleBytes;
  };
  return fmt::format(
      "dma.{} [thread:$0]  /*{}=*/%s{}, /*size_in_granules=*/{:.0f}, /*{}=*/%s{}, /*dst_syncflagno=*/%s{}, "
      "/*src_stride=*/{}, /*dst_stride=*/{}, "
      "/*steps_per_stride=*/{}",
      route_name(dma.from.space, dma.to.space), kSpaceNames[static_cast<int>(dma.from.space)],
      pointer_number(operands[1]),
      static_cast<double>(dma.bytes_per_step) / kGranuleBytes * static_cast<double>(dma.steps),
      kSpaceNames[static_cast<int>(dma.to.space)], pointer_number(operands[0]), pointer_number(operands[3]),
      stride(dma.from), stride(dma.to), dma.bytes_per_step / kGranuleBytes);
}

}  // namespace

std::optional<SemaphoreId> TensorCore::semaphore(const Operand& operand, CoreId owner) {
  const Semaphore& named = program_->semaphores[operand.index];
  const std::int64_t index = value(operand);
  if (index >= 0 && index < named.count) return SemaphoreId{owner, named.first + static_cast<int>(index)};
  stop(user_halt(
      fmt::format("It uses {}[{}], but {} has {}.", named.name, index, named.name, counted(named.count, "semaphore")),
      "Check the index, or declare more semaphores."));
  return std::nullopt;
}

std::optional<CoreId> TensorCore::target_core(std::span<const Operand> core_and_chip) {
  const std::array<std::int64_t, 2> counts{program_->cores, 1};
  for (size_t i = 0; i < core_and_chip.size(); ++i) {
    const std::int64_t target = value(core_and_chip[i]);
    if (target >= 0 && target < counts[i]) continue;
    const char* noun = i == 0 ? "core" : "chip";
    Halt halt = failed_assertion(
        "schecklt", fmt::format("the target {} is out of range", noun),
        fmt::format("It addresses {} {}, but the program runs on {}.", noun, target, counted(counts[i], noun)));
    halt.remedy =
        i == 0 ? "Address a core below `cores`; `.cores 2` runs the program on two." : "Address a chip below `chips`.";
    stop(std::move(halt));
    return std::nullopt;
  }
  return core_and_chip.empty() ? id_ : CoreId{static_cast<int>(value(core_and_chip[0]))};
}

std::optional<std::int64_t> TensorCore::amount(const Operand& operand, std::string_view what, int granule) {
  const std::int64_t count = value(operand);
  if (count >= 0 && count <= kMaxSizeBytes && count % granule == 0) return count;
  stop(user_halt(fmt::format("{} is {}.", what, count),
                 granule == 1
                     ? "Give a count from 0 to 2^50."
                     : fmt::format("DMAs move whole granules: give a multiple of {} bytes, from 0 to 2^50.", granule)));
  return std::nullopt;
}

void TensorCore::start_dma(const Instruction& instruction) {
  const std::span<const Operand> operands = program_->operands_of(instruction);
  Dma dma{.origin = {id_, pc_, instruction.line, next_.cycle},
          .to = {program_->buffers[operands[0].index].space, id_},
          .from = {program_->buffers[operands[1].index].space, id_}};
  dma.bytes_per_step = amount(operands[2], "The size", kGranuleBytes).value_or(0);
  dma.semaphores[0] = semaphore(operands[3], id_).value_or(SemaphoreId{});
  if (instruction.op == Op::kDmaStrided) {
    dma.steps = amount(operands[4], "The number of steps", 1).value_or(0);
    dma.to.stride = amount(operands[5], "The stride", kGranuleBytes).value_or(0);
    dma.from.stride = amount(operands[6], "The stride", kGranuleBytes).value_or(0);
  }
  if (instruction.op == Op::kDmaRemote) {
    dma.to.core = target_core(operands.subspan(5)).value_or(id_);
    dma.semaphores[1] = semaphore(operands[4], dma.to.core).value_or(SemaphoreId{});
  }
  if (halt_ || dma.bytes_per_step == 0 || dma.steps == 0) return;
  for (const int index : {1, 0}) {
    DmaEnd& end = index == 0 ? dma.to : dma.from;
    const Access access{&operands[index], value(operands[index]), dma.bytes_per_step, kGranuleBytes, dma.steps,
                        end.stride};
    if (!access.is_plainly_inside(program_->buffers[operands[index].index])) {
      if (auto halt = check_access(*program_, shared_->checks, access, pc_, dma_spelling(dma, operands)))
        return stop(*std::move(halt));
    }
    end.address = address_of(*program_, access);
  }
  if (dma.steps > size_of(*shared_->machine, dma.to.space).value / dma.bytes_per_step) {
    return stop(user_halt(fmt::format("It moves {} steps of {} bytes, more than {} holds.", dma.steps,
                                      dma.bytes_per_step, title_of(dma.to.space)),
                          "Use fewer steps."));
  }
  shared_->dmas.start(dma);
}

void TensorCore::signal(const Instruction& instruction) {
  const std::span<const Operand> operands = program_->operands_of(instruction);
  const std::optional<SemaphoreId> id = semaphore(operands[0], target_core(operands.subspan(2)).value_or(id_));
  const std::optional<std::int64_t> count = amount(operands[1], "The count to signal", 1);
  if (id && count && !halt_) shared_->dmas.signal({id_, pc_, instruction.line, next_.cycle}, *id, *count);
}

// A vector's words have no type. Those with the exponent of a subnormal or a NaN are most likely small integers.
std::string TensorCore::printed_text(const Operand& operand) const {
  if (operand.type == 't') return program_->texts[operand.index];
  if (operand.type == 's') return std::to_string(value(operand));
  std::vector<std::string> items;
  bool has_more = true;
  if (operand.type == 'a') {
    const Buffer& buffer = program_->buffers[operand.index];
    const std::int64_t offset = value(operand);
    const std::int64_t left =
        offset < 0 || offset > buffer.bytes ? 0 : (buffer.bytes - offset) / type_of(buffer.element).bytes;
    has_more = left > kPrintedElements;
    for (const double element :
         shared_->memories->read(buffer, id_, left > 0 ? offset : 0, std::min<std::int64_t>(left, kPrintedElements))) {
      items.push_back(element_text(buffer.element, element));
    }
  } else {
    for (const std::uint32_t word : std::span((*datapath_)[operand.reg]).first(kPrintedElements)) {
      const auto real = std::bit_cast<float>(word);
      const bool is_real = std::isnormal(real) || std::isinf(real) || (word & 0x7FFFFFFF) == 0x7FC00000;
      items.push_back(is_real ? fmt::format("{}", real) : std::to_string(static_cast<std::int32_t>(word)));
    }
  }
  return fmt::format("[{}{}]", fmt::join(items, " "), has_more ? " ..." : "");
}

void TensorCore::print(const Instruction& instruction) {
  for (const Operand& operand : program_->operands_of(instruction)) {
    if (operand.type != 'a') continue;
    const int bytes = type_of(program_->buffers[operand.index].element).bytes;
    if (auto halt = check_access(*program_, shared_->checks, {&operand, value(operand), bytes, bytes}, pc_, "print"))
      return stop(*std::move(halt));
  }
  if (shared_->printed.size() == Surroundings::kMostPrinted) {
    ++shared_->prints_left_out;
    return;
  }
  std::vector<std::string> items;
  for (const Operand& operand : program_->operands_of(instruction)) items.push_back(printed_text(operand));
  shared_->printed.push_back({id_, {next_.cycle}, fmt::format("{}", fmt::join(items, " "))});
}

void TensorCore::execute_shared(const Instruction& instruction) {
  const std::span<const Operand> operands = program_->operands_of(instruction);
  if (instruction.kind == Kind::kDma) return start_dma(instruction);
  if (const std::optional<Wait> wait = std::exchange(wait_, std::nullopt)) {
    shared_->dmas.take(wait->semaphore, wait->amount);
    return sequencer_.hold_until(next_.cycle + 1, Activity::kIssue);
  }
  switch (instruction.op) {
    case Op::kSignal:
      return signal(instruction);
    case Op::kPrint:
      return print(instruction);
    case Op::kDelay:
      return sequencer_.hold_until(next_.cycle + amount(operands[0], "The delay", 1).value_or(0), Activity::kDelay);
    case Op::kSclock:
      scalars_[instruction.written] = next_.cycle;
      return;
    case Op::kSemRead:
      if (const auto id = semaphore(operands[1], id_)) scalars_[instruction.written] = shared_->dmas.count(*id).value;
      return;
    default:
      PODSIM_CHECK(instruction.op == Op::kExit);
      has_exited_ = true;
  }
}

}  // namespace podsim::core
