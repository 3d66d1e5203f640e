#include "apps/report/parts/step_fields.h"

namespace podsim::report {

Fields step_inputs(const sim::StepResult& step) {
  const sim::StepSpec& spec = step.spec;
  Fields arguments;
  for (const auto& [key, value] : step.arguments) arguments.push_back(field(key, value));
  return {field("workload", spec.workload),
          group("arguments", Field::Kind::kMap, arguments),
          field("routing", step.routing),
          field("overlap", std::string(sim::kOverlapNames[static_cast<int>(step.overlap())])),
          field("algorithm", std::string(sim::ExchangeTimer::kChoiceNames[static_cast<int>(spec.algorithm)])),
          field("device_order", spec.device_order),
          field("numa", std::string(sim::kNumaNames[static_cast<int>(spec.numa)])),
          field("allow_split_physical_axes", spec.allow_split_physical_axes)};
}

Fields part_fields(const sim::StepResult& step) {
  return {field("mxu_s", step.mxu), field("vector_s", step.vector), field("memory_s", step.memory),
          field("exposed_communication_s", step.exposed_communication()), field("exposed_input_s", step.exposed_input)};
}

std::vector<TimePart> parts_of(const sim::StepResult& step) {
  return {{"on the MXUs", step.mxu},
          {"on the vector units", step.vector},
          {"waiting for HBM", step.memory},
          {"waiting for collectives", step.exposed_communication()},
          {"waiting for input", step.exposed_input}};
}

}  // namespace podsim::report
