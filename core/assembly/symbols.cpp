#include "core/assembly/symbols.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>

#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::core {
namespace {

size_t assembly_word_length(std::string_view rest) {
  const bool is_decimal = rest.size() > 1 && absl::ascii_isdigit(rest[0]) && absl::ascii_tolower(rest[1]) != 'x';
  size_t length = 0;
  for (const char next : rest) {
    const bool is_exponent_sign =
        (next == '-' || next == '+') && is_decimal && absl::ascii_tolower(rest[length - 1]) == 'e';
    if (!absl::ascii_isalnum(next) && next != '_' && next != '.' && !is_exponent_sign) break;
    ++length;
  }
  return length;
}

using Sort = Symbol::Sort;

struct BinaryOperator {
  std::string_view symbol;
  int precedence;
};
constexpr std::array kOperators{BinaryOperator{"<<", 1}, BinaryOperator{">>", 1}, BinaryOperator{"+", 2},
                                BinaryOperator{"-", 2},  BinaryOperator{"*", 3},  BinaryOperator{"/", 3},
                                BinaryOperator{"%", 3}};

Result<std::int64_t> apply(char symbol, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  bool overflows = false;
  if (symbol == '+') overflows = __builtin_add_overflow(a, b, &result);
  if (symbol == '-') overflows = __builtin_sub_overflow(a, b, &result);
  if (symbol == '*') overflows = __builtin_mul_overflow(a, b, &result);
  if (symbol == '<' || symbol == '>') {
    if (b < 0 || b > 62) return bad_input("a shift by {}; shift by 0 to 62", b);
    return symbol == '<' ? apply('*', a, std::int64_t{1} << b) : a >> b;
  }
  if (symbol == '/' || symbol == '%') {
    if (b == 0) return bad_input("a division by zero");
    if (b == -1) return apply('*', a, symbol == '/' ? -1 : 0);
    result = symbol == '/' ? a / b : a % b;
  }
  if (overflows) return bad_input("the value does not fit in 64 bits");
  return result;
}

Result<std::int64_t> literal(std::string_view word) {
  if (const auto whole = to_integer(word)) return *whole;
  if (lower(word).starts_with("0x")) {
    std::uint64_t bits = 0;
    const auto [end, error] = std::from_chars(word.data() + 2, word.data() + word.size(), bits, 16);
    if (error == std::errc() && end == word.data() + word.size()) return static_cast<std::int64_t>(bits);
  }
  if (word.find('.') != std::string_view::npos && to_number(word)) {
    return bad_input("{} is not a whole number; real ones go in f32 instructions, such as vmov.f32", quote(word));
  }
  const Result<double> amount = parse_byte_amount(word);
  if (amount.ok() && *amount == std::floor(*amount)) return std::llround(*amount);
  return bad_input("{} is not a whole number that fits; write it like 4096, 0x1000 or 4KiB", quote(word));
}

}  // namespace

Symbols::Symbols(ProgramBuilder& builder) : builder_(&builder), program_(&builder.program()) {
  const Machine& machine = builder.machine();
  for (Register reg = 0; reg < kNowhere; ++reg) symbols_[register_name(reg)] = {Sort::kRegister, reg};
  for (int unit = 0; unit < machine.mxus; ++unit) symbols_[fmt::format("mxu{}", unit)] = {Sort::kMxu, unit};
  for (int unit = 0; unit < machine.xlus; ++unit) symbols_[fmt::format("xlu{}", unit)] = {Sort::kXlu, unit};
  for (int index = 0; index < count_of(kSpaceNames); ++index)
    symbols_[std::string(kSpaceNames[index])] = {Sort::kBuffer, index};
}

const Symbol* Symbols::find(std::string_view name) const {
  if (const auto exact = symbols_.find(std::string(name)); exact != symbols_.end()) return &exact->second;
  const auto built_in = symbols_.find(lower(name));
  return built_in != symbols_.end() && built_in->second.line == 0 ? &built_in->second : nullptr;
}

bool Symbols::is_next(Lexer& lexer, Sort sort) const {
  const Symbol* symbol = find(lexer.peek_word());
  return symbol != nullptr && symbol->sort == sort;
}

Status Symbols::define(std::string_view name, Symbol symbol) {
  if (name.empty() || absl::ascii_isdigit(name[0]) || name[0] == '.')
    return bad_input("expected a name, which starts with a letter");
  const auto [earlier, is_new] = symbols_.emplace(name, symbol);
  if (is_new) return ok();
  if (earlier->second.line == 0) return bad_input("{} is built in; choose another name", quote(name));
  return bad_input("{} is already defined on line {}; choose another name", quote(name), earlier->second.line);
}

Result<std::int64_t> Symbols::read(Lexer& lexer, Sort sort, std::string_view wanted) const {
  const std::string_view name = lexer.word();
  const Symbol* symbol = find(name);
  if (symbol != nullptr && symbol->sort == sort) return symbol->value;
  if (name.empty()) return bad_input("expected {}", wanted);
  std::vector<std::string> names;
  for (const auto& [known, other] : symbols_) {
    if (other.sort == sort || (sort == Sort::kConstant && other.sort == Sort::kRegister && other.line > 0))
      names.push_back(known);
  }
  std::sort(names.begin(), names.end());
  if (sort == Sort::kMxu || sort == Sort::kXlu)
    return bad_input("expected {}, not {}; this machine has {}", wanted, quote(name), listing(names, "and"));
  if (sort == Sort::kConstant && symbol != nullptr && symbol->sort == Sort::kRegister) {
    return bad_input("expected a constant, not the register {}; compute with registers in an instruction such as sadd",
                     quote(name));
  }
  if (symbol != nullptr || absl::ascii_isdigit(name[0])) return bad_input("expected {}, not {}", wanted, quote(name));
  if (name.size() > 1 && std::string_view("svm").find(name[0]) != std::string_view::npos &&
      to_integer(name.substr(1))) {
    return bad_input("there is no register {}; they are s0 to s31, v0 to v31 and m0 to m7", name);
  }
  const auto close = nearest(name, names);
  return bad_input("expected {}, but {} is not defined above; {}", wanted, quote(name),
                   close ? fmt::format("did you mean {}?", *close) : "define it first");
}

Result<std::int64_t> Symbols::primary(Lexer& lexer, int depth) const {
  if (depth > kMaxNesting) return bad_input("nested more than {} levels deep", kMaxNesting);
  if (lexer.take("-")) {
    PODSIM_ASSIGN(const std::int64_t value, primary(lexer, depth + 1));
    return apply('-', 0, value);
  }
  if (lexer.take("(")) {
    PODSIM_ASSIGN(const std::int64_t value, expression(lexer, 0, depth + 1));
    PODSIM_TRY(lexer.expect(")"));
    return value;
  }
  if (absl::ascii_isdigit(lexer.peek())) return literal(lexer.word());
  if (Lexer ahead = lexer; lower(ahead.word()) == "size" && ahead.take("(")) {
    lexer = ahead;
    PODSIM_ASSIGN(const std::int64_t buffer, read(lexer, Sort::kBuffer, "a buffer"));
    PODSIM_TRY(lexer.expect(")"));
    return program_->buffers[buffer].bytes;
  }
  return read(lexer, Sort::kConstant, "a constant");
}

Result<std::int64_t> Symbols::expression(Lexer& lexer, int least_precedence, int depth) const {
  PODSIM_ASSIGN(std::int64_t value, primary(lexer, depth));
  while (true) {
    const auto next = std::find_if(kOperators.begin(), kOperators.end(), [&](const BinaryOperator& candidate) {
      return candidate.precedence >= least_precedence && lexer.take(candidate.symbol);
    });
    if (next == kOperators.end()) return value;
    PODSIM_ASSIGN(const std::int64_t right, expression(lexer, next->precedence + 1, depth));
    PODSIM_ASSIGN(value, apply(next->symbol[0], value, right));
  }
}

Result<double> Symbols::real_primary(Lexer& lexer, int depth) const {
  if (depth > kMaxNesting) return bad_input("nested more than {} levels deep", kMaxNesting);
  if (lexer.take("-")) {
    PODSIM_ASSIGN(const double value, real_primary(lexer, depth + 1));
    return -value;
  }
  if (lexer.take("(")) {
    PODSIM_ASSIGN(const double value, number(lexer, depth + 1));
    PODSIM_TRY(lexer.expect(")"));
    return value;
  }
  const std::string word = lower(lexer.peek_word());
  if (const auto real = to_real(word); real && !word.starts_with("0x") && find(lexer.peek_word()) == nullptr) {
    lexer.word();
    return *real;
  }
  PODSIM_ASSIGN(const std::int64_t whole, primary(lexer, depth));
  return static_cast<double>(whole);
}

Result<double> Symbols::number(Lexer& lexer, int depth) const {
  double sum = -0.0;
  for (double sign = 1; sign != 0; sign = lexer.take("+") ? 1 : lexer.take("-") ? -1 : 0) {
    PODSIM_ASSIGN(double product, real_primary(lexer, depth));
    for (char next = lexer.peek(); lexer.take("*") || lexer.take("/"); next = lexer.peek()) {
      PODSIM_ASSIGN(const double factor, real_primary(lexer, depth));
      product = next == '*' ? product * factor : product / factor;
    }
    sum += sign * product;
  }
  return sum;
}

Result<Operand> Symbols::register_operand(Lexer& lexer, char type) {
  const bool takes_constant = type == 's' || type == 'i' || type == 'f';
  if (type == 'k' || (takes_constant && !is_next(lexer, Sort::kRegister))) {
    if (type == 'f') {
      PODSIM_ASSIGN(const double real, number(lexer));
      return Operand{type, builder_->constant(std::bit_cast<std::int64_t>(real))};
    }
    PODSIM_ASSIGN(const std::int64_t value, expression(lexer));
    if (type == 'i' && (value < INT32_MIN || value > UINT32_MAX))
      return bad_input("{} does not fit in a word of 32 bits", value);
    return Operand{type, builder_->constant(value)};
  }
  const char file = absl::ascii_tolower(type);
  const char* wanted = file == 's'   ? "a scalar register (s0 to s31)"
                       : file == 'm' ? "a mask register (m0 to m7)"
                                     : "a vector register (v0 to v31)";
  const std::string_view name = lexer.peek_word();
  PODSIM_ASSIGN(const std::int64_t reg, read(lexer, Sort::kRegister, wanted));
  const char found = reg < kFirstMask ? 'v' : reg < kFirstScalar ? 'm' : 's';
  const bool fits = found == file || ((type == 'i' || type == 'f') && found != 'm');
  if (!fits) return bad_input("expected {}, not {}", wanted, quote(name));
  if (type == 'S' && reg >= kFirstReadOnly) return bad_input("{} is read-only; write to s0 to s31", name);
  return Operand{type, static_cast<Register>(reg)};
}

// NAME, NAME[constant], NAME[register] or NAME[register + constant]
Result<Operand> Symbols::indexed_operand(Lexer& lexer, char type) {
  PODSIM_ASSIGN(const std::int64_t index,
                type == 'e' ? read(lexer, Sort::kSemaphore, "a semaphore") : read(lexer, Sort::kBuffer, "a buffer"));
  if (type != 'e') {
    const Buffer& buffer = program_->buffers[index];
    const Space needed = type == 'w'   ? Space::kVmem
                         : type == 'c' ? Space::kCmem
                         : type == 'n' ? Space::kSmem
                                       : buffer.space;
    if (buffer.space != needed) {
      return bad_input("{} is in {}, but this needs a buffer in {}; copy it there with dma", buffer.name,
                       title_of(buffer.space), title_of(needed));
    }
    if (buffer.bytes == 0) return bad_input("this machine has no {}; use another memory", title_of(buffer.space));
  }
  Operand operand{.type = type, .index = static_cast<int>(index)};
  if (!lexer.take("[")) return operand;
  if (is_next(lexer, Sort::kRegister)) {
    PODSIM_ASSIGN(const Operand base, register_operand(lexer, 's'));
    operand.reg = base.reg;
    if (lexer.peek() == '-' || lexer.take("+")) {
      PODSIM_ASSIGN(operand.offset, expression(lexer));
    }
  } else {
    PODSIM_ASSIGN(operand.offset, expression(lexer));
  }
  if (!lexer.expect("]").ok())
    return bad_input("expected ']'; an index is a register, a constant, or a register plus a constant");
  return operand;
}

char Symbols::printed_type(Lexer& lexer) const {
  if (lexer.peek() == '"') return 't';
  if (is_next(lexer, Sort::kBuffer)) return 'a';
  if (!is_next(lexer, Sort::kRegister)) return 's';
  const std::int64_t reg = find(lexer.peek_word())->value;
  return reg < kFirstMask ? 'v' : reg < kFirstScalar ? 'm' : 's';
}

Result<Operand> Symbols::operand(Lexer& lexer, char type) {
  if (type == 'p') type = printed_type(lexer);
  if (type == 't') {
    lexer.mark();
    if (lexer.peek() != '"') return bad_input("expected text in double quotes");
    PODSIM_ASSIGN(const std::string_view quoted, lexer.quoted());
    return builder_->text(quoted);
  }
  if (type == 'x' || type == 'u') {
    PODSIM_ASSIGN(const std::int64_t unit,
                  type == 'x' ? read(lexer, Sort::kMxu, "an MXU") : read(lexer, Sort::kXlu, "an XLU"));
    return Operand{.type = type, .index = static_cast<int>(unit)};
  }
  return std::string_view("awcne").find(type) != std::string_view::npos ? indexed_operand(lexer, type)
                                                                        : register_operand(lexer, type);
}

Lexer lexer_for(std::string_view line) {
  static constexpr Syntax kSyntax{"#;", false, assembly_word_length};
  return {line, kSyntax};
}

}  // namespace podsim::core
