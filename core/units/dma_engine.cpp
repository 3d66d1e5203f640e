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

// What the first so many packets add to the semaphore.
std::int64_t amount_of(const Rise& rise, std::int64_t packets) {
  if (rise.packet_bytes == 0) return packets * rise.whole;
  return (rise.bytes_before + packets * rise.packet_bytes) / kGranuleBytes - rise.bytes_before / kGranuleBytes;
}

std::int64_t packets_before(const Rise& rise, Time time) {
  if (time <= rise.first) return 0;
  return rise.packets == 1 ? 1 : std::min(rise.packets, (time - 1 - rise.first) / rise.interval + 1);
}

template <typename Record>
int add_to(Pool<Record>& pool, std::vector<int>& list, Record record) {
  const int number = pool.take();
  record.place = count_of(list);
  pool[number] = std::move(record);
  return list.emplace_back(number);
}

template <typename Record>
void remove_from(Pool<Record>& pool, std::vector<int>& list, int number) {
  list[pool[list.back()].place = pool[number].place] = list.back();
  list.pop_back();
  pool.give_back(number);
}

}  // namespace

double DmaEngine::Server::next_end() const {
  return anchor + std::max(0.0, moving.top().first - served) * static_cast<double>(moving.size());
}

double DmaEngine::Server::served_at(double time) const {
  return moving.empty() ? 0 : served + (time - anchor) / static_cast<double>(moving.size());
}

DmaEngine::DmaEngine(const Machine& machine, const Clock& clock, int cores, SemaphoreCounts counts, Memories& memories,
                     bool moves_all, Trace* trace, std::string title)
    : machine_(&machine),
      clock_(&clock),
      memories_(&memories),
      moves_all_(moves_all),
      trace_(trace),
      title_(std::move(title)),
      counts_(std::move(counts)),
      in_flight_(cores),
      servers_(kFirstCmemServer + 2 * cores) {}

void DmaEngine::start(const Dma& dma) {
  ++dmas_started_;
  ++in_flight_[dma.origin.core];
  const Route route = route_of(*machine_, dma.from.space, dma.to.space, dma.origin.core);
  Copy copy{{{index_of(dma.semaphores[0]), index_of(dma.semaphores[1])}, dma.bytes() / kGranuleBytes},
            dma.origin,
            route_name(dma.from.space, dma.to.space),
            (dma.from.space == Space::kHbm ? 1 : 0) + (dma.to.space == Space::kHbm ? 1 : 0),
            route.server,
            (Bytes{dma.bytes()} / route.rate).value * machine_->clock.value};
  if (moves_all_ || dma.to.space == Space::kSmem) copy.cargo = std::make_shared<Cargo>(dma, *memories_, *memories_);
  promise(copy, dma.origin, copy.amount, true);
  events_.push({static_cast<double>(dma.origin.cycle + route.setup.value), ++serial_,
                add_to(copies_, copies_under_way_, std::move(copy)), true});
  find_next_event();
}

void DmaEngine::signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount) {
  const Cycle latency = semaphore.core == origin.core ? 0 : machine_->signal_latency.value;
  expect_at({.semaphore = semaphore, .origin = origin, .whole = amount, .first = kEndOfTime}, origin.cycle + latency);
}

void DmaEngine::start_remote(const Dma& dma) {
  ++dmas_started_;
  ++in_flight_[dma.origin.core];
  if (dma.from.space != Space::kHbm) return;
  use_hbm(static_cast<double>(dma.origin.cycle), dma.bytes(), machine_->hbm_to_vmem_efficiency);
  find_next_event();
}

// In a barrier of thousands of chips, most signals arrive together with many others.
void DmaEngine::expect(Rise rise) {
  constexpr size_t kManyRises = 64;
  const Cycle end = clock_->cycle_at(rise.first + (rise.packets - 1) * rise.interval);
  if (rise.packet_bytes > 0 || rises_under_way_.size() < kManyRises) return expect_at(std::move(rise), end);
  const std::pair key(index_of(rise.semaphore), end);
  const auto [due, is_first] = signals_due_.try_emplace(key);
  if (is_first) {
    expect_at(std::move(rise), end);
    due->second = rises_under_way_.back();
    return;
  }
  promise({{key.first, kNothing}, rise.whole}, rise.origin, rise.whole, false);
  Expected& together = rises_[due->second];
  together.amount = together.rise.whole = saturating_sum(together.amount, rise.whole);
}

void DmaEngine::expect_at(Rise rise, Cycle end) {
  Expected expected{{{index_of(rise.semaphore), kNothing}, amount_of(rise, rise.packets)}, std::move(rise), ++serial_};
  promise(expected, expected.rise.origin, expected.rise.whole, expected.rise.packet_bytes > 0);
  events_.push({static_cast<double>(end), serial_, add_to(rises_, rises_under_way_, std::move(expected)), false});
  if (end <= next_event_) find_next_event();
}

void DmaEngine::take_back(std::int64_t tag, Time from) {
  for (const int number : rises_under_way_) {
    Expected& expected = rises_[number];
    Rise& rise = expected.rise;
    if (rise.tag != tag || rise.ends_dma || packets_before(rise, from) == rise.packets) continue;
    rise.packets = packets_before(rise, from);
    const std::int64_t amount = amount_of(rise, rise.packets);
    counts_.to_change(expected.counts[0]).coming -= std::exchange(expected.amount, amount) - amount;
    const Cycle end = rise.packets == 0 ? now_ : clock_->cycle_at(rise.first + (rise.packets - 1) * rise.interval);
    events_.push({static_cast<double>(std::max(end, now_)), expected.serial = ++serial_, number, false});
  }
  find_next_event();
}

void DmaEngine::promise(const Share& share, const Origin& origin, std::int64_t whole, bool by_dma) {
  for (const int index : share.counts) {
    if (index == kNothing) continue;
    SemaphoreCount& count = counts_.to_change(index);
    count.coming = saturating_sum(count.coming, share.amount);
    // Signals from other chips are not announced in the order in which they were sent.
    if (!by_dma && !count.by_dma && origin.cycle < count.last_raiser.cycle) continue;
    count.last_raiser = origin;
    count.last_amount = whole;
    count.by_dma = by_dma;
  }
}

void DmaEngine::credit(Share& share, std::int64_t total) {
  const std::int64_t more = total - std::exchange(share.credited, total);
  for (const int index : share.counts) {
    if (index == kNothing) continue;
    SemaphoreCount& count = counts_.to_change(index);
    count.value = saturating_sum(count.value, more);
    count.coming = std::max<std::int64_t>(0, count.coming - more);
    if (trace_ != nullptr && more != 0) trace_count(index);
  }
}

void DmaEngine::credit(Copy& copy, std::int64_t total) {
  hbm_bytes_ += static_cast<double>((total - copy.credited) * kGranuleBytes * copy.hbm_ends);
  credit(static_cast<Share&>(copy), total);
  if (copy.cargo) copy.cargo->unload(total * kGranuleBytes);
}

void DmaEngine::credit(Expected& expected, std::int64_t packets) {
  const Rise& rise = expected.rise;
  credit(static_cast<Share&>(expected), amount_of(rise, packets));
  if (!rise.cargo || packets == 0) return;
  const std::int64_t bytes = rise.bytes_before + packets * rise.packet_bytes;
  if (rise.origin.chip == rise.semaphore.chip) {
    rise.cargo->load(bytes);
  } else {
    rise.cargo->unload(bytes);
  }
}

// The last granule counts only when the DMA ends.
std::int64_t DmaEngine::arrived(const Copy& copy, Cycle cycle) const {
  if (copy.done_at < 0) return 0;
  const double share = 1 - (copy.done_at - servers_[copy.server].served_at(static_cast<double>(cycle))) / copy.work;
  return std::clamp(static_cast<std::int64_t>(share * static_cast<double>(copy.amount)), copy.credited,
                    copy.amount - 1);
}

std::int64_t DmaEngine::packets_by(const Rise& rise, Cycle cycle) const {
  return packets_before(rise, clock_->start_of(cycle) + 1);
}

void DmaEngine::catch_up() {
  if (std::exchange(caught_up_at_, now_) == now_) return;
  for (const int number : copies_under_way_) credit(copies_[number], arrived(copies_[number], now_));
  for (const int number : rises_under_way_) credit(rises_[number], packets_by(rises_[number].rise, now_));
}

const SemaphoreCount& DmaEngine::count(SemaphoreId id) {
  if (counts_[index_of(id)].coming > 0) catch_up();
  return counts_[index_of(id)];
}

std::vector<int> DmaEngine::raised_numbers(CoreId core) {
  catch_up();
  return counts_.raised_numbers(core);
}

void DmaEngine::take(SemaphoreId id, std::int64_t amount) {
  SemaphoreCount& count = counts_.to_change(index_of(id));
  if (count.value < amount) catch_up();
  count.value -= amount;
  count.waited = saturating_sum(count.waited, amount);
  if (trace_ != nullptr) trace_count(index_of(id));
}

void DmaEngine::trace_count(int index) const {
  if (!trace_->takes_changes()) return;
  trace_->changes.push_back({.group = fmt::format("{}{}", title_, counts_.core_of(index)),
                             .cycle = now_,
                             .semaphore = counts_.number_of(index),
                             .value = std::to_string(counts_[index].value)});
}

void DmaEngine::find_next_event() {
  while (!events_.empty() && !events_.top().is_copy && rises_[events_.top().number].serial != events_.top().serial)
    events_.pop();
  next_time_ = events_.empty() ? HUGE_VAL : events_.top().time;
  next_server_ = kNothing;
  for (int index = 0; index < count_of(servers_); ++index) {
    if (servers_[index].moving.empty()) continue;
    if (const double end = servers_[index].next_end(); end < next_time_)
      std::tie(next_time_, next_server_) = std::pair(end, index);
  }
  next_event_ = next_time_ == HUGE_VAL ? kNever : cycle_of(next_time_);
}

void DmaEngine::advance_to(Cycle now) {
  now_ = now;
  for (; next_event_ <= now; find_next_event()) {
    if (next_server_ != kNothing) {
      end_copy(servers_[next_server_], next_time_);
      continue;
    }
    const Event event = events_.top();
    events_.pop();
    if (event.is_copy) {
      join(copies_[event.number].server, event.time, copies_[event.number].work, event.number);
    } else {
      end_rise(event.number, event.time);
    }
  }
  if (moves_all_) catch_up();
}

void DmaEngine::join(int server, double time, double work, int number) {
  Server& own = servers_[server];
  own.served = own.served_at(time);
  own.busy += own.moving.empty() ? 0 : time - own.anchor;
  own.anchor = time;
  own.moving.emplace(own.served + work, number);
  if (number != kNothing) copies_[number].done_at = own.served + work;
}

void DmaEngine::use_hbm(double time, std::int64_t bytes, double efficiency) {
  hbm_bytes_ += static_cast<double>(bytes);
  join(kHbmServer, time, (Bytes{bytes} / (machine_->hbm_rate * efficiency)).value * machine_->clock.value, kNothing);
}

void DmaEngine::end_copy(Server& server, double time) {
  const int number = server.moving.top().second;
  server.served = server.served_at(time);
  server.busy += time - std::exchange(server.anchor, time);
  server.moving.pop();
  if (number == kNothing) return;
  Copy& copy = copies_[number];
  credit(copy, copy.amount);
  copy.cargo.reset();
  --in_flight_[copy.origin.core];
  last_landing_ = cycle_of(time);
  if (trace_ != nullptr) {
    trace_->add({trace_->free_track(fmt::format("{}{}", title_, copy.origin.core), "DMA", copy.origin.cycle),
                 copy.origin.line, copy.name, copy.origin.cycle, last_landing_, copy.amount * kGranuleBytes});
  }
  remove_from(copies_, copies_under_way_, number);
}

void DmaEngine::end_rise(int number, double time) {
  Expected& expected = rises_[number];
  Rise& rise = expected.rise;
  credit(expected, rise.packets);
  rise.cargo.reset();
  expected.serial = 0;
  if (!signals_due_.empty()) signals_due_.erase({expected.counts[0], static_cast<Cycle>(time)});
  last_landing_ = std::max(last_landing_, cycle_of(time));
  if (rise.ends_dma && rise.origin.chip == rise.semaphore.chip) --in_flight_[rise.origin.core];
  if (rise.ends_dma && rise.lands_in_hbm) use_hbm(time, rise.whole * kGranuleBytes, machine_->vmem_to_hbm_efficiency);
  remove_from(rises_, rises_under_way_, number);
}

Cycle DmaEngine::first_cycle_with(SemaphoreId id, std::int64_t amount, Cycle from) const {
  const int index = index_of(id);
  const SemaphoreCount& count = counts_[index];
  if (from >= next_event_ || count.value >= amount) return from;
  // If it needs all that is coming, that takes an event.
  if (count.value + count.coming <= amount) return kNever;
  const auto holds_at = [&](Cycle cycle) {
    std::int64_t value = count.value;
    for (const int number : copies_under_way_) {
      const Copy& copy = copies_[number];
      const auto times = std::count(copy.counts.begin(), copy.counts.end(), index);
      if (times > 0) value += times * (arrived(copy, cycle) - copy.credited);
    }
    for (const int number : rises_under_way_) {
      const Expected& expected = rises_[number];
      if (expected.counts[0] == index)
        value += amount_of(expected.rise, packets_by(expected.rise, cycle)) - expected.credited;
    }
    return value >= amount;
  };
  Cycle high = next_event_ - 1;
  if (!holds_at(high)) return kNever;
  while (from < high) {
    const Cycle middle = from + (high - from) / 2;
    if (holds_at(middle)) {
      high = middle;
    } else {
      from = middle + 1;
    }
  }
  return from;
}

}  // namespace podsim::core
