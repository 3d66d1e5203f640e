#include "interconnect/routing/virtual_channels.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <boost/graph/topological_sort.hpp>
#include "base/job.h"
#include "interconnect/routing/axis_routes.h"
#include "interconnect/routing/lane_order.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

using Hops = std::span<const ChannelId>;

// What the rules know about each channel.
struct Channel {
  int index = 0;     // among the channels that leave its chip
  int siblings = 0;  // how many those are
  int place = 0;     // of its axis, in the order that most routes take them
  topology::Port port = topology::kNoPort;
  bool wraps = false;
  bool descends = false;  // away from the first chip
};

using Rule = void (*)(const std::vector<Channel>& channels, Hops path, std::span<int> lanes);

void single(const std::vector<Channel>& /*channels*/, Hops /*path*/, std::span<int> lanes) {
  std::fill(lanes.begin(), lanes.end(), 0);
}

// Cuts the path, from its end, into legs in dimension order. Leg n has virtual channels 2n and 2n + 1: a run along an
// axis starts on the first and moves to the second at a wrap link.
void datelines(const std::vector<Channel>& channels, Hops path, std::span<int> lanes) {
  for (int hop = count_of(path) - 1, leg = 0; hop >= 0; --hop) {
    lanes[hop] = 2 * leg;
    if (hop == 0) break;
    const Channel& before = channels[path[hop - 1]];
    if (before.port != channels[path[hop]].port && before.place >= channels[path[hop]].place) ++leg;
  }
  bool crossed = false;
  for (size_t hop = 0; hop < path.size(); ++hop) {
    const Channel& channel = channels[path[hop]];
    crossed = channel.wraps || (crossed && channels[path[hop - 1]].port == channel.port);
    if (crossed) ++lanes[hop];
  }
}

void wild_hops(const std::vector<Channel>& channels, Hops path, std::span<int> lanes) {
  datelines(channels, path, lanes);
  for (int& lane : lanes) lane = std::min(lane, 2);
}

// On one virtual channel a path may climb towards the first chip and then descend, but not climb again. This rule
// never leaves a cycle.
void up_then_down(const std::vector<Channel>& channels, Hops path, std::span<int> lanes) {
  lanes[0] = 0;
  for (size_t hop = 1; hop < path.size(); ++hop) {
    const bool climbs_again = channels[path[hop - 1]].descends && !channels[path[hop]].descends;
    lanes[hop] = lanes[hop - 1] + (climbs_again ? 1 : 0);
  }
}

struct NamedRule {
  std::string_view name;
  Rule assign;
  bool needs_ports;
};

constexpr std::string_view kDatelineRule = "the second after a wrap link";
constexpr std::array kRules{
    NamedRule{"no cycle of dependencies", single, false},
    NamedRule{"the second after a wrap link, the third for wild hops", wild_hops, true},
    NamedRule{"two for each leg in dimension order", datelines, true},
    NamedRule{"the next one at each turn back towards the first chip", up_then_down, false},
};

AxisOrder commonest_order(const Routes& routes) {
  const topology::Slice& slice = routes.network().slice();
  std::array<std::array<std::int64_t, kAxes>, kAxes> last_turns{};
  routes.for_each_covering_path([&](Hops path) {
    for (int hop = count_of(path) - 1; hop > 0; --hop) {
      const int from = axis_of(slice.port_of(path[hop - 1]));
      const int to = axis_of(slice.port_of(path[hop]));
      if (from == to) continue;
      ++last_turns[from][to];
      break;
    }
  });
  const auto agreement = [&](const AxisOrder& o) {
    return last_turns[o[0]][o[1]] + last_turns[o[0]][o[2]] + last_turns[o[1]][o[2]];
  };
  AxisOrder best{0, 1, 2};
  for (AxisOrder order = best; std::next_permutation(order.begin(), order.end());) {
    if (agreement(order) > agreement(best)) best = order;
  }
  return best;
}

std::vector<Channel> describe_channels(const Network& network, const AxisOrder& order) {
  const topology::Slice& slice = network.slice();

  const std::vector<int> depths = topology::hops_from(network, network.live_chips()[0]);
  std::vector<Channel> channels;
  for (const ChannelId id : Ids<ChannelId>(network.channel_count())) {
    const ChipId tail = slice.tail(id);
    const ChipId head = slice.head(id);
    Channel& channel = channels.emplace_back();
    channel.descends = std::pair(depths[tail], tail) < std::pair(depths[head], head);
    if (!slice.shape || !slice.has_ports()) continue;
    channel.port = slice.port_of(id);
    const int axis = axis_of(channel.port);
    const int advance = slice.shape->coordinates(head)[axis] - slice.shape->coordinates(tail)[axis];
    channel.wraps = is_backwards(channel.port) ? advance >= 0 : advance <= 0;
    channel.place = static_cast<int>(std::find(order.begin(), order.end(), axis) - order.begin());
  }
  for (const ChipId chip : network.live_chips()) {
    const std::span<const Arc> arcs = network.arcs(chip);
    for (int index = 0; index < count_of(arcs); ++index) {
      channels[arcs[index].channel].index = index;
      channels[arcs[index].channel].siblings = count_of(arcs);
    }
  }
  return channels;
}

// Vertex v x (number of channels) + c is virtual channel v of channel c.
class Dependencies {
 public:
  // The rule serves the ways that name no virtual channels.
  Dependencies(absl::FunctionRef<void(WayVisitor)> for_each_way, const std::vector<Channel>& channels, Rule rule) {
    using Edge = std::pair<size_t, size_t>;
    absl::flat_hash_set<Edge> known;
    std::vector<std::uint64_t> seen;  // by vertex, a bit for each turn: most turns repeat, and this spares them the set
    std::vector<int> lanes;
    std::vector<bool> used(1, true);
    for_each_way([&](const Way& way) {
      const Hops path = way.channels;
      if (path.empty()) return;
      stop_if_cancelled();
      lanes.resize(path.size());
      std::copy(way.virtual_channels.begin(), way.virtual_channels.end(), lanes.begin());
      if (way.virtual_channels.empty()) rule(channels, path, lanes);
      for (size_t hop = 0; hop < path.size(); ++hop) {
        if (lanes[hop] >= count_of(used)) used.resize(lanes[hop] + 1);
        used[lanes[hop]] = true;
        if (hop == 0) continue;
        const size_t from = lanes[hop - 1] * channels.size() + path[hop - 1];
        const Channel& next = channels[path[hop]];
        const int turn = lanes[hop] * next.siblings + next.index;
        if (from >= seen.size()) seen.resize(used.size() * channels.size());
        const std::uint64_t bit = turn < 64 ? std::uint64_t{1} << turn : 0;
        if ((seen[from] & bit) != 0) continue;
        seen[from] |= bit;
        known.emplace(from, lanes[hop] * channels.size() + path[hop]);
      }
    });
    for (int lane = 0; lane < count_of(used); ++lane) {
      if (used[lane]) used_.push_back(lane);
    }
    std::vector<Edge> edges(known.begin(), known.end());
    std::sort(edges.begin(), edges.end());
    graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), used.size() * channels.size());
  }

  int virtual_channels() const { return count_of(used_); }
  // The numbers that the rule gave, in order. There may be gaps.
  const std::vector<int>& used() const { return used_; }

  // If there is no cycle: the vertices that have an edge, each before those that follow it.
  std::vector<size_t> sorted() const {
    std::vector<size_t> order;
    boost::topological_sort(graph_, std::back_inserter(order));
    std::vector<bool> is_entered(num_vertices(graph_));
    for (const auto edge : boost::make_iterator_range(edges(graph_))) is_entered[target(edge, graph_)] = true;
    std::erase_if(order, [&](size_t vertex) { return !is_entered[vertex] && out_degree(vertex, graph_) == 0; });
    return {order.rbegin(), order.rend()};
  }

  // A shortest cycle through the first vertex that lies on any; empty if there is none.
  std::vector<ChannelId> find_cycle() const {
    std::vector<int> component(num_vertices(graph_));
    std::vector<int> sizes(boost::strong_components(
        graph_, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph_))));
    for (const int index : component) ++sizes[index];
    const size_t start = std::find_if(component.begin(), component.end(), [&](int index) { return sizes[index] > 1; }) -
                         component.begin();
    if (start == component.size()) return {};

    std::vector<size_t> parent(component.size(), component.size());
    std::vector<size_t> queue{start};
    for (size_t next = 0; parent[start] == component.size(); ++next) {
      for (const size_t vertex : boost::make_iterator_range(adjacent_vertices(queue[next], graph_))) {
        if (parent[vertex] != component.size()) continue;
        parent[vertex] = queue[next];
        queue.push_back(vertex);
      }
    }
    std::vector<ChannelId> cycle;
    for (size_t vertex = parent[start]; vertex != start; vertex = parent[vertex])
      cycle.push_back(ChannelId{static_cast<int>(vertex)});
    cycle.push_back(ChannelId{static_cast<int>(start)});
    std::reverse(cycle.begin(), cycle.end());
    return cycle;
  }

 private:
  using Graph = boost::compressed_sparse_row_graph<>;

  Graph graph_;
  std::vector<int> used_;
};

// Closes the gaps between the numbers that are used, if those are given.
auto chooser(const std::vector<Channel>& channels, Rule rule, const std::vector<int>& used = {}) {
  return [channels, rule, used](Hops path, std::span<int> lanes) {
    rule(channels, path, lanes);
    if (used.empty() || used.back() < count_of(used)) return;
    for (int& lane : lanes) lane = static_cast<int>(std::lower_bound(used.begin(), used.end(), lane) - used.begin());
  };
}

// Some routes come with their proof.
std::optional<DeadlockCheck> own_proof(const Routes& routes) {
  if (routes.given_virtual_channels() > 0)
    return DeadlockCheck{routes.given_virtual_channels(), "as the table gives them"};
  const LaneOrder* order = routes.lane_order();
  if (order == nullptr) return std::nullopt;
  return DeadlockCheck{.virtual_channels = order->virtual_channels(),
                       .rule = order->rule(),
                       .choose = [order](Hops path, std::span<int> lanes) { order->choose(path, lanes); }};
}

// A ring along which routes go straight on at every chip. Finding one shows that one virtual channel is too few,
// without a look at all routes. Empty if there is none.
std::vector<ChannelId> find_waiting_ring(const Routes& routes) {
  const topology::Slice& slice = routes.network().slice();
  if (!slice.grid) return {};
  std::vector<bool> is_tried(slice.channel_count());
  Path path;
  for (const ChannelId start : Ids<ChannelId>(slice.channel_count())) {
    std::vector<ChannelId> ring;
    for (ChannelId channel = start; !is_tried[channel] && routes.network().speed(channel) > 0;) {
      is_tried[channel] = true;
      const ChannelId next = slice.channel_at(slice.head(channel), slice.port_of(channel));
      if (next == topology::kNoChannel || routes.network().speed(next) == 0) break;
      routes.find_path(slice.tail(channel), slice.head(next), path);
      if (path != Path{channel, next}) break;
      ring.push_back(std::exchange(channel, next));
      if (channel == start) return ring;
    }
  }
  return {};
}

// For routes that are safe by construction: by their order of lanes, or by dimension order with datelines.
std::optional<DeadlockCheck> check_by_construction(const Routes& routes) {
  if (routes.lane_order() == nullptr && routes.by_axes() == nullptr) return std::nullopt;
  std::vector<ChannelId> ring = find_waiting_ring(routes);
  if (ring.empty()) return std::nullopt;
  std::optional<DeadlockCheck> check = own_proof(routes);
  if (!check)
    check = {2, kDatelineRule, {}, chooser(describe_channels(routes.network(), routes.by_axes()->order()), datelines)};
  check->cycle = std::move(ring);
  return check;
}

// Where chips have thousands of links the graph would not fit in memory. The last rule needs no graph.
std::optional<DeadlockCheck> check_without_graph(const Routes& routes, const std::vector<Channel>& channels) {
  constexpr double kMostTurns = 3e7;
  double turns = 0;
  for (const Channel& channel : channels) turns += channel.siblings;
  if (std::min(turns, std::pow(routes.network().chip_count(), 2)) <= kMostTurns) return std::nullopt;
  if (std::optional<DeadlockCheck> own = own_proof(routes)) return own;
  DeadlockCheck check{.rule = kRules.back().name, .choose = chooser(channels, up_then_down)};
  std::vector<int> lanes;
  routes.for_each_covering_path([&](Hops path) {
    if (path.empty()) return;
    lanes.resize(path.size());
    up_then_down(channels, path, lanes);
    check.virtual_channels = std::max(check.virtual_channels, lanes.back() + 1);
  });
  return check;
}

}  // namespace

SortedLanes sort_lanes(const Network& network, absl::FunctionRef<void(WayVisitor)> for_each_way) {
  const Dependencies dependencies(for_each_way, describe_channels(network, {}), single);
  const auto lane_of = [count = network.channel_count()](int vertex) {
    return Lane{ChannelId{vertex % count}, vertex / count};
  };
  SortedLanes sorted;
  for (const int vertex : dependencies.find_cycle()) sorted.cycle.push_back(lane_of(vertex));
  if (!sorted.cycle.empty()) return sorted;
  for (const size_t vertex : dependencies.sorted()) sorted.order.push_back(lane_of(static_cast<int>(vertex)));
  return sorted;
}

DeadlockCheck check_deadlock(const Routes& routes) {
  if (std::optional<DeadlockCheck> check = check_by_construction(routes)) return *std::move(check);
  const std::optional<DeadlockCheck> own = own_proof(routes);
  const bool needs_axes = !own && routes.network().slice().has_ports();
  const std::vector<Channel> channels =
      describe_channels(routes.network(), needs_axes ? commonest_order(routes) : AxisOrder{});
  const auto for_each_way = [&](WayVisitor visit) { routes.for_each_covering_path([&](Hops path) { visit({path}); }); };
  if (const std::optional<DeadlockCheck> check = check_without_graph(routes, channels)) return *check;
  DeadlockCheck check{.virtual_channels = INT_MAX};
  for (const NamedRule& rule : kRules) {
    if (rule.needs_ports && !routes.network().slice().has_ports()) continue;
    const Dependencies dependencies(for_each_way, channels, rule.assign);
    std::vector<ChannelId> cycle = dependencies.find_cycle();
    if (cycle.empty() && dependencies.virtual_channels() < check.virtual_channels) {
      check.virtual_channels = dependencies.virtual_channels();
      check.rule = rule.name;
      check.choose = chooser(channels, rule.assign, dependencies.used());
    }
    if (own && (!cycle.empty() || routes.given_virtual_channels() > 1)) check = *own;
    if (rule.assign == single) check.cycle = std::move(cycle);
    // Once one channel has failed, two cannot be beaten; and the later rules seldom beat three.
    if (check.virtual_channels <= 3 || own) break;
  }
  PODSIM_CHECK(check.virtual_channels < INT_MAX);
  if (check.virtual_channels == 2 && check.rule == kRules[1].name) check.rule = kDatelineRule;
  return check;
}

}  // namespace podsim::interconnect
