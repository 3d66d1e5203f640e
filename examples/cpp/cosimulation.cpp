// Drives the packet network from outside: each chip works on a token for a while, and passes it on to the next.
#include <podsim/podsim.h>

#include <iostream>

int main() {
  const podsim::System system("2x2x4");
  const podsim::Bytes token{64 << 10};
  const podsim::Seconds work{2e-6};

  podsim::PacketNetwork network(system);
  int passes = 0;
  network.on_arrival([&](const podsim::Message& message) {
    if (++passes == system.chips()) return;
    network.send(message.dst, podsim::ChipId{(message.dst + 1) % system.chips()}, token, message.arrived + work);
  });
  network.send(podsim::ChipId{0}, podsim::ChipId{1}, token);

  // Another simulator would take its own steps in between.
  while (network.under_way() > 0) {
    network.run_until(network.now() + podsim::Seconds{20e-6});
    std::cout << "After " << 1e6 * network.now().value << " us the token has made " << passes << " passes\n";
  }
}
