// The choice of a model for the network, and the options of the packet simulation.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>
#include "faults/timeline.h"
#include "interconnect/packets/packet_network.h"

namespace podsim::sim {

enum class NetworkModelKind : std::uint8_t { kLoads, kPackets };

// Each is in the order of its enum.
inline constexpr std::array<std::string_view, 2> kNetworkModelNames{"kernel", "sim"};
inline constexpr std::array<std::string_view, 2> kArbitrationNames{"oldest-first", "round-robin"};
inline constexpr std::array<std::string_view, 2> kPolicyNames{"halt", "reroute"};

struct SimulationOptions {
  static constexpr int kMostVirtualChannels = 1 << 10;

  std::optional<interconnect::Arbitration> arbitration;
  std::optional<int> virtual_channels;  // at most
  std::optional<faults::Policy> on_fault;
  bool packet_by_packet = false;
  bool allow_long = false;
  bool is_traced = false;
  std::vector<std::string> trace_chips;
  std::vector<std::string> trace_links;

  // For a second simulation, such as that of the healthy slice.
  SimulationOptions untraced() const { return {arbitration, virtual_channels, on_fault, packet_by_packet, allow_long}; }
};

}  // namespace podsim::sim
