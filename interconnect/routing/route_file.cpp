#include "interconnect/routing/route_file.h"

#include <array>
#include <ostream>

#include "base/format.h"
#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "interconnect/chip_cells.h"
#include "interconnect/routing/stored_paths.h"

namespace podsim::interconnect {
namespace {

struct RouteColumn {
  enum Index : std::uint8_t { kSrc, kDst, kPath };
};
constexpr std::array kRouteColumns{Column{"src"}, Column{"dst"}, Column{.name = "path", .holds_words = true}};

class TableRoutes final : public Routes {
 public:
  explicit TableRoutes(const Network& network)
      : Routes(network), paths_(network.chip_count()), all_to_all_{Loads(network.channel_count())} {}

  void find_path(ChipId src, ChipId dst, Path& path) const override {
    const std::span<const ChannelId> stored = src == dst ? std::span<const ChannelId>() : paths_.at(src, dst);
    path.assign(stored.begin(), stored.end());
  }
  Flow all_to_all() const override { return all_to_all_; }
  void for_each_covering_path(PathVisitor visit) const override { paths_.for_each(visit); }

  Status add_row(const TableRow& row) {
    PODSIM_ASSIGN(const ChipId src, chip_in(network(), row, RouteColumn::kSrc));
    PODSIM_ASSIGN(const ChipId dst, chip_in(network(), row, RouteColumn::kDst));
    if (!network().is_alive(src) || !network().is_alive(dst)) {
      ++rows_of_dead_chips_;
      return ok();
    }
    chips_.clear();
    for (const std::string_view word : words(row.text(RouteColumn::kPath))) {
      const std::int64_t id = to_integer(word).value_or(-1);
      if (id < 0 || id >= network().chip_count()) {
        return bad_input("{} in the path is not a chip of {}; give ids from 0 to {}, separated by spaces", quote(word),
                         network().slice().name, network().chip_count() - 1);
      }
      chips_.push_back(ChipId{static_cast<int>(id)});
    }
    return add_path(src, dst, chips_);
  }

  Status add_path(ChipId src, ChipId dst, const std::vector<ChipId>& chips) {
    PODSIM_TRY(follow(src, dst, chips));
    if (src == dst)
      return path_.empty() ? ok() : bad_input("the path from chip {} to itself has hops; remove the row", src);
    if (paths_.contains(src, dst)) return bad_input("a second route from {} to {}; keep one", src, dst);
    paths_.store(src, dst, path_);
    for (const ChannelId channel : path_) ++all_to_all_.loads[channel];
    all_to_all_.longest_route = std::max(all_to_all_.longest_route, count_of(path_));
    ++rows_;
    return ok();
  }

  Status check_complete() const {
    const std::int64_t chips = count_of(network().live_chips());
    for (const ChipId src : network().live_chips()) {
      for (const ChipId dst : network().live_chips()) {
        if (src == dst || paths_.contains(src, dst)) continue;
        return bad_input(
            "the table ends with no route from {} to {} ({} missing); add a row for every ordered pair of live chips",
            src, dst, counted(chips * (chips - 1) - rows_, "pair"));
      }
    }
    return ok();
  }

  std::int64_t rows_of_dead_chips() const { return rows_of_dead_chips_; }

 private:
  // Sets path_ to the channels between these chips.
  Status follow(ChipId src, ChipId dst, const std::vector<ChipId>& chips) {
    if (count_of(chips) > kMaxLinks / 2)
      return bad_input("the path has {}; make it shorter", counted(count_of(chips), "chip"));
    path_.clear();
    std::optional<ChipId> last;
    for (const ChipId chip : chips) {
      if (!last && chip != src)
        return bad_input("the path starts at {}, not at src; give all chips from {} to {}", chip, src, dst);
      if (last) PODSIM_TRY(add_hop(*last, chip));
      last = chip;
    }
    return last == dst ? ok() : bad_input("the path does not end at dst; give all chips from {} to {}", src, dst);
  }

  // A table cannot tell parallel links apart, so they are filled evenly.
  Status add_hop(ChipId from, ChipId to) {
    const auto load = [&](ChannelId channel) { return (all_to_all_.loads[channel] + 1) / network().speed(channel); };
    ChannelId best = topology::kNoChannel;
    for (const Arc& arc : network().arcs(from)) {
      if (arc.to == to && (best == topology::kNoChannel || load(arc.channel) < load(best))) best = arc.channel;
    }
    if (best != topology::kNoChannel) {
      path_.push_back(best);
      return ok();
    }
    for (const topology::Link& link : network().slice().links) {
      if (std::minmax(link.ends[0], link.ends[1]) != std::minmax(from, to)) continue;
      return bad_input("the path crosses the dead link {}-{}; route around it, or remove the fault", from, to);
    }
    return bad_input("the path jumps from {} to {}, which no link of {} joins; list every chip on the way", from, to,
                     network().slice().name);
  }

  StoredPaths paths_;
  Flow all_to_all_;
  std::vector<ChipId> chips_;
  Path path_;
  std::int64_t rows_ = 0;
  std::int64_t rows_of_dead_chips_ = 0;
};

}  // namespace

Result<std::unique_ptr<Routes>> read_routes(const Network& network, const std::string& path, Warnings& warnings,
                                            const Files& files) {
  PODSIM_ASSIGN(LineReader lines, files.open(path, kAnySize));
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kRouteColumns));
  auto routes = std::make_unique<TableRoutes>(network);
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) { return routes->add_row(row); }));
  PODSIM_TRY(at(table.place(), routes->check_complete()));
  if (routes->rows_of_dead_chips() > 0) {
    warnings.push_back(
        fmt::format("{}: {} to or from dead chips left out", path, counted(routes->rows_of_dead_chips(), "route")));
  }
  return routes;
}

Result<std::unique_ptr<Routes>> routes_from(const Network& network, const PathFinder& find_path) {
  auto routes = std::make_unique<TableRoutes>(network);
  for (const ChipId src : network.live_chips()) {
    for (const ChipId dst : network.live_chips()) {
      stop_if_cancelled();
      const Status added = src == dst ? ok() : routes->add_path(src, dst, find_path(src, dst));
      if (!added.ok()) return at(fmt::format("from chip {} to chip {}", src, dst), added);
    }
  }
  return routes;
}

void write_routes(const Routes& routes, std::ostream& out) {
  const Network& network = routes.network();
  std::vector<std::string> ids;
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) ids.push_back(std::to_string(chip));
  out << "src,dst,path\n";
  Path path;
  for (const ChipId src : network.live_chips()) {
    stop_if_cancelled();
    std::string rows;
    for (const ChipId dst : network.live_chips()) {
      if (src == dst) continue;
      routes.find_path(src, dst, path);
      rows.append(ids[src]).append(",").append(ids[dst]).append(",").append(ids[src]);
      for (const ChannelId channel : path) rows.append(" ").append(ids[network.slice().head(channel)]);
      rows += '\n';
    }
    if (!(out << rows)) return;
  }
}

}  // namespace podsim::interconnect
