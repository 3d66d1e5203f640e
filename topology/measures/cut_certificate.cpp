#include "topology/measures/cut_certificate.h"

#include <absl/numeric/int128.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

#include "base/configs.h"
#include "base/files/table_reader.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::topology {
namespace {

// A turn or mirroring: axis a goes to axes[a], with signs[a].
struct Turn {
  Coordinates axes;
  Coordinates signs;

  Coordinates operator()(const Coordinates& at) const {
    Coordinates turned{};
    for (int axis = 0; axis < kAxes; ++axis) turned[axes[axis]] = signs[axis] * at[axis];
    return turned;
  }
};

// A turn maps the torus onto itself if each way round it still leads back to the start.
bool keeps(const Grid& grid, const Turn& turn) {
  for (int axis = 0; axis < kAxes; ++axis) {
    if (grid.wraps[axis] != grid.wraps[turn.axes[axis]]) return false;
  }
  for (int axis = 0; axis < kAxes; ++axis) {
    if (!grid.wraps[axis]) continue;
    Coordinates round{};
    round[axis] = grid.shape.sides[axis];
    const Coordinates arrival = grid.shape.coordinates(grid.wrap(round));
    for (int other = 0; other < kAxes; ++other) round[other] -= arrival[other];
    if (grid.wrap(turn(round)) != 0) return false;
  }
  return true;
}

std::vector<Turn> turns_of(const Grid& grid) {
  std::vector<Turn> turns;
  Coordinates axes{0, 1, 2};
  do {
    for (int mirrors = 0; mirrors < 1 << kAxes; ++mirrors) {
      const Turn turn{axes, {1 - 2 * (mirrors & 1), 1 - (mirrors & 2), 1 - (mirrors & 4) / 2}};
      if (keeps(grid, turn)) turns.push_back(turn);
    }
  } while (std::next_permutation(axes.begin(), axes.end()));
  return turns;
}

Result<std::vector<ChipId>> chips_in(const Grid& grid, std::string_view cell) {
  std::vector<ChipId> chips;
  for (const std::string_view word : words(cell)) {
    PODSIM_ASSIGN(const std::int64_t id, parse_integer(word, 0, grid.shape.chips() - 1));
    chips.push_back(ChipId{static_cast<int>(id)});
  }
  return chips;
}

std::string name_of(const Grid& grid) { return grid.shape.name() + (grid.twist > 0 ? "_twisted" : "_torus"); }

Result<CutCertificate> read_certificate(const Grid& grid, std::string_view text) {
  enum : std::uint8_t { kWeight, kWave, kPlus, kMinus };
  static constexpr std::array kCertificateColumns{Column{"weight"}, Column{"wave", false}, Column{"plus", false},
                                                  Column{"minus", false}};
  PODSIM_ASSIGN(TableReader table,
                TableReader::open(LineReader(name_of(grid), std::string(text)), kCertificateColumns));
  CutCertificate certificate;
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) -> Status {
    CutInequality& own = certificate.emplace_back();
    PODSIM_ASSIGN(own.weight, row.integer(kWeight, 0, 1000 * kWeightScale));
    PODSIM_ASSIGN(const std::vector<ChipId> wave, chips_in(grid, row.text(kWave)));
    PODSIM_ASSIGN(own.plus, chips_in(grid, row.text(kPlus)));
    PODSIM_ASSIGN(own.minus, chips_in(grid, row.text(kMinus)));
    const size_t members = own.plus.size() + own.minus.size();
    if (wave.size() + (members > 0 ? 1 : 0) > 1 || (members > 0 && members % 2 == 0))
      return bad_input("a row has one wave, an odd number of chips, or neither");
    if (!wave.empty()) own.wave = wave[0];
    return ok();
  }));
  return certificate;
}

}  // namespace

CutProblem::CutProblem(const Grid& grid) : grid_(grid), unknown_of_(grid.shape.chips(), kNoUnknown) {
  const std::vector<Turn> turns = turns_of(grid);
  for (int first = 1; first < grid.shape.chips(); ++first) {
    if (unknown_of_[first] != kNoUnknown) continue;
    for (const Turn& turn : turns) unknown_of_[grid.wrap(turn(grid.shape.coordinates(ChipId{first})))] = unknowns();
    cost_.push_back(0);
  }
  for (int axis = 0; axis < kAxes; ++axis) {
    if (const auto step = grid.neighbour(ChipId{0}, port_along(axis))) ++cost_[unknown_of_[*step]];
  }
}

CutProblem::Row CutProblem::row_of(const CutInequality& inequality) const {
  const std::int64_t chips = grid_.shape.chips();
  Row row{std::vector<std::int64_t>(unknowns())};
  const auto add = [&](ChipId displacement, std::int64_t amount) {
    if (displacement != 0) row.coefficients[unknown_of_[displacement]] += amount;
  };
  if (inequality.wave) {
    // Since no x is negative, a cosine may be rounded down. The margin is a million times the library's error.
    const std::array<double, kAxes> angles = grid_.wave_angles(*inequality.wave);
    for (const ChipId chip : Ids<ChipId>(grid_.shape.chips())) {
      const Coordinates at = grid_.shape.coordinates(chip);
      const double cosine = std::cos(angles[0] * at[0] + angles[1] * at[1] + angles[2] * at[2]);
      add(chip, -static_cast<std::int64_t>(std::floor(kScale * cosine - 0.5)));
    }
    row.least = *inequality.wave == 0 ? -kScale / 2 * chips : 0;
  } else if (inequality.plus.empty() && inequality.minus.empty()) {
    for (const ChipId chip : Ids<ChipId>(grid_.shape.chips())) add(chip, kScale);
    row.least = 2 * kScale * (chips / 2) * (chips - chips / 2) / chips;
  } else {
    std::vector<ChipId> members = inequality.plus;
    members.insert(members.end(), inequality.minus.begin(), inequality.minus.end());
    PODSIM_CHECK(members.size() % 2 == 1);
    const size_t pluses = inequality.plus.size();
    for (size_t i = 0; i < members.size(); ++i) {
      for (size_t j = 0; j < i; ++j)
        add(grid_.displacement(members[i], members[j]), (i < pluses) == (j < pluses) ? -kScale : kScale);
    }
    const std::int64_t excess = count_of(inequality.plus) - count_of(inequality.minus);
    row.least = -kScale * ((excess * excess - 1) / 4);
  }
  return row;
}

double CutProblem::bound_by(const CutCertificate& certificate) const {
  constexpr std::int64_t kMillion = 1'000'000;
  const absl::int128 one = absl::int128(kScale) * kWeightScale;
  std::vector<absl::int128> unspent;
  for (const int cost : cost_) unspent.push_back(one * cost);
  absl::int128 least = 0;
  for (const CutInequality& inequality : certificate) {
    PODSIM_CHECK(inequality.weight >= 0);
    const Row row = row_of(inequality);
    least += absl::int128(inequality.weight) * row.least;
    for (int unknown = 0; unknown < unknowns(); ++unknown)
      unspent[unknown] -= absl::int128(inequality.weight) * row.coefficients[unknown];
  }
  // Where the weights spend more than the cut pays for an unknown, the excess is taken off: no x is above 1.
  for (const absl::int128 rest : unspent) least += std::min<absl::int128>(rest, 0);
  return static_cast<double>(std::max<absl::int128>(least, 0) * grid_.shape.chips() / (one / kMillion)) / kMillion;
}

void write_certificate(const CutProblem& problem, const CutCertificate& certificate, std::ostream& out) {
  out << fmt::format("# Every cut of {} into halves has at least {} links. docs/cuts.md says how to check this.\n",
                     name_of(problem.grid()), problem.bound_by(certificate))
      << "weight,wave,plus,minus\n";
  for (const CutInequality& own : certificate) {
    out << fmt::format("{},{},{},{}\n", own.weight, own.wave ? std::to_string(*own.wave) : "", fmt::join(own.plus, " "),
                       fmt::join(own.minus, " "));
  }
}

std::optional<CutCertificate> built_in_certificate(const Grid& grid) {
  const std::optional<std::string_view> text = built_in_config("cuts", name_of(grid));
  if (!text) return std::nullopt;
  Result<CutCertificate> certificate = read_certificate(grid, *text);
  PODSIM_CHECK(certificate.ok());
  return *std::move(certificate);
}

}  // namespace podsim::topology
