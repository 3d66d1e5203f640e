#include "programs/mlir/annotations.h"

#include <algorithm>
#include <numeric>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

namespace podsim::sharding {
namespace {

int read_mesh_reference(Cursor& cursor, Program& program) {
  if (cursor.take("mesh")) return read_mesh(cursor, "", program);
  const char* place = cursor.here();
  const std::string_view name = cursor.symbol();
  const auto found =
      std::find_if(program.meshes.begin(), program.meshes.end(), [&](const Mesh& mesh) { return mesh.name == name; });
  if (found != program.meshes.end()) return static_cast<int>(found - program.meshes.begin());
  cursor.refuse(place, fmt::format("there is no mesh @{0}; declare it, as in sdy.mesh @{0} = <[\"x\"=4]>", name));
  return Sharding::kNoMesh;
}

Axis read_axis(Cursor& cursor, const Mesh& mesh) {
  const char* place = cursor.here();
  const std::string_view name = cursor.string();
  const std::optional<Axis> found = mesh.axis_named(name);
  if (!found) {
    std::vector<std::string> names;
    for (const auto& [known, size] : mesh.axes) names.push_back(known);
    cursor.refuse(place, names.empty() ? fmt::format("the mesh has no axis {}, or any other; add it there", quote(name))
                                       : message_of(unknown_name("axis", name, names)));
    return {};
  }
  const int whole = found->size;
  Axis axis = *found;
  if (!cursor.take(":")) return axis;
  cursor.expect("(");
  axis.pre = static_cast<int>(cursor.integer(1, whole, "a pre-size"));
  cursor.expect(")");
  axis.size = static_cast<int>(cursor.integer(2, std::max(whole, 2), "a sub-axis's size"));
  if (whole % axis.end() != 0)
    cursor.refuse(place, fmt::format("{} x {} does not divide the {} of axis {}; choose a sub-axis that does", axis.pre,
                                     axis.size, whole, quote(name)));
  if (axis.size == whole) cursor.refuse(place, fmt::format("this sub-axis is the whole axis; write \"{}\"", name));
  return axis;
}

// Returns whether the list is open.
bool read_axes(Cursor& cursor, const Mesh& mesh, bool is_set, Axes& axes, Axes& used) {
  bool is_open = false;
  cursor.list("{", "}", [&] {
    if (is_open) cursor.fail("'}' after '?'");
    is_open = !is_set && cursor.take("?");
    if (is_open) return;
    const char* place = cursor.here();
    const Axis axis = read_axis(cursor, mesh);
    if (!cursor.ok()) return;
    const std::string name = quote(axis_name(mesh, axis));
    if (std::find(used.begin(), used.end(), axis) != used.end())
      cursor.refuse(place, fmt::format("axis {} is used twice in this sharding; use it once", name));
    if (axis.size > 1 && clear_of(axis, used) != axis)
      cursor.refuse(
          place,
          fmt::format("axis {} overlaps another of this sharding, or cuts its axis another way; use each part once",
                      name));
    if (!axes.empty() && axes.back().index == axis.index && axes.back().end() == axis.pre)
      cursor.refuse(place, fmt::format("{} goes on from the sub-axis before it; write the two as one", name));
    if (is_set && !axes.empty() && axis < axes.back())
      cursor.refuse(place, fmt::format("{} is out of order; list these axes in the order of the mesh", name));
    used.push_back(axis);
    if (axis.size > 1) axes.push_back(axis);
  });
  return is_open;
}

Sharding read_sharding(Cursor& cursor, const TensorType& type, Program& program) {
  const char* place = cursor.here();
  cursor.expect("<");
  Sharding sharding{read_mesh_reference(cursor, program)};
  if (!cursor.ok()) return {};
  const Mesh& mesh = program.meshes[sharding.mesh];
  Axes used;
  cursor.expect(",");
  cursor.list("[", "]", [&] {
    Dimension& dim = sharding.dims.emplace_back();
    const size_t before = used.size();
    dim.is_closed = !read_axes(cursor, mesh, false, dim.axes, used);
    if (cursor.peek() != 'p') return;
    if (dim.is_closed && used.size() == before)
      cursor.refuse(cursor.here(), "a closed, empty dimension takes no priority; leave it out");
    cursor.expect("p");
    dim.priority = static_cast<int>(cursor.integer(0, INT32_MAX, "a priority"));
  });
  while (cursor.take(",")) {
    const bool is_replicated = cursor.take("replicated");
    if (!is_replicated && !cursor.take("unreduced")) cursor.fail("replicated or unreduced");
    cursor.expect("=");
    cursor.word();
    read_axes(cursor, mesh, true, is_replicated ? sharding.replicated : sharding.unreduced, used);
  }
  cursor.expect(">");
  if (mesh.axes.empty() && !mesh.device_ids.empty()) sharding.dims.assign(type.rank(), {.is_closed = true});
  if (count_of(sharding.dims) != type.rank())
    cursor.refuse(place, fmt::format("the sharding has {}, and tensor<{}> has {}; give one for each",
                                     counted(count_of(sharding.dims), "dimension"), type.text(), type.rank()));
  return sharding;
}

Status link_across(const Op& op, int outside, int inside, Program& program) {
  Value& outer = program.values[outside];
  Sharding& sharding = outer.sharding;
  Sizes shape = outer.type.shape;
  Axes named = sharding.replicated;
  named.insert(named.end(), sharding.unreduced.begin(), sharding.unreduced.end());
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    const Axes& axes = sharding.dims[dim].axes;
    const auto is_manual = [&](Axis axis) { return overlaps(op.manual_axes, axis); };
    if (!std::is_partitioned(axes.begin(), axes.end(), is_manual))
      return op.refusal("a free axis comes before a manual one; put the manual axes first");
    const std::int64_t shards = shards_of({axes.begin(), std::partition_point(axes.begin(), axes.end(), is_manual)});
    if (shape[dim] % shards != 0)
      return op.refusal(
          fmt::format("{} shards on manual axes do not divide the size {}; pad the tensor", shards, shape[dim]));
    shape[dim] /= shards;
    named.insert(named.end(), axes.begin(), axes.end());
  }
  if (shape != program.type_of(inside).shape)
    return op.refusal(fmt::format("its body should see tensor<{}>, not tensor<{}>",
                                  TensorType{shape, outer.type.dtype}.text(), program.type_of(inside).text()));
  for (const Axis axis : op.manual_axes) {
    if (!overlaps(named, axis)) sharding.replicated.push_back(axis);
  }
  std::sort(sharding.replicated.begin(), sharding.replicated.end());
  program.values[inside].sharding = seen_inside(sharding, op.manual_axes);
  program.values[inside].annotated_on = outer.annotated_on;
  return ok();
}

}  // namespace

int read_mesh(Cursor& cursor, std::string_view name, Program& program) {
  const char* place = cursor.here();
  Mesh mesh{std::string(name)};
  cursor.expect("<");
  cursor.list("[", "]", [&] {
    const char* start = cursor.here();
    const std::string axis(cursor.string());
    if (mesh.axis_named(axis))
      cursor.refuse(start, fmt::format("the mesh has two axes called {}; rename one", quote(axis)));
    cursor.expect("=");
    mesh.axes.emplace_back(axis, cursor.integer(1, kMaxChips, "a size"));
    if (mesh.devices() > kMaxChips || mesh.axes.size() > kMaxNesting)
      cursor.refuse(start, fmt::format("a mesh has at most {} and {} axes", counted(kMaxChips, "device"), kMaxNesting));
  });
  if (cursor.take(",")) {
    cursor.expect("device_ids");
    cursor.expect("=");
    cursor.list("[", "]",
                [&] { mesh.device_ids.push_back(static_cast<int>(cursor.integer(0, kMaxChips - 1, "a device"))); });
    std::vector<int> sorted = mesh.device_ids;
    std::sort(sorted.begin(), sorted.end());
    std::vector<int> in_order(mesh.devices());
    std::iota(in_order.begin(), in_order.end(), 0);
    if (mesh.axes.empty() ? sorted.size() > 1 : sorted != in_order)
      cursor.refuse(place,
                    fmt::format("device_ids must hold each of the mesh's {} once", counted(mesh.devices(), "device")));
    if (!mesh.axes.empty() && mesh.device_ids == in_order) mesh.device_ids.clear();
  }
  cursor.expect(">");
  for (int index = 0; cursor.ok() && index < count_of(program.meshes); ++index) {
    const Mesh& other = program.meshes[index];
    if (name.empty() && other.is_like(mesh)) return index;
    if (other.name == name) cursor.refuse(place, fmt::format("there is already a mesh @{}; rename one", name));
    if (!mesh.axes.empty() && !other.axes.empty() && mesh.devices() != other.devices())
      cursor.refuse(place, fmt::format("this mesh has {}, and @{} has {}; give all the same number",
                                       counted(mesh.devices(), "device"), other.name, other.devices()));
  }
  if (!cursor.ok()) return Sharding::kNoMesh;
  if (name.empty()) mesh.name = program.meshes.empty() ? "mesh" : fmt::format("inline_mesh_{}", program.meshes.size());
  if (!mesh.axes.empty()) program.devices = mesh.devices();
  program.meshes.push_back(std::move(mesh));
  return count_of(program.meshes) - 1;
}

Status annotate(std::string_view text, const Values& values, int line, Program& program) {
  Cursor cursor(text);
  size_t count = 0;
  const auto read = [&] {
    if (count == values.size())
      return cursor.refuse(cursor.here(), fmt::format("more shardings than the {}; give one for each",
                                                      counted(count_of(values), "tensor")));
    Value& value = program.values[values[count++]];
    value.sharding = read_sharding(cursor, value.type, program);
    value.annotated_on = line;
    value.is_annotated = cursor.ok() && !program.meshes[value.sharding.mesh].is_placeholder();
  };
  if (cursor.take("#sdy.sharding_per_value")) cursor.expect("<");
  cursor.take("#sdy.sharding");
  cursor.one_or_list("[", "]", read);
  if (count < values.size())
    cursor.refuse(text.data(),
                  fmt::format("fewer shardings than the {}; give one for each", counted(count_of(values), "tensor")));
  return cursor.status();
}

Status annotate_manual(Op& op, const Axes& outer_axes, Program& program) {
  const Spelling& spelling = *op.spelling;
  const Region& body = op.regions[0];
  const std::string_view names = spelling.find({"manual_axes"});
  if (names.find('{') == std::string_view::npos || spelling.find({"in_shardings"}).empty() ||
      spelling.find({"out_shardings"}).empty())
    return op.refusal("expected in_shardings, out_shardings and manual_axes");
  for (const int operand : op.operands)
    op.entries.push_back(program.add_value(program.type_of(operand), spelling.line));
  for (const int returned : body.returned)
    op.exits.push_back(program.add_value(program.type_of(returned), body.return_line));
  PODSIM_TRY(annotate(spelling.find({"in_shardings"}), op.entries, spelling.line, program));
  PODSIM_TRY(annotate(spelling.find({"out_shardings"}), op.results, spelling.line, program));
  Values all = op.entries;
  all.insert(all.end(), op.results.begin(), op.results.end());
  if (all.empty()) return ok();
  int mesh = program.values[all[0]].sharding.mesh;
  for (const int value : all) mesh = program.meshes[mesh].is_placeholder() ? program.values[value].sharding.mesh : mesh;
  for (const int value : all) {
    const Mesh& own = program.meshes[std::exchange(program.values[value].sharding.mesh, mesh)];
    if (!own.is_placeholder() && !own.is_like(program.meshes[mesh]))
      return op.refusal("its shardings lie on different meshes; use one");
  }
  Cursor cursor(names.substr(names.find('{')));
  Axes used;
  read_axes(cursor, program.meshes[mesh], false, op.manual_axes, used);
  PODSIM_TRY(cursor.status());
  for (const Axis axis : op.manual_axes) {
    if (overlaps(outer_axes, axis))
      return op.refusal(fmt::format("axis {} is already manual around it; leave it out",
                                    quote(axis_name(program.meshes[mesh], axis))));
  }
  for (size_t index = 0; index < op.entries.size(); ++index)
    PODSIM_TRY(link_across(op, op.entries[index], body.arguments[index], program));
  for (size_t index = 0; index < op.results.size(); ++index)
    PODSIM_TRY(link_across(op, op.results[index], op.exits[index], program));
  return ok();
}

}  // namespace podsim::sharding
