// Adds a router that decides hop by hop, and holds it against three built-in ones as the damage grows. Its arguments go
// to the sweep, as in `policy --html routers.html`.
#include <podsim/podsim.h>

#include <iostream>

namespace {

// Takes a port that leads closer. If all of those are crowded, a packet may take any other, once on its way.
class Sidestep final : public podsim::RoutingPolicy {
  void route(podsim::RoutedPacket& packet, const podsim::Junction& here, podsim::Candidates& candidates) override {
    constexpr double kCrowded = 24;
    const auto hops = here.hops_to(packet.dst);
    const int ports = static_cast<int>(here.neighbours().size());
    bool steps_aside = packet.memory == 0;
    for (int port = 0; port < ports; ++port) {
      if (hops[here.neighbours()[port]] >= hops[here.chip()]) continue;
      candidates.push_back({port});
      steps_aside = steps_aside && here.backlog(port) > kCrowded;
    }
    if (!steps_aside) return;
    packet.memory = 1;
    candidates.clear();
    for (int port = 0; port < ports; ++port) candidates.push_back({port});
  }
};

}  // namespace

int main(int count, char** arguments) {
  podsim::Extensions extensions;
  extensions.add_policy("sidestep", [](const podsim::System&) { return std::make_unique<Sidestep>(); });

  std::vector<std::string> command{"traffic", "tornado",
                                   "--model", "sim",
                                   "--sweep", "topology=4x4x8,4x4x8_twisted",
                                   "--sweep", "routing=static,adaptive,ugal,sidestep",
                                   "--sweep", "fault=ocs:z:0,0=1,ocs:z:0,0,ocs:z:0,*"};
  command.insert(command.end(), arguments + 1, arguments + count);
  std::cout << podsim::ask(command, extensions).output;
}
