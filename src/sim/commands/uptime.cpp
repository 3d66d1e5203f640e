#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "faults/availability.h"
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

// Of a step of the workload, or else of all-to-all with the usual messages of `traffic`.
Result<Seconds> time_on(const Network& network, const UptimeRequest& request, Context& context) {
  constexpr Bytes kMessage{1 << 20};
  PODSIM_ASSIGN(interconnect::Router router, open_router(context, network, request.routing));
  if (request.workload.empty()) {
    const interconnect::Traffic traffic = interconnect::Traffic::all_to_all();
    return interconnect::Estimate(router, traffic, router.carry(traffic))
        .time(kMessage / network.slice().link_rate, latencies_of(context.machine));
  }
  PODSIM_ASSIGN(const StepBrief step, brief_step(request.workload, request.mesh, context, router));
  return step.time;
}

// The mean over the switches. On a torus, those of one axis differ only by a shift, so where routes take long to find,
// one stands for all. A switch that parts the slice has no detour, and is left out.
Result<double> slowdown_on_detours(const Network& network, Seconds healthy, const UptimeRequest& request,
                                   const Context& context) {
  constexpr int kMostChipsForAll = 256;
  const topology::Slice& slice = network.slice();
  const bool one_for_each_axis = slice.is_lattice() && (slice.chips > kMostChipsForAll || !request.workload.empty());
  const int side = one_for_each_axis ? 1 : context.machine.cube_side;
  std::vector<Result<Seconds>> times(kAxes * side * side, Seconds{});
  parallel_for(count_of(times), [&](int index) {
    const auto links =
        links_through(context.machine, slice, {index % kAxes, {index / kAxes % side, index / kAxes / side}});
    const Result<Network> faulty = network.without(links);
    Context own = context;
    if (!links.empty() && faulty.ok()) times[index] = time_on(*faulty, request, own);
  });
  double sum = 0;
  int switches = 0;
  for (const Result<Seconds>& time : times) {
    PODSIM_TRY(time.status());
    if (*time == Seconds{}) continue;
    sum += *time / healthy;
    ++switches;
  }
  return switches == 0 ? 1 : std::max(1.0, sum / switches);
}

// A slice without cubes is replaced as a whole.
Status read_slice(const UptimeRequest& request, Context& context, faults::LongJob& job, UptimeResult& result) {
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
    PODSIM_ASSIGN(const auto spares, at("--spare-cubes", parse_integer(request.spare_cubes, 0, INT32_MAX)));
    if (spares > job.spare_cubes)
      return bad_input("--spare-cubes: beside {}, a pod of {} has {} to spare; give no more, or raise pod.shape",
                       slice.name, counted(machine.pod_shape.chips(), "chip"),
                       counted(job.spare_cubes, has_switches ? "cube" : "such slice"));
    job.spare_cubes = static_cast<int>(spares);
  }
  if (lower(request.routing).starts_with("table:"))
    return bad_input("--routing: a table has no detours around a switch; choose a routing, or leave it out");
  if (job.switches == 0 && !request.detour_slowdown.empty())
    return bad_input("--detour-slowdown: {} has no optical switches to go around; leave it out", slice.name);
  const bool needs_detours = request.detour_slowdown.empty() && job.switches > 0;
  if (!needs_detours && request.workload.empty() && request.routing != UptimeRequest().routing)
    return bad_input("--routing gives the detours around a switch, and here none are worked out; leave it out");
  PODSIM_ASSIGN(const Seconds healthy, needs_detours || !request.workload.empty()
                                           ? time_on(*scenario.network, request, context)
                                           : Result<Seconds>(Seconds{}));
  if (!request.workload.empty()) result.step_time = healthy;
  if (needs_detours) result.routing = lower(request.routing);
  if (!request.detour_slowdown.empty()) {
    job.detour_slowdown = to_number(request.detour_slowdown).value_or(0);
    if (job.detour_slowdown < 1)
      return bad_input("--detour-slowdown: {} is not a factor of 1 or more, such as 1.05",
                       quote(request.detour_slowdown));
  } else if (needs_detours) {
    PODSIM_ASSIGN(job.detour_slowdown, slowdown_on_detours(*scenario.network, healthy, request, context));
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
    if (!(request.spare_cubes + request.detour_slowdown + request.workload).empty() || request.any_shape ||
        request.routing != UptimeRequest().routing)
      return bad_input(
          "--spare-cubes, --detour-slowdown, --routing, --any-shape and --workload go with --topology; with --mtbf, "
          "count any wait in --restart");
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
