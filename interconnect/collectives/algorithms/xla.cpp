#include "interconnect/collectives/algorithms/xla.h"

#include <algorithm>
#include <numeric>

#include "interconnect/collectives/algorithms/rings.h"

namespace podsim::interconnect {
namespace {

class HalfRings final : public Schedule {
 public:
  HalfRings(const Network& network, Groups groups) : Schedule(network), groups_(std::move(groups)) {}

  int steps() const override { return groups_.size() / 2; }
  int chunks_per_buffer() const override { return groups_.size(); }
  double blocks_per_chip() const override { return 2.0 * steps(); }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    const int ranks = groups_.size();
    const double half = step == meeting_step() ? 0.5 : 0;
    for (const Group& group : groups_.members) {
      for (int rank = 0; rank < ranks; ++rank) {
        visit({group[rank], group[(rank + 1) % ranks], (rank + ranks - step) % ranks, 0, 1 - half});
        visit({group[rank], group[(rank + ranks - 1) % ranks], (rank + step) % ranks, half, 1});
      }
    }
  }

  Stretch stretch_at(int step) const override {
    Stretch stretch = Schedule::stretch_at(step);
    if (step != meeting_step()) std::tie(stretch.first, stretch.last) = std::pair(0, meeting_step());
    return stretch;
  }

 private:
  // In which the chip opposite a shard's owner gets half from each side. An odd ring ends before it.
  int meeting_step() const { return (groups_.size() - 1) / 2; }

  Groups groups_;
};

// All-gathers of different fractions of each shard, which end together. Each numbers the members in its own way.
class SideBySide final : public Schedule {
 public:
  struct Part {
    SchedulePointer gather;
    std::vector<int> ranks;  // by its own number
  };

  SideBySide(const Network& network, std::vector<Part> parts) : Schedule(network), parts_(std::move(parts)) {
    for (const Part& part : parts_) steps_ = std::max(steps_, part.gather->steps());
  }

  int steps() const override { return steps_; }
  int chunks_per_buffer() const override { return count_of(parts_[0].ranks); }
  double blocks_per_chip() const override {
    return std::accumulate(parts_.begin(), parts_.end(), 0.0,
                           [](double sum, const Part& part) { return sum + part.gather->blocks_per_chip(); });
  }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    for (const Part& part : parts_) {
      if (step < start_of(part)) continue;
      part.gather->for_each_transfer(step - start_of(part), [&](Transfer transfer) {
        transfer.chunk = part.ranks[transfer.chunk];
        visit(transfer);
      });
    }
  }

  void for_each_block(int step, Numbering numbering, BlockVisitor visit) const override {
    for (const Part& part : parts_) {
      if (step < start_of(part)) continue;
      part.gather->for_each_block(step - start_of(part), numbering, [&](const Block& block) {
        return numbering == Numbering::kFree ? visit(block) : for_each_run(part, block, visit);
      });
    }
  }

  Stretch stretch_at(int step) const override {
    Stretch all{0, steps_};
    std::vector<Demand> demands;
    for (const Part& part : parts_) {
      const int start = start_of(part);
      const Stretch own = step < start ? Stretch{-start, 0} : part.gather->stretch_at(step - start);
      all.first = std::max(all.first, start + own.first);
      all.last = std::min(all.last, start + own.last);
      const std::vector<Demand> listed = own.traffic.listed(network());
      demands.insert(demands.end(), listed.begin(), listed.end());
    }
    all.traffic = Traffic::of(network(), std::move(demands));
    return all;
  }

 private:
  int start_of(const Part& part) const { return steps_ - part.gather->steps(); }

  // The block's chunks by rank, in runs that are evenly spaced.
  static void for_each_run(const Part& part, const Block& block, BlockVisitor visit) {
    std::vector<int> ranks(block.chunks);
    for (int index = 0; index < block.chunks; ++index)
      ranks[index] = part.ranks[block.first.chunk + index * block.stride];
    std::ranges::sort(ranks);
    for (int first = 0; first < block.chunks;) {
      Block run{block.first, 1, first + 1 < block.chunks ? ranks[first + 1] - ranks[first] : 1};
      run.first.chunk = ranks[first];
      while (first + run.chunks < block.chunks && ranks[first + run.chunks] == ranks[first] + run.chunks * run.stride)
        ++run.chunks;
      visit(run);
      first += run.chunks;
    }
  }

  std::vector<Part> parts_;
  int steps_ = 0;
};

// One physical axis of a box.
struct BoxAxis {
  int digit = 0;
  bool has_dead_link = false;
  bool is_twisted = false;
  int directions = 2;        // 1 on a line
  std::vector<int> ranks;    // in the order in which a part that ends on this axis numbers them
  std::vector<int> radices;  // likewise

  int ring_digit() const { return is_twisted ? count_of(radices) - 1 : digit; }
};

// Going on through the twist leads back after twice the side, by way of the other half of the long axes. So the rings
// are the last digit, and the first of those axes keeps half of its digit.
void follow_twist(const Groups& groups, const std::vector<int>& next, BoxAxis& axis) {
  const int side = groups.radices[axis.digit];
  std::vector<int> ranks;
  std::vector<bool> is_taken(groups.size());
  for (int first = 0; first < groups.size(); ++first) {
    for (int rank = first; rank >= 0 && !is_taken[rank]; rank = next[rank]) {
      is_taken[rank] = true;
      ranks.push_back(rank);
    }
  }
  if (std::count(next.begin(), next.end(), -1) > 0 || groups.size() == side || next[ranks[side - 1]] == 0) return;
  int halved = 0;
  while (ranks[side] < groups.stride(halved)) ++halved;
  axis.radices[halved] /= 2;
  axis.radices.erase(axis.radices.begin() + axis.digit);
  axis.radices.push_back(2 * side);
  axis.ranks = std::move(ranks);
  axis.is_twisted = true;
}

BoxAxis box_axis(const Network& network, const Groups& groups, int digit) {
  const topology::Slice& slice = network.slice();
  const Group& first = groups.members[0];
  BoxAxis axis{.digit = digit, .ranks = std::vector<int>(groups.size()), .radices = groups.radices};
  std::iota(axis.ranks.begin(), axis.ranks.end(), 0);
  const auto is_step = [&](ChannelId channel) {
    return channel != topology::kNoChannel && slice.head(channel) == first[groups.stride(digit)];
  };
  int along = 0;
  while (along < kAxes && !is_step(slice.channel_at(first[0], topology::port_along(along)))) ++along;
  if (along == kAxes) return axis;

  std::vector<int> places(slice.chips, -1);  // in all groups, one after another
  for (int place = 0; const Group& group : groups.members) {
    for (const ChipId chip : group) places[chip] = place++;
  }
  std::vector<int> next(groups.size(), -1);
  for (const ChipId chip : network.live_chips()) {
    const ChannelId channel = slice.channel_at(chip, topology::port_along(along));
    if (places[chip] < 0 || channel == topology::kNoChannel) continue;
    const int ahead = places[slice.head(channel)];
    if (ahead < 0 || ahead / groups.size() != places[chip] / groups.size()) continue;
    axis.has_dead_link |= network.speed(channel) == 0;
    if (ahead < groups.size()) next[places[chip]] = ahead;
  }
  axis.directions = std::count(next.begin(), next.end(), -1) > 0 ? 1 : 2;
  if (slice.grid && slice.grid->twist > 0) follow_twist(groups, next, axis);
  return axis;
}

class Box {
 public:
  Box(const Network& network, const Groups& groups) : network_(&network), groups_(&groups) {
    for (int digit = 0; network.slice().has_ports() && digit < count_of(groups.radices); ++digit)
      axes_.push_back(box_axis(network, groups, digit));
    demotes_ = std::ranges::count_if(axes_, &BoxAxis::has_dead_link) == 1;
  }

  bool is_twisted() const { return std::ranges::any_of(axes_, &BoxAxis::is_twisted); }
  bool has_unequal_sides() const {
    return !axes_.empty() && std::ranges::min(groups_->radices) < std::ranges::max(groups_->radices);
  }

  Result<SchedulePointer> in_phases() const {
    return demotes_ ? gather_parts(*network_, *groups_, parts()) : gather_by_axis(*network_, *groups_);
  }

  SchedulePointer side_by_side() const {
    std::vector<SideBySide::Part> gathers;
    for (AxisPart part : parts()) {
      const BoxAxis& last = axes_[part.digits.back()];
      for (int& digit : part.digits) digit -= last.is_twisted && digit > last.digit ? 1 : 0;
      part.digits.back() = last.ring_digit();
      Groups renumbered{groups_->members, last.radices};
      for (Group& group : renumbered.members) {
        const Group by_rank = group;
        for (int place = 0; place < count_of(group); ++place) group[place] = by_rank[last.ranks[place]];
      }
      gathers.push_back({gather_parts(*network_, renumbered, {part}), last.ranks});
    }
    return std::make_shared<SideBySide>(*network_, std::move(gathers));
  }

 private:
  // The axis that ends a part's all-gather carries most of it, and the one that comes first the least.
  std::vector<AxisPart> parts() const {
    std::vector<AxisPart> all;
    for (const BoxAxis& last : axes_) {
      if (demotes_ && last.has_dead_link) continue;
      const double length = last.radices[last.ring_digit()];
      const double from = all.empty() ? 0 : all.back().to;
      std::vector<int>& digits =
          all.emplace_back(AxisPart{from, from + last.directions * length / (length - 1)}).digits;
      for (int turn = 1; turn <= count_of(axes_); ++turn) digits.push_back((last.digit + turn) % count_of(axes_));
      std::stable_partition(digits.begin(), digits.end(), [&](int digit) { return axes_[digit].has_dead_link; });
    }
    const double whole = all.back().to;
    for (AxisPart& part : all) std::tie(part.from, part.to) = std::pair(part.from / whole, part.to / whole);
    return all;
  }

  const Network* network_;
  const Groups* groups_;
  std::vector<BoxAxis> axes_;
  bool demotes_ = false;
};

}  // namespace

Result<SchedulePointer> gather_as_xla(const Network& network, const Groups& groups) {
  if (groups.radices.size() <= 1) return gather_parts(network, {groups.members, {groups.size()}}, {{0, 1, {0}}});
  const Box box(network, groups);
  return box.is_twisted() ? box.side_by_side() : box.in_phases();
}

SchedulePointer gather_as_xla_in_few_steps(const Network& network, const Collective& collective) {
  if (collective.groups.radices.size() <= 1)
    return collective.op == CollectiveKind::kAllReduce ? std::make_shared<HalfRings>(network, collective.groups)
                                                       : nullptr;
  const Box box(network, collective.groups);
  return box.has_unequal_sides() && !box.is_twisted() ? box.side_by_side() : nullptr;
}

}  // namespace podsim::interconnect
