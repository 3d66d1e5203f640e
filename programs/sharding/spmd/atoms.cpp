#include "programs/sharding/spmd/atoms.h"

#include "base/units.h"

namespace podsim::sharding {

Atomiser::Atomiser(const Mesh& mesh, std::initializer_list<const Sharding*> shardings) {
  for (int index = 0; index < count_of(mesh.axes); ++index) append(whole_axes_, {index, 1, mesh.axes[index].second});
  note(whole_axes_);
  for (const Sharding* sharding : shardings) {
    for (const Dimension& dim : sharding->dims) note(dim.axes);
    note(sharding->unreduced);
  }
  std::sort(cuts_.begin(), cuts_.end());
}

void Atomiser::note(const Axes& axes) {
  for (const Axis axis : axes) cuts_.insert(cuts_.end(), {{axis.index, axis.pre}, {axis.index, axis.end()}});
}

bool Atomiser::is_possible() const {
  const auto clash = [](auto a, auto b) { return a.first == b.first && b.second % a.second != 0; };
  return std::adjacent_find(cuts_.begin(), cuts_.end(), clash) == cuts_.end();
}

Axes Atomiser::atoms(const Axes& axes) const {
  Axes all;
  for (const Axis axis : axes) {
    int pre = axis.pre;
    for (const auto& [index, cut] : cuts_) {
      for (int prime = 2; index == axis.index && pre < cut && cut <= axis.end();) {
        if (cut / pre % prime == 0) {
          all.push_back({index, std::exchange(pre, pre * prime), prime});
        } else {
          ++prime;
        }
      }
    }
  }
  return all;
}

AtomLayout Atomiser::atoms(const Sharding& sharding) const {
  AtomLayout layout;
  for (const Dimension& dim : sharding.dims) layout.push_back(atoms(dim.axes));
  return layout;
}

Axes Atomiser::atoms_but(const Axes& taken) const { return without(atoms(whole_axes_), taken); }

Axes joined(const Axes& atoms) {
  Axes axes;
  for (const Axis atom : atoms) append(axes, atom);
  return axes;
}

}  // namespace podsim::sharding
