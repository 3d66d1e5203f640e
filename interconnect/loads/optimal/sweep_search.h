// The cheapest paths from eight sources at once, each in a lane of a vector.
//
// This is Bellman and Ford's method: it sweeps over all chips, forwards and backwards by turns, until no cost falls.
// That is more arithmetic than Dijkstra's, but without a branch to mispredict, and several times as fast.
#pragma once

#include <span>
#include <vector>

#include "interconnect/loads/spread/lanes.h"
#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

class SweepSearch {
 public:
  // No price is taken to be less than this, so that each hop still adds to a sum of them.
  static double least_price(std::span<const double> prices);

  explicit SweepSearch(const Network& network);

  // Prices are by channel.
  void set_prices(std::span<const double> prices);
  // Searches from one batch of sources after another, and calls visit(source, lane), which may use the next two.
  void for_each(std::span<const Source> sources, absl::FunctionRef<void(const Source&, int lane)> visit);

  double cost(int lane, ChipId chip) const { return costs_[chip].lanes[lane]; }
  void path_to(int lane, ChipId chip, Path& path) const;

  // A hop into a chip.
  struct Entry {
    double price;
    ChipId from;
    ChannelId channel;
  };

 private:
  void run(std::span<const Source> sources);

  std::vector<Entry> entries_;
  std::vector<int> first_entry_;  // of each chip, and the end
  std::array<std::vector<ChipId>, 2> orders_;
  std::vector<LaneValues> costs_;
};

}  // namespace podsim::interconnect
