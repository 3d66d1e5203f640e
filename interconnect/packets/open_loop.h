// Messages that arise at random, whether or not the network keeps up: the source of a curve of latency against load.
#pragma once

#include <array>
#include <vector>

#include "base/random.h"
#include "interconnect/packets/dma_source.h"

namespace podsim::interconnect {

struct OfferedLoad {
  double load;  // the mean of the chips that send, as a share of one link's rate
  Bytes message;
  Time warm_up;
  Time measured;         // the messages that arise in this time are timed, and those that arrive in it are counted
  double most_messages;  // of each chip on average, once twice that time is over
};

// The same traffic, scaled so that the chips that send have one message each on average.
Traffic one_message_a_sender(const Network& network, Traffic traffic);

// Each chip is a Poisson source, whose rate and destinations are in proportion to the traffic, which must come from
// one_message_a_sender(). It goes on after the measured time, so that the timed messages meet the same load: until they
// have all arrived, or for as long again.
class OpenLoop final : public DmaSource {
 public:
  OpenLoop(const Network& network, const Traffic& traffic, const OfferedLoad& offer, std::uint64_t seed);

  std::optional<RemoteDma> next(ChipId chip) override;
  bool arrived(ChipId chip, std::int64_t tag, Time time) override;
  double share_done() const override { return static_cast<double>(arrivals_) / expected_messages(); }

  int senders() const { return senders_; }
  double expected_messages() const;
  // What arrived in the measured time, in the unit of the load.
  double accepted() const { return share_of_link(counted_); }
  // The network fell so far behind that timed messages were never sent, so the latencies say little.
  bool was_cut_short() const { return was_cut_short_; }
  // From when a message arose until its last byte arrived.
  std::vector<Time>& latencies() { return latencies_; }

  // Of latencies in seconds.
  struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0;

    double mean() const { return sum / count; }
    double variance_of_mean() const { return (squares / count - mean() * mean()) / count; }
  };
  // Of the messages that arose in each quarter of the warm-up and the measured time together.
  const std::array<Moments, 4>& quarters() const { return quarters_; }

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
  bool was_cut_short_ = false;
  std::vector<Time> latencies_;
  std::array<Moments, 4> quarters_;
};

}  // namespace podsim::interconnect
