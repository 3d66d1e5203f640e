// Arithmetic on words. Integers are worked out at once if they are constants, on the scalar unit if they are scalars,
// and on the vector units otherwise. All f32 arithmetic is on the vector units.
//
// A scalar holds an s32 with its sign extended. A boolean is a mask, or 0 or 1.
#pragma once

#include "programs/pallas/code/emitter.h"

namespace podsim::pallas {

class Arithmetic : public Emitter {
 public:
  using Emitter::Emitter;

  // In 64 bits, for addresses.
  Word wide_sum(Word a, Word b) { return integer(Op::kSadd, Op::kSadd, a, b); }
  Word wide_product(Word a, Word b) { return integer(Op::kSmul, Op::kSmul, a, b); }
  Word wide_product(Word a, std::int64_t b) { return wide_product(a, constant(b)); }

  Word sum(Word a, Word b) { return integer(Op::kSadd32, Op::kVaddS, a, b); }
  Word difference(Word a, Word b) { return integer(Op::kSsub32, Op::kVsubS, a, b); }
  Word product(Word a, Word b) { return integer(Op::kSmul32, Op::kVmulS, a, b); }
  Word smaller(Word a, Word b) { return integer(Op::kSmin, Op::kVminS, a, b); }
  Word larger(Word a, Word b) { return integer(Op::kSmax, Op::kVmaxS, a, b); }
  Word quotient(Word a, Word b, bool is_signed);
  Word remainder(Word a, Word b, bool is_signed) { return difference(a, product(quotient(a, b, is_signed), b)); }

  Word both(Word a, Word b) { return integer(Op::kSand, has_mask(a, b) ? Op::kMand : Op::kVand, a, b); }
  Word both(Word a, std::int64_t b) { return both(a, constant(b)); }
  Word either(Word a, Word b) { return integer(Op::kSor, has_mask(a, b) ? Op::kMor : Op::kVor, a, b); }
  Word exclusive(Word a, Word b) { return integer(Op::kSxor, Op::kVxor, a, b); }
  Word opposite(Word boolean);
  Word shifted_left(Word a, Word by);
  Word shifted_right(Word a, Word by, bool is_signed);
  Word sign_extended(Word a, int bits);

  Word less(Word a, Word b) { return integer(Op::kSlt, Op::kVltS, a, b); }
  Word equal(Word a, Word b) { return integer(Op::kSeq, Op::kVeqS, a, b); }
  Word unequal(Word a, Word b);
  Word select(Word test, Word a, Word b);

  Word real_sum(Word a, Word b) { return emit(Op::kVaddF, {a, b}); }
  Word real_difference(Word a, Word b) { return emit(Op::kVsubF, {a, b}); }
  Word real_product(Word a, Word b) { return emit(Op::kVmulF, {a, b}); }
  Word real_quotient(Word a, Word b);
  Word real_less(Word a, Word b) { return emit(Op::kVltF, {a, b}); }
  Word negated(Word a) { return exclusive(a, constant(INT32_MIN)); }
  Word magnitude(Word a) { return both(a, INT32_MAX); }
  // For a magnitude that is not negative.
  Word with_sign_of(Word magnitude, Word other) { return either(magnitude, both(other, INT32_MIN)); }

  // Of each word in its register.
  Word lane_numbers() { return note_equal(both(emit(Op::kViota, {}), core::kLanes - 1), true, false); }
  Word row_numbers() { return note_equal(shifted_right(emit(Op::kViota, {}), constant(7), true), false, true); }

  bool is_scalar(Word word) const { return !core::is_one_of(facts(word).file, File::kVector, File::kMask); }

 private:
  bool has_mask(Word a, Word b) const {
    return (facts(a).file == File::kMask || facts(b).file == File::kMask) && facts(a).is_boolean && facts(b).is_boolean;
  }
  Word integer(Op on_scalars, Op on_vectors, Word a, Word b);
  Word as_unsigned(Word scalar) { return both(scalar, UINT32_MAX); }
  Word wrapped(Word scalar);
};

// The functions that have no instruction, to within a few units in the last place.
Word exponential(Arithmetic& code, Word x);
Word logarithm(Arithmetic& code, Word x);
Word logarithm_of_one_plus(Arithmetic& code, Word x);
Word power(Arithmetic& code, Word x, Word y);
Word sine(Arithmetic& code, Word x);
Word cosine(Arithmetic& code, Word x);
Word arc_tangent(Arithmetic& code, Word y, Word x);
Word error_function(Arithmetic& code, Word x);
Word rounded_away_from_zero(Arithmetic& code, Word x);
Word real_remainder(Arithmetic& code, Word x, Word y);
Word real_of_unsigned(Arithmetic& code, Word x);
Word unsigned_of_real(Arithmetic& code, Word x);

}  // namespace podsim::pallas
