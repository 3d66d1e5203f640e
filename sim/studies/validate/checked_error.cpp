#include "sim/studies/validate/checked_error.h"

#include "base/configs.h"
#include "base/files/toml_file.h"
#include "base/text.h"

namespace podsim::sim {

std::optional<CheckedError> checked_error(std::string_view machine, std::string_view family) {
  static const TomlNode kAll =
      *parse_toml("checked.toml", std::string(built_in_config("errors", "checked").value_or("")), "");
  for (const TomlNode& generation : kAll.items) {
    for (const TomlNode& entry : generation.items) {
      if (generation.key != machine || entry.key != family) continue;
      const auto number = [&](int place) { return to_number(entry.items[place].value).value_or(0); };
      return CheckedError{static_cast<int>(number(0)), number(1), number(2)};
    }
  }
  return std::nullopt;
}

}  // namespace podsim::sim
