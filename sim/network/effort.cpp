#include "sim/network/effort.h"

#include "base/format.h"
#include "base/os.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

// What one thread of a laptop simulates.
constexpr double kHopsASecond = 1e7;
constexpr double kDmasASecond = 5e5;
constexpr double kInstructionsASecond = 6e7;

constexpr double kLongestUnannounced = 90;
constexpr double kHour = 3600;
constexpr double kMostBytesUnannounced = 2.0 * (1 << 30);

std::string duration_words(double seconds) {
  if (seconds < 2 * kHour) return counted(std::llround(seconds / 60), "minute");
  return seconds < 48 * kHour ? counted(std::llround(seconds / kHour), "hour")
                              : format_number(seconds / (24 * kHour), 2) + " days";
}

Status check_memory(const Context& context, const Effort& effort) {
  constexpr double kLeastWorthALook = 1e8;
  if (effort.memory < kLeastWorthALook) return ok();
  const std::string words =
      fmt::format("simulating this takes roughly {} GiB of memory", format_number(effort.memory / (1 << 30), 2));
  if (const Bytes limit = os::memory_limit(); effort.memory > static_cast<double>(limit.value))
    return bad_input("{}, and podsim can have {} here; {}", words, format_bytes(limit), effort.less_memory);
  if (effort.memory > kMostBytesUnannounced) context.monitor.announce(words);
  return ok();
}

}  // namespace

Status check_effort(const Context& context, const SimulationOptions& options, const Effort& effort,
                    std::string_view quicker) {
  if (effort.simulated > seconds_of(kLatestTime / 4)) {
    return bad_input("this would last {}, and a simulation counts picoseconds for {}; use {}",
                     duration_words(effort.simulated.value), duration_words(seconds_of(kLatestTime / 4).value),
                     quicker);
  }
  const double seconds =
      effort.packet_hops / kHopsASecond + effort.dmas / kDmasASecond + effort.instructions / kInstructionsASecond;
  if (seconds < kLongestUnannounced) return check_memory(context, effort);
  const std::string words = fmt::format("simulating this takes roughly {}{}", duration_words(seconds),
                                        quicker.empty() ? "" : fmt::format(", where {} answers at once", quicker));
  if (seconds > kHour && !options.allow_long)
    return bad_input("{}; use fewer bytes or chips, or add --allow-long", words);
  PODSIM_TRY(check_memory(context, effort));
  context.monitor.announce(words);
  return ok();
}

}  // namespace podsim::sim
