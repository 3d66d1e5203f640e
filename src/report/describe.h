// Each result as a document.
#pragma once

#include "report/document.h"
#include "sim/results.h"

namespace podsim::report {

Document describe(const sim::TopologyResult& result);
Document describe(const sim::SlicesResult& result);
Document describe(const sim::CompareResult& result);
Document describe(const sim::TrafficResult& result);
Document describe(const sim::CollectiveResult& result);
Document describe(const sim::MeshResult& result);
Document describe(const sim::ListResult& result);

}  // namespace podsim::report
