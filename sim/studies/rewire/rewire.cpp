#include "sim/studies/rewire/rewire.h"

#include <algorithm>
#include <map>

#include "base/job.h"
#include "base/parallel.h"
#include "interconnect/rewiring/live_cubes.h"
#include "interconnect/rewiring/search.h"
#include "interconnect/rewiring/wiring_bound.h"
#include "interconnect/routing/load_bound.h"
#include "sim/network/wiring_formats.h"
#include "sim/route_cache.h"
#include "sim/studies/rewire/tori.h"
#include "sim/studies/traffic/messages.h"
#include "topology/files/switch_file.h"

namespace podsim::sim {
namespace {

using interconnect::WiringGoal;
using topology::Slice;
using topology::SwitchSettings;

Status check_can_be_rewired(const Machine& machine, const Slice& slice) {
  if (machine.cube_side == 0)
    return bad_input("{} has no optical switches to set; choose another machine", machine.name);
  if (!has_cubes(machine, slice)) {
    return bad_input("{} does not consist of cubes of {}, which the switches join; give a slice such as {}x{}x{}",
                     slice.name, topology::cube_shape(machine).name(), machine.cube_side, machine.cube_side,
                     2 * machine.cube_side);
  }
  const topology::Buildability buildability = buildability_of(machine, slice);
  if (buildability.is_buildable == false) return bad_input("{} cannot be built: {}", slice.name, buildability.obstacle);
  if (!is_described_by_switches(machine, slice)) {
    return bad_input(
        "{} lacks ports, links or chips, or has rates of its own; give its shape, and what is broken with --fault",
        slice.name);
  }
  return ok();
}

// The judge and the report ask for the same routes of the same wirings.
void keep_routes(Context& context) {
  Environment own = *context.environment;
  if (!own.services.routes) own.services.routes = std::make_shared<RouteCache>();
  context.environment = std::make_shared<const Environment>(std::move(own));
}

Result<FaultySlice> open_slice(const SystemChoice& choice, Context& context) {
  SystemChoice spared = choice;
  spared.faults.clear();
  PODSIM_ASSIGN(const System whole, open_system(spared, context));
  PODSIM_TRY(check_can_be_rewired(whole.machine(), whole.slice()));
  PODSIM_ASSIGN(std::vector<faults::Fault> faults, open_faults(choice, whole.slice(), context, Depth::kLoads));
  return FaultySlice{whole, std::move(faults)};
}

// All of the goal but its traffic.
WiringGoal goal_on(const FaultySlice& given, const RewireSpec& spec) {
  const Slice& slice = given.whole.slice();
  const topology::Health health = faults::health_after(slice, given.faults);
  WiringGoal goal{slice.shape.value_or(Shape{}), given.whole.machine().cube_side, {}, health.chip_alive};
  for (const ChipId chip : Ids<ChipId>(slice.chips)) {
    for (int axis = 0; axis < kAxes; ++axis)
      goal.link_speed.push_back(health.link_speed[link_of(slice.channel_at(chip, topology::port_along(axis)))]);
  }
  goal.survives_any_switch = spec.survival == RewireSpec::Survival::kAnySwitch;
  return goal;
}

class Rewiring {
 public:
  static Result<Rewiring> open(const RewireSpec& spec, Context& context) {
    keep_routes(context);
    PODSIM_ASSIGN(const FaultySlice given, open_slice(spec.system, context));
    const Slice& slice = given.whole.slice();
    WiringGoal goal = goal_on(given, spec);
    PODSIM_ASSIGN(std::vector<System> tori, tori_in_place(given, goal));
    PODSIM_ASSIGN(const Messages messages, choose_messages(spec.traffic, tori[0].network(), context));
    if (!messages.rows.starts.empty())
      return bad_input("{} has start times, but a wiring is judged with all sent at once; remove that column",
                       messages.name);
    PODSIM_ASSIGN(goal.traffic, messages.traffic_on(tori[0].network()));
    if (!goal.traffic.is_all_to_all() && goal.traffic.demands.empty())
      return bad_input("{} sends nothing over the links of {}, so every wiring is as good", messages.name, slice.name);
    RewireResult result{.slice = slice.name,
                        .pattern = messages.name,
                        .is_in_bytes = messages.pattern == nullptr,
                        .is_all_to_all = goal.traffic.is_all_to_all(),
                        .survives_any_switch = goal.survives_any_switch,
                        .effort = spec.effort};
    return Rewiring(given, std::move(goal), std::move(tori), std::move(result));
  }

  // Leaves the best torus first among the verdicts, and the winner last.
  Status search(Context& context) {
    const Machine& machine = context.machine();
    const Slice& start = given_.whole.slice();
    interconnect::WiringSearch search{.effort = result_.effort, .seed = static_cast<std::uint64_t>(context.seed)};
    for (const System& torus : tori_) search.known.push_back(settings_of(machine, torus.slice()));
    if (!start.grid) search.known.push_back(settings_of(machine, start));
    const std::vector<SwitchSettings> finalists = find_finalists(search, context);

    const TimedPhase phase("judging the finalists");
    for (const System& torus : tori_of_other_shapes(given_, goal_)) tori_.push_back(torus);
    // The likely winner goes first, so that the others need not be routed.
    std::multimap<double, System> by_floor;
    for (const System& torus : tori_) by_floor.emplace(interconnect::all_to_all_floor(torus.network()), torus);
    std::optional<Verdict> best;
    for (const auto& [floor, torus] : by_floor) {
      if (may_beat(floor, best)) take_if_better(verdict_on(torus, best), best);
    }
    if (!best) return bad_input("with these faults, a dead switch cuts every torus of this size in parts; remove one");
    verdicts_.push_back(*best);
    if (const Result<System> own = given_.wired_as(start); !start.grid && own.ok()) {
      if (const std::optional<Verdict> verdict = verdict_on(*own, std::nullopt)) {
        verdicts_.push_back(*verdict);
        if (verdict->load < best->load) best = verdict;
      }
    }
    result_.settings = settings_of(machine, best->system.slice());
    std::vector<std::optional<Verdict>> verdicts(finalists.size());
    parallel_for(count_of(finalists), [&](int index) {
      const Result<System> system = given_.wired_as(slice_with(finalists[index], "rewired", machine.link_rate));
      if (system.ok() && may_beat(interconnect::all_to_all_floor(system->network()), best))
        verdicts[index] = verdict_on(*system, best);
    });
    for (size_t index = 0; index < finalists.size(); ++index) {
      if (!take_if_better(verdicts[index], best)) continue;
      result_.settings = finalists[index];
      result_.is_new = true;
    }
    if (result_.is_new) verdicts_.push_back(*best);
    return ok();
  }

  const SwitchSettings& settings() const { return result_.settings; }

  std::vector<ChipId> chips_of_dead_cubes() const {
    const std::vector<int> live = live_cubes_of(goal_);
    const topology::Blocks blocks(goal_.shape, settings().cube());
    std::vector<ChipId> dead;
    for (const ChipId chip : Ids<ChipId>(goal_.shape.chips())) {
      if (!std::ranges::binary_search(live, blocks.block_of(chip))) dead.push_back(chip);
    }
    return dead;
  }

  Result<RewireResult> report(Context& context) {
    result_.load_bound = load_bound_of_any_wiring(goal_);
    std::vector<System> systems;
    for (const Verdict& verdict : verdicts_) {
      PODSIM_ASSIGN(const System fixed, verdict.system.with_routing(System::kUsualRouting, context.warnings));
      PODSIM_ASSIGN(result_.figures.emplace_back(), figures_of(verdict, fixed));
      systems.push_back(fixed);
    }
    PODSIM_ASSIGN(result_.comparison, compare_systems({}, systems, context));
    result_.context = context;
    return std::move(result_);
  }

 private:
  Rewiring(FaultySlice given, WiringGoal goal, std::vector<System> tori, RewireResult result)
      : given_(std::move(given)), goal_(std::move(goal)), tori_(std::move(tori)), result_(std::move(result)) {}

  std::vector<SwitchSettings> find_finalists(interconnect::WiringSearch& search, Context& context) {
    const EarlyEnd early_end(context.may_end_early);
    search.report = [&](double share) {
      context.monitor.show({share});
      return !early_end.is_asked_for();
    };
    interconnect::FoundWirings found = search_wirings(goal_, search);
    context.monitor.finish();
    result_.tried = found.tried;
    result_.was_cut_short = found.was_cut_short;
    if (found.was_cut_short) {
      context.monitor.announce("the search is cut short, and its best wirings are being judged; Ctrl-C again gives up");
      context.warnings.emplace_back("this is the best so far, which the same command will not repeat");
    }
    return std::move(found.finalists);
  }

  // A wiring must win by more than the error with which loads are found.
  static double load_to_beat(const std::optional<Verdict>& best) { return best ? best->load * 0.9995 : HUGE_VAL; }

  // Whether a wiring is worth routing, given a load that its all-to-all cannot beat.
  bool may_beat(double all_to_all_floor, const std::optional<Verdict>& best) const {
    return !goal_.traffic.is_all_to_all() || goal_.traffic.between_all_pairs * all_to_all_floor < load_to_beat(best);
  }

  // None if a dead switch cuts the wiring in parts.
  std::optional<Verdict> verdict_on(const System& system, const std::optional<Verdict>& best) const {
    const Result<Verdict> verdict = judge(system, goal_, load_to_beat(best));
    return verdict.ok() ? std::optional(*verdict) : std::nullopt;
  }

  static bool take_if_better(const std::optional<Verdict>& verdict, std::optional<Verdict>& best) {
    if (!verdict || verdict->load >= load_to_beat(best)) return false;
    best = verdict;
    return true;
  }

  Result<RewireResult::Figures> figures_of(const Verdict& verdict, const System& fixed) const {
    RewireResult::Figures figures{.load = verdict.load, .load_lower_bound = verdict.load_lower_bound};
    System routed = fixed;
    if (verdict.worst_switch) {
      figures.worst_switch = verdict.worst_switch->name();
      PODSIM_ASSIGN(Network network, without_switch(fixed, *verdict.worst_switch));
      PODSIM_ASSIGN(routed, fixed.on(std::move(network)));
    }
    figures.fixed_load =
        interconnect::find_bottleneck(routed.network(), routed.router().carry(goal_.traffic).loads).load;
    figures.fixed_virtual_channels = routed.router().deadlock_check().virtual_channels;
    count_rings(fixed.slice(), figures);
    return figures;
  }

  // As the slice is wired. A line is a ring if its + links lead through all its chips and back, in any order.
  static void count_rings(const Slice& slice, RewireResult::Figures& figures) {
    const Shape shape = slice.shape.value_or(Shape{});
    for (int axis = 0; axis < kAxes; ++axis) {
      for (const ChipId first : Ids<ChipId>(slice.chips)) {
        if (shape.coordinates(first)[axis] != 0) continue;
        int hops = 0;
        Coordinates line{};
        ChipId chip = first;
        do {
          chip = slice.head(slice.channel_at(chip, topology::port_along(axis)));
          line = shape.coordinates(chip);
          line[axis] = 0;
          ++hops;
        } while (chip != first && shape.chip_at(line) == first);
        ++figures.lines[axis];
        figures.rings[axis] += chip == first && hops == shape.sides[axis] ? 1 : 0;
      }
    }
  }

  FaultySlice given_;
  WiringGoal goal_;
  std::vector<System> tori_;
  std::vector<Verdict> verdicts_;
  RewireResult result_;
};

}  // namespace

Options options_of(RewireSpec& spec) {
  static constexpr std::array<std::string_view, 2> kSurvivals{"faults", "any-switch"};
  return Options{
             option("slice", "SLICE", "Whole cubes, such as 4x8x8, or a wiring file to improve on", spec.system.slice)
                 .positional()
                 .also({"topology", "accelerator-type"}),
             option("traffic", "PATTERN|FILE", "What the wiring is for (default: all-to-all), as in `traffic`",
                    spec.traffic.pattern)} +
         pattern_options(spec.traffic) +
         Options{option("survive", "WHAT",
                        "faults (the default: those of --fault), or any-switch: the worst dead switch too",
                        spec.survival, one_of<RewireSpec::Survival>("choice", kSurvivals)),
                 option("effort", "N", "Search N times as long as usual (default: 1)", spec.effort, parse_effort)} +
         fault_options(spec.system);
}

Uses uses_of(const RewireSpec& spec) {
  return with_pattern_uses(Uses{.seed = true}.with({ParameterGroup::kShapes, ParameterGroup::kLoads,
                                                    ParameterGroup::kSizes, ParameterGroup::kCollectives}),
                           spec.traffic);
}

Result<RewireResult> run_study(const RewireSpec& spec, Context& context) {
  PODSIM_ASSIGN(Rewiring rewiring, Rewiring::open(spec, context));
  PODSIM_TRY(context.start_work());
  PODSIM_TRY(rewiring.search(context));
  return rewiring.report(context);
}

Status emit(const RewireSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  PODSIM_ASSIGN(const WiringFormat* format, about("emit", find_named(wiring_formats(), "file", what)));
  PODSIM_ASSIGN(Rewiring rewiring, Rewiring::open(spec, context));
  PODSIM_TRY(rewiring.search(context));
  return write_wiring(*format, rewiring.settings(), rewiring.chips_of_dead_cubes(), context.machine(), out);
}

}  // namespace podsim::sim
