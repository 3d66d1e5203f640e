#include "core/halts/causes.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace podsim::core {
namespace {

using Rule = Signature::Rule;

// In the order of Cause. The ranks are our judgement, not XLA's: a dead supply or chip takes links down with it.
constexpr std::array kCauses{
    CauseFacts{"power", 1, "retry", "A chip's supply failed. Retry; if the same host fails again, drain it.",
               "run all-reduce bytes=16MiB --topology 4x4x4 --fault power:1,2,3@30us"},
    CauseFacts{"hardware", 2, "retry", "A chip failed. Retry; if the same host fails again, drain it.",
               "run all-reduce bytes=16MiB --topology 4x4x4 --fault chip:1,2,3@30us"},
    CauseFacts{"network", 3, "retry", "A link or switch failed. Retry; if the same host fails again, drain it.",
               "run all-reduce bytes=16MiB --topology 4x4x4 --fault link:0-1@30us"},
    CauseFacts{"launch-mismatch", 4, "fix-program",
               "Make every host launch the same programs in the same order: compare their flags, code and versions.",
               "run examples/halts/launch-mismatch.s --topology 2x2x1"},
    CauseFacts{"bounds-check", 4, "fix-program",
               "An access left its buffer. Check the index arithmetic and the shardings.",
               "run examples/halts/bounds-check.s --topology 2x2x1"},
    CauseFacts{"semaphore-leak", 4, "fix-program",
               "Pair each start and signal with a wait for as much, on every path to the exit.",
               "run examples/halts/semaphore-leak.s --topology 2x2x1"},
    CauseFacts{"assertion", 4, "fix-program", "A check in the program failed. Its message says which.",
               "run examples/halts/assertion.s --topology 2x2x1"},
    CauseFacts{"user", 5, "report",
               "An instruction broke a hardware limit. Report a compiler bug, unless a kernel of yours runs with its "
               "checks off.",
               "run examples/halts/user.s --topology 2x2x1"},
    CauseFacts{"out-of-memory", 6, "fix-program",
               "The program or a buffer does not fit. Lower the batch, shard more, or rematerialise.", ""},
    CauseFacts{"preempted", 6, "retry",
               "A host was told to stop: it was preempted, evicted or maintained. Retry from the last checkpoint.", ""},
    CauseFacts{"device-busy", 6, "retry",
               "The TPU could not be opened. End any process that still holds it, or replace the host, and retry.", ""},
    CauseFacts{"hang", 7, "look-elsewhere",
               "Cores waited in vain. Look at the host that did not time out; if all did, for a wait without a signal.",
               "run examples/halts/hang.s --topology 2x2x1"},
    CauseFacts{"uncategorized", 7, "report", "A core halted, and nothing says why. Keep the logs and report it.",
               "run examples/halts/uncategorized.s --topology 2x2x1"},
    CauseFacts{"exception", 8, "fix-program",
               "The job's own code raised this on one host, and the others stopped for want of it. Read its traceback.",
               ""},
    CauseFacts{"follow-on", 9, "look-elsewhere",
               "This follows from a failure that is in another log. Collect those of all hosts.", ""},
};

constexpr std::array kSignatures{
    Signature{"observed errors are:", Cause::kUser, Rule::kErrorList},
    Signature{"error type: UserFatal", Cause::kUser},
    Signature{"scheckne", Cause::kLaunchMismatch, Rule::kLaunchCheck},
    Signature{"unexpected leader", Cause::kLaunchMismatch, Rule::kStranger},
    Signature{"unexpected peer", Cause::kLaunchMismatch, Rule::kStranger},
    Signature{"BoundsCheck #", Cause::kBoundsCheck},
    Signature{"Semaphore (scratch argument #) has a nonzero value", Cause::kSemaphoreLeak},
    Signature{"scheckeq", Cause::kAssertion, Rule::kCheck},
    Signature{"schecklt", Cause::kAssertion, Rule::kCheck},
    Signature{"scheckle", Cause::kAssertion, Rule::kCheck},
    Signature{"scheckgt", Cause::kAssertion, Rule::kCheck},
    Signature{"scheckge", Cause::kAssertion, Rule::kCheck},
    Signature{"scheckbetween", Cause::kAssertion, Rule::kCheck},
    Signature{"at tag:pc", Cause::kAssertion, Rule::kDetail},
    Signature{"RESOURCE_EXHAUSTED", Cause::kOutOfMemory, Rule::kExhausted},
    Signature{"Attempting to allocate", Cause::kOutOfMemory, Rule::kAllocation},
    Signature{"Attempting to reserve", Cause::kOutOfMemory, Rule::kAllocation},
    Signature{"would exceed memory", Cause::kOutOfMemory, Rule::kAllocation},
    Signature{"Ran out of memory in memory space", Cause::kOutOfMemory, Rule::kAllocation},
    Signature{"unlikely to have enough memory", Cause::kOutOfMemory, Rule::kAllocation},
    Signature{"SIGTERM caught", Cause::kPreempted},
    Signature{"TPU initialization failed", Cause::kDeviceBusy},
    Signature{"Wait timeout on sflag", Cause::kHang},
    Signature{"Sflag wait timeout on op", Cause::kHang},
    Signature{"HANG_DETECTED", Cause::kHang},
    Signature{"Megascale detects a hang", Cause::kHang},
    Signature{"Megascale hang detected", Cause::kHang},
    Signature{"that is likely caused by", Cause::kHang, Rule::kVerdict},
    Signature{"Potential cause:", Cause::kHang, Rule::kVerdict},
    Signature{"bad TPUs are:", Cause::kHang, Rule::kCulprit},
    Signature{"different HLO fingerprints:", Cause::kHang, Rule::kCulprit},
    Signature{"Potential culprit workers:", Cause::kHang, Rule::kCulprit},
    Signature{"no debugging message found", Cause::kUncategorized},
    Signature{"RuntimeUnexpectedCoreHalt", Cause::kUncategorized},
    Signature{"Core halted unexpectedly", Cause::kUncategorized},
    Signature{"Accelerator device halted prematurely", Cause::kUncategorized},
    Signature{"Program or fatal error occurred", Cause::kUncategorized},
    Signature{"Halt is unexpected", Cause::kUncategorized},
    Signature{"!!!! FATAL ERROR !!!!", Cause::kUncategorized},
    Signature{"Traceback (most recent call last)", Cause::kException, Rule::kTraceback},
    Signature{", line #, in", Cause::kException, Rule::kFrame},
    Signature{"Error", Cause::kException, Rule::kException},
    Signature{"Exception", Cause::kException, Rule::kException},
    Signature{"KeyboardInterrupt", Cause::kException, Rule::kException},
    Signature{"StopIteration", Cause::kException, Rule::kException},
    Signature{"program continuator has halted unexpectedly", Cause::kFollowOn},
    Signature{"SLICE_FAILURE_", Cause::kFollowOn},
    Signature{"heartbeat timeout", Cause::kFollowOn},
    Signature{"JAX distributed service detected fatal errors", Cause::kFollowOn},
    Signature{"Running on machine:", Cause::kFollowOn, Rule::kHostHeader},
    Signature{"==>", Cause::kFollowOn, Rule::kHostHeader},
};

}  // namespace

std::span<const CauseFacts> causes() { return kCauses; }
std::span<const Signature> signatures() { return kSignatures; }

std::string signature_of(Cause cause, Rule rule, int number) {
  const auto found = std::find_if(kSignatures.begin(), kSignatures.end(),
                                  [&](const Signature& one) { return one.cause == cause && one.rule == rule; });
  PODSIM_CHECK(found != kSignatures.end());
  return replace_all(found->words, "#", std::to_string(number));
}

std::string observed_error(Cause cause) {
  const std::string_view name = facts_of(cause).name;
  return fmt::format("{} [{}{}]", signature_of(Cause::kUser, Rule::kErrorList), absl::ascii_toupper(name[0]),
                     name.substr(1));
}

}  // namespace podsim::core
