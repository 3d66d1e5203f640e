// One training step on one slice: partition, fuse, time and schedule.
#pragma once

#include "sim/results/step_result.h"
#include "sim/scenario.h"
#include "sim/step/scheduler.h"
#include "workloads/models/model.h"

namespace podsim::sim {

// A request's workload and options, read once for any number of slices and meshes.
struct StepJob {
  StepRequest request;
  std::optional<workloads::Model> model;
  std::string program;  // if there is no model
  int slices = 1;
  Overlap overlap = Overlap::kGathers;
  bool is_bound = true;
  std::optional<Bytes> input_bytes;
  std::optional<std::vector<int>> inputs;  // arguments
  std::optional<std::int64_t> trips;
};
Result<StepJob> read_step_job(const StepRequest& request);

// Both take "maxtext-22b batch=512", or a file.
StepRequest step_request_for(const std::string& workload, const std::string& mesh);
Result<StepBrief> brief_step(const std::string& workload, const std::string& mesh, Context& context,
                             interconnect::Router& router);

// For commands that show only its time.
std::string misfit_warning(const StepResult& step);

Result<StepResult> time_step(const StepJob& job, Context context, const Scenario& scenario,
                             interconnect::Router& router, const std::string& mesh, OpTimer& ops);

}  // namespace podsim::sim
