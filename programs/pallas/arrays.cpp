#include "programs/pallas/arrays.h"

#include <algorithm>

#include "base/job.h"

namespace podsim::pallas {
namespace {

// visit(address, number, count) for each row of up to 128 elements; the number is its first one's in the whole array.
void for_each_run(const Array& array, int device, auto visit) {
  const Extents& local = array.local_shape;
  const Extents corner = array.corner(device);
  if (local.empty()) return visit(0, corner.empty() ? 0 : corner[0], 1);
  const Layout layout(local, array.dtype);
  const int last = count_of(local) - 1;
  for (std::int64_t row = 0, rows = product_of(local) / local[last]; row < rows; ++row) {
    stop_if_cancelled();
    std::int64_t address = 0;
    std::int64_t number = corner[last];
    std::int64_t weight = array.shape[last];
    for (std::int64_t dim = last - 1, rest = row; dim >= 0; rest /= local[dim--]) {
      address += rest % local[dim] * layout.strides[dim];
      number += (corner[dim] + rest % local[dim]) * weight;
      weight *= array.shape[dim];
    }
    for (std::int64_t lane = 0; lane < local[last]; lane += core::kLanes, address += layout.strides[last])
      visit(address, number + lane, std::min<std::int64_t>(core::kLanes, local[last] - lane));
  }
}

}  // namespace

double decode(Dtype dtype, bool is_unsigned, std::uint32_t bits) {
  const int spare = 32 - 8 * bytes_of(dtype);
  if (is_real(dtype)) return std::bit_cast<float>(bits << spare);
  if (is_unsigned) return bits << spare >> spare;
  return static_cast<std::int32_t>(bits << spare) >> spare;
}

std::uint32_t encode(Dtype dtype, double value) {
  if (dtype == Dtype::kF32) return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  if (dtype == Dtype::kBf16) return core::to_bf16(static_cast<float>(value));
  return std::abs(value) < 0x1p32 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(value)) : 0;
}

void write_part(const Array& array, int device, std::span<const double> values, const core::Buffer& buffer,
                core::Memory& hbm) {
  if (values.size() == 1 && encode(array.dtype, values[0]) == 0) return;
  const int width = bytes_of(array.dtype);
  for_each_run(array, device, [&](std::int64_t address, std::int64_t number, std::int64_t count) {
    std::array<char, core::kGranuleBytes + 4> run{};
    for (int lane = 0; lane < count; ++lane) {
      const std::uint32_t bits = encode(array.dtype, values[values.size() == 1 ? 0 : number + lane]);
      std::memcpy(&run[lane * width], &bits, sizeof bits);
    }
    hbm.write(buffer.start + address, run.data(), count * width);
  });
}

void read_part(const Array& array, int device, std::span<double> values, const core::Buffer& buffer,
               const core::Memory& hbm) {
  const int width = bytes_of(array.dtype);
  for_each_run(array, device, [&](std::int64_t address, std::int64_t number, std::int64_t count) {
    std::array<char, core::kGranuleBytes + 4> run{};
    hbm.read(buffer.start + address, run.data(), count * width);
    for (int lane = 0; lane < count; ++lane) {
      std::uint32_t bits = 0;
      std::memcpy(&bits, &run[lane * width], sizeof bits);
      values[number + lane] = decode(array.dtype, array.is_unsigned, bits);
    }
  });
}

}  // namespace podsim::pallas
