#include <cmath>

#include "base/text.h"
#include "faults/availability.h"
#include "sim/commands.h"
#include "sim/scenario.h"
#include "topology/packaging.h"

namespace podsim::sim {
namespace {

Result<std::vector<int>> slice_sizes(const Machine& machine, const std::string& text) {
  const int cube = topology::cube_shape(machine).chips();
  const int host = machine.host_shape.chips();
  std::vector<int> sizes;
  for (int size = cube; text.empty() && size <= machine.pod_shape.chips(); size *= 2) sizes.push_back(size);
  for (const std::string_view item : text.empty() ? std::vector<std::string_view>() : split(text, ',')) {
    PODSIM_ASSIGN(const auto size, parse_integer(item, 1, machine.pod_shape.chips()));
    if (size % cube != 0 && (cube % size != 0 || size % host != 0))
      return bad_input("no slice has {}; give whole cubes of {}, or a share of one in whole hosts of {}",
                       counted(size, "chip"), cube, host);
    sizes.push_back(static_cast<int>(size));
  }
  return sizes;
}

Result<double> parse_availability(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const double share =
      to_number(text.substr(0, text.size() - (is_percent ? 1 : 0))).value_or(-1) / (is_percent ? 100 : 1);
  if (share >= 0 && share <= 1) return share;
  return bad_input("{} is not a share from 0 to 1; write 0.99 or 99%", quote(text));
}

// Failure rates count only if they are the user's own, since the usual shares are those of the published figure.
Result<std::vector<double>> availabilities_of(const Machine& machine, const std::string& text) {
  constexpr double kDay = 86'400;
  const bool has_own_rates =
      machine.provenance.at("failures.host").is_users || machine.provenance.at("failures.repair").is_users;
  if (text.empty() && has_own_rates)
    return std::vector{1 / (1 + machine.host_failures / kDay * machine.repair_time.value)};
  if (text.empty()) return std::vector{0.99, 0.995, 0.999};
  if (text.starts_with("0,9")) return bad_input("a comma parts a list; write 0.99, with a point");
  std::vector<double> shares;
  for (const std::string_view item : split(text, ',')) {
    PODSIM_ASSIGN(shares.emplace_back(), parse_availability(item));
  }
  return shares;
}

}  // namespace

Result<GoodputResult> answer(const GoodputRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) -> Result<GoodputResult> {
    const Machine& machine = context.machine;
    const int cube = topology::cube_shape(machine).chips();
    if (cube == 0 || cube > machine.pod_shape.chips())
      return bad_input("{} has no cubes or optical switches; choose a machine that has, such as v4", machine.name);
    PODSIM_ASSIGN(const std::vector<int> sizes, at("--slice-chips", slice_sizes(machine, request.slice_chips)));
    PODSIM_ASSIGN(const std::vector<double> availabilities,
                  at("--host-availability", availabilities_of(machine, request.availabilities)));
    GoodputResult result{context, machine.pod_shape.chips() / cube, cube / machine.host_shape.chips()};
    for (const double availability : availabilities) {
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
  });
}

}  // namespace podsim::sim
