#include "programs/sharding/projection.h"

#include <algorithm>

#include "base/units.h"

namespace podsim::sharding {

Projection project(const Rule& rule, const Mapping& mapping, const Sharding& sharding) {
  Projection projection(mapping.size());
  Axes rest;
  for (size_t index = 0; index < mapping.size(); ++index) {
    if (index == 0 || is_minor(mapping, index - 1)) rest = sharding.dims[mapping[index].dim].axes;
    FactorShare& share = projection[index];
    if (rest.empty() || is_minor(mapping, index)) {
      share.axes = std::exchange(rest, {});
      continue;
    }
    const std::int64_t size = rule.factors[mapping[index].factor].size;
    share.axes = dividing_prefix(rest, size);
    if (!share.axes.empty()) {
      const Axis taken = share.axes.back();
      rest.erase(rest.begin(), rest.begin() + count_of(share.axes) - 1);
      rest[0] = {taken.index, taken.end(), rest[0].size / taken.size};
      if (rest[0].size == 1) rest.erase(rest.begin());
    }
    if (shards_of(share.axes) < size) share.overflow = std::exchange(rest, {});
  }
  return projection;
}

absl::InlinedVector<Axes, 4> unproject(const Rule& rule, const Mapping& mapping, const Projection& projection) {
  absl::InlinedVector<Axes, 4> dims(mapping.empty() ? 0 : mapping.back().dim + 1);
  for (int index = 0, finished = -1; index < count_of(mapping); ++index) {
    const auto [dim, factor] = mapping[index];
    if (dim == finished) continue;
    for (const Axis axis : projection[index].axes) append(dims[dim], axis);
    if (shards_of(projection[index].axes) >= rule.factors[factor].size) continue;
    for (const Axis axis : projection[index].overflow) append(dims[dim], axis);
    finished = dim;
  }
  return dims;
}

int place_of(const Mapping& mapping, int factor) {
  const auto found =
      std::find_if(mapping.begin(), mapping.end(), [&](Placement placed) { return placed.factor == factor; });
  return found == mapping.end() ? -1 : static_cast<int>(found - mapping.begin());
}

}  // namespace podsim::sharding
