// Chips affect each other no sooner than a link's latency, so they go through the network's windows one by one.
#include "sim/engine/pod.h"

#include <algorithm>

#include "base/job.h"
#include "sim/engine/engine.h"
#include "sim/engine/pod_ending.h"
#include "sim/engine/pod_fabric.h"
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

// Whether no core can ever begin a launch with another id than the rest of its group.
bool launch_ids_agree(const PodJob& job) {
  const auto is_alike = [&](const core::Program* program) {
    return std::ranges::count(program->code, core::Op::kLaunch, &core::Instruction::op) == 0 &&
           (program == job.programs[0] || launch_id_of(*program) == launch_id_of(*job.programs[0]));
  };
  const auto keeps_ids = [](const std::vector<core::Upset>& upsets) {
    return std::ranges::count(upsets, core::Upset::Kind::kOtherLaunchId, &core::Upset::kind) == 0;
  };
  return std::ranges::all_of(job.programs, is_alike) && std::ranges::all_of(job.upsets, keeps_ids);
}

class Pod final : public Agent {
 public:
  Pod(const Context& context, const PacketSetup& setup, const PodJob& job, std::vector<core::Memories>& memories,
      const core::MemoryRoom& room)
      : context_(&context),
        room_(&room),
        setup_(&setup),
        job_(&job),
        slice_(&setup.routes().network()),
        clock_(context.machine().clock),
        network_(context.machine(), setup.routes(), options_for(job, setup.options())),
        // One chip needs no windows but those in which progress is shown.
        window_(slice_->live_chips().size() == 1 ? clock_.start_of(1 << 16) : network_.window()),
        due_(network_.regions(), window_),
        launches_(job.programs[0]->cores, count_of(slice_->live_chips())),
        chips_(slice_->chip_count()),
        launch_ids_agree_(launch_ids_agree(job)),
        fabric_({&context.machine(), slice_, &network_, setup.options().trace, chips_,
                 job.computes_values ? &memories : nullptr, &due_, &launches_, job.waits_for_whole_dmas,
                 launch_ids_agree_}),
        upsets_(job.upsets),
        limit_(std::min(clock_.start_of(job.max_cycles.value), kLatestTime / 2)) {
    if (const faults::Detection* halting = setup.timeline().halting()) limit_ = std::min(limit_, halting->time);
    upsets_.resize(slice_->chip_count());
    if (job.finds_races) races_.emplace(slice_->chip_count(), job.programs[0]->cores, job.late_raises);
    regions_.push_back({{&context.machine(), core::Timing(context.machine()), job.computes_values, &fabric_,
                         races_ ? &*races_ : nullptr}});
    for (const core::Program* program : job.programs)
      regions_[0].loaded.emplace_back(regions_[0].run_state, *program, job.checks);
    while (count_of(regions_) < network_.regions().count()) regions_.push_back(Region(regions_[0]));
    build_chips(memories);
  }

  Time next_start() override { return due_.next_start(); }
  bool awaits_new_routes() const override { return fabric_.holds_signals(); }
  Time limit() const override { return fabric_.refusal().ok() && room_->load() >= 0 ? limit_ : 0; }

  // Values, the search for races and launch ids that differ all reach into other chips at once.
  bool allows_threads() const override {
    return !job_->computes_values && !races_ && launch_ids_agree_ && setup_->options().trace == nullptr;
  }

  void hear(int region, std::span<const Notice> notices) override {
    for (const Notice& notice : notices) fabric_.pass_on(region, notice);
  }

  void advance(int region, Time start) override {
    fabric_.retry_signals(region, start);
    Stop& stop = regions_[region].stop;
    stop.limit = limit_;
    stop.latest = std::max(stop.latest, start);
    due_.drain(region, start, [&](ChipId chip) { visit(chip, start, stop); });
  }

  void end_window(Time start) override {
    constexpr int kWindowsBetweenReports = 16;
    fabric_.end_window(allows_threads());
    for (const Region& region : regions_) limit_ = std::min(limit_, region.stop.limit);
    // The window of a lone chip is long, and that of many chips takes long.
    if (++windows_ % kWindowsBetweenReports != 0 && chips_.size() > 1 && regions_.size() == 1) return;
    const Seconds now = seconds_of(start);
    context_->monitor.show(
        {job_->expected_time > Seconds{} ? std::optional(now / job_->expected_time) : std::nullopt, now});
  }

  Result<PodRecord> run() {
    const Time next = Engine(network_, *this).run_until(kEndOfTime);
    context_->monitor.finish();
    PODSIM_TRY(fabric_.refusal());
    Stop stop{next == kEndOfTime, limit_};
    std::vector<core::RunState*> run_states;
    for (Region& region : regions_) {
      stop.is_at_rest &= region.stop.is_at_rest;
      stop.latest = std::max(stop.latest, region.stop.latest);
      run_states.push_back(&region.run_state);
    }
    PodRecord record = close_run({context_, setup_, &network_, run_states, &launches_, chips_}, stop);
    for (size_t program = 0; program < job_->programs.size(); ++program) record.charges.push_back(charges_of(program));
    if (races_) record.late_raises = races_->late_raises();
    record.sent_bytes = fabric_.sent_bytes();
    record.launches_begun = fabric_.launches_begun();
    record.upsets = std::move(upsets_);
    return record;
  }

 private:
  // All that the chips of one region write to together.
  struct alignas(kCacheLine) Region {
    core::RunState run_state;
    std::vector<core::LoadedProgram> loaded;
    Stop stop{.is_at_rest = true};
  };

  void build_chips(std::vector<core::Memories>& memories) {
    int semaphores = 0;
    for (const core::Program* program : job_->programs) semaphores = std::max(semaphores, program->semaphore_count());
    const faults::Timeline& timeline = setup_->timeline();
    const interconnect::NetworkTrace* trace = setup_->options().trace;
    for (const ChipId chip : slice_->live_chips()) {
      const PodJob::Task& task = job_->tasks[chip];
      const Clock clock = timeline.clock_of(chip);
      Region& region = regions_[network_.regions().of(chip)];
      chips_[chip] = std::make_unique<core::Chip>(
          region.run_state, clock,
          core::ChipJob{place_in(context_->machine(), slice_->slice(), chip), &region.loaded[task.program],
                        &memories[chip], semaphores, clock.cycle_at(time_of(task.delay)), task.launches,
                        trace != nullptr && trace->shows(chip) ? &trace->trace() : nullptr, upsets_[chip],
                        timeline.death_of(chip)});
      due_.wake(chip, 0);
    }
  }

  // After a halt the others go on, until they are stuck or learn of it.
  void visit(ChipId id, Time start, Stop& stop) {
    core::Chip& chip = *chips_[id];
    const Time next = chip.advance(start + window_, stop.limit);
    for (size_t core = 0; chip.has_halt() && core < chip.cores().size(); ++core) {
      if (const std::optional<core::Halt>& halt = chip.cores()[core].halt())
        stop.limit = std::min(
            stop.limit, chip.clock().start_of(halt->cycle.value + 1) + time_of(context_->machine().detection_delay));
    }
    if (next < std::min(stop.limit, chip.death())) {
      due_.wake(id, next);
    } else if (next != kEndOfTime) {
      stop.is_at_rest &= stop.limit > chip.death();
      stop.latest = std::max(stop.latest, std::min(stop.limit, chip.death()));
    }
  }

  std::vector<core::Charge> charges_of(size_t program) const {
    std::vector<core::Charge> charges(job_->programs[program]->code.size());
    for (const Region& region : regions_) {
      for (size_t pc = 0; pc < charges.size(); ++pc) charges[pc].add(region.loaded[program].steps[pc].charge);
    }
    return charges;
  }

  const Context* context_;
  const core::MemoryRoom* room_;
  const PacketSetup* setup_;
  const PodJob* job_;
  const topology::Network* slice_;
  Clock clock_;
  interconnect::PacketNetwork network_;
  Time window_;
  DueChips due_;
  std::optional<core::RaceDetector> races_;
  LaunchGroups launches_;
  std::vector<Region> regions_;
  std::vector<std::unique_ptr<core::Chip>> chips_;  // null if dead
  bool launch_ids_agree_;
  PodFabric fabric_;
  std::vector<std::vector<core::Upset>> upsets_;
  Time limit_;
  std::int64_t windows_ = 0;
};

}  // namespace

Result<PodRecord> run_pod(const Context& context, const PacketSetup& setup, const PodJob& job,
                          std::vector<core::Memories>& memories, const core::MemoryRoom& room) {
  const TimedPhase phase("running the cores");
  return Pod(context, setup, job, memories, room).run();
}

}  // namespace podsim::sim
