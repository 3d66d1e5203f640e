#include "sim/network/collective_overhead.h"

#include <algorithm>

#include "core/program.h"

namespace podsim::sim {

using interconnect::CollectiveKind;

Seconds overhead_on_cores(const Machine& machine, interconnect::CollectiveKind op, int ranks,
                          const interconnect::ScheduleCost& cost, int chunks, Bytes bytes, Seconds on_links) {
  // The cycles of programs/kernels/pod/plan_walker.cpp for each of these. The tests hold their sum against whole runs.
  constexpr double kSignal = 8;
  constexpr double kStep = 60;
  constexpr double kSend = 36;
  constexpr double kSum = 30;
  constexpr double kRegister = 3;
  if (cost.steps == 0) return {};
  const double adding = op == CollectiveKind::kReduceScatter ? 1 : op == CollectiveKind::kAllReduce ? 0.5 : 0;
  const auto size = static_cast<double>(bytes.value);
  // The cores take turns to send, each its share of every block; but no DMA is less than a granule.
  const double granules = std::ceil(size / chunks / core::kGranuleBytes);
  const double sent = operation(op).bus_factor(ranks) * chunks * granules;
  const double blocks = std::min(cost.blocks, sent);
  const double dmas = std::min(cost.blocks * machine.cores, sent);
  const double partners = std::min<double>(ranks - 1, blocks / cost.steps);
  // One core adds while the other's DMAs move, so only the last additions show.
  const double last_sums =
      adding == 0 ? 0 : sent / cost.steps / machine.cores * core::kGranuleBytes / core::kVectorBytes;
  const double cycles = kSignal * partners + kRegister * last_sums +
                        cost.steps * (kStep + adding * static_cast<double>(machine.vmem_to_hbm_setup.value));
  // The first DMAs of a step move while the last are started, so the longer of the two hides most of the other.
  const double starting = (kSend * dmas + adding * kSum * blocks) / machine.clock.value;
  const double unhidden = std::sqrt(starting * starting + on_links.value * on_links.value) - on_links.value;
  const double through_hbm = op != CollectiveKind::kAllToAll
                                 ? 0
                                 : size / machine.hbm_to_vmem_efficiency + size / machine.vmem_to_hbm_efficiency;
  return machine.remote_signal_setup + cost.farthest +
         Seconds{unhidden + cycles / machine.clock.value + through_hbm / machine.hbm_rate.value};
}

Seconds overhead_of_xla(const Machine& machine, const interconnect::Collective& collective) {
  if (collective.ranks() == 1) return {};
  const int peers = collective.op == CollectiveKind::kAllToAll ? collective.ranks() - 1 : 0;
  return machine.collective_setup + machine.collective_peer_setup * peers;
}

}  // namespace podsim::sim
