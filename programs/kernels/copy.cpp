#include <array>

#include "base/text.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

using core::Space;

struct End {
  std::string_view name;
  Space space;
};
// `peer` is the next core's VMEM.
constexpr std::array kEnds{End{"hbm", Space::kHbm}, End{"cmem", Space::kCmem}, End{"vmem", Space::kVmem},
                           End{"smem", Space::kSmem}, End{"peer", Space::kVmem}};

struct Copy {
  End from;
  End to;
  std::int64_t bytes;
  std::int64_t count;
  std::int64_t cores;

  bool to_peer() const { return to.name == "peer"; }
  // Cores have their own parts of a buffer in a shared memory.
  std::int64_t parts(const End& place) const { return place.space < Space::kVmem ? cores : 1; }
};

Result<core::Program> copy_program(const Machine& machine, const Copy& copy) {
  Writer out(machine);
  out.comment(fmt::format("Starts COUNT DMAs of BYTES from {} to {} together, and waits for all.", copy.from.name,
                          copy.to.name));
  out.cores(copy.to_peer() ? 2 : copy.cores);
  const Number bytes = out.constant("BYTES", copy.bytes);
  const Number count = out.constant("COUNT", copy.count);
  const Place source =
      out.buffer("source", copy.from.space, core::Element::kS32, copy.parts(copy.from) * count * bytes / 4);
  const Place target =
      out.buffer("target", copy.to.space, core::Element::kS32, copy.parts(copy.to) * count * bytes / 4);
  const Place done = out.semaphores("done");
  const Place arrived = copy.to_peer() ? out.semaphores("arrived") : done;
  const Place confirmed = copy.to_peer() ? out.semaphores("confirmed") : done;
  const Reg part = out.scalar("part");
  const Reg peer = out.scalar("peer");
  const Reg core = read_only("core");
  out.comment("");
  if (copy.cores > 1) out(Op::kSmul, part, core, count * bytes);
  if (copy.to_peer()) {
    out(Op::kSxor, peer, core, 1);
    out(Op::kBge, core, copy.cores, "receive");
  }
  for (std::int64_t i = 0; i < copy.count; ++i) {
    const auto index = [&](const End& end) { return copy.parts(end) > 1 ? part + i * bytes : Term(i * bytes); };
    std::vector<Term> terms{target[index(copy.to)], source[index(copy.from)], bytes, done};
    if (copy.to_peer()) terms.insert(terms.end(), {arrived, peer});
    out.add(copy.to_peer() ? Op::kDmaRemote : Op::kDma, terms);
  }
  out(Op::kDmaWait, done, count * bytes);
  if (!copy.to_peer()) return std::move(out).finish();
  if (copy.cores == 1) out(Op::kJump, "confirm");
  out.label("receive");
  out(Op::kDmaWait, arrived, count * bytes);
  out(Op::kSignal, confirmed, 1, peer);
  if (copy.cores == 1) out(Op::kExit);
  out.label("confirm");
  out(Op::kWait, confirmed, 1);
  return std::move(out).finish();
}

void add_copy_check(const Copy& copy, std::uint64_t seed, Kernel& kernel) {
  constexpr std::int64_t kGranule = core::kGranuleBytes / 4;
  const std::int64_t part = copy.count * copy.bytes / 4;
  const auto value = [seed](std::int64_t index) { return std::trunc(1e9 * input_value(seed, index)); };
  kernel.prepare = [=](Buffers& buffers) { buffers.generate("source", 0, copy.parts(copy.from) * part, value); };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    for (int core = 0; core < copy.cores; ++core) {
      const auto start = [&](const End& place) { return copy.parts(place) > 1 ? core * part : 0; };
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
  PODSIM_ASSIGN(const End* from, at("from", find_named(std::span(kEnds).first(4), "memory", arguments.text("from"))));
  PODSIM_ASSIGN(const End* to, at("to", find_named(kEnds, "memory", arguments.text("to"))));
  PODSIM_ASSIGN(const std::int64_t bytes, arguments.bytes("bytes"));
  PODSIM_ASSIGN(const std::int64_t count, arguments.count("count", 1, 65'536));
  PODSIM_ASSIGN(const std::int64_t cores, arguments.count("cores", 1, machine.cores));
  const Copy copy{*from, *to, round_up(bytes, core::kGranuleBytes), count, cores};
  if (copy.to_peer() && (from->space != Space::kVmem || machine.cores != 2))
    return bad_input("to=peer copies between the VMEMs of two cores; give from=vmem, on a machine with two");
  for (const End* place : {from, to}) {
    const double copies = static_cast<double>(count * copy.parts(*place)) * (from->space == to->space ? 2 : 1);
    PODSIM_TRY(check_fits(machine, place->space, copies * static_cast<double>(copy.bytes), "lower bytes or count"));
  }
  PODSIM_TRY(target.afford({.dmas = static_cast<double>(target.chips() * cores * count)}));
  Kernel kernel;
  PODSIM_ASSIGN(kernel.program, copy_program(machine, copy));
  note_granules(kernel, bytes, copy.bytes);
  add_copy_check(copy, arguments.seed(), kernel);
  return kernel;
}

}  // namespace podsim::kernels
