// The ops that move, reduce and multiply vectors.
#include <algorithm>

#include "base/text.h"
#include "programs/pallas/lowering.h"
#include "programs/sharding/spelling.h"

namespace podsim::pallas {
namespace {

using core::kLanes;

// A Tiled of a shape with one dimension has another in front.
int tiled_dim(const Type& type, std::int64_t dim) { return static_cast<int>(dim) + (type.rank() == 1 ? 1 : 0); }

Result<int> dim_named(const Operation& op, std::string_view key) {
  const std::int64_t dim = op.number(key).value_or(-1);
  PODSIM_TRY(require(dim >= 0 && dim < op.type(0).rank()));
  return tiled_dim(op.type(0), dim);
}

bool is_permutation(const Extents& dims, int rank) {
  Extents all(rank);
  std::iota(all.begin(), all.end(), 0);
  return std::is_permutation(dims.begin(), dims.end(), all.begin(), all.end());
}

Tiled slice_of(Arithmetic& code, const Tiled& vector, const Extents& starts, const Extents& shape) {
  const size_t first = vector.shape.size() - starts.size();
  return gathered(code, Tiled(shape).shape, [&](Extents& index) {
    for (size_t dim = 0; dim < starts.size(); ++dim) index[first + dim] += starts[dim];
    return &vector;
  });
}

Status lower_broadcast(Operation& op) {
  const Extents& shape = op.result_type().shape;
  if (op.type(0).form == Type::Form::kScalar) return op.give(Tiled(shape, op.tiles(0).tiles[0]));
  Extents from = op.type(0).shape;
  PODSIM_TRY(require(from.size() <= shape.size()));
  from.insert(from.begin(), shape.size() - from.size(), 1);
  PODSIM_TRY(
      require(std::equal(from.begin(), from.end(), shape.begin(), [](auto a, auto b) { return a == 1 || a == b; })));
  return op.give(broadcast(op.code, op.vector(0, from), shape));
}

Status lower_slice(Operation& op) {
  const Extents& whole = op.type(0).shape;
  const bool drops_dims = op.name() == "vector.extract";
  Extents starts = op.numbers(drops_dims ? "static_position" : "offsets");
  Extents shape = op.result_type().shape;
  const Extents strides = op.numbers("strides");
  if (std::count(strides.begin(), strides.end(), 1) != count_of(strides))
    return bad_input("Mosaic has no strided slice of a value; take the stride from a ref");
  if (drops_dims) shape.insert(shape.begin(), starts.size(), 1);
  PODSIM_TRY(require(shape.size() == whole.size() && starts.size() <= whole.size()));
  starts.resize(whole.size());
  for (size_t dim = 0; dim < whole.size(); ++dim)
    PODSIM_TRY(require(starts[dim] >= 0 && starts[dim] <= whole[dim] - shape[dim]));
  if (op.result_type().form == Type::Form::kVector) return op.give(slice_of(op.code, op.vector(0), starts, shape));
  std::int64_t number = 0;
  for (size_t dim = 0; dim < whole.size(); ++dim) number = number * whole[dim] + starts[dim];
  const auto [slab, row, column, vector] = element_numbered(op.tiles(0), number);
  const Word tile = vector->at(slab, row / core::kSublanes, column / kLanes);
  const WordFacts facts = op.code.facts(tile);
  if (facts.has_equal_rows && facts.has_equal_lanes) return op.give(tile);
  return op.give(
      op.code.emit(Op::kVextract, {tile, op.code.constant(row % core::kSublanes * kLanes + column % kLanes)}));
}

// tpu.repeat joins copies of one operand.
Status lower_concatenate(Operation& op) {
  PODSIM_ASSIGN(const int dim, dim_named(op, "dimension"));
  const Extents shape = Tiled(op.result_type().shape).shape;
  std::vector<Tiled> parts;
  std::vector<std::pair<int, std::int64_t>> sources;  // for each index along the dimension
  for (int operand = 0; operand < op.operands(); ++operand) {
    Extents own = parts.emplace_back(op.vector(operand)).shape;
    PODSIM_TRY(require(own.size() == shape.size()));
    for (std::int64_t index = 0; index < own[dim]; ++index) sources.emplace_back(operand, index);
    own[dim] = shape[dim];
    PODSIM_TRY(require(own == shape && count_of(sources) <= shape[dim]));
  }
  return op.give(gathered(op.code, shape, [&](Extents& index) {
    const auto [part, place] = sources[index[dim] < count_of(sources) ? index[dim] : index[dim] % count_of(sources)];
    index[dim] = place;
    return &parts[part];
  }));
}

bool swaps_matrix(const Operation& op) {
  return core::is_one_of(op.name(), "tpu.transpose", "vector.transpose") && op.numbers("permutation") == Extents{1, 0};
}

// An MXU transposes its weights for itself. Their value then stays as it was, and lower_matmul knows.
Status lower_transpose(Operation& op) {
  const Extents permutation = op.numbers("permutation");
  const Extents& shape = op.type(0).shape;
  PODSIM_TRY(require(is_permutation(permutation, count_of(shape)) && op.result_type().rank() == count_of(shape)));
  for (size_t dim = 0; dim < shape.size(); ++dim)
    PODSIM_TRY(require(op.result_type().shape[dim] == shape[permutation[dim]]));
  if (shape.size() < 2 || (swaps_matrix(op) && op.gives_only_weights())) return op.give(op.tiles(0));
  return op.give(transposed(op.code, op.vector(0), permutation));
}

// With several dimensions, it counts through them in their order.
Status lower_iota(Operation& op) {
  const Extents& shape = op.result_type().shape;
  Tiled result(shape, op.code.constant(0));
  for (const std::int64_t dim : op.numbers("dimensions")) {
    PODSIM_TRY(require(dim >= 0 && dim < count_of(shape)));
    result = map_tiles(result, iota(op.code, shape, static_cast<int>(dim)), [&](Word before, Word own) {
      return op.code.sum(op.code.product(before, op.code.constant(shape[dim])), own);
    });
  }
  if (is_real(op.result_type().dtype))
    result = map_tiles(result, [&](Word tile) { return op.code.emit(Op::kVcvtF, {tile}); });
  return op.give(narrowed(op.code, op.result_type().dtype, result));
}

Status lower_reduction(Operation& op) {
  const std::map<std::string_view, Combiner> kinds{
      {"<add>", Combiner::kSum},       {"<mul>", Combiner::kProduct},       {"<maximumf>", Combiner::kLargest},
      {"<maxsi>", Combiner::kLargest}, {"<minimumf>", Combiner::kSmallest}, {"<minsi>", Combiner::kSmallest}};
  const auto kind =
      std::find_if(kinds.begin(), kinds.end(), [&](const auto& one) { return op.says("kind", one.first); });
  if (kind == kinds.end()) return bad_input("podsim does not know the reduction {}", quote(op.text("kind")));
  const Dtype dtype = op.type(0).dtype;
  Extents dims = op.numbers("reduction_dims");
  std::sort(dims.begin(), dims.end());
  Tiled result = op.vector(0);
  for (const std::int64_t dim : dims) {
    PODSIM_TRY(require(dim >= 0 && dim < op.type(0).rank()));
    result = reduced(op.code, result, tiled_dim(op.type(0), dim), kind->second, is_real(dtype));
  }
  PODSIM_TRY(require(product_of(result.shape) == product_of(op.type(1).shape) &&
                     op.result_type().form == Type::Form::kVector));
  const Word identity = identity_of(op.code, kind->second, is_real(dtype));
  result = map_tiles(result, op.vector(1, result.shape), [&](Word tile, Word start) {
    return start == identity ? tile : combined(op.code, kind->second, is_real(dtype), tile, start);
  });
  return op.give(narrowed(op.code, dtype, result));
}

// The first index at which the extreme, or a NaN, stands. Indices are reduced as f32, which the XLUs can do.
Status lower_index_reduction(Operation& op) {
  Arithmetic& code = op.code;
  PODSIM_ASSIGN(const int dim, dim_named(op, "axis"));
  const Tiled vector = op.vector(0);
  const Tiled extreme =
      reduced(code, vector, dim, op.says("kind", "min") ? Combiner::kSmallest : Combiner::kLargest, true);
  const Tiled is_there = map_tiles(vector, broadcast(code, extreme, vector.shape), [&](Word tile, Word best) {
    return code.either(code.emit(Op::kVeqF, {tile, best}), code.opposite(code.emit(Op::kVeqF, {tile, tile})));
  });
  const Tiled candidates = map_tiles(is_there, iota(code, vector.shape, dim), [&](Word test, Word index) {
    return code.select(test, code.emit(Op::kVcvtF, {index}), code.real(HUGE_VALF));
  });
  return op.give(map_tiles(reduced(code, candidates, dim, Combiner::kSmallest, true),
                           [&](Word tile) { return code.emit(Op::kVcvtS, {tile}); }));
}

// An amount that is not constant is applied a bit at a time, unless an XLU can do it at once.
Status lower_rotate(Operation& op) {
  Arithmetic& code = op.code;
  PODSIM_ASSIGN(const int dim, dim_named(op, "dimension"));
  PODSIM_ASSIGN(const int stride_dim, op.number("stride") ? dim_named(op, "stride_dimension") : Result<int>(dim));
  Tiled vector = op.vector(0);
  const std::int64_t size = vector.shape[dim];
  const auto rolled = [&](std::int64_t by, std::int64_t stride) {
    return gathered(code, vector.shape, [&](Extents& index) {
      index[dim] = ((index[dim] - by - stride % size * index[stride_dim]) % size + size) % size;
      return &vector;
    });
  };
  const Word given = op.scalar(1);
  vector = rolled(code.value_of(given).value_or(0), op.number("stride").value_or(0));
  if (code.value_of(given)) return op.give(vector);
  if (dim + 1 == count_of(vector.shape) && size == kLanes)
    return op.give(through_xlus(code, vector, Op::kXluRotate, given));
  const Word amount = code.remainder(code.sum(code.remainder(given, code.constant(size), true), code.constant(size)),
                                     code.constant(size), true);
  for (std::int64_t bit = 1; bit < size; bit *= 2) {
    const Word is_set = code.unequal(code.both(amount, bit), code.constant(0));
    vector =
        map_tiles(rolled(bit, 0), vector, [&](Word moved, Word still) { return code.select(is_set, moved, still); });
  }
  return op.give(vector);
}

// Each tile of lanes, or each index along another dimension, is offered in turn.
Status lower_gather(Operation& op) {
  Arithmetic& code = op.code;
  PODSIM_ASSIGN(const int dim, dim_named(op, "dimensions"));
  const Tiled source = op.vector(0);
  const Tiled indices = op.vector(1);
  Extents shape = source.shape;
  PODSIM_TRY(require(shape.size() == indices.shape.size()));
  shape[dim] = indices.shape[dim];
  PODSIM_TRY(require(shape == indices.shape));
  const int step = dim + 1 == count_of(shape) ? kLanes : 1;
  Tiled result(shape, code.constant(0));
  for (std::int64_t first = 0; first < source.shape[dim] && !code.is_full(); first += step) {
    Tiled offered(shape);
    if (step == 1) {
      offered = gathered(code, shape, [&](Extents& index) {
        index[dim] = first;
        return &source;
      });
    } else {
      std::vector<LaneJob> jobs;
      indices.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
        jobs.push_back(
            {Op::kXluPermute, source.at(slab, row_tile, first / kLanes), indices.at(slab, row_tile, column_tile)});
      });
      offered.tiles = run_on_xlus(code, jobs);
    }
    for (size_t tile = 0; tile < result.tiles.size(); ++tile) {
      const Word is_meant = first == 0 ? code.constant(1) : code.less(code.constant(first - 1), indices.tiles[tile]);
      result.tiles[tile] = code.select(is_meant, offered.tiles[tile], result.tiles[tile]);
    }
  }
  return op.give(result);
}

// Its dimensions in these three groups, each group as one.
Result<Tiled> as_matrices(Arithmetic& code, const Tiled& vector, const Extents& shape,
                          const std::array<Extents, 3>& groups) {
  Extents order;
  for (const Extents& group : groups) order.insert(order.end(), group.begin(), group.end());
  PODSIM_TRY(require(!shape.empty() && is_permutation(order, count_of(shape))));
  Extents merged(3, 1);
  for (int group = 0; group < 3; ++group) {
    for (const std::int64_t dim : groups[group]) merged[group] *= shape[dim];
  }
  return reshaped(code, shape.size() == 1 ? vector : transposed(code, reshaped(code, vector, shape), order), merged);
}

Status lower_matmul(Operation& op) {
  enum List : std::uint8_t {
    kLeftSummed,
    kRightSummed,
    kLeftFree,
    kRightFree,
    kOutput,
    kLeftBatch,
    kRightBatch,
    kLists
  };
  std::vector<Extents> dims;
  for (const std::string_view list : split(op.text("dimension_numbers"), ']')) {
    const std::vector<std::int64_t> numbers = sharding::numbers_in(list);
    dims.emplace_back(numbers.begin(), numbers.end());
  }
  PODSIM_TRY(require(dims.size() == kLists + 1 && !dims[kRightSummed].empty()));
  const auto [left_type, right_type] = std::pair(op.type(0).dtype, op.type(1).dtype);
  const auto goes_in = [](Dtype dtype) { return is_real(dtype) || dtype == Dtype::kInt8; };
  if (!goes_in(left_type) || !goes_in(right_type))
    return bad_input("the MXUs multiply int8, bf16 and f32, not {}; convert it",
                     name_of(goes_in(left_type) ? right_type : left_type));
  Extents right_shape = op.type(1).shape;
  if (const bytecode::Op* maker = op.maker_of(1)) {
    if (const Operation made(op.lowering, *maker); swaps_matrix(made) && made.gives_only_weights()) {
      std::swap(right_shape[0], right_shape[1]);
      for (const List list : {kRightSummed, kRightFree, kRightBatch}) {
        for (std::int64_t& dim : dims[list]) dim ^= 1;
      }
    }
  }
  const bool is_int8 = !is_real(left_type) && !is_real(right_type);
  Product product{
      .dtype = is_int8 || is_real(left_type) ? left_type : Dtype::kBf16,
      .is_right_transposed = dims[kRightSummed].back() + 1 == count_of(right_shape),
      .is_precise = op.says("precision", "fp32") && (left_type == Dtype::kF32 || right_type == Dtype::kF32)};
  PODSIM_ASSIGN(product.left, as_matrices(op.code, op.tiles(0), op.type(0).shape,
                                          {dims[kLeftBatch], dims[kLeftFree], dims[kLeftSummed]}));
  const auto [down, across] =
      product.is_right_transposed ? std::pair(kRightFree, kRightSummed) : std::pair(kRightSummed, kRightFree);
  PODSIM_ASSIGN(product.right,
                as_matrices(op.code, op.tiles(1), right_shape, {dims[kRightBatch], dims[down], dims[across]}));
  const Extents& right = product.right.shape;
  const Extents shape{right[0], product.left.rows(), right[product.is_right_transposed ? 1 : 2]};
  PODSIM_TRY(require(product.left.slabs() == right[0] &&
                     product.left.columns() == right[product.is_right_transposed ? 2 : 1] &&
                     product_of(shape) == product_of(op.type(2).shape)));
  if (op.code.is_full(count_of(product.left.tiles) * ceil_div(shape[2], kLanes)))
    return bad_input("this product alone takes over {}; use smaller blocks", counted(kMostInstructions, "instruction"));
  const auto as_reals = [&](const Tiled& vector) {
    return map_tiles(vector, [&](Word tile) { return op.code.emit(Op::kVcvtF, {tile}); });
  };
  if (!is_int8 && !is_real(left_type)) product.left = as_reals(product.left);
  if (!is_int8 && !is_real(right_type)) product.right = as_reals(product.right);
  op.lowering.rounds_to_bf16 |= !product.is_precise && (left_type == Dtype::kF32 || right_type == Dtype::kF32);
  Tiled result = multiplied(op.code, std::move(product));
  const Dtype dtype = op.result_type().dtype;
  PODSIM_TRY(require(is_int8 || is_real(dtype)));
  result =
      map_tiles(is_int8 && is_real(dtype) ? as_reals(result) : result, op.vector(2, shape), [&](Word tile, Word start) {
        return op.code.value_of(start) == 0 ? tile : combined(op.code, Combiner::kSum, is_real(dtype), tile, start);
      });
  return op.give(narrowed(op.code, dtype, result));
}

const auto kVectorRules = std::to_array<Rule>({
    {"vector.shape_cast", "v", "v", [](Operation& op) { return op.give(op.tiles(0)); }},
    {"vector.broadcast", "x", "v", lower_broadcast},
    {"vector.extract", "v", "x", lower_slice},
    {"vector.extract_strided_slice", "v", "v", lower_slice},
    {"vector.transpose", "v", "v", lower_transpose},
    {"vector.multi_reduction", "vx", "x", lower_reduction},
    {"tpu.reshape", "v", "v", [](Operation& op) { return op.give(op.tiles(0)); }},
    {"tpu.transpose", "v", "v", lower_transpose},
    {"tpu.concatenate", "vv*", "v", lower_concatenate},
    {"tpu.repeat", "v", "v", lower_concatenate},
    {"tpu.iota", "", "v", lower_iota},
    {"tpu.reduce_index", "v", "v", lower_index_reduction},
    {"tpu.dynamic_rotate", "vi", "v", lower_rotate},
    {"tpu.dynamic_gather", "vv", "v", lower_gather},
    {"tpu.matmul", "vvv", "v", lower_matmul},
});

}  // namespace

std::span<const Rule> vector_rules() { return kVectorRules; }

}  // namespace podsim::pallas
