#include "apps/library/state.h"

namespace podsim {

Extensions::Extensions() : state_(std::make_shared<State>()) {}

void Extensions::add_routing(const std::string& name, Routing routing) {
  if (!routing) throw InputError("the routing is empty; give a function");
  throw_if_bad(
      state_->add_routing(name, [routing = std::move(routing)](const sim::System& system) -> interconnect::PathFinder {
        return [routing, own = published(system)](ChipId src, ChipId dst) { return routing(own, src, dst); };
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
