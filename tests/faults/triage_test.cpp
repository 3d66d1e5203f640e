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
      const char* prefix = std::array{"",          "[pod/train-0-2/main] ",
                                      "[rank3]: ", "(Worker pid=71, ip=10.0.0.4) ",
                                      "12: ",      "2026-03-09T11:02:07Z\tERROR\ttrain-0-2\t",
                                      ""}[width % 7];
      std::string wrapped;
      for (size_t at = 0; at < message.size(); at += width) wrapped += prefix + message.substr(at, width) + "\n";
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

TEST_CASE("Hosts' prefixes join a wrapped signature, and never hide one") {
  CHECK(root_of("2025-05-02T10:00:00Z,host-1,HANG_DETECTED,x\n") == "hang:1");
  CHECK(root_of("E0200: [Node 0 halted unexpectedly: BoundsCheck 17]\n") == "bounds-check:1");
  CHECK(root_of("[worker-a] SIGTERM cau\n[worker-a] ght\n") == "preempted:1");
  CHECK(root_of(" 3: TPU initializ\n 3: ation failed\n") == "device-busy:1");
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

TEST_CASE("A host that fails at two times is to be drained, but one event in two logs counts once") {
  const Scratch scratch;
  const auto with_second = [&](const char* prefix) {
    scratch.write("a.log", "[pod/w-1/main] E0309 11:02:07.41 observed errors are: [Hardware]\n");
    scratch.write("b.log", fmt::format("step 3\n{} observed errors are: [Hardware]\n", prefix));
    const auto got = ask_json("triage a.log b.log");
    return std::pair<std::string, int>(got["action"], got["findings"][0]["count"]);
  };
  CHECK(with_second("[pod/w-1/main] E0309 15:40:00.00") == std::pair<std::string, int>("drain", 2));
  CHECK(with_second("[pod/w-1/main] E0310 11:02:07.41") == std::pair<std::string, int>("drain", 2));
  CHECK(with_second("[pod/w-2/main] E0309 11:02:07.41") == std::pair<std::string, int>("retry", 2));
  CHECK(with_second("[pod/w-1/main] 2026-03-09T11:02:08Z E0309 11:02:07.41") ==
        std::pair<std::string, int>("retry", 1));
}

TEST_CASE("An event without a host is that of another log only if both give the same microsecond") {
  const Scratch scratch;
  const auto count = [&](const char* with_host, const char* without) {
    scratch.write("a.log", fmt::format("[pod/w-1/main] E0309 {} observed errors are: [Hardware]\n", with_host));
    scratch.write("b.log", fmt::format("E0309 {} observed errors are: [Hardware]\n", without));
    return ask_json("triage a.log b.log")["findings"][0]["count"].get<int>();
  };
  CHECK(count("11:02:07.418220", "11:02:07.418220") == 1);
  CHECK(count("11:02:07.418220", "11:02:07.418221") == 2);
  CHECK(count("11:02:07.41", "11:02:07.41") == 2);
}

TEST_CASE("An exception is the root only if it is the job's own and others went down") {
  const auto ending = [](const char* line, const char* then) {
    return root_of(fmt::format("Traceback (most recent call last):\n  except OSError:\n{}\n{}\n", line, then));
  };
  CHECK(ending("KeyError: 'loss'", "heartbeat timeout") == "exception:3");
  CHECK(ending("[rank1]: AssertionError", "heartbeat timeout") == "exception:3");
  CHECK(ending("google.api_core.exceptions.NotFound: 404", "heartbeat timeout") == "exception:3");
  CHECK(ending("  File \"a.py\", line 5, in f\n    x()\nsocket.timeout: late", "heartbeat timeout") == "exception:5");
  CHECK(ending("WARNING: ImportError: skipped\nKeyError: 'x'", "heartbeat timeout") == "exception:4");
  CHECK(ending("retrying after ConnectionError: reset", "heartbeat timeout") == "follow-on:4");
  CHECK(ending("KeyError: 'loss'", "").empty());
  CHECK(ending("jax.errors.JaxRuntimeError: it failed", "heartbeat timeout") == "follow-on:4");
  CHECK(ending("RuntimeError: UNAVAILABLE: no peer", "heartbeat timeout") == "follow-on:4");
  CHECK(ending("RuntimeError: heartbeat timeout", "") == "follow-on:3");
}

TEST_CASE("A digest blames the host that it names, and memory gets the advice of its kind") {
  const std::string folder = PODSIM_ROOT "/tests/data/logs/";
  CHECK(ask_json("triage " + folder + "megascale_bad_chip.log")["host_to_drain"] == "lark-s1-5");
  const Scratch scratch;
  const auto got =
      ask_json("triage " + scratch.write("a.log",
                                         "[pod/a-0/m] Megascale detects a hang that is likely caused by a networking "
                                         "issue.\n[pod/a-0/m] Potential culprit workers: job/3:b-7\n"));
  CHECK(got["cause"] == "network");
  CHECK(got["host"] == "b-7");
  CHECK(root_of("pip: an error that is likely caused by a network problem").empty());
  CHECK(ask_json("triage " + folder + "vmem_oom.log")["advice"].dump().find("vmem_limit_bytes") != std::string::npos);
  CHECK(ask_json("triage " + folder + "traceback_hbm_oom.log")["advice"].dump().find("batch") != std::string::npos);
  check_refuses("triage " + scratch.write("a.xz", "\xfd\x37zXZ"), "xz -dc a.xz | podsim triage -");
}

}  // namespace podsim::testing
