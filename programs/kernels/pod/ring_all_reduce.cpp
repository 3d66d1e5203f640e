// The ring all-reduce of the textbooks, written out, as it was timed on real chips.
#include <set>

#include "base/format.h"
#include "programs/kernels/pod/ring.h"

namespace podsim::kernels {
namespace {

std::string ring_all_reduce_assembly(int chips, std::int64_t chunk) {
  Listing out;
  out("# In each step a chip sends one chunk ahead, and adds or keeps the one from behind.");
  out(".const CHIPS = {}", chips);
  out(".const CHUNK = {}", chunk);
  out(".buffer x hbm CHIPS * CHUNK");
  out(".buffer sums vmem CHIPS * CHUNK");
  out(".buffer landing vmem CHUNK");
  out(".sem loaded, sent, arrived, credit");
  for (const auto& [name, number] : {std::pair("step", 0), {"going", 1}, {"coming", 2}, {"offset", 3}})
    out(".reg {} = s{}", name, number);
  out("");
  load_ring_place(out);
  out("dma sums, x, size(x), loaded");
  out("dma.wait loaded, size(x)");
  meet_ring_neighbours(out);
  out("smul coming, place, CHUNK");
  out("for step, 0, 2 * (CHIPS - 1)");
  out("smov going, coming");
  out("sadd coming, coming, (CHIPS - 1) * CHUNK");
  out("srem coming, coming, CHIPS * CHUNK");
  out("bge step, CHIPS - 1, gather");
  out("dma.remote landing, sums[going], CHUNK, sent, arrived, 0, ahead");
  out("dma.wait arrived, CHUNK");
  out("for offset, 0, CHUNK, 4KiB");
  out("sadd s4, coming, offset");
  out("vld v0, landing[offset]");
  out("vld v1, sums[s4]");
  out("vadd.f32 v0, v0, v1");
  out("vst sums[s4], v0");
  out("end");
  out("jump confirm");
  out("gather:");
  out("dma.remote sums[going], sums[going], CHUNK, sent, arrived, 0, ahead");
  out("dma.wait arrived, CHUNK");
  out("confirm:");
  out("sem.signal credit, 1, 0, behind");
  out("dma.wait sent, CHUNK");
  out("sem.wait credit, 1");
  out("end");
  return std::move(out).text();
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
  Kernel kernel{ring_all_reduce_assembly(chips, chunk)};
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
