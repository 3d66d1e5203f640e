// A kernel as JAX stores it: a module of Mosaic, the dialect of MLIR that TPUs are compiled from.
#pragma once

#include "programs/mlir/bytecode.h"
#include "programs/pallas/types.h"

namespace podsim::pallas {

class Mosaic {
 public:
  static constexpr int kOldestVersion = 8;
  static constexpr int kNewestVersion = 11;

  static Result<Mosaic> read(std::string bytes);

  const bytecode::Module& module() const { return module_; }
  const bytecode::Op& kernel() const { return module_.root.regions[0].ops[kernel_]; }
  // Null if there is none of that name.
  const bytecode::Op* function(std::string_view name) const;
  const Result<Type>& type_of(int value) const { return types_[module_.value_types[value]]; }

  struct Origin {
    std::string_view file;
    std::int64_t line = 0;  // 0 if it is not known

    friend auto operator<=>(const Origin&, const Origin&) = default;
  };
  Origin origin_of(const bytecode::Op& op) const;

 private:
  Origin innermost(int location) const;

  bytecode::Module module_;
  std::vector<Result<Type>> types_;
  std::int64_t version_ = 0;
  size_t kernel_ = 0;
};

// Before the ops of their regions.
void for_each_op(const bytecode::Op& op, const auto& visit) {
  visit(op);
  for (const bytecode::Region& region : op.regions) {
    for (const bytecode::Op& inner : region.ops) for_each_op(inner, visit);
  }
}

}  // namespace podsim::pallas
