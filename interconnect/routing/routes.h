// Fixed paths for each ordered pair of live chips: one, unless they come from a table with weights.
#pragma once

#include <absl/functional/function_ref.h>

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "interconnect/traffic.h"

namespace podsim::interconnect {

class AxisRoutes;
class LaneOrder;

using Path = std::vector<ChannelId>;
using PathVisitor = absl::FunctionRef<void(std::span<const ChannelId>)>;

// One of a pair's paths.
struct Way {
  std::span<const ChannelId> channels;
  std::span<const std::uint8_t> virtual_channels;  // of each hop; empty if they are left to a rule
  double share = 1;                                // of the pair's traffic
};
using WayVisitor = absl::FunctionRef<void(const Way&)>;

// Routes keep a reference to their network.
class Routes {
 public:
  explicit Routes(const Network& network) : network_(&network) {}
  Routes(const Routes&) = delete;
  Routes& operator=(const Routes&) = delete;
  virtual ~Routes() = default;

  const Network& network() const { return *network_; }

  // Replaces `path` by the channels from src to dst.
  virtual void find_path(ChipId src, ChipId dst, Path& path) const = 0;

  // `scratch` spares it from allocating.
  virtual void for_each_way(ChipId src, ChipId dst, Path& scratch, WayVisitor visit) const {
    find_path(src, dst, scratch);
    visit({scratch});
  }
  // Whether some pair has several ways. find_path() then gives one of them.
  virtual bool splits() const { return false; }
  // How many the ways name, which are proven enough; 0 if they name none.
  virtual int given_virtual_channels() const { return 0; }
  // Whether it is a table that was written for links that are now dead.
  virtual bool is_mended() const { return false; }

  // The two below walk every pair. Routes with a structure have shortcuts, which the tests hold against that.

  // One message for each pair.
  virtual Flow all_to_all() const;
  // Paths that between them take every turn that a route takes. Unless the routes have an order of lanes, each turn
  // also comes at the same stage of the route.
  virtual void for_each_covering_path(PathVisitor visit) const;

  // In hops, if that is known without a walk.
  virtual std::optional<int> longest_route_from(ChipId /*src*/) const { return std::nullopt; }
  // The order through which all paths rise, if they were chosen so.
  virtual const LaneOrder* lane_order() const { return nullptr; }
  // Not null if every path is in dimension order.
  virtual const AxisRoutes* by_axes() const { return nullptr; }

 private:
  const Network* network_;
};

// As on the hardware: dimension order on healthy slices, with ties and detours chosen to even out all-to-all. A
// link that keeps nine tenths of its rate counts as whole. They cannot deadlock on so many virtual channels.
std::unique_ptr<Routes> static_routes(const Network& network, int virtual_channels);
// The same with no balancing, so that slow links change no route. Needs ports. They may need more virtual channels.
std::unique_ptr<Routes> dimension_order_routes(const Network& network, int virtual_channels);

}  // namespace podsim::interconnect
