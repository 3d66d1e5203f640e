#include "sim/network/evidence.h"
#include "base/format.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace podsim::sim {

SliceState state_of(const Network& network) {
  const topology::Slice& slice = network.slice();
  SliceState state{.name = slice.name,
                   .kind = std::string(slice.kind()),
                   .chips = count_of(network.live_chips()),
                   .links = network.live_link_count(),
                   .link_rate = slice.link_rate,
                   .dead_chips = network.dead_chips(),
                   .dead_links = count_of(slice.links) - network.live_link_count()};
  for (int axis = 0; axis < kAxes; ++axis) {
    if (slice.grid && slice.grid->wraps[axis]) state.wrapping_axes += kAxisNames[axis];
  }
  for (const topology::LinkId link : Ids<topology::LinkId>(count_of(slice.links))) {
    const double speed = network.speed(channel_of(link));
    if (speed > 0 && speed < slice.links[link].speed) ++state.slow_links;
    state.has_one_rate &= slice.links[link].speed == 1;
  }
  double least = network.channel_count();
  for (const ChipId chip : network.live_chips()) least = std::min(least, network.capacity(chip));
  state.least_chip_rate = slice.link_rate * least;
  return state;
}

Result<LinkUse> link_use(const topology::Network& network, const interconnect::Loads& loads) {
  constexpr double kHot = 0.98;
  const topology::Slice& slice = network.slice();
  if (!std::all_of(loads.begin(), loads.end(), [](double load) { return std::isfinite(load); })) {
    return bad_input("{} has too many shortest paths to count; use static routing, or a smaller wiring", slice.name);
  }
  const interconnect::Bottleneck bottleneck = interconnect::find_bottleneck(network, loads);
  LinkUse use{.max_load = bottleneck.load};
  if (bottleneck.load == 0) return use;
  use.busiest = slice.channel_name(bottleneck.channel);
  use.busiest_src = slice.tail(bottleneck.channel);
  use.busiest_dst = slice.head(bottleneck.channel);
  use.busiest_speed = network.speed(bottleneck.channel);
  for (const char axis : kAxisNames) use.by_axis.push_back({{axis}});

  double capacity = 0;
  for (const ChipId chip : network.live_chips()) {
    for (const topology::Arc& arc : network.arcs(chip)) {
      const double load = loads[arc.channel] / network.speed(arc.channel);
      const auto count_in = [&](LinkUse::Links& links) {
        links.mean_load += (load - links.mean_load) / ++links.count;
        links.max_load = std::max(links.max_load, load);
        if (load >= kHot * bottleneck.load) ++links.hot;
      };
      count_in(use.all);
      if (slice.has_ports()) count_in(use.by_axis[axis_of(slice.port_of(arc.channel))]);
      use.total_load += loads[arc.channel];
      capacity += network.speed(arc.channel);
    }
  }
  std::erase_if(use.by_axis, [](const LinkUse::Links& links) { return links.count == 0; });
  use.utilisation = use.total_load / (capacity * bottleneck.load);
  return use;
}

Limit limit_of(Seconds kernel_time, Seconds bandwidth_time, const std::optional<PacketRecord>& packets, Seconds time) {
  constexpr double kNotable = 0.2;  // of the time
  const Seconds latency = kernel_time - bandwidth_time;
  if (!packets || time == Seconds{}) return latency > bandwidth_time ? Limit::kLatency : Limit::kLinks;
  // Even the busiest link idles while the first packets come and the last ones go. What kept it idle for longer?
  const double busy = packets->busy_links.max_load;
  const double unexplained = 1 - busy - latency / time;
  double blocked = 0;
  for (const PacketRecord::Link& link : packets->links) blocked = std::max(blocked, link.blocked);
  const auto is_stall = [](const PacketRecord::Event& event) {
    return event.kind == "stall" || event.kind == "recovery";
  };
  if (unexplained > kNotable) {
    if (std::any_of(packets->story.begin(), packets->story.end(), is_stall)) return Limit::kStall;
    if (constexpr int kHopsOfRetry = 200; packets->retries * kHopsOfRetry > packets->packet_hops)
      return Limit::kRetries;
    if (blocked > unexplained / 2) return Limit::kBuffers;
  }
  return busy < 0.5 ? Limit::kLatency : Limit::kLinks;
}

std::optional<Wiring> wiring_under(Context& context, const interconnect::Router& router,
                                   const interconnect::Traffic& traffic) {
  constexpr int kMostRoutedChips = 256;
  constexpr int kMostPlaces = 40;
  constexpr int kMostLinks = 50'000;
  if (!context.detail) return std::nullopt;
  const topology::Network& network = router.network();
  const topology::Slice& slice = network.slice();
  if (count_of(slice.links) > kMostLinks) {
    context.warnings.push_back(fmt::format("{} has {}, and a picture shows at most {}, so it is not drawn", slice.name,
                                           counted(count_of(slice.links), "link"), format_count(kMostLinks)));
    return std::nullopt;
  }
  const interconnect::Loads loads = router.carry(traffic).loads;
  Wiring wiring{slice.shape, slice.chips};
  std::vector<int> degrees(slice.chips);
  std::vector<int> places;  // by channel
  for (const topology::LinkId id : Ids<topology::LinkId>(count_of(slice.links))) {
    const topology::Link& link = slice.links[id];
    const bool has_ports = link.ports[0] != topology::kNoPort;
    const topology::ChannelId channel = slice.from_plus_end(id);
    wiring.links.push_back({{slice.tail(channel), slice.head(channel)},
                            has_ports ? axis_of(link.ports[0]) : -1,
                            network.speed(channel),
                            {loads[channel], loads[reverse(channel)]}});
    for (const ChipId end : link.ends) places.push_back(degrees[end]++);
  }
  if (slice.chips > kMostRoutedChips || *std::max_element(degrees.begin(), degrees.end()) > kMostPlaces ||
      router.has_users_routes() || router.routes() == nullptr)
    return wiring;
  interconnect::Path path;
  for (const ChipId src : Ids<ChipId>(slice.chips)) {
    std::string& paths = wiring.routes.emplace_back();
    for (const ChipId dst : Ids<ChipId>(slice.chips)) {
      path.clear();
      if (src != dst && network.is_alive(src) && network.is_alive(dst)) router.routes()->find_path(src, dst, path);
      for (const topology::ChannelId channel : path) paths += static_cast<char>('0' + places[channel]);
      paths += ' ';
    }
  }
  return wiring;
}

void add_healthy_loads(const topology::Slice& slice, const interconnect::Loads& loads, Wiring& wiring) {
  for (const topology::LinkId id : Ids<topology::LinkId>(count_of(slice.links)))
    wiring.healthy_loads.push_back({loads[slice.from_plus_end(id)], loads[reverse(slice.from_plus_end(id))]});
}

std::optional<Wiring> wiring_under_all_to_all(Context& context, const System& system,
                                              const std::optional<System>& healthy) {
  const interconnect::Traffic traffic = interconnect::Traffic::all_to_all();
  std::optional<Wiring> wiring = wiring_under(context, system.router(), traffic);
  if (wiring && healthy) add_healthy_loads(system.slice(), healthy->router().carry(traffic).loads, *wiring);
  return wiring;
}

std::optional<RouteCheck> check_routes(const interconnect::Router& router) {
  if (router.has_policy()) return std::nullopt;
  const interconnect::DeadlockCheck& found = router.deadlock_check();
  RouteCheck check{found.virtual_channels, std::string(found.rule)};
  for (const topology::ChannelId channel : found.cycle) check.cycle.push_back(router.network().slice().tail(channel));
  return check;
}

}  // namespace podsim::sim
