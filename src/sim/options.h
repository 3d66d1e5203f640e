// The options of each request, for every face that fills one: the command line, and campaign files.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/requests.h"

namespace podsim::sim {

// A name without dashes is positional. A list takes its option any number of times, and if its value's name ends in
// "...", any number of values each time.
struct Option {
  std::string names;
  std::string value_name;
  std::string help;
  std::variant<bool*, std::string*, std::vector<std::string>*> target;
};
using Options = std::vector<Option>;

Options own_options(CompareRequest& request);
Options own_options(TopologyRequest& request);
Options own_options(SlicesRequest& request);
Options own_options(TrafficRequest& request);
Options own_options(CollectiveRequest& request);
Options own_options(MeshRequest& request);
Options own_options(RunRequest& request);
Options own_options(ShardRequest& request);
Options own_options(StepRequest& request);
Options own_options(PlanRequest& request);
Options own_options(CampaignRequest& request);
Options own_options(GoodputRequest& request);
Options own_options(UptimeRequest& request);
Options own_options(TriageRequest& request);
Options own_options(ValidateRequest& request);
Options own_options(ListRequest& request);
Options slice_options(SliceOptions& options);
Options setting_options(Settings& settings);

// They point into the request.
template <typename Request>
Options options_of(Request& request) {
  Options options = own_options(request);
  const auto add = [&](const Options& more) { options.insert(options.end(), more.begin(), more.end()); };
  if constexpr (requires { request.options; }) add(slice_options(request.options));
  add(setting_options(request.settings));
  return options;
}

}  // namespace podsim::sim
