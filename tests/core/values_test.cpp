#include "core/units/memory.h"
#include "support/programs.h"

namespace podsim::testing {
namespace {

// The first element of a vector instruction's result.
std::string first_word(const std::string& lines) {
  const std::string all = printed_by(lines + "\nprint v0\n");
  return all.substr(1, all.find(' ') - 1);
}

}  // namespace

TEST_CASE("Scalar instructions compute what the reference says") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"ssub s0, 3, 5", "-2"},
      {"smul s0, 1GiB, 32", "34359738368"},
      {"sdiv s0, -7, 2", "-3"},
      {"srem s0, -7, 2", "-1"},
      {"sand s0, 6, 3", "2"},
      {"sor s0, 6, 3", "7"},
      {"sxor s0, 6, 3", "5"},
      {"sshl s0, 3, 4", "48"},
      {"sshr s0, -16, 2", "-4"},
      {"sadd.s32 s0, 0x7fffffff, 1", "-2147483648"},
      {"ssub.s32 s0, -0x80000000, 1", "2147483647"},
      {"smul.s32 s0, 65537, 65536", "65536"},
      {"slt s0, -1, 0", "1"},
      {"seq s0, -1, 0", "0"},
      {"ssel s0, 0, 4, 5", "5"},
      {"ssel s0, -2, 4, 5", "4"},
      {"sst.s64 smem[8], 32GiB\nsld.s64 s0, smem[8]", "34359738368"},
      {"smin s0, 2, -1", "-1"},
      {"smax s0, 2, -1", "2"},
      {"smov s0, 2 + 3 * (4 - 1) << 1", "22"},
      {"sdiv s0, 0x8000000000000000, -1", "-9223372036854775808"},
      {"sst smem[8], -5\nsld s0, smem[8]", "-5"},
      {"delay 70\nsclock s0", "70"},
      {".sem a\nsem.signal a, 3\nsem.read s0, a\nsem.wait a, 3", "3"},
      {"for s1, 0, 10, 3\nfor s2, 0, s1\nsadd s0, s0, 1\nend\nend", "18"}};
  for (const auto& [lines, expected] : cases) CHECK(printed_by(std::string(lines) + "\nprint s0") == expected);
}

TEST_CASE("Vector instructions compute what the reference says") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"vmov.f32 v0, 1/128", "0.0078125"},
      {"vmax.f32 v0, -inf, 1 - 2 * (1.5 + 1)", "-4"},
      {"vsub.f32 v0, 1.5, 4", "-2.5"},
      {"smov s0, 3\nvmul.f32 v0, s0, 1e-1", "0.3"},
      {"vmin.f32 v0, 2, -3", "-3"},
      {"vmax.f32 v0, 2, -3", "2"},
      {"vsub.s32 v0, 2, 5", "-3"},
      {"vmul.s32 v0, -4, 5", "-20"},
      {"vand v0, 6, 3", "2"},
      {"vor v0, 6, 3", "7"},
      {"vxor v0, 6, 3", "5"},
      {"vshl v0, 3, 4", "48"},
      {"vshr v0, -16, 2", "-4"},
      {"vmov v1, -7\nvcvt.f32 v0, v1\nvmul.f32 v0, v0, 0.5", "-3.5"},
      {"vmov.f32 v1, -2.9\nvcvt.s32 v0, v1", "-2"},
      {"vshr.u32 v0, -16, 28", "15"},
      {"vmin.s32 v0, 2, -3", "-3"},
      {"vmax.s32 v0, 2, -3", "2"},
      {"vclz v0, 255", "24"},
      {"vpopcount v0, -2", "31"},
      {"vfloor v0, -2.5", "-3"},
      {"vround v0, 2.5", "2"},
      {"vsqrt v0, 2.25", "1.5"},
      {"vdiv.f32 v0, 3, 4", "0.75"},
      {"vdiv.s32 v0, -7, 2", "-3"},
      {"vdiv.s32 v0, 7, 0", "-1"},
      {"vdiv.u32 v0, -1, 0x10000000", "15"},
      {"vmov v1, 9\nvle.f32 m0, 1, 1\nmst vmem, m0\nmld m1, vmem\nvsel v0, m1, v1, v2", "9"},
      {"vmov v2, 0x1ffff\nvpack.s16 v3, v1, v2\nvunpack.s16 v0, v3, 1", "-1"},
      {"vmov v2, 200\nvpack.s16 v3, v1, v2\nvpack.int8 v3, v1, v3\nvunpack.int8 v0, v3, 3", "-56"},
      {"viota v1\nvrows v0, v1, 5", "640"},
      {"viota v1\nvst vmem, v1\nvld.rows v0, vmem[1024], 512, 1, 512", "256"},
      {"vexp2 v0, -2", "0.25"},
      {"vlog2 v0, 32", "5"},
      {"vtanh v0, 100", "1"},
      {"vrcp v0, 8", "0.125"},
      {"vrsqrt v0, 16", "0.25"},
      {"vmov v1, 9\nvlt.s32 m0, -1, 1\nveq.f32 m1, 1, 2\nmnot m1, m1\nmand m0, m0, m1\nvsel v0, m0, v1, v2", "9"},
      // 1 + 2^-8 lies half way between two values of bf16, and goes to the even one; 1 + 3 x 2^-8 likewise.
      {"vmov.f32 v1, 1.00390625\nvpack.bf16 v3, v1, v2\nvunpack.lo v0, v3", "1"},
      {"vmov.f32 v2, 1.01171875\nvpack.bf16 v3, v1, v2\nvunpack.hi v0, v3", "1.015625"},
      {"viota v1\nvcvt.f32 v1, v1\nxlu.sum xlu0, v1\nxlu.pop v0, xlu0", "8128"},
      {"viota v1\nxlu.rotate xlu0, v1, 3\nxlu.pop v0, xlu0", "125"},
      {"viota v1\nvmov v2, 77\nxlu.permute xlu0, v1, v2\nxlu.pop v0, xlu0", "77"}};
  for (const auto& [lines, expected] : cases) {
    CAPTURE(lines);
    CHECK(first_word(lines) == expected);
  }
  CHECK(printed_by(".buffer x vmem s32[1024]\n.fill x 7\nviota v0\nvlt.s32 m0, v0, 2\nvst x, v0, m0\nvextract s0, v0, "
                   "1000\nprint x, s0") == "[0 1 7 7 7 7 7 7 ...] 1000");
}

TEST_CASE("A transpose and a strided DMA move each element to its place") {
  const sim::RunResult result = run_program(R"(
    .buffer x hbm f32[128 * 256]
    .buffer tile vmem f32[128 * 128]
    .sem done
    .fill x iota
    dma.strided tile, x[512], 512, done, 128, 512, 1024   # the right half of 128 x 256
    dma.wait done, size(tile)
    for s0, 0, size(tile), 4KiB
      vld v0, tile[s0]
      xlu.transpose xlu0, v0
    end
    for s0, 0, size(tile), 4KiB
      xlu.pop v0, xlu0
      vst tile[s0], v0
    end)",
                                            "--dump tile");
  std::vector<double> expected;
  for (int row = 0; row < 128; ++row) {
    for (int column = 0; column < 128; ++column) expected.push_back(column * 256 + 128 + row);
  }
  CHECK(result.dumps.at(0).values == expected);
}

TEST_CASE("A load that does not wait for its DMA sees the old values") {
  const std::string start =
      ".buffer x hbm s32[1024]\n.buffer y vmem s32[1024]\n.sem done\n.fill x 5\ndma y, x, 4KiB, done\n";
  CHECK(first_word(start + "vld v0, y\ndma.wait done, 4KiB") == "0");
  CHECK(first_word(start + "dma.wait done, 4KiB\nvld v0, y") == "5");
}

TEST_CASE("Memories say when they have run out of room") {
  core::MemoryRoom room{1 << 20};
  core::Memories memories(v4(), 1, room);
  const std::vector<char> ones(1 << 20, 1);
  memories.of(core::Space::kHbm, {}).write(0, ones.data(), 1 << 20);
  CHECK(room.load() == 0);
  memories.of(core::Space::kVmem, {}).write(0, ones.data(), 1);
  CHECK(room.load() < 0);
}

TEST_CASE("Without bounds checks an overrun corrupts the next buffer and CMEM wraps") {
  const std::string start =
      ".unchecked bounds\n.buffer a vmem 4KiB\n.buffer b vmem s32[1024]\n.buffer c cmem s32[1024]\n.fill c 8\n";
  CHECK(printed_by(start + "vmov v0, 3\nvst a[4KiB], v0\nprint b").starts_with("[3 "));
  CHECK(first_word(start + "vld.cmem v0, c[128MiB]") == "8");
}

}  // namespace podsim::testing
