// Each chip has its own B and m rows of A, and needs all rows of A times its B. It multiplies the rows that it has
// while it passes them on.
#include "base/text.h"
#include "programs/kernels/matmul/plan.h"
#include "programs/kernels/pod/ring.h"

namespace podsim::kernels {
namespace {

void begin_gather_round(Listing& out, const char* done) {
  out("for round, 0, SHARDS");
  out("ssub shard, place, round");
  out("sadd shard, shard, SHARDS");
  out("srem shard, shard, SHARDS");
  out("bne core, 0, {}", done);
}

// Core 0 does this for both.
void pass_shard_on(Listing& out, const char* done) {
  out("beq round, 0, pass_on");
  out("dma.wait arrived, SHARD");
  out("pass_on:");
  out("beq round, SHARDS - 1, {}", done);
  out("smul x, shard, SHARD");
  out("dma.remote a[x], a[x], SHARD, sent, arrived, 0, ahead");
  out("{}:", done);
}

void begin_rounds(Listing& out, int shards, bool overlaps) {
  out(".const SHARDS = {}", shards);
  out(".const SHARD = size(a) / SHARDS");
  out(".sem sent, arrived");
  out(".barrier at_hand, multiplied");
  out(".reg round = s24");
  load_ring_place(out);
  meet_ring_neighbours(out);
  if (!overlaps) {
    begin_gather_round(out, "gathered");
    pass_shard_on(out, "gathered");
    out("end");
  }
  begin_gather_round(out, "multiply");
  if (overlaps) pass_shard_on(out, "passed_on");
  out("for x, 0, cores");
  out("sem.signal at_hand, 1, x");
  out("end");
  out("multiply:");
  out("sem.wait at_hand, 1");
}

void end_rounds(Listing& out) {
  out("end");
  out("sem.signal multiplied, 1, 0");
  out("bne core, 0, finished");
  out("sem.wait multiplied, cores");
  out("dma.wait sent, (SHARDS - 1) * SHARD");
  out("finished:");
}

}  // namespace

Result<Kernel> all_gather_matmul_kernel(const Target& target, const Arguments& arguments) {
  const int shards = target.chips();
  PODSIM_ASSIGN(const bool overlaps, arguments.either("overlap", "yes", "no"));
  PODSIM_ASSIGN(const MatmulPlan plan, plan_matmul(target, arguments, shards));
  Kernel kernel{matmul_assembly(plan, {shards, [&](Listing& out) { begin_rounds(out, shards, overlaps); }, end_rounds}),
                {plan_words(plan)}};
  kernel.useful_flops = shards * plan.problem.flops();
  kernel.plans = ring_plans(*target.network);
  const auto inputs = [seed = arguments.seed()](int shard, ChipId chip) {
    return MatmulInputs{seed + shard, seed + chip, shard};
  };
  kernel.prepare = [=, plans = kernel.plans](Buffers& buffers) {
    prepare_matmul(plan, inputs(plans[buffers.chip()][0], buffers.chip()), buffers);
  };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    for (int shard = 0; shard < shards; ++shard) check_matmul(plan, inputs(shard, buffers.chip()), buffers, check);
    return check;
  };
  return kernel;
}

}  // namespace podsim::kernels
