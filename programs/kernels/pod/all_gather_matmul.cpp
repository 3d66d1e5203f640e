// Each chip has its own B and m rows of A, and needs all rows of A times its B. It multiplies the rows that it has
// while it passes them on.
#include "base/text.h"
#include "programs/kernels/matmul/plan.h"
#include "programs/kernels/pod/ring.h"

namespace podsim::kernels {
namespace {

// The rounds around the product.
class GatherRounds {
 public:
  GatherRounds(int shards, bool overlaps) : shards_(shards), overlaps_(overlaps) {}

  void begin(Writer& out, const MatmulNames& names) {
    names_ = names;
    shards_ = out.constant("SHARDS", shards_);
    shard_bytes_ = out.constant("SHARD", out.size_of(names.a) / shards_);
    sent_ = out.semaphores("sent");
    arrived_ = out.semaphores("arrived");
    const Place at_hand = out.barrier("at_hand");
    multiplied_ = out.barrier("multiplied");
    round_ = out.scalar("round");
    ring_ = load_ring_place(out);
    meet_ring_neighbours(out, ring_);
    if (!overlaps_) {
      begin_round(out, "gathered");
      pass_shard_on(out, "gathered");
      out.end_loop();
    }
    begin_round(out, "multiply");
    if (overlaps_) pass_shard_on(out, "passed_on");
    out.loop(names.spare, 0, read_only("cores"));
    out(Op::kSignal, at_hand, 1, names.spare);
    out.end_loop();
    out.label("multiply");
    out(Op::kWait, at_hand, 1);
  }

  void end(Writer& out) const {
    out.end_loop();
    out(Op::kSignal, multiplied_, 1, 0);
    out(Op::kBne, read_only("core"), 0, "finished");
    out(Op::kWait, multiplied_, read_only("cores"));
    out(Op::kDmaWait, sent_, (shards_ - 1) * shard_bytes_);
    out.label("finished");
  }

 private:
  void begin_round(Writer& out, const char* done) const {
    out.loop(round_, 0, shards_);
    out(Op::kSsub, names_.shard, ring_.place, round_);
    out(Op::kSadd, names_.shard, names_.shard, shards_);
    out(Op::kSrem, names_.shard, names_.shard, shards_);
    out(Op::kBne, read_only("core"), 0, done);
  }

  // Core 0 does this for both.
  void pass_shard_on(Writer& out, const char* done) const {
    out(Op::kBeq, round_, 0, "pass_on");
    out(Op::kDmaWait, arrived_, shard_bytes_);
    out.label("pass_on");
    out(Op::kBeq, round_, shards_ - 1, done);
    out(Op::kSmul, names_.spare, names_.shard, shard_bytes_);
    out(Op::kDmaRemote, names_.a[names_.spare], names_.a[names_.spare], shard_bytes_, sent_, arrived_, 0, ring_.ahead);
    out.label(done);
  }

  Number shards_;
  bool overlaps_;
  Number shard_bytes_ = 0;
  MatmulNames names_;
  Place sent_, arrived_, multiplied_;
  Reg round_;
  RingPlace ring_;
};

}  // namespace

Result<Kernel> all_gather_matmul_kernel(const Target& target, const Arguments& arguments) {
  const int shards = target.chips();
  PODSIM_ASSIGN(const bool overlaps, arguments.either("overlap", "yes", "no"));
  PODSIM_ASSIGN(const MatmulProblem problem, matmul_problem(*target.machine, arguments));
  PODSIM_ASSIGN(const MatmulPlan plan, plan_matmul(target, problem, shards));
  GatherRounds rounds(shards, overlaps);
  Kernel kernel{.notes = {plan_words(plan)}};
  PODSIM_ASSIGN(kernel.program, matmul_program(*target.machine, plan,
                                               {shards, std::bind_front(&GatherRounds::begin, &rounds),
                                                std::bind_front(&GatherRounds::end, &rounds)}));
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
