// Chips affect each other no sooner than a link's latency, so they go through the network's windows one by one.
#include "sim/pod/pod.h"

#include <algorithm>
#include <deque>

#include "base/format.h"
#include "sim/pod/launch_group.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

using core::Cycle;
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
  return options;
}

class Pod final : public core::Fabric {
 public:
  Pod(const Context& context, const PacketSetup& setup, const PodJob& job, std::vector<core::Memories>& memories)
      : context_(&context),
        setup_(&setup),
        job_(&job),
        memories_(&memories),
        slice_(&setup.routes().network()),
        clock_(context.machine.clock),
        network_(context.machine, setup.routes(), options_for(job, setup.options())),
        // One chip needs no windows but those in which progress is shown.
        window_(slice_->live_chips().size() == 1 ? clock_.start_of(1 << 16) : network_.window()),
        due_(window_, slice_->chip_count()),
        commons_{&context.machine, core::Timing(context.machine), job.computes_values, this, nullptr},
        launches_(job.programs[0]->cores, count_of(slice_->live_chips())),
        chips_(slice_->chip_count()),
        limit_(std::min(job.max_cycles.value, clock_.cycle_at(kLatestTime / 2))) {
    if (job.finds_races) commons_.races = &races_.emplace(slice_->chip_count(), job.programs[0]->cores);
    int semaphores = 0;
    for (const core::Program* program : job.programs) {
      loaded_.emplace_back(commons_, *program, job.checks);
      semaphores = std::max(semaphores, program->semaphore_count());
    }
    const interconnect::NetworkTrace* trace = setup.options().trace;
    for (const ChipId chip : slice_->live_chips()) {
      const PodJob::Task& task = job.tasks[chip];
      chips_[chip] = std::make_unique<core::Chip>(
          commons_, clock_,
          core::ChipJob{place_in(context.machine, slice_->slice(), chip), &loaded_[task.program], &memories[chip],
                        semaphores, clock_.cycle_at(time_of(task.delay)), task.launches,
                        trace != nullptr && trace->shows(chip) ? &trace->trace() : nullptr});
      due_.wake(chip, 0);
    }
  }

  Result<PodRecord> run(const Bytes& room) {
    bool is_at_rest = false;
    while (refusal_.ok() && room.value >= 0) {
      const Time start = std::min(network_.next_window(), due_.next_start());
      is_at_rest = start == kEndOfTime && !is_cut_off_;
      if (start >= clock_.start_of(limit_)) break;
      for (const Notice& notice : network_.advance(start)) pass_on(notice);
      const Cycle until = clock_.cycle_at(start + window_);
      due_.drain(start, [&](int chip) { visit(ChipId{chip}, start, until); });
    }
    context_->monitor.finish();
    PODSIM_TRY(refusal_);
    return finish(is_at_rest);
  }

  void send(const core::Dma& dma) override {
    if (!reaches(dma.origin, dma.to.chip)) return;
    const std::int32_t number = parcels_.take();
    parcels_[number] = {dma.origin, dma.semaphores, dma.bytes() / core::kGranuleBytes,
                        dma.to.space == core::Space::kHbm};
    if (job_->computes_values)
      parcels_[number].cargo =
          std::make_shared<core::Cargo>(dma, (*memories_)[dma.from.chip], (*memories_)[dma.to.chip]);
    network_.start({dma.from.chip, dma.to.chip, dma.bytes(), clock_.start_of(dma.origin.cycle), number,
                    topology::kNoChannel, dma.origin.line});
  }

  // A signal is only a header, and is taken to pass the queues.
  void signal(const core::Origin& origin, core::SemaphoreId semaphore, std::int64_t amount) override {
    if (!reaches(origin, semaphore.chip)) return;
    const Time started = clock_.start_of(origin.cycle);
    const Time sent = started + time_of(context_->machine.remote_signal_setup);
    const Time arrival = sent + setup_->routes().hops(origin.chip, semaphore.chip) * network_.latency();
    chips_[semaphore.chip]->dmas().expect(
        {.semaphore = semaphore, .origin = origin, .whole = amount, .first = arrival});
    due_.wake(semaphore.chip, arrival);
    if (interconnect::NetworkTrace* trace = setup_->options().trace)
      trace->add_message({"signal", origin.chip, semaphore.chip, started, sent, arrival, arrival, 0, origin.line});
  }

  bool enter_launch(const core::Origin& origin, std::int64_t earlier, std::int64_t id) override {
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

  bool reaches(const core::Origin& origin, ChipId chip) {
    if (slice_->is_alive(chip)) return true;
    refusal_.Update(bad_input("{}:{}: chip {} sends to chip {}, but the faults leave {} dead; keep to the live chips",
                              chips_[origin.chip]->program().name, origin.line, origin.chip, chip,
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
  void visit(ChipId id, Time start, Cycle until) {
    constexpr int kVisitsBetweenReports = 64;
    core::Chip& chip = *chips_[id];
    const Cycle next = chip.advance(std::min(until, limit_), limit_);
    for (size_t core = 0; chip.has_halt() && core < chip.cores().size(); ++core) {
      if (const std::optional<core::Halt>& halt = chip.cores()[core].halt())
        limit_ = std::min(limit_, halt->cycle.value + 1 + clock_.cycle_at(time_of(context_->machine.detection_delay)));
    }
    if (next < limit_) due_.wake(id, clock_.start_of(next));
    is_cut_off_ |= next != core::kNever && next >= limit_;
    if (++visits_ % kVisitsBetweenReports != 0) return;
    const Seconds now = seconds_of(start);
    context_->monitor.show(
        {job_->expected_time > Seconds{} ? std::optional(now / job_->expected_time) : std::nullopt, now});
  }

  Cycle last_cycle(bool is_at_rest) {
    Cycle end = is_at_rest ? 0 : limit_;
    for (const ChipId id : slice_->live_chips()) {
      end = std::max(end, chips_[id]->dmas().last_landing());
      for (const core::TensorCore& core : chips_[id]->cores())
        end = std::max({end, core.sequencer().accounted(), core.halt() ? core.halt()->cycle.value + 1 : 0});
    }
    return end;
  }

  // What lands after a core's last exit is a leak too, if nothing else went wrong.
  std::vector<core::Halt> find_halts(bool all_left, Cycle end) {
    std::vector<core::Halt> halts;
    std::vector<core::Halt> late_leaks;
    const std::optional<core::Halt> mismatch = launches_.find_mismatch(chips_);
    if (mismatch) halts.push_back(*mismatch);
    for (const ChipId id : slice_->live_chips()) {
      for (const core::TensorCore& core : chips_[id]->cores()) {
        if (mismatch && mismatch->chip == id && mismatch->core == core.id()) continue;
        if (core.halt()) halts.push_back(*core.halt());
        if (auto leak = all_left && !core.halt() ? core.find_leak(end) : std::nullopt)
          late_leaks.push_back(*std::move(leak));
      }
    }
    std::stable_sort(halts.begin(), halts.end(), [](auto& a, auto& b) { return a.cycle < b.cycle; });
    return halts.empty() ? late_leaks : halts;
  }

  void add_counts(core::Chip& chip, PodRecord& record) const {
    Cycle last_issue = 0;
    for (core::TensorCore& core : chip.cores()) {
      last_issue = std::max(last_issue, core.sequencer().accounted());
      core.end_at(record.cycles.value);
      PodRecord::Core& sums = record.cores[core.id()];
      for (size_t index = 0; index < sums.activities.size(); ++index)
        sums.activities[index] += static_cast<double>(core.sequencer().activities()[index]);
      for (int unit = 0; unit < count_of(sums.unit_work); ++unit)
        sums.unit_work[unit] += static_cast<double>(core.sequencer().work_of(unit));
    }
    record.chip_ends.push_back({last_issue});
    record.dmas += chip.dmas().dmas_started();
    record.hbm_bytes += chip.dmas().hbm_bytes();
    record.hbm_busy_cycles += std::min(chip.dmas().hbm_busy_cycles(), static_cast<double>(record.cycles.value));
  }

  PodRecord finish(bool is_at_rest) {
    PodRecord record{.cycles = {last_cycle(is_at_rest)}};
    record.cores.resize(job_->programs[0]->cores, {.unit_work = std::vector<double>(commons_.timing.units().size())});
    for (const ChipId id : slice_->live_chips()) add_counts(*chips_[id], record);
    for (const core::LoadedProgram& loaded : loaded_) {
      std::vector<core::Charge>& charges = record.charges.emplace_back();
      for (const core::Step& step : loaded.steps) charges.push_back(step.charge);
    }
    record.network = setup_->outcome_of(network_, record.cycles / context_->machine.clock);
    record.standstill = find_waiters(chips_, commons_.timing, is_at_rest && record.network.packets.deadlock.empty());
    record.halts = find_halts(record.standstill.waiters.empty(), record.cycles.value);
    record.reached_limit = !is_at_rest && record.halts.empty() && !record.standstill.waiters.empty();
    if (races_) record.races = races_->races();
    record.printed = std::move(commons_.printed);
    std::stable_sort(record.printed.begin(), record.printed.end(), [](auto& a, auto& b) { return a.cycle < b.cycle; });
    record.prints_left_out = commons_.prints_left_out;
    return record;
  }

  const Context* context_;
  const PacketSetup* setup_;
  const PodJob* job_;
  std::vector<core::Memories>* memories_;
  const topology::Network* slice_;
  Clock clock_;
  interconnect::PacketNetwork network_;
  Time window_;
  WindowQueue due_;
  std::optional<core::RaceDetector> races_;
  core::Commons commons_;
  std::deque<core::LoadedProgram> loaded_;
  LaunchGroups launches_;
  std::vector<std::unique_ptr<core::Chip>> chips_;  // null if dead
  Pool<Parcel> parcels_;
  Cycle limit_;
  bool is_cut_off_ = false;  // some chip has more to do after the limit
  std::int64_t visits_ = 0;
  Status refusal_;
};

}  // namespace

Result<PodRecord> run_pod(const Context& context, const PacketSetup& setup, const PodJob& job,
                          std::vector<core::Memories>& memories, const Bytes& room) {
  return Pod(context, setup, job, memories).run(room);
}

}  // namespace podsim::sim
