#include <bit>
#include <numbers>

#include "interconnect/loads/spread/spread.h"
#include "support/peers.h"
#include "support/testing.h"
#include "topology/measures/bisection.h"
#include "topology/measures/cut_proof.h"
#include "topology/measures/distances.h"
#include "topology/measures/spectrum.h"

namespace podsim::testing {
namespace {

double narrowest_by_brute_force(const Network& net) {
  const std::vector<ChipId>& chips = net.live_chips();
  double best = 1e9;
  std::vector<unsigned> side(net.chip_count());
  for (unsigned set = 0; set < 1U << chips.size(); ++set) {
    if (std::popcount(set) != count_of(chips) / 2) continue;
    for (size_t i = 0; i < chips.size(); ++i) side[chips[i]] = set >> i & 1;
    double width = 0;
    for (const ChipId chip : chips) {
      for (const topology::Arc& arc : net.arcs(chip)) width += side[chip] > side[arc.to] ? net.speed(arc.channel) : 0;
    }
    best = std::min(best, width);
  }
  return best;
}

}  // namespace

TEST_CASE("Distances agree with Boost on random networks") {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Network net = random_network(random);
    const auto hops = hops_by_boost(net);
    int diameter = 0;
    double sum = 0;
    for (const ChipId a : net.live_chips()) {
      for (const ChipId b : net.live_chips()) {
        diameter = std::max(diameter, hops[a][b]);
        sum += hops[a][b];
      }
    }
    const double chips = count_of(net.live_chips());
    CAPTURE(trial, net.slice().name);
    CHECK(measure_distances(net).diameter == diameter);
    CHECK(measure_distances(net).mean_hops == about(sum / chips / (chips - 1)));
  }
}

TEST_CASE("On small networks the search finds the true bisection and the bounds stay below it") {
  Random random(3);
  for (int trial = 0; trial < 40;) {
    const Network net = random_network(random);
    if (net.live_chips().size() > 14) continue;
    const double load =
        interconnect::find_bottleneck(net, interconnect::spread(net, interconnect::Traffic::all_to_all()).loads).load;
    const topology::Bisection found = find_bisection(net, {load});
    const double truth = narrowest_by_brute_force(net);
    CAPTURE(trial++, net.slice().name);
    CHECK(found.side.size() == net.live_chips().size() / 2);
    CHECK(found.width == about(truth));
    CHECK(found.flow_bound <= truth + 1e-9);
    CHECK(found.spectral_bound.value_or(1e9) <= truth + 1e-9);
    CHECK(found.links_lower_bound <= found.links);
  }
}

TEST_CASE("Certificates never prove more than the true cut, whatever their weights") {
  Random random(5);
  for (const char* name : {"2x2x4_twisted", "3x6_twisted", "2x4_twisted", "3x5_torus", "4x4_torus", "3x6_torus",
                           "13_torus", "1x2x2_twisted"}) {
    const Network net = network(name);
    const topology::CutProblem problem(net.slice().regular_grid());
    const double truth = narrowest_by_brute_force(net);
    const topology::CutCertificate found = seek_certificate(problem, 1);
    CAPTURE(name, truth);
    CHECK(problem.bound_by(found) <= truth);
    CHECK(problem.bound_by(found) > 0.85 * truth);
    for (int trial = 0; trial < 50; ++trial) {
      topology::CutCertificate forged = found;
      const double factor = 1 + random.fraction();
      for (topology::CutInequality& own : forged)
        own.weight = std::llround(static_cast<double>(own.weight) * (trial % 2 == 0 ? factor : 2 * random.fraction()));
      CHECK(problem.bound_by(forged) <= truth);
    }
  }
}

TEST_CASE("The shipped certificates settle the twisted cuts of k x k x 2k, and come near those of k x 2k x 2k") {
  // A slab across a long axis cuts 4k^2 links of the first kind, and 8k^2 of the second.
  for (const auto& [name, cut, proven] : {std::tuple("4x4x8", 64, 64),
                                          {"8x8x16", 256, 256},
                                          {"12x12x24", 576, 576},
                                          {"4x8x8", 128, 117},
                                          {"8x16x16", 512, 460}}) {
    const Network net = network(std::string(name) + "_twisted");
    topology::Bisection bisection = find_bisection(net);
    CAPTURE(name);
    CHECK(built_in_certificate(net.slice().regular_grid()).has_value());
    certify(net, bisection);
    CHECK(bisection.links == cut);
    CHECK(bisection.links_lower_bound >= proven);
    CHECK(bisection.links_lower_bound <= cut);
  }
  const Network damaged = network("4x4x8_twisted", {"ocs:z:0,0"});
  topology::Bisection bisection = find_bisection(damaged);
  certify(damaged, bisection);
  CHECK(bisection.links_lower_bound == 64 - 2);
}

TEST_CASE("The closed form of the spectrum agrees with Lanczos and with known values") {
  Random random(4);
  for (int trial = 0; trial < 20; ++trial) {
    topology::Slice slice = trial == 0 ? network("3x4x5_mesh").slice() : random_lattice(random);
    const double closed = low_spectrum(must(Network::make(slice))).proven_connectivity.value_or(-1);
    slice.grid.reset();
    CAPTURE(slice.name);
    CHECK(low_spectrum(must(Network::make(slice))).proven_connectivity.value_or(-2) == about(closed, 1e-6));
  }
  CHECK(low_spectrum(network("8_torus")).proven_connectivity.value_or(0) == about(2 - std::numbers::sqrt2));
  CHECK(low_spectrum(network("4x4x8_twisted")).proven_connectivity.value_or(0) * 128 / 4 == about(56.2, 1e-3));
}

}  // namespace podsim::testing
