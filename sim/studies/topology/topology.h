// `topology`: the measures of one slice.
#pragma once

#include "sim/studies/topology/measures.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct TopologySpec {
  static constexpr About kAbout{"topology",
                                2,
                                "Measure one slice, or write its wiring",
                                "topology 4x4x8_twisted\n"
                                "topology v4-32 --emit edges\n"
                                "topology 4x4x8_twisted --emit certificate",
                                "edges, switches, edgelist, graphml, dot or certificate",
                                true};

  SystemChoice system;
  std::optional<double> proof_effort;
};

struct TopologyResult {
  Context context;
  SliceMeasures slice;
  std::optional<Wiring> wiring;  // under all-to-all
};

Options options_of(TopologySpec& spec);
Uses uses_of(const TopologySpec& spec);
Result<TopologyResult> run_study(const TopologySpec& spec, Context& context);
Status emit(const TopologySpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
