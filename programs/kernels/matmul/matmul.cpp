#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "programs/kernels/matmul/plan.h"

namespace podsim::kernels {
namespace {

using core::kLanes;

// Reals that a buffer rounds as it stores them, or all values of an int8. B's come after A's.
double matmul_input(const MatmulProblem& problem, std::uint64_t seed, std::int64_t index) {
  const double value = input_value(seed, index);
  return problem.element == core::Element::kInt8 ? std::floor(128 * value) : static_cast<float>(value);
}

// Eight significant bits, ties to even; worked out apart from the core's own rounding.
float rounded_like_bf16(double value) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return static_cast<float>(std::ldexp(std::nearbyint(256 * fraction), exponent - 8));
}

// Where a run of 128 columns starts in a matrix of tiles.
std::int64_t tiled_index(std::int64_t row, std::int64_t column, int tile_rows, std::int64_t columns) {
  return (row / tile_rows * columns + column) * tile_rows + row % tile_rows * kLanes;
}

}  // namespace

void prepare_matmul(const MatmulPlan& plan, const MatmulInputs& inputs, Buffers& buffers) {
  const MatmulProblem& p = plan.problem;
  const auto write = [&](const char* name, std::int64_t rows, std::int64_t columns, std::int64_t padded_columns,
                         std::uint64_t seed, std::int64_t first_index, std::int64_t first_row) {
    std::vector<double> run;
    for (std::int64_t row = 0; row < rows; ++row) {
      for (std::int64_t column = 0; column < columns; column += kLanes) {
        run.resize(std::min<std::int64_t>(kLanes, columns - column));
        for (int i = 0; i < count_of(run); ++i)
          run[i] = matmul_input(p, seed, first_index + row * columns + column + i);
        buffers.write(name, tiled_index(first_row + row, column, p.register_rows(), padded_columns), run);
      }
    }
  };
  write(p.a_name(), p.m, p.k, plan.k.padded(), inputs.a_seed, 0, inputs.shard * plan.m.padded());
  write(p.b_name(), p.k, p.n, plan.n.padded(), inputs.b_seed, p.m * p.k, 0);
}

// The reference sums in f64. The machine sums in f32, whose error stays well below the effect of rounding to bf16.
void check_matmul(const MatmulPlan& plan, const MatmulInputs& inputs, const Buffers& buffers, ValueCheck& check) {
  const MatmulProblem& p = plan.problem;
  std::vector<float> b(p.k * p.n);
  for (std::int64_t i = 0; i < p.k * p.n; ++i) b[i] = rounded_like_bf16(matmul_input(p, inputs.b_seed, p.m * p.k + i));
  const auto depth = static_cast<double>(p.k);
  const double tolerance =
      p.element == core::Element::kInt8 ? 0 : 2e-6 * std::sqrt(depth) * std::max(1.0, std::sqrt(depth / 4096));
  std::vector<double> expected(p.n);
  for (std::int64_t row = 0; row < p.m; ++row) {
    std::fill(expected.begin(), expected.end(), 0);
    for (std::int64_t inner = 0; inner < p.k; ++inner) {
      const double a = rounded_like_bf16(matmul_input(p, inputs.a_seed, row * p.k + inner));
      for (std::int64_t column = 0; column < p.n; ++column) expected[column] += a * b[inner * p.n + column];
    }
    for (std::int64_t column = 0; column < p.n; column += kLanes) {
      const std::vector<double> got =
          buffers.read("c", tiled_index(inputs.shard * plan.m.padded() + row, column, p.result_rows(), plan.n.padded()),
                       std::min<std::int64_t>(kLanes, p.n - column));
      for (int i = 0; i < count_of(got); ++i) {
        const double rounding = p.rounds_result ? std::abs(expected[column + i]) / 256 : 0;
        check.compare(got[i], expected[column + i], tolerance + rounding, [&] {
          return p.is_transposed ? fmt::format("C[{}, {}]", column + i, row)
                                 : fmt::format("C[{}, {}]", inputs.shard * p.m + row, column + i);
        });
      }
    }
  }
}

Result<MatmulProblem> matmul_problem(const Machine& machine, const Arguments& arguments) {
  constexpr std::int64_t kLongestSide = 1 << 27;
  MatmulProblem problem{};
  PODSIM_ASSIGN(problem.m, arguments.count("m", 1, kLongestSide));
  PODSIM_ASSIGN(problem.n, arguments.count("n", 1, kLongestSide));
  PODSIM_ASSIGN(problem.k, arguments.count("k", 1, kLongestSide));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  PODSIM_ASSIGN(const core::ElementType* type,
                at("dtype", find_named(std::span(core::kElementTypes).last(2), "type", arguments.text("dtype"))));
  problem.element = type->element;
  problem.cores = static_cast<int>(cores);
  return problem;
}

Result<MatmulPlan> plan_matmul(const Target& target, const MatmulProblem& problem, std::optional<int> shards) {
  constexpr double kFlopsPerInstruction = 60'000;
  const Machine& machine = *target.machine;
  const double copies = shards.value_or(1);
  const auto check_room = [&](const MatmulProblem& own, std::int64_t m, std::int64_t n, std::int64_t k) -> Status {
    std::map<core::Space, double> bytes{{core::Space::kHbm, static_cast<double>(m * n * own.result_bytes()) * copies}};
    bytes[own.a_space] += static_cast<double>(m * k * type_of(own.element).bytes) * copies;
    bytes[own.b_space] += static_cast<double>(n * k * type_of(own.element).bytes);
    for (const auto& [space, needed] : bytes)
      PODSIM_TRY(check_fits(machine, space, needed,
                            space == core::Space::kHbm ? "lower m, n or k" : "leave the matrices in hbm"));
    return ok();
  };
  PODSIM_TRY(check_room(problem, problem.m, problem.n, problem.k));
  PODSIM_ASSIGN(const MatmulPlan plan, plan_matmul(machine, problem, shards.has_value()));
  PODSIM_TRY(check_room(plan.problem, plan.m.padded(), plan.n.padded(), plan.k.padded()));
  PODSIM_TRY(target.afford({problem.flops() / kFlopsPerInstruction * copies * target.chips()}));
  return plan;
}

std::string plan_words(const MatmulPlan& plan) {
  const MatmulProblem& problem = plan.problem;
  const bool is_padded = plan.m.padded() > problem.m || plan.n.padded() > problem.n || plan.k.padded() > problem.k;
  const auto [m, n] = problem.is_transposed ? std::pair(plan.n, plan.m) : std::pair(plan.m, plan.n);
  std::string words = fmt::format("The product goes in blocks of {} x {} x {} (m, n, k), which take {} of VMEM.",
                                  m.block, n.block, plan.k.block, format_bytes(Bytes{plan.vmem_bytes()}));
  if (problem.is_transposed) words += " The matrices lie transposed, so that the MXUs hold the left one.";
  if (plan.k.cores > 1) words += " The cores share k.";
  if (is_padded)
    words += fmt::format(" It is padded to {} x {} x {}, which the FLOPs do not count.", m.padded(), n.padded(),
                         plan.k.padded());
  return words;
}

Result<Kernel> matmul_kernel(const Target& target, const Arguments& arguments) {
  PODSIM_ASSIGN(MatmulProblem problem, matmul_problem(*target.machine, arguments));
  PODSIM_ASSIGN(problem.rounds_result, arguments.either("out", "bf16", "f32"));
  if (problem.rounds_result && problem.element == core::Element::kInt8)
    return bad_input("a product of int8 gives s32; leave out out=bf16");
  for (const auto& [key, space] : {std::pair("a", &problem.a_space), {"b", &problem.b_space}}) {
    PODSIM_ASSIGN(const bool is_near, arguments.either(key, "cmem", "hbm"));
    if (is_near) *space = core::Space::kCmem;
  }
  PODSIM_ASSIGN(const MatmulPlan plan, plan_matmul(target, problem, std::nullopt));
  const MatmulInputs inputs{arguments.seed(), arguments.seed()};
  const auto check = [=](const Buffers& buffers) {
    ValueCheck found;
    check_matmul(plan, inputs, buffers, found);
    return found;
  };
  PODSIM_ASSIGN(core::Program program, matmul_program(*target.machine, plan));
  return Kernel{std::move(program),
                {plan_words(plan)},
                [=](Buffers& buffers) { prepare_matmul(plan, inputs, buffers); },
                check,
                plan.problem.flops()};
}

}  // namespace podsim::kernels
