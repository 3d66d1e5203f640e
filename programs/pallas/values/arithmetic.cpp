#include "programs/pallas/values/arithmetic.h"

#include <cmath>

#include "core/units/scalar_unit.h"

namespace podsim::pallas {

Word Arithmetic::integer(Op on_scalars, Op on_vectors, Word a, Word b) {
  using core::is_one_of;
  const bool adds = is_one_of(on_scalars, Op::kSadd, Op::kSadd32, Op::kSor, Op::kSxor);
  const bool scales = is_one_of(on_scalars, Op::kSmul, Op::kSmul32);
  if (value_of(a) && (adds || scales || on_scalars == Op::kSand)) std::swap(a, b);
  const auto [left, right] = std::pair(value_of(a), value_of(b));
  if (left && right) {
    std::array<std::int64_t, 3> scalars{*left, *right};
    core::compute_scalar({.op = on_scalars, .written = 2, .read = {0, 1, 0}}, scalars.data());
    return constant(scalars[2]);
  }
  if (right == 0 && (adds || is_one_of(on_scalars, Op::kSsub32, Op::kSshl, Op::kSshr))) return a;
  if (right == 0 && (scales || on_scalars == Op::kSand)) return b;
  if (right == 1 && (scales || (on_scalars == Op::kSand && facts(a).is_boolean))) return a;
  if (a == b && is_one_of(on_scalars, Op::kSeq, Op::kSlt)) return constant(on_scalars == Op::kSeq ? 1 : 0);
  return emit(is_scalar(a) && is_scalar(b) ? on_scalars : on_vectors, {a, b});
}

Word Arithmetic::wrapped(Word scalar) {
  const auto known = value_of(scalar);
  return known ? constant(static_cast<std::int32_t>(*known)) : emit(Op::kSadd32, {scalar, constant(0)});
}

// Division by zero gives -1, as in XLA, and does not halt.
Word Arithmetic::quotient(Word a, Word b, bool is_signed) {
  if (value_of(b) == 1) return a;
  if (!is_scalar(a) || !is_scalar(b)) return emit(is_signed ? Op::kVdivS : Op::kVdivU, {a, b});
  const Word divisor = select(b, is_signed ? b : as_unsigned(b), constant(1));
  const Word dividend = is_signed ? a : as_unsigned(a);
  const auto [left, right] = std::pair(value_of(dividend), value_of(divisor));
  const Word whole = left && right ? constant(*left / *right) : emit(Op::kSdiv, {dividend, divisor});
  return select(b, is_signed && right > 0 ? whole : wrapped(whole), constant(-1));
}

Word Arithmetic::opposite(Word boolean) {
  return is_scalar(boolean) ? exclusive(boolean, constant(1)) : emit(Op::kMnot, {boolean});
}

Word Arithmetic::shifted_left(Word a, Word by) {
  const Word shifted = integer(Op::kSshl, Op::kVshl, a, by);
  return is_scalar(shifted) ? wrapped(shifted) : shifted;
}

Word Arithmetic::shifted_right(Word a, Word by, bool is_signed) {
  if (is_signed || !is_scalar(a) || !is_scalar(by))
    return integer(Op::kSshr, is_signed ? Op::kVshr : Op::kVshrU, a, by);
  return wrapped(integer(Op::kSshr, Op::kVshrU, as_unsigned(a), by));
}

Word Arithmetic::sign_extended(Word a, int bits) {
  const Word spare = constant(32 - bits);
  return shifted_right(shifted_left(a, spare), spare, true);
}

Word Arithmetic::unequal(Word a, Word b) { return value_of(b) == 0 && facts(a).is_boolean ? a : opposite(equal(a, b)); }

Word Arithmetic::select(Word test, Word a, Word b) {
  if (const auto known = value_of(test); known || a == b) return known != 0 ? a : b;
  // A mask is made once and used often, so it is cheaper to swap the choices than to turn it round.
  if (const Node* maker = definition(test); maker != nullptr && maker->op == Op::kMnot)
    return select(maker->arguments[0].word, b, a);
  return emit(is_scalar(test) && is_scalar(a) && is_scalar(b) ? Op::kSsel : Op::kVsel, {test, a, b});
}

Word Arithmetic::real_quotient(Word a, Word b) {
  const float divisor = std::bit_cast<float>(static_cast<std::int32_t>(value_of(b).value_or(0)));
  int exponent = 0;
  const bool has_exact_inverse = std::abs(std::frexp(divisor, &exponent)) == 0.5F && std::isnormal(1 / divisor);
  return has_exact_inverse ? real_product(a, real(1 / divisor)) : emit(Op::kVdivF, {a, b});
}

}  // namespace podsim::pallas
