#include "programs/kernels/pod/lowering.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/job.h"
#include "base/random.h"
#include "base/vectors.h"
#include "interconnect/packets/phases.h"

namespace podsim::kernels {
namespace {

using interconnect::CollectiveKind;
using Words = std::vector<std::int32_t>;

constexpr int kRegisterGranules = core::kVectorBytes / core::kGranuleBytes;

// A block, in granules.
struct Move {
  ChipId src;
  ChipId dst;
  std::int64_t from;
  std::int64_t to;
  std::int64_t size;
  std::int64_t chunks;
  std::int64_t stride;
  bool adds;
  std::int64_t landing = 0;

  std::int64_t total() const { return size * chunks; }
};

// One chip's share of a step.
struct Duties {
  std::vector<Move> sends;
  std::vector<Move> receives;
  std::int64_t arriving = 0;
};

void put(Words& words, std::initializer_list<std::int64_t> more) {
  for (const std::int64_t word : more) words.push_back(static_cast<std::int32_t>(word));
}

void put_list(Words& words, const std::vector<ChipId>& chips) {
  words.push_back(count_of(chips));
  words.insert(words.end(), chips.begin(), chips.end());
}

std::vector<ChipId> partners(const std::vector<Move>& moves, ChipId Move::* end) {
  std::vector<ChipId> chips;
  for (const Move& move : moves) chips.push_back(move.*end);
  keep_each_once(chips);
  return chips;
}

class Lowerer {
 public:
  Lowerer(const Machine& machine, const interconnect::Collective& collective, const interconnect::Schedule& schedule,
          std::uint64_t seed)
      : machine_(&machine),
        collective_(&collective),
        schedule_(&schedule),
        network_(&schedule.network()),
        random_(seed),
        ranks_(network_->chip_count()),
        spares_(network_->chip_count()),
        duties_(network_->chip_count()) {
    for (const topology::Group& group : collective.groups.members) {
      for (int rank = 0; rank < count_of(group); ++rank) ranks_[group[rank]] = rank;
    }
    out_.steps = std::max(schedule.steps(), 1);
    out_.slots = schedule.chunks_per_buffer() * (is_exchange() ? 2 : 1);
  }

  Result<Lowering> run(Bytes bytes, int most_cores) && {
    const std::int64_t granules =
        ceil_div(bytes.value, std::int64_t{core::kGranuleBytes} * schedule_->chunks_per_buffer());
    out_.cores = static_cast<int>(std::min<std::int64_t>(most_cores, granules));
    const std::int64_t room = machine_->vmem_size.value / core::kGranuleBytes / 3 - kRegisterGranules;
    while (true) {
      out_.piece = ceil_div(granules, out_.cores * out_.passes);
      PODSIM_TRY(survey());
      if (out_.area <= room) break;
      if (out_.piece == 1 || room < 1) {
        return check_fits(*machine_, core::Space::kVmem,
                          3.0 * core::kGranuleBytes * static_cast<double>(out_.area + kRegisterGranules + 1),
                          "choose an algorithm in which less lands at once, such as by-axis");
      }
      out_.passes = ceil_div(out_.area * out_.passes, room);
    }
    out_.area += kRegisterGranules;  // the last addition loads a whole register
    write_plans();
    return std::move(out_);
  }

 private:
  bool is_exchange() const {
    return collective_->op == CollectiveKind::kAllToAll || collective_->op == CollectiveKind::kPermute;
  }

  // A chip keeps a chunk that only passes through in a spare slot.
  int slot_of(ChipId chip, int chunk) {
    if (!is_exchange()) return chunk;
    const int ranks = collective_->ranks();
    const bool permutes = collective_->op == CollectiveKind::kPermute;
    const int origin = permutes ? chunk : chunk / ranks;
    const int destination = (permutes ? chunk + 1 : chunk) % ranks;
    if (ranks_[chip] == origin) return permutes ? 0 : destination;
    if (ranks_[chip] == destination) return permutes ? 1 : ranks + origin;
    const int slot =
        spares_[chip].emplace(chunk, 2 * schedule_->chunks_per_buffer() + count_of(spares_[chip])).first->second;
    out_.slots = std::max(out_.slots, slot + 1);
    return slot;
  }

  // Fills duties_, and returns whether the step lands in VMEM. Fractions that are equal but for rounding cut alike.
  bool gather_duties(int step) {
    for (Duties& duties : duties_) {
      duties.sends.clear();
      duties.receives.clear();
      duties.arriving = 0;
    }
    bool lands = !schedule_->copies_only_to_free_places();
    const auto add = [&](Move move) {
      move.landing = std::exchange(duties_[move.dst].arriving, duties_[move.dst].arriving + move.total());
      duties_[move.src].sends.push_back(move);
      duties_[move.dst].receives.push_back(move);
      lands |= move.adds;
    };
    const auto cut = [&](double fraction) { return std::llround(fraction * static_cast<double>(out_.piece) + 1e-4); };
    const auto numbering = collective_->op == CollectiveKind::kAllReduce ? interconnect::Numbering::kFree
                                                                         : interconnect::Numbering::kByRank;
    const auto visit = [&](const interconnect::Block& block) {
      const interconnect::Transfer& first = block.first;
      const std::int64_t start = cut(first.from);
      if (cut(first.to) == start) return;
      add({first.src, first.dst, slot_of(first.src, first.chunk) * out_.chunk() + start,
           slot_of(first.dst, first.chunk) * out_.chunk() + start, cut(first.to) - start, block.chunks,
           block.stride * out_.chunk(), first.action == interconnect::Action::kReduce});
      out_.is_strided |= block.chunks > 1;
    };
    if (step < schedule_->steps()) schedule_->for_each_block(step, numbering, visit);
    if (step > 0 || !(collective_->op == CollectiveKind::kAllToAll || (is_exchange() && collective_->ranks() == 1)))
      return lands;
    for (const ChipId chip : network_->live_chips())
      add({chip, chip, ranks_[chip] * out_.chunk(), (collective_->ranks() + ranks_[chip]) * out_.chunk(), out_.piece, 1,
           0, false});
    return lands;
  }

  // Finds the area that landing takes, and each chip's partners.
  Status survey() {
    constexpr double kMostBlocks = 2e7;
    out_.area = 0;
    peers_.assign(network_->chip_count(), {});
    double blocks = 0;
    for (int step = 0; step < out_.steps; ++step) {
      stop_if_cancelled();
      const bool lands = gather_duties(step);
      for (const ChipId chip : network_->live_chips()) {
        const Duties& duties = duties_[chip];
        if (lands) out_.area = std::max(out_.area, duties.arriving);
        for (const Move& move : duties.sends) peers_[chip].push_back(move.dst);
        for (const Move& move : duties.receives) peers_[chip].push_back(move.src);
        keep_each_once(peers_[chip]);
        blocks += count_of(duties.sends) + 1;
      }
      if (blocks > kMostBlocks) {
        return bad_input(
            "its plans would list over {} DMAs; choose algorithm=by-axis, or use `collective` with --model kernel or "
            "sim",
            format_count(std::llround(kMostBlocks)));
      }
    }
    return check_fits(*machine_, core::Space::kHbm,
                      static_cast<double>(out_.chunk()) * core::kGranuleBytes * out_.slots, "lower bytes");
  }

  void put_block(Words& words, std::int64_t first, std::int64_t second, const Move& move) const {
    put(words, {first, second, move.size});
    if (out_.is_strided) put(words, {move.chunks, move.stride});
  }

  // As on the packet network alone: in shuffled rounds if there are many destinations, and else the nearest first.
  void put_sends(Words& words, std::vector<Move>& sends, bool lands, std::int64_t area, bool has_many) {
    const auto is_near = [&](const Move& move) {
      return move.src == move.dst || network_->channel_between(move.src, move.dst) != topology::kNoChannel;
    };
    const auto is_single = [](const Move& move) { return move.chunks == 1; };
    const bool in_rounds = has_many && !std::all_of(sends.begin(), sends.end(), is_near) &&
                           std::all_of(sends.begin(), sends.end(), is_single);
    if (in_rounds) {
      random_.shuffle(sends);
    } else {
      std::stable_partition(sends.begin(), sends.end(), is_near);
    }
    std::int64_t longest = 1;
    for (const Move& move : sends) longest = std::max(longest, move.size);
    put(words, {lands ? 1 : 0, in_rounds ? ceil_div(machine_->packet_size.value, core::kGranuleBytes) : longest,
                longest, count_of(sends)});
    for (const Move& move : sends) {
      words.push_back(move.dst);
      put_block(words, lands ? area + move.landing : move.to, move.from, move);
    }
  }

  // Pieces that overlap in HBM are added to one sum.
  void put_receives(Words& words, Duties& duties, bool lands, std::int64_t area, std::int64_t leaving) const {
    std::vector<Move>& receives = duties.receives;
    if (!lands) receives.clear();
    std::stable_sort(receives.begin(), receives.end(), [](const Move& a, const Move& b) {
      return std::tuple(!a.adds, a.chunks > 1, a.to) < std::tuple(!b.adds, b.chunks > 1, b.to);
    });
    std::vector<Move> places;
    Words additions;
    std::int64_t loaded = 0;
    std::int64_t copied = 0;
    int sums = 0;
    for (const Move& move : receives) {
      if (!move.adds) {
        places.emplace_back(move).landing += area;
        copied += move.total();
        continue;
      }
      // Blocks of several chunks are either the same or apart.
      if (places.empty() ||
          (move.chunks > 1 ? move.to != places.back().to : move.to > places.back().to + places.back().size)) {
        places.emplace_back(move).landing = 2 * out_.area + loaded;
        ++sums;
      }
      Move& sum = places.back();
      sum.size = std::max(sum.size, move.to + move.size - sum.to);
      loaded = sum.landing + sum.total() - 2 * out_.area;
      put(additions, {sum.landing + move.to - sum.to, area + move.landing, move.total()});
    }
    put(words, {count_of(places), sums});
    for (const Move& place : places) put_block(words, place.to, place.landing, place);
    put(words, {leaving, duties.arriving, loaded, loaded + copied, count_of(additions) / 3});
    words.insert(words.end(), additions.begin(), additions.end());
  }

  // A step ends with credits for the step after the next, so its words wait for that.
  void write_plans() {
    out_.plans.resize(network_->chip_count());
    std::vector<std::int64_t> leaving(network_->chip_count());
    std::vector<Words> held(network_->chip_count());
    for (const ChipId chip : network_->live_chips()) put_list(out_.plans[chip], peers_[chip]);
    interconnect::Stretch stretch{0, 0};
    for (int step = 0; step <= out_.steps + 1; ++step) {
      stop_if_cancelled();
      const bool lands = step < out_.steps && gather_duties(step);
      if (step >= stretch.last && step < schedule_->steps()) stretch = schedule_->stretch_at(step);
      const bool has_many = needs_rounds(stretch.traffic);
      const bool awaits_sends = step + 1 == out_.steps || !schedule_->copies_only_to_free_places();
      const std::int64_t area = step % 2 * out_.area;
      for (const ChipId chip : network_->live_chips()) {
        Duties& duties = duties_[chip];
        Words& plan = out_.plans[chip];
        if (step >= 2) put_list(plan, lands ? partners(duties.receives, &Move::src) : std::vector<ChipId>());
        plan.insert(plan.end(), held[chip].begin(), held[chip].end());
        held[chip].clear();
        if (step >= out_.steps) continue;
        held[chip].push_back(lands && step >= 2 ? count_of(partners(duties.sends, &Move::dst)) : 0);
        put_sends(held[chip], duties.sends, lands, area, has_many);
        for (const Move& move : duties.sends) leaving[chip] += move.total();
        put_receives(held[chip], duties, lands, area, awaits_sends ? std::exchange(leaving[chip], 0) : 0);
      }
    }
  }

  const Machine* machine_;
  const interconnect::Collective* collective_;
  const interconnect::Schedule* schedule_;
  const topology::Network* network_;
  Random random_;
  std::vector<int> ranks_;  // by chip, like what follows
  std::vector<absl::flat_hash_map<int, int>> spares_;
  std::vector<Duties> duties_;
  std::vector<std::vector<ChipId>> peers_;
  Lowering out_;
};

}  // namespace

Result<Lowering> lower_schedule(const Machine& machine, const interconnect::Collective& collective,
                                const interconnect::Schedule& schedule, Bytes bytes, int most_cores,
                                std::uint64_t seed) {
  constexpr double kMostGranules = INT32_MAX;
  PODSIM_ASSIGN(Lowering lowering, Lowerer(machine, collective, schedule, seed).run(bytes, most_cores));
  if (static_cast<double>(lowering.chunk()) * lowering.slots > kMostGranules)
    return bad_input("a plan can address 1 TiB; lower bytes");
  for (const Words& plan : lowering.plans)
    PODSIM_TRY(check_fits(machine, core::Space::kSmem, 4.0 * count_of(plan),
                          "choose an algorithm with fewer DMAs, such as by-axis"));
  return lowering;
}

}  // namespace podsim::kernels
