// Users' values on their way into and out of a program's buffers.
#pragma once

#include <string>
#include <vector>

#include "core/units/memory.h"
#include "sim/run_result.h"

namespace podsim::sim {

// Half of what this process can have; the rest is for the reference result and everything else.
Bytes memory_for_values();

// Refuses a program whose buffers could not be held in this computer's memory.
Status check_values_fit(const core::Program& program);

// "x=numbers.txt": the file's numbers, in order, from the buffer's start.
Status fill_from_file(const core::Program& program, const std::string& assignment, core::Memories& memories);

Result<const core::Buffer*> buffer_to_dump(const core::Program& program, const std::string& name);
// A buffer in VMEM or SMEM gives one dump for each core.
std::vector<RunResult::Dump> dump_buffer(const core::Program& program, const core::Buffer& buffer,
                                         const core::Memories& memories);

}  // namespace podsim::sim
