// Paths for some pairs of chips, packed into one array.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

using Pair = std::pair<ChipId, ChipId>;

class StoredPaths {
 public:
  explicit StoredPaths(int chips) : chips_(chips), has_path_(static_cast<size_t>(chips) * chips) {}

  bool contains(ChipId src, ChipId dst) const { return has_path_[key(src, dst)]; }
  std::span<const ChannelId> at(ChipId src, ChipId dst) const { return path_in(places_.at(key(src, dst))); }

  void store(ChipId src, ChipId dst, std::span<const ChannelId> path) {
    Place& place = places_[key(src, dst)];
    if (path.size() > place.size) {
      place.start = channels_.size();
      channels_.resize(channels_.size() + path.size());
    }
    place.size = path.size();
    std::copy(path.begin(), path.end(), channels_.begin() + static_cast<std::ptrdiff_t>(place.start));
    if (!contains(src, dst)) pairs_.emplace_back(src, dst);
    has_path_[key(src, dst)] = true;
  }

  // In the order in which they first got a path.
  const std::vector<Pair>& pairs() const { return pairs_; }

  // In no fixed order.
  void for_each(PathVisitor visit) const {
    for (const auto& [pair, place] : places_) visit(path_in(place));
  }

 private:
  struct Place {
    std::uint64_t start : 44 = 0;
    std::uint64_t size : 20 = 0;
  };

  int key(ChipId src, ChipId dst) const { return src * chips_ + dst; }
  std::span<const ChannelId> path_in(Place place) const { return {channels_.data() + place.start, place.size}; }

  int chips_;
  std::vector<bool> has_path_;
  absl::flat_hash_map<int, Place> places_;
  std::vector<Pair> pairs_;
  std::vector<ChannelId> channels_;
};

}  // namespace podsim::interconnect
