#include "sim/studies/rewire/rewire.h"

#include <hwy/targets.h>

#include <numeric>

#include "base/job.h"
#include "base/parallel.h"
#include "interconnect/rewiring/chain.h"
#include "interconnect/rewiring/wiring_bound.h"
#include "sim/studies/topology/topology.h"
#include "support/peers.h"
#include "support/studies.h"
#include "support/testing.h"
#include "topology/files/switch_file.h"

namespace podsim::testing {
namespace {

using sim::RewireSpec;

interconnect::WiringGoal all_to_all_on(const Shape& shape) {
  return {shape, 4, interconnect::Traffic::all_to_all(), std::vector<bool>(shape.chips(), true),
          std::vector<double>(static_cast<size_t>(kAxes) * shape.chips(), 1)};
}

double load_by_hops(const Network& net) {
  double hops = 0;
  for (const std::vector<int>& row : hops_by_boost(net)) hops += std::accumulate(row.begin(), row.end(), 0);
  return hops / net.channel_count();
}

}  // namespace

TEST_CASE("The score by one cube's sources is that by all, and near the load that the hops need") {
  Random random(1);
  const interconnect::WiringGoal goal = all_to_all_on({{4, 4, 12}});
  const topology::SwitchSettings settings = random_shifts(goal.shape, random);
  std::vector<double> hopes;
  for (const interconnect::Shifts& shifts : {interconnect::shifts_round({{3, 1, 1}}), interconnect::Shifts()}) {
    const interconnect::WiringScorer scorer(goal, shifts);
    interconnect::WiringScorer::Workspace workspace;
    interconnect::WiringScorer::Case healthy = scorer.cases()[0];
    scorer.wire(settings, workspace);
    scorer.score(healthy, workspace);
    hopes.push_back(healthy.hope);
  }
  CHECK(hopes[0] == about(hopes[1], 1e-3));
  CHECK(hopes[0] == about(load_by_hops(must(Network::make(slice_with(settings, "shifted", v4().link_rate)))), 0.01));
}

TEST_CASE("A search gives the same wiring for any threads, lookahead and vector width, and another for another seed") {
  const std::string arguments = "4x4x8 --effort 0.02";
  const std::string usual = emitted<RewireSpec>(arguments, "switches");
  with_threads(1, [&] { CHECK(emitted<RewireSpec>(arguments, "switches") == usual); });
  CHECK(emitted<RewireSpec>(arguments + " --seed 2", "switches") != usual);

  const interconnect::WiringGoal goal = all_to_all_on({{4, 4, 8}});
  const interconnect::Shifts shifts = interconnect::shifts_round({{2, 1, 1}});
  const auto anneal = [&](int at_once) {
    Random random(1);
    interconnect::Chain chain(std::make_shared<const interconnect::WiringScorer>(goal, shifts), shifts,
                              random_shifts(goal.shape, random), 1);
    for (const double work : {2e6, 4e6}) chain.advance(work, 1e-3, at_once);
    return std::tuple(chain.best().next_cubes, chain.best_score(), chain.moves());
  };
  const auto one_by_one = anneal(1);
  CHECK(anneal(5) == one_by_one);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    CHECK(anneal(1) == one_by_one);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("The bound for any wiring is above that by counting links, and below every wiring's own") {
  interconnect::WiringGoal goal = all_to_all_on({{4, 4, 8}});
  const double bound = load_bound_of_any_wiring(goal);
  // With six links a chip, 6 others are 1 hop away, 30 at best 2, and the other 91 at least 3.
  CHECK(bound > (6 + 2 * 30 + 3 * 91) / 6.0);
  for (const char* file : {"128", "192", "256"}) {
    const auto best = study<sim::TopologySpec>(fmt::format("{}/examples/wirings/best_{}.csv", PODSIM_ROOT, file)).slice;
    CHECK(best.buildability.is_buildable == true);
    CHECK(load_bound_of_any_wiring(all_to_all_on({{4, 4, best.state.chips / 16}})) <= best.uniform_load_lower_bound);
  }
  // With slow optics, the 64 x 64 messages that leave a cube fill its 96 links.
  interconnect::WiringGoal slow = goal;
  for (int index = 0; const topology::Link& link : topology::SwitchSettings::apart(goal.shape, 4).links())
    slow.link_speed[index++] = link.ends[1] < link.ends[0] ? 0.1 : 1;
  CHECK(load_bound_of_any_wiring(slow) == about(64 * 64 / 9.6));
  goal.traffic = {.demands = {{ChipId{0}, ChipId{100}, 12}}};
  CHECK(load_bound_of_any_wiring(goal) == about(12.0 / 6));
}

TEST_CASE("In the bound, the worst dead switch costs as much as a 48th of every optical link") {
  interconnect::WiringGoal surviving = all_to_all_on({{4, 4, 12}});
  interconnect::WiringGoal slow = surviving;
  const double healthy = load_bound_of_any_wiring(surviving);
  surviving.survives_any_switch = true;
  for (int index = 0; const topology::Link& link : topology::SwitchSettings::apart(slow.shape, 4).links())
    slow.link_speed[index++] = link.ends[1] < link.ends[0] ? 47.0 / 48 : 1;
  CHECK(load_bound_of_any_wiring(surviving) == about(load_bound_of_any_wiring(slow)));
  CHECK(load_bound_of_any_wiring(surviving) > healthy);
}

TEST_CASE("rewire beats the best torus, and its figures are those of the wiring that it prints") {
  const std::string arguments = "4x4x12 --effort 0.05 --fault ocs:z:0,0";
  const sim::RewireResult result = study<RewireSpec>(arguments);
  REQUIRE(result.is_new);
  // Half of 192 chips send to the other half over 32 links, of which the switch takes one: the other side of a half
  // lies in copper.
  CHECK(result.figures[0].load == about(96.0 * 96 / 31, 0.01));
  CHECK(result.figures[0].rings == std::array{48, 48, 16});
  CHECK(result.figures[1].load < 120);
  CHECK(result.figures[1].load > result.load_bound);
  for (const char* format : {"switches", "edges"}) {
    const Scratch folder;
    const std::string again =
        "all-to-all --fault ocs:z:0,0 --topology " + folder.write("found.csv", emitted<RewireSpec>(arguments, format));
    CHECK(study<sim::TrafficSpec>(again + " --routing optimal").links.max_load == result.figures[1].load);
    CHECK(study<sim::TrafficSpec>(again).links.max_load == result.figures[1].fixed_load);
  }
}

TEST_CASE("rewire never returns less than the best torus of the size, even of another shape") {
  CHECK_FALSE(study<RewireSpec>("4x4x4").is_new);
  CHECK(study<RewireSpec>("4x4x8 --traffic hotspot --effort 0.001").figures.back().load == about(127.0 / 6, 0.01));
  CHECK(study<RewireSpec>("4x4x16 --effort 0.001").comparison.slices[0].measures.state.name == "4x8x8_twisted");
  const Scratch folder;
  const std::string hasty = folder.write("hasty.csv", emitted<RewireSpec>("4x4x16 --effort 0.001", "switches"));
  CHECK(study<sim::TopologySpec>(hasty).slice.uniform_traffic.max_load <= 184.001);
}

TEST_CASE("The switches lead past dead cubes, even where those cut the torus in parts") {
  const std::string arguments = "4x4x16 --effort 0.01 --fault cube:1 --fault cube:3";
  const sim::RewireResult result = study<RewireSpec>(arguments);
  CHECK(result.comparison.slices[0].measures.state.name == "4x4x8_twisted of the live cubes");
  CHECK(result.figures[0].load == about(220.0 / 3, 2e-3));
  CHECK(result.load_bound == about(load_bound_of_any_wiring(all_to_all_on({{4, 4, 8}}))));
  const Scratch folder;
  for (const char* format : {"switches", "edges"}) {
    const auto again =
        study<sim::TopologySpec>(folder.write("found.csv", emitted<RewireSpec>(arguments, format))).slice;
    CHECK(again.state.chips == 128);
    CHECK(again.uniform_traffic.max_load == about(result.figures.back().load, 0.01));
  }
}

TEST_CASE("A wiring for the worst switch carries its load with any switch dead") {
  const sim::RewireResult result = study<RewireSpec>("4x4x8 --survive any-switch --effort 0.05");
  const Scratch folder;
  std::ostringstream text;
  write_switches(result.settings, text);
  const std::string file = folder.write("found.csv", text.str());
  for (int index = 0; index < 48; index += 11) {
    const auto dead = study<sim::TrafficSpec>(fmt::format("all-to-all --routing optimal --topology {} --fault {}", file,
                                                          result.settings.switch_at(index).name()));
    CHECK(dead.load_lower_bound.value_or(1e9) <= result.figures.back().load);
  }
}

TEST_CASE("An interrupt ends the search with the best so far") {
  Prepared<RewireSpec> own = must(prepare<RewireSpec>("4x4x12 --effort 10000"));
  Job job;
  const JobScope scope(&job);
  own.context.may_end_early = true;
  own.context.monitor.show = [&](const Progress& /*progress*/) { CHECK(job.takes_interrupt.exchange(false)); };
  const sim::RewireResult result = must(run_study(own.spec, own.context));
  CHECK(result.was_cut_short);
  CHECK(result.figures.back().load < result.figures[0].load);
}

}  // namespace podsim::testing
