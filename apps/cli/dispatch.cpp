#include "apps/cli/dispatch.h"

#include <algorithm>
#include <ostream>

#include "apps/cli/arguments.h"
#include "base/configs.h"
#include "base/format.h"
#include "base/job.h"
#include "base/text.h"

namespace podsim::cli {
namespace {

using report::Command;
using report::commands;

std::string overview() {
  std::string text = "podsim simulates a TPU v4 pod.\n\nUsage: podsim COMMAND [OPTIONS]\n\n";
  for (const Command& command : commands()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  return text +
         fmt::format("\n`podsim COMMAND --help` gives a command's options and examples. Start with:\n  podsim {}\n",
                     split(commands()[0].examples, '\n')[0]);
}

Result<Finish> run_command(const Command& command, std::vector<std::string> words, const sim::Services& services,
                           std::ostream& out, const Caller& caller) {
  apps::Call call{.command = &command, .services = services, .typed = fmt::format("podsim {}", command.name)};
  for (const std::string& word : words) call.typed += " " + shell_word(word);
  bool json = false;
  bool csv = false;
  bool verbose = false;
  const sim::Options own{sim::flag("json", "Print one JSON object, in SI units", json),
                         sim::flag("csv", "Print the main table as CSV", csv),
                         sim::flag("verbose", "Log each phase of the work, and its time", verbose)};
  PODSIM_ASSIGN(const Arguments arguments, parse_arguments(command, apps::options_of(command) + own, std::move(words)));
  if (arguments.help) {
    out << *arguments.help;
    return Finish{};
  }
  for (const sim::Given& given : arguments.givens) {
    if (find_option(own, given.key) == nullptr) {
      call.givens.push_back(given);
    } else {
      PODSIM_TRY(fill(own, {given}));
    }
  }
  const std::string* emit = value_of(call.givens, "emit");
  const bool emits = emit != nullptr && !emit->empty();
  if ((json && csv) || ((json || csv) && emits))
    return bad_input("--json, --csv and --emit each choose the output; give only one");
  if (const std::string* detail = value_of(call.givens, "detail"); detail != nullptr && *detail == "true" && !json)
    return bad_input("--detail adds to the JSON; add --json, or leave it out");
  call.wants_pictures = caller.view && !json && !csv && !emits;
  call.wants_json = json || call.wants_pictures;

  if (verbose) {
    caller.job.log = [log = services.monitor.log](std::string_view phase, Seconds took) {
      log(fmt::format("{} took {}", phase, format_time(took)));
    };
  }
  const JobScope scope(&caller.job);
  PODSIM_ASSIGN(const report::Document document, perform(call, out));
  if (call.wants_pictures) caller.view(document, call.typed);
  if (json) {
    out << to_json(document);
  } else if (!emits) {
    out << (csv ? to_csv(document) : to_text(document));
  }
  return Finish{document.warnings, static_cast<int>(document.ending)};
}

}  // namespace

Result<Finish> dispatch(std::vector<std::string> arguments, const sim::Services& services, std::ostream& out,
                        const Caller& caller) {
  if (arguments.empty()) return bad_input("no command\n\n{}", trim(overview()));
  for (const std::string& argument : arguments) {
    if (argument.find('\0') != std::string::npos)
      return bad_input("{} holds a NUL character; remove it", quote(argument));
  }
  if (arguments[0] == "help") arguments[0] = "--help";
  // Options may stand before the command.
  auto name = arguments.begin();
  if (name->starts_with('-')) {
    name = std::find_if(name, arguments.end(),
                        [](const std::string& word) { return find_named(commands(), "", word).ok(); });
  }
  if (name != arguments.end()) {
    PODSIM_ASSIGN(const Command* command, find_named(commands(), "command", *name));
    arguments.erase(name);
    return run_command(*command, std::move(arguments), services, out, caller);
  }
  if (arguments[0] == "--version") {
    out << "podsim " << version() << '\n';
  } else if (arguments[0] == "--help" || arguments[0] == "-h") {
    out << overview();
  } else {
    return bad_input("no command; choose {}", listing(names_of(commands())));
  }
  return Finish{};
}

}  // namespace podsim::cli
