#include "sim/system.h"

#include <cmath>
#include <sstream>
#include "base/job.h"
#include "base/text.h"
#include "sim/registries.h"
#include "sim/route_cache.h"
#include "topology/files/wiring_file.h"
#include "topology/packaging.h"
#include "topology/slice_names.h"
#include "topology/switch_settings.h"

namespace podsim::sim {
namespace {

using interconnect::Router;
using topology::Slice;

constexpr std::string_view kTablePrefix = "table:";

Result<RoutingEntry> find_routing(const Registries& registries, const std::string& name, const Slice& slice) {
  Result<RoutingEntry> entry = registries.routings.find("routing", name);
  if (!entry.ok()) {
    std::vector<std::string> names = names_of(registries.routings.entries());
    names.emplace_back("table:FILE");
    return unknown_name("routing", name, names);
  }
  if (entry->built_in != nullptr && entry->built_in->needs_ports && !slice.has_ports())
    return bad_input("{} needs a shape and ports, which {} lacks; use static", entry->name, slice.name);
  return entry;
}

// A name wins over a file that happens to be called the same.
Result<std::shared_ptr<const Slice>> find_slice(const SystemChoice& choice, Context& context, Depth depth) {
  const Machine& machine = context.machine();
  if (choice.built) return choice.built->network().shared_slice();
  if (choice.slice.empty() && depth == Depth::kCores)
    return std::make_shared<const Slice>(Slice::of_grid("one chip", topology::Grid{}, machine.link_rate));
  if (choice.slice.empty()) return bad_input("no slice is given; name one, as in --topology 4x4x8");
  Result<Slice> slice = topology::named_slice(machine, choice.slice, choice.any_shape);
  if (!slice.ok() && context.files().is_meant(choice.slice))
    slice = topology::read_wiring(choice.slice, machine.link_rate, context.warnings, context.files());
  PODSIM_TRY(slice.status());
  if ((machine.optical_rate || machine.optical_latency) && optical_use(machine, *slice).links == 0)
    context.warnings.push_back(
        fmt::format("{} has no optical links, so their rate and latency change nothing", slice->name));
  if (slice->from_file && has_cubes(machine, *slice)) {
    if (const topology::Buildability own = buildability_of(machine, *slice); own.is_buildable == false)
      context.warnings.push_back(fmt::format("no switches can make {}: {}", slice->name, own.obstacle));
  }
  PODSIM_ASSIGN(slice, with_optical_links(machine, *std::move(slice)));
  return std::make_shared<const Slice>(*std::move(slice));
}

// A journal must notice if another function has been registered under the routing's name.
System noted(System system, const Context& context) {
  const std::string& name = system.router().name();
  if (context.only_checks && context.registries().routings.find("routing", name).value_or(RoutingEntry{}).users) {
    std::ostringstream table;
    write_routes(*system.router().routes(), system.router().deadlock_check(), table);
    context.files().note("the routing " + name, table.str());
  }
  return system;
}

}  // namespace

bool System::is_table(const std::string& routing) { return lower(routing).starts_with(kTablePrefix); }

Result<System> System::make(std::shared_ptr<const Environment> environment, Network network,
                            std::vector<faults::Fault> faults, const std::string& routing, Warnings& warnings) {
  const auto shared = std::make_shared<const Network>(std::move(network));
  const Services& services = environment->services;
  RoutingEntry entry{routing};
  if (!is_table(routing)) {
    PODSIM_ASSIGN(entry, about("routing", find_routing(*services.registries, routing, shared->slice())));
  }
  const int virtual_channels = environment->machine.virtual_channels;
  const auto make_router = [&](Warnings& own) -> Result<Router> {
    if (entry.built_in != nullptr) return Router(shared, *entry.built_in, virtual_channels);
    const System usual(environment, faults, Router(shared, interconnect::routings()[0], virtual_channels));
    if (entry.policy) return Router(shared, entry.name, [usual, make = entry.policy] { return (*make)(usual); });
    std::unique_ptr<interconnect::Routes> routes;
    if (entry.users) {
      PODSIM_ASSIGN(routes, at("the routing " + entry.name, interconnect::routes_from(*shared, (*entry.users)(usual))));
    } else {
      PODSIM_ASSIGN(routes, interconnect::read_routes(*shared, virtual_channels, routing.substr(kTablePrefix.size()),
                                                      own, services.files));
    }
    return Router(shared, entry.name, std::move(routes));
  };
  PODSIM_ASSIGN(Router router,
                services.routes && !entry.policy
                    ? services.routes->router_for({shared, entry.name, virtual_channels, entry.users,
                                                   entry.users ? std::optional(environment->settings) : std::nullopt},
                                                  make_router, warnings)
                    : make_router(warnings));
  return System(std::move(environment), std::move(faults), std::move(router));
}

Result<System> System::healthy() const {
  PODSIM_ASSIGN(Network whole, Network::make(network().shared_slice(), topology::Health(slice())));
  if (whole.has_graph_of(network())) return System(environment_, {}, router_);
  Warnings repeated;
  // A table that needed no detours may have been written for the damage.
  const bool fits = !is_table(router_.name()) || network().is_intact() || router_.routes()->is_mended();
  Result<System> same = make(environment_, whole, {}, fits ? router_.name() : kUsualRouting, repeated);
  return same.ok() || !is_table(router_.name()) ? same
                                                : make(environment_, std::move(whole), {}, kUsualRouting, repeated);
}

System System::without_timed_faults() const {
  System spared = *this;
  std::erase_if(spared.faults_, [](const faults::Fault& fault) { return !fault.is_in_health(); });
  return spared;
}

Result<System> System::with_routing(const std::string& routing, Warnings& warnings) const {
  if (routing == router_.name()) return *this;
  return make(environment_, network(), faults_, routing, warnings);
}

Result<System> System::on(Network network) const {
  Warnings repeated;
  return make(environment_, std::move(network), {}, router_.name(), repeated);
}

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

Status check_depth(const std::vector<faults::Fault>& faults, Depth depth) {
  for (const faults::Fault& fault : faults) PODSIM_TRY(at("--fault " + quote(fault.text), check_depth(fault, depth)));
  return ok();
}

Status check_loads_are_known(const System& system) {
  if (!system.router().is_adaptive()) return ok();
  return bad_option(
      "routing",
      "{} follows the queues, which the kernel model lacks; simulate it with --model sim, or choose spread or valiant",
      system.router().name());
}

Result<std::vector<faults::Fault>> open_faults(const SystemChoice& choice, const Slice& slice, Context& context,
                                               Depth depth) {
  std::vector<faults::Fault> faults = choice.built ? choice.built->faults() : std::vector<faults::Fault>();
  for (const std::string& text : choice.faults) {
    PODSIM_ASSIGN(faults.emplace_back(),
                  at("--fault " + quote(text), faults::parse_fault(context.machine(), slice, text)));
    if (faults.back().parts.links.empty() && faults.back().parts.chips.empty())
      context.warnings.push_back(
          fmt::format("--fault {} changes nothing on {}, which has no link there", quote(text), slice.name));
  }
  context.any_shape |= choice.any_shape;
  context.faults.clear();
  PODSIM_TRY(check_depth(faults, depth));
  for (const faults::Fault& fault : faults) context.faults.push_back(fault.text);
  return faults;
}

Result<System> open_system(const SystemChoice& choice, Context& context, Depth depth) {
  const TimedPhase phase("building the slice");
  PODSIM_ASSIGN(const std::shared_ptr<const Slice> slice, find_slice(choice, context, depth));
  PODSIM_ASSIGN(std::vector<faults::Fault> faults, open_faults(choice, *slice, context, depth));
  if (choice.built && choice.faults.empty() && !choice.routing) return noted(*choice.built, context);
  PODSIM_ASSIGN(Network network, Network::make(slice, faults::health_after(*slice, faults)));
  const std::string routing =
      choice.routing.value_or(choice.built ? choice.built->router().name() : System::kUsualRouting);
  PODSIM_ASSIGN(System system,
                System::make(context.environment, std::move(network), std::move(faults), routing, context.warnings));
  if (depth == Depth::kLoads) PODSIM_TRY(check_loads_are_known(system));
  return noted(std::move(system), context);
}

Result<System> system_with_links(const std::vector<topology::ListedLink>& links, Context& context) {
  topology::WiringBuilder builder("the wiring", context.machine().link_rate);
  for (const topology::ListedLink& link : links) {
    const auto [least, most] = std::minmax(link.ends[0], link.ends[1]);
    if (least < 0 || most >= kMaxChips || !std::isnormal(link.rate.value_or(Rate{1}).value) ||
        link.rate.value_or(Rate{1}) < Rate{})
      return bad_input("link {}: its chips must be from 0 to {}, and its rate above zero", link.line, kMaxChips - 1);
    PODSIM_TRY(at(fmt::format("link {}", link.line), builder.add_link(link)));
  }
  PODSIM_ASSIGN(Slice slice, builder.finish(context.warnings));
  PODSIM_ASSIGN(Network network, Network::make(std::move(slice)));
  return System::make(context.environment, std::move(network), {}, System::kUsualRouting, context.warnings);
}

std::optional<System> healthy_baseline(const System& system, const Context& context) {
  if (system.faults().empty() || !context.against_healthy) return std::nullopt;
  Result<System> healthy = system.healthy();
  return healthy.ok() ? std::optional(*std::move(healthy)) : std::nullopt;
}

}  // namespace podsim::sim
