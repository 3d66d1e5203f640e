// The contents of a chip's memories, in pages that exist only once they are written.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "core/program.h"

namespace podsim::core {

// The bytes that all memories of a run may still take from the host.
using MemoryRoom = std::atomic<std::int64_t>;

// Addresses wrap at the end, as CMEM's do; the core halts before it would leave any other memory.
class Memory {
 public:
  // New pages come out of `room`. Once that is negative, writes to them are lost.
  Memory(Bytes size, MemoryRoom& room) : size_(size.value), room_(&room) {}

  void read(std::int64_t address, void* bytes, std::int64_t count) const;
  void write(std::int64_t address, const void* bytes, std::int64_t count);

  // From an aligned address inside the memory. Tables are read this way, word after word.
  std::int32_t word_at(std::int64_t address) {
    std::int32_t word = 0;
    if (address / kPageBytes != last_number_ && !turn_to(address / kPageBytes)) return 0;
    std::memcpy(&word, last_page_ + address % kPageBytes, sizeof word);
    return word;
  }

 private:
  static constexpr std::int64_t kPageBytes = 1 << 14;

  template <typename Visit>
  void for_each_piece(std::int64_t address, std::int64_t count, Visit visit) const;
  bool turn_to(std::int64_t number);

  std::int64_t last_number_ = -1;
  const char* last_page_ = nullptr;
  std::int64_t size_;
  MemoryRoom* room_;
  absl::flat_hash_map<std::int64_t, std::unique_ptr<std::array<char, kPageBytes>>> pages_;
};

class Memories {
 public:
  // Those of one chip. All chips draw on the same room.
  Memories(const Machine& machine, int cores, MemoryRoom& room);

  Memory& of(Space space, CoreId core) { return memories_[index(space, core)]; }
  const Memory& of(Space space, CoreId core) const { return memories_[index(space, core)]; }

  // Elements of a buffer, from the byte `offset`.
  std::vector<double> read(const Buffer& buffer, CoreId core, std::int64_t offset, std::int64_t count) const;
  // In one core's copy of the buffer, or else in every core's.
  void write(const Buffer& buffer, std::int64_t offset, std::span<const double> values,
             std::optional<CoreId> only = {});
  void fill(const Buffer& buffer, const Fill& fill);
  void fill(const Buffer& buffer, const Table& table);

 private:
  static int index(Space space, CoreId core) {
    return static_cast<int>(space) + (space >= Space::kVmem ? 2 * core : 0);
  }

  int cores_;
  std::vector<Memory> memories_;
};

}  // namespace podsim::core
