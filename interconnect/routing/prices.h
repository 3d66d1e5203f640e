// Prices that grow steeply with a link's load, and the cheapest paths under them.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// ratio^(2^squarings). Unlike exp(), it is the same to the last bit on every platform.
inline double steep(double ratio, int squarings) {
  for (int i = 0; i < squarings; ++i) ratio *= ratio;
  return ratio;
}

// The highest load for its speed, of those that are kept by orbit of channels.
inline double busiest_of(std::span<const double> loads, std::span<const double> speeds) {
  double most = 0;
  for (size_t orbit = 0; orbit < loads.size(); ++orbit)
    most = std::max(most, loads[orbit] > 0 ? loads[orbit] / speeds[orbit] : 0);
  return most;
}

// Dijkstra's search, whose memory serves one source after another.
class CheapestPaths {
 public:
  explicit CheapestPaths(const Network& network);

  // Prices are by channel. With a target, stops once that is reached.
  void run(ChipId source, std::span<const double> prices, std::optional<ChipId> target = std::nullopt);

  double cost(ChipId chip) const { return cost_[chip]; }
  // The last hop to a chip, turned round: its `to` is the chip before.
  const Arc& arrival(ChipId chip) const { return arrival_[chip]; }
  // The chips reached, cheapest first.
  std::span<const ChipId> order() const { return order_; }
  void path_to(ChipId chip, Path& path) const;

 private:
  void sift_up(int position, ChipId chip);
  ChipId pop();

  const Network* network_;
  std::vector<double> cost_;
  std::vector<Arc> arrival_;
  std::vector<ChipId> order_;
  std::vector<ChipId> heap_;
  std::vector<int> heap_position_;
};

}  // namespace podsim::interconnect
