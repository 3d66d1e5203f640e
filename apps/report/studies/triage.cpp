#include "sim/studies/triage/triage.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using Finding = sim::TriageResult::Finding;

std::optional<std::string> example_file(const Finding& finding) {
  const size_t start = finding.example.find("examples/");
  return start == std::string::npos
             ? std::nullopt
             : std::optional(finding.example.substr(start, finding.example.find(' ', start) - start));
}

Field finding_row(const Finding& finding) {
  const std::string hosts = finding.hosts.size() > 2
                                ? fmt::format("{} and {} more", finding.hosts[0], finding.hosts.size() - 1)
                                : listing(finding.hosts, "and");
  return record(
      "", {field("cause", finding.cause).shown("all that was found"), field("file", finding.file),
           field("line", finding.line).shown("first on", fmt::format("{}:{}", finding.file, finding.line)),
           field("count", finding.count).shown("lines"), field("host", unless_empty(finding.host)),
           field("hosts", finding.hosts).shown("hosts", hosts.empty() ? "-" : hosts), field("text", finding.text),
           field("action", finding.action), field("advice", finding.advice), field("example", example_file(finding))});
}

Document describe_triage(const sim::TriageResult& result) {
  Document document = start("triage", result.context, {field("logs", result.logs)});
  document.notes.clear();
  const bool found = !result.findings.empty();
  const Finding root = found ? result.findings[0] : Finding{.action = "none"};
  const auto shown = [](const char* label, const std::string& text) { return text.empty() ? "" : label; };
  const std::string command = root.example.empty() ? "" : "podsim " + root.example;
  document.title =
      found
          ? fmt::format("The most likely root is {}: {}", root.cause, trim(root.action + " " + root.host_to_drain))
          : fmt::format("No sign of a TPU failure in {}; look at the job's own errors", counted(result.lines, "line"));
  append(document.fields,
         {field("cause", unless_empty(root.cause)), field("action", root.action),
          field("host_to_drain", unless_empty(root.host_to_drain)), field("file", unless_empty(root.file)),
          field("line", found ? std::optional(root.line) : std::nullopt)
              .shown(shown("Where", root.file), fmt::format("{}:{}", root.file, root.line)),
          field("text", unless_empty(root.text)).shown(shown("It says", root.text)),
          field("host", unless_empty(root.host)).shown(shown("Host", root.host)),
          field("device", unless_empty(root.device)).shown(shown("Device", root.device)),
          field("advice", unless_empty(root.advice)).shown(shown("What to do", root.advice)),
          field("example", example_file(root)),
          field("reproduce", unless_empty(command)).shown(shown("To see it", command)),
          field("lines_read", result.lines)});
  Fields rows;
  for (const Finding& finding : result.findings) rows.push_back(finding_row(finding));
  add_main_table(document, group("findings", Field::Kind::kRows, rows));
  if (rows.size() > 1)
    document.notes.emplace_back(
        "The others are taken for its consequences, wherever they stand and however many hosts report them.");
  return document;
}

}  // namespace

Command triage_command() { return command_of<sim::TriageSpec, describe_triage>(); }

}  // namespace podsim::report
