#include <algorithm>

#include "programs/kernels/matmul/plan.h"

namespace podsim::kernels {
namespace {

using core::kLanes;
using core::kVectorBytes;

// v0 to v7 feed the MXUs, v8 to v23 take their results, and v24 to v27 hold sums.
class MatmulWriter {
 public:
  MatmulWriter(const Machine& machine, const MatmulPlan& plan, MatmulFrame frame)
      : plan_(plan),
        frame_(std::move(frame)),
        is_int8_(plan.problem.element == core::Element::kInt8),
        rows_(plan.problem.register_rows()),
        pushes_(kLanes / rows_),
        bytes_in_setup_((machine.hbm_to_vmem_setup / machine.clock).value * machine.hbm_rate.value *
                        machine.hbm_to_vmem_efficiency / plan.problem.cores),
        out_(machine) {}

  Result<core::Program> write() && {
    declare();
    frame_.before(out_, {a_, shard_, x_});
    out_.comment("Step t works on block (i, j) of C, and block kb along k. It first starts the loads of step t + 1.");
    out_.loop(t_, -1, steps_);
    out_(Op::kBlt, t_, 0, "load_next");
    out_(Op::kSand, x_, t_, 1);
    out_(Op::kSsub, due_, due_, lead_);
    out_(Op::kDmaWait, loaded_[x_], due_);
    out_.label("load_next");
    start_loads();
    out_(Op::kBlt, t_, 0, "step_done");
    out_(Op::kSand, x_, t_, 1);
    out_(Op::kDmaWait, loaded_[x_], lead_);
    multiply_blocks();
    store_if_summed("step_done");
    out_.label("step_done");
    out_.end_loop();
    if (plan_.k.cores > 1) merge_sums();
    for (std::int64_t slot = 0; slot < std::min<std::int64_t>(2, plan_.m.blocks * plan_.n.blocks); ++slot)
      out_(Op::kDmaWait, stored_[slot], stored_block_);
    if (plan_.k.cores > 1) out_.label("handed_over");
    frame_.after(out_);
    return std::move(out_).finish();
  }

 private:
  void declare() {
    using core::Space;
    const MatmulPlan& p = plan_;
    out_.comment(fmt::format("C = A x B, of {} x {} x {} in {}. Matrices lie in tiles of one register, row by row.",
                             p.problem.m, p.problem.n, p.problem.k, type_of(p.problem.element).name));
    out_.comment(
        fmt::format("A step multiplies blocks of {} x {} x {}. The constants describe the code below, and are not to "
                    "be changed alone.",
                    p.m.block, p.n.block, p.k.block));
    if (p.problem.is_transposed) out_.comment("Here A, B and C are the transposes of the buffers b, a and c.");
    out_.cores(p.problem.cores);
    const auto row_of_tiles = [](std::int64_t columns) { return columns / kLanes * kVectorBytes; };
    n_blocks_ = out_.constant("N_BLOCKS", p.n.blocks);
    k_blocks_ = out_.constant("K_BLOCKS", p.k.blocks);
    steps_ = out_.constant("STEPS", p.m.blocks * p.n.blocks * p.k.blocks);
    a_slots_ = out_.constant("A_SLOTS", p.a_slots());
    a_block_ = out_.constant("A_BLOCK", p.a_bytes());
    b_block_ = out_.constant("B_BLOCK", p.b_bytes());
    c_block_ = out_.constant("C_BLOCK", p.c_bytes());
    stored_block_ = p.problem.rounds_result ? out_.constant("ROUNDED_BLOCK", c_block_ / 2) : c_block_;
    out_.comment("So much of a step's loads arrives during a DMA's fixed cost, so the next loads start that early.");
    lead_ = out_.constant("LEAD", std::min(p.b_bytes(), round_up(std::llround(bytes_in_setup_), core::kGranuleBytes)));
    k_row_ = out_.constant("K_ROW", row_of_tiles(p.k.block));
    n_row_ = out_.constant("N_ROW", row_of_tiles(p.n.block));
    whole_k_row_ = out_.constant("WHOLE_K_ROW", row_of_tiles(p.k.padded()));
    whole_n_row_ = out_.constant("WHOLE_N_ROW", row_of_tiles(p.n.padded()));
    a_ = out_.buffer(p.problem.a_name(), p.problem.a_space, p.problem.element,
                     Number(frame_.shards * p.m.padded()) * p.k.padded());
    b_ = out_.buffer(p.problem.b_name(), p.problem.b_space, p.problem.element, Number(p.k.padded()) * p.n.padded());
    const core::Element sum = is_int8_ ? core::Element::kS32 : core::Element::kF32;
    c_ = out_.buffer("c", Space::kHbm, p.problem.rounds_result ? core::Element::kBf16 : sum,
                     Number(frame_.shards * p.m.padded()) * p.n.padded());
    a_blocks_ = out_.buffer("a_blocks", Space::kVmem, a_slots_ * a_block_);
    b_blocks_ = out_.buffer("b_blocks", Space::kVmem, 2 * b_block_);
    out_.comment("Blocks of C, and then zeros for the first sums to be added to.");
    sums_ = out_.buffer("sums", Space::kVmem, p.sum_slots() * c_block_ + p.zero_bytes());
    if (p.problem.rounds_result) rounded_ = out_.buffer("rounded", Space::kVmem, 2 * stored_block_);
    loaded_ = out_.semaphores("loaded", 2);
    stored_ = out_.semaphores("stored", 2);
    for (const auto& [reg, name] : {std::pair(&t_, "t"),  {&i_, "i"},           {&j_, "j"},
                                    {&kb_, "kb"},         {&c_slot_, "c_slot"}, {&a_slot_, "a_slot"},
                                    {&b_slot_, "b_slot"}, {&due_, "due"},       {&x_, "x"},
                                    {&y_, "y"},           {&tile_, "tile"},     {&kt_, "kt"},
                                    {&nt_, "nt"},         {&a_at_, "a_at"},     {&b_at_, "b_at"},
                                    {&c_at_, "c_at"},     {&old_at_, "old_at"}, {&old_step_, "old_step"},
                                    {&row_, "row"},       {&c_base_, "c_base"}, {&summed_, "summed"},
                                    {&shard_, "shard"},   {&parity_, "parity"}})
      *reg = out_.scalar(name);
    out_.comment("");
  }

  // Sets i, j, kb and the slots of A and B for step t + ahead; i and j count the blocks of all cores.
  void locate(int ahead) {
    out_(Op::kSadd, x_, t_, ahead);
    out_(Op::kSand, parity_, x_, 1);
    out_(Op::kSmul, b_slot_, parity_, b_block_);
    out_(Op::kSrem, kb_, x_, k_blocks_);
    out_(Op::kSdiv, y_, x_, k_blocks_);
    out_(Op::kSand, c_slot_, y_, 1);
    out_(Op::kSrem, j_, y_, n_blocks_);
    out_(Op::kSdiv, i_, y_, n_blocks_);
    if (plan_.keeps_a) {
      out_(Op::kSmul, x_, i_, k_blocks_);
      out_(Op::kSadd, x_, x_, kb_);
    }
    out_(Op::kSrem, a_slot_, x_, a_slots_);
    out_(Op::kSmul, a_slot_, a_slot_, a_block_);
    if (plan_.k.cores > 1) return;
    const bool splits_m = plan_.m.cores > 1;
    out_(Op::kSmul, x_, read_only("core"), splits_m ? plan_.m.blocks : plan_.n.blocks);
    out_(Op::kSadd, splits_m ? i_ : j_, splits_m ? i_ : j_, x_);
    if (frame_.shards == 1) return;
    out_(Op::kSmul, x_, shard_, plan_.m.blocks * plan_.m.cores);
    out_(Op::kSadd, i_, i_, x_);
  }

  void address_in_hbm(const Reg& row, std::int64_t tile_rows, const Number& whole_row, const Reg& column,
                      const Number& block_row) {
    out_(Op::kSmul, x_, row, tile_rows * whole_row);
    out_(Op::kSmul, y_, column, block_row);
    out_(Op::kSadd, x_, x_, y_);
  }

  void start_loads() {
    out_(Op::kBge, t_, steps_ - 1, "all_loaded");
    locate(1);
    if (plan_.k.cores > 1) {
      out_(Op::kSmul, x_, read_only("core"), k_blocks_);
      out_(Op::kSadd, kb_, kb_, x_);
    }
    address_in_hbm(kb_, plan_.k.block / rows_, whole_n_row_, j_, n_row_);
    out_(Op::kDmaStrided, b_blocks_[b_slot_], b_[x_], n_row_, loaded_[parity_], b_block_ / n_row_, n_row_,
         whole_n_row_);
    out_(Op::kSmov, due_, b_block_);
    if (plan_.keeps_a) {
      out_(Op::kSrem, x_, j_, n_blocks_);
      out_(Op::kBne, x_, 0, "all_loaded");
      out_.remark("this block of A is still there");
    }
    address_in_hbm(i_, plan_.m.block / rows_, whole_k_row_, kb_, k_row_);
    out_(Op::kDmaStrided, a_blocks_[a_slot_], a_[x_], k_row_, loaded_[parity_], a_block_ / k_row_, k_row_,
         whole_k_row_);
    out_(Op::kSadd, due_, due_, a_block_);
    out_.label("all_loaded");
  }

  // In the last step of a block of C, each group of its columns goes out as soon as it is summed.
  void store_if_summed(const char* skip) {
    if (plan_.k.cores > 1) return;
    out_(Op::kBne, kb_, k_blocks_ - 1, skip);
    store_columns();
  }

  void store_columns() {
    const bool rounds = plan_.problem.rounds_result;
    if (rounds) round_columns();
    address_in_hbm(i_, plan_.m.block / plan_.problem.result_rows(), whole_n_row_, j_, n_row_);
    out_(Op::kSadd, x_, x_, summed_);
    out_(Op::kSadd, y_, c_base_, summed_);
    out_(Op::kDmaStrided, c_[x_], (rounds ? rounded_ : sums_)[y_], plan_.n_ways * kVectorBytes, stored_[c_slot_],
         stored_block_ / n_row_, whole_n_row_, n_row_);
  }

  void round_columns() {
    out_(Op::kSadd, y_, c_base_, summed_);
    out_.loop(x_, summed_, c_block_, 2 * n_row_);
    for (int way = 0; way < plan_.n_ways + 2; ++way) {
      if (way >= 2) out_(Op::kVst, rounded_[y_ + (way - 2) * kVectorBytes], v(6 + way));
      if (way >= 1 && way <= plan_.n_ways) out_(Op::kVpack, v(7 + way), v(7 + way), v(15 + way));
      if (way >= plan_.n_ways) continue;
      out_(Op::kVld, v(8 + way), sums_[x_ + way * kVectorBytes]);
      out_(Op::kVld, v(16 + way), sums_[x_ + (n_row_ + way * kVectorBytes)]);
    }
    out_(Op::kSadd, y_, y_, n_row_);
    out_.end_loop();
  }

  void merge_sums() {
    const Number others = plan_.k.cores - 1;
    out_.comment("Each core has summed its share of k. The first adds up the shares, and stores C.");
    const Place shares = out_.buffer("shares", core::Space::kVmem, others * c_block_);
    const Place arrived = out_.semaphores("arrived");
    out_(Op::kBeq, read_only("core"), 0, "merge");
    out_(Op::kSsub, x_, read_only("core"), 1);
    out_(Op::kSmul, x_, x_, c_block_);
    out_(Op::kDmaRemote, shares[x_], sums_, c_block_, loaded_, arrived, 0);
    out_(Op::kDmaWait, loaded_, c_block_);
    out_(Op::kJump, "handed_over");
    out_.label("merge");
    out_(Op::kDmaWait, arrived, others * c_block_);
    out_.loop(x_, 0, others * c_block_, kVectorBytes);
    out_(Op::kSrem, y_, x_, c_block_);
    out_(Op::kVld, v(0), shares[x_]);
    out_(Op::kVld, v(1), sums_[y_]);
    out_(is_int8_ ? Op::kVaddS : Op::kVaddF, v(1), v(1), v(0));
    out_(Op::kVst, sums_[y_], v(1));
    out_.end_loop();
    out_.loop(summed_, 0, n_row_, plan_.n_ways * kVectorBytes);
    store_columns();
    out_.end_loop();
  }

  int unit_of(int k_way, int n_way) const { return k_way * plan_.n_ways + n_way; }

  void push_weights(int part) {
    for (int k_way = 0; k_way < plan_.k_ways; ++k_way) {
      for (int n_way = 0; n_way < plan_.n_ways; ++n_way) {
        out_(Op::kVld, v(unit_of(k_way, n_way)),
             b_blocks_[b_at_ + ((k_way * pushes_ + part) * n_row_ + n_way * kVectorBytes)]);
      }
    }
    for (int unit = 0; unit < plan_.k_ways * plan_.n_ways; ++unit)
      out_(is_int8_ ? Op::kMxuPushInt8 : Op::kMxuPushBf16, mxu(unit), v(unit));
  }

  void feed_rows() {
    for (int k_way = 0; k_way <= plan_.k_ways; ++k_way) {
      if (k_way < plan_.k_ways) out_(Op::kVld, v(k_way), a_blocks_[a_at_ + k_way * kVectorBytes]);
      for (int n_way = 0; k_way > 0 && n_way < plan_.n_ways; ++n_way)
        out_(is_int8_ ? Op::kMxuMulInt8 : Op::kMxuMulBf16, mxu(unit_of(k_way - 1, n_way)), v(k_way - 1));
    }
    out_(Op::kSadd, a_at_, a_at_, k_row_);
  }

  // Issue is in order, so while one register of C is popped, the one before is summed and the one before that stored.
  void collect_rows() {
    const int registers = rows_ / core::kSublanes * plan_.n_ways;
    const auto place = [&](int index) { return index / plan_.n_ways * n_row_ + index % plan_.n_ways * kVectorBytes; };
    const auto result = [](int index, int k_way) { return 8 + 8 * (index % 2) + k_way; };
    const auto sum = [](int index) { return 24 + index % 4; };
    for (int index = 0; index < registers + 2; ++index) {
      if (index >= 2) out_(Op::kVst, sums_[c_at_ + place(index - 2)], v(sum(index - 2)));
      if (index < registers) out_(Op::kVld, v(sum(index)), sums_[old_at_ + place(index)]);
      for (int k_way = 0; k_way < plan_.k_ways; ++k_way) {
        if (index < registers) out_(Op::kMxuPop, v(result(index, k_way)), mxu(unit_of(k_way, index % plan_.n_ways)));
        if (index >= 1 && index <= registers)
          out_(is_int8_ ? Op::kVaddS : Op::kVaddF, v(sum(index - 1)), v(sum(index - 1)), v(result(index - 1, k_way)));
      }
    }
    out_(Op::kSadd, c_at_, c_at_, rows_ / core::kSublanes * n_row_);
    out_(Op::kSadd, old_at_, old_at_, old_step_);
  }

  std::int64_t tiles() const { return plan_.k.block * plan_.n.block / (kLanes * kLanes * plan_.k_ways * plan_.n_ways); }
  int lag() const { return static_cast<int>(std::min<std::int64_t>(plan_.m.block / rows_, pushes_)); }

  // Sets kt and nt: where along k and n the group of weights in this register lies.
  void locate_tile(const Reg& tile) {
    const std::int64_t k_groups = plan_.k.block / kLanes / plan_.k_ways;
    out_(Op::kSrem, kt_, tile, k_groups);
    out_(Op::kSdiv, nt_, tile, k_groups);
    out_(Op::kSmul, nt_, nt_, plan_.n_ways * kVectorBytes);
  }

  void point_at_weights() {
    out_(Op::kSmul, b_at_, kt_, plan_.k_ways * pushes_ * n_row_);
    out_(Op::kSadd, b_at_, b_at_, nt_);
    out_(Op::kSadd, b_at_, b_at_, b_slot_);
  }

  // Takes up the staged weights and feeds the first rows. Meanwhile it stages the next weights (after the last, the
  // first again, which go unused) and collects what the weights before still owe.
  void begin_tile(bool collects) {
    out_(Op::kSadd, x_, tile_, 1);
    out_(Op::kSrem, x_, x_, tiles());
    locate_tile(x_);
    point_at_weights();
    locate_tile(tile_);
    out_(Op::kSmul, a_at_, kt_, plan_.k_ways * kVectorBytes);
    out_(Op::kSadd, a_at_, a_at_, a_slot_);
    for (int unit = 0; unit < plan_.k_ways * plan_.n_ways; ++unit) out_(Op::kMxuLatch, mxu(unit));
    for (int part = 0; part < pushes_; ++part) {
      if (part < lag()) feed_rows();
      if (tiles() > 1) push_weights(part);
      if (part < lag() && collects) collect_rows();
    }
  }

  void point_at_sums() {
    out_(Op::kSadd, c_at_, plan_.problem.rounds_result ? Term(0) : c_base_, nt_);
    out_(Op::kSmov, summed_, nt_);
    out_(Op::kSmov, old_at_, c_at_);
    out_(Op::kSmov, old_step_, rows_ / core::kSublanes * n_row_);
    out_(Op::kSor, x_, kb_, kt_);
    out_(Op::kBne, x_, 0, "sums_begun");
    out_(Op::kSmov, old_at_, plan_.sum_slots() * c_block_);
    out_(Op::kSmov, old_step_, 0);
    out_.label("sums_begun");
  }

  // Results are collected lag() registers behind the feed, which hides the MXUs' latency.
  void multiply_blocks() {
    locate(0);
    out_(Op::kSmul, c_base_, c_slot_, stored_block_);
    out_(Op::kBne, kb_, 0, "sums_are_free");
    out_(Op::kBlt, t_, 2 * k_blocks_, "sums_are_free");
    out_(Op::kDmaWait, stored_[c_slot_], stored_block_);
    out_.label("sums_are_free");
    out_(Op::kSmov, tile_, 0);
    out_(Op::kSmov, b_at_, b_slot_);
    for (int part = 0; part < pushes_; ++part) push_weights(part);
    begin_tile(false);
    out_.label("rest_of_tile");
    point_at_sums();
    out_.loop(row_, lag(), plan_.m.block / rows_);
    feed_rows();
    collect_rows();
    out_.end_loop();
    out_(Op::kSadd, tile_, tile_, 1);
    out_(Op::kBeq, tile_, tiles(), "last_tile");
    begin_tile(true);
    out_(Op::kBne, kt_, 0, "rest_of_tile");
    store_if_summed("rest_of_tile");
    out_(Op::kJump, "rest_of_tile");
    out_.label("last_tile");
    out_.loop(row_, 0, lag());
    collect_rows();
    out_.end_loop();
  }

  MatmulPlan plan_;
  MatmulFrame frame_;
  bool is_int8_;
  int rows_;    // in a register of A or B
  int pushes_;  // for a tile of weights
  double bytes_in_setup_;
  Writer out_;
  Number n_blocks_ = 0, k_blocks_ = 0, steps_ = 0, a_slots_ = 0, a_block_ = 0, b_block_ = 0, c_block_ = 0;
  Number lead_ = 0, stored_block_ = 0, k_row_ = 0, n_row_ = 0, whole_k_row_ = 0, whole_n_row_ = 0;
  Place a_, b_, c_, a_blocks_, b_blocks_, sums_, rounded_, loaded_, stored_;
  Reg t_, i_, j_, kb_, c_slot_, a_slot_, b_slot_, due_, x_, y_, tile_, kt_, nt_, a_at_, b_at_, c_at_, old_at_,
      old_step_, row_, c_base_, summed_, shard_, parity_;
};

}  // namespace

Result<core::Program> matmul_program(const Machine& machine, const MatmulPlan& plan, const MatmulFrame& frame) {
  return MatmulWriter(machine, plan, frame).write();
}

}  // namespace podsim::kernels
