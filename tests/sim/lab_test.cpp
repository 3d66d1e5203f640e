#include "sim/studies/lab/lab.h"

#include "base/text.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

// The findings of the checks that fail, once the file has had a text replaced.
std::string failures_of(int lab, const std::string& file, const std::string& from = "", const std::string& to = "") {
  std::string text = must(Files().read(fmt::format("{}/examples/labs/{}", PODSIM_ROOT, file)));
  if (!from.empty()) {
    REQUIRE(text.find(from) != std::string::npos);
    text = replace_all(text, from, to);
  }
  const Scratch scratch;
  const std::string own = scratch.write("answer" + file.substr(file.rfind('.')), text);
  const Result<sim::LabResult> result = try_study<sim::LabSpec>(fmt::format("{} {}", lab, own));
  if (!result.ok()) return message_of(result.status());
  std::string findings;
  for (const sim::LabResult::Check& check : result->checks) findings += check.is_met ? "" : check.finding + "\n";
  return findings;
}

}  // namespace

TEST_CASE("Each lab's answer solves it, and its starting file does not") {
  const std::vector<std::pair<std::string, std::string>> files{
      {"one_mxu.s", "four_mxus.s"}, {"one_buffer.s", "two_buffers.s"}, {"bugs_3.s", "bugs_0.s"},
      {"ring.s", "ring.s"},         {"halfway.csv", "ends.csv"},       {"layer.mlir", "layer.mlir"},
      {"pages.mlir", "pages.mlir"}, {"switches.csv", "switches.csv"}};
  for (int lab = 1; const auto& [start, answer] : files) {
    CAPTURE(lab);
    CHECK_FALSE(failures_of(lab, start).empty());
    CHECK(failures_of(lab++, "answers/" + answer).empty());
  }
  CHECK(failures_of(7, "mend_c.mlir").empty());
}

TEST_CASE("A ring that works its sums out without sending fails its lab") {
  const Scratch scratch;
  scratch.write("alone.s", R"(.const CHIPS = 4
.const CHUNK = 4KiB
.buffer data vmem s32[CHIPS * CHUNK / 4]
.fill data iota CHIPS * (CHIPS - 1) / 2, CHIPS
exit
)");
  const sim::LabResult result = study<sim::LabSpec>("4 alone.s");
  CHECK_FALSE(result.is_solved());
  CHECK(result.checks[0].finding.find("too little") != std::string::npos);
}

TEST_CASE("Plausible wrong answers fail their labs, for the right reason") {
  struct Wrong {
    int lab;
    std::string file;
    std::string from;
    std::string to;
    std::string finding;
  };
  const std::string gather =
      "dma.remote data[chunk], data[chunk], CHUNK, sent, arrived, 0, next.x\n"
      "  sadd chunk, chunk, (CHIPS - 1) * CHUNK\n  srem chunk, chunk, size(data)\n"
      "  dma.wait sent, CHUNK\n  dma.wait arrived, CHUNK";
  const std::string gather_tails =
      "dma.remote data[chunk + CHUNK - 4KiB], data[chunk + CHUNK - 4KiB], 4KiB, sent, arrived, 0, next.x\n"
      "  sadd chunk, chunk, (CHIPS - 1) * CHUNK\n  srem chunk, chunk, size(data)\n"
      "  dma.wait sent, 4KiB\n  dma.wait arrived, 4KiB";
  const std::vector<Wrong> answers{
      {1, "answers/four_mxus.s", "mxu.latch mxu3", "", "values are wrong"},
      {1, "answers/four_mxus.s", "size(rows) + AHEAD * ROUND", "size(rows)", "values are wrong"},
      {1, "answers/four_mxus.s", "rows[s0 + 12KiB]", "rows[s0 + 8KiB]", "values are wrong"},
      {1, "answers/four_mxus.s", "AHEAD = 8", "AHEAD = 2", "it takes"},
      {1, "answers/four_mxus.s", "AHEAD = 8", "AHEAD = 40", "it hangs"},
      {2, "answers/two_buffers.s", "dma.wait arrived[half], TILE", "dma.wait arrived[half], TILE / 2",
       "semaphore-leak"},
      {2, "answers/two_buffers.s", "sxor start, start, TILE", "", "values are wrong"},
      {2, "answers/two_buffers.s", "x[s0 + TILE]", "x[s0]", "values are wrong"},
      {2, "answers/two_buffers.s", "sadd s3, start, TILE", "sadd s3, start, 4KiB", "values are wrong"},
      {2, "answers/two_buffers.s", "sxor start, start, TILE", "", "race on"},
      {2, "one_buffer.s", "delay WORK", "", "0 cycles in delays"},
      {2, "answers/two_buffers.s", "vmem 2 * TILE", "vmem 16 * TILE", "VMEM"},
      {3, "answers/bugs_1.s", "", "", "race on tile"},
      {3, "answers/bugs_0.s", "size(x), TILE", "size(x) - TILE, TILE", "values are wrong"},
      {3, "answers/bugs_0.s", ".sem", ".unchecked bounds\n.sem", "switches them off"},
      {4, "answers/ring.s", gather, gather_tails, "values are wrong"},
      {4, "answers/ring.s", "for s0, 0, CHIPS - 1", "for s0, 0, 3", "assertion"},
      {4, "answers/ring.s", "dma.wait sent, CHUNK", "", "semaphore-leak"},
      {6, "answers/layer.mlir", "tanh", "negate", "differ"},
      {5, "halfway.csv", "1MiB", "1GiB", "twisted"},
      {6, "answers/layer.mlir", "\"model\"}", "}", "of 17.59 TFLOP"},
      {6, "layer.mlir", "65536", "1024", "differ"},
      {7, "mend_a.mlir", "", "", "bounds-check"},
      {7, "mend_b.mlir", "", "", "bounds-check"},
      {7, "mend_d.mlir", "", "", "hangs"},
      {8, "switches.csv", "0 1 2\n", "1 2 0\n", "it is"},
      {8, "../wirings/best_128.csv", "", "", "another shape"}};
  for (const Wrong& wrong : answers) {
    const std::string findings = failures_of(wrong.lab, wrong.file, wrong.from, wrong.to);
    CAPTURE(wrong.lab, wrong.from, findings);
    CHECK(findings.find(wrong.finding) != std::string::npos);
  }
}

}  // namespace podsim::testing
