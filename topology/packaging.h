// The parts that chips and links share: hosts, cubes and optical switches.
#pragma once

#include <array>
#include <vector>

#include "base/machine.h"
#include "topology/slice.h"

namespace podsim::topology {

// Equal blocks that tile a shape, numbered like chips: x first. The last block on an axis may be cut short.
class Blocks {
 public:
  Blocks(const Shape& whole, const Shape& block);

  int count() const { return tiling_.chips(); }
  int block_of(ChipId chip) const;
  std::vector<ChipId> chips_of(int block) const;
  ChipId chip_at(int block, const Coordinates& within) const { return whole_.chip_at(position_of(block, within)); }
  const Shape& tiling() const { return tiling_; }

 private:
  // In a block that is cut short, it may lie outside the whole.
  Coordinates position_of(int block, Coordinates within) const;

  Shape whole_;
  Shape block_;
  Shape tiling_;
};

int host_count(const Machine& machine, const Slice& slice);
// Chips without coordinates fill the hosts in order.
int host_of(const Machine& machine, const Slice& slice, ChipId chip);

// Whether the slice is made of whole cubes, which optical switches join.
bool has_cubes(const Machine& machine, const Slice& slice);
bool has_cubes(const Machine& machine, const Shape& shape);
Coordinates place_in_cube(const Coordinates& at, int cube_side);
Shape cube_shape(const Machine& machine);
int cube_count(const Machine& machine, const Slice& slice);

// A switch serves one position on the two faces of every cube that lie across one axis.
struct OpticalSwitch {
  int axis;
  std::array<int, 2> position;  // the other two coordinates, within the cube

  // That of a chip on either face, by the chip's place within its cube.
  static OpticalSwitch across(int axis, const Coordinates& place) {
    return {axis, {place[axis == 0 ? 1 : 0], place[axis == 2 ? 1 : 2]}};
  }
  // As --fault spells it.
  std::string name() const { return fmt::format("ocs:{}:{},{}", kAxisNames[axis], position[0], position[1]); }

  friend auto operator<=>(const OpticalSwitch&, const OpticalSwitch&) = default;
};

// The links that leave a cube through this switch.
std::vector<LinkId> links_through(const Machine& machine, const Slice& slice, const OpticalSwitch& optical_switch);

// Gives the links through switches the machine's optical rate and latency, unless they have their own.
Result<Slice> with_optical_links(const Machine& machine, Slice slice);

struct OpticalUse {
  int links = 0;
  int switches = 0;
};
OpticalUse optical_use(const Machine& machine, const Slice& slice);

}  // namespace podsim::topology
