#include "sim/studies/lab/graders.h"

#include <algorithm>

#include "base/format.h"
#include "base/random.h"
#include "base/text.h"
#include "sim/studies/run/run.h"

namespace podsim::sim {
namespace {

constexpr int kVectorLength = 1024;

// Small whole numbers, whose sums and products are exact in every type.
std::vector<double> drawn_numbers(size_t count, Random& random) {
  std::vector<double> numbers(count);
  for (double& number : numbers) number = random.below(15) - 7;
  return numbers;
}

// One run of an answer, always with the check for races.
class LabRun {
 public:
  LabRun(const std::string& file, const Context& context)
      : spec{.program = file, .finds_races = true, .tolerance = 0, .max_cycles = Cycles{2'000'000}},
        machine(context.machine()),
        services_(context.environment->services) {}

  void give(const std::string& buffer, NumberArray array) {
    spec.fills.push_back({buffer, lend(buffer, std::move(array))});
  }
  void expect(const std::string& buffer, NumberArray array) {
    spec.expectations.push_back({buffer, lend("expected " + buffer, std::move(array))});
  }

  Result<RunResult> run() const {
    PODSIM_ASSIGN(Context context, make_context({}, services_, &machine));
    Result<RunResult> result = run_study(spec, context);
    const std::string key = key_concerned(result.status());
    if (key != "fill" && key != "expect") return result;
    std::vector<std::string> names;
    for (const auto* arrays : {&spec.fills, &spec.expectations}) {
      for (const RunSpec::ArrayFile& array : *arrays) names.push_back(array.buffer);
    }
    return bad_input("{}: the check needs {} as the starting file has {}; declare {} so again", spec.program,
                     listing(names, "and"), names.size() == 1 ? "it" : "them", names.size() == 1 ? "it" : "them");
  }

  RunSpec spec;
  Machine machine;

 private:
  std::string lend(const std::string& name, NumberArray array) {
    services_.files = services_.files.with_array("the lab's " + name, std::move(array));
    return "the lab's " + name;
  }

  Services services_;
};

// The first thing that went wrong; nothing if it completed with right values and no race.
std::string flaw_of(const RunResult& result) {
  const auto where = [](const RunResult::Place& place) {
    return place.python.empty() && place.source.find(".py:") == std::string::npos ? fmt::format("line {}", place.line)
                                                                                  : place.source;
  };
  if (!result.halts.empty())
    return fmt::format("it halts at {}: {}", where(result.halts[0].place), result.halts[0].cause);
  if (result.reached_limit) return fmt::format("it still runs after {}", counted(result.max_cycles.value, "cycle"));
  if (!result.waiters.empty()) return fmt::format("it hangs at {}", where(result.waiters[0].place));
  std::vector<std::string> flaws;
  if (!result.races.empty()) {
    const RunResult::Race& race = result.races[0];
    flaws.push_back(
        fmt::format("{} and {} race on {}", where(race.earlier.place), where(race.later.place), race.buffer));
  }
  if (result.values && result.values->wrong > 0) {
    flaws.push_back(fmt::format("{} of {} values are wrong; first, {}", format_count(result.values->wrong),
                                format_count(result.values->checked), result.values->first_wrong));
  }
  return fmt::format("{}", fmt::join(flaws, ", and "));
}

LabResult::Check works(std::string demand, const RunResult& result) {
  const std::string flaw = flaw_of(result);
  return {std::move(demand), flaw.empty(), flaw.empty() ? "all values are right, and nothing races" : flaw};
}

LabResult::Check is_within(std::int64_t cycles, const RunResult& result) {
  const bool has_ended = result.outcome == "completed";
  return {fmt::format("It takes under {} cycles on one core", format_count(cycles)),
          has_ended && result.cycles.value < cycles && result.cores == 1,
          !has_ended          ? "it does not complete"
          : result.cores != 1 ? "it uses " + counted(result.cores, "core")
                              : "it takes " + format_count(result.cycles.value)};
}

}  // namespace

Result<LabChecks> grade_mxus(const std::string& file, const Context& context) {
  constexpr size_t kRows = 4096;
  constexpr size_t kSide = 128;
  Random random(1);
  const std::vector<double> rows = drawn_numbers(kRows * kSide, random);
  const std::vector<double> weights = drawn_numbers(kSide * kSide, random);
  std::vector<double> products(rows.size());
  for (size_t at = 0; at < rows.size(); ++at) {
    for (size_t column = 0; column < kSide; ++column)
      products[at / kSide * kSide + column] += rows[at] * weights[at % kSide * kSide + column];
  }
  LabRun lab(file, context);
  lab.give("rows", {.values = rows});
  lab.give("weights", {.values = weights});
  lab.expect("products", {.values = products});
  PODSIM_ASSIGN(const RunResult result, lab.run());
  return LabChecks{works("`products` is `rows` times `weights`", result), is_within(1400, result)};
}

Result<LabChecks> grade_buffering(const std::string& file, const Context& context) {
  constexpr size_t kTiles = 16;
  constexpr size_t kTileLength = 65'536;
  constexpr std::int64_t kDelay = 400;
  Random random(2);
  const std::vector<double> x = drawn_numbers(kTiles * kTileLength, random);
  std::vector<double> sums(kTiles * kVectorLength);
  for (size_t at = 0; at < x.size(); ++at) sums[at / kTileLength * kVectorLength + at % kVectorLength] += x[at];
  LabRun lab(file, context);
  lab.machine.name = "this lab's chip";
  lab.machine.vmem_size = Bytes{1 << 20};
  lab.give("x", {.values = x});
  lab.expect("sums", {.values = sums});
  PODSIM_ASSIGN(const RunResult result, lab.run());
  const double delayed = std::ranges::find(result.activities, "delay", &RunResult::Tally::key)->cycles[0];
  return LabChecks{
      works("`sums` has the sum of each tile's vectors", result),
      {fmt::format("Each tile still gets its delay of {} cycles", kDelay), delayed >= kTiles * (kDelay - 2),
       fmt::format("it spends {} cycles in delays, besides one to issue each", format_number(delayed))},
      is_within(12'300, result)};
}

Result<LabChecks> grade_copy(const std::string& file, const Context& context) {
  Random random(3);
  const NumberArray x{.values = drawn_numbers(65'536, random)};
  LabRun lab(file, context);
  lab.give("x", x);
  lab.expect("y", x);
  PODSIM_ASSIGN(const RunResult result, lab.run());
  PODSIM_ASSIGN(const std::string text, context.files().read(file));
  const bool is_checked =
      std::ranges::none_of(split(lower(text), '\n'), [](auto line) { return line.starts_with(".unchecked"); });
  return LabChecks{
      works("`y` is a copy of `x`", result),
      {"The hardware's checks stay on", is_checked, is_checked ? "they do" : ".unchecked switches them off"}};
}

Result<LabChecks> grade_ring(const std::string& file, const Context& context) {
  LabChecks checks;
  for (const auto& [chips, kibibytes] : {std::pair(4, 4), {4, 256}, {5, 8}}) {
    // Word i of chip c starts as i + c.
    const int words = chips * kibibytes * 256;
    std::vector<double> sums;
    for (int at = 0; at < chips * words; ++at) sums.push_back(chips * (at % words) + chips * (chips - 1) / 2.0);
    LabRun lab(file, context);
    lab.spec.system = {.slice = fmt::format("{}_torus", chips), .any_shape = true};
    lab.spec.arguments = {fmt::format("CHIPS={}", chips), fmt::format("CHUNK={}KiB", kibibytes)};
    lab.expect("data", {.values = sums});
    PODSIM_ASSIGN(const RunResult result, lab.run());
    checks.push_back(works(fmt::format("{} chips with chunks of {} KiB all get the sum", chips, kibibytes), result));
    // The sums could be worked out without asking any chip. No all-reduce sends less than this.
    const std::int64_t needed = std::int64_t{2} * (chips - 1) * words * 4;
    std::int64_t sent = 0;
    for (const PacketRecord::Link& link : result.packets.links) sent += link.bytes;
    if (checks.back().is_met && sent < needed)
      checks.back() = {checks.back().demand, false,
                       fmt::format("the chips send {}, too little to learn the sums", format_bytes(Bytes{sent}))};
  }
  return checks;
}

Result<LabChecks> grade_pages(const std::string& file, const Context& context) {
  constexpr size_t kPages = 4;
  Random random(7);
  const std::vector<double> cache = drawn_numbers(kPages * kVectorLength, random);
  LabChecks checks;
  for (const int length : {3, 0, 1, 6}) {
    std::vector<double> table{2, 0, 3, 1, 3, 2};
    std::fill(table.begin() + length, table.end(), -1);
    std::vector<double> total(kVectorLength);
    for (int at = 0; at < length * kVectorLength; ++at)
      total[at % kVectorLength] +=
          cache[static_cast<size_t>(table[at / kVectorLength]) * kVectorLength + at % kVectorLength];
    LabRun lab(file, context);
    lab.give("arg0", {{1}, {1.0 * length}});
    lab.give("arg1", {{6}, table});
    lab.give("arg2", {{kPages, 8, 128}, cache});
    lab.expect("result0", {{8, 128}, total});
    PODSIM_ASSIGN(const RunResult result, lab.run());
    checks.push_back(works(fmt::format("It sums {}", counted(length, "page")), result));
  }
  return checks;
}

}  // namespace podsim::sim
