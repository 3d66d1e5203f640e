#include "sim/sweep/journal.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "base/configs.h"
#include "base/job.h"
#include "base/os.h"
#include "base/text.h"
#include "base/units.h"

namespace podsim::sim {
namespace {

constexpr int kJournalFormat = 1;
constexpr std::string_view kJournalStart = "{\"podsim_journal\":";

// A line like the first may come again: where journals were joined, or where another model took over.
std::string journal_header(const std::string& identity, bool vouches = false) {
  return fmt::format("{}{},\"campaign\":{},\"version\":\"{}\",\"model\":\"{}\"{}}}\n", kJournalStart, kJournalFormat,
                     identity, version(), model_fingerprint(), vouches ? ",\"vouches\":true" : "");
}

// Discarded if it is damaged. What is nested too deeply is left out, since copying it would overflow the stack.
template <typename Json>
Json parse_line(const std::string& line) {
  if (line.size() <= kMaxNesting) return Json::parse(line, nullptr, false);
  return Json::parse(line, [](int depth, auto /*event*/, Json& /*value*/) { return depth <= kMaxNesting; }, false);
}

// A file counts by its content, so that it can move or be renamed.
nlohmann::json by_content(nlohmann::json value, const nlohmann::json& files) {
  if (value.is_object()) value.erase("files");
  if (value.is_structured()) {
    for (nlohmann::json& item : value) item = by_content(item, files);
  }
  for (const auto& [name, fingerprint] : files.items()) {
    if (value.is_string() && fingerprint.is_string() && !name.empty())
      value = with_name_replaced(value, name, fingerprint);
  }
  return value;
}

Status take_header(const std::string& path, const std::string& line, const TrialSet& trials,
                   Journal::Contents& contents) {
  auto header = parse_line<nlohmann::json>(line);
  if (!header.is_object() || !header["campaign"].is_object())
    return bad_input("{}:1: the journal's first line is damaged; name another file", path);
  if (header["podsim_journal"] != kJournalFormat)
    return bad_input("{}:1: this podsim reads journals of format {}; a later one needs a later podsim", path,
                     kJournalFormat);
  auto ours = nlohmann::json::parse(trials.identity());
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
    return bad_input("{}:1: this is the journal of another {}, with {} = {} instead of {}; name another file", path,
                     trials.nouns().set, key, quote(theirs.value(key, nlohmann::json()).dump()), quote(value.dump()));
  }
  contents.last_model = header["model"].is_string() ? header["model"].get<std::string>() : "";
  if (header["vouches"] == true) contents.models = {contents.last_model};
  return ok();
}

TrialSet::Stored take_trial(const std::string& line, TrialSet& trials) {
  try {
    return trials.take(parse_line<nlohmann::ordered_json>(line));
  } catch (const nlohmann::json::exception&) {
    return TrialSet::Stored::kDamaged;
  }
}

Result<Journal::Contents> read_whole_lines(const std::string& path, TrialSet& trials, Warnings& warnings) {
  std::ifstream file(path, std::ios::binary);
  std::string line(kJournalStart.size(), 0);
  line.resize(file.read(line.data(), count_of(line)).gcount());
  if (!file.is_open() || file.bad())
    return bad_input("{}: cannot read it: {}; check the path", path, lower(std::generic_category().message(errno)));
  Status foreign =
      bad_input("{}:1: this is not a podsim journal, or not this {}'s; name another file", path, trials.nouns().set);
  if (!kJournalStart.starts_with(line)) return foreign;
  std::string rest;
  std::getline(file, rest);
  line += rest;
  Journal::Contents contents;
  if (file.eof())
    return journal_header(trials.identity()).starts_with(line) ? Result<Journal::Contents>(contents) : foreign;
  PODSIM_TRY(take_header(path, line, trials, contents));
  contents.bytes = count_of(line) + 1;
  std::vector<std::int64_t> damaged;
  for (std::int64_t number = 2; std::getline(file, line) && !file.eof(); ++number) {
    contents.bytes += static_cast<std::int64_t>(line.size()) + 1;
    stop_if_cancelled();
    if (line.starts_with(kJournalStart)) {
      PODSIM_TRY(take_header(path, line, trials, contents));
      continue;
    }
    const TrialSet::Stored stored = take_trial(line, trials);
    if (stored == TrialSet::Stored::kConflicts)
      return bad_input(
          "{}:{}: this {} has another result elsewhere, perhaps from another version; leave one of them out", path,
          number, trials.nouns().trial);
    if (stored == TrialSet::Stored::kTaken) {
      contents.models.insert(contents.last_model);
    } else if (!trim(line).empty()) {
      damaged.push_back(number);
    }
  }
  if (!damaged.empty())
    warnings.push_back(
        fmt::format("{}:{}: {} passed over", path, damaged[0], counted(count_of(damaged), "damaged line")));
  return contents;
}

}  // namespace

Result<Models> read_journal(const std::string& path, TrialSet& trials, Warnings& warnings) {
  PODSIM_ASSIGN(const Journal::Contents contents, read_whole_lines(path, trials, warnings));
  return contents.models;
}

std::string with_name_replaced(std::string value, const std::string& name, const std::string& replacement) {
  for (size_t at = 0; (at = value.find(name, at)) != std::string::npos;) {
    const size_t end = at + name.size();
    const bool is_whole = (at == 0 || std::string_view(" =:").find(value[at - 1]) != std::string_view::npos) &&
                          (end == value.size() || value[end] == ' ');
    if (is_whole) value.replace(at, name.size(), replacement);
    at += is_whole ? replacement.size() : 1;
  }
  return value;
}

Status Journal::unwritable() const {
  return bad_input("{}: cannot write it: {}; mend that, and the same command goes on from the trials that it holds",
                   path_, lower(std::generic_category().message(errno)));
}

Status Journal::open(const std::string& path, TrialSet& trials, Warnings& warnings) {
  path_ = path;
  identity_ = trials.identity();
  if (std::error_code missing;
      std::filesystem::exists(path, missing) && !std::filesystem::is_regular_file(path, missing))
    return bad_input("{}: a journal must be an ordinary file; name one", path);
  file_.reset(std::fopen(path.c_str(), "ab"));
  if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) return unwritable();
  if (!os::try_lock(file_.get()))
    return bad_input("{}: another podsim is writing this journal; give each part its own", path);
  PODSIM_ASSIGN(contents_, read_whole_lines(path, trials, warnings));
  return ok();
}

bool Journal::has_trials_of_other_models() const {
  return contents_.models.size() > contents_.models.count(std::string(model_fingerprint()));
}

Status Journal::begin() {
  if (!os::truncate(file_.get(), contents_.bytes)) return unwritable();
  if (contents_.last_model == model_fingerprint() && !has_trials_of_other_models()) return ok();
  return append(journal_header(identity_, contents_.bytes > 0));
}

Status Journal::append(const std::string& lines) {
  return std::fwrite(lines.data(), 1, lines.size(), file_.get()) == lines.size() ? ok() : unwritable();
}

Status Journal::sync() { return os::write_to_disk(file_.get()) ? ok() : unwritable(); }

}  // namespace podsim::sim
