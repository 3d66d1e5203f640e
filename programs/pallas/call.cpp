#include "programs/pallas/call.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <fmt/ranges.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "programs/pallas/arrays.h"

namespace podsim::pallas {
namespace {

using sharding::OpKind;

// MLIR escapes with two hexadecimal digits, and HLO as C does.
std::string unescaped(std::string_view text) {
  if (text.size() < 2 || text[0] != '"') return std::string(text);
  std::string plain;
  for (size_t at = 1; at + 1 < text.size(); ++at) {
    char letter = text[at];
    if (letter == '\\') {
      std::uint8_t code = 0;
      const bool is_code =
          at + 3 < text.size() && std::from_chars(&text[at + 1], &text[at + 3], code, 16).ptr == &text[at + 3];
      letter = is_code ? static_cast<char>(code) : text[at + 1] == 'n' ? '\n' : text[at + 1];
      at += is_code ? 2 : 1;
    }
    plain += letter;
  }
  return plain;
}

Status read_config(const sharding::Spelling& spelling, Call& call) {
  using nlohmann::json;
  const json all = json::parse(unescaped(spelling.find({"backend_config"})), nullptr, false);
  const auto find = [&](const json& object, const char* key) -> const json& {
    static const json kNothing;
    return object.contains(key) ? object[key] : kNothing;
  };
  const json& config = find(all, "custom_call_config");
  const json& body = find(config, "body");
  if (!body.is_string() || !absl::Base64Unescape(body.get_ref<const std::string&>(), &call.bytecode))
    return bad_input("its backend_config holds no kernel; save all that as_text() returns, without cutting long lines");
  const auto is_set = [&](const char* key) { return find(config, key) == true; };
  call.communicates = is_set("has_communication");
  call.needs_entry_barrier = call.communicates && !config.contains("collective_id") && !is_set("skip_device_barrier");
  call.checks = {!is_set("disable_bounds_checks"), !is_set("disable_semaphore_checks")};
  for (const json& scoped : find(all, "scoped_memory_configs")) {
    if (find(scoped, "size").is_number_integer()) call.vmem_limit = scoped["size"].get<std::int64_t>();
  }
  return ok();
}

// Each alias names a result, unless there is only one, and then an operand.
Status read_aliases(const sharding::Spelling& spelling, Call& call) {
  call.aliases.assign(call.results.size(), -1);
  const std::string_view text = spelling.find({"output_operand_aliases", "output_to_operand_aliasing"});
  const std::string joined = replace_all(replace_all(text, "#stablehlo.", ")"), ">", "");
  for (const std::string_view alias : split(joined, ')')) {
    const std::vector<std::int64_t> numbers = sharding::numbers_in(alias);
    if (numbers.empty()) continue;
    const std::int64_t result = numbers.size() > 1 ? numbers[0] : 0;
    const std::int64_t operand = numbers.back();
    if (result < 0 || result >= count_of(call.results) || operand < 0 || operand >= count_of(call.operands) ||
        call.results[result].local_shape != call.operands[operand].local_shape ||
        call.results[result].dtype != call.operands[operand].dtype)
      return bad_input("an alias joins arrays that differ, or that do not exist");
    call.aliases[result] = static_cast<int>(operand);
  }
  return ok();
}

// Floats that have no short spelling are written as their bits, and long lists as their bytes.
std::vector<double> elements_in(std::string_view text, Dtype dtype, bool is_unsigned) {
  std::vector<double> values;
  const size_t width = bytes_of(dtype);
  const auto from_hex = [&](std::string_view digits) {
    std::uint32_t bits = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
    return bits;
  };
  if (text.starts_with("\"0x")) {
    for (size_t at = 3; at + 2 * width < text.size(); at += 2 * width)
      values.push_back(
          decode(dtype, is_unsigned, __builtin_bswap32(from_hex(text.substr(at, 2 * width)) << (32 - 8 * width))));
    return values;
  }
  for (const absl::string_view piece :
       absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar("[]{}, \n"), absl::SkipEmpty())) {
    const std::string_view number(piece.data(), piece.size());
    const std::optional<double> value =
        number.starts_with("0x") ? decode(dtype, is_unsigned, from_hex(number.substr(2))) : to_real(number);
    if (!value) return {};
    values.push_back(*value);
  }
  return values;
}

Result<Array> typed_array(const sharding::TensorType& type) {
  constexpr double kMostBytes = 0x1p41;
  Array array{.is_unsigned = type.dtype.starts_with('u'), .shape = type.shape, .local_shape = type.shape};
  const std::string_view bits = type.dtype.substr(std::min(type.dtype.find_first_not_of("sui"), type.dtype.size()));
  const std::map<std::string_view, Dtype> dtypes{
      {"8", Dtype::kInt8}, {"16", Dtype::kInt16}, {"32", Dtype::kInt32}, {"bf16", Dtype::kBf16}, {"f32", Dtype::kF32}};
  if (!dtypes.contains(bits)) return unsupported_dtype(type.dtype);
  if (type.elements() <= 0 || type.bytes() > kMostBytes)
    return bad_input("an array of {} is empty, or larger than any HBM", type.text());
  array.dtype = dtypes.at(bits);
  return array;
}

}  // namespace

Extents Array::corner(int device) const {
  Extents index(shape.size());
  if (is_stacked) index[0] = device * (local_shape.empty() ? 1 : local_shape[0]);
  for (size_t dim = 0; dim < split.size(); ++dim) index[dim] = mesh.shard_at(device, split[dim]) * local_shape[dim];
  return index;
}

std::string Array::type_text() const {
  return fmt::format("{}{}[{}]", is_unsigned ? "u" : "", name_of(dtype), fmt::join(shape, ", "));
}

std::string kernel_name_of(const sharding::Op& op) {
  const std::string name = core::printable(unescaped(op.spelling->find({"kernel_name"})));
  return name.empty() ? "kernel" : name;
}

CallFinder::CallFinder(const sharding::Program& program)
    : program_(&program), makers_(program.values.size()), is_used_(program.values.size()) {
  walk(program.functions[0].body, false);
}

void CallFinder::walk(const sharding::Region& region, bool is_manual) {
  for (const int value : region.returned) is_used_[value] = true;
  for (const sharding::Op& op : region.ops) {
    for (const int operand : op.operands) is_used_[operand] = true;
    for (const int result : op.results) makers_[result] = &op;
    if (op.spelling->calls_pallas()) ops_.push_back(&op);
    if (op.spelling->calls_pallas() && is_manual) manual_ops_.push_back(&op);
    for (const sharding::Region& inner : op.regions) walk(inner, is_manual || op.kind == OpKind::kManual);
    if (op.kind != OpKind::kManual || is_manual || op.entries.size() != op.operands.size()) continue;
    for (size_t index = 0; index < op.operands.size(); ++index)
      crossings_[op.regions[0].arguments[index]] = {origin_of(op.operands[index]), op.entries[index]};
    for (size_t index = 0; index < op.results.size(); ++index)
      crossings_.emplace(origin_of(op.regions[0].returned[index]), Crossing{op.results[index], op.results[index]});
  }
}

int CallFinder::origin_of(int value) const {
  while (makers_[value] != nullptr && makers_[value]->kind == OpKind::kConstraint &&
         makers_[value]->operands.size() == 1)
    value = makers_[value]->operands[0];
  return value;
}

std::vector<double> CallFinder::constant_of(int value, Dtype dtype, bool is_unsigned) const {
  const sharding::Op* maker = makers_[origin_of(value)];
  if (maker == nullptr) return {};
  const bool spreads =
      core::is_one_of(maker->kind, OpKind::kBroadcast, OpKind::kReshape) && maker->operands.size() == 1;
  if (spreads) maker = makers_[origin_of(maker->operands[0])];
  if (maker == nullptr || maker->kind != OpKind::kConstant) return {};
  std::vector<double> values = elements_in(maker->spelling->literal(), dtype, is_unsigned);
  return values.size() == 1 || count_of(values) == program_->type_of(value).elements() ? values : std::vector<double>();
}

Result<Array> CallFinder::array_of(int value, bool is_manual, int& outer) const {
  outer = origin_of(value);
  PODSIM_ASSIGN(Array array, typed_array(program_->type_of(value)));
  if (const auto crossing = crossings_.find(outer); crossing != crossings_.end()) {
    const sharding::Value& whole = program_->values[crossing->second.sharded];
    outer = crossing->second.outer;
    array.shape = whole.type.shape;
    array.mesh = program_->mesh_of(whole.sharding);
    for (const sharding::Dimension& dim : whole.sharding.dims) array.split.push_back(dim.axes);
    if (array.split.size() != array.shape.size() || local_shape(array.shape, whole.sharding) != array.local_shape ||
        array.mesh.devices() != program_->devices)
      return bad_input("the shard_map around it leaves some axes automatic; make all of them manual");
  }
  array.constant = constant_of(outer, array.dtype, array.is_unsigned);
  array.is_stacked =
      is_manual && array.constant.empty() && !crossings_.contains(origin_of(value)) && program_->devices > 1;
  if (array.is_stacked && array.shape.empty()) array.shape.push_back(1);
  if (array.is_stacked) array.shape[0] *= program_->devices;
  return array;
}

Result<Call> CallFinder::describe(const sharding::Op& op) const {
  Call call{kernel_name_of(op), fmt::format("{}:{}", program_->source->path, op.spelling->line), program_->devices};
  PODSIM_TRY(at(call.place, read_config(*op.spelling, call)));
  const bool is_manual = std::find(manual_ops_.begin(), manual_ops_.end(), &op) != manual_ops_.end();
  const sharding::Region& main = program_->functions[0].body;
  for (const bool are_results : {false, true}) {
    std::vector<Array>& arrays = are_results ? call.results : call.operands;
    const sharding::Values& own = are_results ? main.returned : main.arguments;
    std::vector<std::int64_t> numbers;
    bool are_all_own = true;
    for (const int value : are_results ? op.results : op.operands) {
      int outer = 0;
      PODSIM_ASSIGN(arrays.emplace_back(), at(call.place, array_of(value, is_manual, outer)));
      numbers.push_back(std::find_if(own.begin(), own.end(), [&](int one) { return origin_of(one) == outer; }) -
                        own.begin());
      if (!arrays.back().constant.empty() || !is_used_[value]) numbers.back() = -1;
      are_all_own &= numbers.back() < count_of(own);
    }
    for (int index = 0, used = 0; index < count_of(arrays); ++index) {
      if (numbers[index] < 0) continue;
      const int place = are_results ? used++ : index;
      arrays[index].name = fmt::format("{}{}", are_results ? "result" : "arg", are_all_own ? numbers[index] : place);
    }
    if (!are_results) call.has_computed_operands = !are_all_own;
  }
  PODSIM_TRY(at(call.place, read_aliases(*op.spelling, call)));
  return call;
}

}  // namespace podsim::pallas
