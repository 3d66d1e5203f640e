#include "sim/network/network_model.h"

#include "interconnect/loads/estimate.h"
#include "interconnect/packets/phases.h"
#include "sim/network/evidence.h"

namespace podsim::sim {
namespace {

using namespace interconnect;

class LoadModel final : public NetworkModel {
 public:
  explicit LoadModel(System system) : system_(std::move(system)) {}

  Delivery deliver(const RoutedTraffic& routed) const override {
    return {routed.estimate, std::nullopt, use_under(system_.network(), routed.flow.loads, routed.message)};
  }

  Delivery deliver(const PlannedCollective& planned) const override {
    return {planned.row.kernel_time, std::nullopt,
            use_under(system_.network(), planned.cost->loads, planned.row.bytes)};
  }

 private:
  System system_;
};

class PacketModel final : public NetworkModel {
 public:
  PacketModel(PacketSetup setup, SimulationOptions options, const Context& context)
      : setup_(std::move(setup)), options_(std::move(options)), context_(&context) {}

  Delivery deliver(const RoutedTraffic& routed) const override {
    std::vector<Time> ends;
    Phase phase;
    if (routed.rows.demands.empty()) {
      const Traffic traffic =
          routed.wants_ends ? Traffic{.demands = routed.traffic.listed(setup_.system().network())} : routed.traffic;
      phase = phase_of(setup_.routes(), traffic, static_cast<double>(routed.message.value));
      phase.goes_in_rounds |= routed.traffic.is_all_to_all();
      ends.resize(traffic.demands.size());
    } else {
      phase = phase_of_rows(routed.rows);
      for (size_t row = 0; row < routed.rows.demands.size(); ++row) ends.push_back(routed.rows.start_of(row));
    }
    Delivery delivery = send({std::move(phase)}, routed.wants_ends ? &ends : nullptr);
    if (routed.wants_ends) delivery.ends = std::move(ends);
    return delivery;
  }

  Delivery deliver(const PlannedCollective& planned) const override {
    Delivery delivery = send(phases_of(setup_.routes(), *planned.schedule, *planned.cost, planned.row.bytes));
    if (!ended_early(delivery.packets)) delivery.time = delivery.time + planned.overhead;
    return delivery;
  }

  // A pair that shares no link with another moves in runs, at no cost.
  Effort effort_of(const RoutedTraffic& routed) const override {
    const bool all_count =
        !setup_.options().moves_runs || !setup_.system().router().has_fixed_paths() || needs_rounds(routed.traffic);
    Traffic one_each = routed.traffic.is_all_to_all() ? Traffic::all_to_all() : routed.traffic;
    for (Demand& demand : one_each.demands) demand.messages = 1;
    const Loads pairs = setup_.system().router().carry(one_each).loads;
    const double packets_of_message = routed.message / setup_.system().machine().packet_size;
    Effort effort{.simulated = routed.estimate};
    for (size_t channel = 0; channel < pairs.size(); ++channel) {
      if (all_count || pairs[channel] > 1)
        effort.packet_hops += std::max(pairs[channel], routed.flow.loads[channel] * packets_of_message);
    }
    return effort;
  }

  Effort effort_of(const PlannedCollective& planned) const override {
    return {.packet_hops = packet_hops_of(setup_.system().machine(), planned.row, setup_.options().moves_runs),
            .simulated = planned.row.kernel_time};
  }

  Status afford(const Effort& effort) const override { return check_effort(*context_, options_, effort); }

 private:
  Delivery send(std::vector<Phase> phases, std::vector<Time>* ends = nullptr) const {
    const System& system = setup_.system();
    if (system.router().has_policy()) setup_.routes().expect(routed_traffic(system.network(), phases));
    return setup_.run(
        *phase_source(system.network(), std::move(phases), system.machine().packet_size, context_->seed, ends));
  }

  PacketSetup setup_;
  SimulationOptions options_;
  const Context* context_;
};

}  // namespace

RoutedTraffic route(const System& system, Traffic traffic, Bytes message, Flow flow) {
  const Seconds each = message / system.slice().link_rate;
  const Seconds estimate = Estimate(system.router(), traffic, flow, latencies_of(system.machine())).time(each);
  return {std::move(traffic), message, std::move(flow), estimate};
}

RoutedTraffic route(const System& system, Traffic traffic, Bytes message) {
  Flow flow = system.router().carry(traffic);
  return route(system, std::move(traffic), message, std::move(flow));
}

Result<std::vector<LinkLoad>> link_loads_under(const System& system, std::vector<Demand> demands) {
  const Network& network = system.network();
  PODSIM_TRY(check_depth(system.faults(), Depth::kLoads));
  PODSIM_TRY(check_loads_are_known(system));
  PODSIM_TRY(check_demands(network, demands));
  const Loads loads = system.router().carry(Traffic::of(network, std::move(demands))).loads;
  PODSIM_TRY(link_use(network, loads).status());
  return link_loads(network, use_under(network, loads, Bytes{1}));
}

Result<std::unique_ptr<NetworkModel>> NetworkModel::make(NetworkModelKind kind, const System& system,
                                                         const SimulationOptions& options, const Context& context) {
  if (kind == NetworkModelKind::kLoads) {
    PODSIM_TRY(check_loads_are_known(system));
    return std::make_unique<LoadModel>(system);
  }
  PODSIM_ASSIGN(PacketSetup setup, PacketSetup::make(system, options, context));
  return std::make_unique<PacketModel>(std::move(setup), options, context);
}

// Steps between neighbours move in runs, of which only a few packets cost anything.
double packet_hops_of(const Machine& machine, const CollectiveRow& row, bool moves_runs) {
  constexpr double kCostOfRun = 16;
  const double hops = row.links.total_load * (row.bytes / machine.packet_size);
  return row.routed || !moves_runs ? hops : std::min(hops, kCostOfRun * row.steps * row.links.all.count);
}

void write_link_file(const Network& network, const Delivery& delivery, Context& context, std::ostream& out) {
  if (ended_early(delivery.packets)) {
    context.warnings.push_back(
        fmt::format("the job {}, and these are its links until then; leave out --emit to see why",
                    delivery.packets->halt ? "halted" : "deadlocked"));
  }
  write_links(network, delivery.uses, delivery.packets.has_value(), out);
}

}  // namespace podsim::sim
