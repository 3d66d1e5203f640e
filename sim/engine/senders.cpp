#include "sim/engine/senders.h"

#include <algorithm>
#include "sim/engine/due_chips.h"
#include "sim/engine/engine.h"

namespace podsim::sim {
namespace {

using interconnect::DmaSource;
using interconnect::Notice;
using interconnect::PacketNetwork;

class Senders final : public Agent {
 public:
  Senders(const Machine& machine, const topology::Network& slice, PacketNetwork& network, DmaSource& source,
          const Monitor& monitor)
      : network_(&network),
        source_(&source),
        monitor_(&monitor),
        senders_(slice.chip_count(), Sender{machine.most_dmas_in_flight()}),
        due_(network.regions(), network.window()) {
    for (const ChipId chip : slice.live_chips()) due_.wake(chip, 0);
  }

  Time next_start() override { return due_.next_start(); }

  bool allows_threads() const override { return source_->allows_threads(); }

  void hear(int /*region*/, std::span<const Notice> notices) override {
    for (const Notice& notice : notices) take_note(notice);
  }

  void advance(int region, Time start) override {
    due_.drain(region, start, [&](ChipId chip) { due_.wake(chip, start_dmas(chip, start + network_->window())); });
  }

  void end_window(Time start) override {
    constexpr int kWindowsBetweenReports = 16;
    if (++windows_ % kWindowsBetweenReports == 0) monitor_->show({source_->share_done(), seconds_of(start)});
  }

 private:
  struct Sender {
    int room = 0;
    Time last_start = 0;
    std::optional<interconnect::RemoteDma> next;
    std::vector<Time> leaving;  // when DMAs that hold room will have left, latest first
  };

  void take_note(const Notice& notice) {
    if (notice.kind == Notice::Kind::kArrived) {
      if (source_->arrived(notice.chip, notice.tag, notice.first)) due_.wake(notice.chip, notice.first);
      return;
    }
    Sender& sender = senders_[notice.chip];
    const auto is_no_later = [&](Time other) { return other <= notice.first; };
    sender.leaving.insert(std::find_if(sender.leaving.begin(), sender.leaving.end(), is_no_later), notice.first);
    if (sender.room == 0) due_.wake(notice.chip, notice.first);
  }

  // Returns when the chip should look again.
  Time start_dmas(ChipId chip, Time until) {
    Sender& sender = senders_[chip];
    while (true) {
      if (!sender.next) sender.next = source_->next(chip);
      if (!sender.next) return kEndOfTime;
      Time time = std::max(sender.last_start, sender.next->started);
      if (sender.room == 0) time = std::max(time, sender.leaving.empty() ? kEndOfTime : sender.leaving.back());
      if (time >= until) return time;
      for (; !sender.leaving.empty() && sender.leaving.back() <= time; sender.leaving.pop_back()) ++sender.room;
      --sender.room;
      sender.next->started = sender.last_start = time;
      network_->start(*sender.next);
      sender.next.reset();
    }
  }

  PacketNetwork* network_;
  DmaSource* source_;
  const Monitor* monitor_;
  std::vector<Sender> senders_;
  DueChips due_;
  std::int64_t windows_ = 0;
};

}  // namespace

bool run_senders(const Machine& machine, const topology::Network& slice, PacketNetwork& network, DmaSource& source,
                 Time limit, const Monitor& monitor) {
  Senders senders(machine, slice, network, source, monitor);
  const Time next = Engine(network, senders).run_until(limit);
  monitor.finish();
  return next == kEndOfTime && network.backlog().dmas == 0;
}

}  // namespace podsim::sim
