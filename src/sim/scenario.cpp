#include "sim/scenario.h"

#include "base/files/text_file.h"
#include "base/text.h"
#include "faults/fault.h"
#include "topology/files/wiring_file.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

using topology::Slice;

// A name wins over a file that happens to be called the same.
Result<Slice> find_slice(Context& context, const std::string& name) {
  if (name.empty()) return bad_input("no slice is given; name one, as in --topology 4x4x8");
  Result<Slice> named = topology::named_slice(context.machine, name, context.any_shape);
  if (named.ok() || !context.files.is_meant(name)) return named;
  return topology::read_wiring(name, context.machine.link_rate, context.warnings, context.files);
}

Result<Scenario> with_faults(Context& context, Slice found, Depth depth) {
  const auto slice = std::make_shared<const Slice>(std::move(found));
  std::vector<faults::Fault> faults;
  for (const std::string& text : context.faults) {
    PODSIM_ASSIGN(faults.emplace_back(),
                  at(fmt::format("--fault {}", quote(text)), faults::parse_fault(context.machine, *slice, text)));
    PODSIM_TRY(at(fmt::format("--fault {}", quote(text)), check_depth(faults.back(), depth)));
    if (faults.back().parts.links.empty() && faults.back().parts.chips.empty()) {
      context.warnings.push_back(
          fmt::format("--fault {} changes nothing on {}, which has no link there", quote(text), slice->name));
    }
  }
  PODSIM_ASSIGN(Network network, Network::make(slice, faults::health_after(*slice, faults)));
  Scenario scenario{std::make_unique<const Network>(std::move(network))};
  // A file may be in parts until faults remove all but one, and then there is no healthy slice to speak of.
  if (faults.empty()) return scenario;
  if (auto healthy = Network::make(slice, topology::Health(*slice)); healthy.ok() && context.against_healthy)
    scenario.healthy = std::make_unique<const Network>(*std::move(healthy));
  scenario.faults = std::move(faults);
  return scenario;
}

}  // namespace

Status check_depth(const faults::Fault& fault, Depth depth) {
  if (fault.needs_cores() && depth != Depth::kCores && (depth != Depth::kSteps || fault.factor == 0)) {
    return fault.factor > 0
               ? bad_input(
                     "a factor slows a chip's clock, which matters only where cores run; use `run` or `step`, or "
                     "leave it out to kill the chips, or slow a link or a switch")
               : bad_input("it strikes inside a chip, which matters only where cores run; use `run`");
  }
  if (!fault.from || depth >= Depth::kPackets) return ok();
  return bad_input(
      "a fault with a time needs a simulation: `run`, or `traffic` or `collective` with --model sim; leave out the @ "
      "for a fault that was there before the job");
}

Result<Context> resolve(const Settings& settings, const SliceOptions& options) {
  PODSIM_ASSIGN(Machine machine, load_machine(settings.machine, settings.overrides, settings.files));
  PODSIM_ASSIGN(const auto seed, at("--seed", parse_integer(settings.seed, 0, INT64_MAX)));
  return Context{std::move(machine),
                 seed,
                 options.any_shape,
                 options.faults,
                 {},
                 settings.monitor,
                 options.against_healthy,
                 settings.detail,
                 settings.files};
}

Result<int> thread_count(const Settings& settings) {
  constexpr int kMostThreads = 4096;
  if (settings.threads.empty()) return 0;
  PODSIM_ASSIGN(const auto threads, at("--threads", parse_integer(settings.threads, 1, kMostThreads)));
  return static_cast<int>(threads);
}

Result<Scenario> open_slice(Context& context, const std::string& name, Depth depth) {
  PODSIM_ASSIGN(Slice found, find_slice(context, name));
  return with_faults(context, std::move(found), depth);
}

Result<Scenario> open_one_chip(Context& context) {
  return with_faults(context, Slice::of_grid("one chip", topology::Grid{}, context.machine.link_rate), Depth::kCores);
}

SliceState state_of(const Network& network) {
  const Slice& slice = network.slice();
  SliceState state{.name = slice.name,
                   .kind = std::string(slice.kind()),
                   .chips = count_of(network.live_chips()),
                   .links = network.live_link_count(),
                   .link_rate = slice.link_rate,
                   .dead_chips = network.dead_chips(),
                   .dead_links = count_of(slice.links) - network.live_link_count()};
  for (int axis = 0; axis < kAxes; ++axis) {
    if (slice.grid && slice.grid->wraps[axis]) state.wrapping_axes += kAxisNames[axis];
  }
  for (const topology::LinkId link : Ids<topology::LinkId>(count_of(slice.links))) {
    const double speed = network.speed(channel_of(link));
    if (speed > 0 && speed < slice.links[link].speed) ++state.slow_links;
    state.has_one_rate &= slice.links[link].speed == 1;
  }
  double least = network.channel_count();
  for (const ChipId chip : network.live_chips()) least = std::min(least, network.capacity(chip));
  state.least_chip_rate = slice.link_rate * least;
  return state;
}

interconnect::Latencies latencies_of(const Machine& machine) {
  return {machine.remote_dma_setup, machine.link_latency};
}

Result<interconnect::Router> open_router(Context& context, const Network& network, const std::string& routing) {
  return interconnect::Router::make(network, routing, context.warnings, context.files);
}

Result<interconnect::Router> healthy_router(const Scenario& scenario, const interconnect::Router& faulty) {
  Warnings none;
  return interconnect::Router::make(*scenario.healthy, faulty.is_users_table() ? "static" : faulty.name(), none);
}

}  // namespace podsim::sim
