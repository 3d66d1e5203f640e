#include "interconnect/kernel/optimal.h"

#include <algorithm>
#include <numeric>

#include "base/parallel.h"
#include "base/random.h"
#include "interconnect/kernel/spread.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/prices.h"

namespace podsim::interconnect {
namespace {

// The method of Frank and Wolfe, one block of sources at a time. The busiest link's load is smoothed into a sum of
// high powers of all loads, whose slopes are prices. Each block moves part of its traffic onto its cheapest paths.
//
// Any prices also give a lower bound. All traffic pays at least its cheapest paths, and a routing whose busiest link
// has load L pays at most L times the sum of price x speed.
class Optimiser {
 public:
  Optimiser(const Network& network, const Traffic& traffic, double known_bound)
      : network_(&network),
        traffic_(&traffic),
        sources_(sources_of(network, traffic)),
        channels_(network.channel_count()),
        slowness_(channels_),
        load_(channels_),
        prices_(channels_),
        mean_prices_(channels_),
        bound_(known_bound) {
    constexpr int kMostStoredLoads = 1 << 23;
    for (const ChannelId channel : Ids<ChannelId>(channels_)) {
      if (network.speed(channel) > 0) slowness_[channel] = 1 / network.speed(channel);
    }
    Random(1).shuffle(sources_);
    blocks_.resize(std::min({count_of(sources_), kMostBlocks, std::max(1, kMostStoredLoads / channels_)}));
    parallel_for(count_of(blocks_), [&](int block) {
      ShortestPathFlow search(network);
      blocks_[block].resize(channels_);
      for (size_t i = block; i < sources_.size(); i += blocks_.size())
        search.add(sources_[i], traffic.between_all_pairs, blocks_[block]);
    });
    sum_blocks();
  }

  void solve(Flow& flow) {
    const double hops_each_round = static_cast<double>(sources_.size()) * channels_;
    const int quick_rounds = static_cast<int>(kQuickHops / hops_each_round);
    const int most_rounds = static_cast<int>(std::clamp(kMostHops / hops_each_round, 8.0, 20'000.0));
    double best = busiest();
    for (int round = 1; round <= most_rounds && best > bound_ * (round <= quick_rounds ? kFineGap : kCoarseGap);
         ++round) {
      const double slack = improve_every_block();
      Loads loads = sum_blocks();
      if (busiest() < best) {
        best = busiest();
        flow.loads = std::move(loads);
      }
      if (round % kRoundsPerBound == 0 || round == most_rounds) raise_bound();
      // Steeper prices follow the busiest link more closely, but allow only smaller moves.
      if (slack < kSteepenAt * smoothing_error() && squarings_ < kMostSquarings) ++squarings_;
      if (getenv("DBG"))
        fprintf(stderr, "r%d best %.4f now %.4f bound %.4f sq %d slack %.4f smooth %.4f\n", round, best, busiest(),
                bound_, squarings_, slack, smoothing_error());
    }
    flow.lower_bound = std::min(bound_, best);
  }

 private:
  static constexpr int kMostBlocks = 512;
  static constexpr int kRoundsPerBound = 4;
  static constexpr int kMostSquarings = 12;
  static constexpr double kSteepenAt = 1;
  static constexpr double kFineGap = 1.001;
  static constexpr double kCoarseGap = 1.008;
  static constexpr double kQuickHops = 1e7;
  static constexpr double kMostHops = 1.5e9;

  double busiest() const { return *std::max_element(load_.begin(), load_.end()); }

  Loads sum_blocks() {
    Loads total(channels_);
    for (const Loads& block : blocks_)
      std::transform(block.begin(), block.end(), total.begin(), total.begin(), std::plus());
    std::transform(total.begin(), total.end(), slowness_.begin(), load_.begin(), std::multiplies());
    return total;
  }

  // The powers of (load + share x change) / level, in loops that the compiler vectorises.
  void powers_after(double share, const std::vector<double>& change, std::vector<double>& powers) const {
    constexpr double kNegligible = 1e-12;
    const double scale = 1 / level_;
    for (int c = 0; c < channels_; ++c) powers[c] = (load_[c] + share * change[c]) * scale;
    for (int i = 0; i < squarings_; i += 4) {
      const int now = std::min(4, squarings_ - i);
      for (int j = 0; j < now; ++j) {
        for (int c = 0; c < channels_; ++c) powers[c] *= powers[c];
      }
      for (int c = 0; c < channels_; ++c) powers[c] = powers[c] > kNegligible ? powers[c] : kNegligible;
    }
  }

  // How far the mean load, weighted by price, is below the busiest.
  double smoothing_error() const {
    return 1 - std::inner_product(powers_.begin(), powers_.end(), load_.begin(), 0.0) /
                   std::accumulate(powers_.begin(), powers_.end(), 0.0) / busiest();
  }

  // Adds a source's traffic along its cheapest paths.
  void add_cheapest(CheapestPaths& search, const Source& source, std::span<const double> prices,
                    std::vector<double>& passing, std::span<double> loads) const {
    const auto only = source.demands.size() == 1 ? std::optional(source.demands[0].dst) : std::nullopt;
    search.run(source.chip, prices, only);
    passing.assign(network_->chip_count(), traffic_->between_all_pairs);
    for (const Demand& demand : source.demands) passing[demand.dst] = demand.messages;
    for (size_t i = search.order().size() - 1; i > 0; --i) {
      const ChipId chip = search.order()[i];
      loads[search.arrival(chip).channel] += passing[chip];
      passing[search.arrival(chip).to] += passing[chip];
    }
  }

  // The share of `change` at which the smoothed load is least, by Newton's method kept inside a bracket. Leaves
  // powers_ at that share.
  double best_share(const std::vector<double>& change) {
    constexpr int kMostTrials = 6;
    const double exponent = 1 << squarings_;
    const double ceiling = level_ * (1 + 2 / exponent);
    double low = 0;
    double high = 1;
    for (int c = 0; c < channels_; ++c) {
      if (load_[c] + high * change[c] > ceiling && change[c] > 0)
        high = std::max(0.0, (ceiling - load_[c]) / change[c]);
    }
    double share = 0;
    double first_slope = 0;
    for (int trial = 0; trial < kMostTrials; ++trial) {
      double slope = 0;
      double curvature = 0;
      for (int c = 0; c < channels_; ++c) {
        slope += powers_[c] * change[c];
        curvature += powers_[c] * change[c] * change[c];
      }
      if (trial == 0) first_slope = slope;
      if (first_slope >= 0 || std::abs(slope) < -0.3 * first_slope || (share == high && slope < 0)) break;
      (slope < 0 ? low : high) = share;
      const double newton = share - slope * level_ / (exponent * curvature);
      share = trial == 0 ? std::min(newton, high) : (newton > low && newton < high ? newton : (low + high) / 2);
      powers_after(share, change, powers_);
    }
    return share;
  }

  // Returns how much of what the traffic pays could have been saved on cheapest paths.
  double improve_every_block() {
    CheapestPaths search(*network_);
    std::vector<double> passing;
    Loads cheapest(channels_);
    std::vector<double> change(channels_);
    level_ = busiest();
    powers_.resize(channels_);
    powers_after(0, change, powers_);
    double paid = 0;
    double saved = 0;
    for (size_t index = 0; index < blocks_.size(); ++index) {
      Loads& block = blocks_[index];
      const double scale = 1 / std::accumulate(powers_.begin(), powers_.end(), 0.0);
      for (int c = 0; c < channels_; ++c) {
        prices_[c] = scale * powers_[c] * slowness_[c];
        mean_prices_[c] += prices_[c];
      }
      std::fill(cheapest.begin(), cheapest.end(), 0);
      for (size_t i = index; i < sources_.size(); i += blocks_.size())
        add_cheapest(search, sources_[i], prices_, passing, cheapest);
      for (int c = 0; c < channels_; ++c) {
        change[c] = (cheapest[c] - block[c]) * slowness_[c];
        paid += prices_[c] * block[c];
        saved += prices_[c] * (block[c] - cheapest[c]);
      }
      const double share = best_share(change);
      for (int c = 0; c < channels_; ++c) {
        block[c] += share * (cheapest[c] - block[c]);
        load_[c] += share * change[c];
      }
    }
    return saved / paid;
  }

  // Prices swing with every move, so their recent mean proves more than the latest.
  void raise_bound() {
    const Loads loads = sum_over_shares(count_of(sources_), channels_, [&](Share share, std::span<double> sum) {
      CheapestPaths search(*network_);
      std::vector<double> passing;
      for (int i = share.first; i < share.last; ++i) add_cheapest(search, sources_[i], mean_prices_, passing, sum);
    });
    double paid = 0;
    double capacity = 0;
    for (const ChannelId channel : Ids<ChannelId>(channels_)) {
      paid += mean_prices_[channel] * loads[channel];
      capacity += mean_prices_[channel] * network_->speed(channel);
      mean_prices_[channel] *= 0.7;
    }
    bound_ = std::max(bound_, paid / capacity);
  }

  const Network* network_;
  const Traffic* traffic_;
  std::vector<Source> sources_;
  int channels_;
  std::vector<double> slowness_;  // 0 for a dead channel
  std::vector<Loads> blocks_;
  std::vector<double> load_;  // in proportion to slowness
  std::vector<double> powers_;
  std::vector<double> prices_;
  std::vector<double> mean_prices_;
  double level_ = 1;
  int squarings_ = 4;
  double bound_;
};

}  // namespace

Flow route_optimally(const Network& network, const Traffic& traffic) {
  const double floor = traffic.is_all_to_all() ? traffic.between_all_pairs * all_to_all_floor(network) : 0;
  const auto meets_floor = [&](Flow& flow) {
    const double load = find_bottleneck(network, flow.loads).load;
    flow.lower_bound = load;
    return load <= floor * (1 + 1e-9);
  };
  // Dimension order is optimal on a healthy mesh, and spread on a healthy torus.
  if (traffic.is_all_to_all() && network.is_regular() && !network.slice().is_lattice()) {
    Flow flow = static_routes(network)->all_to_all();
    for (double& load : flow.loads) load *= traffic.between_all_pairs;
    if (meets_floor(flow)) return flow;
  }
  Flow flow = spread(network, traffic);
  if (!meets_floor(flow)) Optimiser(network, traffic, floor).solve(flow);
  return flow;
}

}  // namespace podsim::interconnect
