#include "base/parallel.h"

#include <algorithm>
#include <cstdint>

namespace podsim {

int share_count(int count) {
  constexpr int kSmallestShare = 32;
  constexpr int kMostShares = 16;
  return std::clamp(count / kSmallestShare, 1, kMostShares);
}

void for_each_share(int count, absl::FunctionRef<void(Share)> body) {
  const int shares = share_count(count);
  const auto start = [&](std::int64_t index) { return static_cast<int>(index * count / shares); };
  parallel_for(shares, [&](int index) { body({index, start(index), start(index + 1)}); });
}

std::vector<double> sum_over_shares(int count, int width, absl::FunctionRef<void(Share, std::span<double>)> body) {
  std::vector<std::vector<double>> sums(share_count(count));
  for_each_share(count, [&](Share share) {
    sums[share.index].resize(width);
    body(share, sums[share.index]);
  });
  for (size_t share = 1; share < sums.size(); ++share) {
    for (int i = 0; i < width; ++i) sums[0][i] += sums[share][i];
  }
  return std::move(sums[0]);
}

}  // namespace podsim
