// How by-axis cuts a shard into parts.
#pragma once

#include <vector>

namespace podsim::interconnect {

struct AxisCost {
  int length;
  int directions;  // 2 on a ring; 1 on a line, where the way back from the last chip shares the links
};

struct AxisPart {
  double from;  // a fraction of each shard
  double to;
  std::vector<int> digits;  // the axes, in the order in which an all-gather takes them
};

// Sized so that the axes are about equally busy in each phase, and exactly so in the last, which moves the most.
std::vector<AxisPart> axis_parts(const std::vector<AxisCost>& axes);

}  // namespace podsim::interconnect
