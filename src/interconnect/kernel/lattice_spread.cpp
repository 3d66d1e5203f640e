#include "interconnect/kernel/lattice_spread.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/parallel.h"
#include "interconnect/kernel/lattice_passes.h"
#include "interconnect/kernel/lost_paths.h"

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
  order_positions();
  walk_.nearer = edges_to(-1);
  walk_.farther = edges_to(1);
}

int LatticeSpread::row_of(ChipId chip) const {
  Coordinates at = grid_.shape.coordinates(chip);
  at[lane_axis_] = 0;
  return rows_.chip_at(at);
}

ChipId LatticeSpread::chip_in(int row, int place) const {
  Coordinates at = rows_.coordinates(ChipId{row});
  at[lane_axis_] = place;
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
    keys[chip] = 64 * hops[chip];
    for_each_neighbour(chip, [&](Port, ChipId other) {
      if (hops[other] < 0) {
        hops[other] = hops[chip] + 1;
        order.push_back(other);
      }
      if (hops[other] != hops[chip]) keys[chip] += hops[other] < hops[chip] ? 8 : 1;
    });
  }
  std::sort(order.begin(), order.end(),
            [&](ChipId a, ChipId b) { return std::tie(keys[a], a) < std::tie(keys[b], b); });
  std::vector<int> position_of(order.size());
  for (int position = 0; position < count_of(order); ++position) position_of[order[position]] = position;
  for (const ChipId chip : order) {
    walk_.hops.push_back(hops[chip]);
    auto& neighbours = walk_.neighbours.emplace_back();
    neighbours.fill(-1);
    for_each_neighbour(chip, [&](Port port, ChipId other) { neighbours[port] = position_of[other]; });
  }
}

LatticeWalk::Edges LatticeSpread::edges_to(int hops_farther) const {
  LatticeWalk::Edges result;
  for (int position = 0; position < slice_->chips; ++position) {
    int count = 0;
    for (const Port port : Ids<Port>(topology::kPorts)) {
      const int other = walk_.neighbours[position][port];
      if (other < 0 || walk_.hops[other] != walk_.hops[position] + hops_farther) continue;
      // A link's slot is that of the chip at its + port.
      const ChipId owner = walk_.displacements[is_backwards(port) ? other : position];
      const int offset = first_slot(0, axis_of(port)) + grid_.shape.coordinates(owner)[lane_axis_];
      result.edges.push_back({static_cast<std::uint16_t>(other), static_cast<std::uint16_t>(row_of(owner)),
                              static_cast<std::uint32_t>(offset)});
      ++count;
    }
    if (result.runs.empty() || result.runs.back().edges_each != count)
      result.runs.push_back({position, position, count});
    ++result.runs.back().last;
  }
  return result;
}

// Bit l of a slot says whether the link l places further along the row is alive.
std::vector<LaneMask> LatticeSpread::live_lanes(const Network& network) const {
  std::vector<LaneMask> masks(first_slot(rows_.chips(), 0), kAllLanes);
  for (const topology::LinkId link : Ids<topology::LinkId>(count_of(slice_->links))) {
    if (network.speed(channel_of(link)) > 0) continue;
    const ChipId owner = slice_->links[link].ends[0];
    LaneMask* row = &masks[first_slot(row_of(owner), axis_of(slice_->links[link].ports[0]))];
    for (int slot = grid_.shape.coordinates(owner)[lane_axis_]; slot < stride_; slot += ring_) {
      for (int lane = 0; lane < kLanes && lane <= slot; ++lane) row[slot - lane] &= ~(1U << lane);
    }
  }
  return masks;
}

Flow LatticeSpread::all_to_all(const Network& network) const {
  const std::vector<LaneMask> masks = live_lanes(network);
  const int rows = rows_.chips();
  const int slots = count_of(masks);
  const int batches = rows * ((ring_ + kLanes - 1) / kLanes);
  std::vector<int> farthest(batches);
  std::vector<Coordinates> row_starts;
  row_starts.reserve(rows);
  for (const ChipId row : Ids<ChipId>(rows)) row_starts.push_back(rows_.coordinates(row));
  std::vector<int> slot_of_chip;
  for (const ChipId chip : Ids<ChipId>(slice_->chips)) {
    slot_of_chip.push_back(first_slot(row_of(chip), 0) + grid_.shape.coordinates(chip)[lane_axis_]);
  }

  // The sums hold the slots, and after them the links, for what the scalar search adds.
  const auto sums =
      sum_over_shares(batches, slots + count_of(slice_->links), [&](Share share, std::span<double> loads) {
        LatticeBatch batch(walk_, masks, rows);
        LostPaths lost_paths(network, walk_);
        for (int index = share.first; index < share.last; ++index) {
          const int first_place = index / rows * kLanes;
          std::array<ChipId, kLanes> sources{};
          batch.sources = 0;
          for (int lane = 0; lane < kLanes && first_place + lane < ring_; ++lane) {
            sources[lane] = chip_in(index % rows, first_place + lane);
            if (network.is_alive(sources[lane])) batch.sources |= 1U << lane;
          }
          const Coordinates origin = grid_.shape.coordinates(sources[0]);
          for (int row = 0; row < rows; ++row) {
            const Coordinates& start = row_starts[row];
            batch.row_slots[row] =
                slot_of_chip[grid_.wrap({origin[0] + start[0], origin[1] + start[1], origin[2] + start[2]})];
          }
          count_paths(batch);
          farthest[index] = lost_paths.recover(batch, sources, loads.subspan(slots));
          add_loads(batch, loads.data());
        }
      });

  // Reversing every path turns all-to-all into itself, so both directions of a link carry the same.
  Flow flow{Loads(network.channel_count()), *std::max_element(farthest.begin(), farthest.end())};
  for (const topology::LinkId link : Ids<topology::LinkId>(count_of(slice_->links))) {
    const int first = slot_of_chip[slice_->links[link].ends[0]] + first_slot(0, axis_of(slice_->links[link].ports[0]));
    double both_ways = sums[slots + link];
    for (int slot = first, end = (first / stride_ + 1) * stride_; slot < end; slot += ring_) both_ways += sums[slot];
    flow.loads[channel_of(link)] = flow.loads[channel_of(link, true)] = both_ways / 2;
  }
  return flow;
}

}  // namespace podsim::interconnect
