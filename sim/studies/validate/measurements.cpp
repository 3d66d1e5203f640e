#include "sim/studies/validate/measurements.h"

#include <algorithm>
#include <array>
#include "base/configs.h"
#include "base/files/toml_file.h"
#include "base/text.h"
#include "base/units.h"

namespace podsim::sim {
namespace {

const TomlNode& member(const TomlNode& table, std::string_view key) {
  const auto found =
      std::find_if(table.items.begin(), table.items.end(), [&](const TomlNode& node) { return node.key == key; });
  PODSIM_CHECK(found != table.items.end());
  return *found;
}

Status add_case(const TomlNode& table, Measurement measurement, std::vector<Measurement>& all) {
  // In the order of Measurement::Kind.
  static constexpr std::array<std::string_view, 5> kFigures{"cycles", "seconds", "bytes_per_s", "ratio", "share"};
  double each_kib = 0;
  for (const TomlNode& node : table.items) {
    if (node.key == "name") {
      measurement.name = node.value;
    } else if (node.key == "command") {
      measurement.command = node.value;
    } else if (node.key == "role") {
      measurement.role = node.value;
    } else if (node.key == "gain_over") {
      measurement.baseline_slice = node.value;
    } else if (node.key == "each_kib") {
      each_kib = to_number(node.value).value_or(0);
    } else if (const auto figure = std::ranges::find(kFigures, node.key) - kFigures.begin();
               figure < count_of(kFigures)) {
      measurement.kind = static_cast<Measurement::Kind>(figure);
      measurement.value = to_number(node.listed().front().value).value_or(0);
      measurement.highest = to_number(node.listed().back().value).value_or(0);
    } else {
      return at(node.place, unknown_name("key", node.key, {kFigures.begin(), kFigures.end()}));
    }
  }
  if (each_kib == 0) {
    all.push_back(measurement);
    return ok();
  }
  for (const int kib : {4, 256, 4096}) {
    Measurement& sized = all.emplace_back(measurement);
    sized.name += fmt::format(", {} KiB", kib);
    sized.command.insert(std::min(sized.command.find(" --"), sized.command.size()), fmt::format(" bytes={}KiB", kib));
    sized.value += each_kib * kib;
  }
  return ok();
}

}  // namespace

Result<std::vector<Measurement>> read_measurements(std::string_view machine) {
  const std::string text(built_in_config("measurements", machine).value_or(""));
  PODSIM_ASSIGN(const TomlNode file, parse_toml(fmt::format("measurements/{}.toml", machine), text, ""));
  std::vector<Measurement> all;
  for (const TomlNode& family : member(file, "families").items) {
    for (const TomlNode& own : member(family, "cases").items) {
      PODSIM_TRY(add_case(own, {member(family, "name").value, member(family, "source").value}, all));
    }
  }
  return all;
}

}  // namespace podsim::sim
