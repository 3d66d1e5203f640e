// Routes packets hop by hop, as a RoutingPolicy says, and keeps them from deadlock.
//
// The policy has all virtual channels but the last. That one is the escape (Duato, 1993): its paths rise through an
// order of lanes, and a packet stays on it to the end, so it always drains. Packets take it only when the lane that
// they wait for has carried nothing for four times as long as its buffer takes to empty.
#pragma once

#include <memory>
#include <vector>

#include "interconnect/packets/packet_network.h"

namespace podsim::interconnect {

class PacketNetwork::Steering final : public Junction {
 public:
  explicit Steering(PacketNetwork& network);

  // Both return a packet's path from here on: at a chip that is not its last, and as it enters a lane.
  const std::int32_t* choose(RoutedPacket& packet, ChipId at);
  const std::int32_t* onward(std::int32_t number, std::int32_t lane, Time time);

  // The start of the window in which to look for packets that are stuck, or kEndOfTime.
  Time next_rescue() const { return next_rescue_; }
  void plan_rescue();
  void rescue();

  ChipId chip() const override { return chip_; }
  std::span<const ChipId> neighbours() const override { return neighbours_[chip_]; }
  int virtual_channels() const override { return escape_channel_; }
  int queued(int port) const override { return network_->ports_[arcs_[port].channel].waiting; }
  int credits(int port, int virtual_channel) const override {
    return network_->credits_[lane_of(port, virtual_channel)].free();
  }
  double backlog(int port) const override;
  std::span<const ChipId> live_chips() const override { return slice_->live_chips(); }
  std::span<const std::int16_t> hops_to(ChipId goal) const override { return network_->routes_->hops_to(goal); }
  std::span<const double> shortest_paths_to(ChipId goal) const override {
    return network_->routes_->shortest_paths_to(goal);
  }

 private:
  std::int32_t lane_of(int port, int virtual_channel) const {
    return arcs_[port].channel << network_->lane_bits_ | virtual_channel;
  }
  const std::int32_t* escape_path(std::int32_t number, ChipId from);
  void let_escape(ChannelId channel, Queue queue);

  PacketNetwork* network_;
  const Network* slice_;
  std::unique_ptr<RoutingPolicy> policy_;
  int escape_channel_;
  double full_rate_;  // in bytes a picosecond
  std::vector<std::vector<ChipId>> neighbours_;
  // Of the packet at hand.
  ChipId chip_{};
  std::span<const Arc> arcs_;
  Candidates candidates_;

  Time patience_ = 0;
  Time next_rescue_ = kEndOfTime;
  std::vector<Time> last_use_;  // by lane
  RisingPaths escapes_;
  std::optional<ChipId> searched_from_;
  std::vector<double> slowness_;
};

}  // namespace podsim::interconnect
