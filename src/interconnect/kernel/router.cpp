#include "interconnect/kernel/router.h"

#include <array>
#include <cmath>

#include "base/text.h"
#include "interconnect/kernel/optimal/optimal.h"
#include "interconnect/kernel/spread/spread.h"
#include "interconnect/routing/route_file.h"

namespace podsim::interconnect {
namespace {

constexpr std::string_view kTablePrefix = "table:";

constexpr std::array kRoutings{
    Routing{"static", "One fixed path for each pair, balanced offline, as on the hardware", static_routes},
    Routing{"dimension-order", "One fixed path for each pair, without balancing", dimension_order_routes},
    Routing{"spread", "Evenly over all shortest paths", nullptr, spread},
    Routing{"optimal", "The best split over any paths, with a proven lower bound", nullptr, route_optimally},
    Routing{"table:FILE", "Your own table of src,dst,path"},
};

}  // namespace

std::span<const Routing> routings() { return kRoutings; }

Result<Router> Router::make(const Network& network, const std::string& routing, Warnings& warnings,
                            const Files& files) {
  if (lower(routing).starts_with(kTablePrefix)) {
    Router router(network, kRoutings.back());
    router.name_ = routing;
    PODSIM_ASSIGN(router.routes_, read_routes(network, routing.substr(kTablePrefix.size()), warnings, files));
    return router;
  }
  PODSIM_ASSIGN(const Routing* found, at("--routing", find_named(kRoutings, "routing", routing)));
  if (found == &kRoutings.back()) return bad_input("--routing: name the table's file, as in table:routes.csv");
  if (found->make_routes == dimension_order_routes && !network.slice().has_ports()) {
    return bad_input("--routing: dimension order needs a shape and ports, which {} lacks; use static",
                     network.slice().name);
  }
  return Router(network, *found);
}

const Routes* Router::routes() {
  if (!routes_ && routing_->make_routes != nullptr) routes_ = routing_->make_routes(*network_);
  return routes_.get();
}

const DeadlockCheck& Router::deadlock_check() {
  if (!deadlock_check_) deadlock_check_ = check_deadlock(*routes());
  return *deadlock_check_;
}

Flow Router::carry_one_each() {
  if (!one_each_)
    one_each_ = routes() != nullptr ? routes()->all_to_all() : routing_->split(*network_, Traffic::all_to_all());
  return *one_each_;
}

Flow Router::carry(const Traffic& traffic) {
  if (traffic.is_all_to_all()) {
    Flow flow = carry_one_each();
    for (double& load : flow.loads) load *= traffic.between_all_pairs;
    if (flow.lower_bound) *flow.lower_bound *= traffic.between_all_pairs;
    return flow;
  }
  if (routes() == nullptr) return routing_->split(*network_, traffic);
  Flow flow{Loads(network_->channel_count())};
  Path path;
  for (const Demand& demand : traffic.demands) {
    routes_->find_path(demand.src, demand.dst, path);
    for (const ChannelId channel : path) flow.loads[channel] += demand.messages;
    flow.hops.push_back(count_of(path));
    flow.longest_route = std::max(flow.longest_route, count_of(path));
  }
  return flow;
}

}  // namespace podsim::interconnect
