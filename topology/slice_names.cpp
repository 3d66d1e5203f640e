#include "topology/slice_names.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/configs.h"
#include "base/limits.h"
#include "base/text.h"
#include "topology/packaging.h"

namespace podsim::topology {
namespace {

enum class Wiring : std::uint8_t { kUsual, kMesh, kTorus, kTwisted };

struct Suffix {
  std::string_view name;
  Wiring wiring;
};
constexpr std::array kSuffixes{Suffix{"twisted", Wiring::kTwisted}, Suffix{"mesh", Wiring::kMesh},
                               Suffix{"torus", Wiring::kTorus}};

std::vector<Shape> rentable_shapes(const Machine& machine) {
  std::vector<Shape> shapes = machine.listed_slices;
  const int side = machine.cube_side;
  const int most = side == 0 ? 0 : machine.pod_shape.chips();
  for (int a = side; side > 0 && a * a * a <= most; a += side) {
    for (int b = a; a * b * b <= most; b += side) {
      for (int c = b; a * b * c <= most; c += side) shapes.push_back({{a, b, c}});
    }
  }
  const auto key = [](const Shape& s) {
    return std::tuple(s.chips(), s.sides[0] + s.sides[1] + s.sides[2], s.sides[2], s.sides, s.rank);
  };
  std::sort(shapes.begin(), shapes.end(), [&](const Shape& a, const Shape& b) { return key(a) < key(b); });
  shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
  return shapes;
}

bool can_twist(const Machine& machine, const Shape& shape) {
  return machine.can_twist && has_cubes(machine, shape) && Grid::twisted(shape);
}

// Sides are compared in order of size, and by ratio: 8x4x4 is no distance from 4x4x8.
double distance_between(Shape a, Shape b) {
  std::sort(a.sides.begin(), a.sides.end());
  std::sort(b.sides.begin(), b.sides.end());
  double distance = 0;
  for (int axis = 0; axis < kAxes; ++axis) distance += std::pow(std::log(1.0 * a.sides[axis] / b.sides[axis]), 2);
  return distance;
}

std::string broken_rule(const Machine& machine, const Shape& shape) {
  const int pod = machine.pod_shape.chips();
  const int side = machine.cube_side;
  if (shape.chips() > pod) return fmt::format("a {} pod has {}", machine.name, counted(pod, "chip"));
  if (shape.rank != machine.pod_shape.rank) {
    return fmt::format("a {} slice has {}", machine.name, counted(machine.pod_shape.rank, "side"));
  }
  if (has_cubes(machine, shape)) return "the sides go from shortest to longest";
  const int cube = side * side * side;
  if (side > 0 && shape.chips() >= cube)
    return fmt::format("from {} chips up, every side is a multiple of {}", cube, side);
  std::vector<std::string> listed;
  listed.reserve(machine.listed_slices.size());
  for (const Shape& offered : machine.listed_slices) listed.push_back(offered.name());
  const std::string which = side > 0 ? fmt::format("below {} chips, the", cube) : "the";
  return fmt::format("{} {} slices are {}", which, machine.name, listed.empty() ? "none" : listing(listed, "and"));
}

// "; did you mean 4x4x8?", for the nearest slice that can be rented with this wiring.
std::string suggestion(const Machine& machine, const Shape& shape, Wiring wiring) {
  std::vector<Shape> shapes = rentable_shapes(machine);
  const bool twisted = wiring == Wiring::kTwisted && machine.can_twist;
  if (twisted) std::erase_if(shapes, [&](const Shape& other) { return !can_twist(machine, other); });
  if (shapes.empty()) return ".";
  const Shape closest = *std::min_element(shapes.begin(), shapes.end(), [&](const Shape& a, const Shape& b) {
    return distance_between(a, shape) < distance_between(b, shape);
  });
  const Grid plain = wiring == Wiring::kMesh ? Grid::mesh(closest) : usual_grid(machine, closest);
  return fmt::format("; did you mean {}?",
                     slice_name(machine, twisted ? Grid::twisted(closest).value_or(plain) : plain));
}

Status check_rentable(const Machine& machine, const Shape& shape, Wiring wiring, std::string_view name) {
  const std::vector<Shape> shapes = rentable_shapes(machine);
  std::string rule;
  if (std::find(shapes.begin(), shapes.end(), shape) == shapes.end()) {
    rule = broken_rule(machine, shape);
  } else if (wiring == Wiring::kTwisted && !can_twist(machine, shape)) {
    rule =
        machine.can_twist ? "only whole cubes can be twisted" : fmt::format("{} has no twisted slices", machine.name);
  } else if (wiring == Wiring::kTorus && usual_grid(machine, shape) != Grid::torus(shape)) {
    rule = machine.cube_side > 0 ? "only slices of whole cubes wrap" : "only the full axes of a pod wrap";
  } else {
    return ok();
  }
  return bad_input("{} cannot be rented: {}{} (--any-shape simulates it all the same.)", name, rule,
                   suggestion(machine, shape, wiring));
}

// "v4-256" is the slice of 256 TensorCores that is closest to a cube, and xpk's "v4-4x4x8" gives the shape.
Result<Shape> shape_of_type(const Machine& machine, std::string_view name) {
  const size_t dash = name.rfind('-');
  const std::string_view prefix = name.substr(0, dash);
  if (prefix != lower(machine.name) && built_in_config("machines", prefix)) {
    return bad_input("{} is a slice of {}, but the machine is {}; add --machine {}, or give the shape", name, prefix,
                     machine.name, prefix);
  }
  if (prefix == lower(machine.name) && name.find('x', dash) != std::string_view::npos)
    return parse_shape(name.substr(dash + 1));
  const std::int64_t cores = to_integer(name.substr(dash + 1)).value_or(-1);
  if (prefix != lower(machine.name) || cores < 0) {
    return bad_input("{} is not a slice or a file; give a shape (4x4x8, 4x4x8_twisted), a type ({}) or a wiring file",
                     quote(name), accelerator_type(machine, 128));
  }
  for (const Shape& shape : rentable_shapes(machine)) {
    if (static_cast<std::int64_t>(shape.chips()) * machine.cores == cores) return shape;
  }
  const auto chips = static_cast<int>(std::min<std::int64_t>(cores / machine.cores, kMaxChips));
  return bad_input("{} cannot be rented: the number counts TensorCores, {} to a chip, and {}", name, machine.cores,
                   cores % machine.cores == 0 ? message_of(no_slice_of(machine, chips))
                                              : "it is not a whole number of chips; `podsim slices` lists the types");
}

// Takes the suffix off the name.
Result<Wiring> take_suffix(std::string& name) {
  const size_t last_digit = name.find_last_of("0123456789");
  if (last_digit == std::string::npos) return Wiring::kUsual;
  const size_t start = name.find_first_not_of("_- ", last_digit + 1);
  if (start == std::string::npos || name[start] == 'x') return Wiring::kUsual;
  PODSIM_ASSIGN(const Suffix* suffix, find_named(kSuffixes, "wiring", name.substr(start)));
  name.resize(last_digit + 1);
  return suffix->wiring;
}

}  // namespace

Grid usual_grid(const Machine& machine, const Shape& shape) {
  Grid grid = Grid::torus(shape);
  if (has_cubes(machine, shape)) return grid;
  for (int axis = 0; axis < kAxes; ++axis) {
    grid.wraps[axis] &= machine.cube_side == 0 && shape.sides[axis] == machine.pod_shape.sides[axis];
  }
  return grid;
}

Result<Slice> named_slice(const Machine& machine, std::string_view name, bool any_shape) {
  const std::string typed = replace_all(replace_all(lower(trim(name)), "×", "x"), "v5litepod", "v5e");
  std::string stem = typed;
  PODSIM_ASSIGN(const Wiring wiring, take_suffix(stem));
  const bool is_type =
      stem.empty() || (stem[0] >= 'a' && stem[0] <= 'z') || stem.starts_with(lower(machine.name) + "-");
  PODSIM_ASSIGN(const Shape shape, is_type ? shape_of_type(machine, stem) : parse_shape(stem));

  std::optional<Grid> grid = usual_grid(machine, shape);
  if (wiring == Wiring::kMesh) grid = Grid::mesh(shape);
  if (wiring == Wiring::kTorus) grid = Grid::torus(shape);
  if (wiring == Wiring::kTwisted) grid = Grid::twisted(shape);
  if (!grid) {
    return bad_input("{} cannot be twisted: the sides must be k x k x 2k or k x 2k x 2k{}", shape.name(),
                     suggestion(machine, shape, wiring));
  }
  if (!any_shape) PODSIM_TRY(check_rentable(machine, shape, wiring, typed));
  return Slice::of_grid(slice_name(machine, *grid), *grid, machine.link_rate);
}

std::vector<Grid> rentable_slices(const Machine& machine, std::optional<int> chips) {
  std::vector<Grid> grids;
  for (const Shape& shape : rentable_shapes(machine)) {
    if (chips && shape.chips() != *chips) continue;
    grids.push_back(usual_grid(machine, shape));
    if (const auto twisted = Grid::twisted(shape); twisted && can_twist(machine, shape)) grids.push_back(*twisted);
  }
  return grids;
}

std::string slice_name(const Machine& machine, const Grid& grid) {
  std::string sides = grid.shape.name();
  if (grid.twist > 0) return sides + "_twisted";
  const std::vector<Shape> shapes = rentable_shapes(machine);
  const bool rentable = std::find(shapes.begin(), shapes.end(), grid.shape) != shapes.end();
  const bool has_suffix = grid.is_mesh() || grid == Grid::torus(grid.shape);
  if (grid == usual_grid(machine, grid.shape) && (rentable || !has_suffix)) return sides;
  return sides + (grid.is_mesh() ? "_mesh" : "_torus");
}

std::string accelerator_type(const Machine& machine, int chips) {
  return fmt::format("{}-{}", machine.name, chips * machine.cores);
}

Status no_slice_of(const Machine& machine, int chips) {
  int below = 0;
  int above = 0;
  for (const Shape& shape : rentable_shapes(machine)) {
    if (shape.chips() <= chips) below = shape.chips();
    if (shape.chips() > chips && above == 0) above = shape.chips();
  }
  std::vector<std::string> sizes;
  for (const int size : {below, above}) {
    if (size > 0) sizes.push_back(fmt::format("{} ({})", counted(size, "chip"), accelerator_type(machine, size)));
  }
  return bad_input("no {} slice has that many chips; choose {}", machine.name,
                   sizes.empty() ? "another machine" : listing(sizes));
}

}  // namespace podsim::topology
