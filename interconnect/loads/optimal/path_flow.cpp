#include <algorithm>
#include <numeric>

#include "base/job.h"
#include "interconnect/loads/optimal/split_flow.h"
#include "interconnect/loads/optimal/sweep_search.h"

namespace podsim::interconnect {
namespace {

class PathFlow final : public SplitFlow {
 public:
  // Starts with each demand on one path, which shuns the links already taken.
  PathFlow(const Network& network, const Traffic& traffic)
      : network_(&network),
        first_demand_(traffic.demands.data()),
        sources_(sources_of(network, traffic)),
        search_(network),
        slowness_(slowness_of(network)),
        prices_(slowness_),
        loads_(slowness_.size()),
        sides_(slowness_.size()),
        parts_(traffic.demands.size()) {
    for_each_cheapest_path([&](const Demand& demand, const Path& path) {
      parts_of(demand).push_back({path, demand.messages});
      for (const ChannelId channel : path) {
        loads_[channel] += demand.messages;
        prices_[channel] += slowness_[channel];
      }
    });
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
    hop_price_ = 0;
    for (const ChannelId channel : Ids<ChannelId>(count_of(loads_))) add(channel, 0);
    hop_price_ = price_of_all_links() / count_of(prices_) / (1 << squarings);
    for (double& price : prices_) price += hop_price_;
    double paid = 0;
    double least = 0;
    for_each_cheapest_path([&](const Demand& demand, const Path& path) {
      std::vector<Part>& parts = parts_of(demand);
      for (const Part& part : parts) paid += part.messages * cost_of(part.path);
      least += demand.messages * cost_of(path);
      if (std::ranges::count(parts, path, &Part::path) == 0) parts.push_back({path});
      even_out(parts);
    });
    slack_ = std::max(0.0, 1 - least / paid);  // prices have moved since a batch was searched
    for (int sweep = 0; sweep < kSweepsOverKnownPaths; ++sweep) {
      for (std::vector<Part>& parts : parts_) even_out(parts);
    }
    const double total = price_of_all_links();
    for (size_t c = 0; c < prices_.size(); ++c) price_sums[c] += prices_[c] / total;
    return slack_;
  }

 private:
  struct Part {
    Path path;
    double messages = 0;
    double cost = 0;  // as even_out() found it
  };

  std::vector<Part>& parts_of(const Demand& demand) { return parts_[&demand - first_demand_]; }

  void for_each_cheapest_path(absl::FunctionRef<void(const Demand&, const Path&)> visit) {
    Path path;
    search_.set_prices(prices_);
    search_.for_each(sources_, [&](const Source& source, int lane) {
      for (const Demand& demand : source.demands) {
        search_.path_to(lane, demand.dst, path);
        visit(demand, path);
      }
      if (lane == kLanes - 1) search_.set_prices(prices_);
    });
  }

  double price_of_all_links() const {
    double total = 0;
    for (const ChannelId channel : Ids<ChannelId>(count_of(prices_)))
      total += prices_[channel] * network_->speed(channel);
    return total;
  }

  double cost_of(const Path& path) const {
    return std::accumulate(path.begin(), path.end(), 0.0,
                           [&](double sum, ChannelId channel) { return sum + prices_[channel]; });
  }

  void add(ChannelId channel, double messages) {
    loads_[channel] += messages;
    prices_[channel] = std::max(steep(loads_[channel] * slowness_[channel] * (1 / level_), squarings_), kLeastPrice) *
                           slowness_[channel] +
                       hop_price_;
  }

  // Paths that cost nearly the same as the cheapest are left alone, since moving from them would gain little.
  void even_out(std::vector<Part>& parts) {
    constexpr double kShareOfSlack = 0.7;
    if (parts.size() == 1) return;
    stop_if_cancelled();
    for (Part& part : parts) part.cost = cost_of(part.path);
    Part& cheapest = *std::ranges::min_element(parts, {}, &Part::cost);
    const double dear = cheapest.cost * (1 + kShareOfSlack * slack_);
    for (Part& part : parts) {
      if (part.cost > dear) shift(part, cheapest);
    }
    std::erase_if(parts, [](const Part& part) { return part.messages == 0; });
  }

  // One step of Newton's method towards equal costs, over the links that the two paths do not share.
  void shift(Part& dear, Part& cheap) {
    for (const ChannelId channel : dear.path) --sides_[channel];
    for (const ChannelId channel : cheap.path) ++sides_[channel];
    const double gentleness = 1.0 / (1 << squarings_);
    double saving = 0;
    double curvature = 0;
    double amount = dear.messages;
    for (const Path* path : {&dear.path, &cheap.path}) {
      for (const ChannelId channel : *path) {
        if (sides_[channel] == 0) continue;
        saving -= sides_[channel] * prices_[channel];
        curvature += std::max(prices_[channel] - hop_price_, kLeastPrice) * slowness_[channel];
        // An idle link has no curvature to warn of what it will cost when it is full.
        const double full = level_ * network_->speed(channel);
        if (sides_[channel] > 0) amount = std::min(amount, std::max((full - loads_[channel]) / 2, full * gentleness));
      }
    }
    amount = std::clamp(saving * level_ * gentleness / curvature, 0.0, amount);
    dear.messages -= amount;
    cheap.messages += amount;
    for (const Path* path : {&dear.path, &cheap.path}) {
      for (const ChannelId channel : *path) {
        if (const int side = std::exchange(sides_[channel], 0); side != 0 && amount > 0) add(channel, side * amount);
      }
    }
  }

  const Network* network_;
  const Demand* first_demand_;
  std::vector<Source> sources_;
  SweepSearch search_;
  std::vector<double> slowness_;
  std::vector<double> prices_;
  Loads loads_;
  std::vector<int> sides_;  // during a shift: -1 on the dear path alone, +1 on the cheap one alone
  std::vector<std::vector<Part>> parts_;
  double slack_ = 0;      // as improve() last found it
  double hop_price_ = 0;  // keeps messages from needless detours, and shrinks as prices grow steeper
  double level_ = 1;
  int squarings_ = 1;
};

}  // namespace

std::unique_ptr<SplitFlow> split_by_paths(const Network& network, const Traffic& traffic) {
  return std::make_unique<PathFlow>(network, traffic);
}

}  // namespace podsim::interconnect
