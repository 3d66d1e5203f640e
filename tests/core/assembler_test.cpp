#include <sstream>

#include "support/programs.h"

namespace podsim::testing {

TEST_CASE("Assembly reads the same however it was typed") {
  CHECK(printed_by("\xEF\xBB\xBF.CONST n, 2\r\n\r\nStart:\tSADD S1,n,0x10 ; add\r\n  Print s1 // show\r\n") == "18");
  CHECK(run_program(".const N = 1\nprint N", "N=4KiB").printed.at(0).text == "4096");
}

TEST_CASE("A mistake in assembly gets its place and a caret and a suggestion") {
  check_refused(try_program("\n  vdl v0, vmem\n"),
                "t.s:2:3: unknown instruction 'vdl'; did you mean vld?\n      vdl v0, vmem\n      ^");
  check_refused(try_program("jump lop\nsmov v0, 1\nloop: exit"),
                "did you mean loop?\n    jump lop\n         ^\nt.s:2:6: expected a scalar register");
  const std::vector<std::pair<std::string, const char*>> mistakes{
      {"sadd s0, s1", "the form is `sadd sd, a, b`"},
      {"vadd v0, v0, v0", "vadd.f32 or vadd.s32"},
      {".buffer x vmem int8[4]\n.fill x 200", "does not fit int8"},
      {".buffer x hbm f64[4]", "unknown type"},
      {"for s0, 0, 2\nfor s0, 0, 2\nend\nend", "same register"},
      {"vmov v0, 1.0", "vmov.f32"},
      {"smov s0, 1, 2", "too many operands"},
      {"smov s32, 1", "no register s32"},
      {"smov core, 1", "read-only"},
      {"smov s0, s1 + 1", "only constants"},
      {"smov s0, 1 / 0", "division by zero"},
      {"smov s0, 1 << 62 << 2", "64 bits"},
      {"smov s0, 1.5", "whole number"},
      {".const TILE = 1\nsmov s0, TLIE", "did you mean TILE?"},
      {".buffer x hbm 4KiB\nvld v0, x", "x is in HBM"},
      {".buffer x vmem 17MiB\nexit", "need 17 MiB of VMEM, and v4 has 16 MiB"},
      {".sem a\n.sem a\nexit", "already defined on line 1"},
      {".buffer x vmem 4KiB\nvld v0, x[s3 + s4]", "not the register 's4'; compute with registers"},
      {".buffr x", "did you mean .buffer?"},
      {"mxu.latch mxu4", "mxu0, mxu1, mxu2 and mxu3"},
      {"for s0, 0, 4", "no `end`"},
      {"end", "no `for`"},
      {"print \"a", "never closed"},
      {".cores 3\nexit", "2 cores"},
      {"# nothing", "no instructions"},
      {"smov s0, " + std::string(5000, '('), "200 levels"},
      {repeated("what\n", 50), "There may be more."}};
  for (const auto& [text, words] : mistakes) check_refused(try_program(text), words);
  check_refused(try_program(".const TILES = 1\nexit", "TILE=2"), "did you mean TILES?");
}

TEST_CASE("A disassembled program runs the same") {
  int programs = 0;
  for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT "/examples/programs")) {
    const std::string file = "'" + entry.path().string() + "'";
    const sim::RunResult original = run_kernel(file);
    const sim::RunResult again = run_program(emitted<sim::RunSpec>(file, "asm"));
    CAPTURE(file);
    CHECK(original.outcome == "completed");
    CHECK(again.cycles.value == original.cycles.value);
    CHECK(again.printed.at(0).text == original.printed.at(0).text);
    ++programs;
  }
  CHECK(programs >= 5);
}

}  // namespace podsim::testing
