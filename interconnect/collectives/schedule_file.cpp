#include "interconnect/collectives/schedule_file.h"

#include <algorithm>
#include <array>
#include <ostream>

#include "base/job.h"
#include "base/text.h"
#include "interconnect/chip_cells.h"
#include "interconnect/collectives/checker.h"

namespace podsim::interconnect {
namespace {

constexpr int kLargestNumber = 1 << 30;

struct ScheduleColumn {
  enum Index : std::uint8_t { kStep, kSrc, kDst, kChunk, kAction, kFrom, kTo };
};
constexpr std::array kScheduleColumns{Column{"step"},   Column{"src"},         Column{"dst"},      Column{"chunk"},
                                      Column{"action"}, Column{"from", false}, Column{"to", false}};

struct NamedAction {
  std::string_view name;
  Action action;
};
constexpr std::array kActions{NamedAction{"copy", Action::kCopy}, NamedAction{"reduce", Action::kReduce}};

// Step numbers give only the order, so they may have gaps.
class ListedSchedule final : public Schedule {
 public:
  ListedSchedule(const Network& network, int chunks_per_buffer, std::vector<ListedTransfer> transfers)
      : Schedule(network), chunks_per_buffer_(chunks_per_buffer), transfers_(std::move(transfers)) {
    std::stable_sort(transfers_.begin(), transfers_.end(), [](auto& a, auto& b) { return a.step < b.step; });
    for (size_t i = 1; i <= transfers_.size(); ++i) {
      if (i == transfers_.size() || transfers_[i].step != transfers_[i - 1].step) step_starts_.push_back(i);
    }
  }

  int steps() const override { return count_of(step_starts_) - 1; }
  int chunks_per_buffer() const override { return chunks_per_buffer_; }
  bool copies_only_to_free_places() const override { return false; }
  void for_each_transfer(int step, TransferVisitor visit) const override {
    for (size_t i = step_starts_[step]; i < step_starts_[step + 1]; ++i) visit(transfers_[i].transfer);
  }

 private:
  int chunks_per_buffer_;
  std::vector<ListedTransfer> transfers_;
  std::vector<size_t> step_starts_{0};
};

// "0.25" or "1/3"
Result<double> read_fraction(const TableRow& row, int column, double otherwise) {
  if (row.text(column).empty()) return otherwise;
  PODSIM_ASSIGN(const std::string cell, row.decimal(column));
  const std::vector<std::string_view> parts = split(cell, '/');
  const double value = to_number(parts[0]).value_or(-1) / (parts.size() == 1 ? 1 : to_number(parts[1]).value_or(0));
  if (parts.size() <= 2 && value >= 0 && value <= 1) return value;
  return bad_input("{} is {}; expected a fraction from 0 to 1, such as 0.25 or 1/3", kScheduleColumns[column].name,
                   quote(cell));
}

Result<ListedTransfer> read_row(const Network& network, const TableRow& row) {
  Transfer transfer{};
  PODSIM_ASSIGN(const auto step, row.integer(ScheduleColumn::kStep, 0, kLargestNumber));
  PODSIM_ASSIGN(transfer.src, live_chip_in(network, row, ScheduleColumn::kSrc));
  PODSIM_ASSIGN(transfer.dst, live_chip_in(network, row, ScheduleColumn::kDst));
  PODSIM_ASSIGN(const auto chunk, row.integer(ScheduleColumn::kChunk, 0, kLargestNumber));
  PODSIM_ASSIGN(const NamedAction* action, find_named(kActions, "action", row.text(ScheduleColumn::kAction)));
  PODSIM_ASSIGN(transfer.from, read_fraction(row, ScheduleColumn::kFrom, 0));
  PODSIM_ASSIGN(transfer.to, read_fraction(row, ScheduleColumn::kTo, 1));
  if (transfer.src == transfer.dst) return bad_input("chip {} sends to itself; remove the row", transfer.src);
  if (transfer.from >= transfer.to)
    return bad_input("from is not below to, so nothing moves; correct or remove the row");
  transfer.chunk = static_cast<int>(chunk);
  transfer.action = action->action;
  return ListedTransfer{transfer, static_cast<int>(step), static_cast<int>(row.line())};
}

// The largest chunk number says how many there are, where the operation leaves that open.
int count_chunks(const Collective& collective, const std::vector<ListedTransfer>& transfers) {
  const int ranks = collective.ranks();
  int chunks = 1;
  for (const ListedTransfer& listed : transfers) chunks = std::max(chunks, listed.transfer.chunk + 1);
  switch (collective.op) {
    case CollectiveKind::kAllToAll:
      return ranks;
    case CollectiveKind::kPermute:
      return 1;
    case CollectiveKind::kAllGather:
    case CollectiveKind::kReduceScatter:
      return (chunks + ranks - 1) / ranks * ranks;
    default:
      return chunks;
  }
}

}  // namespace

Result<SchedulePointer> read_schedule(const Network& network, const Collective& collective, const std::string& path,
                                      Warnings& warnings, const Files& files) {
  PODSIM_ASSIGN(LineReader lines, files.open(path));
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kScheduleColumns));
  std::vector<ListedTransfer> transfers;
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) -> Status {
    PODSIM_ASSIGN(transfers.emplace_back(), read_row(network, row));
    return ok();
  }));
  const int chunks = count_chunks(collective, transfers);
  if (const auto flaw = find_flaw(collective, chunks, transfers)) {
    return bad_input("{}: {}", flaw->line > 0 ? fmt::format("{}:{}", path, flaw->line) : table.place(), flaw->what);
  }
  if (collective.op == CollectiveKind::kAllReduce && chunks % collective.ranks() != 0 &&
      collective.ranks() % chunks != 0) {
    warnings.push_back(
        fmt::format("{}: the buffer is taken to have {}, on {}; check that the last chunks' rows are not missing", path,
                    counted(chunks, "chunk"), counted(collective.ranks(), "rank")));
  }
  return std::make_shared<ListedSchedule>(network, chunks, std::move(transfers));
}

Result<SchedulePointer> schedule_of(const Network& network, const Collective& collective,
                                    std::vector<ListedTransfer> transfers) {
  const auto is_chip = [&](ChipId chip) { return chip >= 0 && chip < network.chip_count() && network.is_alive(chip); };
  for (const auto& [own, step, number] : transfers) {
    const bool is_fraction = 0 <= own.from && own.from < own.to && own.to <= 1;
    if (is_chip(own.src) && is_chip(own.dst) && own.src != own.dst && is_fraction && own.chunk >= 0 &&
        own.chunk <= kLargestNumber)
      continue;
    return bad_input("transfer {} must go from one live chip to another, with a chunk from 0 and 0 <= from < to <= 1",
                     number);
  }
  const int chunks = count_chunks(collective, transfers);
  if (const auto flaw = find_flaw(collective, chunks, transfers))
    return bad_input("{}{}", flaw->line > 0 ? fmt::format("transfer {}: ", flaw->line) : "", flaw->what);
  return std::make_shared<ListedSchedule>(network, chunks, std::move(transfers));
}

void write_schedule(const Schedule& schedule, std::ostream& out) {
  out << "step,src,dst,chunk,action,from,to\n";
  for (int step = 0; step < schedule.steps() && out; ++step) {
    stop_if_cancelled();
    schedule.for_each_transfer(step, [&](const Transfer& t) {
      out << fmt::format("{},{},{},{},{},{:.12g},{:.12g}\n", step, t.src, t.dst, t.chunk,
                         kActions[static_cast<int>(t.action)].name, t.from, t.to);
    });
  }
}

}  // namespace podsim::interconnect
