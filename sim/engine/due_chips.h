// The next window in which each chip has something to do. Each region may use it for its own chips while others do.
#pragma once

#include "base/regions.h"
#include "base/window_queue.h"

namespace podsim::sim {

class DueChips {
 public:
  DueChips(const Regions& regions, Time window) : regions_(regions) {
    for (int region = 0; region < regions.count(); ++region)
      queues_.push_back({WindowQueue(window, regions.size(region))});
  }

  void wake(ChipId chip, Time time) {
    const int region = regions_.of(chip);
    queues_[region].due.wake(chip - regions_.first(region), time);
  }

  Time next_start() {
    Time next = kEndOfTime;
    for (Queue& queue : queues_) next = std::min(next, queue.due.next_start());
    return next;
  }

  template <typename Visit>
  void drain(int region, Time start, Visit visit) {
    queues_[region].due.drain(start, [&](int place) { visit(ChipId{regions_.first(region) + place}); });
  }

 private:
  struct alignas(kCacheLine) Queue {
    WindowQueue due;
  };

  Regions regions_;
  std::vector<Queue> queues_;
};

}  // namespace podsim::sim
