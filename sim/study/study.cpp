#include "sim/study/study.h"

namespace podsim::sim {

Result<double> parse_effort(std::string_view text) {
  constexpr double kLeast = 0.001;
  constexpr double kMost = 10'000;
  const double effort = to_number(text).value_or(0);
  if (effort >= kLeast && effort <= kMost) return effort;
  return bad_input("{} is not a number from {} to {}; 1 is the usual effort", quote(text), kLeast, kMost);
}

Options setting_options(Settings& settings) {
  constexpr int kMostThreads = 4096;
  return {option("machine", "NAME|FILE", "A built-in machine or a TOML file (default: v4)", settings.machine),
          option("set", "KEY=VALUE", "Change a parameter, such as link.rate=45GB/s; repeatable", settings.overrides),
          option("threads", "N", "At most this many threads; results do not depend on it", settings.threads,
                 whole_number(1, kMostThreads)),
          option("seed", "N", "For what is drawn at random (default: 1)", settings.seed,
                 whole_number<std::int64_t>(0, INT64_MAX))};
}

Option slice_option(SystemChoice& system, std::string help) {
  return option("topology", "SLICE", std::move(help), system.slice).also({"accelerator-type"});
}

std::string routing_help() {
  std::vector<std::string> names = names_of(interconnect::routings());
  names[0] += " (the default)";
  names.emplace_back("table:FILE");
  return listing(names);
}

Option routing_option(SystemChoice& system, std::string help) {
  return option("routing", "ROUTING", std::move(help), system.routing);
}

Option any_shape_option(SystemChoice& system) {
  return flag("any-shape", "Allow shapes that cannot be rented, such as 8_torus", system.any_shape);
}

Options fault_options(SystemChoice& system) {
  return {
      option("fault", "FAULT",
             "Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)",
             system.faults),
      any_shape_option(system)};
}

Option mesh_option(topology::MeshAxes& mesh, std::string help) {
  return option("mesh", "SIZES", std::move(help), mesh, topology::parse_axes);
}

Option split_axes_option(bool& allow) {
  return flag("allow-split-physical-axes", "Let mesh axes share a physical axis, as JAX's option does", allow);
}

Option model_option(NetworkModelKind& model) {
  return option("model", "MODEL",
                "kernel (the default: an estimate from link loads, at once) or sim (packets and queues)", model,
                one_of<NetworkModelKind>("model", kNetworkModelNames));
}

Options shared_simulation_options(SimulationOptions& simulation) {
  return {option("arbitration", "POLICY", "Of packets at a port: oldest-first (the default) or round-robin",
                 simulation.arbitration, one_of<interconnect::Arbitration>("arbitration", kArbitrationNames)),
          flag("allow-long", "Simulate even if that takes hours", simulation.allow_long)};
}

Option trace_option(bool& is_traced) {
  // The caller writes the file.
  const auto is_named = [](std::string_view /*path*/) { return Result<bool>(true); };
  return option("trace", "FILE", "Write a timeline for ui.perfetto.dev", is_traced, is_named).for_one_run();
}

Options simulation_options(SimulationOptions& simulation) {
  return shared_simulation_options(simulation) +
         Options{option("on-fault", "POLICY", "When a link or switch dies in the job: halt (the default) or reroute",
                        simulation.on_fault, one_of<faults::Policy>("policy", kPolicyNames)),
                 option("virtual-channels", "N", "At most so many (default: all that the routes need)",
                        simulation.virtual_channels, whole_number(1, SimulationOptions::kMostVirtualChannels)),
                 flag("packet-by-packet", "Move no runs of packets at once: slower, with the same result",
                      simulation.packet_by_packet),
                 trace_option(simulation.is_traced),
                 option("trace-chip", "CHIPS",
                        "Trace these, such as 5, 1,2,3, 0..7 or host:1; repeatable (default: the first four)",
                        simulation.trace_chips)
                     .for_one_run(),
                 option("trace-link", "LINK", "Trace this, such as 0,0,3:+z; repeatable (default: those of the chips)",
                        simulation.trace_links)
                     .for_one_run()};
}

}  // namespace podsim::sim
