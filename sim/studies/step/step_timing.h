// One training step on one slice: partition, fuse, time and schedule.
#pragma once

#include "programs/models/model.h"
#include "sim/studies/step/op_timer.h"
#include "sim/studies/step/scheduler.h"
#include "sim/studies/step/step.h"

namespace podsim::sim {

// A spec with its workload, which is read once for any number of slices and meshes.
struct StepJob {
  StepSpec spec;
  std::optional<models::Model> model;
  std::string program;  // if there is no model
};
Result<StepJob> read_step_job(const StepSpec& spec, const Files& files);

// The system and the mesh stand in for those of the job's spec.
Result<StepResult> time_step(const StepJob& job, const System& system, const topology::MeshAxes& mesh, Context context,
                             OpTimer& ops);

// Takes "maxtext-22b batch=512", or a file.
Result<StepBrief> brief_step(const std::string& workload, const topology::MeshAxes& mesh, const System& system,
                             Context& context);

// For commands that show only its time.
std::string misfit_warning(const StepResult& step);

// The names of those that can be rented, the usual one first.
std::vector<std::string> slices_with(const Machine& machine, int chips);

}  // namespace podsim::sim
