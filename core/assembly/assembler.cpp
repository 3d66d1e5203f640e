#include "core/assembly/assembler.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace podsim::core {
namespace {

constexpr size_t kMostErrors = 10;
constexpr size_t kMostLines = 4'000'000;

// An instruction without its type, another assembler's word for the end, or a slip.
std::optional<std::string> meant_by(const std::string& name) {
  std::vector<std::string> typed = names_of(opcodes());
  std::erase_if(typed, [&](const std::string& known) { return !known.starts_with(name + "."); });
  if (!typed.empty()) return listing(typed);
  if (name == "halt" || name == "ret" || name == "stop") return "exit";
  return nearest(name, names_of(opcodes()));
}

class Assembler {
 public:
  Assembler(const Machine& machine, std::string name, const ConstantValues& values)
      : builder_(machine, std::move(name)), symbols_(builder_), directives_(builder_, symbols_, values) {
    for (const Opcode& row : opcodes()) opcode_named_[std::string(row.name)] = &row;
  }

  Result<Program> run(LineReader& lines) {
    while (errors_.size() < kMostErrors) {
      PODSIM_ASSIGN(const bool more, lines.next());
      if (!more) break;
      if (program_.lines.size() == kMostLines)
        return bad_input("{}: more than {}; use loops", lines.place(), counted(kMostLines, "line"));
      program_.lines.emplace_back(lines.line());
      Lexer lexer = lexer_for(lines.line());
      if (const Status status = read_line(lexer); !status.ok()) complain(line(), lexer.column(), message_of(status));
    }
    if (errors_.size() < kMostErrors) resolve_labels();
    if (errors_.empty() && program_.code.empty())
      return bad_input("{}: no instructions; write some, such as `print \"hello\"`", lines.place());
    if (!errors_.empty()) return all_errors();
    PODSIM_TRY(directives_.check_values_used());
    return std::move(builder_).finish(line());
  }

 private:
  struct Label {
    Operand operand;
    bool is_bound = false;
  };
  struct Reference {
    std::string label;
    int line;
    size_t column;
  };
  struct Loop {
    Operand counter;
    Operand end;
    Operand step;
    int line;
    Operand body;
    Operand after;
  };

  int line() const { return count_of(program_.lines); }

  // A long line is shown from a little before the mistake.
  void complain(int number, size_t column, const std::string& message) {
    constexpr size_t kShown = 120;
    const size_t first = column > kShown ? column - kShown / 2 : 0;
    const std::string shown = printable(program_.lines[number - 1].substr(first, kShown));
    errors_.emplace_back(number, fmt::format("{}:{}:{}: {}\n    {}\n    {:>{}}", program_.name, number, column + 1,
                                             message, shown, '^', column - first + 1));
  }

  Status all_errors() {
    std::stable_sort(errors_.begin(), errors_.end(), [](auto& a, auto& b) { return a.first < b.first; });
    std::vector<std::string> texts;
    for (const auto& [number, text] : errors_) texts.push_back(text);
    return bad_input("{}{}", fmt::join(texts, "\n"), errors_.size() >= kMostErrors ? "\nThere may be more." : "");
  }

  Status read_line(Lexer& lexer) {
    if (lexer.at_end()) return ok();
    std::string_view word = lexer.word();
    if (!word.empty() && lexer.take(":")) {
      Label& label = label_named(std::string(word));
      if (std::exchange(label.is_bound, true))
        return bad_input("the label {} is already defined; choose another name", quote(word));
      builder_.bind(label.operand);
      if (lexer.at_end()) return ok();
      word = lexer.word();
    }
    if (word.empty()) return bad_input("expected an instruction, a label or a directive");
    const std::string name = lower(word);
    if (name.starts_with('.')) {
      PODSIM_TRY(directives_.read(name, lexer, line()));
    } else {
      PODSIM_TRY(name == "for" ? open_loop(lexer) : name == "end" ? close_loop() : read_instruction(name, lexer));
    }
    lexer.mark();
    return lexer.at_end() ? ok() : bad_input("expected the end of the line; a comment starts with #");
  }

  Result<std::vector<Operand>> read_operands(Lexer& lexer, std::string_view signature, const std::string& form) {
    std::vector<Operand> operands;
    bool optional = false;
    for (const char type : signature) {
      optional |= type == '?';
      if (type == '?') continue;
      lexer.mark();
      if (lexer.at_end() && optional) return operands;
      if (lexer.at_end()) return bad_input("an operand is missing; the form is `{}`", form);
      if (!operands.empty() && !lexer.take(","))
        return bad_input("expected a comma; the form is `{}`, and only constants can be calculated with", form);
      if (type == 'l') {
        const size_t column = lexer.mark();
        references_.push_back({std::string(lexer.word()), line(), column});
        operands.push_back(label_named(references_.back().label).operand);
      } else {
        PODSIM_ASSIGN(operands.emplace_back(), symbols_.operand(lexer, type));
      }
    }
    lexer.mark();
    if (std::string_view("+-*").find(lexer.peek()) != std::string_view::npos)
      return bad_input("only constants can be calculated with; use sadd or smul on registers");
    if (lexer.peek() == ',') return bad_input("too many operands; the form is `{}`", form);
    return operands;
  }

  Status read_instruction(const std::string& name, Lexer& lexer) {
    const auto found = opcode_named_.find(name);
    if (found == opcode_named_.end()) {
      const auto close = meant_by(name);
      return bad_input("unknown instruction {}; {}", quote(name),
                       close ? fmt::format("did you mean {}?", *close) : "`podsim list instructions` gives them all");
    }
    const Opcode& row = *found->second;
    PODSIM_ASSIGN(const std::vector<Operand> operands, read_operands(lexer, row.signature, usage(row)));
    PODSIM_TRY(check_constants(row.op, operands));
    builder_.add(row.op, operands, line());
    return ok();
  }

  Status check_constants(Op op, const std::vector<Operand>& operands) const {
    constexpr std::int64_t kLongestStride = std::int64_t{1} << 40;
    const auto constant = [&](int index) { return program_.constants[operands[index].reg - kZero]; };
    if (moves_rows(op)) {
      const auto [bytes, rows, stride] = std::tuple(constant(2), constant(3), constant(4));
      if (!is_one_of(bytes, 128, 256, 512) || rows < 1 || rows > kVectorBytes / bytes)
        return bad_input("a register holds 1 to 8 rows of 512 bytes, to 16 of 256, or to 32 of 128");
      if (stride < 0 || stride > kLongestStride || stride % bytes != 0)
        return bad_input("give a stride that is a multiple of the row's {} bytes, from 0 to 2^40", bytes);
    }
    if (is_one_of(op, Op::kVzip, Op::kVunzip) && !is_one_of(constant(2), 2, 4)) return bad_input("give 2 or 4 rows");
    const int parts = op == Op::kVunpack16 ? 2 : op == Op::kVunpack8 ? 4 : 0;
    return parts == 0 || (constant(2) >= 0 && constant(2) < parts) ? ok()
                                                                   : bad_input("give a part from 0 to {}", parts - 1);
  }

  Label& label_named(const std::string& name) {
    const auto [entry, is_new] = labels_.try_emplace(name);
    if (is_new) entry->second.operand = builder_.new_label();
    return entry->second;
  }

  static Operand as_read(const Operand& counter) { return {'s', counter.reg}; }

  // A loop that cannot be read is opened all the same, so that its `end` is no second mistake.
  Status open_loop(Lexer& lexer) {
    const Operand one{'s', builder_.constant(1)};
    loops_.push_back({{'S', kNowhere}, one, one, line()});
    if (loops_.size() > kMaxNesting) return bad_input("nested more than {} levels deep", kMaxNesting);
    PODSIM_ASSIGN(const std::vector<Operand> operands, read_operands(lexer, "Sss?s", "for sd, first, end[, step]"));
    const Operand step = operands.size() > 3 ? operands[3] : one;
    if (step.reg >= kZero && program_.constants[step.reg - kZero] <= 0)
      return bad_input("a loop counts up; give a positive step");
    for (const Loop& outer : loops_) {
      if (outer.counter.reg == operands[0].reg)
        return bad_input("the loop on line {} counts in the same register; take another", outer.line);
    }
    const Loop& loop =
        loops_.back() = {operands[0], operands[2], step, line(), builder_.new_label(), builder_.new_label()};
    builder_.add(Op::kSmov, {loop.counter, operands[1]}, line());
    builder_.add(Op::kBge, {as_read(loop.counter), loop.end, loop.after}, line());
    builder_.bind(loop.body);
    return ok();
  }

  Status close_loop() {
    if (loops_.empty()) return bad_input("this `end` has no `for`; `exit` ends a program");
    const Loop loop = loops_.back();
    loops_.pop_back();
    if (loop.counter.reg == kNowhere) return ok();
    builder_.add(Op::kSadd, {loop.counter, as_read(loop.counter), loop.step}, line());
    builder_.add(Op::kBlt, {as_read(loop.counter), loop.end, loop.body}, line());
    builder_.bind(loop.after);
    return ok();
  }

  void resolve_labels() {
    if (!loops_.empty())
      complain(loops_.back().line, lexer_for(program_.lines[loops_.back().line - 1]).mark(),
               "this `for` has no `end`; add one");
    for (const Reference& reference : references_) {
      if (!labels_.at(reference.label).is_bound && errors_.size() < kMostErrors) {
        std::vector<std::string> names;
        for (const auto& [name, label] : labels_) {
          if (label.is_bound) names.push_back(name);
        }
        const auto close = nearest(reference.label, names);
        complain(
            reference.line, reference.column,
            fmt::format("unknown label {}; {}", quote(reference.label),
                        close ? fmt::format("did you mean {}?", *close) : "define it with a colon after its name"));
      }
    }
  }

  ProgramBuilder builder_;
  Program& program_ = builder_.program();
  Symbols symbols_;
  Directives directives_;
  absl::flat_hash_map<std::string, const Opcode*> opcode_named_;
  std::map<std::string, Label> labels_;
  std::vector<Reference> references_;
  std::vector<Loop> loops_;
  std::vector<std::pair<int, std::string>> errors_;
};

}  // namespace

Result<Program> assemble(const Machine& machine, LineReader lines, const ConstantValues& values) {
  PODSIM_TRY(check_programmable(machine));
  return Assembler(machine, lines.path(), values).run(lines);
}

}  // namespace podsim::core
