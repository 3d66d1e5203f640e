#include "base/files/text_file.h"
#include "base/text.h"
#include "sim/route_cache.h"
#include "sim/sweep/grid.h"
#include "support/studies.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

using Texts = std::vector<std::string>;

Texts swept_values(const std::string& text) { return must(sim::parse_swept_key(text)).values; }

}  // namespace

TEST_CASE("Swept values are lists and doubling or stepped ranges") {
  CHECK(swept_values("m=256..1024") == Texts{"256", "512", "1024"});
  CHECK(swept_values("m=3..20, 7") == Texts{"3", "6", "12", "7"});
  CHECK(swept_values("load=0.1..0.4:0.1") == Texts{"0.1", "0.2", "0.3", "0.4"});
  CHECK(swept_values("bytes=512KiB..2MiB") == Texts{"512KiB", "1MiB", "2MiB"});
  CHECK(swept_values("link.rate=40GB/s..60GB/s:10GB/s") == Texts{"40GB/s", "50GB/s", "60GB/s"});
  CHECK(swept_values("link.latency=500ns..2us") == Texts{"500ns", "1000ns", "2000ns"});
  CHECK(swept_values("fault=none,link:0,0,3:+z@1us..2us,ocs:z:0,0") ==
        Texts{"none", "link:0,0,3:+z@1us..2us", "ocs:z:0,0"});
  CHECK(swept_values("mesh=a=2,b=4;a=4,b=2") == Texts{"a=2,b=4", "a=4,b=2"});
  CHECK(swept_values("topology=../a.csv,4x4x8") == Texts{"../a.csv", "4x4x8"});
  check_refused(sim::parse_swept_key("m=0..8"), "above zero");
  check_refused(sim::parse_swept_key("m=8..4"), "ends before it starts");
  check_refused(sim::parse_swept_key("m=1..1e9:1"), "at most 100,000");
  check_refused(sim::parse_swept_key("x=1us..2GB/s"), "units");
  check_refused(sim::parse_swept_key("m=1,,2"), "empty value");
  check_refused(sim::parse_swept_key("m"), "KEY=VALUES");
}

TEST_CASE("Each run of a sweep gives what its command gives alone") {
  const auto runs = ask_json(
      "traffic random-permutation --sweep topology=2x2x4,4x4x4 --sweep link.rate=40GB/s,80GB/s --sweep "
      "fault=none,link:0-1 --repeat 2 --seed 5")["sweep"];
  REQUIRE(runs.size() == 16);
  for (int number = 0; const auto& run : runs) {
    const std::map<std::string, std::string> point = run["point"];
    CHECK(run["seed"] == 5 + number++ % 2);
    CHECK(run["result"] ==
          ask_json(fmt::format("traffic random-permutation --topology {} --set link.rate={} --seed {}{}",
                               point.at("topology"), point.at("link.rate"), run["seed"].get<int>(),
                               point.at("fault") == "none" ? "" : " --fault link:0-1")));
  }
}

TEST_CASE("Every command can be swept") {
  const Scratch scratch;
  std::filesystem::create_directory_symlink(PODSIM_ROOT "/examples", "examples");
  for (const std::string sweep :
       {"compare 2x2x1 --sweep slices=2x2x2,2x2x4", "topology --sweep topology=2x2x1,2x2x2",
        "slices --sweep chips=64..128", "collective --topology 2x2x1 --sweep operation=all-reduce,broadcast",
        "mesh --topology 2x2x2 --sweep sizes=4,2;2,4", "run copy --sweep bytes=4KiB..8KiB",
        "shard examples/sharding/mlp.mlir --sweep propagation=basic,aggressive",
        "step dlrm --topology 4x4x4 --sweep overlap=none,all", "plan dlrm --sweep chips=64,128",
        "campaign failing-links --trials 2 --sweep link.rate=40GB/s,80GB/s",
        "goodput --sweep host-availability=0.9..0.95:0.05", "uptime --sweep mtbf=1h..2h",
        "triage --sweep logs=examples/logs/lost_chip.log,./examples/logs/lost_chip.log",
        "list --sweep subject=models,faults"}) {
    CAPTURE(sweep);
    CHECK(ask_json(sweep)["sweep"].size() == 2);
    CHECK(run_podsim(sweep + " --html page.html").exit_code == 0);
    CHECK(split(run_podsim(sweep + " --csv").out, ',').at(1) == "seed");
  }
}

TEST_CASE("A sweep's means and intervals are Student's") {
  const auto sweep = ask_json("traffic random-permutation --topology 4x4x4 --routing spread --repeat 5");
  double sum = 0;
  double squares = 0;
  for (const auto& run : sweep["sweep"]) {
    sum += run["result"]["max_link_load"].get<double>();
    squares += std::pow(run["result"]["max_link_load"].get<double>(), 2);
  }
  const auto& load = sweep["means"][0]["figures"]["max_link_load"];
  CHECK(load["mean"].get<double>() == about(sum / 5, 1e-8));
  CHECK(load["ci95_high"].get<double>() - sum / 5 == about(2.776 * std::sqrt((squares - sum * sum / 5) / 4 / 5), 1e-3));
}

TEST_CASE("A sweep's table has every column once, and runs that halt are kept apart") {
  const Scratch scratch;
  const Outcome table = run_podsim(
      "traffic tornado --sweep topology=2x2x4,4x4x4 --sweep model=kernel,sim --arbitration round-robin --csv");
  const std::vector<std::string_view> columns = split(split(table.out, '\n')[0], ',');
  for (const char* name : {"topology", "result_topology", "seed", "time_s", "packet_hops"})
    CHECK(std::count(columns.begin(), columns.end(), name) == 1);
  const Outcome halting =
      run_podsim("run " + scratch.write("t.s", ".const N = 1\nsmov s0, N\nscheckeq s0, 1") + " --sweep N=1,2");
  CHECK(halting.exit_code == 3);
  CHECK(halting.out.find("0 of 1") != std::string::npos);
}

TEST_CASE("A bad value of a sweep is refused before its first point runs") {
  const Scratch scratch;
  for (const auto& [sweep, reason] : std::vector<std::pair<std::string, std::string>>{
           {"traffic tornado --sweep topology=4x4x8,4x4x7", "at topology=4x4x7"},
           {"run matmul --sweep m=128,0", "at m=0"},
           {"step maxtext-22b layers=1 --topology 4x4x4 --sweep mesh=fsdp=64;fsdp=32", "32 devices"},
           {"collective all-reduce --topology 2x2x1 --sweep algorithm=ring,rung", "did you mean ring"},
           {"traffic tornado --topology 4x4x8 --sweep hbm.size=1GiB,2GiB", "changes nothing"},
           {"traffic tornado --topology 4x4x8 --sweep topology=2x2x1", "also given"},
           {"traffic tornado --topology 4x4x8 --sweep routng=spread", "did you mean routing"}}) {
    check_refuses(sweep + " --journal j.jsonl", reason);
    CHECK(!std::filesystem::exists("j.jsonl"));
  }
  check_refuses("traffic tornado --topology 4x4x8 --journal j.jsonl", "add --sweep");
  check_refuses("traffic tornado --topology 4x4x8 --repeat 2 --emit links", "one run");
}

TEST_CASE("A sweep's parts merge into its whole, and its journal resumes") {
  const Scratch scratch;
  scratch.write("rows.csv", "src,dst,bytes\n0,3,4096\n");
  const std::string sweep = "traffic rows.csv --sweep topology=2x2x1,2x2x2,2x2x4 --model sim --repeat 2";
  for (const char* part : {"0", "1"})
    CHECK(ask_json(fmt::format("{0} --part {1}/2 --journal {1}.jsonl", sweep, part))["missing_runs"] == 3);
  for (const char* format : {"", " --csv", " --json"})
    CHECK(run_podsim(sweep + format + " --merge 0.jsonl 1.jsonl").out ==
          run_podsim(sweep + format + " --threads 1").out);

  const std::string half = must(read_text_file("0.jsonl"));
  scratch.write("0.jsonl", half.substr(0, half.size() - 20));
  CHECK(ask_json(sweep + " --journal 0.jsonl") == ask_json(sweep));
  check_refuses(sweep + " --seed 2 --journal 0.jsonl", "another sweep");
  scratch.write("rows.csv", "src,dst,bytes\n0,3,8192\n");
  check_refuses(sweep + " --journal 0.jsonl", "rows.csv has changed");
}

TEST_CASE("Systems with the same graph share their routes") {
  const sim::Services services{.routes = std::make_shared<sim::RouteCache>()};
  const auto routes_of = [&](const std::string& rate, const std::vector<std::string>& faults) {
    sim::Context context = must(sim::make_context({.overrides = {"link.rate=" + rate}}, services));
    return must(open_system({"4x4x4", faults}, context)).router().routes();
  };
  CHECK(routes_of("40GB/s", {"link:0-1"}) == routes_of("80GB/s", {"link:0-1"}));
  CHECK(routes_of("40GB/s", {"link:0-1"}) != routes_of("40GB/s", {"link:1-2"}));
}

TEST_CASE("Each point of a campaign's lists is the campaign with those values") {
  const Scratch scratch;
  const auto points = [&](const std::string& machine, const std::string& pattern, const std::string& rate,
                          const std::string& factor) {
    return ask_json(
        "campaign " +
        scratch.write("c.toml", fmt::format("slices = ['4x4x4']\ntrials = 3\nmachine = {}\n[workload]\ntraffic = "
                                            "{}\nlink.rate = {}\n[[faults]]\nkind = 'link'\ncount = 2\nfactor = {}\n",
                                            machine, pattern, rate, factor)))["points"];
  };
  const auto all = points("['v4', 'v5p']", "['tornado', 'random-permutation']", "['10GB/s', '20GB/s']", "[0.25, 0.5]");
  REQUIRE(all.size() == 16);
  for (const auto& point : all) {
    const auto& values = point["point"];
    const auto alone = points(values["machine"].dump(), values["traffic"].dump(), values["link.rate"].dump(),
                              values["factor"].get<std::string>())[0];
    for (const char* key : {"slowdown", "healthy_time_s", "worst_command"}) CHECK(point[key] == alone[key]);
  }
}

TEST_CASE("Rows that are called alike are not averaged together") {
  const std::string command = "compare 4x4x8_twisted 4x4x8_twisted --routing static --routing dimension-order";
  const auto means = ask_json(command + " --sweep bytes=1GiB")["means"];
  REQUIRE(means.size() == 2);
  CHECK(means[1]["row"] == "4x4x8_twisted (2)");
  CHECK(means[0]["figures"] != means[1]["figures"]);
}

TEST_CASE("A sweep of load curves says which loads are saturated, and where each curve saturates") {
  // Uniform traffic loads each link of a ring of 8 with 8/7 of what a chip offers, and of a line of 8 with twice that.
  const auto result =
      ask_json("traffic uniform --model sim --load 0.1..1.3:0.6 --sweep topology=8_torus,8_mesh --any-shape");
  CHECK(result["row_key"] == "offered");
  REQUIRE(result["means"].size() == 6);
  for (const auto& means : result["means"]) {
    const double limit = means["point"]["topology"] == "8_torus" ? 7.0 / 8 : 7.0 / 16;
    const double offered = std::stod(means["row"].get<std::string>());
    CHECK(means["figures"]["saturated"]["mean"] == (offered > limit ? 1 : 0));
    CHECK(std::abs(means["figures"]["saturates_at"]["mean"].get<double>() / limit - 1) < 0.1);
  }
}

TEST_CASE("A range needs a unit on every number or on none") {
  for (const char* text : {"link.rate=40..80GB/s", "bytes=4..8KiB:1KiB", "bytes=1MiB..4MiB:1"})
    check_refused(sim::parse_swept_key(text), "units do not go together");
}

TEST_CASE("A campaign's option need act at only some points, and its repeats start at its own seed") {
  const Scratch scratch;
  const auto campaign = [&](const char* models) {
    return "campaign " +
           scratch.write(
               "c.toml",
               fmt::format("slices = ['2x2x2']\ntrials = 2\nseed = 77\n[workload]\ntraffic = 'all-to-all'\nmodel = {}\n"
                           "arbitration = 'round-robin'\n[[faults]]\nkind = 'link'\ncount = 1\n",
                           models));
  };
  CHECK(ask_json(campaign("['kernel', 'sim']"))["points"].size() == 2);
  CHECK(ask_json(campaign("'sim'") + " --repeat 2")["sweep"][1]["seed"] == 78);
  check_refuses(campaign("'kernel'"), "c.toml:7: --arbitration needs packets");
}

}  // namespace podsim::testing
