// Times a collective at any size, by one algorithm or by the fastest.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "interconnect/collectives/algorithms.h"
#include "interconnect/collectives/cost.h"
#include "sim/results.h"

namespace podsim::sim {

class CollectiveTimer {
 public:
  // `algorithm` is "auto", a name or a schedule file. Keeps a reference to the router.
  static Result<CollectiveTimer> make(const Machine& machine, interconnect::Router& router,
                                      interconnect::Collective collective, const std::string& algorithm,
                                      Warnings& warnings);

  struct Timed {
    CollectiveRow row;
    interconnect::SchedulePointer schedule;
  };
  Result<Timed> time(Bytes bytes);

 private:
  struct Costed {
    std::string algorithm;
    interconnect::SchedulePointer schedule;
    interconnect::ScheduleCost cost;
  };

  CollectiveTimer(const Machine& machine, interconnect::Router& router, interconnect::Collective collective);

  int pieces_for(Bytes bytes) const;
  Result<const std::vector<Costed>*> candidates(int pieces);

  interconnect::Router* router_;
  interconnect::Collective collective_;
  interconnect::Latencies latencies_;
  Rate link_rate_;
  std::vector<const interconnect::Algorithm*> algorithms_;  // none for a file
  std::vector<std::unique_ptr<const topology::Network>> without_slow_links_;
  std::map<int, std::vector<Costed>> costed_;  // by pieces
};

}  // namespace podsim::sim
