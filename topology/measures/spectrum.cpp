#include "topology/measures/spectrum.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "base/job.h"
#include "base/random.h"

namespace podsim::topology {
namespace {

constexpr int kModes = 6;

Spectrum spectrum_of_grid(const Grid& grid) {
  struct Wave {
    double eigenvalue;
    std::array<double, kAxes> angles;
  };
  std::vector<Wave> waves;
  for (int index = 1; index < grid.shape.chips(); ++index) {
    Wave wave{0, grid.wave_angles(ChipId{index})};
    for (const double angle : wave.angles) wave.eigenvalue += 2 - 2 * std::cos(angle);
    waves.push_back(wave);
  }
  std::stable_sort(waves.begin(), waves.end(), [](auto& a, auto& b) { return a.eigenvalue < b.eigenvalue - 1e-12; });
  Spectrum spectrum{waves[0].eigenvalue};
  waves.resize(std::min<size_t>(waves.size(), kModes));
  for (const Wave& wave : waves) {
    std::vector<double>& mode = spectrum.low_modes.emplace_back();
    for (const ChipId chip : Ids<ChipId>(grid.shape.chips())) {
      const Coordinates at = grid.shape.coordinates(chip);
      double phase = 0;
      for (int axis = 0; axis < kAxes; ++axis) phase += wave.angles[axis] * (at[axis] + 0.5);
      mode.push_back(std::cos(phase));
    }
  }
  return spectrum;
}

// The Laplacian over the live chips alone.
class Laplacian {
 public:
  explicit Laplacian(const Network& network) : network_(&network), row_of_(network.chip_count()) {
    for (int row = 0; row < size(); ++row) row_of_[network.live_chips()[row]] = row;
  }

  int size() const { return count_of(network_->live_chips()); }

  template <typename Visit>
  void for_each_arc(Visit visit) const {
    for (const ChipId chip : network_->live_chips()) {
      for (const Arc& arc : network_->arcs(chip)) visit(row_of_[chip], row_of_[arc.to], network_->speed(arc.channel));
    }
  }

  Eigen::VectorXd times(const Eigen::VectorXd& vector) const {
    Eigen::VectorXd product = Eigen::VectorXd::Zero(size());
    for_each_arc([&](int row, int other, double weight) { product[row] += weight * (vector[row] - vector[other]); });
    return product;
  }

  // Lanczos can only overestimate the second eigenvalue, so it proves nothing. This does: with the constant vector
  // lifted out of the way, L - bound x I has a Cholesky factor only if every other eigenvalue is above the bound.
  bool second_eigenvalue_exceeds(double bound) const {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Constant(size(), size(), 2 * bound / size());
    matrix.diagonal().array() -= bound;
    for_each_arc([&](int row, int other, double weight) {
      matrix(row, row) += weight;
      matrix(row, other) -= weight;
    });
    return Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(matrix).info() == Eigen::Success;
  }

 private:
  const Network* network_;
  std::vector<int> row_of_;
};

Spectrum spectrum_by_lanczos(const Network& network) {
  constexpr int kMostSteps = 150;
  constexpr int kLargestProof = 2048;
  const Laplacian laplacian(network);
  const int size = laplacian.size();
  const int most = std::min(size - 1, kMostSteps);

  // Column 0 is the constant vector, so that keeping the basis orthogonal also keeps that one out.
  Eigen::MatrixXd basis(size, most + 1);
  basis.col(0).setConstant(1 / std::sqrt(size));
  Eigen::VectorXd diagonal(most);
  Eigen::VectorXd lengths(most);
  Eigen::VectorXd next(size);
  Random random(1);
  for (double& entry : next) entry = random.fraction();
  int steps = 0;
  for (; steps < most; ++steps) {
    stop_if_cancelled();
    for (int pass = 0; pass < 2; ++pass) {
      for (int earlier = 0; earlier <= steps; ++earlier) next -= basis.col(earlier).dot(next) * basis.col(earlier);
    }
    lengths[steps] = next.norm();
    if (steps > 0 && lengths[steps] < 1e-10) break;
    basis.col(steps + 1) = next / lengths[steps];
    next = laplacian.times(basis.col(steps + 1));
    diagonal[steps] = next.dot(basis.col(steps + 1));
  }
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  solver.computeFromTridiagonal(diagonal.head(steps), lengths.segment(1, steps - 1));

  Spectrum spectrum;
  for (int mode = 0; mode < std::min(steps, kModes); ++mode) {
    const Eigen::VectorXd vector = basis.middleCols(1, steps) * solver.eigenvectors().col(mode);
    std::vector<double>& entries = spectrum.low_modes.emplace_back(network.chip_count());
    for (int row = 0; row < size; ++row) entries[network.live_chips()[row]] = vector[row];
  }
  for (const double margin : {1e-7, 1e-2, 0.5}) {
    const double bound = solver.eigenvalues()[0] * (1 - margin);
    if (size > kLargestProof || !laplacian.second_eigenvalue_exceeds(bound)) continue;
    spectrum.proven_connectivity = bound;
    break;
  }
  return spectrum;
}

}  // namespace

Spectrum low_spectrum(const Network& network) {
  const std::optional<Grid>& grid = network.slice().grid;
  return grid && network.is_regular() ? spectrum_of_grid(*grid) : spectrum_by_lanczos(network);
}

}  // namespace podsim::topology
