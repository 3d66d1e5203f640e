#include "sim/studies/step/cmem.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace podsim::sim {

std::vector<CmemTraffic> place_in_cmem(const sharding::TaskGraph& graph, std::span<const double> buffer_bytes,
                                       Bytes room) {
  constexpr int kLongestStay = 16;  // tasks
  const std::vector<sharding::Task>& tasks = graph.tasks;
  std::vector<CmemTraffic> traffic(tasks.size());
  if (room == Bytes{}) return traffic;
  const auto computes = [&](int index) { return !tasks[index].is_exchange() && tasks[index].inner.empty(); };
  absl::flat_hash_map<int, std::vector<int>> readers;
  for (int index = 0; index < count_of(tasks); ++index) {
    for (const int buffer : tasks[index].uses) {
      if (std::vector<int>& own = readers[buffer]; own.empty() || own.back() != index) own.push_back(index);
    }
  }
  for (const int buffer : graph.kept) readers.erase(buffer);
  auto free = static_cast<double>(room.value);
  std::vector<double> freed(tasks.size());
  for (int index = 0; index < count_of(tasks); free += freed[index++]) {
    for (const int buffer : tasks[index].makes) {
      const std::vector<int>& own = readers[buffer];
      const double bytes = buffer_bytes[buffer];
      if (own.empty() || own.back() > index + kLongestStay || bytes > free || !computes(index) ||
          !std::ranges::all_of(own, computes))
        continue;
      free -= bytes;
      freed[std::max(index, own.back())] += bytes;
      traffic[index].written = std::min(traffic[index].written + bytes, tasks[index].bytes_written);
      for (const int reader : own)
        traffic[reader].read = std::min(traffic[reader].read + bytes, tasks[reader].bytes_read);
    }
  }
  return traffic;
}

}  // namespace podsim::sim
