#include "programs/sharding/tasks/work.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/text.h"
#include "programs/sharding/rules.h"
#include "programs/sharding/windows.h"

namespace podsim::sharding {
namespace {

// The instructions of each element: simple ones, additions, multiplications and transcendentals. Others take one simple
// one.
struct Recipe {
  std::string_view names;
  std::array<double, 4> counts;
};
constexpr std::array kRecipes{
    Recipe{"convert copy real imag", {}},  // narrow types are unpacked and packed where they are loaded and stored
    Recipe{"add subtract", {0, 1, 0, 0}},
    Recipe{"multiply square", {0, 0, 1, 0}},
    Recipe{"clamp sign", {2, 0, 0, 0}},
    Recipe{"tanh rsqrt", {0, 0, 0, 1}},
    Recipe{"exponential log sqrt divide", {0, 0, 1, 1}},
    Recipe{"exponential_minus_one log_plus_one remainder", {1, 1, 1, 1}},
    Recipe{"logistic power cbrt", {0, 1, 1, 2}},
    Recipe{"sine cosine tan atan2 erf erfc erf_inv lgamma digamma", {2, 8, 8, 1}},  // polynomials
};

std::array<double, 4> recipe_for(std::string_view spelt) {
  const std::string_view name = without_dialect(spelt);
  for (const Recipe& recipe : kRecipes) {
    for (const std::string_view one : words(recipe.names)) {
      if (one[0] == name[0] && same_name(one, name)) return recipe.counts;
    }
  }
  return {1, 0, 0, 0};
}

// window_dimensions = array<i64: 1, 3, 3>, or HLO's window={size=1x3x3 stride=...}
double window_size(const Spelling& spelling) {
  const std::string_view hlo = spelling.find({"window"});
  double size = 1;
  for (const std::int64_t side :
       hlo.empty() ? spelling.numbers({"window_dimensions"}) : numbers_in(hlo.substr(0, hlo.find(' '))))
    size *= static_cast<double>(side);
  return std::max(size, 1.0);
}

// Integers of a byte or less: i8, ui4, or HLO's s8. Narrow floats go through the MXU as bf16.
bool is_small_integer(const TensorType& type) { return !type.is_float() && type.element_bytes() == 1; }

// An algorithm says how many narrow products make one of f32; HLO names it, as in dot_bf16_bf16_f32_x3.
int passes_of(const Spelling& spelling, const TensorType& left) {
  constexpr int kPassesOfF32 = 6;
  constexpr std::int64_t kMostPasses = 9;
  if (const std::string_view algorithm = spelling.find({"algorithm"}); !algorithm.empty()) {
    if (algorithm.find("lhs_precision_type = f32") != std::string_view::npos || algorithm.starts_with("dot_f32_"))
      return kPassesOfF32;
    const size_t count = std::min({algorithm.find("num_primitive_operations"), algorithm.find("_x"), algorithm.size()});
    const std::vector<std::int64_t> numbers = numbers_in(algorithm.substr(count));
    return numbers.empty() ? 1 : static_cast<int>(std::clamp(numbers[0], std::int64_t{1}, kMostPasses));
  }
  const std::string precision = lower(spelling.find({"precision", "precision_config", "operand_precision"}));
  if (left.dtype != "f32" || precision.find("high") == std::string::npos) return 1;
  return precision.find("highest") != std::string::npos ? kPassesOfF32 : 3;
}

}  // namespace

VectorWork vector_work_of(const Op& op, const Program& program) {
  constexpr double kLanes = 128;
  VectorWork work;
  if (op.results.empty()) return work;
  const auto results = static_cast<double>(program.type_of(op.results[0]).elements());
  const TensorType& first = program.type_of(op.operands.empty() ? op.results[0] : op.operands[0]);
  const auto inputs = static_cast<double>(first.elements());
  const auto tensors = static_cast<double>(op.results.size());

  if (op.kind == OpKind::kElementwise && results > 1) {
    const std::array<double, 4> counts = recipe_for(op.spelling->name);
    for (int kind = 0; kind < 4; ++kind) work.elements[VectorWork::kSimple + kind] = counts[kind] * results;
  } else if (op.kind == OpKind::kReduce) {
    work.elements[VectorWork::kAdd] = inputs * tensors;
    work.elements[VectorWork::kCrossLane] = std::min(inputs / kLanes, results * kLanes) * tensors;
  } else if (op.kind == OpKind::kReduceWindow || op.kind == OpKind::kSelectAndScatter) {
    // A long window, as of a cumulative sum, is taken in doubling steps.
    const double window = window_size(*op.spelling);
    work.elements[VectorWork::kAdd] = work.elements[VectorWork::kLoad] =
        results * std::min(window, 8 + std::log2(window));
  } else if (op.kind == OpKind::kSort || op.kind == OpKind::kTopK) {
    // A bitonic network: each of its stages loads, compares, selects and stores all elements.
    const std::int64_t dim = op.spelling->number({"dimension", "dimensions"}, -1);
    const std::int64_t length =
        first.rank() == 0 ? 1 : first.shape[dim >= 0 && dim < first.rank() ? dim : first.rank() - 1];
    const double depth = std::ceil(std::log2(std::max(2.0, static_cast<double>(length))));
    const double stages = op.kind == OpKind::kSort ? depth * (depth + 1) / 2 : depth;
    work.elements[VectorWork::kLoad] = work.elements[VectorWork::kStore] = inputs * stages * tensors;
    work.elements[VectorWork::kSimple] = inputs * stages * (1 + tensors);
  }
  return work;
}

Product product_of(const Op& op, const Program& program) {
  const TensorType& left = program.type_of(op.operands[0]);
  const TensorType& right = program.type_of(op.operands[1]);
  const TensorType& result = program.type_of(op.results[0]);
  const auto at_least_one = [](std::int64_t size) { return std::max<std::int64_t>(size, 1); };
  Product product{.is_int8 = is_small_integer(left) && is_small_integer(right)};
  product.rounds_result = !product.is_int8 && result.element_bytes() <= 2;
  if (op.kind != OpKind::kConvolution) {
    const DotDimensions dims = dot_dimensions(op, left);
    for (const std::int64_t dim : dims.batch[0]) product.batch *= at_least_one(left.shape[dim]);
    for (const std::int64_t dim : dims.contracting[0]) product.k *= at_least_one(left.shape[dim]);
    // Each group of a ragged product is taken to be of the mean size.
    const Sizes& sizes = program.type_of(op.operands.back()).shape;
    const std::int64_t groups = op.kind == OpKind::kRaggedDot && !sizes.empty() ? at_least_one(sizes.back()) : 1;
    product.batch *= groups;
    product.k = ceil_div(product.k, groups_in_result(op, program));
    product.n = at_least_one(right.elements() / product.batch / product.k);
  } else {
    const std::int64_t outputs = at_least_one(right.shape[convolution_labels(op, right.rank())[1].find('o')]);
    product.batch = std::clamp(op.spelling->number({"feature_group_count"}, 1), std::int64_t{1}, outputs);
    // Taps on padding, or between the elements of a dilated input, are skipped.
    const double taps = convolution_products(op, program) / static_cast<double>(at_least_one(result.elements()));
    product.k = at_least_one(std::llround(std::ceil(taps)));
    product.n = outputs / product.batch;
  }
  product.m = at_least_one(ceil_div(result.elements() / product.n, product.batch));
  constexpr int kRealProductsOfComplex = 3;  // by Gauss's trick
  product.passes = passes_of(*op.spelling, left) * (left.dtype.starts_with('c') ? kRealProductsOfComplex : 1);
  return product;
}

// It goes through the blocks of scores that the causal mask leaves. Forwards, each takes two products and a softmax.
// Backwards, one pass finds the queries' gradient and another the keys' and values', and both compute the scores again.
std::optional<std::pair<Product, VectorWork>> attention_of(const Op& op, const Program& program) {
  constexpr std::int64_t kBlock = 512;
  constexpr VectorWork kForwards{{1, 1, 3, 2, 2, 1, 0}};
  constexpr VectorWork kBackwards{{4, 2, 4, 4, 6, 2, 0}};
  const bool is_forwards = op.spelling->target() == "fused_attention";
  if (!is_forwards && op.spelling->target() != "fused_attention_backward") return std::nullopt;
  const TensorType* queries = op.operands.empty() ? nullptr : &program.type_of(op.operands[0]);
  if (queries == nullptr || queries->rank() < 3 || queries->elements() == 0) return std::nullopt;
  const auto [length, depth] = std::pair(queries->shape[1], queries->shape.back());
  const std::int64_t blocks = ceil_div(length, kBlock);
  const std::int64_t side = ceil_div(length, blocks);
  const std::int64_t visited = queries->elements() / depth / length * (blocks * (blocks + 1) / 2);
  VectorWork softmax;
  softmax.add(is_forwards ? kForwards : kBackwards, static_cast<double>(visited) * static_cast<double>(side * side));
  return std::pair(Product{visited * (is_forwards ? 2 : 7), side, side, depth}, softmax);
}

double padded_bytes(const TensorType& type) {
  constexpr std::int64_t kLanes = 128;
  constexpr std::int64_t kRows = 8;
  if (type.rank() == 0 || type.elements() == 0) return type.bytes();
  const auto growth = [&](int dim, std::int64_t tile) {
    return static_cast<double>(round_up(type.shape[dim], tile)) / static_cast<double>(type.shape[dim]);
  };
  // A dimension of fewer than 8 takes a lower tile, and a vector takes none.
  std::array<std::pair<double, int>, 2> rows{std::pair(HUGE_VAL, -1), {HUGE_VAL, -1}};  // the two that grow the least
  for (int dim = 0; dim < type.rank(); ++dim) {
    const auto tile = std::bit_ceil(static_cast<unsigned>(std::min(type.shape[dim], kRows)));
    rows[1] = std::min(rows[1], {growth(dim, tile), dim});
    if (rows[1] < rows[0]) std::swap(rows[0], rows[1]);
  }
  double least = HUGE_VAL;
  for (int dim = 0; dim < type.rank(); ++dim)
    least = std::min(least, growth(dim, kLanes) * (type.rank() == 1 ? 1 : rows[rows[0].second == dim ? 1 : 0].first));
  return std::round(type.bytes() * least);
}

// It stands in the call's configuration, which is JSON, and which MLIR escapes.
std::optional<CostEstimate> cost_estimate_of(const Spelling& spelling) {
  constexpr double kLargest = 1e24;
  std::string_view config = spelling.calls_pallas() ? spelling.find({"backend_config"}) : "";
  if (config.find("cost_estimate") == std::string_view::npos) return std::nullopt;
  config.remove_prefix(config.find("cost_estimate"));
  const std::string text = replace_all(replace_all(config.substr(0, config.find('}')), "\\22", ""), "\\0A", "");
  const auto number = [&](std::string_view key) {
    const size_t start = std::min(text.find_first_of("0123456789", text.find(key)), text.size());
    const size_t end = text.find_first_not_of("0123456789.eE+", start);
    return std::min(to_number(text.substr(start, end - start)).value_or(0), kLargest);
  };
  return CostEstimate{number("flops"), number("transcendentals"), number("bytes_accessed"), number("remote_bytes")};
}

double rows_of(const Op& op, const Program& program) {
  const TensorType& pieces = program.type_of(op.kind == OpKind::kGather ? op.results[0] : op.operands.back());
  const std::vector<std::int64_t> window = op.spelling->numbers({"offset_dims", "update_window_dims"});
  double rows = 1;
  for (int dim = 0; dim < pieces.rank(); ++dim)
    rows *= std::find(window.begin(), window.end(), dim) == window.end() ? static_cast<double>(pieces.shape[dim]) : 1;
  return rows;
}

}  // namespace podsim::sharding
