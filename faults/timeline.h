// What faults do to a running job, and when.
//
// A link that dies loses packets, so it is of no use until that is detected, even if it is back sooner. Then the job
// halts, or takes detours and sends the lost packets again.
#pragma once

#include <memory>
#include <vector>

#include "faults/fault.h"

namespace podsim::faults {

enum class Policy : std::uint8_t { kHalt, kReroute };

struct LinkChange {
  Time time;
  topology::LinkId link;
  double speed;
};

struct Detection {
  Time time;
  Fault fault;
  std::shared_ptr<const topology::Network> detour;  // the links to route on from then; null if the job halts
};

class Timeline {
 public:
  // The network is the one with which the job starts.
  Timeline(const Machine& machine, const topology::Network& network, std::span<const Fault> faults, Policy policy);

  Policy policy() const { return policy_; }
  // Those that the network's health does not already show.
  const std::vector<Fault>& faults() const { return faults_; }
  // Both in order of time. Only the last detection can halt the job.
  const std::vector<LinkChange>& link_changes() const { return link_changes_; }
  const std::vector<Detection>& detections() const { return detections_; }
  const Detection* halting() const {
    return detections_.empty() || detections_.back().detour ? nullptr : &detections_.back();
  }

  Clock clock_of(ChipId chip) const;
  Time death_of(ChipId chip) const;

 private:
  Time end_of(const Fault& fault) const;
  std::vector<std::pair<Time, double>> levels(const std::vector<const Fault*>& faults) const;
  void find_link_changes(const topology::Network& network);
  void find_detections(const topology::Network& network);

  Hertz rate_;
  Time delay_;
  Policy policy_;
  std::vector<Fault> faults_;
  std::vector<LinkChange> link_changes_;
  std::vector<Detection> detections_;
};

}  // namespace podsim::faults
