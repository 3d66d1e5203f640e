#include "interconnect/collectives/schedule.h"

#include <algorithm>

namespace podsim::interconnect {
namespace {

Transfer reversed(const Transfer& copy) {
  return {copy.dst, copy.src, copy.chunk, copy.from, copy.to, Action::kReduce};
}

class Backwards final : public Schedule {
 public:
  explicit Backwards(SchedulePointer gather) : Schedule(gather->network()), gather_(std::move(gather)) {}

  int steps() const override { return gather_->steps(); }
  int chunks_per_buffer() const override { return gather_->chunks_per_buffer(); }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    gather_->for_each_transfer(steps() - 1 - step, [&](const Transfer& copy) { visit(reversed(copy)); });
  }

  void for_each_block(int step, Numbering numbering, BlockVisitor visit) const override {
    gather_->for_each_block(steps() - 1 - step, numbering, [&](const Block& copies) {
      visit({reversed(copies.first), copies.chunks, copies.stride});
    });
  }
  double blocks_per_chip() const override { return gather_->blocks_per_chip(); }

  std::vector<SchedulePointer> variants(int pieces) const override {
    std::vector<SchedulePointer> all = gather_->variants(pieces);
    for (SchedulePointer& variant : all) variant = reduce_scatter_from(variant);
    return all;
  }

  Stretch stretch_at(int step) const override {
    Stretch forwards = gather_->stretch_at(steps() - 1 - step);
    Traffic& traffic = forwards.traffic;
    for (Demand& demand : traffic.demands) std::swap(demand.src, demand.dst);
    if (!traffic.is_all_to_all()) traffic = Traffic::of(network(), std::move(traffic.demands));
    return {steps() - forwards.last, steps() - forwards.first, std::move(traffic)};
  }

 private:
  SchedulePointer gather_;
};

class Sequence final : public Schedule {
 public:
  Sequence(SchedulePointer first, SchedulePointer second)
      : Schedule(first->network()), first_(std::move(first)), second_(std::move(second)) {
    PODSIM_CHECK(first_->chunks_per_buffer() == second_->chunks_per_buffer());
  }

  int steps() const override { return first_->steps() + second_->steps(); }
  int chunks_per_buffer() const override { return first_->chunks_per_buffer(); }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    const int offset = first_->steps();
    if (step < offset) {
      first_->for_each_transfer(step, visit);
    } else {
      second_->for_each_transfer(step - offset, visit);
    }
  }

  void for_each_block(int step, Numbering numbering, BlockVisitor visit) const override {
    const int offset = first_->steps();
    (step < offset ? first_ : second_)->for_each_block(step < offset ? step : step - offset, numbering, visit);
  }
  double blocks_per_chip() const override { return first_->blocks_per_chip() + second_->blocks_per_chip(); }

  Stretch stretch_at(int step) const override {
    const int offset = first_->steps();
    if (step < offset) return first_->stretch_at(step);
    Stretch later = second_->stretch_at(step - offset);
    return {later.first + offset, later.last + offset, std::move(later.traffic)};
  }

 private:
  SchedulePointer first_;
  SchedulePointer second_;
};

}  // namespace

Stretch Schedule::stretch_at(int step) const {
  std::vector<Demand> demands;
  for_each_transfer(step, [&](const Transfer& t) { demands.push_back({t.src, t.dst, t.to - t.from}); });
  return {step, step + 1, Traffic::of(network(), std::move(demands))};
}

double Schedule::blocks_per_chip() const {
  std::vector<bool> receives(network().chip_count());
  double blocks = 0;
  for (int step = 0; step < steps(); ++step) {
    for_each_block(step, Numbering::kByRank, [&](const Block& block) {
      receives[block.first.dst] = true;
      ++blocks;
    });
  }
  return blocks / std::max(1.0, static_cast<double>(std::count(receives.begin(), receives.end(), true)));
}

void Schedule::for_each_block(int step, Numbering /*numbering*/, BlockVisitor visit) const {
  for_each_transfer(step, [&](const Transfer& transfer) { visit({transfer}); });
}

void Schedule::split_blocks(int step, TransferVisitor visit) const {
  for_each_block(step, Numbering::kByRank, [&](const Block& block) {
    Transfer transfer = block.first;
    for (int i = 0; i < block.chunks; ++i, transfer.chunk += block.stride) visit(transfer);
  });
}

SchedulePointer reduce_scatter_from(SchedulePointer all_gather) {
  return std::make_shared<Backwards>(std::move(all_gather));
}

SchedulePointer made_from_gather(const SchedulePointer& gather, CollectiveKind op) {
  if (op == CollectiveKind::kAllGather) return gather;
  SchedulePointer scatter = reduce_scatter_from(gather);
  return op == CollectiveKind::kReduceScatter ? scatter : std::make_shared<Sequence>(scatter, gather);
}

}  // namespace podsim::interconnect
