// `validate`: the model against the measurements in configs/measurements/.
#pragma once

#include "sim/study/study.h"

namespace podsim::sim {

struct ValidateSpec {
  static constexpr About kAbout{"validate", 16, "Hold the model against measurements of real chips",
                                "validate\nvalidate --machine v5e"};
};

struct ValidateResult {
  struct Row {
    std::string name;
    std::string family;
    std::string role;  // fit or check
    std::string command;
    std::string unit;  // cycles, s, bytes_per_s or ratio
    double measured = 0;
    double simulated = 0;
    std::string source;

    double error() const { return simulated / measured - 1; }
  };
  // A share of the healthy slice's rate.
  struct Range {
    std::string name;
    std::string command;
    double low = 0;
    double high = 0;
    double simulated = 0;
    std::string source;
  };

  Context context;
  std::vector<Row> rows;
  std::vector<Range> ranges;
};

Options options_of(ValidateSpec& spec);
Uses uses_of(const ValidateSpec& spec);
Result<ValidateResult> run_study(const ValidateSpec& spec, Context& context);

}  // namespace podsim::sim
