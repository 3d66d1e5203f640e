#include "sim/studies/campaign/shifted_faults.h"

#include <algorithm>

#include "base/vectors.h"

namespace podsim::sim {

// Of the shifts that take one of the links to chip 0, the one whose sorted list comes first.
ShiftedFaults::Links ShiftedFaults::first_shift_of(const Links& links) const {
  const topology::Grid& grid = slice_->regular_grid();
  Links first;
  Links shifted;
  for (const topology::LinkId anchor : links) {
    shifted.clear();
    for (const topology::LinkId id : links) {
      const topology::Link& link = slice_->links[id];
      const ChipId start = grid.displacement(slice_->links[anchor].ends[0], link.ends[0]);
      shifted.push_back(link_of(slice_->channel_at(start, link.ports[0])));
    }
    keep_each_once(shifted);
    if (first.empty() || shifted < first) std::swap(first, shifted);
  }
  return first;
}

Result<Trial> ShiftedFaults::trial_with(std::vector<faults::Fault> faults, Runner run) {
  constexpr size_t kMostLinks = 64;
  constexpr size_t kMostKnown = 1 << 14;
  Links links;
  for (const faults::Fault& fault : faults) {
    if (!fault.kills() || fault.from || !fault.parts.chips.empty()) return run(std::move(faults));
    links.insert(links.end(), fault.parts.links.begin(), fault.parts.links.end());
  }
  if (links.size() > kMostLinks) return run(std::move(faults));
  links = first_shift_of(links);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = known_.find(links); found != known_.end()) return found->second;
  }
  faults.resize(std::min<size_t>(faults.size(), 1));
  for (faults::Fault& fault : faults) fault.parts.links = links;
  PODSIM_ASSIGN(const Trial trial, run(std::move(faults)));
  const std::scoped_lock lock(mutex_);
  if (known_.size() < kMostKnown) known_.emplace(std::move(links), trial);
  return trial;
}

}  // namespace podsim::sim
