#include "sim/options.h"

#include <fmt/format.h>

namespace podsim::sim {
namespace {

constexpr const char* kSliceHelp = "Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file";
constexpr const char* kAnyShapeHelp = "Allow shapes that cannot be rented, such as 8_torus";
constexpr const char* kRoutingHelp = "static, dimension-order, spread, optimal or table:FILE";

Option slice_option(std::string& slice) { return {"--topology,--accelerator-type", "SLICE", kSliceHelp, &slice}; }
Option model_option(std::string& model) {
  return {"--model", "MODEL", "kernel (an estimate from link loads, at once) or sim (packets and queues)", &model};
}
Option split_option(bool& allow) {
  return {"--allow-split-physical-axes", "", "Let mesh axes share a physical axis, as JAX's option does", &allow};
}

// A comparison has no one simulation to trace, and no report for a deadlock.
Options with_simulation(Options options, SimulationOptions& simulation, bool is_single = true) {
  options.insert(options.end(),
                 {{"--arbitration", "POLICY", "Of packets at a port: oldest-first (the default) or round-robin",
                   &simulation.arbitration},
                  {"--allow-long", "", "Simulate even if that takes hours", &simulation.allow_long}});
  if (!is_single) return options;
  options.insert(
      options.end(),
      {{"--on-fault", "POLICY", "When a link or switch dies in the job: halt (the default) or reroute",
        &simulation.on_fault},
       {"--virtual-channels", "N", "At most so many (default: all that the routes need)", &simulation.virtual_channels},
       {"--packet-by-packet", "", "Move no runs of packets at once: slower, with the same result",
        &simulation.packet_by_packet},
       {"--trace", "FILE", "Write a timeline for ui.perfetto.dev", &simulation.trace},
       {"--trace-chip", "CHIPS", "Trace these, such as 5, 1,2,3, 0..7 or host:1; repeatable (default: the first four)",
        &simulation.trace_chips},
       {"--trace-link", "LINK", "Trace this, such as 0,0,3:+z; repeatable (default: those of the chips)",
        &simulation.trace_links}});
  return options;
}

Option step_mesh_option(std::string& mesh) {
  return {"--mesh", "SIZES", "A model's mesh, such as data=2,fsdp=16,model=4, or the order of HLO's devices", &mesh};
}

Option trips_option(std::string& trips) {
  return {"--trips", "N", "Of each loop whose length depends on data (default: it counts once)", &trips};
}

Options with_step(Options own, StepRequest& request) {
  own.insert(own.begin(),
             {{"workload", "MODEL|FILE", "One of `list models`, a TOML file of one, or a program as `shard` reads it",
               &request.workload},
              {"arguments", "KEY=VALUE", "Changes to the model, such as batch=512", &request.arguments}});
  own.insert(own.end(),
             {split_option(request.allow_split_physical_axes),
              {"--slices", "N", "So many such slices, with gradients summed over the hosts' network", &request.slices},
              {"--overlap", "WHAT", "What runs beside compute: gathers (and permutes), all collectives, or none",
               &request.overlap},
              {"--input-bytes", "SIZE", "What each chip takes from its host in a step (default: the program's inputs)",
               &request.input_bytes},
              {"--inputs", "ARGUMENTS", "Those that come from the host in each step, such as arg3,arg4, or none",
               &request.inputs},
              trips_option(request.trips),
              {"--numa", "bound|unbound", "Whether the input process is bound to its NUMA node", &request.numa},
              {"--routing", "ROUTING", kRoutingHelp, &request.routing}});
  return own;
}

}  // namespace

Options own_options(CompareRequest& request) {
  return with_simulation(
      {{"slices", "SLICE", kSliceHelp, &request.slices},
       {"--bytes", "SIZE", "Each chip's buffer in the two collectives (default: 1GiB; simulated, 64MiB)",
        &request.bytes},
       {"--routing", "ROUTING", fmt::format("{}; once, or once for each slice (default: static)", kRoutingHelp),
        &request.routings},
       model_option(request.model),
       {"--workload", "MODEL|FILE", "Also time a training step of this, as in dlrm or 'moe batch=256'",
        &request.workload},
       step_mesh_option(request.mesh)},
      request.simulation, false);
}

Options own_options(TopologyRequest& request) {
  return {{"slice,--topology,--accelerator-type", "SLICE", kSliceHelp, &request.slice}};
}

Options own_options(SlicesRequest& request) {
  return {{"--chips", "N", "Only the slices of this many chips", &request.chips}};
}

Options own_options(TrafficRequest& request) {
  return with_simulation(
      {{"pattern", "PATTERN|FILE", "A pattern (see `list patterns`), or a table of src,dst,bytes", &request.pattern},
       slice_option(request.slice),
       {"--message-bytes", "SIZE", "Of each message of a pattern (default: 1MiB; with --load, one packet)",
        &request.message_bytes},
       {"--hotspot", "CHIP", "Where the pattern hotspot sends (default: the first live chip)", &request.hotspot},
       {"--routing", "ROUTING", kRoutingHelp, &request.routing},
       model_option(request.model),
       {"--load", "SHARES",
        "Latency against load: the mean sender offers these shares of a link's rate, such as 0.1,0.5", &request.loads},
       {"--warm-up", "TIME", "With --load, before timing starts (default: a link's time for 1,000 messages)",
        &request.warm_up},
       {"--measure", "TIME", "With --load, for how long messages are timed (default: that for 2,000)",
        &request.measure}},
      request.simulation);
}

Options own_options(CollectiveRequest& request) {
  return with_simulation(
      {{"operation", "OP", "all-reduce, all-gather, reduce-scatter, all-to-all, broadcast or permute",
        &request.operation},
       slice_option(request.slice),
       {"--bytes", "SIZES",
        "The whole array in all-gather and reduce-scatter, else a chip's buffer; 1MiB,4MiB or a doubling range",
        &request.bytes},
       {"--algorithm", "NAME|FILE", "auto (the fastest), one of `list algorithms`, or a schedule file",
        &request.algorithm},
       {"--mesh", "SIZES", "A device mesh, such as data=16,model=8", &request.mesh},
       {"--axis", "NAME[,NAME]", "Run in all groups along these mesh axes at once", &request.axes},
       split_option(request.allow_split_physical_axes),
       {"--routing", "ROUTING", kRoutingHelp, &request.routing},
       model_option(request.model)},
      request.simulation);
}

Options own_options(MeshRequest& request) {
  return {{"sizes", "SIZES", "Such as 16,8 or data=16,model=8", &request.sizes},
          slice_option(request.slice),
          split_option(request.allow_split_physical_axes)};
}

Options own_options(RunRequest& request) {
  return with_simulation(
      {{"file", "FILE|KERNEL", "An assembly file, or one of `list kernels`", &request.program},
       {"arguments", "KEY=VALUE", "The kernel's arguments, or values for the file's .const lines", &request.arguments},
       {"--topology,--accelerator-type", "SLICE", "Run on every chip of this slice (default: one chip)",
        &request.slice},
       {"--routing", "ROUTING", "static, dimension-order or table:FILE", &request.routing},
       {"--check", "values|races",
        "Compare a kernel's result with an independent one; find unordered accesses; repeatable", &request.checks},
       {"--launches", "[CHIPS=]N", "Launch the program so many times in a row, as in 2 or host:1=3; repeatable",
        &request.launches},
       {"--program", "CHIPS=PROGRAM",
        "Give some chips another, as in host:0..15=other.s or 'host:1=same.s N=2'; repeatable", &request.programs},
       {"--delay", "CHIPS=TIME", "Start some chips late, as in host:1=10us; repeatable", &request.delays},
       {"--unchecked", "CHECK", "Switch off the checks of bounds or semaphores; repeatable", &request.unchecked},
       {"--fill", "BUFFER=FILE", "Start a buffer with the numbers of a text file; repeatable", &request.fills},
       {"--dump", "[CHIPS=]BUFFER", "Print a buffer's values at the end; repeatable", &request.dumps},
       {"--listing", "", "Give each source line its count, cycles and stalls", &request.listing},
       {"--max-cycles", "N", "Stop a program that runs longer (default: 5e7, and no limit for a kernel)",
        &request.max_cycles}},
      request.simulation);
}

Options own_options(ValidateRequest& /*request*/) { return {}; }

Options own_options(ListRequest& request) {
  return {{"subject", "WHAT",
           "machines, parameters, kernels, models, instructions, patterns, routings, collectives, algorithms, faults "
           "or campaigns",
           &request.subject}};
}

Options own_options(ShardRequest& request) {
  return {
      {"file", "FILE", "What jax.jit(f).lower(...).as_text() prints, or XLA's HLO after partitioning", &request.file},
      {"--why", "LINE", "Trace the shardings on this line back to their annotations", &request.why},
      trips_option(request.trips),
      {"--propagation", "STRATEGY", "aggressive, as in Shardy's pipeline, or basic, which stops at every conflict",
       &request.propagation},
      {"--conservative", "", "Propagate no sub-axes, and not along sliced, padded, joined or windowed dimensions",
       &request.conservative},
      {"--topology,--accelerator-type", "SLICE", "Lay the mesh on this slice, and time each collective",
       &request.slice},
      {"--mesh", "SIZES", "The order of the devices of a partitioned program (default: that of the chips)",
       &request.mesh},
      split_option(request.allow_split_physical_axes),
      {"--routing", "ROUTING", kRoutingHelp, &request.routing}};
}

Options own_options(StepRequest& request) {
  return with_step({slice_option(request.slice),
                    step_mesh_option(request.mesh),
                    {"--trace", "FILE", "Write a timeline for ui.perfetto.dev", &request.trace}},
                   request);
}

Options own_options(PlanRequest& request) {
  return with_step({{"--chips", "N", "Try every slice of this many chips", &request.chips}}, request);
}

Options own_options(CampaignRequest& request) {
  return {{"file", "FILE|NAME", "A TOML file, or one of `list campaigns`", &request.campaign},
          {"--trials", "N", "For each point, instead of the file's number", &request.trials},
          {"--journal", "FILE", "Append finished trials to it, and resume from it", &request.journal},
          {"--part", "I/N", "Run only one share of the trials; I counts from 0", &request.part},
          {"--merge", "JOURNAL...", "Run nothing, and report on these", &request.merged}};
}

Options own_options(GoodputRequest& request) {
  return {
      {"--slice-chips", "SIZES", "Such as 256,1024 (default: a cube, doubling up to the pod)", &request.slice_chips},
      {"--host-availability", "SHARES",
       "Of the time for which a host is up (default: 0.99,0.995,0.999, or by failures.* if you set those)",
       &request.availabilities}};
}

Options own_options(UptimeRequest& request) {
  return {
      {"--topology,--accelerator-type", "SLICE", "Take the failure rates of this slice's parts", &request.slice},
      {"--any-shape", "", kAnyShapeHelp, &request.any_shape},
      {"--mtbf", "TIME", "Instead: the mean time between failures of the whole job", &request.mtbf},
      {"--checkpoint", "TIME", "To write one", &request.checkpoint},
      {"--restart", "TIME", "To start again from one", &request.restart},
      {"--interval", "TIME", "Of work between checkpoints (default: the best)", &request.interval},
      {"--spare-cubes", "N", "That can stand in for broken ones (default: the rest of the pod)", &request.spare_cubes},
      {"--detour-slowdown", "FACTOR", "Of the job while a switch is down (default: that of all-to-all)",
       &request.detour_slowdown},
      {"--routing", "ROUTING", "Around that switch: static, dimension-order, spread or optimal", &request.routing},
      {"--workload", "MODEL|FILE", "Take that slowdown from a training step of this, and count steps a day",
       &request.workload},
      step_mesh_option(request.mesh)};
}

Options own_options(TriageRequest& request) { return {{"logs", "LOG", "Files, or - for stdin", &request.logs}}; }

Options slice_options(SliceOptions& options) {
  return {{"--fault", "FAULT",
           "Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)",
           &options.faults},
          {"--any-shape", "", kAnyShapeHelp, &options.any_shape}};
}

Options setting_options(Settings& settings) {
  return {{"--machine", "NAME|FILE", "A built-in machine or a TOML file", &settings.machine},
          {"--set", "KEY=VALUE", "Change a parameter, such as link.rate=45GB/s; repeatable", &settings.overrides},
          {"--threads", "N", "At most this many threads; results do not depend on it", &settings.threads},
          {"--seed", "N", "For what is drawn at random", &settings.seed}};
}

}  // namespace podsim::sim
