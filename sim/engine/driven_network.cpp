#include "sim/engine/driven_network.h"

#include <absl/cleanup/cleanup.h>
#include "base/format.h"

namespace podsim::sim {

DrivenNetwork::DrivenNetwork(const PacketSetup& setup)
    : slice_(&setup.system().network()),
      network_(setup.system().machine(), setup.routes(), setup.options()),
      engine_(network_, *this) {}

Result<std::int64_t> DrivenNetwork::send(ChipId src, ChipId dst, Bytes bytes, Time time) {
  PODSIM_TRY(interconnect::check_demands(*slice_, {{src, dst, static_cast<double>(bytes.value)}}));
  if (src == dst || bytes == Bytes{}) return bad_input("a message has at least a byte, and goes to another chip");
  if (time < now_)
    return bad_input("that time lies {} before now; send at now() or later", format_time(seconds_of(now_ - time)));
  if (time > kLatestTime / 2)
    return bad_input("simulated time ends at {}; send earlier, and call run() to wait for all messages",
                     format_time(seconds_of(kLatestTime / 2)));
  messages_[next_id_] = {next_id_, src, dst, bytes, time};
  events_.emplace(time, next_id_);
  return next_id_++;
}

Status DrivenNetwork::run_until(Time end) {
  if (std::exchange(is_running_, true)) return bad_input("the network is already running; a callback may only send");
  const absl::Cleanup stop = [this] { is_running_ = false; };
  end_ = std::max(end, now_);
  engine_.run_until(end == kEndOfTime ? end : end_ + 1);
  // The network may have looked ahead of the last arrival, and cannot go back.
  now_ = end == kEndOfTime ? std::max(now_, engine_.last_start()) : end_;
  return ok();
}

Time DrivenNetwork::next_start() {
  if (events_.empty() || events_.top().first > end_) return kEndOfTime;
  return events_.top().first / network_.window() * network_.window();
}

void DrivenNetwork::hear(int /*region*/, std::span<const interconnect::Notice> notices) {
  for (const interconnect::Notice& notice : notices) {
    if (notice.kind != interconnect::Notice::Kind::kArrived) continue;
    messages_.at(notice.tag).arrived = notice.first;
    events_.emplace(notice.first, notice.tag);
  }
}

void DrivenNetwork::end_window(Time start) {
  while (next_start() <= start) {
    const auto [time, id] = events_.top();
    events_.pop();
    now_ = time;
    const Message message = messages_.at(id);
    if (message.arrived == kEndOfTime) {
      network_.start({message.src, message.dst, message.bytes.value, time, id});
      continue;
    }
    messages_.erase(id);
    if (const auto kept = on_arrival_; kept && *kept) (*kept)(message);  // it may replace itself
  }
}

}  // namespace podsim::sim
