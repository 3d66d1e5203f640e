#include <fmt/ranges.h>

#include <algorithm>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/text.h"
#include "sim/studies/mesh/mesh.h"

namespace podsim::report {
namespace {

Document describe_mesh(const sim::MeshResult& result) {
  constexpr std::ptrdiff_t kMostChipsShown = 8;
  Document document = start("mesh", result.context,
                            {field("mesh", result.sizes), field("topology", result.slice.name),
                             field("allow_split_physical_axes", result.allow_split_physical_axes),
                             field("device_order", result.device_order)});
  document.figures = {"unlinked_steps"};
  document.row_names = {"name"};
  document.title = fmt::format("Mesh {} on {}, {}", result.sizes, slice_words(result.slice),
                               same_name(result.device_order, sim::DeviceOrder::kAsJax)
                                   ? "as JAX lays it on v4"
                                   : "in the order " + quote(result.device_order));
  Fields rows;
  for (const sim::MeshResult::Axis& axis : result.axes) {
    Fields spans;
    std::vector<std::string> span_words;
    for (const sim::MeshResult::Span& span : axis.spans) {
      spans.push_back(
          record("", {field("axis", span.physical_axis), field("chips", span.chips), field("groups", span.closeness)}));
      span_words.push_back(fmt::format("{}: {} of {}", span.physical_axis, span.closeness, span.chips));
    }
    const auto first = axis.first_group.begin();
    const auto shown = std::min<std::ptrdiff_t>(axis.size, kMostChipsShown);
    rows.push_back(record("", {field("name", axis.name).shown("axis"), field("size", axis.size).shown("size"),
                               field("groups", axis.groups).shown("groups"),
                               field("unlinked_steps", axis.unlinked_steps).shown("unlinked steps"),
                               group("spans", Field::Kind::kValues, spans)
                                   .shown("on the slice", fmt::format("{}", fmt::join(span_words, ", "))),
                               line("first group", fmt::format("{}{}", fmt::join(first, first + shown, " "),
                                                               axis.size > shown ? " ..." : ""))}));
  }
  add_main_table(document, group("axes", Field::Kind::kRows, rows));
  document.fields.push_back(field("chips", result.chips));
  document.notes.emplace_back(
      "A ring has a link from each chip to the next, and from the last to the first. A line lacks one of those, which "
      "halves its bandwidth. A torus has rings along several physical axes, and a grid has lines. Scattered chips are "
      "not neighbours, and share links with other groups.");
  document.notes.emplace_back(
      "Unlinked steps are those from one device of a group to the next, and back to the first, that are no links.");
  document.notes.emplace_back(
      "`collective OP --mesh SIZES --axis NAME` gives an axis's time, and --json the chip of every device.");
  return document;
}

}  // namespace

Command mesh_command() { return command_of<sim::MeshSpec, describe_mesh>(); }

}  // namespace podsim::report
