// A collective as a kernel: its arguments, its inputs and its right result.
#include <memory>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "programs/kernels/pod/lowering.h"

namespace podsim::kernels {
namespace {

using interconnect::CollectiveKind;

// Worked out from what the operation means, without a look at the schedule.
class CollectiveValues {
 public:
  CollectiveValues(interconnect::Collective collective, int chips, int chunks, std::int64_t elements,
                   std::uint64_t seed)
      : collective_(std::move(collective)),
        seats_(chips),
        sums_(collective_.groups.members.size()),
        chunks_(chunks),
        elements_(elements),
        seed_(seed) {
    for (int group = 0; group < count_of(sums_); ++group) {
      for (int rank = 0; rank < collective_.ranks(); ++rank)
        seats_[collective_.groups.members[group][rank]] = {group, rank};
    }
  }

  void prepare(Buffers& buffers) {
    const auto [group, rank] = seats_[buffers.chip()];
    const CollectiveKind op = collective_.op;
    const bool adds = (op == CollectiveKind::kAllReduce || op == CollectiveKind::kReduceScatter) &&
                      summed_.insert(buffers.chip()).second;
    if (adds) sums_[group].resize(chunks_ * elements_);
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      if ((op == CollectiveKind::kAllGather && chunk % collective_.ranks() != rank) ||
          (op == CollectiveKind::kBroadcast && rank > 0))
        continue;
      const std::int64_t first = chunk * elements_;
      std::vector<float>& sums = sums_[group];
      buffers.generate("data", first, elements_, [&](std::int64_t index) {
        const double value = exact_input(seed_, buffers.chip(), first + index);
        if (adds) sums[first + index] += static_cast<float>(value);
        return value;
      });
    }
  }

  ValueCheck check(const Buffers& buffers) const {
    const Seat seat = seats_[buffers.chip()];
    const CollectiveKind op = collective_.op;
    const bool is_exchange = op == CollectiveKind::kAllToAll || op == CollectiveKind::kPermute;
    ValueCheck found;
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      if (op == CollectiveKind::kReduceScatter && chunk % collective_.ranks() != seat.rank) continue;
      buffers.compare(
          "data", ((is_exchange ? chunks_ : 0) + chunk) * elements_, elements_,
          [&](std::int64_t index) { return expected(seat, chunk, index); }, found);
    }
    return found;
  }

 private:
  struct Seat {
    int group = 0;
    int rank = 0;
  };

  double expected(Seat seat, int chunk, std::int64_t index) const {
    const auto input = [&](int rank, int its_chunk) {
      return exact_input(seed_, collective_.groups.members[seat.group][rank % collective_.ranks()],
                         its_chunk * elements_ + index);
    };
    switch (collective_.op) {
      case CollectiveKind::kAllGather:
        return input(chunk, chunk);
      case CollectiveKind::kAllToAll:
        return input(chunk, seat.rank);
      case CollectiveKind::kBroadcast:
        return input(0, chunk);
      case CollectiveKind::kPermute:
        return input(seat.rank + collective_.ranks() - 1, 0);
      default:
        return sums_[seat.group][chunk * elements_ + index];
    }
  }

  interconnect::Collective collective_;
  std::vector<Seat> seats_;               // by chip
  std::vector<std::vector<float>> sums_;  // by group
  std::set<ChipId> summed_;               // a job can be prepared several times
  int chunks_;
  std::int64_t elements_;  // of a chunk
  std::uint64_t seed_;
};

Result<topology::Groups> groups_of(const topology::Network& network, const Arguments& arguments) {
  const std::string& sizes = arguments.text("mesh");
  if (sizes.empty() != arguments.text("axis").empty())
    return bad_input("groups need both a mesh and its axes, as in mesh=data=16,model=8 axis=model");
  if (sizes.empty()) return whole_slice(network);
  PODSIM_ASSIGN(const topology::MeshAxes mesh_axes, at("mesh", topology::parse_axes(sizes)));
  PODSIM_ASSIGN(const topology::DeviceMesh mesh, at("mesh", lay_mesh(network, mesh_axes, false)));
  return at("axis", mesh.groups_along(arguments.text("axis")));
}

Work work_of(const Target& target, CollectiveKind op, const ChosenSchedule& chosen, Bytes bytes, std::int64_t cores) {
  constexpr double kInstructionsPerDma = 30;
  const double registers = static_cast<double>(bytes.value) / core::kVectorBytes * target.chips();
  const double in_vmem =
      static_cast<double>(target.machine->vmem_size.value * cores) / core::kVectorBytes * target.chips();
  const bool adds = op == CollectiveKind::kAllReduce || op == CollectiveKind::kReduceScatter;
  double dmas = chosen.schedule->blocks_per_chip() * static_cast<double>(target.chips() * cores) * (adds ? 2 : 1);
  if (chosen.schedule->steps() > 0 && chosen.algorithm == "direct" && op != CollectiveKind::kPermute)
    dmas = std::max(dmas, registers);
  return {kInstructionsPerDma * dmas + (adds ? 5 * registers : 0), dmas, chosen.packet_hops,
          chosen.schedule->blocks_per_chip() * target.chips(), adds ? std::min(registers, in_vmem) : 0};
}

// A schedule that does not fit the damaged slice, or the memories beside the others, leaves the one before in use.
void add_later_stages(const Target& target, const interconnect::Collective& collective, const Arguments& arguments,
                      Bytes bytes, std::vector<Lowering>& stages, std::vector<std::string>& notes) {
  const Machine& machine = *target.machine;
  std::int64_t words = stages[0].longest_plan();
  for (const LaterTarget& later : target.later) {
    const Result<ChosenSchedule> chosen = later.choose_schedule(collective, arguments.text("algorithm"), bytes);
    Result<Lowering> stage =
        chosen.ok() ? lower_schedule(machine, collective, *chosen->schedule, bytes, stages[0].cores, arguments.seed())
                    : chosen.status();
    const bool fits =
        stage.ok() && stage->cores == stages[0].cores && 4 * (words + stage->longest_plan()) <= machine.smem_size.value;
    if (!fits || (target.keeps_layout && (stage->slots != stages[0].slots || stage->chunk() != stages[0].chunk()))) {
      notes.push_back(fmt::format("Launch {} and later ones keep their plan, since a new one {}.",
                                  later.first_launch + 1,
                                  fits ? "would move the values that are checked" : "does not fit"));
      continue;
    }
    stage->first_launch = later.first_launch;
    stage->setup = {std::llround(chosen->setup.value * machine.clock.value)};
    words += stage->longest_plan();
    stages.push_back(*std::move(stage));
    notes.push_back(fmt::format("Launch {} and later ones are planned again for the damaged slice, with {}.",
                                later.first_launch + 1, chosen->algorithm));
  }
}

std::vector<std::vector<std::int32_t>> take_plans(std::vector<Lowering>& stages) {
  std::int64_t words = stages[0].longest_plan();
  std::vector<std::vector<std::int32_t>> plans = std::move(stages[0].plans);
  for (const Lowering& stage : std::span(stages).subspan(1)) {
    for (size_t chip = 0; chip < plans.size(); ++chip) {
      if (plans[chip].empty()) continue;
      plans[chip].resize(words);
      plans[chip].insert(plans[chip].end(), stage.plans[chip].begin(), stage.plans[chip].end());
    }
    words += stage.longest_plan();
  }
  return plans;
}

}  // namespace

Result<Kernel> collective_kernel(CollectiveKind op, const Target& target, const Arguments& arguments) {
  const Machine& machine = *target.machine;
  PODSIM_ASSIGN(const std::int64_t size, arguments.bytes("bytes"));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  PODSIM_TRY(check_fits(machine, core::Space::kHbm, static_cast<double>(size), "lower bytes"));
  PODSIM_ASSIGN(topology::Groups groups, groups_of(*target.network, arguments));
  const Bytes bytes{size};
  const interconnect::Collective collective{op, std::move(groups)};
  PODSIM_ASSIGN(const ChosenSchedule chosen, target.choose_schedule(collective, arguments.text("algorithm"), bytes));
  PODSIM_TRY(target.afford(work_of(target, op, chosen, bytes, cores)));
  std::vector<Lowering> stages;
  PODSIM_ASSIGN(stages.emplace_back(), lower_schedule(machine, collective, *chosen.schedule, bytes,
                                                      static_cast<int>(cores), arguments.seed()));

  stages[0].setup = {std::llround(chosen.setup.value * machine.clock.value)};
  Kernel kernel;
  add_later_stages(target, collective, arguments, bytes, stages, kernel.notes);
  const Lowering& lowering = stages[0];
  const int chunks = chosen.schedule->chunks_per_buffer();
  const Bytes padded{lowering.chunk() * core::kGranuleBytes * chunks};
  PODSIM_ASSIGN(kernel.program, plan_walker(*target.machine, stages,
                                            fmt::format("{} of {} in {}.", operation(op).name, format_bytes(padded),
                                                        counted(lowering.steps, "step"))));
  kernel.plans = take_plans(stages);
  kernel.overwrites_inputs = op == CollectiveKind::kAllReduce || op == CollectiveKind::kReduceScatter;
  kernel.collective = {
      chosen.algorithm,   chosen.schedule->steps(), bytes, padded - bytes, operation(op).bus_factor(collective.ranks()),
      chosen.kernel_time, chosen.bandwidth_time};
  if (padded > bytes) {
    kernel.notes.push_back(fmt::format("The array is padded by {} to {}, so that its {} split on whole granules.",
                                       format_bytes(padded - bytes), format_bytes(padded), counted(chunks, "chunk")));
  }
  if (lowering.passes > 1)
    kernel.notes.push_back(fmt::format(
        "The schedule runs {} times, on a part of the array each, so that what lands fits in VMEM.", lowering.passes));
  const auto values = std::make_shared<CollectiveValues>(collective, target.network->chip_count(), chunks,
                                                         lowering.chunk() * core::kGranuleBytes / 4, arguments.seed());
  kernel.prepare = [values](Buffers& buffers) { values->prepare(buffers); };
  kernel.check = [values](const Buffers& buffers) { return values->check(buffers); };
  return kernel;
}

}  // namespace podsim::kernels
