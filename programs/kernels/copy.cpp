#include <array>

#include "base/format.h"
#include "base/text.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

using core::Space;

struct Place {
  std::string_view name;
  Space space;
};
// `peer` is the next core's VMEM.
constexpr std::array kPlaces{Place{"hbm", Space::kHbm}, Place{"cmem", Space::kCmem}, Place{"vmem", Space::kVmem},
                             Place{"smem", Space::kSmem}, Place{"peer", Space::kVmem}};

struct Copy {
  Place from;
  Place to;
  std::int64_t bytes;
  std::int64_t count;
  std::int64_t cores;

  bool to_peer() const { return to.name == "peer"; }
  // Cores have their own parts of a buffer in a shared memory.
  std::int64_t parts(const Place& place) const { return place.space < Space::kVmem ? cores : 1; }
};

std::string copy_assembly(const Copy& copy) {
  Listing out;
  out("# Starts COUNT DMAs of BYTES from {} to {} together, and waits for all.", copy.from.name, copy.to.name);
  out(".cores {}", copy.to_peer() ? 2 : copy.cores);
  out(".const BYTES = {}", copy.bytes);
  out(".const COUNT = {}", copy.count);
  for (const auto& [name, place] : {std::pair("source", copy.from), {"target", copy.to}}) {
    out(".buffer {} {} s32[{} * COUNT * BYTES / 4]", name, core::kSpaceNames[static_cast<int>(place.space)],
        copy.parts(place));
  }
  out(".sem done{}", copy.to_peer() ? ", arrived, confirmed" : "");
  out("");
  if (copy.cores > 1) out("smul s0, core, COUNT * BYTES");
  if (copy.to_peer()) {
    out("sxor s1, core, 1");
    out("bge core, {}, receive", copy.cores);
  }
  for (std::int64_t i = 0; i < copy.count; ++i) {
    const auto index = [&](const Place& place) {
      return fmt::format("{}{} * BYTES", copy.parts(place) > 1 ? "s0 + " : "", i);
    };
    out("dma{} target[{}], source[{}], BYTES, done{}", copy.to_peer() ? ".remote" : "", index(copy.to),
        index(copy.from), copy.to_peer() ? ", arrived, s1" : "");
  }
  out("dma.wait done, COUNT * BYTES");
  if (!copy.to_peer()) return std::move(out).text();
  if (copy.cores == 1) out("jump confirm");
  out("receive:");
  out("dma.wait arrived, COUNT * BYTES");
  out("sem.signal confirmed, 1, s1");
  if (copy.cores == 1) out("exit");
  out("confirm:");
  out("sem.wait confirmed, 1");
  return std::move(out).text();
}

void add_copy_check(const Copy& copy, std::uint64_t seed, Kernel& kernel) {
  constexpr std::int64_t kGranule = core::kGranuleBytes / 4;
  const std::int64_t part = copy.count * copy.bytes / 4;
  const auto value = [seed](std::int64_t index) { return std::trunc(1e9 * input_value(seed, index)); };
  kernel.prepare = [=](Buffers& buffers) { buffers.generate("source", 0, copy.parts(copy.from) * part, value); };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    for (int core = 0; core < copy.cores; ++core) {
      const auto start = [&](const Place& place) { return copy.parts(place) > 1 ? core * part : 0; };
      for (std::int64_t first = 0; first < part; first += kGranule) {
        const std::vector<double> got =
            buffers.read("target", start(copy.to) + first, kGranule, CoreId{copy.to_peer() ? core ^ 1 : core});
        for (std::int64_t i = 0; i < kGranule; ++i) {
          check.compare(got[i], value(start(copy.from) + first + i), 0,
                        [&] { return fmt::format("word {} of core {}", first + i, core); });
        }
      }
    }
    return check;
  };
}

}  // namespace

Result<Kernel> copy_kernel(const Target& target, const Arguments& arguments) {
  const Machine& machine = *target.machine;
  PODSIM_ASSIGN(const Place* from,
                at("from", find_named(std::span(kPlaces).first(4), "memory", arguments.text("from"))));
  PODSIM_ASSIGN(const Place* to, at("to", find_named(kPlaces, "memory", arguments.text("to"))));
  PODSIM_ASSIGN(const std::int64_t bytes, arguments.bytes("bytes"));
  PODSIM_ASSIGN(const std::int64_t count, arguments.count("count", 1, 65'536));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  const Copy copy{*from, *to, round_up(bytes, core::kGranuleBytes), count, cores};
  if (copy.to_peer() && (from->space != Space::kVmem || machine.cores != 2))
    return bad_input("to=peer copies between the VMEMs of two cores; give from=vmem, on a machine with two");
  for (const Place* place : {from, to}) {
    const double copies = static_cast<double>(count * copy.parts(*place)) * (from->space == to->space ? 2 : 1);
    PODSIM_TRY(check_fits(machine, place->space, copies * static_cast<double>(copy.bytes), "lower bytes or count"));
  }
  PODSIM_TRY(target.afford({.dmas = static_cast<double>(target.chips() * cores * count)}));
  Kernel kernel{copy_assembly(copy)};
  note_granules(kernel, bytes, copy.bytes);
  add_copy_check(copy, arguments.seed(), kernel);
  return kernel;
}

}  // namespace podsim::kernels
