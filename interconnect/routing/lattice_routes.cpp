#include "interconnect/routing/lattice_routes.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/job.h"
#include "base/random.h"

namespace podsim::interconnect {
namespace {

using topology::Port;
using topology::port_along;

int shortest_count(const std::vector<Steps>& ways) {
  return static_cast<int>(
      std::count_if(ways.begin(), ways.end(), [&](auto& way) { return length_of(way) == length_of(ways[0]); }));
}

// With one table for all chips, a link's load is the sum of the table's hops on its port. This anneals the choice
// among ties towards equal sums, and stops early if the largest reaches the mean, rounded up.
std::vector<Steps> balanced_table(const std::vector<std::vector<Steps>>& ways, int ports) {
  constexpr int kRounds = 200;
  constexpr int kMovesPerRound = 1000;
  std::array<std::int64_t, topology::kPorts> sums{};
  const auto count = [&](const Steps& steps, int times) {
    for (int axis = 0; axis < kAxes; ++axis)
      sums[port_along(axis, steps[axis] < 0)] += std::int64_t{times} * std::abs(steps[axis]);
  };
  const auto unevenness = [&] { return std::inner_product(sums.begin(), sums.end(), sums.begin(), std::int64_t{0}); };
  const auto largest = [&] { return *std::max_element(sums.begin(), sums.end()); };

  std::vector<Steps> table;
  std::vector<int> tied;
  int longest = 0;
  for (const std::vector<Steps>& choices : ways) {
    if (shortest_count(choices) > 1) tied.push_back(count_of(table));
    table.push_back(choices[0]);
    count(choices[0], 1);
    longest = std::max(longest, length_of(choices[0]));
  }
  const std::int64_t ideal = (std::accumulate(sums.begin(), sums.end(), std::int64_t{0}) + ports - 1) / ports;
  std::vector<Steps> best = table;
  std::int64_t best_load = largest();
  Random random(1);
  for (int move = 0; move < kRounds * kMovesPerRound && best_load > ideal && !tied.empty(); ++move) {
    stop_if_cancelled();
    const double heat = 1 - static_cast<double>(move % kMovesPerRound) / kMovesPerRound;
    const int entry = random.pick(tied);
    const Steps other = ways[entry][random.below(shortest_count(ways[entry]))];
    const std::int64_t before = unevenness();
    count(table[entry], -1);
    count(other, 1);
    if (static_cast<double>(unevenness() - before) <= 2.0 * longest * longest * heat * random.fraction()) {
      table[entry] = other;
    } else {
      count(other, -1);
      count(table[entry], 1);
    }
    if (largest() < best_load) {
      best = table;
      best_load = largest();
    }
  }
  return best;
}

}  // namespace

LatticeRoutes::LatticeRoutes(const Network& network, bool balanced) : AxisRoutes(network), ways_(network.chip_count()) {
  Steps steps;
  for (steps[0] = longest_run(0); steps[0] >= -longest_run(0); --steps[0]) {
    for (steps[1] = longest_run(1); steps[1] >= -longest_run(1); --steps[1]) {
      for (steps[2] = longest_run(2); steps[2] >= -longest_run(2); --steps[2])
        ways_[grid().wrap(steps)].push_back(steps);
    }
  }
  for (std::vector<Steps>& ways : ways_) {
    std::stable_sort(ways.begin(), ways.end(), [](auto& a, auto& b) { return length_of(a) < length_of(b); });
  }
  if (balanced) {
    tables_.push_back(balanced_table(ways_, network.channel_count() / network.chip_count()));
  } else {
    for (int parities = 0; parities < 1 << kAxes; ++parities) tables_.push_back(table_by_parity(parities));
  }
  for (const Table& table : tables_) {
    for (const Steps& way : table) {
      for (int axis = 0; axis < kAxes; ++axis) {
        int& reach = reaches_[port_along(axis, way[axis] < 0)];
        reach = std::max(reach, std::abs(way[axis]));
      }
    }
  }
}

LatticeRoutes::Table LatticeRoutes::table_by_parity(int parities) const {
  const auto preference = [&](const Steps& steps) {
    std::array<int, kAxes> key{};
    for (int i = 0; i < kAxes; ++i) {
      const int axis = order()[i];
      const bool odd = (parities >> axis & 1) != 0;
      key[i] = 2 * std::abs(steps[axis]) + ((odd ? steps[axis] < 0 : steps[axis] > 0) ? 1 : 0);
    }
    return key;
  };
  Table table;
  for (const std::vector<Steps>& ways : ways_) {
    table.push_back(*std::max_element(ways.begin(), ways.begin() + shortest_count(ways),
                                      [&](auto& a, auto& b) { return preference(a) < preference(b); }));
  }
  return table;
}

int LatticeRoutes::table_index(ChipId chip) const {
  const Coordinates& at = coordinates(chip);
  return tables_.size() == 1 ? 0 : at[0] % 2 + 2 * (at[1] % 2) + 4 * (at[2] % 2);
}

ChipId LatticeRoutes::displacement(ChipId src, ChipId dst) const {
  const Coordinates& from = coordinates(src);
  const Coordinates& to = coordinates(dst);
  return grid().wrap({to[0] - from[0], to[1] - from[1], to[2] - from[2]});
}

void LatticeRoutes::list_ways(ChipId src, ChipId dst, int slack, std::vector<Steps>& ways) const {
  const std::vector<Steps>& all = ways_[displacement(src, dst)];
  ways.assign(all.begin(), std::find_if(all.begin(), all.end(),
                                        [&](auto& way) { return length_of(way) > length_of(all[0]) + slack; }));
}

// For each table entry and each of its hops on the channel's port, one source puts that hop on the channel.
void LatticeRoutes::for_each_pair_crossing(ChannelId channel, PairVisitor visit) const {
  const Port port = network().slice().port_of(channel);
  const int axis = axis_of(port);
  const int sign = is_backwards(port) ? -1 : 1;
  for (int index = 0; index < count_of(tables_); ++index) {
    for (const ChipId entry : Ids<ChipId>(network().chip_count())) {
      const Steps& steps = tables_[index][entry];
      Coordinates start = coordinates(network().slice().tail(channel));
      for (int i = 0; order()[i] != axis; ++i) start[order()[i]] -= steps[order()[i]];
      for (int hop = 0; hop < sign * steps[axis]; ++hop, start[axis] -= sign) {
        const ChipId src = grid().wrap(start);
        if (table_index(src) == index) visit(src, grid().add(src, entry));
      }
    }
  }
}

// Chips that share a table load the links around them alike, so one source for each table is enough. An odd twist
// changes the parities at the wrap, and then every source is walked.
Flow LatticeRoutes::all_to_all() const {
  const topology::Slice& slice = network().slice();
  const bool symmetric = tables_.size() == 1 || grid().twist % 2 == 0;
  const auto class_of = [&](ChipId chip) { return symmetric ? table_index(chip) : chip; };
  const auto slot_of = [&](ChannelId channel) {
    return class_of(slice.tail(channel)) * topology::kPorts + slice.port_of(channel);
  };
  std::vector<double> sums(std::max(tables_.size(), static_cast<size_t>(slice.chips)) * topology::kPorts);
  std::set<int> walked;
  Flow flow;
  Path path;
  for (const ChipId src : Ids<ChipId>(slice.chips)) {
    if (!walked.insert(class_of(src)).second) continue;
    for (const ChipId dst : Ids<ChipId>(slice.chips)) {
      find_path(src, dst, path);
      for (const ChannelId channel : path) ++sums[slot_of(channel)];
      flow.longest_route = std::max(flow.longest_route, count_of(path));
    }
  }
  for (const ChannelId channel : Ids<ChannelId>(slice.channel_count())) flow.loads.push_back(sums[slot_of(channel)]);
  return flow;
}

// From each chip: each run that a table holds, with the hop that follows it.
void LatticeRoutes::for_each_covering_path(PathVisitor visit) const {
  std::set<Steps> pieces;
  for (const Table& table : tables_) {
    for (const Steps& steps : table) {
      Steps next_hop{};
      for (auto axis = order().rbegin(); axis != order().rend(); ++axis) {
        if (steps[*axis] == 0) continue;
        Steps piece = next_hop;
        piece[*axis] = steps[*axis];
        pieces.insert(piece);
        next_hop = {};
        next_hop[*axis] = steps[*axis] > 0 ? 1 : -1;
      }
    }
  }
  Path path;
  for (const ChipId chip : network().live_chips()) {
    for (const Steps& piece : pieces) visit_live_part(chip, piece, path, visit);
  }
}

}  // namespace podsim::interconnect
