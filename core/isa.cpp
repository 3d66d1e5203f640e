#include "core/isa.h"

#include <array>

namespace podsim::core {
namespace {

// clang-format off
constexpr auto kOpcodes = std::to_array<Opcode>({
    {"smov", Op::kSmov, Kind::kScalar, "Ss", "sd, a", "sd = a"},
    {"sadd", Op::kSadd, Kind::kScalar, "Sss", "sd, a, b", "sd = a + b"},
    {"ssub", Op::kSsub, Kind::kScalar, "Sss", "sd, a, b", "sd = a - b"},
    {"smul", Op::kSmul, Kind::kScalar, "Sss", "sd, a, b", "sd = a x b"},
    {"sdiv", Op::kSdiv, Kind::kScalar, "Sss", "sd, a, b", "sd = a / b, towards zero"},
    {"srem", Op::kSrem, Kind::kScalar, "Sss", "sd, a, b", "sd = the remainder of a / b"},
    {"sand", Op::kSand, Kind::kScalar, "Sss", "sd, a, b", "Bitwise and"},
    {"sor", Op::kSor, Kind::kScalar, "Sss", "sd, a, b", "Bitwise or"},
    {"sxor", Op::kSxor, Kind::kScalar, "Sss", "sd, a, b", "Bitwise exclusive or"},
    {"sshl", Op::kSshl, Kind::kScalar, "Sss", "sd, a, b", "Shift left"},
    {"sshr", Op::kSshr, Kind::kScalar, "Sss", "sd, a, b", "Shift right, keeping the sign"},
    {"smin", Op::kSmin, Kind::kScalar, "Sss", "sd, a, b", "The smaller"},
    {"smax", Op::kSmax, Kind::kScalar, "Sss", "sd, a, b", "The larger"},
    {"sadd.s32", Op::kSadd32, Kind::kScalar, "Sss", "sd, a, b", "a + b, wrapped to 32 bits"},
    {"ssub.s32", Op::kSsub32, Kind::kScalar, "Sss", "sd, a, b", "a - b, likewise"},
    {"smul.s32", Op::kSmul32, Kind::kScalar, "Sss", "sd, a, b", "a x b, likewise"},
    {"slt", Op::kSlt, Kind::kScalar, "Sss", "sd, a, b", "1 if a < b, or else 0"},
    {"seq", Op::kSeq, Kind::kScalar, "Sss", "sd, a, b", "1 if a = b, or else 0"},
    {"ssel", Op::kSsel, Kind::kScalar, "Ssss", "sd, test, a, b", "a unless the test is 0, and then b"},
    {"sclock", Op::kSclock, Kind::kSync, "S", "sd", "sd = the cycle"},
    {"sld", Op::kSld, Kind::kSmemLoad, "Sn", "sd, address", "Load an s32 from SMEM"},
    {"sst", Op::kSst, Kind::kSmemStore, "ns", "address, a", "Store an s32 in SMEM"},
    {"sld.s64", Op::kSld64, Kind::kSmemLoad, "Sn", "sd, address", "Load all 64 bits"},
    {"sst.s64", Op::kSst64, Kind::kSmemStore, "ns", "address, a", "Store all 64 bits"},
    {"jump", Op::kJump, Kind::kScalar, "l", "label", "Go to the label"},
    {"beq", Op::kBeq, Kind::kScalar, "ssl", "a, b, label", "Go there if a = b"},
    {"bne", Op::kBne, Kind::kScalar, "ssl", "a, b, label", "Go there if a != b"},
    {"blt", Op::kBlt, Kind::kScalar, "ssl", "a, b, label", "Go there if a < b"},
    {"bge", Op::kBge, Kind::kScalar, "ssl", "a, b, label", "Go there if a >= b"},
    {"delay", Op::kDelay, Kind::kSync, "s", "cycles", "Do nothing for so long"},
    {"exit", Op::kExit, Kind::kSync, "", "", "Leave the kernel, as after the last line"},
    {"launch", Op::kLaunch, Kind::kSync, "s", "id", "End this launch, and go on in the next, which has this id"},
    {"illegal", Op::kIllegal, Kind::kScalar, "", "", "An illegal instruction: halts as uncategorized"},
    {"print", Op::kPrint, Kind::kSync, "p?ppppppp", "item[, item...]", "Print text, registers, constants or buffers"},
    {"scheckeq", Op::kCheckEq, Kind::kScalar, "ss?t", "a, b[, message]", "Halt unless a = b"},
    {"scheckne", Op::kCheckNe, Kind::kScalar, "ss?t", "a, b[, message]", "Halt unless a != b"},
    {"schecklt", Op::kCheckLt, Kind::kScalar, "ss?t", "a, b[, message]", "Halt unless a < b"},
    {"scheckge", Op::kCheckGe, Kind::kScalar, "ss?t", "a, b[, message]", "Halt unless a >= b"},
    {"scheckbetween", Op::kCheckBetween, Kind::kScalar, "sss?t", "a, low, high[, message]", "Halt unless low <= a <= high"},
    {"scheckbounds", Op::kCheckBounds, Kind::kScalar, "sss?tt", "first, count, size[, what[, access]]", "Fail a bounds check unless those indices lie in 0 to size - 1"},
    {"vld", Op::kVld, Kind::kLoad, "Vw", "vd, address", "Load 4 KiB from VMEM"},
    {"vld.cmem", Op::kVldCmem, Kind::kCmemLoad, "Vc", "vd, address", "Load 4 KiB from CMEM"},
    {"vst", Op::kVst, Kind::kStore, "wv?m", "address, va[, mask]", "Store 4 KiB in VMEM, or the words of the mask"},
    {"vld.rows", Op::kVldRows, Kind::kLoad, "Vwkkk", "vd, address, bytes, rows, stride", "Load rows of 128, 256 or 512 bytes, and zeros after them"},
    {"vst.rows", Op::kVstRows, Kind::kStore, "wvkkk", "address, va, bytes, rows, stride", "Store the first rows"},
    {"mld", Op::kMld, Kind::kLoad, "Mw", "md, address", "Load a mask: the words that are not 0"},
    {"mst", Op::kMst, Kind::kStore, "wm", "address, ma", "Store a mask as 1s and 0s"},
    {"vmov", Op::kVmov, Kind::kVector, "Vi", "vd, a", "Copy a vector, or put an s32 in every word"},
    {"vmov.f32", Op::kVmovF, Kind::kVector, "Vf", "vd, a", "Put an f32 in every word"},
    {"viota", Op::kViota, Kind::kVector, "V", "vd", "Number the words from 0 to 1023"},
    {"vadd.f32", Op::kVaddF, Kind::kAdd, "Vff", "vd, a, b", "vd = a + b"},
    {"vsub.f32", Op::kVsubF, Kind::kAdd, "Vff", "vd, a, b", "vd = a - b"},
    {"vmul.f32", Op::kVmulF, Kind::kMultiply, "Vff", "vd, a, b", "vd = a x b"},
    {"vmin.f32", Op::kVminF, Kind::kVector, "Vff", "vd, a, b", "The smaller"},
    {"vmax.f32", Op::kVmaxF, Kind::kVector, "Vff", "vd, a, b", "The larger"},
    {"vadd.s32", Op::kVaddS, Kind::kVector, "Vii", "vd, a, b", "vd = a + b"},
    {"vsub.s32", Op::kVsubS, Kind::kVector, "Vii", "vd, a, b", "vd = a - b"},
    {"vmul.s32", Op::kVmulS, Kind::kMultiply, "Vii", "vd, a, b", "vd = a x b"},
    {"vand", Op::kVand, Kind::kVector, "Vii", "vd, a, b", "Bitwise and"},
    {"vor", Op::kVor, Kind::kVector, "Vii", "vd, a, b", "Bitwise or"},
    {"vxor", Op::kVxor, Kind::kVector, "Vii", "vd, a, b", "Bitwise exclusive or"},
    {"vshl", Op::kVshl, Kind::kVector, "Vii", "vd, a, b", "Shift left"},
    {"vshr", Op::kVshr, Kind::kVector, "Vii", "vd, a, b", "Shift right, keeping the sign"},
    {"vshr.u32", Op::kVshrU, Kind::kVector, "Vii", "vd, a, b", "Shift right, filling with zeros"},
    {"vmin.s32", Op::kVminS, Kind::kVector, "Vii", "vd, a, b", "The smaller"},
    {"vmax.s32", Op::kVmaxS, Kind::kVector, "Vii", "vd, a, b", "The larger"},
    {"vclz", Op::kVclz, Kind::kVector, "Vi", "vd, a", "Count the leading zeros"},
    {"vpopcount", Op::kVpopcount, Kind::kVector, "Vi", "vd, a", "Count the ones"},
    {"vfloor", Op::kVfloor, Kind::kVector, "Vf", "vd, a", "Round an f32 down"},
    {"vround", Op::kVround, Kind::kVector, "Vf", "vd, a", "Round an f32 to the nearest whole number, ties to even"},
    {"vcvt.f32", Op::kVcvtF, Kind::kVector, "Vv", "vd, va", "From s32 to f32"},
    {"vcvt.s32", Op::kVcvtS, Kind::kVector, "Vv", "vd, va", "From f32 to s32, towards zero and saturating"},
    {"vpack.bf16", Op::kVpack, Kind::kVector, "Vvv", "vd, va, vb", "Round 8 + 8 rows of f32 into 16 of bf16"},
    {"vunpack.lo", Op::kVunpackLow, Kind::kVector, "Vv", "vd, va", "Rows 0 to 7 of bf16, as f32"},
    {"vunpack.hi", Op::kVunpackHigh, Kind::kVector, "Vv", "vd, va", "Rows 8 to 15"},
    {"vpack.s16", Op::kVpack16, Kind::kVector, "Vvv", "vd, va, vb", "Cut 8 + 8 rows of s32 into 16 of 16 bits"},
    {"vpack.int8", Op::kVpack8, Kind::kVector, "Vvv", "vd, va, vb", "Cut 16 + 16 rows of 16 bits into 32 of int8"},
    {"vunpack.s16", Op::kVunpack16, Kind::kVector, "Vvk", "vd, va, half", "8 rows of 16 bits, as s32"},
    {"vunpack.int8", Op::kVunpack8, Kind::kVector, "Vvk", "vd, va, quarter", "8 rows of int8, as s32"},
    {"vzip", Op::kVzip, Kind::kVector, "Vvk", "vd, va, rows", "Interleave each 2 or 4 narrow rows into one row of words"},
    {"vunzip", Op::kVunzip, Kind::kVector, "Vvk", "vd, va, rows", "The reverse"},
    {"vrows", Op::kVrows, Kind::kVector, "Vvs", "vd, va, pattern", "Row r takes the row that octal digit r of the pattern names"},
    {"vexp2", Op::kVexp2, Kind::kTranscendental, "Vf", "vd, a", "2 to the power a"},
    {"vlog2", Op::kVlog2, Kind::kTranscendental, "Vf", "vd, a", "Logarithm to base 2"},
    {"vtanh", Op::kVtanh, Kind::kTranscendental, "Vf", "vd, a", "Hyperbolic tangent"},
    {"vrcp", Op::kVrcp, Kind::kTranscendental, "Vf", "vd, a", "1 / a"},
    {"vrsqrt", Op::kVrsqrt, Kind::kTranscendental, "Vf", "vd, a", "1 / the square root of a"},
    {"vsqrt", Op::kVsqrt, Kind::kTranscendental, "Vf", "vd, a", "The square root"},
    {"vdiv.f32", Op::kVdivF, Kind::kTranscendental, "Vff", "vd, a, b", "vd = a / b"},
    {"vdiv.s32", Op::kVdivS, Kind::kTranscendental, "Vii", "vd, a, b", "a / b, towards zero; -1 if b is 0"},
    {"vdiv.u32", Op::kVdivU, Kind::kTranscendental, "Vii", "vd, a, b", "The same without signs"},
    {"vlt.f32", Op::kVltF, Kind::kVector, "Mff", "md, a, b", "The words where a < b"},
    {"vle.f32", Op::kVleF, Kind::kVector, "Mff", "md, a, b", "The words where a <= b"},
    {"veq.f32", Op::kVeqF, Kind::kVector, "Mff", "md, a, b", "The words where a = b"},
    {"vlt.s32", Op::kVltS, Kind::kVector, "Mii", "md, a, b", "The words where a < b"},
    {"veq.s32", Op::kVeqS, Kind::kVector, "Mii", "md, a, b", "The words where a = b"},
    {"mand", Op::kMand, Kind::kVector, "Mmm", "md, ma, mb", "The words in both masks"},
    {"mor", Op::kMor, Kind::kVector, "Mmm", "md, ma, mb", "The words in either"},
    {"mnot", Op::kMnot, Kind::kVector, "Mm", "md, ma", "The other words"},
    {"vsel", Op::kVsel, Kind::kVector, "Vmvv", "vd, mask, va, vb", "va in the words of the mask, and vb elsewhere"},
    {"vextract", Op::kVextract, Kind::kToScalar, "Svs", "sd, va, word", "One word, as an s32"},
    {"xlu.sum", Op::kXluSum, Kind::kReduce, "uv", "xlu, va", "Each row's f32 sum, in all of its lanes"},
    {"xlu.max", Op::kXluMax, Kind::kReduce, "uv", "xlu, va", "Each row's largest f32, likewise"},
    {"xlu.rotate", Op::kXluRotate, Kind::kPermute, "uvs", "xlu, va, by", "Lane l goes to lane l + by"},
    {"xlu.permute", Op::kXluPermute, Kind::kPermute, "uvv", "xlu, va, vb", "Each word takes the lane of its row that vb names"},
    {"xlu.transpose", Op::kXluTranspose, Kind::kTranspose, "uv", "xlu, va", "Push 8 rows of a 128x128 tile; the 16th push gives 16 results"},
    {"xlu.pop", Op::kXluPop, Kind::kXluPop, "Vu", "vd, xlu", "Take the oldest result"},
    {"mxu.push.bf16", Op::kMxuPushBf16, Kind::kWeightsBf16, "xv", "mxu, va", "Stage the next 16 rows of weights"},
    {"mxu.push.int8", Op::kMxuPushInt8, Kind::kWeightsInt8, "xv", "mxu, va", "Stage the next 32 rows of weights"},
    {"mxu.latch", Op::kMxuLatch, Kind::kLatch, "x", "mxu", "Use the staged weights, and stage zeros from row 0"},
    {"mxu.latch.transposed", Op::kMxuLatchTransposed, Kind::kLatch, "x", "mxu", "The same, with their rows as columns"},
    {"mxu.mul.bf16", Op::kMxuMulBf16, Kind::kMatmulBf16, "xv", "mxu, va", "16 rows x weights: 2 results of f32"},
    {"mxu.mul.int8", Op::kMxuMulInt8, Kind::kMatmulInt8, "xv", "mxu, va", "32 rows x weights: 4 results of s32"},
    {"mxu.mul.f32", Op::kMxuMulF32, Kind::kMatmulF32, "xv", "mxu, va", "8 rows, rounded to bf16, x weights: 1 result of f32"},
    {"mxu.pop", Op::kMxuPop, Kind::kMxuPop, "Vx", "vd, mxu", "Take the oldest result, 8 rows"},
    {"dma", Op::kDma, Kind::kDma, "aase", "to, from, bytes, sem", "Start a copy; sem rises by 1 for each 512 bytes that arrive"},
    {"dma.strided", Op::kDmaStrided, Kind::kDma, "aasesss", "to, from, bytes, sem, steps, to_stride, from_stride", "Copy so many bytes in each of the steps"},
    {"dma.remote", Op::kDmaRemote, Kind::kDma, "aasees?s", "to, from, bytes, sent, arrived, core[, chip]", "Copy into a core's memory; sent is this core's semaphore, arrived that one's"},
    {"dma.remote.strided", Op::kDmaRemoteStrided, Kind::kDma, "aaseessss?s", "(as dma.remote)", "With steps, to_stride, from_stride before the core"},
    {"dma.wait", Op::kDmaWait, Kind::kSync, "es", "sem, bytes", "sem.wait for bytes / 512"},
    {"sem.signal", Op::kSignal, Kind::kSync, "es?ss", "sem, count[, core[, chip]]", "Add to a semaphore, by default this core's"},
    {"sem.wait", Op::kWait, Kind::kSync, "es", "sem, count", "Wait until it holds the count, and subtract that"},
    {"sem.read", Op::kSemRead, Kind::kSync, "Se", "sd, sem", "sd = its count"},
});
// clang-format on

constexpr bool is_in_order() {
  for (size_t i = 0; i < kOpcodes.size(); ++i) {
    if (static_cast<size_t>(kOpcodes[i].op) != i) return false;
  }
  return true;
}
static_assert(is_in_order(), "the table follows the order of Op");

}  // namespace

std::span<const Opcode> opcodes() { return kOpcodes; }

const Opcode& opcode(Op op) { return kOpcodes[static_cast<size_t>(op)]; }

std::string usage(const Opcode& opcode) {
  return std::string(opcode.name) + (opcode.operands.empty() ? "" : " ") + std::string(opcode.operands);
}

}  // namespace podsim::core
