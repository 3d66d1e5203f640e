#include "sim/pod/run_job.h"

#include <set>

#include "base/files/number_file.h"
#include "base/text.h"
#include "core/assembly/assembler.h"
#include "core/units/memory.h"
#include "sim/collective_timer.h"
#include "sim/selection.h"

namespace podsim::sim {
namespace {

Result<std::map<std::string, std::string>> keys_and_values(const std::vector<std::string>& arguments) {
  std::map<std::string, std::string> values;
  for (const std::string& argument : arguments) {
    const size_t equals = argument.find('=');
    if (equals == std::string::npos) return bad_input("{} is not KEY=VALUE, as in `run matmul m=512`", quote(argument));
    if (!values.emplace(trim(argument.substr(0, equals)), trim(argument.substr(equals + 1))).second)
      return given_twice(argument.substr(0, equals));
  }
  return values;
}

Result<LoadedSource> load_source(const Context& context, const workloads::Target& target, const std::string& name,
                                 const std::vector<std::string>& given) {
  LoadedSource source;
  PODSIM_ASSIGN(source.arguments, keys_and_values(given));
  const Result<const workloads::KernelKind*> kind = find_named(workloads::kernel_kinds(), "kernel", name);
  if (!kind.ok()) {
    if (!context.files.is_meant(name)) return kind.status();
    PODSIM_ASSIGN(LineReader lines, context.files.open(name));
    PODSIM_ASSIGN(source.program, core::assemble(context.machine, std::move(lines), source.arguments));
    for (const core::Table& table : source.program.tables) {
      if (table.chip < target.network->chip_count()) continue;
      return bad_input("{} has a table for chip {}, but runs on {}; give the --topology that it was written for", name,
                       table.chip, counted(target.network->chip_count(), "chip"));
    }
    PODSIM_TRY(at(name, target.afford({1.0 * count_of(source.program.code) * source.program.cores * target.chips()})));
    return source;
  }
  const std::string title((*kind)->name);
  PODSIM_ASSIGN(const workloads::Arguments arguments,
                arguments_for(**kind, context.machine, source.arguments, context.seed));
  source.arguments = arguments.values();
  std::erase_if(source.arguments, [](const auto& argument) { return argument.second.empty(); });
  PODSIM_ASSIGN(workloads::Kernel kernel, at(title, (*kind)->generate(target, arguments)));
  PODSIM_ASSIGN(source.program, core::assemble(context.machine, LineReader(title, kernel.assembly)));
  const auto plan = find_named(source.program.buffers, "buffer", "plan");
  for (const ChipId chip : Ids<ChipId>(count_of(kernel.plans))) {
    if (!kernel.plans[chip].empty())
      source.program.tables.push_back(
          {static_cast<int>(*plan - source.program.buffers.data()), chip, std::move(kernel.plans[chip])});
  }
  source.kernel = std::move(kernel);
  return source;
}

Status read_tasks(const RunRequest& request, const Machine& machine, RunJob& job) {
  constexpr std::int64_t kMostLaunches = 1'000'000;
  constexpr Seconds kLongestDelay{3600};
  job.tasks.resize(job.network().chip_count());
  for (const std::string& text : request.launches) {
    PODSIM_ASSIGN(const Assignment given, at("--launches", assignment_of(machine, job.network(), text)));
    PODSIM_ASSIGN(const auto launches, at("--launches", parse_integer(given.value, 1, kMostLaunches)));
    for (const ChipId chip : given.chips) job.tasks[chip].launches = launches;
  }
  for (const std::string& text : request.delays) {
    if (text.find('=') == std::string::npos)
      return bad_input("--delay: {} is not CHIPS=TIME, as in host:1=10us", quote(text));
    PODSIM_ASSIGN(const Assignment given, at("--delay", assignment_of(machine, job.network(), text)));
    PODSIM_ASSIGN(const Seconds delay, at("--delay", parse_time(given.value)));
    if (delay > kLongestDelay) return bad_input("--delay: {} is over an hour; give less", quote(given.value));
    for (const ChipId chip : given.chips) job.tasks[chip].delay = delay;
  }
  return ok();
}

// A core knows only its own program, and takes another chip's buffers and semaphores to lie where its own do.
void warn_of_layouts(const core::Program& one, const core::Program& other, Warnings& warnings) {
  std::vector<std::string> moved;
  for (const core::Buffer& buffer : one.buffers) {
    const auto is_elsewhere = [&](const core::Buffer& its) {
      return its.name == buffer.name && (its.space != buffer.space || its.start != buffer.start);
    };
    if (std::any_of(other.buffers.begin(), other.buffers.end(), is_elsewhere)) moved.push_back(buffer.name);
  }
  for (const core::Semaphore& semaphore : one.semaphores) {
    const auto is_elsewhere = [&](const core::Semaphore& its) {
      return its.name == semaphore.name && its.first != semaphore.first;
    };
    if (std::any_of(other.semaphores.begin(), other.semaphores.end(), is_elsewhere)) moved.push_back(semaphore.name);
  }
  if (moved.empty() && one.semaphore_count() == other.semaphore_count()) return;
  warnings.push_back(fmt::format(
      "{} and {} differ in {}, and a DMA or signal goes by its sender's layout; declare the same, in the same order",
      one.name, other.name, moved.empty() ? "their semaphores" : "the place of " + listing(moved, "and")));
}

// A file's name may hold spaces; otherwise they part the program from its arguments.
Status add_program(Context& context, const workloads::Target& target, const std::string& text, RunJob& job) {
  if (text.find('=') == std::string::npos)
    return bad_input("{} is not CHIPS=PROGRAM, as in host:1=other.s", quote(text));
  PODSIM_ASSIGN(const Assignment given, assignment_of(context.machine, job.network(), text));
  const std::vector<std::string_view> parts = given.value.empty() || context.files.exists(given.value)
                                                  ? std::vector<std::string_view>{given.value}
                                                  : words(given.value);
  PODSIM_ASSIGN(LoadedSource source,
                load_source(context, target, std::string(parts[0]), {parts.begin() + 1, parts.end()}));
  const core::Program& first = job.sources[0].program;
  if (source.program.cores != first.cores) {
    return bad_input("{} runs on {}, and {} on {}; give both the same .cores", source.program.name,
                     counted(source.program.cores, "core"), first.name, first.cores);
  }
  if (launch_id_of(first) == launch_id_of(source.program)) warn_of_layouts(first, source.program, context.warnings);
  for (const ChipId chip : given.chips) job.tasks[chip].program = count_of(job.sources);
  job.sources.push_back(std::move(source));
  return ok();
}

// A later assignment goes before an earlier one, and must leave it some chip.
Status check_each_counts(const Machine& machine, const Network& network, const std::vector<std::string>& texts) {
  std::set<ChipId> assigned;
  for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
    PODSIM_ASSIGN(const Assignment given, assignment_of(machine, network, *text));
    const size_t before = assigned.size();
    assigned.insert(given.chips.begin(), given.chips.end());
    if (assigned.size() == before)
      return bad_input("later ones overrule {} on all its chips; leave it out, or give it last", quote(*text));
  }
  return ok();
}

Status read_fill(Context& context, const std::string& assignment, RunJob& job) {
  const size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    return bad_input("--fill: {} is not BUFFER=FILE, as in x=numbers.txt", quote(assignment));
  PODSIM_ASSIGN(const core::Buffer* buffer,
                at("--fill", declared_buffer(job.sources[0].program, trim(assignment.substr(0, equals)))));
  if (std::any_of(job.fills.begin(), job.fills.end(), [&](const RunJob::Fill& fill) { return fill.buffer == buffer; }))
    return at("--fill", given_twice(buffer->name));
  PODSIM_ASSIGN(LineReader lines, context.files.open(assignment.substr(equals + 1)));
  const auto fits = [&](double value) { return check_fits(buffer->element, value); };
  PODSIM_ASSIGN(std::vector<double> values,
                read_numbers(std::move(lines), buffer->elements(), buffer->name, fits, context.warnings));
  job.fills.push_back({buffer, std::move(values)});
  return ok();
}

}  // namespace

Result<const core::Buffer*> declared_buffer(const core::Program& program, std::string_view name) {
  const auto declared = std::span(program.buffers).subspan(core::kSpaceNames.size());
  if (declared.empty()) return bad_input("{} has no buffers; declare one with .buffer", program.name);
  const auto exact =
      std::find_if(declared.begin(), declared.end(), [&](const core::Buffer& buffer) { return buffer.name == name; });
  return exact != declared.end() ? &*exact : find_named(declared, "buffer", name);
}

Result<Assignment> assignment_of(const Machine& machine, const Network& network, std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) return Assignment{network.live_chips(), std::string(trim(text))};
  PODSIM_ASSIGN(std::vector<ChipId> chips, select_chips(machine, network.slice(), trim(text.substr(0, equals))));
  std::erase_if(chips, [&](ChipId chip) { return !network.is_alive(chip); });
  if (chips.empty()) return bad_input("the faults leave {} dead; name live chips", quote(text.substr(0, equals)));
  return Assignment{std::move(chips), std::string(trim(text.substr(equals + 1)))};
}

Result<RunJob> load_job(const RunRequest& request, Context& context, bool will_run) {
  RunJob job;
  PODSIM_ASSIGN(job.scenario,
                request.slice.empty() ? open_one_chip(context) : open_slice(context, request.slice, Depth::kCores));
  PODSIM_ASSIGN(interconnect::Router router, open_router(context, job.network(), request.routing));
  job.router = std::make_unique<interconnect::Router>(std::move(router));
  PODSIM_TRY(read_tasks(request, context.machine, job));

  std::vector<CollectiveTimer> timers;  // a schedule may be planned on a network that its timer owns
  const auto choose = [&](const interconnect::Collective& collective, const std::string& algorithm, Bytes bytes,
                          Seconds each_block) -> Result<workloads::ChosenSchedule> {
    PODSIM_ASSIGN(CollectiveTimer timer, CollectiveTimer::make(context.machine, *job.router, collective, algorithm,
                                                               context.warnings, context.files));
    PODSIM_ASSIGN(const CollectiveTimer::Timed timed, timers.emplace_back(std::move(timer)).time(bytes, each_block));
    const CollectiveRow& row = timed.row;
    return workloads::ChosenSchedule{timed.schedule, row.algorithm, row.time, row.bandwidth_time,
                                     packet_hops_of(context.machine, row, !request.simulation.packet_by_packet)};
  };
  const auto afford = [&](const workloads::Work& work) {
    double launches = 1;
    for (const PodJob::Task& task : job.tasks) launches = std::max(launches, static_cast<double>(task.launches));
    const Effort effort{launches * work.packet_hops, launches * work.dmas, launches * work.instructions};
    return will_run ? check_effort(context, request.simulation, effort,
                                   work.packet_hops > 0 ? "`collective` with --model kernel" : "")
                    : ok();
  };
  const workloads::Target target{&context.machine, &job.network(), choose, afford};
  PODSIM_ASSIGN(job.sources.emplace_back(), load_source(context, target, request.program, request.arguments));
  for (const std::string& text : request.programs) PODSIM_TRY(at("--program", add_program(context, target, text, job)));
  PODSIM_TRY(at("--launches", check_each_counts(context.machine, job.network(), request.launches)));
  PODSIM_TRY(at("--delay", check_each_counts(context.machine, job.network(), request.delays)));
  PODSIM_TRY(at("--program", check_each_counts(context.machine, job.network(), request.programs)));
  for (const std::string& text : request.fills) PODSIM_TRY(read_fill(context, text, job));
  return job;
}

}  // namespace podsim::sim
