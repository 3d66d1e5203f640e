#include "apps/cli/program.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "apps/report/command.h"
#include "base/text.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

void check_transcripts_in(const std::string& folder) {
  int commands = 0;
  for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT + folder)) {
    if (entry.path().extension() == ".md") commands += check_transcript(entry.path().string());
  }
  CHECK(commands > 0);
}

}  // namespace

TEST_CASE("The commands of the README print what it says") { check_transcripts_in("/"); }
TEST_CASE("The commands of the docs print what they say") { check_transcripts_in("/docs"); }
TEST_CASE("The commands of the labs print what they say") { check_transcripts_in("/docs/labs"); }
TEST_CASE("The command-line cases end as they say") { check_transcripts_in("/tests/cli/cases"); }

TEST_CASE("A page is written whole or not at all, and never over an input") {
  const Scratch scratch;
  scratch.write("page.html", "");
  CHECK(run_podsim("topology 4x4x9 --html page.html").exit_code == 2);
  CHECK(std::filesystem::file_size("page.html") == 0);
  CHECK(run_podsim("run all-reduce --topology 16x16x16 --html missing/page.html").exit_code == 2);
  CHECK(run_podsim("run " + scratch.write("p.s", "exit\n") + " --html ./p.s").err.find("is left alone") !=
        std::string::npos);
  CHECK(run_podsim("topology 2x2x1 --html page.html").exit_code == 0);
  CHECK(std::filesystem::file_size("page.html") > 10'000);
}

TEST_CASE("Every example in the help runs and gives JSON and CSV too") {
  const Scratch scratch;
  std::filesystem::create_directory_symlink(PODSIM_ROOT "/examples", "examples");
  for (const report::Command& command : report::commands()) {
    const std::vector<std::string_view> examples = split(command.examples, '\n');
    for (const std::string_view example : examples) {
      CAPTURE(example);
      CHECK(run_podsim(fmt::format("{} --help", command.name)).out.find(example) != std::string::npos);
      CHECK(run_podsim(std::string(example)).exit_code == 0);
    }
    const auto json = nlohmann::json::parse(run_podsim(fmt::format("{} --json", examples[0])).out);
    CHECK(json["command"] == std::string(command.name));
    CHECK(json["inputs"]["parameters"].contains("link.rate"));
    CHECK(split(trim(run_podsim(fmt::format("{} --csv", examples[0])).out), '\n').size() >= 2);
  }
}

TEST_CASE("The keys that scripts rely on are all there") {
  const std::vector<std::pair<std::string, std::string>> promises{
      {"topology 2x2x4",
       "/version /name /kind /chips /cores /hosts /links /diameter /mean_hops /link_bytes_per_s /bisection_links "
       "/bisection_side "
       "/bisection_links_lower_bound /bisection_bytes_per_s /effective_bisection_bytes_per_s /all_reduce_bytes_per_s "
       "/peak_flops_per_s"},
      {"slices --chips 128", "/slices/1 /default"},
      {"compare 2x2x4 2x4x4",
       "/slices/1/bisection_side /slices/1/effective_bisection_gain /slices/1/collectives/1/time_s"},
      {"traffic hotspot --topology 2x2x1 --routing optimal",
       "/outcome /max_link_bytes /time_s /cycles /max_link_load /max_link_load_lower_bound"},
      {"collective permute --topology 2x2x1",
       "/outcome /rows/0/bytes /rows/0/algorithm /rows/0/time_s /rows/0/bandwidth_time_s /rows/0/cycles "
       "/rows/0/algbw_bytes_per_s /rows/0/busbw_bytes_per_s"},
      {"run copy", "/outcome /cycles /time_s /instructions /energy_j /halt /waiters /values_checked"},
      {"run " PODSIM_ROOT "/examples/halts/user.s",
       "/halt/cause /halt/message /halt/chip /halt/core /halt/pc /halt/line"},
      {"validate", "/ranges /rows/0/name /rows/0/role /rows/0/measured /rows/0/simulated /rows/0/error /rows/0/source"},
      {"mesh 4,4 --topology 2x2x4", "/chips/15 /axes/1"}};
  for (const auto& [command, keys] : promises) {
    const auto json = nlohmann::json::parse(run_podsim(command + " --json").out);
    for (const std::string_view key : words(keys)) {
      CAPTURE(command, key);
      CHECK(json.contains(nlohmann::json::json_pointer(std::string(key))));
    }
  }
}

TEST_CASE("The thread count changes no byte of the output") {
  const std::string command = "compare 4x8x8_mesh 4x8x8_twisted --fault ocs:z:0,0 --json --threads ";
  const Outcome alone = run_podsim(command + "1");
  CHECK(alone.exit_code == 0);
  CHECK(run_podsim(command + "4").out == alone.out);
}

TEST_CASE("Output that cannot be written is an error") {
  std::ostream nowhere(nullptr);
  std::ostringstream err;
  CHECK(cli::run({"topology", "2x2x1"}, nowhere, err) == 1);
  CHECK(err.str().find("could not be written") != std::string::npos);
}

}  // namespace podsim::testing
