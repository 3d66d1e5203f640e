#include <algorithm>
#include <array>
#include <set>

#include "base/files/table_reader.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "topology/files/graphml_reader.h"
#include "topology/files/switch_file.h"
#include "topology/files/wiring_builder.h"
#include "topology/files/wiring_file.h"

namespace podsim::topology {
namespace {

enum WiringColumn : std::uint8_t { kSrc, kDst, kSrcPort, kDstPort, kRate, kLatency };
constexpr std::array kColumns{Column{"src"},
                              Column{"dst"},
                              Column{"src_port", false},
                              Column{"dst_port", false},
                              Column{"bytes_per_s", false},
                              Column{"latency_s", false}};

// "# shape 4x4x8" and "# dead 3 57". Any other comment, such as "# shape of the ring", is only a comment.
Status read_comment(std::string_view comment, WiringBuilder& builder) {
  const std::string text = lower(comment);
  for (const std::string_view property : {"shape", "dead"}) {
    if (!text.starts_with(property)) continue;
    const size_t value = text.find_first_not_of(" \t:=", property.size());
    if (value != std::string::npos && text[value] >= '0' && text[value] <= '9') {
      return at(fmt::format("read as the line '# {} ...'", property),
                builder.set_property(property, text.substr(value)));
    }
  }
  return ok();
}

Status read_table(LineReader lines, WiringBuilder& builder) {
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kColumns, [&](std::string_view text) {
                  return read_comment(text, builder);
                }));
  return table.for_each_row([&](const TableRow& row) -> Status {
    ListedLink link{.ports = {std::string(row.text(kSrcPort)), std::string(row.text(kDstPort))}, .line = row.line()};
    for (const int end : {kSrc, kDst}) {
      PODSIM_ASSIGN(const std::int64_t id, row.integer(end, 0, kMaxChips - 1));
      link.ends[end] = ChipId{static_cast<int>(id)};
    }
    if (!row.text(kRate).empty()) {
      PODSIM_ASSIGN(const std::string rate, row.decimal(kRate));
      PODSIM_ASSIGN(link.rate, at("bytes_per_s", parse_rate(rate)));
    }
    if (!row.text(kLatency).empty()) {
      PODSIM_ASSIGN(const std::string latency, row.decimal(kLatency));
      PODSIM_ASSIGN(link.latency, at("latency_s", parse_seconds(latency)));
    }
    return builder.add_link(std::move(link));
  });
}

// NumPy 2 prints a number as np.float64(4.5).
std::string_view without_numpy_type(std::string_view value) {
  const size_t bracket = value.find('(');
  if (!value.starts_with("np.") || bracket == std::string_view::npos || !value.ends_with(')')) return value;
  return value.substr(bracket + 1, value.size() - bracket - 2);
}

// A line is "0 1", or "0 1 {'bytes_per_s': 45e9}" with a Python dictionary of attributes.
class EdgeListReader {
 public:
  EdgeListReader(LineReader lines, WiringBuilder& builder, Warnings& warnings)
      : lines_(std::move(lines)), builder_(&builder), warnings_(&warnings) {}

  Status read() {
    while (true) {
      PODSIM_ASSIGN(const bool more, lines_.next());
      if (!more) break;
      const std::string_view line = trim(lines_.line());
      if (lines_.line_number() == 1) note_header(lines_.line());
      if (has_index_ && lines_.line_number() == 1) continue;
      if (line.starts_with('#')) {
        PODSIM_TRY(at(lines_.place(), read_comment(trim(line.substr(1)), *builder_)));
      } else if (!line.empty()) {
        PODSIM_TRY(read_edge(line.substr(0, line.find('#'))));
      }
    }
    if (may_have_header_) {
      warnings_->push_back(
          fmt::format("{}:1: this line is read as a link between chips 0 and 1, but pandas writes the same as a "
                      "header; start the file with the line src,dst, in its place or above it",
                      lines_.path()));
    }
    return ok();
  }

 private:
  // pandas calls two unnamed columns 0 and 1, and leaves the cell above its index empty.
  void note_header(std::string_view line) {
    for (const char separator : {',', ';', '\t'}) {
      may_have_header_ |= line == fmt::format("0{}1", separator);
      has_index_ |= line == fmt::format("{0}0{0}1", separator);
    }
  }

  Status read_edge(std::string_view line) {
    const size_t brace = std::min(line.find('{'), line.size());
    std::string plain(line.substr(0, brace));
    std::replace_if(plain.begin(), plain.end(), [](char c) { return c == ',' || c == ';'; }, ' ');
    std::vector<std::string_view> cells = words(plain);
    if (has_index_ && !cells.empty()) cells.erase(cells.begin());
    ListedLink link{.line = lines_.line_number()};
    for (size_t end = 0; end < 2; ++end) {
      const auto id = end < cells.size() ? to_whole_number(cells[end]) : std::nullopt;
      if (!id || *id < 0 || *id >= kMaxChips) {
        return bad_input("{}: {} is not two chip ids from 0 to {}; in NetworkX, use convert_node_labels_to_integers",
                         lines_.place(), quote(line), kMaxChips - 1);
      }
      link.ends[end] = ChipId{static_cast<int>(*id)};
    }
    if (cells.size() > 2) {
      return bad_input(
          "{}: {} has no name, so it could be a weight or a rate; add a header, such as src dst bytes_per_s",
          lines_.place(), quote(cells[2]));
    }
    // If that link is listed again, it is there either way.
    if (link.line > 1 && link.ends[0] + link.ends[1] == 1) may_have_header_ = false;
    PODSIM_TRY(read_attributes(trim(line.substr(brace)), link));
    return at(lines_.place(), builder_->add_link(std::move(link)));
  }

  Status read_attributes(std::string_view dictionary, ListedLink& link) {
    if (dictionary.empty()) return ok();
    if (!dictionary.ends_with('}'))
      return bad_input("{}: the attributes' brace is not closed; close it", lines_.place());
    std::string plain(dictionary.substr(1, dictionary.size() - 2));
    std::erase_if(plain, [](char c) { return c == '\'' || c == '"'; });
    for (const std::string_view entry : split(plain, ',')) {
      const size_t colon = entry.find(':');
      if (colon == std::string_view::npos) continue;  // the rest of a tuple, or no attributes at all
      const std::string name(trim(entry.substr(0, colon)));
      const std::string_view value = without_numpy_type(trim(entry.substr(colon + 1)));
      if (name == "bytes_per_s") {
        PODSIM_ASSIGN(link.rate, at(lines_.place(), parse_rate(value)));
      } else if (name == "latency_s") {
        PODSIM_ASSIGN(link.latency, at(lines_.place(), parse_seconds(value)));
      } else if (name == "src_port" || name == "dst_port") {
        link.ports[name == "src_port" ? 0 : 1] = value;
      } else if (name == "src") {
        if (to_integer(value) == link.ends[1]) std::swap(link.ends[0], link.ends[1]);
      } else if (unused_.insert(name).second) {
        PODSIM_TRY(note_unused_attribute(lines_.place(), name, *warnings_));
      }
    }
    return ok();
  }

  LineReader lines_;
  WiringBuilder* builder_;
  Warnings* warnings_;
  std::set<std::string> unused_;
  bool may_have_header_ = false;
  bool has_index_ = false;
};

// An edge list has no header: its first line that is not a comment is already two ids, or a tuple of NetworkX's.
// More numbers than two make a table, if a comment above them names its columns.
bool is_edge_list(std::string_view text) {
  bool has_commented_header = false;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trim(text.substr(0, end));
    if (!line.empty() && !line.starts_with('#')) {
      if (line.starts_with('(') || line.ends_with('}')) return true;
      const std::string_view cells = line.substr(0, line.find('#'));
      if (cells.find_first_not_of("0123456789.e+- \t,;") != std::string_view::npos) return false;
      return !has_commented_header || words(replace_all(replace_all(cells, ",", " "), ";", " ")).size() <= 2;
    }
    has_commented_header |= lower(line).find("bytes_per_s") != std::string::npos ||
                            lower(line).find("src_port") != std::string::npos ||
                            lower(line).find("latency_s") != std::string::npos;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return true;
}

}  // namespace

Result<Slice> read_wiring(const std::string& path, Rate default_rate, Warnings& warnings, const Files& files) {
  PODSIM_ASSIGN(std::string text, files.read(path));
  WiringBuilder builder(path, default_rate);
  if (trim(text).starts_with('<')) {
    PODSIM_TRY(read_graphml(path, text, builder, warnings));
  } else if (is_switch_table(text)) {
    const auto read_property = [&](std::string_view comment) { return read_comment(comment, builder); };
    PODSIM_TRY(read_switches(LineReader(path, std::move(text)), read_property, builder));
  } else if (is_edge_list(text)) {
    PODSIM_TRY(EdgeListReader(LineReader(path, std::move(text)), builder, warnings).read());
  } else {
    PODSIM_TRY(read_table(LineReader(path, std::move(text)), builder));
  }
  return builder.finish(warnings);
}

}  // namespace podsim::topology
