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
            true},
    Routing{"spread", "Evenly over all shortest paths", nullptr, spread},
    Routing{"optimal", "The best split over any paths, with a proven lower bound", nullptr, route_optimally},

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

Router Router::for_twin(std::shared_ptr<const Network> twin) const {
  Router router = *this;
  router.network_ = std::move(twin);
  return router;
}

const Routes* Router::routes() const {
  if (!has_fixed_paths()) return nullptr;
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
  if (traffic.is_all_to_all()) {
    Flow flow = shared_->all_to_all.get([&] {
      const TimedPhase phase("loading the links with all-to-all");
      return fixed != nullptr ? fixed->all_to_all() : shared_->built_in->split(*network_, Traffic::all_to_all());
    });
    for (double& load : flow.loads) load *= traffic.between_all_pairs;
    if (flow.lower_bound) *flow.lower_bound *= traffic.between_all_pairs;
    return flow;
  }
  if (fixed == nullptr) return shared_->built_in->split(*network_, traffic);
  Flow flow{Loads(network_->channel_count())};
  Path path;
  for (const Demand& demand : traffic.demands) {
    fixed->find_path(demand.src, demand.dst, path);
    for (const ChannelId channel : path) flow.loads[channel] += demand.messages;
    flow.hops.push_back(count_of(path));
    flow.longest_route = std::max(flow.longest_route, count_of(path));
  }
  return flow;
}

}  // namespace podsim::interconnect
