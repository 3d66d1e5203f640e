#include <algorithm>
#include <array>

#include "base/random.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

constexpr std::array kSorts{"scalar", "vector", "load", "store", "transcendental", "xlu", "mxu", "dma"};
enum Sort : std::uint8_t { kScalar, kVector, kLoad, kStore, kTranscendental, kXlu, kMxu, kDma };

// Draws instructions that are always legal: it pops only what it has pushed, and waits for what it has started.
class RandomStream {
 public:
  RandomStream(const Machine& machine, std::uint64_t seed, Listing& out) : random_(seed), out_(&out) {
    owed_[kXlu].resize(machine.xlus);
    owed_[kMxu].resize(machine.mxus);
    owed_[kDma].resize(1);
  }

  int owed() const { return owed_in_all_; }

  void add(Sort sort, bool may_start) {
    Listing& out = *out_;
    const std::array<int, 4> v{random_.below(32), random_.below(32), random_.below(32),
                               random_.below(64) * core::kVectorBytes};
    if (sort == kScalar)
      return out("{} s{}, s{}, s{}", random_.pick(std::array{"sadd", "ssub", "smul", "sxor"}), v[0] % 31, v[1] % 31,
                 v[2] % 31);
    if (sort == kVector)
      return out("{} v{}, v{}, v{}", random_.pick(std::array{"vadd.f32", "vmul.f32", "vmax.f32", "vxor"}), v[0], v[1],
                 v[2]);
    if (sort == kLoad) return out("vld v{}, scratch[{}]", v[0], v[3]);
    if (sort == kStore) return out("vst scratch[{}], v{}", v[3], v[0]);
    if (sort == kTranscendental)
      return out("{} v{}, v{}", random_.pick(std::array{"vexp2", "vlog2", "vtanh", "vrcp", "vrsqrt"}), v[0], v[1]);
    constexpr int kMostOwed = 12;
    const int unit = random_.below(count_of(owed_[sort]));
    const int owed = owed_[sort][unit];
    if (owed > 0 && (!may_start || owed == kMostOwed || random_.below(2) == 0)) return settle(sort, unit);
    if (!may_start) return add(kScalar, false);
    ++owed_[sort][unit];
    ++owed_in_all_;
    if (sort == kDma) return out("dma scratch[{0}], data[{0}], 4KiB, done", v[3]);
    out("{} {}{}, v{}", sort == kMxu ? "mxu.mul.f32" : "xlu.sum", kSorts[sort], unit, v[0]);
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
    sort == kDma ? (*out_)("dma.wait done, 4KiB")
                 : (*out_)("{0}.pop v{1}, {0}{2}", kSorts[sort], random_.below(32), unit);
  }

  Random random_;
  Listing* out_;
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
  PODSIM_TRY(check_fits(machine, core::Space::kVmem, 64.0 * core::kVectorBytes, "give the machine more"));
  PODSIM_TRY(target.afford({static_cast<double>(target.chips() * cores * instructions)}));

  Listing out;
  out("# A random stream, drawn with seed {}.", arguments.seed());
  out(".cores {}", cores);
  out(".buffer data hbm 256KiB");
  out(".buffer scratch vmem 256KiB");
  out(".sem done");
  out("");
  const std::int64_t rounds = ceil_div(instructions, kLongestBody);
  out("for s31, 0, {}", rounds);
  RandomStream stream(machine, arguments.seed(), out);
  Random mix(Random(arguments.seed()).next());
  for (std::int64_t left = ceil_div(instructions, rounds); left > stream.owed(); --left)
    stream.add(mix.pick(urn), left > stream.owed() + 1);
  stream.settle_all();
  out("end");
  return Kernel{std::move(out).text()};
}

}  // namespace podsim::kernels
