#include "sim/network/device_order.h"

#include <cmath>

#include "base/files/number_file.h"
#include "base/text.h"
#include "interconnect/collectives/algorithms/ring_order.h"

namespace podsim::sim {

using topology::Group;
using topology::Groups;

Result<DeviceOrder> DeviceOrder::read(const std::string& choice, const topology::Network& network, const Files& files) {
  DeviceOrder order;
  order.follows_rings_ = same_name(choice, "ring");
  if (order.follows_rings_ || same_name(choice, kAsJax)) return order;
  if (!files.is_meant(choice)) return about("device-order", unknown_name("order", choice, {kAsJax, "ring"}));
  PODSIM_ASSIGN(LineReader lines, about("device-order", files.open(choice)));
  const auto is_chip = [&](double id) {
    const bool exists = id >= 0 && id < network.chip_count() && id == std::floor(id);
    if (exists && network.is_alive(ChipId{static_cast<int>(id)})) return ok();
    return bad_input("{} is no live chip of {}; give ids from 0 to {}", id, network.slice().name,
                     network.chip_count() - 1);
  };
  Warnings of_headers;  // a header that is taken for ids would repeat a chip
  PODSIM_ASSIGN(const std::vector<double> ids, read_numbers(std::move(lines), count_of(network.live_chips()),
                                                            "the order of the devices", is_chip, of_headers));
  std::vector<bool> is_taken(network.chip_count());
  for (const double id : ids) {
    const ChipId chip = order.chips_.emplace_back(ChipId{static_cast<int>(id)});
    if (is_taken[chip]) return bad_input("{}: chip {} stands there twice; give each chip once", choice, id);
    is_taken[chip] = true;
  }
  return order;
}

// Each axis is put in the order of its first group's ring, so that the groups keep their chips.
topology::DeviceMesh DeviceOrder::apply(const topology::Network& network, topology::DeviceMesh mesh) const {
  if (mesh.chips.empty()) mesh.chips = network.live_chips();
  if (is_listed()) mesh.chips = chips_;
  if (follows_rings_ && mesh.axes.empty()) mesh.chips = arrange(network, whole_slice(network)).members[0];
  for (int axis = 0, stride = count_of(mesh.chips); follows_rings_ && axis < count_of(mesh.axes); ++axis) {
    const Groups groups = mesh.groups_along(std::vector{axis});
    const std::vector<int> order = interconnect::ring_order(network, groups.members[0], groups.radices);
    const std::vector<ChipId> before = mesh.chips;
    stride /= groups.size();
    for (int device = 0; device < count_of(before); ++device) {
      const int place = device / stride % groups.size();
      mesh.chips[device] = before[device + (order[place] - place) * stride];
    }
  }
  if (is_as_jax()) return mesh;
  for (topology::MeshAxis& axis : mesh.axes) axis.share = {1, 1, 1};
  return mesh;
}

Groups DeviceOrder::arrange(const topology::Network& network, Groups groups) const {
  if (!follows_rings_)
    return groups.radices.empty() && network.dead_chips().empty() ? as_boxes(network, std::move(groups)) : groups;
  if (unlinked_steps(network, groups) > 0) {
    for (Group& group : groups.members) {
      const Group before = group;
      for (size_t place = 0; const int rank : interconnect::ring_order(network, before, groups.radices))
        group[place++] = before[rank];
    }
  }
  groups.radices.clear();
  return groups;
}

Option device_order_option(std::string& choice) {
  return option("device-order", "ORDER",
                "jax (the default), ring (each group along a ring of links), or a file of chip ids", choice);
}

}  // namespace podsim::sim
