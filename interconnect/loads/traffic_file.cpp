#include "interconnect/loads/traffic_file.h"

#include <algorithm>
#include <array>
#include <ostream>

#include <fmt/ranges.h>
#include <map>
#include "base/format.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/chip_cells.h"

namespace podsim::interconnect {
namespace {

// The last ones are those that write_flows() and write_links() add, so that their files read back.
struct TrafficColumn {
  enum Index : std::uint8_t { kSrc, kDst, kBytes, kJob, kStart, kStartSeconds };
};
constexpr std::array kTrafficColumns{Column{"src"},
                                     Column{"dst"},
                                     Column{"bytes"},
                                     Column{"job", false},
                                     Column{"start", false},
                                     Column{"start_s", false},
                                     Column{"end_s", false},
                                     Column{"port", false},
                                     Column{"utilisation", false},
                                     Column{"blocked", false},
                                     Column{"mean_wait_s", false}};

// Whole bytes in full; a fraction to the digits that do not depend on the order of a sum.
std::string byte_cell(double messages, Bytes message) {
  const double bytes = messages * static_cast<double>(message.value);
  const bool whole = std::abs(bytes - std::round(bytes)) <= 1e-12 * bytes || bytes >= 1e12;
  return whole ? fmt::format("{:.0f}", bytes) : fmt::format("{:.12g}", bytes);
}

Result<Time> start_in(const TableRow& row, int column) {
  constexpr Seconds kLatestStart{86'400};
  if (row.text(column).empty()) return 0;
  PODSIM_ASSIGN(const std::string text, row.decimal(column));
  PODSIM_ASSIGN(const Seconds start,
                at("start", column == TrafficColumn::kStart ? parse_time(text) : parse_seconds(text)));
  if (start > kLatestStart)
    return bad_input("the start {} is past {}; count from the first row", quote(text), format_time(kLatestStart));
  return time_of(start);
}

}  // namespace

Result<TrafficRows> read_traffic(const Network& network, const std::string& path, Warnings& warnings,
                                 const Files& files) {
  PODSIM_ASSIGN(LineReader lines, files.open(path));
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kTrafficColumns));
  if (table.has(TrafficColumn::kStart) && table.has(TrafficColumn::kStartSeconds))
    return bad_input("{}: start and start_s say the same; keep one", table.place());
  const int start_column = table.has(TrafficColumn::kStart) ? TrafficColumn::kStart : TrafficColumn::kStartSeconds;
  const bool has_jobs = table.has(TrafficColumn::kJob);
  TrafficRows rows;
  std::vector<Demand>& demands = rows.demands;
  std::map<std::string, int> job_named;
  std::int64_t local_rows = 0;
  std::int64_t first_local_line = 0;
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) -> Status {
    PODSIM_ASSIGN(const ChipId src, live_chip_in(network, row, TrafficColumn::kSrc));
    PODSIM_ASSIGN(const ChipId dst, live_chip_in(network, row, TrafficColumn::kDst));
    PODSIM_ASSIGN(const std::string amount, row.decimal(TrafficColumn::kBytes));
    PODSIM_ASSIGN(const double bytes, at("bytes", parse_byte_amount(amount)));
    if (src == dst && bytes > 0 && local_rows++ == 0) first_local_line = row.line();
    demands.push_back({src, dst, bytes});
    PODSIM_ASSIGN(rows.starts.emplace_back(), start_in(row, start_column));
    if (!has_jobs) return ok();
    const auto [job, is_new] = job_named.emplace(row.text(TrafficColumn::kJob), count_of(rows.job_names));
    if (is_new) rows.job_names.push_back(job->first);
    rows.jobs.push_back(job->second);
    return ok();
  }));
  if (std::all_of(rows.starts.begin(), rows.starts.end(), [](Time start) { return start == 0; })) rows.starts = {};
  if (std::none_of(demands.begin(), demands.end(), [](auto& row) { return row.src != row.dst && row.messages > 0; })) {
    return bad_input("{}: no row sends any bytes to another chip; add one, such as 0,1,4096", table.place());
  }
  if (local_rows > 0) {
    warnings.push_back(fmt::format("{}:{}: a chip sends to itself, which loads no link ({} in all)", path,
                                   first_local_line, counted(local_rows, "such row")));
  }
  return rows;
}

Status check_demands(const Network& network, const std::vector<Demand>& demands) {
  for (const auto& [src, dst, bytes] : demands) {
    const auto place = [from = src, to = dst] { return fmt::format("the demand from chip {} to chip {}", from, to); };
    if (!(bytes >= 0 && bytes <= kMaxSizeBytes))
      return bad_input("{} is {}; give bytes from 0 to {}", place(), bytes, format_bytes(Bytes{kMaxSizeBytes}));
    for (const ChipId chip : {src, dst}) {
      if (chip < 0 || chip >= network.chip_count())
        return bad_input("{}: {} has the chips 0 to {}", place(), network.slice().name, network.chip_count() - 1);
      if (!network.is_alive(chip) && src != dst && bytes > 0)
        return bad_input("{}: chip {} is dead; give it no bytes", place(), chip);
    }
  }
  return ok();
}

Result<std::vector<Demand>> demands_in(const Network& network, const NumberArray& matrix) {
  const std::int64_t chips = network.chip_count();
  if (matrix.shape != std::vector{chips, chips})
    return bad_input("the traffic has the shape ({}), and {} has {} chips; give a matrix of bytes, {} x {}",
                     fmt::join(matrix.shape, ", "), network.slice().name, chips, chips, chips);
  std::vector<Demand> demands;
  for (const ChipId src : Ids<ChipId>(network.chip_count())) {
    for (const ChipId dst : Ids<ChipId>(network.chip_count())) {
      if (const double bytes = matrix.values[src * chips + dst]; bytes != 0 && src != dst)
        demands.push_back({src, dst, bytes});
    }
  }
  PODSIM_TRY(check_demands(network, demands));
  return demands;
}

void write_traffic(const Network& network, const Traffic& traffic, Bytes message, std::ostream& out) {
  out << "src,dst,bytes\n";
  for (const Demand& demand : traffic.demands)
    out << fmt::format("{},{},{}\n", demand.src, demand.dst, byte_cell(demand.messages, message));
  if (!traffic.is_all_to_all()) return;
  const std::string bytes = byte_cell(traffic.between_all_pairs, message);
  for (const ChipId src : network.live_chips()) {
    for (const ChipId dst : network.live_chips()) {
      if (src != dst && !(out << fmt::format("{},{},{}\n", src, dst, bytes))) return;
    }
  }
}

std::vector<ChannelUse> use_under(const Network& network, const Loads& loads, Bytes message) {
  const double busiest = find_bottleneck(network, loads).load;
  std::vector<ChannelUse> uses;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    const double load = loads[channel];
    uses.push_back({load * static_cast<double>(message.value), load > 0 ? load / network.speed(channel) / busiest : 0});
  }
  return uses;
}

std::vector<LinkLoad> link_loads(const Network& network, const std::vector<ChannelUse>& uses) {
  std::vector<LinkLoad> loads;
  for (const ChipId chip : network.live_chips()) {
    for (const Arc& arc : network.arcs(chip)) loads.push_back({chip, arc.to, uses[arc.channel].bytes});
  }
  return loads;
}

void write_flows(const TrafficRows& rows, Bytes message, const std::vector<Time>& ends, std::ostream& out) {
  const auto cell = [](Time time) { return time == kEndOfTime ? "" : fmt::format("{:.12g}", seconds_of(time).value); };
  out << "src,dst,bytes,job,start_s,end_s\n";
  for (size_t row = 0; row < rows.demands.size() && out; ++row) {
    const Demand& demand = rows.demands[row];
    out << fmt::format("{},{},{},{},{},{}\n", demand.src, demand.dst, byte_cell(demand.messages, message),
                       rows.jobs.empty() ? "" : csv_cell(rows.job_names[rows.jobs[row]]), cell(rows.start_of(row)),
                       cell(ends[row]));
  }
}

void write_links(const Network& network, const std::vector<ChannelUse>& uses, bool with_waiting, std::ostream& out) {
  const topology::Slice& slice = network.slice();
  out << "src,dst,bytes,port,utilisation" << (with_waiting ? ",blocked,mean_wait_s\n" : "\n");
  for (const ChipId chip : network.live_chips()) {
    for (const Arc& arc : network.arcs(chip)) {
      const ChannelUse& use = uses[arc.channel];
      // "z+", because a spreadsheet would take "+z" for a formula.
      std::string port = slice.has_ports() ? port_name(slice.port_of(arc.channel)) : "";
      std::reverse(port.begin(), port.end());
      out << fmt::format("{},{},{},{},{:.6g}", chip, arc.to, byte_cell(use.bytes, Bytes{1}), port, use.busy)
          << (with_waiting ? fmt::format(",{:.6g},{:.6g}\n", use.blocked, use.mean_wait.value) : "\n");
    }
  }
}

}  // namespace podsim::interconnect
