#include "core/units/mxu_product.h"

#include "core/isa.h"

// Vectors whose size is not known cannot be held in an array.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/units/mxu_product.cpp"
#include <hwy/foreach_target.h>
// This comes after it.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace podsim::core::HWY_NAMESPACE {
namespace {

namespace simd = hwy::HWY_NAMESPACE;

// Twelve vectors or fewer are live, which fits the registers of AVX2.
void multiply_tile(const float* rows, const float* weights, float* sums) {
  constexpr int kRows = 4;
  constexpr int kVectors = 2;
  const simd::CappedTag<float, kLanes / kVectors> tag;
  const int width = static_cast<int>(simd::Lanes(tag));
  for (int column = 0; column < kLanes; column += kVectors * width) {
    for (int row = 0; row < kSublanes; row += kRows) {
      decltype(simd::Zero(tag)) own[kRows * kVectors];
      for (auto& sum : own) sum = simd::Zero(tag);
      for (int k = 0; k < kLanes; ++k) {
        for (int index = 0; index < kRows * kVectors; ++index) {
          own[index] =
              simd::MulAdd(simd::Set(tag, rows[(row + index / kVectors) * kLanes + k]),
                           simd::LoadU(tag, weights + k * kLanes + column + index % kVectors * width), own[index]);
        }
      }
      for (int index = 0; index < kRows * kVectors; ++index)
        simd::StoreU(own[index], tag, sums + (row + index / kVectors) * kLanes + column + index % kVectors * width);
    }
  }
}

}  // namespace
}  // namespace podsim::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace podsim::core {

HWY_EXPORT(multiply_tile);

void multiply_rows(const float* rows, const float* weights, float* sums) {
  HWY_DYNAMIC_DISPATCH(multiply_tile)(rows, weights, sums);
}

}  // namespace podsim::core
#endif
