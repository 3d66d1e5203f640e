#include "sim/engine/pod_fabric.h"

#include <algorithm>

namespace podsim::sim {

PodFabric::PodFabric(const Parts& parts)
    : pod_(parts),
      cut_(parts.network->regions()),
      regions_(cut_.count()),
      parcels_(cut_.count()),
      signals_(cut_.count()) {}

bool PodFabric::reaches(const core::Origin& origin, ChipId chip) {
  if (pod_.slice->is_alive(chip)) return true;
  regions_[cut_.of(origin.chip)].refusal.Update(
      bad_input("{}: chip {} sends to chip {}, but the faults leave {} dead; keep to the live chips",
                place_of_line(pod_.chips[origin.chip]->program(), origin.line), origin.chip, chip,
                pod_.slice->slice().chip_list(pod_.slice->dead_chips())));
  return false;
}

void PodFabric::send(const core::Dma& dma) {
  if (!reaches(dma.origin, dma.to.chip)) return;
  const int region = cut_.of(dma.origin.chip);
  regions_[region].sent_bytes += static_cast<double>(dma.bytes());
  const std::int32_t number = parcels_.take(region);
  Parcel& parcel = parcels_[number];
  parcel = {dma.origin, dma.semaphores, dma.bytes() / core::kGranuleBytes, dma.to.space == core::Space::kHbm};
  if (pod_.memories != nullptr)
    parcel.cargo = std::make_shared<core::Cargo>(dma, (*pod_.memories)[dma.from.chip], (*pod_.memories)[dma.to.chip]);
  pod_.network->start(
      {dma.from.chip, dma.to.chip, dma.bytes(), time_at(dma.origin), number, topology::kNoChannel, dma.origin.line});
}

void PodFabric::pass_on(int region, const interconnect::Notice& notice) {
  using Kind = interconnect::Notice::Kind;
  core::DmaEngine& dmas = pod_.chips[notice.chip]->dmas();
  pod_.due->wake(notice.chip, notice.first);
  if (notice.kind == Kind::kTakenBack) return dmas.take_back(notice.tag, notice.first);
  const bool arrives = notice.kind == Kind::kArrived;
  const auto number = static_cast<std::int32_t>(notice.tag);
  const Parcel& parcel = parcels_[number];
  const bool is_whole = pod_.waits_for_whole_dmas;
  dmas.expect({parcel.semaphores[arrives ? 1 : 0], parcel.origin, parcel.granules, notice.first, notice.interval,
               notice.packets, is_whole ? 0 : notice.bytes_before,
               is_whole ? parcel.granules * core::kGranuleBytes : notice.packet_bytes, notice.tag, notice.ends_dma,
               arrives && parcel.lands_in_hbm, parcel.cargo});
  if (arrives && notice.ends_dma) parcels_.give_back(region, number);
}

void PodFabric::signal(const core::Origin& origin, core::SemaphoreId semaphore, std::int64_t amount) {
  if (reaches(origin, semaphore.chip)) carry({origin, semaphore, amount}, time_at(origin));
}

// A signal is only a header, and is taken to pass the queues. At a dead link it waits for a change.
void PodFabric::carry(Signal signal, Time started) {
  const ChipId from = signal.origin.chip;
  const ChipId to = signal.semaphore.chip;
  const std::optional<Time> latency = pod_.network->latency_between(from, to);
  if (!latency) return regions_[cut_.of(from)].held_signals.push_back(signal);
  const Time sent = started + time_of(pod_.machine->remote_signal_setup);
  signal.arrival = sent + *latency;
  if (pod_.trace != nullptr)
    pod_.trace->add_message({"signal", from, to, started, sent, signal.arrival, signal.arrival, 0, signal.origin.line});
  if (cut_.of(from) == cut_.of(to)) return land(signal);
  signals_.box(cut_.of(from), cut_.of(to)).push_back(signal);
}

void PodFabric::land(const Signal& signal) const {
  pod_.chips[signal.semaphore.chip]->dmas().expect(
      {.semaphore = signal.semaphore, .origin = signal.origin, .whole = signal.amount, .first = signal.arrival});
  pod_.due->wake(signal.semaphore.chip, signal.arrival);
}

void PodFabric::retry_signals(int region, Time now) {
  Region& own = regions_[region];
  if (pod_.network->changes_made() == std::exchange(own.changes_seen, pod_.network->changes_made())) return;
  for (const Signal& held : std::exchange(own.held_signals, {})) carry(held, now);
}

bool PodFabric::enter(const Launch& launch) {
  launches_begun_ = std::max(launches_begun_, launch.earlier + 1);
  return pod_.launches->enter(launch.origin, launch.earlier, launch.id);
}

bool PodFabric::enter_launch(const core::Origin& origin, std::int64_t earlier, std::int64_t id) {
  if (!pod_.launch_ids_agree) return enter({origin, earlier, id});
  regions_[cut_.of(origin.chip)].launches.push_back({origin, earlier, id});
  return true;
}

void PodFabric::end_window(bool allows_threads) {
  parcels_.reclaim([&](Parcel& parcel) {
    if (pod_.memories != nullptr) parcel.cargo.reset();
  });
  if (signals_.turn()) {
    signal_loop_.run(cut_.count(), allows_threads, [&](int region) {
      signals_.collect(region, [&](std::span<const Signal> signals) {
        for (const Signal& signal : signals) land(signal);
      });
    });
  }
  for (Region& region : regions_) {
    for (const Launch& launch : region.launches) enter(launch);
    region.launches.clear();
    refusal_.Update(region.refusal);
  }
}

bool PodFabric::holds_signals() const {
  return std::ranges::any_of(regions_, [](const Region& region) { return !region.held_signals.empty(); });
}

double PodFabric::sent_bytes() const {
  double bytes = 0;
  for (const Region& region : regions_) bytes += region.sent_bytes;
  return bytes;
}

}  // namespace podsim::sim
