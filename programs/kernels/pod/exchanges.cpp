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

void meet_all_chips(Listing& out) {
  out(".barrier present[2]  # in turn, since a chip may be one launch ahead");
  out("sand s0, launches, 1");
  out("for s1, 0, chips");
  out("sem.signal present[s0], 1, 0, s1");
  out("end");
  out("sem.wait present[s0], chips");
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

std::string ping_pong_assembly(ChipId to, std::int64_t bytes, bool returns_data) {
  Listing out;
  out("# Chip 0 sends BYTES to chip TO, and waits for the reply.");
  out(".const TO = {}", to);
  out(".const BYTES = {}", bytes);
  out(".buffer ball vmem BYTES");
  out(".sem sent, arrived");
  out("");
  out("beq chip, TO, reply");
  out("bne chip, 0, finished");
  out("dma.remote ball, ball, BYTES, sent, arrived, 0, TO");
  out("dma.wait sent, BYTES");
  out("{}", returns_data ? "dma.wait arrived, BYTES" : "sem.wait arrived, 1");
  out("exit");
  out("reply:");
  out("dma.wait arrived, BYTES");
  out("{}", returns_data ? "dma.remote ball, ball, BYTES, sent, arrived, 0, 0" : "sem.signal arrived, 1, 0, 0");
  if (returns_data) out("dma.wait sent, BYTES");
  out("finished:");
  return std::move(out).text();
}

// By chip: where it sends, with the slot there, and who sends to each of its own slots.
struct Exchanges {
  std::vector<std::pair<ChipId, int>> sends;
  std::vector<ChipId> senders;
};

std::string transfers_assembly(const std::map<ChipId, Exchanges>& chips, std::int64_t bytes, int slots) {
  Listing out;
  out("# After a barrier, chips start their DMAs in order, and wait for all that come.");
  out(".const BYTES = {}", bytes);
  out(".buffer source vmem BYTES");
  out(".buffer slots vmem {} * BYTES", slots);
  out(".sem sent, arrived");
  meet_all_chips(out);
  for (const auto& [chip, own] : chips) out("beq chip, {0}, chip_{0}", chip);
  for (const auto& [chip, own] : chips) {
    out("exit");
    out("chip_{}:", chip);
    for (const auto& [to, slot] : own.sends)
      out("dma.remote slots[{} * BYTES], source, BYTES, sent, arrived, 0, {}", slot, to);
    out("dma.wait sent, {} * BYTES", own.sends.size());
    out("dma.wait arrived, {} * BYTES", own.senders.size());
  }
  return std::move(out).text();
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
  Kernel kernel{ping_pong_assembly(to, bytes, returns_data)};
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
  Listing out;
  meet_all_chips(out);
  return Kernel{std::move(out).text()};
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
  Kernel kernel{transfers_assembly(chips, bytes, slots)};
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
