#include "sharding/pipeline.h"

#include "sharding/propagation/expand.h"
#include "sharding/readers/cursor.h"
#include "sharding/readers/readers.h"
#include "sharding/spmd/partition.h"

namespace podsim::sharding {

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
    analysis.partitioned = Cursor(all).sees("HloModule") ? read_hlo(source) : expand(read_mlir(source));
    if (!analysis.partitioned.is_partitioned) {
      Program& global = analysis.propagated.emplace(std::move(analysis.partitioned));
      analysis.derivation = propagate(global, analysis.rules, strategy);
      analysis.partitioned = partition(global, analysis.rules, warnings);
    }
    analysis.tally = tally_of(analysis.partitioned);
    return analysis;
  } catch (const Mistake& mistake) {
    return source->located(mistake);
  }
}

}  // namespace podsim::sharding
