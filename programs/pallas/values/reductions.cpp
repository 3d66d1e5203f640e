// Whole tiles are combined first. What is left within a tile is combined by rotating its rows, or in an XLU.
#include <cmath>

#include "programs/pallas/values/tiles.h"

namespace podsim::pallas {
namespace {

Tiled across_tiles(const Tiled& vector, int dim, absl::FunctionRef<Word(Word, Word)> combine) {
  Extents shape = vector.shape;
  shape[dim] = 1;
  Tiled result(shape);
  const int from_end = count_of(shape) - dim;
  const std::int64_t inner = from_end > 2 ? product_of(std::span(shape).subspan(dim + 1, from_end - 3)) : 1;
  vector.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    const std::int64_t kept_slab = from_end > 2 ? slab / inner / vector.shape[dim] * inner + slab % inner : slab;
    Word& all = result.at(kept_slab, from_end == 2 ? 0 : row_tile, from_end == 1 ? 0 : column_tile);
    const Word tile = vector.at(slab, row_tile, column_tile);
    all = all ? combine(all, tile) : tile;
  });
  return result;
}

Tiled across_lanes(Arithmetic& code, Tiled vector, Combiner combiner, bool on_reals) {
  const auto negate = [&](Word tile) { return code.negated(tile); };
  if (on_reals && combiner == Combiner::kSmallest)
    return map_tiles(through_xlus(code, map_tiles(vector, negate), Op::kXluMax), negate);
  if (on_reals && combiner != Combiner::kProduct)
    return through_xlus(code, vector, combiner == Combiner::kSum ? Op::kXluSum : Op::kXluMax);
  for (int by = core::kLanes / 2; by > 0; by /= 2) {
    vector = map_tiles(vector, through_xlus(code, vector, Op::kXluRotate, code.constant(by)),
                       [&](Word a, Word b) { return combined(code, combiner, on_reals, a, b); });
  }
  return vector;
}

}  // namespace

Word combined(Arithmetic& code, Combiner combiner, bool on_reals, Word a, Word b) {
  const int which = static_cast<int>(combiner);
  if (on_reals) return code.emit(std::array{Op::kVaddF, Op::kVmulF, Op::kVmaxF, Op::kVminF}[which], {a, b});
  return (code.*std::array{&Arithmetic::sum, &Arithmetic::product, &Arithmetic::larger, &Arithmetic::smaller}[which])(
      a, b);
}

Word identity_of(Arithmetic& code, Combiner combiner, bool on_reals) {
  const int which = static_cast<int>(combiner);
  return on_reals ? code.real(std::array{0.0F, 1.0F, -HUGE_VALF, HUGE_VALF}[which])
                  : code.constant(std::array{0, 1, INT32_MIN, INT32_MAX}[which]);
}

Tiled reduced(Arithmetic& code, const Tiled& vector, int dim, Combiner combiner, bool on_reals) {
  if (vector.shape[dim] == 1) return vector;
  const auto combine = [&](Word a, Word b) { return combined(code, combiner, on_reals, a, b); };
  const int from_end = count_of(vector.shape) - dim;
  if (from_end > 2) return across_tiles(vector, dim, combine);
  const Tiled partial =
      across_tiles(padded(code, vector, from_end == 2, identity_of(code, combiner, on_reals)), dim, combine);
  if (from_end == 1)
    return map_tiles(across_lanes(code, partial, combiner, on_reals),
                     [&](Word tile) { return code.note_equal(tile, false, true); });
  return map_tiles(partial, [&](Word tile) {
    const bool has_equal_lanes = code.facts(tile).has_equal_lanes;
    for (const std::int64_t exchange : {032107654, 054761032, 067452301})
      tile = combine(tile, code.emit(Op::kVrows, {tile, code.constant(exchange)}));
    return code.note_equal(tile, true, has_equal_lanes);
  });
}

}  // namespace podsim::pallas
