#include "interconnect/collectives/checker.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "base/job.h"
#include "base/limits.h"

namespace podsim::interconnect {
namespace {

constexpr double kSameFraction = 1e-9;
constexpr int kNothing = -1;

// Values are terms: those below the number of ranks are the ranks' own data, and the others sums of two earlier ones.
class Terms {
 public:
  explicit Terms(int ranks) : ranks_(ranks) {}

  void clear() { sums_.clear(); }
  int size(int term) const { return term < ranks_ ? 1 : sum(term).size; }
  int line(int term) const { return sum(term).line; }

  int add(int left, int right, int line) {
    sums_.push_back({left, right, size(left) + size(right), line});
    return ranks_ + count_of(sums_) - 1;
  }

  // The first rank whose data is in the term this many times, where 2 stands for more than once.
  std::optional<int> rank_counted(int term, int times) const {
    std::vector<int> counts(ranks_);
    for (std::vector<int> open{term}; !open.empty();) {
      const int next = open.back();
      open.pop_back();
      if (next < ranks_) {
        counts[next] = std::min(counts[next] + 1, 2);
      } else {
        open.insert(open.end(), {sum(next).left, sum(next).right});
      }
    }
    const auto found = std::find(counts.begin(), counts.end(), times);
    return found == counts.end() ? std::nullopt : std::optional(static_cast<int>(found - counts.begin()));
  }

  // The sum within the term at which some rank's data is first doubled.
  int first_doubling(int term) const {
    while (true) {
      if (rank_counted(sum(term).left, 2)) {
        term = sum(term).left;
      } else if (rank_counted(sum(term).right, 2)) {
        term = sum(term).right;
      } else {
        return term;
      }
    }
  }

  bool is_whole_sum(int term) {
    if (size(term) != ranks_) return false;
    return term < ranks_ || sum(term).proven || (sums_[term - ranks_].proven = !rank_counted(term, 0));
  }

 private:
  struct Sum {
    int left;
    int right;
    int size;
    int line;
    bool proven = false;
  };
  const Sum& sum(int term) const { return sums_[term - ranks_]; }

  int ranks_;
  std::vector<Sum> sums_;
};

// What a chip holds of a fraction of the chunk, and the transfer that put it there.
struct Piece {
  double from;
  double to;
  int term;
  const ListedTransfer* writer = nullptr;
};

// Follows one chunk after another through one group.
class ChunkChecker {
 public:
  ChunkChecker(CollectiveKind op, const Group& group, const std::vector<int>& rank_of)
      : op_(op), group_(&group), rank_of_(&rank_of), ranks_(count_of(group)), terms_(ranks_), held_(ranks_) {}

  std::optional<Flaw> check(int chunk, std::span<const ListedTransfer> transfers) {
    chunk_ = chunk;
    terms_.clear();
    for (const int rank : std::exchange(touched_, {})) held_[rank].clear();
    while (!transfers.empty()) {
      stop_if_cancelled();
      const auto later =
          std::find_if(transfers.begin(), transfers.end(), [&](auto& t) { return t.step != transfers[0].step; });
      if (auto flaw = run_step({transfers.begin(), later})) return flaw;
      transfers = {later, transfers.end()};
    }
    if (op_ == CollectiveKind::kPermute) return check_result((chunk + 1) % ranks_);
    if (op_ == CollectiveKind::kReduceScatter || op_ == CollectiveKind::kAllToAll) return check_result(chunk % ranks_);
    for (int rank = 0; rank < ranks_; ++rank) {
      if (auto flaw = check_result(rank)) return flaw;
    }
    return std::nullopt;
  }

 private:
  bool reduces() const { return op_ == CollectiveKind::kAllReduce || op_ == CollectiveKind::kReduceScatter; }

  std::vector<Piece>& held(int rank) {
    if (held_[rank].empty()) {
      const int origin = op_ == CollectiveKind::kBroadcast  ? 0
                         : op_ == CollectiveKind::kAllToAll ? chunk_ / ranks_
                                                            : chunk_ % ranks_;
      held_[rank].push_back({0, 1, reduces() || rank == origin ? rank : kNothing});
      touched_.push_back(rank);
    }
    return held_[rank];
  }

  // The pieces of a chip that make up this fraction, cut to fit.
  std::span<Piece> pieces(ChipId chip, double from, double to) {
    std::vector<Piece>& all = held((*rank_of_)[chip]);
    const auto cut_at = [&](double at) {
      auto piece =
          std::partition_point(all.begin(), all.end(), [&](const Piece& p) { return p.to <= at + kSameFraction; });
      if (piece != all.end() && piece->from < at - kSameFraction) {
        piece = all.insert(piece, *piece);
        piece->to = at;
        (++piece)->from = at;
      }
      return piece - all.begin();
    };
    const auto first = cut_at(from);
    const auto last = cut_at(to);
    return {all.begin() + first, all.begin() + last};
  }

  std::string part_name(const Piece& piece) const {
    if (piece.from == 0 && piece.to == 1) return fmt::format("chunk {}", chunk_);
    return fmt::format("the part of chunk {} from {:.9g} to {:.9g}", chunk_, piece.from, piece.to);
  }

  std::optional<Flaw> run_step(std::span<const ListedTransfer> transfers) {
    std::vector<Piece> in_flight;
    for (const ListedTransfer& listed : transfers) {
      const Transfer& transfer = listed.transfer;
      if (transfer.action == Action::kReduce && !reduces()) {
        return Flaw{listed.line, fmt::format("{} adds nothing up; make the action copy", operation(op_).name)};
      }
      for (const Piece& piece : pieces(transfer.src, transfer.from, transfer.to)) {
        if (piece.term == kNothing) {
          return Flaw{listed.line,
                      fmt::format("chip {} sends {}, which it does not hold yet; deliver it there in an earlier step",
                                  transfer.src, part_name(piece))};
        }
        in_flight.push_back({piece.from, piece.to, piece.term, &listed});
      }
    }
    for (const Piece& sent : in_flight) {
      for (Piece& piece : pieces(sent.writer->transfer.dst, sent.from, sent.to)) {
        if (auto flaw = deliver(sent, piece)) return flaw;
      }
    }
    return std::nullopt;
  }

  std::optional<Flaw> deliver(const Piece& sent, Piece& piece) {
    const ListedTransfer& listed = *sent.writer;
    const bool adds = listed.transfer.action == Action::kReduce;
    if (piece.writer != nullptr && piece.writer->step == listed.step) {
      const bool any_order =
          piece.writer->transfer.action == listed.transfer.action && (adds || piece.term == sent.term);
      if (!any_order) {
        return Flaw{listed.line, fmt::format("this and line {} both write {} on chip {} in one step, so the result "
                                             "depends on their order; move one to a later step",
                                             piece.writer->line, part_name(piece), listed.transfer.dst)};
      }
    }
    piece.term = adds ? terms_.add(piece.term, sent.term, listed.line) : sent.term;
    piece.writer = &listed;
    return terms_.size(piece.term) > ranks_ ? doubling_in(piece) : std::nullopt;
  }

  std::optional<Flaw> doubling_in(const Piece& piece) const {
    if (!terms_.rank_counted(piece.term, 2)) return std::nullopt;
    const int term = terms_.first_doubling(piece.term);
    return Flaw{terms_.line(term),
                fmt::format("this adds chip {}'s data to {} a second time; remove the transfer, or make it a copy",
                            (*group_)[terms_.rank_counted(term, 2).value_or(0)], part_name(piece))};
  }

  std::optional<Flaw> check_result(int rank) {
    for (const Piece& piece : held(rank)) {
      if (piece.term == kNothing) {
        return Flaw{0, fmt::format("chip {} never receives {}; add a transfer that brings it", (*group_)[rank],
                                   part_name(piece))};
      }
      if (!reduces() || terms_.is_whole_sum(piece.term)) continue;
      if (auto flaw = doubling_in(piece)) return flaw;
      return Flaw{
          piece.writer == nullptr ? 0 : piece.writer->line,
          fmt::format(
              "chip {} ends with {} summed over {} of {} chips, without chip {}; add the transfer that is missing",
              (*group_)[rank], part_name(piece), terms_.size(piece.term), ranks_,
              (*group_)[terms_.rank_counted(piece.term, 0).value_or(0)])};
    }
    return std::nullopt;
  }

  CollectiveKind op_;
  const Group* group_;
  const std::vector<int>* rank_of_;
  int ranks_;
  int chunk_ = 0;
  Terms terms_;
  std::vector<std::vector<Piece>> held_;  // empty until a rank is first looked at
  std::vector<int> touched_;
};

}  // namespace

std::optional<Flaw> find_flaw(const Collective& collective, int chunks_per_buffer,
                              std::vector<ListedTransfer> transfers) {
  const std::vector<Group>& groups = collective.groups.members;
  std::vector<int> group_of(kMaxChips, kNothing);
  std::vector<int> rank_of(kMaxChips);
  for (int group = 0; group < count_of(groups); ++group) {
    for (int rank = 0; rank < collective.ranks(); ++rank) {
      group_of[groups[group][rank]] = group;
      rank_of[groups[group][rank]] = rank;
    }
  }
  // In all-to-all and permute every rank's buffer has chunks of its own.
  const int chunks = chunks_per_buffer * (is_exchange(collective.op) ? collective.ranks() : 1);
  for (const auto& [transfer, step, line] : transfers) {
    if (group_of[transfer.src] == kNothing || group_of[transfer.src] != group_of[transfer.dst]) {
      return Flaw{line, fmt::format("chips {} and {} are not in one group; keep each transfer within its group",
                                    transfer.src, transfer.dst)};
    }
    if (transfer.chunk >= chunks) {
      return Flaw{line, fmt::format("there is no chunk {}; on {} ranks, those of {} run from 0 to {}", transfer.chunk,
                                    collective.ranks(), operation(collective.op).name, chunks - 1)};
    }
  }
  const auto chunk_key = [&](const ListedTransfer& t) { return std::pair(group_of[t.transfer.src], t.transfer.chunk); };
  std::sort(transfers.begin(), transfers.end(), [&](const ListedTransfer& a, const ListedTransfer& b) {
    return std::tuple(chunk_key(a), a.step, a.line) < std::tuple(chunk_key(b), b.step, b.line);
  });
  auto first = transfers.begin();
  for (int group = 0; group < count_of(groups); ++group) {
    ChunkChecker checker(collective.op, groups[group], rank_of);
    for (int chunk = 0; chunk < chunks; ++chunk) {
      const auto last =
          std::find_if(first, transfers.end(), [&](auto& t) { return chunk_key(t) != std::pair(group, chunk); });
      if (auto flaw = checker.check(chunk, {first, last})) return flaw;
      first = last;
    }
  }
  return std::nullopt;
}

std::vector<ListedTransfer> list_transfers(const Schedule& schedule) {
  std::vector<ListedTransfer> transfers;
  for (int step = 0; step < schedule.steps(); ++step) {
    schedule.for_each_transfer(
        step, [&](const Transfer& transfer) { transfers.push_back({transfer, step, count_of(transfers) + 1}); });
  }
  return transfers;
}

}  // namespace podsim::interconnect
