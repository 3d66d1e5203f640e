// Each result as a document.
#pragma once

#include "report/document.h"
#include "sim/results/reliability_results.h"
#include "sim/results/results.h"
#include "sim/results/run_result.h"
#include "sim/results/shard_result.h"
#include "sim/results/step_result.h"

namespace podsim::report {

Document describe(const sim::TopologyResult& result);
Document describe(const sim::SlicesResult& result);
Document describe(const sim::CompareResult& result);
Document describe(const sim::TrafficResult& result);
Document describe(const sim::CollectiveResult& result);
Document describe(const sim::MeshResult& result);
Document describe(const sim::RunResult& result);
Document describe(const sim::ShardResult& result);
Document describe(const sim::StepResult& result);
Document describe(const sim::PlanResult& result);
Document describe(const sim::CampaignResult& result);
Document describe(const sim::GoodputResult& result);
Document describe(const sim::UptimeResult& result);
Document describe(const sim::TriageResult& result);
Document describe(const sim::ValidateResult& result);
Document describe(const sim::ListResult& result);

}  // namespace podsim::report
