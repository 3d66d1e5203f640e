#include "sim/commands.h"
#include "sim/scenario.h"
#include "topology/device_mesh.h"

namespace podsim::sim {
namespace {

using topology::Closeness;

MeshResult::Axis describe_axis(const Network& network, const topology::DeviceMesh& mesh, int index) {
  const topology::MeshAxis& axis = mesh.axes[index];
  const topology::Groups groups = mesh.groups_along(std::vector{index});
  MeshResult::Axis result{.name = axis.name, .size = axis.size, .first_group = groups.members[0]};
  Closeness worst = Closeness::kRing;
  for (int physical = 0; physical < kAxes; ++physical) {
    if (axis.share[physical] == 1) continue;
    const Closeness span = closeness(network, groups, count_of(result.spans));
    result.spans.push_back({{kAxisNames[physical]}, axis.share[physical], std::string(closeness_name(span))});
    worst = std::max(worst, span);
  }
  result.unlinked_steps = unlinked_steps(network, groups);
  result.groups = axis.size == 1 ? "single" : closeness_name(worst);
  // Over several physical axes, the next device is not always a neighbour.
  if (result.spans.size() > 1 && worst != Closeness::kScattered)
    result.groups = worst == Closeness::kRing ? "torus" : "grid";
  return result;
}

}  // namespace

Result<MeshResult> answer(const MeshRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) -> Result<MeshResult> {
    PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice));
    const Network& network = *scenario.network;
    PODSIM_ASSIGN(const topology::DeviceMesh mesh, lay_mesh(network, request.sizes, request.allow_split_physical_axes));
    MeshResult result{context, state_of(network), request.sizes, request.allow_split_physical_axes, {}, mesh.chips};
    for (int axis = 0; axis < count_of(mesh.axes); ++axis) result.axes.push_back(describe_axis(network, mesh, axis));
    return result;
  });
}

}  // namespace podsim::sim
