// A chip's DMAs, signals and semaphores.
//
// A DMA first waits out its fixed cost, which overlaps with any other's. It then shares a server equally with the DMAs
// that are moving on it: HBM is one server, for both cores and both directions. Its semaphores rise as the data moves.
// Timing changes only when a DMA joins or leaves a server, so looking at the engine more often changes nothing.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/trace.h"
#include "core/timing.h"
#include "core/units/memory.h"

namespace podsim::core {

struct DmaEnd {
  Space space = Space::kHbm;
  CoreId core{};
  std::int64_t address = 0;
  std::int64_t stride = 0;
};

struct SemaphoreId {
  CoreId core{};
  int number = -1;  // -1 for none

  friend bool operator==(const SemaphoreId&, const SemaphoreId&) = default;
};

// Who started a DMA or sent a signal.
struct Origin {
  CoreId core{};
  int pc = 0;
  int line = 0;
  Cycle cycle = 0;
};

struct Dma {
  Origin origin;
  DmaEnd to;
  DmaEnd from;
  std::int64_t bytes_per_step = 0;
  std::int64_t steps = 1;
  std::array<SemaphoreId, 2> semaphores;
};

class DmaEngine {
 public:
  struct Count {
    std::int64_t value = 0;
    std::int64_t waited = 0;
    Origin last_raiser;
    std::int64_t last_amount = 0;  // 0 if nothing has raised it
  };

  // Moves data if there are memories, and records DMAs if there is a trace.
  DmaEngine(const Machine& machine, const Program& program, Memories* memories, Trace* trace);

  // The cycle at which a DMA next joins or leaves a server, or a signal lands.
  Cycle next_event() const { return next_event_; }
  void advance_to(Cycle now);

  bool has_room(CoreId core) const { return in_flight_[core] < machine_->dmas_in_flight; }
  void start(const Dma& dma);
  void signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount);

  const Count& count(SemaphoreId id) const { return counts_[id.core * semaphores_per_core_ + id.number]; }
  void take(SemaphoreId id, std::int64_t amount);
  // The first cycle from `from` at which the semaphore holds this much, if that comes before the next event.
  Cycle first_cycle_with(SemaphoreId id, std::int64_t amount, Cycle from) const;

  double hbm_bytes() const { return hbm_bytes_; }
  double hbm_busy_cycles() const { return servers_[0].busy; }
  std::int64_t dmas_started() const { return dmas_started_; }

 private:
  struct Server {
    double anchor = 0;  // when its DMAs' `done` was last brought up to date
    int moving = 0;
    double busy = 0;
  };
  struct Transfer {
    Dma dma;
    std::int64_t amount;  // granules, or a signal's count
    double begin;
    double work = 0;  // cycles of a server to itself; 0 for a signal
    int server = 0;
    bool is_moving = false;
    double done = 0;
    std::int64_t credited = 0;
    int lane = 0;
  };

  Count& count_at(SemaphoreId id) { return counts_[id.core * semaphores_per_core_ + id.number]; }
  void add(Transfer transfer);
  double event_time(const Transfer& transfer) const;
  void find_next_event();
  void settle(int index, double time);
  void finish(const Transfer& transfer, double time);
  std::int64_t arrived(const Transfer& transfer, double time) const;
  void credit(Transfer& transfer, std::int64_t total);

  const Machine* machine_;
  Memories* memories_;
  Trace* trace_;
  int semaphores_per_core_;
  std::vector<Count> counts_;
  std::vector<int> in_flight_;
  std::vector<Server> servers_;
  std::vector<Transfer> transfers_;
  Cycle next_event_ = kNever;
  size_t next_transfer_ = 0;
  std::vector<std::vector<int>> lane_tracks_;  // for each core, a track for each DMA under way at once
  double hbm_bytes_ = 0;
  std::int64_t dmas_started_ = 0;
};

// "hbm_to_vmem"
std::string_view route_name(Space from, Space to);

}  // namespace podsim::core
