#include <algorithm>

#include "programs/kernels/matmul/plan.h"

namespace podsim::kernels {
namespace {

using core::kLanes;
using core::kVectorBytes;

// v0 to v7 feed the MXUs, v8 to v23 take their results, and v24 to v27 hold sums.
class MatmulWriter {
 public:
  MatmulWriter(const MatmulPlan& plan, MatmulFrame frame)
      : plan_(plan),
        frame_(std::move(frame)),
        type_(type_of(plan.problem.element).name),
        sum_type_(plan.problem.element == core::Element::kInt8 ? "s32" : "f32"),
        rows_(plan.problem.register_rows()),
        pushes_(kLanes / rows_) {}

  std::string write() && {
    declare();
    frame_.before(out_);
    out_("# Step t works on block (i, j) of C, and block kb along k. It first starts the loads of step t + 1.");
    out_("for t, -1, STEPS");
    out_("blt t, 0, load_next");
    out_("dma.wait loaded, due");
    out_("load_next:");
    start_loads();
    out_("blt t, 0, step_done");
    multiply_blocks();
    store_columns("step_done");
    out_("step_done:");
    out_("end");
    for (std::int64_t slot = 0; slot < std::min<std::int64_t>(2, plan_.m.blocks * plan_.n.blocks); ++slot)
      out_("dma.wait stored[{}], C_BLOCK", slot);
    frame_.after(out_);
    return std::move(out_).text();
  }

 private:
  void declare() {
    const MatmulPlan& p = plan_;
    out_("# C = A x B, of {} x {} x {} in {}. Matrices lie in tiles of one register, row by row.", p.problem.m,
         p.problem.n, p.problem.k, type_);
    out_(
        "# A step multiplies blocks of {} x {} x {}. The constants describe the code below, and are not to be changed "
        "alone.",
        p.m.block, p.n.block, p.k.block);
    out_(".cores {}", p.problem.cores);
    const auto row_of_tiles = [](std::int64_t columns) { return columns / kLanes * kVectorBytes; };
    const std::vector<std::pair<const char*, std::int64_t>> constants{{"N_BLOCKS", p.n.blocks},
                                                                      {"K_BLOCKS", p.k.blocks},
                                                                      {"STEPS", p.m.blocks * p.n.blocks * p.k.blocks},
                                                                      {"A_SLOTS", p.a_slots()},
                                                                      {"A_BLOCK", p.a_bytes()},
                                                                      {"B_BLOCK", p.b_bytes()},
                                                                      {"C_BLOCK", p.c_bytes()},
                                                                      {"K_ROW", row_of_tiles(p.k.block)},
                                                                      {"N_ROW", row_of_tiles(p.n.block)},
                                                                      {"WHOLE_K_ROW", row_of_tiles(p.k.padded())},
                                                                      {"WHOLE_N_ROW", row_of_tiles(p.n.padded())}};
    for (const auto& [name, value] : constants) out_(".const {} = {}", name, value);
    out_(".buffer a hbm {}[{} * {}]", type_, frame_.shards * p.m.padded(), p.k.padded());
    out_(".buffer b hbm {}[{} * {}]", type_, p.k.padded(), p.n.padded());
    out_(".buffer c hbm {}[{} * {}]", sum_type_, frame_.shards * p.m.padded(), p.n.padded());
    out_(".buffer a_blocks vmem A_SLOTS * A_BLOCK");
    out_(".buffer b_blocks vmem 2 * B_BLOCK");
    out_("# Two blocks of C, and then zeros for the first sums to be added to.");
    out_(".buffer sums vmem 2 * C_BLOCK + {}", p.zero_bytes());
    out_(".sem loaded, stored[2]");
    int number = 0;
    for (const char* name :
         {"t",  "i",  "j",    "kb",   "c_slot", "a_slot", "b_slot",   "due", "x",      "y",      "tile",
          "kt", "nt", "a_at", "b_at", "c_at",   "old_at", "old_step", "row", "c_base", "summed", "shard"}) {
      out_(".reg {} = s{}", name, number++);
    }
    out_("");
  }

  // Sets i, j, kb and the slots of A and B for step t + ahead; i and j count the blocks of all cores.
  void locate(int ahead) {
    out_("sadd x, t, {}", ahead);
    out_("sand b_slot, x, 1");
    out_("smul b_slot, b_slot, B_BLOCK");
    out_("srem kb, x, K_BLOCKS");
    out_("sdiv y, x, K_BLOCKS");
    out_("sand c_slot, y, 1");
    out_("srem j, y, N_BLOCKS");
    out_("sdiv i, y, N_BLOCKS");
    if (plan_.keeps_a) {
      out_("smul x, i, K_BLOCKS");
      out_("sadd x, x, kb");
    }
    out_("srem a_slot, x, A_SLOTS");
    out_("smul a_slot, a_slot, A_BLOCK");
    const bool splits_m = plan_.m.cores > 1;
    out_("smul x, core, {}", splits_m ? plan_.m.blocks : plan_.n.blocks);
    out_("sadd {0}, {0}, x", splits_m ? "i" : "j");
    if (frame_.shards == 1) return;
    out_("smul x, shard, {}", plan_.m.blocks * plan_.m.cores);
    out_("sadd i, i, x");
  }

  void address_in_hbm(const char* row, std::int64_t tile_rows, const char* whole_row, const char* column,
                      const char* block_row) {
    out_("smul x, {}, {} * {}", row, tile_rows, whole_row);
    out_("smul y, {}, {}", column, block_row);
    out_("sadd x, x, y");
  }

  void start_loads() {
    out_("bge t, STEPS - 1, all_loaded");
    locate(1);
    address_in_hbm("kb", plan_.k.block / rows_, "WHOLE_N_ROW", "j", "N_ROW");
    out_("dma.strided b_blocks[b_slot], b[x], N_ROW, loaded, B_BLOCK / N_ROW, N_ROW, WHOLE_N_ROW");
    out_("smov due, B_BLOCK");
    if (plan_.keeps_a) {
      out_("srem x, j, N_BLOCKS");
      out_("bne x, 0, all_loaded  # this block of A is still there");
    }
    address_in_hbm("i", plan_.m.block / rows_, "WHOLE_K_ROW", "kb", "K_ROW");
    out_("dma.strided a_blocks[a_slot], a[x], K_ROW, loaded, A_BLOCK / K_ROW, K_ROW, WHOLE_K_ROW");
    out_("sadd due, due, A_BLOCK");
    out_("all_loaded:");
  }

  // In the last step of a block of C, each group of its columns goes out as soon as it is summed.
  void store_columns(const char* skip) {
    out_("bne kb, K_BLOCKS - 1, {}", skip);
    address_in_hbm("i", plan_.m.block / core::kSublanes, "WHOLE_N_ROW", "j", "N_ROW");
    out_("sadd x, x, summed");
    out_("sadd y, c_base, summed");
    out_("dma.strided c[x], sums[y], {}, stored[c_slot], C_BLOCK / N_ROW, WHOLE_N_ROW, N_ROW",
         plan_.n_ways * kVectorBytes);
  }

  int mxu(int k_way, int n_way) const { return k_way * plan_.n_ways + n_way; }

  void push_weights(int part) {
    for (int k_way = 0; k_way < plan_.k_ways; ++k_way) {
      for (int n_way = 0; n_way < plan_.n_ways; ++n_way) {
        out_("vld v{}, b_blocks[b_at + {} * N_ROW + {}]", mxu(k_way, n_way), k_way * pushes_ + part,
             n_way * kVectorBytes);
      }
    }
    for (int unit = 0; unit < plan_.k_ways * plan_.n_ways; ++unit) out_("mxu.push.{} mxu{}, v{}", type_, unit, unit);
  }

  void feed_rows() {
    for (int k_way = 0; k_way <= plan_.k_ways; ++k_way) {
      if (k_way < plan_.k_ways) out_("vld v{}, a_blocks[a_at + {}]", k_way, k_way * kVectorBytes);
      for (int n_way = 0; k_way > 0 && n_way < plan_.n_ways; ++n_way)
        out_("mxu.mul.{} mxu{}, v{}", type_, mxu(k_way - 1, n_way), k_way - 1);
    }
    out_("sadd a_at, a_at, K_ROW");
  }

  // Issue is in order, so while one register of C is popped, the one before is summed and the one before that stored.
  void collect_rows() {
    const int registers = rows_ / core::kSublanes * plan_.n_ways;
    const auto place = [&](int index) {
      return fmt::format("{} * N_ROW + {}", index / plan_.n_ways, index % plan_.n_ways * kVectorBytes);
    };
    const auto result = [](int index, int k_way) { return 8 + 8 * (index % 2) + k_way; };
    const auto sum = [](int index) { return 24 + index % 4; };
    for (int index = 0; index < registers + 2; ++index) {
      if (index >= 2) out_("vst sums[c_at + {}], v{}", place(index - 2), sum(index - 2));
      if (index < registers) out_("vld v{}, sums[old_at + {}]", sum(index), place(index));
      for (int k_way = 0; k_way < plan_.k_ways; ++k_way) {
        if (index < registers) out_("mxu.pop v{}, mxu{}", result(index, k_way), mxu(k_way, index % plan_.n_ways));
        if (index >= 1 && index <= registers)
          out_("vadd.{0} v{1}, v{1}, v{2}", sum_type_, sum(index - 1), result(index - 1, k_way));
      }
    }
    out_("sadd c_at, c_at, {} * N_ROW", rows_ / core::kSublanes);
    out_("sadd old_at, old_at, old_step");
  }

  std::int64_t tiles() const { return plan_.k.block * plan_.n.block / (kLanes * kLanes * plan_.k_ways * plan_.n_ways); }
  int lag() const { return static_cast<int>(std::min<std::int64_t>(plan_.m.block / rows_, pushes_)); }

  // Sets kt and nt: where along k and n the group of weights in this register lies.
  void locate_tile(const char* tile) {
    const std::int64_t k_groups = plan_.k.block / kLanes / plan_.k_ways;
    out_("srem kt, {}, {}", tile, k_groups);
    out_("sdiv nt, {}, {}", tile, k_groups);
    out_("smul nt, nt, {}", plan_.n_ways * kVectorBytes);
  }

  void point_at_weights() {
    out_("smul b_at, kt, {} * N_ROW", plan_.k_ways * pushes_);
    out_("sadd b_at, b_at, nt");
    out_("sadd b_at, b_at, b_slot");
  }

  // Takes up the staged weights and feeds the first rows. Meanwhile it stages the next weights (after the last, the
  // first again, which go unused) and collects what the weights before still owe.
  void begin_tile(bool collects) {
    out_("sadd x, tile, 1");
    out_("srem x, x, {}", tiles());
    locate_tile("x");
    point_at_weights();
    locate_tile("tile");
    out_("smul a_at, kt, {}", plan_.k_ways * kVectorBytes);
    out_("sadd a_at, a_at, a_slot");
    for (int unit = 0; unit < plan_.k_ways * plan_.n_ways; ++unit) out_("mxu.latch mxu{}", unit);
    for (int part = 0; part < pushes_; ++part) {
      if (part < lag()) feed_rows();
      if (tiles() > 1) push_weights(part);
      if (part < lag() && collects) collect_rows();
    }
  }

  void point_at_sums() {
    out_("sadd c_at, c_base, nt");
    out_("smov summed, nt");
    out_("smov old_at, c_at");
    out_("smov old_step, {} * N_ROW", rows_ / core::kSublanes);
    out_("sor x, kb, kt");
    out_("bne x, 0, sums_begun");
    out_("smov old_at, 2 * C_BLOCK");
    out_("smov old_step, 0");
    out_("sums_begun:");
  }

  // Results are collected lag() registers behind the feed, which hides the MXUs' latency.
  void multiply_blocks() {
    locate(0);
    out_("smul c_base, c_slot, C_BLOCK");
    out_("bne kb, 0, sums_are_free");
    out_("blt t, 2 * K_BLOCKS, sums_are_free");
    out_("dma.wait stored[c_slot], C_BLOCK");
    out_("sums_are_free:");
    out_("smov tile, 0");
    out_("smov b_at, b_slot");
    for (int part = 0; part < pushes_; ++part) push_weights(part);
    begin_tile(false);
    out_("rest_of_tile:");
    point_at_sums();
    out_("for row, {}, {}", lag(), plan_.m.block / rows_);
    feed_rows();
    collect_rows();
    out_("end");
    out_("sadd tile, tile, 1");
    out_("beq tile, {}, last_tile", tiles());
    begin_tile(true);
    out_("bne kt, 0, rest_of_tile");
    store_columns("rest_of_tile");
    out_("jump rest_of_tile");
    out_("last_tile:");
    out_("for row, 0, {}", lag());
    collect_rows();
    out_("end");
  }

  MatmulPlan plan_;
  MatmulFrame frame_;
  std::string_view type_;
  std::string_view sum_type_;
  int rows_;    // in a register of A or B
  int pushes_;  // for a tile of weights
  Listing out_;
};

}  // namespace

std::string matmul_assembly(const MatmulPlan& plan, const MatmulFrame& frame) {
  return MatmulWriter(plan, frame).write();
}

}  // namespace podsim::kernels
