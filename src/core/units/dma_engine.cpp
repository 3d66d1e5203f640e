#include "core/units/dma_engine.h"

#include <algorithm>
#include <cmath>

namespace podsim::core {
namespace {

constexpr int kHbmServer = 0;
constexpr int kBetweenCoresServer = 1;
constexpr int kFirstCmemServer = 2;  // one for each core and direction
constexpr double kLatestCycle = 4e18;

struct Route {
  Cycles setup;
  Rate rate;
  int server;
};

// Only routes between HBM, CMEM and VMEM were timed. SMEM is taken to be like VMEM, a copy within HBM to be a read and
// a write, and one within CMEM to be like one into it.
Route route_of(const Machine& m, Space from, Space to, CoreId core) {
  const auto on_hbm = [&](Cycles setup, double efficiency) {
    return Route{setup, m.hbm_rate * efficiency, kHbmServer};
  };
  if (from == Space::kHbm && to == Space::kHbm)
    return on_hbm(m.hbm_to_vmem_setup, 1 / (1 / m.hbm_to_vmem_efficiency + 1 / m.vmem_to_hbm_efficiency));
  if (from == Space::kHbm)
    return to == Space::kCmem ? on_hbm(m.hbm_to_cmem_setup, m.hbm_to_cmem_efficiency)
                              : on_hbm(m.hbm_to_vmem_setup, m.hbm_to_vmem_efficiency);
  if (to == Space::kHbm)
    return from == Space::kCmem ? on_hbm(m.cmem_to_hbm_setup, m.cmem_to_hbm_efficiency)
                                : on_hbm(m.vmem_to_hbm_setup, m.vmem_to_hbm_efficiency);
  if (to == Space::kCmem) return {m.vmem_to_cmem_setup, m.vmem_to_cmem_rate, kFirstCmemServer + 2 * core};
  if (from == Space::kCmem) return {m.cmem_to_vmem_setup, m.cmem_to_vmem_rate, kFirstCmemServer + 2 * core + 1};
  return {m.vmem_to_vmem_setup, m.vmem_to_vmem_rate, kBetweenCoresServer};
}

Cycle cycle_of(double time) { return static_cast<Cycle>(std::ceil(std::min(time, kLatestCycle) - 1e-6)); }

// A count sticks at a value that no wait can use up, instead of overflowing.
std::int64_t saturating_sum(std::int64_t a, std::int64_t b) { return std::min(a + b, std::int64_t{1} << 61); }

}  // namespace

std::string_view route_name(Space from, Space to) {
  static constexpr std::array kNames{"hbm_to_hbm",  "hbm_to_cmem",  "hbm_to_vmem",  "hbm_to_smem",
                                     "cmem_to_hbm", "cmem_to_cmem", "cmem_to_vmem", "cmem_to_smem",
                                     "vmem_to_hbm", "vmem_to_cmem", "vmem_to_vmem", "vmem_to_smem",
                                     "smem_to_hbm", "smem_to_cmem", "smem_to_vmem", "smem_to_smem"};
  return kNames[4 * static_cast<int>(from) + static_cast<int>(to)];
}

DmaEngine::DmaEngine(const Machine& machine, const Program& program, Memories* memories, Trace* trace)
    : machine_(&machine),
      memories_(memories),
      trace_(trace),
      semaphores_per_core_(program.semaphore_count()),
      counts_(program.cores * semaphores_per_core_),
      in_flight_(program.cores),
      servers_(kFirstCmemServer + 2 * program.cores),
      lane_tracks_(program.cores) {}

void DmaEngine::start(const Dma& dma) {
  const std::int64_t bytes = dma.bytes_per_step * dma.steps;
  if (bytes == 0) return;
  ++dmas_started_;
  const Route route = route_of(*machine_, dma.from.space, dma.to.space, dma.origin.core);
  Transfer transfer{dma, bytes / kGranuleBytes, static_cast<double>(dma.origin.cycle + route.setup.value),
                    (Bytes{bytes} / route.rate).value * machine_->clock.value, route.server};
  const auto holds_lane = [&](const Transfer& other) {
    return other.work > 0 && other.dma.origin.core == dma.origin.core && other.lane == transfer.lane;
  };
  while (trace_ != nullptr && std::any_of(transfers_.begin(), transfers_.end(), holds_lane)) ++transfer.lane;
  add(transfer);
}

void DmaEngine::signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount) {
  const Cycle latency = semaphore.core == origin.core ? 0 : machine_->signal_latency.value;
  if (amount > 0)
    add({{.origin = origin, .semaphores = {semaphore, {}}}, amount, static_cast<double>(origin.cycle + latency)});
}

void DmaEngine::add(Transfer transfer) {
  for (const SemaphoreId id : transfer.dma.semaphores) {
    if (id.number < 0) continue;
    count_at(id).last_raiser = transfer.dma.origin;
    count_at(id).last_amount = transfer.amount;
  }
  ++in_flight_[transfer.dma.origin.core];
  transfers_.push_back(transfer);
  find_next_event();
}

void DmaEngine::take(SemaphoreId id, std::int64_t amount) {
  count_at(id).value -= amount;
  count_at(id).waited = saturating_sum(count_at(id).waited, amount);
}

double DmaEngine::event_time(const Transfer& transfer) const {
  const Server& server = servers_[transfer.server];
  return transfer.is_moving ? server.anchor + std::max(0.0, transfer.work - transfer.done) * server.moving
                            : transfer.begin;
}

void DmaEngine::find_next_event() {
  const auto next = std::min_element(transfers_.begin(), transfers_.end(),
                                     [&](auto& a, auto& b) { return event_time(a) < event_time(b); });
  next_transfer_ = next - transfers_.begin();
  next_event_ = next == transfers_.end() ? kNever : cycle_of(event_time(*next));
}

void DmaEngine::settle(int index, double time) {
  Server& server = servers_[index];
  const double elapsed = time - std::exchange(server.anchor, time);
  if (server.moving == 0) return;
  server.busy += elapsed;
  for (Transfer& transfer : transfers_) {
    if (transfer.is_moving && transfer.server == index) transfer.done += elapsed / server.moving;
  }
}

void DmaEngine::advance_to(Cycle now) {
  while (next_event_ <= now) {
    Transfer& transfer = transfers_[next_transfer_];
    const double time = event_time(transfer);
    if (transfer.work > 0) {
      settle(transfer.server, time);
      transfer.is_moving = !transfer.is_moving;
      servers_[transfer.server].moving += transfer.is_moving ? 1 : -1;
    }
    if (!transfer.is_moving) {
      credit(transfer, transfer.amount);
      finish(transfer, time);
      transfers_.erase(transfers_.begin() + static_cast<std::ptrdiff_t>(next_transfer_));
    }
    find_next_event();
  }
  for (Transfer& transfer : transfers_) credit(transfer, arrived(transfer, static_cast<double>(now)));
}

void DmaEngine::finish(const Transfer& transfer, double time) {
  const Dma& dma = transfer.dma;
  --in_flight_[dma.origin.core];
  if (trace_ == nullptr || transfer.work == 0) return;
  std::vector<int>& tracks = lane_tracks_[dma.origin.core];
  while (transfer.lane >= count_of(tracks))
    tracks.push_back(
        trace_->add_track(fmt::format("TensorCore {}", dma.origin.core), fmt::format("DMA {}", tracks.size())));
  trace_->add({tracks[transfer.lane], dma.origin.line, route_name(dma.from.space, dma.to.space), dma.origin.cycle,
               cycle_of(time), transfer.amount * kGranuleBytes});
}

// The last granule counts only when the DMA ends.
std::int64_t DmaEngine::arrived(const Transfer& transfer, double time) const {
  if (!transfer.is_moving) return transfer.credited;
  const Server& server = servers_[transfer.server];
  const double share = std::min(1.0, (transfer.done + (time - server.anchor) / server.moving) / transfer.work);
  return std::clamp(static_cast<std::int64_t>(share * static_cast<double>(transfer.amount)), transfer.credited,
                    transfer.amount - 1);
}

void DmaEngine::credit(Transfer& transfer, std::int64_t total) {
  const Dma& dma = transfer.dma;
  const std::int64_t first = std::exchange(transfer.credited, total);
  for (const SemaphoreId id : dma.semaphores) {
    if (id.number >= 0) count_at(id).value = saturating_sum(count_at(id).value, total - first);
  }
  if (transfer.work == 0) return;
  const int hbm_ends = (dma.from.space == Space::kHbm ? 1 : 0) + (dma.to.space == Space::kHbm ? 1 : 0);
  hbm_bytes_ += static_cast<double>((total - first) * kGranuleBytes * hbm_ends);
  std::array<char, kGranuleBytes> granule;
  for (std::int64_t byte = first * kGranuleBytes; memories_ != nullptr && byte < total * kGranuleBytes;
       byte += kGranuleBytes) {
    const auto address = [&](const DmaEnd& end) {
      return end.address + byte / dma.bytes_per_step * end.stride + byte % dma.bytes_per_step;
    };
    memories_->of(dma.from.space, dma.from.core).read(address(dma.from), granule.data(), kGranuleBytes);
    memories_->of(dma.to.space, dma.to.core).write(address(dma.to), granule.data(), kGranuleBytes);
  }
}

Cycle DmaEngine::first_cycle_with(SemaphoreId id, std::int64_t amount, Cycle from) const {
  const auto holds_at = [&](Cycle cycle) {
    std::int64_t value = count(id).value;
    for (const Transfer& transfer : transfers_) {
      const auto times = std::count(transfer.dma.semaphores.begin(), transfer.dma.semaphores.end(), id);
      if (times > 0) value += times * (arrived(transfer, static_cast<double>(cycle)) - transfer.credited);
    }
    return value >= amount;
  };
  if (from >= next_event_ || count(id).value >= amount) return from;
  Cycle high = next_event_ - 1;
  if (!holds_at(high)) return kNever;
  while (from < high) {
    const Cycle middle = from + (high - from) / 2;
    holds_at(middle) ? high = middle : from = middle + 1;
  }
  return from;
}

}  // namespace podsim::core
