// The hardware's numbers. The table in parameters.cpp says what each means, and configs/machines/ gives the values.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/files.h"
#include "base/shape.h"
#include "base/status.h"
#include "base/units.h"

namespace podsim {

// How a parameter's value is known.
struct Provenance {
  std::string value;   // as it was written
  std::string status;  // published, measured, derived, fitted or assumed
  std::string source;
  bool is_users = false;  // by --set, or by a file that changes it
};

struct Machine {
  std::string name;
  std::string description;
  std::string generation;  // the built-in machine that it is, or is based on
  bool validated = false;  // whether its numbers rest on timings of real hardware

  int cores = 0;
  Hertz clock;
  int mxus = 0;
  int mxu_size = 0;
  Bytes hbm_size;
  Bytes hbm_reserved;

  int scalar_slots = 0;
  int vector_slots = 0;
  int load_slots = 0;
  int store_slots = 0;
  int push_slots = 0;
  int pop_slots = 0;
  int scalar_lead = 0;
  Cycles branch_delay;

  Cycles smem_latency;
  Cycles smem_interval;

  int multipliers = 0;
  int adders = 0;
  Cycles vector_latency;
  Cycles multiply_latency;
  Cycles transcendental_latency;
  Cycles transcendental_interval;
  Cycles to_scalar_latency;

  Cycles mxu_interval;
  Cycles mxu_weight_interval;
  int int8_speedup = 0;
  Cycles mxu_latency;
  Cycles mxu_far_latency;
  int result_queue = 0;

  int xlus = 0;
  Cycles xlu_interval;
  Cycles reduce_latency;
  Cycles permute_latency;
  Cycles transpose_latency;

  Bytes vmem_size;

  Bytes smem_size;

  Bytes cmem_size;
  Cycles cmem_latency;
  Cycles cmem_interval;

  Rate hbm_rate;

  Cycles hbm_to_vmem_setup;
  double hbm_to_vmem_efficiency = 0;
  Cycles vmem_to_hbm_setup;
  double vmem_to_hbm_efficiency = 0;
  Cycles hbm_to_cmem_setup;
  double hbm_to_cmem_efficiency = 0;
  Cycles cmem_to_hbm_setup;
  double cmem_to_hbm_efficiency = 0;
  Cycles cmem_to_vmem_setup;
  Rate cmem_to_vmem_rate;
  Cycles vmem_to_cmem_setup;
  Rate vmem_to_cmem_rate;
  Cycles vmem_to_vmem_setup;
  Rate vmem_to_vmem_rate;
  Cycles signal_latency;
  std::optional<int> dmas_in_flight;  // see most_dmas_in_flight()

  double idle_watts = 0;
  double peak_watts = 0;
  double mxu_power_share = 0;
  double hbm_power_share = 0;

  Rate link_rate;
  Seconds link_latency;
  std::optional<Rate> optical_rate;  // unless they are set, they are the copper's
  std::optional<Seconds> optical_latency;
  double bit_error_rate = 0;
  int virtual_channels = 0;
  Bytes packet_size;
  std::optional<int> buffer_packets;  // unless it is set, it follows from the round trip
  int age_grain = 0;
  Seconds remote_dma_setup;
  Seconds remote_signal_setup;
  Seconds detection_delay;
  Seconds reconfiguration;
  double host_failures = 0;  // a day, of each
  double cable_failures = 0;
  double switch_failures = 0;
  Seconds repair_time;

  Rate host_dma_rate;
  Seconds host_dma_setup;
  Rate host_network_rate;
  Seconds host_network_latency;
  double host_lateness = 0;
  double numa_penalty = 0;
  bool overlaps_reductions = false;
  int longest_split = 0;
  double compiled_product_cost = 0;
  Bytes prefetch_bytes;
  Seconds collective_setup;
  Seconds collective_peer_setup;

  Shape host_shape;
  Shape pod_shape;
  std::vector<Shape> listed_slices;
  int cube_side = 0;
  bool can_twist = false;

  std::map<std::string, Provenance, std::less<>> provenance;  // by key

  double peak_flops_per_chip() const { return 2.0 * cores * mxus * mxu_size * mxu_size * clock.value; }
  // Unless it is set, enough single packets to keep six links busy through a setup, with half as many to spare.
  int most_dmas_in_flight() const;
  Bytes usable_hbm() const { return std::max(Bytes{}, hbm_size - hbm_reserved); }
  // Power rises from idle to peak with the shares of the time for which these are busy.
  double chip_watts(double mxu_use, double hbm_use, double vector_use) const;
};

// A built-in machine or a TOML file, changed by settings such as "link.rate=45GB/s".
Result<Machine> load_machine(const std::string& name_or_path, const std::vector<std::string>& settings = {},
                             const Files& files = {});

}  // namespace podsim
