// Builds systems in memory, and asks them for measures, loads and times.
#include <podsim/podsim.h>

#include <algorithm>
#include <iostream>

using podsim::ChipId;

int main() {
  const podsim::System twisted("4x4x8_twisted", {.faults = {"ocs:z:0,0"}});
  const podsim::CollectiveTiming sum = twisted.collective(podsim::Collective::kAllReduce, podsim::Bytes{1 << 30});
  std::cout << twisted.name() << " has " << twisted.measures().links << " live links, and sums 1 GiB in "
            << 1e3 * sum.time.value << " ms with " << sum.algorithm << '\n';

  // A ring of eight, in which every chip sends 1,000 bytes three places on.
  constexpr int kChips = 8;
  std::vector<podsim::Link> links;
  std::vector<podsim::Demand> demands;
  for (int chip = 0; chip < kChips; ++chip) {
    links.push_back({ChipId{chip}, ChipId{(chip + 1) % kChips}, podsim::Rate{50e9}});
    demands.push_back({ChipId{chip}, ChipId{(chip + 3) % kChips}, 1000});
  }
  const podsim::System ring = podsim::System::wired(links);
  double busiest = 0;
  for (const podsim::LinkLoad& load : ring.link_loads(demands)) busiest = std::max(busiest, load.bytes);
  std::cout << "The ring has a diameter of " << ring.measures().diameter << ", and its busiest link carries " << busiest
            << " bytes\n"
            << "As packets, they take " << 1e6 * ring.traffic(demands, podsim::Model::kPackets).time.value << " us\n";
}
