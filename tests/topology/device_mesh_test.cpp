#include "topology/device_mesh.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "support/testing.h"

namespace podsim::testing {

using topology::Closeness;

TEST_CASE("Device meshes are those that JAX 0.10.2 makes") {
  std::ifstream answers(PODSIM_ROOT "/tests/data/device_meshes.jsonl");
  int cases = 0;
  for (std::string line; std::getline(answers, line); ++cases) {
    const auto expected = nlohmann::json::parse(line);
    const std::string sizes = fmt::format("{}", fmt::join(expected["mesh"].get<std::vector<int>>(), ","));
    const auto mesh = lay_mesh(network(expected["topology"].get<std::string>()), must(topology::parse_axes(sizes)),
                               expected["allow_split_physical_axes"].get<bool>());
    CAPTURE(line.substr(0, 80));
    REQUIRE(mesh.ok() == !expected["chips"].is_null());
    if (mesh.ok())
      CHECK(std::vector<int>(mesh->chips.begin(), mesh->chips.end()) == expected["chips"].get<std::vector<int>>());
  }
  CHECK(cases == 18);
}

TEST_CASE("Groups are rings on whole axes but lines on split or twisted ones") {
  const auto of = [](const Network& net, const char* sizes, const char* axis) {
    return closeness(net, must(must(lay_mesh(net, must(topology::parse_axes(sizes)), true)).groups_along(axis)), 0);
  };
  CHECK(of(network("4x16x32"), "data=512,model=4", "model") == Closeness::kRing);
  CHECK(of(network("8x16x16"), "data=512,model=4", "model") == Closeness::kLine);
  CHECK(of(network("8x16x16"), "data=512,model=4", "data") == Closeness::kScattered);
  CHECK(of(network("4x4x8_twisted"), "a=8,b=4,c=4", "c") == Closeness::kLine);
  CHECK(of(network("4x4x8_twisted"), "a=8,b=4,c=4", "a") == Closeness::kRing);
  CHECK(of(network("4x4x8", {"link:0,0,3:+z"}), "a=8,b=4,c=4", "a") == Closeness::kLine);
}

TEST_CASE("Groups along several axes are ranked in the order of the names") {
  const topology::DeviceMesh mesh = must(lay_mesh(network("2x2x2"), {{"a", 2}, {"b", 2}, {"c", 2}}, false));
  CHECK(must(mesh.groups_along("a,c")).members[1] == topology::Group{ChipId{2}, ChipId{3}, ChipId{6}, ChipId{7}});
  CHECK(must(mesh.groups_along("c,a")).members[1] == topology::Group{ChipId{2}, ChipId{6}, ChipId{3}, ChipId{7}});
}

}  // namespace podsim::testing
