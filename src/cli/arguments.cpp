#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/text.h"

namespace podsim::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (bool* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag(option.names, **flag, option.help);
  } else if (std::string* const* text = std::get_if<std::string*>(&option.target)) {
    const std::string help = (*text)->empty() ? option.help : fmt::format("{} (default: {})", option.help, **text);
    app.add_option(option.names, **text, help)->type_name(option.value_name);
  } else {
    // Each use of an option takes one value, so that a slice after `--fault link:0-1` is still a slice.
    app.add_option(option.names, *std::get<std::vector<std::string>*>(option.target), option.help)
        ->type_name(option.value_name)
        ->allow_extra_args(!option.names.starts_with('-') || option.value_name.ends_with("..."));
  }
}

Status refuse_extra(const Command& command, const std::vector<Option>& options, const std::string& extra) {
  std::vector<std::string> names;
  for (const Option& option : options) {
    for (const std::string_view name : split(option.names, ',')) {
      if (name.starts_with('-')) names.emplace_back(name);
    }
  }
  if (extra.starts_with('-'))
    return unknown_name(fmt::format("{} option", command.name), extra.substr(0, extra.find('=')), names);
  return bad_input("{} has no place for {}; it is used like `podsim {}`", command.name, quote(extra),
                   split(command.examples, '\n')[0]);
}

}  // namespace

Result<std::optional<std::string>> parse_arguments(const Command& command, const std::vector<Option>& options,
                                                   std::vector<std::string> arguments) {
  CLI::App app(std::string(command.summary), fmt::format("podsim {}", command.name));
  app.allow_extras();
  app.get_formatter()->column_width(34);
  for (const Option& option : options) declare(app, option);
  std::reverse(arguments.begin(), arguments.end());
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return fmt::format("{}\n\nExamples:\n  podsim {}\n", trim(app.help()),
                       replace_all(command.examples, "\n", "\n  podsim "));
  } catch (const CLI::ParseError& error) {
    return bad_input("{}; see `podsim {} --help`", error.what(), command.name);
  }
  for (const std::string& extra : app.remaining()) {
    if (extra != "--") return refuse_extra(command, options, extra);
  }
  // No command runs without its first positional argument.
  const Option& first = options.front();
  if (!first.names.starts_with('-') && app.get_options()[1]->empty()) {
    return bad_input("{} needs {}, as in `podsim {}`. {}", command.name, first.value_name,
                     split(command.examples, '\n')[0], first.help);
  }
  return std::nullopt;
}

}  // namespace podsim::cli
