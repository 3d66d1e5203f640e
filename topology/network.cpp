#include "topology/network.h"

#include <algorithm>
#include <boost/graph/breadth_first_search.hpp>
#include <numeric>

#include "base/text.h"
#include "topology/network_graph.h"

namespace podsim::topology {
namespace {

// The live chips outside the largest connected part.
std::vector<ChipId> cut_off_chips(const Network& network) {
  // Each part is known by its first chip.
  std::vector<int> part(network.chip_count());
  std::vector<boost::default_color_type> colours(network.chip_count(), boost::white_color);
  boost::queue<ChipId> queue;
  for (const ChipId first : network.live_chips()) {
    if (colours[first] != boost::white_color) continue;
    const auto mark = boost::put_property(part.data(), static_cast<int>(first), boost::on_discover_vertex());
    boost::breadth_first_visit(network, first, queue, boost::make_bfs_visitor(mark), colours.data());
  }
  std::vector<int> sizes(network.chip_count());
  for (const ChipId chip : network.live_chips()) ++sizes[part[chip]];
  const auto largest = std::max_element(sizes.begin(), sizes.end()) - sizes.begin();
  std::vector<ChipId> cut_off = network.live_chips();
  std::erase_if(cut_off, [&](ChipId chip) { return part[chip] == largest; });
  return cut_off;
}

}  // namespace

Health::Health(const Slice& slice) : chip_alive(slice.chips, true) {
  for (const ChipId chip : slice.absent_chips) chip_alive[chip] = false;
  link_speed.reserve(slice.links.size());
  for (const Link& link : slice.links) link_speed.push_back(link.speed);
}

Network::Network(std::shared_ptr<const Slice> slice, const Health& health)
    : slice_(std::move(slice)),
      alive_(health.chip_alive.begin(), health.chip_alive.end()),
      speeds_(slice_->channel_count()),
      first_arc_(slice_->chips + 1) {
  live_chips_.reserve(chip_count());
  for (const ChipId chip : Ids<ChipId>(chip_count())) {
    if (is_alive(chip)) live_chips_.push_back(chip);
  }
  for (const LinkId link : Ids<LinkId>(count_of(slice_->links))) {
    const double speed = health.link_speed[link];
    const auto [one, other] = slice_->links[link].ends;
    if (speed == 0 || !is_alive(one) || !is_alive(other)) continue;
    speeds_[channel_of(link)] = speeds_[channel_of(link, true)] = speed;
    is_uniform_ &= speed == 1;
    has_own_latencies_ |= slice_->links[link].latency.has_value();
    ++first_arc_[one + 1];
    ++first_arc_[other + 1];
  }
  std::partial_sum(first_arc_.begin(), first_arc_.end(), first_arc_.begin());
  arcs_.resize(first_arc_.back());
  if (slice_->has_ports()) {
    auto arc = arcs_.begin();
    for (const ChannelId channel : slice_->port_channels) {
      if (channel != kNoChannel && speeds_[channel] > 0) *arc++ = {slice_->head(channel), channel};
    }
    return;
  }
  std::vector<int> next = first_arc_;
  for (const ChannelId channel : Ids<ChannelId>(channel_count())) {
    if (speeds_[channel] > 0) arcs_[next[slice_->tail(channel)]++] = {slice_->head(channel), channel};
  }
}

Result<Network> Network::make(std::shared_ptr<const Slice> slice, const Health& health) {
  Network network(std::move(slice), health);
  const Slice& wired = network.slice();
  if (network.live_chips_.empty()) return bad_input("no chip of {} is alive; remove a fault", wired.name);
  if (wired.grid && network.is_intact()) return network;
  // A torus looks the same from every chip, so cutting it takes as many links as one chip has (Mader, 1971).
  if (wired.is_lattice() && count_of(network.live_chips_) == wired.chips && wired.regular_grid().twist != 1 &&
      count_of(wired.links) - network.live_link_count() < wired.channel_count() / wired.chips)
    return network;
  if (const std::vector<ChipId> cut_off = cut_off_chips(network); !cut_off.empty()) {
    return bad_input("{} is partitioned: {} cannot reach the other {}; restore a link, or add --fault chip:ID for each",
                     wired.name, wired.chip_list(cut_off), count_of(network.live_chips_) - count_of(cut_off));
  }
  return network;
}

Result<Network> Network::make(Slice slice) {
  const Health health(slice);
  return make(std::make_shared<const Slice>(std::move(slice)), health);
}

Health Network::health() const {
  Health health(*slice_);
  health.chip_alive.assign(alive_.begin(), alive_.end());
  for (const LinkId link : Ids<LinkId>(count_of(slice_->links))) health.link_speed[link] = speeds_[channel_of(link)];
  return health;
}

Result<Network> Network::without(std::span<const LinkId> links) const {
  Health fewer = health();
  for (const LinkId link : links) fewer.link_speed[link] = 0;
  return make(slice_, fewer);
}

std::optional<Network> Network::with_links_whole_from(double share) const {
  if (is_uniform_) return std::nullopt;
  Health mended = health();
  bool differs = false;
  for (const LinkId link : Ids<LinkId>(count_of(slice_->links))) {
    const double wired = slice_->links[link].speed;
    double& speed = mended.link_speed[link];
    if (speed == 0 || speed == wired || speed < share * wired) continue;
    speed = wired;
    differs = true;
  }
  return differs ? std::optional(Network(slice_, mended)) : std::nullopt;
}

Result<Network> Network::without_links_slower_than(double speed) const {
  std::vector<LinkId> slow;
  for (const LinkId link : Ids<LinkId>(count_of(slice_->links))) {
    if (speeds_[channel_of(link)] < speed) slow.push_back(link);
  }
  return without(slow);
}

bool Network::has_graph_of(const Network& other) const {
  const auto are_alike = [](const Link& a, const Link& b) {
    return a.ends == b.ends && a.ports == b.ports && a.speed == b.speed;
  };
  const Slice& its = other.slice();
  return speeds_ == other.speeds_ && alive_ == other.alive_ && slice_->shape == its.shape && slice_->grid == its.grid &&
         std::equal(slice_->links.begin(), slice_->links.end(), its.links.begin(), its.links.end(), are_alike);
}

std::vector<ChipId> Network::dead_chips() const {
  std::vector<ChipId> dead;
  for (const ChipId chip : Ids<ChipId>(chip_count())) {
    if (!is_alive(chip)) dead.push_back(chip);
  }
  return dead;
}

double Network::capacity(ChipId chip) const {
  double sum = 0;
  for (const Arc& arc : arcs(chip)) sum += speed(arc.channel);
  return sum;
}

ChannelId Network::channel_between(ChipId from, ChipId to) const {
  ChannelId best = kNoChannel;
  for (const Arc& arc : arcs(from)) {
    if (arc.to == to && (best == kNoChannel || speed(arc.channel) > speed(best))) best = arc.channel;
  }
  return best;
}

}  // namespace podsim::topology
