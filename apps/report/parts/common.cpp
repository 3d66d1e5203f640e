#include "apps/report/parts/common.h"

#include <fmt/ranges.h>

#include "base/configs.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {

Document start(const std::string& command, const sim::Context& context, Fields inputs) {
  const Machine& machine = context.machine();
  Fields parameters;
  for (const auto& [key, origin] : machine.provenance) parameters.push_back(field(key, origin.value));
  append(inputs, {field("machine", machine.name), field("machine_validated", machine.validated),
                  record("parameters", parameters), field("any_shape", context.any_shape),
                  field("faults", context.faults), field("seed", context.seed)});
  Document document{.warnings = context.warnings};
  document.fields = {field("version", std::string(version())), field("command", command), record("inputs", inputs)};
  if (!machine.validated) document.notes.push_back(not_validated_words(machine.name));
  return document;
}

std::string not_validated_words(const std::string& machine) {
  return fmt::format("The machine {} is not validated as v4 is: its cores and links were not timed.", machine);
}

void add_main_table(Document& document, Field table) {
  document.main_table = count_of(document.fields);
  document.fields.push_back(std::move(table));
}

std::string wiring_words(const sim::SliceState& slice) {
  if (slice.kind == "twisted") return "twisted torus";
  if (slice.kind == "custom") return "from a file";
  return slice.kind == "torus" && slice.wrapping_axes.size() == 1 ? "torus in " + slice.wrapping_axes : slice.kind;
}

std::string damage_words(const sim::SliceState& slice) {
  std::vector<std::string> parts;
  if (!slice.dead_chips.empty()) parts.push_back(counted(count_of(slice.dead_chips), "dead chip"));
  if (slice.dead_links > 0) parts.push_back(counted(slice.dead_links, "dead link"));
  if (slice.slow_links > 0) parts.push_back(counted(slice.slow_links, "slow link"));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string slice_words(const sim::SliceState& slice) {
  const std::string damage = damage_words(slice);
  return damage.empty() ? slice.name : fmt::format("{} ({})", slice.name, damage);
}

Fields damage_fields(const sim::SliceState& slice) {
  return {field("dead_chips", slice.dead_chips), field("dead_links", slice.dead_links),
          field("slow_links", slice.slow_links)};
}

void note_dead_chips(Document& document, const sim::SliceState& slice) {
  if (slice.dead_chips.empty()) return;
  document.notes.push_back(fmt::format("Only the {} of {} take part.", counted(slice.chips, "live chip"), slice.name));
}

std::string hot_link_words(const sim::LinkUse& links) {
  constexpr double kEven = 0.98;
  if (links.all.hot == 0) return "no link";
  if (links.utilisation >= kEven) return "all links";
  std::vector<std::string> axes;
  bool whole_axes = !links.by_axis.empty();
  for (const sim::LinkUse::Links& axis : links.by_axis) {
    if (axis.hot == 0) continue;
    axes.push_back(axis.axis);
    whole_axes &= axis.mean_load >= kEven * links.max_load;
  }
  if (whole_axes) return fmt::format("the {} links", listing(axes, "and"));
  if (links.all.hot <= 2) return "link " + links.busiest;
  return fmt::format("{} and {} more", links.busiest, format_count(links.all.hot - 1));
}

Field bottleneck_field(const sim::LinkUse& links) {
  const auto if_any = [&](auto value) { return links.busiest.empty() ? std::nullopt : std::optional(value); };
  return record("bottleneck",
                {field("link", if_any(links.busiest)), field("src", if_any(int{links.busiest_src})),
                 field("dst", if_any(int{links.busiest_dst})), field("hot_link_directions", links.all.hot),
                 field("mean_utilisation", links.utilisation)});
}

Fields limit_fields(const std::string& label, sim::Limit limit, const sim::LinkUse& by_kernel,
                    const std::optional<sim::PacketRecord>& packets) {
  const sim::LinkUse& links = packets ? packets->busy_links : by_kernel;
  // In the order of sim::Limit.
  const std::array<std::string, 6> words{hot_link_words(links),     "latency",         "full buffers",
                                         "the stall after a fault", "the start times", "bit errors"};
  return {field("limit", words[static_cast<int>(limit)]).shown(label), bottleneck_field(links)};
}

void note_gain_from_damage(Document& document, const sim::SliceState& slice, std::optional<double> slowdown,
                           bool is_routed) {
  constexpr double kFaster = 0.995;
  if (slowdown.value_or(1) >= kFaster) return;
  const char* reason =
      !slice.dead_chips.empty() ? "the dead chips send and receive nothing, so the job is a smaller one"
      : is_routed ? "the routes are not the best for this traffic, and the changed ones happen to spread it better; "
                    "--routing optimal never gains from damage"
                  : "the algorithm's plan is not the best possible, and the one for this damage happens to be better";
  const std::string note = fmt::format("{} is faster than when healthy because {}.", slice.name, reason);
  if (std::count(document.notes.begin(), document.notes.end(), note) == 0) document.notes.push_back(note);
}

std::string times(double ratio) { return fmt::format("{:.2f}x", ratio); }

std::string slowdown_words(double slowdown) {
  if (std::abs(slowdown - 1) < 0.0005) return "no slower";
  return slowdown > 1 ? format_percent(slowdown - 1) + " slower" : format_percent(1 - slowdown) + " faster";
}

std::optional<double> slowdown_of(Seconds time, std::optional<Seconds> healthy) {
  return healthy && *healthy > Seconds{} ? std::optional(time / *healthy) : std::nullopt;
}

Fields against_healthy_fields(Seconds time, std::optional<Seconds> healthy) {
  const std::optional<double> slowdown = slowdown_of(time, healthy);
  const std::string words = fmt::format("{} ({} when healthy)", slowdown_words(slowdown.value_or(1)),
                                        format_time(healthy.value_or(Seconds{})));
  return {field("healthy_time_s", healthy),
          field("slowdown", slowdown).shown(slowdown ? "Against healthy" : "", words)};
}

std::string gap_words(double gap) { return fmt::format("{:.2f}%", 100 * gap); }

std::string cycle_words(std::vector<std::string> members, size_t most_shown) {
  if (members.size() > most_shown) {
    members.resize(most_shown);
    members.emplace_back("...");
  }
  return fmt::format("{} > {}", fmt::join(members, " > "), members[0]);
}

Field cycles_field(const Machine& machine, Seconds time) {
  const double cycles = std::round(time.value * machine.clock.value);
  return cycles < 0x1p62 ? field("cycles", static_cast<std::int64_t>(cycles)) : field("cycles", cycles);
}

Fields route_fields(const std::optional<sim::RouteCheck>& routes) {
  return {field("virtual_channels", routes ? std::optional(routes->virtual_channels) : std::nullopt),
          field("virtual_channel_rule", routes ? std::optional(routes->rule) : std::nullopt),
          field("dependency_cycle", routes ? routes->cycle : std::vector<ChipId>())};
}

void note_routes(Document& document, const Machine& machine, const std::string& whose,
                 const std::optional<sim::RouteCheck>& routes) {
  constexpr size_t kMostShown = 24;
  if (!routes) return;
  const bool needs_more = routes->virtual_channels > machine.virtual_channels;
  std::string note = fmt::format("{} cannot deadlock with {} ({}); {} has {}{}{}.", whose,
                                 counted(routes->virtual_channels, "virtual channel"), routes->rule, machine.name,
                                 needs_more ? "only " : "", machine.virtual_channels,
                                 needs_more ? ", so it may not be able to run them" : "");
  std::vector<std::string> chips;
  for (const ChipId chip : routes->cycle) chips.push_back(std::to_string(chip));
  if (!chips.empty())
    note += fmt::format(" With one, they could wait in a cycle: chips {}.", cycle_words(chips, kMostShown));
  document.notes.push_back(note);
}

}  // namespace podsim::report
