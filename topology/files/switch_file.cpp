#include "topology/files/switch_file.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/quantities.h"
#include "base/text.h"

namespace podsim::topology {
namespace {

enum SwitchColumn : std::uint8_t { kAxis, kFirstPlace, kSecondPlace, kCubes };
constexpr std::array kSwitchColumns{Column{"axis"}, Column{"i"}, Column{"j"}, Column{"cubes", true, true}};

// The shape and the number of cubes in the first row say how large a cube is.
Result<SwitchSettings> blank_settings(const std::optional<Shape>& shape, int cubes) {
  if (!shape) return bad_input("switches need the slice's shape; start the file with a line such as '# shape 4x4x8'");
  for (int side = 2; side * side * side <= shape->chips(); ++side) {
    if (shape->is_multiple_of({{side, side, side}}) && shape->chips() == std::int64_t{cubes} * side * side * side)
      return SwitchSettings::apart(*shape, side);
  }
  return bad_input("{} does not consist of {}; list where the switch leads each cube, separated by spaces",
                   shape->name(), counted(cubes, "cube"));
}

Result<std::vector<int>> permutation_in(std::string_view cell, int cubes) {
  const std::vector<std::string_view> numbers = words(cell);
  if (count_of(numbers) != cubes)
    return bad_input("{} here, but {} in the first row; list all of them", counted(count_of(numbers), "cube"), cubes);
  std::vector<int> next;
  std::vector<bool> is_taken(cubes);
  for (const std::string_view number : numbers) {
    PODSIM_ASSIGN(const std::int64_t cube, at("cubes", parse_integer(number, 0, cubes - 1)));
    if (is_taken[cube]) return bad_input("two cubes are led to cube {}; a switch leads each to a different one", cube);
    is_taken[cube] = true;
    next.push_back(static_cast<int>(cube));
  }
  return next;
}

Result<OpticalSwitch> switch_in(const TableRow& row, int cube_side) {
  const std::string axis = lower(row.text(kAxis));
  if (axis.size() != 1 || kAxisNames.find(axis) == std::string_view::npos)
    return bad_input("{} is not an axis; choose x, y or z", quote(row.text(kAxis)));
  PODSIM_ASSIGN(const std::int64_t first, row.integer(kFirstPlace, 0, cube_side - 1));
  PODSIM_ASSIGN(const std::int64_t second, row.integer(kSecondPlace, 0, cube_side - 1));
  return OpticalSwitch{static_cast<int>(kAxisNames.find(axis)), {static_cast<int>(first), static_cast<int>(second)}};
}

Status add_links(const SwitchSettings& settings, WiringBuilder& builder) {
  for (const Link& link : settings.links())
    PODSIM_TRY(builder.add_link({link.ends, {port_name(link.ports[0]), port_name(link.ports[1])}}));
  return ok();
}

}  // namespace

// A title or a comment may speak of axes and cubes too, so a header of links decides against it.
bool is_switch_table(std::string_view text) {
  constexpr size_t kHeadBytes = 1 << 14;
  std::string head = lower(text.substr(0, kHeadBytes));
  std::replace(head.begin(), head.end(), '\r', '\n');
  std::replace_if(head.begin(), head.end(), [](char c) { return c != '\n' && c != '#' && (c < 'a' || c > 'z'); }, ' ');
  bool is_named = false;
  for (const std::string_view line : split(head, '\n')) {
    const bool is_comment = trim(line).starts_with('#');
    const std::string plain = replace_all(line, "#", " ");
    const std::vector<std::string_view> cells = words(plain);
    const auto has = [&](std::string_view name) { return std::ranges::count(cells, name) > 0; };
    if (!is_comment && (has("src") || has("source")) && (has("dst") || has("target"))) return false;
    const auto named = std::ranges::count_if(kSwitchColumns, has, &Column::name);
    is_named |= is_comment ? named == 4 && cells.size() == 4 : named >= 3;
  }
  return is_named;
}

Status read_switches(LineReader lines, const TableReader::CommentReader& read_comment, WiringBuilder& builder) {
  const std::string path = lines.path();
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kSwitchColumns, read_comment));
  SwitchSettings settings;
  std::vector<std::int64_t> line_of_switch;
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) -> Status {
    if (line_of_switch.empty()) {
      PODSIM_ASSIGN(settings, blank_settings(builder.shape(), count_of(words(row.text(kCubes)))));
      line_of_switch.resize(settings.next_cubes.size());
    }
    PODSIM_ASSIGN(const OpticalSwitch own, switch_in(row, settings.cube_side));
    const int index = settings.index_of(own);
    if (line_of_switch[index] > 0)
      return bad_input("line {} already sets the switch {}; keep one row", line_of_switch[index], own.name());
    line_of_switch[index] = row.line();
    PODSIM_ASSIGN(settings.next_cubes[index], permutation_in(row.text(kCubes), settings.cubes()));
    return ok();
  }));
  if (line_of_switch.empty()) return bad_input("{}: no switches; give a row for each", table.place());
  if (const auto unset = std::ranges::find(line_of_switch, 0); unset != line_of_switch.end()) {
    return bad_input("{}: the switch {} has no row; give one for each of the {}", table.place(),
                     settings.switch_at(static_cast<int>(unset - line_of_switch.begin())).name(),
                     line_of_switch.size());
  }
  return at(path, add_links(settings, builder));
}

void write_switches(const SwitchSettings& settings, std::ostream& out) {
  out << "# shape " << settings.shape.name() << "\naxis,i,j,cubes\n";
  for (int index = 0; index < count_of(settings.next_cubes); ++index) {
    const auto [axis, position] = settings.switch_at(index);
    out << fmt::format("{},{},{},{}\n", kAxisNames[axis], position[0], position[1],
                       fmt::join(settings.next_cubes[index], " "));
  }
}

Slice slice_with(const SwitchSettings& settings, std::string name, Rate link_rate) {
  WiringBuilder builder(std::move(name), link_rate);
  PODSIM_CHECK(builder.set_property("shape", settings.shape.name()).ok() && add_links(settings, builder).ok());
  Warnings none;
  return builder.finish(none).value();
}

}  // namespace podsim::topology
