#include "interconnect/packets/network_trace.h"

namespace podsim::interconnect {

NetworkTrace::NetworkTrace(Trace& trace, const topology::Slice& slice, Hertz clock, const std::vector<ChipId>& chips,
                           const std::vector<topology::LinkId>& links)
    : trace_(&trace), clock_(clock), shows_chip_(slice.chips), track_of_channel_(slice.channel_count(), -1) {
  for (const ChipId chip : chips) shows_chip_[chip] = true;
  for (const topology::LinkId link : links) {
    for (const topology::ChannelId channel : {channel_of(link), channel_of(link, true)}) {
      if (track_of_channel_[channel] >= 0) continue;
      const std::string port = slice.has_ports() ? fmt::format(" ({})", slice.channel_name(channel)) : "";
      track_of_channel_[channel] =
          trace.add_track("Links", fmt::format("{} to {}{}", slice.tail(channel), slice.head(channel), port));
    }
  }
}

void NetworkTrace::add_message(const Message& message) {
  if ((!shows(message.src) && !shows(message.dst)) || trace_->is_cut_short) return;
  // Two cycles are still a span when they are rounded to nanoseconds, and an arrow needs one to hold on to.
  const auto span = [&](ChipId chip, const char* name, Time from, Time to) {
    const std::int64_t start = clock_.cycle_at(from);
    const int track = trace_->free_track(fmt::format("Chip {}, network", chip), name, start);
    return Trace::Span{track,        message.line, message.name, start, std::max(clock_.cycle_at(to), start + 2),
                       message.bytes};
  };
  const Trace::Span sending = span(message.src, "sending", message.started, message.sent);
  trace_->add_with_arrow(sending, span(message.dst, "arriving", message.arriving, message.arrived));
}

void NetworkTrace::add_packets(topology::ChannelId channel, Time start, Time end, std::int64_t bytes) {
  if (const int track = track_of_channel_[channel]; track >= 0)
    trace_->add({track, 0, "busy", clock_.cycle_at(start), clock_.cycle_at(end), bytes}, 1);
}

}  // namespace podsim::interconnect
