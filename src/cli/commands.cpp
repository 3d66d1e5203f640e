#include "sim/commands.h"

#include <array>

#include "cli/command.h"
#include "report/describe.h"

namespace podsim::cli {
namespace {

using Options = std::vector<Option>;

// The invocation owns the request that its options fill.
template <typename Request>
Invocation invoke(Options (*options_of)(Request&), const char* emits = "") {
  const auto request = std::make_shared<Request>();
  Invocation invocation{.options = options_of(*request), .emits = emits};
  if constexpr (requires { request->options; }) {
    invocation.options.push_back({"--fault", "FAULT",
                                  "Such as link:0,0,3:+z, ocs:z:0,0=0.5 or chip:5@50us; repeatable (see `list faults`)",
                                  &request->options.faults});
    invocation.options.push_back(
        {"--any-shape", "", "Allow shapes that cannot be rented, such as 8_torus", &request->options.any_shape});
  }
  sim::Settings& settings = request->settings;
  invocation.options.insert(
      invocation.options.end(),
      {{"--machine", "NAME|FILE", "A built-in machine or a TOML file", &settings.machine},
       {"--set", "KEY=VALUE", "Change a parameter, such as link.rate=45GB/s; repeatable", &settings.overrides},
       {"--threads", "N", "At most this many threads; results do not depend on it", &settings.threads},
       {"--seed", "N", "For what is drawn at random", &settings.seed}});
  invocation.monitor = &settings.monitor;
  if constexpr (requires { request->simulation; }) invocation.trace_path = &request->simulation.trace;
  invocation.answer = [request]() -> Result<report::Document> {
    PODSIM_ASSIGN(const auto result, sim::answer(*request));
    return report::describe(result);
  };
  if constexpr (requires(std::ostream& out) { sim::emit(*request, "", out); }) {
    invocation.emit = [request](std::string_view what, std::ostream& out) { return sim::emit(*request, what, out); };
  }
  return invocation;
}

constexpr const char* kSliceHelp = "Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file";
constexpr const char* kRoutingHelp = "static, dimension-order, spread, optimal or table:FILE";

Option slice_option(std::string& slice) { return {"--topology,--accelerator-type", "SLICE", kSliceHelp, &slice}; }
Option model_option(std::string& model) {
  return {"--model", "MODEL", "kernel (link loads: a bound, at once) or sim (packets and queues)", &model};
}
Option split_option(bool& allow) {
  return {"--allow-split-physical-axes", "", "Let mesh axes share a physical axis, as JAX's option does", &allow};
}

// A comparison has no one simulation to trace, and no report for a deadlock.
Options with_simulation(Options options, sim::SimulationOptions& simulation, bool is_single = true) {
  options.insert(options.end(),
                 {{"--arbitration", "POLICY", "Of packets at a port: oldest-first (the default) or round-robin",
                   &simulation.arbitration},
                  {"--allow-long", "", "Simulate even if that takes hours", &simulation.allow_long}});
  if (!is_single) return options;
  options.insert(
      options.end(),
      {{"--on-fault", "POLICY", "When a link or switch dies in the job: halt (the default) or reroute", &simulation.on_fault},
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

Options compare_options(sim::CompareRequest& request) {
  return with_simulation(
      {{"slices", "SLICE", kSliceHelp, &request.slices},
       {"--bytes", "SIZE", "Each chip's buffer in the two collectives (default: 1GiB; simulated, 64MiB)",
        &request.bytes},
       {"--routing", "ROUTING", fmt::format("{}; once, or once for each slice (default: static)", kRoutingHelp),
        &request.routings},
       model_option(request.model)},
      request.simulation, false);
}

Options topology_options(sim::TopologyRequest& request) {
  return {{"slice,--topology,--accelerator-type", "SLICE", kSliceHelp, &request.slice}};
}

Options slices_options(sim::SlicesRequest& request) {
  return {{"--chips", "N", "Only the slices of this many chips", &request.chips}};
}

Options traffic_options(sim::TrafficRequest& request) {
  return with_simulation(
      {{"pattern", "PATTERN|FILE", "A pattern (see `list patterns`), or a table of src,dst,bytes", &request.pattern},
       slice_option(request.slice),
       {"--message-bytes", "SIZE", "Of each message of a pattern (default: 1MiB; with --load, one packet)",
        &request.message_bytes},
       {"--hotspot", "CHIP", "Where the pattern hotspot sends (default: the first live chip)", &request.hotspot},
       {"--routing", "ROUTING", kRoutingHelp, &request.routing},
       model_option(request.model),
       {"--load", "SHARES", "Latency against load: each chip offers these shares of a link's rate, such as 0.1,0.5",
        &request.loads},
       {"--warm-up", "TIME", "With --load, before timing starts (default: a link's time for 1,000 messages)",
        &request.warm_up},
       {"--measure", "TIME", "With --load, for how long messages are timed (default: that for 2,000)",
        &request.measure}},
      request.simulation);
}

Options collective_options(sim::CollectiveRequest& request) {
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

Options mesh_options(sim::MeshRequest& request) {
  return {{"sizes", "SIZES", "Such as 16,8 or data=16,model=8", &request.sizes},
          slice_option(request.slice),
          split_option(request.allow_split_physical_axes)};
}

Options run_options(sim::RunRequest& request) {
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

Options no_options(sim::ValidateRequest& /*request*/) { return {}; }

Options list_options(sim::ListRequest& request) {
  return {{"subject", "WHAT",
           "machines, parameters, kernels, instructions, patterns, routings, collectives, algorithms or faults",
           &request.subject}};
}

constexpr std::array kCommands{
    Command{"compare", "Put slices side by side, and say why they differ",
            "compare 4x4x8 4x4x8_twisted\n"
            "compare 4x4x8 4x4x8_twisted --fault ocs:z:0,0\n"
            "compare 4x4x8 4x4x8_twisted --model sim",
            [] { return invoke(compare_options); }},
    Command{"topology", "Measure one slice, or write its wiring",
            "topology 4x4x8_twisted\n"
            "topology v4-32 --emit edges",
            [] { return invoke(topology_options, "edges, edgelist, graphml or dot"); }},
    Command{"slices", "List the slices that can be rented", "slices --chips 512",
            [] { return invoke(slices_options); }},
    Command{"traffic", "Load the links with a pattern or your own traffic",
            "traffic all-to-all --topology 4x4x8\n"
            "traffic tornado --topology 4x4x8 --routing spread --fault link:0,0,3:+z --emit links\n"
            "traffic uniform --topology 4x4x8 --model sim --load 0.1,0.5,0.9,1.2",
            [] { return invoke(traffic_options, "links, routes or traffic"); }},
    Command{"collective", "Time a collective at several sizes, as nccl-tests does",
            "collective all-reduce --topology 4x4x8_twisted --bytes 1KiB..1GiB\n"
            "collective all-gather --topology 4x4x8 --mesh data=32,model=4 --axis model",
            [] { return invoke(collective_options, "schedule or links (of the last size)"); }},
    Command{"mesh", "Lay a device mesh on a slice, as JAX does", "mesh data=32,model=4 --topology 4x4x8_twisted",
            [] { return invoke(mesh_options); }},
    Command{"run", "Run a kernel or your own assembly on a chip or a slice, and say where the time went",
            "run matmul m=512 n=512 k=512 --check values\n"
            "run all-reduce --topology 4x4x8_twisted\n"
            "run stream buffers=1 --listing\n"
            "run copy from=hbm to=vmem bytes=4KiB --emit asm",
            [] { return invoke(run_options, "asm"); }},
    Command{"validate", "Hold the model against measurements of real chips", "validate",
            [] { return invoke(no_options); }},
    Command{"list", "Say which machines, parameters, kernels, patterns and so on there are",
            "list parameters --machine v5p", [] { return invoke(list_options); }},
};

}  // namespace

std::span<const Command> commands() { return kCommands; }

}  // namespace podsim::cli
