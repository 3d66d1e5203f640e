#include "podsim/packet_network.h"
#include "apps/library/state.h"
#include "sim/engine/driven_network.h"

namespace podsim {
namespace {

sim::PacketSetup setup_of(const sim::System& system, const sim::Context& context) {
  for (const faults::Fault& fault : system.faults())
    throw_if_bad(at(fault.text, check_depth(fault, sim::Depth::kPackets)));
  return value_or_throw(sim::PacketSetup::make(system, {.on_fault = faults::Policy::kReroute}, context));
}

Time checked_time(Seconds time) {
  if (time >= Seconds{}) return time_of(time);
  throw InputError(fmt::format("{} is no time; give seconds from 0", time.value));
}

}  // namespace

struct PacketNetwork::State {
  explicit State(const System& system)
      : context(context_of(system)), setup(setup_of(system.state().system, context)), network(setup) {}

  sim::Context context;
  sim::PacketSetup setup;
  sim::DrivenNetwork network;
};

PacketNetwork::PacketNetwork(const System& system) : state_(std::make_unique<State>(system)) {}
PacketNetwork::PacketNetwork(PacketNetwork&& other) noexcept = default;
PacketNetwork& PacketNetwork::operator=(PacketNetwork&& other) noexcept = default;
PacketNetwork::~PacketNetwork() = default;

std::int64_t PacketNetwork::send(ChipId src, ChipId dst, Bytes bytes, std::optional<Seconds> time) {
  return value_or_throw(state_->network.send(src, dst, bytes, time ? checked_time(*time) : state_->network.now()));
}

void PacketNetwork::on_arrival(std::function<void(const Message&)> callback) {
  state_->network.on_arrival([callback = std::move(callback)](const sim::DrivenNetwork::Message& own) {
    if (callback) callback({own.id, own.src, own.dst, own.bytes, seconds_of(own.sent), seconds_of(own.arrived)});
  });
}

void PacketNetwork::run_until(Seconds time) { throw_if_bad(state_->network.run_until(checked_time(time))); }
void PacketNetwork::run() { throw_if_bad(state_->network.run_until(kEndOfTime)); }
Seconds PacketNetwork::now() const { return seconds_of(state_->network.now()); }
std::int64_t PacketNetwork::under_way() const { return state_->network.under_way(); }

}  // namespace podsim
