#include "interconnect/routing/route_file.h"

#include <absl/container/flat_hash_set.h>
#include <fmt/ranges.h>

#include <array>
#include <ostream>

#include "base/format.h"
#include "base/job.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/chip_cells.h"
#include "interconnect/routing/table_routes.h"

namespace podsim::interconnect {
namespace {

struct RouteColumn {
  enum Index : std::uint8_t { kSrc, kDst, kPath, kVirtualChannels, kWeight };
};
constexpr std::array kRouteColumns{Column{"src"}, Column{"dst"}, Column{.name = "path", .holds_words = true},
                                   Column{"vcs", false}, Column{"weight", false}};

// Checks users' paths, and puts them in a table.
class TableBuilder {
 public:
  explicit TableBuilder(const Network& network)
      : network_(&network), routes_(std::make_unique<TableRoutes>(network)), uses_(network.channel_count()) {
    for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
      if (network.speed(channel) == 0) dead_.emplace(network.slice().tail(channel), network.slice().head(channel));
    }
  }

  Status add_row(const TableRow& row, bool has_weights) {
    PODSIM_ASSIGN(const ChipId src, chip_in(*network_, row, RouteColumn::kSrc));
    PODSIM_ASSIGN(const ChipId dst, chip_in(*network_, row, RouteColumn::kDst));
    if (!network_->is_alive(src) || !network_->is_alive(dst)) {
      ++rows_of_dead_chips_;
      return ok();
    }
    PODSIM_TRY(read_chips(row.text(RouteColumn::kPath)));
    PODSIM_TRY(follow(src, dst, chips_));
    if (src == dst) return ok();
    PODSIM_TRY(read_virtual_channels(row.text(RouteColumn::kVirtualChannels)));
    PODSIM_ASSIGN(const double weight, weight_in(row));
    if (!has_weights && routes_->contains(src, dst))
      return bad_input("a second route from {} to {}; keep one, or add a column weight", src, dst);
    if (weight == 0) return ok();
    if (dead_hop_) {
      routes_->add_broken(src, dst);
    } else {
      routes_->add(src, dst, {path_, lanes_, weight});
    }
    return ok();
  }

  Status add_live_path(ChipId src, ChipId dst, const std::vector<ChipId>& chips) {
    PODSIM_TRY(follow(src, dst, chips));
    if (dead_hop_)
      return bad_input("the path crosses the dead link {}-{}; route around it, or remove the fault", dead_hop_->first,
                       dead_hop_->second);
    routes_->add(src, dst, {path_});
    return ok();
  }

  Status check_complete() const {
    const std::int64_t chips = count_of(network_->live_chips());
    for (const ChipId src : network_->live_chips()) {
      for (const ChipId dst : network_->live_chips()) {
        if (src == dst || routes_->contains(src, dst)) continue;
        return bad_input(
            "the table ends with no route from {} to {} ({} missing); add a row for every ordered pair of live chips, "
            "with no weight of 0",
            src, dst, counted(chips * (chips - 1) - routes_->pair_count(), "pair"));
      }
    }
    return ok();
  }

  // A table cannot say which of parallel links its virtual channels were chosen for.
  Status check_virtual_channels(const std::string& path, Warnings& warnings) {
    constexpr size_t kMostShown = 24;
    const std::vector<Lane> cycle = routes_->find_cycle();
    if (cycle.empty()) return ok();
    if (takes_parallel_links_) {
      warnings.push_back(
          fmt::format("{}: with parallel links, the column vcs could deadlock, so it is not used", path));
      routes_->forget_virtual_channels();
      return ok();
    }
    std::vector<std::string> names;
    for (const auto [channel, lane] : std::span(cycle).first(std::min(cycle.size(), kMostShown)))
      names.push_back(
          fmt::format("{}-{} on {}", network_->slice().tail(channel), network_->slice().head(channel), lane));
    return bad_input(
        "these virtual channels can deadlock, since packets may wait in a cycle: {}{}; move a hop to another one, or "
        "remove the column vcs to have them chosen",
        fmt::join(names, " > "), cycle.size() > kMostShown ? " > ..." : "");
  }

  std::int64_t rows_of_dead_chips() const { return rows_of_dead_chips_; }
  std::unique_ptr<TableRoutes> routes() && { return std::move(routes_); }

 private:
  static Result<double> weight_in(const TableRow& row) {
    constexpr double kMostWeight = 1e100;
    if (row.text(RouteColumn::kWeight).empty()) return 1;
    PODSIM_ASSIGN(const std::string text, row.decimal(RouteColumn::kWeight));
    const double weight = to_number(text).value_or(-1);
    if (weight >= 0 && weight <= kMostWeight) return weight;
    return bad_input("the weight {} is not a number from 0 to 1e100; give one such as 1 or 0.25", quote(text));
  }

  Status read_chips(std::string_view text) {
    chips_.clear();
    for (const std::string_view word : words(text)) {
      const std::int64_t id = to_integer(word).value_or(-1);
      if (id < 0 || id >= network_->chip_count()) {
        return bad_input("{} in the path is not a chip of {}; give ids from 0 to {}, separated by spaces", quote(word),
                         network_->slice().name, network_->chip_count() - 1);
      }
      chips_.push_back(ChipId{static_cast<int>(id)});
    }
    return ok();
  }

  Status read_virtual_channels(std::string_view text) {
    lanes_.clear();
    for (const std::string_view word : words(text)) {
      PODSIM_ASSIGN(const auto lane, at("vcs", parse_integer(word, 0, TableRoutes::kMostVirtualChannels - 1)));
      lanes_.push_back(static_cast<std::uint8_t>(lane));
    }
    if (!lanes_.empty() && lanes_.size() + 1 != chips_.size())
      return bad_input("the path has {}, and vcs has {}; give a virtual channel for each hop, or remove the column",
                       counted(count_of(chips_) - 1, "hop"), counted(count_of(lanes_), "number"));
    if (std::exchange(has_lanes_, !lanes_.empty()).value_or(!lanes_.empty()) == lanes_.empty())
      return bad_input("this row has {}vcs, unlike the one before; give them for all rows or for none",
                       lanes_.empty() ? "no " : "");
    return ok();
  }

  // Sets path_ to the channels between these chips, and dead_hop_ if it crosses a dead link.
  Status follow(ChipId src, ChipId dst, const std::vector<ChipId>& chips) {
    if (count_of(chips) > kMaxLinks / 2)
      return bad_input("the path has {}; make it shorter", counted(count_of(chips), "chip"));
    path_.clear();
    dead_hop_.reset();
    std::optional<ChipId> last;
    for (const ChipId chip : chips) {
      if (!last && chip != src)
        return bad_input("the path starts at {}, not at src; give all chips from {} to {}", chip, src, dst);
      if (last) PODSIM_TRY(add_hop(*last, chip));
      last = chip;
    }
    if (last != dst) return bad_input("the path does not end at dst; give all chips from {} to {}", src, dst);
    return src != dst || chips.size() == 1 ? ok()
                                           : bad_input("the path from chip {} to itself has hops; remove the row", src);
  }

  // A table cannot tell parallel links apart, so they are filled evenly.
  Status add_hop(ChipId from, ChipId to) {
    const auto load = [&](ChannelId channel) { return (uses_[channel] + 1) / network_->speed(channel); };
    ChannelId best = topology::kNoChannel;
    for (const Arc& arc : network_->arcs(from)) {
      if (arc.to != to) continue;
      takes_parallel_links_ |= best != topology::kNoChannel;
      if (best == topology::kNoChannel || load(arc.channel) < load(best)) best = arc.channel;
    }
    if (best != topology::kNoChannel) {
      path_.push_back(best);
      ++uses_[best];
      return ok();
    }
    dead_hop_ = {from, to};
    if (dead_.contains({from, to})) return ok();
    return bad_input("the path jumps from {} to {}, which no link of {} joins; list every chip on the way", from, to,
                     network_->slice().name);
  }

  const Network* network_;
  std::unique_ptr<TableRoutes> routes_;
  absl::flat_hash_set<std::pair<ChipId, ChipId>> dead_;
  Loads uses_;
  std::optional<bool> has_lanes_;
  bool takes_parallel_links_ = false;
  std::int64_t rows_of_dead_chips_ = 0;
  // Of the row at hand.
  std::vector<ChipId> chips_;
  Path path_;
  std::vector<std::uint8_t> lanes_;
  std::optional<std::pair<ChipId, ChipId>> dead_hop_;
};

}  // namespace

Result<std::unique_ptr<Routes>> read_routes(const Network& network, int virtual_channels, const std::string& path,
                                            Warnings& warnings, const Files& files) {
  PODSIM_ASSIGN(LineReader lines, files.open(path, kAnySize));
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kRouteColumns));
  TableBuilder builder(network);
  const bool has_weights = table.has(RouteColumn::kWeight);
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) { return builder.add_row(row, has_weights); }));
  PODSIM_TRY(at(table.place(), builder.check_complete()));
  PODSIM_TRY(at(path, builder.check_virtual_channels(path, warnings)));
  if (builder.rows_of_dead_chips() > 0) {
    warnings.push_back(
        fmt::format("{}: {} to or from dead chips left out", path, counted(builder.rows_of_dead_chips(), "route")));
  }
  std::unique_ptr<TableRoutes> routes = std::move(builder).routes();
  if (const std::int64_t detours = routes->finish(virtual_channels); detours > 0)
    warnings.push_back(
        fmt::format("{}: dead links break the routes of {}, which take detours", path, counted(detours, "pair")));
  return routes;
}

Result<std::unique_ptr<Routes>> routes_from(const Network& network, const PathFinder& find_path) {
  TableBuilder builder(network);
  for (const ChipId src : network.live_chips()) {
    for (const ChipId dst : network.live_chips()) {
      stop_if_cancelled();
      const Status added = src == dst ? ok() : builder.add_live_path(src, dst, find_path(src, dst));
      if (!added.ok()) return at(fmt::format("from chip {} to chip {}", src, dst), added);
    }
  }
  std::unique_ptr<TableRoutes> routes = std::move(builder).routes();
  routes->finish(0);
  return routes;
}

void write_routes(const Routes& routes, const DeadlockCheck& check, std::ostream& out) {
  const Network& network = routes.network();
  std::vector<std::string> numbers;
  for (int number = 0; number < std::max(network.chip_count(), check.virtual_channels); ++number)
    numbers.push_back(std::to_string(number));
  out << (routes.splits() ? "src,dst,path,vcs,weight\n" : "src,dst,path,vcs\n");
  Path path;
  std::vector<int> lanes;
  for (const ChipId src : network.live_chips()) {
    stop_if_cancelled();
    std::string rows;
    for (const ChipId dst : network.live_chips()) {
      if (src == dst) continue;
      routes.for_each_way(src, dst, path, [&](const Way& way) {
        rows.append(numbers[src]).append(",").append(numbers[dst]).append(",").append(numbers[src]);
        for (const ChannelId channel : way.channels) rows.append(" ").append(numbers[network.slice().head(channel)]);
        check.virtual_channels_of(way, lanes);
        for (size_t hop = 0; hop < lanes.size(); ++hop) rows.append(hop == 0 ? "," : " ").append(numbers[lanes[hop]]);
        rows += routes.splits() ? fmt::format(",{}\n", way.share) : "\n";
      });
    }
    if (!(out << rows)) return;
  }
}

}  // namespace podsim::interconnect
