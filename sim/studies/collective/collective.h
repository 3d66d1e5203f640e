// `collective`: the time of one collective at several sizes.
#pragma once

#include "base/text.h"
#include "sim/network/collective_planner.h"
#include "sim/network/device_order.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct CollectiveSpec {
  static constexpr About kAbout{"collective", 6, "Time a collective at several sizes, as nccl-tests does",
                                "collective all-reduce --topology 4x4x8_twisted --bytes 1KiB..1GiB\n"
                                "collective all-gather --topology 4x4x8 --mesh data=32,model=4 --axis model",
                                "schedule or links (of the last size)"};

  interconnect::CollectiveKind kind = interconnect::CollectiveKind::kAllReduce;
  SystemChoice system;
  std::vector<Bytes> sizes;                             // empty for the usual ones
  std::string algorithm = CollectivePlanner::kFastest;  // or a file
  topology::MeshAxes mesh;
  std::string axes;  // of the mesh: "data,model"
  bool allow_split_physical_axes = false;
  std::string device_order = DeviceOrder::kAsJax;
  NetworkModelKind model = NetworkModelKind::kLoads;
  SimulationOptions simulation;
  bool wants_xla_time = true;
};

struct CollectiveResult {
  Context context;
  SliceState slice;
  std::string operation;
  std::string algorithm;
  std::string routing;
  std::string mesh;
  std::string axes;
  bool allow_split_physical_axes = false;
  std::string device_order;
  int ranks = 0;
  int groups = 0;
  std::vector<std::string> spans;  // "ring of 4", for each physical axis that the groups span
  std::vector<CollectiveRow> rows;
  std::optional<RouteCheck> routes;
  std::vector<LinkLoad> link_loads;  // at the last size

  bool shows_xla() const {
    return rows[0].algorithm != interconnect::kXla || same_name(algorithm, CollectivePlanner::kFastest);
  }
};

Result<interconnect::CollectiveKind> parse_collective(std::string_view name);

Options options_of(CollectiveSpec& spec);
Uses uses_of(const CollectiveSpec& spec);
Result<CollectiveResult> run_study(const CollectiveSpec& spec, Context& context);
Status emit(const CollectiveSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
