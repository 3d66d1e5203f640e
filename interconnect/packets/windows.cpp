// The course of one window. Each region serves its own ports, and posts the packets and credits that leave it. Then
// each takes in its mail, and lets its chips start DMAs.
//
// A run (runs.cpp) may hold ports in several regions. Whatever begins or ends such a run is put off until no region
// works.
#include <algorithm>

#include "interconnect/packets/packet_network.h"
#include "interconnect/packets/steering.h"

namespace podsim::interconnect {

void PacketNetwork::run_apart(RegionLoop& loop, bool allows_threads, absl::FunctionRef<void(int)> work) {
  is_apart_ = cut_.count() > 1;
  // A trace and the draws of bit errors belong to the whole slice.
  loop.run(cut_.count(), allows_threads && options_.trace == nullptr && bit_error_rate_ == 0, work);
  is_apart_ = false;
}

Time PacketNetwork::next_due() {
  Time due = kEndOfTime;
  for (Region& region : regions_) due = std::min(due, region.due.next_start());
  return due;
}

void PacketNetwork::move_to(Time start) {
  now_ = start;
  for (Region& region : regions_) region.due.skip_to(start);
}

void PacketNetwork::serve_due_ports(Region& region) {
  region.due.drain(now_, [&](int port) { serve(region, region.channels[port], now_, now_ + window_); });
  region.due.skip_to(now_);
}

void PacketNetwork::finish_what_was_put_off() {
  for (Region& region : regions_) {
    for (const Queue& entry : std::exchange(region.held_entries, {})) enqueue(region, entry);
    for (const int channel : std::exchange(region.held_ports, {})) wake(channel, now_);
  }
}

void PacketNetwork::advance(Time start) {
  move_to(start);
  while (!next_changes_.empty() && next_changes_[0].time <= start) {
    for (const NetworkChange& change : next_changes_) apply(change);
    ++changes_made_;
    next_changes_ = options_.changes_after(next_changes_[0].time);
  }
  if (steering_ && steering_->next_rescue() <= start) steering_->rescue();
  run_apart(port_loop_, true, [&](int region) { serve_due_ports(regions_[region]); });
  finish_what_was_put_off();
  while (next_due() == start) {
    for (Region& region : regions_) serve_due_ports(region);
  }
  move_to(start + window_);
  crossings_.turn();
  returning_credits_.turn();
  notices_.turn();
  flights_.reclaim([](Flight& /*flight*/) {});
}

void PacketNetwork::visit_regions(bool allows_threads, NoticeReader hear, absl::FunctionRef<void(int)> work) {
  run_apart(chip_loop_, allows_threads, [&](int index) {
    crossings_.collect(index, [&](std::span<const Crossing> crossings) {
      for (const Crossing& crossing : crossings) take_in(crossing);
    });
    returning_credits_.collect(index, [&](std::span<const Credit> credits) {
      for (const Credit& credit : credits) add_credit(credit);
    });
    notices_.collect(index, [&](std::span<const Notice> notices) { hear(index, notices); });
    work(index);
  });
  finish_what_was_put_off();
}

}  // namespace podsim::interconnect
