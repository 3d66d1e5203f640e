// What passes between the chips of a pod: DMAs by way of the packet network, signals, and the ids of launches.
#pragma once

#include "base/shared_pool.h"
#include "interconnect/packets/packet_network.h"
#include "sim/engine/due_chips.h"
#include "sim/engine/launch_group.h"

namespace podsim::sim {

// Each region may call the functions of a Fabric, and those that take a region, while the others do.
class PodFabric final : public core::Fabric {
 public:
  // It keeps references to all of these.
  struct Parts {
    const Machine* machine;
    const topology::Network* slice;
    interconnect::PacketNetwork* network;
    interconnect::NetworkTrace* trace;  // or null
    std::span<const std::unique_ptr<core::Chip>> chips;
    std::vector<core::Memories>* memories;  // null without values
    DueChips* due;
    LaunchGroups* launches;
    bool waits_for_whole_dmas;
    bool launch_ids_agree;  // for certain, so that no core needs an answer
  };

  explicit PodFabric(const Parts& parts);

  void send(const core::Dma& dma) override;
  void signal(const core::Origin& origin, core::SemaphoreId semaphore, std::int64_t amount) override;
  bool enter_launch(const core::Origin& origin, std::int64_t earlier, std::int64_t id) override;

  // Tells a chip's DMA engine.
  void pass_on(int region, const interconnect::Notice& notice);
  // Sends the signals that wait at a dead link, if the network has changed.
  void retry_signals(int region, Time now);
  // After all regions.
  void end_window(bool allows_threads);

  bool holds_signals() const;
  // Bad once a chip has addressed a dead one.
  const Status& refusal() const { return refusal_; }
  double sent_bytes() const;
  std::int64_t launches_begun() const { return launches_begun_; }

 private:
  // A DMA between chips.
  struct Parcel {
    core::Origin origin;
    std::array<core::SemaphoreId, 2> semaphores;
    std::int64_t granules;
    bool lands_in_hbm;
    std::shared_ptr<core::Cargo> cargo;
  };

  struct Signal {
    core::Origin origin;
    core::SemaphoreId semaphore;
    std::int64_t amount;
    Time arrival = 0;
  };

  struct Launch {
    core::Origin origin;
    std::int64_t earlier;
    std::int64_t id;
  };

  struct alignas(kCacheLine) Region {
    std::vector<Signal> held_signals;
    std::vector<Launch> launches;  // of this window
    size_t changes_seen = 0;
    double sent_bytes = 0;
    Status refusal;
  };

  Time time_at(const core::Origin& origin) const { return pod_.chips[origin.chip]->clock().start_of(origin.cycle); }
  bool reaches(const core::Origin& origin, ChipId chip);
  void carry(Signal signal, Time started);
  void land(const Signal& signal) const;
  bool enter(const Launch& launch);

  Parts pod_;
  Regions cut_;
  std::vector<Region> regions_;
  SharedPool<Parcel> parcels_;
  Mail<Signal> signals_;
  RegionLoop signal_loop_;
  std::int64_t launches_begun_ = 0;
  Status refusal_;
};

}  // namespace podsim::sim
