// Routes of a regular slice that finish one axis before they start the next. They are the routes of the healthy
// slice, and run through dead links and chips as if nothing had happened.
#pragma once

#include <array>
#include <vector>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// Signed hops along x, y and z.
using Steps = std::array<int, kAxes>;
using AxisOrder = std::array<int, kAxes>;

// The longest axis first, then x, y, z. Axes with faults go before all: a detour is a hop to the side before the
// route starts, and that can only steer clear of a link on an early axis.
AxisOrder axis_order(const Network& network);

inline int length_of(const Steps& steps) { return std::abs(steps[0]) + std::abs(steps[1]) + std::abs(steps[2]); }

class AxisRoutes : public Routes {
 public:
  using PairVisitor = absl::FunctionRef<void(ChipId src, ChipId dst)>;

  explicit AxisRoutes(const Network& network);

  void find_path(ChipId src, ChipId dst, Path& path) const final;

  const AxisRoutes* by_axes() const final { return this; }

  virtual Steps steps(ChipId src, ChipId dst) const = 0;
  // The ways to dst that are at most `slack` hops longer than the shortest.
  virtual void list_ways(ChipId src, ChipId dst, int slack, std::vector<Steps>& ways) const = 0;
  virtual void for_each_pair_crossing(ChannelId channel, PairVisitor visit) const = 0;
  // No route goes straight on for more hops than this, once it has left the chip by this port.
  virtual int reach_from(ChipId chip, topology::Port port) const = 0;

  const AxisOrder& order() const { return order_; }
  // The longest run along an axis that crosses its wrap link at most once, and does not close a ring.
  int longest_run(int axis) const { return grid_.shape.sides[axis] - (grid_.is_short(axis) ? 0 : 1); }
  // Its channel is kNoChannel at the edge of a mesh.
  const Arc& hop(ChipId chip, topology::Port port) const { return hops_[chip * topology::kPorts + port]; }
  // Appends the channels, and returns where they lead.
  ChipId walk(ChipId from, const Steps& steps, Path& path) const;
  // Visits as much of that walk as is alive, with `path` as room for it.
  void visit_live_part(ChipId from, const Steps& steps, Path& path, PathVisitor visit) const;

 protected:
  const topology::Grid& grid() const { return grid_; }
  const Coordinates& coordinates(ChipId chip) const { return coordinates_[chip]; }

 private:
  topology::Grid grid_;
  AxisOrder order_;
  std::vector<Arc> hops_;
  std::vector<Coordinates> coordinates_;
};

}  // namespace podsim::interconnect
