// Holds the launch ids of all chips against each other.
//
// Cores of the same number form a group, whose n-th launches belong together. The first to begin one is its leader, and
// a core that comes with another id halts. Nobody waits for anybody, so chips can drift apart.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/chip.h"

namespace podsim::sim {

class LaunchGroups {
 public:
  LaunchGroups(int cores, int chips) : groups_(cores), chips_(chips) {}

  // Returns whether the id is the leader's.
  bool enter(const core::Origin& origin, std::int64_t earlier, std::int64_t id);

  // Once the run is over: the first mismatch, and who differs how. A launch that a finished chip never began is one
  // too.
  std::optional<core::Halt> find_mismatch(std::span<const std::unique_ptr<core::Chip>> chips) const;

 private:
  struct Entry {
    core::Origin origin;
    std::int64_t earlier;
    std::int64_t id;
    int members = 1;
  };
  struct Group {
    std::deque<Entry> leaders;  // of the launches that not all have begun
    std::vector<Entry> strays;
  };

  static core::Halt differing_ids(const Group& group, std::span<const std::unique_ptr<core::Chip>> chips);
  static std::optional<core::Halt> extra_launch(const Group& group, CoreId core,
                                                std::span<const std::unique_ptr<core::Chip>> chips);

  std::vector<Group> groups_;
  int chips_;
};

}  // namespace podsim::sim
