// The instruction set. It is synthetic: it keeps the real machine's units, limits and latencies, not its encoding.
// One table drives the assembler, the disassembler, the timing and the reference page.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace podsim::core {

inline constexpr int kLanes = 128;
inline constexpr int kSublanes = 8;
inline constexpr int kVectorWords = kLanes * kSublanes;
inline constexpr int kVectorBytes = 4 * kVectorWords;
inline constexpr int kGranuleBytes = 512;

// clang-format off
enum class Op : std::uint8_t {
  kSmov, kSadd, kSsub, kSmul, kSdiv, kSrem, kSand, kSor, kSxor, kSshl, kSshr, kSmin, kSmax,
  kSadd32, kSsub32, kSmul32, kSlt, kSeq, kSsel, kSclock, kSld, kSst, kSld64, kSst64,
  kJump, kBeq, kBne, kBlt, kBge, kDelay, kExit, kLaunch, kIllegal, kPrint,
  kCheckEq, kCheckNe, kCheckLt, kCheckGe, kCheckBetween, kCheckBounds,
  kVld, kVldCmem, kVst, kVldRows, kVstRows, kMld, kMst,
  kVmov, kVmovF, kViota, kVaddF, kVsubF, kVmulF, kVminF, kVmaxF, kVaddS, kVsubS, kVmulS, kVand, kVor, kVxor, kVshl, kVshr,
  kVshrU, kVminS, kVmaxS, kVclz, kVpopcount, kVfloor, kVround,
  kVcvtF, kVcvtS, kVpack, kVunpackLow, kVunpackHigh, kVpack16, kVpack8, kVunpack16, kVunpack8, kVzip, kVunzip, kVrows,
  kVexp2, kVlog2, kVtanh, kVrcp, kVrsqrt, kVsqrt, kVdivF, kVdivS, kVdivU,
  kVltF, kVleF, kVeqF, kVltS, kVeqS, kMand, kMor, kMnot, kVsel, kVextract,
  kXluSum, kXluMax, kXluRotate, kXluPermute, kXluTranspose, kXluPop,
  kMxuPushBf16, kMxuPushInt8, kMxuLatch, kMxuLatchTransposed, kMxuMulBf16, kMxuMulInt8, kMxuMulF32, kMxuPop,
  kDma, kDmaStrided, kDmaRemote, kDmaRemoteStrided, kDmaWait, kSignal, kWait, kSemRead,
};

// Instructions of one kind take the same slots and units for the same time (timing.cpp).
enum class Kind : std::uint8_t {
  kScalar, kSmemLoad, kSmemStore, kLoad, kCmemLoad, kStore, kVector, kAdd, kMultiply, kTranscendental, kToScalar,
  kReduce, kPermute, kTranspose, kXluPop,
  kWeightsBf16, kWeightsInt8, kLatch, kMatmulBf16, kMatmulInt8, kMatmulF32, kMxuPop,
  kDma, kSync,
};
// clang-format on

// Traits.
constexpr bool is_one_of(auto value, auto... choices) { return ((value == choices) || ...); }
constexpr bool is_branch(Op op) { return is_one_of(op, Op::kJump, Op::kBeq, Op::kBne, Op::kBlt, Op::kBge); }
constexpr bool is_check(Op op) {
  return is_one_of(op, Op::kCheckEq, Op::kCheckNe, Op::kCheckLt, Op::kCheckGe, Op::kCheckBetween, Op::kCheckBounds);
}
constexpr bool is_remote(Op op) { return is_one_of(op, Op::kDmaRemote, Op::kDmaRemoteStrided); }
constexpr bool is_strided(Op op) { return is_one_of(op, Op::kDmaStrided, Op::kDmaRemoteStrided); }
constexpr bool moves_rows(Op op) { return is_one_of(op, Op::kVldRows, Op::kVstRows); }
// Other cores can see or affect it.
constexpr bool is_shared(Kind kind) { return is_one_of(kind, Kind::kDma, Kind::kSync); }
constexpr bool is_load(Kind kind) { return is_one_of(kind, Kind::kSmemLoad, Kind::kLoad, Kind::kCmemLoad); }
constexpr bool is_store(Kind kind) { return is_one_of(kind, Kind::kSmemStore, Kind::kStore); }
constexpr bool uses_smem(Kind kind) { return is_one_of(kind, Kind::kSmemLoad, Kind::kSmemStore); }
constexpr bool multiplies(Kind kind) { return is_one_of(kind, Kind::kMatmulBf16, Kind::kMatmulInt8, Kind::kMatmulF32); }
constexpr bool feeds_mxu(Kind kind) {
  return multiplies(kind) || is_one_of(kind, Kind::kWeightsBf16, Kind::kWeightsInt8, Kind::kLatch);
}
constexpr bool feeds_xlu(Kind kind) { return is_one_of(kind, Kind::kReduce, Kind::kPermute, Kind::kTranspose); }
constexpr bool is_pop(Kind kind) { return is_one_of(kind, Kind::kMxuPop, Kind::kXluPop); }

// A signature has a letter for each operand, and those after '?' may be left out:
//
//   S  a scalar register, written      s  a scalar register or a constant     k  a constant
//   V  a vector register, written      v  a vector register
//   M  a mask register, written        m  a mask register
//   i  a vector register, or a scalar for all lanes       f  the same, where the lanes are f32
//   a  an address in any memory        w, c, n  one in VMEM, CMEM, SMEM
//   e  a semaphore     l  a label     x  an MXU     u  an XLU     t  text in quotes     p  anything that can be printed
struct Opcode {
  std::string_view name;
  Op op;
  Kind kind;
  std::string_view signature;
  std::string_view operands;  // their names, for messages and the reference
  std::string_view meaning;
};

std::span<const Opcode> opcodes();
const Opcode& opcode(Op op);

// "sadd sd, a, b"
std::string usage(const Opcode& opcode);

}  // namespace podsim::core
