// Assembly for people: names, labels and loops, and no bundles or delay slots. docs/assembly.md describes it.
#pragma once

#include "base/files/text_file.h"
#include "core/assembly/directives.h"
#include "core/program.h"

namespace podsim::core {

// An error lists up to ten mistakes, each with its place, its line and a caret.
Result<Program> assemble(const Machine& machine, LineReader lines, const ConstantValues& values = {});

}  // namespace podsim::core
