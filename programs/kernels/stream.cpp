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

class StreamWriter {
 public:
  StreamWriter(const Machine& machine, const Stream& stream) : stream_(stream), out_(machine) {
    constexpr core::Element kF32 = core::Element::kF32;
    out_.comment("y = 2x + 1, a tile at a time. Each core takes TILES tiles.");
    out_.cores(stream.cores);
    tile_ = out_.constant("TILE", stream.tile);
    tiles_ = out_.constant("TILES", stream.tiles);
    buffers_ = out_.constant("BUFFERS", stream.buffers);
    x_ = out_.buffer("x", core::Space::kHbm, kF32, stream.cores * tiles_ * tile_ / 4);
    y_ = out_.buffer("y", core::Space::kHbm, kF32, stream.cores * tiles_ * tile_ / 4);
    input_ = out_.buffer("input", core::Space::kVmem, kF32, buffers_ * tile_ / 4);
    output_ = stream.buffers > 1 ? out_.buffer("output", core::Space::kVmem, kF32, buffers_ * tile_ / 4) : input_;
    read_ = out_.semaphores("read", buffers_);
    written_ = out_.semaphores("written", buffers_);
    for (const auto& [reg, name] : {std::pair(&t_, "t"),
                                    {&offset_, "offset"},
                                    {&buffer_, "buffer"},
                                    {&slot_, "slot"},
                                    {&next_, "next"},
                                    {&at_, "at"},
                                    {&last_, "last"}})
      *reg = out_.scalar(name);
    out_.comment("");
  }

  Result<core::Program> write() && {
    out_(Op::kSmul, offset_, read_only("core"), tiles_ * tile_);
    if (stream_.buffers == 1) {
      stream_in_turn();
    } else {
      stream_overlapped();
    }
    return std::move(out_).finish();
  }

 private:
  // Issue is in order, so the four stages of different registers are interleaved by hand: a register a cycle.
  void transform_registers(int count) {
    for (int step = 0; step < count + 4; ++step) {
      const auto stage = [&](int lag) { return step - lag >= 0 && step - lag < count ? step - lag : -1; };
      if (stage(0) >= 0) out_(Op::kVld, v(step % 8), input_[at_ + step * kVectorBytes]);
      if (stage(1) >= 0) out_(Op::kVmulF, v(stage(1) % 8), v(stage(1) % 8), 2);
      if (stage(3) >= 0) out_(Op::kVaddF, v(stage(3) % 8), v(stage(3) % 8), 1);
      if (stage(4) >= 0) out_(Op::kVst, output_[at_ + stage(4) * kVectorBytes], v(stage(4) % 8));
    }
  }

  void transform_tile() {
    constexpr int kUnrolled = 16;
    const std::int64_t registers = stream_.tile / kVectorBytes;
    out_(Op::kSadd, last_, slot_, registers / kUnrolled * kUnrolled * kVectorBytes);
    out_.loop(at_, slot_, last_, kUnrolled * kVectorBytes);
    transform_registers(kUnrolled);
    out_.end_loop();
    transform_registers(static_cast<int>(registers % kUnrolled));
  }

  void stream_in_turn() {
    out_.loop(t_, 0, tiles_);
    out_(Op::kDma, input_, x_[offset_], tile_, read_);
    out_(Op::kDmaWait, read_, tile_);
    transform_tile();
    out_(Op::kDma, y_[offset_], input_, tile_, written_);
    out_(Op::kDmaWait, written_, tile_);
    out_(Op::kSadd, offset_, offset_, tile_);
    out_.end_loop();
  }

  void stream_overlapped() {
    for (std::int64_t i = 0; i < std::min(stream_.buffers - 1, stream_.tiles); ++i)
      out_(Op::kDma, input_[i * tile_], x_[offset_ + i * tile_], tile_, read_[i]);
    out_.loop(t_, 0, tiles_);
    out_(Op::kSrem, buffer_, t_, buffers_);
    out_(Op::kSmul, slot_, buffer_, tile_);
    out_(Op::kSadd, next_, t_, buffers_ - 1);
    out_(Op::kSrem, next_, next_, buffers_);
    out_(Op::kSmul, at_, next_, tile_);
    out_(Op::kDmaWait, read_[buffer_], tile_);
    out_(Op::kBge, t_, tiles_ - buffers_ + 1, "all_read");
    out_(Op::kDma, input_[at_], x_[offset_ + (buffers_ - 1) * tile_], tile_, read_[next_]);
    out_.label("all_read");
    out_(Op::kBlt, t_, buffers_, "output_is_free");
    out_(Op::kDmaWait, written_[buffer_], tile_);
    out_.label("output_is_free");
    transform_tile();
    out_(Op::kDma, y_[offset_], output_[slot_], tile_, written_[buffer_]);
    out_(Op::kSadd, offset_, offset_, tile_);
    out_.end_loop();
    for (std::int64_t i = 0; i < std::min(stream_.buffers, stream_.tiles); ++i) out_(Op::kDmaWait, written_[i], tile_);
  }

  Stream stream_;
  Writer out_;
  Number tile_ = 0, tiles_ = 0, buffers_ = 0;
  Place x_, y_, input_, output_, read_, written_;
  Reg t_, offset_, buffer_, slot_, next_, at_, last_;
};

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

  Kernel kernel;
  PODSIM_ASSIGN(kernel.program, StreamWriter(machine, stream).write());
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
