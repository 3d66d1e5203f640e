// The event queue, for conservative lookahead. Nothing reaches another part of the machine in less than a fixed delay,
// so time advances in windows of that length, and within one each part runs on its own. The queue need only know the
// next window in which each part has something to do.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "base/clock.h"

namespace podsim {

class WindowQueue {
 public:
  WindowQueue(Time width, int parts)
      : width_(width), words_((parts + kBits - 1) / kBits), due_(parts, kEndOfTime), near_(kBits * words_) {}

  // The part is visited in the window of this time, or sooner; then it must ask again.
  void wake(int part, Time time) {
    if (time >= due_[part]) return;
    const std::int64_t window = time < start_ + width_ ? window_ : time / width_;
    due_[part] = window * width_;
    if (window - window_ < kBits) return mark(part, window);
    far_.emplace(window, part);
  }

  // The start of the first window in which a part is due, or kEndOfTime.
  Time next_start() {
    while (!far_.empty() && due_[far_.top().second] != far_.top().first * width_) far_.pop();
    Time next = far_.empty() ? kEndOfTime : far_.top().first * width_;
    if (occupied_ != 0)
      next =
          std::min(next, start_ + width_ * std::countr_zero(std::rotr(occupied_, static_cast<int>(window_ % kBits))));
    return next;
  }

  // What is woken for an earlier time is then due in the window from `start`. No earlier window may be due.
  void skip_to(Time start) {
    start_ = start;
    window_ = start / width_;
  }

  // Visits, by number, the parts that are due in the window from `start`, and those that are woken for it meanwhile.
  template <typename Visit>
  void drain(Time start, Visit visit) {
    skip_to(start);
    for (; !far_.empty() && far_.top().first <= window_; far_.pop()) mark(far_.top().second, window_);
    const std::uint64_t bucket = std::uint64_t{1} << (window_ % kBits);
    std::uint64_t* const words = near_.data() + window_ % kBits * words_;
    while ((occupied_ & bucket) != 0) {
      occupied_ &= ~bucket;
      for (int word = 0; word < words_; ++word) {
        for (std::uint64_t bits = std::exchange(words[word], 0); bits != 0; bits &= bits - 1) {
          const int part = word * kBits + std::countr_zero(bits);
          if (due_[part] != start) continue;
          due_[part] = kEndOfTime;
          visit(part);
        }
      }
    }
    start_ += width_;
    ++window_;
  }

 private:
  static constexpr int kBits = 64;
  using Later = std::pair<std::int64_t, int>;

  void mark(int part, std::int64_t window) {
    near_[window % kBits * words_ + part / kBits] |= std::uint64_t{1} << (part % kBits);
    occupied_ |= std::uint64_t{1} << (window % kBits);
  }

  Time width_;
  int words_;
  Time start_ = 0;  // of the first window that is not over
  std::int64_t window_ = 0;
  std::vector<Time> due_;            // the start of each part's next window
  std::vector<std::uint64_t> near_;  // for each of the next 64 windows, a bit for each part
  std::uint64_t occupied_ = 0;
  std::priority_queue<Later, std::vector<Later>, std::greater<>> far_;
};

}  // namespace podsim
