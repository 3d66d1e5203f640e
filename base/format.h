// Quantities as people read them.
#pragma once

#include <cstdint>
#include <string>

#include "base/units.h"

namespace podsim {

std::string format_count(std::int64_t count);             // 12,288
std::string format_number(double value, int digits = 4);  // 73.33, 128, 8,192
std::string format_percent(double fraction);              // 12.7%
std::string format_bytes(double bytes);                   // 1.5 GiB
std::string format_bytes(Bytes bytes);
std::string format_rate(Rate rate);                        // 43.4 GB/s
std::string format_time(Seconds time);                     // 24.73 ms
std::string format_si(double value, const char* unit);     // 35.23 PFLOP/s
std::string format_small(double value, const char* unit);  // 12.1 mJ

// Results are written to nine digits, which do not depend on the order of a sum.
double round_to_reported_digits(double value);

}  // namespace podsim
