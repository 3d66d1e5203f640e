#include "programs/sharding/axes.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/units.h"

namespace podsim::sharding {

int Mesh::devices() const {
  int count = 1;
  for (const auto& [axis, size] : axes) count *= size;
  return count;
}

std::optional<Axis> Mesh::axis_named(std::string_view axis) const {
  for (int index = 0; index < count_of(axes); ++index) {
    if (axes[index].first == axis) return Axis{index, 1, axes[index].second};
  }
  return std::nullopt;
}

int Mesh::shard_at(int position, const Axes& along) const {
  int shard = 0;
  for (const Axis axis : along) {
    int stride = axes[axis.index].second / axis.end();
    for (size_t later = axis.index + 1; later < axes.size(); ++later) stride *= axes[later].second;
    shard = shard * axis.size + position / stride % axis.size;
  }
  return shard;
}

std::vector<std::vector<int>> Mesh::groups_along(const Axes& along) const {
  Axes others;
  for (int index = 0; index < count_of(axes); ++index) {
    Axes taken{{index, axes[index].second, 1}};
    std::copy_if(along.begin(), along.end(), std::back_inserter(taken), [&](Axis axis) { return axis.index == index; });
    std::sort(taken.begin(), taken.end());
    for (int pre = 1; const Axis axis : taken) {
      if (axis.pre > pre) others.push_back({index, pre, axis.pre / pre});
      pre = axis.end();
    }
  }
  std::vector groups(shards_of(others), std::vector<int>(shards_of(along)));
  for (int position = 0; position < devices(); ++position)
    groups[shard_at(position, others)][shard_at(position, along)] = device_at(position);
  return groups;
}

bool Sharding::is_split() const {
  return std::any_of(dims.begin(), dims.end(), [](const Dimension& dim) { return !dim.axes.empty(); });
}

bool Sharding::is_closed() const {
  return std::all_of(dims.begin(), dims.end(), [](const Dimension& dim) { return dim.is_closed; });
}

std::int64_t product_of(const Sizes& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{1}, std::multiplies());
}

std::int64_t shards_of(const Axes& axes) {
  std::int64_t shards = 1;
  for (const Axis axis : axes) shards *= axis.size;
  return shards;
}

bool overlaps(const Axes& axes, Axis axis) {
  return std::any_of(axes.begin(), axes.end(), [&](Axis other) { return other.overlaps(axis); });
}

Axes without(Axes axes, const Axes& others) {
  axes.erase(std::remove_if(axes.begin(), axes.end(), [&](Axis axis) { return overlaps(others, axis); }), axes.end());
  return axes;
}

void append(Axes& axes, Axis axis) {
  if (!axes.empty() && axes.back().index == axis.index && axes.back().end() == axis.pre) {
    axes.back().size *= axis.size;
  } else if (axis.size > 1) {
    axes.push_back(axis);
  }
}

bool is_prefix(const Axes& shorter, const Axes& longer) {
  if (shorter.empty() || shorter.size() > longer.size()) return shorter.empty();
  return std::equal(shorter.begin(), shorter.end() - 1, longer.begin()) &&
         shorter.back().is_prefix_of(longer[shorter.size() - 1]);
}

Axes common_prefix(const Axes& one, const Axes& other) {
  const auto [a, b] = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
  Axes common(one.begin(), a);
  if (a != one.end() && b != other.end() && a->index == b->index && a->pre == b->pre)
    append(common, {a->index, a->pre, std::gcd(a->size, b->size)});
  return common;
}

// Two parts of an axis can only stand together if one way of cutting it gives both.
std::optional<Axis> clear_of(Axis axis, const Axes& others) {
  for (const Axis other : others) {
    if (other.index != axis.index || axis.pre % other.end() == 0) continue;
    if (other.pre % axis.pre != 0) return std::nullopt;
    axis.size = std::gcd(axis.size, other.pre / axis.pre);
  }
  return axis.size > 1 ? std::optional(axis) : std::nullopt;
}

Axes dividing_prefix(const Axes& axes, std::int64_t size) {
  Axes prefix;
  for (const Axis axis : axes) {
    const auto part = static_cast<int>(std::gcd<std::int64_t>(size, axis.size));
    append(prefix, {axis.index, axis.pre, part});
    if (part < axis.size) break;
    size /= part;
  }
  return prefix;
}

Sharding seen_inside(Sharding sharding, const Axes& manual_axes) {
  for (Dimension& dim : sharding.dims) dim.axes = without(dim.axes, manual_axes);
  sharding.replicated = without(sharding.replicated, manual_axes);
  sharding.unreduced = without(sharding.unreduced, manual_axes);
  return sharding;
}

Sizes local_shape(const Sizes& shape, const Sharding& sharding) {
  Sizes local = shape;
  for (size_t dim = 0; dim < shape.size(); ++dim) local[dim] = ceil_div(shape[dim], shards_of(sharding.dims[dim].axes));
  return local;
}

std::string axis_name(const Mesh& mesh, Axis axis) {
  return mesh.axes[axis.index].first + (mesh.is_whole(axis) ? "" : fmt::format(":({}){}", axis.pre, axis.size));
}

std::string axes_text(const Mesh& mesh, const Axes& axes) {
  std::string text;
  for (const Axis axis : axes) {
    text += fmt::format("{}\"{}\"", text.empty() ? "" : ", ", mesh.axes[axis.index].first);
    if (!mesh.is_whole(axis)) text += fmt::format(":({}){}", axis.pre, axis.size);
  }
  return '{' + text + '}';
}

std::string layout_text(const Mesh& mesh, const Sharding& sharding) {
  std::string text;
  for (const Dimension& dim : sharding.dims) text += (text.empty() ? "" : ", ") + axes_text(mesh, dim.axes);
  return '[' + text + ']' + (sharding.unreduced.empty() ? "" : ", unreduced=" + axes_text(mesh, sharding.unreduced));
}

}  // namespace podsim::sharding
