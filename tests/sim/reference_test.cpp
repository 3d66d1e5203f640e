// The expected values here were computed independently, with SciPy and NetworkX.
#include "sim/studies/compare/compare.h"
#include "sim/studies/topology/topology.h"
#include "sim/studies/traffic/traffic.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

double all_to_all_load(const std::string& slice, const char* routing, const std::vector<std::string>& faults = {}) {
  return study<sim::TrafficSpec>(fmt::format("all-to-all --topology {} --any-shape {} --routing {}", slice,
                                             each("--fault", faults), routing))
      .links.max_load;
}

}  // namespace

TEST_CASE("Healthy slices have their exact measures and loads") {
  struct Exact {
    const char* name;
    int links, diameter;
    double mean_hops;
    int cut;
    double spread, fixed;
  };
  for (const Exact& exact : {Exact{"2x2x4", 28, 5, 2.4, 4, 16, 16},
                             {"4x4x4", 192, 6, 3.0476, 32, 32, 32},
                             {"4x4x8_mesh", 304, 13, 5.1654, 16, 387.6595, 256},
                             {"4x4x8", 384, 8, 4.0315, 32, 128, 128},
                             {"4x4x8_twisted", 384, 6, 3.4646, 64, 73.3333, 74},
                             {"4x8x8", 768, 10, 5.0196, 64, 256, 256},
                             {"4x8x8_twisted", 768, 6, 4.3294, 128, 184, 184},
                             {"8x8x16", 3072, 16, 8.0078, 128, 2048, 2048},
                             {"8x8x16_twisted", 3072, 12, 6.9756, 256, 1189.3333, 1190},
                             {"16x16x16", 12288, 24, 12.0029, 512, 8192, 8192}}) {
    const sim::SliceMeasures slice = study<sim::TopologySpec>(fmt::format("--topology {}", exact.name)).slice;
    CAPTURE(exact.name);
    CHECK(slice.state.links == exact.links);
    CHECK(slice.diameter == exact.diameter);
    CHECK(slice.mean_hops == about(exact.mean_hops, 2e-5));
    CHECK(slice.bisection_links == exact.cut);
    CHECK(slice.bisection_is_proven == (slice.state.name != "4x8x8_twisted" && slice.state.name != "8x16x16_twisted"));
    CHECK(all_to_all_load(exact.name, "spread") == about(exact.spread, 1e-6));
    CHECK(all_to_all_load(exact.name, "static") == exact.fixed);
    const double half = slice.state.chips / 2.0;
    CHECK(slice.effective_bisection.value ==
          about(half * half / std::min(exact.spread, exact.fixed) * v4().link_rate.value, 1e-6));
  }
}

TEST_CASE("Faulty slices have their exact loads under spread") {
  CHECK(all_to_all_load("4x4x4", "spread", {"ocs:x:0,0"}) == about(35.4929, 2e-6));
  CHECK(all_to_all_load("4x4x8", "spread", {"link:0,0,3:+z"}) == about(146.6874, 2e-6));
  CHECK(all_to_all_load("4x4x8", "spread", {"ocs:z:0,0"}) == about(150.0704, 2e-6));
  CHECK(all_to_all_load("4x4x8", "spread", {"chip:1,2,3"}) == about(133.7763, 2e-6));
  CHECK(all_to_all_load("4x4x8_twisted", "spread", {"link:3,0,0:+x"}) == about(82.5756, 2e-6));
  CHECK(all_to_all_load("4x4x8_twisted", "spread", {"ocs:z:0,0"}) == about(82.6547, 2e-6));
}

TEST_CASE("Permuting the axes of a slice changes no result") {
  for (const std::string wiring : {"_torus", "_twisted", "_mesh"}) {
    const sim::CompareResult result = study<sim::CompareSpec>(
        fmt::format("{} {} {} --any-shape", "4x4x8" + wiring, "4x8x4" + wiring, "8x4x4" + wiring));
    const sim::CompareResult::Contender& first = result.slices[0];
    for (const sim::CompareResult::Contender& other : result.slices) {
      CAPTURE(other.measures.state.name);
      CHECK(other.measures.mean_hops == about(first.measures.mean_hops));
      CHECK(other.measures.bisection_links == first.measures.bisection_links);
      CHECK(other.measures.bisection_lower_bound == first.measures.bisection_lower_bound);
      CHECK(other.measures.effective_bisection.value == about(first.measures.effective_bisection.value));
      CHECK(other.all_to_all.time.value == about(first.all_to_all.time.value));
      // Trees are packed by a search, which depends on the order of the chips.
      const double tolerance = first.all_reduce.algorithm == "trees" ? 0.01 : 1e-6;
      CHECK(other.all_reduce.bandwidth_time.value == about(first.all_reduce.bandwidth_time.value, tolerance));
      CHECK(other.all_reduce.time.value == about(first.all_reduce.time.value, tolerance));
    }
  }
}

}  // namespace podsim::testing
