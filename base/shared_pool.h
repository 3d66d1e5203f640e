// A pool whose records one region takes and others may use, while all of them run. Records never move.
#pragma once

#include "base/regions.h"

namespace podsim {

template <typename Record>
class SharedPool {
 public:
  explicit SharedPool(int regions) : blocks_(regions), shelves_(regions) {}

  // The record is as its last user left it.
  std::int32_t take(int region) {
    Shelf& shelf = shelves_[region];
    std::vector<std::int32_t>& free = shelf.free;
    if (!free.empty()) {
      const std::int32_t number = free.back();
      free.pop_back();
      return number;
    }
    const unsigned place = shelf.end++;
    const int block = block_of(place);
    std::vector<Record>& storage = shelf.storage[block];
    storage.reserve(size_t{1} << block);
    storage.emplace_back();
    if (storage.size() == 1) blocks_[region][block] = storage.data();
    return static_cast<std::int32_t>(place * Regions::kMost + region);
  }

  // It stays as it is until the next call of reclaim(), so that others may still read it.
  void give_back(int region, std::int32_t number) { shelves_[region].returned.push_back(number); }

  // While no region works. Calls clear(record) for each that was given back.
  void reclaim(auto clear) {
    for (Shelf& shelf : shelves_) {
      for (const std::int32_t number : shelf.returned) {
        clear((*this)[number]);
        shelves_[number % Regions::kMost].free.push_back(number);
      }
      shelf.returned.clear();
    }
  }

  Record& operator[](std::int32_t number) const {
    const unsigned place = static_cast<unsigned>(number) / Regions::kMost;
    const int block = block_of(place);
    return blocks_[static_cast<unsigned>(number) % Regions::kMost][block][place - (1U << block)];
  }

  // Those of all records that were ever taken.
  std::vector<std::int32_t> numbers() const {
    std::vector<std::int32_t> all;
    for (int region = 0; region < static_cast<int>(shelves_.size()); ++region) {
      for (unsigned place = 1; place < shelves_[region].end; ++place)
        all.push_back(static_cast<std::int32_t>(place * Regions::kMost + region));
    }
    return all;
  }

 private:
  // Block b has the places from 2^b up to 2^(b + 1).
  static constexpr int kBlocks = 28;
  static int block_of(unsigned place) { return static_cast<int>(std::bit_width(place)) - 1; }

  struct alignas(kCacheLine) Shelf {
    std::vector<std::int32_t> free;
    std::vector<std::int32_t> returned;  // by this region, whoever took them
    unsigned end = 1;
    std::array<std::vector<Record>, kBlocks> storage;
  };

  std::vector<std::array<Record*, kBlocks>> blocks_;  // by region, apart from all that changes often
  std::vector<Shelf> shelves_;
};

}  // namespace podsim
