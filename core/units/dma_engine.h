// A chip's DMAs, signals and semaphores.
//
// A DMA within the chip first waits out its fixed cost, which overlaps with any other's. It then shares a server
// equally with the DMAs that are moving on it: HBM is one server, for both cores and both directions. Its semaphores
// rise as the data moves. Timing changes only when a DMA joins or leaves a server, so looking at the engine more often
// changes nothing.
//
// The network times what goes between chips, and announces it ahead as rises. Such a DMA also takes its share of HBM's
// time, as it starts and as it ends, which slows the others but not itself.
#pragma once

#include <cstdint>
#include <memory>
#include <queue>
#include <string>
#include <vector>

#include "base/clock.h"
#include "base/pool.h"
#include "base/trace.h"
#include "core/units/dma.h"
#include "core/units/semaphore_counts.h"

namespace podsim::core {

// Evenly spaced packets that leave the chip or reach it, or a signal.
struct Rise {
  SemaphoreId semaphore;
  Origin origin;
  std::int64_t whole = 0;  // the DMA's granules, or the signal's count
  Time first = 0;
  Time interval = 0;
  std::int64_t packets = 1;
  std::int64_t bytes_before = 0;
  std::int64_t packet_bytes = 0;  // 0 for a signal
  std::int64_t tag = -1;
  bool ends_dma = false;
  bool lands_in_hbm = false;
  std::shared_ptr<Cargo> cargo;  // null without values
};

class DmaEngine {
 public:
  // Moves data into SMEM, and with `moves_all` everywhere. It records DMAs if there is a trace, in the group `title` +
  // the core.
  DmaEngine(const Machine& machine, const Clock& clock, int cores, SemaphoreCounts counts, Memories& memories,
            bool moves_all, Trace* trace, std::string title);

  // The cycle at which a DMA next joins or leaves a server, or a rise ends.
  Cycle next_event() const { return next_event_; }
  void advance_to(Cycle now);

  int in_flight(CoreId core) const { return in_flight_[core]; }
  // Within the chip.
  void start(const Dma& dma);
  void signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount);
  // Between chips. The DMA is in flight until a rise says that it has left.
  void start_remote(const Dma& dma);
  void expect(Rise rise);
  // Drops the DMA's packets from this time on, which is not before the present.
  void take_back(std::int64_t tag, Time from);

  // As of the last advance_to().
  const SemaphoreCount& count(SemaphoreId id);
  std::vector<int> raised_numbers(CoreId core);
  void take(SemaphoreId id, std::int64_t amount);
  // The first cycle from `from` at which the semaphore holds this much, if that comes before the next event.
  Cycle first_cycle_with(SemaphoreId id, std::int64_t amount, Cycle from) const;

  Cycle last_landing() const { return last_landing_; }
  double hbm_bytes() const { return hbm_bytes_; }
  double hbm_busy_cycles() const { return servers_[0].busy; }
  std::int64_t dmas_started() const { return dmas_started_; }

 private:
  template <typename T>
  using Earliest = std::priority_queue<T, std::vector<T>, std::greater<>>;
  static constexpr int kNothing = -1;

  // What a copy or a rise adds to semaphores.
  struct Share {
    std::array<int, 2> counts{kNothing, kNothing};
    std::int64_t amount = 0;
    std::int64_t credited = 0;
    int place = kNothing;  // in its list of those that are under way
  };
  struct Copy : Share {
    Origin origin;
    std::string_view name;
    int hbm_ends = 0;
    int server = 0;
    double work = 0;      // cycles of a server to itself
    double done_at = -1;  // of its server's `served`; negative until it moves
    std::shared_ptr<Cargo> cargo;
  };
  struct Expected : Share {
    Rise rise;
    std::int64_t serial = 0;  // of its event
  };
  struct Server {
    double anchor = 0;  // when `served` was last brought up to date
    double served = 0;  // what a DMA would have got that had been there since the server was last idle
    double busy = 0;
    Earliest<std::pair<double, int>> moving;  // by done_at

    double next_end() const;
    double served_at(double time) const;
  };
  struct Event {
    double time;
    std::int64_t serial;
    int number;
    bool is_copy;

    bool operator>(const Event& other) const { return std::tie(time, serial) > std::tie(other.time, other.serial); }
  };

  int index_of(SemaphoreId id) const { return counts_.index_of(id); }
  void promise(const Share& share, const Origin& origin, std::int64_t whole, bool by_dma);
  void credit(Share& share, std::int64_t total);
  void credit(Copy& copy, std::int64_t total);
  void credit(Expected& expected, std::int64_t packets);
  void trace_count(int index) const;
  void catch_up();
  std::int64_t arrived(const Copy& copy, Cycle cycle) const;
  std::int64_t packets_by(const Rise& rise, Cycle cycle) const;

  void expect_at(Rise rise, Cycle end);
  void find_next_event();
  void join(int server, double time, double work, int number);
  void use_hbm(double time, std::int64_t bytes, double efficiency);
  void end_copy(Server& server, double time);
  void end_rise(int number, double time);

  const Machine* machine_;
  const Clock* clock_;
  Memories* memories_;
  bool moves_all_;
  Trace* trace_;
  std::string title_;
  SemaphoreCounts counts_;
  std::vector<int> in_flight_;
  std::vector<Server> servers_;
  Pool<Copy> copies_;
  Pool<Expected> rises_;
  std::vector<int> copies_under_way_;
  std::vector<int> rises_under_way_;
  absl::flat_hash_map<std::pair<int, Cycle>, int>
      signals_due_;  // by semaphore and arrival, while very many are under way
  Earliest<Event> events_;
  std::int64_t serial_ = 0;
  Cycle now_ = 0;
  Cycle caught_up_at_ = -1;
  Cycle next_event_ = kNever;
  double next_time_ = 0;
  int next_server_ = kNothing;  // whose DMA ends then, unless the first of events_ is next
  Cycle last_landing_ = 0;
  double hbm_bytes_ = 0;
  std::int64_t dmas_started_ = 0;
};

}  // namespace podsim::core
