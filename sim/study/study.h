// A study answers one question, and is one command. Its folder under sim/studies/ has:
//
//   struct XSpec { static constexpr About kAbout{...}; ... };     the question, as typed fields
//   struct XResult { Context context; ... };                      the answer, as plain values
//   Options options_of(XSpec&);                                   a row for each field
//   Uses uses_of(const XSpec&);                                   what can change its result
//   Result<XResult> run_study(const XSpec&, Context&);
//   Status emit(const XSpec&, std::string_view what, Context&, std::ostream&);    if it can write files instead
//
// This header has what those share.
#pragma once

#include <ostream>
#include "sim/context.h"
#include "sim/network/simulation_options.h"
#include "sim/study/options.h"
#include "sim/study/uses.h"
#include "sim/system.h"
#include "topology/device_mesh.h"

namespace podsim::sim {

struct About {
  std::string_view name;
  int place;  // in the list of commands
  std::string_view summary;
  std::string_view examples;    // one a line
  std::string_view emits = {};  // the files that it can write instead, in words
  bool has_detail = false;
};

inline constexpr const char* kSliceHelp = "Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file";

// A multiple of the work that a search usually does.
Result<double> parse_effort(std::string_view text);

Options setting_options(Settings& settings);
Option slice_option(SystemChoice& system, std::string help = kSliceHelp);
std::string routing_help();
Option routing_option(SystemChoice& system, std::string help = routing_help());
Option any_shape_option(SystemChoice& system);
// The faults, and any shape.
Options fault_options(SystemChoice& system);
Option mesh_option(topology::MeshAxes& mesh, std::string help);
Option split_axes_option(bool& allow);
Option model_option(NetworkModelKind& model);
// Those that a study with several simulations can have, and then all.
Options shared_simulation_options(SimulationOptions& simulation);
Options simulation_options(SimulationOptions& simulation);
Option trace_option(bool& is_traced);

}  // namespace podsim::sim
