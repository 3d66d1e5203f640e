// Times a program on one chip, without values or a network.
#pragma once

#include <string>
#include <vector>

#include "base/machine.h"

namespace podsim::core {

// The cycles at which it printed. It must neither reach other chips nor halt.
Result<std::vector<Cycles>> cycles_of_prints(const Machine& machine, std::string assembly);

}  // namespace podsim::core
