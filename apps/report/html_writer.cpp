#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "apps/report/document.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using namespace std::string_view_literals;
using PageJson = nlohmann::ordered_json;

struct PageFile {
  std::string_view path;
  std::string_view text;
};
constexpr std::array kPageFiles{
#include "pages.inc"
};

constexpr std::array kChartFiles{
#include "charts.inc"
};

// D3 goes before Plot, which builds on it, and each after its licence.
std::string chart_library() {
  std::string all;
  for (const std::string_view package : {"d3/", "@observablehq/"}) {
    for (const PageFile& file : kChartFiles) {
      if (file.path.starts_with(package))
        all += file.path.ends_with(".js") ? fmt::format("{}\n", file.text) : fmt::format("/*\n{}*/\n", file.text);
    }
  }
  return all;
}

std::string files_ending(std::string_view ending) {
  std::string all;
  for (const PageFile& file : kPageFiles) all += file.path.ends_with(ending) ? file.text : "";
  return all;
}

// In a script element, only a '<' could end the data.
std::string embedded(const PageJson& json) {
  return replace_all(json.dump(-1, ' ', false, PageJson::error_handler_t::replace), "<", "\\u003c");
}

// Drops the routes of the last slice that has any, or else its wiring, which is of use only whole.
bool thin_wirings(PageJson& slices) {
  for (const bool routes_only : {true, false}) {
    for (auto slice = slices.rbegin(); slice != slices.rend(); ++slice) {
      if (!slice->contains("wiring") || (routes_only && (*slice)["wiring"]["routes"].empty())) continue;
      if (routes_only) {
        (*slice)["wiring"]["routes"].clear();
      } else {
        slice->erase("wiring");
      }
      return true;
    }
  }
  return false;
}

// A sweep's page draws its means alone.
Document without_runs(Document document) {
  std::erase_if(document.fields, [](const Field& field) { return field.key == "sweep"; });
  return document;
}

// Cuts the largest parts down until the page is small enough to mail. Returns their keys.
std::vector<std::string> cut_to_size(PageJson& result) {
  constexpr size_t kMostBytes = 3'900'000;
  std::vector<std::string> cut;
  while (embedded(result).size() > kMostBytes) {
    std::pair<size_t, std::string> largest;
    for (const auto& [key, part] : result.items()) largest = std::max(largest, {embedded(part).size(), key});
    PageJson& part = result[largest.second];
    if (!part.is_array() || part.size() < 2) {
      result.erase(largest.second);
    } else if (!thin_wirings(part)) {
      part.erase(part.begin() + static_cast<std::ptrdiff_t>(part.size() * std::min(largest.first / 2, kMostBytes / 2) /
                                                            largest.first),
                 part.end());
    }
    if (std::count(cut.begin(), cut.end(), largest.second) == 0) cut.push_back(largest.second);
  }
  return cut;
}

}  // namespace

OutputKind page_kind() {
  const std::string frame = files_ending(".html");
  return {"page", frame.substr(0, frame.find("</title>"))};
}

std::string to_page_data(const Document& document, const std::string& command) {
  constexpr size_t kLongestText = 50'000;
  PageJson result = PageJson::parse(to_json(without_runs(document), false));
  const std::vector<std::string> cut = cut_to_size(result);
  const std::string report = to_text(document);
  const PageJson page{{"title", document.title.substr(0, kLongestText / 10)},
                      {"command", command.substr(0, kLongestText / 10)},
                      {"report", report.size() > kLongestText ? report.substr(0, kLongestText) + "\n..." : report},
                      {"shortened", cut},
                      {"result", std::move(result)}};
  return embedded(page);
}

std::string to_html(const Document& document, const std::string& command) {
  // The user's text goes in last, so that nothing in it is taken for a marker.
  std::string frame = replace_all(files_ending(".html"), "/* STYLE */", files_ending(".css"));
  frame = replace_all(replace_all(frame, "/* SCRIPTS */", files_ending(".js")), "/* CHARTS */", chart_library());
  return replace_all(frame, "\"DATA\"", to_page_data(document, command));
}

}  // namespace podsim::report
