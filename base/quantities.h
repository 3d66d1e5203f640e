// Quantities as people type them. What could be misread is refused, with the reason.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/status.h"
#include "base/units.h"

namespace podsim {

// "4096", "4KiB", "1GB", "1e9". A bare K, M or G is binary, as in nccl-tests.
Result<Bytes> parse_bytes(std::string_view text);
// The same spellings for an amount of traffic, which may be zero or hold a fraction of a byte.
Result<double> parse_byte_amount(std::string_view text);
// "1MiB,4MiB" and doubling ranges, "1KiB..1GiB".
Result<std::vector<Bytes>> parse_byte_list(std::string_view text);

Result<Rate> parse_rate(std::string_view text);
Result<Seconds> parse_time(std::string_view text);
// For a column whose name ends in _s, where a bare number is seconds.
Result<Seconds> parse_seconds(std::string_view text);
// "83", "83 cycles" or "1e9"
Result<Cycles> parse_cycles(std::string_view text);
Result<Hertz> parse_frequency(std::string_view text);
Result<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most);

}  // namespace podsim
