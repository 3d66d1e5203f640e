#include <nlohmann/json.hpp>

#include "base/random.h"
#include "support/programs.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

// A halt or a hang has a report too.
std::string report_of(const std::string& arguments) {
  const Outcome outcome = run_podsim(arguments);
  INFO(outcome.err);
  REQUIRE((outcome.exit_code == 0 || outcome.exit_code == 3 || outcome.exit_code == 4));
  return outcome.out;
}

// Its loads move on, and may leave their buffer before the loop ends.
std::string random_loop(Random& random) {
  const std::vector<std::string> lines{"vadd.f32 v{0}, v{1}, v{0}",
                                       "vmul.f32 v{0}, v{1}, v{1}",
                                       "vexp2 v{0}, v{1}",
                                       "vld v{0}, data[s1]",
                                       "vst data[s1], v{1}",
                                       "sadd s1, s1, 512",
                                       "smul s2, s2, s1",
                                       "vmov v{0}, s2",
                                       "mxu.mul.f32 mxu{1}, v{0}\nmxu.pop v{1}, mxu{1}",
                                       "mxu.pop v{0}, mxu3\nmxu.mul.f32 mxu3, v{1}",
                                       "xlu.sum xlu0, v{0}\nxlu.pop v{1}, xlu0"};
  std::string text =
      ".buffer data vmem 128KiB\nsmov s2, 3\n" + repeated("mxu.mul.f32 mxu3, v9\n", 1 + random.below(12));
  text += fmt::format("for s3, 0, 2\nfor s0, 0, {}\n", 1 + random.below(150));
  for (int left = random.below(12); left > 0; --left)
    text += fmt::format(fmt::runtime(random.pick(lines)), random.below(4), random.below(3)) + '\n';
  return text + "end\nvexp2 v1, v0\nend\nprint s1, s2\n";
}

}  // namespace

// A traced run times every instruction.
TEST_CASE("Skipping the steady rounds of a loop changes no cycle, stall or halt") {
  const Scratch scratch;
  Random random(11);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = random_loop(random);
    std::string command = "run " + scratch.write("loop.s", text) + " --listing --json";
    if (trial % 4 == 0) command += fmt::format(" --max-cycles={}", 1 + random.below(3000));
    CAPTURE(text);
    REQUIRE(report_of(command) == report_of(command + " --trace=trace.json"));
  }
}

TEST_CASE("Skipping rounds changes nothing where a loop spans several turns of its core") {
  const Scratch scratch;
  const std::string command = "run random instructions=3e5 --listing --json";
  const auto without_warnings = [](const std::string& report) {
    nlohmann::json all = nlohmann::json::parse(report);
    all.erase("warnings");
    return all.dump();
  };
  CHECK(without_warnings(report_of(command)) == without_warnings(report_of(command + " --trace=trace.json")));
}

}  // namespace podsim::testing
