#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "faults/availability.h"
#include "interconnect/kernel/spread/spread.h"
#include "sim/commands.h"
#include "sim/scenario.h"
#include "sim/step/step.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

constexpr double kDay = 86'400;

Result<double> duration_of(const char* option, const std::string& text, double least) {
  constexpr double kMost = 1e11;
  PODSIM_ASSIGN(const Seconds time, at(option, parse_time(text)));
  if (time.value >= least && time.value <= kMost) return time.value;
  return bad_input("{}: {} is out of range; give {} to {}", option, quote(text), format_time(Seconds{least}),
                   format_time(Seconds{kMost}));
}

// Of the workload, or else of all-to-all.
Result<double> pace_on(const Network& network, const UptimeRequest& request, Context& context) {
  if (request.workload.empty())
    return interconnect::find_bottleneck(network, spread(network, interconnect::Traffic::all_to_all()).loads).load;
  PODSIM_ASSIGN(interconnect::Router router, interconnect::Router::make(network, "static", context.warnings));
  PODSIM_ASSIGN(const StepBrief step, brief_step(request.workload, request.mesh, context, router));
  return step.time.value;
}

// Over a switch of each axis.
Result<double> slowdown_on_detours(const Network& network, double healthy, const UptimeRequest& request,
                                   Context& context) {
  double sum = 0;
  for (int axis = 0; axis < kAxes; ++axis) {
    const Result<Network> faulty = network.without(links_through(context.machine, network.slice(), {axis, {0, 0}}));
    PODSIM_ASSIGN(const double pace, faulty.ok() ? pace_on(*faulty, request, context) : healthy);
    sum += std::max(1.0, pace / healthy);
  }
  return sum / kAxes;
}

// A slice without cubes is replaced as a whole.
Status read_slice(const UptimeRequest& request, Context& context, faults::LongJob& job, UptimeResult& result) {
  constexpr int kMostSpares = 100'000;
  const Machine& machine = context.machine;
  PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice));
  const topology::Slice& slice = scenario.network->slice();
  const int hosts = host_count(machine, slice);
  const int links = count_of(slice.links);
  const bool has_switches = has_cubes(machine, slice) && slice.has_ports();
  job.switches = has_switches ? optical_use(machine, slice).switches : 0;
  job.switch_rate = machine.switch_failures / kDay;
  job.cube_rate = (hosts * machine.host_failures + links * machine.cable_failures) / kDay;
  if (job.rate() == 0) return bad_input("nothing on {} ever fails; raise failures.host, or give --mtbf", slice.name);
  job.repair = machine.repair_time.value;
  job.restart += has_switches ? machine.reconfiguration.value : 0;
  const int unit = has_switches ? topology::cube_shape(machine).chips() : slice.chips;
  job.spare_cubes = std::max(0, machine.pod_shape.chips() - slice.chips) / unit;
  if (!request.spare_cubes.empty()) {
    PODSIM_ASSIGN(const auto spares, at("--spare-cubes", parse_integer(request.spare_cubes, 0, kMostSpares)));
    job.spare_cubes = static_cast<int>(spares);
  }
  PODSIM_ASSIGN(const double pace, pace_on(*scenario.network, request, context));
  if (!request.workload.empty()) result.step_time = Seconds{pace};
  if (!request.detour_slowdown.empty()) {
    job.detour_slowdown = to_number(request.detour_slowdown).value_or(0);
    if (job.detour_slowdown < 1)
      return bad_input("--detour-slowdown: {} is not a factor of 1 or more, such as 1.05",
                       quote(request.detour_slowdown));
  } else if (job.switches > 0) {
    PODSIM_ASSIGN(job.detour_slowdown, slowdown_on_detours(*scenario.network, pace, request, context));
  }
  result.slice = slice.name;
  result.workload = request.workload;
  result.sources = {{"hosts", hosts, hosts * machine.host_failures},
                    {"links", links, links * machine.cable_failures},
                    {"switches", job.switches, job.switches * machine.switch_failures}};
  return ok();
}

Result<UptimeResult> uptime(const UptimeRequest& request, Context& context) {
  constexpr double kShortest = 1e-3;
  if (request.slice.empty() == request.mtbf.empty())
    return bad_input("give either a slice, as in --topology 8x16x16, or a mean time between failures, as in --mtbf 3h");
  if (request.workload.empty() && !request.mesh.empty())
    return bad_input("--mesh goes with --workload; add one, or leave it out");
  UptimeResult result;
  faults::LongJob job;
  PODSIM_ASSIGN(job.checkpoint, duration_of("--checkpoint", request.checkpoint, 0));
  PODSIM_ASSIGN(job.restart, duration_of("--restart", request.restart, 0));
  if (request.mtbf.empty()) {
    PODSIM_TRY(read_slice(request, context, job, result));
  } else {
    if (!(request.spare_cubes + request.detour_slowdown + request.workload).empty())
      return bad_input(
          "--spare-cubes, --detour-slowdown and --workload go with --topology; with --mtbf, count any wait in "
          "--restart");
    PODSIM_ASSIGN(const double mtbf, duration_of("--mtbf", request.mtbf, kShortest));
    job.cube_rate = 1 / mtbf;
  }
  result.best_interval = {std::max(best_interval(job), kShortest)};
  result.interval = result.best_interval;
  if (!request.interval.empty()) {
    PODSIM_ASSIGN(result.interval.value, duration_of("--interval", request.interval, kShortest));
  }
  const faults::TimeShares expected = expected_shares(job, result.interval.value);
  const faults::History history = simulate_history(job, result.interval.value, context.seed);
  const faults::TimeShares& seen = history.shares;
  result.shares = {{"useful", "useful work", expected.useful, seen.useful},
                   {"checkpoints", "writing checkpoints", expected.checkpoints, seen.checkpoints},
                   {"lost", "work lost to failures", expected.lost, seen.lost},
                   {"restarts", "restarting", expected.restarts, seen.restarts},
                   {"repairs", "waiting for a repair", expected.repairs, seen.repairs},
                   {"detours", "lost on detours", expected.detours, seen.detours}};
  result.simulated_goodput = history.goodput;
  result.simulated_failures = history.failures;
  result.mtbf = {1 / job.rate()};
  result.checkpoint = {job.checkpoint};
  result.restart = {job.restart};
  result.spare_cubes = job.spare_cubes;
  result.detour_slowdown = job.detour_slowdown;
  result.young_interval = {std::sqrt(2 * job.checkpoint / job.rate())};
  result.context = context;
  return result;
}

}  // namespace

Result<UptimeResult> answer(const UptimeRequest& request) {
  return in_context(request.settings, {request.any_shape}, [&](Context& context) { return uptime(request, context); });
}

}  // namespace podsim::sim
