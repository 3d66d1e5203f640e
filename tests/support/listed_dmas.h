// DMAs for the packet network, from a list.
#pragma once

#include <map>

#include "interconnect/packets/dma_source.h"
#include "support/networks.h"

namespace podsim::testing {

// Each chip starts its DMAs in order; the tags count from 0.
class ListedDmas final : public interconnect::DmaSource {
 public:
  explicit ListedDmas(const std::vector<interconnect::RemoteDma>& dmas) : arrivals(dmas.size()) {
    for (auto dma = dmas.rbegin(); dma != dmas.rend(); ++dma) waiting_[dma->src].push_back(*dma);
  }
  std::optional<interconnect::RemoteDma> next(ChipId chip) override {
    if (waiting_[chip].empty()) return std::nullopt;
    const interconnect::RemoteDma dma = waiting_[chip].back();
    waiting_[chip].pop_back();
    return dma;
  }
  bool arrived(ChipId chip, std::int64_t tag, Time time) override {
    arrivals[tag].emplace_back(chip, time);
    return false;
  }
  double share_done() const override { return 0; }

  std::vector<std::vector<std::pair<ChipId, Time>>> arrivals;

 private:
  std::map<ChipId, std::vector<interconnect::RemoteDma>> waiting_;
};

inline std::vector<interconnect::RemoteDma> random_dmas(const Network& network, Random& random) {
  std::vector<interconnect::RemoteDma> dmas;
  const int count = 1 + random.below(random.below(2) == 0 ? 8 : 300);
  for (Time time = 0; count_of(dmas) < count; time += random.below(3) == 0 ? random.below(3'000'000) : 0) {
    const ChipId src = random.pick(network.live_chips());
    const ChipId dst = random.pick(network.live_chips());
    if (src != dst)
      dmas.push_back({src, dst, 1 + random.below(random.below(2) == 0 ? 9000 : 900'000), time, count_of(dmas)});
  }
  return dmas;
}

}  // namespace podsim::testing
