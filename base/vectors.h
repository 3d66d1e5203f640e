// What the standard library lacks for vectors.
#pragma once

#include <algorithm>
#include <vector>

namespace podsim {

// Also sorts them.
template <typename T>
void keep_each_once(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace podsim
