// The options of `run`.
#include "base/text.h"
#include "core/assembly/directives.h"
#include "sim/studies/run/run.h"

namespace podsim::sim {
namespace {

// With a `required_form`, the chips must be named.
template <typename Parse>
auto for_chips(Parse parse, std::string_view required_form = {}) {
  using Value = typename std::invoke_result_t<Parse, std::string_view>::value_type;
  return [=](std::string_view text) -> Result<ForChips<Value>> {
    ForChips<Value> given{std::string(text)};
    if (const size_t equals = text.find('='); equals != std::string_view::npos) {
      given.chips = trim(text.substr(0, equals));
      text.remove_prefix(equals + 1);
    } else if (!required_form.empty()) {
      return bad_input("{} is not {}", quote(text), required_form);
    }
    PODSIM_ASSIGN(given.value, parse(trim(text)));
    return given;
  };
}

Result<Seconds> parse_delay(std::string_view text) {
  constexpr Seconds kHour{3600};
  PODSIM_ASSIGN(const Seconds delay, parse_time(text));
  if (delay > kHour) return bad_input("{} is over an hour; give less", quote(text));
  return delay;
}

Result<Cycles> parse_cycle_limit(std::string_view text) {
  PODSIM_ASSIGN(const Cycles limit, parse_cycles(text));
  if (limit < Cycles{1}) return bad_input("give at least 1");
  return limit;
}

Result<RunSpec::ArrayFile> parse_array_file(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals + 1 == text.size())
    return bad_input("{} is not BUFFER=FILE, as in x=numbers.npy", quote(text));
  return RunSpec::ArrayFile{std::string(trim(text.substr(0, equals))), std::string(text.substr(equals + 1))};
}

// It may be repeated, and each time takes names between commas.
Option names_option(std::string key, std::string value_name, std::string help,
                    const std::function<Status(std::string_view)>& take) {
  const auto read = [take](std::string_view names) {
    for (const std::string_view name : split(names, ',')) PODSIM_TRY(take(name));
    return ok();
  };
  return {std::move(key), std::move(value_name), std::move(help), Option::Form::kRepeated, read};
}

Result<double> parse_tolerance(std::string_view text) {
  const double share = to_number(text).value_or(-1);
  if (share < 0) return bad_input("{} is no tolerance; give a number of 0 or more, such as 1e-3", quote(text));
  return share;
}

Options array_options(RunSpec& spec) {
  return {option("fill", "BUFFER=FILE", "Start a buffer with a .npy file's array, or a text file's numbers; repeatable",
                 spec.fills, parse_array_file),
          option("save", "BUFFER=FILE", "Write a buffer to a .npy file at the end; repeatable", spec.saves,
                 parse_array_file)
              .for_one_run(),
          option("expect", "BUFFER=FILE",
                 "Compare a buffer with a file at the end, and exit with 5 if it differs; repeatable",
                 spec.expectations, parse_array_file),
          option("tolerance", "SHARE",
                 "Of the largest expected value (default: 1e-2 after rounding to bf16, 1e-4 for other reals, else 0)",
                 spec.tolerance, parse_tolerance)};
}

}  // namespace

Options options_of(RunSpec& spec) {
  constexpr std::int64_t kMostLaunches = 1'000'000;
  const auto switch_on = [&spec](std::string_view name) {
    if (!same_name(name, "values") && !same_name(name, "races"))
      return unknown_name("check", name, {"values", "races"});
    (same_name(name, "values") ? spec.checks_values : spec.finds_races) = true;
    return ok();
  };
  const auto switch_off = [&spec](std::string_view name) { return core::switch_off(spec.checks, name); };
  return Options{
             option("file", "FILE|KERNEL",
                    "An assembly file, a lowered JAX program with a Pallas kernel, or one of `list kernels`",
                    spec.program)
                 .positional(),
             option("arguments", "KEY=VALUE", "The kernel's arguments, or values for the file's .const lines",
                    spec.arguments)
                 .positional(),
             option("kernel", "NAME|N",
                    "Which Pallas kernel of a program that has several: its name, or its number from 0", spec.kernel),
             slice_option(spec.system, "Run on every chip of this slice (default: one chip)"),
             routing_option(spec.system),
             names_option("check", "values|races",
                          "Compare a kernel's result with an independent one; find unordered accesses; repeatable",
                          switch_on),
             option("launches", "[CHIPS=]N",
                    "Launch the program so many times in a row, as in 2 or host:1=3; repeatable", spec.launches,
                    for_chips(whole_number<std::int64_t>(1, kMostLaunches))),
             option("program", "CHIPS=PROGRAM",
                    "Give some chips another, as in host:0..15=other.s or 'host:1=same.s N=2'; repeatable",
                    spec.programs, for_chips(parse_name, "CHIPS=PROGRAM, as in host:1=other.s")),
             option("delay", "CHIPS=TIME", "Start some chips late, as in host:1=10us; repeatable", spec.delays,
                    for_chips(parse_delay, "CHIPS=TIME, as in host:1=10us")),
             names_option("unchecked", "CHECK", "Switch off the checks of bounds or semaphores; repeatable",
                          switch_off),
             option("dump", "[CHIPS=]BUFFER", "Print a buffer's values at the end; repeatable", spec.dumps,
                    for_chips(parse_name))
                 .for_one_run(),
             flag("listing", "Give each source line its count, cycles and stalls", spec.listing).for_one_run(),
             option("max-cycles", "N", "Stop a program that runs longer (default: 5e7, and no limit for a kernel)",
                    spec.max_cycles, parse_cycle_limit)} +
         array_options(spec) + simulation_options(spec.simulation) + fault_options(spec.system);
}

Uses uses_of(const RunSpec& spec) {
  const SimulationOptions& simulation = spec.simulation;
  if (spec.system.has_slice()) {
    Uses uses = network_uses(NetworkModelKind::kPackets, simulation)
                    .with({ParameterGroup::kChip, ParameterGroup::kCollectives});
    uses.parameters.emplace_back("dma.");
    return uses;
  }
  Uses uses = Uses{.seed = true}.with({ParameterGroup::kChip});
  if (!spec.system.faults.empty()) uses.parameters.emplace_back("pod.detection_delay");
  return uses.refusing({{"routing", spec.system.has_unusual_routing()},
                        {"arbitration", simulation.arbitration.has_value()},
                        {"virtual-channels", simulation.virtual_channels.has_value()},
                        {"on-fault", simulation.on_fault.has_value()},
                        {"packet-by-packet", simulation.packet_by_packet},
                        {"trace-link", !simulation.trace_links.empty()},
                        {"any-shape", spec.system.any_shape}},
                       "is about the network, and this runs on one chip; add --topology, or leave it out");
}

}  // namespace podsim::sim
