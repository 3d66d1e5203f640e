// Traffic and link loads as files: src,dst,bytes.
#pragma once

#include <iosfwd>
#include <string>

#include "base/status.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

// A message of the result is one byte.
Result<Traffic> read_traffic(const Network& network, const std::string& path, Warnings& warnings);
void write_traffic(const Network& network, const Traffic& traffic, Bytes message, std::ostream& out);

// A row for each direction of each live link, with its port and the share of the time for which it is busy.
void write_link_loads(const Network& network, const Loads& loads, Bytes message, std::ostream& out);

}  // namespace podsim::interconnect
