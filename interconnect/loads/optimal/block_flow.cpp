#include <algorithm>
#include <numeric>

#include "base/parallel.h"
#include "base/random.h"
#include "interconnect/loads/optimal/split_flow.h"

namespace podsim::interconnect {
namespace {

// Sends whole sources along their cheapest paths.
class CheapestFlow {
 public:
  CheapestFlow(const Network& network, const Traffic& traffic)
      : search_(network), to_everyone_(traffic.between_all_pairs), passing_(network.chip_count()) {}

  const CheapestPaths& search(const Source& source, std::span<const double> prices) {
    search_.run(source.chip, prices, source.demands.size() == 1 ? std::optional(source.demands[0].dst) : std::nullopt);
    return search_;
  }

  void add(const Source& source, std::span<const double> prices, std::span<double> loads) {
    const std::span<const ChipId> order = search(source, prices).order();
    for (const ChipId chip : order) passing_[chip] = to_everyone_;
    for (const Demand& demand : source.demands) passing_[demand.dst] = demand.messages;
    for (size_t i = order.size() - 1; i > 0; --i) {
      const Arc& arrival = search_.arrival(order[i]);
      loads[arrival.channel] += passing_[order[i]];
      passing_[arrival.to] += passing_[order[i]];
    }
  }

 private:
  CheapestPaths search_;
  double to_everyone_;
  std::vector<double> passing_;
};

class BlockFlow final : public SplitFlow {
 public:
  // Starts from `spread`.
  BlockFlow(const Network& network, const Traffic& traffic, const topology::Symmetry& symmetry)
      : network_(&network),
        symmetry_(symmetry),
        sources_(sources_of(network, traffic, symmetry)),
        cheapest_(network, traffic),
        channels_(symmetry.channel_orbits()),
        slowness_(channels_),
        load_(channels_),
        change_(channels_),
        powers_(channels_) {
    constexpr int kMostStoredLoads = 1 << 23;
    for (int channel = 0; const double slowness : slowness_of(network))
      slowness_[symmetry.orbit_of(ChannelId{channel++})] = slowness;
    Random(1).shuffle(sources_);
    blocks_.resize(
        std::min({count_of(sources_), kMostBlocks, std::max(1, kMostStoredLoads / network.channel_count())}));
    parallel_for(count_of(blocks_), [&](int block) {
      ShortestPathFlow search(network);
      blocks_[block].resize(network.channel_count());
      for (size_t i = block; i < sources_.size(); i += blocks_.size())
        search.add(sources_[i], traffic.between_all_pairs, blocks_[block]);
    });
  }

  Loads loads() const override {
    Loads total(network_->channel_count());
    for (const Loads& block : blocks_)
      std::transform(block.begin(), block.end(), total.begin(), total.begin(), std::plus());
    return symmetry_.completed(total);
  }

  // In all-to-all, a source's flow backwards is one to that chip, and as good.
  bool for_each_share(ShareVisitor visit) const override {
    if (network_->live_chips().size() > kMostBlocks || blocks_.size() < sources_.size() || !sources_[0].demands.empty())
      return false;
    for (size_t index = 0; index < blocks_.size(); ++index) {
      for (const ChipId chip : network_->live_chips()) {
        if (symmetry_.representative_of(chip) != sources_[index].chip) continue;
        const std::vector<ChannelId> moved = symmetry_.move_taking(sources_[index].chip, chip);
        for (size_t channel = 0; channel < moved.size(); ++channel) {
          if (blocks_[index][channel] > 0) visit(chip, reverse(moved[channel]), blocks_[index][channel]);
        }
      }
    }
    return true;
  }

  double improve(double level, int squarings, std::span<double> price_sums) override {
    level_ = level;
    squarings_ = squarings;
    const Loads total = loads();
    for (const ChannelId channel : Ids<ChannelId>(count_of(total))) {
      const int orbit = symmetry_.orbit_of(channel);
      load_[orbit] = total[channel] * slowness_[orbit];
    }
    set_powers(0);
    const double scale = 1 / (std::accumulate(powers_.begin(), powers_.end(), 0.0) * count_of(blocks_));
    std::vector<double> orbit_prices(channels_);
    Loads cheapest(total.size());
    double paid = 0;
    double saved = 0;
    for (size_t index = 0; index < blocks_.size(); ++index) {
      Loads& block = blocks_[index];
      for (int c = 0; c < channels_; ++c) orbit_prices[c] = scale * powers_[c] * slowness_[c];
      const std::vector<double> prices = symmetry_.unfolded(orbit_prices);
      std::fill(cheapest.begin(), cheapest.end(), 0);
      for (size_t i = index; i < sources_.size(); i += blocks_.size()) cheapest_.add(sources_[i], prices, cheapest);
      for (size_t c = 0; c < block.size(); ++c) {
        price_sums[c] += prices[c];
        paid += prices[c] * block[c];
        cheapest[c] -= block[c];
        saved -= prices[c] * cheapest[c];
      }
      symmetry_.fold(cheapest, change_);
      for (int c = 0; c < channels_; ++c) change_[c] *= slowness_[c];
      const double share = best_share();
      for (size_t c = 0; c < block.size(); ++c) block[c] += share * cheapest[c];
      for (int c = 0; c < channels_; ++c) load_[c] += share * change_[c];
    }
    return saved / paid;
  }

 private:
  static constexpr int kMostBlocks = 512;

  // The powers after this share of the change, in loops that the compiler vectorises. The floor is applied often
  // enough that no power becomes subnormal, which would be slow.
  void set_powers(double share) {
    const double scale = 1 / level_;
    for (int c = 0; c < channels_; ++c) powers_[c] = (load_[c] + share * change_[c]) * scale;
    for (int done = 1; done <= squarings_; ++done) {
      for (double& power : powers_) power *= power;
      if (done % 4 != 0 && done != squarings_) continue;
      for (double& power : powers_) power = power > kLeastPrice ? power : kLeastPrice;
    }
  }

  // The share of the change at which the smoothed load is about least, by Newton's method kept inside a bracket.
  // Leaves the powers at that share.
  double best_share() {
    constexpr int kMostTrials = 6;
    constexpr double kFlatEnough = 0.3;
    const double exponent = 1 << squarings_;
    const double ceiling = level_ * (1 + 2 / exponent);
    double low = 0;
    double high = 1;
    for (int c = 0; c < channels_; ++c) {
      if (load_[c] + high * change_[c] > ceiling && change_[c] > 0)
        high = std::max(0.0, (ceiling - load_[c]) / change_[c]);
    }
    double share = 0;
    double first_slope = 0;
    for (int trial = 0; trial < kMostTrials; ++trial) {
      double slope = 0;
      double curvature = 0;
      for (int c = 0; c < channels_; ++c) {
        slope += powers_[c] * change_[c];
        curvature += powers_[c] * change_[c] * change_[c];
      }
      if (trial == 0) first_slope = slope;
      if (first_slope >= 0 || std::abs(slope) < -kFlatEnough * first_slope || (share == high && slope < 0)) break;
      (slope < 0 ? low : high) = share;
      const double newton = share - slope * level_ / (exponent * curvature);
      const bool inside = newton > low && newton < high;
      share = trial == 0 || inside ? std::min(newton, high) : (low + high) / 2;
      set_powers(share);
    }
    return share;
  }

  const Network* network_;
  topology::Symmetry symmetry_;
  std::vector<Source> sources_;
  CheapestFlow cheapest_;
  int channels_;  // one for each orbit, as in all that follows but the blocks
  std::vector<double> slowness_;
  std::vector<Loads> blocks_;
  std::vector<double> load_;    // this and the change are in proportion to slowness
  std::vector<double> change_;  // if the block in hand moved wholly to its cheapest paths
  std::vector<double> powers_;
  double level_ = 1;
  int squarings_ = 1;
};

}  // namespace

std::unique_ptr<SplitFlow> split_by_blocks(const Network& network, const Traffic& traffic,
                                           const topology::Symmetry& symmetry) {
  return std::make_unique<BlockFlow>(network, traffic, symmetry);
}

}  // namespace podsim::interconnect
