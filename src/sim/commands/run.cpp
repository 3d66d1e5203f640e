#include <filesystem>
#include <ostream>

#include "base/format.h"
#include "base/text.h"
#include "core/assembly/assembler.h"
#include "sim/buffer_values.h"
#include "sim/commands.h"
#include "sim/run_summary.h"
#include "sim/scenario.h"
#include "workloads/kernel.h"

namespace podsim::sim {
namespace {

struct RunJob {
  workloads::Kernel kernel;  // empty for a file
  std::map<std::string, std::string> arguments;
  core::Program program;
};

Result<RunJob> load_program(const RunRequest& request, const Context& context) {
  RunJob job;
  for (const std::string& argument : request.arguments) {
    const size_t equals = argument.find('=');
    if (equals == std::string::npos) return bad_input("{} is not KEY=VALUE, as in `run matmul m=512`", quote(argument));
    if (!job.arguments.emplace(trim(argument.substr(0, equals)), trim(argument.substr(equals + 1))).second) {
      return bad_input("{} is given twice; give it once", quote(argument.substr(0, equals)));
    }
  }
  const Result<const workloads::KernelKind*> kind = find_named(workloads::kernel_kinds(), "kernel", request.program);
  if (!kind.ok()) {
    if (!is_meant_as_file(request.program)) return kind.status();
    PODSIM_ASSIGN(LineReader lines, LineReader::open(request.program));
    PODSIM_ASSIGN(job.program, core::assemble(context.machine, std::move(lines), job.arguments));
    return job;
  }
  const std::string name((*kind)->name);
  PODSIM_ASSIGN(const workloads::Arguments arguments,
                arguments_for(**kind, context.machine, job.arguments, context.seed));
  job.arguments = arguments.values();
  PODSIM_ASSIGN(job.kernel, at(name, (*kind)->generate(context.machine, arguments)));
  PODSIM_ASSIGN(job.program, core::assemble(context.machine, LineReader(name, job.kernel.assembly)));
  return job;
}

Result<bool> checks_values(const RunRequest& request, const RunJob& job) {
  for (const std::string& check : request.checks) {
    if (!same_name(check, "values")) return at("--check", unknown_name("check", check, {"values"}));
    if (!job.kernel.check) {
      return bad_input(
          "--check values: {} has no known result to compare with; see its values with --dump BUFFER, or with print "
          "and scheckeq",
          job.program.name);
    }
  }
  return !request.checks.empty();
}

Result<core::RunOptions> options_of(const RunRequest& request, const RunJob& job) {
  const char* usual_limit = job.kernel.assembly.empty() ? "5e7" : "1e13";  // a built-in kernel always ends
  core::RunOptions options;
  PODSIM_ASSIGN(options.max_cycles,
                at("--max-cycles", parse_cycles(request.max_cycles.empty() ? usual_limit : request.max_cycles)));
  if (options.max_cycles < Cycles{1}) return bad_input("--max-cycles: give at least 1");
  for (const std::string& names : request.unchecked) {
    for (const std::string_view name : split(names, ','))
      PODSIM_TRY(at("--unchecked", core::switch_off(options.checks, name)));
  }
  return options;
}

Result<RunResult> run(const RunRequest& request, const Context& context) {
  if (std::error_code missing; std::filesystem::equivalent(request.trace, request.program, missing)) {
    return bad_input("--trace would overwrite the program {}; name another file", request.program);
  }
  PODSIM_ASSIGN(const RunJob job, load_program(request, context));
  PODSIM_ASSIGN(core::RunOptions options, options_of(request, job));
  PODSIM_ASSIGN(const bool compares, checks_values(request, job));
  const core::Program& program = job.program;
  std::vector<const core::Buffer*> dumped;
  for (const std::string& name : request.dumps) {
    PODSIM_ASSIGN(dumped.emplace_back(), at("--dump", buffer_to_dump(program, name)));
  }
  options.computes_values = compares || program.needs_values || !dumped.empty() || !request.fills.empty();
  if (options.computes_values) PODSIM_TRY(check_values_fit(program));

  core::Memories memories(context.machine, program.cores, memory_for_values());
  workloads::Buffers buffers(program, memories);
  for (const core::Fill& fill : program.fills) {
    const core::Buffer& buffer = program.buffers[fill.buffer];
    if (options.computes_values || buffer.space == core::Space::kSmem) memories.fill(buffer, fill);
  }
  if (options.computes_values && job.kernel.prepare) job.kernel.prepare(buffers);
  for (const std::string& assignment : request.fills) PODSIM_TRY(fill_from_file(program, assignment, memories));

  const auto trace = request.trace.empty() ? nullptr : std::make_shared<Trace>();
  options.trace = trace.get();
  const core::RunRecord record = run_on_chip(context.machine, program, options, memories);
  if (memories.ran_out_of_room()) {
    return bad_input("{} wrote more values than the {} that this computer can spare; write less, or run without values",
                     program.name, format_bytes(memory_for_values()));
  }

  RunResult result{.context = context,
                   .program = program.name,
                   .arguments = job.arguments,
                   .max_cycles = options.max_cycles,
                   .unchecked = request.unchecked,
                   .notes = job.kernel.notes,
                   .trace = trace};
  summarise(context.machine, program, record, result);
  if (record.outcome == core::Outcome::kCompleted) result.flops = job.kernel.useful_flops.value_or(result.flops);
  if (request.listing) result.listing = listing_of(program, record);
  if (compares && record.outcome == core::Outcome::kCompleted) {
    const workloads::ValueCheck check = job.kernel.check(buffers);
    result.values = {check.checked, check.wrong, check.first_wrong};
  }
  for (const core::Buffer* buffer : dumped) {
    for (RunResult::Dump& dump : dump_buffer(program, *buffer, memories)) result.dumps.push_back(std::move(dump));
  }
  return result;
}

}  // namespace

Result<RunResult> answer(const RunRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) { return run(request, context); });
}

Result<Warnings> emit(const RunRequest& request, std::string_view what, std::ostream& out) {
  if (!same_name(what, "asm")) return at("--emit", unknown_name("file", what, {"asm"}));
  return in_context(request.settings, {}, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(const RunJob job, load_program(request, context));
    out << (job.kernel.assembly.empty() ? disassemble(job.program) : job.kernel.assembly);
    return context.warnings;
  });
}

}  // namespace podsim::sim
