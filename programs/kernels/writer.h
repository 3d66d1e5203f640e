// Writes a built-in kernel: its program, through the builder, and beside each instruction a line of assembly that says
// the same with the kernel's own names. `--emit asm` and `--listing` show those lines.
//
//   const Number tile = out.constant("TILE", 4096);
//   const Place x = out.buffer("x", Space::kVmem, 2 * tile);
//   const Reg at = out.scalar("at");
//   out(Op::kVld, v(0), x[at + tile]);   // vld v0, x[at + TILE]
#pragma once

#include <map>

#include "core/builder.h"

namespace podsim::kernels {

using core::Op;

// A constant, with the expression that it is written as.
struct Number {
  Number(std::int64_t own) : value(own), text(std::to_string(own)) {}
  Number(std::int64_t own, std::string spelling, int binds = 2)
      : value(own), text(std::move(spelling)), binding(binds) {}

  std::int64_t value;
  std::string text;
  int binding = 2;  // 0 for a sum, 1 for a product
};
Number operator+(const Number& a, const Number& b);
Number operator-(const Number& a, const Number& b);
Number operator*(const Number& a, const Number& b);
Number operator/(const Number& a, const Number& b);

struct Reg {
  core::Register number = core::kZero;
  std::string name;
};
Reg v(int number);
Reg m(int number);
// Such as "core".
Reg read_only(std::string_view name);

// An operand, with its text. Its type comes from the instruction.
struct Term {
  Term(std::int64_t number) : Term(Number(number)) {}
  Term(int number) : Term(Number(number)) {}
  Term(const Number& number) : constant(number.value), text(number.text) {}
  Term(const Reg& reg) : operand{.reg = reg.number}, text(reg.name) {}
  Term(const char* label) : text(label) {}
  Term(core::Operand own, std::string spelling) : operand(own), text(std::move(spelling)) {}

  core::Operand operand{};
  std::optional<std::int64_t> constant;
  std::string text;
};
Term operator+(const Reg& reg, const Number& offset);
Term mxu(int number);
Term xlu(int number);

// A buffer, or an array of semaphores.
struct Place {
  operator Term() const { return {{.index = index}, name}; }
  // At a register, a constant, or their sum.
  Term operator[](const Term& at) const;

  int index = 0;
  std::string name;
};

class Writer {
 public:
  explicit Writer(const Machine& machine) : builder_(machine, "") {}

  void comment(const std::string& text) { add_line(text.empty() ? "" : "# " + text, builder_.program().code.empty()); }
  void cores(std::int64_t count);
  Number constant(const std::string& name, const Number& value);
  // The next scalar register that has no name yet.
  Reg scalar(const std::string& name);
  Place buffer(const std::string& name, core::Space space, const Number& bytes);
  Place buffer(const std::string& name, core::Space space, core::Element element, const Number& count);
  Number size_of(const Place& buffer) const;
  Place semaphores(const std::string& name, const Number& count = 1);
  Place barrier(const std::string& name, const Number& count = 1);

  template <typename... Terms>
  void operator()(Op op, const Terms&... terms) {
    add(op, {Term(terms)...});
  }
  void add(Op op, const std::vector<Term>& terms);
  // At the end of the last line.
  void remark(const std::string& text) { builder_.program().lines.back() += "  # " + text; }
  void label(const std::string& name);
  void loop(const Reg& counter, const Term& first, const Term& end, const Term& step = 1);
  void end_loop();

  Result<core::Program> finish() &&;

 private:
  struct Loop {
    Reg counter;
    Term end;
    Term step;
    std::string name;
  };

  void add_line(const std::string& text, bool is_at_margin);
  void add_instruction(Op op, const std::vector<Term>& terms);
  Place add_buffer(const std::string& name, core::Space space, core::Element element, std::int64_t bytes,
                   const std::string& size);
  Place add_semaphores(const std::string& name, const Number& count, core::Semaphore::Checked checked);
  core::Operand label_named(const std::string& name);
  int line() const { return count_of(builder_.program().lines); }

  core::ProgramBuilder builder_;
  Status status_;
  std::map<std::string, core::Operand> labels_;
  std::vector<Loop> loops_;
  core::Register next_scalar_ = core::kFirstScalar;
};

}  // namespace podsim::kernels
