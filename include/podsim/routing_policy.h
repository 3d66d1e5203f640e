// Routing hop by hop. At each chip that a packet passes, a policy names the ports that it may take next.
//
//   class Shortest final : public podsim::RoutingPolicy {
//     void route(podsim::RoutedPacket& packet, const podsim::Junction& here, podsim::Candidates& candidates) override {
//       const auto hops = here.hops_to(packet.goal());
//       for (int port = 0; const podsim::ChipId next : here.neighbours()) {
//         if (hops[next] < hops[here.chip()]) candidates.push_back({port});
//         ++port;
//       }
//     }
//   };
//
// Of the candidates, the packet takes the one with the least backlog. No policy can deadlock, or lose a packet: the
// last virtual channel is kept as an escape for packets that are stuck or have wandered for very long.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "podsim/units.h"

#pragma GCC visibility push(default)
namespace podsim {

// A policy may change the last three.
struct RoutedPacket {
  ChipId src{};
  ChipId dst{};
  int hops = 0;               // so far
  std::optional<ChipId> via;  // a chip to pass first; it is cleared there
  double draw = 0;            // from 0 up to 1, and evenly spread over the packets of a pair
  std::int64_t memory = 0;    // for the policy's own use

  ChipId goal() const { return via.value_or(dst); }
};

// What a policy sees at one chip. Its ports are its live links, numbered from 0.
class Junction {
 public:
  Junction() = default;
  Junction(const Junction&) = delete;
  Junction& operator=(const Junction&) = delete;
  virtual ~Junction() = default;

  virtual ChipId chip() const = 0;
  // By port.
  virtual std::span<const ChipId> neighbours() const = 0;
  // Those that a policy may name, without the escape.
  virtual int virtual_channels() const = 0;

  // The packets that wait for a port.
  virtual int queued(int port) const = 0;
  // The free places in the buffer at its far end.
  virtual int credits(int port, int virtual_channel) const = 0;
  // The packets that wait for it, or are in its buffers. Those of a slow link count in proportion to its slowness.
  virtual double backlog(int port) const = 0;

  virtual std::span<const ChipId> live_chips() const = 0;
  // By chip: the fewest hops from there to a live chip, and the number of paths that are so short.
  virtual std::span<const std::int16_t> hops_to(ChipId goal) const = 0;
  virtual std::span<const double> shortest_paths_to(ChipId goal) const = 0;
};

struct Candidate {
  int port = 0;
  std::optional<int> virtual_channel = std::nullopt;  // or else the one with the most credits
};
using Candidates = std::vector<Candidate>;

// Each simulation has its own.
class RoutingPolicy {
 public:
  RoutingPolicy() = default;
  RoutingPolicy(const RoutingPolicy&) = delete;
  RoutingPolicy& operator=(const RoutingPolicy&) = delete;
  virtual ~RoutingPolicy() = default;

  // Adds at least one candidate. It is not asked at the destination, unless the packet has a `via` left.
  virtual void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) = 0;
};

}  // namespace podsim
#pragma GCC visibility pop
