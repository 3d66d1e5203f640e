// Vectors of any shape, cut into tiles of 8 x 128 words along their last two dimensions.
//
// Every element has a whole word: a bf16 is an f32 that has been rounded, and a narrow integer has its sign extended.
// Packing undoes unpacking without an instruction, so a bf16 tile still goes straight from VMEM into an MXU. What a
// tile holds beyond the vector's edge is undefined.
#pragma once

#include "programs/pallas/types.h"
#include "programs/pallas/values/arithmetic.h"

namespace podsim::pallas {

struct Tiled {
  Tiled() = default;
  // A shape of fewer than two dimensions is one row.
  explicit Tiled(Extents own, Word everywhere = {});

  std::int64_t rows() const { return shape[shape.size() - 2]; }
  std::int64_t columns() const { return shape.back(); }
  std::int64_t slabs() const { return product_of(std::span(shape).first(shape.size() - 2)); }
  std::int64_t row_tiles() const { return ceil_div(rows(), core::kSublanes); }
  std::int64_t column_tiles() const { return ceil_div(columns(), core::kLanes); }
  std::int64_t number(std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) const {
    return (slab * row_tiles() + row_tile) * column_tiles() + column_tile;
  }
  Word& at(std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    return tiles[number(slab, row_tile, column_tile)];
  }
  Word at(std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) const {
    return tiles[number(slab, row_tile, column_tile)];
  }

  // visit(slab, row_tile, column_tile), in the order of the tiles, or of each so many rows of them.
  void for_each_tile(auto visit, int row_step = 1) const {
    for (std::int64_t slab = 0, end = slabs(); slab < end; ++slab) {
      for (std::int64_t row_tile = 0; row_tile < row_tiles(); row_tile += row_step) {
        for (std::int64_t column_tile = 0; column_tile < column_tiles(); ++column_tile)
          visit(slab, row_tile, column_tile);
      }
    }
  }

  Extents shape;
  std::vector<Word> tiles;
};

Tiled map_tiles(Tiled vector, absl::FunctionRef<Word(Word)> function);
Tiled map_tiles(Tiled a, const Tiled& b, absl::FunctionRef<Word(Word, Word)> function);
// Every element is the same word.
bool is_splat(const Arithmetic& code, const Tiled& vector);

// One register of 1, 2 or 4 tiles, from this one downwards.
Word packed(Arithmetic& code, Dtype dtype, const Tiled& vector, std::int64_t slab, std::int64_t row_tile,
            std::int64_t column_tile);
void unpack_into(Arithmetic& code, Dtype dtype, Word word, Tiled& vector, std::int64_t slab, std::int64_t row_tile,
                 std::int64_t column_tile);
// Rounded or cut to the type.
Tiled narrowed(Arithmetic& code, Dtype dtype, const Tiled& vector);
// As in pltpu.bitcast: a word's narrow parts are neighbouring rows.
Word repacked(Arithmetic& code, Word word, Dtype from, Dtype to);

// The words of a tile in these rows and lanes.
struct Box {
  int first_row = 0;
  int end_row = core::kSublanes;
  int first_lane = 0;
  int end_lane = core::kLanes;
};
Word mask_of(Arithmetic& code, const Box& box);
// Puts the filler beyond the last row, or beyond the last column.
Tiled padded(Arithmetic& code, Tiled vector, bool pads_rows, Word filler);

Tiled iota(Arithmetic& code, const Extents& shape, int dim);

// Sends each through an XLU, with the pushes far enough ahead to hide the latency.
struct LaneJob {
  Op op;
  Word input;
  Word argument;  // of a rotation or a permutation
};
std::vector<Word> run_on_xlus(Arithmetic& code, const std::vector<LaneJob>& jobs);
// The same job for each tile.
Tiled through_xlus(Arithmetic& code, Tiled vector, Op op, Word argument = {});

// In shuffles.cpp. Dimensions are counted in a Tiled's own shape.

// The place of an element; its slab is its index over all dimensions but the last two.
struct Element {
  std::int64_t slab = 0;
  std::int64_t row = 0;
  std::int64_t column = 0;
  const Tiled* in = nullptr;  // null if any value will do
};
// The one that has this number when they are counted row by row.
inline Element element_numbered(const Tiled& vector, std::int64_t number) {
  const std::int64_t row = number / vector.columns();
  return {row / vector.rows(), row % vector.rows(), number % vector.columns(), &vector};
}
// Any rearrangement: each element of the result is taken from the place that `source` gives for it.
Tiled shuffled(Arithmetic& code, const Extents& shape, absl::FunctionRef<Element(const Element&)> source);
// The same, where `move` changes the element's whole index and returns the vector to take it from.
Tiled gathered(Arithmetic& code, const Extents& shape, absl::FunctionRef<const Tiled*(Extents&)> move);
Tiled reshaped(Arithmetic& code, const Tiled& vector, const Extents& shape);
// It has as many dimensions as the shape, and each is the shape's or 1.
Tiled broadcast(Arithmetic& code, const Tiled& vector, const Extents& shape);
Tiled transposed(Arithmetic& code, const Tiled& vector, const Extents& permutation);

// In reductions.cpp.
enum class Combiner : std::uint8_t { kSum, kProduct, kLargest, kSmallest };
Word combined(Arithmetic& code, Combiner combiner, bool on_reals, Word a, Word b);
Word identity_of(Arithmetic& code, Combiner combiner, bool on_reals);
// The dimension remains, with size 1.
Tiled reduced(Arithmetic& code, const Tiled& vector, int dim, Combiner combiner, bool on_reals);

// In products.cpp: [batch, m, k] x [batch, k, n], or x [batch, n, k] if that is transposed.
struct Product {
  Tiled left;
  Tiled right;
  Dtype dtype;  // in which the left goes into the MXUs; an f32 is rounded there
  bool is_right_transposed = false;
  bool is_precise = false;  // then each f32 is split into three bf16
};
Tiled multiplied(Arithmetic& code, Product product);

}  // namespace podsim::pallas
