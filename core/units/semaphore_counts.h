// The semaphores of one chip. A program may declare far more than it uses, so on a large slice only the first few take
// memory from the start.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <vector>

#include "core/units/dma.h"

namespace podsim::core {

struct SemaphoreCount {
  std::int64_t value = 0;
  std::int64_t coming = 0;  // announced, or under way within the chip
  std::int64_t waited = 0;
  Origin last_raiser;
  std::int64_t last_amount = 0;  // 0 if nothing has raised it
  bool by_dma = false;
};

class SemaphoreCounts {
 public:
  SemaphoreCounts(int cores, int per_core, int chips)
      : cores_(cores), first_(std::min(cores * per_core, kMostInArrays / chips)) {}

  // Negative for no semaphore.
  int index_of(SemaphoreId id) const { return id.number < 0 ? -1 : id.number * cores_ + id.core; }
  CoreId core_of(int index) const { return CoreId{index % cores_}; }
  int number_of(int index) const { return index / cores_; }

  // References last until one that was never used is changed.
  SemaphoreCount& to_change(int index) { return index < count_of(first_) ? first_[index] : others_[index]; }
  const SemaphoreCount& operator[](int index) const {
    static constexpr SemaphoreCount kUnused;
    if (index < count_of(first_)) return first_[index];
    const auto found = others_.find(index);
    return found == others_.end() ? kUnused : found->second;
  }

  // Of those of a core that are not zero, in order.
  std::vector<int> raised_numbers(CoreId core) const {
    std::vector<int> numbers;
    for (int index = core; index < count_of(first_); index += cores_) {
      if (first_[index].value != 0) numbers.push_back(number_of(index));
    }
    for (const auto& [index, count] : others_) {
      if (core_of(index) == core && count.value != 0) numbers.push_back(number_of(index));
    }
    std::ranges::sort(numbers);
    return numbers;
  }

 private:
  static constexpr int kMostInArrays = 1 << 21;  // of all chips together

  int cores_;
  std::vector<SemaphoreCount> first_;
  absl::flat_hash_map<int, SemaphoreCount> others_;
};

}  // namespace podsim::core
