// Moves elements between tiles. A tile of the result is put together from pieces: each is a tile of a source, with its
// rows rearranged by the vector unit and its lanes by an XLU, where they are not already in place.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/job.h"
#include "programs/pallas/values/tiles.h"

namespace podsim::pallas {
namespace {

using core::kLanes;
using core::kSublanes;
using core::kVectorWords;

constexpr int kAnywhere = -1;

// For each row and each word of the result's tile, where in the source's tile it comes from.
struct Piece {
  explicit Piece(Word from) : source(from) {
    rows.fill(kAnywhere);
    lanes.fill(kAnywhere);
  }

  Word source;
  std::array<int, kSublanes> rows{};
  std::array<std::int8_t, kVectorWords> lanes{};
  Box box{kSublanes, 0, kLanes, 0};
};

// The value that all of those have which are not kAnywhere, if they agree.
std::optional<int> common_value(int count, absl::FunctionRef<int(int)> value_at) {
  std::optional<int> common;
  for (int index = 0; index < count; ++index) {
    const int value = value_at(index);
    if (value == kAnywhere) continue;
    if (common.value_or(value) != value) return std::nullopt;
    common = value;
  }
  return common;
}

class Shuffler {
 public:
  explicit Shuffler(Arithmetic& code) : code_(&code) {}

  Tiled run(const Extents& shape, absl::FunctionRef<Element(const Element&)> source) {
    Tiled result(shape);
    std::vector<std::vector<Layer>> layers;
    result.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
      stop_if_cancelled();
      layers.emplace_back();
      if (!code_->is_full(count_of(jobs_)))
        layers.back() = layers_of(pieces_of(result, {slab, row_tile * kSublanes, column_tile * kLanes}, source));
    });
    const std::vector<Word> moved = run_on_xlus(*code_, jobs_);
    for (size_t index = 0; index < layers.size(); ++index) {
      Word& tile = result.tiles[index] = code_->constant(0);
      for (const Layer& layer : layers[index]) {
        const Word word = layer.job < 0
                              ? layer.word
                              : code_->note_equal(moved[layer.job], layer.has_equal_rows, layer.has_equal_lanes);
        tile = code_->select(layer.mask, word, tile);
      }
    }
    return result;
  }

 private:
  struct Layer {
    Word word;
    Word mask;
    int job = -1;
    bool has_equal_rows = false;
    bool has_equal_lanes = false;
  };

  std::vector<Piece> pieces_of(const Tiled& result, const Element& corner,
                               absl::FunctionRef<Element(const Element&)> source) const {
    std::vector<Piece> pieces;
    size_t last = 0;
    for (int row = 0; row < kSublanes && corner.row + row < result.rows(); ++row) {
      for (int lane = 0; lane < kLanes && corner.column + lane < result.columns(); ++lane) {
        const Element from = source({corner.slab, corner.row + row, corner.column + lane});
        if (from.in == nullptr) continue;
        const Word tile = from.in->at(from.slab, from.row / kSublanes, from.column / kLanes);
        const WordFacts& facts = code_->facts(tile);
        const int from_row = facts.has_equal_rows ? row : static_cast<int>(from.row % kSublanes);
        const auto suits = [&](const Piece& piece) {
          return piece.source == tile && core::is_one_of(piece.rows[row], kAnywhere, from_row);
        };
        if (pieces.empty() || !suits(pieces[last]))
          last = std::find_if(pieces.begin(), pieces.end(), suits) - pieces.begin();
        Piece& piece = last < pieces.size() ? pieces[last] : pieces.emplace_back(tile);
        piece.rows[row] = from_row;
        piece.lanes[row * kLanes + lane] =
            static_cast<std::int8_t>(facts.has_equal_lanes ? lane : from.column % kLanes);
        piece.box = {std::min(piece.box.first_row, row), row + 1, std::min(piece.box.first_lane, lane),
                     std::max(piece.box.end_lane, lane + 1)};
      }
    }
    return pieces;
  }

  Word with_rows_in_place(const Piece& piece) const {
    constexpr std::int64_t kInOrder = 076543210;
    const auto pattern = [&](std::optional<int> everywhere) {
      std::int64_t digits = 0;
      for (int row = 0; row < kSublanes; ++row)
        digits |= std::int64_t{everywhere.value_or(piece.rows[row] == kAnywhere ? row : piece.rows[row])} << (3 * row);
      return digits;
    };
    if (pattern({}) == kInOrder) return piece.source;
    const std::optional<int> same = common_value(kSublanes, [&](int row) { return piece.rows[row]; });
    const Word moved = code_->emit(Op::kVrows, {piece.source, code_->constant(pattern(same))});
    return code_->note_equal(moved, same.has_value(), code_->facts(piece.source).has_equal_lanes);
  }

  Layer layer_of(const Piece& piece) {
    Layer layer{with_rows_in_place(piece)};
    const auto shift_at = [&](int word) {
      return piece.lanes[word] == kAnywhere ? kAnywhere : (word - piece.lanes[word] + kLanes) % kLanes;
    };
    const std::optional<int> shift = common_value(kVectorWords, shift_at);
    if (shift == 0) return layer;
    const std::optional<int> same = common_value(kVectorWords, [&](int word) { return int{piece.lanes[word]}; });
    Word argument = code_->constant(same.value_or(shift.value_or(0)));
    if (!same && !shift) {
      Pattern lanes;
      std::copy(piece.lanes.begin(), piece.lanes.end(), lanes.begin());
      argument = code_->pattern(lanes, File::kVector);
    }
    const Op op = shift && !same ? Op::kXluRotate : Op::kXluPermute;
    const auto [entry, is_new] = job_numbers_.emplace(std::tuple(op, layer.word.id, argument.id), count_of(jobs_));
    if (is_new) jobs_.push_back({op, layer.word, argument});
    layer.job = entry->second;
    layer.has_equal_rows = code_->facts(layer.word).has_equal_rows && (same || shift);
    layer.has_equal_lanes = same.has_value();
    return layer;
  }

  // A later layer covers the earlier ones, so a box will do for its mask if none of their words is in it.
  std::vector<Layer> layers_of(const std::vector<Piece>& pieces) {
    std::vector<Layer> layers;
    std::array<bool, kVectorWords> is_taken{};
    for (const Piece& piece : pieces) {
      Layer& layer = layers.emplace_back(layer_of(piece));
      layer.mask = code_->constant(1);
      if (pieces.size() == 1) break;
      const Box& box = piece.box;
      bool is_box_free = true;
      Pattern own;
      for (int word = 0; word < kVectorWords; ++word) {
        const auto [row, lane] = std::pair(word / kLanes, word % kLanes);
        is_box_free &= !is_taken[word] || row < box.first_row || row >= box.end_row || lane < box.first_lane ||
                       lane >= box.end_lane;
        own[word] = piece.lanes[word] != kAnywhere ? 1 : 0;
        is_taken[word] |= own[word] != 0;
      }
      if (layers.size() > 1) layer.mask = is_box_free ? mask_of(*code_, box) : code_->pattern(own, File::kMask);
    }
    return layers;
  }

  Arithmetic* code_;
  std::vector<LaneJob> jobs_;
  absl::flat_hash_map<std::tuple<Op, int, int>, int> job_numbers_;
};

Tiled with_last_two_swapped(Arithmetic& code, const Tiled& vector) {
  constexpr int kTiles = kLanes / kSublanes;
  Extents shape = vector.shape;
  std::swap(shape.back(), shape[shape.size() - 2]);
  std::vector<LaneJob> jobs;
  const auto push_square = [&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    for (int tile = 0; tile < kTiles; ++tile)
      jobs.push_back(
          {Op::kXluTranspose, vector.at(slab, std::min(row_tile + tile, vector.row_tiles() - 1), column_tile)});
  };
  vector.for_each_tile(push_square, kTiles);
  const std::vector<Word> results = run_on_xlus(code, jobs);
  Tiled result(shape);
  result.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    const std::int64_t square =
        (slab * result.column_tiles() + column_tile) * vector.column_tiles() + row_tile / kTiles;
    result.at(slab, row_tile, column_tile) = results[square * kTiles + row_tile % kTiles];
  });
  return result;
}

// For a permutation that leaves the last dimension last.
Tiled with_rows_permuted(Arithmetic& code, const Tiled& vector, const Extents& permutation) {
  if (std::is_sorted(permutation.begin(), permutation.end())) return vector;
  Extents shape;
  for (const std::int64_t dim : permutation) shape.push_back(vector.shape[dim]);
  return gathered(code, shape, [&](Extents& index) {
    const Extents given = index;
    for (size_t dim = 0; dim < given.size(); ++dim) index[permutation[dim]] = given[dim];
    return &vector;
  });
}

}  // namespace

Tiled shuffled(Arithmetic& code, const Extents& shape, absl::FunctionRef<Element(const Element&)> source) {
  return Shuffler(code).run(shape, source);
}

Tiled gathered(Arithmetic& code, const Extents& shape, absl::FunctionRef<const Tiled*(Extents&)> move) {
  const int slab_rank = count_of(shape) - 2;
  Extents index(shape.size());
  return shuffled(code, shape, [&](const Element& place) {
    std::int64_t rest = place.slab;
    for (int dim = slab_rank - 1; dim >= 0; rest /= shape[dim--]) index[dim] = rest % shape[dim];
    index[slab_rank] = place.row;
    index.back() = place.column;
    const Tiled* in = move(index);
    Element from{0, index[slab_rank], index.back(), in};
    for (int dim = 0; in != nullptr && dim < slab_rank; ++dim) from.slab = from.slab * in->shape[dim] + index[dim];
    return from;
  });
}

Tiled reshaped(Arithmetic& code, const Tiled& vector, const Extents& shape) {
  Tiled result(shape, vector.tiles[0]);
  PODSIM_CHECK(product_of(shape) == product_of(vector.shape));
  if (is_splat(code, vector)) return result;
  const bool has_whole_tiles = result.rows() % kSublanes == 0 && vector.rows() % kSublanes == 0;
  if (result.columns() == vector.columns() && (result.rows() == vector.rows() || has_whole_tiles)) {
    result.tiles = vector.tiles;
    return result;
  }
  return shuffled(code, result.shape, [&](const Element& place) {
    return element_numbered(vector, (place.slab * result.rows() + place.row) * result.columns() + place.column);
  });
}

// Only one tile is filled along each dimension that grows.
Tiled broadcast(Arithmetic& code, const Tiled& vector, const Extents& shape) {
  Tiled result(shape, vector.tiles[0]);
  if (is_splat(code, vector)) return result;
  const bool grows_down = vector.rows() < result.rows();
  const bool grows_across = vector.columns() < result.columns();
  const auto source = [&](const Element& place) {
    return Element{place.slab, grows_down ? 0 : place.row, grows_across ? 0 : place.column, &vector};
  };
  const Extents first_tiles{vector.slabs(), grows_down ? kSublanes : vector.rows(),
                            grows_across ? kLanes : vector.columns()};
  const Tiled filled = grows_down || grows_across ? shuffled(code, first_tiles, source) : vector;
  result.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    std::int64_t from = 0;
    std::int64_t weight = 1;
    for (std::int64_t dim = count_of(result.shape) - 3, rest = slab; dim >= 0; rest /= result.shape[dim--]) {
      from += weight * (rest % vector.shape[dim]);
      weight *= vector.shape[dim];
    }
    result.at(slab, row_tile, column_tile) = filled.at(from, grows_down ? 0 : row_tile, grows_across ? 0 : column_tile);
  });
  return result;
}

// The dimension that is to be last is brought beside the last, and the XLUs swap the two.
Tiled transposed(Arithmetic& code, const Tiled& vector, const Extents& permutation) {
  const int last = count_of(permutation) - 1;
  if (permutation[last] == last) return with_rows_permuted(code, vector, permutation);
  Extents order;
  std::copy_if(permutation.begin(), permutation.end(), std::back_inserter(order),
               [&](std::int64_t dim) { return dim != last; });
  order.push_back(last);
  const Tiled swapped = with_last_two_swapped(code, with_rows_permuted(code, vector, order));
  std::swap(order[last], order[last - 1]);
  Extents rest;
  for (const std::int64_t dim : permutation) rest.push_back(std::find(order.begin(), order.end(), dim) - order.begin());
  return with_rows_permuted(code, swapped, rest);
}

}  // namespace podsim::pallas
