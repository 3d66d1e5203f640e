// `compare`: slices side by side.
#pragma once

#include "sim/studies/step/step.h"
#include "sim/studies/topology/measures.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct CompareSpec {
  static constexpr About kAbout{"compare",
                                1,
                                "Put slices side by side, and say why they differ",
                                "compare 4x4x8 4x4x8_twisted\n"
                                "compare 4x4x8 4x4x8_twisted --fault ocs:z:0,0\n"
                                "compare 4x4x8 4x4x8_twisted --model sim",
                                "",
                                true};

  std::vector<std::string> slices;
  SystemChoice system;                // the faults of all; one that is built comes before the slices
  std::vector<std::string> routings;  // none, one, or one for each slice
  std::optional<Bytes> bytes;
  NetworkModelKind model = NetworkModelKind::kLoads;
  SimulationOptions simulation;
  std::string workload;  // "maxtext-22b batch=512", or a file
  topology::MeshAxes mesh;
};

struct CompareResult {
  struct Contender {
    SliceMeasures measures;
    std::string routing;
    CollectiveRow all_to_all;
    CollectiveRow all_reduce;
    std::optional<StepBrief> step;
    std::optional<Wiring> wiring;  // under all-to-all
    std::optional<RouteCheck> routes;
  };

  Context context;
  Bytes bytes;
  std::vector<Contender> slices;
};

Options options_of(CompareSpec& spec);
Uses uses_of(const CompareSpec& spec);
Result<CompareResult> run_study(const CompareSpec& spec, Context& context);

// The same for systems that are open already, whatever slices the spec names. It uses them up.
Result<CompareResult> compare_systems(const CompareSpec& spec, std::vector<System>& systems, Context& context);

}  // namespace podsim::sim
