#include "interconnect/routing/orbit_order.h"

#include <absl/container/btree_map.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/job.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {

OrbitOrder::OrbitOrder(const Network& network, const topology::Symmetry& symmetry, int virtual_channels)
    : network_(&network),
      symmetry_(&symmetry),
      layers_(virtual_channels),
      places_(static_cast<size_t>(symmetry.channel_orbits()) * layers_) {
  topology::HopSearch search(network);
  search.run(network.live_chips()[0]);
  std::vector<int> depth(network.chip_count());
  int deepest = 0;
  for (const ChipId chip : search.order()) {
    if (int& own = depth[symmetry.representative_of(chip)]; own == 0) own = ++deepest;
  }
  for (const ChipId chip : symmetry.representatives()) {
    for (const Arc& arc : network.arcs(chip)) {
      const int place = depth[symmetry.representative_of(arc.to)] < depth[chip] ? -depth[chip] : depth[chip];
      for (int layer = 0; layer < layers_; ++layer)
        places_of(symmetry.orbit_of(arc.channel))[layer] = place + layer * (2 * deepest + 1);
    }
  }
  renumber();
}

void OrbitOrder::renumber() {
  std::vector<int> lanes(places_.size());
  std::iota(lanes.begin(), lanes.end(), 0);
  std::ranges::stable_sort(lanes, {}, [&](int lane) { return places_[lane]; });
  for (int place = 0; const int lane : lanes) places_[lane] = place++;
}

LaneOrder OrbitOrder::lanes() const {
  std::vector<Lane> lanes;
  for (const ChipId chip : network_->live_chips()) {
    for (const Arc& arc : network_->arcs(chip)) {
      for (int layer = 0; layer < layers_; ++layer) lanes.push_back({arc.channel, layer});
    }
  }
  std::ranges::stable_sort(lanes, {}, [&](const Lane& lane) { return places_at(lane.channel)[lane.virtual_channel]; });
  return {*network_, std::move(lanes), "each path rises through one order of all links' channels"};
}

std::pair<double, double> OrbitOrder::window(const ShortPath& path, int hop) const {
  double low = -1;
  auto high = static_cast<double>(places_.size());
  for (int before = 0; before < hop; ++before) {
    const double* const places = places_at(path[before]);
    double next = HUGE_VAL;
    for (int layer = layers_ - 1; layer >= 0; --layer) next = places[layer] > low ? places[layer] : next;
    low = next;
  }
  for (int after = count_of(path) - 1; after > hop; --after) {
    const double* const places = places_at(path[after]);
    double next = -HUGE_VAL;
    for (int layer = 0; layer < layers_; ++layer) next = places[layer] < high ? places[layer] : next;
    high = next;
  }
  return {low, high};
}

// Windows end at the places of the few lanes that come before or after this one on some path.
void OrbitOrder::move_lane(int orbit, int layer, const std::vector<std::pair<double, double>>& windows) {
  double* const places = places_of(orbit);
  absl::btree_map<double, int> changes;
  for (const auto& [low, high] : windows) {
    bool is_served = false;
    for (int other = 0; other < layers_; ++other)
      is_served |= other != layer && low < places[other] && places[other] < high;
    if (is_served) continue;
    ++changes[low];
    --changes[high];
  }
  int most = 0;
  int open = 0;
  double start = 0;
  for (const auto& [place, change] : changes) {
    if (open > most) {
      most = open;
      places[layer] = start + (place - start) * (0.25 + random_.fraction() / 2);
    }
    open += change;
    start = place;
  }
  std::sort(places, places + layers_);
}

void OrbitOrder::fit_to(const std::vector<ShortPath>& paths) {
  std::vector<std::vector<Use>> uses(symmetry_->channel_orbits());
  for (int path = 0; path < count_of(paths); ++path) {
    for (int hop = 0; hop < count_of(paths[path]); ++hop)
      uses[symmetry_->orbit_of(paths[path][hop])].push_back({path, hop});
  }
  std::vector<std::pair<double, double>> windows;
  for (int orbit = 0; orbit < count_of(uses); ++orbit) {
    stop_if_cancelled();
    windows.clear();
    for (const auto [path, hop] : uses[orbit]) {
      if (const auto own = window(paths[path], hop); own.first < own.second) windows.push_back(own);
    }
    for (int layer = 0; layer < layers_; ++layer) move_lane(orbit, layer, windows);
  }
  renumber();
}

}  // namespace podsim::interconnect
