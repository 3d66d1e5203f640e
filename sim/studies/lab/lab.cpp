#include "sim/studies/lab/lab.h"

#include <algorithm>

#include "base/format.h"
#include "sim/studies/lab/graders.h"
#include "sim/studies/shard/shard.h"
#include "sim/studies/topology/measures.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim::sim {
namespace {

Result<LabChecks> grade_twist(const std::string& file, const Context& context) {
  constexpr double kClearlySlower = 1.2;
  std::vector<Seconds> times;
  for (const char* slice : {"4x4x8", "4x4x8_twisted"}) {
    Context own = context;
    PODSIM_ASSIGN(const TrafficResult result,
                  run_study(TrafficSpec{.pattern = file, .system = {.slice = slice, .routing = "spread"}}, own));
    times.push_back(result.bandwidth_time);
  }
  return LabChecks{
      {"Under spread, the twist makes its busiest link take 1.2 times as long", times[1] > times[0] * kClearlySlower,
       fmt::format("that takes {} on 4x4x8, and {} twisted", format_time(times[0]), format_time(times[1]))}};
}

Result<LabChecks> grade_layer(const std::string& file, const Context& context) {
  constexpr std::int64_t kBatch = 65'536;
  constexpr std::int64_t kNarrow = 4096;
  constexpr std::int64_t kWide = 16'384;
  constexpr double kShareOfFlops = 2.0 * 2 * kBatch * kNarrow * kWide / 64;
  constexpr double kMebibyte = 1 << 20;
  Context own = context;
  PODSIM_ASSIGN(const ShardResult result, run_study(ShardSpec{.file = file, .system = {.slice = "4x4x4"}}, own));
  std::vector<std::vector<std::int64_t>> shapes;
  double largest = 0;
  for (const ShardResult::Tensor& argument : result.arguments) {
    shapes.push_back(argument.shape);
    largest = std::max(largest, argument.local_bytes);
  }
  for (const ShardResult::Tensor& output : result.results) shapes.push_back(output.shape);
  const bool has_tanh =
      std::ranges::any_of(result.values, [](const ShardResult::Value& value) { return value.op.ends_with("tanh"); });
  const bool is_whole =
      has_tanh && shapes == decltype(shapes){{kBatch, kNarrow}, {kNarrow, kWide}, {kWide, kNarrow}, {kBatch, kNarrow}};
  double sent = 0;
  for (const ShardResult::Collective& collective : result.collectives) sent += collective.bytes_sent * collective.times;
  return LabChecks{
      {"It is still the whole layer", is_whole,
       is_whole ? "its shapes are the same" : "its arguments, its tanh or its result differ"},
      {"Each chip does a 64th of the products", result.dot_flops == kShareOfFlops,
       fmt::format("it does {} of {}", format_si(result.dot_flops, "FLOP"), format_si(64 * kShareOfFlops, "FLOP"))},
      {"No argument takes over 32 MiB of a chip", largest <= 32 * kMebibyte,
       "the largest takes " + format_bytes(largest)},
      {"Each chip sends at most 48 MiB", sent <= 48 * kMebibyte, "it sends " + format_bytes(sent)}};
}

Result<LabChecks> grade_wiring(const std::string& file, const Context& context) {
  constexpr double kMostLoad = 120;
  Context own = context;
  PODSIM_ASSIGN(const System system, open_system({.slice = file}, own));
  PODSIM_ASSIGN(const SliceMeasures measures, measure(system, own));
  const bool is_the_slice = system.slice().shape == Shape{{4, 4, 12}} && measures.state.chips == system.slice().chips &&
                            measures.buildability.is_buildable == true;
  const double load = measures.uniform_traffic.max_load;
  return LabChecks{
      {"The switches of 4x4x12 can make it", is_the_slice,
       is_the_slice ? "they can" : "it has another shape, dead chips, or a link that no switch makes"},
      {"Its all-to-all load under optimal is below 120", load < kMostLoad, "it is " + format_number(load)}};
}

constexpr std::array kGraders{grade_mxus,  grade_buffering, grade_copy,  grade_ring,
                              grade_twist, grade_layer,     grade_pages, grade_wiring};

}  // namespace

bool LabResult::is_solved() const { return std::ranges::all_of(checks, &Check::is_met); }

Options options_of(LabSpec& spec) {
  return {option("number", "NUMBER", "Of the lab, from 1 to 8", spec.number, whole_number(1, count_of(kGraders)))
              .positional(),
          option("file", "FILE", "Your answer", spec.file).positional()};
}

Uses uses_of(const LabSpec& /*spec*/) { return {}; }

Result<LabResult> run_study(const LabSpec& spec, Context& context) {
  if (spec.file.empty()) return bad_input("lab needs your answer, as in `podsim lab {} FILE`", spec.number);
  PODSIM_TRY(context.files().open(spec.file).status());
  PODSIM_TRY(context.start_work());
  PODSIM_ASSIGN(LabChecks checks, kGraders[spec.number - 1](spec.file, context));
  return LabResult{context, spec.number, spec.file, std::move(checks)};
}

}  // namespace podsim::sim
