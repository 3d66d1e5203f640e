#include "sim/studies/rewire/rewire.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/contenders.h"
#include "apps/report/parts/slice_fields.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using Figures = sim::RewireResult::Figures;

std::string load_words(const sim::RewireResult& result, double load) {
  return result.is_in_bytes ? format_bytes(load) : format_number(load);
}

Fields goal_fields(const sim::RewireResult& result, const Figures& own) {
  const Figures& torus = result.figures[0];
  const auto load = [&](const char* key, const std::string& label, double value, double baseline) {
    return field(key, value)
        .shown(label, load_words(result, value))
        .remark(&own == &torus ? "" : times(baseline / value));
  };
  std::vector<std::string> rings;
  Fields by_axis;
  for (int axis = 0; axis < kAxes; ++axis) {
    rings.push_back(fmt::format("{} of {}", own.rings[axis], own.lines[axis]));
    by_axis.push_back(field(std::string(1, kAxisNames[axis]), own.rings[axis]));
  }
  return {line("Rings along x, y, z", fmt::format("{}", fmt::join(rings, ", "))),
          record("rings", std::move(by_axis)),
          heading(fmt::format("Busiest link, in {}", result.is_in_bytes ? "bytes" : "messages")),
          field("worst_switch", unless_empty(own.worst_switch))
              .shown(result.survives_any_switch ? "  the worst switch to lose" : ""),
          load("optimal_load", "  optimal routing", own.load, torus.load),
          field("optimal_load_lower_bound", own.load_lower_bound),
          load("static_load", result.survives_any_switch ? "  fixed routes, without it" : "  fixed routes",
               own.fixed_load, torus.fixed_load),
          field("static_virtual_channels", own.fixed_virtual_channels).shown("    virtual channels"),
          line("  above the bound", format_percent(own.load / result.load_bound - 1))};
}

std::string verdict_words(const sim::RewireResult& result) {
  const std::string& torus = result.comparison.slices[0].measures.state.name;
  if (result.settings.cubes() == 1) return "One cube leaves the switches no choice.";
  if (!result.is_new) {
    const bool is_torus = result.figures[0].load <= result.figures.back().load;
    return fmt::format("None of the {} wirings tried beat {}, so that is the result.", format_count(result.tried),
                       is_torus ? torus : result.slice);
  }
  return fmt::format("The best of {} wirings tried carries {} the traffic of {}, the best torus.",
                     format_count(result.tried), times(result.figures[0].load / result.figures.back().load), torus);
}

// What the new wiring does worse than the torus.
std::string loss_words(const sim::RewireResult& result) {
  constexpr double kNoticed = 1.01;
  const Contender& torus = result.comparison.slices[0];
  const Contender& found = result.comparison.slices.back();
  const auto all_rings = [](const Figures& of) { return of.rings[0] + of.rings[1] + of.rings[2]; };
  std::vector<std::string> losses;
  if (all_rings(result.figures.back()) < all_rings(result.figures[0]))
    losses.emplace_back("fewer axes close into rings, which collectives along one mesh axis use");
  const auto note_slower = [&](const char* what, double ratio) {
    if (ratio > kNoticed) losses.push_back(fmt::format("{} takes {} as long", what, times(ratio)));
  };
  note_slower("the traffic on fixed routes", result.figures.back().fixed_load / result.figures[0].fixed_load);
  if (!result.is_all_to_all || result.survives_any_switch)
    note_slower("all-to-all", found.all_to_all.time / torus.all_to_all.time);
  note_slower("all-reduce", found.all_reduce.time / torus.all_reduce.time);
  note_slower("all-reduce as XLA runs it", found.all_reduce.xla_time / torus.all_reduce.xla_time);
  if (found.measures.bisection_links < torus.measures.bisection_links) losses.emplace_back("the cut is narrower");
  losses.emplace_back("routes need tables, since there is no dimension order");
  return fmt::format("What is lost: {}.", fmt::join(losses, "; "));
}

Field switches_field(const topology::SwitchSettings& settings) {
  Fields rows;
  for (int index = 0; index < count_of(settings.next_cubes); ++index) {
    const auto [axis, position] = settings.switch_at(index);
    rows.push_back(record("", {field("axis", std::string(1, kAxisNames[axis])), field("i", position[0]),
                               field("j", position[1]), number_list("cubes", settings.next_cubes[index])}));
  }
  return group("switches", Field::Kind::kValues, std::move(rows));
}

Document describe_rewire(const sim::RewireResult& result) {
  const std::vector<Contender>& slices = result.comparison.slices;
  const std::string& torus = slices[0].measures.state.name;
  Document document =
      start("rewire", result.context,
            {field("topology", result.slice), field("traffic", result.pattern), field("effort", result.effort),
             field("survive", std::string(result.survives_any_switch ? "any-switch" : "faults"))});
  document.title =
      fmt::format("{} rewired for {}{} on machine {}; gains are over {}", result.slice, result.pattern,
                  result.survives_any_switch ? " with any one switch dead" : "", result.context.machine().name, torus);
  document.figures = {"optimal_load", "static_load"};
  document.row_names = {"name"};
  Fields columns;
  for (size_t index = 0; index < slices.size(); ++index) {
    Fields& fields = columns.emplace_back(contender_column(result.context, slices[index], slices[0], false)).fields;
    std::string& wiring = std::ranges::find(fields, "kind", &Field::key)->text;
    if (result.is_new && index + 1 == slices.size()) wiring = "searched";
    if (index == 0 && slices[0].measures.state.kind == "custom") wiring = "torus";
    const Fields goal = goal_fields(result, result.figures[index]);
    fields.insert(std::ranges::find_if(fields, is_heading), goal.begin(), goal.end());
  }
  append(document.fields, {field("load_bound", result.load_bound), field("improved", result.is_new),
                           field("wirings_tried", result.tried), field("cut_short", result.was_cut_short),
                           field("shape", result.settings.shape.name()), switches_field(result.settings)});
  add_main_table(document, group("slices", Field::Kind::kColumns, columns));
  document.notes.push_back(fmt::format("{} No setting of the switches can have a load below {}, the bound.",
                                       verdict_words(result), load_words(result, result.load_bound)));
  note_dead_chips(document, slices.back().measures.state);
  if (!result.is_new) return document;
  if (result.is_all_to_all) document.notes.push_back(why_uniform_traffic(slices.back().measures, slices[0].measures));
  document.notes.push_back(loss_words(result));
  if (result.survives_any_switch)
    document.notes.emplace_back("Only the figures of the busiest link are with the switch dead.");
  document.notes.emplace_back(
      "Add --emit switches to print the wiring, which any command takes in the place of a slice.");
  return document;
}

}  // namespace

Command rewire_command() { return command_of<sim::RewireSpec, describe_rewire>(); }

}  // namespace podsim::report
