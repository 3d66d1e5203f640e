// The ops of `arith` and `math`, on scalars and vectors alike.
#include <cstring>

#include "programs/pallas/arrays.h"
#include "programs/pallas/lowering.h"

namespace podsim::pallas {
namespace {

// The operands of one tile. Those that the op lacks are absent.
struct Tile {
  Arithmetic& code;
  const Operation& op;
  Word a;
  Word b;
  Word c;

  Dtype from() const { return op.type(0).dtype; }
  Dtype to() const { return op.result_type().dtype; }
  Word emit(Op instruction) const { return b ? code.emit(instruction, {a, b}) : code.emit(instruction, {a}); }
  Word without_sign(Word word) const {
    return bytes_of(from()) == 4 ? word : code.both(word, (1 << (8 * bytes_of(from()))) - 1);
  }
  // Signs are extended, so flipping the top bit orders integers of any width as if they had none.
  Word unsigned_less(Word left, Word right) const { return code.less(code.negated(left), code.negated(right)); }
  Word saturated(Word word, bool is_signed) const {
    const int bits = 8 * bytes_of(to()) - (is_signed ? 1 : 0);
    if (bytes_of(to()) == 4) return word;
    return code.smaller(code.larger(word, code.constant(is_signed ? -(1 << bits) : 0)), code.constant((1 << bits) - 1));
  }
};

// The operands take the tiling of the first that is no splat.
Status map_operands(Operation& op, Word (*function)(const Tile&), bool narrows) {
  Extents shape = Tiled(op.result_type().shape).shape;
  for (int index = op.operands() - 1; index >= 0; --index) {
    const bool is_one_test = index == 0 && op.operands() == 3 && op.has_form(0, 'i');
    PODSIM_TRY(require(is_one_test || op.type(index).shape == op.result_type().shape));
    if (!is_one_test && !is_splat(op.code, op.tiles(index))) shape = op.tiles(index).shape;
  }
  std::array<Tiled, 3> operands{Tiled(shape), Tiled(shape), Tiled(shape)};
  for (int index = 0; index < op.operands(); ++index)
    operands[index] =
        op.type(index).form == Type::Form::kScalar ? Tiled(shape, op.tiles(index).tiles[0]) : op.vector(index, shape);
  Tiled result(shape);
  for (size_t tile = 0; tile < result.tiles.size(); ++tile)
    result.tiles[tile] =
        function({op.code, op, operands[0].tiles[tile], operands[1].tiles[tile], operands[2].tiles[tile]});
  op.lowering.rounds_to_bf16 |= narrows && op.result_type().dtype == Dtype::kBf16;
  return op.give(narrows ? narrowed(op.code, op.result_type().dtype, result) : result);
}

Word compare_integers(const Tile& t) {
  enum Predicate : std::uint8_t { kEqual, kUnequal, kLess, kAtMost, kGreater, kAtLeast, kUnsigned };
  std::int64_t predicate = t.op.number("predicate").value_or(0);
  if (predicate <= kUnequal) return predicate == kEqual ? t.code.equal(t.a, t.b) : t.code.unequal(t.a, t.b);
  const bool is_unsigned = predicate >= kUnsigned;
  predicate -= is_unsigned ? kUnsigned - kLess : 0;
  const auto [left, right] = predicate == kLess || predicate == kAtLeast ? std::pair(t.a, t.b) : std::pair(t.b, t.a);
  const Word less = is_unsigned ? t.unsigned_less(left, right) : t.code.less(left, right);
  return predicate == kLess || predicate == kGreater ? less : t.code.opposite(less);
}

// Each unordered predicate is the opposite of an ordered one.
Word compare_reals(const Tile& t) {
  enum Predicate : std::uint8_t {
    kNever,
    kEqual,
    kGreater,
    kAtLeast,
    kLess,
    kAtMost,
    kUnequal,
    kOrdered,
    kUnordered = 14,
    kAlways
  };
  Arithmetic& code = t.code;
  const auto ordered = [&](std::int64_t predicate) {
    if (predicate == kEqual) return t.emit(Op::kVeqF);
    if (predicate == kLess || predicate == kAtMost) return t.emit(predicate == kLess ? Op::kVltF : Op::kVleF);
    if (predicate == kGreater || predicate == kAtLeast)
      return code.emit(predicate == kGreater ? Op::kVltF : Op::kVleF, {t.b, t.a});
    if (predicate == kUnequal || predicate == kOrdered)
      return code.either(t.emit(predicate == kUnequal ? Op::kVltF : Op::kVleF), code.real_less(t.b, t.a));
    return code.constant(0);
  };
  const std::int64_t predicate = t.op.number("predicate").value_or(0);
  // Pallas writes Python's != as the ordered one, but a NaN is unequal to everything.
  if (predicate == kUnequal) return code.opposite(ordered(kEqual));
  if (predicate <= kOrdered) return ordered(predicate);
  if (predicate == kUnordered) return code.opposite(ordered(kOrdered));
  return code.opposite(ordered(predicate >= kAlways ? 0 : kUnordered - predicate));
}

Word exclusive_or(const Tile& t) {
  return t.from() == Dtype::kBool && t.code.value_of(t.b) == 1 ? t.code.opposite(t.a) : t.code.exclusive(t.a, t.b);
}

// A bf16 has its bits at the top of the word, and an int16 at the bottom.
Word same_bits(const Tile& t) {
  if (t.from() == Dtype::kBf16 && t.to() != Dtype::kBf16) return t.code.shifted_right(t.a, t.code.constant(16), true);
  return t.from() != Dtype::kBf16 && t.to() == Dtype::kBf16 ? t.code.shifted_left(t.a, t.code.constant(16)) : t.a;
}

Status lower_bitcast(Operation& op) {
  const auto [from, to] = std::pair(op.type(0).dtype, op.result_type().dtype);
  if (bytes_of(from) == bytes_of(to)) return map_operands(op, same_bits, false);
  const Tiled source = op.vector(0);
  Tiled result(op.result_type().shape);
  PODSIM_TRY(require(source.slabs() == result.slabs() && source.columns() == result.columns() &&
                     source.rows() * bytes_of(from) == result.rows() * bytes_of(to)));
  const auto convert = [&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    const Word word = repacked(op.code, packed(op.code, from, source, slab, row_tile, column_tile), from, to);
    unpack_into(op.code, to, word, result, slab, row_tile / packing_of(from) * packing_of(to), column_tile);
  };
  source.for_each_tile(convert, packing_of(from));
  return op.give(result);
}

Word constant_word(Arithmetic& code, Dtype dtype, std::uint32_t bits) {
  if (dtype == Dtype::kBool) return code.constant(bits & 1);
  if (is_real(dtype)) return code.constant(static_cast<std::int32_t>(dtype == Dtype::kBf16 ? bits << 16 : bits));
  return code.constant(std::llround(decode(dtype, false, bits)));
}

Status lower_constant(Operation& op) {
  const Type& type = op.result_type();
  if (const auto number = op.number("value"))
    return op.give(constant_word(op.code, type.dtype, static_cast<std::uint32_t>(*number)));
  const std::string_view bytes = op.text("value");
  if (count_of(bytes) != (type.dtype == Dtype::kBool ? 1 : bytes_of(type.dtype)))
    return bad_input("its elements differ, and a kernel cannot hold such a constant; pass it as an operand");
  std::uint32_t bits = 0;
  std::memcpy(&bits, bytes.data(), bytes.size());
  return op.give(Tiled(type.shape, constant_word(op.code, type.dtype, bits)));
}

// For an expression of the tile `t` whose value may not fit a narrow type, and for one whose value does.
#define PODSIM_NARROWING(...) PODSIM_EACH_TILE(true, __VA_ARGS__)
#define PODSIM_EXACT(...) PODSIM_EACH_TILE(false, __VA_ARGS__)
#define PODSIM_EACH_TILE(narrows, ...) \
  [](Operation& op) { return map_operands(op, [](const Tile& t) { return __VA_ARGS__; }, narrows); }

// clang-format off
const auto kElementwiseRules = std::to_array<Rule>({
    {"arith.constant", "", "x", lower_constant},
    {"arith.bitcast", "x", "x", lower_bitcast},
    {"tpu.bitcast", "v", "x", lower_bitcast},
    {"arith.cmpi", "xx", "x", PODSIM_EXACT(compare_integers(t))},
    {"arith.cmpf", "xx", "x", PODSIM_EXACT(compare_reals(t))},
    {"arith.xori", "xx", "x", PODSIM_EXACT(exclusive_or(t))},
    {"arith.addi", "xx", "x", PODSIM_NARROWING(t.code.sum(t.a, t.b))},
    {"arith.subi", "xx", "x", PODSIM_NARROWING(t.code.difference(t.a, t.b))},
    {"arith.muli", "xx", "x", PODSIM_NARROWING(t.code.product(t.a, t.b))},
    {"arith.divsi", "xx", "x", PODSIM_NARROWING(t.code.quotient(t.a, t.b, true))},
    {"arith.divui", "xx", "x", PODSIM_NARROWING(t.code.quotient(t.without_sign(t.a), t.without_sign(t.b), false))},
    {"arith.remsi", "xx", "x", PODSIM_NARROWING(t.code.remainder(t.a, t.b, true))},
    {"arith.remui", "xx", "x", PODSIM_NARROWING(t.code.remainder(t.without_sign(t.a), t.without_sign(t.b), false))},
    {"arith.maxsi", "xx", "x", PODSIM_EXACT(t.code.larger(t.a, t.b))},
    {"arith.minsi", "xx", "x", PODSIM_EXACT(t.code.smaller(t.a, t.b))},
    {"arith.maxui", "xx", "x", PODSIM_EXACT(t.code.select(t.unsigned_less(t.a, t.b), t.b, t.a))},
    {"arith.minui", "xx", "x", PODSIM_EXACT(t.code.select(t.unsigned_less(t.a, t.b), t.a, t.b))},
    {"arith.andi", "xx", "x", PODSIM_EXACT(t.code.both(t.a, t.b))},
    {"arith.ori", "xx", "x", PODSIM_EXACT(t.code.either(t.a, t.b))},
    {"arith.shli", "xx", "x", PODSIM_NARROWING(t.code.shifted_left(t.a, t.b))},
    {"arith.shrsi", "xx", "x", PODSIM_EXACT(t.code.shifted_right(t.a, t.b, true))},
    {"arith.shrui", "xx", "x", PODSIM_NARROWING(t.code.shifted_right(t.without_sign(t.a), t.b, false))},
    {"arith.select", "xxx", "x", PODSIM_EXACT(t.code.select(t.a, t.b, t.c))},
    {"arith.addf", "xx", "x", PODSIM_NARROWING(t.emit(Op::kVaddF))},
    {"arith.subf", "xx", "x", PODSIM_NARROWING(t.emit(Op::kVsubF))},
    {"arith.mulf", "xx", "x", PODSIM_NARROWING(t.emit(Op::kVmulF))},
    {"arith.divf", "xx", "x", PODSIM_NARROWING(t.code.real_quotient(t.a, t.b))},
    {"arith.remf", "xx", "x", PODSIM_NARROWING(real_remainder(t.code, t.a, t.b))},
    {"arith.maximumf", "xx", "x", PODSIM_EXACT(t.emit(Op::kVmaxF))},
    {"arith.minimumf", "xx", "x", PODSIM_EXACT(t.emit(Op::kVminF))},
    {"arith.negf", "x", "x", PODSIM_EXACT(t.code.negated(t.a))},
    {"arith.index_cast", "x", "x", PODSIM_EXACT(t.a)},
    {"arith.extf", "x", "x", PODSIM_EXACT(t.a)},
    {"arith.truncf", "x", "x", PODSIM_NARROWING(t.a)},
    {"arith.extsi", "x", "x", PODSIM_EXACT(t.from() == Dtype::kBool ? t.code.difference(t.code.constant(0), t.a) : t.a)},
    {"arith.extui", "x", "x", PODSIM_EXACT(t.without_sign(t.a))},
    {"arith.trunci", "x", "x", PODSIM_NARROWING(t.to() == Dtype::kBool ? t.code.both(t.a, 1) : t.a)},
    {"arith.sitofp", "x", "x", PODSIM_NARROWING(t.emit(Op::kVcvtF))},
    {"arith.uitofp", "x", "x", PODSIM_NARROWING(real_of_unsigned(t.code, t.without_sign(t.a)))},
    {"arith.fptosi", "x", "x", PODSIM_EXACT(t.saturated(t.emit(Op::kVcvtS), true))},
    {"arith.fptoui", "x", "x", PODSIM_NARROWING(bytes_of(t.to()) == 4 ? unsigned_of_real(t.code, t.a) : t.saturated(t.emit(Op::kVcvtS), false))},
    {"math.absf", "x", "x", PODSIM_EXACT(t.code.magnitude(t.a))},
    {"math.absi", "x", "x", PODSIM_NARROWING(t.code.larger(t.a, t.code.difference(t.code.constant(0), t.a)))},
    {"math.copysign", "xx", "x", PODSIM_EXACT(t.code.with_sign_of(t.code.magnitude(t.a), t.b))},
    {"math.floor", "x", "x", PODSIM_EXACT(t.emit(Op::kVfloor))},
    {"math.ceil", "x", "x", PODSIM_EXACT(t.code.negated(t.code.emit(Op::kVfloor, {t.code.negated(t.a)})))},
    {"math.roundeven", "x", "x", PODSIM_EXACT(t.emit(Op::kVround))},
    {"math.round", "x", "x", PODSIM_EXACT(rounded_away_from_zero(t.code, t.a))},
    {"math.exp", "x", "x", PODSIM_NARROWING(exponential(t.code, t.a))},
    {"math.exp2", "x", "x", PODSIM_NARROWING(t.emit(Op::kVexp2))},
    {"math.log", "x", "x", PODSIM_NARROWING(logarithm(t.code, t.a))},
    {"math.log1p", "x", "x", PODSIM_NARROWING(logarithm_of_one_plus(t.code, t.a))},
    {"math.powf", "xx", "x", PODSIM_NARROWING(power(t.code, t.a, t.b))},
    {"math.sqrt", "x", "x", PODSIM_NARROWING(t.emit(Op::kVsqrt))},
    {"math.rsqrt", "x", "x", PODSIM_NARROWING(t.emit(Op::kVrsqrt))},
    {"math.tanh", "x", "x", PODSIM_NARROWING(t.emit(Op::kVtanh))},
    {"math.sin", "x", "x", PODSIM_NARROWING(sine(t.code, t.a))},
    {"math.cos", "x", "x", PODSIM_NARROWING(cosine(t.code, t.a))},
    {"math.tan", "x", "x", PODSIM_NARROWING(t.code.real_quotient(sine(t.code, t.a), cosine(t.code, t.a)))},
    {"math.atan2", "xx", "x", PODSIM_NARROWING(arc_tangent(t.code, t.a, t.b))},
    {"math.erf", "x", "x", PODSIM_NARROWING(error_function(t.code, t.a))},
    {"math.ctpop", "x", "x", PODSIM_EXACT(t.code.emit(Op::kVpopcount, {t.without_sign(t.a)}))},
    {"math.ctlz", "x", "x", PODSIM_EXACT(t.code.sum(t.code.emit(Op::kVclz, {t.without_sign(t.a)}), t.code.constant(8 * bytes_of(t.from()) - 32)))},
    {"tpu.reciprocal", "x", "x", PODSIM_NARROWING(t.emit(Op::kVrcp))},
    {"tpu.weird", "x", "x", PODSIM_EXACT(t.code.less(t.code.constant(0x7F7FFFFF), t.code.magnitude(t.a)))},
    {"tpu.assume_multiple", "x", "x", PODSIM_EXACT(t.a)},
});
// clang-format on

}  // namespace

std::span<const Rule> elementwise_rules() { return kElementwiseRules; }

}  // namespace podsim::pallas
