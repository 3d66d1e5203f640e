#include "apps/cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include "base/text.h"

namespace podsim::cli {
namespace {

const CLI::Option* declare(CLI::App& app, const sim::Option& option) {
  std::string names = (option.is_positional ? "" : "--") + option.key;
  for (const std::string& alias : option.aliases) names += ",--" + alias;
  if (option.form == sim::Option::Form::kFlag)
    return app.add_flag_function(names, [](std::int64_t /*count*/) {}, option.help);
  if (!option.repeats())
    return app.add_option_function<std::string>(
                  names, [](const auto& /*value*/) {}, option.help)
        ->type_name(option.value_name);
  // Each use of an option takes one value, so that a slice after `--fault link:0-1` is still a slice.
  return app.add_option_function<std::vector<std::string>>(
                names, [](const auto& /*values*/) {}, option.help)
      ->type_name(option.value_name)
      ->allow_extra_args(option.is_positional || option.form == sim::Option::Form::kMany);
}

}  // namespace

Result<Arguments> parse_arguments(const report::Command& command, const sim::Options& options,
                                  std::vector<std::string> words) {
  constexpr int kHelpColumn = 34;
  CLI::App app(std::string(command.summary), fmt::format("podsim {}", command.name));
  app.allow_extras();
  app.get_formatter()->column_width(kHelpColumn);
  std::vector<const CLI::Option*> declared;
  for (const sim::Option& option : options) declared.push_back(declare(app, option));

  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return Arguments{.help = fmt::format("{}\n\nExamples:\n  podsim {}\n", trim(app.help()),
                                         replace_all(command.examples, "\n", "\n  podsim "))};
  } catch (const CLI::ParseError& error) {
    return bad_input("{}; see `podsim {} --help`", error.what(), command.name);
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (extra.starts_with('-')) return apps::unknown_option(command, options, extra.substr(0, extra.find('=')));
    return bad_input("{} has no place for {}; it is used like `podsim {}`", command.name, quote(extra),
                     split(command.examples, '\n')[0]);
  }

  Arguments arguments;
  for (size_t index = 0; index < options.size(); ++index) {
    const CLI::Option& own = *declared[index];
    if (own.empty()) continue;
    if (options[index].form == sim::Option::Form::kFlag) {
      arguments.givens.push_back({options[index].key, own.as<bool>() ? "true" : "false"});
    } else {
      for (const std::string& value : own.results()) arguments.givens.push_back({options[index].key, value});
    }
  }
  return arguments;
}

}  // namespace podsim::cli
