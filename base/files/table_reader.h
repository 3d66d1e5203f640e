// The one reader of users' tables: CSV with a header, or what people and spreadsheets make of that.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/text_file.h"
#include "base/status.h"

namespace podsim {

struct Column {
  std::string_view name;
  bool required = true;
  bool holds_words = false;  // in a table separated by spaces, its cell may be several words
};

// One row, with its cells in the order of the columns that were asked for. Errors name the column.
class TableRow {
 public:
  // Empty if an optional column or cell is absent.
  std::string_view text(int column) const { return cells_[column]; }
  Result<std::int64_t> integer(int column, std::int64_t least, std::int64_t most) const;
  // The cell with a decimal point, where a spreadsheet wrote a decimal comma.
  Result<std::string> decimal(int column) const;
  std::int64_t line() const { return line_; }

 private:
  friend class TableReader;

  std::span<const Column> columns_;
  std::vector<std::string_view> cells_;
  char separator_ = ',';
  std::int64_t line_ = 0;
};

// Takes commas, semicolons, tabs, bars or spaces; any column order and letter case; quotes; empty rows; comments from
// '#'; and a title above the header. An unknown column is an error, so that a misspelt one is never ignored.
class TableReader {
 public:
  // Gets each line that is all comment, without its '#'.
  using CommentReader = std::function<Status(std::string_view)>;

  // Reads up to and including the header.
  static Result<TableReader> open(LineReader lines, std::span<const Column> columns, CommentReader read_comment = {});

  bool has(int column) const;

  // Calls `visit` for each row, and puts the row's place in front of its error.
  Status for_each_row(absl::FunctionRef<Status(const TableRow&)> visit);

  // The line last read, as "name:line".
  std::string place() const { return lines_.place(); }

 private:
  TableReader(LineReader lines, std::span<const Column> columns);

  Status take_comment(std::string_view text) const { return read_comment_ ? at(place(), read_comment_(text)) : ok(); }
  Status find_header();
  int columns_named(std::string_view line, char separator);
  // Returns how many columns it names.
  int split_as_header(std::string_view line);
  Status adopt_header();
  Status adopt_commented_header(std::string_view header);
  Status split_row();
  Result<bool> next_cells();
  Status fill(TableRow& row);
  bool repeats_header() const;

  LineReader lines_;
  std::span<const Column> columns_;
  CommentReader read_comment_;
  char separator_ = ',';
  bool has_unread_row_ = false;  // the line at hand
  std::vector<std::string> cells_;
  std::vector<int> column_at_;  // for each cell of the header: a column, or one of the two values below
  static constexpr int kRemark = -1;
  static constexpr int kUnnamed = -2;
};

// What pandas calls an index that had no name, once it has been read back or made a column.
bool is_index_column(std::string_view name);

}  // namespace podsim
