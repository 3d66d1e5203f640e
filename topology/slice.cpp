#include "topology/slice.h"

#include "base/text.h"

namespace podsim::topology {

Slice Slice::of_grid(std::string name, const Grid& grid, Rate link_rate) {
  Slice slice{
      .name = std::move(name), .chips = grid.shape.chips(), .link_rate = link_rate, .shape = grid.shape, .grid = grid};
  for (const ChipId chip : Ids<ChipId>(slice.chips)) {
    for (int axis = 0; axis < kAxes; ++axis) {
      const Port port = port_along(axis);
      if (const auto next = grid.neighbour(chip, port)) slice.links.push_back({{chip, *next}, {port, opposite(port)}});
    }
  }
  slice.index_ports();
  return slice;
}

void Slice::index_ports() {
  port_channels.assign(static_cast<size_t>(chips) * kPorts, kNoChannel);
  for (const ChannelId channel : Ids<ChannelId>(channel_count())) {
    port_channels[tail(channel) * kPorts + port_of(channel)] = channel;
  }
}

std::string_view Slice::kind() const {
  if (from_file || !grid) return "custom";
  if (grid->twist > 0) return "twisted";
  return grid->is_mesh() ? "mesh" : "torus";
}

std::string Slice::channel_name(ChannelId channel) const {
  if (!has_ports()) return fmt::format("{}-{}", tail(channel), head(channel));
  return fmt::format("{}:{}", chip_name(tail(channel)), port_name(port_of(channel)));
}

std::string Slice::chip_name(ChipId chip) const { return shape ? shape->position(chip) : std::to_string(chip); }

std::string Slice::chip_list(const std::vector<ChipId>& some) const {
  constexpr size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (size_t i = 0; i < std::min(some.size(), kMostNamed); ++i) {
    const bool has_position = shape && shape->rank > 1;
    names.push_back(has_position ? fmt::format("{} ({})", some[i], chip_name(some[i])) : std::to_string(some[i]));
  }
  if (some.size() > kMostNamed) names.push_back(fmt::format("{} more", some.size() - kMostNamed));
  return fmt::format("chip{} {}", some.size() == 1 ? "" : "s", listing(names, "and"));
}

Result<ChipId> Slice::parse_chip(std::string_view text) const {
  std::string_view inner = trim(text);
  if (inner.starts_with('(') && inner.ends_with(')')) inner = inner.substr(1, inner.size() - 2);
  const std::vector<std::string_view> parts = split(inner, ',');
  Coordinates at{};
  for (size_t i = 0; i < parts.size(); ++i) {
    const auto number = to_integer(parts[i]);
    if (!number || i >= kAxes) return bad_input("{} is not a chip; give its id, or x,y,z", quote(text));
    at[i] = static_cast<int>(std::clamp<std::int64_t>(*number, -1, chips));
  }
  if (parts.size() == 1) {
    if (at[0] >= 0 && at[0] < chips) return ChipId{at[0]};
    return bad_input("chip {} is outside {}, whose ids run from 0 to {}", inner, name, chips - 1);
  }
  PODSIM_ASSIGN(const Shape sides, shape_for("a chip given by coordinates"));
  if (count_of(parts) >= sides.rank && sides.contains(at)) return sides.chip_at(at);
  return bad_input("chip {} is not in {}, whose chips run from {} to {}", inner, name, chip_name(ChipId{0}),
                   chip_name(ChipId{chips - 1}));
}

Result<Shape> Slice::shape_for(std::string_view purpose) const {
  if (shape) return *shape;
  return bad_input("{} needs coordinates, and {} has none; start the file with a line such as '# shape 4x4x8'", purpose,
                   name);
}

}  // namespace podsim::topology
