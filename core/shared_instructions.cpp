// The instructions that a core runs only in its turn: DMAs, semaphores, printing and launches.
#include <fmt/ranges.h>

#include "base/limits.h"
#include "base/text.h"
#include "core/tensor_core.h"

namespace podsim::core {
namespace {

constexpr int kPrintedElements = 8;

std::int64_t elements_from(const Buffer& buffer, std::int64_t offset) {
  return offset < 0 || offset > buffer.bytes ? 0 : (buffer.bytes - offset) / type_of(buffer.element).bytes;
}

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
      kSpaceNames[static_cast<int>(dma.to.space)], pointer_number(operands[0]),
      pointer_number(operands[dma.semaphores[1].number >= 0 ? 4 : 3]), stride(dma.from), stride(dma.to),
      dma.bytes_per_step / kGranuleBytes);
}

}  // namespace

std::optional<SemaphoreId> TensorCore::semaphore(const Operand& operand, std::span<const Operand> core_and_chip) {
  std::array<std::int64_t, 2> target{id_, shared_->place.id};
  const std::array<std::int64_t, 2> counts{program_->cores, shared_->place.chips};
  for (size_t i = 0; i < core_and_chip.size(); ++i) {
    target[i] = value(core_and_chip[i]);
    if (target[i] >= 0 && target[i] < counts[i]) continue;
    const char* noun = i == 0 ? "core" : "chip";
    Halt halt = failed_assertion(
        "schecklt", fmt::format("the target {} is out of range", noun),
        fmt::format("It addresses {} {}, but the program runs on {}.", noun, target[i], counted(counts[i], noun)));
    halt.remedy = i == 0 ? "Address a core below `cores`; `.cores 2` runs the program on two."
                  : counts[i] == 1
                      ? "Address a chip below `chips`; --topology runs the program on a slice."
                      : "Address a chip from 0 to `chips` - 1. Where a port has no link, its neighbour is -1.";
    stop(std::move(halt));
    return std::nullopt;
  }
  const Semaphore& named = program_->semaphores[operand.index];
  const std::int64_t index = value(operand);
  if (index >= 0 && index < named.count) {
    return SemaphoreId{ChipId{static_cast<int>(target[1])}, CoreId{static_cast<int>(target[0])},
                       named.first + static_cast<int>(index)};
  }
  stop(user_halt(
      fmt::format("It uses {}[{}], but {} has {}.", named.name, index, named.name, counted(named.count, "semaphore")),
      "Check the index, or declare more semaphores."));
  return std::nullopt;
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
  const ChipId here = shared_->place.id;
  Dma dma{.origin = origin(),
          .to = {program_->buffers[operands[0].index].space, here, id_},
          .from = {program_->buffers[operands[1].index].space, here, id_}};
  dma.bytes_per_step = amount(operands[2], "The size", kGranuleBytes).value_or(0);
  dma.semaphores[0] = semaphore(operands[3]).value_or(SemaphoreId{});
  std::span<const Operand> rest = operands.subspan(is_remote(instruction.op) ? 5 : 4);
  if (is_strided(instruction.op)) {
    dma.steps = amount(rest[0], "The number of steps", 1).value_or(0);
    dma.to.stride = amount(rest[1], "The stride", kGranuleBytes).value_or(0);
    dma.from.stride = amount(rest[2], "The stride", kGranuleBytes).value_or(0);
    rest = rest.subspan(3);
  }
  if (is_remote(instruction.op)) {
    dma.semaphores[1] = semaphore(operands[4], rest).value_or(SemaphoreId{});
    dma.to.chip = dma.semaphores[1].chip;
    dma.to.core = dma.semaphores[1].core;
  }
  if (halt_ || dma.bytes_per_step == 0 || dma.steps == 0 || !check_addresses(operands, dma)) return;
  if (run_state_->races != nullptr) run_state_->races->start(dma);
  if (dma.to.chip == here) return shared_->dmas.start(dma);
  shared_->dmas.start_remote(dma);
  run_state_->fabric->send(dma);
}

// Also fills them in. Another chip's buffers are taken to lie where this program's do.
bool TensorCore::check_addresses(std::span<const Operand> operands, Dma& dma) {
  for (const int index : {1, 0}) {
    DmaEnd& end = index == 0 ? dma.to : dma.from;
    const Buffer& buffer = program_->buffers[operands[index].index];
    const Access access{&operands[index], value(operands[index]), dma.bytes_per_step, kGranuleBytes, dma.steps,
                        end.stride};
    const bool is_inside = access.is_plainly_inside(buffer);
    if (!is_inside) {
      if (auto halt = check_access(*program_, shared_->loaded->checks, access, pc_, dma_spelling(dma, operands))) {
        stop(*std::move(halt));
        return false;
      }
    }
    end.address = is_inside ? buffer.start + access.offset : address_of(*program_, access);
  }
  if (dma.steps == 1 || dma.steps <= size_of(*run_state_->machine, dma.to.space).value / dma.bytes_per_step)
    return true;
  stop(user_halt(fmt::format("It moves {} steps of {} bytes, more than {} holds.", dma.steps, dma.bytes_per_step,
                             title_of(dma.to.space)),
                 "Use fewer steps."));
  return false;
}

void TensorCore::signal(const Instruction& instruction) {
  const std::span<const Operand> operands = program_->operands_of(instruction);
  const std::optional<SemaphoreId> id = semaphore(operands[0], operands.subspan(2));
  std::int64_t count = amount(operands[1], "The count to signal", 1).value_or(0);
  if (!id || count == 0) return;
  if (std::vector<Upset*>& upsets = shared_->signal_upsets; !upsets.empty()) {
    Upset& upset = *upsets.front();
    upsets.erase(upsets.begin());
    upset.victim = origin();
    if (upset.kind == Upset::Kind::kLostSignal) return;
    count *= 2;
  }
  if (run_state_->races != nullptr) run_state_->races->signal(origin(), *id, count);
  if (id->chip == shared_->place.id) {
    shared_->dmas.signal(origin(), *id, count);
  } else {
    run_state_->fabric->signal(origin(), *id, count);
  }
}

void TensorCore::enter_launch(std::int64_t id) {
  scalars_[kFirstReadOnly] = launches_;
  if (Upset* upset = shared_->launch_upset) {
    id ^= 1;
    upset->victim = upset->victim.value_or(origin());
  }
  if (!run_state_->fabric->enter_launch(origin(), launches_++, id)) stop(launch_mismatch());
}

void TensorCore::leave_launch(const Instruction& instruction) {
  has_exited_ = instruction.op == Op::kExit && ++runs_ == shared_->launches;
  if (std::optional<Halt> leak = find_leak(next_.cycle)) return stop(*std::move(leak));
  if (has_exited_) return;
  sequencer_.hold_until(next_.cycle + 1, Activity::kIssue);
  if (instruction.op == Op::kLaunch) return enter_launch(scalars_[instruction.read[0]]);
  reset_registers();
  pc_ = 0;
  enter_launch(shared_->loaded->launch_id);
  if (!halt_) pc_ = -1;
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
    const std::int64_t left = elements_from(buffer, offset);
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
    const Buffer& buffer = program_->buffers[operand.index];
    const int bytes = type_of(buffer.element).bytes;
    const std::int64_t offset = value(operand);
    if (auto halt = check_access(*program_, shared_->loaded->checks, {&operand, offset, bytes, bytes}, pc_, "print"))
      return stop(*std::move(halt));
    const std::int64_t shown = std::min<std::int64_t>(elements_from(buffer, offset), kPrintedElements);
    if (run_state_->races != nullptr && !buffer.is_private && shown > 0)
      run_state_->races->access(origin(), buffer.space, buffer.start + offset, shown * bytes, false);
  }
  if (shared_->run_state->printed.size() == RunState::kMostPrinted) {
    ++shared_->run_state->prints_left_out;
    return;
  }
  std::vector<std::string> items;
  for (const Operand& operand : program_->operands_of(instruction)) items.push_back(printed_text(operand));
  shared_->run_state->printed.push_back(
      {shared_->place.id, id_, {next_.cycle}, fmt::format("{}", fmt::join(items, " "))});
}

void TensorCore::execute_shared(const Instruction& instruction) {
  const std::span<const Operand> operands = program_->operands_of(instruction);
  if (instruction.kind == Kind::kDma) return start_dma(instruction);
  if (const std::optional<Wait> wait = std::exchange(wait_, std::nullopt)) {
    shared_->dmas.take(wait->semaphore, wait->amount);
    if (run_state_->races != nullptr) run_state_->races->wait(wait->semaphore, wait->amount);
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
      if (const auto id = semaphore(operands[1])) scalars_[instruction.written] = shared_->dmas.count(*id).value;
      return;
    default:
      PODSIM_CHECK(instruction.op == Op::kExit || instruction.op == Op::kLaunch);
      leave_launch(instruction);
  }
}

}  // namespace podsim::core
