#include "sim/studies/step/meshes.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "topology/device_mesh.h"

namespace podsim::sim {
namespace {

using models::MeshSizes;

int size_along(const MeshSizes& mesh, std::string_view name) {
  const auto found = std::find_if(mesh.begin(), mesh.end(), [&](const auto& axis) { return axis.first == name; });
  return found == mesh.end() ? 1 : found->second;
}

// Axes of size 1 are left out.
void add_meshes(std::span<const std::string> axes, int chips, const MeshSizes& begun, std::vector<MeshSizes>& all) {
  for (int size = axes.size() == 1 ? chips : 1; size <= chips; ++size) {
    if (chips % size != 0) continue;
    MeshSizes longer = begun;
    if (size > 1) longer.emplace_back(axes[0], size);
    if (axes.size() > 1) {
      add_meshes(axes.subspan(1), chips / size, longer, all);
    } else {
      all.push_back(longer.empty() ? MeshSizes{{"data", 1}} : longer);
    }
  }
}

double gathered_layer_bytes(const models::Model& model, const MeshSizes& mesh) {
  const double columns =
      static_cast<double>(2 * (model.heads + model.kv_heads) * model.head_size) +
      static_cast<double>((model.gated ? 3 : 2) * model.mlp * model.experts) / size_along(mesh, "expert");
  return 2 * static_cast<double>(model.width) * columns / size_along(mesh, "model");
}

Result<MeshSizes> named_mesh(const models::Model& model, const topology::MeshAxes& axes) {
  const std::vector<std::string> names = mesh_axes_of(model);
  MeshSizes mesh;
  for (const topology::MeshAxis& axis : axes) {
    const auto name =
        std::find_if(names.begin(), names.end(), [&](const std::string& one) { return same_name(one, axis.name); });
    if (name == names.end() && to_integer(axis.name))
      return bad_input("name each axis, as in {}={}; this model has only {}", names[0], axis.size,
                       listing(names, "and"));
    if (name == names.end()) return unknown_name("axis", axis.name, names);
    mesh.emplace_back(*name, axis.size);
  }
  return mesh;
}

}  // namespace

topology::MeshAxes axes_of(const MeshSizes& mesh) {
  topology::MeshAxes axes;
  for (const auto& [name, size] : mesh) axes.push_back({name, size});
  return axes;
}

bool needs_split_axes(const topology::Network& network, const MeshSizes& mesh) {
  return network.slice().shape && !lay_mesh(network, axes_of(mesh), false).ok();
}

Result<std::vector<MeshSizes>> meshes_for(const models::Model& model, const Machine& machine,
                                          const topology::Network& network) {
  constexpr double kLayersInHbm = 4;
  const int chips = network.chip_count();
  std::vector<MeshSizes> all;
  add_meshes(mesh_axes_of(model), chips, {}, all);
  std::vector<std::pair<std::tuple<double, bool, bool, int, int, int>, MeshSizes>> ranked;
  for (const MeshSizes& mesh : all) {
    if (!misfit_of(model, mesh).empty()) continue;
    const double layer =
        std::max(gathered_layer_bytes(model, mesh) * kLayersInHbm, static_cast<double>(machine.hbm_size.value));
    ranked.push_back({{layer, model.width % size_along(mesh, "fsdp") != 0, needs_split_axes(network, mesh),
                       size_along(mesh, "data"), size_along(mesh, "model"), -size_along(mesh, "expert")},
                      mesh});
  }
  if (ranked.empty())
    return bad_input("no mesh of {} divides {}; with {}, {}", counted(chips, "chip"), model.name,
                     layout_text(axes_of(all.back())), misfit_of(model, all.back()));
  std::sort(ranked.begin(), ranked.end());
  all.clear();
  for (const auto& [rank, mesh] : ranked) all.push_back(mesh);
  return all;
}

Result<MeshSizes> chosen_mesh(const models::Model& model, const Machine& machine, const topology::Network& network,
                              const topology::MeshAxes& given) {
  const Result<std::vector<MeshSizes>> all = meshes_for(model, machine, network);
  if (given.empty()) return all.ok() ? Result<MeshSizes>(all->front()) : all.status();
  PODSIM_ASSIGN(MeshSizes mesh, about("mesh", named_mesh(model, given)));
  double devices = 1;
  for (const auto& [name, size] : mesh) devices *= size;
  const std::string misfit = devices == network.chip_count()
                                 ? misfit_of(model, mesh)
                                 : fmt::format("it has {} devices, and {} has {}", devices, network.slice().name,
                                               counted(network.chip_count(), "chip"));
  if (misfit.empty()) return mesh;
  const std::string refusal = fmt::format("--mesh {}: {}", layout_text(given), misfit);
  if (!all.ok()) return concerning("mesh", bad_input("{}, and no other mesh divides this model", refusal));
  const auto distance = [&](const MeshSizes& other) {
    double sum = 0;
    for (const std::string& axis : mesh_axes_of(model))
      sum += std::abs(std::log2(1.0 * size_along(mesh, axis) / size_along(other, axis)));
    return std::lround(1000 * sum);
  };
  const MeshSizes& nearest =
      *std::min_element(all->begin(), all->end(), [&](auto& a, auto& b) { return distance(a) < distance(b); });
  return concerning("mesh", bad_input("{}; the nearest mesh that works is {}", refusal, layout_text(axes_of(nearest))));
}

}  // namespace podsim::sim
