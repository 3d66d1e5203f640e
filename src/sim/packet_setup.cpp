#include "sim/packet_setup.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"
#include "sim/evidence.h"
#include "sim/fault_story.h"
#include "sim/selection.h"

namespace podsim::sim {
namespace {

struct NamedArbitration {
  std::string_view name;
  interconnect::Arbitration policy;
};
constexpr std::array kArbitrations{NamedArbitration{"oldest-first", interconnect::Arbitration::kOldestFirst},
                                   NamedArbitration{"round-robin", interconnect::Arbitration::kRoundRobin}};

std::string duration_words(double seconds) {
  if (seconds < 2 * 3600) return counted(std::llround(seconds / 60), "minute");
  return seconds < 48 * 3600 ? counted(std::llround(seconds / 3600), "hour")
                             : format_number(seconds / 86400, 2) + " days";
}

}  // namespace

Result<bool> asks_for_simulation(const std::string& model, const SimulationOptions& options) {
  if (same_name(model, "sim")) return true;
  if (!same_name(model, "kernel")) return at("--model", unknown_name("model", model, {"kernel", "sim"}));
  const std::array<std::pair<const char*, bool>, 8> given{{{"--allow-long", options.allow_long},
                                                           {"--on-fault", !options.on_fault.empty()},
                                                           {"--arbitration", !options.arbitration.empty()},
                                                           {"--virtual-channels", !options.virtual_channels.empty()},
                                                           {"--packet-by-packet", options.packet_by_packet},
                                                           {"--trace", !options.trace.empty()},
                                                           {"--trace-chip", !options.trace_chips.empty()},
                                                           {"--trace-link", !options.trace_links.empty()}}};
  for (const auto& [option, is_given] : given) {
    if (is_given) return bad_input("{} needs packets, which the kernel model lacks; add --model sim", option);
  }
  return false;
}

SimulationOptions untraced(SimulationOptions options) {
  options.trace.clear();
  options.trace_chips.clear();
  options.trace_links.clear();
  return options;
}

Status check_effort(const Context& context, const SimulationOptions& options, const Effort& effort,
                    std::string_view quicker) {
  if (effort.simulated > seconds_of(kLatestTime / 4)) {
    return bad_input("this would last {}, and a simulation counts picoseconds for {}; use {}",
                     duration_words(effort.simulated.value), duration_words(seconds_of(kLatestTime / 4).value),
                     quicker);
  }
  const double seconds = effort.packet_hops / 1e7 + effort.dmas / 5e5 + effort.instructions / 6e7;
  if (seconds < 90) return ok();
  const std::string words = fmt::format("simulating this takes roughly {}{}", duration_words(seconds),
                                        quicker.empty() ? "" : fmt::format(", where {} answers at once", quicker));
  if (seconds > 3600 && !options.allow_long)
    return bad_input("{}; use fewer bytes or chips, or add --allow-long", words);
  context.monitor.announce(words);
  return ok();
}

Result<PacketSetup> PacketSetup::make(const Context& context, interconnect::Router& router,
                                      const SimulationOptions& given, std::span<const faults::Fault> faults) {
  constexpr int kMostVirtualChannels = 1 << 10;
  if (!router.has_fixed_paths()) {
    return bad_input(
        "--routing: {} splits messages over many paths, which only the kernel model can; packets need static, "
        "dimension-order or table:FILE",
        router.name());
  }
  PacketSetup setup;
  setup.context_ = &context;
  setup.router_ = &router;
  PODSIM_ASSIGN(const NamedArbitration* arbitration,
                at("--arbitration", find_named(kArbitrations, "arbitration",
                                               given.arbitration.empty() ? kArbitrations[0].name : given.arbitration)));
  setup.arbitration_ = arbitration->name;
  setup.options_ = {arbitration->policy, !given.packet_by_packet};
  std::int64_t most = kMostVirtualChannels;
  if (!given.virtual_channels.empty()) {
    PODSIM_ASSIGN(most, at("--virtual-channels", parse_integer(given.virtual_channels, 1, most)));
  }
  PODSIM_TRY(setup.choose_trace(router.network(), given));
  setup.routes_ = std::make_unique<interconnect::LaneRoutes>(router, static_cast<int>(most));
  PODSIM_TRY(setup.follow_faults(faults, given.on_fault, static_cast<int>(most)));
  return setup;
}

// Detours are worked out only if the job lasts that long. A user's table has none, so the default routing gives them.
Status PacketSetup::follow_faults(std::span<const faults::Fault> faults, const std::string& policy,
                                  int most_virtual_channels) {
  if (!policy.empty() && !same_name(policy, "halt") && !same_name(policy, "reroute"))
    return at("--on-fault", unknown_name("policy", policy, {"halt", "reroute"}));
  timeline_ = std::make_unique<faults::Timeline>(
      context_->machine, router_->network(), faults,
      same_name(policy, "reroute") ? faults::Policy::kReroute : faults::Policy::kHalt);
  for (const auto& [time, link, speed] : timeline_->link_changes()) {
    for (const bool backwards : {false, true}) options_.changes.push_back({time, channel_of(link, backwards), speed});
  }
  struct Detours {
    interconnect::Router router;
    std::optional<interconnect::LaneRoutes> routes;
  };
  for (const faults::Detection& detection : timeline_->detections()) {
    if (!detection.detour) break;
    Warnings none;
    PODSIM_ASSIGN(
        interconnect::Router router,
        interconnect::Router::make(*detection.detour, router_->is_users_table() ? "static" : router_->name(), none));
    const auto routes = [own = std::make_shared<Detours>(Detours{std::move(router)}),
                         most_virtual_channels]() -> interconnect::LaneRoutes& {
      return own->routes ? *own->routes : own->routes.emplace(own->router, most_virtual_channels);
    };
    options_.changes.push_back({.time = detection.time, .new_routes = routes});
  }
  std::stable_sort(options_.changes.begin(), options_.changes.end(), [](auto& a, auto& b) { return a.time < b.time; });
  return ok();
}

// Unless some are chosen: the first few chips, and the links of the chips that are shown.
Status PacketSetup::choose_trace(const topology::Network& network, const SimulationOptions& given) {
  constexpr int kUsualChips = 4;
  const bool is_chosen = !given.trace_chips.empty() || !given.trace_links.empty();
  if (given.trace.empty())
    return is_chosen ? bad_input("--trace-chip and --trace-link choose what a trace shows; add --trace FILE") : ok();
  const topology::Slice& slice = network.slice();
  std::vector<ChipId> chips = is_chosen ? std::vector<ChipId>() : network.live_chips();
  chips.resize(std::min(count_of(chips), kUsualChips));
  std::vector<topology::LinkId> links;
  for (const std::string& text : given.trace_chips) {
    PODSIM_ASSIGN(const auto more, at("--trace-chip", select_chips(context_->machine, slice, text)));
    chips.insert(chips.end(), more.begin(), more.end());
  }
  for (const std::string& text : given.trace_links) {
    PODSIM_ASSIGN(const auto more, at("--trace-link", select_links(context_->machine, slice, text)));
    links.insert(links.end(), more.begin(), more.end());
  }
  for (const ChipId chip : given.trace_links.empty() ? chips : std::vector<ChipId>()) {
    for (const topology::Arc& arc : network.arcs(chip)) links.push_back(link_of(arc.channel));
  }
  trace_ = std::make_shared<Trace>();
  network_trace_ = std::make_unique<interconnect::NetworkTrace>(*trace_, slice, context_->machine.clock, chips, links);
  options_.trace = network_trace_.get();
  return ok();
}

PacketSetup::Outcome PacketSetup::run(interconnect::DmaSource& source) const {
  interconnect::PacketNetwork network(context_->machine, *routes_, options_);
  const faults::Detection* halting = timeline_->halting();
  const bool has_ended = run_senders(context_->machine, routes_->network(), network, source,
                                     halting != nullptr ? halting->time : kEndOfTime, context_->monitor);
  const bool halts = halting != nullptr && !has_ended && network.find_deadlock().empty();
  const Time end = halts ? halting->time : network.last_arrival();
  Outcome outcome = outcome_of(network, seconds_of(end));
  outcome.packets.story = story_of(*timeline_, network.rerouted(), end,
                                   halts ? std::optional(backlog_words(network.backlog())) : std::nullopt);
  if (!halts) return outcome;
  const core::Halt halt = halt_by(context_->machine, routes_->network().slice(), *halting);
  outcome.packets.halt = {std::string(facts_of(halt.cause).name), xla_message(halt), halt.chip, halting->fault.text,
                          halt.remedy};
  return outcome;
}

PacketSetup::Outcome PacketSetup::outcome_of(const interconnect::PacketNetwork& network, Seconds time) const {
  const topology::Slice& slice = routes_->network().slice();
  Outcome outcome{time,
                  {arbitration_, timeline_->policy() == faults::Policy::kHalt ? "halt" : "reroute",
                   routes_->virtual_channels(), router_->deadlock_check().virtual_channels}};
  PacketRecord& record = outcome.packets;
  const auto share = [&](Time part) { return part == 0 ? 0 : std::min(1.0, seconds_of(part) / time); };
  const auto mean = [](double waited, std::int64_t packets) {
    return Seconds{packets == 0 ? 0 : 1e-12 * waited / static_cast<double>(packets)};
  };
  const std::vector<interconnect::ChannelCounts> counts = network.counts();
  double waited = 0;
  for (const interconnect::ChannelCounts& own : counts) {
    outcome.uses.push_back(
        {static_cast<double>(own.bytes), share(own.busy), share(own.blocked), mean(own.waited, own.packets)});
    record.packet_hops += own.packets;
    waited += own.waited;
  }
  record.mean_wait = mean(waited, record.packet_hops);
  interconnect::Loads busy(counts.size());
  for (const ChipId chip : routes_->network().live_chips()) {
    for (const auto [to, channel] : routes_->network().arcs(chip)) {
      const interconnect::ChannelUse& use = outcome.uses[channel];
      busy[channel] = use.busy * routes_->network().speed(channel);
      record.links.push_back(
          {chip, to, slice.channel_name(channel), counts[channel].bytes, use.busy, use.blocked, use.mean_wait});
    }
  }
  record.busy_links = *link_use(routes_->network(), busy);
  for (const auto [channel, virtual_channel] : network.find_deadlock())
    record.deadlock.push_back({slice.channel_name(channel), slice.head(channel), virtual_channel});
  record.trace = trace_;
  return outcome;
}

void write_simulated_links(Context& context, const topology::Network& network, const PacketRecord& packets,
                           const std::vector<interconnect::ChannelUse>& uses, std::ostream& out) {
  if (packets.halt || !packets.deadlock.empty())
    context.warnings.push_back(
        fmt::format("the job {}, and these are its links until then; leave out --emit to see why",
                    packets.halt ? "halted" : "deadlocked"));
  write_links(network, uses, true, out);
}

}  // namespace podsim::sim
