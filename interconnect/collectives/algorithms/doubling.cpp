#include "interconnect/collectives/algorithms/doubling.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace podsim::interconnect {
namespace {

// The steps along one axis. Every place holds the same, as seen from itself, so places are known by their offsets.
class DoublingAxis {
 public:
  DoublingAxis(int side, int stride, bool swings)
      : side_(side),
        stride_(stride),
        swings_(swings && side % 2 == 0),
        flips_bits_(!swings_ && std::has_single_bit(static_cast<unsigned>(side))) {
    std::vector<bool> is_held(side);
    is_held[0] = true;
    for (int power = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)) / 2); power > 0; power /= 2) {
      const int swing =
          std::countr_zero(static_cast<unsigned>(power)) % 2 == 0 ? (1 + 2 * power) / 3 : (1 - 2 * power) / 3;
      const int hop = hops_.emplace_back(swings_ ? swing : power);
      for (const int theirs : std::vector(held_)) {
        const int offset = flips_bits_ ? hop ^ theirs : wrapped(swings_ ? hop - theirs : hop + theirs);
        if (!is_held[offset]) held_.push_back(offset);
        is_held[offset] = true;
      }
      counts_.push_back(count_of(held_));
    }
    PODSIM_CHECK(count_of(held_) == side);
  }

  int steps() const { return count_of(hops_); }
  int partner(int rank, int step, int sign) const { return moved(rank, hops_[step], sign); }
  std::span<const int> held_before(int step) const { return std::span(held_).first(counts_[step]); }
  std::span<const int> new_in(int step) const { return held_before(step + 1).subspan(counts_[step]); }

  int moved(int rank, int offset, int sign) const {
    const int place = rank / stride_ % side_;
    const int other =
        flips_bits_ ? place ^ offset : wrapped(place + (swings_ && place % 2 == 1 ? -sign : sign) * offset);
    return rank + (other - place) * stride_;
  }

 private:
  int wrapped(int place) const { return (place % side_ + side_) % side_; }

  int side_;
  int stride_;
  bool swings_;
  bool flips_bits_;
  std::vector<int> hops_;
  std::vector<int> held_{0};  // in the order of their arrival
  std::vector<int> counts_{1};
};

class DoublingGather final : public Schedule {
 public:
  DoublingGather(const Network& network, const Collective& collective, bool swings)
      : Schedule(network), groups_(collective.groups) {
    int stride = groups_.size();
    for (const int side : groups_.radices.empty() ? std::vector{groups_.size()} : groups_.radices) {
      stride /= side;
      if (side > 1) steps_ += axes_.emplace_back(side, stride, swings).steps();
    }
    for (int first = 0; first < count_of(axes_); ++first) {
      add_part(first, 1);
      if (swings) add_part(first, -1);
    }
    if (collective.op != CollectiveKind::kAllReduce || !std::has_single_bit(static_cast<unsigned>(groups_.size())))
      return;
    for (Part& part : parts_) number_freely(part);
  }

  int steps() const override { return steps_; }
  int chunks_per_buffer() const override { return groups_.size(); }
  double blocks_per_chip() const override {
    return count_of(parts_) * (parts_[0].numbers.empty() ? groups_.size() - 1.0 : steps_);
  }

  void for_each_block(int step, Numbering /*numbering*/, BlockVisitor visit) const override {
    for_each_receipt(step, [&](const Part& part, int rank, int partner, Transfer transfer) {
      if (!part.numbers.empty()) {
        transfer.chunk = part.numbers[partner] >> step << step;
        return visit({transfer, 1 << step});
      }
      std::vector<int> owners{rank};
      for (int axis = 0; axis < count_of(axes_); ++axis) {
        for (const int owner : std::exchange(owners, {})) {
          for (const int offset : offsets(part, step, axis))
            owners.push_back(axes_[axis].moved(owner, offset, part.sign));
        }
      }
      for (const int owner : owners) {
        transfer.chunk = owner;
        visit({transfer});
      }
    });
  }

  void for_each_transfer(int step, TransferVisitor visit) const override { split_blocks(step, visit); }

  Stretch stretch_at(int step) const override {
    std::vector<Demand> demands;
    for_each_receipt(step, [&](const Part& part, int /*rank*/, int /*partner*/, const Transfer& transfer) {
      double chunks = transfer.to - transfer.from;
      for (int axis = 0; axis < count_of(axes_); ++axis) chunks *= count_of(offsets(part, step, axis));
      demands.push_back({transfer.src, transfer.dst, chunks});
    });
    return {step, step + 1, Traffic::of(network(), std::move(demands))};
  }

 private:
  struct Turn {
    int axis;
    std::vector<int> done;  // steps of each axis
  };
  struct Part {
    int sign;
    std::vector<Turn> turns;   // by step
    std::vector<int> numbers;  // of each rank's chunk, if that is not the rank
  };

  // The axes take turns, counted back from the last step, which moves the most.
  void add_part(int axis, int sign) {
    Part& part = parts_.emplace_back(Part{sign, std::vector<Turn>(steps_)});
    std::vector<int> done;
    for (const DoublingAxis& own : axes_) done.push_back(own.steps());
    for (int step = steps_ - 1; step >= 0; axis = (axis + 1) % count_of(axes_)) {
      if (done[axis] == 0) continue;
      --done[axis];
      part.turns[step--] = {axis, done};
    }
  }

  int partner_of(const Part& part, int step, int rank) const {
    const Turn& turn = part.turns[step];
    return axes_[turn.axis].partner(rank, turn.done[turn.axis], part.sign);
  }

  // With powers of two, each step joins sets of ranks in pairs. A bit for each step then makes every set one block.
  void number_freely(Part& part) const {
    part.numbers.resize(groups_.size());
    std::vector<int> least(groups_.size());  // of the ranks whose chunks each holds
    std::iota(least.begin(), least.end(), 0);
    for (int step = 0; step < steps_; ++step) {
      const std::vector<int> before = least;
      for (int rank = 0; rank < groups_.size(); ++rank) {
        least[rank] = std::min(before[rank], before[partner_of(part, step, rank)]);
        if (least[rank] != before[rank]) part.numbers[rank] |= 1 << step;
      }
    }
  }

  std::span<const int> offsets(const Part& part, int step, int axis) const {
    const Turn& turn = part.turns[step];
    return axis == turn.axis ? axes_[axis].new_in(turn.done[axis]) : axes_[axis].held_before(turn.done[axis]);
  }

  void for_each_receipt(int step,
                        absl::FunctionRef<void(const Part&, int rank, int partner, const Transfer&)> visit) const {
    const double parts = count_of(parts_);
    for (const Group& group : groups_.members) {
      for (int rank = 0; rank < groups_.size(); ++rank) {
        for (int index = 0; index < count_of(parts_); ++index) {
          const int partner = partner_of(parts_[index], step, rank);
          visit(parts_[index], rank, partner, {group[partner], group[rank], 0, index / parts, (index + 1) / parts});
        }
      }
    }
  }

  Groups groups_;
  std::vector<DoublingAxis> axes_;
  std::vector<Part> parts_;
  int steps_ = 0;
};

}  // namespace

Result<SchedulePointer> by_recursive_doubling(const Network& network, const Collective& collective, int /*pieces*/) {
  return made_from_gather(std::make_shared<DoublingGather>(network, collective, false), collective.op);
}

Result<SchedulePointer> by_swing(const Network& network, const Collective& collective, int /*pieces*/) {
  return made_from_gather(std::make_shared<DoublingGather>(network, collective, true), collective.op);
}

}  // namespace podsim::interconnect
