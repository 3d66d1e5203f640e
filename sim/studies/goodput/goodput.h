// `goodput`: the share of a pod that can be scheduled while some hosts are down.
#pragma once

#include "sim/study/study.h"

namespace podsim::sim {

struct GoodputSpec {
  static constexpr About kAbout{"goodput", 13, "Say what optical switches buy against fixed wiring",
                                "goodput --slice-chips 256,1024 --host-availability 0.99,0.999"};

  // Either may be empty, for the usual ones.
  std::vector<int> slice_chips;
  std::vector<double> availabilities;
};

struct GoodputResult {
  struct Row {
    int slice_chips = 0;
    double host_availability = 0;
    double reconfigurable = 0;
    double fixed = 0;
  };

  Context context;
  int cubes = 0;
  int hosts_of_cube = 0;
  std::vector<Row> rows;
};

Options options_of(GoodputSpec& spec);
Uses uses_of(const GoodputSpec& spec);
Result<GoodputResult> run_study(const GoodputSpec& spec, Context& context);

}  // namespace podsim::sim
