// The stated limits on input. docs/commands.md lists them for users.
#pragma once

#include <cstdint>

namespace podsim {

inline constexpr int kMaxChips = 16'384;
inline constexpr int kMaxLinks = 1 << 20;
inline constexpr int kMaxNesting = 200;
inline constexpr std::int64_t kMaxFileBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t kMaxLineBytes = std::int64_t{1} << 20;
inline constexpr std::int64_t kMaxSizeBytes = std::int64_t{1} << 50;

// The slowest link, as a share of the fastest.
inline constexpr double kMinLinkSpeed = 1e-6;

}  // namespace podsim
