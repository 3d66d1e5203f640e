#include <algorithm>

#include "apps/report/document.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using Kind = Field::Kind;
using Cells = std::vector<std::string>;

constexpr size_t kPageWidth = 100;

// Counts characters, not the bytes of UTF-8.
size_t width_of(const std::string& text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string wrapped(const std::string& text, std::string_view first_indent) {
  std::string lines(first_indent);
  size_t width = lines.size();
  for (const std::string_view word : words(text)) {
    if (width > first_indent.size()) {
      const bool fits = width + 1 + word.size() <= kPageWidth;
      lines += fits ? ' ' : '\n';
      lines.append(fits ? 0 : first_indent.size(), ' ');
      width = fits ? width + 1 : first_indent.size();
    }
    lines += word;
    width += word.size();
  }
  return lines + '\n';
}

// A row of fewer than two cells is a heading or a blank line, and sets no widths.
std::string aligned(const std::vector<Cells>& rows, const std::vector<bool>& to_the_right = {}) {
  std::vector<size_t> widths;
  for (const Cells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size() && row.size() > 1; ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const Cells& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], width_of(row[i])), ' ');
      line += i < to_the_right.size() && to_the_right[i] ? padding + row[i] : row[i] + padding;
      line += "   ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

void add_lines(const Field& field, std::vector<Cells>& lines) {
  if (is_heading(field)) {
    if (!lines.empty() && !lines.back().empty()) lines.emplace_back();
    if (!field.label.empty()) lines.push_back({field.label});
  } else if (field.kind == Kind::kVerbatim) {
    lines.push_back({field.text});
  } else if (field.kind == Kind::kParagraph) {
    lines.push_back({wrapped(field.text, "  ")});
    lines.back()[0].pop_back();
  } else if (field.kind == Kind::kRecord || field.kind == Kind::kParts) {
    for (const Field& inner : field.fields) add_lines(inner, lines);
  } else if (!field.label.empty()) {
    lines.push_back({field.label, field.text});
  }
}

std::string table(const Field& list) {
  std::vector<Cells> rows(1);
  std::vector<bool> numeric;
  for (const Field& item : list.fields) {
    rows.emplace_back();
    for (const Field& field : item.fields) {
      if (field.label.empty()) continue;
      rows.back().push_back(field.text);
      if (rows.size() > 2) continue;
      rows[0].push_back(field.label);
      numeric.push_back(std::holds_alternative<double>(field.value) ||
                        std::holds_alternative<std::int64_t>(field.value));
    }
  }
  return aligned(rows, numeric);
}

std::string side_by_side(const Field& list) {
  std::vector<Cells> rows;
  for (const Field& item : list.fields) {
    std::vector<Cells> lines;
    add_lines(item, lines);
    // The columns' names share the line of a first heading.
    if (lines[0].size() != 1) lines.insert(lines.begin(), {""});
    lines[0].push_back(item.label);
    if (rows.empty()) {
      rows = std::move(lines);
      continue;
    }
    PODSIM_CHECK(lines.size() == rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
      if (lines[i].size() == 2) rows[i].push_back(lines[i][1]);
    }
  }
  return aligned(rows);
}

}  // namespace

std::string to_text(const Document& document) {
  std::string text = wrapped(document.title, "");
  std::vector<Cells> lines;
  const auto flush = [&] {
    if (!lines.empty()) text += '\n' + aligned(std::exchange(lines, {}));
  };
  for (const Field& field : document.fields) {
    if (field.kind != Kind::kRows && field.kind != Kind::kColumns) {
      add_lines(field, lines);
    } else if (!field.fields.empty()) {
      flush();
      text += '\n' + (field.kind == Kind::kRows ? table(field) : side_by_side(field));
    }
  }
  flush();
  if (!document.notes.empty()) text += '\n';
  for (const std::string& note : document.notes) text += wrapped(note, "- ");
  return text;
}

}  // namespace podsim::report
