#include "core/units/datapath.h"

#include <Eigen/Core>
#include <algorithm>
#include <numeric>
#include "core/units/mxu_product.h"

namespace podsim::core {
namespace {

using Word = std::uint32_t;
using Floats = std::array<float, kVectorWords>;

std::int32_t as_signed(Word word) { return static_cast<std::int32_t>(word); }

// These pass a NaN on.
float smaller(float a, float b) { return a < b || std::isnan(a) ? a : b; }
float larger(float a, float b) { return a > b || std::isnan(a) ? a : b; }

Word quotient(Word a, Word b) {
  if (b == 0) return ~Word{0};
  return static_cast<Word>(std::int64_t{as_signed(a)} / as_signed(b));
}

template <typename Narrow>
using Narrows = std::array<Narrow, kVectorBytes / sizeof(Narrow)>;

template <typename Wide, typename Narrow>
Vector pack(const Vector& low, const Vector& high, auto narrow) {
  Narrows<Narrow> packed;
  auto next = packed.begin();
  for (const Vector* half : {&low, &high}) {
    for (const Wide element : std::bit_cast<Narrows<Wide>>(*half)) *next++ = static_cast<Narrow>(narrow(element));
  }
  return std::bit_cast<Vector>(packed);
}

template <typename Narrow>
Vector unpack(const Vector& source, std::int64_t part, int shift) {
  const auto packed = std::bit_cast<Narrows<Narrow>>(source);
  Vector result;
  for (int i = 0; i < kVectorWords; ++i)
    result[i] = static_cast<Word>(std::int32_t{packed[part * kVectorWords + i]}) << shift;
  return result;
}

// Each 512 bytes are a matrix of so many rows, or columns, and are transposed.
template <typename Narrow>
Vector zip(const Vector& source, bool undoes) {
  constexpr int kRows = sizeof(Word) / sizeof(Narrow);
  const auto before = std::bit_cast<Narrows<Narrow>>(source);
  Narrows<Narrow> after;
  for (int apart = 0; apart < count_of(before); ++apart) {
    const int together = apart / (kRows * kLanes) * kRows * kLanes + apart % kLanes * kRows + apart / kLanes % kRows;
    after[undoes ? apart : together] = before[undoes ? together : apart];
  }
  return std::bit_cast<Vector>(after);
}

// The eight rows of that part of a register, for an MXU. Products of int8 and their sums over 128 are exact in f32 too.
Floats rows_of(const Vector& vector, Op op, int part) {
  if (is_one_of(op, Op::kMxuMulBf16, Op::kMxuPushBf16))
    return std::bit_cast<Floats>(unpack<std::uint16_t>(vector, part, 16));
  const Vector words = op == Op::kMxuMulF32 ? vector : unpack<std::int8_t>(vector, part, 0);
  Floats rows;
  for (int i = 0; i < kVectorWords; ++i)
    rows[i] = op == Op::kMxuMulF32 ? from_bf16(to_bf16(std::bit_cast<float>(words[i])))
                                   : static_cast<float>(as_signed(words[i]));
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
    case Op::kVminF: return reals([](float a, float b) { return smaller(a, b); });
    case Op::kVmaxF: return reals([](float a, float b) { return larger(a, b); });
    case Op::kVaddS: return words(std::plus());
    case Op::kVsubS: return words(std::minus());
    case Op::kVmulS: return words(std::multiplies());
    case Op::kVand: case Op::kMand: return words(std::bit_and());
    case Op::kVor: case Op::kMor: return words(std::bit_or());
    case Op::kVxor: return words(std::bit_xor());
    case Op::kVshl: return words([](Word a, Word b) { return a << (b & 31); });
    case Op::kVshr: return words([](Word a, Word b) { return as_signed(a) >> (b & 31); });
    case Op::kVshrU: return words([](Word a, Word b) { return a >> (b & 31); });
    case Op::kVminS: return words([](Word a, Word b) { return std::min(as_signed(a), as_signed(b)); });
    case Op::kVmaxS: return words([](Word a, Word b) { return std::max(as_signed(a), as_signed(b)); });
    case Op::kVclz: return words([](Word a, Word) { return std::countl_zero(a); });
    case Op::kVpopcount: return words([](Word a, Word) { return std::popcount(a); });
    case Op::kVfloor: return reals([](float a, float) { return std::floor(a); });
    case Op::kVround: return reals([](float a, float) { return std::rint(a); });
    case Op::kVsqrt: return reals([](float a, float) { return std::sqrt(a); });
    case Op::kVdivF: return reals(std::divides());
    case Op::kVdivS: return words([](Word a, Word b) { return quotient(a, b); });
    case Op::kVdivU: return words([](Word a, Word b) { return b == 0 ? ~Word{0} : a / b; });
    case Op::kVleF: return reals(std::less_equal());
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
    if (instruction.kind == Kind::kReduce) {
      const float* first = &reals[row];
      const float reduced = instruction.op == Op::kXluSum ? std::accumulate(first, first + kLanes, 0.0F)
                                                          : std::accumulate(first, first + kLanes, *first, larger);
      std::fill_n(&result[row], kLanes, std::bit_cast<Word>(reduced));
      continue;
    }
    for (Word lane = 0; lane < kLanes; ++lane) {
      const Word from = instruction.op == Op::kXluRotate ? lane - static_cast<Word>(scalars[instruction.read[1]])
                                                         : registers_[instruction.read[1]][row + lane];
      result[row + lane] = source[row + from % kLanes];
    }
  }
}

void Datapath::execute_on_mxu(const Instruction& instruction) {
  Mxu& mxu = mxus_[instruction.unit];
  using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  if (instruction.kind == Kind::kLatch) {
    mxu.live = mxu.staged;
    if (instruction.op == Op::kMxuLatchTransposed)
      Eigen::Map<Matrix>(mxu.live.data(), kLanes, kLanes).transposeInPlace();
    std::fill(mxu.staged.begin(), mxu.staged.end(), 0.0F);
    mxu.staged_rows = 0;
    return;
  }
  const Vector& source = registers_[instruction.read[0]];
  const bool is_int8 = is_one_of(instruction.op, Op::kMxuPushInt8, Op::kMxuMulInt8);
  for (int part = 0; part < (is_int8 ? 4 : instruction.op == Op::kMxuMulF32 ? 1 : 2); ++part) {
    const Floats rows = rows_of(source, instruction.op, part);
    if (!multiplies(instruction.kind)) {
      std::copy(rows.begin(), rows.end(), &mxu.staged[mxu.staged_rows * kLanes]);
      mxu.staged_rows = (mxu.staged_rows + kSublanes) % kLanes;
      continue;
    }
    alignas(64) Floats sums;
    multiply_rows(rows.data(), mxu.live.data(), sums.data());
    Vector& result = mxu.results.emplace_back(std::bit_cast<Vector>(sums));
    for (int i = 0; is_int8 && i < kVectorWords; ++i) result[i] = static_cast<Word>(to_s32(sums[i]));
  }
}

std::optional<Vector> Datapath::rearranged(const Instruction& instruction,
                                           std::span<const std::int64_t> scalars) const {
  const auto source = [&](int index) -> const Vector& { return registers_[instruction.read[index]]; };
  const std::int64_t number = scalars[instruction.read[1]];
  const auto same = [](auto element) { return element; };
  Vector result;
  switch (instruction.op) {
    case Op::kVpack:
      return pack<float, std::uint16_t>(source(0), source(1), [](float value) { return to_bf16(value); });
    case Op::kVpack16:
      return pack<Word, std::uint16_t>(source(0), source(1), same);
    case Op::kVpack8:
      return pack<std::uint16_t, std::uint8_t>(source(0), source(1), same);
    case Op::kVunpackLow:
    case Op::kVunpackHigh:
      return unpack<std::uint16_t>(source(0), instruction.op == Op::kVunpackHigh ? 1 : 0, 16);
    case Op::kVunpack16:
      return unpack<std::int16_t>(source(0), number, 0);
    case Op::kVunpack8:
      return unpack<std::int8_t>(source(0), number, 0);
    case Op::kVzip:
    case Op::kVunzip:
      return (number == 2 ? zip<std::uint16_t> : zip<std::uint8_t>)(source(0), instruction.op == Op::kVunzip);
    case Op::kVrows:
      for (int row = 0; row < kSublanes; ++row)
        std::copy_n(&source(0)[(number >> (3 * row) & 7) * kLanes], kLanes, &result[row * kLanes]);
      return result;
    case Op::kVsel:
      for (int i = 0; i < kVectorWords; ++i) {
        const auto [chosen, other] = std::pair(source(1)[i], source(2)[i]);
        result[i] = source(0)[i] != 0 ? chosen : other;
      }
      return result;
    default:
      return std::nullopt;
  }
}

void Datapath::execute(const Instruction& instruction, std::span<const std::int64_t> scalars) {
  if (is_pop(instruction.kind)) {
    registers_[instruction.written] =
        take_oldest(instruction.op == Op::kMxuPop ? mxus_[instruction.unit].results : xlus_[instruction.unit].results);
  } else if (feeds_mxu(instruction.kind)) {
    execute_on_mxu(instruction);
  } else if (feeds_xlu(instruction.kind)) {
    execute_on_xlu(instruction, scalars);
  } else if (const std::optional<Vector> result = rearranged(instruction, scalars)) {
    registers_[instruction.written] = *result;
  } else {
    execute_elementwise(instruction, scalars);
  }
}

}  // namespace podsim::core
