#include "programs/pallas/storage.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace podsim::pallas {

using core::Space;

std::string Storage::unused_name(const std::string& name) {
  const int count = ++name_counts_[name];
  return count == 1 ? name : fmt::format("{}_{}", name, count);
}

int Storage::add(const std::string& name, std::string role, Space space, Dtype dtype, std::int64_t bytes, int line) {
  using core::Element;
  const Element element = dtype == Dtype::kF32    ? Element::kF32
                          : dtype == Dtype::kBf16 ? Element::kBf16
                          : dtype == Dtype::kInt8 ? Element::kInt8
                                                  : Element::kS32;
  std::vector<core::Buffer>& buffers = builder_->program().buffers;
  buffers.push_back({unused_name(name), space, element, 0, bytes, line, std::move(role)});
  return count_of(buffers) - 1;
}

std::string Storage::description(int buffer) {
  const core::Buffer& own = (*this)[buffer];
  return fmt::format("{} ({}, in {})", own.name, own.role, title_of(own.space));
}

void Storage::make_scoped(int buffer) {
  if ((*this)[buffer].space != Space::kVmem) return;
  scoped_starts_[buffer] = scoped_bytes_;
  scoped_bytes_ = std::min(scoped_bytes_ + (*this)[buffer].bytes, std::int64_t{1} << 56);
  most_scoped_bytes_ = std::max(most_scoped_bytes_, scoped_bytes_);
}

Result<int> Storage::add_semaphores(const std::string& name, std::int64_t count, core::Semaphore::Checked checked) {
  PODSIM_TRY(builder_->add_semaphore(unused_name(name), count, checked));
  return count_of(builder_->program().semaphores) - 1;
}

std::int64_t Storage::bytes_in(Space space) const {
  std::int64_t bytes = space == Space::kVmem ? most_scoped_bytes_ : 0;
  const std::vector<core::Buffer>& buffers = builder_->program().buffers;
  for (int index = count_of(core::kSpaceNames); index < count_of(buffers); ++index) {
    if (buffers[index].space == space && !scoped_starts_.contains(index))
      bytes = std::min(bytes + round_up(buffers[index].bytes, core::kGranuleBytes), std::int64_t{1} << 56);
  }
  return bytes;
}

Status Storage::check_fits(Space space, std::int64_t limit, const std::string& whose_limit) const {
  constexpr size_t kMostNamed = 8;
  if (bytes_in(space) <= limit) return ok();
  std::vector<core::Buffer> buffers = builder_->program().buffers;
  std::erase_if(buffers, [&](const core::Buffer& buffer) {
    return buffer.space != space || buffer.line == 0 || buffer.bytes == 0;
  });
  std::stable_sort(buffers.begin(), buffers.end(), [](const auto& a, const auto& b) { return a.bytes > b.bytes; });
  std::vector<std::string> sizes;
  for (const core::Buffer& buffer : std::span(buffers).first(std::min(buffers.size(), kMostNamed)))
    sizes.push_back(fmt::format("{} for {}", format_bytes(Bytes{buffer.bytes}), buffer.role));
  if (buffers.size() > kMostNamed) sizes.push_back(fmt::format("{} more", buffers.size() - kMostNamed));
  return bad_input("it needs {} of {}, and {} {}: {}; use smaller {}", format_bytes(Bytes{bytes_in(space)}),
                   title_of(space), whose_limit, format_bytes(Bytes{limit}), listing(sizes, "and"),
                   space == Space::kVmem ? "blocks" : "arrays");
}

Status Storage::check_all(std::optional<std::int64_t> vmem_limit) const {
  const Machine& machine = builder_->machine();
  for (const Space space : {Space::kVmem, Space::kSmem, Space::kCmem, Space::kHbm})
    PODSIM_TRY(check_fits(space, size_of(machine, space).value, machine.name + " has"));
  return vmem_limit ? check_fits(Space::kVmem, *vmem_limit, "its vmem_limit_bytes is") : ok();
}

Result<std::int64_t> Storage::place_all() {
  const std::int64_t first_scoped = bytes_in(Space::kVmem) - most_scoped_bytes_;
  for (const bool is_scoped : {false, true}) {
    for (int index = count_of(core::kSpaceNames); index < count_of(builder_->program().buffers); ++index) {
      if (scoped_starts_.contains(index) != is_scoped) continue;
      PODSIM_TRY(builder_->place((*this)[index], static_cast<double>((*this)[index].bytes),
                                 is_scoped ? std::optional(first_scoped + scoped_starts_[index]) : std::nullopt));
    }
  }
  return bytes_in(Space::kVmem);
}

}  // namespace podsim::pallas
