// No option is accepted without effect, so each study says what it has a use for.
#pragma once

#include <string_view>
#include <utility>
#include <vector>
#include "sim/context.h"
#include "sim/network/simulation_options.h"

namespace podsim::sim {

// The parameters that one part of the model reads.
enum class ParameterGroup : std::uint8_t {
  kShapes,  // which slices there are, and what their faults and chips' names mean
  kSizes,
  kLoads,
  kPackets,
  kCollectives,
  kChip,
  kSteps,
};

struct Uses {
  // The starts of the names of the parameters that can change the result: "link." or "link.rate".
  std::vector<std::string_view> parameters;
  bool seed = false;
  Status options;  // the refusal of an option of its own that does nothing beside the others

  bool has(std::string_view parameter) const;
  Uses with(std::initializer_list<ParameterGroup> groups) const;
  // Keeps the first refusal: that of the first of these options that was given, for this reason.
  Uses refusing(std::initializer_list<std::pair<const char*, bool>> given, std::string_view reason) const;
};

// Of a study that moves bytes by this model.
Uses network_uses(NetworkModelKind model, const SimulationOptions& simulation);

// The refusal of "KEY=VALUE" for a parameter that has no use. What is wrong in other ways is left to the machine.
Status check_setting(const Uses& uses, std::string_view setting);
// Refuses what is idle, but for the seed, which scripts give to every command.
Status check_options_act(const Uses& uses, const Settings& settings);

Status check_set_once(const Settings& settings);

}  // namespace podsim::sim
