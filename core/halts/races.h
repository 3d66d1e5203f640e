// Finds accesses to the same bytes, one of them a write, that nothing orders. They race even if the timing was kind.
//
// Order is happens-before, kept in vector clocks: a core's instructions are in order, a DMA comes after what its core
// did before, and a wait comes after the signals and DMAs that it must have counted. A semaphore does not know who
// raised it, so a wait has counted one only if all the others could not have made up the amount. Some of those others
// start only after the wait, though nothing makes them; a first run finds them, and a second takes them into account.
// A core's DMAs to another chip arrive in order, and so do its signals; DMAs within a chip do not.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/units/dma.h"

namespace podsim::core {

struct Race {
  struct Side {
    Origin origin;
    bool writes;
  };

  Side earlier;
  Side later;
  DmaEnd place;            // of the first byte that both touch
  std::int64_t count = 1;  // of races between the same two lines
};

class RaceDetector {
 public:
  static constexpr size_t kMostRaces = 100;

  struct LateRaises;

  // `late` is what an earlier run of the same job found, or null.
  RaceDetector(int chips, int cores, std::shared_ptr<const LateRaises> late);

  void access(const Origin& origin, Space space, std::int64_t address, std::int64_t bytes, bool writes);
  void start(const Dma& dma);
  void signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount);
  void wait(SemaphoreId semaphore, std::int64_t amount);

  const std::vector<Race>& races() const { return races_; }
  // Null if there were none.
  std::shared_ptr<const LateRaises> late_raises() const { return found_late_; }

 private:
  // A point in a core's history. Ticks start at 1.
  struct Epoch {
    int thread = -1;
    std::int64_t tick = 0;
  };
  using Clocks = std::vector<std::uint32_t>;
  struct Thread {
    std::shared_ptr<Clocks> known;  // shared with what it has sent, until it learns more
    std::int64_t tick = 1;
    bool has_sent = false;  // at this tick; signals and DMAs in a row share one
  };
  // The waits that counted a DMA, on each of its semaphores.
  struct Witnesses {
    Epoch read;
    Epoch whole;
    std::int64_t stream = 0;
    std::int64_t target = -1;                           // its first address, if it writes one unbroken stretch
    std::vector<std::pair<std::int64_t, Epoch>> parts;  // the bytes that had arrived at earlier waits
  };
  struct Touch {
    Origin origin;
    Epoch epoch;
    std::shared_ptr<Witnesses> dma;  // null for a load or store
  };
  struct Segment {
    std::int64_t end;
    std::optional<Touch> write;
    std::vector<Touch> reads;
  };
  using Shadow = std::map<std::int64_t, Segment>;
  struct Raiser {
    Epoch epoch;
    std::shared_ptr<Clocks> known;
    std::int64_t amount;
    std::int64_t stream;  // those of one stream arrive in order
    std::shared_ptr<Witnesses> dma;
    bool only_read = false;
  };
  struct Ledger {
    std::vector<Raiser> open;  // that no wait is known to have counted
    std::int64_t raised = 0;   // by those
    std::int64_t waited = 0;   // beyond the others
    std::int64_t waits = 0;
    std::array<std::int64_t, 8> wait_ticks{};  // of the latest
    std::int64_t first_stream = 0;
    bool has_several_streams = false;
  };

  int thread_of(ChipId chip, CoreId core) const { return chip * cores_ + core; }
  Epoch act(int thread);
  Epoch send(int thread);
  bool knows(int thread, Epoch epoch) const;
  bool is_before(const Touch& touch, bool wrote, int thread, std::int64_t end) const;
  void touch(const DmaEnd& place, std::int64_t bytes, const Touch& now, bool writes);
  void report(const Race& race);
  Ledger& ledger_of(SemaphoreId id) { return ledgers_[{thread_of(id.chip, id.core), id.number}]; }
  void raise(SemaphoreId id, Raiser raiser);
  static std::vector<std::int64_t> amounts_behind(const std::vector<Raiser>& open, std::span<const Raiser> late);
  void learn(int thread, const Raiser& raiser, const Clocks*& last_merged);

  int cores_;
  std::vector<Thread> threads_;
  std::vector<Shadow> shadows_;  // by thread and memory; those that a chip shares are under its first core
  absl::flat_hash_map<std::pair<int, int>, Ledger> ledgers_;
  std::int64_t unordered_streams_ = 0;
  std::vector<Race> races_;
  std::shared_ptr<const LateRaises> known_late_;
  std::shared_ptr<LateRaises> found_late_;
};

// By thread, semaphore and the number of the wait.
struct RaceDetector::LateRaises {
  absl::flat_hash_map<std::tuple<int, int, std::int64_t>, std::vector<Raiser>> by_wait;
  std::int64_t count = 0;
};

}  // namespace podsim::core
