#include "sim/route_cache.h"

#include <algorithm>
#include <cmath>

namespace podsim::sim {
namespace {

bool same_machine(const std::optional<Settings>& one, const std::optional<Settings>& other) {
  if (!one || !other) return !one && !other;
  return one->machine == other->machine && one->overrides == other->overrides;
}

}  // namespace

std::shared_ptr<RouteCache::Entry> RouteCache::entry_for(const Key& key) {
  // Routes take memory for each pair of chips. This is room for those of two whole pods, or of many small slices.
  constexpr double kMostPairs = 2.0 * 4096 * 4096;
  constexpr size_t kMostEntries = 64;
  const std::scoped_lock lock(mutex_);
  const auto known = std::find_if(entries_.begin(), entries_.end(), [&](const std::shared_ptr<Entry>& entry) {
    return entry->key.routing == key.routing && entry->key.origin == key.origin &&
           entry->key.virtual_channels == key.virtual_channels && same_machine(entry->key.seen, key.seen) &&
           entry->key.network->has_graph_of(*key.network);
  });
  if (known == entries_.end()) {
    entries_.push_front(std::make_shared<Entry>(key));
  } else {
    std::rotate(entries_.begin(), known, known + 1);
  }
  size_t kept = 0;
  for (double pairs = 0; kept < std::min(entries_.size(), kMostEntries) && pairs < kMostPairs; ++kept)
    pairs += std::pow(entries_[kept]->key.network->chip_count(), 2);
  entries_.resize(kept);
  return entries_.front();
}

Result<interconnect::Router> RouteCache::router_for(const Key& key, Make make, Warnings& warnings) {
  const std::shared_ptr<Entry> entry = entry_for(key);
  const auto& [router, of_making] = entry->made.get([&] {
    Warnings own;
    Result<interconnect::Router> made = make(own);
    return std::pair(std::move(made), own);
  });
  warnings.insert(warnings.end(), of_making.begin(), of_making.end());
  if (!router.ok()) return router.status();
  return router->for_twin(key.network);
}

}  // namespace podsim::sim
