#include "sim/engine/pod_ending.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "sim/network/fault_story.h"

namespace podsim::sim {
namespace {

class Closing {
 public:
  explicit Closing(const PodParts& pod) : pod_(pod), clock_(pod.context->machine().clock) {
    for (const std::unique_ptr<core::Chip>& chip : pod.chips) {
      if (chip) live_.push_back(chip.get());
    }
  }

  PodRecord close(const Stop& stop) {
    const faults::Detection* halting = pod_.setup->timeline().halting();
    const std::optional<std::string> stalled =
        halting != nullptr && halting->time <= stop.limit && halting->fault.from <= stop.latest
            ? stall_words(halting->time)
            : std::nullopt;
    const Time end = stalled || !stop.is_at_rest ? std::max(stop.limit, last_activity()) : last_activity();
    PodRecord record{.cycles = {clock_.cycle_at(end)}};
    record.cores.resize(live_[0]->cores().size(),
                        {.unit_work = std::vector<double>(pod_.run_states[0]->timing.units().size())});
    for (core::Chip* chip : live_) close_chip(*chip, end, record);
    record.packets = *pod_.setup->outcome_of(*pod_.network, seconds_of(end)).packets;
    record.packets.story = story_of(pod_.setup->timeline(), pod_.network->rerouted(), end, stalled);
    record.standstill = find_waiters(pod_.chips, pod_.run_states[0]->timing,
                                     stop.is_at_rest && !stalled && record.packets.deadlock.empty());
    record.halts = find_halts(record.standstill.waiters.empty(), end);
    if (stalled) add_fault_halt(*halting, record);
    record.reached_limit = !stop.is_at_rest && record.halts.empty() && !record.standstill.waiters.empty();
    if (pod_.run_states[0]->races != nullptr) record.races = pod_.run_states[0]->races->races();
    gather_prints(record);
    return record;
  }

 private:
  // A chip's cycle, on a healthy clock.
  Cycles usual(ChipId chip, Cycles own) const {
    return {clock_.cycle_at(pod_.chips[chip]->clock().start_of(own.value))};
  }

  void gather_prints(PodRecord& record) const {
    std::vector<core::Printed>& printed = record.printed;
    for (const core::RunState* own : pod_.run_states) {
      printed.insert(printed.end(), own->printed.begin(), own->printed.end());
      record.prints_left_out += own->prints_left_out;
    }
    std::ranges::stable_sort(printed, {}, [&](const core::Printed& own) { return usual(own.chip, own.cycle); });
    for (; printed.size() > core::RunState::kMostPrinted; printed.pop_back()) ++record.prints_left_out;
  }

  Time last_activity() const {
    Time end = 0;
    for (core::Chip* chip : live_) {
      core::Cycle last = chip->dmas().last_landing();
      for (const core::TensorCore& core : chip->cores()) {
        const std::optional<core::Halt>& halt = core.halt();
        last = std::max({last, core.sequencer().accounted(), halt ? halt->cycle.value + 1 : 0});
      }
      end = std::max(end, chip->clock().start_of(last));
    }
    return end;
  }

  // None if every core has left or halted, and nothing is under way.
  std::optional<std::string> stall_words(Time now) const {
    std::vector<std::tuple<Time, ChipId, CoreId>> stalls;
    std::vector<int> chips;
    int running = 0;
    bool is_unfinished = pod_.network->backlog().dmas > 0;
    for (core::Chip* chip : live_) {
      for (const core::TensorCore& core : chip->cores()) {
        if (core.has_exited() || core.halt()) continue;
        is_unfinished = true;
        if (chip->death() <= now) continue;
        if (core.next_turn(chip->clock().cycle_at(now)) != core::kNever) {
          ++running;
          continue;
        }
        stalls.emplace_back(chip->clock().start_of(core.sequencer().accounted()), chip->place().id, core.id());
        chips.push_back(chip->place().id);
      }
    }
    if (!is_unfinished) return std::nullopt;
    const std::string still = running > 0 ? fmt::format(" Still running: {}.", counted(running, "core")) : "";
    if (stalls.empty()) return "No core waits for another." + still;
    const auto [first, last] = std::minmax_element(stalls.begin(), stalls.end());
    return fmt::format("Waiting by now: {} of {}; chip {} core {} since {}, the last since {}.{}",
                       counted(count_of(stalls), "core"), numbered("chip", chips), std::get<1>(*first),
                       std::get<2>(*first), format_time(seconds_of(std::get<0>(*first))),
                       format_time(seconds_of(std::get<0>(*last))), still);
  }

  // What lands after a core's last exit is a leak too, if nothing else went wrong.
  std::vector<core::Halt> find_halts(bool all_left, Time end) const {
    std::vector<core::Halt> halts;
    std::vector<core::Halt> late_leaks;
    const std::optional<core::Halt> mismatch = pod_.launches->find_mismatch(pod_.chips);
    if (mismatch) halts.push_back(*mismatch);
    for (core::Chip* chip : live_) {
      for (const core::TensorCore& core : chip->cores()) {
        if (mismatch && mismatch->chip == chip->place().id && mismatch->core == core.id()) continue;
        if (const std::optional<core::Halt>& halt = core.halt()) {
          halts.push_back(*halt);
        } else if (auto leak = all_left ? core.find_leak(chip->clock().cycle_at(end)) : std::nullopt) {
          late_leaks.push_back(*std::move(leak));
        }
      }
    }
    if (halts.empty()) halts = std::move(late_leaks);
    for (core::Halt& halt : halts) halt.cycle = usual(halt.chip, halt.cycle);
    std::stable_sort(halts.begin(), halts.end(), [](auto& a, auto& b) { return a.cycle < b.cycle; });
    return halts;
  }

  void add_fault_halt(const faults::Detection& detection, PodRecord& record) const {
    const core::Halt halt = halt_by(pod_.context->machine(), pod_.setup->routes().network().slice(), detection);
    std::erase_if(record.halts, [&](const core::Halt& other) { return other.cycle >= halt.cycle; });
    record.halts.push_back(pod_.chips[halt.chip]->cores()[0].located(halt, halt.cycle.value));
    std::erase_if(record.standstill.waiters,
                  [&](const core::Waiter& waiter) { return waiter.chip == halt.chip && waiter.core == 0; });
  }

  // A slowed chip has drawn its spans in its own cycles.
  void retime_trace(const core::Chip& chip) const {
    const interconnect::NetworkTrace* traced = pod_.setup->options().trace;
    if (traced == nullptr || chip.clock().is_steady() || !traced->shows(chip.place().id)) return;
    const std::string title = core_title(chip.place());
    for (Trace::Span& span : traced->trace().spans) {
      if (!traced->trace().tracks[span.track].group.starts_with(title)) continue;
      for (std::int64_t* cycle : {&span.start, &span.end}) *cycle = usual(chip.place().id, {*cycle}).value;
    }
  }

  // Faults still strike the memories of a chip that has finished.
  void close_chip(core::Chip& chip, Time end, PodRecord& record) const {
    const core::Cycle last = chip.clock().cycle_at(end);
    if (std::all_of(chip.cores().begin(), chip.cores().end(), [](auto& core) { return core.has_exited(); }))
      chip.advance(end, end);
    core::Cycle last_issue = 0;
    for (core::TensorCore& core : chip.cores()) {
      last_issue = std::max(last_issue, core.sequencer().accounted());
      core.end_at(last);
      PodRecord::Core& sums = record.cores[core.id()];
      for (size_t index = 0; index < sums.activities.size(); ++index)
        sums.activities[index] += static_cast<double>(core.sequencer().activities()[index]);
      for (int unit = 0; unit < count_of(sums.unit_work); ++unit)
        sums.unit_work[unit] += static_cast<double>(core.sequencer().work_of(unit));
    }
    record.chip_ends.push_back(usual(chip.place().id, {last_issue}));
    record.dmas += chip.dmas().dmas_started();
    record.hbm_bytes += chip.dmas().hbm_bytes();
    record.hbm_busy_cycles += std::min(chip.dmas().hbm_busy_cycles(), static_cast<double>(last));
    retime_trace(chip);
  }

  PodParts pod_;
  Clock clock_;
  std::vector<core::Chip*> live_;
};

}  // namespace

PodRecord close_run(const PodParts& pod, const Stop& stop) { return Closing(pod).close(stop); }

}  // namespace podsim::sim
