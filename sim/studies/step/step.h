// `step`: the time of a training step.
#pragma once

#include <map>

#include "sim/network/exchange_timer.h"
#include "sim/network/records.h"
#include "sim/studies/run/kernel_times.h"
#include "sim/study/study.h"

namespace podsim::sim {

// Which collectives run beside compute.
enum class Overlap : std::uint8_t { kNone, kGathers, kAll };
inline constexpr std::array<std::string_view, 3> kOverlapNames{"none", "gathers", "all"};

// Whether the input process is bound to its NUMA node.
enum class Numa : std::uint8_t { kBound, kUnbound };
inline constexpr std::array<std::string_view, 2> kNumaNames{"bound", "unbound"};

struct StepSpec {
  static constexpr About kAbout{"step",
                                10,
                                "Time a training step of a model or of your own JAX program",
                                "step maxtext-22b --topology 4x4x8_twisted\n"
                                "step palm-540b --topology 12x16x16 --mesh fsdp=256,model=12 --slices 2\n"
                                "step examples/sharding/mlp.mlir",
                                "model (its file) or mlir (its graph)",
                                true};

  std::string workload;                // a model, or a file of one or of a program
  std::vector<std::string> arguments;  // "layers=4"
  SystemChoice system;
  topology::MeshAxes mesh;
  bool allow_split_physical_axes = false;
  std::string device_order = DeviceOrder::kAsJax;
  ExchangeTimer::Choice algorithm = ExchangeTimer::Choice::kXla;
  int slices = 1;
  std::optional<Overlap> overlap;  // the machine has a default
  Numa numa = Numa::kBound;
  std::optional<Bytes> input_bytes;
  std::optional<std::vector<int>> inputs;  // the places of those arguments that come from the host
  std::optional<std::int64_t> trips;       // of loops of unknown length
  NetworkModelKind model = NetworkModelKind::kLoads;
  SimulationOptions simulation;
  bool is_traced = false;
};

struct StepResult {
  struct Communication {
    std::string axes;
    Seconds busy;
    Seconds exposed;
  };
  struct Op {
    std::string name;
    int line = 0;
    std::string source;  // in Python, if the program says
    std::string shape;
    std::string limit;  // MXUs, vector units, HBM, or the axes of a collective
    double count = 0;
    Seconds time;  // of all; for a collective, what is exposed
  };

  struct Argument {
    std::string name;  // in Python, if the program says
    std::string type;
    double bytes = 0;  // on a chip
    std::string role;
    bool is_donated = false;
    bool is_on_host = false;
    double padded_bytes = 0;
  };

  Context context;
  StepSpec spec;
  SliceState slice;
  std::string routing;
  std::map<std::string, std::string> arguments;  // all of a model's
  std::string mesh;                              // empty if the devices are the chips in order
  int slices = 1;

  // The parts add up to the time.
  Seconds time;
  Seconds mxu;
  Seconds vector;
  Seconds memory;
  std::vector<Communication> communication;
  Seconds exposed_input;
  Seconds input_time;
  std::optional<Seconds> healthy_time;

  std::optional<double> parameters;
  std::optional<double> tokens;    // of all slices
  std::optional<double> examples;  // likewise, of a recommender
  double mfu = 0;
  double hardware_use = 0;  // with what is recomputed
  double joules = 0;
  double hbm_bytes = 0;
  double state_bytes = 0;
  bool has_unknown_trips = false;
  bool has_untimed_ops = false;
  std::vector<Argument> roles;  // of a program's arguments
  std::vector<KernelTime> kernels;
  std::vector<Op> ops;  // the dearest first
  std::shared_ptr<const Trace> trace;

  Overlap overlap() const {
    return spec.overlap.value_or(context.machine().overlaps_reductions ? Overlap::kAll : Overlap::kGathers);
  }
  bool fits() const { return hbm_bytes <= static_cast<double>(context.machine().usable_hbm().value); }
  bool is_lower_bound() const { return has_unknown_trips || has_untimed_ops; }
  Seconds exposed_communication() const {
    Seconds all;
    for (const Communication& own : communication) all = all + own.exposed;
    return all;
  }
};

// For the studies that show little more of a step than its time.
struct StepBrief {
  std::string workload;
  std::string mesh;
  Seconds time;
  Seconds exposed_communication;
  double mfu = 0;
  bool fits = true;
};

Options options_of(StepSpec& spec);
Uses uses_of(const StepSpec& spec);
Result<StepResult> run_study(const StepSpec& spec, Context& context);
Status emit(const StepSpec& spec, std::string_view what, Context& context, std::ostream& out);

// The rows that other studies share: all but those of the slice, the mesh and the simulation; and two more.
Options workload_options(StepSpec& spec);
Option step_mesh_option(topology::MeshAxes& mesh);
Option trips_option(std::optional<std::int64_t>& trips);

}  // namespace podsim::sim
