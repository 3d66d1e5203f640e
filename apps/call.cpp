#include "apps/call.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include "apps/report/sweep.h"
#include "base/files/output_file.h"
#include "base/job.h"
#include "base/parallel.h"
#include "sim/registries.h"
#include "sim/route_cache.h"

namespace podsim::apps {
namespace {

using report::Command;
using report::Document;

struct Outputs {
  bool detail = false;
  std::string html;
  std::string emit;
};

sim::Options output_options(const Command& command, Outputs& outputs) {
  sim::Options options;
  if (command.has_detail)
    options.push_back(sim::flag("detail", "Add every link's load, and timelines, to the JSON", outputs.detail));
  options.push_back(
      sim::option("html", "FILE", "Also write a page with pictures, which needs no other file", outputs.html));
  if (!command.emits.empty())
    options.push_back(
        sim::option("emit", "WHAT", fmt::format("Print a file instead: {}", command.emits), outputs.emit));
  return options;
}

// Fills these options, and removes what was given for them.
Status take_out(const sim::Options& options, sim::Givens& givens) {
  const auto rest = std::stable_partition(givens.begin(), givens.end(), [&](const sim::Given& given) {
    return find_option(options, given.key) != nullptr;
  });
  PODSIM_TRY(fill(options, {givens.begin(), rest}));
  givens.erase(givens.begin(), rest);
  return ok();
}

std::string text_of(const sim::Givens& givens, std::string_view key) {
  const std::string* value = value_of(givens, key);
  return value != nullptr ? *value : "";
}

// Before the work starts: each can be written, destroys nothing, and has a file to itself.
Status check_outputs(const std::string& html, const std::string& trace, const std::string& journal) {
  std::map<std::filesystem::path, const char*> writers;
  for (const auto& [option, path] : {std::pair("--journal", journal), {"--trace", trace}, {"--html", html}}) {
    if (path.empty()) continue;
    if (path.starts_with('-')) return bad_input("{} needs the name of a file, not {}", option, path);
    std::error_code unknown;
    const auto [writer, is_first] =
        writers.emplace(std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown), option);
    if (!is_first && !unknown)
      return bad_input("{} and {} both name {}; give each its own file", writer->second, option, path);
  }
  if (!trace.empty()) PODSIM_TRY(at("--trace", OutputFile::check(trace, report::trace_kind())));
  return html.empty() ? ok() : at("--html", OutputFile::check(html, report::page_kind()));
}

Status write_output(const std::string& path, const OutputKind& kind, const std::function<void(std::ostream&)>& write) {
  if (path.empty()) return ok();
  OutputFile file;
  PODSIM_TRY(file.open(path, kind));
  write(file.stream());
  return file.finish();
}

// The call's system, on its machine with these parameters changed.
Result<sim::System> system_under(const Call& call, const sim::Settings& settings) {
  if (settings.overrides.empty()) return *call.system;
  if (call.system_options.empty()) return bad_input("this System has its own machine; make another one");
  sim::Givens options = call.system_options;
  for (const std::string& setting : settings.overrides) options.push_back({"set", setting});
  Warnings repeated;
  return system_from(options, call.system->environment()->services, repeated);
}

// A question, with the settings that it is asked under.
struct Filled {
  explicit Filled(const Command& command)
      : question(command.new_question()), options(question->options() + sim::setting_options(settings)) {}

  Status take(const Call& call, const sim::Givens& givens) {
    const Command& command = *call.command;
    PODSIM_TRY(fill(options, givens));
    PODSIM_TRY(check_set_once(settings));
    const sim::Option* slice = nullptr;
    if (call.system) {
      PODSIM_ASSIGN(system, system_under(call, settings));
      if (question->take_system(*system)) slice = find_option(options, "topology");
      if (settings.machine || (slice != nullptr && value_of(givens, slice->key) != nullptr))
        return bad_input("a System has its own machine and slice; make another one");
      if (slice != nullptr && !system->faults().empty() && find_option(options, "fault") == nullptr)
        return bad_input("{} takes no faults; ask the system's healthy()", command.name);
    }
    const sim::Option& first = options[0];
    if (!first.is_positional || value_of(givens, first.key) != nullptr || slice == &first) return ok();
    return bad_input("{} needs {}, as in `podsim {}`. {}", command.name, first.value_name,
                     split(command.examples, '\n')[0], first.help);
  }

  Result<sim::Context> context(const Call& call) const {
    return make_context(settings, call.services, system ? &system->machine() : nullptr);
  }

  sim::Settings settings;
  std::unique_ptr<report::Question> question;
  sim::Options options;
  std::optional<sim::System> system;
};

Result<Document> answer_once(const Call& call, const Outputs& outputs, std::ostream& emitted) {
  Filled filled(*call.command);
  for (const char* key : {"journal", "part", "merge"}) {
    if (value_of(call.givens, key) != nullptr && find_option(filled.options, key) == nullptr)
      return bad_input("--{} is for many runs; add --sweep or --repeat, or leave it out", key);
  }
  PODSIM_TRY(filled.take(call, call.givens));
  filled.settings.detail = outputs.detail || !outputs.html.empty() || call.wants_pictures;
  const sim::Uses uses = filled.question->uses();
  PODSIM_TRY(check_options_act(uses, filled.settings));
  PODSIM_ASSIGN(sim::Context context, filled.context(call));
  if (!uses.seed && context.seed != sim::Context().seed)
    context.warnings.emplace_back("--seed changes nothing here, since nothing is drawn at random");

  context.may_end_early = true;
  Result<Document> document;
  with_threads(filled.settings.threads, [&] {
    const TimedPhase phase(call.command->name);
    if (outputs.emit.empty()) {
      document = filled.question->answer(context);
    } else if (const Status written = filled.question->write_file(outputs.emit, context, emitted); written.ok()) {
      document = Document{.warnings = context.warnings};
    } else {
      document = written;
    }
  });
  return document;
}

Result<sim::SweptStudy::Checked> check_point(const Call& call, const sim::Givens& givens, const Monitor& monitor) {
  Filled filled(*call.command);
  PODSIM_TRY(filled.take(call, givens));
  const sim::Uses uses = filled.question->uses();
  PODSIM_ASSIGN(sim::Context context, filled.context(call));
  context.only_checks = true;
  context.monitor = monitor;
  if (Status checked = filled.question->answer(context).status(); !sim::passed_checks(checked)) return checked;
  return sim::SweptStudy::Checked{check_options_act(uses, filled.settings), uses.seed, context.seed};
}

Result<Document> answer_sweep(Call& call, sim::SweepSpec& sweep, const Outputs& outputs) {
  PODSIM_TRY(take_out(sim::trial_options(sweep.trials), call.givens));
  Filled shared(*call.command);
  PODSIM_TRY(fill(shared.options, call.givens));
  const bool keeps_results = call.wants_json || !sweep.trials.journal.empty();

  // All runs see the same files and routes, and only the sweep itself shows progress.
  const Monitor monitor = std::exchange(call.services.monitor, {});
  call.services.files = call.services.files.kept_from("");
  call.services.routes = std::make_shared<sim::RouteCache>();
  if (!call.services.registries) call.services.registries = std::make_shared<const sim::Registries>();
  if (call.system) {
    for (const auto& [key, value] : call.system_options) call.services.files.note("the System's " + key, value);
    for (const auto& [name, file] : call.system->environment()->services.files.kept())
      call.services.files.note("the System's files", file.fingerprint);
  }
  std::once_flag announced;
  const Monitor checking{.announce = [&](const std::string& text) {
    std::call_once(announced, monitor.announce, "for one run, " + text);
  }};

  sim::SweptStudy study{std::string(call.command->name), shared.options, call.givens, call.services.files,
                        outputs.detail};
  study.check = [&](const sim::Givens& givens) { return check_point(call, givens, checking); };
  study.run = [&](const sim::Givens& givens) -> Result<sim::SweptRun> {
    Filled filled(*call.command);
    PODSIM_TRY(filled.take(call, givens));
    filled.settings.detail = outputs.detail;
    PODSIM_ASSIGN(sim::Context context, filled.context(call));
    PODSIM_ASSIGN(const Document document, filled.question->answer(context));
    return report::swept_run_of(document, keeps_results);
  };
  Result<sim::SweepResult> result;
  with_threads(shared.settings.threads, [&] { result = run_sweep(sweep, study, monitor); });
  PODSIM_TRY(result.status());
  return report::describe_sweep(call.command->name, *std::move(result));
}

}  // namespace

sim::Options options_of(const Command& command) {
  Filled filled(command);
  Outputs outputs;
  sim::SweepSpec sweep;
  sim::Options all = filled.options + sim::sweep_options(sweep);
  if (find_option(all, "journal") == nullptr) all = all + sim::trial_options(sweep.trials);
  all = all + output_options(command, outputs);
  for (sim::Option& option : all) option.read = nullptr;
  return all;
}

Result<sim::System> system_from(const sim::Givens& options, const sim::Services& services, Warnings& warnings) {
  sim::SystemChoice choice;
  sim::Settings settings;
  PODSIM_TRY(fill(
      sim::Options{slice_option(choice), routing_option(choice)} + fault_options(choice) + setting_options(settings),
      options));
  PODSIM_ASSIGN(sim::Context context, make_context(settings, services));
  Result<sim::System> system = open_system(choice, context, sim::Depth::kCores);
  warnings = context.warnings;
  return system;
}

Status unknown_option(const Command& command, const sim::Options& options, std::string_view flag) {
  return unknown_name(fmt::format("{} option", command.name), flag, flags_of(options));
}

Result<Document> perform(Call call, std::ostream& emitted) {
  const sim::Options all = options_of(*call.command);
  for (sim::Given& given : call.givens) {
    const sim::Option* option = find_option(all, given.key);
    if (option == nullptr) return unknown_option(*call.command, all, "--" + given.key);
    given.key = option->key;
  }
  if (call.system) call.services.registries = call.system->environment()->services.registries;

  Outputs outputs;
  sim::SweepSpec sweep;
  PODSIM_TRY(take_out(output_options(*call.command, outputs) + sim::sweep_options(sweep), call.givens));
  const std::string trace = text_of(call.givens, "trace");
  if (!outputs.emit.empty() && !(trace + outputs.html).empty())
    return bad_input("--emit, --trace and --html each write a file of their own; give --emit alone");
  if (sweep.is_asked_for() && value_of(call.givens, "save") != nullptr)
    return bad_input("--save writes the arrays of one run; leave out --sweep and --repeat");
  if (sweep.is_asked_for() && !(outputs.emit + trace).empty())
    return bad_input("--emit and --trace write the file of one run; leave out --sweep and --repeat");
  PODSIM_TRY(check_outputs(outputs.html, trace, text_of(call.givens, "journal")));

  PODSIM_ASSIGN(Document document,
                sweep.is_asked_for() ? answer_sweep(call, sweep, outputs) : answer_once(call, outputs, emitted));
  for (const auto& saved : std::exchange(document.arrays, {}))
    PODSIM_TRY(write_output(saved.first, npy_kind(), [&](std::ostream& file) { write_npy(*saved.second, file); }));
  PODSIM_TRY(write_output(trace, report::trace_kind(),
                          [&](std::ostream& file) { report::write_trace(*document.trace, document.clock, file); }));
  PODSIM_TRY(write_output(outputs.html, report::page_kind(),
                          [&](std::ostream& file) { file << report::to_html(document, call.typed); }));
  return document;
}

}  // namespace podsim::apps
