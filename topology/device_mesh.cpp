#include "topology/device_mesh.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::topology {
namespace {

// The last logical axis chooses first, as it is taken to carry the most traffic. Returns one that found nothing.
const MeshAxis* share_whole_axes(const Shape& shape, std::vector<MeshAxis>& axes) {
  constexpr std::array kPreferredSets{0b111, 0b011, 0b101, 0b110, 0b001, 0b010, 0b100};  // xyz, xy, xz, yz, x, y, z
  int used = 0;
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    bool found = false;
    for (const int set : kPreferredSets) {
      Shape share;
      for (int a = 0; a < kAxes; ++a) share.sides[a] = (set >> a & 1) != 0 ? shape.sides[a] : 1;
      if (found || (set & used) != 0 || share.chips() != axis->size) continue;
      axis->share = share.sides;
      used |= set;
      found = true;
    }
    if (!found && axis->size > 1) return &*axis;
  }
  return nullptr;
}

// JAX prefers, in turn: more chips on whole axes; more whole axes; more chips on axes already begun; x before y.
auto preference(const Shape& shape, const Coordinates& left, const Coordinates& share) {
  int whole_chips = 1;
  int whole_axes = 0;
  int begun_chips = 1;
  for (int a = 0; a < kAxes; ++a) {
    if (share[a] == shape.sides[a]) whole_chips *= share[a];
    if (share[a] == shape.sides[a] && share[a] > 1) ++whole_axes;
    if (left[a] < shape.sides[a]) begun_chips *= share[a];
  }
  return std::tuple(whole_chips, whole_axes, begun_chips, share);
}

// The blocks of so many chips that divide `left`.
std::vector<Coordinates> shares_within(const Coordinates& left, int size) {
  std::vector<Coordinates> shares;
  for (int x = 1; x <= left[0]; ++x) {
    for (int y = 1; y <= left[1]; ++y) {
      if (left[0] % x != 0 || left[1] % y != 0 || size % (x * y) != 0) continue;
      if (const int z = size / (x * y); left[2] % z == 0) shares.push_back({x, y, z});
    }
  }
  return shares;
}

void share_split_axes(const Shape& shape, std::vector<MeshAxis>& axes) {
  Coordinates left = shape.sides;
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    const std::vector<Coordinates> shares = shares_within(left, axis->size);
    PODSIM_CHECK(!shares.empty());
    axis->share = *std::max_element(shares.begin(), shares.end(), [&](auto& a, auto& b) {
      return preference(shape, left, a) < preference(shape, left, b);
    });
    for (int a = 0; a < kAxes; ++a) left[a] /= axis->share[a];
  }
}

// "1x4x8"
std::optional<Shape> share_in(std::string_view text) {
  const std::string plain = lower(text);
  const std::vector<std::string_view> parts = split(plain, 'x');
  if (parts.size() != kAxes) return std::nullopt;
  Shape share;
  for (std::int64_t chips = 1, a = 0; a < kAxes; ++a) {
    const std::int64_t side = to_integer(parts[a]).value_or(0);
    if (side < 1 || side > kMaxChips / chips) return std::nullopt;
    chips *= side;
    share.sides[a] = static_cast<int>(side);
  }
  return share;
}

Status check_shares(const Shape& shape, const std::vector<MeshAxis>& axes) {
  for (int a = 0; a < kAxes; ++a) {
    int side = 1;
    for (const MeshAxis& axis : axes) side *= axis.share[a];
    if (side != shape.sides[a])
      return bad_input("the mesh's axes take {} along {}, but {} has {}; they must multiply to that",
                       counted(side, "chip"), kAxisNames[a], shape.name(), shape.sides[a]);
  }
  return ok();
}

void add_layouts(std::vector<MeshAxis>& axes, size_t next, const Coordinates& left, size_t most,
                 std::vector<std::vector<MeshAxis>>& layouts) {
  if (next == axes.size()) return layouts.push_back(axes);
  for (const Coordinates& share : shares_within(left, axes[next].size)) {
    if (layouts.size() >= most) return;
    axes[next].share = share;
    axes[next].is_placed = true;
    add_layouts(axes, next + 1, {left[0] / share[0], left[1] / share[1], left[2] / share[2]}, most, layouts);
  }
}

// An index along a logical axis has an x, a y and a z digit, z the minor one. A coordinate is made of its digits from
// all logical axes, the last one minor.
ChipId place(const Shape& shape, const std::vector<MeshAxis>& axes, int device) {
  Coordinates at{};
  Coordinates weight{1, 1, 1};
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    for (int a = kAxes - 1; a >= 0; --a) {
      at[a] += weight[a] * (device % axis->share[a]);
      weight[a] *= axis->share[a];
      device /= axis->share[a];
    }
  }
  return shape.chip_at(at);
}

}  // namespace

Result<std::vector<MeshAxis>> parse_axes(std::string_view sizes) {
  constexpr size_t kMostAxes = 32;
  std::vector<MeshAxis> axes;
  for (const std::string_view item : split(sizes, ',')) {
    const size_t equals = item.find('=');
    const bool named = equals != std::string_view::npos;
    const std::string name = named ? std::string(trim(item.substr(0, equals))) : std::to_string(axes.size());
    const std::string_view extent = named ? item.substr(equals + 1) : item;
    const std::optional<Shape> share = share_in(extent);
    const auto size = share ? Result<std::int64_t>(share->chips()) : parse_integer(extent, 1, kMaxChips);
    if (!size.ok() || name.empty()) {
      return bad_input("{} is not an axis of 1 to {} devices; write a mesh as 16,8 or data=16,model=8", quote(item),
                       kMaxChips);
    }
    if (std::any_of(axes.begin(), axes.end(), [&](auto& axis) { return same_name(axis.name, name); })) {
      return bad_input("two axes are named {}; rename one", quote(name));
    }
    if (axes.size() == kMostAxes) return bad_input("a mesh has at most {} axes", kMostAxes);
    if (!axes.empty() && axes[0].is_placed != share.has_value())
      return bad_input("give each axis its chips along x, y and z, as in data=1x4x8,model=4x1x1, or give none");
    axes.push_back({name, static_cast<int>(*size), share.value_or(Shape{}).sides, share.has_value()});
  }
  return axes;
}

Result<Groups> DeviceMesh::groups_along(std::string_view names) const {
  std::vector<int> chosen;
  for (const std::string_view name : split(names, ',')) {
    PODSIM_ASSIGN(const MeshAxis* axis, find_named(axes, "mesh axis", name));
    const auto index = static_cast<int>(axis - axes.data());
    if (std::count(chosen.begin(), chosen.end(), index) > 0) return given_twice(name);
    chosen.push_back(index);
  }
  return groups_along(chosen);
}

Groups DeviceMesh::groups_along(const std::vector<int>& chosen) const {
  Groups groups;
  int size = 1;
  for (const int axis : chosen) {
    size *= axes[axis].size;
    std::copy_if(axes[axis].share.begin(), axes[axis].share.end(), std::back_inserter(groups.radices),
                 [](int part) { return part > 1; });
  }
  groups.members.assign(chips.size() / size, Group(size));
  std::vector<int> index(axes.size());
  for (int device = 0; device < count_of(chips); ++device) {
    for (int axis = count_of(axes) - 1, rest = device; axis >= 0; rest /= axes[axis--].size)
      index[axis] = rest % axes[axis].size;
    int group = 0;
    int rank = 0;
    for (int axis = 0; axis < count_of(axes); ++axis) {
      if (std::count(chosen.begin(), chosen.end(), axis) == 0) group = group * axes[axis].size + index[axis];
    }
    for (const int axis : chosen) rank = rank * axes[axis].size + index[axis];
    groups.members[group][rank] = chips[device];
  }
  return groups;
}

Result<DeviceMesh> lay_mesh(const Network& network, const MeshAxes& axes, bool allow_split_physical_axes) {
  const Slice& slice = network.slice();
  PODSIM_ASSIGN(const Shape shape, slice.shape_for("a device mesh"));
  DeviceMesh mesh{axes};
  double devices = 1;
  for (const MeshAxis& axis : mesh.axes) devices *= axis.size;
  if (devices != slice.chips) {
    return bad_input("the mesh {} has {} devices, but {} has {}; the sizes must multiply to {}",
                     quote(layout_text(axes)), devices, slice.name, counted(slice.chips, "chip"), slice.chips);
  }
  if (const std::vector<ChipId> dead = network.dead_chips(); !dead.empty()) {
    return bad_input("a mesh needs every chip, including the dead {}; remove the fault or the mesh",
                     slice.chip_list(dead));
  }
  if (!axes.empty() && axes[0].is_placed) {
    PODSIM_TRY(check_shares(shape, mesh.axes));
  } else if (const MeshAxis* unplaced = share_whole_axes(shape, mesh.axes)) {
    if (!allow_split_physical_axes) {
      return bad_input(
          "no free axes of {} multiply to {}, the size of mesh axis {}, so JAX refuses this mesh; use sizes made of "
          "whole sides, or add --allow-split-physical-axes",
          shape.name(), unplaced->size, quote(unplaced->name));
    }
    share_split_axes(shape, mesh.axes);
  }
  for (int device = 0; device < slice.chips; ++device) mesh.chips.push_back(place(shape, mesh.axes, device));
  return mesh;
}

std::string layout_text(const std::vector<MeshAxis>& axes) {
  std::vector<std::string> items;
  for (const MeshAxis& axis : axes) {
    const std::string extent =
        axis.is_placed ? fmt::format("{}", fmt::join(axis.share, "x")) : std::to_string(axis.size);
    items.push_back(axis.name == std::to_string(items.size()) ? extent : fmt::format("{}={}", axis.name, extent));
  }
  return fmt::format("{}", fmt::join(items, ","));
}

std::vector<MeshAxes> other_layouts(const Shape& shape, const DeviceMesh& usual, bool allow_split_physical_axes) {
  constexpr size_t kMostTried = 10'000;
  std::vector<MeshAxis> axes = usual.axes;
  std::vector<std::vector<MeshAxis>> layouts;
  add_layouts(axes, 0, shape.sides, kMostTried, layouts);
  // Two layouts are alike if they differ by an exchange of sides of one length.
  const auto essence = [&](const std::vector<MeshAxis>& layout) {
    std::array<std::vector<int>, kAxes> sides;
    for (int a = 0; a < kAxes; ++a) {
      for (const MeshAxis& axis : layout) sides[a].push_back(axis.share[a]);
    }
    std::sort(sides.begin(), sides.end());
    return sides;
  };
  const auto splits = [&](const MeshAxis& axis) {
    for (int a = 0; a < kAxes; ++a) {
      if (axis.share[a] != 1 && axis.share[a] != shape.sides[a]) return true;
    }
    return false;
  };
  const bool may_split = allow_split_physical_axes || std::any_of(usual.axes.begin(), usual.axes.end(), splits);
  std::set seen{essence(usual.axes)};
  std::vector<MeshAxes> others;
  for (const std::vector<MeshAxis>& layout : layouts) {
    if ((may_split || std::none_of(layout.begin(), layout.end(), splits)) && seen.insert(essence(layout)).second)
      others.push_back(layout);
  }
  return others;
}

}  // namespace podsim::topology
