#include <fmt/ranges.h>
#include "apps/library/state.h"
#include "sim/network/network_model.h"
#include "sim/route_cache.h"
#include "sim/studies/collective/collective.h"
#include "sim/studies/topology/measures.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim {
namespace {

// The installed enums are cast to the inner ones.
static_assert(static_cast<int>(Collective::kBroadcast) == static_cast<int>(interconnect::CollectiveKind::kBroadcast));
static_assert(static_cast<int>(Model::kPackets) == static_cast<int>(sim::NetworkModelKind::kPackets));

sim::Context context_with(const SystemOptions& options) {
  sim::Settings settings{options.machine};
  for (const auto& [key, value] : options.parameters) settings.overrides.push_back(fmt::format("{}={}", key, value));
  return value_or_throw(make_context(
      settings, {{}, Files().kept_from(""), options.extensions.state(), std::make_shared<sim::RouteCache>()}));
}

void check_chip(const System& system, ChipId chip) {
  if (chip < 0 || chip >= system.chips())
    throw InputError(fmt::format("{} has no chip {}; give one from 0 to {}", system.name(), chip, system.chips() - 1));
}

void check_size(Bytes bytes) {
  if (bytes.value < 1 || bytes.value > kMaxSizeBytes)
    throw InputError(fmt::format("{} bytes are out of range; give 1 to {}", bytes.value, kMaxSizeBytes));
}

std::vector<interconnect::Demand> own_demands(const std::vector<Demand>& demands) {
  std::vector<interconnect::Demand> own;
  own.reserve(demands.size());
  for (const auto& [src, dst, bytes] : demands) own.push_back({src, dst, bytes});
  return own;
}

std::vector<LinkLoad> loads_from(const std::vector<sim::LinkLoad>& loads) {
  std::vector<LinkLoad> all;
  all.reserve(loads.size());
  for (const auto& [src, dst, bytes] : loads) all.push_back({src, dst, bytes});
  return all;
}

Outcome outcome_in(const std::optional<sim::PacketRecord>& packets) {
  if (!packets || !ended_early(packets)) return Outcome::kCompleted;
  return packets->halt ? Outcome::kHalted : Outcome::kHung;
}

Timing timing_of(const System& system, sim::TrafficSpec spec, Model model, std::int64_t seed) {
  spec.system.built = system.state().system;
  spec.model = static_cast<sim::NetworkModelKind>(model);
  spec.simulation.allow_long = true;
  sim::Context context = context_of(system);
  context.seed = seed;
  const sim::TrafficResult result = value_or_throw(run_study(spec, context));
  return {outcome_in(result.packets), result.time, result.healthy_time, loads_from(result.link_loads)};
}

}  // namespace

System::System(const std::string& slice, const SystemOptions& options) {
  sim::Context context = context_with(options);
  sim::System system = value_or_throw(
      open_system({slice, options.faults, options.any_shape, options.routing}, context, sim::Depth::kCores));
  *this = published(std::move(system), context.warnings);
}

System System::wired(const std::vector<Link>& links, const SystemOptions& options) {
  sim::Context context = context_with(options);
  std::vector<topology::ListedLink> listed;
  for (const Link& link : links) listed.push_back({{link.one, link.other}, {}, link.rate, count_of(listed)});
  const sim::SystemChoice choice{.faults = options.faults,
                                 .routing = options.routing,
                                 .built = value_or_throw(system_with_links(listed, context))};
  sim::System system = value_or_throw(open_system(choice, context, sim::Depth::kCores));
  return published(std::move(system), context.warnings);
}

System System::healthy() const { return published(value_or_throw(state_->system.healthy())); }

System System::with_routing(const std::string& routing) const {
  Warnings own;
  sim::System other = value_or_throw(state_->system.with_routing(routing, own));
  return published(std::move(other), own);
}

const std::string& System::name() const { return state_->system.slice().name; }
const std::vector<std::string>& System::warnings() const { return state_->warnings; }
int System::chips() const { return state_->system.slice().chips; }
const std::vector<ChipId>& System::live_chips() const { return state_->system.network().live_chips(); }
Rate System::link_rate() const { return state_->system.slice().link_rate; }

std::vector<ChipId> System::neighbours(ChipId chip) const {
  check_chip(*this, chip);
  std::vector<ChipId> all;
  for (const topology::Arc& arc : state_->system.network().arcs(chip)) all.push_back(arc.to);
  return all;
}

std::optional<std::array<int, 3>> System::shape() const {
  const std::optional<Shape>& own = state_->system.slice().shape;
  return own ? std::optional(own->sides) : std::nullopt;
}

std::array<int, 3> System::coordinates(ChipId chip) const {
  check_chip(*this, chip);
  return value_or_throw(state_->system.slice().shape_for("a chip's position")).coordinates(chip);
}

ChipId System::chip_at(const std::array<int, 3>& coordinates) const {
  const Shape own = value_or_throw(state_->system.slice().shape_for("a chip's position"));
  if (!own.contains(coordinates))
    throw InputError(fmt::format("{} lies outside {}", fmt::join(coordinates, ","), name()));
  return own.chip_at(coordinates);
}

std::vector<ChipId> System::route(ChipId src, ChipId dst) const {
  const sim::System& system = state_->system;
  for (const ChipId chip : {src, dst}) {
    check_chip(*this, chip);
    if (!system.network().is_alive(chip)) throw InputError(fmt::format("chip {} is dead, so it has no routes", chip));
  }
  if (!system.router().has_fixed_paths())
    throw InputError(system.router().name() +
                     " splits messages over many paths, so it has no one route; ask for link loads");
  interconnect::Path path;
  if (src != dst) system.router().routes()->find_path(src, dst, path);
  std::vector<ChipId> chips{src};
  for (const topology::ChannelId channel : path) chips.push_back(system.slice().head(channel));
  return chips;
}

Measures System::measures() const {
  sim::Context context = context_of(*this);
  context.against_healthy = false;
  throw_if_bad(check_depth(state_->system.faults(), sim::Depth::kLoads));
  throw_if_bad(check_loads_are_known(state_->system));
  const sim::SliceMeasures all = value_or_throw(measure(state_->system, context));
  return {all.state.links,           all.diameter,           all.mean_hops, all.bisection_links,
          all.bisection_lower_bound, all.effective_bisection};
}

std::vector<LinkLoad> System::link_loads(const std::vector<Demand>& demands) const {
  return loads_from(value_or_throw(link_loads_under(state_->system, own_demands(demands))));
}

Timing System::traffic(const std::vector<Demand>& demands, Model model, std::int64_t seed) const {
  return timing_of(*this,
                   {.pattern = "the demands",
                    .demands = std::make_shared<const std::vector<interconnect::Demand>>(own_demands(demands))},
                   model, seed);
}

Timing System::pattern(const std::string& name, Bytes message, Model model, std::int64_t seed) const {
  check_size(message);
  return timing_of(*this, {.pattern = name, .message = message}, model, seed);
}

CollectiveTiming System::collective(Collective collective, Bytes bytes, const std::string& algorithm,
                                    Model model) const {
  check_size(bytes);
  sim::Context context = context_of(*this);
  const sim::CollectiveResult result =
      value_or_throw(run_study(sim::CollectiveSpec{.kind = static_cast<interconnect::CollectiveKind>(collective),
                                                   .system = {.built = state_->system},
                                                   .sizes = {bytes},
                                                   .algorithm = algorithm,
                                                   .model = static_cast<sim::NetworkModelKind>(model),
                                                   .simulation = {.allow_long = true}},
                               context));
  const sim::CollectiveRow& row = result.rows[0];
  return {{outcome_in(row.packets), row.time, row.healthy_time, loads_from(result.link_loads)},
          row.algorithm,
          row.bus_bandwidth};
}

}  // namespace podsim
