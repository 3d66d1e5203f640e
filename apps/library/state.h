// What lies behind the installed headers' classes.
#pragma once

#include "podsim/system.h"
#include "sim/registries.h"
#include "sim/system.h"

namespace podsim {

struct Extensions::State : sim::Registries {};

struct System::State {
  sim::System system;
  Warnings warnings;
};

inline System published(sim::System system, Warnings warnings = {}) {
  return System(std::make_shared<const System::State>(System::State{std::move(system), std::move(warnings)}));
}

// For one question about the system.
inline sim::Context context_of(const System& system) { return {system.state().system.environment()}; }

inline void throw_if_bad(const Status& status) {
  if (!status.ok()) throw InputError(message_of(status));
}

template <typename Value>
Value value_or_throw(Result<Value> result) {
  throw_if_bad(result.status());
  return *std::move(result);
}

}  // namespace podsim
