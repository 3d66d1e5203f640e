// What faults do to a running job, and when.
//
// A link that goes down keeps retrying, so an outage that ends before it is detected only holds its packets up.
// Otherwise the job halts, or takes detours and sends the lost packets again.
#pragma once

#include <map>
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
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;

  Policy policy() const { return policy_; }
  // Those that the network's health does not already show.
  const std::vector<Fault>& faults() const { return faults_; }
  bool is_outlasted_by_retries(const Fault& fault) const {
    return fault.kills() && fault.parts.chips.empty() && fault.until - fault.start() <= delay_;
  }
  // The earliest changes after this time, which all happen together. A link that flaps never runs out of them.
  std::vector<LinkChange> link_changes_after(Time after) const;
  // In order of time. Only the last can halt the job.
  const std::vector<Detection>& detections() const { return detections_; }
  const Detection* halting() const {
    return detections_.empty() || detections_.back().detour ? nullptr : &detections_.back();
  }

  Clock clock_of(ChipId chip) const;
  Time death_of(ChipId chip) const;

 private:
  void find_struck_links(const topology::Network& network);
  std::vector<Fault> long_outages() const;
  Time end_of(const Fault& fault) const;
  Time latest_start(const Fault& fault, Time time) const;
  Time next_change(const Fault& fault, Time after) const;
  double level(const std::vector<const Fault*>& faults, Time time) const;
  void find_detections(const topology::Network& network);

  Hertz rate_;
  Time delay_;
  Policy policy_;
  std::vector<Fault> faults_;
  struct StruckLink {
    std::vector<const Fault*> faults;
    double wired_speed = 1;
    double first_speed = 1;
  };
  std::map<topology::LinkId, StruckLink> struck_links_;
  std::vector<Detection> detections_;
};

}  // namespace podsim::faults
