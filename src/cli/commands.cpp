#include "sim/commands.h"

#include <array>

#include "cli/command.h"
#include "report/describe.h"
#include "sim/idle_options.h"

namespace podsim::cli {
namespace {

template <typename Type, typename... Types>
constexpr bool kIsAnyOf = (std::is_same_v<Type, Types> || ...);

// The invocation owns the request that its options fill.
template <typename Request>
Invocation invoke(const char* emits = "") {
  const auto request = std::make_shared<Request>();
  Invocation invocation{.options = sim::options_of(*request), .settings = &request->settings, .emits = emits};
  if constexpr (requires { request->simulation; }) invocation.trace_path = &request->simulation.trace;
  if constexpr (requires { request->trace; }) invocation.trace_path = &request->trace;
  if constexpr (requires { request->journal; }) invocation.journal_path = &request->journal;
  invocation.has_detail = kIsAnyOf<Request, sim::TopologyRequest, sim::CompareRequest, sim::TrafficRequest,
                                   sim::RunRequest, sim::StepRequest>;
  invocation.check = [request](Warnings& warnings) {
    return sim::check_options_act(uses_of(*request), request->settings, warnings);
  };
  invocation.answer = [request]() -> Result<report::Document> {
    PODSIM_ASSIGN(const auto result, sim::answer(*request));
    return report::describe(result);
  };
  if constexpr (requires(std::ostream& out) { sim::emit(*request, "", out); }) {
    if (invocation.emits.empty()) return invocation;
    invocation.emit = [request](std::string_view what, std::ostream& out) { return sim::emit(*request, what, out); };
  }
  return invocation;
}

constexpr std::array kCommands{
    Command{"compare", "Put slices side by side, and say why they differ",
            "compare 4x4x8 4x4x8_twisted\n"
            "compare 4x4x8 4x4x8_twisted --fault ocs:z:0,0\n"
            "compare 4x4x8 4x4x8_twisted --model sim",
            [] { return invoke<sim::CompareRequest>(); }},
    Command{"topology", "Measure one slice, or write its wiring",
            "topology 4x4x8_twisted\n"
            "topology v4-32 --emit edges",
            [] { return invoke<sim::TopologyRequest>("edges, edgelist, graphml or dot"); }},
    Command{"slices", "List the slices that can be rented", "slices --chips 512",
            [] { return invoke<sim::SlicesRequest>(); }},
    Command{"traffic", "Load the links with a pattern or your own traffic",
            "traffic all-to-all --topology 4x4x8\n"
            "traffic tornado --topology 4x4x8 --routing spread --fault link:0,0,3:+z --emit links\n"
            "traffic uniform --topology 4x4x8 --model sim --load 0.1,0.5,0.9,1.2",
            [] { return invoke<sim::TrafficRequest>("links, routes or traffic"); }},
    Command{"collective", "Time a collective at several sizes, as nccl-tests does",
            "collective all-reduce --topology 4x4x8_twisted --bytes 1KiB..1GiB\n"
            "collective all-gather --topology 4x4x8 --mesh data=32,model=4 --axis model",
            [] { return invoke<sim::CollectiveRequest>("schedule or links (of the last size)"); }},
    Command{"mesh", "Lay a device mesh on a slice, as JAX does", "mesh data=32,model=4 --topology 4x4x8_twisted",
            [] { return invoke<sim::MeshRequest>(); }},
    Command{"run", "Run a kernel or your own assembly on a chip or a slice, and say where the time went",
            "run matmul m=512 n=512 k=512 --check values\n"
            "run all-reduce --topology 4x4x8_twisted\n"
            "run stream buffers=1 --listing\n"
            "run copy from=hbm to=vmem bytes=4KiB --emit asm",
            [] { return invoke<sim::RunRequest>("asm"); }},
    Command{"shard", "Say how a JAX program's tensors are split, what that sends, and why",
            "shard examples/sharding/mlp.mlir\n"
            "shard examples/sharding/mlp.mlir --topology 2x2x2 --why 7",
            [] { return invoke<sim::ShardRequest>("propagated or spmd"); }},
    Command{"step", "Time a training step of a model or of your own JAX program",
            "step maxtext-22b --topology 4x4x8_twisted\n"
            "step palm-540b --topology 12x16x16 --mesh fsdp=256,model=12 --slices 2\n"
            "step examples/sharding/mlp.mlir",
            [] { return invoke<sim::StepRequest>("model (its file) or mlir (its graph)"); }},
    Command{"plan", "Find the fastest slice and mesh for a model", "plan maxtext-22b --chips 128",
            [] { return invoke<sim::PlanRequest>(); }},
    Command{"campaign", "Run a workload many times under random faults",
            "campaign each-switch\n"
            "campaign failing-links --trials 100 --csv",
            [] { return invoke<sim::CampaignRequest>("trials, or campaign (its file)"); }},
    Command{"goodput", "Say what optical switches buy against fixed wiring",
            "goodput --slice-chips 256,1024 --host-availability 0.99,0.999",
            [] { return invoke<sim::GoodputRequest>(); }},
    Command{"uptime", "Say how much of a long job is useful, with failures and checkpoints",
            "uptime --topology 8x16x16\n"
            "uptime --mtbf 185.6min --checkpoint 5min --restart 10min",
            [] { return invoke<sim::UptimeRequest>(); }},
    Command{"triage", "Find the root of a failure in a real job's logs, and what to do",
            "triage examples/logs/lost_chip.log", [] { return invoke<sim::TriageRequest>(); }},
    Command{"validate", "Hold the model against measurements of real chips", "validate",
            [] { return invoke<sim::ValidateRequest>(); }},
    Command{"list", "Say which machines, parameters, kernels, patterns and so on there are",
            "list parameters --machine v5p", [] { return invoke<sim::ListRequest>(); }},
};

}  // namespace

std::span<const Command> commands() { return kCommands; }

}  // namespace podsim::cli
