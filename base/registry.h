// Things that are chosen by name, and to which users may add their own.
#pragma once

#include <algorithm>
#include <mutex>
#include <vector>

#include "base/text.h"

namespace podsim {

// An entry has a `name`. Any number of threads may use a registry at once, so entries are handed out as copies.
template <typename Entry>
class Registry {
 public:
  // It takes the place of an entry of the same name.
  void add(Entry entry) {
    const std::scoped_lock lock(mutex_);
    const auto has_name = [&](const Entry& other) { return same_name(other.name, entry.name); };
    if (const auto known = std::find_if(entries_.begin(), entries_.end(), has_name); known != entries_.end()) {
      std::swap(*known, entry);
    } else {
      entries_.push_back(std::move(entry));
    }
  }

  // The error for an unknown name suggests the nearest. `what` is the noun for it, such as "routing".
  Result<Entry> find(std::string_view what, std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    PODSIM_ASSIGN(const Entry* entry, find_named(entries_, what, name));
    return *entry;
  }

  // In the order in which they were added.
  std::vector<Entry> entries() const {
    const std::scoped_lock lock(mutex_);
    return entries_;
  }

 private:
  mutable std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace podsim
