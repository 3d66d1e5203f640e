// Who wrote a line of a log, where its prefix or its record shows that.
#pragma once

#include <string>
#include <string_view>

namespace podsim::faults {

// Both are empty if it does not.
std::string host_in(std::string_view line);
std::string device_in(std::string_view line);

}  // namespace podsim::faults
