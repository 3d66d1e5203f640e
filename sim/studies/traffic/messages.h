// What a study of traffic sends: a pattern, or the user's own rows.
#pragma once

#include "interconnect/loads/patterns.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim::sim {

struct Messages {
  std::string name;                                // of the pattern, or of the rows' file
  const interconnect::Pattern* pattern = nullptr;  // null if there are rows instead
  interconnect::PatternOptions options;
  interconnect::TrafficRows rows;
  Bytes size{1};

  // A pattern takes in whichever chips are alive; rows stay as they are.
  Result<interconnect::Traffic> traffic_on(const Network& network) const {
    return pattern != nullptr ? pattern->make(network, options) : interconnect::Traffic::of(network, rows.demands);
  }
};

bool is_random_pattern(const TrafficSpec& spec);
Result<Messages> choose_messages(const TrafficSpec& spec, const Network& network, Context& context);

// --hotspot and --skew, and their refusal beside other patterns.
Options pattern_options(TrafficSpec& spec);
Uses with_pattern_uses(Uses uses, const TrafficSpec& spec);

}  // namespace podsim::sim
