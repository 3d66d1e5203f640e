#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "base/text.h"
#include "faults/triage/log_scanner.h"
#include "sim/commands.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

Status scan_log(const std::string& path, faults::LogScanner& scanner, Warnings& warnings) {
  constexpr size_t kBlock = 1 << 16;
  const auto close = [](std::FILE* file) { static_cast<void>(file == stdin || std::fclose(file) == 0); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  std::string block(kBlock, 0);
  for (bool is_first = true; file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0; is_first = false) {
    const std::string_view bytes(block.data(), std::fread(block.data(), 1, kBlock, file.get()));
    if (is_first && bytes.starts_with("\x1f\x8b"))
      warnings.push_back(fmt::format("{} is compressed; pipe it through zcat into `podsim triage -`", path));
    scanner.read(bytes);
  }
  if (!file || std::ferror(file.get()) != 0)
    return bad_input("{}: cannot read it: {}; check the path", path, lower(std::generic_category().message(errno)));
  scanner.end_file();
  return ok();
}

TriageResult::Finding finding_of(const faults::Evidence& evidence, const std::vector<std::string>& logs) {
  const core::CauseFacts& facts = facts_of(evidence.cause);
  const faults::Sighting& first = evidence.first;
  TriageResult::Finding finding{std::string(facts.name),
                                logs[first.file],
                                first.line,
                                evidence.lines,
                                first.text,
                                first.host,
                                first.device,
                                {},
                                std::string(facts.action),
                                std::string(facts.advice),
                                std::string(facts.example)};
  for (const auto& [host, file] : evidence.hosts) {
    if (std::find(finding.hosts.begin(), finding.hosts.end(), host) == finding.hosts.end()) {
      finding.hosts.push_back(host);
    } else if (finding.action == "retry") {
      finding.action = "drain";
      finding.host_to_drain = host;
      finding.advice =
          fmt::format("{} fails this way in more than one log. If those are of different runs, drain it.", host);
    }
  }
  return finding;
}

}  // namespace

Result<TriageResult> answer(const TriageRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) -> Result<TriageResult> {
    faults::LogScanner scanner;
    TriageResult result;
    for (const std::string& path : request.logs) {
      const auto is_same = [&](const std::string& other) {
        std::error_code missing;
        return other == path || std::filesystem::equivalent(other, path, missing);
      };
      if (std::any_of(result.logs.begin(), result.logs.end(), is_same)) continue;
      PODSIM_TRY(scan_log(result.logs.emplace_back(path), scanner, context.warnings));
    }
    result.context = context;
    result.lines = scanner.lines();
    for (const faults::Evidence& evidence : scanner.evidence())
      result.findings.push_back(finding_of(evidence, result.logs));
    return result;
  });
}

}  // namespace podsim::sim
