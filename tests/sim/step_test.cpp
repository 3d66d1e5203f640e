#include <nlohmann/json.hpp>

#include "base/files/text_file.h"
#include "base/random.h"
#include "base/text.h"
#include "programs/sharding/pipeline.h"
#include "sim/studies/step/op_timer.h"
#include "support/programs.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

nlohmann::json step_json(const std::string& arguments) {
  const Outcome outcome = run_podsim("step " + arguments + " --json");
  INFO(arguments << '\n' << outcome.err);
  REQUIRE(outcome.exit_code == 0);
  return nlohmann::json::parse(outcome.out);
}

double step_time(const std::string& arguments) { return step_json(arguments)["time_s"]; }

// T is a tensor of 4 MiB. The first two arguments are split so that their product has partial sums.
sharding::TaskProgram tasks_for(const std::string& body, const std::string& split = "") {
  const std::string text = fmt::format(
      R"(sdy.mesh @m = <["x"=4]> func.func @main(%a: T {{sdy.sharding = #sdy.sharding<@m, [{{}}, {{{0}}}]>}}, %b: T {{sdy.sharding = #sdy.sharding<@m, [{{{0}}}, {{}}]>}}) -> T {{ {1} return %r : T }})",
      split, body);
  Warnings warnings;
  return must(to_tasks(must(sharding::analyse("p", replace_all(text, " T", " tensor<1024x1024xf32>"), {}, warnings))));
}

constexpr double kTensorBytes = 4 << 20;
const std::string kProduct = " = stablehlo.dot %a, %b : ( T, T) -> T ";

}  // namespace

TEST_CASE("A product timed from two steps is close to the whole run") {
  const Machine machine = must(load_machine("v4", {"compiler.product_cost=1"}));
  sim::OpTimer timer(machine);
  for (const auto& [m, n, k] :
       {std::array{2048, 2048, 2048}, {4096, 1024, 6144}, {8192, 256, 8192}, {4096, 4096, 256}, {1024, 1024, 1024}}) {
    CAPTURE(m, n, k);
    const sharding::Task task{
        .product = sharding::Product{1, m, n, k}, .bytes_read = 2.0 * k * (m + n), .bytes_written = 4.0 * m * n};
    CHECK(must(timer.time(task)).total().value ==
          about(run_kernel(fmt::format("matmul m={} n={} k={}", m, n, k)).time.value, 0.1));
  }
}

TEST_CASE("Vector work takes the cycles of its scarcest unit, and a stream those of its bytes") {
  const Machine machine = must(load_machine("v4"));
  sim::OpTimer timer(machine);
  sharding::Task task{.bytes_read = 64 << 20, .bytes_written = 64 << 20};
  task.vector.elements = {16 << 20, 16 << 20, 0, 16 << 20, 16 << 20};
  CHECK(must(timer.time(task)).total().value ==
        about(run_kernel("stream bytes=64MiB tile=1MiB buffers=4 cores=2").time.value, 0.05));
  task.vector.elements = {1e9, 0, 0, 0, 0, 4e9};
  CHECK(must(timer.time(task)).vector.value == about(4e9 / 1024 * 2 / 2 / 1.05e9, 0.02));
}

TEST_CASE("Elementwise ops fuse into the product before them") {
  const sharding::TaskProgram tasks =
      tasks_for("%p" + kProduct + "%e = stablehlo.exponential %p : T %r = stablehlo.add %e, %e : T");
  REQUIRE(tasks.fused.main.tasks.size() == 1);
  const sharding::Task& task = tasks.fused.main.tasks[0];
  CHECK(task.bytes_read == 2 * kTensorBytes);
  CHECK(task.bytes_written == kTensorBytes);
  CHECK(task.vector.elements[sharding::VectorWork::kTranscendental] == 1 << 20);
}

TEST_CASE("A product takes the passes that its precision or its algorithm asks for") {
  const auto passes = [](const std::string& attributes) {
    const sharding::TaskProgram tasks =
        tasks_for("%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]" + attributes + " : ( T, T) -> T ");
    return tasks.fused.main.tasks.at(0).product.value_or(sharding::Product{.passes = 0}).passes;
  };
  CHECK(passes("") == 1);
  CHECK(passes(", precision = [HIGHEST, HIGHEST]") == 6);
  CHECK(passes(", algorithm = <lhs_precision_type = f32, num_primitive_operations = 1>") == 6);
  CHECK(passes(", algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, "
               "lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, "
               "allow_imprecise_accumulation = false>") == 3);
}

TEST_CASE("Two partial sums cross the network as one") {
  CHECK(
      tasks_for("%p" + kProduct + "%q" + kProduct + "%r = stablehlo.add %p, %q : T", "\"x\"").tally.exchanges.size() ==
      1);
  CHECK(tasks_for("%p" + kProduct + "%q" + kProduct + "%r = stablehlo.multiply %p, %q : T", "\"x\"")
            .tally.exchanges.size() == 2);
}

TEST_CASE("Peak memory is the arguments and what is alive at once") {
  const Scratch scratch;
  const std::string chain =
      "func.func @main(%a: T) -> tensor<f32> { %b = stablehlo.dot %a, %a : ( T, T) -> T %c = stablehlo.dot %b, %b : ( "
      "T, T) -> T %d = stablehlo.dot %c, %c : ( T, T) -> T "
      "%e = stablehlo.dot %d, %d : ( T, T) -> T %r = stablehlo.custom_call @odd(%e) : ( T) -> tensor<f32> return %r : "
      "tensor<f32> }";
  const nlohmann::json step = step_json(scratch.write("p.mlir", replace_all(chain, " T", " tensor<1024x1024xf32>")));
  CHECK(step["hbm_bytes"] == 3 * kTensorBytes);
  CHECK(step["warnings"].back().get<std::string>().find("odd' cannot be timed") != std::string::npos);
}

TEST_CASE("A buffer holds its room in CMEM until its last reader has run") {
  // Each task reads what the one before has made. The last buffer is the result.
  sharding::TaskGraph chain{.kept = {4}};
  for (int index = 0; index < 5; ++index) {
    chain.tasks.push_back({.makes = {index}, .bytes_read = 100, .bytes_written = 100});
    if (index > 0) chain.tasks.back().uses = {index - 1};
  }
  const auto written_with = [&](Bytes room) {
    std::vector<double> written;
    for (const sim::CmemTraffic& own : sim::place_in_cmem(chain, std::vector<double>(5, 100), room))
      written.push_back(own.written);
    return written;
  };
  CHECK(written_with(Bytes{100}) == std::vector<double>{100, 0, 100, 0, 0});
  CHECK(written_with(Bytes{200}) == std::vector<double>{100, 100, 100, 100, 0});
}

TEST_CASE("A program for one device takes as long on a slice, and says why") {
  const Scratch scratch;
  const std::string file =
      scratch.write("p.mlir", replace_all("func.func @main(%a: T, %b: T) -> T { %r" + kProduct + "return %r : T }",
                                          " T", " tensor<1024x1024xf32>"));
  const nlohmann::json step = step_json(file + " --topology 4x4x8");
  CHECK(step["time_s"] == step_time(file));
  CHECK(step["warnings"][0].get<std::string>().find("not sharded") != std::string::npos);

  const std::string training = scratch.write("t.mlir", replace_all(R"(
func.func @main(%x: T, %w: T) -> T {
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : ( T, T) -> T
  %g = stablehlo.dot_general %x, %y, contracting_dims = [0] x [0] : ( T, T) -> T
  %new = stablehlo.subtract %w, %g : T
  return %new : T
})",
                                                                   " T", " tensor<1024x1024xf32>"));
  const auto between_slices = [&](const char* slice) {
    const double time =
        step_json(training + " --slices 2 --set host.lateness=0 --topology " + slice)["exposed_communication_s"];
    return time - 2 * (v4().host_dma_setup + v4().host_network_latency).value;
  };
  CHECK(between_slices("2x2x2") > 0);
  CHECK(between_slices("2x2x1") == about(2 * between_slices("2x2x2"), 1e-6));
}

TEST_CASE("A decoder has the parameters and products of its formula") {
  const double tokens = 8 * 1024;
  const double layer = 4 * 6144.0 * 6144 + 2 * 6144.0 * 24576;
  const double attention = 2 * 1024 * 6144.0;
  const double table = 32768 * 6144.0;
  // The backward pass runs the forward one again, but for the last product of each block.
  for (const auto& [again, option] :
       {std::pair(0.0, "false"), {3 * 6144.0 * 6144 + 6144.0 * 24576 + attention, "true"}}) {
    const nlohmann::json step = step_json(
        fmt::format("maxtext-22b layers=3 batch=8 rematerialise={} --topology 2x2x2 --mesh fsdp=4,model=2", option));
    CHECK(step["parameters"].get<double>() == about(3 * (layer + 6144) + table + 6144));
    const double flops =
        step["hardware_flops_utilisation"].get<double>() * step["time_s"].get<double>() * 8 * 275.2512e12;
    CHECK(flops == about(tokens * (6 * (3 * (layer + attention) + table) + 2 * 3 * again), 1e-6));
  }
}

TEST_CASE("The parts of a step add up, and more overlap never costs much") {
  for (const char* job :
       {"moe layers=2 --topology 2x2x4 --mesh fsdp=2,expert=4,model=2", "dlrm --topology 2x4x4 --slices 3",
        "palm-540b layers=2 batch=16 --topology 4x4x4 --input-bytes 30GiB",
        PODSIM_ROOT "/tests/data/sharding/scan_layers_remat/partitioned.hlo",
        PODSIM_ROOT "/tests/data/sharding/cond_branches/input.mlir"}) {
    double before = HUGE_VAL;
    for (const char* overlap : {"none", "gathers", "all"}) {
      CAPTURE(job, overlap);
      const nlohmann::json step = step_json(fmt::format("{} --overlap {}", job, overlap));
      double sum = 0;
      for (const char* key : {"mxu_s", "vector_s", "memory_s", "exposed_communication_s", "exposed_input_s"})
        sum += step[key].get<double>();
      CHECK(sum == about(step["time_s"], 1e-7));
      CHECK(sum <= 1.01 * std::exchange(before, sum));
    }
  }
}

TEST_CASE("Overlapped collectives take turns on their links, and share HBM with the core") {
  const Scratch scratch;
  // Gathers the first argument, and gathers or negates the second. Each is 256 MiB.
  const auto step = [&](std::string_view second, const char* overlap) {
    const std::string text = fmt::format(R"(sdy.mesh @m = <["x"=4]>
        func.func @main(%a: T {{sdy.sharding = #sdy.sharding<@m, [{{"x"}}, {{}}]>}},
                        %b: T {{sdy.sharding = #sdy.sharding<@m, [{{"x"}}, {{}}]>}}) -> ( T, T) {{
          %r = sdy.reshard %a <@m, [{{}}, {{}}]> : T
          %s = {} : T
          return %r, %s : T, T }})",
                                         second);
    return step_json(fmt::format("{} --topology 2x2x1 --overlap {}",
                                 scratch.write("p.mlir", replace_all(text, " T", " tensor<8192x8192xf32>")), overlap));
  };
  const std::string gather = "sdy.reshard %b <@m, [{}, {}]>";
  CHECK(step(gather, "gathers")["time_s"].get<double>() == about(step(gather, "none")["time_s"], 0.01));

  // While the negation runs, the gather reads and writes HBM at the rate of two links.
  const double alone = step("stablehlo.negate %b", "none")["memory_s"];
  const double beside = step("stablehlo.negate %b", "gathers")["memory_s"];
  CHECK(beside / alone - 1 ==
        about(4 * v4().link_rate.value / (v4().hbm_rate.value * v4().hbm_to_vmem_efficiency), 0.15));
}

TEST_CASE("Without overlap, a step waits for each collective as long as shard says") {
  const std::string program = PODSIM_ROOT "/tests/data/sharding/scan_layers_remat/input.mlir --topology 2x2x2";
  const double all = nlohmann::json::parse(run_podsim("shard " + program + " --json").out)["collective_time_s"];
  CHECK(step_json(program + " --overlap none")["exposed_communication_s"].get<double>() == about(all, 1e-6));
  CHECK(step_json(program)["exposed_communication_s"].get<double>() < all);
}

TEST_CASE("Hosts add a ring all-reduce of the gradients, and input that is late") {
  const std::string job = "maxtext-22b layers=2 --topology 4x4x4 --set host.lateness=0";
  const nlohmann::json alone = step_json(job);
  const double host_bytes = 4 * 2 * alone["parameters"].get<double>() / 64;
  CHECK(step_time(job + " --slices 4") ==
        about(alone["time_s"].get<double>() + 250e-6 + 6 * 50e-6 + 1.5 * host_bytes / 6.6e9, 1e-6));
  CHECK(step_time(job + " --slices 4 --mesh data=64") - step_time(job + " --mesh data=64") ==
        about(250e-6 + 6 * 50e-6 + 1.5 * host_bytes / 6.6e9, 1e-5));
  CHECK(step_time(job + " --input-bytes 149GB") == about(10.000125));
  CHECK(step_time(job + " --input-bytes 149GB --numa unbound") == about(20.000125));
}

TEST_CASE("A model's graph takes as long when it is read as a program, and a slow chip holds all up") {
  const Scratch scratch;
  const std::string job = "moe layers=2 --topology 2x2x4";
  const nlohmann::json model = step_json(job);
  const nlohmann::json program =
      step_json(scratch.write("moe.mlir", run_podsim("step --emit mlir " + job).out) + " --topology 2x2x4");
  CHECK(program["time_s"] == model["time_s"]);
  CHECK(program["parameters"] == model["parameters"]);
  CHECK(step_json(job + " --fault chip:3=0.5")["mxu_s"].get<double>() == about(2 * model["mxu_s"].get<double>(), 1e-7));
}

TEST_CASE("The twist helps the recommender, and FSDP hardly") {
  const auto gain = [](const std::string& model) {
    return step_time(model + " --topology 4x4x8") / step_time(model + " --topology 4x4x8_twisted");
  };
  CHECK(gain("dlrm") > 1.1);
  CHECK(gain("maxtext-22b") == about(1, 0.01));
}

TEST_CASE("A damaged program is fused, or refused with its place") {
  Random random(5);
  int fused = 0;
  for (const char* name :
       {"scan_layers_remat/partitioned.hlo", "conv_spatial_halo/partitioned.hlo", "moe_all_to_all/partitioned.hlo",
        "embedding_scatter_add/input.mlir", "cond_branches/input.mlir"}) {
    const std::string whole = must(read_text_file(PODSIM_ROOT "/tests/data/sharding/" + std::string(name)));
    for (int trial = 0; trial < 300; ++trial) {
      std::string text = whole;
      text.replace(random.below(count_of(text)), random.below(3),
                   trial % 2 == 0 ? std::to_string(random.below(10)) : "");
      Warnings warnings;
      Result<sharding::Analysis> analysis = sharding::analyse("damaged", text, {}, warnings);
      if (!analysis.ok()) {
        REQUIRE(message_of(analysis.status()).starts_with("damaged"));
        continue;
      }
      const Result<sharding::TaskProgram> tasks = to_tasks(*std::move(analysis));
      if (!tasks.ok()) REQUIRE(message_of(tasks.status()).starts_with("damaged:"));
      fused += tasks.ok() ? 1 : 0;
    }
  }
  CHECK(fused > 200);
}

}  // namespace podsim::testing
