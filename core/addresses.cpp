#include "core/addresses.h"

#include "base/format.h"

namespace podsim::core {
namespace {

std::string where_from(const Program& program, const Access& access) {
  const Operand& operand = *access.operand;
  const std::string steps =
      access.steps > 1 ? fmt::format(", in {} steps {} bytes apart,", access.steps, access.stride) : "";
  const std::string reg = operand.reg == kZero
                              ? ""
                              : fmt::format(" ({} = {})", register_name(operand.reg),
                                            wrapping_sum(access.offset, wrapping_sum(~operand.offset, 1)));
  return fmt::format("It accesses {} bytes{} at byte {} of {}{}.", access.bytes, steps, access.offset,
                     program.buffers[operand.index].name, reg);
}

std::string overrun(double first, double end, std::int64_t size) {
  if (first < 0) return fmt::format("starts {:.0f} bytes before it", -first);
  return fmt::format("ends {:.0f} bytes past its end", end - static_cast<double>(size));
}

}  // namespace

int pointer_number(const Operand& operand) {
  constexpr Register kFirstMadeUp = 64;
  return static_cast<int>(operand.reg == kZero ? kFirstMadeUp + operand.index : operand.reg - kFirstScalar);
}

std::int64_t address_of(const Program& program, const Access& access) {
  const Buffer& buffer = program.buffers[access.operand->index];
  const std::int64_t size = program.buffers[static_cast<int>(buffer.space)].bytes;
  return (wrapping_sum(buffer.start, access.offset) % size + size) % size;
}

std::optional<Halt> check_access(const Program& program, const Checks& checks, const Access& access, int pc,
                                 const std::string& spelling) {
  const Buffer& buffer = program.buffers[access.operand->index];
  const Buffer& memory = program.buffers[static_cast<int>(buffer.space)];
  const auto first = static_cast<double>(access.offset);
  const double end = first + access.extent();
  if (checks.bounds && &buffer != &memory && (first < 0 || end > static_cast<double>(buffer.bytes))) {
    return failed_bounds_check(pc, pointer_number(*access.operand), spelling,
                               {where_from(program, access),
                                fmt::format("{} ({}) holds {} bytes of {}, so the access {}.", buffer.name,
                                            buffer.role.empty() ? line_words(program, buffer.line) : buffer.role,
                                            buffer.bytes, title_of(buffer.space), overrun(first, end, buffer.bytes))});
  }
  const double start = buffer.space == Space::kCmem ? 0 : first + static_cast<double>(buffer.start);
  if (start < 0 || start + access.extent() > static_cast<double>(memory.bytes)) {
    return user_halt(
        fmt::format("{} {} holds {}, so the access {}.", where_from(program, access), title_of(buffer.space),
                    format_bytes(Bytes{memory.bytes}), overrun(start, start + access.extent(), memory.bytes)),
        "Check the index arithmetic. A named buffer, with bounds checks on, catches this sooner.");
  }
  if (access.offset % access.alignment == 0 && access.stride % access.alignment == 0) return std::nullopt;
  return user_halt(fmt::format("{} That is not a multiple of {}.", where_from(program, access), access.alignment),
                   fmt::format("Keep addresses and strides to multiples of {} bytes.", access.alignment));
}

}  // namespace podsim::core
