// A proof that every cut of a torus into halves has at least so many links, and its check in whole numbers.
//
// Take any such cut. For a displacement g, let x[g] be the share of chips u that lie on another side than u + g,
// averaged over the torus's turns and mirrorings. The cut has chips x (x[+x] + x[+y] + x[+z]) links. A certificate
// lists inequalities that every such x obeys, with weights under which they add up to a bound on that sum.
// docs/cuts.md derives them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "topology/grid.h"

namespace podsim::topology {

// With neither a wave nor chips, it says that the two sides are halves.
struct CutInequality {
  std::optional<ChipId> wave;  // x has no Fourier coefficient above that of a constant
  std::vector<ChipId> plus;    // the sides of an odd number of chips, with these signs, cannot sum to zero
  std::vector<ChipId> minus;
  std::int64_t weight = 0;  // in units of 1 / kWeightScale
};
using CutCertificate = std::vector<CutInequality>;

inline constexpr std::int64_t kWeightScale = 1'000'000'000'000;

// The inequalities over the unknowns x, of which there is one for each class of displacements that look alike.
class CutProblem {
 public:
  // coefficients . x >= least, in units of 1 / kScale
  struct Row {
    std::vector<std::int64_t> coefficients;
    std::int64_t least = 0;
  };
  static constexpr std::int64_t kScale = 10'000'000;
  static constexpr int kNoUnknown = -1;  // x[0] is 0

  // The grid is a lattice.
  explicit CutProblem(const Grid& grid);

  const Grid& grid() const { return grid_; }
  int unknowns() const { return count_of(cost_); }
  int unknown_of(ChipId displacement) const { return unknown_of_[displacement]; }
  // The cut is chips x (cost . x).
  const std::vector<int>& cost() const { return cost_; }

  Row row_of(const CutInequality& inequality) const;

  // In links, rounded down to a millionth. Wrong weights can only make it lower.
  double bound_by(const CutCertificate& certificate) const;

 private:
  Grid grid_;
  std::vector<int> unknown_of_;
  std::vector<int> cost_;
};

void write_certificate(const CutProblem& problem, const CutCertificate& certificate, std::ostream& out);

// That under configs/cuts/, if the grid has one.
std::optional<CutCertificate> built_in_certificate(const Grid& grid);

}  // namespace podsim::topology
