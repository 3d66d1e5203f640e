// One fixed path for each ordered pair of live chips.
#pragma once

#include <absl/functional/function_ref.h>

#include <memory>
#include <span>
#include <vector>

#include "interconnect/traffic.h"

namespace podsim::interconnect {

class LaneOrder;

using Path = std::vector<ChannelId>;
using PathVisitor = absl::FunctionRef<void(std::span<const ChannelId>)>;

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

  // The two below walk every pair. Routes with a structure have shortcuts, which the tests hold against that.

  // One message for each pair.
  virtual Flow all_to_all() const;
  // Paths that between them take every turn that a route takes, at the same stage of the route.
  virtual void for_each_covering_path(PathVisitor visit) const;

  // The order through which all paths rise, if they were chosen so.
  virtual const LaneOrder* lane_order() const { return nullptr; }

 private:
  const Network* network_;
};

// As on the hardware: dimension order on healthy slices, with ties and detours chosen to even out all-to-all. A
// link that keeps nine tenths of its rate counts as whole. They cannot deadlock on so many virtual channels.
std::unique_ptr<Routes> static_routes(const Network& network, int virtual_channels);
// The same with no balancing, so that slow links change no route. Needs ports. They may need more virtual channels.
std::unique_ptr<Routes> dimension_order_routes(const Network& network, int virtual_channels);

}  // namespace podsim::interconnect
