#include <algorithm>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/contenders.h"
#include "apps/report/parts/packets.h"
#include "apps/report/parts/slice_fields.h"
#include "sim/studies/compare/compare.h"

namespace podsim::report {
namespace {

Document describe_compare(const sim::CompareResult& result) {
  const sim::Context& context = result.context;
  std::vector<std::string> names;
  std::vector<std::string> routings;
  Fields columns;
  const bool shows_buildable = std::ranges::any_of(result.slices, may_be_unbuildable, &Contender::measures);
  for (const Contender& slice : result.slices) {
    names.push_back(slice.measures.state.name);
    routings.push_back(slice.routing);
    columns.push_back(contender_column(context, slice, result.slices[0], shows_buildable));
  }
  const std::optional<sim::PacketRecord>& packets = result.slices[0].all_to_all.packets;
  Fields inputs{field("slices", names), field("routing", routings)};
  append(inputs, model_inputs(packets));
  std::erase_if(inputs, [](const Field& input) { return input.key == "virtual_channels"; });  // each slice has its own
  inputs.push_back(field("bytes", result.bytes));
  Document document = start("compare", context, std::move(inputs));
  document.figures = {
      "effective_bisection_bytes_per_s", "all_to_all_time_s",           "all_reduce_time_s", "step_time_s",
      "all_to_all_busbw_bytes_per_s",    "all_reduce_busbw_bytes_per_s"};
  document.row_names = {"name"};
  document.title = fmt::format("Slices on machine {}, by the link-load kernel{}; gains are over {}",
                               context.machine().name, packets ? " and the packet network" : "", names[0]);
  add_main_table(document, group("slices", Field::Kind::kColumns, columns));
  for (const Contender& slice : result.slices) {
    note_dead_chips(document, slice.measures.state);
    note_obstacle(document, slice.measures);
    for (const sim::CollectiveRow* row : {&slice.all_to_all, &slice.all_reduce})
      note_gain_from_damage(document, slice.measures.state, slowdown_of(row->time, row->healthy_time), row->routed);
    if (&slice != result.slices.data())
      document.notes.push_back(why_uniform_traffic(slice.measures, result.slices[0].measures));
  }
  document.notes.push_back(why_all_reduce(result.slices));
  const auto needs_more = [&](const Contender& slice) {
    return slice.routes && slice.routes->virtual_channels > context.machine().virtual_channels;
  };
  if (std::any_of(result.slices.begin(), result.slices.end(), needs_more)) {
    document.notes.push_back(
        fmt::format("VCs are the virtual channels with which the routes are proven free of deadlock; {} has only {}.",
                    context.machine().name, context.machine().virtual_channels));
  }
  return document;
}

}  // namespace

Command compare_command() { return command_of<sim::CompareSpec, describe_compare>(); }

}  // namespace podsim::report
