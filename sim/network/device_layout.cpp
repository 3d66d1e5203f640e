#include "sim/network/device_layout.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "base/text.h"

namespace podsim::sim {
namespace {

using topology::MeshAxis;

Status check_device_count(const topology::Network& network, int devices, const LayoutOptions& options,
                          Warnings& warnings) {
  const int live = count_of(network.live_chips());
  const std::string& name = network.slice().name;
  if (const std::vector<ChipId> dead = network.dead_chips(); !dead.empty() && devices == network.chip_count())
    return bad_input("the program needs every chip, including the dead {}; remove the fault",
                     network.slice().chip_list(dead));
  if (devices == live || devices == std::int64_t{live} * options.slices) return ok();
  if (devices > 1) {
    const std::string spanning =
        live > 0 && devices % live == 0 ? fmt::format("give `step` --slices {}, or ", devices / live) : "";
    return bad_input("the program is for {}, and {} has {}; {}see `podsim slices --chips {}`",
                     counted(devices, "device"), name, counted(live, "live chip"), spanning, devices);
  }
  if (!options.mesh.empty())
    return bad_option("mesh", "the program is for one device, so it has nothing to lay out; leave it out");
  warnings.push_back(
      fmt::format("the program is not sharded, so each chip of {} runs all of it, and is no faster than one; give "
                  "jax.jit shardings on a mesh of {}",
                  name, counted(live, "device")));
  return ok();
}

Result<size_t> axis_across_slices(const std::vector<MeshAxis>& axes, int slices) {
  const auto divides = [&](const MeshAxis& axis) { return axis.size % slices == 0; };
  const auto says_so = [&](const MeshAxis& axis) { return divides(axis) && is_named_for_slices(axis.name); };
  auto found = std::find_if(axes.begin(), axes.end(), says_so);
  if (found == axes.end()) found = std::find_if(axes.begin(), axes.end(), divides);
  if (found != axes.end()) return found - axes.begin();
  return bad_option("slices", "no axis of the mesh {} divides by {}, so none can cross the slices; change one",
                    layout_text(axes), slices);
}

// A program's own mesh may only be told where its axes lie.
Result<std::vector<MeshAxis>> placed_as_given(std::vector<MeshAxis> own, const std::vector<MeshAxis>& given) {
  if (!given[0].is_placed)
    return bad_input(
        "the program has a mesh of its own; leave it out, or say where its axes lie, as `plan` prints them");
  const auto agree = [](const MeshAxis& a, const MeshAxis& b) { return a.size == b.size && same_name(a.name, b.name); };
  if (!std::equal(own.begin(), own.end(), given.begin(), given.end(), agree))
    return bad_input("in a slice the program's mesh is {}; give those axes, in that order", layout_text(own));
  for (size_t axis = 0; axis < own.size(); ++axis)
    own[axis] = {own[axis].name, own[axis].size, given[axis].share, true};
  return own;
}

Result<topology::DeviceMesh> lay_with_warning(const topology::Network& network, const std::vector<MeshAxis>& axes,
                                              bool allow_split_physical_axes, Warnings& warnings) {
  PODSIM_ASSIGN(topology::DeviceMesh laid, lay_mesh(network, axes, true));
  if (!allow_split_physical_axes && !lay_mesh(network, axes, false).ok())
    warnings.push_back(fmt::format("JAX lays the mesh {} on {} only with allow_split_physical_axes, so that is assumed",
                                   layout_text(axes), network.slice().name));
  return laid;
}

}  // namespace

bool is_named_for_slices(std::string_view axis) {
  return lower(axis).find("dcn") != std::string::npos || lower(axis).find("slice") != std::string::npos;
}

Result<DeviceLayout> lay_devices(const topology::Network& network, const sharding::Program& program,
                                 const LayoutOptions& options, Warnings& warnings) {
  PODSIM_TRY(check_device_count(network, program.devices, options, warnings));
  std::vector<ChipId> chips = network.live_chips();
  DeviceLayout layout{.slices_spanned = std::max(1, program.devices / count_of(chips)), .order = options.order};
  for (const auto& [name, size] : program.meshes[program.main_mesh()].axes) layout.axes.push_back({name, size});
  const bool has_own_mesh = !layout.axes.empty();
  if (!has_own_mesh) layout.axes = options.mesh;

  // A slice has runs of so many devices in a row.
  int run = count_of(chips);
  std::vector<MeshAxis> within = layout.axes;
  if (layout.slices_spanned > 1 && !within.empty()) {
    PODSIM_ASSIGN(const size_t crossing, axis_across_slices(within, layout.slices_spanned));
    run = within[crossing].size /= layout.slices_spanned;
    for (size_t axis = crossing + 1; axis < within.size(); ++axis) run *= within[axis].size;
  }
  if (has_own_mesh && !options.mesh.empty()) {
    PODSIM_ASSIGN(within, about("mesh", placed_as_given(within, options.mesh)));
  }
  const bool is_replicated = program.devices < count_of(chips);
  if (!options.mesh.empty() || (has_own_mesh && !is_replicated && network.slice().shape)) {
    PODSIM_ASSIGN(layout.laid,
                  at(options.mesh.empty() ? "the program's mesh" : "--mesh",
                     lay_with_warning(network, within, options.allow_split_physical_axes || options.order.is_listed(),
                                      warnings)));
  } else {
    layout.axes.clear();
  }
  layout.laid = options.order.apply(network, std::move(layout.laid));
  chips = layout.laid.chips;
  for (int device = 0; device < count_of(chips) * layout.slices_spanned; ++device) {
    layout.slices.push_back(device / run % layout.slices_spanned);
    layout.chips.push_back(chips[device / run / layout.slices_spanned * run + device % run]);
  }
  return layout;
}

}  // namespace podsim::sim
