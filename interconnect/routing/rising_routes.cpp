#include "interconnect/routing/rising_routes.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/random.h"
#include "interconnect/routing/lane_order.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/prices.h"

namespace podsim::interconnect {
namespace {

constexpr double kLeastHopPrice = 0.3;

// A tree is kept as a bit for each lane: whether the search from its source took the lane for the best way so far. A
// path reaches a chip by the last such lane below the one by which it leaves.
class RisingRoutes final : public Routes {
 public:
  // The price of a hop is added to that of its link's load, which is about 1.
  RisingRoutes(const Network& network, int virtual_channels, double hop_price)
      : Routes(network),
        hop_price_(hop_price),
        order_(up_down_order(network, virtual_channels)),
        entries_(network.chip_count()),
        first_bit_(network.chip_count() + 1),
        bit_of_rank_(order_.lanes().size()),
        trees_(network.chip_count()),
        longest_from_(network.chip_count()),
        all_to_all_{Loads(network.channel_count())} {
    for (int rank = count_of(order_.lanes()) - 1; rank >= 0; --rank) {
      const ChannelId channel = order_.lanes()[rank].channel;
      entries_[network.slice().head(channel)].push_back({rank, channel, network.slice().tail(channel)});
    }
    for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
      first_bit_[chip + 1] = first_bit_[chip];
      for (const Entry& entry : entries_[chip]) bit_of_rank_[entry.rank] = first_bit_[chip + 1]++;
    }
    if (network.live_chips().size() > 1) grow_trees();
  }

  void find_path(ChipId src, ChipId dst, Path& path) const override {
    path.clear();
    const std::vector<bool>& tree = trees_[src];
    for (int limit = LaneOrder::kBlocked; dst != src;) {
      int index = 0;
      while (entries_[dst][index].rank >= limit || !tree[first_bit_[dst] + index]) ++index;
      const Entry& entry = entries_[dst][index];
      path.push_back(entry.channel);
      limit = entry.rank;
      dst = entry.tail;
    }
    std::reverse(path.begin(), path.end());
  }

  void for_each_covering_path(PathVisitor visit) const override {
    for (const ChipId source : network().live_chips()) {
      const std::vector<Branch> branches = tree_of(source, 1);
      for (const Branch& branch : branches) {
        if (branch.hops > 1 && branch.passing > 0) visit(std::array{branches[branch.parent].channel, branch.channel});
      }
    }
  }

  Flow all_to_all() const override { return all_to_all_; }
  std::optional<int> longest_route_from(ChipId src) const override { return longest_from_[src]; }
  const LaneOrder* lane_order() const override { return &order_; }

 private:
  struct Entry {
    int rank;
    ChannelId channel;
    ChipId tail;
  };

  struct Branch {
    ChannelId channel;
    int parent;
    int hops;
    double passing = 0;
  };

  void grow_trees() {
    constexpr double kLanesOfWork = 1e8;
    std::vector<ChipId> sources = network().live_chips();
    const int passes =
        static_cast<int>(std::clamp(kLanesOfWork / count_of(sources) / count_of(order_.lanes()), 2.0, 8.0));
    const double floor = all_to_all_floor(network());
    RisingPaths search(network(), order_);
    Random(1).shuffle(sources);
    for (int pass = 0; pass < passes; ++pass) {
      for (int done = 0; const ChipId source : sources) {
        if (pass > 0) send_from(source, -1);
        const double share = pass > 0 ? 1 : static_cast<double>(++done) / count_of(sources);
        search.run(source, prices_for(source, floor * share));
        trees_[source].assign(order_.lanes().size(), false);
        for (const int rank : search.improvements()) trees_[source][bit_of_rank_[rank]] = true;
        longest_from_[source] = send_from(source, 1);
      }
    }
    all_to_all_.longest_route = std::ranges::max(longest_from_);
  }

  // Every path takes one of the source's own links. Those cost next to nothing, so that neighbours keep their link.
  std::vector<double> prices_for(ChipId source, double level) const {
    constexpr int kSquarings = 2;
    const double added = network().chip_count() / 16.0;
    std::vector<double> prices(network().channel_count());
    for (const ChipId chip : network().live_chips()) {
      for (const auto [to, channel] : network().arcs(chip)) {
        const double speed = network().speed(channel);
        const double ratio = (all_to_all_.loads[channel] + added) / (speed * (level + added));
        prices[channel] =
            chip == source && speed == 1 ? kLeastHopPrice * ratio / (1 + ratio) : hop_price_ + steep(ratio, kSquarings);
      }
    }
    return prices;
  }

  // The root comes first, and each branch after its parent. So many messages go to each chip.
  std::vector<Branch> tree_of(ChipId source, double messages) const {
    std::vector<Branch> branches{{topology::kNoChannel, 0, 0}};
    std::vector<int> latest(network().chip_count());
    for (int rank = 0; rank < count_of(order_.lanes()); ++rank) {
      if (!trees_[source][bit_of_rank_[rank]]) continue;
      const ChannelId channel = order_.lanes()[rank].channel;
      const int parent = latest[network().slice().tail(channel)];
      latest[network().slice().head(channel)] = count_of(branches);
      branches.push_back({channel, parent, branches[parent].hops + 1});
    }
    for (const int branch : latest) branches[branch].passing = messages;
    for (auto branch = branches.rbegin(); branch + 1 != branches.rend(); ++branch)
      branches[branch->parent].passing += branch->passing;
    return branches;
  }

  // Adds so many messages to each other chip to the loads. Returns the most hops that any of them goes.
  int send_from(ChipId source, double messages) {
    int longest = 0;
    for (const Branch& branch : tree_of(source, messages)) {
      if (branch.hops == 0 || branch.passing == 0) continue;
      all_to_all_.loads[branch.channel] += branch.passing;
      longest = std::max(longest, branch.hops);
    }
    return longest;
  }

  double hop_price_;
  LaneOrder order_;
  std::vector<std::vector<Entry>> entries_;  // the lanes into each chip, the highest first
  std::vector<int> first_bit_;               // of each chip's entries
  std::vector<int> bit_of_rank_;
  std::vector<std::vector<bool>> trees_;  // by source, like the next
  std::vector<int> longest_from_;
  Flow all_to_all_;
};

}  // namespace

std::unique_ptr<Routes> rising_routes(const Network& network, int virtual_channels) {
  constexpr int kMostChipsForBoth = 256;
  constexpr double kPriceForShortest = 1e6;
  auto free = std::make_unique<RisingRoutes>(network, virtual_channels, kLeastHopPrice);
  if (network.chip_count() > kMostChipsForBoth) return free;
  // On a symmetric wiring the shortest paths are often the best, and detours only upset their balance.
  auto shortest = std::make_unique<RisingRoutes>(network, virtual_channels, kPriceForShortest);
  const auto load_of = [&](const Routes& routes) { return find_bottleneck(network, routes.all_to_all().loads).load; };
  return load_of(*shortest) <= load_of(*free) ? std::move(shortest) : std::move(free);
}

}  // namespace podsim::interconnect
