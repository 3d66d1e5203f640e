#include "programs/sharding/pipeline.h"

#include <filesystem>
#include <fstream>

#include "base/files/text_file.h"
#include "programs/mlir/cursor.h"
#include "programs/mlir/readers.h"
#include "programs/sharding/propagation/expand.h"
#include "programs/sharding/propagation/inline_calls.h"
#include "programs/sharding/spmd/partition.h"
#include "programs/sharding/tasks/buffers.h"
#include "programs/sharding/tasks/simplify.h"

namespace podsim::sharding {

Result<std::string> read_program_text(const std::string& path, const Files& files) {
  std::string start(4, 0);
  if (std::error_code missing; std::filesystem::is_regular_file(path, missing) &&
                               std::ifstream(path, std::ios::binary).read(start.data(), 4) && start == "ML\xEFR")
    return bad_input("{}:1: this is MLIR bytecode; save the text instead, from jax.jit(f).lower(...).as_text()", path);
  return files.read(path);
}

Result<TaskProgram> to_tasks(Analysis analysis, std::optional<std::int64_t> trips) {
  TaskProgram tasks{std::make_unique<Program>(std::move(analysis.partitioned))};
  try {
    simplify(*tasks.program);
    tally_of(*tasks.program, trips);  // refuses loops whose parts do not fit together
    insert_copies(*tasks.program);
    place_on_host(*tasks.program);
    tasks.tally = tally_of(*tasks.program, trips);
    tasks.roles = roles_in(*tasks.program, analysis.propagated ? &*analysis.propagated : nullptr);
    tasks.fused = fuse(*tasks.program, tasks.roles.donors);
    return tasks;
  } catch (const Mistake& mistake) {
    return tasks.program->source->located(mistake);
  }
}

Result<Analysis> analyse(const std::string& path, std::string text, const Strategy& strategy, Warnings& warnings) {
  const auto source = std::make_shared<Source>(Source{path, std::move(text)});
  const std::string& all = source->text;
  try {
    if (const size_t at = all.find("mhlo.sharding"); at != std::string::npos &&
                                                     all.find("#sdy.") == std::string::npos &&
                                                     all.find("sdy.mesh") == std::string::npos) {
      throw Mistake(&all[at],
                    "this program is annotated for GSPMD, and podsim reads Shardy's; call "
                    "jax.config.update(\"jax_use_shardy_partitioner\", True) before lowering it");
    }
    Analysis analysis;
    analysis.partitioned = Cursor(all).sees("HloModule") ? read_hlo(source) : expand(inline_calls(read_mlir(source)));
    if (!analysis.partitioned.is_partitioned) {
      Program& global = analysis.propagated.emplace(std::move(analysis.partitioned));
      analysis.derivation = propagate(global, analysis.rules, strategy);
      analysis.partitioned = partition(global, analysis.rules, warnings);
    }
    analysis.tally = tally_of(analysis.partitioned, strategy.trips);
    if (strategy.trips && !analysis.tally.has_unknown_trips)
      return bad_option("trips", "{} has no loop of unknown length; leave it out", path);
    return analysis;
  } catch (const Mistake& mistake) {
    return source->located(mistake);
  }
}

}  // namespace podsim::sharding
