// What --detail adds to the JSON, and the pages draw. docs/pages.md describes it.
#pragma once

#include "apps/report/document.h"
#include "sim/network/records.h"

namespace podsim::report {

Field wiring_field(const sim::Wiring& wiring);
Field timeline_field(const Trace& trace, Hertz clock, const std::vector<std::string>& semaphores);

}  // namespace podsim::report
