#include "support/networks.h"

#include <algorithm>
#include "faults/fault.h"
#include "topology/slice_names.h"

namespace podsim::testing {

using topology::Slice;

const Machine& v4() {
  static const Machine machine = must(load_machine("v4"));
  return machine;
}

Network network(const std::string& name, const std::vector<std::string>& faults) {
  const auto slice = std::make_shared<const Slice>(must(topology::named_slice(v4(), name, true)));
  std::vector<faults::Fault> parsed;
  for (const std::string& fault : faults) parsed.push_back(must(faults::parse_fault(v4(), *slice, fault)));
  return must(Network::make(slice, faults::health_after(*slice, parsed)));
}

Network wired(int chips, const std::vector<std::pair<int, int>>& links) {
  Slice slice{.name = "wired", .chips = chips, .link_rate = v4().link_rate, .from_file = true};
  for (const auto& [a, b] : links) slice.links.push_back({{ChipId{a}, ChipId{b}}});
  return must(Network::make(std::move(slice)));
}

Network damaged(const Slice& slice, Damage damage, Random& random) {
  const auto shared = std::make_shared<const Slice>(slice);
  while (true) {
    topology::Health health(slice);
    std::vector<int> links(slice.links.size());
    for (int i = 0; i < count_of(links); ++i) links[i] = i;
    random.shuffle(links);
    for (int i = 0; i < std::min(damage.dead_links + damage.slow_links, count_of(links)); ++i) {
      health.link_speed[links[i]] = i < damage.dead_links ? 0 : 0.1 + 0.8 * random.fraction();
    }
    for (int i = 0; i < damage.dead_chips; ++i) health.chip_alive[random.below(slice.chips)] = false;
    if (auto made = Network::make(shared, health); made.ok() && made->live_chips().size() > 1) return *std::move(made);
    int& most = damage.dead_links > damage.dead_chips ? damage.dead_links : damage.dead_chips;
    if (most > 0 && random.below(8) == 0) --most;
  }
}

Slice random_lattice(Random& random) {
  const int rank = 1 + std::min(random.below(5), 2);
  const bool twisted = rank > 1 && random.below(2) == 0;
  const int k = 1 + random.below(rank == 2 ? 6 : 3);
  const int first_long = random.below(rank);
  std::string name;
  for (int axis = 0; axis < rank; ++axis) {
    const bool is_long = axis == first_long || (axis != (first_long + 1) % rank && random.below(2) == 0);
    const int side = twisted ? (is_long ? 2 * k : k) : 3 + random.below(rank == 3 ? 4 : 10);
    name += fmt::format("{}{}", axis == 0 ? "" : "x", side);
  }
  return network(name + (twisted ? "_twisted" : "_torus")).slice();
}

Network random_network(Random& random) {
  Slice slice = random_lattice(random);
  const int kind = random.below(4);
  if (kind == 0)
    slice = network(fmt::format("{}x{}x{}_{}", 2 + random.below(4), 1 + random.below(4), 1 + random.below(4),
                                random.below(2) == 0 ? "mesh" : "torus"))
                .slice();
  if (kind == 1) {
    const int chips = 2 + random.below(40);
    std::vector<std::pair<int, int>> links;
    for (int chip = 1; chip < chips; ++chip) {
      for (int link = random.below(3); link >= 0; --link) links.emplace_back(random.below(chip), chip);
    }
    slice = wired(chips, links).slice();
  }
  const Damage damage{random.below(1 + count_of(slice.links) / 10), random.below(3), random.below(3)};
  return damaged(slice, random.below(3) == 0 ? Damage{} : damage, random);
}

topology::SwitchSettings random_shifts(const Shape& shape, Random& random) {
  auto settings = topology::SwitchSettings::apart(shape, 4);
  for (std::vector<int>& next : settings.next_cubes)
    std::rotate(next.begin(), next.begin() + random.below(count_of(next)), next.end());
  return settings;
}

}  // namespace podsim::testing
