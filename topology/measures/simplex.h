// A small dense linear program that grows: the least cost . x over x >= 0, under inequalities that come one by one.
//
// This is the dual simplex method. It keeps a weight for each inequality, and the weights prove a bound at every step.
// Its plain loops give the same bits on every platform.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace podsim::topology {

class Simplex {
 public:
  // No cost is negative.
  explicit Simplex(std::vector<double> cost);

  // coefficients . x >= least. The tag is the caller's name for it, from 0.
  void add(std::vector<double> coefficients, double least, int tag);

  // Until x obeys all inequalities, or work() has reached the limit. Then it forgets those that were long idle.
  void solve(double work_limit);

  const std::vector<double>& x() const { return x_; }
  double bound() const;
  // In multiplications.
  double work() const { return work_; }

  struct Weight {
    int tag;
    double weight;
  };
  std::vector<Weight> weights() const;

 private:
  static constexpr int kUntagged = -1;

  struct Inequality {
    std::vector<double> coefficients;
    double least;
    int tag;
    double length;
    int idle_solves = 0;
  };

  std::vector<double> in_basis(std::span<const double> column) const;
  void pivot(int row, std::span<const double> column);
  void refresh();
  int most_violated();
  bool exchange(int entering);

  int size_;
  std::vector<double> cost_;
  std::vector<Inequality> basis_;
  std::vector<Inequality> others_;
  std::vector<std::vector<double>> inverse_;
  std::vector<double> weights_;  // of the basis
  std::vector<double> x_;
  double work_ = 0;
};

}  // namespace podsim::topology
