#include "faults/timeline.h"

#include <algorithm>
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
  find_struck_links(network);
  for (Fault& outage : long_outages()) faults_.push_back(std::move(outage));
  find_struck_links(network);
  find_detections(network);
}

void Timeline::find_struck_links(const topology::Network& network) {
  std::stable_sort(faults_.begin(), faults_.end(), [](const Fault& a, const Fault& b) { return a.from < b.from; });
  struck_links_.clear();
  for (const Fault& fault : faults_) {
    for (const topology::LinkId link : fault.parts.links) struck_links_[link].faults.push_back(&fault);
    for (const ChipId chip : fault.kills() ? fault.parts.chips : std::vector<ChipId>()) {
      for (const topology::Arc& arc : network.arcs(chip)) struck_links_[link_of(arc.channel)].faults.push_back(&fault);
    }
  }
  for (auto& [link, struck] : struck_links_) {
    struck.wired_speed = network.slice().links[link].speed;
    struck.first_speed = network.speed(channel_of(link));
  }
}

// Short outages that run into each other count as one, which may be detected. Flaps are followed for many turns.
std::vector<Fault> Timeline::long_outages() const {
  constexpr int kMostChanges = 10'000;
  std::map<Time, Fault> by_start;
  for (const auto& [link, struck] : struck_links_) {
    std::vector<const Fault*> brief = struck.faults;
    std::erase_if(brief, [&](const Fault* fault) { return !is_outlasted_by_retries(*fault); });
    Time down_since = kEndOfTime;
    Time time = -1;
    for (int change = 0; change < kMostChanges && brief.size() > 1; ++change) {
      Time next = kEndOfTime;
      for (const Fault* fault : brief) next = std::min(next, next_change(*fault, time));
      if (next == kEndOfTime) break;
      time = next;
      if (time - down_since > delay_) {
        const Fault outage{fmt::format("{} with the others", brief[0]->text), brief[0]->kind, {}, 0, down_since};
        by_start.try_emplace(down_since, outage).first->second.parts.links.push_back(link);
        break;
      }
      down_since = level(brief, time) == 0 ? std::min(down_since, time) : kEndOfTime;
    }
  }
  std::vector<Fault> outages;
  for (auto& [start, outage] : by_start) outages.push_back(std::move(outage));
  return outages;
}

// A chip that was dead has lost its state, and a link whose death was detected is not tried again.
Time Timeline::end_of(const Fault& fault) const {
  return !fault.kills() || is_outlasted_by_retries(fault) ? fault.until : kEndOfTime;
}

// How long after its first start the fault last started. The time is no earlier than that first start.
Time Timeline::latest_start(const Fault& fault, Time time) const {
  if (fault.repeat == 0 || end_of(fault) == kEndOfTime) return 0;
  return (time - fault.start()) / fault.repeat * fault.repeat;
}

Time Timeline::next_change(const Fault& fault, Time after) const {
  const Time from = fault.start();
  if (after < from) return from;
  const Time shift = latest_start(fault, after);
  if (after - shift < end_of(fault)) return end_of(fault) + shift;
  const bool comes_again = fault.repeat > 0 && after < (halting() != nullptr ? halting()->time : kLatestTime);
  return comes_again ? from + shift + fault.repeat : kEndOfTime;
}

// The worst factor at that time.
double Timeline::level(const std::vector<const Fault*>& faults, Time time) const {
  double worst = 1;
  for (const Fault* fault : faults) {
    if (fault->start() <= time && time - latest_start(*fault, time) < end_of(*fault))
      worst = std::min(worst, fault->factor);
  }
  return worst;
}

std::vector<LinkChange> Timeline::link_changes_after(Time after) const {
  std::vector<LinkChange> changes;
  for (const auto& [link, struck] : struck_links_) {
    Time time = kEndOfTime;
    for (const Fault* fault : struck.faults) time = std::min(time, next_change(*fault, after));
    if (!changes.empty() && time < changes[0].time) changes.clear();
    if (time != kEndOfTime && (changes.empty() || time == changes[0].time))
      changes.push_back({time, link, std::min(struck.first_speed, level(struck.faults, time) * struck.wired_speed)});
  }
  return changes;
}

void Timeline::find_detections(const topology::Network& network) {
  std::vector<topology::LinkId> avoided;
  for (const Fault& fault : faults_) {
    if (!fault.kills() || is_outlasted_by_retries(fault) || (fault.parts.chips.empty() && fault.parts.links.empty()))
      continue;
    Detection& detection = detections_.emplace_back(Detection{fault.start() + delay_, fault});
    if (policy_ == Policy::kHalt || !fault.parts.chips.empty()) return;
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
  std::set<Time> times;
  for (const Fault* fault : slowing) times.insert({fault->start(), fault->until});
  times.erase(kEndOfTime);
  for (const Time time : times) clock.change_rate(time, rate_ * level(slowing, time));
  return clock;
}

Time Timeline::death_of(ChipId chip) const {
  const auto first = std::find_if(faults_.begin(), faults_.end(),
                                  [&](const Fault& fault) { return fault.kills() && strikes(fault, chip); });
  return first == faults_.end() ? kEndOfTime : first->start();
}

}  // namespace podsim::faults
