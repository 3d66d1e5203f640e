#include "sim/studies/triage/triage.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "base/job.h"
#include "base/text.h"
#include "faults/triage/log_scanner.h"

namespace podsim::sim {
namespace {

Status check_uncompressed(const std::string& path, std::string_view start) {
  struct Packing {
    std::string_view magic;
    const char* unpacker;
  };
  for (const auto& [magic, unpacker] : {Packing{"\x1f\x8b", "gzip -dc"},
                                        {"\xfd\x37zXZ", "xz -dc"},
                                        {"\x28\xb5\x2f\xfd", "zstd -dc"},
                                        {"\x04\x22\x4d\x18", "lz4 -dc"},
                                        {"PK\x03\x04", "unzip -p"},
                                        {"BZh", "bzip2 -dc"}}) {
    if (!start.starts_with(magic) || (magic == "BZh" && start.find("1AY&SY") != 4)) continue;
    return bad_input("{} is compressed; use `{} {} | podsim triage -`", path == "-" ? "the standard input" : path,
                     unpacker, path == "-" ? "FILE" : shell_word(path));
  }
  return ok();
}

Status scan_log(const std::string& path, const Files& files, faults::LogScanner& scanner) {
  constexpr size_t kBlock = 1 << 16;
  if (const std::string* text = files.text_given_as(path)) {
    scanner.read(*text);
    scanner.end_file();
    return ok();
  }

  const auto close = [](std::FILE* file) { static_cast<void>(file == stdin || std::fclose(file) == 0); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  std::string block(kBlock, 0);
  for (bool is_first = true; file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0; is_first = false) {
    const std::string_view bytes(block.data(), std::fread(block.data(), 1, kBlock, file.get()));
    if (is_first) PODSIM_TRY(check_uncompressed(path, bytes));
    stop_if_cancelled();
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
                                std::string(first.advice.empty() ? facts.advice : first.advice),
                                std::string(facts.example)};
  if (first.is_blamed && evidence.cause == core::Cause::kHardware) {
    finding.action = "drain";
    finding.host_to_drain = first.host;
    finding.advice = fmt::format("The runtime says that {} has a bad chip. Drain it, and retry.", first.host);
  }
  // A host that is preempted twice is not at fault.
  const bool may_be_the_hosts = evidence.cause != core::Cause::kPreempted;
  for (const auto& [host, file] : evidence.hosts) {
    if (std::find(finding.hosts.begin(), finding.hosts.end(), host) == finding.hosts.end()) {
      finding.hosts.push_back(host);
    } else if (finding.action == "retry" && may_be_the_hosts) {
      finding.action = "drain";
      finding.host_to_drain = host;
      finding.advice = fmt::format(
          "{} fails this way in more than one log, at different times. If those are of different runs, drain it.",
          host);
    }
  }
  return finding;
}

}  // namespace

Options options_of(TriageSpec& spec) {
  return {option("logs", "LOG", "Files, or - for stdin", spec.logs).positional()};
}

Uses uses_of(const TriageSpec& /*spec*/) { return {}; }

Result<TriageResult> run_study(const TriageSpec& spec, Context& context) {
  for (const std::string& path : spec.logs) {
    if (context.only_checks && !context.files().exists(path))
      return bad_input("{}: there is no such file; check the path", path);
  }
  PODSIM_TRY(context.start_work());

  faults::LogScanner scanner;
  TriageResult result{context};
  for (const std::string& path : spec.logs) {
    const auto is_same = [&](const std::string& other) {
      std::error_code missing;
      return other == path || std::filesystem::equivalent(other, path, missing);
    };
    if (std::any_of(result.logs.begin(), result.logs.end(), is_same)) continue;
    PODSIM_TRY(scan_log(result.logs.emplace_back(path), context.files(), scanner));
  }
  result.lines = scanner.lines();
  for (const faults::Evidence& evidence : scanner.evidence())
    result.findings.push_back(finding_of(evidence, result.logs));
  return result;
}

}  // namespace podsim::sim
