#include "topology/measures/simplex.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/job.h"
#include "base/random.h"

namespace podsim::topology {
namespace {

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add_multiple(std::span<double> to, double factor, std::span<const double> from) {
  for (size_t i = 0; i < to.size(); ++i) to[i] += factor * from[i];
}

}  // namespace

// Most costs are zero, so the steps would tie and could go in circles. A trifle on each prevents that.
Simplex::Simplex(std::vector<double> cost) : size_(count_of(cost)), cost_(std::move(cost)) {
  Random random(1);
  for (int unknown = 0; unknown < size_; ++unknown) {
    cost_[unknown] += 1e-9 * (1 + random.fraction());
    basis_.push_back({std::vector<double>(size_), 0, kUntagged, 1});
    basis_.back().coefficients[unknown] = 1;
  }
  refresh();
}

void Simplex::add(std::vector<double> coefficients, double least, int tag) {
  const double length = std::sqrt(dot(coefficients, coefficients));
  if (length > 0) others_.push_back({std::move(coefficients), least, tag, length});
}

std::vector<double> Simplex::in_basis(std::span<const double> column) const {
  std::vector<double> shares(size_);
  for (int row = 0; row < size_; ++row) shares[row] = dot(inverse_[row], column);
  return shares;
}

void Simplex::pivot(int row, std::span<const double> column) {
  for (double& entry : inverse_[row]) entry /= column[row];
  for (int other = 0; other < size_; ++other) {
    if (other != row && column[other] != 0) add_multiple(inverse_[other], -column[other], inverse_[row]);
  }
  work_ += 2.0 * size_ * size_;
}

// Inverts the basis anew, since the errors of many pivots add up.
void Simplex::refresh() {
  inverse_.assign(size_, std::vector<double>(size_));
  for (int row = 0; row < size_; ++row) inverse_[row][row] = 1;
  for (int row = 0; row < size_ && work_ > 0; ++row) {
    std::vector<double> column = in_basis(basis_[row].coefficients);
    const auto largest = std::max_element(column.begin() + row, column.end(),
                                          [](double a, double b) { return std::abs(a) < std::abs(b); });
    std::swap(inverse_[row], inverse_[largest - column.begin()]);
    std::swap(column[row], *largest);
    pivot(row, column);
  }
  weights_ = in_basis(cost_);
  x_.assign(size_, 0);
  for (int row = 0; row < size_; ++row) add_multiple(x_, basis_[row].least, inverse_[row]);
}

int Simplex::most_violated() {
  int worst = -1;
  double depth = 1e-8;
  for (int index = 0; index < count_of(others_); ++index) {
    const Inequality& own = others_[index];
    if (const double distance = (own.least - dot(own.coefficients, x_)) / own.length; distance > depth) {
      depth = distance;
      worst = index;
    }
  }
  work_ += 1.0 * size_ * count_of(others_);
  return worst;
}

// Gives the entering inequality as much weight as it can have before that of another falls to zero.
bool Simplex::exchange(int entering) {
  constexpr double kLeastPivot = 1e-7;
  Inequality& own = others_[entering];
  const std::vector<double> column = in_basis(own.coefficients);
  int leaving = -1;
  double weight = HUGE_VAL;
  for (int row = 0; row < size_; ++row) {
    if (column[row] < kLeastPivot || std::max(weights_[row], 0.0) >= weight * column[row]) continue;
    weight = std::max(weights_[row], 0.0) / column[row];
    leaving = row;
  }
  if (leaving < 0) return false;
  const double shortfall = own.least - dot(own.coefficients, x_);
  pivot(leaving, column);
  add_multiple(weights_, -weight, column);
  weights_[leaving] = weight;
  add_multiple(x_, shortfall, inverse_[leaving]);
  std::swap(own, basis_[leaving]);
  own.idle_solves = 0;
  return true;
}

void Simplex::solve(double work_limit) {
  constexpr int kPatience = 3;
  for (int pivots = 1; work_ < work_limit; ++pivots) {
    stop_if_cancelled();
    const int entering = most_violated();
    if (entering < 0 || !exchange(entering)) break;
    if (pivots % (4 * size_) == 0) refresh();
  }
  if (work_ < work_limit) refresh();
  for (Inequality& own : others_) ++own.idle_solves;
  std::erase_if(others_, [](const Inequality& own) { return own.tag != kUntagged && own.idle_solves > kPatience; });
}

double Simplex::bound() const {
  double sum = 0;
  for (int row = 0; row < size_; ++row) sum += weights_[row] * basis_[row].least;
  return sum;
}

std::vector<Simplex::Weight> Simplex::weights() const {
  std::vector<Weight> found;
  for (int row = 0; row < size_; ++row) {
    if (basis_[row].tag != kUntagged && weights_[row] > 0) found.push_back({basis_[row].tag, weights_[row]});
  }
  return found;
}

}  // namespace podsim::topology
