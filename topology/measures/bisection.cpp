#include "topology/measures/bisection.h"

#include <algorithm>
#include <array>
#include <queue>

#include "base/job.h"
#include "base/parallel.h"
#include "base/random.h"
#include "topology/measures/cut_proof.h"
#include "topology/measures/distances.h"
#include "topology/measures/spectrum.h"

namespace podsim::topology {
namespace {

constexpr double kRounding = 1e-6;

// Two halves, improved by the method of Fiduccia and Mattheyses.
class Cut {
 public:
  // The half with the lowest scores against the rest.
  Cut(const Network& network, const std::vector<double>& scores) : network_(&network), side_(network.chip_count()) {
    std::vector<ChipId> chips = network.live_chips();
    std::stable_sort(chips.begin(), chips.end(), [&](ChipId a, ChipId b) { return scores[a] < scores[b]; });
    for (size_t i = 0; i < chips.size() / 2; ++i) side_[chips[i]] = 1;
    while (improve()) {
    }
  }

  void describe(Bisection& bisection) const {
    const bool even = network_->live_chips().size() % 2 == 0;
    const int reported = even ? side_[network_->live_chips()[0]] : 1;
    for (const ChipId chip : network_->live_chips()) {
      if (side_[chip] != reported) continue;
      bisection.side.push_back(chip);
      for (const Arc& arc : network_->arcs(chip)) {
        if (side_[arc.to] == reported) continue;
        ++bisection.links;
        bisection.width += network_->speed(arc.channel);
      }
    }
  }

 private:
  // Moves the best chip from each side in turn, even at a loss, each chip once; then keeps the best prefix of moves.
  bool improve() {
    constexpr size_t kPatience = 400;
    std::vector<double> gain(network_->chip_count());
    std::vector<bool> moved(network_->chip_count());
    std::array<std::priority_queue<std::pair<double, ChipId>>, 2> queues;
    for (const ChipId chip : network_->live_chips()) {
      for (const Arc& arc : network_->arcs(chip)) gain[chip] += signed_speed(chip, arc);
      queues[side_[chip]].emplace(gain[chip], chip);
    }
    std::vector<ChipId> moves;
    double total = 0;
    double best = 0;
    size_t kept = 0;
    stop_if_cancelled();
    while (moves.size() < kept + kPatience) {
      auto& queue = queues[moves.size() % 2];
      while (!queue.empty() && (moved[queue.top().second] || queue.top().first != gain[queue.top().second]))
        queue.pop();
      if (queue.empty()) break;
      const ChipId chip = queue.top().second;
      total += gain[chip];
      side_[chip] ^= 1;
      moved[chip] = true;
      moves.push_back(chip);
      for (const Arc& arc : network_->arcs(chip)) {
        gain[arc.to] += 2 * signed_speed(chip, arc);
        if (!moved[arc.to]) queues[side_[arc.to]].emplace(gain[arc.to], arc.to);
      }
      if (moves.size() % 2 == 0 && total > best + kRounding / 10) {
        best = total;
        kept = moves.size();
      }
    }
    for (size_t undone = kept; undone < moves.size(); ++undone) side_[moves[undone]] ^= 1;
    return kept > 0;
  }

  double signed_speed(ChipId chip, const Arc& arc) const {
    return (side_[chip] != side_[arc.to] ? 1 : -1) * network_->speed(arc.channel);
  }

  const Network* network_;
  std::vector<int> side_;
};

// Each start ranks the chips: by slabs across an axis, by a low mode, by distance from a chip, or at random.
std::vector<std::vector<double>> starting_scores(const Network& network, Spectrum spectrum) {
  constexpr int kMostSlabs = 16;
  std::vector<std::vector<double>> starts;
  const std::optional<Shape>& shape = network.slice().shape;
  for (int axis = 0; shape && axis < shape->rank; ++axis) {
    const int side = shape->sides[axis];
    const int offsets = network.is_regular() ? 1 : std::min(side, kMostSlabs);
    for (int offset = 0; offset < offsets; ++offset) {
      std::vector<double>& scores = starts.emplace_back();
      for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
        scores.push_back((shape->coordinates(chip)[axis] + offset * side / offsets) % side);
      }
    }
  }
  for (std::vector<double>& mode : spectrum.low_modes) starts.push_back(std::move(mode));

  Random random(1);
  const int random_starts = std::clamp(100'000 / network.live_link_count(), 8, network.is_regular() ? 16 : 200);
  for (int start = 0; start < random_starts; ++start) {
    const std::vector<int> hops = hops_from(network, random.pick(network.live_chips()));
    std::vector<double>& scores = starts.emplace_back();
    for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
      scores.push_back(random.fraction() + (start % 2 == 0 ? hops[chip] : 0));
    }
  }
  return starts;
}

// If every chip has an even number of links, so has every cut.
bool cuts_are_even(const Network& network) {
  return std::all_of(network.live_chips().begin(), network.live_chips().end(),
                     [&](ChipId chip) { return network.arcs(chip).size() % 2 == 0; });
}

void raise_links_bound(const Network& network, double bound, Bisection& bisection) {
  int& links = bisection.links_lower_bound;
  links = std::max({1, links, static_cast<int>(std::ceil(bound - kRounding))});
  if (cuts_are_even(network)) links += links % 2;
  if (network.is_uniform()) bisection.width_lower_bound = links;
  bisection.is_proven_least = bisection.links == links;
}

}  // namespace

Bisection find_bisection(const Network& network, AllToAllLoad load) {
  const int chips = count_of(network.live_chips());
  if (chips < 2) return {.is_proven_least = true};
  const Spectrum spectrum = low_spectrum(network);
  const std::vector<std::vector<double>> starts = starting_scores(network, spectrum);
  std::vector<Bisection> found(starts.size());
  for_each_share(count_of(starts), [&](Share share) {
    for (int start = share.first; start < share.last; ++start) Cut(network, starts[start]).describe(found[start]);
  });
  Bisection best = *std::min_element(found.begin(), found.end(),
                                     [](auto& a, auto& b) { return a.width < b.width - kRounding / 10; });

  const int half = chips / 2;
  const double crossing_pairs = 1.0 * half * (chips - half);
  best.flow_bound = crossing_pairs / load.weighted;
  if (spectrum.proven_connectivity) best.spectral_bound = *spectrum.proven_connectivity * crossing_pairs / chips;
  best.width_lower_bound = std::max(best.flow_bound, best.spectral_bound.value_or(0));
  raise_links_bound(network, std::max(best.width_lower_bound, crossing_pairs / load.messages), best);
  return best;
}

CutCertificate certificate_for(const Network& network, const Bisection& found, std::optional<double> effort) {
  const Grid& grid = network.slice().regular_grid();
  if (std::optional<CutCertificate> built_in = effort ? std::nullopt : built_in_certificate(grid))
    return *std::move(built_in);
  // Cuts are even, so a bound that is nearly two links short proves the cut.
  return seek_certificate(CutProblem(grid), effort.value_or(1), effort ? found.links - 1e-3 : found.links - 1.9);
}

// A dead link takes at most one link from any cut, so the healthy slice's certificate still says something.
void certify(const Network& network, Bisection& bisection, std::optional<double> effort) {
  const Slice& slice = network.slice();
  if (!slice.is_lattice() || count_of(network.live_chips()) < slice.chips) return;
  if (!effort && bisection.is_proven_least) return;
  const std::optional<CutCertificate> certificate =
      network.is_intact() ? certificate_for(network, bisection, effort) : built_in_certificate(slice.regular_grid());
  if (!certificate) return;
  const double healthy = CutProblem(slice.regular_grid()).bound_by(*certificate);
  const int dead_links = count_of(slice.links) - network.live_link_count();
  bisection.certified_bound = std::max(0.0, healthy - dead_links);
  raise_links_bound(network, 2 * std::ceil(healthy / 2) - dead_links, bisection);
}

}  // namespace podsim::topology
