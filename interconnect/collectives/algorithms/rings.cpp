#include "interconnect/collectives/algorithms/rings.h"

#include <algorithm>
#include <numeric>

#include "interconnect/collectives/algorithms/axis_parts.h"
#include "interconnect/collectives/algorithms/ring_order.h"

namespace podsim::interconnect {
namespace {

// A place is a number whose digits say where a chip stands on each ring. In phase p, a part goes round the rings of its
// p-th digit, and takes along all that it has gathered.
//
// A phase has as many steps as its longest ring needs. A shorter ring spreads its own over them, so that its links are
// busy throughout: beside a ring of 8, a ring of 4 moves 3/7 of a block in each of 7 steps.
//
// A ring that is only a line sends whole blocks both ways, as far as its ends.
class RingGather final : public Schedule {
 public:
  RingGather(const Network& network, Groups groups, std::vector<std::vector<int>> rank_at, std::vector<AxisPart> parts,
             int directions, std::vector<bool> lines = {})
      : Schedule(network),
        groups_(std::move(groups)),
        rank_at_(std::move(rank_at)),
        parts_(std::move(parts)),
        directions_(directions),
        is_line_(std::move(lines)) {
    is_line_.resize(groups_.radices.size());
    for (size_t phase = 0; phase < groups_.radices.size(); ++phase) {
      int longest = 0;
      for (const AxisPart& part : parts_) longest = std::max(longest, groups_.radices[part.digits[phase]]);
      phase_starts_.push_back(phase_starts_.back() + longest - 1);
      strides_.push_back(groups_.stride(static_cast<int>(phase)));
    }
  }

  int steps() const override { return phase_starts_.back(); }
  int chunks_per_buffer() const override { return groups_.size(); }

  void for_each_transfer(int step, TransferVisitor visit) const override { split_blocks(step, visit); }

  void for_each_block(int step, Numbering numbering, BlockVisitor visit) const override {
    const int phase = phase_of(step);
    const int slots = phase_starts_[phase + 1] - phase_starts_[phase];
    for_each_lane(phase, [&](const Lane& lane) {
      const int ring_steps = groups_.radices[lane.digit] - 1;
      const int end = (step - phase_starts_[phase] + 1) * ring_steps;
      const Layout layout = layout_of(*lane.part, phase, numbering);
      for (int done = end - ring_steps, next = 0; done < end; done = next) {
        const int ring_step = done / slots;
        next = std::min(end, (ring_step + 1) * slots);
        const auto fraction = [&](int at) {
          return std::lerp(lane.from, lane.to, static_cast<double>(at - ring_step * slots) / slots);
        };
        for_each_sender(lane, [&](const std::vector<int>& rank_at, int place, ChipId src, ChipId dst) {
          if (is_line_[lane.digit] && !(stays_inside(place, lane, 1) && stays_inside(place, lane, -ring_step))) return;
          const int origin = moved(place, lane.digit, -lane.sign * ring_step);
          int first = 0;
          for (size_t later = phase; later < strides_.size(); ++later) {
            const int digit = lane.part->digits[later];
            first += origin / strides_[digit] % groups_.radices[digit] * layout.strides[digit];
          }
          for (const int start : layout.starts)
            visit({{src, dst, rank_at[first + start], fraction(done), fraction(next)}, layout.chunks, layout.stride});
        });
      }
    });
  }

  double blocks_per_chip() const override {
    double blocks = 0;
    for (size_t phase = 0; phase < strides_.size(); ++phase) {
      for (const AxisPart& part : parts_)
        blocks += (phase_starts_[phase + 1] - phase_starts_[phase]) * (is_line_[part.digits[phase]] ? 1 : directions_);
    }
    return blocks;
  }

  Stretch stretch_at(int step) const override {
    const int phase = phase_of(step);
    const int slots = phase_starts_[phase + 1] - phase_starts_[phase];
    std::vector<Demand> demands;
    if (std::ranges::any_of(parts_, [&](const AxisPart& part) { return is_line_[part.digits[phase]]; })) {
      for_each_block(step, Numbering::kFree, [&](const Block& block) {
        demands.push_back({block.first.src, block.first.dst, (block.first.to - block.first.from) * block.chunks});
      });
      return {step, step + 1, Traffic::of(network(), std::move(demands))};
    }
    for_each_lane(phase, [&](const Lane& lane) {
      int held = 1;
      for (int earlier = 0; earlier < phase; ++earlier) held *= groups_.radices[lane.part->digits[earlier]];
      const double chunks = (lane.to - lane.from) * held * (groups_.radices[lane.digit] - 1) / slots;
      for_each_sender(lane, [&](const auto&, int, ChipId src, ChipId dst) { demands.push_back({src, dst, chunks}); });
    });
    return {phase_starts_[phase], phase_starts_[phase + 1], Traffic::of(network(), std::move(demands))};
  }

 private:
  // One direction of one part.
  struct Lane {
    const AxisPart* part;
    int digit;
    int sign;
    double from;
    double to;
  };

  int phase_of(int step) const {
    return static_cast<int>(std::upper_bound(phase_starts_.begin(), phase_starts_.end(), step) -
                            phase_starts_.begin()) -
           1;
  }

  int moved(int place, int digit, int by) const {
    const int radix = groups_.radices[digit];
    const int value = place / strides_[digit] % radix;
    return place + ((value + by + radix) % radix - value) * strides_[digit];
  }

  bool stays_inside(int place, const Lane& lane, int by) const {
    const int value = place / strides_[lane.digit] % groups_.radices[lane.digit] + lane.sign * by;
    return value >= 0 && value < groups_.radices[lane.digit];
  }

  // When a phase begins, a place holds the shards of all that differ from it only in the digits gathered so far. They
  // lie in runs: `chunks` of them, `stride` apart, from each of `starts`. Where there are several digits, a place is
  // its rank.
  struct Layout {
    std::vector<int> strides;  // of each digit, in a chunk's number
    std::vector<int> starts{0};
    int chunks = 1;
    int stride = 1;
  };

  Layout layout_of(const AxisPart& part, int phase, Numbering numbering) const {
    Layout layout{strides_};
    for (int index = 0, stride = 1; numbering == Numbering::kFree && index < count_of(part.digits); ++index)
      layout.strides[part.digits[index]] = std::exchange(stride, stride * groups_.radices[part.digits[index]]);
    std::vector<int> gathered(part.digits.begin(), part.digits.begin() + phase);
    std::sort(gathered.begin(), gathered.end(), [&](int a, int b) { return layout.strides[a] < layout.strides[b]; });
    for (const int digit : gathered) {
      if (layout.chunks == 1) layout.stride = layout.strides[digit];
      if (layout.strides[digit] == layout.chunks * layout.stride) {
        layout.chunks *= groups_.radices[digit];
        continue;
      }
      for (int i = 0, more = count_of(layout.starts) * (groups_.radices[digit] - 1); i < more; ++i)
        layout.starts.push_back(layout.starts[i] + layout.strides[digit]);
    }
    return layout;
  }

  void for_each_lane(int phase, absl::FunctionRef<void(const Lane&)> visit) const {
    for (const AxisPart& part : parts_) {
      for (int direction = 0; direction < directions_; ++direction) {
        const auto fraction = [&](double at) { return std::lerp(part.from, part.to, at / directions_); };
        const bool is_line = is_line_[part.digits[phase]];
        visit({&part, part.digits[phase], direction == 0 ? 1 : -1, fraction(is_line ? 0 : direction),
               fraction(is_line ? directions_ : direction + 1)});
      }
    }
  }

  template <typename Visit>
  void for_each_sender(const Lane& lane, Visit visit) const {
    for (size_t group = 0; group < rank_at_.size(); ++group) {
      const auto chip_at = [&](int place) { return groups_.members[group][rank_at_[group][place]]; };
      for (int place = 0; place < groups_.size(); ++place) {
        visit(rank_at_[group], place, chip_at(place), chip_at(moved(place, lane.digit, lane.sign)));
      }
    }
  }

  Groups groups_;
  std::vector<std::vector<int>> rank_at_;  // for each group, by place
  std::vector<AxisPart> parts_;
  int directions_;
  std::vector<bool> is_line_;  // by digit
  std::vector<int> phase_starts_{0};
  std::vector<int> strides_;
};

std::vector<std::vector<int>> in_order_of_rank(const Groups& groups) {
  std::vector<int> ranks(groups.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  return {groups.members.size(), ranks};
}

// The digits along which each chip is wired to the next, but no last one back to its first. A longer line is left to
// the routes, since its steps all differ.
std::vector<bool> lines_of(const Network& network, const Groups& groups) {
  constexpr int kLongestLine = 64;
  std::vector<bool> lines;
  for (int digit = 0; digit < count_of(groups.radices); ++digit) {
    const auto are_apart = [&](ChipId a, ChipId b) { return network.channel_between(a, b) == topology::kNoChannel; };
    const auto is_open = [&](const Group& line) { return are_apart(line.back(), line.front()); };
    const auto is_whole = [&](const Group& line) { return std::ranges::adjacent_find(line, are_apart) == line.end(); };
    const std::vector<Group> all = groups.lines(digit);
    lines.push_back(groups.radices[digit] <= kLongestLine && std::ranges::all_of(all, is_open) &&
                    std::ranges::any_of(all, is_whole));
  }
  return lines;
}

SchedulePointer gather_on_one_ring(const Network& network, const Groups& groups, int directions) {
  std::vector<std::vector<int>> orders;
  orders.reserve(groups.members.size());
  for (const Group& group : groups.members) orders.push_back(ring_order(network, group, groups.radices));
  return std::make_shared<RingGather>(network, Groups{groups.members, {groups.size()}}, std::move(orders),
                                      std::vector{AxisPart{0, 1, {0}}}, directions);
}

}  // namespace

Result<SchedulePointer> gather_on_ring(const Network& network, const Groups& groups) {
  return gather_on_one_ring(network, groups, 1);
}

Result<SchedulePointer> gather_on_two_way_ring(const Network& network, const Groups& groups) {
  return gather_on_one_ring(network, groups, 2);
}

SchedulePointer gather_parts(const Network& network, const Groups& groups, std::vector<AxisPart> parts) {
  return std::make_shared<RingGather>(network, groups, in_order_of_rank(groups), std::move(parts), 2,
                                      lines_of(network, groups));
}

Result<SchedulePointer> gather_by_axis(const Network& network, const Groups& groups) {
  if (groups.radices.empty()) {
    return bad_input("by-axis needs a shape with no dead chips; choose breadth-first, ring, two-way-ring or direct");
  }
  std::vector<AxisCost> axes;
  for (int digit = 0; digit < count_of(groups.radices); ++digit) {
    axes.push_back({groups.radices[digit], closeness(network, groups, digit) == topology::Closeness::kRing ? 2 : 1});
  }
  return std::make_shared<RingGather>(network, groups, in_order_of_rank(groups), axis_parts(axes), 2,
                                      lines_of(network, groups));
}

}  // namespace podsim::interconnect
