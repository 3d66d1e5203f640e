#include "sim/studies/mesh/mesh.h"

#include "sim/network/evidence.h"
#include "topology/device_mesh.h"

namespace podsim::sim {
namespace {

using topology::Closeness;

// Groups in an order that is not JAX's are judged by their steps alone.
MeshResult::Axis describe_reordered(const Network& network, const topology::DeviceMesh& mesh, int index) {
  topology::Groups groups = mesh.groups_along(std::vector{index});
  groups.radices = {groups.size()};
  return {.name = mesh.axes[index].name,
          .size = groups.size(),
          .groups = std::string(groups.size() == 1 ? "single" : closeness_name(closeness(network, groups, 0))),
          .unlinked_steps = unlinked_steps(network, groups),
          .first_group = groups.members[0]};
}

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

Options options_of(MeshSpec& spec) {
  return Options{
             option("sizes", "SIZES", "Such as 16,8 or data=16,model=8", spec.axes, topology::parse_axes).positional(),
             slice_option(spec.system), split_axes_option(spec.allow_split_physical_axes),
             device_order_option(spec.device_order)} +
         fault_options(spec.system);
}

Uses uses_of(const MeshSpec& /*spec*/) { return Uses{}.with({ParameterGroup::kShapes}); }

Result<MeshResult> run_study(const MeshSpec& spec, Context& context) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  const Network& network = system.network();
  PODSIM_ASSIGN(const DeviceOrder order, DeviceOrder::read(spec.device_order, network, context.files()));
  PODSIM_ASSIGN(topology::DeviceMesh mesh,
                lay_mesh(network, spec.axes, spec.allow_split_physical_axes || order.is_listed()));
  mesh = order.apply(network, std::move(mesh));
  PODSIM_TRY(context.start_work());

  MeshResult result{context, state_of(network), layout_text(spec.axes), spec.allow_split_physical_axes,
                    {},      mesh.chips,        spec.device_order};
  for (int axis = 0; axis < count_of(mesh.axes); ++axis)
    result.axes.push_back((order.is_as_jax() ? describe_axis : describe_reordered)(network, mesh, axis));
  return result;
}

}  // namespace podsim::sim
