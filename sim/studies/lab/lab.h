// `lab`: grades an answer to one of the labs in docs/labs/.
#pragma once

#include "sim/study/study.h"

namespace podsim::sim {

struct LabSpec {
  static constexpr About kAbout{"lab", 18, "Check your answer to a lab",
                                "lab 2 examples/labs/answers/two_buffers.s\nlab 4 examples/labs/answers/ring.s"};
  int number = 0;
  std::string file;
};

struct LabResult {
  struct Check {
    std::string demand;
    bool is_met = false;
    std::string finding;
  };

  Context context;
  int number = 0;
  std::string file;
  std::vector<Check> checks;

  bool is_solved() const;
};

Options options_of(LabSpec& spec);
Uses uses_of(const LabSpec& spec);
Result<LabResult> run_study(const LabSpec& spec, Context& context);

}  // namespace podsim::sim
