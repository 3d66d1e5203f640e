#include <nlohmann/json.hpp>

#include "apps/report/document.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace report;

TEST_CASE("One description gives the text and the JSON and the CSV") {
  const auto row = [](const char* name, double rate) {
    return record("",
                  {field("name", std::string(name)).shown("slice"), field("rate_bytes_per_s", Rate{rate}).shown("rate"),
                   record("peak", {field("load", 1.0 / 3)}), line("", "never shown")});
  };
  const Document document{.title = "Title",
                          .fields = {field("chips", 4096).shown("Chips"),
                                     group("rows", Field::Kind::kRows, {row("a", 5e9), row("é×", 43.4e9)})},
                          .notes = {"Why."},
                          .main_table = 1};
  CHECK(to_text(document) ==
        "Title\n\nChips   4,096\n\nslice        rate\na          5 GB/s\né×      43.4 GB/s\n\n- Why.\n");
  CHECK(to_csv(document) == "name,rate_bytes_per_s,peak_load\na,5000000000,0.333333333\né×,43400000000,0.333333333\n");
  const auto json = nlohmann::json::parse(to_json(document));
  CHECK(json["chips"] == 4096);
  CHECK(json["rows"][1] ==
        nlohmann::json::parse(R"({"name": "é×", "rate_bytes_per_s": 43.4e9, "peak": {"load": 0.333333333}})"));
}

TEST_CASE("Users' text stays text") {
  const auto cell = [](const char* text) { return to_csv({.fields = {field("name", std::string(text))}}).substr(5); };
  CHECK(cell("=1+1.csv") == "'=1+1.csv\n");
  CHECK(cell("a,\"b\"") == "\"a,\"\"b\"\"\"\n");
  CHECK(nlohmann::json::accept(to_json({.fields = {field("name", std::string("caf\xE9"))}})));
}

}  // namespace podsim::testing
