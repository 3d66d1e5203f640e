// The scalar instructions that cannot halt.
#pragma once

#include <algorithm>

#include "core/addresses.h"

namespace podsim::core {

// Returns false for any other instruction.
[[gnu::always_inline]] inline bool compute_scalar(const Instruction& instruction, std::int64_t* scalars) {
  const std::int64_t a = scalars[instruction.read[0]];
  const std::int64_t b = scalars[instruction.read[1]];
  std::int64_t& result = scalars[instruction.written];
  // clang-format off
  switch (instruction.op) {
    case Op::kSmov: result = a; break;
    case Op::kSadd: result = wrapping_sum(a, b); break;
    case Op::kSsub: static_cast<void>(__builtin_sub_overflow(a, b, &result)); break;
    case Op::kSmul: static_cast<void>(__builtin_mul_overflow(a, b, &result)); break;
    case Op::kSand: result = a & b; break;
    case Op::kSor: result = a | b; break;
    case Op::kSxor: result = a ^ b; break;
    case Op::kSshl: result = a << (b & 63); break;
    case Op::kSshr: result = a >> (b & 63); break;
    case Op::kSmin: result = std::min(a, b); break;
    case Op::kSmax: result = std::max(a, b); break;
    case Op::kSadd32: result = static_cast<std::int32_t>(wrapping_sum(a, b)); break;
    case Op::kSsub32: result = static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b)); break;
    case Op::kSmul32: result = static_cast<std::int32_t>(static_cast<std::uint32_t>(a) * static_cast<std::uint32_t>(b)); break;
    case Op::kSlt: result = a < b ? 1 : 0; break;
    case Op::kSeq: result = a == b ? 1 : 0; break;
    case Op::kSsel: result = a != 0 ? b : scalars[instruction.read[2]]; break;
    default: return false;
  }
  // clang-format on
  return true;
}

inline bool is_taken(const Instruction& branch, const std::int64_t* scalars) {
  const std::int64_t a = scalars[branch.read[0]];
  const std::int64_t b = scalars[branch.read[1]];
  // clang-format off
  switch (branch.op) {
    case Op::kBeq: return a == b;
    case Op::kBne: return a != b;
    case Op::kBlt: return a < b;
    case Op::kBge: return a >= b;
    default: return true;
  }
  // clang-format on
}

}  // namespace podsim::core
