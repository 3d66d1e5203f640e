// Products on the MXUs.
//
// The right operand is cut into squares of weights, which are dealt to the MXUs a round at a time, along k first so
// that sums are finished early. The left operand's rows stream through each; if a round has MXUs to spare, they share
// the rows. Meanwhile the next round's weights are staged, and results are popped once they have had time to arrive.
#include <algorithm>
#include <deque>

#include "programs/pallas/values/tiles.h"

namespace podsim::pallas {
namespace {

using core::kLanes;
using core::kSublanes;

constexpr int kSquareTiles = kLanes / kSublanes;

// What one MXU does in a round. Rows are counted in tiles.
struct Pass {
  const Tiled* left;
  const Tiled* right;
  std::int64_t slab;
  std::int64_t k;
  std::int64_t n;
  std::int64_t first_row = 0;
  std::int64_t end_row = 0;
};
using Round = std::vector<Pass>;

class Multiplier {
 public:
  Multiplier(Arithmetic& code, const Product& product)
      : code_(&code),
        machine_(&code.machine()),
        product_(&product),
        is_int8_(product.dtype == Dtype::kInt8),
        weights_(is_int8_ ? Dtype::kInt8 : Dtype::kBf16),
        chunk_(packing_of(product.dtype)),
        sums_({product.left.slabs(), product.left.rows(),
               product.is_right_transposed ? product.right.rows() : product.right.columns()}) {}

  // The terms are added up.
  Tiled run(const std::vector<std::pair<const Tiled*, const Tiled*>>& terms) && {
    const std::vector<Round> rounds = deal(terms);
    int staged = 0;
    for (size_t index = 0; index < rounds.size(); ++index) {
      while (staged < kSquareTiles) stage(rounds[index], staged);
      staged = 0;
      for (int unit = 0; unit < count_of(rounds[index]); ++unit)
        code_->emit(product_->is_right_transposed ? Op::kMxuLatchTransposed : Op::kMxuLatch,
                    {Argument::numbered(unit)});
      if (index == 0)
        code_->last_node().flops = 2.0 * static_cast<double>(product_of(sums_.shape) * product_->left.columns());
      for (std::int64_t row = 0; row < rounds[index][0].end_row; row += chunk_) {
        feed(rounds[index], row);
        if (index + 1 < rounds.size() && staged < kSquareTiles && staged <= row) stage(rounds[index + 1], staged);
        while (count_of(pending_) > lag()) collect();
      }
    }
    while (!pending_.empty()) collect();
    return std::move(sums_);
  }

 private:
  // The rows that each MXU has been fed in one turn.
  struct Fed {
    const Round* round;
    std::int64_t row;
  };

  std::vector<Round> deal(const std::vector<std::pair<const Tiled*, const Tiled*>>& terms) const {
    std::vector<Round> rounds(1);
    for (std::int64_t square = 0; square < sums_.slabs() * sums_.column_tiles(); ++square) {
      for (const auto& [left, right] : terms) {
        for (std::int64_t k = 0; k < left->column_tiles(); ++k) {
          if (count_of(rounds.back()) == machine_->mxus) rounds.emplace_back();
          rounds.back().push_back({left, right, square / sums_.column_tiles(), k, square % sums_.column_tiles()});
        }
      }
    }
    for (Round& round : rounds) {
      const std::int64_t share = round_up(ceil_div(sums_.row_tiles(), machine_->mxus / count_of(round)), chunk_);
      const Round whole = std::exchange(round, {});
      for (std::int64_t first = 0; first < sums_.row_tiles(); first += share) {
        for (Pass pass : whole) {
          std::tie(pass.first_row, pass.end_row) = std::pair(first, std::min(first + share, sums_.row_tiles()));
          round.push_back(pass);
        }
      }
    }
    return rounds;
  }

  std::int64_t lag() const {
    const std::int64_t interval = chunk_ * machine_->mxu_interval.value / (is_int8_ ? machine_->int8_speedup : 1);
    const std::int64_t latency = std::max(machine_->mxu_latency, machine_->mxu_far_latency).value;
    return std::min<std::int64_t>(latency / std::max<std::int64_t>(interval, 1) + 1,
                                  machine_->result_queue / chunk_ - 1);
  }

  // Rows that are never pushed are zeros.
  void stage(const Round& round, int& staged) {
    for (int unit = 0; unit < count_of(round); ++unit) {
      const Pass& pass = round[unit];
      const auto [down, across] = product_->is_right_transposed ? std::pair(pass.n, pass.k) : std::pair(pass.k, pass.n);
      if (const std::int64_t row = down * kSquareTiles + staged; row < pass.right->row_tiles()) {
        code_->emit(is_int8_ ? Op::kMxuPushInt8 : Op::kMxuPushBf16,
                    {Argument::numbered(unit), packed(*code_, weights_, *pass.right, pass.slab, row, across)});
      }
    }
    staged += packing_of(weights_);
  }

  void feed(const Round& round, std::int64_t row) {
    const Op op = is_int8_ ? Op::kMxuMulInt8 : chunk_ == 1 ? Op::kMxuMulF32 : Op::kMxuMulBf16;
    for (int unit = 0; unit < count_of(round); ++unit) {
      const Pass& pass = round[unit];
      if (pass.first_row + row >= pass.end_row) continue;
      code_->emit(op, {Argument::numbered(unit),
                       packed(*code_, product_->dtype, *pass.left, pass.slab, pass.first_row + row, pass.k)});
    }
    pending_.push_back({&round, row});
  }

  void collect() {
    const auto [round, row] = pending_.front();
    pending_.pop_front();
    for (int part = 0; part < chunk_; ++part) {
      for (int unit = 0; unit < count_of(*round); ++unit) {
        const Pass& pass = (*round)[unit];
        if (pass.first_row + row >= pass.end_row) continue;
        const Word result = code_->emit(Op::kMxuPop, {Argument::numbered(unit)});
        if (pass.first_row + row + part >= pass.end_row) continue;
        Word& sum = sums_.at(pass.slab, pass.first_row + row + part, pass.n);
        sum = sum ? combined(*code_, Combiner::kSum, !is_int8_, sum, result) : result;
      }
    }
  }

  Arithmetic* code_;
  const Machine* machine_;
  const Product* product_;
  bool is_int8_;
  Dtype weights_;
  int chunk_;  // tiles of the left operand in a register
  Tiled sums_;
  std::deque<Fed> pending_;
};

// Three bf16 that add up to each f32, the largest first.
std::array<Tiled, 3> split_in_three(Arithmetic& code, Tiled rest) {
  std::array<Tiled, 3> parts;
  for (Tiled& part : parts) {
    part = narrowed(code, Dtype::kBf16, rest);
    rest = map_tiles(rest, part, [&](Word a, Word b) { return code.real_difference(a, b); });
  }
  return parts;
}

}  // namespace

Tiled multiplied(Arithmetic& code, Product product) {
  const Word zero = code.constant(0);
  product.left = padded(code, product.left, false, zero);
  if (!product.is_right_transposed) {
    // The last register of weights must be whole.
    const std::int64_t rows =
        round_up(product.right.rows(), std::int64_t{kSublanes} * (product.dtype == Dtype::kInt8 ? 4 : 2));
    const Tiled given = padded(code, product.right, true, zero);
    product.right = Tiled({given.slabs(), rows, given.columns()}, zero);
    given.for_each_tile([&](auto... place) { product.right.at(place...) = given.at(place...); });
  } else {
    product.right = padded(code, product.right, false, zero);
  }
  if (!product.is_precise) return Multiplier(code, product).run({{&product.left, &product.right}});
  product.dtype = Dtype::kBf16;
  const std::array<Tiled, 3> left = split_in_three(code, product.left);
  const std::array<Tiled, 3> right = split_in_three(code, product.right);
  std::vector<std::pair<const Tiled*, const Tiled*>> terms;
  for (int order = 2; order >= 0; --order) {
    for (int part = 0; part <= order; ++part) terms.emplace_back(&left[part], &right[order - part]);
  }
  return Multiplier(code, product).run(terms);
}

}  // namespace podsim::pallas
