// The arrays that --fill, --expect and --save name: those of a Pallas kernel, or the buffers of assembly.
#pragma once

#include "sim/studies/run/run_job.h"

namespace podsim::sim {

struct NamedArray {
  std::string name;
  std::string dtype;  // as NumPy calls it
  // A buffer of assembly is a row of elements. One copy for each chip, and each core, adds a dimension in front.
  std::vector<std::int64_t> shape;
  const core::Buffer* buffer = nullptr;
  const pallas::Array* array = nullptr;  // null for assembly

  bool is_real() const { return dtype.find("float") != std::string::npos; }
};
// On one chip: VMEM and SMEM are each core's own.
int copies_of(const core::Program& program, const core::Buffer& buffer);

Result<NamedArray> find_array(const RunJob& job, std::string_view name);

// Reads the files of --fill and --expect, and checks that those of --save can be written.
Status read_arrays(const RunSpec& spec, Context& context, RunJob& job);

// Whether the fills are needed for more than the scalars that steer a kernel.
bool fills_vectors(const RunJob& job);

}  // namespace podsim::sim
