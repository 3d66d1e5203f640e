#include "programs/pallas/lowering.h"

#include <algorithm>

#include "base/job.h"
#include "base/text.h"

namespace podsim::pallas {
namespace {

bool is_of_form(const Type& type, char letter) {
  const bool is_ref = type.form == Type::Form::kRef;
  switch (letter) {
    case 'i':
      return type.form == Type::Form::kScalar && !is_real(type.dtype);
    case 'v':
      return type.form == Type::Form::kVector;
    case 'x':
      return !is_ref;
    case 'r':
    case 'e':
      return is_ref && (type.dtype == Dtype::kSemaphore) == (letter == 'e');
    default:
      return is_ref || letter == '?';
  }
}

Status check_forms(const Mosaic& mosaic, const std::vector<int>& values, std::string_view letters) {
  const bool repeats = letters.ends_with('*');
  const size_t fixed = letters.size() - (repeats ? 2 : 0);
  PODSIM_TRY(require(repeats ? values.size() >= fixed : values.size() == fixed));
  for (size_t index = 0; index < values.size(); ++index) {
    const Result<Type>& type = mosaic.type_of(values[index]);
    PODSIM_TRY(type.ok() ? require(is_of_form(*type, letters[std::min(index, fixed)])) : type.status());
  }
  return ok();
}

bool is_of_type(const Value& value, const Type& type) {
  if (const Ref* ref = std::get_if<Ref>(&value))
    return type.form == Type::Form::kRef && ref->rank() == type.rank() && ref->dtype == type.dtype;
  const Tiled* tiled = std::get_if<Tiled>(&value);
  return tiled != nullptr && type.form != Type::Form::kRef && product_of(tiled->shape) == product_of(type.shape);
}

bool ends_region(const bytecode::Op& op) {
  return core::is_one_of(op.name, "func.return", "scf.yield", "tpu.yield", "scf.condition");
}

}  // namespace

Lowering::Lowering(const Mosaic& kernel, SourceLines& source_lines, core::ProgramBuilder& builder,
                   std::vector<ChipId> chips)
    : mosaic(kernel),
      lines(source_lines),
      storage(builder),
      patterns(storage.add("patterns", "constant vectors", core::Space::kVmem, Dtype::kInt32, 0, lines.first_line())),
      code(builder.machine(), patterns),
      builder_(&builder),
      chips_(std::move(chips)),
      values_(mosaic.module().value_types.size()),
      makers_(values_.size()),
      uses_(values_.size()),
      uses_as_weights_(values_.size()) {
  code.set_line(lines.first_line());
  code.assign(random_state, code.constant(0));
  for (const std::span<const Rule> rules : {elementwise_rules(), vector_rules(), memory_rules(), control_rules()}) {
    for (const Rule& rule : rules) rules_[rule.name] = &rule;
  }
  for_each_op(mosaic.module().root, [&](const bytecode::Op& op) {
    for (const int operand : op.operands) ++uses_[operand];
    for (const int result : op.results) makers_[result] = &op;
    if (op.name == "tpu.matmul" && op.operands.size() > 1) ++uses_as_weights_[op.operands[1]];
  });
}

Status Lowering::lower_op(const bytecode::Op& op) {
  const auto rule = rules_.find(op.name);
  if (rule == rules_.end()) return bad_input("podsim does not know this op; write the line in another way");
  PODSIM_TRY(check_forms(mosaic, op.operands, rule->second->operands));
  PODSIM_TRY(check_forms(mosaic, op.results, rule->second->results));
  for (const int operand : op.operands) PODSIM_TRY(require(values_[operand].index() != 0));
  Operation operation(*this, op);
  PODSIM_TRY(rule->second->lower(operation));
  if (!code.is_full()) return ok();
  return bad_input("with this, the kernel has over {}; use smaller blocks, or unroll less",
                   counted(kMostInstructions, "instruction"));
}

// An op that does not say where it comes from takes the line of the last that did.
Result<std::vector<Value>> Lowering::lower_region(const bytecode::Region& region, std::span<const Value> arguments) {
  PODSIM_TRY(require(arguments.size() == region.arguments.size()));
  for (size_t index = 0; index < arguments.size(); ++index) {
    PODSIM_ASSIGN(const Type type, mosaic.type_of(region.arguments[index]));
    PODSIM_TRY(require(is_of_type(arguments[index], type)));
    values_[region.arguments[index]] = arguments[index];
  }
  std::vector<Value> returned;
  for (const bytecode::Op& op : region.ops) {
    stop_if_cancelled();
    if (ends_region(op)) {
      for (const int operand : op.operands) returned.push_back(values_[operand]);
      break;
    }
    if (const int line = lines.line_of(op); line > 0) code.set_line(line);
    const Status status = lower_op(op);
    if (status.ok()) continue;
    return std::exchange(is_located_, true)
               ? status
               : at(fmt::format("{}: {}", lines.origin(code.line()), quote(op.name)), status);
  }
  return returned;
}

Result<Ref> Lowering::allocate(const Type& type, const std::string& name, const std::string& role) {
  PODSIM_TRY(require(type.form == Type::Form::kRef && std::count(type.shape.begin(), type.shape.end(), -1) == 0));
  if (type.dtype == Dtype::kSemaphore) {
    PODSIM_ASSIGN(const int number, storage.add_semaphores(name, product_of(type.shape)));
    return Ref::whole(code, number, type, "the semaphores " + builder_->program().semaphores[number].name);
  }
  const int buffer = storage.add(name, role, type.space, type.dtype, Layout(type.shape, type.dtype).bytes, code.line());
  return Ref::whole(code, buffer, type, storage.description(buffer));
}

Result<Ref> Lowering::barrier() {
  if (!barrier_) {
    PODSIM_ASSIGN(const int number, storage.add_semaphores("barrier", 1, core::Semaphore::Checked::kAtLastExit));
    barrier_ = Ref::whole(code, number, {Type::Form::kRef, Dtype::kSemaphore}, "the barrier");
  }
  return *barrier_;
}

int Lowering::table(bool by_chip) {
  int& buffer = tables_[by_chip ? 1 : 0];
  const std::int64_t entries = by_chip ? *std::max_element(chips_.begin(), chips_.end()) + 1 : devices();
  if (buffer < 0) {
    buffer = storage.add(by_chip ? "device_of_chip" : "chip_of_device", "the mesh", core::Space::kSmem, Dtype::kInt32,
                         4 * entries, code.line());
  }
  return buffer;
}

Word Lowering::own_device() {
  if (devices() == 1) return code.constant(0);
  return code.emit(Op::kSld, {Address{table(true), code.wide_product(code.read_only("chip"), 4)}});
}

Word Lowering::chip_of(Word device) {
  code.emit(Op::kCheckBetween,
            {device, code.constant(0), code.constant(devices() - 1), code.text("the device id is outside the mesh")});
  if (devices() == 1) return code.read_only("chip");
  return code.emit(Op::kSld, {Address{table(false), code.wide_product(device, 4)}});
}

void Lowering::add_constants() {
  const auto fill = [&](int buffer) -> std::vector<double>& {
    return builder_->program().fills.emplace_back(core::Fill{buffer, core::Fill::Pattern::kRepeat}).numbers;
  };
  if (tables_[0] >= 0) {
    for (std::vector<double>& numbers = fill(tables_[0]); const ChipId chip : chips_) numbers.push_back(int{chip});
  }
  if (tables_[1] >= 0) {
    std::vector<double>& numbers = fill(tables_[1]) = std::vector<double>(storage[tables_[1]].elements());
    for (int device = 0; device < devices(); ++device) numbers[chips_[device]] = device;
  }
  storage[patterns].bytes = std::int64_t{core::kVectorBytes} * count_of(code.patterns());
  if (code.patterns().empty()) return;
  for (std::vector<double>& numbers = fill(patterns); const Pattern& pattern : code.patterns())
    numbers.insert(numbers.end(), pattern.begin(), pattern.end());
}

bool Operation::has_form(int operand, char letter) const { return is_of_form(type(operand), letter); }

std::vector<Word> Operation::scalars(int first, int count) const {
  std::vector<Word> words;
  for (int operand = first; operand < first + count; ++operand) words.push_back(scalar(operand));
  return words;
}

Status Operation::give(Value value, int result) {
  PODSIM_TRY(require(is_of_type(value, result_type(result))));
  lowering.values_[stored.results[result]] = std::move(value);
  return ok();
}

Extents Operation::numbers(std::string_view key) const {
  const std::vector<std::int64_t> all = lowering.mosaic.module().numbers(attribute(key));
  return {all.begin(), all.end()};
}

}  // namespace podsim::pallas
