#include <algorithm>
#include <numeric>

#include "base/job.h"
#include "interconnect/loads/optimal/split_flow.h"

namespace podsim::interconnect {
namespace {

class PathFlow final : public SplitFlow {
 public:
  // Starts with each demand on one path, which shuns the links already taken.
  PathFlow(const Network& network, const Traffic& traffic)
      : first_demand_(traffic.demands.data()),
        sources_(sources_of(network, traffic)),
        cheapest_(network, traffic),
        slowness_(slowness_of(network)),
        prices_(slowness_),
        loads_(slowness_.size()),
        sides_(slowness_.size()),
        parts_(traffic.demands.size()) {
    for (const Source& source : sources_) {
      const CheapestPaths& search = cheapest_.search(source, prices_);
      for (const Demand& demand : source.demands) {
        Part& part = parts_of(demand).emplace_back(Part{.messages = demand.messages});
        search.path_to(demand.dst, part.path);
        for (const ChannelId channel : part.path) {
          loads_[channel] += demand.messages;
          prices_[channel] += slowness_[channel];
        }
      }
    }
  }

  Loads loads() const override {
    Loads total(loads_.size());
    for (const std::vector<Part>& parts : parts_) {
      for (const Part& part : parts) {
        for (const ChannelId channel : part.path) total[channel] += part.messages;
      }
    }
    return total;
  }

  bool for_each_share(ShareVisitor visit) const override {
    for (size_t index = 0; index < parts_.size(); ++index) {
      for (const Part& part : parts_[index]) {
        for (const ChannelId channel : part.path) visit(first_demand_[index].dst, channel, part.messages);
      }
    }
    return true;
  }

  double improve(double level, int squarings, std::span<double> price_sums) override {
    constexpr int kSweepsOverKnownPaths = 4;
    level_ = level;
    squarings_ = squarings;
    for (const ChannelId channel : Ids<ChannelId>(count_of(loads_))) add(channel, 0);
    double paid = 0;
    double least = 0;
    Path path;
    for (const Source& source : sources_) {
      const CheapestPaths& search = cheapest_.search(source, prices_);
      for (const Demand& demand : source.demands) {
        std::vector<Part>& parts = parts_of(demand);
        search.path_to(demand.dst, path);
        for (const Part& part : parts) paid += part.messages * cost_of(part.path);
        least += demand.messages * cost_of(path);
        if (std::none_of(parts.begin(), parts.end(), [&](const Part& part) { return part.path == path; }))
          parts.push_back({path});
        even_out(parts);
      }
    }
    for (int sweep = 0; sweep < kSweepsOverKnownPaths; ++sweep) {
      for (std::vector<Part>& parts : parts_) even_out(parts);
    }
    double total = 0;
    for (size_t c = 0; c < prices_.size(); ++c) total += slowness_[c] > 0 ? prices_[c] / slowness_[c] : 0;
    for (size_t c = 0; c < prices_.size(); ++c) price_sums[c] += prices_[c] / total;
    return 1 - least / paid;
  }

 private:
  struct Part {
    Path path;
    double messages = 0;
  };

  std::vector<Part>& parts_of(const Demand& demand) { return parts_[&demand - first_demand_]; }

  double cost_of(const Path& path) const {
    return std::accumulate(path.begin(), path.end(), 0.0,
                           [&](double sum, ChannelId channel) { return sum + prices_[channel]; });
  }

  void add(ChannelId channel, double messages) {
    loads_[channel] += messages;
    prices_[channel] =
        std::max(steep(loads_[channel] * slowness_[channel] / level_, squarings_), kLeastPrice) * slowness_[channel];
  }

  void even_out(std::vector<Part>& parts) {
    Part& cheapest = *std::min_element(parts.begin(), parts.end(),
                                       [&](auto& a, auto& b) { return cost_of(a.path) < cost_of(b.path); });
    for (Part& part : parts) {
      stop_if_cancelled();
      if (&part != &cheapest) shift(part, cheapest);
    }
    std::erase_if(parts, [](const Part& part) { return part.messages == 0; });
  }

  // One step of Newton's method towards equal costs, over the links that the two paths do not share.
  void shift(Part& dear, Part& cheap) {
    for (const ChannelId channel : dear.path) --sides_[channel];
    for (const ChannelId channel : cheap.path) ++sides_[channel];
    const double exponent = 1 << squarings_;
    double saving = 0;
    double curvature = 0;
    double amount = dear.messages;
    for (const Path* path : {&dear.path, &cheap.path}) {
      for (const ChannelId channel : *path) {
        if (sides_[channel] == 0) continue;
        saving -= sides_[channel] * prices_[channel];
        curvature += prices_[channel] * slowness_[channel] * exponent / level_;
        // An idle link has no curvature to warn of what it will cost when it is full.
        const double room =
            std::max((level_ / slowness_[channel] - loads_[channel]) / 2, level_ / (slowness_[channel] * exponent));
        if (sides_[channel] > 0) amount = std::min(amount, room);
      }
    }
    amount = std::clamp(saving / curvature, 0.0, amount);
    dear.messages -= amount;
    cheap.messages += amount;
    for (const Path* path : {&dear.path, &cheap.path}) {
      for (const ChannelId channel : *path) {
        if (const int side = std::exchange(sides_[channel], 0); side != 0 && amount > 0) add(channel, side * amount);
      }
    }
  }

  const Demand* first_demand_;
  std::vector<Source> sources_;
  CheapestFlow cheapest_;
  std::vector<double> slowness_;
  std::vector<double> prices_;
  Loads loads_;
  std::vector<int> sides_;  // during a shift: -1 on the dear path alone, +1 on the cheap one alone
  std::vector<std::vector<Part>> parts_;
  double level_ = 1;
  int squarings_ = 1;
};

}  // namespace

std::unique_ptr<SplitFlow> split_by_paths(const Network& network, const Traffic& traffic) {
  return std::make_unique<PathFlow>(network, traffic);
}

}  // namespace podsim::interconnect
