#include "sim/network/fault_story.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

std::string strike_words(const faults::Fault& fault) {
  const faults::Parts& parts = fault.parts;
  if (parts.chips.empty() && parts.links.empty()) return "finds nothing alive to strike";
  const std::string struck = parts.chips.empty() ? counted(count_of(parts.links), "link")
                                                 : numbered("chip", {parts.chips.begin(), parts.chips.end()});
  switch (fault.kind->effect) {
    case faults::Effect::kBreak:
      if (fault.kills()) return "kills " + struck;
      return fmt::format("slows {} to {}% of the {}", struck, format_number(100 * fault.factor),
                         parts.chips.empty() ? "rate" : "clock");
    case faults::Effect::kFlip:
      return fmt::format("flips a bit on {}", struck);
    case faults::Effect::kOtherLaunchId:
      return fmt::format("changes the id of the next launches of {}", struck);
    default:
      return fmt::format("waits for the next signal of {}", struck);
  }
}

std::string halt_words(const faults::Timeline& timeline, const faults::Fault& fault) {
  const std::string words = fmt::format("The job halts, with cause {}.", facts_of(fault.kind->cause).name);
  const auto kills_chips = [](const faults::Fault& any) { return any.from && any.kills() && !any.parts.chips.empty(); };
  if (timeline.policy() == faults::Policy::kHalt)
    return words + (std::none_of(timeline.faults().begin(), timeline.faults().end(), kills_chips)
                        ? " With --on-fault reroute it would take detours."
                        : "");
  return words +
         (fault.parts.chips.empty() ? " No detour is left: the slice is in parts." : " No detour replaces a chip.");
}

}  // namespace

std::string backlog_words(const interconnect::Backlog& backlog) {
  return fmt::format("Unfinished by now: {} of {}.", counted(backlog.dmas, "DMA"), counted(backlog.chips, "chip"));
}

std::vector<PacketRecord::Event> story_of(const faults::Timeline& timeline,
                                          const std::vector<interconnect::Backlog>& rerouted, Time end,
                                          const std::optional<std::string>& stalled) {
  std::vector<PacketRecord::Event> story;
  const auto tell = [&](Time time, const char* kind, std::string text) {
    story.push_back({seconds_of(time), kind, std::move(text)});
  };
  for (const faults::Fault& fault : timeline.faults()) {
    const Time from = fault.from.value_or(0);
    if (from > end) {
      tell(from, "late", fault.text + " comes after the end.");
      continue;
    }
    const bool is_retried = timeline.is_outlasted_by_retries(fault) && !fault.parts.links.empty();
    const bool is_for_good = fault.kills() && !is_retried;
    tell(from, "fault",
         fmt::format("{} {}.", fault.text,
                     is_retried ? fmt::format("takes down {}, whose packets wait for a retry",
                                              counted(count_of(fault.parts.links), "link"))
                                : strike_words(fault)));
    if (fault.until > end) continue;
    const Time again = fault.repeat > 0 ? (end - from) / fault.repeat : 0;
    tell(
        fault.until, "recovery",
        fault.text + (is_for_good ? " is over, but what was lost stays lost."
                      : again > 0 ? fmt::format(" is over, and strikes {} before the end.", counted(again, "more time"))
                                  : " is over."));
  }
  for (size_t index = 0; index < timeline.detections().size(); ++index) {
    const auto& [time, fault, detour] = timeline.detections()[index];
    if (fault.from > end) break;
    if (time > end || (detour ? index >= rerouted.size() : !stalled)) {
      tell(end, "end", fmt::format("The job ends before {} is detected.", fault.text));
      continue;
    }
    tell(time, "detection", fmt::format("{} is detected, after pod.detection_delay.", fault.text));
    tell(time, "stall", detour ? backlog_words(rerouted[index]) : stalled.value_or(""));
    tell(time, detour ? "reroute" : "halt",
         detour ? fmt::format("The job goes on, on detours{}.",
                              rerouted[index].bytes == 0
                                  ? ""
                                  : fmt::format(", and sends {} again", format_bytes(Bytes{rerouted[index].bytes})))
                : halt_words(timeline, fault));
  }
  std::stable_sort(story.begin(), story.end(), [](auto& a, auto& b) { return a.time < b.time; });
  return story;
}

core::Halt halt_by(const Machine& machine, const topology::Slice& slice, const faults::Detection& detection) {
  const faults::Fault& fault = detection.fault;
  core::Halt halt = core::failed_part(
      fault.kind->cause, fmt::format("The program is not to blame: {} {}.", fault.text, strike_words(fault)));
  halt.chip = fault.parts.chips.empty() ? slice.links[fault.parts.links[0]].ends[0] : fault.parts.chips[0];
  halt.node = halt.chip * machine.cores;
  halt.cycle = {Clock(machine.clock).cycle_at(detection.time)};
  return halt;
}

}  // namespace podsim::sim
