// A slice in some state of health: the graph that traffic really crosses.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/status.h"
#include "topology/slice.h"

namespace podsim::topology {

struct Health {
  // As the slice was wired.
  explicit Health(const Slice& slice);

  std::vector<bool> chip_alive;
  std::vector<double> link_speed;  // as a share of the slice's link rate; 0 is dead
};

struct Arc {
  ChipId to;
  ChannelId channel;
};

class Network {
 public:
  // Refuses a slice whose live chips cannot all reach each other, and names those that are cut off.
  static Result<Network> make(std::shared_ptr<const Slice> slice, const Health& health);
  static Result<Network> make(Slice slice);

  // The same, with some links taken for dead; an error if that cuts it in parts.
  Result<Network> without(std::span<const LinkId> links) const;
  Result<Network> without_links_slower_than(double speed) const;
  // The same, with the live links that keep this share of their wired rate taken for whole; none if that changes
  // nothing.
  std::optional<Network> with_links_whole_from(double share) const;

  const Slice& slice() const { return *slice_; }
  const std::shared_ptr<const Slice>& shared_slice() const { return slice_; }
  // They differ at most in name and in the rate of a whole link, so they have the same routes.
  bool has_graph_of(const Network& other) const;
  // Ids of chips and channels are the slice's, so these counts include dead ones.
  int chip_count() const { return slice_->chips; }
  int channel_count() const { return count_of(speeds_); }

  bool is_alive(ChipId chip) const { return alive_[chip] != 0; }
  const std::vector<ChipId>& live_chips() const { return live_chips_; }
  std::vector<ChipId> dead_chips() const;
  int live_link_count() const { return count_of(arcs_) / 2; }

  // The live channels that leave a chip, in the order of its ports.
  std::span<const Arc> arcs(ChipId chip) const {
    return {arcs_.data() + first_arc_[chip], arcs_.data() + first_arc_[chip + 1]};
  }
  double speed(ChannelId channel) const { return speeds_[channel]; }
  Seconds latency(ChannelId channel, Seconds usual) const {
    return slice_->links[link_of(channel)].latency.value_or(usual);
  }
  bool has_own_latencies() const { return has_own_latencies_; }
  // The sum of the speeds of a chip's links.
  double capacity(ChipId chip) const;
  // The fastest live channel between two chips, or kNoChannel.
  ChannelId channel_between(ChipId from, ChipId to) const;

  // Nothing is dead.
  bool is_intact() const { return count_of(arcs_) == channel_count() && count_of(live_chips_) == chip_count(); }
  // No live link is slow.
  bool is_uniform() const { return is_uniform_; }
  // A mesh, torus or twisted torus with nothing dead or slow, so that closed forms and symmetry apply.
  bool is_regular() const { return slice_->grid && is_intact() && is_uniform_; }

 private:
  Network(std::shared_ptr<const Slice> slice, const Health& health);

  Health health() const;

  std::shared_ptr<const Slice> slice_;
  std::vector<std::uint8_t> alive_;
  std::vector<ChipId> live_chips_;
  std::vector<double> speeds_;
  std::vector<int> first_arc_;
  std::vector<Arc> arcs_;
  bool is_uniform_ = true;
  bool has_own_latencies_ = false;
};

}  // namespace podsim::topology
