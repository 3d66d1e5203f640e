#include "interconnect/packet/senders.h"

#include <algorithm>

namespace podsim::interconnect {
namespace {

struct Sender {
  int room = 0;
  Time last_start = 0;
  std::optional<RemoteDma> next;
  std::vector<Time> leaving;  // when DMAs that hold room will have left, latest first
};

// Returns when it should look again.
Time start_dmas(ChipId chip, Sender& sender, Time until, PacketNetwork& network, DmaSource& source) {
  while (sender.next || (sender.next = source.next(chip))) {
    Time time = std::max(sender.last_start, sender.next->started);
    if (sender.room == 0) time = std::max(time, sender.leaving.empty() ? kEndOfTime : sender.leaving.back());
    if (time >= until) return time;
    for (; !sender.leaving.empty() && sender.leaving.back() <= time; sender.leaving.pop_back()) ++sender.room;
    --sender.room;
    sender.next->started = sender.last_start = time;
    network.start(*sender.next);
    sender.next.reset();
  }
  return kEndOfTime;
}

}  // namespace

bool run_senders(const Machine& machine, const Network& slice, PacketNetwork& network, DmaSource& source, Time limit,
                 const Monitor& monitor) {
  constexpr int kWindowsBetweenReports = 16;
  std::vector<Sender> senders(slice.chip_count(), Sender{machine.most_dmas_in_flight()});
  WindowQueue due(network.window(), slice.chip_count());
  for (const ChipId chip : slice.live_chips()) due.wake(chip, 0);
  for (std::int64_t windows = 1;; ++windows) {
    const Time start = std::min(network.next_window(), due.next_start());
    if (start >= limit) {
      monitor.finish();
      return start == kEndOfTime && network.backlog().dmas == 0;
    }
    for (const Notice& notice : network.advance(start)) {
      if (notice.kind == Notice::Kind::kArrived) {
        if (source.arrived(notice.chip, notice.tag, notice.first)) due.wake(notice.chip, notice.first);
        continue;
      }
      Sender& sender = senders[notice.chip];
      std::vector<Time>& leaving = sender.leaving;
      leaving.insert(std::find_if(leaving.begin(), leaving.end(), [&](Time other) { return other <= notice.first; }),
                     notice.first);
      if (sender.room == 0) due.wake(notice.chip, notice.first);
    }
    due.drain(start, [&](int chip) {
      due.wake(chip, start_dmas(ChipId{chip}, senders[chip], start + network.window(), network, source));
    });
    if (windows % kWindowsBetweenReports == 0) monitor.show({source.share_done(), seconds_of(start)});
  }
}

}  // namespace podsim::interconnect
