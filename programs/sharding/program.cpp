#include "programs/sharding/program.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <charconv>

#include <absl/strings/cord.h>
#include "base/text.h"
#include "base/units.h"

namespace podsim::sharding {
namespace {

constexpr const char* kPlacePayload = "podsim/place";

using enum OpKind;

constexpr auto kOpNames = std::to_array<std::pair<OpKind, std::string_view>>({
    {kElementwise,
     "abs acos acosh add and asin asinh atan atan2 atanh bessel_i1e cbrt ceil clamp compare complex conj convert copy "
     "cosh cosine count_leading_zeros "
     "digamma divide erf erf_inv erfc exponential exponential_minus_one floor imag is_finite is_inf is_neg_inf "
     "is_pos_inf lgamma log log_plus_one logistic "
     "map maximum minimum multiply negate next_after not or polygamma popcnt power real reduce_precision remainder "
     "round_nearest_afz round_nearest_even rsqrt "
     "select shift_left shift_right_arithmetic shift_right_logical sign sine sinh sqrt square subtract tan tanh "
     "uniform_dequantize uniform_quantize xor zeta"},
    {kConstant, "constant"},
    {kIota, "iota"},
    {kDeviceId, "partition_id replica_id"},
    {kBitcast, "bitcast_convert"},
    {kBroadcast, "broadcast_in_dim"},
    {kReshape, "reshape"},
    {kTranspose, "transpose"},
    {kDot, "dot dot_general"},
    {kRaggedDot, "ragged_dot"},
    {kConvolution, "convolution"},
    {kBatchNorm, "batch_norm_inference"},
    {kGenerator, "after_all create_token get_dimension_size rng rng_bit_generator"},
    {kTuple, "tuple get_tuple_element"},
    {kFeed, "infeed outfeed recv send"},
    {kReduce, "reduce"},
    {kSlice, "slice"},
    {kPad, "pad"},
    {kReverse, "reverse"},
    {kConcatenate, "concatenate"},
    {kReduceWindow, "reduce_window"},
    {kSelectAndScatter, "select_and_scatter"},
    {kDynamicSlice, "dynamic_slice"},
    {kDynamicUpdate, "dynamic_update_slice"},
    {kGather, "gather"},
    {kScatter, "scatter"},
    {kSort, "sort"},
    {kTopK, "top_k topk"},
    {kFft, "fft"},
    {kMatrixSolver, "cholesky triangular_solve"},
    {kCollective, "all_reduce all_gather reduce_scatter all_to_all collective_permute collective_broadcast"},
    {kConstraint, "sharding_constraint reshard all_slice replicated_to_unreduced sharded_to_unreduced"},
    {kGroup, "sharding_group"},
    {kBarrier, "propagation_barrier"},
    {kWhile, "while"},
    {kCase, "case if"},
    {kCall, "call composite"},
    {kManual, "manual_computation"},
    {kOptimizationBarrier, "optimization_barrier"},
});

constexpr auto kCustomCalls = std::to_array<std::pair<OpKind, std::string_view>>({
    {kElementwise,
     "InspectSharding LayoutConstraint X64Combine X64SplitHigh X64SplitLow mhlo.erf mhlo.tan "
     "xla.megascale.provide_metadata"},
    {kPlacement, "MoveToDevice MoveToHost annotate_device_placement"},
    {kFactorisation,
     "Cholesky CompactWyHelper Eigh InvertDiagBlocksLowerTriangular InvertDiagBlocksUpperTriangular "
     "ProductOfElementaryHouseholderReflectors Qr QrDecompositionBlock"},
    {kTopK, "ApproxTopK PartialReduce TopK mhlo.topk"},
    {kGenerator, "AllocateBuffer"},
    {kCollective, "ragged_all_to_all"},
});

constexpr std::array<std::string_view, 6> kCollectiveNames{"all-reduce", "all-gather",         "reduce-scatter",
                                                           "all-to-all", "collective-permute", "collective-broadcast"};

}  // namespace

// A type's first number is its bits: bf16, f8E4M3FN, complex<f32>. A pred takes a byte.
int TensorType::element_bytes() const {
  int bits = 8;
  if (const size_t digit = dtype.find_first_of("123456789"); digit != std::string_view::npos)
    std::from_chars(dtype.data() + digit, dtype.data() + dtype.size(), bits);
  return (std::min(bits, 128) + 7) / 8 * (dtype.starts_with("complex") ? 2 : 1);
}

std::string TensorType::text() const {
  std::string text;
  for (const std::int64_t size : shape) text += fmt::format("{}x", size);
  return text.append(dtype);
}

OpKind kind_named(std::string_view name) {
  static const auto kKinds = [] {
    absl::flat_hash_map<std::string_view, OpKind, std::hash<std::string_view>> kinds;
    for (const auto& [kind, names] : kOpNames) {
      for (const std::string_view one : words(names)) kinds[one] = kind;
    }
    return kinds;
  }();
  if (name.starts_with("spmd.")) return kLocal;
  const auto found = kKinds.find(without_dialect(name));
  if (found == kKinds.end()) return name.starts_with("chlo.") ? kElementwise : kUnknown;
  // sdy's own collectives state the sharding that they lead to.
  return name.starts_with("sdy.") && found->second == kCollective ? kConstraint : found->second;
}

OpKind kind_of_custom_call(std::string_view target) {
  for (const auto& [kind, names] : kCustomCalls) {
    if (const std::vector<std::string_view> all = words(names); std::count(all.begin(), all.end(), target) > 0)
      return kind;
  }
  return kUnknown;
}

std::string_view name_of(CollectiveKind kind) { return kCollectiveNames[static_cast<int>(kind)]; }

std::optional<CollectiveKind> collective_named(std::string_view name) {
  const auto found = std::find_if(kCollectiveNames.begin(), kCollectiveNames.end(),
                                  [&](std::string_view one) { return same_name(one, without_dialect(name)); });
  return found == kCollectiveNames.end() ? std::nullopt
                                         : std::optional(static_cast<CollectiveKind>(found - kCollectiveNames.begin()));
}

double bytes_sent_on_ring(CollectiveKind kind, double operand_bytes, int group_size) {
  const double others = (group_size - 1.0) / group_size;
  return operand_bytes * std::array{2 * others, group_size - 1.0, others, others, 1.0, 1.0}[static_cast<int>(kind)];
}

Status mistake_at(const char* place, const std::string& what) {
  Status mistake = bad_input("{}", what);
  const std::string address = std::to_string(reinterpret_cast<std::intptr_t>(place));
  mistake.SetPayload(kPlacePayload, absl::Cord(address));
  return mistake;
}

Status Op::refusal(const std::string& why) const {
  return mistake_at(spelling->head.data(), fmt::format("{}: {}", spelling->name, why));
}

Status Source::located(const Status& mistake) const {
  const auto place = mistake.GetPayload(kPlacePayload);
  if (!place) return mistake;
  const std::int64_t offset =
      to_integer(std::string(*place)).value_or(0) - reinterpret_cast<std::intptr_t>(text.data());
  const std::string_view before(text.data(), offset >= 0 && offset <= std::ssize(text) ? offset : 0);
  return bad_input("{}:{}:{}: {}", path, std::count(before.begin(), before.end(), '\n') + 1,
                   before.size() - before.rfind('\n'), message_of(mistake));
}

const Spelling* Source::add(std::string_view name, int line) { return &spellings.emplace_back(Spelling{name, line}); }

int Program::add_value(TensorType type, int line) {
  Value& value = values.emplace_back(Value{.type = std::move(type), .line = line});
  value.sharding.dims.resize(value.type.shape.size());
  return count_of(values) - 1;
}

void drop_unused(Region& region, std::vector<bool>& is_used) {
  for (const int value : region.returned) is_used[value] = true;
  for (auto op = region.ops.rbegin(); op != region.ops.rend(); ++op) {
    const bool stays = op->kind == kUnknown || op->kind == kFeed ||
                       (op->kind == kConstraint && !op->spelling->head.empty()) ||
                       (op->kind == kCollective && !op->spelling->head.empty()) || !op->regions.empty();
    if (!stays && std::none_of(op->results.begin(), op->results.end(), [&](int value) { return is_used[value]; })) {
      op->spelling = nullptr;
      continue;
    }
    for (const int value : op->operands) is_used[value] = true;
    for (Region& inner : op->regions) drop_unused(inner, is_used);
  }
  std::erase_if(region.ops, [](const Op& op) { return op.spelling == nullptr; });
}

int Program::main_mesh() const {
  const auto first = std::find_if(meshes.begin(), meshes.end(), [](const Mesh& mesh) { return !mesh.axes.empty(); });
  return first == meshes.end() ? 0 : static_cast<int>(first - meshes.begin());
}

std::vector<std::pair<const Spelling*, Values>> Program::results_of_calls() const {
  absl::flat_hash_map<int, int> first_copies;
  for (int value = 0; value < count_of(values) && !inlined.empty(); ++value)
    first_copies.emplace(values[value].origin, value);
  std::vector<std::pair<const Spelling*, Values>> calls;
  for (const auto& [spelling, origins] : inlined) {
    Values results;
    for (const int origin : origins) {
      if (const auto copy = first_copies.find(origin); copy != first_copies.end()) results.push_back(copy->second);
    }
    if (results.size() == origins.size()) calls.emplace_back(spelling, std::move(results));
  }
  return calls;
}

std::vector<std::vector<int>> Program::groups_of(const Collective& collective) const {
  return collective.mesh == Sharding::kNoMesh || collective.kind == CollectiveKind::kPermute
             ? collective.listed
             : meshes[collective.mesh].groups_along(collective.axes);
}

}  // namespace podsim::sharding
