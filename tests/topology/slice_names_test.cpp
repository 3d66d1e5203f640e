#include "topology/slice_names.h"

#include "support/testing.h"

namespace podsim::testing {

using topology::named_slice;

TEST_CASE("Every spelling of a slice gives its one name") {
  const std::vector<std::pair<const char*, const char*>> names{{"v4-8", "2x2x1"},
                                                               {"v4-16", "2x2x2"},
                                                               {"v4-32", "2x2x4"},
                                                               {"V4-64", "2x4x4"},
                                                               {"v4-128", "4x4x4"},
                                                               {"v4-256", "4x4x8"},
                                                               {"v4-384", "4x4x12"},
                                                               {"v4-512", "4x8x8"},
                                                               {"v4-1024", "8x8x8"},
                                                               {"v4-1536", "8x8x12"},
                                                               {"v4-2048", "8x8x16"},
                                                               {"v4-4096", "8x16x16"},
                                                               {"v4-8192", "16x16x16"},
                                                               {"4×4×8", "4x4x8"},
                                                               {"4 x 4 x 8", "4x4x8"},
                                                               {"4x4x8_torus", "4x4x8"},
                                                               {"2x2x4_mesh", "2x2x4"},
                                                               {"4X4X8-Twisted", "4x4x8_twisted"},
                                                               {"v4-256_twisted", "4x4x8_twisted"}};
  for (const auto& [typed, name] : names) CHECK(must(named_slice(v4(), typed)).name == name);
}

TEST_CASE("Every rentable slice of every machine reads back from its name") {
  for (const char* machine_name : {"v3", "v4", "v5e", "v5p"}) {
    const Machine machine = must(load_machine(machine_name));
    for (const topology::Grid& grid : topology::rentable_slices(machine)) {
      if (grid.shape.chips() <= 1024) CHECK(must(named_slice(machine, slice_name(machine, grid))).grid == grid);
    }
  }
}

TEST_CASE("A slice that cannot be rented gets its rule and the nearest that can") {
  check_refused(named_slice(v4(), "8x4x4"), "shortest to longest; did you mean 4x4x8?");
  check_refused(named_slice(v4(), "8x4x4_twisted"), "did you mean 4x4x8_twisted?");
  check_refused(named_slice(v4(), "4x4x7"), "multiple of 4; did you mean 4x4x8?");
  check_refused(named_slice(v4(), "4x4x12_twisted"), "k x 2k x 2k; did you mean 4x4x8_twisted?");
  check_refused(named_slice(v4(), "2x2x4_twisted"), "only whole cubes");
  check_refused(named_slice(v4(), "2x4x4_torus"), "only slices of whole cubes wrap; did you mean 2x4x4?");
  check_refused(named_slice(v4(), "2x2x3"), "below 64 chips");
  check_refused(named_slice(v4(), "16x16x32"), "4,096 chips; did you mean");
  check_refused(named_slice(v4(), "4x4x8_twistd"), "did you mean twisted?");
  check_refused(named_slice(v4(), "v4-100"), "32 chips (v4-64) or 64 chips (v4-128)");
  check_refused(named_slice(v4(), "v5p-128"), "--machine v5p");
  check_refused(named_slice(v4(), "0x4x4", true), "side of 0");
  check_refused(named_slice(v4(), "-4x4x4", true), "positive");
  check_refused(named_slice(v4(), "4294967300x4x4", true), "16,384");
}

TEST_CASE("Each machine wraps the axes that its rules say") {
  const auto wraps = [](const char* machine, const char* name) {
    return must(named_slice(must(load_machine(machine)), name)).regular_grid().wraps;
  };
  CHECK(wraps("v4", "2x4x4") == std::array{false, false, false});
  CHECK(wraps("v4", "4x4x4") == std::array{true, true, true});
  CHECK(wraps("v5e", "8x8") == std::array{false, false, false});
  CHECK(wraps("v5e", "v5e-128") == std::array{false, true, false});
  CHECK(wraps("v3", "16x16") == std::array{false, false, false});
  CHECK(wraps("v3", "v3-2048") == std::array{true, true, false});
  CHECK(wraps("v5p", "16x20x28") == std::array{true, true, true});
}

}  // namespace podsim::testing
