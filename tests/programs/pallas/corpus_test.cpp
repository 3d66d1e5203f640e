// tests/data/pallas has kernels that JAX 0.9 and 0.10 lowered, with the results that NumPy gives, and faulty ones with
// the lines of Python that a diagnosis may name.
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>

#include <set>
#include "base/files/text_file.h"
#include "base/text.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

using nlohmann::json;

// A working directory that sees the kernels' folders.
class KernelFolder : public Scratch {
 public:
  KernelFolder() {
    for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT "/tests/data/pallas"))
      std::filesystem::create_symlink(entry.path(), entry.path().filename());
  }
};

json kernel_cases() { return json::parse(std::ifstream(PODSIM_ROOT "/tests/data/pallas/cases.json")); }

std::string files_of(const json& one, const char* option, const char* stem, const char* count) {
  std::string all;
  for (int index = 0; index < one[count]; ++index)
    all += fmt::format(" {0} {1}{2}={3}/{1}{2}.npy", option, stem, index, one["name"].get<std::string>());
  return all;
}

std::string slice_of(const json& one) {
  return one["topology"].is_null() ? "" : " --topology " + one["topology"].get<std::string>();
}

std::string run_of(const json& one) { return "run " + one["name"].get<std::string>() + "/input.mlir" + slice_of(one); }

json report_of(const std::string& arguments) { return json::parse(run_podsim(arguments + " --json").out); }

std::vector<json> blamed_in(const json& report) {
  if (report["outcome"] == "halted") return {report["halt"]};
  if (report["outcome"] == "hung") return report["waiters"];
  return {report["races"].at(0)["first"], report["races"].at(0)["second"]};
}

std::string with_bytecode(const std::string& path, const auto& change) {
  std::string text = must(read_text_file(path));
  const size_t start = text.find("TUzvUg");
  const size_t length = text.find('\\', start) - start;
  std::string bytecode;
  REQUIRE(absl::Base64Unescape(text.substr(start, length), &bytecode));
  return text.replace(start, length, absl::Base64Escape(change(bytecode)));
}

}  // namespace

TEST_CASE("Right Pallas kernels give NumPy's values without a race") {
  const KernelFolder folder;
  for (const json& one : kernel_cases()) {
    if (one["outcome"] != "completed") continue;
    CAPTURE(one["name"]);
    const Outcome outcome = run_podsim(
        fmt::format("{}{}{} --check races --tolerance {}", run_of(one), files_of(one, "--fill", "arg", "arguments"),
                    files_of(one, "--expect", "result", "results"), one["tolerance"].get<double>()));
    CHECK(outcome.err.empty());
    CHECK(outcome.exit_code == 0);
  }
  CHECK(run_podsim("run softmax/input.mlir --fill arg0=softmax/arg0.npy --expect result0=softmax/arg0.npy").exit_code ==
        5);
}

TEST_CASE("Faulty Pallas kernels end as on a chip and name their lines of Python") {
  const KernelFolder folder;
  for (const json& one : kernel_cases()) {
    if (one["outcome"] == "completed") continue;
    CAPTURE(one["name"]);
    const json report = report_of(run_of(one) + files_of(one, "--fill", "arg", "arguments") + " --check races");
    REQUIRE(report["outcome"] == (one["outcome"] == "race" ? json("completed") : one["outcome"]));
    if (one["outcome"] == "halted") CHECK(report["halt"]["cause"] == one["cause"]);
    std::set<json> sources;
    for (const int line : one["lines"]) sources.insert(fmt::format("kernels.py:{}", line));
    for (const json& blamed : blamed_in(report)) {
      CAPTURE(blamed["source"]);
      CHECK(sources.contains(blamed["source"]));
    }
  }
}

TEST_CASE("The assembly of a Pallas kernel takes the same cycles as the kernel") {
  const KernelFolder folder;
  for (const std::string name :
       {"matmul", "flash_attention", "double_buffer", "ragged_blocks", "ring_reduce_scatter"}) {
    CAPTURE(name);
    const std::string slice = name.starts_with("ring") ? " --topology 2x2x1" : "";
    const std::string run = fmt::format("run {}/input.mlir{}", name, slice);
    folder.write("kernel.s", run_podsim(run + " --emit asm").out);
    CHECK(ask_json("run kernel.s" + slice)["cycles"] == ask_json(run)["cycles"]);
  }
}

TEST_CASE("A large Pallas matmul runs just under the peak in run and in step") {
  const KernelFolder folder;
  const double flops = 2.0 * 8192 * 8192 * 8192;
  const double at_peak = flops / 275e12;
  const double time = ask_json("run timing/matmul_8192.mlir")["time_s"];
  CHECK(time > at_peak);
  CHECK(time < 1.5 * at_peak);
  CHECK(ask_json("step timing/matmul_8192.mlir")["time_s"] == about(time, 0.05));
  CHECK(ask_json("shard timing/matmul_8192.mlir")["dot_flops_per_device"] == about(flops));
}

TEST_CASE("A Pallas ring is no faster than its links") {
  const KernelFolder folder;
  const double on_links = 3.0 * (64 << 20) / v4().link_rate.value;
  const double time = ask_json("run timing/all_gather_256mib.mlir --topology 2x2x1")["time_s"];
  CHECK(time > on_links);
  CHECK(time < 1.15 * on_links);
}

TEST_CASE("Faults and campaigns strike Pallas kernels") {
  const KernelFolder folder;
  const std::string ring = "run ring_all_gather/input.mlir --topology 2x2x1 --fill arg0=ring_all_gather/arg0.npy";
  CHECK(report_of(ring + " --fault lost-signal:1")["outcome"] == "hung");
  CHECK(report_of(ring + " --fault doubled-signal:1")["halt"]["cause"] == "semaphore-leak");
  CHECK(report_of(ring + " --fault link:0-2@100ns")["halt"]["cause"] == "network");
  // The flipped word is gathered by all four chips, and it is also still in the input.
  const json flipped = report_of(ring + " --check values --fault hbm:0:arg0+64:30@0us");
  CHECK(flipped["effect"] == "wrong-values");
  CHECK(flipped["values_wrong"] >= 4);

  folder.write("c.toml", R"(slices = ["2x2x1"]
trials = 4
[workload]
run = "ring_all_gather/input.mlir"
[[faults]]
kind = "link"
count = [1]
during = "0us..0.1us"
)");
  CHECK(ask_json("campaign c.toml")["points"][0]["outcomes"]["halted"] > 0);
}

TEST_CASE("A step says what it assumed about a table that steers a kernel") {
  const KernelFolder folder;
  const std::string assumption = ask_json("step prefetch_blocks/input.mlir")["kernels"].at(0)["assumption"];
  CHECK(assumption.find("operand 0 (int32") != std::string::npos);
}

TEST_CASE("What podsim cannot run of a Pallas program is refused with the cause") {
  const KernelFolder folder;
  check_refuses("run timing/matmul_vmem_overflow.mlir", "VMEM");
  check_refuses("run prefetch_blocks/input.mlir", "--fill arg0=");
  check_refuses("run softmax/input.mlir --fill arg0=matmul/arg1.npy", "(32, 256)");
  check_refuses("run integer_masks/input.mlir --fill arg0=softmax/arg0.npy", "float32");
  check_refuses("run ring_all_gather/input.mlir", "--topology");
  check_refuses("run softmax/input.mlir --kernel 3", "no kernel");

  const auto rename_exp = [](const std::string& bytes) {
    return absl::StrReplaceAll(bytes, {{"math.exp", "math.foo"}});
  };
  folder.write("unknown.mlir", with_bytecode("softmax/input.mlir", rename_exp));
  check_refuses("run unknown.mlir", "math.foo");
  check_refuses("run unknown.mlir", "kernels.py:");
  folder.write("cut.mlir",
               with_bytecode("softmax/input.mlir", [](const std::string& bytes) { return bytes.substr(0, 300); }));
  check_refuses("run cut.mlir", "cut.mlir:");
}

TEST_CASE("Saving replaces an earlier array and nothing else") {
  const KernelFolder folder;
  const std::string run = "run softmax/input.mlir --fill arg0=softmax/arg0.npy ";
  for (int time = 0; time < 2; ++time) CHECK(run_podsim(run + "--save result0=y.npy").exit_code == 0);
  CHECK(run_podsim(run + "--expect result0=y.npy --tolerance 0").exit_code == 0);
  check_refuses("run softmax/input.mlir --fill arg0=y.npy --save result0=./y.npy", "already uses");
  check_refuses(run + "--save result0=" + folder.write("notes.npy", "mine"), "left alone");
}

}  // namespace podsim::testing
