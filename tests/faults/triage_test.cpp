#include <nlohmann/json.hpp>

#include "base/files/text_file.h"
#include "base/text.h"
#include "faults/triage/log_scanner.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

// "hang:4", or nothing.
std::string root_of(std::string_view log, size_t block = 1 << 16) {
  faults::LogScanner scanner;
  for (size_t at = 0; at < log.size(); at += block) scanner.read(log.substr(at, block));
  scanner.end_file();
  const std::vector<faults::Evidence> found = scanner.evidence();
  return found.empty() ? "" : fmt::format("{}:{}", facts_of(found[0].cause).name, found[0].first.line);
}

}  // namespace

TEST_CASE("The model-labelled logs have their roots however they are cut or saved") {
  const std::string folder = PODSIM_ROOT "/tests/data/logs/";
  const auto labels = nlohmann::json::parse(must(read_text_file(folder + "expected.json")));
  for (const auto& [name, label] : labels.items()) {
    const std::string log = must(read_text_file(folder + name));
    const std::string expected =
        label["cause"].is_null() ? ""
                                 : fmt::format("{}:{}", label["cause"].get<std::string>(), label["line"].get<int>());
    CAPTURE(name);
    CHECK(root_of(log) == expected);
    CHECK(root_of(lower(log)) == expected);
    for (const size_t length : {3900, 9001})
      CHECK(root_of(std::string(length, '.') + " " + log + std::string(9000, ' '), 7) == expected);
    std::string utf16;
    for (const char c : replace_all(log, "\n", "\r\n")) utf16 += {c, 0};
    CHECK(root_of(utf16) == expected);
  }
}

TEST_CASE("Every halt that the simulator prints is triaged to its own cause at any width of terminal") {
  for (const core::CauseFacts& facts : core::causes()) {
    if (facts.example.empty() || facts.name == "hang") continue;
    const std::string command = replace_all(facts.example, "examples/", PODSIM_ROOT "/examples/");
    const std::string json = run_podsim(command + " --json").out;
    CAPTURE(command);
    CHECK(root_of(run_podsim(command).out).starts_with(facts.name));
    CHECK(root_of(json).starts_with(facts.name));
    const std::string message = nlohmann::json::parse(json)["halt"]["message"];
    for (size_t width = 30; width < 200; ++width) {
      std::string wrapped;
      for (size_t at = 0; at < message.size(); at += width) wrapped += message.substr(at, width) + "\n";
      CAPTURE(wrapped);
      REQUIRE(root_of(wrapped).starts_with(facts.name));
    }
  }
}

TEST_CASE("Words that only look like signatures are none") {
  for (const char* log :
       {"status check eq 1", "it's check ne", "bounds check 5", "BoundsCheck failed", "--abort_on_hang_detected",
        "mischeckeq scheckeqs", "RESOURCE_EXHAUSTED: out of quota\nAttempting to allocate",
        "RESOURCE_EXHAUSTED\nE0101 10:00\n\n\n\nAttempting to allocate", "observed errors are: []"})
    CHECK(root_of(log).empty());
  CHECK(root_of("scheckne:\n\n\nunexpected peer") == "launch-mismatch:1");
  CHECK(root_of("scheckne:\n\n\n\nunexpected peer") == "assertion:1");
  CHECK(root_of(R"({"m":"Core halted unexpectedly at tag:pc T:1:0x2 (from T:1:0x1):","n":1})") == "uncategorized:1");
  CHECK(root_of(R"(x\n\u001b[31mobserved \u001b[0merrors are:\n [USER, Power])") == "power:1");
}

TEST_CASE("Any bytes can be triaged") {
  Random random(42);
  const std::array<std::string, 12> noise{
      "\n", "\x1b[", "\\", "\"", "(from", "):", "[", " ", std::string(1, 0), "\xff", "[pod/", std::string(5000, ' ')};
  for (int trial = 0; trial < 300; ++trial) {
    std::string log;
    for (int piece = random.below(60); piece > 0; --piece)
      log += random.below(2) == 0 ? random.pick(noise) : std::string(random.pick(core::signatures()).words);
    REQUIRE(root_of(log, 1 + random.below(9000)) == root_of(log, 1 << 30));
  }
}

TEST_CASE("A host that fails in two logs is to be drained") {
  const Scratch scratch;
  const auto action = [&](const char* second) {
    scratch.write("a.log",
                  "[pod/w-1/main] observed errors are: [Hardware]\n[pod/w-1/main] observed errors are: [Hardware]\n");
    scratch.write("b.log", fmt::format("[pod/{}/main] observed errors are: [Hardware]\n", second));
    return nlohmann::json::parse(run_podsim("triage a.log b.log --json").out)["action"];
  };
  CHECK(action("w-1") == "drain");
  CHECK(action("w-2") == "retry");
}

}  // namespace podsim::testing
