// Where in the user's Python an op comes from. JAX writes that with as_text(debug_info=True), and XLA keeps it.
#pragma once

#include <string>

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Both are empty if the text does not say.
struct Origin {
  std::string scope;   // JAX's name stack, such as jit(step)/Mlp/Dense_0/dot_general
  std::string source;  // the innermost frame outside installed packages, such as model.py:62
};

// Of the op on this line.
Origin origin_of(const Source& source, int line);
// Such as params['dense']; empty if the text does not say.
std::string python_name_of(const Source& source, const Value& argument);
// JAX lowers a library function once, without the line of its caller. Its ops then take the place of its first call.
void note_callers(Program& program);

}  // namespace podsim::sharding
