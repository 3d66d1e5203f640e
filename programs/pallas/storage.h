// A kernel's buffers and semaphores. Buffers get their addresses last, once all sizes are known.
#pragma once

#include <map>

#include "core/builder.h"
#include "programs/pallas/types.h"

namespace podsim::pallas {

class Storage {
 public:
  explicit Storage(core::ProgramBuilder& builder) : builder_(&builder) {}

  // It returns the buffer's number. A name that is taken gets a suffix.
  int add(const std::string& name, std::string role, core::Space space, Dtype dtype, std::int64_t bytes, int line);
  core::Buffer& operator[](int buffer) { return builder_->program().buffers[buffer]; }
  // "scratch0 (scratch operand 0, in VMEM)"
  std::string description(int buffer);

  // A buffer of run_scoped shares its VMEM with those of other scopes.
  void make_scoped(int buffer);
  std::int64_t scope_mark() const { return scoped_bytes_; }
  void leave_scope(std::int64_t mark) { scoped_bytes_ = mark; }

  Result<int> add_semaphores(const std::string& name, std::int64_t count,
                             core::Semaphore::Checked checked = core::Semaphore::Checked::kAtEachExit);

  // What does not fit is refused, with the sizes.
  Status check_all(std::optional<std::int64_t> vmem_limit) const;
  // Returns the bytes of VMEM that they take.
  Result<std::int64_t> place_all();

 private:
  std::string unused_name(const std::string& name);
  Status check_fits(core::Space space, std::int64_t limit, const std::string& whose_limit) const;
  std::int64_t bytes_in(core::Space space) const;

  core::ProgramBuilder* builder_;
  std::map<std::string, int> name_counts_;
  std::map<int, std::int64_t> scoped_starts_;
  std::int64_t scoped_bytes_ = 0;
  std::int64_t most_scoped_bytes_ = 0;
};

}  // namespace podsim::pallas
