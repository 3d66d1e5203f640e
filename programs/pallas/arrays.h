// Moves whole arrays of numbers into the devices' buffers, and out of them.
#pragma once

#include "core/units/memory.h"
#include "programs/pallas/call.h"

namespace podsim::pallas {

// From the low bits of a word, and back.
double decode(Dtype dtype, bool is_unsigned, std::uint32_t bits);
std::uint32_t encode(Dtype dtype, double value);

// `values` are those of the whole array, row by row. When writing, one value stands for all.
void write_part(const Array& array, int device, std::span<const double> values, const core::Buffer& buffer,
                core::Memory& hbm);
void read_part(const Array& array, int device, std::span<double> values, const core::Buffer& buffer,
               const core::Memory& hbm);

}  // namespace podsim::pallas
