#include "cli/program.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <ostream>

#include "base/configs.h"
#include "base/output_file.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/progress_bar.h"

namespace podsim::cli {
namespace {

enum ExitCode : std::uint8_t { kDone = 0, kInternalError = 1, kBadInput = 2, kHalted = 3, kHung = 4, kCheckFailed = 5 };

struct Finish {
  Warnings warnings;
  ExitCode code = kDone;
};

std::string overview() {
  std::string text = "podsim simulates a TPU v4 pod.\n\nUsage: podsim COMMAND [OPTIONS]\n\n";
  for (const Command& command : commands()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  return text +
         fmt::format("\n`podsim COMMAND --help` gives a command's options and examples. Start with:\n  podsim {}\n",
                     split(commands()[0].examples, '\n')[0]);
}

// Before the work starts: each can be written, and is no file that another option names.
Status check_outputs(const std::vector<Option>& options,
                     std::initializer_list<std::pair<std::string, std::string>> outputs) {
  for (const auto& [name, path] : outputs) {
    if (path.empty()) continue;
    for (const Option& other : options) {
      const auto* const* one = std::get_if<std::string*>(&other.target);
      const auto* const* many = std::get_if<std::vector<std::string>*>(&other.target);
      for (const std::string& value : one != nullptr    ? std::vector{**one}
                                      : many != nullptr ? **many
                                                        : std::vector<std::string>()) {
        if (std::error_code missing;
            other.names != name && (value == path || value.ends_with('=' + path) || value.ends_with(':' + path) ||
                                    std::filesystem::equivalent(value, path, missing)))
          return bad_input("{} would overwrite {}; name another file", name, value);
      }
    }
    PODSIM_TRY(OutputFile::check(path));
  }
  return ok();
}

Status write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  if (path.empty()) return ok();
  OutputFile file;
  PODSIM_TRY(file.open(path));
  write(file.stream());
  return file.finish();
}

Result<Finish> run_command(const Command& command, std::vector<std::string> arguments, const Monitor& monitor,
                           std::ostream& out) {
  Invocation invocation = command.prepare();
  invocation.settings->monitor = monitor;
  bool json = false;
  bool csv = false;
  std::string emit;
  std::string html;
  std::string typed = fmt::format("podsim {}", command.name);
  for (const std::string& argument : arguments) typed += " " + shell_word(argument);
  invocation.options.push_back({"--json", "", "Print one JSON object, in SI units", &json});
  invocation.options.push_back({"--csv", "", "Print the main table as CSV", &csv});
  invocation.options.push_back(
      {"--detail", "", "Add every link's load, and timelines, to the JSON", &invocation.settings->detail});
  invocation.options.push_back({"--html", "FILE", "Also write a page with pictures, which needs no other file", &html});
  if (invocation.emit)
    invocation.options.push_back({"--emit", "WHAT", "Print a file instead: " + invocation.emits, &emit});
  PODSIM_ASSIGN(const std::optional<std::string> help,
                parse_arguments(command, invocation.options, std::move(arguments)));
  if (help) {
    out << *help;
    return Finish{};
  }
  if ((json && csv) || ((json || csv) && !emit.empty()))
    return bad_input("--json, --csv and --emit each choose the output; give only one");
  const std::string trace = invocation.trace_path != nullptr ? *invocation.trace_path : "";
  if (!emit.empty()) {
    if (!(trace + html).empty())
      return bad_input("--emit, --trace and --html each write a file of their own; give --emit alone");
    PODSIM_ASSIGN(Warnings warnings, invocation.emit(emit, out));
    return Finish{std::move(warnings)};
  }
  PODSIM_TRY(check_outputs(invocation.options, {{"--trace", trace}, {"--html", html}}));
  invocation.settings->detail |= !html.empty();
  PODSIM_ASSIGN(const report::Document document, invocation.answer());
  PODSIM_TRY(
      write_file(trace, [&](std::ostream& file) { report::write_trace(*document.trace, document.clock, file); }));
  PODSIM_TRY(write_file(html, [&](std::ostream& file) { file << report::to_html(document, typed); }));
  const auto write = json ? report::to_json : csv ? report::to_csv : report::to_text;
  out << write(document);
  return Finish{document.warnings, std::array{kDone, kHalted, kHung, kCheckFailed}[static_cast<int>(document.ending)]};
}

Result<Finish> dispatch(std::vector<std::string> arguments, const Monitor& monitor, std::ostream& out) {
  if (arguments.empty()) return bad_input("no command\n\n{}", trim(overview()));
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
    return run_command(*command, std::move(arguments), monitor, out);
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

}  // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err, bool err_is_terminal) {
  spdlog::logger log("podsim", std::make_shared<spdlog::sinks::ostream_sink_st>(err));
  log.set_pattern("%n: %l: %v");
  ProgressBar bar(err);
  const auto say = [&](spdlog::level::level_enum level, std::string_view message) {
    bar.erase();
    log.log(level, spdlog::string_view_t(message.data(), message.size()));
  };
  Monitor monitor{.announce = [&](const std::string& text) { say(spdlog::level::warn, text); }};
  if (err_is_terminal) monitor.show = [&](const Progress& progress) { bar.show(progress); };
  monitor.finish = [&] { bar.erase(); };
  try {
    const Result<Finish> finish = dispatch(std::move(arguments), monitor, out);
    if (!finish.ok()) {
      say(spdlog::level::err, message_of(finish.status()));
      return kBadInput;
    }
    const bool written = static_cast<bool>(out.flush());
    for (const std::string& warning : finish->warnings) say(spdlog::level::warn, warning);
    if (written) return finish->code;
    say(spdlog::level::err, "the output could not be written in full; is the disk full?");
  } catch (const std::bad_alloc&) {
    say(spdlog::level::err, "out of memory; try a smaller slice or file");
  } catch (const std::exception& error) {
    say(spdlog::level::err, fmt::format("internal error, which is a bug in podsim: {}", error.what()));
  }
  return kInternalError;
}

}  // namespace podsim::cli
