#include <algorithm>

#include "base/format.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

using core::kVectorBytes;

struct Stream {
  std::int64_t tile;
  std::int64_t tiles;  // for each core
  std::int64_t buffers;
  std::int64_t cores;
};

// Issue is in order, so the four stages of different registers are interleaved by hand: a register a cycle.
void transform_registers(Listing& out, int count, const char* result) {
  for (int step = 0; step < count + 4; ++step) {
    const auto stage = [&](int lag) { return step - lag >= 0 && step - lag < count ? step - lag : -1; };
    if (stage(0) >= 0) out("vld v{}, input[at + {}]", step % 8, step * kVectorBytes);
    if (stage(1) >= 0) out("vmul.f32 v{0}, v{0}, 2", stage(1) % 8);
    if (stage(3) >= 0) out("vadd.f32 v{0}, v{0}, 1", stage(3) % 8);
    if (stage(4) >= 0) out("vst {}[at + {}], v{}", result, stage(4) * kVectorBytes, stage(4) % 8);
  }
}

void transform_tile(Listing& out, const Stream& stream, const char* result) {
  constexpr int kUnrolled = 16;
  const std::int64_t registers = stream.tile / kVectorBytes;
  out("sadd last, slot, {}", registers / kUnrolled * kUnrolled * kVectorBytes);
  out("for at, slot, last, {}", kUnrolled * kVectorBytes);
  transform_registers(out, kUnrolled, result);
  out("end");
  transform_registers(out, static_cast<int>(registers % kUnrolled), result);
}

void stream_in_turn(Listing& out, const Stream& stream) {
  out("for t, 0, TILES");
  out("dma input, x[offset], TILE, read");
  out("dma.wait read, TILE");
  transform_tile(out, stream, "input");
  out("dma y[offset], input, TILE, written");
  out("dma.wait written, TILE");
  out("sadd offset, offset, TILE");
  out("end");
}

void stream_overlapped(Listing& out, const Stream& stream) {
  for (std::int64_t i = 0; i < std::min(stream.buffers - 1, stream.tiles); ++i)
    out("dma input[{0} * TILE], x[offset + {0} * TILE], TILE, read[{0}]", i);
  out("for t, 0, TILES");
  out("srem buffer, t, BUFFERS");
  out("smul slot, buffer, TILE");
  out("sadd next, t, BUFFERS - 1");
  out("srem next, next, BUFFERS");
  out("smul at, next, TILE");
  out("dma.wait read[buffer], TILE");
  out("bge t, TILES - BUFFERS + 1, all_read");
  out("dma input[at], x[offset + (BUFFERS - 1) * TILE], TILE, read[next]");
  out("all_read:");
  out("blt t, BUFFERS, output_is_free");
  out("dma.wait written[buffer], TILE");
  out("output_is_free:");
  transform_tile(out, stream, "output");
  out("dma y[offset], output[slot], TILE, written[buffer]");
  out("sadd offset, offset, TILE");
  out("end");
  for (std::int64_t i = 0; i < std::min(stream.buffers, stream.tiles); ++i) out("dma.wait written[{}], TILE", i);
}

std::string stream_assembly(const Stream& stream) {
  Listing out;
  out("# y = 2x + 1, a tile at a time. Each core takes TILES tiles.");
  out(".cores {}", stream.cores);
  out(".const TILE = {}", stream.tile);
  out(".const TILES = {}", stream.tiles);
  out(".const BUFFERS = {}", stream.buffers);
  for (const char* name : {"x", "y"}) out(".buffer {} hbm f32[{} * TILES * TILE / 4]", name, stream.cores);
  out(".buffer input vmem f32[BUFFERS * TILE / 4]");
  if (stream.buffers > 1) out(".buffer output vmem f32[BUFFERS * TILE / 4]");
  out(".sem read[BUFFERS], written[BUFFERS]");
  int number = 0;
  for (const char* name : {"t", "offset", "buffer", "slot", "next", "at", "last"}) out(".reg {} = s{}", name, number++);
  out("");
  out("smul offset, core, TILES * TILE");
  if (stream.buffers == 1) {
    stream_in_turn(out, stream);
  } else {
    stream_overlapped(out, stream);
  }
  return std::move(out).text();
}

}  // namespace

Result<Kernel> stream_kernel(const Target& target, const Arguments& arguments) {
  const Machine& machine = *target.machine;
  PODSIM_ASSIGN(const std::int64_t bytes, arguments.bytes("bytes"));
  PODSIM_ASSIGN(const std::int64_t asked_tile, arguments.bytes("tile"));
  PODSIM_ASSIGN(const std::int64_t buffers, arguments.count("buffers", 1, 32));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  const std::int64_t each = ceil_div(bytes, cores);
  const std::int64_t tiles = ceil_div(each, round_up(asked_tile, kVectorBytes));
  const Stream stream{round_up(ceil_div(each, tiles), kVectorBytes), tiles, buffers, cores};
  const std::int64_t padded = stream.tile * tiles * cores;
  PODSIM_TRY(check_fits(machine, core::Space::kVmem,
                        static_cast<double>(stream.tile * (buffers == 1 ? 1 : 2 * buffers)), "lower tile or buffers"));
  PODSIM_TRY(check_fits(machine, core::Space::kHbm, 2 * static_cast<double>(padded), "lower bytes"));

  const auto all_tiles = static_cast<double>(target.chips() * cores * tiles);
  PODSIM_TRY(target.afford({5 * all_tiles * static_cast<double>(stream.tile) / kVectorBytes, 2 * all_tiles}));

  Kernel kernel{stream_assembly(stream)};
  if (padded != bytes || stream.tile != asked_tile) {
    kernel.notes.push_back(fmt::format("Tiles are equal, and whole registers: {} in all, of {}.",
                                       format_bytes(Bytes{padded}), format_bytes(Bytes{stream.tile})));
  }
  const std::int64_t elements = ceil_div(bytes, 4);
  const auto x = [seed = arguments.seed()](std::int64_t index) { return static_cast<float>(input_value(seed, index)); };
  kernel.prepare = [=](Buffers& memory) { memory.generate("x", 0, elements, x); };
  kernel.check = [=](const Buffers& memory) {
    ValueCheck check;
    memory.compare("y", 0, elements, [&](std::int64_t index) { return 2 * x(index) + 1; }, check);
    return check;
  };
  return kernel;
}

}  // namespace podsim::kernels
