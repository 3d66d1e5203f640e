#include "fuzz/targets.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>

#include <array>
#include <fstream>
#include <sstream>

#include "apps/cli/dispatch.h"
#include "base/files/npy_file.h"
#include "base/files/number_file.h"
#include "base/quantities.h"
#include "base/text.h"
#include "core/assembly/assembler.h"
#include "faults/fault.h"
#include "faults/triage/log_scanner.h"
#include "programs/pallas/types.h"
#include "programs/sharding/pipeline.h"
#include "programs/sharding/printer.h"
#include "sim/sweep/grid.h"
#include "support/networks.h"
#include "topology/slice_names.h"

namespace podsim::testing {
namespace {

void save_input(const std::string& input) { std::ofstream("input", std::ios::binary) << input; }

void ask_podsim(const std::string& command) {
  const std::vector<std::string_view> parts = words(command);
  std::vector<std::string> arguments(parts.begin(), parts.end());
  arguments.emplace_back("--threads=1");
  std::ostringstream out;
  cli::dispatch(arguments, {}, out).IgnoreError();
}

void feed_assembly(const std::string& input) {
  const Result<core::Program> program = core::assemble(v4(), LineReader("input", input));
  if (!program.ok()) return;
  must(core::assemble(v4(), LineReader("printed", disassemble(*program))));
  save_input(input);
  constexpr std::array kWays{"--listing", "--topology 2x2x1", "--topology 2x2x1 --check races --json",
                             "--detail --json"};
  ask_podsim(fmt::format("run ./input --max-cycles 5000 {}", kWays[input.size() % kWays.size()]));
}

// The reader is chosen by the text, so the two targets differ in their seeds.
void feed_tensor_program(const std::string& input) {
  Warnings warnings;
  Result<sharding::Analysis> analysis = sharding::analyse("input", input, {}, warnings);
  if (!analysis.ok()) return;
  std::ostringstream out;
  print_program(analysis->partitioned, analysis->rules, out);
  if (analysis->propagated) print_program(*analysis->propagated, analysis->rules, out);
  if (analysis->propagated) explain(*analysis, count_of(input) % 16);
  sharding::to_tasks(*std::move(analysis)).IgnoreError();
}

void feed_table(const std::string& input) {
  save_input(input);
  const auto has = [&](std::string_view column) { return input.find(column) != std::string::npos; };
  ask_podsim(has("path")     ? "traffic all-to-all --topology 2x2x1 --routing table:input"
             : has("chunk")  ? "collective all-reduce --topology 2x2x1 --bytes 1MiB --algorithm ./input"
             : has(",bytes") ? "traffic ./input --topology 2x2x1"
                             : "topology ./input --emit edges");
}

// A slice, and then a fault or a quantity on each line.
void feed_names(const std::string& input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  if (lines.empty()) return;
  const Result<topology::Slice> slice = topology::named_slice(v4(), lines[0], input.size() % 2 == 0);
  for (const std::string_view line : lines) {
    parse_byte_list(line).IgnoreError();
    parse_rate(line).IgnoreError();
    parse_cycles(line).IgnoreError();
    sim::parse_swept_key(line).IgnoreError();
    if (!slice.ok()) continue;
    if (const auto fault = faults::parse_fault(v4(), *slice, line); fault.ok())
      faults::health_after(*slice, {&*fault, 1});
  }
}

void feed_numbers(const std::string& input) {
  Warnings warnings;
  const std::int64_t count = 1 + count_of(input) % 6;
  const auto numbers = read_numbers(LineReader("input", input), count, "x", [](double) { return ok(); }, warnings);
  PODSIM_CHECK(!numbers.ok() || count_of(*numbers) == count);
}

void feed_npy(const std::string& input) {
  const Result<NumberArray> array = parse_npy("input", input);
  PODSIM_CHECK(!array.ok() || pallas::product_of(array->shape) == std::ssize(array->values));
}

// A program's text, a zero byte, and the bytecode that belongs where the text says BODY.
void feed_mosaic(const std::string& input) {
  const size_t end = std::min(input.find('\0'), input.size());
  const std::string body = absl::Base64Escape(input.substr(std::min(end + 1, input.size())));
  save_input(absl::StrReplaceAll(input.substr(0, end), {{"BODY", body}}));
  const bool is_sharded = input.find("sdy.mesh") != std::string::npos;
  constexpr std::array kWays{"--max-cycles 20000 --listing", "--max-cycles 20000 --check races --json", "--emit asm"};
  ask_podsim(
      fmt::format("run ./input {} {}", is_sharded ? "--topology 2x2x1" : "", kWays[input.size() % kWays.size()]));
}

void feed_journal(const std::string& input) {
  save_input(input);
  std::ofstream("c.toml")
      << "slices = ['2x2x1']\ntrials = 8\n[workload]\ntraffic = 'uniform'\n[[faults]]\nkind = 'link'\ncount = [0, 1]\n";
  ask_podsim(input.find("\"sweep\"") == std::string::npos ? "campaign c.toml --merge input"
                                                          : "goodput --sweep slice-chips=64,128 --merge input --json");
}

// Where the reads happen to end must not matter.
void feed_log(const std::string& input) {
  const auto findings = [&](size_t piece) {
    faults::LogScanner scanner;
    for (size_t at = 0; at < input.size(); at += piece) scanner.read(std::string_view(input).substr(at, piece));
    scanner.end_file();
    std::string all = std::to_string(scanner.lines());
    for (const faults::Evidence& found : scanner.evidence())
      all += fmt::format(";{} {} {}", static_cast<int>(found.cause), found.first.line, found.lines);
    return all;
  };
  PODSIM_CHECK(findings(input.size()) == findings(1 + input.size() % 97));
}

constexpr std::array kFuzzTargets{FuzzTarget{"assembly", feed_assembly},
                                  FuzzTarget{"stablehlo", feed_tensor_program},
                                  FuzzTarget{"hlo", feed_tensor_program},
                                  FuzzTarget{"tables", feed_table},
                                  FuzzTarget{"names", feed_names},
                                  FuzzTarget{"numbers", feed_numbers},
                                  FuzzTarget{"journals", feed_journal},
                                  FuzzTarget{"logs", feed_log},
                                  FuzzTarget{"npy", feed_npy},
                                  FuzzTarget{"mosaic", feed_mosaic}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return kFuzzTargets; }

}  // namespace podsim::testing
