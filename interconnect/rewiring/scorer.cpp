#include "interconnect/rewiring/scorer.h"

#include <algorithm>

namespace podsim::interconnect {
namespace {

using topology::kPorts;

// A weight is about e to the power of minus its price. At the usual price a detour of one hop takes a few percent of
// the traffic. At the least, a chip's weights sum to a half.
constexpr float kUsualPrice = 6;
constexpr float kLowestPrice = 2.5;
constexpr float kHighestPrice = 14;

float weight_at(float price) {
  float weight = 1 - price / 256;
  for (int squarings = 0; squarings < 8; ++squarings) weight *= weight;
  return weight;
}

}  // namespace

WiringScorer::WiringScorer(const WiringGoal& goal, const Shifts& shifts)
    : goal_(&goal),
      cube_chips_(goal.cube_side * goal.cube_side * goal.cube_side),
      period_(shifts.empty() ? goal.shape.chips() : cube_chips_),
      number_of_(goal.shape.chips()),
      copper_(goal.shape.chips()),
      link_speeds_(period_),
      is_alive_(period_) {
  const SwitchSettings apart = SwitchSettings::apart(goal.shape, goal.cube_side);
  const topology::Blocks blocks(goal.shape, apart.cube());
  for (int cube = 0, number = 0; cube < blocks.count(); ++cube) {
    for (const ChipId chip : blocks.chips_of(cube)) number_of_[chip] = number++;
  }
  for (int index = 0; const topology::Link& link : apart.links()) {
    const int from = number_of_[link.ends[0]];
    copper_[from][link.ports[0]] = number_of_[link.ends[1]];
    copper_[number_of_[link.ends[1]]][link.ports[1]] = from;
    float& speed = link_speeds_[from % period_][axis_of(link.ports[0])];
    speed = std::max(speed, static_cast<float>(goal.link_speed[index++]));
    if (goal.chip_alive[link.ends[0]]) is_alive_[from % period_] = true;
  }
  for (int index = 0; index < count_of(apart.next_cubes); ++index) {
    const auto [axis, position] = apart.switch_at(index);
    Coordinates place{};
    place[axis] = goal.cube_side - 1;
    place[axis == 0 ? 1 : 0] = position[0];
    place[axis == 2 ? 1 : 2] = position[1];
    plus_face_.push_back(apart.cube().chip_at(place));
  }
  list_sources(shifts);
}

// Demands are scaled so that the largest is about 1, which suits the range of a float.
void WiringScorer::list_sources(const Shifts& shifts) {
  const int chips = goal_->shape.chips();
  std::vector<int> slot_of(period_, -1);
  int slots = 0;
  const auto add = [&](int source, int destination, double messages) {
    if (!shifts.empty()) {
      const std::vector<int>& from_source = shifts[source / cube_chips_];
      const auto shift = std::find(from_source.begin(), from_source.end(), destination / cube_chips_);
      destination = static_cast<int>(shift - from_source.begin()) * cube_chips_ + destination % cube_chips_;
      source %= cube_chips_;
    }
    if (slot_of[source] < 0) {
      if (slots % kWalkLanes == 0) batches_.push_back({{}, std::vector<WalkValues>(chips)});
      batches_.back().chips.push_back(source);
      slot_of[source] = slots++;
    }
    batches_[slot_of[source] / kWalkLanes].demands[destination].lanes[slot_of[source] % kWalkLanes] +=
        static_cast<float>(messages);
    messages_ += messages;
  };
  double largest = 0;
  for (const Demand& demand : goal_->traffic.demands) largest = std::max(largest, demand.messages);
  const double share = 1.0 * period_ / chips;
  for (const Demand& demand : goal_->traffic.demands)
    add(number_of_[demand.src], number_of_[demand.dst], share * demand.messages / largest);
  for (int source = 0; goal_->traffic.is_all_to_all() && source < period_; ++source) {
    for (int destination = 0; is_alive_[source] && destination < chips; ++destination) {
      if (destination != source && is_alive_[destination % period_]) add(source, destination, 1);
    }
  }
}

std::vector<WiringScorer::Case> WiringScorer::cases() const {
  ByPort<float> usual;
  usual.fill(kUsualPrice);
  std::vector<Case> all(goal_->survives_any_switch ? plus_face_.size() : 1, {-1, std::vector(period_, usual)});
  for (int index = 0; goal_->survives_any_switch && index < count_of(all); ++index) all[index].dead_switch = index;
  return all;
}

void WiringScorer::wire(const SwitchSettings& settings, Workspace& workspace) const {
  std::vector<ByPort<int>>& neighbours = workspace.graph.neighbours;
  neighbours = copper_;
  for (int index = 0; index < count_of(plus_face_); ++index) {
    const topology::Port port = topology::port_along(settings.switch_at(index).axis);
    for (int from = plus_face_[index]; const int cube : settings.next_cubes[index]) {
      const int to = cube * cube_chips_ + copper_[plus_face_[index]][port];
      neighbours[from][port] = to;
      neighbours[to][opposite(port)] = from;
      from += cube_chips_;
    }
  }
}

void WiringScorer::weigh(const Case& scored, Workspace& workspace) const {
  WalkGraph& graph = workspace.graph;
  workspace.speeds.resize(period_);
  graph.leaving.resize(period_);
  graph.arriving.resize(period_);
  for (int chip = 0; chip < period_; ++chip) {
    for (int port = 0; port < kPorts; ++port) graph.leaving[chip][port] = weight_at(scored.prices[chip][port]);
  }
  const int dead_place = scored.dead_switch < 0 ? -1 : plus_face_[scored.dead_switch];
  const int dead_axis = scored.dead_switch / (goal_->cube_side * goal_->cube_side);
  for (int chip = 0; chip < period_; ++chip) {
    for (int axis = 0; axis < kAxes; ++axis) {
      const int next = graph.neighbours[chip][2 * axis] % period_;
      const bool is_dead =
          !is_alive_[chip] || !is_alive_[next] || (axis == dead_axis && chip % cube_chips_ == dead_place);
      const float speed = is_dead ? 0 : link_speeds_[chip][axis];
      workspace.speeds[chip][2 * axis] = workspace.speeds[next][2 * axis + 1] = speed;
      graph.arriving[next][2 * axis + 1] = graph.leaving[chip][2 * axis] *= speed;
      graph.arriving[chip][2 * axis] = graph.leaving[next][2 * axis + 1] *= speed;
    }
  }
}

// If the prices were right for this wiring, all dear links would be equally busy, and the mean load by price would be
// the answer. What is still uneven costs in proportion to its square, as it does near any optimum.
void WiringScorer::score(Case& scored, Workspace& workspace) const {
  constexpr double kCostOfUnevenness = 0.3;
  constexpr double kHopsOfLostMessage = 50;
  weigh(scored, workspace);
  workspace.loads.assign(period_, {});
  double lost = messages_;
  for (const WalkSources& batch : batches_)
    lost -= add_walk_loads(workspace.graph, batch, workspace.scratch, workspace.loads);

  double paid = 0;
  double charged = 0;
  double carried = 0;
  double capacity = 0;
  double squares = 0;
  for (int chip = 0; chip < period_; ++chip) {
    for (int port = 0; port < kPorts; ++port) {
      const double speed = workspace.speeds[chip][port];
      const double load = workspace.loads[chip][port];
      if (speed == 0) continue;
      paid += scored.prices[chip][port] * load;
      charged += scored.prices[chip][port] * speed;
      carried += load;
      capacity += speed;
      squares += load * load / speed;
    }
  }
  const double mean = carried / capacity;
  scored.hope = paid / charged + kHopsOfLostMessage * std::max(lost, 0.0) / capacity;
  scored.score = scored.hope + kCostOfUnevenness * (squares / carried - mean);
  if (!std::isfinite(scored.score)) scored.score = HUGE_VAL;
  workspace.mean_load = static_cast<float>(mean);
  workspace.mean_price = static_cast<float>(charged / capacity);
}

void WiringScorer::reprice(Case& scored, const Workspace& workspace) {
  constexpr float kPriceStep = 1.5;
  const float drift = kUsualPrice - workspace.mean_price;
  for (size_t chip = 0; chip < scored.prices.size() && scored.score != HUGE_VAL; ++chip) {
    for (int port = 0; port < kPorts; ++port) {
      const float even = workspace.mean_load * workspace.speeds[chip][port];
      const float load = workspace.loads[chip][port];
      float& price = scored.prices[chip][port];
      if (even > 0)
        price = std::clamp(price + drift + kPriceStep * (load - even) / (load + even), kLowestPrice, kHighestPrice);
    }
  }
}

}  // namespace podsim::interconnect
