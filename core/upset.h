// A fault inside a chip.
#pragma once

#include <cstdint>
#include <optional>

#include "base/clock.h"
#include "core/units/dma.h"

namespace podsim::core {

struct Upset {
  enum class Kind : std::uint8_t { kRegisterBit, kMemoryBit, kLostSignal, kDoubledSignal, kOtherLaunchId };

  Kind kind;
  Time time = 0;
  CoreId core{};
  Register reg = 0;
  Space space = Space::kHbm;
  std::int64_t address = 0;
  int bit = 0;                   // counted from there
  std::optional<Origin> victim;  // once it has met a signal or a launch
};

}  // namespace podsim::core
