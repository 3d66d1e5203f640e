#include "sim/network/packet_setup.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/job.h"
#include "base/quantities.h"
#include "base/text.h"
#include "sim/engine/senders.h"
#include "sim/network/evidence.h"
#include "sim/network/fault_story.h"
#include "sim/selection.h"

namespace podsim::sim {

Result<PacketSetup> PacketSetup::make(const System& system, const SimulationOptions& given, const Context& context) {
  const interconnect::Router& router = system.router();
  const Machine& machine = system.machine();
  const int most = given.virtual_channels.value_or(SimulationOptions::kMostVirtualChannels);
  const int virtual_channels = router.has_policy() ? std::min(most, machine.virtual_channels) : most;
  if (router.has_policy() && virtual_channels < 2)
    return bad_option("routing",
                      "{} needs two virtual channels, one of them as its escape; allow two, or choose static",
                      router.name());
  if (constexpr double kMostErrors = 4;
      8 * static_cast<double>(machine.packet_size.value) * machine.bit_error_rate > kMostErrors)
    return bad_input("at this link.bit_error_rate, hardly a packet of {} arrives intact; lower it, or link.packet_size",
                     format_bytes(machine.packet_size));
  PacketSetup setup(system, context);
  setup.options_ = {.arbitration = given.arbitration.value_or(interconnect::Arbitration::kOldestFirst),
                    .moves_runs = !given.packet_by_packet,
                    .seed = static_cast<std::uint64_t>(context.seed)};
  PODSIM_TRY(setup.choose_trace(router.network(), given));
  setup.routes_ = std::make_unique<interconnect::LaneRoutes>(router, virtual_channels);
  PODSIM_TRY(setup.follow_faults(given.on_fault.value_or(faults::Policy::kHalt), virtual_channels));
  return setup;
}

// Built-in routings work their detours out only if the job lasts that long.
Status PacketSetup::follow_faults(faults::Policy policy, int most_virtual_channels) {
  using interconnect::NetworkChange;
  timeline_ = std::make_unique<faults::Timeline>(system_.machine(), system_.network(), system_.faults(), policy);
  struct Detours {
    interconnect::Router router;
    std::optional<interconnect::LaneRoutes> routes;
  };
  std::vector<NetworkChange> reroutings;
  for (const faults::Detection& detection : timeline_->detections()) {
    if (!detection.detour) break;
    PODSIM_ASSIGN(const System damaged, system_.on(*detection.detour));
    const auto routes = [own = std::make_shared<Detours>(Detours{damaged.router()}),
                         most_virtual_channels]() -> interconnect::LaneRoutes& {
      return own->routes ? *own->routes : own->routes.emplace(own->router, most_virtual_channels);
    };
    reroutings.push_back({.time = detection.time, .new_routes = routes});
  }
  options_.changes_after = [timeline = timeline_.get(), reroutings](Time after) {
    std::vector<NetworkChange> changes;
    for (const auto& [time, link, speed] : timeline->link_changes_after(after)) {
      for (const bool backwards : {false, true}) changes.push_back({time, channel_of(link, backwards), speed});
    }
    for (const NetworkChange& rerouting : reroutings) {
      if (rerouting.time <= after) continue;
      if (!changes.empty() && rerouting.time < changes[0].time) changes.clear();
      if (changes.empty() || rerouting.time == changes[0].time) changes.push_back(rerouting);
    }
    return changes;
  };
  return ok();
}

// Unless some are chosen: the first few chips, and the links of the chips that are shown.
Status PacketSetup::choose_trace(const topology::Network& network, const SimulationOptions& given) {
  const bool is_chosen = !given.trace_chips.empty() || !given.trace_links.empty();
  if (!given.is_traced)
    return is_chosen ? bad_input("--trace-chip and --trace-link choose what a trace shows; add --trace FILE") : ok();
  const topology::Slice& slice = network.slice();
  std::vector<ChipId> chips = is_chosen ? std::vector<ChipId>() : network.live_chips();
  chips.resize(std::min(count_of(chips), kUsualTracedChips));
  std::vector<topology::LinkId> links;
  for (const std::string& text : given.trace_chips) {
    PODSIM_ASSIGN(const auto more, about("trace-chip", select_chips(context_->machine(), slice, text)));
    chips.insert(chips.end(), more.begin(), more.end());
  }
  for (const std::string& text : given.trace_links) {
    PODSIM_ASSIGN(const auto more, about("trace-link", select_links(context_->machine(), slice, text)));
    links.insert(links.end(), more.begin(), more.end());
  }
  for (const ChipId chip : given.trace_links.empty() ? chips : std::vector<ChipId>()) {
    for (const topology::Arc& arc : network.arcs(chip)) links.push_back(link_of(arc.channel));
  }
  trace_ = std::make_shared<Trace>();
  network_trace_ =
      std::make_unique<interconnect::NetworkTrace>(*trace_, slice, context_->machine().clock, chips, links);
  options_.trace = network_trace_.get();
  return ok();
}

Delivery PacketSetup::run(interconnect::DmaSource& source) const {
  const TimedPhase phase("simulating packets");
  interconnect::PacketNetwork network(context_->machine(), *routes_, options_);
  const faults::Detection* halting = timeline_->halting();
  const bool has_ended = run_senders(context_->machine(), routes_->network(), network, source,
                                     halting != nullptr ? halting->time : kEndOfTime, context_->monitor);
  const bool halts = halting != nullptr && !has_ended && network.find_deadlock().empty();
  const Time end = halts ? halting->time : network.last_arrival();
  Delivery outcome = outcome_of(network, seconds_of(end));
  outcome.packets->story = story_of(*timeline_, network.rerouted(), end,
                                    halts ? std::optional(backlog_words(network.backlog())) : std::nullopt);
  if (!halts) return outcome;
  const core::Halt halt = halt_by(context_->machine(), routes_->network().slice(), *halting);
  outcome.packets->halt = {std::string(facts_of(halt.cause).name), xla_message(halt), halt.chip, halting->fault.text,
                           halt.remedy};
  return outcome;
}

Delivery PacketSetup::outcome_of(const interconnect::PacketNetwork& network, Seconds time) const {
  const topology::Slice& slice = routes_->network().slice();
  Delivery outcome{time};
  PacketRecord& record = outcome.packets.emplace(
      PacketRecord{std::string(kArbitrationNames[static_cast<int>(options_.arbitration)]),
                   std::string(kPolicyNames[static_cast<int>(timeline_->policy())]), routes_->virtual_channels(),
                   system_.router().has_policy() ? 2 : system_.router().deadlock_check().virtual_channels});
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
    record.retries += own.retries;
    record.escapes += own.escapes;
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

}  // namespace podsim::sim
