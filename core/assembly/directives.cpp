#include "core/assembly/directives.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "base/text.h"

namespace podsim::core {

Status switch_off(Checks& checks, std::string_view name) {
  if (!same_name(name, "bounds") && !same_name(name, "semaphores"))
    return unknown_name("check", name, {"bounds", "semaphores"});
  (same_name(name, "bounds") ? checks.bounds : checks.semaphores) = false;
  return ok();
}

Status Directives::read(std::string_view name, Lexer& lexer, int line) {
  struct Directive {
    std::string_view name;
    Status (Directives::*read)(Lexer&);
    std::string_view example;
  };
  static constexpr std::array kDirectives{Directive{".const", &Directives::constant, "TILE = 64KiB"},
                                          Directive{".reg", &Directives::alias, "offset = s1"},
                                          Directive{".buffer", &Directives::buffer, "x hbm f32[1024]"},
                                          Directive{".sem", &Directives::semaphore, "done[2]"},
                                          Directive{".barrier", &Directives::barrier, "ready"},
                                          Directive{".checked_barrier", &Directives::checked_barrier, "ready"},
                                          Directive{".table", &Directives::table, "plan, 0: 1, 2, 3"},
                                          Directive{".launch_id", &Directives::launch_id, "7"},
                                          Directive{".fill", &Directives::fill, "x iota"},
                                          Directive{".cores", &Directives::cores, "2"},
                                          Directive{".unchecked", &Directives::unchecked, "bounds"}};
  line_ = line;
  PODSIM_ASSIGN(const Directive* directive, find_named(kDirectives, "directive", name));
  Status status = (this->*directive->read)(lexer);
  if (!message_of(status).starts_with("expected")) return status;
  return bad_input("{} (as in `{} {}`)", message_of(status), directive->name, directive->example);
}

Status Directives::define(Lexer& lexer, std::string_view name, size_t column, Symbol::Sort sort, std::int64_t value) {
  lexer.point_at(column);
  return symbols_->define(name, {sort, value, line_});
}

Status Directives::constant(Lexer& lexer) {
  const size_t column = lexer.mark();
  const std::string name(lexer.word());
  if (!lexer.take("=")) lexer.take(",");
  PODSIM_ASSIGN(std::int64_t value, symbols_->expression(lexer));
  if (const auto given = values_->find(name); given != values_->end()) {
    Lexer outside = lexer_for(given->second);
    const Result<std::int64_t> other = symbols_->expression(outside);
    if (!other.ok() || !outside.at_end())
      return bad_input("the value given for {}, {}, is not a whole number", name, quote(given->second));
    value = *other;
  }
  constant_names_.push_back(name);
  return define(lexer, name, column, Symbol::Sort::kConstant, value);
}

Status Directives::check_values_used() const {
  for (const auto& [name, value] : *values_) {
    if (std::find(constant_names_.begin(), constant_names_.end(), name) != constant_names_.end()) continue;
    if (constant_names_.empty())
      return bad_input("{} has no .const for {} to set; add one", program_->name, quote(name));
    return at(program_->name, unknown_name("constant", name, constant_names_));
  }
  return ok();
}

Status Directives::alias(Lexer& lexer) {
  const size_t column = lexer.mark();
  const std::string_view name = lexer.word();
  if (!lexer.take("=")) lexer.take(",");
  PODSIM_ASSIGN(const std::int64_t reg, symbols_->read(lexer, Symbol::Sort::kRegister, "a register"));
  return define(lexer, name, column, Symbol::Sort::kRegister, reg);
}

// The name is defined even if the rest is wrong, so that its uses are no further mistakes.
Status Directives::buffer(Lexer& lexer) {
  const size_t column = lexer.mark();
  const std::string name(lexer.word());
  PODSIM_TRY(define(lexer, name, column, Symbol::Sort::kBuffer, count_of(program_->buffers)));
  program_->buffers.push_back({.name = name, .space = Space::kVmem, .bytes = kGranuleBytes, .line = line_});
  return place_buffer(lexer, program_->buffers.back());
}

Status Directives::place_buffer(Lexer& lexer, Buffer& buffer) {
  lexer.take(",");
  const std::string space = lower(lexer.word());
  const auto named = std::find(kSpaceNames.begin(), kSpaceNames.end(), space);
  if (named == kSpaceNames.end()) return bad_input("expected a memory: hbm, cmem, vmem or smem");
  buffer.space = static_cast<Space>(named - kSpaceNames.begin());
  lexer.take(",");
  const size_t size_column = lexer.mark();
  const auto type = find_named(kElementTypes, "type", lexer.peek_word());
  if (size_of(*machine_, buffer.space) == Bytes{})
    return bad_input("{} has no {}; use another memory", machine_->name, title_of(buffer.space));
  if (Lexer ahead = lexer; !type.ok() && !ahead.word().empty() && ahead.peek() == '[') return type.status();
  if (type.ok()) {
    buffer.element = (*type)->element;
    lexer.word();
    PODSIM_TRY(lexer.expect("["));
  }
  PODSIM_ASSIGN(const std::int64_t count, symbols_->expression(lexer));
  if (type.ok()) PODSIM_TRY(lexer.expect("]"));
  std::optional<std::int64_t> start;
  if (lower(lexer.peek_word()) == "at") {
    lexer.word();
    PODSIM_ASSIGN(start, symbols_->expression(lexer));
    if (*start < 0 || *start % kGranuleBytes != 0)
      return bad_input("a buffer starts at a multiple of {} bytes", kGranuleBytes);
  }
  lexer.point_at(size_column);
  if (count <= 0) return bad_input("a size of {}; a buffer holds at least one element", count);

  return builder_->place(buffer, static_cast<double>(count) * (type.ok() ? (*type)->bytes : 1), start);
}

Status Directives::semaphores(Lexer& lexer, Semaphore::Checked checked) {
  do {
    const size_t column = lexer.mark();
    const std::string_view name = lexer.word();
    std::int64_t count = 1;
    if (lexer.take("[")) {
      PODSIM_ASSIGN(count, symbols_->expression(lexer));
      PODSIM_TRY(lexer.expect("]"));
    }
    PODSIM_TRY(builder_->add_semaphore(std::string(name), count, checked));
    PODSIM_TRY(define(lexer, name, column, Symbol::Sort::kSemaphore, count_of(program_->semaphores) - 1));
  } while (lexer.take(","));
  return ok();
}

// Lines for the same buffer and chip go on from each other.
Status Directives::table(Lexer& lexer) {
  PODSIM_ASSIGN(const std::int64_t index, symbols_->read(lexer, Symbol::Sort::kBuffer, "a buffer"));
  const Buffer& buffer = program_->buffers[index];
  if (buffer.space != Space::kSmem || buffer.line == 0) return bad_input("expected a buffer of your own in SMEM");
  lexer.take(",");
  PODSIM_ASSIGN(const std::int64_t chip, symbols_->expression(lexer));
  if (chip < 0 || chip >= kMaxChips) return bad_input("expected a chip from 0 to {}", kMaxChips - 1);
  PODSIM_TRY(lexer.expect(":"));
  const auto [entry, is_new] = tables_.emplace(std::pair(static_cast<int>(index), chip), program_->tables.size());
  if (is_new) program_->tables.push_back({static_cast<int>(index), ChipId{static_cast<int>(chip)}});
  std::vector<std::int32_t>& words = program_->tables[entry->second].words;
  do {
    PODSIM_ASSIGN(const std::int64_t word, symbols_->expression(lexer));
    PODSIM_TRY(check_fits(Element::kS32, static_cast<double>(word)));
    if (count_of(words) == buffer.bytes / 4)
      return bad_input("more words than the {} that {} holds; make it larger", buffer.bytes / 4, buffer.name);
    words.push_back(static_cast<std::int32_t>(word));
  } while (lexer.take(","));
  return ok();
}

Status Directives::launch_id(Lexer& lexer) {
  PODSIM_ASSIGN(program_->launch_id, symbols_->expression(lexer));
  return ok();
}

Status Directives::fill(Lexer& lexer) {
  PODSIM_ASSIGN(const std::int64_t buffer, symbols_->read(lexer, Symbol::Sort::kBuffer, "a buffer"));
  if (program_->buffers[buffer].line == 0) return bad_input("expected a buffer of your own, not a whole memory");
  Fill fill{static_cast<int>(buffer), Fill::Pattern::kRepeat};
  lexer.take(",");
  const std::string pattern = lower(lexer.peek_word());
  size_t most = program_->buffers[buffer].elements();
  if (pattern == "iota" || pattern == "random") {
    fill.pattern = pattern == "iota" ? Fill::Pattern::kIota : Fill::Pattern::kRandom;
    most = pattern == "iota" ? 2 : 1;
    lexer.word();
  } else if (lexer.at_end()) {
    return bad_input("expected iota, random or numbers");
  }
  const Buffer& filled = program_->buffers[buffer];
  for (lexer.take(","); !lexer.at_end();) {
    if (!fill.numbers.empty()) PODSIM_TRY(lexer.expect(","));
    PODSIM_ASSIGN(fill.numbers.emplace_back(), symbols_->number(lexer));
    if (fill.numbers.size() > most)
      return bad_input("expected at most {}", counted(static_cast<std::int64_t>(most), "number"));
    if (fill.pattern != Fill::Pattern::kRandom) PODSIM_TRY(check_fits(filled.element, fill.numbers.back()));
  }
  if (fill.pattern == Fill::Pattern::kIota) {
    if (fill.numbers.empty()) fill.numbers.push_back(0);
    fill.numbers.resize(2, 1);
    PODSIM_TRY(
        at("its last element",
           check_fits(filled.element, fill.numbers[0] + fill.numbers[1] * static_cast<double>(filled.elements() - 1))));
  }
  program_->fills.push_back(std::move(fill));
  return ok();
}

Status Directives::cores(Lexer& lexer) {
  PODSIM_ASSIGN(const std::int64_t count, symbols_->expression(lexer));
  if (count < 1 || count > machine_->cores)
    return bad_input("a chip of {} has {}; use 1 to {}", machine_->name, counted(machine_->cores, "core"),
                     machine_->cores);
  program_->cores = static_cast<int>(count);
  return ok();
}

Status Directives::unchecked(Lexer& lexer) {
  do {
    PODSIM_TRY(switch_off(program_->checks, lexer.word()));
  } while (lexer.take(","));
  return ok();
}

}  // namespace podsim::core
