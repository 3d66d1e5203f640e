#include "core/units/datapath.h"

#include <Eigen/Core>
#include <algorithm>
#include <numeric>

namespace podsim::core {
namespace {

using Word = std::uint32_t;
using Halves = std::array<std::uint16_t, 2 * static_cast<size_t>(kVectorWords)>;
using Floats = std::array<float, kVectorWords>;

std::int32_t as_signed(Word word) { return static_cast<std::int32_t>(word); }

// The rows that a register holds for an MXU. Products of int8 and their sums over 128 are exact in f32 too.
std::vector<float> rows_of(const Vector& vector, Op op) {
  std::vector<float> rows;
  if (op == Op::kMxuMulF32) {
    for (const float value : std::bit_cast<Floats>(vector)) rows.push_back(from_bf16(to_bf16(value)));
  } else if (op == Op::kMxuMulInt8 || op == Op::kMxuPushInt8) {
    const auto bytes = std::bit_cast<std::array<std::int8_t, kVectorBytes>>(vector);
    rows.assign(bytes.begin(), bytes.end());
  } else {
    for (const std::uint16_t bits : std::bit_cast<Halves>(vector)) rows.push_back(from_bf16(bits));
  }
  return rows;
}

Vector take_oldest(std::deque<Vector>& results) {
  const Vector oldest = results.front();
  results.pop_front();
  return oldest;
}

}  // namespace

// A scalar register holds an integer, which is converted. A constant for f32 lanes holds the bits of a double.
template <typename T, typename Function>
void Datapath::map(const Instruction& instruction, std::span<const std::int64_t> scalars, Function function) {
  const auto lanes = [&](Register reg) {
    if (reg < kFirstScalar) return std::bit_cast<std::array<T, kVectorWords>>(registers_[reg]);
    std::array<T, kVectorWords> all;
    const bool is_real = std::is_same_v<T, float> && reg >= kZero;
    all.fill(is_real ? static_cast<T>(std::bit_cast<double>(scalars[reg])) : static_cast<T>(scalars[reg]));
    return all;
  };
  const auto a = lanes(instruction.read[0]);
  const auto b = lanes(instruction.read[1]);
  Vector& result = registers_[instruction.written];
  for (int i = 0; i < kVectorWords; ++i) {
    const auto value = function(a[i], b[i]);
    if constexpr (sizeof value == sizeof(Word)) {
      result[i] = std::bit_cast<Word>(value);
    } else {
      result[i] = value ? 1 : 0;
    }
  }
}

void Datapath::execute_elementwise(const Instruction& instruction, std::span<const std::int64_t> scalars) {
  const auto reals = [&](auto function) { map<float>(instruction, scalars, function); };
  const auto words = [&](auto function) { map<Word>(instruction, scalars, function); };
  // clang-format off
  switch (instruction.op) {
    case Op::kVmov: return words([](Word a, Word) { return a; });
    case Op::kVmovF: return reals([](float a, float) { return a; });
    case Op::kViota: return words([next = Word{0}](Word, Word) mutable { return next++; });
    case Op::kVaddF: return reals(std::plus());
    case Op::kVsubF: return reals(std::minus());
    case Op::kVmulF: return reals(std::multiplies());
    case Op::kVminF: return reals([](float a, float b) { return std::min(a, b); });
    case Op::kVmaxF: return reals([](float a, float b) { return std::max(a, b); });
    case Op::kVaddS: return words(std::plus());
    case Op::kVsubS: return words(std::minus());
    case Op::kVmulS: return words(std::multiplies());
    case Op::kVand: case Op::kMand: return words(std::bit_and());
    case Op::kVor: case Op::kMor: return words(std::bit_or());
    case Op::kVxor: return words(std::bit_xor());
    case Op::kVshl: return words([](Word a, Word b) { return a << (b & 31); });
    case Op::kVshr: return words([](Word a, Word b) { return as_signed(a) >> (b & 31); });
    case Op::kVcvtF: return words([](Word a, Word) { return static_cast<float>(as_signed(a)); });
    case Op::kVcvtS: return reals([](float a, float) { return to_s32(a); });
    case Op::kVexp2: return reals([](float a, float) { return std::exp2(a); });
    case Op::kVlog2: return reals([](float a, float) { return std::log2(a); });
    case Op::kVtanh: return reals([](float a, float) { return std::tanh(a); });
    case Op::kVrcp: return reals([](float a, float) { return 1 / a; });
    case Op::kVrsqrt: return reals([](float a, float) { return 1 / std::sqrt(a); });
    case Op::kVltF: return reals(std::less());
    case Op::kVeqF: return reals(std::equal_to());
    case Op::kVltS: return words([](Word a, Word b) { return as_signed(a) < as_signed(b); });
    case Op::kVeqS: return words(std::equal_to());
    case Op::kMnot: return words([](Word a, Word) { return a == 0; });
    default: PODSIM_CHECK(false);
  }
  // clang-format on
}

void Datapath::execute_on_xlu(const Instruction& instruction, std::span<const std::int64_t> scalars) {
  Xlu& xlu = xlus_[instruction.unit];
  const Vector& source = registers_[instruction.read[0]];
  if (instruction.op == Op::kXluTranspose) {
    xlu.tile.push_back(source);
    if (xlu.tile.size() < kLanes / kSublanes) return;
    for (int row = 0; row < kLanes; ++row) {
      if (row % kSublanes == 0) xlu.results.emplace_back();
      for (int lane = 0; lane < kLanes; ++lane) {
        xlu.results.back()[row % kSublanes * kLanes + lane] =
            xlu.tile[lane / kSublanes][lane % kSublanes * kLanes + row];
      }
    }
    xlu.tile.clear();
    return;
  }
  Vector& result = xlu.results.emplace_back();
  const auto reals = std::bit_cast<Floats>(source);
  for (int row = 0; row < kVectorWords; row += kLanes) {
    const auto* first = reals.begin() + row;
    const float reduced = instruction.op == Op::kXluSum ? std::accumulate(first, first + kLanes, 0.0F)
                                                        : *std::max_element(first, first + kLanes);
    for (Word lane = 0; lane < kLanes; ++lane) {
      Word& word = result[row + lane];
      word = std::bit_cast<Word>(reduced);
      if (instruction.op == Op::kXluRotate)
        word = source[row + (lane - static_cast<Word>(scalars[instruction.read[1]])) % kLanes];
      if (instruction.op == Op::kXluPermute) word = source[row + registers_[instruction.read[1]][row + lane] % kLanes];
    }
  }
}

void Datapath::execute_on_mxu(const Instruction& instruction) {
  Mxu& mxu = mxus_[instruction.unit];
  if (instruction.op == Op::kMxuLatch) {
    mxu.live.swap(mxu.staged);
    std::fill(mxu.staged.begin(), mxu.staged.end(), 0.0F);
    mxu.staged_rows = 0;
    return;
  }
  const std::vector<float> rows = rows_of(registers_[instruction.read[0]], instruction.op);
  const int count = count_of(rows) / kLanes;
  if (instruction.op == Op::kMxuPushBf16 || instruction.op == Op::kMxuPushInt8) {
    for (size_t i = 0; i < rows.size(); ++i) mxu.staged[(mxu.staged_rows * kLanes + i) % mxu.staged.size()] = rows[i];
    mxu.staged_rows = (mxu.staged_rows + count) % kLanes;
    return;
  }
  using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const Matrix product =
      Eigen::Map<const Matrix>(rows.data(), count, kLanes) * Eigen::Map<const Matrix>(mxu.live.data(), kLanes, kLanes);
  for (int i = 0; i < count * kLanes; ++i) {
    if (i % kVectorWords == 0) mxu.results.emplace_back();
    const float value = product.data()[i];
    mxu.results.back()[i % kVectorWords] =
        instruction.op == Op::kMxuMulInt8 ? static_cast<Word>(to_s32(value)) : std::bit_cast<Word>(value);
  }
}

void Datapath::execute(const Instruction& instruction, std::span<const std::int64_t> scalars) {
  const Op op = instruction.op;
  const auto source = [&](int index) -> const Vector& { return registers_[instruction.read[index]]; };
  if (op == Op::kMxuPop || op == Op::kXluPop) {
    registers_[instruction.written] =
        take_oldest(op == Op::kMxuPop ? mxus_[instruction.unit].results : xlus_[instruction.unit].results);
  } else if (op >= Op::kMxuPushBf16) {
    execute_on_mxu(instruction);
  } else if (op >= Op::kXluSum) {
    execute_on_xlu(instruction, scalars);
  } else if (op == Op::kVsel) {
    for (int i = 0; i < kVectorWords; ++i) registers_[instruction.written][i] = source(source(0)[i] != 0 ? 1 : 2)[i];
  } else if (op == Op::kVpack) {
    Halves packed;
    for (int i = 0; i < count_of(packed); ++i)
      packed[i] = to_bf16(std::bit_cast<float>(source(i / kVectorWords)[i % kVectorWords]));
    registers_[instruction.written] = std::bit_cast<Vector>(packed);
  } else if (op == Op::kVunpackLow || op == Op::kVunpackHigh) {
    const auto packed = std::bit_cast<Halves>(source(0));
    for (int i = 0; i < kVectorWords; ++i)
      registers_[instruction.written][i] = Word{packed[i + (op == Op::kVunpackHigh ? kVectorWords : 0)]} << 16;
  } else {
    execute_elementwise(instruction, scalars);
  }
}

}  // namespace podsim::core
