#include "programs/mlir/mlir_syntax.h"

#include <absl/strings/ascii.h>

#include "programs/mlir/readers.h"

namespace podsim::sharding {
namespace {

// [1] x [0], [b, f]x[i, o]->[b, f], {stride = [1]}, BACKWARD, dense<1>
std::string_view read_pretty_value(Cursor& cursor) {
  const char* start = cursor.here();
  do {
    cursor.take("#");
    const bool has_word = cursor.peek() == '"' ? !cursor.string().empty() : !cursor.word().empty();
    if (!has_word || cursor.touches('<')) cursor.group();
  } while (cursor.since(start).ends_with(']') &&
           (cursor.take("->") || ((cursor.sees("x [") || cursor.sees("x[")) && cursor.take("x"))));
  return cursor.since(start);
}

// Whether what comes is (%name: type, ...).
bool sees_arguments(Cursor ahead) {
  return ahead.take("(") && (ahead.sees(")") || (ahead.take("%") && !ahead.word().empty() && ahead.sees(":")));
}

}  // namespace

// Tokens and tuples are taken for scalars.
TensorType read_type(Cursor& cursor) {
  const char* start = cursor.here();
  TensorType type;
  if (!cursor.take("tensor<")) {
    if (!cursor.take("!") && !cursor.sees("tuple<")) cursor.fail("a type, such as tensor<8x128xf32>");
    cursor.word();
    if (cursor.touches('<')) cursor.group();
    type.dtype = cursor.since(start);
    return type;
  }
  for (std::int64_t elements = 1; absl::ascii_isdigit(cursor.peek()); cursor.expect("x")) {
    elements *=
        std::max<std::int64_t>(1, type.shape.emplace_back(cursor.integer(0, kMostElements / elements, "a size")));
    if (type.rank() > kMostDimensions)
      cursor.refuse(start, fmt::format("a tensor has at most {} dimensions", kMostDimensions));
  }
  if (cursor.peek() == '?' || cursor.peek() == '*')
    cursor.refuse(cursor.here(), "a size is not known; lower the program with fixed shapes");
  type.dtype = cursor.item();
  if (cursor.take(",")) cursor.item();
  cursor.expect(">");
  return type;
}

std::vector<TensorType> read_types(Cursor& cursor) {
  std::vector<TensorType> types;
  const auto read = [&] { types.push_back(read_type(cursor)); };
  cursor.one_or_list("(", ")", read);
  return types;
}

std::vector<TensorType> read_signature(Cursor& cursor, size_t results, Spelling& spelling,
                                       std::vector<TensorType>& operands) {
  const char* start = cursor.here();
  const bool has_brackets = cursor.peek() == '(';
  std::vector<TensorType> types = read_types(cursor);
  while (!has_brackets && cursor.take(",")) types.push_back(read_type(cursor));
  if (has_brackets || cursor.sees("->")) {
    cursor.expect("->");
    operands = std::exchange(types, read_types(cursor));
    spelling.types = has_brackets ? Spelling::Types::kFunction : Spelling::Types::kArrow;
  } else if (types.size() >= results) {
    if (types.size() == results || results == 0) spelling.types = Spelling::Types::kResults;
    types.erase(types.begin(), types.end() - static_cast<std::ptrdiff_t>(results));
  }
  if (types.size() != results && results > 0)
    cursor.refuse(start, fmt::format("expected the types of {} results, not of {}", results, types.size()));
  return types;
}

void read_dictionary(Cursor& cursor, bool is_own, std::vector<Spelling::Attribute>& attributes) {
  cursor.list("{", "}", [&] {
    const std::string_view key = cursor.peek() == '"' ? cursor.string() : cursor.word();
    if (key.empty()) cursor.fail("an attribute's name");
    attributes.push_back({key, cursor.take("=") ? cursor.item() : std::string_view(), is_own});
  });
}

std::string_view skip_location(Cursor& cursor) {
  return cursor.sees("loc(") && cursor.take("loc") ? cursor.group() : std::string_view();
}

void read_pretty_head(Cursor& cursor, Spelling& spelling, absl::FunctionRef<void()> read_operand) {
  const char* start = spelling.name.data();
  spelling.head = spelling.name;
  for (int depth = 0; cursor.ok() && (depth > 0 || cursor.peek() != ':');) {
    const char next = cursor.peek();
    if (next == '(' && !spelling.find({"manual_axes"}).empty() && sees_arguments(cursor)) return;
    // sdy.all_reduce has a set of axes where others have a dictionary.
    if (next == '{' && !cursor.sees("{\"") && !cursor.sees("{}")) {
      read_dictionary(cursor, true, spelling.attributes);
      continue;
    }
    if (next == '%') {
      read_operand();
    } else if (next == '(' || (depth > 0 && (next == ')' || next == ':')) || next == ',') {
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
      cursor.take({&next, 1});
    } else if (next == '@') {
      spelling.attributes.push_back({"callee", cursor.symbol()});
    } else if (next == '<' || next == '[' || next == '{') {
      spelling.attributes.push_back({next == '<' ? "sharding" : "ranges", cursor.group()});
    } else if (next == '"') {
      cursor.string();
    } else if (const std::string_view word = cursor.word(); word.empty()) {
      cursor.fail("an operand, an attribute, or ':' and the types");
    } else if (cursor.touches('<')) {
      cursor.group();
      spelling.attributes.push_back({"value", cursor.since(word.data())});
    } else if (cursor.take("=")) {
      spelling.attributes.push_back({word, read_pretty_value(cursor)});
    } else {
      spelling.attributes.push_back({"direction", word});
    }
    spelling.head = cursor.since(start);
  }
}

}  // namespace podsim::sharding
