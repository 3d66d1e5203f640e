// Chips affect each other no sooner than a link's latency, so they go through the network's windows one by one.
#include "sim/engine/pod.h"

#include <algorithm>
#include <deque>

#include "base/job.h"
#include "sim/engine/engine.h"
#include "sim/engine/pod_ending.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

using interconnect::Notice;

core::ChipPlace place_in(const Machine& machine, const topology::Slice& slice, ChipId chip) {
  core::ChipPlace place{chip,         slice.chips,        host_of(machine, slice, chip), host_count(machine, slice),
                        {chip, 0, 0}, {slice.chips, 1, 1}};
  if (slice.shape) {
    place.at = slice.shape->coordinates(chip);
    place.sides = slice.shape->sides;
  }
  for (const topology::Port port : Ids<topology::Port>(slice.has_ports() ? topology::kPorts : 0)) {
    if (const topology::ChannelId channel = slice.channel_at(chip, port); channel != topology::kNoChannel)
      place.neighbours[port] = slice.head(channel);
  }
  return place;
}

interconnect::PacketOptions options_for(const PodJob& job, interconnect::PacketOptions options) {
  options.reports_every_packet = !job.waits_for_whole_dmas;
  options.shares_parallel_links = true;
  return options;
}

class Pod final : public core::Fabric, public Agent {
 public:
  Pod(const Context& context, const PacketSetup& setup, const PodJob& job, std::vector<core::Memories>& memories,
      const Bytes& room)
      : context_(&context),
        room_(&room),
        setup_(&setup),
        job_(&job),
        memories_(&memories),
        slice_(&setup.routes().network()),
        clock_(context.machine().clock),
        network_(context.machine(), setup.routes(), options_for(job, setup.options())),
        // One chip needs no windows but those in which progress is shown.
        window_(slice_->live_chips().size() == 1 ? clock_.start_of(1 << 16) : network_.window()),
        due_(window_, slice_->chip_count()),
        run_state_{&context.machine(), core::Timing(context.machine()), job.computes_values, this, nullptr},
        launches_(job.programs[0]->cores, count_of(slice_->live_chips())),
        chips_(slice_->chip_count()),
        upsets_(job.upsets),
        limit_(std::min(clock_.start_of(job.max_cycles.value), kLatestTime / 2)) {
    const faults::Timeline& timeline = setup.timeline();
    if (timeline.halting() != nullptr) limit_ = std::min(limit_, timeline.halting()->time);
    upsets_.resize(slice_->chip_count());
    if (job.finds_races)
      run_state_.races = &races_.emplace(slice_->chip_count(), job.programs[0]->cores, job.late_raises);
    int semaphores = 0;
    for (const core::Program* program : job.programs) {
      loaded_.emplace_back(run_state_, *program, job.checks);
      semaphores = std::max(semaphores, program->semaphore_count());
    }
    const interconnect::NetworkTrace* trace = setup.options().trace;
    for (const ChipId chip : slice_->live_chips()) {
      const PodJob::Task& task = job.tasks[chip];
      const Clock clock = timeline.clock_of(chip);
      chips_[chip] = std::make_unique<core::Chip>(
          run_state_, clock,
          core::ChipJob{place_in(context.machine(), slice_->slice(), chip), &loaded_[task.program], &memories[chip],
                        semaphores, clock.cycle_at(time_of(task.delay)), task.launches,
                        trace != nullptr && trace->shows(chip) ? &trace->trace() : nullptr, upsets_[chip],
                        timeline.death_of(chip)});
      due_.wake(chip, 0);
    }
  }

  Time next_start() override { return due_.next_start(); }
  bool awaits_new_routes() const override { return !held_signals_.empty(); }
  Time limit() const override { return refusal_.ok() && room_->value >= 0 ? limit_ : 0; }

  void advance(Time start, std::span<const Notice> notices) override {
    latest_ = std::max(latest_, start);
    for (const Notice& notice : notices) pass_on(notice);
    if (network_.changes_made() > std::exchange(changes_seen_, network_.changes_made())) {
      for (const Signal& held : std::exchange(held_signals_, {})) carry(held, start);
    }
    due_.drain(start, [&](int chip) { visit(ChipId{chip}, start); });
  }

  Result<PodRecord> run() {
    const Time next = Engine(network_, *this).run_until(kEndOfTime);
    context_->monitor.finish();
    PODSIM_TRY(refusal_);
    const Stop stop{next == kEndOfTime && !is_cut_off_, limit_, latest_};
    PodRecord record = close_run({context_, setup_, &network_, &run_state_, &launches_, chips_}, stop);
    for (const core::LoadedProgram& loaded : loaded_) {
      std::vector<core::Charge>& charges = record.charges.emplace_back();
      for (const core::Step& step : loaded.steps) charges.push_back(step.charge);
    }
    if (races_) record.late_raises = races_->late_raises();
    record.sent_bytes = sent_bytes_;
    record.launches_begun = launches_begun_;
    record.upsets = std::move(upsets_);
    return record;
  }

  void send(const core::Dma& dma) override {
    if (!reaches(dma.origin, dma.to.chip)) return;
    sent_bytes_ += static_cast<double>(dma.bytes());
    const std::int32_t number = parcels_.take();
    parcels_[number] = {dma.origin, dma.semaphores, dma.bytes() / core::kGranuleBytes,
                        dma.to.space == core::Space::kHbm};
    if (job_->computes_values)
      parcels_[number].cargo =
          std::make_shared<core::Cargo>(dma, (*memories_)[dma.from.chip], (*memories_)[dma.to.chip]);
    network_.start(
        {dma.from.chip, dma.to.chip, dma.bytes(), time_at(dma.origin), number, topology::kNoChannel, dma.origin.line});
  }

  void signal(const core::Origin& origin, core::SemaphoreId semaphore, std::int64_t amount) override {
    if (reaches(origin, semaphore.chip)) carry({origin, semaphore, amount}, time_at(origin));
  }

  bool enter_launch(const core::Origin& origin, std::int64_t earlier, std::int64_t id) override {
    launches_begun_ = std::max(launches_begun_, earlier + 1);
    return launches_.enter(origin, earlier, id);
  }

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
  };

  Time time_at(const core::Origin& origin) const { return chips_[origin.chip]->clock().start_of(origin.cycle); }

  // A signal is only a header, and is taken to pass the queues. At a dead link it waits for a change.
  void carry(const Signal& signal, Time started) {
    const auto& [origin, semaphore, amount] = signal;
    const std::optional<Time> latency = network_.latency_between(origin.chip, semaphore.chip);
    if (!latency) return held_signals_.push_back(signal);
    const Time sent = started + time_of(context_->machine().remote_signal_setup);
    const Time arrival = sent + *latency;
    chips_[semaphore.chip]->dmas().expect(
        {.semaphore = semaphore, .origin = origin, .whole = amount, .first = arrival});
    due_.wake(semaphore.chip, arrival);
    if (interconnect::NetworkTrace* trace = setup_->options().trace)
      trace->add_message({"signal", origin.chip, semaphore.chip, started, sent, arrival, arrival, 0, origin.line});
  }

  bool reaches(const core::Origin& origin, ChipId chip) {
    if (slice_->is_alive(chip)) return true;
    refusal_.Update(bad_input("{}: chip {} sends to chip {}, but the faults leave {} dead; keep to the live chips",
                              place_of_line(chips_[origin.chip]->program(), origin.line), origin.chip, chip,
                              slice_->slice().chip_list(slice_->dead_chips())));
    return false;
  }

  void pass_on(const Notice& notice) {
    core::DmaEngine& dmas = chips_[notice.chip]->dmas();
    due_.wake(notice.chip, notice.first);
    if (notice.kind == Notice::Kind::kTakenBack) return dmas.take_back(notice.tag, notice.first);
    const bool arrives = notice.kind == Notice::Kind::kArrived;
    Parcel& parcel = parcels_[static_cast<std::int32_t>(notice.tag)];
    const bool is_whole = job_->waits_for_whole_dmas;
    dmas.expect({parcel.semaphores[arrives ? 1 : 0], parcel.origin, parcel.granules, notice.first, notice.interval,
                 notice.packets, is_whole ? 0 : notice.bytes_before,
                 is_whole ? parcel.granules * core::kGranuleBytes : notice.packet_bytes, notice.tag, notice.ends_dma,
                 arrives && parcel.lands_in_hbm, parcel.cargo});
    if (!arrives || !notice.ends_dma) return;
    parcel.cargo.reset();
    parcels_.give_back(static_cast<std::int32_t>(notice.tag));
  }

  // After a halt the others go on, until they are stuck or learn of it.
  void visit(ChipId id, Time start) {
    constexpr int kVisitsBetweenReports = 64;
    core::Chip& chip = *chips_[id];
    const Time next = chip.advance(start + window_, limit_);
    for (size_t core = 0; chip.has_halt() && core < chip.cores().size(); ++core) {
      if (const std::optional<core::Halt>& halt = chip.cores()[core].halt())
        limit_ = std::min(limit_,
                          chip.clock().start_of(halt->cycle.value + 1) + time_of(context_->machine().detection_delay));
    }
    if (next < std::min(limit_, chip.death())) {
      due_.wake(id, next);
    } else if (next != kEndOfTime) {
      is_cut_off_ |= limit_ <= chip.death();
      latest_ = std::max(latest_, std::min(limit_, chip.death()));
    }
    // The window of a lone chip is long.
    if (++visits_ % kVisitsBetweenReports != 0 && chips_.size() > 1) return;
    const Seconds now = seconds_of(start);
    context_->monitor.show(
        {job_->expected_time > Seconds{} ? std::optional(now / job_->expected_time) : std::nullopt, now});
  }

  const Context* context_;
  const Bytes* room_;
  const PacketSetup* setup_;
  const PodJob* job_;
  std::vector<core::Memories>* memories_;
  const topology::Network* slice_;
  Clock clock_;
  interconnect::PacketNetwork network_;
  Time window_;
  WindowQueue due_;
  std::optional<core::RaceDetector> races_;
  core::RunState run_state_;
  std::deque<core::LoadedProgram> loaded_;
  LaunchGroups launches_;
  std::vector<std::unique_ptr<core::Chip>> chips_;  // null if dead
  Pool<Parcel> parcels_;
  std::vector<Signal> held_signals_;
  std::vector<std::vector<core::Upset>> upsets_;
  Time limit_;
  Time latest_ = 0;
  size_t changes_seen_ = 0;
  bool is_cut_off_ = false;  // some chip has more to do after the limit
  std::int64_t visits_ = 0;
  std::int64_t launches_begun_ = 0;
  double sent_bytes_ = 0;
  Status refusal_;
};

}  // namespace

Result<PodRecord> run_pod(const Context& context, const PacketSetup& setup, const PodJob& job,
                          std::vector<core::Memories>& memories, const Bytes& room) {
  const TimedPhase phase("running the cores");
  return Pod(context, setup, job, memories, room).run();
}

}  // namespace podsim::sim
