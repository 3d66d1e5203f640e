// All that a chip knows of the others, and its one way to reach them.
#pragma once

#include <array>
#include <cstdint>

#include "base/shape.h"
#include "core/units/dma.h"

namespace podsim::core {

// Chips without coordinates stand in a row along x.
struct ChipPlace {
  ChipId id{};
  int chips = 1;
  int host = 0;
  int hosts = 1;
  Coordinates at{};
  Coordinates sides{1, 1, 1};
  std::array<int, 2 * kAxes> neighbours{-1, -1, -1, -1, -1, -1};  // on +x, -x and so on, as wired; -1 for none
};

class Fabric {
 public:
  Fabric() = default;
  Fabric(const Fabric&) = delete;
  Fabric& operator=(const Fabric&) = delete;
  virtual ~Fabric() = default;

  // To another chip. What comes of them reaches both chips' DMA engines as rises.
  virtual void send(const Dma& dma) = 0;
  virtual void signal(const Origin& origin, SemaphoreId semaphore, std::int64_t amount) = 0;

  // A core begins a launch, after so many others. Returns whether the id is that of its launch group.
  virtual bool enter_launch(const Origin& origin, std::int64_t earlier, std::int64_t id) = 0;
};

}  // namespace podsim::core
