// The peer of the packet network: SimGrid's flow model, with its default settings, on an all-to-all of 64 MiB a chip
// over a 4x4x8 torus. It is a program of its own, because SimGrid runs one simulation in a process.
#include <cstdio>
#include <simgrid/s4u.hpp>
#include <string>
#include <vector>

namespace s4u = simgrid::s4u;

int main(int argc, char** argv) {
  constexpr std::uint64_t kBytes = 64 << 20;
  const s4u::Engine engine(&argc, argv);
  const auto make_chip = [](s4u::NetZone* zone, const std::vector<unsigned long>& /*coordinates*/, unsigned long id) {
    const s4u::Host* host = zone->create_host(std::to_string(id), 1e9)->seal();
    return std::pair<simgrid::kernel::routing::NetPoint*, simgrid::kernel::routing::NetPoint*>(host->get_netpoint(),
                                                                                               nullptr);
  };
  s4u::create_torus_zone("slice", nullptr, {4, 4, 8}, {make_chip, {}, {}}, 43.4e9, 461e-9,
                         s4u::Link::SharingPolicy::SPLITDUPLEX)
      ->seal();
  const std::vector<s4u::Host*> chips = engine.get_all_hosts();
  for (s4u::Host* chip : chips) {
    s4u::Actor::create("sender", chip, [&chips, chip] {
      std::vector<s4u::CommPtr> sends;
      for (s4u::Host* other : chips) {
        if (other != chip) sends.push_back(s4u::Comm::sendto_async(chip, other, kBytes / chips.size()));
      }
      for (const s4u::CommPtr& send : sends) send->wait();
    });
  }
  engine.run();
  std::printf("%g s\n", s4u::Engine::get_clock());
}
