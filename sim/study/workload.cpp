#include "sim/study/workload.h"

#include <array>

namespace podsim::sim {

std::unique_ptr<Workload> traffic_workload();
std::unique_ptr<Workload> collective_workload();
std::unique_ptr<Workload> run_workload();
std::unique_ptr<Workload> step_workload();

std::span<const WorkloadKind> workload_kinds() {
  static constexpr std::array kKinds{WorkloadKind{"traffic", traffic_workload},
                                     WorkloadKind{"collective", collective_workload}, WorkloadKind{"run", run_workload},
                                     WorkloadKind{"step", step_workload}};
  return kKinds;
}

Givens first_givens(const Options& options, const std::string& first, const Files& files) {
  const bool has_arguments = find_option(options, "arguments") != nullptr && first.find('=') != std::string::npos;
  const Invocation invocation = has_arguments ? split_invocation(first, files) : Invocation{first};
  Givens givens{{options[0].key, invocation.name}};
  for (const std::string& argument : invocation.arguments) givens.push_back({"arguments", argument});
  return givens;
}

}  // namespace podsim::sim
