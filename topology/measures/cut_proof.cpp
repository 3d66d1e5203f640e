#include "topology/measures/cut_proof.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/job.h"
#include "base/parallel.h"
#include "base/random.h"
#include "topology/measures/simplex.h"

namespace podsim::topology {
namespace {

// Write a chip's side as +1 or -1. The mean product of the sides of two chips is then 1 - 2x. The square of a signed
// sum of an odd number of sides is at least 1, so the search looks for chips and signs whose mean square is less.
class OddSetSearch {
 public:
  explicit OddSetSearch(const CutProblem& problem) : shape_(problem.grid().shape) {
    const Coordinates& sides = shape_.sides;
    const Shape doubled{{2 * sides[0], 2 * sides[1], 2 * sides[2]}};
    for (const ChipId cell : Ids<ChipId>(doubled.chips())) {
      Coordinates step = doubled.coordinates(cell);
      for (int axis = 0; axis < kAxes; ++axis) step[axis] = axis < shape_.rank ? step[axis] - sides[axis] : 0;
      unknown_at_.push_back(problem.unknown_of(problem.grid().wrap(step)));
    }
    for (const ChipId chip : Ids<ChipId>(shape_.chips())) cell_of_.push_back(doubled.chip_at(shape_.coordinates(chip)));
    middle_ = doubled.chip_at(sides);
  }

  void take(const std::vector<double>& x) {
    products_.clear();
    for (const int unknown : unknown_at_)
      products_.push_back(unknown == CutProblem::kNoUnknown ? 1 : static_cast<float>(1 - 2 * x[unknown]));
  }

  // Moves one member at a time to its best chip and sign, from a given start.
  std::optional<CutInequality> improve(const CutInequality& start, double& work) const {
    std::vector<Member> members;
    for (const ChipId chip : start.plus) members.push_back({chip, 1});
    for (const ChipId chip : start.minus) members.push_back({chip, -1});
    std::vector<float> pull(shape_.chips());
    for (const Member& member : members) add_pull(member, 1, pull);
    for (size_t turn = 0, unmoved = 0; unmoved < members.size(); ++turn, ++unmoved) {
      Member& member = members[turn % members.size()];
      add_pull(member, -1, pull);
      float strongest = 0;
      for (const float own : pull) strongest = std::max(strongest, std::abs(own));
      if (strongest > 1e-4F - member.sign * pull[member.chip]) {
        const auto best = std::find_if(pull.begin(), pull.end(), [&](float own) { return std::abs(own) == strongest; });
        member = {ChipId{static_cast<int>(best - pull.begin())}, *best > 0 ? -1.0F : 1.0F};
        unmoved = 0;
      }
      add_pull(member, 1, pull);
      work += 2.0 * shape_.chips();
    }
    float square = 0;
    CutInequality found;
    for (const Member& member : members) {
      square += member.sign * pull[member.chip];
      (member.sign > 0 ? found.plus : found.minus).push_back(member.chip);
    }
    return square < 1 - 1e-4F ? std::optional(found) : std::nullopt;
  }

  // Half of the starts are inequalities that count already, with two more members or one moved.
  CutInequality draw_start(const CutCertificate& in_use, Random& random) const {
    constexpr int kMostMembers = 25;
    constexpr int kMostNewPairs = 5;
    CutInequality start = in_use.empty() || random.below(2) == 0 ? CutInequality{} : random.pick(in_use);
    const int members = count_of(start.plus) + count_of(start.minus);
    int added = members == 0 ? 3 + 2 * random.below(kMostNewPairs) : 2;
    if (members > 0 && (members == kMostMembers || random.below(2) == 0)) {
      std::vector<ChipId>& some = start.plus.size() > start.minus.size() ? start.plus : start.minus;
      some.erase(some.begin() + random.below(count_of(some)));
      added = 1;
    }
    for (; added > 0; --added)
      (random.below(2) == 0 ? start.plus : start.minus).push_back(ChipId{random.below(shape_.chips())});
    return start;
  }

 private:
  struct Member {
    ChipId chip;
    float sign;
  };

  void add_pull(const Member& member, float factor, std::vector<float>& pull) const {
    const float* const products = &products_[middle_ - cell_of_[member.chip]];
    const int side = shape_.sides[0];
    for (int first = 0; first < shape_.chips(); first += side) {
      const float* const line = products + cell_of_[first];
      for (int x = 0; x < side; ++x) pull[first + x] += factor * member.sign * line[x];
    }
  }

  Shape shape_;
  // These two are by the difference of two chips' cells, from the middle of a block of twice the sides.
  std::vector<int> unknown_at_;
  std::vector<float> products_;
  std::vector<int> cell_of_;
  int middle_;
};

class CertificateSearch {
 public:
  explicit CertificateSearch(const CutProblem& problem)
      : problem_(&problem), simplex_({problem.cost().begin(), problem.cost().end()}), odd_sets_(problem) {}

  CutCertificate run(double work_limit, double enough) {
    constexpr int kPatience = 20;
    list_waves(work_limit / 4);
    for (int fruitless = 0; fruitless < kPatience && simplex_.work() + work_ < work_limit;) {
      const bool has_waves = add_violated_waves();
      const bool has_sets = !has_waves && add_violated_sets();
      fruitless = has_waves || has_sets ? 0 : fruitless + 1;
      simplex_.solve(work_limit - work_);
      if (simplex_.bound() * problem_->grid().shape.chips() > enough) break;
    }
    return in_use();
  }

 private:
  struct Listed {
    CutInequality inequality;
    CutProblem::Row row;
  };

  // The longest first, as far as the work allows. The inequality of the halves goes with them.
  void list_waves(double work_limit) {
    constexpr double kWorkOfCosine = 30;
    const Grid& grid = problem_->grid();
    std::vector<std::pair<std::int64_t, ChipId>> by_length;
    for (const ChipId wave : Ids<ChipId>(grid.shape.chips())) {
      double energy = 0;
      for (const double angle : grid.wave_angles(wave)) energy += 1 - std::cos(angle);
      by_length.emplace_back(std::llround(energy * 1e8), wave);
    }
    std::sort(by_length.begin(), by_length.end());
    waves_.push_back({{}, problem_->row_of({})});
    std::set<std::vector<std::int64_t>> known;
    for (size_t index = 0; index < by_length.size() && work_ < work_limit; ++index) {
      stop_if_cancelled();
      const CutInequality wave{by_length[index].second};
      CutProblem::Row row = problem_->row_of(wave);
      if (known.insert(row.coefficients).second) waves_.push_back({wave, std::move(row)});
      work_ += kWorkOfCosine * grid.shape.chips();
    }
  }

  bool add_if_violated(const CutInequality& inequality, const CutProblem::Row& row) {
    std::vector<double> coefficients;
    for (const std::int64_t own : row.coefficients)
      coefficients.push_back(static_cast<double>(own) / CutProblem::kScale);
    const double least = static_cast<double>(row.least) / CutProblem::kScale;
    work_ += 2.0 * count_of(coefficients);
    if (std::inner_product(coefficients.begin(), coefficients.end(), simplex_.x().begin(), 0.0) > least - 1e-5)
      return false;
    simplex_.add(std::move(coefficients), least, count_of(added_));
    added_.push_back(inequality);
    return true;
  }

  bool add_violated_waves() {
    bool any = false;
    for (const Listed& wave : waves_) any |= add_if_violated(wave.inequality, wave.row);
    return any;
  }

  bool add_violated_sets() {
    constexpr int kStarts = 256;
    odd_sets_.take(simplex_.x());
    const CutCertificate known = in_use();
    const std::uint64_t seed = random_.next();
    std::vector<std::optional<CutInequality>> found(kStarts);
    work_ += sum_over_shares(kStarts, 1, [&](Share share, std::span<double> work) {
      Random random(Random(seed + share.index).next());
      for (int start = share.first; start < share.last; ++start)
        found[start] = odd_sets_.improve(odd_sets_.draw_start(known, random), work[0]);
    })[0];
    std::set<std::vector<std::int64_t>> rows;
    bool any = false;
    for (const std::optional<CutInequality>& set : found) {
      if (!set) continue;
      const CutProblem::Row row = problem_->row_of(*set);
      any |= rows.insert(row.coefficients).second && add_if_violated(*set, row);
    }
    return any;
  }

  CutCertificate in_use() const {
    CutCertificate certificate;
    for (const auto [tag, weight] : simplex_.weights()) {
      certificate.push_back(added_[tag]);
      certificate.back().weight = std::llround(std::min(weight, 1000.0) * kWeightScale);
    }
    return certificate;
  }

  const CutProblem* problem_;
  Simplex simplex_;
  OddSetSearch odd_sets_;
  std::vector<Listed> waves_;
  std::vector<CutInequality> added_;
  Random random_{1};
  double work_ = 0;
};

}  // namespace

CutCertificate seek_certificate(const CutProblem& problem, double effort, double enough) {
  constexpr double kUsualWork = 5e8;
  constexpr int kMostUnknowns = 2500;
  const TimedPhase phase("seeking a proof of the least cut");
  if (problem.unknowns() > kMostUnknowns) return {};
  CutCertificate certificate = CertificateSearch(problem).run(effort * kUsualWork, enough);
  std::erase_if(certificate, [](const CutInequality& own) { return own.weight == 0; });
  std::stable_sort(certificate.begin(), certificate.end(), [](auto& a, auto& b) { return a.weight > b.weight; });
  return certificate;
}

}  // namespace podsim::topology
