#include "cli/dispatch.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <ostream>

#include "base/configs.h"
#include "base/files/output_file.h"
#include "base/text.h"
#include "cli/arguments.h"

namespace podsim::cli {
namespace {

std::string overview() {
  std::string text = "podsim simulates a TPU v4 pod.\n\nUsage: podsim COMMAND [OPTIONS]\n\n";
  for (const Command& command : commands()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  return text +
         fmt::format("\n`podsim COMMAND --help` gives a command's options and examples. Start with:\n  podsim {}\n",
                     split(commands()[0].examples, '\n')[0]);
}

// Before the work starts: each can be written, destroys nothing, and has a file to itself.
Status check_outputs(const std::string& html, const std::string& trace, const std::string& journal) {
  std::map<std::filesystem::path, const char*> writers;
  for (const auto& [option, path] : {std::pair("--journal", journal), {"--trace", trace}, {"--html", html}}) {
    if (path.empty()) continue;
    if (path.starts_with('-')) return bad_input("{} needs the name of a file, not {}", option, path);
    std::error_code unknown;
    const auto [writer, is_first] =
        writers.emplace(std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown), option);
    if (!is_first && !unknown)
      return bad_input("{} and {} both name {}; give each its own file", writer->second, option, path);
  }
  if (!trace.empty()) PODSIM_TRY(at("--trace", OutputFile::check(trace, report::trace_kind())));
  return html.empty() ? ok() : at("--html", OutputFile::check(html, report::page_kind()));
}

Status write_file(const std::string& path, const OutputKind& kind, const std::function<void(std::ostream&)>& write) {
  if (path.empty()) return ok();
  OutputFile file;
  PODSIM_TRY(file.open(path, kind));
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
  if (invocation.has_detail)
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
  if (invocation.settings->detail && !json) return bad_input("--detail adds to the JSON; add --json, or leave it out");
  Warnings idle;
  PODSIM_TRY(invocation.check(idle));
  const std::string trace = invocation.trace_path != nullptr ? *invocation.trace_path : "";
  if (!emit.empty()) {
    if (!(trace + html).empty())
      return bad_input("--emit, --trace and --html each write a file of their own; give --emit alone");
    PODSIM_ASSIGN(Warnings warnings, invocation.emit(emit, out));
    warnings.insert(warnings.begin(), idle.begin(), idle.end());
    return Finish{std::move(warnings)};
  }
  PODSIM_TRY(check_outputs(html, trace, invocation.journal_path != nullptr ? *invocation.journal_path : ""));
  invocation.settings->detail |= !html.empty();
  PODSIM_ASSIGN(report::Document document, invocation.answer());
  document.warnings.insert(document.warnings.begin(), idle.begin(), idle.end());
  PODSIM_TRY(write_file(trace, report::trace_kind(),
                        [&](std::ostream& file) { report::write_trace(*document.trace, document.clock, file); }));
  PODSIM_TRY(
      write_file(html, report::page_kind(), [&](std::ostream& file) { file << report::to_html(document, typed); }));
  const auto write = json ? report::to_json : csv ? report::to_csv : report::to_text;
  out << write(document);
  return Finish{document.warnings, std::array{kDone, kHalted, kHung, kCheckFailed}[static_cast<int>(document.ending)],
                std::move(document)};
}

}  // namespace

Result<Finish> dispatch(std::vector<std::string> arguments, const Monitor& monitor, std::ostream& out) {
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

}  // namespace podsim::cli
