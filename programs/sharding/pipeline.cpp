#include "programs/sharding/pipeline.h"

#include <filesystem>
#include <fstream>

#include "base/job.h"
#include "programs/mlir/cursor.h"
#include "programs/mlir/readers.h"
#include "programs/sharding/check.h"
#include "programs/sharding/propagation/expand.h"
#include "programs/sharding/propagation/inline_calls.h"
#include "programs/sharding/spmd/partition.h"
#include "programs/sharding/tasks/buffers.h"
#include "programs/sharding/tasks/simplify.h"

namespace podsim::sharding {
namespace {

Result<Program> read_program(const std::shared_ptr<Source>& source) {
  const TimedPhase phase("reading the program");
  const std::string& text = source->text;
  const bool is_for_shardy = text.find("#sdy.") != std::string::npos || text.find("sdy.mesh") != std::string::npos;
  if (const size_t place = is_for_shardy ? std::string::npos : text.find("mhlo.sharding"); place != std::string::npos) {
    return mistake_at(&text[place],
                      "this program is annotated for GSPMD, and podsim reads Shardy's; call "
                      "jax.config.update(\"jax_use_shardy_partitioner\", True) before lowering it");
  }
  if (Cursor(text).sees("HloModule")) return read_hlo(source);
  PODSIM_ASSIGN(const Program written, read_mlir(source));
  PODSIM_ASSIGN(const Program inlined, inline_calls(written));
  return expand(inlined);
}

Status analyse_source(const std::shared_ptr<Source>& source, const Strategy& strategy, Analysis& analysis,
                      Warnings& warnings) {
  PODSIM_ASSIGN(analysis.partitioned, read_program(source));
  PODSIM_TRY(check_ops(analysis.partitioned));
  if (analysis.partitioned.is_partitioned) return ok();
  const TimedPhase phase("propagating and partitioning");
  Program& global = analysis.propagated.emplace(std::move(analysis.partitioned));
  PODSIM_ASSIGN(analysis.derivation, propagate(global, analysis.rules, strategy));
  analysis.partitioned = partition(global, analysis.rules, warnings);
  PODSIM_TRY(analysis.rules.status());
  return check_ops(analysis.partitioned);
}

}  // namespace

Result<std::string> read_program_text(const std::string& path, const Files& files) {
  std::string start(4, 0);
  if (std::error_code missing; std::filesystem::is_regular_file(path, missing) &&
                               std::ifstream(path, std::ios::binary).read(start.data(), 4) && start == "ML\xEFR")
    return bad_input("{}:1: this is MLIR bytecode; save the text instead, from jax.jit(f).lower(...).as_text()", path);
  return files.read(path);
}

Result<Program> read_inlined(const std::string& path, std::string text) {
  const auto source = std::make_shared<Source>(Source{path, std::move(text)});
  const bool is_hlo = Cursor(source->text).sees("HloModule");
  Result<Program> program = is_hlo ? read_hlo(source) : read_mlir(source);
  if (program.ok() && !is_hlo) program = inline_calls(*program);
  PODSIM_TRY(source->located(program.status()));
  return program;
}

Result<TaskProgram> to_tasks(Analysis analysis, std::optional<std::int64_t> trips) {
  const TimedPhase phase("fusing ops");
  TaskProgram tasks{std::make_unique<Program>(std::move(analysis.partitioned))};
  Program& program = *tasks.program;
  simplify(program);
  PODSIM_TRY(program.source->located(check_ops(program)));
  insert_copies(program);
  place_on_host(program);
  tasks.tally = tally_of(program, trips);
  tasks.roles = roles_in(program, analysis.propagated ? &*analysis.propagated : nullptr);
  tasks.fused = fuse(program, tasks.roles.donors);
  return tasks;
}

Result<Analysis> analyse(const std::string& path, std::string text, const Strategy& strategy, Warnings& warnings) {
  const auto source = std::make_shared<Source>(Source{path, std::move(text)});
  Analysis analysis;
  PODSIM_TRY(source->located(analyse_source(source, strategy, analysis, warnings)));
  analysis.tally = tally_of(analysis.partitioned, strategy.trips);
  if (strategy.trips && !analysis.tally.has_unknown_trips)
    return bad_option("trips", "{} has no loop of unknown length; leave it out", path);
  return analysis;
}

}  // namespace podsim::sharding
