// Traffic and link loads as files: src,dst,bytes.
#pragma once

#include <iosfwd>
#include <string>

#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The rows, in order. A message is one byte.
Result<std::vector<Demand>> read_traffic(const Network& network, const std::string& path, Warnings& warnings,
                                         const Files& files = {});
void write_traffic(const Network& network, const Traffic& traffic, Bytes message, std::ostream& out);

// The shares are of the whole time. A simulation also knows how long packets waited.
struct ChannelUse {
  double bytes = 0;
  double busy = 0;
  double blocked = 0;
  Seconds mean_wait;
};
// The busiest link is busy all the time.
std::vector<ChannelUse> use_under(const Network& network, const Loads& loads, Bytes message);

// A row for each direction of each live link.
void write_links(const Network& network, const std::vector<ChannelUse>& uses, bool with_waiting, std::ostream& out);

}  // namespace podsim::interconnect
