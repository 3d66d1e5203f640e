// Times a program on one chip, without values or a network.
#pragma once

#include <vector>

#include "core/program.h"

namespace podsim::core {

// The cycles at which it printed. It must neither reach other chips nor halt.
std::vector<Cycles> cycles_of_prints(const Machine& machine, const Program& program);

}  // namespace podsim::core
