#include "topology/symmetry.h"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <numeric>

namespace podsim::topology {
namespace {

// Once one chip's image is chosen, the ports decide those of all others.
class MoveFinder {
 public:
  explicit MoveFinder(const Network& network) : network_(&network), image_(network.chip_count(), kUnmoved) {}

  bool finds(ChipId from, ChipId to) {
    for (const ChipId chip : reached_) image_[chip] = kUnmoved;
    reached_.assign(1, from);
    image_[from] = to;
    for (size_t next = 0; next < reached_.size(); ++next) {
      if (!extends_from(reached_[next])) return false;
    }
    return reached_.size() == image_.size();
  }

  const std::vector<ChipId>& image() const { return image_; }

 private:
  static constexpr ChipId kUnmoved{-1};

  bool extends_from(ChipId chip) {
    const Slice& slice = network_->slice();
    if (network_->is_alive(chip) != network_->is_alive(image_[chip])) return false;
    for (const Port port : Ids<Port>(kPorts)) {
      const ChannelId own = slice.channel_at(chip, port);
      const ChannelId moved = slice.channel_at(image_[chip], port);
      if (own == kNoChannel && moved == kNoChannel) continue;
      if (own == kNoChannel || moved == kNoChannel || network_->speed(own) != network_->speed(moved) ||
          slice.port_of(reverse(own)) != slice.port_of(reverse(moved)))
        return false;
      ChipId& neighbours_image = image_[slice.head(own)];
      if (neighbours_image == kUnmoved) {
        neighbours_image = slice.head(moved);
        reached_.push_back(slice.head(own));
      }
      if (neighbours_image != slice.head(moved)) return false;
    }
    return true;
  }

  const Network* network_;
  std::vector<ChipId> image_;
  std::vector<ChipId> reached_;
};

// Few chips look like one beside a fault, so most wrong moves of it fail at once.
ChipId most_unusual_chip(const Network& network) {
  const std::vector<ChipId>& chips = network.live_chips();
  return *std::min_element(chips.begin(), chips.end(),
                           [&](ChipId a, ChipId b) { return network.capacity(a) < network.capacity(b); });
}

}  // namespace

Symmetry Symmetry::none(const Network& network) {
  const Ids<ChipId> chips(network.chip_count());
  std::vector<ChipId> themselves;
  for (const ChipId chip : chips) themselves.push_back(chip);
  return {network, std::move(themselves)};
}

Symmetry Symmetry::of(const Network& network) {
  if (!network.slice().has_ports()) return none(network);
  const int chips = network.chip_count();
  if (network.is_regular() && network.slice().is_lattice()) return {network, std::vector<ChipId>(chips)};
  boost::disjoint_sets_with_storage<> orbits(chips);
  const ChipId start = most_unusual_chip(network);
  MoveFinder finder(network);
  for (const ChipId target : network.live_chips()) {
    if (orbits.find_set(int{target}) == orbits.find_set(int{start}) || !finder.finds(start, target)) continue;
    for (int chip = 0; chip < chips; ++chip) orbits.union_set(chip, int{finder.image()[chip]});
  }
  std::vector<ChipId> first_of_set(chips);
  for (int chip = chips - 1; chip >= 0; --chip) first_of_set[orbits.find_set(chip)] = ChipId{chip};
  std::vector<ChipId> first_of_orbit(chips);
  for (int chip = 0; chip < chips; ++chip) first_of_orbit[chip] = first_of_set[orbits.find_set(chip)];
  return {network, std::move(first_of_orbit)};
}

Symmetry Symmetry::of_shifts(const Network& network, std::span<const ChipId> displacements) {
  std::vector<ChipId> first_of_orbit(network.chip_count(), ChipId{-1});
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
    if (first_of_orbit[chip] >= 0) continue;
    for (const ChipId shift : displacements) first_of_orbit[network.slice().regular_grid().add(chip, shift)] = chip;
  }
  return {network, std::move(first_of_orbit)};
}

Symmetry::Symmetry(const Network& network, std::vector<ChipId> first_of_orbit)
    : network_(&network),
      first_of_orbit_(std::move(first_of_orbit)),
      order_(static_cast<int>(std::count(first_of_orbit_.begin(), first_of_orbit_.end(), ChipId{0}))),
      orbit_of_channel_(network.channel_count()) {
  for (const ChipId chip : network.live_chips()) {
    if (first_of_orbit_[chip] == chip) representatives_.push_back(chip);
  }
  std::iota(orbit_of_channel_.begin(), orbit_of_channel_.end(), 0);
  if (order_ == 1) return;
  const Slice& slice = network.slice();
  for (int orbits = 0; const ChannelId channel : slice.port_channels) {
    if (channel == kNoChannel) continue;
    const ChannelId first = slice.channel_at(first_of_orbit_[slice.tail(channel)], slice.port_of(channel));
    orbit_of_channel_[channel] = first == channel ? orbits++ : orbit_of_channel_[first];
  }
}

std::vector<ChannelId> Symmetry::move_taking(ChipId from, ChipId to) const {
  const Slice& slice = network_->slice();
  MoveFinder finder(*network_);
  PODSIM_CHECK(from == to || finder.finds(from, to));
  std::vector<ChannelId> moved;
  for (const ChannelId channel : Ids<ChannelId>(slice.channel_count()))
    moved.push_back(from == to ? channel
                               : slice.channel_at(finder.image()[slice.tail(channel)], slice.port_of(channel)));
  return moved;
}

void Symmetry::fold(std::span<const double> by_channel, std::span<double> by_orbit) const {
  std::fill(by_orbit.begin(), by_orbit.end(), 0);
  for (size_t channel = 0; channel < by_channel.size(); ++channel)
    by_orbit[orbit_of_channel_[channel]] += by_channel[channel];
}

std::vector<double> Symmetry::unfolded(std::span<const double> by_orbit) const {
  std::vector<double> by_channel(orbit_of_channel_.size());
  for (size_t channel = 0; channel < by_channel.size(); ++channel)
    by_channel[channel] = by_orbit[orbit_of_channel_[channel]];
  return by_channel;
}

std::vector<double> Symmetry::completed(std::span<const double> by_channel) const {
  std::vector<double> by_orbit(channel_orbits());
  fold(by_channel, by_orbit);
  return unfolded(by_orbit);
}

}  // namespace podsim::topology
