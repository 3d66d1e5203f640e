// The library's front door: a request in, a result out.
#pragma once

#include <iosfwd>
#include <string_view>

#include "base/status.h"
#include "sim/requests.h"
#include "sim/results/reliability_results.h"
#include "sim/results/results.h"
#include "sim/results/run_result.h"
#include "sim/results/shard_result.h"
#include "sim/results/step_result.h"

namespace podsim::sim {

Result<TopologyResult> answer(const TopologyRequest& request);
Result<SlicesResult> answer(const SlicesRequest& request);
Result<CompareResult> answer(const CompareRequest& request);
Result<TrafficResult> answer(const TrafficRequest& request);
Result<CollectiveResult> answer(const CollectiveRequest& request);
Result<MeshResult> answer(const MeshRequest& request);
Result<RunResult> answer(const RunRequest& request);
Result<ShardResult> answer(const ShardRequest& request);
Result<StepResult> answer(const StepRequest& request);
Result<PlanResult> answer(const PlanRequest& request);
Result<CampaignResult> answer(const CampaignRequest& request);
Result<GoodputResult> answer(const GoodputRequest& request);
Result<UptimeResult> answer(const UptimeRequest& request);
Result<TriageResult> answer(const TriageRequest& request);
Result<ValidateResult> answer(const ValidateRequest& request);
Result<ListResult> answer(const ListRequest& request);

// Write a file instead. Nothing is written unless the request is good.
Result<Warnings> emit(const TopologyRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const TrafficRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const CollectiveRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const RunRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const ShardRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const StepRequest& request, std::string_view what, std::ostream& out);
Result<Warnings> emit(const CampaignRequest& request, std::string_view what, std::ostream& out);

}  // namespace podsim::sim
