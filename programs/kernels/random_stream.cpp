#include <array>

#include "base/random.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

constexpr std::array kSorts{"scalar", "vector", "load", "store", "transcendental", "xlu", "mxu", "dma"};
enum Sort : std::uint8_t { kScalar, kVector, kLoad, kStore, kTranscendental, kXlu, kMxu, kDma };

constexpr int kBufferBytes = 64 * core::kVectorBytes;

Reg scalar_numbered(int number) { return {core::kFirstScalar + number, fmt::format("s{}", number)}; }

// Draws instructions that are always legal: it pops only what it has pushed, and waits for what it has started.
class RandomStream {
 public:
  RandomStream(const Machine& machine, std::uint64_t seed, Writer& out)
      : random_(seed),
        out_(&out),
        data_(out.buffer("data", core::Space::kHbm, kBufferBytes)),
        scratch_(out.buffer("scratch", core::Space::kVmem, kBufferBytes)),
        done_(out.semaphores("done")) {
    owed_[kXlu].resize(machine.xlus);
    owed_[kMxu].resize(machine.mxus);
    owed_[kDma].resize(1);
  }

  int owed() const { return owed_in_all_; }

  void add(Sort sort, bool may_start) {
    Writer& out = *out_;
    const auto [a, b, c, offset] =
        std::array{random_.below(32), random_.below(32), random_.below(32), random_.below(64) * core::kVectorBytes};
    if (sort == kScalar)
      return out(random_.pick(std::array{Op::kSadd, Op::kSsub, Op::kSmul, Op::kSxor}), scalar_numbered(a % 31),
                 scalar_numbered(b % 31), scalar_numbered(c % 31));
    if (sort == kVector)
      return out(random_.pick(std::array{Op::kVaddF, Op::kVmulF, Op::kVmaxF, Op::kVxor}), v(a), v(b), v(c));
    if (sort == kLoad) return out(Op::kVld, v(a), scratch_[offset]);
    if (sort == kStore) return out(Op::kVst, scratch_[offset], v(a));
    if (sort == kTranscendental)
      return out(random_.pick(std::array{Op::kVexp2, Op::kVlog2, Op::kVtanh, Op::kVrcp, Op::kVrsqrt}), v(a), v(b));
    constexpr int kMostOwed = 12;
    const int unit = random_.below(count_of(owed_[sort]));
    const int owed = owed_[sort][unit];
    if (owed > 0 && (!may_start || owed == kMostOwed || random_.below(2) == 0)) return settle(sort, unit);
    if (!may_start) return add(kScalar, false);
    ++owed_[sort][unit];
    ++owed_in_all_;
    if (sort == kDma) return out(Op::kDma, scratch_[offset], data_[offset], core::kVectorBytes, done_);
    out(sort == kMxu ? Op::kMxuMulF32 : Op::kXluSum, sort == kMxu ? mxu(unit) : xlu(unit), v(a));
  }

  void settle_all() {
    for (const Sort sort : {kXlu, kMxu, kDma}) {
      for (int unit = 0; unit < count_of(owed_[sort]); ++unit) {
        while (owed_[sort][unit] > 0) settle(sort, unit);
      }
    }
  }

 private:
  void settle(Sort sort, int unit) {
    --owed_[sort][unit];
    --owed_in_all_;
    if (sort == kDma) return (*out_)(Op::kDmaWait, done_, core::kVectorBytes);
    (*out_)(sort == kMxu ? Op::kMxuPop : Op::kXluPop, v(random_.below(32)), sort == kMxu ? mxu(unit) : xlu(unit));
  }

  Random random_;
  Writer* out_;
  Place data_;
  Place scratch_;
  Place done_;
  std::array<std::vector<int>, kSorts.size()> owed_;
  int owed_in_all_ = 0;
};

}  // namespace

// A long stream repeats one body, so that memory does not grow with it.
Result<Kernel> random_kernel(const Target& target, const Arguments& arguments) {
  const Machine& machine = *target.machine;
  constexpr std::int64_t kLongestBody = 5000;
  PODSIM_ASSIGN(const std::int64_t instructions, arguments.count("instructions", 1, 1'000'000'000'000));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  std::vector<Sort> urn;
  for (size_t sort = 0; sort < kSorts.size(); ++sort) {
    PODSIM_ASSIGN(const std::int64_t weight, arguments.count(kSorts[sort], 0, 1000));
    urn.insert(urn.end(), weight, static_cast<Sort>(sort));
  }
  if (urn.empty()) return bad_input("every weight of the mix is 0; raise one, as in vector=1");
  PODSIM_TRY(check_fits(machine, core::Space::kVmem, kBufferBytes, "give the machine more"));
  PODSIM_TRY(target.afford({static_cast<double>(target.chips() * cores * instructions)}));

  Writer out(machine);
  out.comment(fmt::format("A random stream, drawn with seed {}.", arguments.seed()));
  out.cores(cores);
  RandomStream stream(machine, arguments.seed(), out);
  out.comment("");
  const std::int64_t rounds = ceil_div(instructions, kLongestBody);
  out.loop(scalar_numbered(31), 0, rounds);
  Random mix(Random(arguments.seed()).next());
  for (std::int64_t left = ceil_div(instructions, rounds); left > stream.owed(); --left)
    stream.add(mix.pick(urn), left > stream.owed() + 1);
  stream.settle_all();
  out.end_loop();
  PODSIM_ASSIGN(core::Program program, std::move(out).finish());
  return Kernel{std::move(program)};
}

}  // namespace podsim::kernels
