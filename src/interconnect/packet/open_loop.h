// Messages that arise at random, whether or not the network keeps up: the source of a curve of latency against load.
#pragma once

#include <vector>

#include "base/random.h"
#include "interconnect/packet/senders.h"

namespace podsim::interconnect {

struct OfferedLoad {
  double load;  // of each chip that sends, as a share of one link's rate
  Bytes message;
  Time warm_up;
  Time measured;  // the messages that arise in this time are timed, and those that arrive in it are counted
};

// The same pairs, with one message in all from each chip that sends.
Traffic shares_of_each_sender(const Network& network, Traffic traffic);

// Each chip is a Poisson source, and draws destinations in proportion to the traffic. It goes on after the measured
// time, so that the timed messages meet the same load: until they have all arrived, or for as long again.
class OpenLoop final : public DmaSource {
 public:
  OpenLoop(const Network& network, const Traffic& traffic, const OfferedLoad& offer, std::uint64_t seed);

  std::optional<RemoteDma> next(ChipId chip) override;
  bool arrived(ChipId chip, std::int64_t tag, Time time) override;
  double share_done() const override { return static_cast<double>(arrivals_) / expected_messages(); }

  double expected_messages() const;
  // As shares of one link's rate, for each chip that sends: what arose in the measured time, and what arrived in it.
  double generated() const { return share_of_link(timed_); }
  double accepted() const { return share_of_link(counted_); }
  // From when a message arose until its last byte arrived.
  std::vector<Time>& latencies() { return latencies_; }

 private:
  struct Source {
    Random random;
    double time = 0;
    size_t first = 0;  // its demands
    size_t last = 0;
  };

  bool is_measured(Time time) const { return time >= offer_.warm_up && time < end_; }
  double share_of_link(std::int64_t messages) const;
  ChipId draw_destination(ChipId chip, Source& source) const;

  const Network* network_;
  const Traffic* traffic_;
  OfferedLoad offer_;
  Time end_;
  double mean_gap_;
  std::vector<Source> sources_;
  std::vector<double> running_totals_;  // of each chip's demands
  int senders_ = 0;
  int senders_past_end_ = 0;
  std::int64_t timed_ = 0;
  std::int64_t counted_ = 0;
  std::int64_t arrivals_ = 0;
  Time last_timed_arrival_ = 0;
  std::vector<Time> latencies_;
};

}  // namespace podsim::interconnect
