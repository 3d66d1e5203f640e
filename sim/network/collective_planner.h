// Chooses the schedule of a collective at any size: that of one algorithm, or the fastest by the loads of the links.
#pragma once

#include <map>
#include <memory>
#include "interconnect/collectives/cost.h"
#include "interconnect/loads/estimate.h"
#include "sim/network/records.h"
#include "sim/registries.h"
#include "sim/system.h"

namespace podsim::sim {

interconnect::Latencies latencies_of(const Machine& machine);

// It lasts as long as its planner.
struct PlannedCollective {
  CollectiveRow row;  // with the time that the loads give
  interconnect::SchedulePointer schedule;
  const interconnect::ScheduleCost* cost;
  double bus_factor;
  Seconds overhead;   // of the cores, which that time includes, and which packets do not show
  Seconds xla_setup;  // the part of it that is XLA's

  // The row with another time, and the rates that follow from it.
  CollectiveRow row_with(Seconds time, std::optional<PacketRecord> packets) const;
};

class CollectivePlanner {
 public:
  static constexpr const char* kFastest = "auto";  // of the built-in algorithms

  // `algorithm` is kFastest, a name in the registry, or a schedule file.
  static Result<CollectivePlanner> make(const System& system, interconnect::Collective collective,
                                        const std::string& algorithm, const Files& files, Warnings& warnings);
  // For kFastest or a built-in algorithm, which read no file and give no warning.
  static Result<CollectivePlanner> built_in(const System& system, interconnect::Collective collective,
                                            std::string_view algorithm);

  Result<PlannedCollective> plan(Bytes bytes);
  // By the loads of the links, whichever algorithm this planner was made for.
  Result<Seconds> time_of_xla(Bytes bytes);
  // Which no schedule can beat.
  Rate bus_bandwidth_bound() const;

 private:
  struct Costed {
    std::string algorithm;
    interconnect::SchedulePointer schedule;
    interconnect::ScheduleCost cost;
  };

  CollectivePlanner(System system, interconnect::Collective collective);
  Status add_built_in(const interconnect::Algorithm& algorithm);
  Status add_users(const AlgorithmEntry& entry, const Files& files);
  int most_pieces(Bytes bytes) const;
  const std::vector<Costed>& candidates(int pieces);
  const Costed* as_all_reduce(Bytes bytes);
  Seconds overhead_of(const Costed& costed, Bytes bytes, bool as_xla) const;
  Seconds time_on_links(const Costed& costed, Bytes bytes) const;
  const Costed& fastest(Bytes bytes);
  Result<PlannedCollective> plan_own(Bytes bytes);
  bool trees_may_beat(Seconds time, Bytes bytes) const;

  System system_;
  interconnect::Collective collective_;
  interconnect::Latencies latencies_;
  Rate link_rate_;
  bool is_built_in_ = false;
  std::vector<std::unique_ptr<const topology::Network>> without_slow_links_;
  std::vector<Costed> planned_;                // in one piece, and not yet costed
  std::map<int, std::vector<Costed>> costed_;  // by pieces
  std::optional<Costed> all_reduce_;           // for XLA's small reduce-scatters
  std::unique_ptr<CollectivePlanner> xla_;
  // Packing trees takes long, so `auto` does it only once they may be the fastest.
  double most_bandwidth_of_trees_ = 0;
  std::unique_ptr<CollectivePlanner> trees_;
};

}  // namespace podsim::sim
