// Branches, loops, checks, printing, and what a kernel asks of its surroundings.
#include "base/text.h"
#include "programs/pallas/lowering.h"

namespace podsim::pallas {
namespace {

// The values that a loop carries, or that the arms of a branch give: a variable for each tile.
class Carried {
 public:
  explicit Carried(Arithmetic& code) : code_(&code) {}

  // A vector keeps the tiling that it starts with, if it has one.
  void add(const Type& type, const Tiled* start = nullptr) {
    const bool is_scalar = type.form == Type::Form::kScalar;
    Slot& slot =
        slots_.emplace_back(Slot{start != nullptr && !is_splat(*code_, *start) ? start->shape : type.shape, is_scalar});
    for (size_t tile = Tiled(slot.shape).tiles.size(); tile > 0; --tile)
      slot.variables.push_back(code_->variable(is_scalar && !is_real(type.dtype) ? File::kScalar : File::kVector));
  }

  // All values are brought into this block before any variable changes, since they may be those variables' own.
  Status assign(std::span<const Value> values) {
    PODSIM_TRY(require(values.size() == slots_.size()));
    std::vector<std::pair<Variable, Word>> assignments;
    for (size_t index = 0; index < values.size(); ++index) {
      const Tiled* given = std::get_if<Tiled>(&values[index]);
      const Slot& slot = slots_[index];
      PODSIM_TRY(require(given != nullptr && product_of(given->shape) == product_of(slot.shape)));
      const Tiled tiled = reshaped(*code_, *given, slot.shape);
      for (size_t tile = 0; tile < tiled.tiles.size(); ++tile) {
        const bool is_scalar = code_->code().variables[slot.variables[tile].number] == File::kScalar;
        assignments.emplace_back(slot.variables[tile], code_->converted(tiled.tiles[tile], is_scalar ? 's' : 'v'));
      }
    }
    for (const auto& [variable, word] : assignments) code_->assign(variable, word);
    return ok();
  }

  std::vector<Value> read() const {
    std::vector<Value> values;
    for (const Slot& slot : slots_) {
      Tiled tiled(slot.shape);
      for (size_t tile = 0; tile < tiled.tiles.size(); ++tile)
        tiled.tiles[tile] = code_->note_equal(code_->read_steady(slot.variables[tile]), slot.is_scalar, slot.is_scalar);
      values.emplace_back(std::move(tiled));
    }
    return values;
  }

 private:
  struct Slot {
    Extents shape;
    bool is_scalar;
    std::vector<Variable> variables;
  };

  Arithmetic* code_;
  std::vector<Slot> slots_;
};

Status give_all(Operation& op, std::span<const Value> values) {
  PODSIM_TRY(require(values.size() == op.stored.results.size()));
  for (int index = 0; index < count_of(values); ++index) PODSIM_TRY(op.give(values[index], index));
  return ok();
}

// What follows a region is on the op's own line again.
Result<std::vector<Value>> lower_inner(Operation& op, size_t region, std::span<const Value> arguments = {}) {
  PODSIM_TRY(require(region < op.stored.regions.size()));
  const int line = op.code.line();
  PODSIM_ASSIGN(std::vector<Value> values, op.lowering.lower_region(op.stored.regions[region], arguments));
  op.code.set_line(line);
  return values;
}

Result<Carried> carry_operands(Operation& op, int first) {
  Carried carried(op.code);
  std::vector<Value> starts;
  for (int operand = first; operand < op.operands(); ++operand) {
    carried.add(op.type(operand), &op.tiles(operand));
    starts.push_back(op.value(operand));
  }
  PODSIM_TRY(carried.assign(starts));
  return carried;
}

Status lower_if(Operation& op) {
  Arithmetic& code = op.code;
  const Word test = op.scalar(0);
  if (const auto known = code.value_of(test)) {
    PODSIM_ASSIGN(const std::vector<Value> values, lower_inner(op, known != 0 ? 0 : 1));
    return give_all(op, values);
  }
  Carried results(code);
  for (int index = 0; index < count_of(op.stored.results); ++index) results.add(op.result_type(index));
  const Argument otherwise = code.label();
  const Argument after = code.label();
  code.branch(Op::kBeq, test, code.constant(0), otherwise);
  for (const size_t arm : {0, 1}) {
    PODSIM_ASSIGN(const std::vector<Value> values, lower_inner(op, arm));
    PODSIM_TRY(results.assign(values));
    const bool has_more =
        arm == 0 && op.stored.regions.size() > 1 && (!values.empty() || op.stored.regions[1].ops.size() > 1);
    if (has_more) code.jump(after);
    code.place(arm == 0 ? otherwise : after);
  }
  return give_all(op, results.read());
}

Status lower_for(Operation& op) {
  Arithmetic& code = op.code;
  const std::vector<Word> range = op.scalars(0, 3);
  PODSIM_ASSIGN(Carried carried, carry_operands(op, 3));
  const Variable counter = code.variable(File::kScalar);
  const Argument again = code.label();
  const Argument after = code.label();
  code.assign(counter, range[0]);
  code.branch(Op::kBge, range[0], range[1], after);
  code.place(again);
  const Word index = code.read_steady(counter);
  std::vector<Value> arguments = carried.read();
  arguments.emplace(arguments.begin(), Tiled({}, index));
  PODSIM_ASSIGN(const std::vector<Value> values, lower_inner(op, 0, arguments));
  PODSIM_TRY(carried.assign(values));
  const Word next = code.wide_sum(index, range[2]);
  code.assign(counter, next);
  code.branch(Op::kBlt, next, range[1], again);
  code.place(after);
  return give_all(op, carried.read());
}

// The first region ends with the test, and with the values for the second or for the results.
Status lower_while(Operation& op) {
  Arithmetic& code = op.code;
  PODSIM_ASSIGN(Carried carried, carry_operands(op, 0));
  const Argument again = code.label();
  const Argument after = code.label();
  code.place(again);
  PODSIM_ASSIGN(const std::vector<Value> tested, lower_inner(op, 0, carried.read()));
  PODSIM_TRY(require(!tested.empty() && std::holds_alternative<Tiled>(tested[0])));
  code.branch(Op::kBeq, std::get<Tiled>(tested[0]).tiles[0], code.constant(0), after);
  PODSIM_ASSIGN(const std::vector<Value> values, lower_inner(op, 1, std::span(tested).subspan(1)));
  PODSIM_TRY(carried.assign(values));
  code.jump(again);
  code.place(after);
  return give_all(op, std::span(tested).subspan(1));
}

Status lower_scope(Operation& op) {
  const std::int64_t mark = op.lowering.storage.scope_mark();
  PODSIM_ASSIGN(const std::vector<Value> values, lower_inner(op, 0));
  op.lowering.storage.leave_scope(mark);
  return give_all(op, values);
}

Status lower_assert(Operation& op) {
  op.code.emit(Op::kCheckNe, {op.scalar(0), op.code.constant(0), op.code.text(std::string(op.text("msg")))});
  return ok();
}

constexpr std::int64_t kOneMoreThanPrinted = 9;

// A vector's first elements go to the very end of a buffer, so that `print` knows their type and where they stop.
Result<Argument> printable_item(Operation& op, int operand, const Tiled& value) {
  Arithmetic& code = op.code;
  const bool is_integer = op.has_form(operand, 'i');
  Argument item = value.tiles[0];
  if (!is_integer) {
    const std::int64_t first = core::kLanes - std::min(product_of(value.shape), kOneMoreThanPrinted);
    const Type type{Type::Form::kRef,
                    is_real(op.type(operand).dtype) ? Dtype::kF32 : Dtype::kInt32,
                    {1, core::kLanes},
                    core::Space::kVmem};
    const Tiled row = shuffled(code, type.shape, [&](const Element& place) {
      return place.column < first ? Element{} : element_numbered(value, place.column - first);
    });
    PODSIM_ASSIGN(const Ref ref, op.lowering.allocate(type, "printed", "a value to print"));
    PODSIM_TRY(store_vector(code, ref, {{code.constant(0), code.constant(0)}, type.shape, {1, 1}}, row, nullptr));
    item = Address{ref.buffer, {}, 4 * first};
  }
  item.type = is_integer ? 's' : 'a';
  return item;
}

// In a formatted text, each operand stands as a dollar sign, a format and its number.
Status lower_log(Operation& op) {
  constexpr size_t kMostItems = 8;
  std::string_view rest = op.text("tag");
  std::vector<Argument> items;
  const auto add_text = [&](size_t length) {
    if (!trim(rest.substr(0, length)).empty())
      (items.emplace_back(op.code.text(std::string(trim(rest.substr(0, length)))))).type = 't';
    rest.remove_prefix(std::min(length, rest.size()));
  };
  for (int operand = 0; operand < op.operands(); ++operand) {
    add_text(op.number("formatted") == 1 ? rest.find('$') : rest.size());
    const std::string number = std::to_string(operand);
    if (const size_t place = rest.find(number); place != std::string_view::npos)
      rest.remove_prefix(place + number.size());
    PODSIM_ASSIGN(const Argument item, printable_item(op, operand, op.tiles(operand)));
    items.push_back(item);
  }
  add_text(rest.size());
  for (size_t first = 0; first < items.size(); first += kMostItems)
    op.code.emit(Op::kPrint, std::span(items).subspan(first, std::min(kMostItems, items.size() - first)));
  return ok();
}

Status lower_buffer_log(Operation& op) {
  const Extents& shape = op.type(0).shape;
  PODSIM_TRY(require(op.ref(0).space == core::Space::kVmem && std::count(shape.begin(), shape.end(), -1) == 0));
  // No dimension gives more than the elements that are printed.
  Window window{std::vector(shape.size(), op.code.constant(0)), shape, Extents(shape.size(), 1)};
  for (std::int64_t dim = count_of(shape) - 1, left = kOneMoreThanPrinted; dim >= 0; --dim) {
    window.shape[dim] = std::min(shape[dim], left);
    left = ceil_div(left, window.shape[dim]);
  }
  PODSIM_ASSIGN(const Tiled value, load_vector(op.code, op.ref(0), window));
  PODSIM_ASSIGN(const Argument item, printable_item(op, 0, value));
  std::array items{op.code.text(std::string(trim(op.text("tag")))), item};
  items[0].type = 't';
  op.code.emit(Op::kPrint, items);
  return ok();
}

Status lower_delay(Operation& op) {
  Arithmetic& code = op.code;
  const Word thousandths = code.wide_product(op.scalar(0), std::llround(code.machine().clock.value / 1e6));
  code.emit(Op::kDelay, {code.emit(Op::kSdiv, {thousandths, code.constant(1000)})});
  return ok();
}

Status lower_grid_bound(Operation& op) {
  const std::int64_t dim = op.number("dim").value_or(-1);
  PODSIM_TRY(require(dim >= 0 && dim < count_of(op.lowering.grid_bounds)));
  return op.give(op.lowering.grid_bounds[dim]);
}

// The finaliser of MurmurHash3. A TPU's own generator is not published.
Word scrambled(Arithmetic& code, Word word) {
  const auto fold = [&](int by) { word = code.exclusive(word, code.shifted_right(word, code.constant(by), false)); };
  for (const auto& [by, factor] : {std::pair(16, 0x85EBCA6BU), {13, 0xC2B2AE35U}}) {
    fold(by);
    word = code.product(word, code.constant(static_cast<std::int32_t>(factor)));
  }
  fold(16);
  return word;
}

Status lower_seed(Operation& op) {
  Word state = op.code.constant(1);
  for (const Word seed : op.scalars(0, op.operands())) state = scrambled(op.code, op.code.sum(state, seed));
  op.code.assign(op.lowering.random_state, state);
  return ok();
}

Status lower_random_bits(Operation& op) {
  Arithmetic& code = op.code;
  Word state = code.read(op.lowering.random_state);
  Tiled bits(op.result_type().shape);
  for (Word& tile : bits.tiles) {
    state = code.sum(state, code.constant(core::kVectorWords));
    tile = scrambled(code, code.sum(code.emit(Op::kViota, {}), state));
  }
  code.assign(op.lowering.random_state, state);
  return op.give(bits);
}

Status lower_to_nothing(Operation& /*op*/) { return ok(); }

const auto kControlRules = std::to_array<Rule>({
    {"scf.if", "i", "x*", lower_if},
    {"scf.for", "iiix*", "x*", lower_for},
    {"scf.while", "x*", "x*", lower_while},
    {"cf.assert", "i", "", lower_assert},
    {"tpu.region", "", "x*", lower_scope},
    {"tpu.log", "x*", "", lower_log},
    {"tpu.log_buffer", "r", "", lower_buffer_log},
    {"tpu.delay", "i", "", lower_delay},
    {"tpu.device_id", "", "i", [](Operation& op) { return op.give(op.lowering.own_device()); }},
    {"tpu.core_id", "", "i", [](Operation& op) { return op.give(op.code.read_only("core")); }},
    {"tpu.iteration_bound", "", "i", lower_grid_bound},
    {"tpu.prng_set_seed_32", "i*", "", lower_seed},
    {"tpu.prng_random_bits", "", "v", lower_random_bits},
    // These only label a profile.
    {"tpu.trace_start", "", "", lower_to_nothing},
    {"tpu.trace_stop", "", "", lower_to_nothing},
    {"tpu.trace_value", "x", "", lower_to_nothing},
});

}  // namespace

std::span<const Rule> control_rules() { return kControlRules; }

}  // namespace podsim::pallas
