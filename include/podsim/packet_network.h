// A system's packet network under the control of your own simulator, which says what is sent and hears what arrives.
//
//   podsim::PacketNetwork network(system);
//   network.on_arrival([&](const podsim::Message& message) { ... });
//   network.send(podsim::ChipId{0}, podsim::ChipId{5}, podsim::Bytes{4096});
//   network.run_until(podsim::Seconds{10e-6});
//
// Times are rounded to picoseconds. One thread at a time may use a network.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include "podsim/system.h"

#pragma GCC visibility push(default)
namespace podsim {

struct Message {
  std::int64_t id = 0;  // as send() returned it
  ChipId src{};
  ChipId dst{};
  Bytes bytes;
  Seconds sent;
  Seconds arrived;  // its last byte
};

class PacketNetwork {
 public:
  // Traffic takes detours around links that die in the run.
  explicit PacketNetwork(const System& system);
  PacketNetwork(PacketNetwork&& other) noexcept;
  PacketNetwork& operator=(PacketNetwork&& other) noexcept;
  ~PacketNetwork();

  // One remote DMA, which starts now or at a later time. Ids count from 0.
  std::int64_t send(ChipId src, ChipId dst, Bytes bytes, std::optional<Seconds> time = std::nullopt);
  // It is called in order of time, while now() is that of the arrival, and it may send.
  void on_arrival(std::function<void(const Message&)> callback);

  // Up to and including that time.
  void run_until(Seconds time);
  // Until nothing moves any more.
  void run();

  Seconds now() const;
  // The messages that have not arrived. After run(), those are lost to a fault.
  std::int64_t under_way() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace podsim
#pragma GCC visibility pop
