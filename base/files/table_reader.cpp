#include "base/files/table_reader.h"

#include <absl/strings/ascii.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "base/units.h"

namespace podsim {
namespace {

constexpr std::string_view kSeparators = ",;\t| ";

// Other names for a column; source and target are those of NetworkX and pandas.
constexpr std::array<std::array<std::string_view, 2>, 4> kSynonyms{
    {{"source", "src"}, {"target", "dst"}, {"destination", "dst"}, {"dest", "dst"}}};
constexpr std::array<std::string_view, 6> kRemarkColumns{"note", "notes", "comment", "comments", "remark", "remarks"};

// What a spreadsheet writes for a broken formula is a bad cell, not a comment.
bool starts_comment(std::string_view text) {
  constexpr std::array kErrors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"};
  return text.starts_with('#') &&
         std::none_of(kErrors.begin(), kErrors.end(), [&](const char* error) { return text.starts_with(error); });
}

// Cuts a line into trimmed cells, up to any comment; in a remark, '#' is text. False if a quote is left open, as it
// must have been if it seems to end in the middle of a cell on a later line.
bool split_cells(std::string_view line, char separator, std::vector<std::string>& cells,
                 absl::FunctionRef<bool(size_t)> is_remark) {
  const bool by_blanks = separator == ' ';
  cells.assign(1, "");
  bool quoted = false;
  for (size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '#' && !quoted && starts_comment(line.substr(i)) && (by_blanks || !is_remark(cells.size() - 1))) break;
    if (c == '"' && quoted && line.substr(i + 1).starts_with('"')) {
      cells.back() += line[++i];
    } else if (c == '"' && (quoted || trim(cells.back()).empty())) {
      quoted = !quoted;
      const bool ends_cell = i + 1 == line.size() || kSeparators.find(line[i + 1]) != std::string_view::npos;
      if (!quoted && !ends_cell && cells.back().find('\n') != std::string::npos) return false;
    } else if (quoted || (c != separator && !(by_blanks && c == '\t'))) {
      cells.back() += c;
    } else if (!by_blanks || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) {
    if (const std::string_view kept = trim(cell); kept.size() < cell.size()) cell = std::string(kept);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return !quoted;
}

// The text of a line that is all comment. A spreadsheet may have quoted it, and padded it with separators.
std::optional<std::string_view> comment_in(std::string_view line) {
  constexpr std::string_view kPadding = ",;\t| \"";
  const size_t first = line.find_first_not_of(kPadding);
  if (first == std::string_view::npos || !starts_comment(line.substr(first))) return std::nullopt;
  return trim(line.substr(first + 1, line.find_last_not_of(kPadding) - first));
}

int column_named(std::span<const Column> columns, std::string_view name) {
  for (const auto& [synonym, meaning] : kSynonyms) {
    if (same_name(name, synonym)) name = meaning;
  }
  const auto found = std::find_if(columns.begin(), columns.end(), [&](auto& c) { return same_name(c.name, name); });
  return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

std::string required_header(std::span<const Column> columns) {
  std::vector<std::string_view> names;
  for (const Column& column : columns) {
    if (column.required) names.push_back(column.name);
  }
  return fmt::format("{}", fmt::join(names, ","));
}

bool looks_like_data(std::string_view line) {
  std::string blanked(line);
  std::replace_if(
      blanked.begin(), blanked.end(), [](char c) { return c == '"' || kSeparators.find(c) != std::string::npos; }, ' ');
  const auto cells = words(blanked);
  return cells.size() >= 2 && to_number(cells[0]) && to_number(cells[1]);
}

}  // namespace

bool is_index_column(std::string_view name) {
  const std::string plain = lower(name);
  return plain.empty() || plain.starts_with("unnamed: ") || plain == "index" || plain == "level_0";
}

Result<std::int64_t> TableRow::integer(int column, std::int64_t least, std::int64_t most) const {
  const std::string_view cell = cells_[column];
  auto whole = to_integer(cell);
  if (!whole) whole = to_whole_number(replace_all(cell, ",", "."));
  if (whole && *whole >= least && *whole <= most) return *whole;
  return bad_input("{} is {}; expected a whole number from {} to {}", columns_[column].name, quote(cell), least, most);
}

Result<std::string> TableRow::decimal(int column) const {
  std::string cell(cells_[column]);
  const size_t mark = cell.find_first_of(separator_ == ';' ? ",." : ",");
  if (mark == std::string::npos) return cell;
  const size_t digits_end = std::min(cell.find_first_not_of("0123456789", mark + 1), cell.size());
  const bool could_group = mark >= 1 && mark <= 3 && cell[0] != '0' && digits_end == mark + 4;
  if (could_group) {
    return bad_input("{} is {}, where '{}' could mark thousands or decimals; write it without separators of thousands",
                     columns_[column].name, quote(cell), cell[mark]);
  }
  cell[mark] = '.';
  return cell;
}

TableReader::TableReader(LineReader lines, std::span<const Column> columns)
    : lines_(std::move(lines)), columns_(columns) {}

Result<TableReader> TableReader::open(LineReader lines, std::span<const Column> columns, CommentReader read_comment) {
  TableReader reader(std::move(lines), columns);
  reader.read_comment_ = std::move(read_comment);
  PODSIM_TRY(reader.find_header());
  return reader;
}

bool TableReader::has(int column) const {
  return std::find(column_at_.begin(), column_at_.end(), column) != column_at_.end();
}

int TableReader::columns_named(std::string_view line, char separator) {
  split_cells(line, separator, cells_, [](size_t) { return false; });
  return static_cast<int>(
      std::count_if(cells_.begin(), cells_.end(), [&](auto& cell) { return column_named(columns_, cell) >= 0; }));
}

int TableReader::split_as_header(std::string_view line) {
  separator_ = *std::max_element(kSeparators.begin(), kSeparators.end(),
                                 [&](char a, char b) { return columns_named(line, a) < columns_named(line, b); });
  return columns_named(line, separator_);
}

// The header is the first line that names the columns. A line that names only some of them may be a title, so its
// error is held back until no better line has come before the data.
Status TableReader::find_header() {
  constexpr int kMostTitleLines = 100;
  Status near_miss;
  int most_named = 0;
  std::string commented_header;
  for (int titles = 0; titles < kMostTitleLines;) {
    PODSIM_ASSIGN(const bool more, lines_.next());
    if (!more) break;
    if (looks_like_data(lines_.line())) {
      if (!commented_header.empty()) return adopt_commented_header(commented_header);
      break;
    }
    const auto comment = comment_in(lines_.line());
    if (comment) PODSIM_TRY(take_comment(*comment));
    if (!comment && !trim(lines_.line()).empty()) ++titles;
    const int named = split_as_header(comment.value_or(lines_.line()));
    if (named == 0 || (comment && named == 1)) continue;
    const Status header = at(place(), adopt_header());
    if (header.ok() && !comment) return header;
    if (header.ok()) commented_header = *comment;
    if (named >= most_named) near_miss = header;
    most_named = std::max(most_named, named);
  }
  if (!near_miss.ok()) return near_miss;
  return bad_input("{}: no header; the table must start with the line {}", place(), required_header(columns_));
}

// NumPy's savetxt puts '#' before its header, which may be separated otherwise than the rows.
Status TableReader::adopt_commented_header(std::string_view header) {
  split_as_header(header);
  PODSIM_TRY(adopt_header());
  const std::string_view row = lines_.line();
  if (row.find(separator_) == std::string_view::npos || separator_ == ' ')
    separator_ = *std::find_if(kSeparators.begin(), kSeparators.end() - 1,
                               [&](char c) { return row.find(c) != std::string_view::npos; });
  has_unread_row_ = true;
  return ok();
}

Status TableReader::adopt_header() {
  column_at_.clear();
  for (const std::string& name : cells_) {
    int column = column_named(columns_, name);
    if (column >= 0 && has(column)) return bad_input("the column {} is there twice; remove one", quote(name));
    if (column < 0) {
      const bool is_leading = std::count(column_at_.begin(), column_at_.end(), kRemark) == count_of(column_at_);
      const bool remark = std::count(kRemarkColumns.begin(), kRemarkColumns.end(), lower(name)) > 0 ||
                          (is_index_column(name) && (is_leading || !name.empty()));
      if (!remark && !name.empty()) {
        return bad_input("{} (a column named note is skipped)",
                         message_of(unknown_name("column", name, names_of(columns_))));
      }
      column = remark ? kRemark : kUnnamed;
    }
    column_at_.push_back(column);
  }
  for (int column = 0; column < count_of(columns_); ++column) {
    if (columns_[column].required && !has(column)) {
      return bad_input("the column {} is missing; the header needs {}", columns_[column].name,
                       required_header(columns_));
    }
  }
  return ok();
}

// A quoted cell may hold line breaks.
Status TableReader::split_row() {
  constexpr int kMostLines = 100;
  const auto is_remark = [&](size_t cell) { return cell < column_at_.size() && column_at_[cell] == kRemark; };
  if (split_cells(lines_.line(), separator_, cells_, is_remark)) return ok();
  const std::string first = place();
  std::string row(lines_.line());
  for (int lines = 1; lines < kMostLines && std::ssize(row) < kMaxLineBytes; ++lines) {
    PODSIM_ASSIGN(const bool more, lines_.next());
    if (!more) break;
    row.append("\n").append(lines_.line());
    if (split_cells(row, separator_, cells_, is_remark)) return ok();
  }
  return bad_input("{}: a quote is not closed; close it", first);
}

Result<bool> TableReader::next_cells() {
  while (true) {
    PODSIM_ASSIGN(const bool more, std::exchange(has_unread_row_, false) ? Result<bool>(true) : lines_.next());
    if (!more) return false;
    if (const auto comment = comment_in(lines_.line())) {
      PODSIM_TRY(take_comment(*comment));
      continue;
    }
    PODSIM_TRY(split_row());
    if (!cells_.empty() && !repeats_header()) return true;
  }
}

// As in files that were joined end to end.
bool TableReader::repeats_header() const {
  if (cells_.size() != column_at_.size() || absl::ascii_isdigit(cells_[0][0])) return false;
  for (size_t i = 0; i < cells_.size(); ++i) {
    if (column_at_[i] >= 0 && column_named(columns_, cells_[i]) != column_at_[i]) return false;
  }
  return true;
}

Status TableReader::fill(TableRow& row) {
  const auto wordy = std::find_if(column_at_.begin(), column_at_.end(),
                                  [&](int column) { return column >= 0 && columns_[column].holds_words; });
  if (separator_ == ' ' && wordy != column_at_.end() && cells_.size() > column_at_.size()) {
    const auto first = cells_.begin() + (wordy - column_at_.begin());
    const auto last = first + 1 + (count_of(cells_) - count_of(column_at_));
    *first = fmt::format("{}", fmt::join(first, last, " "));
    cells_.erase(first + 1, last);
  }
  row.line_ = lines_.line_number();
  row.cells_.assign(columns_.size(), {});
  for (size_t i = 0; i < cells_.size(); ++i) {
    const int column = i < column_at_.size() ? column_at_[i] : kUnnamed;
    if (column >= 0) row.cells_[column] = cells_[i];
    if (column == kUnnamed && !cells_[i].empty()) {
      return bad_input("cell {}, {}, has no column in the header; remove it, or the separator inside a number", i + 1,
                       quote(cells_[i]));
    }
  }
  for (size_t column = 0; column < columns_.size(); ++column) {
    if (columns_[column].required && row.cells_[column].empty()) {
      return bad_input("{} is missing; fill it in, and separate the cells as in the header", columns_[column].name);
    }
  }
  return ok();
}

Status TableReader::for_each_row(absl::FunctionRef<Status(const TableRow&)> visit) {
  TableRow row;
  row.columns_ = columns_;
  row.separator_ = separator_;
  while (true) {
    PODSIM_ASSIGN(const bool more, next_cells());
    if (!more) return ok();
    Status status = fill(row);
    if (status.ok()) status = visit(row);
    if (!status.ok()) return at(place(), status);
  }
}

}  // namespace podsim
