// The small kernels with which links are timed.
#include <map>

#include "base/format.h"
#include "base/text.h"
#include "programs/kernels/kernel.h"

namespace podsim::kernels {
namespace {

Result<ChipId> live_chip(const topology::Network& network, std::string_view text) {
  if (network.chip_count() == 1) return bad_input("there is only one chip; add a slice, as in --topology 2x2x1");
  PODSIM_ASSIGN(const ChipId chip, network.slice().parse_chip(text));
  if (!network.is_alive(chip)) return bad_input("the faults leave chip {} dead; keep to the live chips", chip);
  return chip;
}

void meet_all_chips(Writer& out) {
  const Place present = out.barrier("present", 2);
  out.remark("in turn, since a chip may be one launch ahead");
  const Reg turn = out.scalar("turn");
  const Reg other = out.scalar("other");
  out(Op::kSand, turn, read_only("launches"), 1);
  out.loop(other, 0, read_only("chips"));
  out(Op::kSignal, present[turn], 1, 0, other);
  out.end_loop();
  out(Op::kWait, present[turn], read_only("chips"));
}

Status afford_barrier(const Target& target) {
  if (const std::vector<ChipId> dead = target.network->dead_chips(); !dead.empty())
    return bad_input(
        "its barrier takes in every chip, and the faults leave {} dead; run a collective, which keeps to the live "
        "chips",
        target.network->slice().chip_list(dead));
  const double signals = 1.0 * target.chips() * target.chips();
  return target.afford({3 * signals, signals});
}

Result<core::Program> ping_pong_program(const Machine& machine, ChipId partner, std::int64_t size, bool returns_data) {
  Writer out(machine);
  out.comment("Chip 0 sends BYTES to chip TO, and waits for the reply.");
  const Number to = out.constant("TO", int{partner});
  const Number bytes = out.constant("BYTES", size);
  const Place ball = out.buffer("ball", core::Space::kVmem, bytes);
  const Place sent = out.semaphores("sent");
  const Place arrived = out.semaphores("arrived");
  out.comment("");
  out(Op::kBeq, read_only("chip"), to, "reply");
  out(Op::kBne, read_only("chip"), 0, "finished");
  out(Op::kDmaRemote, ball, ball, bytes, sent, arrived, 0, to);
  out(Op::kDmaWait, sent, bytes);
  out(returns_data ? Op::kDmaWait : Op::kWait, arrived, returns_data ? bytes : 1);
  out(Op::kExit);
  out.label("reply");
  out(Op::kDmaWait, arrived, bytes);
  if (returns_data) {
    out(Op::kDmaRemote, ball, ball, bytes, sent, arrived, 0, 0);
    out(Op::kDmaWait, sent, bytes);
  } else {
    out(Op::kSignal, arrived, 1, 0, 0);
  }
  out.label("finished");
  return std::move(out).finish();
}

// By chip: where it sends, with the slot there, and who sends to each of its own slots.
struct Exchanges {
  std::vector<std::pair<ChipId, int>> sends;
  std::vector<ChipId> senders;
};

Result<core::Program> transfers_program(const Machine& machine, const std::map<ChipId, Exchanges>& chips,
                                        std::int64_t size, int slot_count) {
  Writer out(machine);
  out.comment("After a barrier, chips start their DMAs in order, and wait for all that come.");
  const Number bytes = out.constant("BYTES", size);
  const Place source = out.buffer("source", core::Space::kVmem, bytes);
  const Place slots = out.buffer("slots", core::Space::kVmem, slot_count * bytes);
  const Place sent = out.semaphores("sent");
  const Place arrived = out.semaphores("arrived");
  meet_all_chips(out);
  for (const auto& [chip, own] : chips)
    out(Op::kBeq, read_only("chip"), int{chip}, fmt::format("chip_{}", chip).c_str());
  for (const auto& [chip, own] : chips) {
    out(Op::kExit);
    out.label(fmt::format("chip_{}", chip));
    for (const auto& [to, slot] : own.sends)
      out(Op::kDmaRemote, slots[slot * bytes], source, bytes, sent, arrived, 0, int{to});
    out(Op::kDmaWait, sent, count_of(own.sends) * bytes);
    out(Op::kDmaWait, arrived, count_of(own.senders) * bytes);
  }
  return std::move(out).finish();
}

}  // namespace

Result<Kernel> ping_pong_kernel(const Target& target, const Arguments& arguments) {
  PODSIM_TRY(live_chip(*target.network, "0").status());
  PODSIM_ASSIGN(const ChipId to, at("to", live_chip(*target.network, arguments.text("to"))));
  if (to == 0) return bad_input("to: chip 0 is the sender; name another");
  PODSIM_ASSIGN(const std::int64_t asked, arguments.bytes("bytes"));
  PODSIM_ASSIGN(const bool returns_data, arguments.either("reply", "data", "signal"));
  const std::int64_t bytes = round_up(asked, core::kGranuleBytes);
  PODSIM_TRY(check_fits(*target.machine, core::Space::kVmem, static_cast<double>(bytes), "lower bytes"));
  Kernel kernel;
  PODSIM_ASSIGN(kernel.program, ping_pong_program(*target.machine, to, bytes, returns_data));
  note_granules(kernel, asked, bytes);
  const auto value = [seed = arguments.seed()](std::int64_t index) { return exact_input(seed, {}, index); };
  kernel.prepare = [=](Buffers& buffers) {
    if (buffers.chip() == 0) buffers.generate("ball", 0, bytes / 4, value);
  };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    if (buffers.chip() == to || (buffers.chip() == 0 && returns_data))
      buffers.compare("ball", 0, bytes / 4, value, check);
    return check;
  };
  return kernel;
}

Result<Kernel> barrier_kernel(const Target& target, const Arguments& /*arguments*/) {
  PODSIM_TRY(afford_barrier(target));
  Writer out(*target.machine);
  meet_all_chips(out);
  PODSIM_ASSIGN(core::Program program, std::move(out).finish());
  return Kernel{std::move(program)};
}

Result<Kernel> transfers_kernel(const Target& target, const Arguments& arguments) {
  PODSIM_ASSIGN(const std::int64_t asked, arguments.bytes("bytes"));
  const std::int64_t bytes = round_up(asked, core::kGranuleBytes);
  std::map<ChipId, Exchanges> chips;
  int slots = 0;
  for (const std::string_view pair : split(arguments.text("pairs"), ',')) {
    const std::vector<std::string_view> ends = split(pair, '-');
    if (ends.size() != 2)
      return bad_input("pairs: {} is not FROM-TO; give chips by id, as in pairs=0-1,0-3", quote(pair));
    PODSIM_ASSIGN(const ChipId from, at("pairs", live_chip(*target.network, ends[0])));
    PODSIM_ASSIGN(const ChipId to, at("pairs", live_chip(*target.network, ends[1])));
    chips[from].sends.emplace_back(to, count_of(chips[to].senders));
    chips[to].senders.push_back(from);
    slots = std::max(slots, count_of(chips[to].senders));
  }
  PODSIM_TRY(check_fits(*target.machine, core::Space::kVmem, static_cast<double>(bytes) * (slots + 1), "lower bytes"));
  PODSIM_TRY(afford_barrier(target));
  Kernel kernel;
  PODSIM_ASSIGN(kernel.program, transfers_program(*target.machine, chips, bytes, slots));
  note_granules(kernel, asked, bytes);
  const std::uint64_t seed = arguments.seed();
  kernel.prepare = [=](Buffers& buffers) {
    buffers.generate("source", 0, bytes / 4,
                     [&](std::int64_t index) { return exact_input(seed, buffers.chip(), index); });
  };
  kernel.check = [=](const Buffers& buffers) {
    ValueCheck check;
    const auto own = chips.find(buffers.chip());
    for (int slot = 0; own != chips.end() && slot < count_of(own->second.senders); ++slot) {
      const auto value = [&](std::int64_t index) { return exact_input(seed, own->second.senders[slot], index); };
      buffers.compare("slots", slot * bytes / 4, bytes / 4, value, check);
    }
    return check;
  };
  return kernel;
}

}  // namespace podsim::kernels
