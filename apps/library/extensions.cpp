#include "apps/library/state.h"

namespace podsim {

namespace {

// The network trusts a policy, so a user's is checked here.
class CheckedPolicy final : public RoutingPolicy {
 public:
  CheckedPolicy(std::string name, std::unique_ptr<RoutingPolicy> policy)
      : name_(std::move(name)), policy_(std::move(policy)) {
    if (policy_ == nullptr) throw InputError(fmt::format("the routing {} made no policy; return one", name_));
  }

  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    RoutedPacket own = packet;
    policy_->route(own, here, candidates);
    const auto refuse = [&](const std::string& problem) {
      throw InputError(fmt::format("the routing {}, at chip {} for a packet from {} to {}: {}", name_, here.chip(),
                                   packet.src, packet.dst, problem));
    };
    if (candidates.empty()) refuse("it named no port; add at least one candidate");
    for (const auto& [port, lane] : candidates) {
      if (port < 0 || port >= count_of(here.neighbours()))
        refuse(fmt::format("there is no port {}; name one from 0 to {}", port, here.neighbours().size() - 1));
      if (lane && (*lane < 0 || *lane >= here.virtual_channels()))
        refuse(fmt::format("virtual channel {} is not the policy's; name one from 0 to {}", *lane,
                           here.virtual_channels() - 1));
    }
    if (own.via && !std::binary_search(here.live_chips().begin(), here.live_chips().end(), *own.via))
      refuse(fmt::format("via is {}; set it to a live chip", *own.via));
    packet = {packet.src, packet.dst, packet.hops, own.via, own.draw, own.memory};
  }

 private:
  std::string name_;
  std::unique_ptr<RoutingPolicy> policy_;
};

}  // namespace

Extensions::Extensions() : state_(std::make_shared<State>()) {}

void Extensions::add_routing(const std::string& name, Routing routing) {
  if (!routing) throw InputError("the routing is empty; give a function");
  throw_if_bad(
      state_->add_routing(name, [routing = std::move(routing)](const sim::System& system) -> interconnect::PathFinder {
        return [routing, own = published(system)](ChipId src, ChipId dst) { return routing(own, src, dst); };
      }));
}

void Extensions::add_policy(const std::string& name, Policy policy) {
  if (!policy) throw InputError("the policy is empty; give a function");
  throw_if_bad(state_->add_policy(name, [name, policy = std::move(policy)](const sim::System& system) {
    return std::make_unique<CheckedPolicy>(name, policy(published(system)));
  }));
}

void Extensions::add_algorithm(const std::string& name, Collective collective, Algorithm algorithm) {
  if (!algorithm) throw InputError("the algorithm is empty; give a function");
  const auto list_transfers = [algorithm = std::move(algorithm)](const sim::System& system,
                                                                 const topology::Group& chips) {
    std::vector<interconnect::ListedTransfer> listed;
    for (const Transfer& own : algorithm(published(system), chips)) {
      const interconnect::Action action = own.reduces ? interconnect::Action::kReduce : interconnect::Action::kCopy;
      listed.push_back({{own.src, own.dst, own.chunk, own.from, own.to, action}, own.step, count_of(listed) + 1});
    }
    return listed;
  };
  throw_if_bad(state_->add_algorithm(name, static_cast<interconnect::CollectiveKind>(collective), list_transfers));
}

}  // namespace podsim
