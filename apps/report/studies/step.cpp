#include <algorithm>
#include <map>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/detail.h"
#include "apps/report/parts/kernels.h"
#include "apps/report/parts/step_fields.h"
#include "apps/report/parts/trust.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/studies/step/step.h"

namespace podsim::report {
namespace {

using sim::StepResult;

Field per_second(const char* key, const char* label, const std::optional<double>& count, Seconds time) {
  return field(key, count ? std::optional(*count / time.value) : std::nullopt)
      .shown(count ? label : "", format_number(count.value_or(0) / time.value));
}

std::string fit_words(const StepResult& step) {
  const Bytes size = step.context.machine().usable_hbm();
  return step.fits() ? "fits in " + format_bytes(size)
                     : fmt::format("does not fit: {} over {}",
                                   format_bytes(step.hbm_bytes - static_cast<double>(size.value)), format_bytes(size));
}

Fields headline_fields(const StepResult& step) {
  const bool is_model = step.tokens || step.examples;
  const std::optional<double> slowdown = slowdown_of(step.time, step.healthy_time);
  return {
      field("time_s", step.time).shown(step.is_lower_bound() ? "A step takes at least" : "A step takes"),
      field("at_least", step.is_lower_bound()),
      field("healthy_time_s", step.healthy_time),
      field("slowdown", slowdown).shown(slowdown ? "  against healthy" : "", slowdown ? slowdown_words(*slowdown) : ""),
      field("mfu", step.mfu)
          .shown("MFU", format_percent(step.mfu))
          .remark(is_model ? format_percent(step.hardware_use) + " with all products that run"
                           : "of all products that run"),
      field("hardware_flops_utilisation", step.hardware_use),
      per_second("tokens_per_s", "Tokens a second", step.tokens, step.time),
      per_second("examples_per_s", "Examples a second", step.examples, step.time),
      field("parameters", step.parameters)
          .shown(step.parameters.value_or(0) > 0 ? "Parameters" : "",
                 format_number(step.parameters.value_or(0) / 1e9) + " billion"),
      field("hbm_bytes", step.hbm_bytes)
          .shown("Peak HBM of a chip", format_bytes(step.hbm_bytes))
          .remark(fit_words(step)),
      field("argument_bytes", step.state_bytes).shown("  weights, state and input", format_bytes(step.state_bytes)),
      field("fits", step.fits()),
      field("energy_j", step.joules)
          .shown("Energy, roughly", step.joules < 1 ? format_small(step.joules, "J") : format_si(step.joules, "J"))};
}

Field time_table(const StepResult& step) {
  Fields rows;
  const auto add = [&](const std::string& words, Seconds time, const std::string& remark) {
    rows.push_back(
        record("", {line("where the time goes", words), field("", time).shown("time"),
                    field("", 0.0).shown("share", format_percent(time / step.time)), line("in all", remark)}));
  };
  for (const TimePart& part : parts_of(step)) {
    const bool are_collectives = part.words.ends_with("collectives");
    if (part.time > Seconds{} && !are_collectives)
      add(part.words, part.time, part.words.ends_with("input") ? format_time(step.input_time) : "");
    for (const StepResult::Communication& own : are_collectives ? step.communication : decltype(step.communication)())
      add((own.axes == "the host" ? "waiting for transfers: " : "waiting for collectives: ") + own.axes, own.exposed,
          format_time(own.busy));
  }
  return group("", Field::Kind::kRows, rows);
}

// One row for each role and place, with its largest arguments first.
Field role_table(const std::vector<StepResult::Argument>& arguments) {
  const size_t named = arguments.empty() || arguments[0].name.empty() ? 6 : 3;
  std::map<std::string, std::vector<int>> by_role;
  for (int index = 0; index < count_of(arguments); ++index) {
    const StepResult::Argument& own = arguments[index];
    const bool needs_copy = !own.is_donated && (own.role == "parameter" || own.role == "state");
    by_role[own.role + (needs_copy ? ", not donated" : "") + (own.is_on_host ? ", on the host" : "")].push_back(index);
  }
  Fields rows;
  for (auto& [role, members] : by_role) {
    std::stable_sort(members.begin(), members.end(),
                     [&](int a, int b) { return arguments[a].bytes > arguments[b].bytes; });
    double bytes = 0;
    std::vector<std::string> names;
    for (const int index : members) {
      bytes += arguments[index].bytes;
      const std::string& name = arguments[index].name;
      if (names.size() < named) names.push_back(fmt::format("arg{}{}", index, name.empty() ? "" : " (" + name + ")"));
    }
    if (members.size() > named) names.push_back(fmt::format("{} more", members.size() - named));
    rows.push_back(record("", {line("taken for", role), line("for a chip", format_bytes(bytes)),
                               line("arguments, the largest first", listing(names, "and"))}));
  }
  return group("", Field::Kind::kRows, rows);
}

Field role_record(const StepResult::Argument& own) {
  return record("", {field("name", own.name), field("local_type", own.type), field("local_bytes", own.bytes),
                     field("role", own.role), field("donated", own.is_donated), field("on_host", own.is_on_host)});
}

Field op_row(const StepResult::Op& op, bool has_sources) {
  return record("", {field("name", op.name).shown("the dearest ops"),
                     field("line", op.line).shown(has_sources ? "" : "first line", std::to_string(op.line)),
                     field("shape", op.shape).shown("m x n x k, or bytes"), field("count", op.count).shown("times"),
                     field("time_s", op.time).shown("time"), field("limit", op.limit).shown("limited by"),
                     field("source", op.source).shown(has_sources ? "in Python" : "")});
}

Document describe_step(const StepResult& result) {
  constexpr size_t kShown = 8;
  Fields inputs = step_inputs(result);
  append(inputs, {field("topology", result.slice.name), field("slices", result.slices),
                  field("model", std::string(sim::kNetworkModelNames[static_cast<int>(result.spec.model)]))});
  Document document = start("step", result.context, inputs);
  document.figures = {"time_s", "mfu", "slowdown", "hbm_bytes", "tokens_per_s", "examples_per_s", "energy_j"};
  document.title = fmt::format("A step of {} on {}{}{}", result.spec.workload,
                               result.slices > 1 ? fmt::format("{} slices of ", result.slices) : "",
                               slice_words(result.slice), result.mesh.empty() ? "" : ", mesh " + result.mesh);
  append(document.fields, {field("slice", result.slice.name), field("mesh", unless_empty(result.mesh))});
  append(document.fields, headline_fields(result));
  append(document.fields, part_fields(result));
  Fields axes;
  for (const StepResult::Communication& own : result.communication)
    axes.push_back(record("", {field("axes", own.axes), field("time_s", own.busy), field("exposed_s", own.exposed)}));
  Fields ops;
  const bool has_sources =
      std::any_of(result.ops.begin(), result.ops.end(), [](auto& op) { return !op.source.empty(); });
  for (const StepResult::Op& op : result.ops) ops.push_back(op_row(op, has_sources));
  append(document.fields,
         {field("input_s", result.input_time), group("communication", Field::Kind::kValues, axes), time_table(result)});
  add_main_table(document, group("ops", Field::Kind::kValues, ops));
  ops.resize(std::min(ops.size(), kShown));
  append(document.fields,
         {group("", Field::Kind::kRows, ops), list_of("roles", result.roles, role_record), role_table(result.roles)});
  add_kernels(result.kernels, true, document);
  if (result.mesh.empty() && result.slice.chips > 1) document.notes.emplace_back(kNoMeshNote);
  if (!result.roles.empty() && !result.spec.inputs && !result.spec.input_bytes)
    document.notes.emplace_back(
        "Only input crosses from the host in each step; --inputs says which arguments that is.");
  if (!result.fits())
    document.notes.emplace_back(
        "The time is what it would take if it did fit. More chips, more fsdp or a smaller batch need less.");
  if (result.has_unknown_trips) document.notes.emplace_back(kUnknownTripsNote);
  if (result.spec.numa == sim::Numa::kUnbound && result.input_time > Seconds{})
    document.notes.push_back(fmt::format("Unbound input takes {} as long (host.numa_penalty, assumed).",
                                         times(result.context.machine().numa_penalty)));
  if (result.examples)
    document.notes.emplace_back("Embeddings run on the TensorCores here; a real v4 has SparseCores for them.");
  add_checked_error(document, result.context.machine(), "training", "training steps");
  if (result.context.detail)
    document.fields.push_back(timeline_field(*result.trace, result.context.machine().clock, {}));
  if (result.spec.is_traced && result.trace->is_cut_short)
    document.warnings.push_back(fmt::format("the trace ends after its first {}", counted(Trace::kMostSpans, "span")));
  document.trace = result.trace;
  document.clock = result.context.machine().clock;
  return document;
}

}  // namespace

Command step_command() { return command_of<sim::StepSpec, describe_step>(); }

}  // namespace podsim::report
