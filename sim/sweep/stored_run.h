// A sweep's run, as a line of its journal.
#pragma once

#include "sim/sweep/sweep.h"

namespace podsim::sim {

std::string journal_line_of(std::int64_t number, const SweptRun& run);

// Null, or a JSON exception, if it is damaged.
std::optional<SweptRun> run_in(const nlohmann::ordered_json& line);

}  // namespace podsim::sim
