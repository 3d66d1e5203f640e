// No option is accepted without effect. This knows what each request has a use for.
#pragma once

#include <string_view>
#include <vector>

#include "base/status.h"
#include "sim/requests.h"

namespace podsim::sim {

struct Uses {
  // The starts of the names of the parameters that can change the result: "link." or "link.rate".
  std::vector<std::string_view> parameters;
  bool seed = false;
  Status options;  // the refusal of an option of its own that does nothing beside the others

  bool has(std::string_view parameter) const;
};

Uses uses_of(const TopologyRequest& request);
Uses uses_of(const SlicesRequest& request);
Uses uses_of(const CompareRequest& request);
Uses uses_of(const TrafficRequest& request);
Uses uses_of(const CollectiveRequest& request);
Uses uses_of(const MeshRequest& request);
Uses uses_of(const RunRequest& request);
Uses uses_of(const ShardRequest& request);
Uses uses_of(const StepRequest& request);
Uses uses_of(const CampaignRequest& request);
Uses uses_of(const GoodputRequest& request);
Uses uses_of(const UptimeRequest& request);
Uses uses_of(const TriageRequest& request);
Uses uses_of(const ValidateRequest& request);
Uses uses_of(const ListRequest& request);

// The refusal of "KEY=VALUE" for a parameter that has no use. What is wrong in other ways is left to the machine.
Status check_setting(const Uses& uses, std::string_view setting);
// Refuses what is idle. An idle seed only gets a warning, since scripts give one to every command.
Status check_options_act(const Uses& uses, const Settings& settings, Warnings& warnings);

}  // namespace podsim::sim
