// Why jobs die, and the words by which logs show it. Halts are printed, and logs triaged, from these tables.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace podsim::core {

enum class Cause : std::uint8_t {
  kPower,
  kHardware,
  kNetwork,
  kLaunchMismatch,
  kBoundsCheck,
  kSemaphoreLeak,
  kAssertion,
  kUser,
  kOutOfMemory,
  kPreempted,
  kDeviceBusy,
  kHang,
  kUncategorized,
  kException,
  kFollowOn
};

struct CauseFacts {
  std::string_view name;
  int rank;  // the lower, the more likely to be the root
  std::string_view action;
  std::string_view advice;
  std::string_view example;  // the arguments with which podsim ends that way
};
std::span<const CauseFacts> causes();
inline const CauseFacts& facts_of(Cause cause) { return causes()[static_cast<size_t>(cause)]; }

struct Signature {
  enum class Rule : std::uint8_t {
    kAlone,
    kErrorList,    // each member of the list that follows names a cause
    kCheck,        // a whole word
    kLaunchCheck,  // likewise, unless kStranger follows
    kStranger,
    kDetail,     // of a halt: any text that is no other signature is a kernel's own check
    kExhausted,  // counts if kAllocation follows
    kAllocation,
    kVerdict,  // of a Megascale digest: the words that follow name a cause
    kCulprit,  // the host that such a digest blames follows
    kTraceback,
    kException,  // part of the name of a Python exception, which counts in a log that has a traceback
    kFrame,      // of a traceback: an exception of any name may follow
    kHostHeader  // the name of the host whose log follows
  };

  std::string_view words;  // # stands for a number
  Cause cause;
  Rule rule = Rule::kAlone;
};
std::span<const Signature> signatures();

// The first signature of a cause that has this rule, with a number in place of its #.
std::string signature_of(Cause cause, Signature::Rule rule = Signature::Rule::kAlone, int number = 0);
// "observed errors are: [Network]"
std::string observed_error(Cause cause);

}  // namespace podsim::core
