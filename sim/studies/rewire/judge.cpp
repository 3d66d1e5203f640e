#include "sim/studies/rewire/judge.h"

#include <algorithm>

#include "base/parallel.h"
#include "interconnect/loads/optimal/optimal.h"

namespace podsim::sim {

Result<Network> without_switch(const System& system, const topology::OpticalSwitch& dead) {
  return system.network().without(links_through(system.machine(), system.slice(), dead));
}

// The switch that hurts `spread` most is routed round in full. Most others then need only a routing that is about as
// good, which takes few rounds.
Result<Verdict> judge(const System& system, const interconnect::WiringGoal& goal, double to_beat) {
  using interconnect::find_bottleneck;
  if (!goal.survives_any_switch) {
    const interconnect::Flow flow = system.router().carry(goal.traffic);
    return Verdict{system, find_bottleneck(system.network(), flow.loads).load, flow.lower_bound.value_or(0)};
  }
  const auto switches = topology::SwitchSettings::apart(goal.shape, goal.cube_side);
  struct Suspect {
    topology::OpticalSwitch dead;
    Network network;
    float spread_load;  // rounded, so that switches that are alike keep their order
  };
  std::vector<Suspect> suspects;
  for (int index = 0; index < count_of(switches.next_cubes); ++index) {
    PODSIM_ASSIGN(Network network, without_switch(system, switches.switch_at(index)));
    const double load = find_bottleneck(network, spread(network, goal.traffic).loads).load;
    suspects.push_back({switches.switch_at(index), std::move(network), static_cast<float>(load)});
  }
  std::ranges::stable_sort(suspects, std::greater(), &Suspect::spread_load);
  const double tolerance = goal.shape.chips() > 256 || !goal.traffic.is_all_to_all() ? 1.01 : 1.003;
  std::vector<Verdict> verdicts(suspects.size(), Verdict{system});
  const auto route = [&](int index, double low_enough) {
    const Network& network = suspects[index].network;
    const interconnect::Flow flow = find_optimum(network, goal.traffic, low_enough).flow;
    verdicts[index] = {system, find_bottleneck(network, flow.loads).load, flow.lower_bound.value_or(0),
                       suspects[index].dead};
  };
  route(0, 0);
  if (verdicts[0].load < to_beat)
    parallel_for(count_of(suspects) - 1, [&](int index) { route(index + 1, verdicts[0].load * tolerance); });
  Verdict worst = *std::ranges::max_element(verdicts, {}, &Verdict::load);
  worst.load_lower_bound = std::ranges::max_element(verdicts, {}, &Verdict::load_lower_bound)->load_lower_bound;
  return worst;
}

Result<System> FaultySlice::wired_as(topology::Slice slice) const {
  PODSIM_ASSIGN(slice, with_optical_links(whole.machine(), std::move(slice)));
  const topology::Slice& old = whole.slice();
  std::vector<faults::Fault> moved = faults;
  for (faults::Fault& fault : moved) {
    for (topology::LinkId& link : fault.parts.links) {
      const topology::ChannelId out = old.from_plus_end(link);
      link = link_of(slice.channel_at(old.tail(out), old.port_of(out)));
    }
  }
  const topology::Health health = faults::health_after(slice, moved);
  PODSIM_ASSIGN(Network network, Network::make(std::make_shared<const topology::Slice>(std::move(slice)), health));
  Warnings none;
  return System::make(whole.environment(), std::move(network), std::move(moved), "optimal", none);
}

}  // namespace podsim::sim
