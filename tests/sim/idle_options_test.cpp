#include "sim/study/uses.h"

#include "apps/cli/arguments.h"
#include "base/parameters.h"
#include "support/studies.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

std::string another_value(const Parameter& parameter) {
  const std::string& usual = v4().provenance.at(std::string(parameter.name)).value;
  if (parameter.name == "link.optical_rate") return "20GB/s";
  if (parameter.name == "link.optical_latency") return "2us";
  if (parameter.name == "link.bit_error_rate") return "1e-6";
  if (usual == "auto") return "2";
  if (usual == "true" || usual == "false") return usual == "true" ? "false" : "true";
  if (usual.find('x') != std::string::npos) return "2x2x2";
  const std::string number = usual.substr(0, usual.find(' '));
  const double value = to_number(number).value_or(0);
  return fmt::format("{}{}", value < 1 && value > 0 ? value / 2 : 2 * value, usual.substr(number.size()));
}

// Returns how many parameters the command refuses.
int check_refused_parameters_are_idle(const std::string& name, const std::string& arguments) {
  const report::Command& command = *must(find_named(report::commands(), "command", name));
  const std::unique_ptr<report::Question> question = command.new_question();
  REQUIRE(fill_from(command, question->options(), arguments).ok());
  const auto results = [&](const sim::Settings& settings) {
    sim::Context context = must(make_context(settings));
    auto result = nlohmann::json::parse(to_json(must(question->answer(context))));
    result.erase("inputs");
    return result;
  };
  const auto usual = results({});
  int refused = 0;
  for (const Parameter& parameter : parameters()) {
    if (question->uses().has(parameter.name)) continue;
    const std::string setting = fmt::format("{}={}", parameter.name, another_value(parameter));
    CAPTURE(name, arguments, setting);
    CHECK(results({.overrides = {setting}}) == usual);
    ++refused;
  }
  return refused;
}

}  // namespace

TEST_CASE("A parameter that a command refuses would change nothing in its result") {
  CHECK(check_refused_parameters_are_idle("topology", "4x4x4") > 50);
  CHECK(check_refused_parameters_are_idle("slices", "--chips 64") > 50);
  CHECK(check_refused_parameters_are_idle("mesh", "16,4 --topology 4x4x4") > 50);
  CHECK(check_refused_parameters_are_idle("goodput", "") > 50);
  CHECK(check_refused_parameters_are_idle("compare", "2x2x2 2x2x4") > 50);
  for (const std::string model : {"kernel", "sim"}) {
    CHECK(check_refused_parameters_are_idle("traffic", "uniform --topology 2x2x2 --model " + model) > 50);
    CHECK(check_refused_parameters_are_idle("collective", "all-reduce --topology 2x2x2 --bytes 1MiB --model " + model) >
          50);
  }
  CHECK(check_refused_parameters_are_idle("run", "copy") > 20);
  CHECK(check_refused_parameters_are_idle("run", "all-reduce bytes=64KiB --topology 2x2x1") > 10);
  CHECK(check_refused_parameters_are_idle("step", "'" PODSIM_ROOT "/examples/sharding/mlp.mlir'") > 5);
}

TEST_CASE("Options without effect are refused") {
  const Scratch scratch;
  check_refuses("run copy --routing dimension-order", "runs on one chip");
  check_refuses("run copy --set link.rate=1GB/s", "link.rate changes nothing here");
  check_refuses("traffic uniform --topology 2x2x1 --set link.buffer_packets=2", "no packets are simulated");
  check_refuses("traffic uniform --topology 2x2x1 --allow-long", "add --model sim");
  check_refuses("topology 2x2x1 --detail", "add --json");
  check_refuses("uptime --mtbf 3h --machine v5p", "--machine changes nothing");
  check_refuses("goodput --host-availability 0.99 --set failures.host=0.1", "changes nothing");
  check_refuses("run copy --launches 2 --launches 3", "overrule '2'");
  check_refuses("run copy bytes=1KiB BYTES=2KiB", "given twice");
  check_refuses("topology 2x2x1 --set link.rate=1GB/s --set LINK.RATE=2GB/s", "given twice");
  check_refuses("topology 2x2x1 --machine " + scratch.write("m.toml", "[link]\nrate = '1GB/s'\n[Link]\nRate = '2GB/s'"),
                "m.toml:4: 'link.Rate' is given twice");
  const std::string rest =
      "slices = ['2x2x1']\ntrials = 1\n[[faults]]\nkind = 'link'\ncount = 1\n[workload]\ntraffic = 'uniform'\n";
  check_refuses("campaign " + scratch.write("c.toml", rest + "routing = 'spread'\nRouting = 'static'"), "given twice");
  CHECK(ask_json("campaign " + scratch.write("c.toml", "set = 'hbm.size=1GiB'\n" + rest))["warnings"].size() == 1);
  CHECK(ask_json("topology 2x2x1 --seed 2")["warnings"].size() == 1);
}

TEST_CASE("Goodput takes the availability of hosts from failure rates that the user sets") {
  const auto rows = ask_json("goodput --slice-chips 64 --set failures.host=0.02 --set failures.repair=12h")["rows"];
  REQUIRE(rows.size() == 1);
  CHECK(rows[0]["host_availability"].get<double>() == about(1 / 1.01, 1e-8));
}

}  // namespace podsim::testing
