// One request for each command. Values are text, as users type them, so that every face refuses the same things in
// the same words.
#pragma once

#include <string>
#include <vector>

#include "base/files/files.h"
#include "base/monitor.h"

namespace podsim::sim {

struct Settings {
  std::string machine = "v4";
  std::vector<std::string> overrides;  // "link.rate=45GB/s"
  std::string threads;                 // empty for one on each core
  std::string seed = "1";
  Monitor monitor;
  Files files;
  bool detail = false;  // also give what pictures need: every link, and timelines
};

struct SliceOptions {
  bool any_shape = false;
  std::vector<std::string> faults;
  bool against_healthy = true;  // with faults, also time the slice without them
};

// Empty text stands for the default.
struct SimulationOptions {
  std::string arbitration;
  std::string virtual_channels;
  bool packet_by_packet = false;
  bool allow_long = false;
  std::string trace;  // a trace is recorded unless this is empty; the caller writes it there
  std::vector<std::string> trace_chips;
  std::vector<std::string> trace_links;
  std::string on_fault;
};

struct TopologyRequest {
  Settings settings;
  std::string slice;
  SliceOptions options;
};

struct SlicesRequest {
  Settings settings;
  std::string chips;  // empty for every size
};

struct CompareRequest {
  Settings settings;
  std::vector<std::string> slices;
  SliceOptions options;
  std::vector<std::string> routings;  // none, one, or one for each slice
  std::string model = "kernel";
  std::string bytes;  // empty for the default
  SimulationOptions simulation;
  std::string workload;  // "maxtext-22b batch=512", or a file
  std::string mesh;
};

struct TrafficRequest {
  Settings settings;
  std::string pattern;  // or a file
  std::string slice;
  SliceOptions options;
  std::string routing = "static";
  std::string model = "kernel";
  std::string message_bytes;  // empty for the default
  std::string hotspot;        // likewise
  std::string loads;          // "0.1,0.5" asks for latency against load
  std::string warm_up;
  std::string measure;
  SimulationOptions simulation;
};

struct CollectiveRequest {
  Settings settings;
  std::string operation;
  std::string slice;
  SliceOptions options;
  std::string routing = "static";
  std::string model = "kernel";
  std::string bytes = "1MiB..1GiB";
  std::string algorithm = "auto";  // or a file
  std::string mesh;
  std::string axes;
  bool allow_split_physical_axes = false;
  SimulationOptions simulation;
};

struct MeshRequest {
  Settings settings;
  std::string sizes;
  std::string slice;
  SliceOptions options;
  bool allow_split_physical_axes = false;
};

struct RunRequest {
  Settings settings;
  std::string program;                 // a kernel or a file
  std::vector<std::string> arguments;  // "m=512"; for a file, values for its constants
  std::vector<std::string> checks;
  std::vector<std::string> unchecked;
  std::vector<std::string> fills;  // "x=numbers.txt"
  std::vector<std::string> dumps;
  std::string max_cycles;  // empty for the default
  bool listing = false;
  std::string slice;  // empty for one chip
  SliceOptions options;
  std::string routing = "static";
  std::vector<std::string> programs;  // "host:1=other.s"
  std::vector<std::string> delays;    // "host:1=10us"
  std::vector<std::string> launches;  // "2" or "host:1=3"
  SimulationOptions simulation;
};

struct ShardRequest {
  Settings settings;
  std::string file;
  std::string propagation = "aggressive";
  bool conservative = false;
  std::string trips;  // of loops of unknown length
  std::string why;    // a line
  std::string slice;  // empty for no times
  SliceOptions options;
  std::string routing = "static";
  std::string mesh;  // for a program that has none
  bool allow_split_physical_axes = false;
};

struct StepRequest {
  Settings settings;
  std::string workload;                // a model, or a file of one or of a program
  std::vector<std::string> arguments;  // "layers=4"
  std::string slice;
  SliceOptions options;
  std::string routing = "static";
  std::string mesh;
  bool allow_split_physical_axes = false;
  std::string slices = "1";
  std::string overlap = "gathers";
  std::string numa = "bound";
  std::string input_bytes;  // empty for those of the program
  std::string inputs;       // "arg3,arg4"
  std::string trips;
  std::string trace;  // as in SimulationOptions
};

// Its slice and mesh are left empty.
struct PlanRequest : StepRequest {
  std::string chips;
};

struct CampaignRequest {
  Settings settings{.machine = "", .seed = ""};  // the file's, unless they are given
  std::string campaign;                          // a file or a name
  std::string trials;
  std::string journal;
  std::string part;  // "0/4"
  std::vector<std::string> merged;
};

struct GoodputRequest {
  Settings settings;
  std::string slice_chips;
  std::string availabilities;  // empty for the default
};

struct UptimeRequest {
  Settings settings;
  std::string slice;
  bool any_shape = false;
  std::string mtbf;
  std::string checkpoint = "5min";
  std::string restart = "10min";
  std::string interval;
  std::string spare_cubes;
  std::string detour_slowdown;
  std::string routing = "static";
  std::string workload;  // as in a comparison
  std::string mesh;
};

struct TriageRequest {
  Settings settings;
  std::vector<std::string> logs;
};

struct ValidateRequest {
  Settings settings;
};

struct ListRequest {
  Settings settings;
  std::string subject;
};

}  // namespace podsim::sim
