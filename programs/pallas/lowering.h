// Lowers Mosaic's ops, one after another, to code. Each op has a rule; the rules are in the folder `rules`.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <variant>

#include "programs/pallas/source_lines.h"
#include "programs/pallas/storage.h"
#include "programs/pallas/values/refs.h"

namespace podsim::pallas {

// A scalar is one tile. A vector's tiles may have another shape than its type, with the same elements in the same
// order.
using Value = std::variant<std::monostate, Tiled, Ref>;

class Operation;
using Handler = Status (*)(Operation&);

// The operands and the results each have a letter, and a last one with a star may come any number of times:
//   i  an integer scalar     v  a vector     x  a scalar or a vector     r  a ref of data     e  one of semaphores
//   a  any ref               ?  anything
struct Rule {
  std::string_view name;
  std::string_view operands;
  std::string_view results;
  Handler lower;
};
std::span<const Rule> elementwise_rules();
std::span<const Rule> vector_rules();
std::span<const Rule> memory_rules();
std::span<const Rule> control_rules();

class Lowering {
 public:
  // `chips` are those of the devices.
  Lowering(const Mosaic& kernel, SourceLines& source_lines, core::ProgramBuilder& builder, std::vector<ChipId> chips);

  // Returns the operands of the op that ends the region.
  Result<std::vector<Value>> lower_region(const bytecode::Region& region, std::span<const Value> arguments);
  Result<Ref> allocate(const Type& type, const std::string& name, const std::string& role);
  Result<Ref> barrier();

  Word own_device();
  Word chip_of(Word device);
  int devices() const { return count_of(chips_); }
  // Fills the tables and patterns that the code loads.
  void add_constants();

  const Mosaic& mosaic;
  SourceLines& lines;
  Storage storage;
  int patterns;  // a buffer
  Arithmetic code;
  std::vector<Word> grid_bounds;
  Variable random_state = code.variable(File::kScalar);
  bool rounds_to_bf16 = false;

 private:
  friend class Operation;

  Status lower_op(const bytecode::Op& op);
  int table(bool by_chip);

  core::ProgramBuilder* builder_;
  std::vector<ChipId> chips_;
  std::array<int, 2> tables_{-1, -1};
  std::optional<Ref> barrier_;
  absl::flat_hash_map<std::string_view, const Rule*, std::hash<std::string_view>> rules_;
  std::vector<Value> values_;
  std::vector<const bytecode::Op*> makers_;
  std::vector<int> uses_;
  std::vector<int> uses_as_weights_;
  bool is_located_ = false;  // an error has its line
};

// One op, as its rule sees it. Its operands and results have the forms that the rule asks for.
class Operation {
 public:
  Operation(Lowering& owner, const bytecode::Op& own) : lowering(owner), code(owner.code), stored(own) {}

  std::string_view name() const { return stored.name; }
  int operands() const { return count_of(stored.operands); }
  const Type& type(int operand) const { return *lowering.mosaic.type_of(stored.operands[operand]); }
  const Type& result_type(int result = 0) const { return *lowering.mosaic.type_of(stored.results[result]); }
  bool has_form(int operand, char letter) const;

  const Value& value(int operand) const { return lowering.values_[stored.operands[operand]]; }
  const Tiled& tiles(int operand) const { return std::get<Tiled>(value(operand)); }
  // In the shape of its type, or in that given.
  Tiled vector(int operand) const { return vector(operand, type(operand).shape); }
  Tiled vector(int operand, const Extents& shape) const { return reshaped(code, tiles(operand), shape); }
  Word scalar(int operand) const { return code.converted(tiles(operand).tiles[0], 's'); }
  std::vector<Word> scalars(int first, int count) const;
  const Ref& ref(int operand) const { return std::get<Ref>(value(operand)); }
  Status give(Value value, int result = 0);
  Status give(Word scalar) { return give(Tiled({}, scalar)); }

  int attribute(std::string_view key) const { return lowering.mosaic.module().find(stored.attributes, key); }
  std::string_view text(std::string_view key) const { return lowering.mosaic.module().text(attribute(key)); }
  std::optional<std::int64_t> number(std::string_view key) const {
    return lowering.mosaic.module().number(attribute(key));
  }
  Extents numbers(std::string_view key) const;
  bool says(std::string_view key, std::string_view word) const {
    return text(key).find(word) != std::string_view::npos;
  }

  // The op that made an operand, or null.
  const bytecode::Op* maker_of(int operand) const { return lowering.makers_[stored.operands[operand]]; }
  bool gives_only_weights() const {
    return lowering.uses_[stored.results[0]] == lowering.uses_as_weights_[stored.results[0]];
  }

  Lowering& lowering;
  Arithmetic& code;
  const bytecode::Op& stored;
};

// For what JAX never writes.
inline Status require(bool holds) {
  return holds ? ok() : bad_input("its operands, attributes and results do not fit together");
}

}  // namespace podsim::pallas
