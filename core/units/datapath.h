// The values in a core's vector registers, MXUs and XLUs. It exists only when values are computed, and knows no time.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "core/program.h"

namespace podsim::core {

// 8 rows of 128 words. Narrower elements are packed row by row: 16 rows of bf16, or 32 of int8. A mask's words are 0
// or 1.
using Vector = std::array<std::uint32_t, kVectorWords>;

class Datapath {
 public:
  explicit Datapath(const Machine& machine) : mxus_(machine.mxus), xlus_(machine.xlus) {}

  Vector& operator[](Register reg) { return registers_[reg]; }

  // Any vector, XLU or MXU instruction but loads, stores and vextract. `scalars` are the core's, by register.
  void execute(const Instruction& instruction, std::span<const std::int64_t> scalars);

 private:
  struct Mxu {
    alignas(64) std::array<float, static_cast<size_t>(kLanes) * kLanes> staged{};
    alignas(64) std::array<float, static_cast<size_t>(kLanes) * kLanes> live{};
    int staged_rows = 0;
    std::deque<Vector> results;
  };
  struct Xlu {
    std::vector<Vector> tile;
    std::deque<Vector> results;
  };

  template <typename T, typename Function>
  void map(const Instruction& instruction, std::span<const std::int64_t> scalars, Function function);
  void execute_elementwise(const Instruction& instruction, std::span<const std::int64_t> scalars);
  // Empty for an instruction that works word by word.
  std::optional<Vector> rearranged(const Instruction& instruction, std::span<const std::int64_t> scalars) const;
  void execute_on_xlu(const Instruction& instruction, std::span<const std::int64_t> scalars);
  void execute_on_mxu(const Instruction& instruction);

  std::vector<Vector> registers_ = std::vector<Vector>(kFirstScalar);
  std::vector<Mxu> mxus_;
  std::vector<Xlu> xlus_;
};

}  // namespace podsim::core
