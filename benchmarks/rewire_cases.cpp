#include <benchmark/benchmark.h>

#include <cmath>

#include "cases.h"
#include "interconnect/rewiring/chain.h"
#include "support/networks.h"
#include "support/peers.h"
#include "topology/files/switch_file.h"

namespace podsim::benchmarks {

// Boost.Graph has no loads from some sources alone, so its searches from one cube stand beside its loads from all.
void add_rewire_cases() {
  for (const Shape& shape : {Shape{{4, 4, 8}}, Shape{{8, 8, 16}}, Shape{{16, 16, 16}}}) {
    Random random(1);
    const topology::SwitchSettings settings = testing::random_shifts(shape, random);
    const auto goal = std::make_shared<const interconnect::WiringGoal>(
        interconnect::WiringGoal{shape, 4, interconnect::Traffic::all_to_all(), std::vector<bool>(shape.chips(), true),
                                 std::vector<double>(static_cast<size_t>(kAxes) * shape.chips(), 1)});
    const interconnect::WiringScorer scorer(*goal, interconnect::shifts_round({{settings.cubes(), 1, 1}}));
    auto score = [goal, scorer, settings, own = scorer.cases()[0],
                  workspace = interconnect::WiringScorer::Workspace()]() mutable {
      scorer.wire(settings, workspace);
      scorer.score(own, workspace);
      benchmark::DoNotOptimize(own);
      return own.hope;
    };
    const auto network =
        testing::must(topology::Network::make(slice_with(settings, "shifted", testing::v4().link_rate)));
    const std::function<double()> count_hops =
        testing::hop_counter_by_boost(network, topology::Blocks(shape, settings.cube()).chips_of(0));
    PODSIM_CHECK(std::abs(score() * 6 * 64 / count_hops() - 1) < 0.02);
    const std::string job = fmt::format("Scoring a wiring of {} chips", shape.chips());
    add(job + "/podsim, loads under prices", score);
    add(job + "/Boost.Graph, only hops, from one cube", count_hops);
    add(job + "/Boost.Graph's betweenness", [network] { testing::betweenness_by_boost(network); });
  }
}

}  // namespace podsim::benchmarks
