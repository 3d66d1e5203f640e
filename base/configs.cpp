#include "base/configs.h"

#include <fmt/format.h>

#include <array>

namespace podsim {
namespace {

using namespace std::string_view_literals;

struct Config {
  std::string_view path;
  std::string_view text;
};

constexpr std::array kConfigs{
#include "configs.inc"
};

}  // namespace

std::string_view version() { return PODSIM_VERSION; }

std::optional<std::string_view> built_in_config(std::string_view folder, std::string_view name) {
  const std::string path = fmt::format("{}/{}", folder, name);
  for (const Config& config : kConfigs) {
    if (config.path.substr(0, config.path.rfind('.')) == path) return config.text;
  }
  return std::nullopt;
}

std::vector<std::string> built_in_config_names(std::string_view folder) {
  std::vector<std::string> names;
  for (const Config& config : kConfigs) {
    if (!config.path.starts_with(fmt::format("{}/", folder))) continue;
    const std::string_view file = config.path.substr(folder.size() + 1);
    names.emplace_back(file.substr(0, file.rfind('.')));
  }
  return names;
}

}  // namespace podsim
