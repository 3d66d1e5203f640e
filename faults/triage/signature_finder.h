// Finds where any signature may stand, with one table lookup for each byte (Aho and Corasick, 1975). It passes over
// blanks, so that wrapping hides nothing; end_of_words() then says whether the signature is really there.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/halts/causes.h"

namespace podsim::faults {

class SignatureFinder {
 public:
  SignatureFinder();

  struct Hit {
    const core::Signature* signature;  // null at the end
    size_t start;
  };
  // Moves `at` on to just after the next hit, or to `end`. It remembers what came before.
  Hit next(std::string_view text, size_t& at, size_t end);
  // Whether a signature that names a cause stands wholly in this short text.
  bool names_cause_in(std::string_view text) const;
  void forget() { state_ = 0; }

 private:
  static constexpr int kClasses = 64;

  std::array<std::uint8_t, 256> class_of_{};
  std::vector<std::uint32_t> moves_;             // by state + class; states are multiples of kClasses
  std::vector<const core::Signature*> endings_;  // for each state
  std::uint32_t state_ = 0;
};

}  // namespace podsim::faults
