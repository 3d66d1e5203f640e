// What is wired to what, before anything breaks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/shape.h"
#include "base/units.h"
#include "topology/grid.h"

namespace podsim::topology {

// A link carries both directions. A channel is one of them: channel 2l goes from link l's first end to its second.
enum LinkId : std::int32_t {};
enum ChannelId : std::int32_t { kNoChannel = -1 };

constexpr LinkId link_of(ChannelId channel) { return LinkId{channel / 2}; }
constexpr ChannelId channel_of(LinkId link, bool backwards = false) {
  return ChannelId{2 * link + (backwards ? 1 : 0)};
}
constexpr ChannelId reverse(ChannelId channel) { return ChannelId{channel ^ 1}; }

struct Link {
  std::array<ChipId, 2> ends;
  std::array<Port, 2> ports{kNoPort, kNoPort};
  double speed = 1;                // as a share of the slice's link rate
  std::optional<Seconds> latency;  // or else the machine's
  bool has_own_rate = false;       // from its wiring file
};

struct Slice {
  std::string name;
  int chips = 0;
  std::vector<Link> links;
  Rate link_rate;  // of the fastest link
  bool from_file = false;
  std::vector<ChipId> absent_chips;  // those that a wiring file marks as dead

  std::optional<Shape> shape;            // if the chips have coordinates
  std::vector<ChannelId> port_channels;  // if they also have ports: kPorts for each chip
  std::optional<Grid> grid;              // if the wiring is also regular; links then go from + ports to - ports

  static Slice of_grid(std::string name, const Grid& grid, Rate link_rate);

  // Fills port_channels from the links.
  void index_ports();

  // mesh, torus, twisted or custom
  std::string_view kind() const;
  bool has_ports() const { return !port_channels.empty(); }
  bool is_lattice() const { return grid && grid->is_lattice(); }
  // For code that only regular wirings reach.
  const Grid& regular_grid() const {
    PODSIM_CHECK(grid.has_value());
    return *grid;
  }
  int channel_count() const { return 2 * count_of(links); }

  ChannelId channel_at(ChipId chip, Port port) const { return port_channels[chip * kPorts + port]; }
  ChipId tail(ChannelId channel) const { return links[channel / 2].ends[channel % 2]; }
  ChipId head(ChannelId channel) const { return tail(reverse(channel)); }
  Port port_of(ChannelId channel) const { return links[channel / 2].ports[channel % 2]; }

  // The channel that leaves by the link's + port; without ports, its first.
  ChannelId from_plus_end(LinkId link) const { return channel_of(link, is_backwards(links[link].ports[0])); }

  // As --fault spells them: "0,0,3:+z" or "48-64"; "1,2,3" or "57".
  std::string channel_name(ChannelId channel) const;
  std::string chip_name(ChipId chip) const;
  // "chips 1, 2, 3 and 61 more"
  std::string chip_list(const std::vector<ChipId>& some) const;

  // "1,2,3" or an id.
  Result<ChipId> parse_chip(std::string_view text) const;
  // The chips' shape, or an error that says what needs it.
  Result<Shape> shape_for(std::string_view purpose) const;
};

}  // namespace podsim::topology
