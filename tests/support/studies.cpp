#include "support/studies.h"

#include "apps/cli/arguments.h"

namespace podsim::testing {

Status fill_from(const sim::About& about, const sim::Options& options, const std::string& arguments) {
  std::vector<std::string> all;
  for (bool is_quoted = false; const std::string_view piece : split(arguments, '\'')) {
    for (const std::string_view word : is_quoted ? std::vector{piece} : words(piece)) all.emplace_back(word);
    is_quoted = !is_quoted;
  }
  PODSIM_ASSIGN(const cli::Arguments parsed, cli::parse_arguments({about}, options, all));
  return fill(options, parsed.givens);
}

std::string each(std::string_view flag, const std::vector<std::string>& values) {
  std::string text;
  for (const std::string& value : values) text += fmt::format(" {} {}", flag, value);
  return text;
}

sim::System system_of(const Network& network, const std::string& routing, const Machine& machine) {
  sim::Context context = must(sim::make_context({}, {}, &machine));
  return must(sim::System::make(context.environment, network, {}, routing, context.warnings));
}

}  // namespace podsim::testing
