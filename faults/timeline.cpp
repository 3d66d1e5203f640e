#include "faults/timeline.h"

#include <algorithm>
#include <map>
#include <set>

namespace podsim::faults {
namespace {

bool strikes(const Fault& fault, ChipId chip) {
  return fault.kind->effect == Effect::kBreak &&
         std::find(fault.parts.chips.begin(), fault.parts.chips.end(), chip) != fault.parts.chips.end();
}

}  // namespace

Timeline::Timeline(const Machine& machine, const topology::Network& network, std::span<const Fault> faults,
                   Policy policy)
    : rate_(machine.clock), delay_(time_of(machine.detection_delay)), policy_(policy) {
  for (const Fault& fault : faults) {
    if (fault.is_in_health()) continue;
    Parts& parts = faults_.emplace_back(fault).parts;
    std::erase_if(parts.chips, [&](ChipId chip) { return !network.is_alive(chip); });
    std::erase_if(parts.links, [&](topology::LinkId link) { return network.speed(channel_of(link)) == 0; });
  }
  std::stable_sort(faults_.begin(), faults_.end(), [](const Fault& a, const Fault& b) { return a.from < b.from; });
  find_link_changes(network);
  find_detections(network);
}

// A chip that was dead has lost its state, and a link is not tried again before the detection.
Time Timeline::end_of(const Fault& fault) const {
  if (!fault.kills()) return fault.until;
  const Time detection = fault.from.value_or(0) + delay_;
  return fault.parts.chips.empty() && policy_ == Policy::kReroute && fault.until <= detection ? detection : kEndOfTime;
}

// The worst factor, from each time at which that may change.
std::vector<std::pair<Time, double>> Timeline::levels(const std::vector<const Fault*>& faults) const {
  std::set<Time> times;
  for (const Fault* fault : faults) times.insert({fault->from.value_or(0), end_of(*fault)});
  times.erase(kEndOfTime);
  std::vector<std::pair<Time, double>> levels;
  for (const Time time : times) {
    double& level = levels.emplace_back(time, 1).second;
    for (const Fault* fault : faults) {
      if (fault->from.value_or(0) <= time && time < end_of(*fault)) level = std::min(level, fault->factor);
    }
  }
  return levels;
}

void Timeline::find_link_changes(const topology::Network& network) {
  std::map<topology::LinkId, std::vector<const Fault*>> by_link;
  for (const Fault& fault : faults_) {
    for (const topology::LinkId link : fault.parts.links) by_link[link].push_back(&fault);
    for (const ChipId chip : fault.kills() ? fault.parts.chips : std::vector<ChipId>()) {
      for (const topology::Arc& arc : network.arcs(chip)) by_link[link_of(arc.channel)].push_back(&fault);
    }
  }
  for (const auto& [link, faults] : by_link) {
    for (const auto& [time, level] : levels(faults))
      link_changes_.push_back(
          {time, link, std::min(network.speed(channel_of(link)), level * network.slice().links[link].speed)});
  }
  std::stable_sort(link_changes_.begin(), link_changes_.end(), [](auto& a, auto& b) { return a.time < b.time; });
}

void Timeline::find_detections(const topology::Network& network) {
  std::vector<topology::LinkId> avoided;
  for (const Fault& fault : faults_) {
    if (!fault.kills() || (fault.parts.chips.empty() && fault.parts.links.empty())) continue;
    Detection& detection = detections_.emplace_back(Detection{fault.from.value_or(0) + delay_, fault});
    if (policy_ == Policy::kHalt || !fault.parts.chips.empty()) return;
    if (end_of(fault) > detection.time)
      avoided.insert(avoided.end(), fault.parts.links.begin(), fault.parts.links.end());
    Result<topology::Network> detour = network.without(avoided);
    if (!detour.ok()) return;
    detection.detour = std::make_shared<const topology::Network>(*std::move(detour));
  }
}

Clock Timeline::clock_of(ChipId chip) const {
  std::vector<const Fault*> slowing;
  for (const Fault& fault : faults_) {
    if (!fault.kills() && strikes(fault, chip)) slowing.push_back(&fault);
  }
  Clock clock(rate_);
  for (const auto& [time, level] : levels(slowing)) clock.change_rate(time, rate_ * level);
  return clock;
}

Time Timeline::death_of(ChipId chip) const {
  const auto first = std::find_if(faults_.begin(), faults_.end(),
                                  [&](const Fault& fault) { return fault.kills() && strikes(fault, chip); });
  return first == faults_.end() ? kEndOfTime : first->from.value_or(0);
}

}  // namespace podsim::faults
