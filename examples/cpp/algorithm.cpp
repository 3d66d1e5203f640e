// Adds an all-reduce in which pairs ever further apart exchange their whole buffers, and finds where it wins.
#include <podsim/podsim.h>

#include <iostream>

namespace {

// For a number of chips that is a power of two.
std::vector<podsim::Transfer> butterfly(const podsim::System& /*system*/, const std::vector<podsim::ChipId>& chips) {
  std::vector<podsim::Transfer> transfers;
  for (int step = 0; (size_t{1} << step) < chips.size(); ++step) {
    for (size_t rank = 0; rank < chips.size(); ++rank)
      transfers.push_back(
          {.step = step, .src = chips[rank], .dst = chips[rank ^ (size_t{1} << step)], .chunk = 0, .reduces = true});
  }
  return transfers;
}

}  // namespace

int main() {
  podsim::Extensions extensions;
  extensions.add_algorithm("butterfly", podsim::Collective::kAllReduce, butterfly);

  const podsim::System system("4x4x4", {.extensions = extensions});
  for (const podsim::Bytes bytes : {podsim::Bytes{1 << 10}, podsim::Bytes{1 << 26}}) {
    const podsim::Seconds own = system.collective(podsim::Collective::kAllReduce, bytes, "butterfly").time;
    const podsim::Seconds ring = system.collective(podsim::Collective::kAllReduce, bytes, "ring").time;
    std::cout << "At " << bytes.value << " bytes the " << (own < ring ? "butterfly" : "ring") << " is faster\n";
  }
}
