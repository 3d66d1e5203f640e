#include "core/halts/halt.h"

#include <fmt/format.h>

namespace podsim::core {

Halt user_halt(std::string diagnosis, std::string remedy) {
  return {Cause::kUser, observed_error(Cause::kUser), {std::move(diagnosis)}, std::move(remedy)};
}

Halt illegal_instruction(std::string diagnosis, std::string remedy) {
  return {Cause::kUncategorized, signature_of(Cause::kUncategorized), {std::move(diagnosis)}, std::move(remedy)};
}

Halt failed_assertion(std::string_view check, std::string_view message, std::string diagnosis) {
  return {Cause::kAssertion,
          fmt::format("{}: {}", check, message),
          {std::move(diagnosis)},
          "Find out why the checked value is wrong; `print` it earlier on."};
}

Halt semaphore_leak(int scratch_argument, std::vector<std::string> diagnosis) {
  return {Cause::kSemaphoreLeak,
          signature_of(Cause::kSemaphoreLeak, Signature::Rule::kAlone, scratch_argument) +
              " upon exit from a Mosaic kernel. Make sure every DMA is awaited, and every semaphore signal is paired "
              "with a wait.",
          std::move(diagnosis), std::string(facts_of(Cause::kSemaphoreLeak).advice)};
}

Halt launch_mismatch() {
  constexpr Cause kCause = Cause::kLaunchMismatch;
  return {kCause,
          fmt::format(
              "{}: An {} shows up in the launch group with a different launch id than the current group leader.",
              signature_of(kCause, Signature::Rule::kLaunchCheck), signature_of(kCause, Signature::Rule::kStranger)),
          {},
          std::string(facts_of(kCause).advice)};
}

Halt failed_part(Cause cause, std::string diagnosis) {
  return {cause, observed_error(cause), {std::move(diagnosis)}, std::string(facts_of(cause).advice)};
}

Halt failed_bounds_check(int pc, int pointer, const std::string& access, std::vector<std::string> diagnosis) {
  return {Cause::kBoundsCheck,
          fmt::format("{} [deref of %s{}] for %{} = {}", signature_of(Cause::kBoundsCheck, Signature::Rule::kAlone, pc),
                      pointer, pc, access),
          std::move(diagnosis), "Check the index arithmetic (indices are in bytes), or make the buffer larger."};
}

std::string xla_message(const Halt& halt) {
  return fmt::format(
      "E0200: RuntimeUnexpectedCoreHalt: Core halted unexpectedly: INTERNAL: Accelerator device halted prematurely, "
      "perhaps due to an "
      "on-device check-failure. Node {} halted unexpectedly at tag:pc TensorCoreSequencer:1:0x{:x} (from "
      "TensorCoreSequencer:1:0x{:x}): {}",
      halt.node, halt.pc, halt.from_pc, halt.detail);
}

}  // namespace podsim::core
