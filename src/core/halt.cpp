#include "core/halt.h"

#include <fmt/format.h>

#include <array>

namespace podsim::core {

std::string_view cause_name(HaltCause cause) {
  constexpr std::array kNames{"user",      "bounds-check",  "semaphore-leak",
                              "assertion", "uncategorized", "launch-mismatch"};
  return kNames[static_cast<int>(cause)];
}

Halt user_halt(std::string diagnosis, std::string remedy) {
  return {HaltCause::kUser, "observed errors are: [User]", {std::move(diagnosis)}, std::move(remedy)};
}

Halt illegal_instruction(std::string diagnosis, std::string remedy) {
  return {HaltCause::kUncategorized, "no debugging message found", {std::move(diagnosis)}, std::move(remedy)};
}

Halt failed_assertion(std::string_view check, std::string_view message, std::string diagnosis) {
  return {HaltCause::kAssertion,
          fmt::format("{}: {}", check, message),
          {std::move(diagnosis)},
          "Find out why the checked value is wrong; `print` it earlier on."};
}

Halt semaphore_leak(int scratch_argument, std::vector<std::string> diagnosis) {
  return {
      HaltCause::kSemaphoreLeak,
      fmt::format(
          "Semaphore (scratch argument {}) has a nonzero value upon exit from a Mosaic kernel. Make sure every DMA is "
          "awaited, and every semaphore signal is paired with a wait.",
          scratch_argument),
      std::move(diagnosis), "Pair each start and signal with a wait for as much, on every path to the exit."};
}

Halt launch_mismatch() {
  return {
      HaltCause::kLaunchMismatch,
      "scheckne: An unexpected leader shows up in the launch group with a different launch id than the current group "
      "leader.",
      {},
      "Make every host launch the same programs in the same order: compare their flags, code and versions."};
}

Halt failed_bounds_check(int pc, int pointer, const std::string& access, std::vector<std::string> diagnosis) {
  return {HaltCause::kBoundsCheck, fmt::format("BoundsCheck {} [deref of %s{}] for %{} = {}", pc, pointer, pc, access),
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
