#include <sstream>

#include "fuzz/targets.h"
#include "support/testing.h"

namespace podsim::testing {

TEST_CASE("The inputs kept for each fuzz target are answered or refused") {
  const Scratch scratch;
  int inputs = 0;
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const auto& file :
         std::filesystem::directory_iterator(fmt::format(PODSIM_ROOT "/tests/fuzz/inputs/{}", target.name))) {
      std::ostringstream input;
      input << std::ifstream(file.path(), std::ios::binary).rdbuf();
      CAPTURE(file.path());
      CHECK_NOTHROW(target.feed(input.str()));
      ++inputs;
    }
  }
  CHECK(inputs > count_of(fuzz_targets()));
}

}  // namespace podsim::testing
