// Turns the links that a file lists into a slice, by the same rules for every format.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.h"
#include "base/status.h"
#include "topology/slice.h"

namespace podsim::topology {

struct ListedLink {
  std::array<ChipId, 2> ends;
  std::array<std::string, 2> ports;  // both empty, or both given
  std::optional<Rate> rate;
  std::int64_t line = 0;
  std::optional<Seconds> latency;
};

class WiringBuilder {
 public:
  WiringBuilder(std::string path, Rate default_rate) : path_(std::move(path)), default_rate_(default_rate) {}

  // "shape" or "dead", before any link. Errors of these three calls are for the caller to locate.
  Status set_property(std::string_view name, std::string_view value);
  Status add_chip(ChipId chip);
  Status add_link(ListedLink link);

  const std::optional<Shape>& shape() const { return shape_; }
  Result<Slice> finish(Warnings& warnings) const;

 private:
  Status name_ports(ListedLink& link) const;
  Status note_repeat(const ListedLink& link, const ListedLink& earlier);
  Status check_every_chip_is_linked(const Slice& slice) const;

  std::string path_;
  Rate default_rate_;
  std::optional<Shape> shape_;
  std::vector<ChipId> dead_;
  int chips_ = 0;
  std::vector<ListedLink> links_;
  // A chip's port, or where there are no ports its neighbour, to the link there.
  absl::flat_hash_map<std::pair<int, std::string>, int> link_at_;
  std::vector<int> links_of_chip_ = std::vector<int>(kMaxChips);
  int repeats_ = 0;
  std::string first_repeat_;
};

}  // namespace podsim::topology
