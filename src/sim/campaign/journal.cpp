#include "sim/campaign/journal.h"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "base/configs.h"
#include "base/text.h"
#include "base/units.h"
#include "sim/campaign/campaign.h"

namespace podsim::sim {
namespace {

constexpr int kJournalFormat = 1;
constexpr std::string_view kJournalStart = "{\"podsim_journal\":";

// A line like the first may come again: where journals were joined, or where another model took over.
std::string journal_header(const std::string& identity, bool vouches = false) {
  return fmt::format("{}{},\"campaign\":{},\"version\":\"{}\",\"model\":\"{}\"{}}}\n", kJournalStart, kJournalFormat,
                     identity, version(), model_fingerprint(), vouches ? ",\"vouches\":true" : "");
}

// A file counts by its content, so that it can move or be renamed.
nlohmann::json by_content(nlohmann::json campaign, const nlohmann::json& files) {
  const auto replace_names = [&](nlohmann::json& value) {
    for (const auto& [name, fingerprint] : files.items()) {
      if (value.is_string() && fingerprint.is_string() && !name.empty())
        value = with_name_replaced(value, name, fingerprint);
    }
  };
  replace_names(campaign["machine"]);
  for (nlohmann::json& slice : campaign["slices"]) replace_names(slice);
  for (nlohmann::json& values : campaign["workload"]) {
    for (nlohmann::json& value : values) replace_names(value);
  }
  campaign.erase("files");
  return campaign;
}

Status take_header(const std::string& path, const std::string& line, const std::string& identity,
                   Journal::Contents& contents) {
  auto header = nlohmann::json::parse(line, nullptr, false);
  if (!header.is_object() || !header["campaign"].is_object())
    return bad_input("{}:1: the journal's first line is damaged; name another file", path);
  if (header["podsim_journal"] != kJournalFormat)
    return bad_input("{}:1: this podsim reads journals of format {}; a later one needs a later podsim", path,
                     kJournalFormat);
  auto ours = nlohmann::json::parse(identity);
  const nlohmann::json our_files = ours.value("files", nlohmann::json::object());
  const nlohmann::json their_files = header["campaign"].value("files", our_files);
  for (const auto& [name, fingerprint] : our_files.items()) {
    if (their_files.contains(name) && their_files[name] != fingerprint)
      return bad_input("{}:1: {} has changed since this journal was started; restore it, or name another journal", path,
                       name);
  }
  const nlohmann::json theirs = by_content(header["campaign"], their_files);
  ours = by_content(ours, our_files);
  for (const auto& [key, value] : ours.items()) {
    if (theirs.value(key, nlohmann::json()) == value) continue;
    return bad_input("{}:1: this is the journal of another campaign, with {} = {} instead of {}; name another file",
                     path, key, quote(theirs.value(key, nlohmann::json()).dump()), quote(value.dump()));
  }
  contents.last_model = header["model"].is_string() ? header["model"].get<std::string>() : "";
  if (header["vouches"] == true) contents.models = {contents.last_model};
  return ok();
}

// Null if the line is damaged.
Trial* read_trial(const std::string& line, Trials& trials, Trial& trial) {
  constexpr size_t kLongest = 1000;
  try {
    const auto row = nlohmann::json::parse(line.substr(0, kLongest));
    const auto* outcome = std::find(kTrialOutcomes.begin(), kTrialOutcomes.end(), row.at("outcome").get<std::string>());
    const auto cause = find_named(core::causes(), "cause", row.value("cause", std::string(core::causes()[0].name)));
    const auto point = row.at("point").get<size_t>();
    const auto index = row.at("trial").get<size_t>();
    if (outcome == kTrialOutcomes.end() || !cause.ok() || point >= trials.size() || index >= trials[point].size())
      return nullptr;
    trial = {static_cast<TrialOutcome>(outcome - kTrialOutcomes.begin()),
             static_cast<core::Cause>(*cause - core::causes().data()),
             row.value("slowdown", 0.0),
             {row.value("healthy_s", 0.0)}};
    return trial.slowdown > 0 || trial.outcome > TrialOutcome::kWrongValues ? &trials[point][index] : nullptr;
  } catch (const nlohmann::json::exception&) {
    return nullptr;
  }
}

Result<Journal::Contents> read_whole_lines(const std::string& path, const std::string& identity, Trials& trials,
                                           Warnings& warnings) {
  std::ifstream file(path, std::ios::binary);
  std::string line(kJournalStart.size(), 0);
  line.resize(file.read(line.data(), count_of(line)).gcount());
  if (!file.is_open() || file.bad())
    return bad_input("{}: cannot read it: {}; check the path", path, lower(std::generic_category().message(errno)));
  Status foreign = bad_input("{}:1: this is not a podsim journal, or not this campaign's; name another file", path);
  if (!kJournalStart.starts_with(line)) return foreign;
  std::string rest;
  std::getline(file, rest);
  line += rest;
  Journal::Contents contents;
  if (file.eof()) return journal_header(identity).starts_with(line) ? Result<Journal::Contents>(contents) : foreign;
  PODSIM_TRY(take_header(path, line, identity, contents));
  contents.bytes = count_of(line) + 1;
  std::vector<std::int64_t> damaged;
  for (std::int64_t number = 2; std::getline(file, line) && !file.eof(); ++number) {
    contents.bytes += static_cast<std::int64_t>(line.size()) + 1;
    Trial trial;
    Trial* known = read_trial(line, trials, trial);
    if (known == nullptr && !trim(line).empty() && !line.starts_with(kJournalStart)) damaged.push_back(number);
    if (line.starts_with(kJournalStart)) PODSIM_TRY(take_header(path, line, identity, contents));
    if (known != nullptr && known->outcome != TrialOutcome::kNotRun && *known != trial)
      return bad_input(
          "{}:{}: this trial has another result elsewhere, perhaps from another version; leave one of them out", path,
          number);
    if (known == nullptr) continue;
    *known = trial;
    contents.models.insert(contents.last_model);
  }
  if (!damaged.empty())
    warnings.push_back(
        fmt::format("{}:{}: {} passed over", path, damaged[0], counted(count_of(damaged), "damaged line")));
  return contents;
}

}  // namespace

Result<Models> read_journal(const std::string& path, const std::string& identity, Trials& trials, Warnings& warnings) {
  PODSIM_ASSIGN(const Journal::Contents contents, read_whole_lines(path, identity, trials, warnings));
  return contents.models;
}

std::string journal_line(int point, std::int64_t index, const Trial& trial) {
  return fmt::format(
      "{{\"point\":{},\"trial\":{},\"outcome\":\"{}\"{}{}{}}}\n", point, index,
      kTrialOutcomes[static_cast<int>(trial.outcome)],
      trial.outcome == TrialOutcome::kHalted ? fmt::format(",\"cause\":\"{}\"", facts_of(trial.cause).name) : "",
      trial.slowdown > 0 ? fmt::format(",\"slowdown\":{}", trial.slowdown) : "",
      trial.healthy_time > Seconds{} ? fmt::format(",\"healthy_s\":{}", trial.healthy_time.value) : "");
}

Status Journal::unwritable() const {
  return bad_input("{}: cannot write it: {}; mend that, and the same command goes on from the trials that it holds",
                   path_, lower(std::generic_category().message(errno)));
}

Status Journal::open(const std::string& path, const std::string& identity, Trials& trials, Warnings& warnings) {
  path_ = path;
  identity_ = identity;
  if (std::error_code missing;
      std::filesystem::exists(path, missing) && !std::filesystem::is_regular_file(path, missing))
    return bad_input("{}: a journal must be an ordinary file; name one", path);
  file_.reset(std::fopen(path.c_str(), "ab"));
  if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) return unwritable();
  // Some clusters' file systems have no locks, which is no reason to refuse.
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return bad_input("{}: another podsim is writing this journal; give each part its own", path);
  PODSIM_ASSIGN(contents_, read_whole_lines(path, identity, trials, warnings));
  return ok();
}

bool Journal::has_trials_of_other_models() const {
  return contents_.models.size() > contents_.models.count(std::string(model_fingerprint()));
}

Status Journal::begin() {
  if (ftruncate(fileno(file_.get()), contents_.bytes) != 0) return unwritable();
  if (contents_.last_model == model_fingerprint() && !has_trials_of_other_models()) return ok();
  return append(journal_header(identity_, contents_.bytes > 0));
}

Status Journal::append(const std::string& lines) {
  return std::fwrite(lines.data(), 1, lines.size(), file_.get()) == lines.size() ? ok() : unwritable();
}

Status Journal::sync() { return fsync(fileno(file_.get())) == 0 ? ok() : unwritable(); }

}  // namespace podsim::sim
