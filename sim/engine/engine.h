// The one loop of simulated time.
//
// This is conservative lookahead. Nothing reaches another chip in less than one link latency, so time advances in
// windows of that length. In each window the network goes first, and tells the agent ahead of time what will leave and
// arrive. Then each of the agent's chips runs on its own, and may start DMAs for later windows.
#pragma once

#include <span>
#include "base/clock.h"
#include "interconnect/packets/packet_network.h"

namespace podsim::sim {

// Whoever starts DMAs: the cores, a schedule of senders, or another simulator.
class Agent {
 public:
  Agent() = default;
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  virtual ~Agent() = default;

  // The start of the first window in which it has something to do, or kEndOfTime.
  virtual Time next_start() = 0;
  // Whether it holds something back until a link or the routes change.
  virtual bool awaits_new_routes() const { return false; }
  // No window starts from then on. It may move, as when a core halts.
  virtual Time limit() const { return kEndOfTime; }

  // In each window, each region of the network first hears the notices for its chips, and then advances them.
  virtual void hear(int region, std::span<const interconnect::Notice> notices) = 0;
  virtual void advance(int /*region*/, Time /*start*/) {}
  // Whether several regions may do that at once.
  virtual bool allows_threads() const { return false; }
  // After all regions.
  virtual void end_window(Time start) = 0;
};

class Engine {
 public:
  Engine(interconnect::PacketNetwork& network, Agent& agent) : network_(&network), agent_(&agent) {}

  // Runs the windows that start before `end`, and may be called again with a later one. Returns the start of the next
  // window, which is kEndOfTime once everything is at rest.
  Time run_until(Time end);
  // Of the last window that ran.
  Time last_start() const { return last_start_; }

 private:
  interconnect::PacketNetwork* network_;
  Agent* agent_;
  Time last_start_ = -1;
};

}  // namespace podsim::sim
