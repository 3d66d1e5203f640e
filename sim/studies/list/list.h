// `list`: the names that the other commands take.
#pragma once

#include "sim/study/study.h"

namespace podsim::sim {

struct ListSpec {
  static constexpr About kAbout{"list", 17, "Say which machines, parameters, kernels, patterns and so on there are",
                                "list parameters --machine v5p"};

  std::string subject;
};

struct ListResult {
  Context context;
  std::string subject;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
};

Options options_of(ListSpec& spec);
Uses uses_of(const ListSpec& spec);
Result<ListResult> run_study(const ListSpec& spec, Context& context);

}  // namespace podsim::sim
