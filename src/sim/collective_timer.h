// Times a collective at any size, by one algorithm or by the fastest.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "interconnect/collectives/algorithms.h"
#include "interconnect/collectives/cost.h"
#include "sim/packet_setup.h"

namespace podsim::sim {

class CollectiveTimer {
 public:
  // `algorithm` is "auto", a name or a schedule file. Keeps a reference to the router.
  static Result<CollectiveTimer> make(const Machine& machine, interconnect::Router& router,
                                      interconnect::Collective collective, const std::string& algorithm,
                                      Warnings& warnings, const Files& files = {});

  struct Timed {
    CollectiveRow row;
    interconnect::SchedulePointer schedule;
    const interconnect::ScheduleCost* cost;  // lasts as long as the timer
  };
  // In choosing the fastest, each block that a chip sends costs so much more.
  Result<Timed> time(Bytes bytes, Seconds each_block = {});

  // Which no schedule can beat.
  Rate bus_bandwidth_bound() const;

  // The same on the packet network: replaces the row's time and rates. Returns the use of the links.
  std::vector<interconnect::ChannelUse> simulate(const Context& context, const PacketSetup& setup, Timed& timed) const;

 private:
  struct Costed {
    std::string algorithm;
    interconnect::SchedulePointer schedule;
    interconnect::ScheduleCost cost;
  };

  CollectiveTimer(const Machine& machine, interconnect::Router& router, interconnect::Collective collective);

  void set_time(CollectiveRow& row, Seconds time) const;
  int most_pieces(Bytes bytes) const;
  Status plan();
  const std::vector<Costed>& candidates(int pieces);

  interconnect::Router* router_;
  interconnect::Collective collective_;
  interconnect::Latencies latencies_;
  Rate link_rate_;
  std::vector<const interconnect::Algorithm*> algorithms_;  // none for a file
  std::vector<std::unique_ptr<const topology::Network>> without_slow_links_;
  std::vector<Costed> planned_;                // in one piece, and not yet costed
  std::map<int, std::vector<Costed>> costed_;  // by pieces
};

// Those that cost time to simulate.
double packet_hops_of(const Machine& machine, const CollectiveRow& row, bool moves_runs);
// Adds what simulating a row will take.
void add_effort(const Context& context, const PacketSetup& setup, const CollectiveRow& row, Effort& effort);

}  // namespace podsim::sim
