// One function for each parser of ours. libFuzzer drives them, and the tests replay what it has found.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace podsim::testing {

struct FuzzTarget {
  std::string_view name;
  // May write files in the working directory. Any input may be refused; it throws if one breaks a promise instead.
  void (*feed)(const std::string& input);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace podsim::testing
