// The packet network under the control of another simulator, which says what is sent and hears what arrives.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <functional>
#include <queue>
#include "sim/engine/engine.h"
#include "sim/network/packet_setup.h"

namespace podsim::sim {

class DrivenNetwork final : private Agent {
 public:
  struct Message {
    std::int64_t id;  // they count from 0
    ChipId src;
    ChipId dst;
    Bytes bytes;
    Time sent;
    Time arrived = kEndOfTime;  // its last byte
  };

  // Keeps a reference to the setup.
  explicit DrivenNetwork(const PacketSetup& setup);

  Time now() const { return now_; }
  std::int64_t under_way() const { return static_cast<std::int64_t>(messages_.size()); }
  // One DMA, at a time that has not passed. Returns its id.
  Result<std::int64_t> send(ChipId src, ChipId dst, Bytes bytes, Time time);
  // It is called in order of time, and may send.
  using Callback = std::function<void(const Message&)>;
  void on_arrival(Callback callback) { on_arrival_ = std::make_shared<Callback>(std::move(callback)); }
  // Up to and including that time. With kEndOfTime it stops once nothing moves, and now() is the last arrival.
  Status run_until(Time end);

 private:
  using Event = std::pair<Time, std::int64_t>;  // a message starts, or has arrived

  Time next_start() override;
  void hear(int region, std::span<const interconnect::Notice> notices) override;
  void end_window(Time start) override;

  const Network* slice_;
  interconnect::PacketNetwork network_;
  Engine engine_;
  std::shared_ptr<Callback> on_arrival_;
  absl::flat_hash_map<std::int64_t, Message> messages_;
  std::priority_queue<Event, std::vector<Event>, std::greater<>> events_;
  std::int64_t next_id_ = 0;
  Time now_ = 0;
  Time end_ = 0;
  bool is_running_ = false;
};

}  // namespace podsim::sim
