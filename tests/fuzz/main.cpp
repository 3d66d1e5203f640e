// libFuzzer's entry. It owns the arguments, so PODSIM_FUZZ names the target.
#include <cstdint>
#include <cstdlib>

#include "base/text.h"
#include "fuzz/targets.h"
#include "support/networks.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  static const char* const name = std::getenv("PODSIM_FUZZ");
  static const auto* const target =
      podsim::testing::must(podsim::find_named(podsim::testing::fuzz_targets(), "target", name != nullptr ? name : ""));
  target->feed(std::string(data, data + size));
  return 0;
}
