// `slices`: those that can be rented.
#pragma once

#include "sim/network/records.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct SlicesSpec {
  static constexpr About kAbout{"slices", 4, "List the slices that can be rented", "slices --chips 512"};

  std::optional<int> chips;
};

struct SlicesResult {
  struct Offer {
    std::string type;  // "v4-256", if that names this slice
    SliceState state;
    int hosts = 0;
    int diameter = 0;
    Rate effective_bisection;
  };

  Context context;
  std::optional<int> chips;
  std::vector<Offer> offers;
};

Options options_of(SlicesSpec& spec);
Uses uses_of(const SlicesSpec& spec);
Result<SlicesResult> run_study(const SlicesSpec& spec, Context& context);

}  // namespace podsim::sim
