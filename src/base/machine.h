// The hardware's numbers. The table in parameters.cpp says what each means, and configs/machines/ gives the values.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/shape.h"
#include "base/status.h"
#include "base/units.h"

namespace podsim {

// How a parameter's value is known.
struct Provenance {
  std::string value;   // as it was written
  std::string status;  // published, measured, derived or assumed
  std::string source;
};

struct Machine {
  std::string name;
  std::string description;
  bool validated = false;  // whether its numbers rest on timings of real hardware

  int cores = 0;
  Hertz clock;
  int mxus = 0;
  int mxu_size = 0;
  Bytes hbm_size;

  Rate link_rate;
  Seconds link_latency;
  int virtual_channels = 0;
  Seconds remote_dma_setup;

  Shape host_shape;
  Shape pod_shape;
  std::vector<Shape> listed_slices;
  int cube_side = 0;
  bool can_twist = false;

  std::map<std::string, Provenance, std::less<>> provenance;  // by key

  double peak_flops_per_chip() const { return 2.0 * cores * mxus * mxu_size * mxu_size * clock.value; }
};

// A built-in machine or a TOML file, changed by settings such as "link.rate=45GB/s".
Result<Machine> load_machine(const std::string& name_or_path, const std::vector<std::string>& settings = {});

}  // namespace podsim
