// Traffic and link loads as files: src,dst,bytes.
#pragma once

#include <iosfwd>
#include <string>

#include "base/clock.h"
#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The rows of a file, in order. A message is one byte.
struct TrafficRows {
  std::vector<Demand> demands;
  std::vector<Time> starts;  // empty if all start at once
  std::vector<int> jobs;     // places in the next; empty if there is no such column
  std::vector<std::string> job_names;

  Time start_of(size_t row) const { return starts.empty() ? 0 : starts[row]; }
};
Result<TrafficRows> read_traffic(const Network& network, const std::string& path, Warnings& warnings,
                                 const Files& files = {});
// What read_traffic checks, for demands that come from memory.
Status check_demands(const Network& network, const std::vector<Demand>& demands);
// From a matrix of bytes, with a row for each sender and a column for each receiver.
Result<std::vector<Demand>> demands_in(const Network& network, const NumberArray& matrix);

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

struct LinkLoad {
  ChipId src;
  ChipId dst;
  double bytes;
};
// One for each direction of each live link.
std::vector<LinkLoad> link_loads(const Network& network, const std::vector<ChannelUse>& uses);

// With the time at which each row had arrived, or kEndOfTime if it never did.
void write_flows(const TrafficRows& rows, Bytes message, const std::vector<Time>& ends, std::ostream& out);
// A row for each direction of each live link.
void write_links(const Network& network, const std::vector<ChannelUse>& uses, bool with_waiting, std::ostream& out);

}  // namespace podsim::interconnect
