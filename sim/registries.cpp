#include "sim/registries.h"

#include <absl/strings/ascii.h>

namespace podsim::sim {
namespace {

constexpr const char* kUsersOwn = "Your own";

Status check_new_name(const std::string& name, bool is_built_in) {
  const auto is_plain = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  if (plain_name(name).empty() || !std::all_of(name.begin(), name.end(), is_plain))
    return bad_input("{} is no name; use letters, digits, '-' and '_'", quote(name));
  return is_built_in ? bad_input("{} is built in; choose another name", quote(name)) : ok();
}

}  // namespace

Registries::Registries() {
  for (const interconnect::Routing& routing : interconnect::routings())
    routings.add({std::string(routing.name), std::string(routing.meaning), &routing});
  for (const interconnect::Algorithm& algorithm : interconnect::algorithms())
    algorithms.add({std::string(algorithm.name), std::string(algorithm.meaning), &algorithm});
}

Status Registries::add_routing(const std::string& name, RoutingEntry::Maker maker) {
  PODSIM_TRY(check_new_name(name, routings.find("routing", name).value_or(RoutingEntry{}).built_in != nullptr));
  routings.add({name, kUsersOwn, nullptr, std::make_shared<const RoutingEntry::Maker>(std::move(maker))});
  return ok();
}

Status Registries::add_policy(const std::string& name, RoutingEntry::PolicyMaker maker) {
  PODSIM_TRY(check_new_name(name, routings.find("routing", name).value_or(RoutingEntry{}).built_in != nullptr));
  routings.add(
      {name, kUsersOwn, nullptr, nullptr, std::make_shared<const RoutingEntry::PolicyMaker>(std::move(maker))});
  return ok();
}

Status Registries::add_algorithm(const std::string& name, interconnect::CollectiveKind kind,
                                 AlgorithmEntry::Maker maker) {
  AlgorithmEntry entry = algorithms.find("algorithm", name).value_or(AlgorithmEntry{name, kUsersOwn});
  PODSIM_TRY(check_new_name(name, entry.built_in != nullptr || same_name(name, "auto")));
  entry.users[kind] = std::move(maker);
  algorithms.add(std::move(entry));
  return ok();
}

}  // namespace podsim::sim
