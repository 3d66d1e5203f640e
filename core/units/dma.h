// A DMA, and its data on the way from one chip to another.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/timing.h"
#include "core/units/memory.h"

namespace podsim::core {

struct DmaEnd {
  Space space = Space::kHbm;
  ChipId chip{};
  CoreId core{};
  std::int64_t address = 0;
  std::int64_t stride = 0;
};

struct SemaphoreId {
  ChipId chip{};
  CoreId core{};
  int number = -1;  // -1 for none

  friend auto operator<=>(const SemaphoreId&, const SemaphoreId&) = default;
};

// Who ran an instruction, and when.
struct Origin {
  ChipId chip{};
  CoreId core{};
  int pc = 0;
  int line = 0;
  Cycle cycle = 0;
  std::int64_t grid_step = 0;
};

struct Dma {
  Origin origin;
  DmaEnd to;
  DmaEnd from;
  std::int64_t bytes_per_step = 0;
  std::int64_t steps = 1;
  std::array<SemaphoreId, 2> semaphores;  // the sender's, and for a remote DMA the receiver's

  std::int64_t bytes() const { return bytes_per_step * steps; }
};

// Each byte is read from the source when it leaves, and written when it arrives.
class Cargo {
 public:
  Cargo(const Dma& dma, Memories& source, Memories& target) : dma_(dma), source_(&source), target_(&target) {}

  // load() reads the source up to this byte of the DMA, and unload() writes the target up to it.
  void load(std::int64_t bytes);
  void unload(std::int64_t bytes);

 private:
  Dma dma_;
  Memories* source_;
  Memories* target_;
  std::int64_t loaded_ = 0;
  std::int64_t unloaded_ = 0;
  std::vector<char> aboard_;
};

// "hbm_to_vmem"
std::string_view route_name(Space from, Space to);

}  // namespace podsim::core
