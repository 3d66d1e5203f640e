// Shares one simulation among threads without changing its result.
//
// The chips are cut into regions, in a way that depends only on their number. Within a window of time each region works
// on its own, and reaches the others by mail, which is read in a fixed order. So it makes no difference whether the
// regions take turns on one thread or run side by side.
#pragma once

#include <absl/functional/function_ref.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/units.h"

namespace podsim {

// What different threads write is kept so many bytes apart, which spares their caches.
inline constexpr size_t kCacheLine = 64;

// Stretches of chip ids, all but the last of the same size.
class Regions {
 public:
  static constexpr int kMost = 16;

  Regions(int chips, int most) : chips_(chips) {
    while (count() > most) ++bits_;
  }

  int count() const { return ((chips_ - 1) >> bits_) + 1; }
  int of(ChipId chip) const { return chip >> bits_; }
  ChipId first(int region) const { return ChipId{region << bits_}; }
  int size(int region) const { return std::min(1 << bits_, chips_ - first(region)); }

 private:
  int chips_;
  int bits_ = 5;  // a region of fewer than 32 chips would do little but write letters
};

// A loop over the regions that is run once in each window. It uses threads only while that is worth waking them.
class RegionLoop {
 public:
  void run(int regions, bool allows_threads, absl::FunctionRef<void(int)> work);

 private:
  std::chrono::steady_clock::duration last_time_{};
};

// Each region may post and collect while the others do. What it collects was posted before the last turn().
template <typename Letter>
class Mail {
 public:
  explicit Mail(int regions) : regions_(regions), boxes_(size_t{2} * regions * regions), desks_(regions) {}

  // What has been posted since the last turn. The sender adds to it.
  std::vector<Letter>& box(int from, int to) {
    desks_[from].addressees |= 1U << to;
    return letters(side_, from, to);
  }

  // While no region works. Returns whether anything was posted.
  bool turn() {
    bool has_any = false;
    for (int from = 0; from < regions_; ++from) {
      for (unsigned bits = std::exchange(desks_[from].addressees, 0); bits != 0; bits &= bits - 1) {
        desks_[std::countr_zero(bits)].senders[side_] |= 1U << from;
        has_any = true;
      }
    }
    side_ = 1 - side_;
    return has_any;
  }

  // Calls read(letters) for each sender in order.
  template <typename Read>
  void collect(int to, Read read) {
    for (unsigned bits = std::exchange(desks_[to].senders[1 - side_], 0); bits != 0; bits &= bits - 1) {
      std::vector<Letter>& own = letters(1 - side_, std::countr_zero(bits), to);
      read(std::span<const Letter>(own));
      own.clear();
      // In a barrier, all regions write to one after another, and each box would keep room for its busiest moment.
      if (own.capacity() * sizeof(Letter) > kMostBytesKept) own.shrink_to_fit();
    }
  }

 private:
  static constexpr size_t kMostBytesKept = 1 << 19;

  struct alignas(kCacheLine) Box {
    std::vector<Letter> letters;
  };
  // A bit for each region.
  struct alignas(kCacheLine) Desk {
    unsigned addressees = 0;
    std::array<unsigned, 2> senders{};
  };

  std::vector<Letter>& letters(int side, int from, int to) {
    return boxes_[(side * regions_ + from) * regions_ + to].letters;
  }

  int regions_;
  int side_ = 0;  // of the boxes that are being filled
  std::vector<Box> boxes_;
  std::vector<Desk> desks_;
};

}  // namespace podsim
