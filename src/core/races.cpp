#include "core/races.h"

#include <algorithm>

namespace podsim::core {

RaceDetector::RaceDetector(int chips, int cores)
    : cores_(cores),
      threads_(chips * cores, Thread{std::make_shared<Clocks>(chips * cores)}),
      shadows_(threads_.size() * kSpaceNames.size()) {}

bool RaceDetector::knows(int thread, Epoch epoch) const {
  return epoch.thread == thread || (epoch.thread >= 0 && (*threads_[thread].known)[epoch.thread] >= epoch.tick);
}

bool RaceDetector::is_before(const Touch& touch, bool wrote, int thread) const {
  if (!touch.dma) return knows(thread, touch.epoch);
  return knows(thread, touch.dma->whole) || (!wrote && knows(thread, touch.dma->read));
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
      // A DMA whose steps overlap is in order with itself.
      if (has_raced || is_before(other, wrote, thread) || (now.dma && other.dma == now.dma && wrote && writes)) return;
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
      std::erase_if(reads, [&](const Touch& read) { return is_before(read, false, thread); });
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
  touch({space, origin.chip, origin.core, address}, bytes, {origin, {thread, threads_[thread].tick}}, writes);
}

void RaceDetector::start(const Dma& dma) {
  const int thread = thread_of(dma.origin.chip, dma.origin.core);
  const Touch now{dma.origin, {thread, threads_[thread].tick++}, std::make_shared<Witnesses>()};
  for (const bool writes : {false, true}) {
    DmaEnd place = writes ? dma.to : dma.from;
    const bool is_unbroken = place.stride <= dma.bytes_per_step;
    const std::int64_t bytes = dma.bytes_per_step + (is_unbroken ? (dma.steps - 1) * place.stride : 0);
    for (std::int64_t step = 0; step < (is_unbroken ? 1 : dma.steps); ++step, place.address += place.stride)
      touch(place, bytes, now, writes);
  }
  const bool is_remote = dma.to.chip != dma.from.chip;
  const std::int64_t stream = is_remote ? std::int64_t{thread + 1} << 32 | dma.to.chip : --unordered_streams_;
  Raiser raiser{now.epoch, threads_[thread].known, dma.bytes() / kGranuleBytes, stream, now.dma};
  if (dma.semaphores[1].number >= 0) {
    raise(dma.semaphores[1], raiser);
    raiser.only_read = true;
  }
  raise(dma.semaphores[0], raiser);
}

void RaceDetector::signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount) {
  const int thread = thread_of(origin.chip, origin.core);
  raise(semaphore, {{thread, threads_[thread].tick++}, threads_[thread].known, amount, thread});
}

// Far more than any wait takes, and the sums cannot overflow.
void RaceDetector::raise(SemaphoreId id, Raiser raiser) {
  Ledger& ledger = ledger_of(id);
  if (ledger.raised > std::int64_t{1} << 60) return;
  ledger.raised += raiser.amount;
  ledger.open.push_back(std::move(raiser));
}

void RaceDetector::learn(int thread, const Raiser& raiser, const Clocks*& last_merged) {
  Thread& own = threads_[thread];
  if (raiser.dma) (raiser.only_read ? raiser.dma->read : raiser.dma->whole) = {thread, own.tick};
  if (knows(thread, raiser.epoch)) return;
  if (own.known.use_count() > 1) own.known = std::make_shared<Clocks>(*own.known);
  Clocks& known = *own.known;
  if (std::exchange(last_merged, raiser.known.get()) != raiser.known.get()) {
    std::transform(known.begin(), known.end(), raiser.known->begin(), known.begin(),
                   [](std::uint32_t a, std::uint32_t b) { return std::max(a, b); });
  }
  known[raiser.epoch.thread] = static_cast<std::uint32_t>(raiser.epoch.tick);
}

// A DMA must have been counted whole; a signal, which lands at once, only in part.
void RaceDetector::wait(SemaphoreId semaphore, std::int64_t amount) {
  Ledger& ledger = ledger_of(semaphore);
  ledger.waited += amount;
  const std::int64_t left = ledger.raised - ledger.waited;
  absl::flat_hash_map<std::int64_t, std::int64_t> behind;  // in each stream, after the raiser at hand
  if (left > 0) {
    for (const Raiser& raiser : ledger.open) behind[raiser.stream] += raiser.amount;
  }
  const Clocks* last_merged = nullptr;
  std::vector<Raiser> still_open;
  for (Raiser& raiser : ledger.open) {
    const std::int64_t later = left > 0 ? behind[raiser.stream] -= raiser.amount : 0;
    if (left <= later + (raiser.dma ? 0 : raiser.amount - 1))
      learn(thread_of(semaphore.chip, semaphore.core), raiser, last_merged);
    if (left > later) {
      still_open.push_back(std::move(raiser));
      continue;
    }
    ledger.raised -= raiser.amount;
    ledger.waited -= raiser.amount;
  }
  ledger.open = std::move(still_open);
}

}  // namespace podsim::core
