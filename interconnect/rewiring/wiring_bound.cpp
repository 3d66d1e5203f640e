#include "interconnect/rewiring/wiring_bound.h"

#include <algorithm>
#include <cstdlib>

#include "base/limits.h"
#include "base/parallel.h"
#include "interconnect/rewiring/live_cubes.h"

namespace podsim::interconnect {
namespace {

constexpr int kCopperPrice = 4;

// The endless tree of cubes that a chip would see if no two walks ever met again by different optical links. Any wiring
// is this tree folded up, so its copies of a place in the cube are no nearer than the nearest copies here.
class CubeTree {
 public:
  CubeTree(const WiringGoal& goal, int optical_price) : optical_price_(optical_price) {
    const SwitchSettings one =
        SwitchSettings::apart({{goal.cube_side, goal.cube_side, goal.cube_side}}, goal.cube_side);
    cube_ = one.shape;
    cubes_ = goal.shape.chips() / cube_.chips();
    for (const topology::Link& link : one.links()) {
      if (link.ends[1] < link.ends[0]) faces_.insert(faces_.end(), link.ends.begin(), link.ends.end());
    }
  }

  // For each place, the prices of the ways to its nearest copies, as many as there are cubes.
  std::vector<std::vector<int>> nearest_from(ChipId source) const {
    std::vector<std::vector<int>> prices(cube_.chips());
    // By price: how many cubes are entered at each port, and how many copies of each place are reached.
    std::vector<std::vector<int>> entered;
    std::vector<std::vector<int>> reached;
    const auto add = [&](std::vector<std::vector<int>>& table, size_t price, int index, int count) {
      if (table.size() <= price)
        table.resize(price + 1, std::vector<int>(std::max<size_t>(faces_.size(), cube_.chips())));
      table[price][index] = std::min(table[price][index] + count, cubes_);
    };
    const auto enter = [&](ChipId at, int by_port, int price, int count) {
      for (const ChipId place : Ids<ChipId>(cube_.chips())) add(reached, price + copper(at, place), place, count);
      for (int port = 0; port < count_of(faces_); ++port) {
        if (port != by_port) add(entered, price + copper(at, faces_[port]) + optical_price_, port ^ 1, count);
      }
    };
    enter(source, -1, 0, 1);
    for (int price = 0, missing = cubes_ * cube_.chips(); missing > 0; ++price) {
      for (int port = 0; port < count_of(faces_); ++port) {
        if (const int count = entered[price][port]; count > 0) enter(faces_[port], port, price, count);
      }
      for (int place = 0; place < cube_.chips() && price < count_of(reached); ++place) {
        const int more = std::min(reached[price][place], cubes_ - count_of(prices[place]));
        prices[place].insert(prices[place].end(), more, price);
        missing -= more;
      }
    }
    return prices;
  }

 private:
  int copper(ChipId from, ChipId to) const {
    const Coordinates a = cube_.coordinates(from);
    const Coordinates b = cube_.coordinates(to);
    return kCopperPrice * (std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]));
  }

  int optical_price_;
  Shape cube_;
  int cubes_;
  std::vector<ChipId> faces_;  // the chip at each optical port; a switch's two are side by side
};

class WiringBound {
 public:
  explicit WiringBound(const WiringGoal& goal)
      : goal_(&goal),
        apart_(SwitchSettings::apart(goal.shape, goal.cube_side)),
        blocks_(goal.shape, apart_.cube()),
        demands_of_(goal.shape.chips()) {
    for (const Demand& demand : goal.traffic.demands) demands_of_[demand.src].push_back(demand);
    for (int index = 0; const topology::Link& link : apart_.links()) {
      const double speed = goal.link_speed[index++];
      const bool is_optical = link.ends[1] < link.ends[0];
      (is_optical ? optical_ : copper_) += 2 * speed;
      if (is_optical) fastest_optical_ = std::max(fastest_optical_, speed);
    }
    // Some switch has at least the mean share of what is left.
    if (goal.survives_any_switch) optical_ *= 1 - 1.0 / count_of(apart_.next_cubes);
  }

  // No link is faster than 1, wherever it leads.
  double by_chips_and_cubes() const {
    const int chips = goal_->shape.chips();
    std::vector<std::array<double, 2>> of_chip(chips);
    std::vector<std::array<double, 2>> of_cube(blocks_.count());
    for (const Demand& demand : goal_->traffic.demands) {
      const std::array cubes{blocks_.block_of(demand.src), blocks_.block_of(demand.dst)};
      for (const int end : {0, 1}) {
        of_chip[end == 0 ? demand.src : demand.dst][end] += demand.messages;
        of_cube[cubes[end]][end] += cubes[0] == cubes[1] ? 0 : demand.messages;
      }
    }
    const auto live = static_cast<double>(std::ranges::count(goal_->chip_alive, true));
    for (int cube = 0; cube < blocks_.count(); ++cube) {
      const auto own = static_cast<double>(
          std::ranges::count_if(blocks_.chips_of(cube), [&](ChipId chip) { return goal_->chip_alive[chip]; }));
      of_cube[cube][0] += goal_->traffic.between_all_pairs * own * (live - own);
    }
    double bound = 0;
    for (const auto& both : of_chip) bound = std::max(bound, std::max(both[0], both[1]) / topology::kPorts);
    for (const auto& both : of_cube)
      bound = std::max(bound, std::max(both[0], both[1]) / (2 * count_of(apart_.next_cubes) * fastest_optical_));
    return bound;
  }

  // Any prices prove a bound: what the traffic must pay, over what the links can earn at a load of 1.
  double by_prices(int optical_price) const {
    const CubeTree tree(*goal_, optical_price);
    const double paid = sum_over_shares(apart_.cube().chips(), 1, [&](Share share, std::span<double> sum) {
      for (int place = share.first; place < share.last; ++place) {
        const std::vector<std::vector<int>> nearest = tree.nearest_from(ChipId{place});
        for (int cube = 0; cube < blocks_.count(); ++cube)
          sum[0] += least_paid(blocks_.chip_at(cube, apart_.cube().coordinates(ChipId{place})), nearest);
      }
    })[0];
    return paid / (kCopperPrice * copper_ + optical_price * optical_);
  }

 private:
  int place_of(ChipId chip) const {
    return apart_.cube().chip_at(topology::place_in_cube(goal_->shape.coordinates(chip), goal_->cube_side));
  }

  // The largest demands go to the nearest copies. That of the source's own place is the source.
  double least_paid(ChipId source, const std::vector<std::vector<int>>& nearest) const {
    if (!goal_->chip_alive[source]) return 0;
    std::vector<int> used(nearest.size());
    used[place_of(source)] = 1;
    double paid = 0;
    const auto pay = [&](ChipId destination, double messages) {
      const int place = place_of(destination);
      paid += messages * nearest[place][used[place]++];
    };
    std::vector<Demand> demands = demands_of_[source];
    std::ranges::sort(demands, std::greater(), &Demand::messages);
    for (const Demand& demand : demands) pay(demand.dst, demand.messages);
    for (int chip = 0; goal_->traffic.is_all_to_all() && chip < goal_->shape.chips(); ++chip) {
      if (chip != source && goal_->chip_alive[chip]) pay(ChipId{chip}, goal_->traffic.between_all_pairs);
    }
    return paid;
  }

  const WiringGoal* goal_;
  SwitchSettings apart_;
  topology::Blocks blocks_;
  std::vector<std::vector<Demand>> demands_of_;
  double copper_ = 0;  // the speeds of all such channels
  double optical_ = 0;
  double fastest_optical_ = kMinLinkSpeed;
};

}  // namespace

double load_bound_of_any_wiring(const WiringGoal& goal) {
  const WiringGoal small = without_dead_cubes(goal);
  const WiringBound bound(small);
  double best = bound.by_chips_and_cubes();
  for (const int optical_price : {4, 5, 6, 8, 16}) best = std::max(best, bound.by_prices(optical_price));
  return best;
}

}  // namespace podsim::interconnect
