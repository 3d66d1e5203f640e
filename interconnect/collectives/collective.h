// The collective operations. Sizes and bus factors are those of nccl-tests.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "topology/device_mesh.h"

namespace podsim::interconnect {

using topology::Group;
using topology::Groups;

enum class CollectiveKind : std::uint8_t { kAllReduce, kAllGather, kReduceScatter, kAllToAll, kPermute, kBroadcast };

// Each rank has data of its own for the others, so nothing is summed or passed on to several.
constexpr bool is_exchange(CollectiveKind op) {
  return op == CollectiveKind::kAllToAll || op == CollectiveKind::kPermute;
}

struct Operation {
  std::string_view name;
  CollectiveKind op;
  std::string_view meaning;
  // Bus bandwidth over algorithm bandwidth: what a chip must send or receive at least, as a share of the size.
  double (*bus_factor)(int ranks);
};

std::span<const Operation> operations();
const Operation& operation(CollectiveKind op);

// An operation in each of some groups at once.
struct Collective {
  CollectiveKind op;
  Groups groups;

  int ranks() const { return groups.size(); }
};

}  // namespace podsim::interconnect
