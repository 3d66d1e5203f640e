#include "programs/sharding/pipeline.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

// T stands for the type of all tensors.
Result<sharding::Analysis> analysed(const std::vector<std::string>& layouts, const std::string& body,
                                    const sharding::Strategy& strategy = {},
                                    const std::string& mesh = R"(["x"=2, "y"=8])") {
  std::string arguments;
  for (int index = 0; const std::string& layout : layouts)
    arguments += fmt::format("{}%a{}: T {{sdy.sharding = #sdy.sharding<@mesh, {}>}}", arguments.empty() ? "" : ", ",
                             index++, layout);
  std::string text =
      fmt::format("sdy.mesh @mesh = <{}>\nfunc.func @main({}) -> T {{\n{}\nreturn %r : T }}", mesh, arguments, body);
  for (size_t at = text.find('T'); at != std::string::npos; at = text.find('T', at))
    text.replace(at, 1, "tensor<16x16xf32>");
  Warnings warnings;
  return sharding::analyse("p.mlir", text, strategy, warnings);
}

std::string result_of(const Result<sharding::Analysis>& analysis) {
  INFO(message_of(analysis.status()));
  REQUIRE(analysis.ok());
  const sharding::Program& program = analysis->propagated.value_or(sharding::Program{});
  return layout_text(program.meshes[0], program.values[program.functions[0].outputs[0]].sharding);
}

constexpr const char* kSum = "%r = stablehlo.add %a0, %a1 : T";

}  // namespace

TEST_CASE("In a conflict, basic propagation gives nothing, and the aggressive one follows priorities") {
  CHECK(result_of(analysed({R"([{"x"}, {}])", R"([{}, {"x"}])"}, kSum, {.is_basic = true})) == "[{}, {}]");
  CHECK(result_of(analysed({R"([{"x"}, {}])", R"([{}, {"x"}])"}, kSum)) == R"([{"x"}, {}])");
  CHECK(result_of(analysed({R"([{"x"}p1, {}])", R"([{}, {"x"}])"}, kSum)) == R"([{}, {"x"}])");
  CHECK(result_of(analysed({R"([{"x", "y":(1)2}, {}])", R"([{"x", "y":(2)2}, {}])"}, kSum)) == R"([{"x"}, {}])");
}

TEST_CASE("After two operands disagree, a third adds nothing") {
  const std::string first = R"([{"x", "y"}, {}])";
  CHECK(result_of(analysed({first, R"([{"x", "z"}, {}])", first}, "%r = stablehlo.clamp %a0, %a1, %a2 : T", {},
                           R"(["x"=2, "y"=2, "z"=2])")) == R"([{"x"}, {}])");
}

TEST_CASE("Where the operands of a product want one axis, the larger has its way") {
  const auto product = [](int rows, int columns) {
    Warnings warnings;
    return result_of(sharding::analyse("p",
                                       fmt::format(R"(sdy.mesh @m = <["x"=2]>
        func.func @main(%a: tensor<{0}x16xf32> {{sdy.sharding = #sdy.sharding<@m, [{{"x"}}, {{}}]>}},
                        %b: tensor<16x{1}xf32> {{sdy.sharding = #sdy.sharding<@m, [{{}}, {{"x"}}]>}}) -> tensor<{0}x{1}xf32> {{
          %r = stablehlo.dot %a, %b : (tensor<{0}x16xf32>, tensor<16x{1}xf32>) -> tensor<{0}x{1}xf32>
          return %r : tensor<{0}x{1}xf32> }})",
                                                   rows, columns),
                                       {}, warnings));
  };
  CHECK(product(32, 8) == R"([{"x"}, {}])");
  CHECK(product(8, 32) == R"([{}, {"x"}])");
}

TEST_CASE("A loop's rounds follow from its bounds, its step and its comparison") {
  const auto rounds = [](const char* comparison, int first, int end, int step) {
    Warnings warnings;
    const std::string text = fmt::format(R"(func.func @main() -> tensor<i32> {{
        %first = stablehlo.constant dense<{}> : tensor<i32>
        %r = stablehlo.while(%i = %first) : tensor<i32> cond {{
          %end = stablehlo.constant dense<{}> : tensor<i32>
          %go = stablehlo.compare {}, %i, %end : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %go : tensor<i1>
        }} do {{
          %step = stablehlo.constant dense<{}> : tensor<i32>
          %next = stablehlo.add %i, %step : tensor<i32>
          stablehlo.return %next : tensor<i32>
        }}
        return %r : tensor<i32> }})",
                                         first, end, comparison, step);
    return must(sharding::analyse("p", text, {}, warnings)).tally.loops.at(0).trips.value_or(-1);
  };
  CHECK(rounds("LT", 0, 6, 2) == 3);
  CHECK(rounds("LE", 0, 6, 2) == 4);
  CHECK(rounds("GT", 7, 1, -3) == 2);
  CHECK(rounds("GE", 7, 1, -3) == 3);
}

TEST_CASE("Conservative propagation stops at a reversed dimension") {
  const std::string body = "%r = stablehlo.reverse %a0, dims = [0] : T";
  CHECK(result_of(analysed({R"([{"x"}, {"y"}])"}, body)) == R"([{"x"}, {"y"}])");
  CHECK(result_of(analysed({R"([{"x"}, {"y"}])"}, body, {.is_conservative = true})) == R"([{}, {"y"}])");
}

TEST_CASE(
    "A user's rule carries shardings through a custom call, and a transform gathers its batch and splits it again") {
  CHECK(result_of(analysed({R"([{"x"}, {}])"}, "%r = stablehlo.custom_call @f(%a0) : (T) -> T")) == "[{}, {}]");
  CHECK(result_of(analysed({R"([{"x"}, {}])"},
                           "%r = stablehlo.custom_call @f(%a0) {sdy.sharding_rule = #sdy.op_sharding_rule<([i, "
                           "j])->([j, i]) {i=16, j=16}, custom>} : (T) -> T")) == R"([{}, {"x"}])");
  const auto transformed = analysed({R"([{"x"}, {}])"}, "%r = stablehlo.fft %a0, length = [16] : (T) -> T");
  CHECK(result_of(transformed) == R"([{"x"}, {}])");
  CHECK(transformed->tally.exchanges.size() == 1);
}

TEST_CASE("A reversal is one permute, and partial sums are reduced before what is not linear") {
  const auto reversed = analysed({R"([{"y"}, {}])"}, "%r = stablehlo.reverse %a0, dims = [0] : T");
  REQUIRE(reversed->tally.exchanges.size() == 1);
  CHECK(reversed->tally.exchanges[0].op->collective->kind == sharding::CollectiveKind::kPermute);
  const auto exchanges_of = [](const std::string& op) {
    const std::string layout = R"([{}, {}], unreduced={"x"})";
    return analysed({layout},
                    fmt::format("%r = stablehlo.{} %a0 {{sdy.sharding = #sdy.sharding_per_value<[<@mesh, {}>]>}} : T",
                                op, layout))
        ->tally.exchanges.size();
  };
  CHECK(exchanges_of("exponential") == exchanges_of("negate") + 1);
}

TEST_CASE("Every invariant of meshes and shardings is refused with its place") {
  for (const auto& [layout, words] : {std::pair(R"([{"z"}, {}])", "no"),
                                      {R"([{"x"}])", "dimension"},
                                      {R"([{"x"}, {"x"}])", "used twice"},
                                      {R"([{"x"}, {}], replicated={"x"})", "used twice"},
                                      {R"([{"y":(1)4}, {"y":(2)4}])", "overlaps"},
                                      {R"([{"y":(1)3}, {}])", "does not divide"},
                                      {R"([{"y":(1)8}, {}])", "whole axis"},
                                      {R"([{"y":(1)2, "y":(2)2}, {}])", "goes on from"},
                                      {R"([{}, {}], unreduced={"y", "x"})", "out of order"},
                                      {"[{}p1, {}]", "takes no priority"}}) {
    const auto analysis = analysed({layout, layout}, kSum);
    check_refused(analysis, "p.mlir:2:");
    check_refused(analysis, words);
  }
  check_refused(analysed({}, "", {}, R"(["x"=2, "x"=2])"), "two axes called");
  check_refused(analysed({}, "", {}, R"(["x"=2], device_ids=[1, 1])"), "device_ids must hold");
}

TEST_CASE("A slice must have the size of its ranges, and padding between elements moves them") {
  const std::vector<std::string> split_rows{R"([{"x"}, {}])"};
  CHECK(analysed(split_rows, "%r = stablehlo.slice %a0 [0:16, 0:16] : (T) -> T").ok());
  for (const char* ranges : {"[0:16:2, 0:16]", "[1:17, 0:16]"})
    check_refused(analysed(split_rows, fmt::format("%r = stablehlo.slice %a0 {} : (T) -> T", ranges)), "do not fit");
  CHECK_FALSE(
      must(analysed(split_rows,
                    "%c = stablehlo.constant dense<0.0> : tensor<f32>\n%r = stablehlo.pad %a0, %c, low = [0, 0], "
                    "high = [-15, 0], interior = [1, 0] : (T, tensor<f32>) -> T"))
          .tally.exchanges.empty());
}

TEST_CASE("Recursive and explosive calls are refused") {
  Warnings warnings;
  std::string text = "func.func @f0() { return }\n";
  for (int level = 1; level < 60; ++level)
    text += fmt::format("func.func @f{0}() {{ call @f{1}() : () -> () call @f{1}() : () -> () return }}\n", level,
                        level - 1);
  check_refused(sharding::analyse("p", text + "func.func @main() { call @f59() : () -> () return }", {}, warnings),
                "expand to over");
  check_refused(sharding::analyse("p", "func.func @main() { call @main() : () -> () return }", {}, warnings),
                "calls itself");
}

}  // namespace podsim::testing
