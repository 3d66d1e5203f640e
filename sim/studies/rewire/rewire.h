// `rewire`: the best setting of the optical switches that a search finds, beside the best torus.
#pragma once

#include "sim/studies/compare/compare.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim::sim {

struct RewireSpec {
  static constexpr About kAbout{"rewire",
                                3,
                                "Search the optical switches for a wiring that beats the tori",
                                "rewire 4x4x12 --effort 0.1\n"
                                "rewire 4x8x8 --effort 0.1 --fault ocs:z:0,0 --emit switches",
                                "switches, edges, edgelist, graphml or dot",
                                true};
  enum class Survival : std::uint8_t { kFaultsGiven, kAnySwitch };

  SystemChoice system;
  TrafficSpec traffic{.pattern = "all-to-all"};  // only what it sends
  Survival survival = Survival::kFaultsGiven;
  double effort = 1;
};

struct RewireResult {
  // What the search was for. Loads are those of the busiest link.
  struct Figures {
    double load = 0;
    double load_lower_bound = 0;  // for this wiring
    double fixed_load = 0;
    int fixed_virtual_channels = 0;
    std::string worst_switch;  // with which those hold, if any must be survived
    // By axis: the lines of chips along it, and how many of them their links close into a ring.
    std::array<int, kAxes> lines{};
    std::array<int, kAxes> rings{};
  };

  Context context;
  std::string slice;
  std::string pattern;
  bool is_in_bytes = false;
  bool is_all_to_all = false;
  bool survives_any_switch = false;
  double effort = 1;
  std::int64_t tried = 0;
  bool was_cut_short = false;
  bool is_new = false;  // or else nothing beat the torus, or the wiring that was given
  double load_bound = 0;
  topology::SwitchSettings settings;
  CompareResult comparison;  // the best torus, a wiring that was given, and last the result
  std::vector<Figures> figures;
};

Options options_of(RewireSpec& spec);
Uses uses_of(const RewireSpec& spec);
Result<RewireResult> run_study(const RewireSpec& spec, Context& context);
Status emit(const RewireSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
