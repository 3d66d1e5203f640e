#include "core/units/memory.h"

#include <algorithm>

#include "base/random.h"

namespace podsim::core {

template <typename Visit>
void Memory::for_each_piece(std::int64_t address, std::int64_t count, Visit visit) const {
  for (std::int64_t done = 0; done < count;) {
    const std::int64_t at = (address + done) % size_;
    const std::int64_t piece = std::min({count - done, kPageBytes - at % kPageBytes, size_ - at});
    visit(at / kPageBytes, at % kPageBytes, done, piece);
    done += piece;
  }
}

void Memory::read(std::int64_t address, void* bytes, std::int64_t count) const {
  for_each_piece(address, count, [&](std::int64_t number, std::int64_t within, std::int64_t done, std::int64_t piece) {
    char* to = static_cast<char*>(bytes) + done;
    const auto page = pages_.find(number);
    if (page == pages_.end()) {
      std::fill_n(to, piece, 0);
    } else {
      std::copy_n(page->second->data() + within, piece, to);
    }
  });
}

void Memory::write(std::int64_t address, const void* bytes, std::int64_t count) {
  for_each_piece(address, count, [&](std::int64_t number, std::int64_t within, std::int64_t done, std::int64_t piece) {
    const char* from = static_cast<const char*>(bytes) + done;
    if (!pages_.contains(number)) {
      if (std::all_of(from, from + piece, [](char byte) { return byte == 0; })) return;
      if (room_->fetch_sub(kPageBytes) < kPageBytes) return;
      pages_[number] = std::make_unique<std::array<char, kPageBytes>>();
    }
    std::copy_n(from, piece, pages_[number]->data() + within);
  });
}

bool Memory::turn_to(std::int64_t number) {
  const auto page = pages_.find(number);
  if (page == pages_.end()) return false;
  last_number_ = number;
  last_page_ = page->second->data();
  return true;
}

Memories::Memories(const Machine& machine, int cores, MemoryRoom& room) : cores_(cores) {
  memories_.emplace_back(machine.hbm_size, room);
  memories_.emplace_back(machine.cmem_size, room);
  for (int core = 0; core < cores; ++core) {
    memories_.emplace_back(machine.vmem_size, room);
    memories_.emplace_back(machine.smem_size, room);
  }
}

std::vector<double> Memories::read(const Buffer& buffer, CoreId core, std::int64_t offset, std::int64_t count) const {
  const int width = type_of(buffer.element).bytes;
  std::vector<char> bytes(count * width);
  memories_[index(buffer.space, core)].read(buffer.start + offset, bytes.data(), count * width);
  std::vector<double> values(count);
  for (std::int64_t i = 0; i < count; ++i) values[i] = decode(buffer.element, &bytes[i * width]);
  return values;
}

void Memories::write(const Buffer& buffer, std::int64_t offset, std::span<const double> values,
                     std::optional<CoreId> only) {
  const int width = type_of(buffer.element).bytes;
  std::vector<char> bytes(values.size() * width);
  for (size_t i = 0; i < values.size(); ++i) encode(buffer.element, values[i], &bytes[i * width]);
  for (const CoreId core : Ids<CoreId>(buffer.space >= Space::kVmem ? cores_ : 1)) {
    if (only.value_or(core) == core)
      of(buffer.space, core).write(buffer.start + offset, bytes.data(), static_cast<std::int64_t>(bytes.size()));
  }
}

void Memories::fill(const Buffer& buffer, const Fill& fill) {
  constexpr std::int64_t kBatch = 4096;
  const bool is_integer = buffer.element == Element::kS32 || buffer.element == Element::kInt8;
  Random random(fill.numbers.empty() ? fill.buffer : to_s32(fill.numbers[0]));
  std::vector<double> values;
  for (std::int64_t first = 0; first < buffer.elements(); first += kBatch) {
    values.clear();
    for (std::int64_t i = first; i < std::min(first + kBatch, buffer.elements()); ++i) {
      if (fill.pattern == Fill::Pattern::kRepeat) values.push_back(fill.numbers[i % count_of(fill.numbers)]);
      if (fill.pattern == Fill::Pattern::kIota)
        values.push_back(fill.numbers[0] + static_cast<double>(i) * fill.numbers[1]);
      if (fill.pattern == Fill::Pattern::kRandom)
        values.push_back(is_integer ? random.below(256) - 128 : 2 * random.fraction() - 1);
    }
    write(buffer, first * type_of(buffer.element).bytes, values);
  }
}

void Memories::fill(const Buffer& buffer, const Table& table) {
  for (const CoreId core : Ids<CoreId>(cores_))
    of(buffer.space, core).write(buffer.start, table.words.data(), std::int64_t{4} * count_of(table.words));
}

}  // namespace podsim::core
