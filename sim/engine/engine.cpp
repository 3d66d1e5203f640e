#include "sim/engine/engine.h"

#include <algorithm>
#include <utility>
#include "base/job.h"

namespace podsim::sim {

Time Engine::run_until(Time end) {
  while (true) {
    stop_if_cancelled();
    const Time start = std::min(network_->next_window(agent_->awaits_new_routes()), agent_->next_start());
    if (start >= std::min(end, agent_->limit())) return start;
    // An agent that was stopped inside a window comes back to it, and the network has already been through it.
    if (std::exchange(last_start_, start) != start) network_->advance(start);
    network_->visit_regions(
        agent_->allows_threads(), [&](int region, auto notices) { agent_->hear(region, notices); },
        [&](int region) { agent_->advance(region, start); });
    agent_->end_window(start);
  }
}

}  // namespace podsim::sim
