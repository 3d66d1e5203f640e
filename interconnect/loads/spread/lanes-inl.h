// Arithmetic on eight lanes, in as many vectors as the target needs. Highway includes this once for each target.
#if defined(PODSIM_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef PODSIM_LANES_INL
#undef PODSIM_LANES_INL
#else
#define PODSIM_LANES_INL
#endif

#include <hwy/highway.h>

#include "interconnect/loads/spread/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

class Lanes {
 public:
  static HWY_INLINE Lanes at(const double* first) {
    Lanes result;
    for (size_t i = 0; i < kVectors; ++i) result.vectors_[i] = hn::LoadU(kTag, first + i * kWidth);
    return result;
  }
  static HWY_INLINE Lanes all(double value) {
    Lanes result;
    for (size_t i = 0; i < kVectors; ++i) result.vectors_[i] = hn::Set(kTag, value);
    return result;
  }
  static HWY_INLINE Lanes of(const LaneValues& values) { return at(values.lanes.data()); }
  static HWY_INLINE Lanes ones_in(LaneMask mask) { return of(kLaneFactors[mask]); }

  HWY_INLINE void store(double* first) const {
    for (size_t i = 0; i < kVectors; ++i) hn::StoreU(vectors_[i], kTag, first + i * kWidth);
  }
  HWY_INLINE void store(LaneValues& values) const { store(values.lanes.data()); }

  HWY_INLINE Lanes operator+(Lanes other) const {
    for (size_t i = 0; i < kVectors; ++i) other.vectors_[i] = hn::Add(vectors_[i], other.vectors_[i]);
    return other;
  }
  HWY_INLINE Lanes operator*(Lanes other) const {
    for (size_t i = 0; i < kVectors; ++i) other.vectors_[i] = hn::Mul(vectors_[i], other.vectors_[i]);
    return other;
  }
  HWY_INLINE Lanes lesser(Lanes other) const {
    for (size_t i = 0; i < kVectors; ++i) other.vectors_[i] = hn::Min(vectors_[i], other.vectors_[i]);
    return other;
  }
  // Of counts of paths. A lane without any gives 1, which is finite.
  HWY_INLINE Lanes reciprocal() const {
    Lanes result;
    const auto one = hn::Set(kTag, 1.0);
    for (size_t i = 0; i < kVectors; ++i) result.vectors_[i] = hn::Div(one, hn::Max(vectors_[i], one));
    return result;
  }
  HWY_INLINE bool has_any_below(Lanes other) const {
    auto below = hn::Lt(vectors_[0], other.vectors_[0]);
    for (size_t i = 1; i < kVectors; ++i) below = hn::Or(below, hn::Lt(vectors_[i], other.vectors_[i]));
    return !hn::AllFalse(kTag, below);
  }

 private:
  using Tag = hn::CappedTag<double, kLanes>;
  static constexpr Tag kTag{};
  static constexpr size_t kWidth = hn::MaxLanes(kTag);
  static constexpr size_t kVectors = kLanes / kWidth;

  // On Arm, a vector can be constructed only by code that is compiled for its target, which std::array's is not.
  HWY_INLINE Lanes() {}  // NOLINT(modernize-use-equals-default)

  hn::Vec<Tag> vectors_[kVectors];
};

}  // namespace podsim::interconnect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
