#include "core/units/dma.h"

#include <algorithm>

namespace podsim::core {
namespace {

// visit(address, bytes, place) for each unbroken piece of the bytes from `first` to `last`; places count from `first`.
template <typename Visit>
void for_each_stretch(const Dma& dma, const DmaEnd& end, std::int64_t first, std::int64_t last, Visit visit) {
  for (std::int64_t byte = first, bytes = 0; byte < last; byte += bytes) {
    const std::int64_t within = byte % dma.bytes_per_step;
    bytes = std::min(last - byte, dma.bytes_per_step - within);
    visit(end.address + byte / dma.bytes_per_step * end.stride + within, bytes, byte - first);
  }
}

}  // namespace

void Cargo::load(std::int64_t bytes) {
  if (bytes <= loaded_) return;
  aboard_.resize(bytes - unloaded_);
  char* const free = aboard_.data() + (loaded_ - unloaded_);
  for_each_stretch(dma_, dma_.from, loaded_, bytes, [&](std::int64_t address, std::int64_t count, std::int64_t place) {
    source_->of(dma_.from.space, dma_.from.core).read(address, free + place, count);
  });
  loaded_ = bytes;
}

// Bytes that were not loaded yet are read now. The source chip has not advanced since they left, so they are unchanged.
void Cargo::unload(std::int64_t bytes) {
  constexpr std::int64_t kMostAtOnce = 1 << 16;
  while (unloaded_ < bytes) {
    const std::int64_t last = std::min(bytes, std::max(loaded_, unloaded_ + kMostAtOnce));
    load(last);
    for_each_stretch(dma_, dma_.to, unloaded_, last, [&](std::int64_t address, std::int64_t count, std::int64_t place) {
      target_->of(dma_.to.space, dma_.to.core).write(address, aboard_.data() + place, count);
    });
    aboard_.erase(aboard_.begin(), aboard_.begin() + (last - unloaded_));
    unloaded_ = last;
  }
}

std::string_view route_name(Space from, Space to) {
  static constexpr std::array kNames{"hbm_to_hbm",  "hbm_to_cmem",  "hbm_to_vmem",  "hbm_to_smem",
                                     "cmem_to_hbm", "cmem_to_cmem", "cmem_to_vmem", "cmem_to_smem",
                                     "vmem_to_hbm", "vmem_to_cmem", "vmem_to_vmem", "vmem_to_smem",
                                     "smem_to_hbm", "smem_to_cmem", "smem_to_vmem", "smem_to_smem"};
  return kNames[4 * static_cast<int>(from) + static_cast<int>(to)];
}

}  // namespace podsim::core
