// Tensor programs: one small IR for what is read, what is propagated, and what each device runs.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string_view>

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "programs/sharding/axes.h"
#include "programs/sharding/spelling.h"

namespace podsim::sharding {

// Bad input, with the place in the program's text that is to blame. Source::located() turns that into a line and
// column.
Status mistake_at(const char* place, const std::string& what);

struct TensorType {
  Sizes shape;
  std::string_view dtype;

  int rank() const { return static_cast<int>(shape.size()); }
  std::int64_t elements() const { return product_of(shape); }
  int element_bytes() const;
  double bytes() const { return static_cast<double>(elements()) * element_bytes(); }
  bool is_float() const { return dtype.find('f') != std::string_view::npos; }
  // 8x128xbf16
  std::string text() const;
};

enum class OpKind : std::uint8_t {
  kUnknown,
  kElementwise,
  kConstant,
  kIota,
  kDeviceId,
  kBitcast,
  kBroadcast,
  kReshape,
  kTranspose,
  kDot,
  kRaggedDot,
  kConvolution,
  kReduce,
  kSlice,
  kPad,
  kReverse,
  kConcatenate,
  kReduceWindow,
  kSelectAndScatter,
  kDynamicSlice,
  kDynamicUpdate,
  kGather,
  kScatter,
  kSort,
  kTopK,
  kFft,
  kMatrixSolver,
  kFactorisation,  // of each matrix in a batch, by a custom call
  kBatchNorm,
  kGenerator,  // its results owe nothing to where its operands lie: random bits, a size, a token
  kTuple,
  kPlacement,  // a move to the host's memory, or back
  kFeed,       // a transfer whose other end the program does not show
  kCollective,
  kConstraint,
  kGroup,
  kBarrier,
  kWhile,
  kCase,
  kCall,
  kManual,
  kOptimizationBarrier,
  kLocal  // what the partitioner adds beside collectives: spmd.slice, spmd.mask and so on
};
// From a name of StableHLO, sdy or HLO, with its dialect or without.
OpKind kind_named(std::string_view name);
// From the target of a custom call.
OpKind kind_of_custom_call(std::string_view target);

using Values = absl::InlinedVector<int, 3>;

struct Value {
  enum class Role : std::uint8_t { kResult, kInner, kArgument, kOutput };

  TensorType type;
  Sharding sharding;
  int line = 0;
  int annotated_on = 0;       // the line of its annotation, or of a constraint that binds it
  bool is_annotated = false;  // itself
  Role role = Role::kResult;
  int number = 0;           // among the arguments or outputs of @main
  int origin = -1;          // its number once calls were inlined, which its copies keep
  bool is_donated = false;  // an argument whose memory a result may take
  bool is_on_host = false;
  std::string_view location;  // of an argument: its loc(...), which has its name in Python
};

struct Op;
struct Region {
  Values arguments;
  std::vector<Op> ops;
  Values returned;
  int return_line = 0;
};

using interconnect::CollectiveKind;
// As XLA names it.
std::string_view name_of(CollectiveKind kind);
std::optional<CollectiveKind> collective_named(std::string_view name);
// By one device.
double bytes_sent_on_ring(CollectiveKind kind, double operand_bytes, int group_size);

struct Collective {
  CollectiveKind kind;
  int mesh = Sharding::kNoMesh;  // its groups lie along axes of this, or else are listed
  Axes axes;
  std::vector<std::vector<int>> listed;  // for a permute, sources and targets
  int dim = 0;                           // that is gathered, scattered or joined
  int split_dim = 0;
  std::string_view combiner = "add";
  std::string reason;
  std::string_view advice;  // how to avoid it, if it is one that surprises people
};

struct Op {
  OpKind kind = OpKind::kUnknown;
  const Spelling* spelling = nullptr;
  Values operands;
  Values results;
  std::vector<Region> regions;  // of a loop, its condition and its body; of HLO's call, its own copy of the callee
  std::shared_ptr<const Collective> collective;

  // Of a manual computation: the operands as in_shardings has them, and the results as its body sees them.
  Values entries;
  Values exits;
  Axes manual_axes;

  // Of a collective. The other operands of a ragged one say where its pieces go.
  std::span<const int> sent() const {
    return {operands.data(), operands.size() > results.size() ? 1 : operands.size()};
  }
  // It is a loop or a barrier, each of whose results continues the operand in the same slot.
  bool passes_slots() const {
    return (kind == OpKind::kWhile || kind == OpKind::kOptimizationBarrier) && operands.size() == results.size();
  }
  // It is a loop whose body returns something else in this slot than it took.
  bool changes_slot(size_t slot) const {
    return kind == OpKind::kWhile && regions[1].returned[slot] != regions[1].arguments[slot];
  }
  // Its results take the memory of its first operands.
  bool updates_in_place() const {
    return (kind == OpKind::kDynamicUpdate || kind == OpKind::kScatter) && operands.size() > results.size();
  }
  Status refusal(const std::string& why) const;
};

struct Function {
  std::string_view name;
  Region body;
  Values outputs;  // its results, with their own shardings
};

// What views point into.
struct Source {
  std::string path;
  std::string text;
  std::deque<Spelling> spellings;
  std::map<std::string_view, std::string_view> aliases;  // what #name stands for
  std::map<int, std::string_view> locations;             // of the op on each line: MLIR's loc(...), or HLO's metadata

  std::map<int, int> callers;  // by the first line of each function: the line of its first call, or 0
  std::map<std::string_view, std::vector<std::string_view>> tables;  // the rows of HLO's StackFrames and the like

  Status located(const Status& mistake) const;
  // For an op that was not written.
  const Spelling* add(std::string_view name, int line);
};

struct Program {
  std::shared_ptr<Source> source;
  std::vector<Mesh> meshes;
  int devices = 1;
  bool is_partitioned = false;
  bool is_hlo = false;
  std::vector<Value> values;
  std::vector<Function> functions;                   // @main is the first, and once calls are inlined the only one
  std::vector<std::pair<std::int64_t, int>> groups;  // a sharding group's id and a member, once it is expanded
  std::vector<std::pair<const Spelling*, Values>> inlined;  // each call that is gone, and the origins of its results

  int add_value(TensorType type, int line);
  const TensorType& type_of(int value) const { return values[value].type; }
  const Mesh& mesh_of(const Sharding& sharding) const {
    return meshes[sharding.is_given() ? sharding.mesh : main_mesh()];
  }
  // The first with axes; there is always a mesh, if only a placeholder.
  int main_mesh() const;
  std::vector<std::vector<int>> groups_of(const Collective& collective) const;
  // For each inlined call, the values that are its results. Of a constant that was copied, that is the first copy.
  std::vector<std::pair<const Spelling*, Values>> results_of_calls() const;
};

// Before their regions' ops.
template <typename AnyRegion, typename Visit>
void for_each_op(AnyRegion& region, const Visit& visit) {
  for (auto& op : region.ops) {
    visit(op);
    for (auto& inner : op.regions) for_each_op(inner, visit);
  }
}

// Keeps what may have effects or steers, and what leads to that or to a value that is marked.
void drop_unused(Region& region, std::vector<bool>& is_used);

// Once calls and constants are copied.
inline constexpr std::int64_t kMostOps = 2'000'000;

}  // namespace podsim::sharding
