// What is built into the program: its version, and the files under configs/.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace podsim {

std::string_view version();

// The text of configs/FOLDER/NAME.toml, or NAME.csv.
std::optional<std::string_view> built_in_config(std::string_view folder, std::string_view name);
std::vector<std::string> built_in_config_names(std::string_view folder);

}  // namespace podsim
