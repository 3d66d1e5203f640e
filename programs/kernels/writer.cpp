#include "programs/kernels/writer.h"

namespace podsim::kernels {
namespace {

Number joined(std::int64_t value, const Number& a, char sign, const Number& b) {
  const int binding = sign == '+' || sign == '-' ? 0 : 1;
  const auto text = [](const Number& number, bool is_loose) {
    return is_loose ? "(" + number.text + ")" : number.text;
  };
  const bool regroups = sign == '+' || (sign == '*' && b.text.find('/') == std::string::npos);
  return {
      value,
      fmt::format("{} {} {}", text(a, a.binding < binding), sign, text(b, b.binding < binding + (regroups ? 0 : 1))),
      binding};
}

Reg register_numbered(core::Register number) { return {number, core::register_name(number)}; }

}  // namespace

Number operator+(const Number& a, const Number& b) { return joined(a.value + b.value, a, '+', b); }
Number operator-(const Number& a, const Number& b) { return joined(a.value - b.value, a, '-', b); }
Number operator*(const Number& a, const Number& b) { return joined(a.value * b.value, a, '*', b); }
Number operator/(const Number& a, const Number& b) { return joined(a.value / b.value, a, '/', b); }

Reg v(int number) { return register_numbered(number); }
Reg m(int number) { return register_numbered(core::kFirstMask + number); }
Reg read_only(std::string_view name) { return register_numbered(core::read_only_register(name)); }
Term mxu(int number) { return {{.index = number}, fmt::format("mxu{}", number)}; }
Term xlu(int number) { return {{.index = number}, fmt::format("xlu{}", number)}; }

Term operator+(const Reg& reg, const Number& offset) {
  return {{.reg = reg.number, .offset = offset.value}, fmt::format("{} + {}", reg.name, offset.text)};
}

Term Place::operator[](const Term& at) const {
  return {{.reg = at.operand.reg, .index = index, .offset = at.constant.value_or(at.operand.offset)},
          fmt::format("{}[{}]", name, at.text)};
}

void Writer::add_line(const std::string& text, bool is_at_margin) {
  builder_.program().lines.push_back(std::string(is_at_margin ? 0 : 2 * (loops_.size() + 1), ' ') + text);
}

void Writer::cores(std::int64_t count) {
  add_line(fmt::format(".cores {}", count), true);
  builder_.program().cores = static_cast<int>(count);
}

Number Writer::constant(const std::string& name, const Number& value) {
  add_line(fmt::format(".const {} = {}", name, value.text), true);
  return {value.value, name};
}

Reg Writer::scalar(const std::string& name) {
  PODSIM_CHECK(next_scalar_ < core::kFirstReadOnly);
  add_line(fmt::format(".reg {} = {}", name, core::register_name(next_scalar_)), true);
  return {next_scalar_++, name};
}

Place Writer::add_buffer(const std::string& name, core::Space space, core::Element element, std::int64_t bytes,
                         const std::string& size) {
  add_line(fmt::format(".buffer {} {} {}", name, core::kSpaceNames[static_cast<int>(space)], size), true);
  std::vector<core::Buffer>& buffers = builder_.program().buffers;
  buffers.push_back({.name = name, .space = space, .element = element, .line = line()});
  status_.Update(builder_.place(buffers.back(), static_cast<double>(bytes)));
  return {count_of(buffers) - 1, name};
}

Place Writer::buffer(const std::string& name, core::Space space, const Number& bytes) {
  return add_buffer(name, space, core::Element::kF32, bytes.value, bytes.text);
}

Place Writer::buffer(const std::string& name, core::Space space, core::Element element, const Number& count) {
  return add_buffer(name, space, element, count.value * type_of(element).bytes,
                    fmt::format("{}[{}]", type_of(element).name, count.text));
}

Number Writer::size_of(const Place& buffer) const {
  return {builder_.program().buffers[buffer.index].bytes, fmt::format("size({})", buffer.name)};
}

Place Writer::add_semaphores(const std::string& name, const Number& count, core::Semaphore::Checked checked) {
  add_line(fmt::format(".{} {}{}", checked == core::Semaphore::Checked::kNotAtAll ? "barrier" : "sem", name,
                       count.text == "1" ? "" : "[" + count.text + "]"),
           true);
  status_.Update(builder_.add_semaphore(name, count.value, checked));
  return {count_of(builder_.program().semaphores) - 1, name};
}

Place Writer::semaphores(const std::string& name, const Number& count) {
  return add_semaphores(name, count, core::Semaphore::Checked::kAtEachExit);
}
Place Writer::barrier(const std::string& name, const Number& count) {
  return add_semaphores(name, count, core::Semaphore::Checked::kNotAtAll);
}

core::Operand Writer::label_named(const std::string& name) {
  const auto [entry, is_new] = labels_.try_emplace(name);
  return is_new ? entry->second = builder_.new_label() : entry->second;
}

void Writer::add_instruction(Op op, const std::vector<Term>& terms) {
  std::string_view signature = opcode(op).signature;
  std::vector<core::Operand> operands;
  for (const Term& term : terms) {
    signature.remove_prefix(signature[0] == '?' ? 1 : 0);
    core::Operand& operand = operands.emplace_back(signature[0] == 'l' ? label_named(term.text) : term.operand);
    operand.type = signature[0] == 'p' ? 's' : signature[0];
    signature.remove_prefix(1);
    if (term.constant)
      operand.reg = builder_.constant(
          operand.type == 'f' ? std::bit_cast<std::int64_t>(static_cast<double>(*term.constant)) : *term.constant);
  }
  builder_.add(op, operands, line());
}

void Writer::add(Op op, const std::vector<Term>& terms) {
  std::string text(opcode(op).name);
  for (const Term& term : terms) text += (&term == terms.data() ? " " : ", ") + term.text;
  add_line(text, false);
  add_instruction(op, terms);
}

void Writer::label(const std::string& name) {
  add_line(name + ":", true);
  builder_.bind(label_named(name));
}

void Writer::loop(const Reg& counter, const Term& first, const Term& end, const Term& step) {
  add_line(
      fmt::format("for {}, {}, {}{}", counter.name, first.text, end.text, step.text == "1" ? "" : ", " + step.text),
      false);
  const std::string name = loops_.emplace_back(Loop{counter, end, step, fmt::format("loop {}", line())}).name;
  add_instruction(Op::kSmov, {counter, first});
  add_instruction(Op::kBge, {counter, end, (name + " ends").c_str()});
  builder_.bind(label_named(name));
}

void Writer::end_loop() {
  const Loop loop = loops_.back();
  loops_.pop_back();
  add_line("end", false);
  add_instruction(Op::kSadd, {loop.counter, loop.counter, loop.step});
  add_instruction(Op::kBlt, {loop.counter, loop.end, loop.name.c_str()});
  builder_.bind(label_named(loop.name + " ends"));
}

Result<core::Program> Writer::finish() && {
  PODSIM_TRY(core::check_programmable(builder_.machine()));
  PODSIM_TRY(status_);
  const int last = line();
  return std::move(builder_).finish(last);
}

}  // namespace podsim::kernels
