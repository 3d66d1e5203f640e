// Runs plans on numbered elements, with collectives written from their definitions.
#include "programs/sharding/spmd/reshard.h"

#include <map>

#include "base/random.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

using sharding::Axes;
using sharding::Mesh;
using sharding::Move;
using sharding::Sharding;
using sharding::Sizes;

// What one device holds, by local index. Padding is absent.
using Block = std::map<Sizes, std::int64_t>;

// The shares of a partial sum differ, and add up to the element's number times a known weight.
std::vector<Block> dealt(const Mesh& mesh, const Sizes& shape, const Sharding& layout) {
  std::vector<Block> blocks(mesh.devices());
  const Sizes local = local_shape(shape, layout);
  for (std::int64_t number = 0; number < sharding::TensorType{shape}.elements(); ++number) {
    for (int position = 0; position < mesh.devices(); ++position) {
      Sizes index;
      bool is_here = true;
      for (std::int64_t dim = 0, rest = number; dim < count_of(shape); rest /= shape[dim++]) {
        is_here &= rest % shape[dim] / local[dim] == mesh.shard_at(position, layout.dims[dim].axes);
        index.push_back(rest % shape[dim] % local[dim]);
      }
      if (is_here)
        blocks[mesh.device_at(position)][index] = (number + 1) * (1 + mesh.shard_at(position, layout.unreduced));
    }
  }
  return blocks;
}

std::vector<Block> after_move(const Mesh& mesh, const Move& move, const std::vector<Block>& blocks) {
  using Kind = Move::Kind;
  if (move.kind == Kind::kTrim || move.kind == Kind::kUnreduce) return blocks;
  std::vector<Block> next(blocks.size());
  for (const std::vector<int>& pair : move.pairs) next[pair[1]] = blocks[pair[0]];
  if (move.kind == Kind::kPermute) return next;
  const bool splits = move.kind == Kind::kSlice || move.kind == Kind::kReduceScatter || move.kind == Kind::kAllToAll;
  const int joined = move.kind == Kind::kAllGather ? move.dim : move.kind == Kind::kAllToAll ? move.source : -1;
  for (const std::vector<int>& group : mesh.groups_along(move.axes)) {
    for (int pair = 0; pair < count_of(group) * count_of(group); ++pair) {
      const int from = pair / count_of(group);
      const int to = pair % count_of(group);
      if (move.kind == Kind::kSlice && from != to) continue;
      for (const auto& [place, value] : blocks[group[from]]) {
        Sizes index = place;
        if (splits && index[move.dim] / move.after[move.dim] != to) continue;
        if (splits) index[move.dim] %= move.after[move.dim];
        if (joined >= 0) index[joined] += from * move.before[joined];
        next[group[to]][index] += value;
      }
    }
  }
  return next;
}

Sharding random_sharding(const Mesh& mesh, int rank, bool has_sums, Random& random) {
  Axes parts;
  for (int index = 0; index < count_of(mesh.axes); ++index) {
    const int size = mesh.axes[index].second;
    const int cut = random.pick(std::array{1, 1, 2, 3});
    if (cut > 1 && cut < size && size % cut == 0) {
      parts.insert(parts.end(), {{index, 1, cut}, {index, cut, size / cut}});
    } else {
      parts.push_back({index, 1, size});
    }
  }
  Sharding layout{0};
  layout.dims.resize(rank, {.is_closed = true});
  Axes sums;
  while (!parts.empty()) {
    auto* const part = parts.begin() + random.below(count_of(parts));
    const int dim = random.below(rank + 2);
    if (dim < rank) append(layout.dims[dim].axes, *part);
    if (dim == rank && has_sums) sums.push_back(*part);
    parts.erase(part);
  }
  std::sort(sums.begin(), sums.end());
  for (const sharding::Axis axis : sums) append(layout.unreduced, axis);
  return layout;
}

Sharding split_as(std::vector<Axes> dims, Axes unreduced = {}) {
  Sharding layout{.mesh = 0, .unreduced = std::move(unreduced)};
  for (Axes& axes : dims) layout.dims.push_back({std::move(axes), true});
  return layout;
}

}  // namespace

TEST_CASE("A reshard brings every element to its place, for random pairs of shardings") {
  Random random(7);
  std::map<Move::Kind, int> seen;
  for (int trial = 0; trial < 1500; ++trial) {
    Mesh mesh{"mesh"};
    for (const int size : random.pick(std::array<std::vector<int>, 5>{{{2, 4}, {2, 2, 2}, {8}, {6, 2}, {3, 2}}}))
      mesh.axes.emplace_back(std::to_string(mesh.axes.size()), size);
    std::vector<Mesh> meshes{mesh, mesh};
    for (int device = mesh.devices(); device > 0;) meshes[1].device_ids.push_back(--device);
    Sizes shape(1 + random.below(3));
    for (std::int64_t& size : shape)
      size = random.pick(shape.size() < 3 ? std::array{8, 12, 16, 7, 3} : std::array{4, 4, 8, 6, 1});
    const Sharding from = random_sharding(mesh, count_of(shape), true, random);
    Sharding to = random_sharding(mesh, count_of(shape), false, random);
    to.mesh = random.below(5) == 0 ? 1 : 0;
    CAPTURE(trial, sharding::TensorType{shape}.text(), layout_text(mesh, from), layout_text(mesh, to), to.mesh);
    const sharding::ReshardPlan plan = plan_reshard(meshes, shape, from, to, true);
    std::vector<Block> blocks = dealt(mesh, shape, from);
    Sizes local = local_shape(shape, from);
    for (int index = 0; index < count_of(plan.moves); ++index) {
      const Move& move = plan.moves[index];
      REQUIRE(std::exchange(local, move.after) == move.before);
      blocks = after_move(meshes[index < plan.mesh_changes_at ? 0 : to.mesh], move, blocks);
      ++seen[move.kind];
    }
    std::vector<Block> expected = dealt(meshes[to.mesh], shape, to);
    const std::int64_t shares = shards_of(from.unreduced);
    for (Block& block : expected) {
      for (auto& [index, value] : block) value *= shares * (shares + 1) / 2;
    }
    REQUIRE(local == local_shape(shape, to));
    REQUIRE((blocks == expected));
  }
  CHECK(seen.size() == 8);
}

TEST_CASE("The textbook reshards take one collective each") {
  const std::vector<Mesh> meshes{{"mesh", {{"x", 4}, {"y", 4}}}};
  const sharding::Axis x{0, 1, 4};
  const sharding::Axis y{1, 1, 4};
  const auto check = [&](const Sharding& from, const Sharding& to, Move::Kind kind, double sent) {
    const sharding::ReshardPlan plan = plan_reshard(meshes, {64, 64}, from, to, false);
    REQUIRE(plan.moves.size() == 1);
    CHECK(plan.moves[0].kind == kind);
    CHECK(plan.elements_sent == sent);
  };
  check(split_as({{x}, {}}), split_as({{x}, {y}}), Move::Kind::kSlice, 0);
  check(split_as({{x}, {}}), split_as({{}, {}}), Move::Kind::kAllGather, 3 * 1024);
  check(split_as({{x}, {}}), split_as({{}, {x}}), Move::Kind::kAllToAll, 768);
  check(split_as({{x}, {y}}), split_as({{y}, {x}}), Move::Kind::kPermute, 256);
  check(split_as({{}, {}}, {x}), split_as({{x}, {}}), Move::Kind::kReduceScatter, 3 * 1024);
  check(split_as({{}, {}}, {x}), split_as({{}, {}}), Move::Kind::kAllReduce, 6 * 1024);
}

}  // namespace podsim::testing
