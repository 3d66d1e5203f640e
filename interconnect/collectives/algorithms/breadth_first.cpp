#include "interconnect/collectives/algorithms/breadth_first.h"

#include <algorithm>
#include <numeric>

#include "base/parallel.h"
#include "interconnect/collectives/algorithms/intake.h"

namespace podsim::interconnect {
namespace {

// The chunks that a chip takes from each neighbour, by step.
using Volumes = std::vector<std::vector<double>>;

Volumes volumes_of(const Intake& intake, int neighbours) {
  Volumes volumes(intake.classes.back().step + 1, std::vector<double>(neighbours));
  for (const Intake::Class& alike : intake.classes) {
    for (int i = alike.first_share; i < alike.last_share; ++i) {
      volumes[alike.step][intake.shares[i].neighbour] += alike.shards * intake.shares[i].fraction;
    }
  }
  return volumes;
}

// An estimate that does not depend on how ties fell: a shard that several neighbours hold comes in two pieces.
int pieces_of(const Intake& intake) {
  int pieces = 0;
  for (const Intake::Class& alike : intake.classes)
    pieces += alike.shards * std::min(2, alike.last_share - alike.first_share);
  return pieces;
}

// visit(owner, neighbour, from, to) for each piece that a chip takes in this step.
template <typename Visit>
void for_each_piece(const Intake& intake, int step, Visit visit) {
  for (int owner = 0; owner < count_of(intake.class_of); ++owner) {
    const Intake::Class& alike = intake.classes[intake.class_of[owner]];
    double from = 0;
    for (int i = alike.first_share; alike.step == step && i < alike.last_share; ++i) {
      const Intake::Share& share = intake.shares[i];
      if (share.fraction == 0) continue;
      const double to = from + share.fraction > 1 - 1e-9 ? 1 : from + share.fraction;
      visit(owner, share.neighbour, std::exchange(from, to), to);
    }
  }
}

std::vector<std::uint16_t> hop_row(const GroupGraph& graph, int rank) {
  const std::vector<int> hops = graph.hops_from(rank);
  return {hops.begin(), hops.end()};
}

// On a whole healthy torus, every chip does what chip 0 does.
class SymmetricGather final : public Schedule {
 public:
  SymmetricGather(const Network& network, const GroupGraph& graph)
      : Schedule(network), grid_(network.slice().regular_grid()) {
    HopTable hops(graph.size());
    hops[0] = hop_row(graph, 0);
    for (const GroupGraph::Neighbour& neighbour : graph.neighbours(0)) {
      hops[neighbour.rank] = hop_row(graph, neighbour.rank);
      std::vector<ChipId>& shifted = neighbours_.emplace_back();
      for (const ChipId chip : network.live_chips()) shifted.push_back(grid_.add(chip, ChipId{neighbour.rank}));
    }
    intake_ = IntakePlanner().plan(graph, hops, 0);
    volumes_ = volumes_of(intake_, count_of(neighbours_));
  }

  int steps() const override { return count_of(volumes_); }
  int chunks_per_buffer() const override { return network().chip_count(); }
  double blocks_per_chip() const override { return pieces_of(intake_); }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    for_each_piece(intake_, step, [&](int owner, int neighbour, double from, double to) {
      for (const ChipId chip : network().live_chips())
        visit({neighbours_[neighbour][chip], chip, grid_.add(chip, ChipId{owner}), from, to});
    });
  }

  Stretch stretch_at(int step) const override {
    Stretch stretch{step, step + 1};
    while (stretch.first > 0 && volumes_[stretch.first - 1] == volumes_[step]) --stretch.first;
    while (stretch.last < steps() && volumes_[stretch.last] == volumes_[step]) ++stretch.last;
    std::vector<Demand> demands;
    for (const ChipId chip : network().live_chips()) {
      for (size_t i = 0; i < neighbours_.size(); ++i)
        demands.push_back({neighbours_[i][chip], chip, volumes_[step][i]});
    }
    stretch.traffic = Traffic::of(network(), std::move(demands));
    return stretch;
  }

 private:
  topology::Grid grid_;
  std::vector<std::vector<ChipId>> neighbours_;  // for each neighbour of chip 0, its counterpart at every chip
  Intake intake_;
  Volumes volumes_;
};

// Keeps only the volumes. The transfers, n² of them, are planned again when they are asked for.
class GeneralGather final : public Schedule {
 public:
  GeneralGather(const Network& network, const Groups& groups, std::vector<GroupGraph> graphs) : Schedule(network) {
    for (size_t index = 0; index < graphs.size(); ++index) {
      Planned& group = groups_.emplace_back(Planned{groups.members[index], std::move(graphs[index])});
      const int ranks = group.graph.size();
      group.hops.resize(ranks);
      group.volumes.resize(ranks);
      std::vector<int> pieces(ranks);
      for_each_share(ranks, [&](Share share) {
        for (int rank = share.first; rank < share.last; ++rank) group.hops[rank] = hop_row(group.graph, rank);
      });
      for_each_share(ranks, [&](Share share) {
        IntakePlanner planner;
        for (int rank = share.first; rank < share.last; ++rank) {
          const Intake& intake = planner.plan(group.graph, group.hops, rank);
          group.volumes[rank] = volumes_of(intake, count_of(group.graph.neighbours(rank)));
          pieces[rank] = pieces_of(intake);
        }
      });
      blocks_ += std::accumulate(pieces.begin(), pieces.end(), 0.0) / ranks / count_of(graphs);
      for (const Volumes& volumes : group.volumes) steps_ = std::max(steps_, count_of(volumes));
    }
  }

  int steps() const override { return steps_; }
  int chunks_per_buffer() const override { return groups_[0].graph.size(); }
  double blocks_per_chip() const override { return blocks_; }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    IntakePlanner planner;
    for (const Planned& group : groups_) {
      for (int rank = 0; rank < group.graph.size(); ++rank) {
        for_each_piece(planner.plan(group.graph, group.hops, rank), step,
                       [&](int owner, int neighbour, double from, double to) {
                         visit({group.neighbour(rank, neighbour), group.chips[rank], owner, from, to});
                       });
      }
    }
  }

  Stretch stretch_at(int step) const override {
    std::vector<Demand> demands;
    for (const Planned& group : groups_) {
      for (int rank = 0; rank < group.graph.size(); ++rank) {
        const Volumes& volumes = group.volumes[rank];
        for (int i = 0; step < count_of(volumes) && i < count_of(volumes[step]); ++i) {
          demands.push_back({group.neighbour(rank, i), group.chips[rank], volumes[step][i]});
        }
      }
    }
    return {step, step + 1, Traffic::of(network(), std::move(demands))};
  }

 private:
  struct Planned {
    Group chips;
    GroupGraph graph;
    HopTable hops;
    std::vector<Volumes> volumes;

    ChipId neighbour(int rank, int index) const { return chips[graph.neighbours(rank)[index].rank]; }
  };

  std::vector<Planned> groups_;
  int steps_ = 0;
  double blocks_ = 0;
};

}  // namespace

Result<SchedulePointer> gather_breadth_first(const Network& network, const Groups& groups) {
  constexpr double kMostVolumes = 2e7;
  std::vector<GroupGraph> graphs;
  for (const Group& group : groups.members) PODSIM_TRY(graphs.emplace_back(network, group).check_connected());
  if (network.is_regular() && network.slice().is_lattice() && groups.members[0] == network.live_chips()) {
    return std::make_shared<SymmetricGather>(network, graphs[0]);
  }
  const std::vector<int> hops = graphs[0].hops_from(0);
  const int steps = *std::max_element(hops.begin(), hops.end());
  if (1.0 * steps * network.channel_count() > kMostVolumes) {
    return bad_input("breadth-first would take {} steps that all differ, too many to plan on this slice; choose a ring",
                     steps);
  }
  return std::make_shared<GeneralGather>(network, groups, std::move(graphs));
}

}  // namespace podsim::interconnect
