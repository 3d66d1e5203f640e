// What the arguments of a step are for, read off the way in which the program uses and donates them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "programs/sharding/program.h"

namespace podsim::sharding {

enum class Role : std::uint8_t {
  kParameter,  // a result replaces it, and it is a weight of a product or a lookup
  kState,      // a result replaces it: an optimiser's moments, or a cache
  kReadOnly,   // it stays where it is from step to step: frozen weights, or a table
  kInput,      // the host sends it afresh for each step
};
std::string_view name_of(Role role);

struct ArgumentRoles {
  std::vector<Role> roles;  // by argument
  std::vector<int> donors;  // by result: the value of the argument whose memory it takes, or -1
  double parameters = 0;    // of the whole program, if that is known
  // In bf16, and shared among the chips that hold the same weights. Of a table that is scattered into, only those rows.
  double gradient_bytes = 0;
};

// `global` is the program before it was partitioned, or null.
ArgumentRoles roles_in(const Program& simplified, const Program* global);

}  // namespace podsim::sharding
