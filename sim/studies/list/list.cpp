#include "sim/studies/list/list.h"

#include <array>

#include "base/configs.h"
#include "base/parameters.h"
#include "base/text.h"
#include "core/timing.h"
#include "faults/fault.h"
#include "interconnect/collectives/algorithms.h"
#include "interconnect/loads/patterns.h"
#include "programs/kernels/kernel.h"
#include "programs/models/model.h"
#include "sim/registries.h"
#include "sim/studies/campaign/campaign_file.h"

namespace podsim::sim {
namespace {

Status list_machines(ListResult& list) {
  list.columns = {"name", "validation", "description"};
  for (const std::string& name : built_in_config_names("machines")) {
    PODSIM_ASSIGN(const Machine machine, load_machine(name));
    list.rows.push_back({name, machine.validated ? "fitted to timings" : "not validated", machine.description});
  }
  return ok();
}

Status list_parameters(ListResult& list) {
  list.columns = {"name", "value", "status", "meaning", "source"};
  for (const Parameter& parameter : parameters()) {
    const std::string name(parameter.name);
    const Provenance& origin = list.context.machine().provenance.at(name);
    list.rows.push_back({name, origin.value, origin.status, std::string(parameter.meaning), origin.source});
  }
  return ok();
}

template <auto table>
Status list_meanings(ListResult& list) {
  list.columns = {"name", "meaning"};
  for (const auto& row : table()) list.rows.push_back({std::string(row.name), std::string(row.meaning)});
  return ok();
}

Status list_routings(ListResult& list) {
  list.columns = {"name", "meaning"};
  for (const RoutingEntry& routing : list.context.registries().routings.entries())
    list.rows.push_back({routing.name, routing.meaning});
  list.rows.push_back({"table:FILE", "Your own table of src,dst,path"});
  return ok();
}

Status list_algorithms(ListResult& list) {
  list.columns = {"name", "meaning", "not_for"};
  for (const AlgorithmEntry& algorithm : list.context.registries().algorithms.entries()) {
    std::vector<std::string> excluded;
    for (const interconnect::Operation& operation : interconnect::operations()) {
      const bool applies = algorithm.built_in != nullptr ? algorithm.built_in->applies_to(operation.op)
                                                         : algorithm.users.contains(operation.op);
      if (!applies) excluded.emplace_back(operation.name);
    }
    list.rows.push_back({algorithm.name, algorithm.meaning, listing(excluded)});
  }
  return ok();
}

Status list_faults(ListResult& list) {
  list.columns = {"name", "example", "meaning"};
  for (const faults::FaultKind& kind : faults::fault_kinds()) {
    list.rows.push_back({std::string(kind.name), std::string(kind.example), std::string(kind.meaning)});
  }
  return ok();
}

Status list_kernels(ListResult& list) {
  list.columns = {"name", "meaning", "arguments"};
  for (const kernels::KernelKind& kind : kernels::kernel_kinds())
    list.rows.push_back({std::string(kind.name), std::string(kind.meaning), std::string(kind.defaults)});
  return ok();
}

Status list_models(ListResult& list) {
  list.columns = {"name", "description"};
  for (const std::string& name : built_in_config_names("models")) {
    PODSIM_ASSIGN(const models::Model model, models::load_model(name, {}));
    list.rows.push_back({name, model.description});
  }
  return ok();
}

Status list_campaigns(ListResult& list) {
  list.columns = {"name", "description"};
  for (const std::string& name : built_in_config_names("campaigns")) {
    PODSIM_ASSIGN(const Campaign campaign, read_campaign(name, {}));
    list.rows.push_back({name, campaign.description});
  }
  return ok();
}

Status list_instructions(ListResult& list) {
  list.columns = {"instruction", "meaning", "slot_and_cycles"};
  for (const core::Opcode& opcode : core::opcodes())
    list.rows.push_back(
        {usage(opcode), std::string(opcode.meaning), timing_words(list.context.machine(), opcode.kind)});
  return ok();
}

struct Subject {
  std::string_view name;
  Status (*fill)(ListResult&);
};

constexpr std::array kSubjects{
    Subject{"machines", list_machines},         Subject{"parameters", list_parameters},
    Subject{"kernels", list_kernels},           Subject{"models", list_models},
    Subject{"instructions", list_instructions}, Subject{"patterns", list_meanings<interconnect::patterns>},
    Subject{"routings", list_routings},         Subject{"collectives", list_meanings<interconnect::operations>},
    Subject{"algorithms", list_algorithms},     Subject{"faults", list_faults},
    Subject{"campaigns", list_campaigns}};

}  // namespace

Options options_of(ListSpec& spec) {
  return {option("subject", "WHAT", listing(names_of(kSubjects)), spec.subject).positional()};
}

Uses uses_of(const ListSpec& spec) {
  if (same_name(spec.subject, "parameters")) return {{""}};
  return same_name(spec.subject, "instructions") ? Uses{}.with({ParameterGroup::kChip}) : Uses{};
}

Result<ListResult> run_study(const ListSpec& spec, Context& context) {
  if (spec.subject.empty()) return bad_input("say what to list: {}", listing(names_of(kSubjects)));
  PODSIM_ASSIGN(const Subject* subject, find_named(kSubjects, "list", spec.subject));
  PODSIM_TRY(context.start_work());
  ListResult result{context, std::string(subject->name)};
  PODSIM_TRY(subject->fill(result));
  return result;
}

}  // namespace podsim::sim
