#include "interconnect/collectives/algorithms/pipeline.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>
#include <set>

namespace podsim::interconnect {
namespace {

struct PipelineLayout {
  explicit PipelineLayout(Levels own) : levels(std::move(own)) {
    std::map<std::pair<ChipId, ChipId>, int> places;
    std::set<ChipId> receivers;
    for (const std::vector<Transfer>& level : levels) {
      for (const Transfer& hop : level) places[{hop.src, hop.dst}] = 0;
      hops_per_chip += count_of(level);
    }
    for (auto& [ends, place] : places) {
      place = count_of(pairs);
      pairs.push_back({ends.first, ends.second, 0});
      receivers.insert(ends.second);
    }
    hops_per_chip /= std::max(1, count_of(receivers));
    for (const std::vector<Transfer>& level : levels) {
      absl::flat_hash_map<int, double> sums;
      for (const Transfer& hop : level) sums[places[{hop.src, hop.dst}]] += hop.to - hop.from;
      volumes.emplace_back(sums.begin(), sums.end());
    }
  }

  Levels levels;
  std::vector<Demand> pairs;                                 // that any hop joins, in order
  std::vector<std::vector<std::pair<int, double>>> volumes;  // by level: places among those, and their chunks
  double hops_per_chip = 0;
};

class Pipeline final : public Schedule {
 public:
  using Layouts = std::shared_ptr<const std::vector<PipelineLayout>>;

  Pipeline(const Network& network, Layouts layouts, size_t chosen, int pieces, int chunks_of_piece)
      : Schedule(network),
        layouts_(std::move(layouts)),
        layout_(&(*layouts_)[chosen]),
        pieces_(pieces),
        chunks_of_piece_(chunks_of_piece) {}

  std::vector<SchedulePointer> variants(int pieces) const override {
    std::vector<SchedulePointer> all;
    for (size_t layout = 0; layout < layouts_->size(); ++layout)
      all.push_back(std::make_shared<Pipeline>(network(), layouts_, layout, pieces, chunks_of_piece_));
    return all;
  }

  int steps() const override { return pieces_ + depth() - 1; }
  int chunks_per_buffer() const override { return pieces_ * chunks_of_piece_; }
  double blocks_per_chip() const override { return layout_->hops_per_chip * pieces_; }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    for (int level = std::max(0, step - pieces_ + 1); level <= std::min(step, depth() - 1); ++level) {
      for (Transfer transfer : layout_->levels[level]) {
        transfer.chunk += (step - level) * chunks_of_piece_;
        visit(transfer);
      }
    }
  }

  // Every hop is busy from when the first piece reaches the last level until the last one leaves the first.
  Stretch stretch_at(int step) const override {
    std::vector<Demand> demands = layout_->pairs;
    for (int level = std::max(0, step - pieces_ + 1); level <= std::min(step, depth() - 1); ++level) {
      for (const auto& [place, chunks] : layout_->volumes[level]) demands[place].messages += chunks;
    }
    const bool is_full = step >= depth() - 1 && step < pieces_;
    return {is_full ? depth() - 1 : step, is_full ? pieces_ : step + 1, Traffic::of(network(), std::move(demands))};
  }

 private:
  int depth() const { return count_of(layout_->levels); }

  Layouts layouts_;
  const PipelineLayout* layout_;
  int pieces_;
  int chunks_of_piece_;
};

}  // namespace

SchedulePointer pipeline_on(const Network& network, std::vector<Levels> layouts, int pieces, int chunks_of_piece) {
  auto all = std::make_shared<std::vector<PipelineLayout>>();
  for (Levels& levels : layouts) all->emplace_back(std::move(levels));
  return std::make_shared<Pipeline>(network, std::move(all), 0, pieces, chunks_of_piece);
}

}  // namespace podsim::interconnect
