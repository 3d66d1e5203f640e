#include "interconnect/collectives/algorithms/intake.h"

#include <algorithm>
#include <numeric>
#include <span>
#include "base/job.h"

namespace podsim::interconnect {
namespace {

using Neighbours = std::vector<GroupGraph::Neighbour>;

// Starts from the distances, and splits every class by whether each neighbour in turn is nearer to the owner.
int classify(const Neighbours& neighbours, const HopTable& hops, int rank, std::vector<int>& class_of) {
  const std::vector<std::uint16_t>& own = hops[rank];
  class_of.assign(own.begin(), own.end());
  int classes = *std::max_element(own.begin(), own.end()) + 1;
  std::vector<int> renumbered;
  for (const GroupGraph::Neighbour& neighbour : neighbours) {
    const std::vector<std::uint16_t>& theirs = hops[neighbour.rank];
    renumbered.assign(2 * static_cast<size_t>(classes), 0);
    for (size_t owner = 0; owner < own.size(); ++owner) {
      class_of[owner] = 2 * class_of[owner] + (theirs[owner] < own[owner] ? 1 : 0);
      renumbered[class_of[owner]] = 1;
    }
    std::partial_sum(renumbered.begin(), renumbered.end(), renumbered.begin());
    for (int& number : class_of) number = renumbered[number] - 1;
    classes = renumbered.back();
  }
  return classes;
}

// Pours one class into the links that it may use, so that those that get any finish together. Returns how much moved.
double pour(const Neighbours& neighbours, int shards, std::span<Intake::Share> shares, std::vector<double>& loads) {
  constexpr double kSliver = 1e-6;
  for (const Intake::Share& share : shares) loads[share.neighbour] -= shards * share.fraction;
  const auto room = [&](const Intake::Share& share, double level) {
    const double fraction = (level * neighbours[share.neighbour].speed - loads[share.neighbour]) / shards;
    return fraction > kSliver ? fraction : 0;
  };
  // The level falls until the links that lie below it hold the class exactly.
  double level = std::numeric_limits<double>::infinity();
  for (size_t round = 0; round < shares.size(); ++round) {
    double load = shards;
    double speed = 0;
    for (const Intake::Share& share : shares) {
      if (room(share, level) == 0) continue;
      load += loads[share.neighbour];
      speed += neighbours[share.neighbour].speed;
    }
    if (load / speed >= level) break;
    level = load / speed;
  }
  double total = 0;
  for (const Intake::Share& share : shares) total += room(share, level);
  double moved = 0;
  for (Intake::Share& share : shares) {
    const double fraction = room(share, level) / total;
    moved += std::abs(fraction - std::exchange(share.fraction, fraction));
    loads[share.neighbour] += shards * fraction;
  }
  return moved;
}

}  // namespace

// Pouring the classes again and again converges on the split whose slowest link finishes first.
void IntakePlanner::balance(const Neighbours& neighbours, int first_class, int last_class, Intake& intake) {
  constexpr int kMostSweeps = 200;
  constexpr size_t kMostRemembered = 10'000;
  const std::span<const Intake::Class> classes(&intake.classes[first_class], last_class - first_class);
  const auto shares_of = [&](int first, int last) { return std::span(intake.shares).subspan(first, last - first); };
  const std::span<Intake::Share> all = shares_of(classes.front().first_share, classes.back().last_share);

  std::vector<double> problem;
  problem.reserve(neighbours.size() + classes.size() + all.size());
  for (const GroupGraph::Neighbour& neighbour : neighbours) problem.push_back(neighbour.speed);
  for (const Intake::Class& alike : classes) {
    problem.push_back(-alike.shards);
    for (const Intake::Share& share : shares_of(alike.first_share, alike.last_share))
      problem.push_back(share.neighbour);
  }
  if (solved_.size() > kMostRemembered) solved_.clear();
  std::vector<double>& solution = solved_[std::move(problem)];
  if (!solution.empty()) {
    for (size_t i = 0; i < all.size(); ++i) all[i].fraction = solution[i];
    return;
  }
  std::vector<double> loads(neighbours.size());
  for (const Intake::Class& alike : classes) {
    for (Intake::Share& share : shares_of(alike.first_share, alike.last_share)) {
      share.fraction = 1.0 / (alike.last_share - alike.first_share);
      loads[share.neighbour] += alike.shards * share.fraction;
    }
  }
  double moved = 1;
  for (int sweep = 0; sweep < kMostSweeps && moved > 1e-11; ++sweep) {
    moved = 0;
    for (const Intake::Class& alike : classes)
      moved += pour(neighbours, alike.shards, shares_of(alike.first_share, alike.last_share), loads);
  }
  for (const Intake::Share& share : all) solution.push_back(share.fraction);
}

Intake IntakePlanner::plan(const GroupGraph& graph, const HopTable& hops, int rank) {
  stop_if_cancelled();
  const Neighbours& neighbours = graph.neighbours(rank);
  Intake intake;
  intake.classes.resize(classify(neighbours, hops, rank, intake.class_of));
  std::vector<int> example(intake.classes.size());
  for (int owner = 0; owner < graph.size(); ++owner) {
    ++intake.classes[intake.class_of[owner]].shards;
    example[intake.class_of[owner]] = owner;
  }
  for (size_t index = 0; index < example.size(); ++index) {
    Intake::Class& alike = intake.classes[index];
    const int distance = hops[rank][example[index]];
    alike.step = distance - 1;
    alike.first_share = count_of(intake.shares);
    for (int i = 0; i < count_of(neighbours); ++i) {
      if (hops[neighbours[i].rank][example[index]] < distance) intake.shares.push_back({i, 0});
    }
    alike.last_share = count_of(intake.shares);
  }
  for (int first = 1, last = 1; first < count_of(intake.classes); first = last) {
    while (last < count_of(intake.classes) && intake.classes[last].step == intake.classes[first].step) ++last;
    balance(neighbours, first, last, intake);
  }
  return intake;
}

}  // namespace podsim::interconnect
