#include "interconnect/loads/router.h"

#include <array>
#include <cmath>

#include "base/job.h"
#include "base/text.h"
#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/loads/spread/spread.h"

namespace podsim::interconnect {
namespace {

constexpr std::array kRoutings{
    Routing{"static", "One fixed path for each pair, balanced offline, as on the hardware", static_routes},
    Routing{"dimension-order", "One fixed path for each pair, without balancing", dimension_order_routes, nullptr,
            nullptr, true},
    Routing{"spread", "Evenly over all shortest paths", nullptr, spread, spread_policy},
    Routing{"optimal", "The best split over any paths, with a proven lower bound", nullptr, route_optimally,
            optimal_policy},
    Routing{"valiant", "By way of a chip that is drawn for each packet", nullptr, valiant, valiant_policy},
    Routing{"adaptive", "At each hop, the port with the least backlog that leads closer; only on packets", nullptr,
            nullptr, adaptive_policy},
    Routing{"ugal", "As adaptive, but by way of a random chip where that looks quicker; only on packets", nullptr,
            nullptr, ugal_policy},

};

}  // namespace

std::span<const Routing> routings() { return kRoutings; }

Router::Router(std::shared_ptr<const Network> network, const Routing& routing, int virtual_channels)
    : network_(std::move(network)) {
  shared_->network = network_;
  shared_->name = routing.name;
  shared_->built_in = &routing;
  shared_->virtual_channels = virtual_channels;
}

Router::Router(std::shared_ptr<const Network> network, std::string name, std::unique_ptr<Routes> routes)
    : network_(std::move(network)) {
  shared_->network = network_;
  shared_->name = std::move(name);
  shared_->routes.get([&] { return std::move(routes); });
}

Router::Router(std::shared_ptr<const Network> network, std::string name, PolicyMaker policy)
    : network_(std::move(network)) {
  shared_->network = network_;
  shared_->name = std::move(name);
  shared_->users_policy = std::move(policy);
}

PolicyMaker Router::policy_for(const Traffic& expected) const {
  return shared_->users_policy ? shared_->users_policy : shared_->built_in->policy(*shared_->network, expected);
}

Router Router::for_twin(std::shared_ptr<const Network> twin) const {
  Router router = *this;
  router.network_ = std::move(twin);
  return router;
}

const Routes* Router::routes() const {
  if (has_policy()) return nullptr;
  const auto make = [&] {
    const TimedPhase phase("finding routes");
    return shared_->built_in->make_routes(*shared_->network, shared_->virtual_channels);
  };
  return shared_->routes.get(make).get();
}

const DeadlockCheck& Router::deadlock_check() const {
  return shared_->deadlock_check.get([own = routes()] {
    const TimedPhase phase("proving the routes free of deadlock");
    return check_deadlock(*own);
  });
}

Flow Router::carry(const Traffic& traffic) const {
  const Routes* const fixed = routes();
  const auto split = fixed != nullptr || is_adaptive() ? spread : shared_->built_in->split;
  if (traffic.is_all_to_all()) {
    Flow flow = shared_->all_to_all.get([&] {
      const TimedPhase phase("loading the links with all-to-all");
      return fixed != nullptr ? fixed->all_to_all() : split(*network_, Traffic::all_to_all());
    });
    for (double& load : flow.loads) load *= traffic.between_all_pairs;
    if (flow.lower_bound) *flow.lower_bound *= traffic.between_all_pairs;
    return flow;
  }
  if (fixed == nullptr) return split(*network_, traffic);
  Flow flow{Loads(network_->channel_count())};
  Path path;
  for (const Demand& demand : traffic.demands) {
    int& hops = flow.hops.emplace_back(INT32_MAX);
    fixed->for_each_way(demand.src, demand.dst, path, [&](const Way& way) {
      for (const ChannelId channel : way.channels) flow.loads[channel] += demand.messages * way.share;
      hops = std::min(hops, count_of(way.channels));
      flow.longest_route = std::max(flow.longest_route, count_of(way.channels));
    });
  }
  return flow;
}

}  // namespace podsim::interconnect
