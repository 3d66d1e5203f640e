// The functions of f32 that take several instructions.
#include <cmath>
#include <numbers>

#include "programs/pallas/values/arithmetic.h"

namespace podsim::pallas {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

Word times(Arithmetic& code, Word x, float factor) { return code.real_product(x, code.real(factor)); }
Word plus(Arithmetic& code, Word x, float term) { return code.real_sum(x, code.real(term)); }
Word equals(Arithmetic& code, Word x, float value) { return code.emit(Op::kVeqF, {x, code.real(value)}); }

// By Horner's rule, from the coefficient of each power.
Word polynomial(Arithmetic& code, Word x, int terms, absl::FunctionRef<double(int)> coefficient) {
  Word sum = code.real(static_cast<float>(coefficient(terms - 1)));
  for (int power = terms - 2; power >= 0; --power)
    sum = plus(code, code.real_product(sum, x), static_cast<float>(coefficient(power)));
  return sum;
}

// x (c0 - c1 x^2 + c2 x^4 - ...)
Word alternating_odd_series(Arithmetic& code, Word x, int terms, absl::FunctionRef<double(int)> size) {
  const auto coefficient = [&](int n) { return n % 2 == 0 ? size(n) : -size(n); };
  return code.real_product(x, polynomial(code, code.real_product(x, x), terms, coefficient));
}

double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

Word sign_if_odd(Arithmetic& code, Word whole) {
  return code.shifted_left(code.emit(Op::kVcvtS, {whole}), code.constant(31));
}

// The sine of x + shift x pi. Pi is taken away in three parts, so that the first two products are exact.
Word shifted_sine(Arithmetic& code, Word x, float shift) {
  const Word turns = code.emit(Op::kVround, {plus(code, times(code, x, 1 / kPi), shift)});
  const Word multiple = plus(code, turns, -shift);
  constexpr double kCoarse = 3.140625;
  constexpr double kMiddle = 0x1.fbp-11;
  for (const double part : {kCoarse, kMiddle, std::numbers::pi - kCoarse - kMiddle})
    x = code.real_difference(x, times(code, multiple, static_cast<float>(part)));
  const Word near_zero = alternating_odd_series(code, x, 7, [](int n) { return 1 / factorial(2 * n + 1); });
  return code.exclusive(near_zero, sign_if_odd(code, turns));
}

}  // namespace

Word exponential(Arithmetic& code, Word x) {
  return code.emit(Op::kVexp2, {times(code, x, std::numbers::log2e_v<float>)});
}

Word logarithm(Arithmetic& code, Word x) { return times(code, code.emit(Op::kVlog2, {x}), std::numbers::ln2_v<float>); }

// The rounding of 1 + x cancels in the quotient.
Word logarithm_of_one_plus(Arithmetic& code, Word x) {
  const Word sum = plus(code, x, 1);
  const Word corrected = code.real_product(logarithm(code, sum), code.real_quotient(x, plus(code, sum, -1)));
  return code.select(code.either(equals(code, sum, 1), equals(code, x, HUGE_VALF)), x, corrected);
}

Word power(Arithmetic& code, Word x, Word y) {
  const Word size = code.emit(Op::kVexp2, {code.real_product(y, code.emit(Op::kVlog2, {code.magnitude(x)}))});
  const Word is_whole = code.emit(Op::kVeqF, {code.emit(Op::kVfloor, {y}), y});
  const Word of_negative = code.select(is_whole, code.exclusive(size, sign_if_odd(code, y)), code.real(NAN));
  return code.select(code.either(equals(code, y, 0), equals(code, x, 1)), code.real(1),
                     code.select(code.real_less(x, code.real(0)), of_negative, size));
}

Word sine(Arithmetic& code, Word x) { return shifted_sine(code, x, 0); }
Word cosine(Arithmetic& code, Word x) { return shifted_sine(code, x, 0.5F); }

// Symmetries bring the angle to within pi / 8 of zero.
Word arc_tangent(Arithmetic& code, Word y, Word x) {
  const auto [across, up] = std::pair(code.magnitude(x), code.magnitude(y));
  const Word longer = code.emit(Op::kVmaxF, {across, up});
  const Word slope =
      code.select(equals(code, longer, 0), longer, code.real_quotient(code.emit(Op::kVminF, {across, up}), longer));
  const Word is_steep = code.real_less(code.real(std::numbers::sqrt2_v<float> - 1), slope);
  const Word small = code.select(is_steep, code.real_quotient(plus(code, slope, -1), plus(code, slope, 1)), slope);
  Word angle = alternating_odd_series(code, small, 9, [](int n) { return 1.0 / (2 * n + 1); });
  angle = code.select(is_steep, plus(code, angle, kPi / 4), angle);
  angle = code.select(code.real_less(across, up), code.real_difference(code.real(kPi / 2), angle), angle);
  angle = code.select(code.less(x, code.constant(0)), code.real_difference(code.real(kPi), angle), angle);
  return code.with_sign_of(angle, y);
}

// The Taylor series near zero, and elsewhere formula 7.1.26 of Abramowitz and Stegun.
Word error_function(Arithmetic& code, Word x) {
  constexpr std::array kFit{0.0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429};
  const Word size = code.magnitude(x);
  const Word t = code.emit(Op::kVrcp, {plus(code, times(code, size, 0.3275911F), 1)});
  const Word tail = code.real_product(polynomial(code, t, count_of(kFit), [&](int n) { return kFit[n]; }),
                                      exponential(code, code.negated(code.real_product(x, x))));
  const auto term = [](int n) { return 2 * std::numbers::inv_sqrtpi / (factorial(n) * (2 * n + 1)); };
  return code.select(code.real_less(size, code.real(0.5F)), alternating_odd_series(code, x, 6, term),
                     code.with_sign_of(code.real_difference(code.real(1), tail), x));
}

Word rounded_away_from_zero(Arithmetic& code, Word x) {
  const Word size = code.magnitude(x);
  const Word below = code.emit(Op::kVfloor, {size});
  const Word goes_up = code.emit(Op::kVleF, {code.real(0.5F), code.real_difference(size, below)});
  return code.with_sign_of(code.select(goes_up, plus(code, below, 1), below), x);
}

Word real_remainder(Arithmetic& code, Word x, Word y) {
  const auto [size, step] = std::pair(code.magnitude(x), code.magnitude(y));
  const Word rest =
      code.real_difference(size, code.real_product(code.emit(Op::kVfloor, {code.real_quotient(size, step)}), step));
  return code.with_sign_of(code.select(code.real_less(rest, code.real(0)), code.real_sum(rest, step), rest), x);
}

// Both halves are exact in f32, so there is one rounding.
Word real_of_unsigned(Arithmetic& code, Word x) {
  const Word high = code.emit(Op::kVcvtF, {code.shifted_right(x, code.constant(16), false)});
  return code.real_sum(times(code, high, 0x1p16F), code.emit(Op::kVcvtF, {code.both(x, 0xFFFF)}));
}

Word unsigned_of_real(Arithmetic& code, Word x) {
  const Word high = code.negated(code.emit(Op::kVcvtS, {plus(code, x, -0x1p31F)}));
  return code.select(code.emit(Op::kVleF, {code.real(0x1p31F), x}), high,
                     code.larger(code.emit(Op::kVcvtS, {x}), code.constant(0)));
}

}  // namespace podsim::pallas
