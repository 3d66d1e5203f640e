#include "base/files/number_file.h"

#include <absl/strings/ascii.h>
#include <algorithm>
#include <utility>

#include "base/files/table_reader.h"
#include "base/text.h"

namespace podsim {
namespace {

// Beside semicolons or tabs, a comma is a decimal mark.
std::string with_blanks_between_numbers(std::string_view line) {
  std::string text(line.substr(0, line.starts_with('#') ? 0 : line.find(" #")));
  std::replace(text.begin(), text.end(), ',', text.find_first_of(";\t") == std::string::npos ? ' ' : '.');
  std::replace_if(text.begin(), text.end(), [](char c) { return c == ';' || c == '"'; }, ' ');
  return text;
}

// pandas calls columns 0, 1, 2 and so on, unless they have names.
bool counts_from_zero(const std::vector<std::string_view>& cells) {
  for (size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != std::to_string(i)) return false;
  }
  return true;
}

class NumberReader {
 public:
  NumberReader(LineReader lines, std::int64_t count, std::string_view whose, absl::FunctionRef<Status(double)> check)
      : lines_(std::move(lines)), count_(count), whose_(whose), check_(check) {}

  Result<std::vector<double>> read(Warnings& warnings) {
    while (true) {
      PODSIM_ASSIGN(const bool more, lines_.next());
      if (!more) break;
      PODSIM_TRY(read_line());
    }
    // Only the count tells whether a first row of 0, 1, 2 was a header.
    if (std::ssize(numbers_) == count_) {
      if (doubtful_cells_ > 0)
        warnings.push_back(fmt::format("{}: this row is taken for pandas' header, since {} is full without it",
                                       doubtful_place_, whose_));
      return std::move(numbers_);
    }
    if (std::ssize(numbers_) + doubtful_cells_ > count_) return too_many();
    if (std::ssize(numbers_) + doubtful_cells_ < count_)
      return bad_input("{}: the file ends after {}, but {} holds {}; give one for each element", lines_.place(),
                       counted(std::ssize(numbers_) + doubtful_cells_, "number"), whose_, count_);
    if (!numbers_.empty())
      warnings.push_back(
          fmt::format("{}: this row is read as numbers, but pandas writes the same as a header; if it is one, save "
                      "with header=False and fill all of {}, and if not, put a comment above it",
                      doubtful_place_, whose_));
    numbers_.insert(numbers_.begin(), doubtful_cells_, 0);
    for (int i = 0; i < doubtful_cells_; ++i) PODSIM_TRY(at(doubtful_place_, check_(numbers_[i] = i)));
    return std::move(numbers_);
  }

 private:
  Status too_many() const {
    return bad_input("{}: more numbers than the {} that {} holds; make it larger", lines_.place(), count_, whose_);
  }

  Status read_line() {
    const std::string text = with_blanks_between_numbers(lines_.line());
    const std::vector<std::string_view> cells = words(text);
    if (cells.empty()) return ok();
    if (std::exchange(is_first_row_, false) && take_header(cells)) return ok();
    for (size_t i = has_index_ ? 1 : 0; i < cells.size(); ++i) {
      const std::optional<double> value = to_real(cells[i]);
      if (!value)
        return bad_input("{}: {} is not a number; give only numbers, and start other lines with #", lines_.place(),
                         quote(cells[i]));
      PODSIM_TRY(at(lines_.place(), check_(*value)));
      numbers_.push_back(*value);
    }
    return std::ssize(numbers_) > count_ ? too_many() : ok();
  }

  bool take_header(const std::vector<std::string_view>& cells) {
    const std::string_view line = lines_.line();
    const size_t separator = line.find_first_of(",;\t");
    const bool starts_with_index =
        separator != std::string::npos && is_index_column(replace_all(line.substr(0, separator), "\"", ""));
    const auto is_name = [](std::string_view cell) { return absl::ascii_isalpha(cell[0]) && !to_real(cell); };
    const bool has_names = (starts_with_index && separator > 0) || std::all_of(cells.begin(), cells.end(), is_name);
    const bool is_numbered =
        lines_.line_number() == 1 && line.find(' ') == std::string::npos && counts_from_zero(cells);
    if (!has_names && !is_numbered) return false;
    has_index_ = starts_with_index;
    if (is_numbered && !has_index_) {
      doubtful_cells_ = static_cast<int>(cells.size());
      doubtful_place_ = lines_.place();
    }
    return true;
  }

  LineReader lines_;
  std::int64_t count_;
  std::string_view whose_;
  absl::FunctionRef<Status(double)> check_;
  std::vector<double> numbers_;
  bool is_first_row_ = true;
  bool has_index_ = false;
  int doubtful_cells_ = 0;
  std::string doubtful_place_;
};

}  // namespace

Result<std::vector<double>> read_numbers(LineReader lines, std::int64_t count, std::string_view whose,
                                         absl::FunctionRef<Status(double)> check, Warnings& warnings) {
  return NumberReader(std::move(lines), count, whose, check).read(warnings);
}

}  // namespace podsim
