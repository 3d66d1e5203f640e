// How far a result can be trusted.
#pragma once

#include "apps/report/document.h"
#include "base/machine.h"

namespace podsim::report {

// Adds the error on the check rows of this family of `validate`. `rows` says what those are, such as "training steps".
void add_checked_error(Document& document, const Machine& machine, std::string_view family, std::string_view rows);

}  // namespace podsim::report
