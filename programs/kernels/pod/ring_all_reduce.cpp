// The ring all-reduce of the textbooks, written out, as it was timed on real chips.
#include <set>

#include "base/format.h"
#include "programs/kernels/pod/ring.h"

namespace podsim::kernels {
namespace {

Result<core::Program> ring_all_reduce_program(const Machine& machine, int chip_count, std::int64_t chunk_bytes) {
  Writer out(machine);
  out.comment("In each step a chip sends one chunk ahead, and adds or keeps the one from behind.");
  const Number chips = out.constant("CHIPS", chip_count);
  const Number chunk = out.constant("CHUNK", chunk_bytes);
  const Place x = out.buffer("x", core::Space::kHbm, chips * chunk);
  const Place sums = out.buffer("sums", core::Space::kVmem, chips * chunk);
  const Place landing = out.buffer("landing", core::Space::kVmem, chunk);
  const auto [loaded, sent, arrived, credit] =
      std::array{out.semaphores("loaded"), out.semaphores("sent"), out.semaphores("arrived"), out.semaphores("credit")};
  const auto [step, going, coming, offset, at] =
      std::array{out.scalar("step"), out.scalar("going"), out.scalar("coming"), out.scalar("offset"), out.scalar("at")};
  out.comment("");
  const RingPlace ring = load_ring_place(out);
  out(Op::kDma, sums, x, out.size_of(x), loaded);
  out(Op::kDmaWait, loaded, out.size_of(x));
  meet_ring_neighbours(out, ring);
  out(Op::kSmul, coming, ring.place, chunk);
  out.loop(step, 0, 2 * (chips - 1));
  out(Op::kSmov, going, coming);
  out(Op::kSadd, coming, coming, (chips - 1) * chunk);
  out(Op::kSrem, coming, coming, chips * chunk);
  out(Op::kBge, step, chips - 1, "gather");
  out(Op::kDmaRemote, landing, sums[going], chunk, sent, arrived, 0, ring.ahead);
  out(Op::kDmaWait, arrived, chunk);
  out.loop(offset, 0, chunk, core::kVectorBytes);
  out(Op::kSadd, at, coming, offset);
  out(Op::kVld, v(0), landing[offset]);
  out(Op::kVld, v(1), sums[at]);
  out(Op::kVaddF, v(0), v(0), v(1));
  out(Op::kVst, sums[at], v(0));
  out.end_loop();
  out(Op::kJump, "confirm");
  out.label("gather");
  out(Op::kDmaRemote, sums[going], sums[going], chunk, sent, arrived, 0, ring.ahead);
  out(Op::kDmaWait, arrived, chunk);
  out.label("confirm");
  out(Op::kSignal, credit, 1, 0, ring.behind);
  out(Op::kDmaWait, sent, chunk);
  out(Op::kWait, credit, 1);
  out.end_loop();
  return std::move(out).finish();
}

}  // namespace

Result<Kernel> ring_all_reduce_kernel(const Target& target, const Arguments& arguments) {
  PODSIM_ASSIGN(const std::int64_t bytes, arguments.bytes("bytes"));
  const int chips = target.chips();
  const std::int64_t chunk = round_up(ceil_div(bytes, chips), core::kVectorBytes);
  PODSIM_TRY(check_fits(*target.machine, core::Space::kVmem, static_cast<double>(chunk) * (chips + 1),
                        "lower bytes, or run all-reduce"));
  const double dmas = 2.0 * chips * chips;
  PODSIM_TRY(target.afford({20 * dmas, 2 * dmas, dmas}));
  Kernel kernel;
  PODSIM_ASSIGN(kernel.program, ring_all_reduce_program(*target.machine, chips, chunk));
  if (chunk * chips > bytes)
    kernel.notes.push_back(fmt::format("The array is padded to {}, so that chunks are whole registers.",
                                       format_bytes(Bytes{chunk * chips})));
  kernel.plans = ring_plans(*target.network);
  const std::int64_t elements = chunk * chips / 4;
  const std::uint64_t seed = arguments.seed();
  const auto sums = std::make_shared<std::vector<float>>();
  const auto summed = std::make_shared<std::set<ChipId>>();  // a job can be prepared several times
  kernel.prepare = [=](Buffers& buffers) {
    const bool adds = summed->insert(buffers.chip()).second;
    sums->resize(elements);
    buffers.generate("x", 0, elements, [&](std::int64_t index) {
      const double value = exact_input(seed, buffers.chip(), index);
      if (adds) (*sums)[index] += static_cast<float>(value);
      return value;
    });
  };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    buffers.compare("sums", 0, elements, [&](std::int64_t index) { return (*sums)[index]; }, check);
    return check;
  };
  return kernel;
}

}  // namespace podsim::kernels
