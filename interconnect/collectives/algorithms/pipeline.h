// Schedules that stream their chunks along the same hops, a piece a step.
#pragma once

#include <vector>

#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

// The transfers of the first piece, by step.
using Levels = std::vector<std::vector<Transfer>>;

// It runs on the first layout, and knows the others for variants(). Each piece is so many chunks.
SchedulePointer pipeline_on(const Network& network, std::vector<Levels> layouts, int pieces, int chunks_of_piece = 1);

}  // namespace podsim::interconnect
