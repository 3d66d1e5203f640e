// tests/data/sharding holds programs with what Shardy and XLA, of jaxlib 0.10.2, make of them.
#include <nlohmann/json.hpp>
#include <set>

#include "base/files/text_file.h"
#include "base/random.h"
#include "base/text.h"
#include "programs/sharding/pipeline.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

using nlohmann::json;

std::set<std::string> corpus_files(const std::string& name) {
  std::set<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT "/tests/data/sharding")) {
    if (exists(entry.path() / name)) paths.insert((entry.path() / name).string());
  }
  REQUIRE(!paths.empty());
  return paths;
}

json expected_for(const std::string& path) {
  return json::parse(std::ifstream(std::filesystem::path(path).replace_filename("expected.json")));
}

json sharded(const std::string& path) {
  const Outcome outcome = run_podsim("shard " + path + " --json");
  INFO(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  return json::parse(outcome.out);
}

json signature_in(const json& record) {
  json all;
  for (const char* side : {"arguments", "results"}) {
    for (const json& tensor : record[side]) all.push_back(tensor["sharding"]);
  }
  return all;
}

std::multiset<json> collectives_in(const json& record) {
  std::multiset<json> all;
  for (const json& one : record["collectives"])
    all.insert(json::array({one["kind"], one["operand_elements"], one["group_size"], one["trip_count"]}));
  return all;
}

// For each result of an op, the layouts that it has in the copies of its function. XLA drops a result that nothing
// uses before Shardy runs. Shardy alone, which made the expected values, leaves it whole, so that layout does not count
// beside another.
std::map<size_t, std::set<json>> layouts_in(const json& variants) {
  std::map<size_t, std::set<json>> layouts;
  for (const json& variant : variants) {
    for (size_t result = 0; result < variant.size(); ++result) layouts[result].insert(variant[result]);
  }
  for (auto& [result, all] : layouts) {
    if (all.size() > 1) all.erase(json(std::vector(all.begin()->size(), json::array())));
  }
  return layouts;
}

// On rings. XLA writes a reduce-scatter as an all-reduce and a slice.
double bytes_sent_in(const json& record) {
  double bytes = 0;
  for (const json& one : record["collectives"]) {
    const double group = one["group_size"].is_null() ? 1 : one["group_size"].get<double>();
    const double others = (group - 1) / group;
    const std::map<std::string, double> factors{
        {"all-gather", group - 1},
        {"all-reduce", one.contains("sliced_to_elements") ? others : 2 * others},
        {"collective-permute", 1},
        {"all-to-all", others},
        {"reduce-scatter", others}};
    const std::string dtype = one["dtype"];
    bytes += sharding::TensorType{{one["operand_elements"].get<std::int64_t>()}, dtype}.bytes() *
             factors.at(one["kind"]) * (one["trip_count"].is_null() ? 1 : one["trip_count"].get<double>());
  }
  return bytes;
}

}  // namespace

TEST_CASE("Every value is split as Shardy splits it, and the partition sends at most 1.25 times XLA's bytes") {
  for (const std::string& path : corpus_files("input.mlir")) {
    CAPTURE(path);
    const json expected = expected_for(path);
    const json got = sharded(path);
    CHECK(signature_in(got) == signature_in(expected));
    std::map<int, json> variants;
    for (const json& value : got["values"]) variants[value["line"]] = value["variants"];
    for (const json& value : expected["values"])
      CHECK(layouts_in(variants[value["line"]]) == layouts_in(value["variants"]));
    CHECK(got["dot_flops_per_device"] == expected["dot_flops_per_device"]);
    CHECK(bytes_sent_in(got) <= 1.25 * bytes_sent_in(expected));
    CHECK((bytes_sent_in(got) > 0) == (bytes_sent_in(expected) > 0));
  }
}

TEST_CASE("XLA's own dumps give its collectives and FLOPs") {
  for (const std::string& path : corpus_files("partitioned.hlo")) {
    CAPTURE(path);
    CHECK(collectives_in(sharded(path)) == collectives_in(expected_for(path)));
    CHECK(sharded(path)["dot_flops_per_device"] == expected_for(path)["dot_flops_per_device"]);
  }
}

TEST_CASE("The generic form, CRLF, and what is emitted all read as the program does") {
  const Scratch scratch;
  for (const std::string& path : corpus_files("generic.mlir"))
    CHECK(signature_in(sharded(path)) == signature_in(expected_for(path)));
  for (const std::string& path : corpus_files("input.mlir")) {
    CAPTURE(path);
    const json first = sharded(path);
    CHECK(sharded(scratch.write("crlf.mlir", replace_all(must(read_text_file(path)), "\n", "\r\n")))["values"] ==
          first["values"]);
    CHECK(signature_in(sharded(scratch.write("a.mlir", run_podsim("shard --emit propagated " + path).out))) ==
          signature_in(first));
    const json local = sharded(scratch.write("b.mlir", run_podsim("shard --emit spmd " + path).out));
    CHECK(collectives_in(local) == collectives_in(first));
    CHECK(local["dot_flops_per_device"] == first["dot_flops_per_device"]);
  }
}

TEST_CASE("A damaged program is analysed, or refused with its place") {
  Random random(3);
  std::vector<std::string> texts;
  for (const char* name : {"input.mlir", "generic.mlir", "partitioned.hlo"}) {
    for (const std::string& path : corpus_files(name)) {
      if (std::filesystem::file_size(path) < 20'000) texts.push_back(must(read_text_file(path)));
    }
  }
  int refused = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    std::string text = texts[trial % texts.size()];
    const size_t at = random.below(count_of(text));
    if (const size_t digit = text.find_first_of("0123456789", at); trial % 2 == 0 && digit != std::string::npos) {
      text[digit] = static_cast<char>('0' + random.below(10));
    } else {
      text.replace(at, random.below(12), text.substr(random.below(count_of(text)), random.below(12)));
    }
    Warnings warnings;
    const auto analysis = sharding::analyse("damaged", text, {}, warnings);
    CAPTURE(trial);
    if (!analysis.ok()) REQUIRE(message_of(analysis.status()).starts_with("damaged:"));
    refused += analysis.ok() ? 0 : 1;
  }
  CHECK(refused > 1000);
}

}  // namespace podsim::testing
