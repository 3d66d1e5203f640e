#include "support/testing.h"
#include "topology/packaging.h"

namespace podsim::testing {
namespace {

std::string step_from(const std::string& name, const char* chip, const char* port) {
  const topology::Slice slice = network(name).slice();
  const auto next = slice.regular_grid().neighbour(must(slice.parse_chip(chip)), must(topology::parse_port(port)));
  return next ? slice.chip_name(*next) : "none";
}

}  // namespace

TEST_CASE("The wrap link of a short axis moves every long axis by k") {
  CHECK(step_from("4x4x8_twisted", "3,0,0", "+x") == "0,0,4");
  CHECK(step_from("4x4x8_twisted", "1,0,6", "-y") == "1,3,2");
  CHECK(step_from("4x4x8_twisted", "1,2,7", "+z") == "1,2,0");
  CHECK(step_from("4x8x8_twisted", "3,0,0", "+x") == "0,4,4");
  CHECK(step_from("4x2_twisted", "1,1", "+y") == "3,0");
  CHECK(step_from("4x4x8", "3,0,0", "+x") == "0,0,0");
  CHECK(step_from("2x4x4_torus", "1,0,0", "+x") == "none");
}

TEST_CASE("The chips of any torus form a group that its links respect") {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const topology::Slice slice = random_lattice(random);
    const topology::Grid& grid = slice.regular_grid();
    const ChipId shift{random.below(slice.chips)};
    CAPTURE(slice.name);
    for (const topology::Link& link : slice.links) {
      REQUIRE(grid.neighbour(link.ends[1], link.ports[1]) == link.ends[0]);
      REQUIRE(grid.neighbour(grid.add(link.ends[0], shift), link.ports[0]) == grid.add(link.ends[1], shift));
      REQUIRE(grid.add(shift, grid.displacement(shift, link.ends[0])) == link.ends[0]);
    }
  }
}

TEST_CASE("A pod has 1024 hosts and 64 cubes joined through 48 switches") {
  const topology::Slice pod = network("16x16x16").slice();
  CHECK(host_count(v4(), pod) == 1024);
  CHECK(cube_count(v4(), pod) == 64);
  CHECK(optical_use(v4(), pod).switches == 48);
  CHECK(optical_use(v4(), pod).links == 64 * 3 * 16);
}

}  // namespace podsim::testing
