// tests/data/programs holds small programs with a known answer. scripts/against_xla writes tests/data/drawn.
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

constexpr double kMiB = 1 << 20;
constexpr double kGiB = 1 << 30;

nlohmann::json ask_about(const std::string& command, const std::string& file, const std::string& options = "") {
  return ask_json(fmt::format("{} {}/tests/data/programs/{} {}", command, PODSIM_ROOT, file, options));
}

double flops_in(const nlohmann::json& shard) {
  return shard["dot_flops_per_device"].get<double>() + shard["convolution_flops_per_device"].get<double>();
}

std::string roles_in(const nlohmann::json& step) {
  std::string initials;
  for (const nlohmann::json& argument : step["roles"]) initials += argument["role"].get<std::string>()[0];
  return initials;
}

// T is a tensor of 4 MiB.
std::string program_file(const Scratch& scratch, const std::string& text) {
  return scratch.write("p.mlir", replace_all(text, " T", " tensor<1024x1024xf32>"));
}

}  // namespace

TEST_CASE("Programs send what XLA's dumps of them send") {
  for (const auto& [file, bytes] : std::map<std::string, double>{{"fsdp_scan.mlir", 896 * kMiB},
                                                                 {"lora_scan.mlir", 451.5 * kMiB},
                                                                 {"uneven_where.mlir", 1792},
                                                                 {"batched_fft.mlir", 14 * kMiB},
                                                                 {"grouped_conv.mlir", 6 * kMiB},
                                                                 {"static_slice_set.mlir", 7 * kMiB},
                                                                 {"reshard_two_axes.mlir", 7 * kMiB},
                                                                 {"reshape_coprime.mlir", 0},
                                                                 {"random_bits.mlir", 0},
                                                                 {"placement.mlir", 0},
                                                                 {"ragged_dot.mlir", 0},
                                                                 {"ragged_all_to_all.mlir", 3.5 * kMiB},
                                                                 {"replica_zero.hlo", 7 * kMiB},
                                                                 {"replicas.hlo", 7 * kMiB},
                                                                 {"reduce_scatter_fusion.hlo", 28 * kMiB}}) {
    CAPTURE(file);
    CHECK(ask_about("shard", file)["bytes_sent_per_device"].get<double>() == about(bytes, 0.25));
  }
}

TEST_CASE("A gather that can be avoided says how") {
  for (const char* file : {"batched_fft.mlir", "grouped_conv.mlir", "static_slice_set.mlir", "reshard_two_axes.mlir"}) {
    const nlohmann::json all = ask_about("shard", file)["collectives"];
    CAPTURE(file);
    CHECK(std::any_of(all.begin(), all.end(),
                      [](const nlohmann::json& one) { return !one["advice"].get<std::string>().empty(); }));
  }
}

TEST_CASE("Custom calls with a built-in rule keep their batch split") {
  for (const char* file : {"approx_max_k.mlir", "exported_top_k.mlir", "batched_qr.mlir", "batched_eigh.mlir"}) {
    CAPTURE(file);
    const nlohmann::json shard = ask_about("shard", file);
    for (const nlohmann::json& result : shard["results"]) CHECK(result["sharding"][0].size() == 1);
  }
}

TEST_CASE("Products have the FLOPs of XLA's cost analysis, in shard and in step") {
  for (const auto& [file, flops] : std::map<std::string, double>{{"conv_heads.hlo", 8.5899e9},
                                                                 {"conv_batched.hlo", 2.1475e9},
                                                                 {"conv_transpose.mlir", 1.7046e10},
                                                                 {"ragged_dot.mlir", 2.7488e11},
                                                                 {"pallas_matmul_estimate.mlir", 1.0995e12}}) {
    CAPTURE(file);
    CHECK(flops_in(ask_about("shard", file)) == about(flops, 0.001));
    const nlohmann::json step = ask_about("step", file);
    CHECK(step["mfu"].get<double>() * step["time_s"].get<double>() * v4().peak_flops_per_chip() == about(flops, 0.02));
  }
}

TEST_CASE("Drawn programs agree with XLA, and no step beats its MXU, HBM or link floor") {
  int programs = 0;
  int with_right_flops = 0;
  int with_right_bytes = 0;
  for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT "/tests/data/drawn")) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".json") continue;
    const nlohmann::json xla = nlohmann::json::parse(std::ifstream(path));
    const std::string file = path.replace_extension(".mlir").string();
    CAPTURE(file);
    const nlohmann::json shard = ask_json("shard " + file);
    double result_bytes = 0;
    for (size_t index = 0; index < shard["results"].size(); ++index) {
      CHECK(shard["results"][index]["sharding"] == xla["shardings"][index]);
      result_bytes += shard["results"][index]["local_bytes"].get<double>();
    }
    ++programs;
    if (flops_in(shard) == about(xla["flops"], 0.02)) ++with_right_flops;
    if (shard["bytes_sent_per_device"].get<double>() == about(xla["bytes_sent"], 0.25).margin(1024)) ++with_right_bytes;

    const nlohmann::json step = ask_json(fmt::format("step {} --overlap all --input-bytes 0", file));
    const double time = step["time_s"];
    CHECK(step["argument_bytes"] == xla["argument_bytes"]);
    CHECK(time >= flops_in(shard) / v4().peak_flops_per_chip());
    CHECK(time >= result_bytes / v4().hbm_rate.value);
    // Merging sums saves at most half, and a chip has six links.
    CHECK(time >= shard["bytes_sent_per_device"].get<double>() / 2 / (6 * v4().link_rate.value));
  }
  CHECK(programs >= 40);
  CHECK(with_right_flops >= 0.9 * programs);
  CHECK(with_right_bytes >= 0.9 * programs);
}

TEST_CASE("Arguments are told apart by their use, and --inputs overrules that") {
  CHECK(roles_in(ask_json("step " PODSIM_ROOT "/examples/sharding/decode.mlir")) == "rrrrrrrssii");
  const nlohmann::json lora = ask_about("step", "lora_one_chip.mlir");
  CHECK(lora["input_s"].get<double>() == about(v4().host_dma_setup.value + 4096 / v4().host_dma_rate.value));
  const double batch = v4().host_dma_setup.value + kGiB / v4().host_dma_rate.value;
  CHECK(ask_about("step", "large_input.mlir")["time_s"].get<double>() == about(batch));
  CHECK(ask_about("step", "large_input.mlir", "--inputs none")["input_s"] == 0);
  CHECK(ask_about("step", "lone_transpose.mlir", "--inputs arg0")["time_s"].get<double>() == about(batch));
  check_refuses("step " PODSIM_ROOT "/tests/data/programs/donated.mlir --inputs arg1", "there is no arg1");
  check_refuses("step dlrm --topology 2x2x2 --inputs arg1", "is a model");
}

TEST_CASE("Frozen weights stay on the chip on either side of a product, and a batch that is returned is no weight") {
  for (const char* file : {"lora_on_the_left.mlir", "decode_on_the_left.mlir"}) {
    const nlohmann::json step = ask_about("step", file);
    CAPTURE(file);
    const double sent = (step["input_s"].get<double>() - v4().host_dma_setup.value) * v4().host_dma_rate.value;
    CHECK(sent < 0.05 * step["argument_bytes"].get<double>());
  }
  const nlohmann::json step = ask_about("step", "autoencoder.mlir");
  CHECK(step["input_s"].get<double>() == about(v4().host_dma_setup.value + kGiB / v4().host_dma_rate.value));
}

TEST_CASE("A result is not made in memory that is still being read, and nothing moves for free") {
  CHECK(roles_in(ask_about("step", "scanned_cache.mlir")) == "sri");
  // XLA's memory analysis gives 41.4 GiB and 32.06 GiB.
  CHECK(ask_about("step", "scanned_cache.mlir")["hbm_bytes"].get<double>() == about(41.4 * kGiB, 0.05));
  CHECK(ask_about("step", "donated_operand.mlir")["hbm_bytes"].get<double>() == about(32.06 * kGiB, 0.01));
  CHECK(ask_about("step", "host_weight.mlir")["time_s"] > kGiB / v4().host_dma_rate.value);
  CHECK(ask_about("step", "looped_transpose.mlir")["time_s"] > 100 * 2 * kGiB / v4().hbm_rate.value);
}

TEST_CASE("Only a donated argument gives its memory to a result") {
  CHECK(ask_about("step", "donated.mlir")["hbm_bytes"] == 20 * kGiB);
  CHECK(ask_about("step", "not_donated.mlir")["hbm_bytes"] == 40 * kGiB);
  CHECK(ask_about("step", "donated.mlir", "--set hbm.size=21GiB")["fits"] == false);
  CHECK(ask_about("step", "lone_transpose.mlir")["time_s"] > 2 * kGiB / v4().hbm_rate.value);
  const Scratch scratch;
  const auto update = [&](const std::string& attributes) {
    return ask_json("step " + program_file(scratch, "func.func @main(%a: T " + attributes +
                                                        R"(, %u: tensor<1x1024xf32>, %i: tensor<i32>) -> T {
      %r = stablehlo.dynamic_update_slice %a, %u, %i, %i : ( T, tensor<1x1024xf32>, tensor<i32>, tensor<i32>) -> T
      return %r : T })"));
  };
  const double copy = 8 * kMiB / v4().hbm_rate.value;
  CHECK(update("{jax.buffer_donor = true}")["time_s"] < copy);
  CHECK(update("")["time_s"] > copy);
  CHECK(update("")["hbm_bytes"] == update("{jax.buffer_donor = true}")["hbm_bytes"].get<double>() + 4 * kMiB);
}

TEST_CASE("What lies on the host takes PCIe time instead of HBM") {
  const nlohmann::json momentum = ask_about("step", "host_momentum.mlir");
  CHECK(momentum["argument_bytes"] < 3.1 * kGiB);
  CHECK(momentum["hbm_bytes"] < 6 * kGiB);
  CHECK(momentum["time_s"] > 6 * kGiB / v4().host_dma_rate.value);
  const nlohmann::json offloaded = ask_about("step", "offloaded_products.mlir");
  CHECK(offloaded["hbm_bytes"] < 10 * kGiB);
  CHECK(offloaded["communication"][0]["time_s"].get<double>() == about(32 * kGiB / v4().host_dma_rate.value, 0.01));
}

TEST_CASE("A wait is charged to the collective that holds the links") {
  std::map<std::string, double> waits;
  const nlohmann::json step = ask_about("step", "small_sum_behind_gather.mlir", "--topology 2x2x2");
  for (const nlohmann::json& op : step["ops"]) waits[op["name"]] += op["time_s"].get<double>();
  CHECK(waits["all-reduce"] < 1e-3);
  CHECK(waits["all-gather"] > 5e-3);
}

TEST_CASE("A loop of unknown length makes a step a lower bound, until --trips counts it") {
  const Scratch scratch;
  const std::string file = program_file(scratch, R"(func.func @main(%a: T, %go: tensor<i1>) -> T {
    %r = stablehlo.while(%x = %a) : T cond { stablehlo.return %go : tensor<i1> } do {
      %p = stablehlo.dot %x, %x : ( T, T) -> T loc(#where)
      stablehlo.return %p : T }
    return %r : T }
    #where = loc("jit(f)/Block_0/dot_general"("/home/model.py":62:4)))");
  const nlohmann::json once = ask_json("step " + file);
  const nlohmann::json counted = ask_json("step --trips 7 " + file);
  CHECK(once["at_least"] == true);
  CHECK(counted["at_least"] == false);
  CHECK(counted["mxu_s"].get<double>() == about(7 * once["mxu_s"].get<double>(), 1e-7));
  CHECK(flops_in(ask_json("shard --trips 7 " + file)) == 7 * 2 * kGiB);
  CHECK(counted["ops"][0]["name"] == "Block_0/dot_general");
  CHECK(counted["ops"][0]["source"] == "model.py:62");
  check_refuses("step --trips 7 " PODSIM_ROOT "/tests/data/programs/donated.mlir", "no loop of unknown length");
}

TEST_CASE("A sum over an axis that crosses slices sends a chip's share through the hosts") {
  const Scratch scratch;
  const auto waits = [&](const std::string& mesh, const std::string& options) {
    const std::string file = program_file(scratch, "sdy.mesh @m = <[" + mesh + R"(]>
      func.func @main(%a: T {sdy.sharding = #sdy.sharding<@m, [{}, {"x", "dcn"}]>}, %b: T)
          -> ( T {sdy.sharding = #sdy.sharding<@m, [{}, {}]>}) {
        %r = stablehlo.dot %a, %b : ( T, T) -> T
        return %r : T })");
    return ask_json(fmt::format("step {} --topology 2x2x2 --set host.lateness=0 {}", file,
                                options))["exposed_communication_s"]
        .get<double>();
  };
  // Each of a host's four chips sends 2 x 3/4 of an eighth of the 4 MiB.
  const double crossing = 2 * v4().host_dma_setup.value + 6 * v4().host_network_latency.value +
                          4 * 1.5 * (4 * kMiB / 8) / v4().host_network_rate.value;
  const double within = waits(R"("dcn"=1, "x"=8)", "");
  CHECK(waits(R"("dcn"=4, "x"=8)", "--slices 4") == about(within + crossing, 1e-6));
  CHECK(waits(R"("x"=8, "dcn"=4)", "--slices 4") == about(within + crossing, 1e-6));
}

TEST_CASE("A plan tries each way to lay a program's mesh, and step repeats it") {
  const std::string file = PODSIM_ROOT "/examples/labs/layer.mlir";
  const nlohmann::json plans = ask_json("plan --chips 64 --allow-split-physical-axes " + file)["plans"];
  // The four chips of `model` make a line or a square, and the sides of a cube are alike.
  REQUIRE(plans.size() == 2);
  for (const nlohmann::json& plan : plans) {
    const std::string mesh = plan["mesh"];
    const std::string option = mesh == "data=16,model=4" ? "" : "--mesh " + mesh;
    CHECK(ask_json(fmt::format("step {} --topology 4x4x4 {}", file, option))["time_s"] == plan["time_s"]);
  }
  CHECK(run_podsim("plan --chips 64 " + file).out.starts_with("The only plan"));
  check_refuses("step --topology 4x4x4 --mesh data=4x4x1,model=4x1x1 " + file, "they must multiply");
}

}  // namespace podsim::testing
