#include "sim/sweep/sweep.h"

#include <absl/strings/str_split.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include "base/format.h"
#include "base/job.h"
#include "base/parallel.h"
#include "sim/sweep/stored_run.h"

namespace podsim::sim {
namespace {

Status check_keys(const SweepSpec& spec, const SweptStudy& study) {
  double runs = spec.repeats.value_or(1);
  std::set<std::string> seen;
  for (const SweptKey& swept : spec.keys) {
    PODSIM_ASSIGN(const Given given, given_for(study.options, swept.key, swept.values[0]));
    const Option* own = find_option(study.options, swept.key);
    if (!seen.insert(plain_name(own != nullptr ? own->key : swept.key)).second) return given_twice(swept.key);
    if (given.key == "threads" || given.key == "trace")
      return bad_input("{} changes no result; leave it out", swept.key);
    if (given.key == "seed" && spec.repeats) return bad_input("--repeat chooses the seeds too; give only one of them");
    if (own != nullptr && !own->repeats() && value_of(study.givens, own->key) != nullptr)
      return bad_input("{} is also given a single value; leave that out", swept.key);
    runs *= count_of(swept.values);
  }
  if (runs <= kMostSweptRuns) return ok();
  return bad_input("these are {} runs, and a sweep has at most {}; split it", format_number(runs),
                   format_count(kMostSweptRuns));
}

// Its runs count as the trials of one point, so that --part shares them out even where each point has a single one.
class Sweep final : public TrialSet {
 public:
  Sweep(const SweepSpec& spec, const SweptStudy& study, SweepResult& result)
      : spec_(&spec), study_(&study), result_(&result) {}

  Status check_points(const Monitor& monitor) {
    const TimedPhase phase("checking all points");
    std::vector<Result<SweptStudy::Checked>> checks(result_->points.size());
    std::mutex reporting;
    parallel_for(count_of(checks), [&](int point) {
      checks[point] = study_->check(givens_at(point));
      const std::scoped_lock lock(reporting);
      monitor.show({0});
    });
    bool all_are_idle = true;
    bool uses_seed = false;
    for (int point = 0; point < count_of(checks); ++point) {
      PODSIM_TRY(located(point, checks[point].status()));
      all_are_idle &= !checks[point]->idle.ok();
      uses_seed |= checks[point]->uses_seed;
      first_seeds_.push_back(checks[point]->seed);
    }
    if (all_are_idle) return checks[0]->idle;
    if (!uses_seed && (result_->repeats > 1 || value_of(givens_at(0), "seed") != nullptr))
      result_->warnings.emplace_back("nothing is drawn at random here, so all seeds give the same result");
    return ok();
  }

  Nouns nouns() const override { return {"sweep", "run"}; }
  int point_count() const override { return 1; }
  std::int64_t planned(int /*point*/) const override { return count_of(result_->runs); }
  bool has(TrialId id) const override { return result_->runs[id.index].has_value(); }

  std::string identity() const override {
    nlohmann::json identity{{"command", study_->name},
                            {"repeat", result_->repeats},
                            {"detail", study_->keeps_detail},
                            {"options", nlohmann::json::object()},
                            {"sweep", nlohmann::json::array()}};
    for (const auto& [key, value] : study_->givens) {
      if (key != "threads") identity["options"][key].push_back(value);
    }
    for (const SweptKey& swept : spec_->keys) identity["sweep"].push_back({{swept.key, swept.values}});
    for (const auto& [name, file] : study_->files.kept()) identity["files"][name] = file.fingerprint;
    return identity.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

  Status run(TrialId id) override {
    PODSIM_ASSIGN(result_->runs[id.index], run_numbered(id.index));
    return ok();
  }

  Result<bool> ends_as_stored(TrialId id) const override {
    PODSIM_ASSIGN(const SweptRun again, run_numbered(id.index));
    return again.table == result_->runs[id.index].value_or(SweptRun{}).table;
  }

  std::string journal_line(TrialId id) const override {
    return journal_line_of(id.index, result_->runs[id.index].value_or(SweptRun{}));
  }

  Stored take(const nlohmann::ordered_json& line) override {
    const auto number = line.at("run").get<size_t>();
    std::optional<SweptRun> run = run_in(line);
    if (!run || number >= result_->runs.size()) return Stored::kDamaged;
    std::optional<SweptRun>& known = result_->runs[number];
    if (known && known->table != run->table) return Stored::kConflicts;
    known = std::move(run);
    return Stored::kTaken;
  }

 private:
  // An option that can be repeated is left out at the value "none", and given twice at "a + b".
  Givens givens_at(int point) const {
    Givens givens = study_->givens;
    for (size_t key = 0; key < result_->keys.size(); ++key) {
      const std::string& value = result_->points[point][key];
      const Option* own = find_option(study_->options, result_->keys[key]);
      if (own == nullptr || !own->repeats()) {
        givens.push_back(*given_for(study_->options, result_->keys[key], value));
      } else if (!same_name(value, "none")) {
        for (const auto& use : absl::StrSplit(value, " + ")) givens.push_back({own->key, std::string(use)});
      }
    }
    return givens;
  }

  // Seeds count up from that of the first run, and are the same at every point.
  Result<SweptRun> run_numbered(std::int64_t number) const {
    const auto point = static_cast<int>(number / result_->repeats);
    Givens givens = givens_at(point);
    if (spec_->repeats) {
      const std::uint64_t first = first_seeds_[point];
      std::erase_if(givens, [](const Given& own) { return own.key == "seed"; });
      givens.push_back({"seed", std::to_string((first + number % result_->repeats) & INT64_MAX)});
    }
    Result<SweptRun> run = study_->run(givens);
    PODSIM_TRY(located(point, run.status()));
    return run;
  }

  Status located(int point, const Status& status) const {
    if (status.ok() || result_->keys.empty()) return status;
    std::vector<std::string> values;
    bool may_be_cut_at_commas = false;
    for (size_t key = 0; key < result_->keys.size(); ++key) {
      values.push_back(fmt::format("{}={}", result_->keys[key], result_->points[point][key]));
      may_be_cut_at_commas |= (same_name(result_->keys[key], "mesh") || same_name(result_->keys[key], "sizes")) &&
                              values.back().find(',') == std::string::npos;
    }
    const Status placed = at(fmt::format("at {}", fmt::join(values, " ")), status);
    return may_be_cut_at_commas ? bad_input("{} (values that hold commas are parted by ';')", message_of(placed))
                                : placed;
  }

  const SweepSpec* spec_;
  const SweptStudy* study_;
  SweepResult* result_;
  std::vector<std::int64_t> first_seeds_;  // by point
};

std::optional<double> number_in(const Cell& cell) {
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*whole);
  if (const auto* flag = std::get_if<bool>(&cell)) return *flag ? 1 : 0;
  const auto* number = std::get_if<double>(&cell);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

// The item of this name, which is added if there is none.
template <typename Item>
Item& named_in(std::vector<std::pair<std::string, Item>>& items, const std::string& name) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.first == name; });
  return (found != items.end() ? *found : items.emplace_back(name, Item{})).second;
}

void add_means(int point, SweepResult& result) {
  struct Samples {
    int completed = 0;
    std::vector<std::pair<std::string, std::vector<double>>> of_figures;
  };
  std::vector<std::pair<std::string, Samples>> of_rows;
  std::set<std::string> flags;
  int runs = 0;
  for (const std::optional<SweptRun>& run : std::span(result.runs).subspan(point * result.repeats, result.repeats)) {
    if (!run) continue;
    ++runs;
    if (run->exit_code != 0) continue;
    result.row_key = run->figures.columns[0];
    std::map<std::string, int> uses_of_names;  // since two rows of one run may be called alike
    for (const std::vector<Cell>& row : run->figures.rows) {
      const auto* text = std::get_if<std::string>(row.data());
      const std::string name = text != nullptr ? *text : "";
      const int use = ++uses_of_names[name];
      Samples& samples = named_in(of_rows, use == 1 ? name : fmt::format("{} ({})", name, use));
      ++samples.completed;
      for (size_t column = 1; column < row.size(); ++column) {
        if (const std::optional<double> number = number_in(row[column]))
          named_in(samples.of_figures, run->figures.columns[column]).push_back(*number);
        if (std::holds_alternative<bool>(row[column])) flags.insert(run->figures.columns[column]);
      }
    }
  }
  if (runs > 0 && of_rows.empty()) result.means.push_back({point, "", runs});
  for (auto& [row, samples] : of_rows) {
    SweepResult::Means& means = result.means.emplace_back(SweepResult::Means{point, row, runs, samples.completed});
    for (auto& [figure, values] : samples.of_figures)
      means.figures.push_back({figure, summary_of(std::move(values)), flags.contains(figure)});
  }
}

void add_warnings_of_runs(SweepResult& result) {
  constexpr size_t kMostShown = 10;
  std::set<std::string> seen;
  for (const std::optional<SweptRun>& run : result.runs) {
    for (const std::string& warning : run ? run->warnings : Warnings()) {
      if (seen.insert(warning).second && seen.size() <= kMostShown) result.warnings.push_back(warning);
    }
  }
  if (seen.size() > kMostShown)
    result.warnings.push_back(
        fmt::format("there are {} more warnings, which --json shows with their runs", seen.size() - kMostShown));
}

}  // namespace

Options sweep_options(SweepSpec& spec) {
  return {option("sweep", "KEY=VALUES",
                 "Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1; "
                 "repeatable",
                 spec.keys, parse_swept_key),
          option("repeat", "N", "Run with so many seeds, and give means with 95% intervals", spec.repeats,
                 whole_number(1, static_cast<int>(kMostSweptRuns)))};
}

Result<SweepResult> run_sweep(const SweepSpec& spec, const SweptStudy& study, const Monitor& monitor) {
  SweepResult result{.repeats = spec.repeats.value_or(1)};
  PODSIM_TRY(about("sweep", check_keys(spec, study)));
  std::vector<int> counts;
  for (const SweptKey& swept : spec.keys) {
    result.keys.push_back(swept.key);
    counts.push_back(count_of(swept.values));
  }
  for (const std::vector<int>& choices : combinations(counts)) {
    std::vector<std::string>& point = result.points.emplace_back();
    for (size_t key = 0; key < choices.size(); ++key) point.push_back(spec.keys[key].values[choices[key]]);
  }
  result.runs.resize(result.points.size() * result.repeats);

  Sweep sweep(spec, study, result);
  PODSIM_TRY(sweep.check_points(monitor));
  PODSIM_TRY(complete(sweep, spec.trials, monitor, result.warnings));
  result.missing = missing_indices(sweep);
  for (int point = 0; point < count_of(result.points); ++point) add_means(point, result);
  add_warnings_of_runs(result);
  return result;
}

}  // namespace podsim::sim
