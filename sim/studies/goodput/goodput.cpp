#include "sim/studies/goodput/goodput.h"

#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "faults/availability.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

Result<std::vector<int>> slice_sizes(const Machine& machine, std::vector<int> sizes) {
  const int pod = machine.pod_shape.chips();
  const int cube = topology::cube_shape(machine).chips();
  const int host = machine.host_shape.chips();
  for (const int size : sizes) {
    if (size > pod) return bad_input("a pod has {}; give no more", counted(pod, "chip"));
    if (size % cube != 0 && (cube % size != 0 || size % host != 0))
      return bad_input("no slice has {}; give whole cubes of {}, or a share of one in whole hosts of {}",
                       counted(size, "chip"), cube, host);
  }
  if (!sizes.empty()) return sizes;
  for (int size = cube; size <= pod; size *= 2) sizes.push_back(size);
  return sizes;
}

Result<double> parse_availability(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const double share =
      to_number(text.substr(0, text.size() - (is_percent ? 1 : 0))).value_or(-1) / (is_percent ? 100 : 1);
  if (share >= 0 && share <= 1) return share;
  return bad_input("{} is not a share from 0 to 1; write 0.99 or 99%", quote(text));
}

Result<std::vector<double>> parse_availabilities(std::string_view text) {
  if (text.starts_with("0,9")) return bad_input("a comma parts a list; write 0.99, with a point");
  return list_of(parse_availability)(text);
}

// Failure rates count only if they are the user's own, since the usual shares are those of the published figure.
std::vector<double> usual_availabilities(const Machine& machine) {
  constexpr double kDay = 86'400;
  if (machine.provenance.at("failures.host").is_users || machine.provenance.at("failures.repair").is_users)
    return {1 / (1 + machine.host_failures / kDay * machine.repair_time.value)};
  return {0.99, 0.995, 0.999};
}

}  // namespace

Options options_of(GoodputSpec& spec) {
  return {option("slice-chips", "SIZES", "Such as 256,1024 (default: a cube, doubling up to the pod)", spec.slice_chips,
                 list_of(whole_number(1, kMaxChips))),
          option("host-availability", "SHARES",
                 "Of the time for which a host is up (default: 0.99,0.995,0.999, or by failures.* if you set those)",
                 spec.availabilities, parse_availabilities)};
}

Uses uses_of(const GoodputSpec& spec) {
  Uses uses{{"pod.shape", "host.shape", "slices.cube_side"}};
  if (spec.availabilities.empty()) uses.parameters.insert(uses.parameters.end(), {"failures.host", "failures.repair"});
  return uses;
}

Result<GoodputResult> run_study(const GoodputSpec& spec, Context& context) {
  const Machine& machine = context.machine();
  const int cube = topology::cube_shape(machine).chips();
  if (cube == 0 || cube > machine.pod_shape.chips())
    return bad_input("{} has no cubes or optical switches; choose a machine that has, such as v4", machine.name);
  PODSIM_ASSIGN(const std::vector<int> sizes, about("slice-chips", slice_sizes(machine, spec.slice_chips)));
  PODSIM_TRY(context.start_work());

  GoodputResult result{context, machine.pod_shape.chips() / cube, cube / machine.host_shape.chips()};
  for (const double availability : spec.availabilities.empty() ? usual_availabilities(machine) : spec.availabilities) {
    for (const int size : sizes) {
      // A slice inside a cube needs only its own hosts, and no switch can help it.
      const int hosts = std::min(size, cube) / machine.host_shape.chips();
      const double whole = std::pow(availability, hosts);
      const int cubes = std::max(1, size / cube);
      result.rows.push_back({size, availability, faults::reconfigurable_goodput(result.cubes, cubes, whole),
                             faults::fixed_goodput(result.cubes, cubes, whole)});
    }
  }
  return result;
}

}  // namespace podsim::sim
