// Who wrote a line of a log, where its prefix or its record shows that.
#pragma once

#include <string>
#include <string_view>

namespace podsim::faults {

// Both are empty if it does not.
std::string host_in(std::string_view line);
std::string device_in(std::string_view line);
// The last time of day in it, such as 11:02:07.418220.
std::string time_in(std::string_view text);
// The month and day of the first date in it, or of glog's prefix, as in 0309.
std::string day_in(std::string_view line);

// The length of what a collector of logs put before the line, such as "[pod/train-0-2/main] ".
size_t prefix_length(std::string_view line);

}  // namespace podsim::faults
