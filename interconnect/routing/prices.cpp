#include "interconnect/routing/prices.h"

#include <limits>
#include "base/job.h"

namespace podsim::interconnect {
namespace {

constexpr double kUnreached = std::numeric_limits<double>::infinity();

}  // namespace

CheapestPaths::CheapestPaths(const Network& network)
    : network_(&network),
      cost_(network.chip_count()),
      arrival_(network.chip_count()),
      heap_position_(network.chip_count()) {}

void CheapestPaths::sift_up(int position, ChipId chip) {
  const double cost = cost_[chip];
  for (int parent = 0; position > 0 && cost < cost_[heap_[parent = (position - 1) / 2]]; position = parent) {
    heap_[position] = heap_[parent];
    heap_position_[heap_[position]] = position;
  }
  heap_[position] = chip;
  heap_position_[chip] = position;
}

// The hole sinks to the bottom without a branch to mispredict, and the last chip rises from there.
ChipId CheapestPaths::pop() {
  const ChipId top = heap_[0];
  const int size = count_of(heap_) - 1;
  int hole = 0;
  for (int child = 1; child < size; child = 2 * hole + 1) {
    child += cost_[heap_[child + 1]] < cost_[heap_[child]] ? 1 : 0;
    heap_[hole] = heap_[child];
    heap_position_[heap_[hole]] = hole;
    hole = child;
  }
  if (hole < size) sift_up(hole, heap_[size]);
  heap_.pop_back();
  return top;
}

void CheapestPaths::run(ChipId source, std::span<const double> prices, std::optional<ChipId> target) {
  stop_if_cancelled();
  std::fill(cost_.begin(), cost_.end(), kUnreached);
  cost_[source] = 0;
  order_.clear();
  heap_.assign(1, source);
  while (!heap_.empty()) {
    const ChipId chip = pop();
    order_.push_back(chip);
    if (chip == target) return;
    for (const Arc& arc : network_->arcs(chip)) {
      const double cost = cost_[chip] + prices[arc.channel];
      if (cost >= cost_[arc.to]) continue;
      if (cost_[arc.to] == kUnreached) {
        heap_position_[arc.to] = count_of(heap_);
        heap_.push_back(arc.to);
      }
      cost_[arc.to] = cost;
      arrival_[arc.to] = {chip, arc.channel};
      sift_up(heap_position_[arc.to], arc.to);
    }
  }
}

void CheapestPaths::path_to(ChipId chip, Path& path) const {
  path.clear();
  for (; chip != order_[0]; chip = arrival_[chip].to) path.push_back(arrival_[chip].channel);
  std::reverse(path.begin(), path.end());
}

}  // namespace podsim::interconnect
