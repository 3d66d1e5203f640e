#include "core/halts/races.h"

#include <algorithm>

namespace podsim::core {

RaceDetector::RaceDetector(int chips, int cores, std::shared_ptr<const LateRaises> late)
    : cores_(cores),
      threads_(chips * cores, Thread{std::make_shared<Clocks>(chips * cores)}),
      shadows_(threads_.size() * kSpaceNames.size()),
      known_late_(std::move(late)) {}

RaceDetector::Epoch RaceDetector::act(int thread) {
  Thread& own = threads_[thread];
  if (std::exchange(own.has_sent, false)) ++own.tick;
  return {thread, own.tick};
}

RaceDetector::Epoch RaceDetector::send(int thread) {
  threads_[thread].has_sent = true;
  return {thread, threads_[thread].tick};
}

bool RaceDetector::knows(int thread, Epoch epoch) const {
  return epoch.thread == thread || (epoch.thread >= 0 && (*threads_[thread].known)[epoch.thread] >= epoch.tick);
}

// Of the bytes before the address `end`.
bool RaceDetector::is_before(const Touch& touch, bool wrote, int thread, std::int64_t end) const {
  if (!touch.dma) return knows(thread, touch.epoch);
  const Witnesses& dma = *touch.dma;
  if (knows(thread, dma.whole)) return true;
  if (!wrote) return knows(thread, dma.read);
  const auto part = std::partition_point(dma.parts.begin(), dma.parts.end(),
                                         [&](const auto& one) { return dma.target + one.first < end; });
  return dma.target >= 0 && part != dma.parts.end() && knows(thread, part->second);
}

void RaceDetector::report(const Race& race) {
  const auto lines = [](const Race& of) { return std::minmax(of.earlier.origin.line, of.later.origin.line); };
  const auto known =
      std::find_if(races_.begin(), races_.end(), [&](const Race& other) { return lines(other) == lines(race); });
  if (known != races_.end()) {
    ++known->count;
  } else if (races_.size() < kMostRaces) {
    races_.push_back(race);
  }
}

void RaceDetector::touch(const DmaEnd& place, std::int64_t bytes, const Touch& now, bool writes) {
  const int owner = thread_of(place.chip, place.space >= Space::kVmem ? place.core : CoreId{});
  Shadow& shadow = shadows_[owner * kSpaceNames.size() + static_cast<size_t>(place.space)];
  if (shadow.empty()) shadow.emplace(0, Segment{INT64_MAX});
  const auto cut_at = [&](Shadow::iterator segment, std::int64_t address) {
    if (segment->first == address) return segment;
    const auto rest = shadow.emplace_hint(std::next(segment), address, segment->second);
    segment->second.end = address;
    return rest;
  };
  const std::int64_t end = place.address + bytes;
  const auto first = cut_at(std::prev(shadow.upper_bound(place.address)), place.address);
  auto last = first;
  while (last->second.end <= end) ++last;
  last = cut_at(last, end);

  const int thread = now.epoch.thread;
  bool has_raced = false;
  for (auto segment = first; segment != last; ++segment) {
    const auto check = [&](const Touch& other, bool wrote) {
      const bool is_in_stream = now.dma && other.dma && other.dma->stream == now.dma->stream && wrote && writes;
      if (has_raced || is_in_stream || is_before(other, wrote, thread, segment->second.end)) return;
      has_raced = true;
      report({{other.origin, wrote}, {now.origin, writes}, {place.space, place.chip, place.core, segment->first}});
    };
    std::vector<Touch>& reads = segment->second.reads;
    if (segment->second.write) check(*segment->second.write, true);
    if (writes) {
      for (const Touch& read : reads) check(read, false);
      continue;
    }
    // Reads that this one comes after need not be kept. Looking only when the list is full keeps that linear.
    if (reads.size() == reads.capacity()) {
      std::erase_if(reads, [&](const Touch& read) { return is_before(read, false, thread, end); });
      reads.reserve(2 * reads.size());
    }
    reads.push_back(now);
  }
  if (!writes) return;
  shadow.erase(std::next(first), last);
  first->second = {end, now};
}

void RaceDetector::access(const Origin& origin, Space space, std::int64_t address, std::int64_t bytes, bool writes) {
  const int thread = thread_of(origin.chip, origin.core);
  touch({space, origin.chip, origin.core, address}, bytes, {origin, act(thread)}, writes);
}

void RaceDetector::start(const Dma& dma) {
  const int thread = thread_of(dma.origin.chip, dma.origin.core);
  const bool is_remote = dma.to.chip != dma.from.chip;
  const std::int64_t stream = is_remote ? std::int64_t{thread + 1} << 32 | dma.to.chip : --unordered_streams_;
  const Touch now{
      dma.origin, send(thread),
      std::make_shared<Witnesses>(Witnesses{.stream = stream, .target = dma.steps == 1 ? dma.to.address : -1})};
  for (const bool writes : {false, true}) {
    DmaEnd place = writes ? dma.to : dma.from;
    const bool is_unbroken = place.stride <= dma.bytes_per_step;
    const std::int64_t bytes = dma.bytes_per_step + (is_unbroken ? (dma.steps - 1) * place.stride : 0);
    for (std::int64_t step = 0; step < (is_unbroken ? 1 : dma.steps); ++step, place.address += place.stride)
      touch(place, bytes, now, writes);
  }
  Raiser raiser{now.epoch, threads_[thread].known, dma.bytes() / kGranuleBytes, stream, now.dma};
  if (dma.semaphores[1].number >= 0) {
    raise(dma.semaphores[1], raiser);
    raiser.only_read = true;
  }
  raise(dma.semaphores[0], raiser);
}

void RaceDetector::signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount) {
  const int thread = thread_of(origin.chip, origin.core);
  raise(semaphore, {send(thread), threads_[thread].known, amount, thread + 1});
}

// Past the limits, raises still count, but teach nothing.
void RaceDetector::raise(SemaphoreId id, Raiser raiser) {
  constexpr size_t kMostOpen = 1 << 17;
  constexpr std::int64_t kMostLate = 1 << 20;
  Ledger& ledger = ledger_of(id);
  if (ledger.first_stream == 0) ledger.first_stream = raiser.stream;
  ledger.has_several_streams |= raiser.stream != ledger.first_stream;
  const int owner = thread_of(id.chip, id.core);
  const std::int64_t oldest = std::max<std::int64_t>(0, ledger.waits - count_of(ledger.wait_ticks));
  for (std::int64_t wait = ledger.waits - 1; wait >= oldest && ledger.has_several_streams && !known_late_; --wait) {
    if (knows(raiser.epoch.thread, {owner, ledger.wait_ticks[wait % count_of(ledger.wait_ticks)]})) break;
    if (!found_late_) found_late_ = std::make_shared<LateRaises>();
    if (++found_late_->count < kMostLate)
      found_late_->by_wait[{owner, id.number, wait}].push_back(
          {raiser.epoch, raiser.known, raiser.amount, raiser.stream});
  }
  if (ledger.raised > std::int64_t{1} << 60) return;
  ledger.raised += raiser.amount;
  if (ledger.open.size() < kMostOpen) ledger.open.push_back(std::move(raiser));
}

// For each open raiser, what cannot come without it: the rest of its stream, and what its signal is known to precede.
std::vector<std::int64_t> RaceDetector::amounts_behind(const std::vector<Raiser>& open, std::span<const Raiser> late) {
  constexpr size_t kMostCompared = 600;
  absl::flat_hash_map<std::int64_t, std::int64_t> in_stream;
  const std::array<std::span<const Raiser>, 2> lists{open, late};
  for (const auto& list : lists) {
    for (const Raiser& raiser : list) in_stream[raiser.stream] += raiser.amount;
  }
  std::vector<std::int64_t> amounts;
  for (const Raiser& raiser : open) {
    std::int64_t& behind = amounts.emplace_back(in_stream[raiser.stream] -= raiser.amount);
    if (raiser.dma || open.size() + late.size() > kMostCompared) continue;
    for (const auto& list : lists) {
      for (const Raiser& other : list) {
        if (other.stream != raiser.stream && (*other.known)[raiser.epoch.thread] >= raiser.epoch.tick)
          behind += other.amount;
      }
    }
  }
  return amounts;
}

void RaceDetector::learn(int thread, const Raiser& raiser, const Clocks*& last_merged) {
  Thread& own = threads_[thread];
  if (knows(thread, raiser.epoch)) return;
  if (own.known.use_count() > 1) own.known = std::make_shared<Clocks>(*own.known);
  Clocks& known = *own.known;
  if (std::exchange(last_merged, raiser.known.get()) != raiser.known.get()) {
    std::transform(known.begin(), known.end(), raiser.known->begin(), known.begin(),
                   [](std::uint32_t a, std::uint32_t b) { return std::max(a, b); });
  }
  known[raiser.epoch.thread] = static_cast<std::uint32_t>(raiser.epoch.tick);
}

void RaceDetector::wait(SemaphoreId semaphore, std::int64_t amount) {
  const int thread = thread_of(semaphore.chip, semaphore.core);
  const Epoch now = act(thread);
  Ledger& ledger = ledger_of(semaphore);
  std::span<const Raiser> late;
  if (known_late_) {
    if (const auto found = known_late_->by_wait.find({thread, semaphore.number, ledger.waits});
        found != known_late_->by_wait.end())
      late = found->second;
  }
  ledger.wait_ticks[ledger.waits++ % count_of(ledger.wait_ticks)] = now.tick;
  ledger.waited += amount;
  std::int64_t spare = ledger.raised - ledger.waited;
  for (const Raiser& raiser : late) spare += raiser.amount;
  const std::vector<std::int64_t> behind =
      spare > 0 ? amounts_behind(ledger.open, late) : std::vector<std::int64_t>(ledger.open.size());
  const Clocks* last_merged = nullptr;
  std::vector<Raiser> still_open;
  for (size_t index = 0; index < ledger.open.size(); ++index) {
    Raiser& raiser = ledger.open[index];
    const std::int64_t counted = std::min(raiser.amount, raiser.amount + behind[index] - spare);
    if (counted > 0) learn(thread, raiser, last_merged);
    if (counted < raiser.amount) {
      if (counted > 0 && raiser.dma && !raiser.only_read) raiser.dma->parts.emplace_back(counted * kGranuleBytes, now);
      still_open.push_back(std::move(raiser));
      continue;
    }
    if (raiser.dma) (raiser.only_read ? raiser.dma->read : raiser.dma->whole) = now;
    ledger.raised -= raiser.amount;
    ledger.waited -= raiser.amount;
  }
  ledger.open = std::move(still_open);
}

}  // namespace podsim::core
