// The Pallas kernel of a lowered JAX program, as a program for `run`.
#pragma once

#include "sim/studies/run/run_job.h"

namespace podsim::sim {

bool is_jax_program(const std::string& name, std::string_view text);

// `chosen` is a kernel's name or number.
Result<LoadedSource> load_pallas(Context& context, const kernels::Target& target, const std::string& path,
                                 std::string text, const std::optional<std::string>& chosen);

}  // namespace podsim::sim
