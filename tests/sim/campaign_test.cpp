#include <sys/resource.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "base/files/text_file.h"
#include "base/text.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

nlohmann::json campaign_points(const std::string& arguments) { return ask_json("campaign " + arguments)["points"]; }

std::string campaign_text(const std::string& slices, const std::string& workload, const std::string& faults,
                          int trials = 40) {
  return fmt::format("slices = [{}]\ntrials = {}\nany_shape = true\n[workload]\n{}\n[[faults]]\n{}\n", slices, trials,
                     workload, faults);
}

constexpr const char* kSpread = "traffic = 'all-to-all'\nrouting = 'spread'\nmessage_bytes = '1GiB'";

}  // namespace

TEST_CASE("A campaign's intervals cover the exact mean and the exact chance of a partition") {
  const Scratch scratch;
  const auto slowdown = campaign_points(
      scratch.write("a.toml", campaign_text("'4x4x8'", kSpread, "kind = 'link'\ncount = 1", 3000)))[0]["slowdown"];
  const double exact = (2 * 128.8533 + 146.6874) / 3 / 128;
  CHECK(slowdown["ci95_low"].get<double>() < exact);
  CHECK(slowdown["ci95_high"].get<double>() > exact);
  CHECK(slowdown["ci95_high"].get<double>() - slowdown["ci95_low"].get<double>() ==
        about(2 * 1.96 * 0.0657 / std::sqrt(3000), 0.05));
  // A ring is in parts once two of its links are dead.
  const auto share =
      campaign_points(scratch.write("b.toml", campaign_text("'8_torus'", kSpread, "kind = 'link'\nprobability = 0.1",
                                                            3000)))[0]["share"]["partitioned"];
  const double chance = 1 - std::pow(0.9, 8) - 8 * 0.1 * std::pow(0.9, 7);
  CHECK(share["ci95_low"].get<double>() < chance);
  CHECK(share["ci95_high"].get<double>() > chance);
}

TEST_CASE("Trials that differ by a shift have the slowdowns of their own commands") {
  const Scratch scratch;
  for (const auto& [slice, faults] : {std::pair("4x4x8", "kind = 'link'\ncount = 2"),
                                      {"4x4x8_twisted", "kind = 'link'\ncount = 1"},
                                      {"4x4x8_twisted", "kind = 'ocs'\ncount = 2"},
                                      {"4x4x4", "kind = 'chip'\ncount = 2"},
                                      {"4x4x4", "kind = 'link'\ncount = 2\nfactor = 0.5"}}) {
    scratch.write("c.toml", campaign_text(fmt::format("'{}'", slice), kSpread, faults, 12));
    const std::string rows = run_podsim("campaign c.toml --emit trials").out;
    int checked = 0;
    for (const std::string_view row : split(rows, '\n')) {
      const std::vector<std::string_view> cells = split(row, ',');
      if (cells.size() < 9 || cells[0] == "point") continue;
      std::string command =
          fmt::format("traffic all-to-all --routing spread --message-bytes 1GiB --topology {}", slice);
      std::string all(row.substr(cells[8].data() - row.data()));
      std::erase(all, '"');
      for (const std::string_view fault : words(all)) command += fmt::format(" --fault {}", fault);
      CAPTURE(command);
      CHECK(std::stod(std::string(cells[7])) == about(ask_json(command)["time_s"].get<double>(), 1e-8));
      ++checked;
    }
    CHECK(checked == 12);
  }
}

TEST_CASE("A part that holds few of very many trials names those that are missing") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'4x4x4'", kSpread, "kind = 'link'\ncount = 1", 100'000'000));
  const nlohmann::json result = ask_json("campaign c.toml --part 1/50000000");
  CHECK(result["points"][0]["trials"] == 2);
  CHECK(result["missing"] == nlohmann::json{"0", "2..50000000", "50000002..99999999"});
}

TEST_CASE("The worst trial's command gives its slowdown again") {
  const Scratch scratch;
  for (const auto& [workload, faults] :
       {std::pair(kSpread, "kind = 'link'\ncount = 3"),
        {"traffic = 'random-permutation'", "kind = 'link'\nfactor = 0.5\ncount = 9"},
        {"collective = 'all-reduce'\nmodel = 'sim'\non_fault = 'reroute'",
         "kind = 'link'\ncount = 1\nduring = '0us..100us'"},
        {"run = 'all-gather'\nbytes = '1MiB'", "kind = 'chip'\nfactor = 0.1\ncount = 2\nlasts = '2us'"}}) {
    const auto point = campaign_points(scratch.write("c.toml", campaign_text("'4x4_torus'", workload, faults, 10)))[0];
    const std::string command = point["worst_command"];
    CAPTURE(command);
    const auto replay = nlohmann::json::parse(run_podsim(command.substr(command.find(' ')) + " --json").out);
    CHECK(point["slowdown"]["max"].get<double>() > 1);
    CHECK((replay.contains("rows") ? replay["rows"][0] : replay)["slowdown"].get<double>() ==
          about(point["slowdown"]["max"].get<double>(), 1e-7));
  }
}

TEST_CASE("Slices of one shape lose the same links and dead chips are kept apart") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'4x4x8', '4x4x8_twisted'", kSpread, "kind = 'link'\ncount = 5", 1));
  const std::string trials = run_podsim("campaign c.toml --emit trials").out;
  const std::vector<std::string_view> rows = split(trials, '\n');
  CHECK(rows.at(1).substr(rows[1].find('"')) == rows.at(2).substr(rows[2].find('"')));
  const auto point =
      campaign_points(scratch.write("d.toml", campaign_text("'4x4_torus'", kSpread, "kind = 'chip'\ncount = 1")))[0];
  CHECK(point["outcomes"] == nlohmann::json{{"dead-chips", 40}});
  CHECK(point["slowdown"]["mean"].is_null());
}

TEST_CASE("A journal that is cut anywhere or whose disk fills up resumes to the same points") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'3x3_torus'", kSpread, "kind = 'link'\ncount = [2, 9]", 12));
  const auto whole = campaign_points("c.toml --threads 1 --journal whole.jsonl");
  const std::string journal = must(read_text_file("whole.jsonl"));
  for (size_t length = 0; length <= journal.size(); length += 13) {
    CAPTURE(length);
    REQUIRE(campaign_points("c.toml --journal " + scratch.write("cut.jsonl", journal.substr(0, length))) == whole);
    REQUIRE(campaign_points("c.toml --merge cut.jsonl whole.jsonl cut.jsonl") == whole);
    REQUIRE(must(read_text_file("cut.jsonl")).size() == journal.size());
  }
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{journal.size() / 2, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Outcome full = run_podsim("campaign c.toml --journal full.jsonl");
  setrlimit(RLIMIT_FSIZE, &before);
  CHECK(std::signal(SIGXFSZ, handler) == SIG_IGN);
  CHECK(full.exit_code == 2);
  CHECK(campaign_points("c.toml --journal full.jsonl") == whole);
}

TEST_CASE("What is not this campaign's journal is refused untouched") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'3x3_torus'", kSpread, "kind = 'link'\ncount = 1"));
  campaign_points("c.toml --journal j.jsonl");
  const std::string torn = must(read_text_file("j.jsonl")) + "{\"poi";
  for (const auto& [text, options] : {std::pair<std::string, const char*>(torn, "--seed 2"),
                                      {torn, "--trials 41"},
                                      {torn, "--set link.rate=1GB/s"},
                                      {"notes", ""},
                                      {replace_all(torn, "journal\":1", "journal\":2"), ""}}) {
    CHECK(
        run_podsim(fmt::format("campaign c.toml --journal {} {}", scratch.write("j.jsonl", text), options)).exit_code ==
        2);
    CHECK(must(read_text_file("j.jsonl")) == text);
  }
}

TEST_CASE("A journal of format 1 opens") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'3x3_torus'", "traffic = 'tornado'", "kind = 'link'\ncount = 1", 3));
  scratch.write(
      "j.jsonl",
      R"({"podsim_journal":1,"campaign":{"faults":[{"count":[1.0],"kind":"link"}],"machine":"v4","seed":"1","set":[],"slices":["3x3_torus"],"trials":3,"workload":{"traffic":["tornado"]}},"version":"0.1.0"}
{"point":0,"trial":2,"outcome":"completed","slowdown":3}
{"point":0,"trial":0,"outcome":"halted","cause":"network"}
{"point":0,"trial":1,"outcome":"completed","slowdown":1}
)");
  const auto point = campaign_points("c.toml --merge j.jsonl")[0];
  CHECK(point["halt_causes"]["network"] == 1);
  CHECK(point["slowdown"]["ci95_high"].get<double>() == about(2 + 12.7062, 1e-5));
}

TEST_CASE("A journal goes on from another model only if that gave the same trials") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'3x3_torus'", kSpread, "kind = 'link'\ncount = 1", 6));
  const auto whole = campaign_points("c.toml");
  campaign_points("c.toml --part 0/2 --journal j.jsonl");
  const std::string older = replace_all(must(read_text_file("j.jsonl")), "\"model\":\"", "\"model\":\"older ");
  const std::string differing = replace_all(older, "\"slowdown\":1", "\"slowdown\":2");
  check_refuses("campaign c.toml --journal " + scratch.write("j.jsonl", differing), "must not be mixed");
  CHECK(must(read_text_file("j.jsonl")) == differing);
  campaign_points("c.toml --part 1/2 --journal k.jsonl");
  const auto merged = ask_json("campaign c.toml --merge j.jsonl k.jsonl");
  CHECK(merged["points"][0]["trials"] == 6);
  CHECK(merged["warnings"].dump().find("different versions") != std::string::npos);
  CHECK(campaign_points("c.toml --journal " + scratch.write("j.jsonl", older)) == whole);
  CHECK(ask_json("campaign c.toml --merge j.jsonl k.jsonl")["warnings"].empty());
}

TEST_CASE("Every file that trials open is looked for beside the campaign and known by its content") {
  const Scratch scratch;
  std::filesystem::create_directory("study");
  const std::string schedule = "collective all-reduce --topology 2x2x1 --emit schedule --algorithm ";
  scratch.write("study/s.csv", run_podsim(schedule + "ring").out);
  const auto text = [](const char* file) {
    return campaign_text("'2x2x1'", fmt::format("run = 'all-reduce algorithm={} bytes=64KiB'", file),
                         "kind = 'link'\nfactor = 0.5\ncount = 1", 2);
  };
  scratch.write("study/c.toml", text("s.csv"));
  const auto points = campaign_points("study/c.toml --journal j.jsonl");
  CHECK(points[0]["worst_command"].dump().find("algorithm=study/s.csv") != std::string::npos);
  std::filesystem::copy("study/s.csv", "moved.csv");
  CHECK(campaign_points(scratch.write("c.toml", text("moved.csv")) + " --merge j.jsonl")[0]["trials"] == 2);
  scratch.write("study/s.csv", run_podsim(schedule + "direct").out);
  check_refuses("campaign study/c.toml --journal j.jsonl", "s.csv has changed");
}

TEST_CASE("Each part counts once, however many trials are asked for") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'4x4x8'", kSpread, "kind = 'link'\neach = true", 500));
  const auto point = campaign_points("c.toml")[0];
  CHECK(point["trials"] == 384);
  CHECK(point["slowdown"]["mean"].get<double>() == about((2 * 128.8533 + 146.6874) / 3 / 128, 1e-5));
  CHECK(point["slowdown"]["ci95_low"] == point["slowdown"]["mean"]);
  scratch.write("d.toml", campaign_text("'4x4x8'", kSpread, "kind = 'ocs'\neach = true", 16));
  const std::string sample = run_podsim("campaign d.toml --emit trials").out;
  for (const char* axis : {"ocs:x", "ocs:y", "ocs:z"}) CHECK(sample.find(axis) != std::string::npos);
}

TEST_CASE("A random pattern is drawn afresh for each trial, and held against its own healthy run") {
  const Scratch scratch;
  scratch.write("c.toml", campaign_text("'4x4x4'", "traffic = 'random-permutation'", "kind = 'link'\ncount = 0"));
  const std::string table = run_podsim("campaign c.toml --emit trials").out;
  const std::vector<std::string_view> rows = split(trim(table), '\n');
  std::set<std::string_view> times;
  for (const std::string_view row : std::span(rows).subspan(1)) {
    CHECK(split(row, ',').at(6) == "1");
    times.insert(split(row, ',').at(7));
  }
  CHECK(times.size() > 1);
}

TEST_CASE("Uptime's detours are those of a campaign over all switches") {
  const Scratch scratch;
  for (const char* routing : {"static", "spread"}) {
    scratch.write("c.toml",
                  campaign_text("'4x4x8_twisted'", fmt::format("traffic = 'all-to-all'\nrouting = '{}'", routing),
                                "kind = 'ocs'\neach = true", 48));
    const auto inputs = ask_json(fmt::format("uptime --topology 4x4x8_twisted --routing {}", routing))["inputs"];
    CHECK(inputs["detour_slowdown"].get<double>() == about(campaign_points("c.toml")[0]["slowdown"]["mean"], 1e-6));
  }
  check_refuses("uptime --topology 8x16x16 --spare-cubes 33", "32 cubes to spare");
}

TEST_CASE("Every built-in campaign runs") {
  const auto names = nlohmann::json::parse(run_podsim("list campaigns --json").out)["campaigns"];
  CHECK(names.size() == 4);
  for (const auto& row : names)
    CHECK(campaign_points(row["name"].get<std::string>() + " --trials 2")[0]["trials"] == 2);
}

}  // namespace podsim::testing
