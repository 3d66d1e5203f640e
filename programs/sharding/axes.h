// Meshes, their axes and sub-axes, and how tensors are split over them.
#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace podsim::sharding {

using Sizes = absl::InlinedVector<std::int64_t, 5>;

// "x":(pre)size views x as [pre, size, the rest], and takes the middle.
struct Axis {
  int index = 0;  // in its mesh
  int pre = 1;
  int size = 1;

  int end() const { return pre * size; }
  bool overlaps(Axis other) const { return index == other.index && pre < other.end() && other.pre < end(); }
  bool is_prefix_of(Axis other) const { return index == other.index && pre == other.pre && other.size % size == 0; }
  friend auto operator<=>(const Axis&, const Axis&) = default;
};
using Axes = absl::InlinedVector<Axis, 2>;  // major to minor

struct Mesh {
  std::string name;
  std::vector<std::pair<std::string, int>> axes;
  std::vector<int> device_ids;  // by row-major position; empty if each is its position

  int devices() const;
  // The whole axis of this name.
  std::optional<Axis> axis_named(std::string_view axis) const;
  bool is_placeholder() const { return axes.empty() && device_ids.empty(); }
  bool is_like(const Mesh& other) const { return axes == other.axes && device_ids == other.device_ids; }
  bool is_whole(Axis axis) const { return axis.size == axes[axis.index].second; }
  int device_at(int position) const { return device_ids.empty() || axes.empty() ? position : device_ids[position]; }
  // Which shard along these axes a position has.
  int shard_at(int position, const Axes& along) const;
  // The devices that differ only along these axes, each group in order of shard.
  std::vector<std::vector<int>> groups_along(const Axes& along) const;
};

struct Dimension {
  Axes axes;
  bool is_closed = false;
  int priority = 0;

  friend bool operator==(const Dimension&, const Dimension&) = default;
};

struct Sharding {
  static constexpr int kNoMesh = -1;  // nothing is said yet, so all is open

  int mesh = kNoMesh;
  absl::InlinedVector<Dimension, 4> dims;  // always one for each of the tensor's
  Axes replicated;
  Axes unreduced;

  bool is_given() const { return mesh != kNoMesh; }
  bool is_split() const;
  bool is_closed() const;
  friend bool operator==(const Sharding&, const Sharding&) = default;
};

std::int64_t product_of(const Sizes& sizes);
std::int64_t shards_of(const Axes& axes);
bool overlaps(const Axes& axes, Axis axis);
// Those that overlap none of the others.
Axes without(Axes axes, const Axes& others);
// Merges it with the last, if they are neighbours in one axis.
void append(Axes& axes, Axis axis);
// "a":(1)2 is a prefix of "a", and that of "a", "b".
bool is_prefix(const Axes& shorter, const Axes& longer);
Axes common_prefix(const Axes& one, const Axes& other);
// Its major part that stays clear of the others, if any.
std::optional<Axis> clear_of(Axis axis, const Axes& others);
// The longest prefix whose shards divide the size.
Axes dividing_prefix(const Axes& axes, std::int64_t size);
// As the body of a manual computation sees it: without the manual axes.
Sharding seen_inside(Sharding sharding, const Axes& manual_axes);
// Of one device, with padding.
Sizes local_shape(const Sizes& shape, const Sharding& sharding);

// model:(1)4
std::string axis_name(const Mesh& mesh, Axis axis);
// {"data", "model":(1)4}
std::string axes_text(const Mesh& mesh, const Axes& axes);
// [{"data"}, {}], unreduced={"model"}
std::string layout_text(const Mesh& mesh, const Sharding& sharding);

}  // namespace podsim::sharding
