// One request for each command. Values are text, as users type them, so that every face refuses the same things in
// the same words.
#pragma once

#include <string>
#include <vector>

namespace podsim::sim {

struct Settings {
  std::string machine = "v4";
  std::vector<std::string> overrides;  // "link.rate=45GB/s"
  std::string threads;                 // empty for one on each core
  std::string seed = "1";
};

struct SliceOptions {
  bool any_shape = false;
  std::vector<std::string> faults;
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
  std::string bytes = "1GiB";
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
  std::string trace;  // a trace is recorded unless this is empty; the caller writes it there
};

struct ValidateRequest {
  Settings settings;
};

struct ListRequest {
  Settings settings;
  std::string subject;
};

}  // namespace podsim::sim
