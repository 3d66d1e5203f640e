// Built-in kernels. Each program's lines are ordinary assembly, which `--emit asm` prints and `run` reads.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/machine.h"
#include "base/status.h"
#include "core/units/memory.h"
#include "programs/kernels/target.h"
#include "programs/kernels/writer.h"

namespace podsim::kernels {

struct ValueCheck {
  std::int64_t checked = 0;
  std::int64_t wrong = 0;
  std::string first_wrong;

  // `where` is called only for the first wrong value.
  template <typename Where>
  void compare(double value, double expected, double tolerance, Where where) {
    ++checked;
    if (std::abs(value - expected) <= tolerance) return;
    if (wrong++ == 0) first_wrong = fmt::format("{} is {}, not {}", where(), value, expected);
  }
};

// One chip's buffers by name, as core 0 sees them unless another is given.
class Buffers {
 public:
  Buffers(const core::Program& program, core::Memories& memories, ChipId chip)
      : program_(&program), memories_(&memories), chip_(chip) {}

  ChipId chip() const { return chip_; }
  void write(std::string_view name, std::int64_t first_element, std::span<const double> values);
  // value(i) for the first so many elements from there.
  void generate(std::string_view name, std::int64_t first_element, std::int64_t count,
                absl::FunctionRef<double(std::int64_t)> value);
  // Holds them against expected(i), which must be exact.
  void compare(std::string_view name, std::int64_t first_element, std::int64_t count,
               absl::FunctionRef<double(std::int64_t)> expected, ValueCheck& check) const;
  std::vector<double> read(std::string_view name, std::int64_t first_element, std::int64_t count,
                           CoreId core = {}) const;

 private:
  const core::Buffer& named(std::string_view name) const;

  const core::Program* program_;
  core::Memories* memories_;
  ChipId chip_;
};

struct LoweredCollective {
  std::string algorithm;
  int steps = 0;
  Bytes bytes;
  Bytes padding;
  double bus_factor = 0;
  Seconds kernel_time;
  Seconds bandwidth_time;
};

struct Kernel {
  core::Program program;
  std::vector<std::string> notes;
  // For --check values, if it has a result: puts a chip's inputs in place, and holds its result against an independent
  // one.
  std::function<void(Buffers&)> prepare;
  std::function<ValueCheck(const Buffers&)> check;
  std::optional<double> useful_flops;            // of each chip, where the program does more, on padding
  std::vector<std::vector<std::int32_t>> plans;  // by chip: the words of its buffer `plan`
  bool overwrites_inputs = false;
  std::optional<LoweredCollective> collective;
};

// Every key of the kernel, with its default unless it was given.
class Arguments {
 public:
  Arguments(std::map<std::string, std::string> values, std::uint64_t seed) : values_(std::move(values)), seed_(seed) {}

  const std::map<std::string, std::string>& values() const { return values_; }
  std::uint64_t seed() const { return seed_; }
  const std::string& text(const std::string& key) const { return values_.at(key); }
  Result<std::int64_t> bytes(const std::string& key) const;
  // Whether it is the first of two words.
  Result<bool> either(const std::string& key, const std::string& first, const std::string& second) const;
  Result<std::int64_t> count(const std::string& key, std::int64_t least, std::int64_t most) const;

 private:
  std::map<std::string, std::string> values_;
  std::uint64_t seed_;
};

struct KernelKind {
  std::string_view name;
  std::string_view defaults;  // "bytes=1MiB count=1"
  std::string_view meaning;
  Result<Kernel> (*generate)(const Target&, const Arguments&);
};

std::span<const KernelKind> kernel_kinds();
// A default for `cores` is at most what the machine has.
Result<Arguments> arguments_for(const KernelKind& kind, const Machine& machine,
                                const std::map<std::string, std::string>& given, std::uint64_t seed);

Result<Kernel> copy_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> stream_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> matmul_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> random_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> ping_pong_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> barrier_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> transfers_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> ring_all_reduce_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> all_gather_matmul_kernel(const Target& target, const Arguments& arguments);
Result<Kernel> collective_kernel(interconnect::CollectiveKind op, const Target& target, const Arguments& arguments);

// For the generators.

Status check_fits(const Machine& machine, core::Space space, double bytes, std::string_view remedy);
void note_granules(Kernel& kernel, std::int64_t asked, std::int64_t padded);
// In [-1, 1), the same for the same seed and index.
double input_value(std::uint64_t seed, std::int64_t index);

// Whole numbers, so small that an f32 holds the sum over the largest slice exactly, in any order.
inline double exact_input(std::uint64_t seed, ChipId chip, std::int64_t index) {
  return std::floor(512 * input_value(seed, (std::int64_t{chip} << 40) + index));
}

}  // namespace podsim::kernels
