// The contents of a chip's memories, in pages that exist only once they are written.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/program.h"

namespace podsim::core {

// Addresses wrap at the end, as CMEM's do; the core halts before it would leave any other memory.
class Memory {
 public:
  // New pages come out of `room`. Once that is negative, writes to them are lost.
  Memory(Bytes size, Bytes& room) : size_(size.value), room_(&room) {}

  void read(std::int64_t address, void* bytes, std::int64_t count) const;
  void write(std::int64_t address, const void* bytes, std::int64_t count);

 private:
  static constexpr std::int64_t kPageBytes = 1 << 14;

  template <typename Visit>
  void for_each_piece(std::int64_t address, std::int64_t count, Visit visit) const;

  std::int64_t size_;
  Bytes* room_;
  absl::flat_hash_map<std::int64_t, std::unique_ptr<std::array<char, kPageBytes>>> pages_;
};

class Memories {
 public:
  Memories(const Machine& machine, int cores, Bytes room = {INT64_MAX});
  Memories(const Memories&) = delete;
  Memories& operator=(const Memories&) = delete;

  bool ran_out_of_room() const { return room_.value < 0; }

  Memory& of(Space space, CoreId core) { return memories_[index(space, core)]; }

  // Elements of a buffer, from the byte `offset`.
  std::vector<double> read(const Buffer& buffer, CoreId core, std::int64_t offset, std::int64_t count) const;
  // In every core's copy of the buffer.
  void write(const Buffer& buffer, std::int64_t offset, std::span<const double> values);
  void fill(const Buffer& buffer, const Fill& fill);

 private:
  static int index(Space space, CoreId core) {
    return static_cast<int>(space) + (space >= Space::kVmem ? 2 * core : 0);
  }

  int cores_;
  Bytes room_;
  std::vector<Memory> memories_;
};

}  // namespace podsim::core
