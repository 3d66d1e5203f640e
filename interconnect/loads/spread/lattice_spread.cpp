#include "interconnect/loads/spread/lattice_spread.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/parallel.h"
#include "interconnect/loads/spread/lattice_passes.h"
#include "interconnect/loads/spread/lost_paths.h"

namespace podsim::interconnect {

using topology::Port;

LatticeSpread::LatticeSpread(const topology::Slice& slice)
    : slice_(&slice),
      grid_(slice.regular_grid()),
      lane_axis_(static_cast<int>(std::max_element(grid_.shape.sides.begin(), grid_.shape.sides.end()) -
                                  grid_.shape.sides.begin())),
      ring_(grid_.shape.sides[lane_axis_]),
      stride_(2 * ring_ + kLanes),
      rows_(grid_.shape) {
  rows_.sides[lane_axis_] = 1;
  for (const ChipId chip : Ids<ChipId>(slice.chips)) {
    Coordinates at = grid_.shape.coordinates(chip);
    const int place = std::exchange(at[lane_axis_], 0);
    spots_.push_back({rows_.chip_at(at), place});
    auto& ahead = ahead_.emplace_back();
    for (int axis = 0; axis < kAxes; ++axis) {
      if (grid_.has_links(axis)) ahead[axis] = slice.head(slice.channel_at(chip, topology::port_along(axis)));
    }
  }
  order_positions();
  plan_passes();
}

ChipId LatticeSpread::chip_at(Spot spot) const {
  Coordinates at = rows_.coordinates(ChipId{spot.row});
  at[lane_axis_] = spot.place;
  return grid_.shape.chip_at(at);
}

// Within a distance, positions with equally many edges stand together, so that the passes run few, regular loops.
void LatticeSpread::order_positions() {
  const auto for_each_neighbour = [&](ChipId chip, auto visit) {
    for (const Port port : Ids<Port>(topology::kPorts)) {
      if (const ChannelId channel = slice_->channel_at(chip, port); channel != topology::kNoChannel)
        visit(port, slice_->head(channel));
    }
  };
  std::vector<int> hops(slice_->chips, -1);
  std::vector<int> keys(slice_->chips);
  std::vector<ChipId>& order = walk_.displacements;
  order.push_back(ChipId{0});
  hops[0] = 0;
  for (size_t next = 0; next < order.size(); ++next) {
    const ChipId chip = order[next];
    keys[chip] = 512 * hops[chip];
    for_each_neighbour(chip, [&](Port port, ChipId other) {
      if (hops[other] < 0) {
        hops[other] = hops[chip] + 1;
        order.push_back(other);
      }
      if (hops[other] != hops[chip]) keys[chip] += hops[other] < hops[chip] ? 64 : is_backwards(port) ? 8 : 9;
    });
  }
  std::sort(order.begin(), order.end(),
            [&](ChipId a, ChipId b) { return std::tie(keys[a], a) < std::tie(keys[b], b); });
  positions_.resize(static_cast<size_t>(rows_.chips()) * stride_);
  const auto slot_of = [&](ChipId chip) { return spots_[chip].row * stride_ + spots_[chip].place; };
  for (int position = 0; position < count_of(order); ++position) {
    positions_[slot_of(order[position])] = positions_[slot_of(order[position]) + ring_] = position;
    if (hops[order[position]] == count_of(walk_.level_starts)) walk_.level_starts.push_back(position);
  }
  walk_.level_starts.push_back(count_of(order));
  for (const ChipId chip : order) {
    walk_.hops.push_back(hops[chip]);
    auto& neighbours = walk_.neighbours.emplace_back();
    neighbours.fill(positions_[slot_of(chip)]);
    for_each_neighbour(chip, [&](Port port, ChipId other) { neighbours[port] = positions_[slot_of(other)]; });
  }
}

void LatticeSpread::plan_step(LatticeWalk::Pass& pass, int position, bool sums_loads) const {
  LatticeWalk::Run run{position, position + 1, 0, 0};
  for (const int port : {0, 2, 4, 1, 3, 5}) {
    if (pass.ports[position][port] == 0) continue;
    pass.words.push_back(walk_.neighbours[position][port] * kLanes);
    ++run.edges;
  }
  const Spot spot = spots_[walk_.displacements[position]];
  for (int axis = 0; sums_loads && axis < kAxes; ++axis) {
    if (pass.ports[position][topology::port_along(axis)] == 0) continue;
    if (run.summed++ == 0) pass.words.push_back(spot.row);
    pass.words.push_back(axis * count_of(positions_) + spot.place);
  }
  const bool begins_level = count_of(pass.runs) == (pass.level_ends.empty() ? 0 : pass.level_ends.back());
  LatticeWalk::Run* last = begins_level ? nullptr : &pass.runs.back();
  if (last != nullptr && last->edges == run.edges && last->summed == run.summed &&
      (run.first == last->last || run.last == last->first)) {
    *last = {std::min(last->first, run.first), std::max(last->last, run.last), run.edges, run.summed};
  } else {
    pass.runs.push_back(run);
  }
}

void LatticeSpread::plan_passes() {
  walk_.outwards.ports.resize(slice_->chips);
  walk_.inwards.ports.resize(slice_->chips);
  // A position matters on the way back if a + port leads on from it, or from any position on a path to it.
  std::vector<bool> follows_plus(slice_->chips);
  std::vector<bool> matters(slice_->chips);
  for (int position = 0; position < slice_->chips; ++position) {
    matters[position] = follows_plus[position];
    for (const Port port : Ids<Port>(topology::kPorts)) {
      const int other = walk_.neighbours[position][port];
      if (walk_.hops[other] < walk_.hops[position]) walk_.outwards.ports[position][port] = kAllLanes;
      if (walk_.hops[other] <= walk_.hops[position]) continue;
      walk_.inwards.ports[position][port] = kAllLanes;
      if (follows_plus[position] || !is_backwards(port)) matters[position] = follows_plus[other] = true;
    }
  }
  const std::vector<int>& starts = walk_.level_starts;
  for (int level = 1; level + 1 < count_of(starts); ++level) {
    for (int position = starts[level]; position < starts[level + 1]; ++position)
      plan_step(walk_.outwards, position, false);
    walk_.outwards.level_ends.push_back(count_of(walk_.outwards.runs));
  }
  for (int level = count_of(starts) - 2; level >= 0; --level) {
    for (int position = starts[level + 1] - 1; position >= starts[level]; --position) {
      if (matters[position]) plan_step(walk_.inwards, position, true);
    }
    walk_.inwards.level_ends.push_back(count_of(walk_.inwards.runs));
  }
}

// Bit l of a mask says whether the link l places further along the row is alive.
std::vector<LatticeSpread::Trouble> LatticeSpread::troubles_of(const Network& network) const {
  PortMasks all_alive{};
  all_alive.fill(kAllLanes);
  std::vector<Trouble> troubles;
  std::vector<int> trouble_at(slice_->chips, -1);
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (network.speed(channel) > 0) continue;
    Spot spot = spots_[slice_->tail(channel)];
    for (int lane = 0; lane < kLanes; ++lane, spot.place = (spot.place > 0 ? spot.place : ring_) - 1) {
      int& index = trouble_at[spot.row * ring_ + spot.place];
      if (index < 0) {
        index = count_of(troubles);
        troubles.push_back({spot, all_alive});
      }
      troubles[index].live[slice_->port_of(channel)] &= ~(1U << lane);
    }
  }
  return troubles;
}

// Lays the walk on the slice, from the first lane's source. Each row starts one hop from an earlier one.
void LatticeSpread::place(ChipId source, const std::vector<Trouble>& troubles, LatticeBatch& batch) const {
  const int inner = lane_axis_ == 0 ? 1 : 0;
  const int outer = lane_axis_ == 2 ? 1 : 2;
  for (int row = 0; row < count_of(batch.row_slots); source = ahead_[source][outer]) {
    ChipId chip = source;
    for (const int end = row + rows_.sides[inner]; row < end; ++row, chip = ahead_[chip][inner]) {
      const Spot spot = spots_[chip];
      batch.row_slots[row] = spot.row * stride_ + spot.place;
      batch.displacement_slots[spot.row] = row * stride_ + ring_ - spot.place;
    }
  }
  std::fill(batch.troubled.begin(), batch.troubled.end(), 0);
  for (const auto& [spot, live] : troubles) {
    const unsigned position = positions_[batch.displacement_slots[spot.row] + spot.place];
    batch.troubled[position / 64] |= std::uint64_t{1} << (position % 64);
    batch.live[position] = live;
  }
}

Flow LatticeSpread::all_to_all(const Network& network) const {
  const std::vector<Trouble> troubles = troubles_of(network);
  const int rows = rows_.chips();
  const int links = count_of(slice_->links);
  const int batches = rows * ((ring_ + kLanes - 1) / kLanes);
  std::vector<int> farthest(batches);
  const std::vector<double> sums = sum_over_shares(batches, links, [&](Share share, std::span<double> loads) {
    LatticeBatch batch(walk_, rows, count_of(positions_));
    LostPaths lost_paths(network, walk_);
    for (int index = share.first; index < share.last; ++index) {
      const int first_place = index / rows * kLanes;
      std::array<ChipId, kLanes> sources{chip_at({index % rows, first_place})};
      batch.sources = 0;
      for (int lane = 0; lane < kLanes && first_place + lane < ring_; ++lane) {
        if (lane > 0) sources[lane] = ahead_[sources[lane - 1]][lane_axis_];
        if (network.is_alive(sources[lane])) batch.sources |= 1U << lane;
      }
      place(sources[0], troubles, batch);
      count_paths(batch);
      farthest[index] = lost_paths.recover(batch, sources, loads);
      add_loads(batch);
    }
    for (int link = 0; link < links; ++link) {
      const topology::Link& wired = slice_->links[link];
      const Spot spot = spots_[wired.ends[0]];
      const double* const row = &batch.loads[(axis_of(wired.ports[0]) * rows + spot.row) * stride_];
      loads[link] +=
          row[spot.place] + row[spot.place + ring_] + (spot.place < kLanes ? row[spot.place + 2 * ring_] : 0);
    }
  });
  Flow flow{Loads(network.channel_count()), std::ranges::max(farthest)};
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
    flow.loads[channel] = network.speed(channel) > 0 ? sums[link_of(channel)] : 0;
  return flow;
}

}  // namespace podsim::interconnect
