// What XLA's compilation does to a step.
#include "programs/models/model.h"
#include "programs/sharding/pipeline.h"
#include "programs/sharding/tasks/work.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

using nlohmann::json;

json small_step(const std::string& options) {
  return ask_json("step maxtext-22b layers=4 batch=64 sequence=2048 --topology 2x2x4 " + options);
}

double runs_of(const json& step, const std::string& name) {
  double count = 0;
  for (const json& op : step["ops"]) count += op["name"] == name ? op["count"].get<double>() : 0;
  return count;
}

double product_flops_of(const json& step) {
  return step["hardware_flops_utilisation"].get<double>() * step["time_s"].get<double>() * v4().peak_flops_per_chip();
}

// The one task of a program that applies an op to its argument %a, and gives the same type.
sharding::Task task_of(std::string_view op, std::string_view type) {
  const std::string text =
      fmt::format("func.func @main(%a: {1}) -> {1} {{ %r = {0} : ({1}, {1}) -> {1} return %r : {1} }}", op, type);
  Warnings warnings;
  sharding::Task task = must(to_tasks(must(sharding::analyse("p", text, {}, warnings)))).fused.main.tasks.at(0);
  task.op = nullptr;  // its program is gone
  return task;
}

double exposed_along(const json& step, const std::string& axes) {
  for (const json& own : step["communication"]) {
    if (own["axes"] == axes) return own["exposed_s"];
  }
  return 0;
}

}  // namespace

TEST_CASE("Fused attention skips the blocks above the diagonal and stores no scores") {
  const json unfused = small_step("--mesh fsdp=16");
  const json fused = small_step("--mesh fsdp=16 attention=fused");
  // Unfused, a layer makes 2 + 2 + 4 products. Fused, it makes 2 + 2 + 7, on 10 of 16 blocks.
  const double product = 2.0 * 4 * 24 * 2048 * 2048 * 256;
  CHECK(product_flops_of(unfused) - product_flops_of(fused) == about(4 * product * (8 - 11 * 10.0 / 16), 1e-4));
  CHECK(fused["memory_s"] < unfused["memory_s"]);
  CHECK(fused["warnings"].empty());
  CHECK(!small_step("--mesh fsdp=4,model=4 attention=fused kv_heads=1")["at_least"]);
}

TEST_CASE("Fused attention takes an exponential for each score that it visits, and two on the way back") {
  const auto exponentials = [](const char* target) {
    return task_of(fmt::format("stablehlo.custom_call @{}(%a, %a)", target), "tensor<2x2048x3x128xbf16>")
        .vector.elements[sharding::VectorWork::kTranscendental];
  };
  // 2 sequences and 3 heads, each with 10 of its 4 x 4 blocks on or below the diagonal.
  const double scores = 2 * 3 * 10 * 512 * 512;
  CHECK(exponentials("fused_attention") == scores);
  CHECK(exponentials("fused_attention_backward") == 2 * scores);
}

TEST_CASE("A complex product takes three real ones") {
  const sharding::Task task = task_of("stablehlo.dot %a, %a", "tensor<256x256xcomplex<f32>>");
  CHECK(task.product.value_or(sharding::Product{}).passes == 3);
}

TEST_CASE("Skewed experts are dealt to their chips in turn") {
  const models::Model model = must(models::load_model("moe", {"experts=4", "skew=1"}));
  // The experts are wanted as 12 : 6 : 4 : 3, and the first chip holds the first and the third.
  CHECK(worst_difference(skew_of(model, {{"expert", 2}}).shares, {(12 + 4) / 12.5, (6 + 3) / 12.5}) < 1e-12);
}

TEST_CASE("Products that are kept take memory and are not computed again") {
  const json inputs = small_step("--mesh fsdp=16");
  const json products = small_step("--mesh fsdp=16 keep=products");
  CHECK(runs_of(inputs, "MLP up") == 8);
  CHECK(runs_of(products, "MLP up") == 4);
  const double of_a_layer = 2.0 * 4 * 2048 * (3 * 6144 + 24576);
  CHECK(products["hbm_bytes"].get<double>() - inputs["hbm_bytes"].get<double>() >= 3 * of_a_layer);
  check_refuses("step maxtext-22b --topology 4x4x4 keep=products rematerialise=false", "rematerialise");
  check_refuses("step maxtext-22b --topology 4x4x4 attention=flash", "fused or unfused");
}

TEST_CASE("A collective that is split hides behind all but one round of its product") {
  const Scratch scratch;
  scratch.write("p.mlir", R"(sdy.mesh @m = <["x"=4]>
func.func @main(%a: tensor<8192x8192xbf16> {sdy.sharding = #sdy.sharding<@m, [{}, {"x"}]>},
    %b: tensor<8192x8192xbf16> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>})
    -> (tensor<8192x8192xbf16> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) {
  %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<8192x8192xbf16>, tensor<8192x8192xbf16>) -> tensor<8192x8192xbf16>
  return %c : tensor<8192x8192xbf16>
})");
  const json whole = ask_json("step p.mlir --set compiler.split_members=0");
  const double alone = exposed_along(whole, "x");
  REQUIRE(alone < whole["mxu_s"]);
  CHECK(exposed_along(ask_json("step p.mlir"), "x") == about(alone / 4, 1e-6));
  CHECK(exposed_along(ask_json("step p.mlir --overlap none"), "x") == about(alone, 1e-6));
}

TEST_CASE("The sums of weights' gradients are not split") {
  CHECK(small_step("--mesh fsdp=16")["exposed_communication_s"] ==
        about(small_step("--mesh fsdp=16 --set compiler.split_members=0")["exposed_communication_s"], 0.01));
}

TEST_CASE("A short-lived buffer stays in CMEM if it fits") {
  const Scratch scratch;
  scratch.write("p.mlir",
                R"(func.func @main(%a: tensor<65536x128xbf16>, %b: tensor<128x128xbf16>) -> tensor<65536x128xbf16> {
  %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<65536x128xbf16>, tensor<128x128xbf16>) -> tensor<65536x128xbf16>
  %d = stablehlo.dot_general %c, %b, contracting_dims = [1] x [0] : (tensor<65536x128xbf16>, tensor<128x128xbf16>) -> tensor<65536x128xbf16>
  return %d : tensor<65536x128xbf16>
})");
  const auto time_with = [](const char* size) {
    return ask_json(fmt::format("step p.mlir --set hbm.rate=100GB/s --set cmem.size={}", size))["time_s"].get<double>();
  };
  const double bytes = 65536 * 128 * 2;
  const double through_hbm = bytes / 100e9 * (1 / v4().hbm_to_vmem_efficiency + 1 / v4().vmem_to_hbm_efficiency);
  CHECK(time_with("15MiB") - time_with("16MiB") == about(through_hbm, 0.01));
}

TEST_CASE("An array is padded along the two dimensions that waste the least") {
  const auto padded = [](sharding::Sizes shape) { return sharding::padded_bytes({std::move(shape), "f32"}) / 4; };
  CHECK(padded({}) == 1);
  CHECK(padded({130}) == 256);
  CHECK(padded({1024, 3}) == 1024 * 4);
  CHECK(padded({20, 20}) == 24 * 128);
  CHECK(padded({256, 7, 7, 64}) == 256 * 7 * 7 * 64);
}

TEST_CASE("Slices wait for their latest host, and v5 overlaps its reductions") {
  const double one = small_step("--mesh fsdp=16")["time_s"];
  CHECK(exposed_along(small_step("--mesh fsdp=16 --slices 25 --set host.lateness=0.01"), "the latest host") ==
        about(0.1 * one, 1e-6));
  CHECK(small_step("--machine v5p")["inputs"]["overlap"] == "all");
  CHECK(small_step("")["inputs"]["overlap"] == "gathers");
}

}  // namespace podsim::testing
