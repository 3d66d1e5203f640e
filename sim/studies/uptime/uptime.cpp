#include "sim/studies/uptime/uptime.h"

#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "faults/availability.h"
#include "sim/studies/step/step_timing.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

constexpr double kDay = 86'400;

constexpr Seconds kShortestInterval{1e-3};

auto duration_from(Seconds least) {
  return [least](std::string_view text) -> Result<Seconds> {
    constexpr Seconds kMost{1e11};
    PODSIM_ASSIGN(const Seconds time, parse_time(text));
    if (time >= least && time <= kMost) return time;
    return bad_input("{} is out of range; give {} to {}", quote(text), format_time(least), format_time(kMost));
  };
}

Result<double> parse_slowdown(std::string_view text) {
  const double factor = to_number(text).value_or(0);
  if (factor < 1) return bad_input("{} is not a factor of 1 or more, such as 1.05", quote(text));
  return factor;
}

// Of a step of the workload, or else of all-to-all with the usual messages of `traffic`.
Result<Seconds> time_on(const System& system, const UptimeSpec& spec, Context& context) {
  constexpr Bytes kMessage{1 << 20};
  if (spec.workload.empty()) {
    PODSIM_TRY(context.start_work());
    return route(system, interconnect::Traffic::all_to_all(), kMessage).estimate;
  }
  PODSIM_ASSIGN(const StepBrief step, brief_step(spec.workload, spec.mesh, system, context));
  return step.time;
}

// The mean over the switches. On a torus, those of one axis differ only by a shift, so where routes take long to find,
// one stands for all. A switch that parts the slice has no detour, and is left out.
Result<double> slowdown_on_detours(const System& system, Seconds healthy, const UptimeSpec& spec,
                                   const Context& context) {
  constexpr int kMostChipsForAll = 256;
  const topology::Slice& slice = system.slice();
  const bool one_for_each_axis = slice.is_lattice() && (slice.chips > kMostChipsForAll || !spec.workload.empty());
  const int side = one_for_each_axis ? 1 : context.machine().cube_side;
  std::vector<Result<Seconds>> times(kAxes * side * side, Seconds{});
  parallel_for(count_of(times), [&](int index) {
    const auto links =
        links_through(context.machine(), slice, {index % kAxes, {index / kAxes % side, index / kAxes / side}});
    const Result<Network> network = system.network().without(links);
    if (links.empty() || !network.ok()) return;
    const Result<System> faulty = system.on(*network);
    Context own = context;
    times[index] = faulty.ok() ? time_on(*faulty, spec, own) : faulty.status();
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
Status read_slice(const UptimeSpec& spec, Context& context, faults::LongJob& job, UptimeResult& result) {
  const Machine& machine = context.machine();
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  const topology::Slice& slice = system.slice();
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
  if (spec.spare_cubes > job.spare_cubes) {
    return bad_option("spare-cubes", "beside {}, a pod of {} has {} to spare; give no more, or raise pod.shape",
                      slice.name, counted(machine.pod_shape.chips(), "chip"),
                      counted(job.spare_cubes, has_switches ? "cube" : "such slice"));
  }
  job.spare_cubes = spec.spare_cubes.value_or(job.spare_cubes);

  if (job.switches == 0 && spec.detour_slowdown)
    return bad_option("detour-slowdown", "{} has no optical switches to go around; leave it out", slice.name);
  const bool needs_detours = !spec.detour_slowdown && job.switches > 0;
  job.detour_slowdown = spec.detour_slowdown.value_or(1);
  if (needs_detours || !spec.workload.empty()) {
    PODSIM_ASSIGN(const Seconds healthy, time_on(system, spec, context));
    if (!spec.workload.empty()) result.step_time = healthy;
    if (needs_detours) {
      result.routing = system.router().name();
      PODSIM_ASSIGN(job.detour_slowdown, slowdown_on_detours(system, healthy, spec, context));
    }
  } else if (spec.system.has_unusual_routing()) {
    return bad_input("--routing gives the detours around a switch, and here none are worked out; leave it out");
  }

  result.slice = slice.name;
  result.workload = spec.workload;
  result.sources = {{"hosts", hosts, hosts * machine.host_failures},
                    {"links", links, links * machine.cable_failures},
                    {"switches", job.switches, job.switches * machine.switch_failures}};
  return ok();
}

}  // namespace

Options options_of(UptimeSpec& spec) {
  return {slice_option(spec.system, "Take the failure rates of this slice's parts"),
          any_shape_option(spec.system),
          option("mtbf", "TIME", "Instead: the mean time between failures of the whole job", spec.mtbf,
                 duration_from(kShortestInterval)),
          option("checkpoint", "TIME", "To write one (default: 5min)", spec.checkpoint, duration_from({})),
          option("restart", "TIME", "To start again from one (default: 10min)", spec.restart, duration_from({})),
          option("interval", "TIME", "Of work between checkpoints (default: the best)", spec.interval,
                 duration_from(kShortestInterval)),
          option("spare-cubes", "N", "That can stand in for broken ones (default: the rest of the pod)",
                 spec.spare_cubes, whole_number(0, INT32_MAX)),
          option("detour-slowdown", "FACTOR", "Of the job while a switch is down (default: that of all-to-all)",
                 spec.detour_slowdown, parse_slowdown),
          routing_option(spec.system, "Around that switch: static (the default), or another that the kernel model has"),
          option("workload", "MODEL|FILE", "Take that slowdown from a training step of this, and count steps a day",
                 spec.workload),
          step_mesh_option(spec.mesh)};
}

Uses uses_of(const UptimeSpec& spec) {
  Uses uses = Uses{.seed = true}.refusing({{"mesh", spec.workload.empty() && !spec.mesh.empty()}},
                                          "goes with --workload; add one, or leave it out");
  if (spec.mtbf) {
    return uses.refusing({{"spare-cubes", spec.spare_cubes.has_value()},
                          {"detour-slowdown", spec.detour_slowdown.has_value()},
                          {"routing", spec.system.has_unusual_routing()},
                          {"any-shape", spec.system.any_shape},
                          {"workload", !spec.workload.empty()}},
                         "goes with --topology; with --mtbf, count any wait in --restart");
  }
  uses.parameters = {"failures.", "pod.reconfiguration"};
  if (!spec.workload.empty())
    return uses.with({ParameterGroup::kShapes, ParameterGroup::kLoads, ParameterGroup::kChip, ParameterGroup::kSteps});
  if (!spec.detour_slowdown)
    uses.parameters.insert(uses.parameters.end(),
                           {"link.rate", "link.latency", "link.optical_", "link.virtual_channels", "dma.remote_setup"});
  return uses.with({ParameterGroup::kShapes});
}

Result<UptimeResult> run_study(const UptimeSpec& spec, Context& context) {
  if (spec.system.has_slice() == spec.mtbf.has_value())
    return bad_input("give either a slice, as in --topology 8x16x16, or a mean time between failures, as in --mtbf 3h");
  UptimeResult result;
  faults::LongJob job;
  job.checkpoint = spec.checkpoint.value;
  job.restart = spec.restart.value;
  if (spec.mtbf) {
    job.cube_rate = 1 / spec.mtbf->value;
  } else {
    PODSIM_TRY(read_slice(spec, context, job, result));
  }
  PODSIM_TRY(context.start_work());

  result.best_interval = std::max(Seconds{best_interval(job)}, kShortestInterval);
  result.interval = spec.interval.value_or(result.best_interval);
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

}  // namespace podsim::sim
