#include "programs/pallas/code/emitter.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include "core/addresses.h"

namespace podsim::pallas {
namespace {

using core::is_one_of;
using core::Kind;

bool is_pure(Kind kind) {
  return is_one_of(kind, Kind::kScalar, Kind::kVector, Kind::kAdd, Kind::kMultiply, Kind::kTranscendental,
                   Kind::kToScalar);
}

bool unpacks(Op op) { return is_one_of(op, Op::kVunpackLow, Op::kVunpackHigh, Op::kVunpack16, Op::kVunpack8); }

bool works_word_by_word(Op op) {
  return is_pure(opcode(op).kind) && !unpacks(op) &&
         !is_one_of(op, Op::kViota, Op::kVpack, Op::kVpack16, Op::kVpack8, Op::kVzip, Op::kVunzip, Op::kVrows);
}

Argument home_of(Variable variable, File file) {
  Argument home = Address{kInVariable, {}, variable.number};
  home.type = file == File::kScalar ? 'n' : 'w';
  return home;
}

}  // namespace

Emitter::Emitter(const Machine& machine, int pattern_buffer) : machine_(&machine), pattern_buffer_(pattern_buffer) {
  begin_block();
}

Word Emitter::constant(std::int64_t value) {
  const auto [entry, is_new] = constants_.try_emplace(value);
  if (is_new) entry->second = code_.add({File::kConstant, value, true, true, value == 0 || value == 1});
  return entry->second;
}

std::optional<std::int64_t> Emitter::value_of(Word word) const {
  return facts(word).file == File::kConstant ? std::optional(facts(word).number) : std::nullopt;
}

Word Emitter::read_only(std::string_view name) {
  return code_.add({File::kReadOnly, core::read_only_register(name), true, true});
}

Word Emitter::pattern(const Pattern& words, File file) {
  const auto [entry, is_new] = pattern_numbers_.emplace(words, count_of(patterns_));
  if (is_new) patterns_.push_back(words);
  const auto [known, is_first] = written_.try_emplace({-1, entry->second, static_cast<int>(file)});
  if (!is_first) return known->second;
  known->second =
      emit(load_for(file), {Address{pattern_buffer_, {}, std::int64_t{entry->second} * core::kVectorBytes}});
  last_node().is_repeatable = true;
  return known->second;
}

// Assembly has no escapes, so a text holds no double quote.
Argument Emitter::text(const std::string& text) {
  std::string& kept = code_.texts.emplace_back(text);
  std::replace_if(kept.begin(), kept.end(), [](char letter) { return letter == '"' || letter == '\\'; }, '\'');
  return Argument::numbered(count_of(code_.texts) - 1);
}

const Node* Emitter::definition(Word word) const {
  return code_.is_in_register(word) ? &code_.blocks[facts(word).block][facts(word).node] : nullptr;
}

Word Emitter::note_equal(Word word, bool rows, bool lanes) {
  code_.words[word.id].has_equal_rows |= rows;
  code_.words[word.id].has_equal_lanes |= lanes;
  return word;
}

Word Emitter::imported(Word word) {
  const WordFacts own = facts(word);
  if (!code_.is_in_register(word) || own.block + 1 == count_of(code_.blocks)) return word;
  if (const auto known = imports_.find(word.id); known != imports_.end()) return known->second;
  const Node source = *definition(word);
  Word copy;
  if (source.is_repeatable) {
    copy = emit(source.op, source.arguments);
    code_.blocks.back()[facts(copy).node].is_repeatable = true;
  } else {
    const auto [home, is_new] = homes_.try_emplace(word.id);
    if (is_new) {
      home->second = variable(own.file);
      Argument stored = word;
      stored.type = opcode(store_for(own.file)).signature[1];
      Block& block = code_.blocks[own.block];
      block.insert(block.end() - (core::is_branch(block.back().op) ? 1 : 0),
                   {store_for(own.file), source.line, {}, {home_of(home->second, own.file), stored}});
    }
    copy = read_steady(home->second);
  }
  code_.words[copy.id].is_boolean = own.is_boolean;
  return imports_[word.id] = note_equal(copy, own.has_equal_rows, own.has_equal_lanes);
}

Word Emitter::converted(Word word, char type) {
  const File file = facts(word).file;
  if (file == File::kMask)
    return type == 'm' ? imported(word) : converted(emit(Op::kVsel, {word, constant(1), constant(0)}), type);
  if (type == 'm') return emit(Op::kVltS, {constant(0), word});
  if (file == File::kVector)
    return is_one_of(type, 'v', 'i', 'f') ? imported(word) : emit(Op::kVextract, {word, constant(0)});
  // An f32 instruction would convert a scalar's integer, where its bits are meant.
  return type == 'v' || (type == 'f' && file != File::kConstant) ? emit(Op::kVmov, {word}) : imported(word);
}

Word Emitter::emit(Op op, std::span<const Argument> arguments) {
  std::string_view signature = opcode(op).signature;
  const bool writes = !signature.empty() && absl::ascii_isupper(signature[0]);
  Node node{op, line_};
  absl::InlinedVector<std::int64_t, 7> key{static_cast<int>(op)};
  signature.remove_prefix(writes ? 1 : 0);
  for (Argument argument : arguments) {
    signature.remove_prefix(signature[0] == '?' ? 1 : 0);
    if (signature[0] != 'p' || argument.type == 0) argument.type = signature[0] == 'p' ? 's' : signature[0];
    signature.remove_prefix(1);
    if (argument.word && is_one_of(argument.type, 'a', 'w', 'n', 'e') && value_of(argument.word))
      argument.offset = core::wrapping_sum(argument.offset, *value_of(std::exchange(argument.word, {})));
    if (argument.word) argument.word = converted(argument.word, argument.type);
    key.push_back(argument.word.id);
    node.arguments.push_back(argument);
  }
  if (!writes || !is_pure(node.kind())) return append(std::move(node));
  const auto [entry, is_new] = written_.try_emplace(key);
  return is_new ? entry->second = append(std::move(node)) : entry->second;
}

Word Emitter::append(Node node) {
  const std::string_view signature = opcode(node.op).signature;
  if (!signature.empty() && absl::ascii_isupper(signature[0])) {
    WordFacts own{signature[0] == 'S' ? File::kScalar : signature[0] == 'V' ? File::kVector : File::kMask};
    const auto all_have = [&](bool WordFacts::* fact) {
      const auto has = [&](const Argument& argument) { return facts(argument.word).*fact; };
      return own.file == File::kScalar ||
             (works_word_by_word(node.op) && std::all_of(node.arguments.begin(), node.arguments.end(), has));
    };
    own.has_equal_rows = all_have(&WordFacts::has_equal_rows);
    own.has_equal_lanes = all_have(&WordFacts::has_equal_lanes);
    own.is_boolean = own.file == File::kMask || is_one_of(node.op, Op::kSlt, Op::kSeq);
    if (is_one_of(node.op, Op::kSand, Op::kSor, Op::kSxor))
      own.is_boolean = facts(node.arguments[0].word).is_boolean && facts(node.arguments[1].word).is_boolean;
    own.block = count_of(code_.blocks) - 1;
    own.node = count_of(code_.blocks.back());
    node.result = code_.add(own);
    // A narrow value crosses between blocks as it was packed.
    node.is_repeatable = is_one_of(node.op, Op::kVmov, Op::kViota) || unpacks(node.op);
  }
  ++size_;
  return code_.blocks.back().emplace_back(std::move(node)).result;
}

Variable Emitter::variable(File file) {
  code_.variables.push_back(file);
  return {count_of(code_.variables) - 1};
}

void Emitter::assign(Variable variable, Word word) {
  const File file = code_.variables[variable.number];
  emit(store_for(file), {home_of(variable, file), word});
}

Word Emitter::read(Variable variable) {
  const File file = code_.variables[variable.number];
  return emit(load_for(file), {home_of(variable, file)});
}

Word Emitter::read_steady(Variable variable) {
  const Word word = read(variable);
  last_node().is_repeatable = true;
  return word;
}

void Emitter::begin_block() {
  code_.blocks.emplace_back();
  written_.clear();
  imports_.clear();
}

Argument Emitter::label() {
  code_.labels.push_back(-1);
  return Argument::numbered(count_of(code_.labels) - 1);
}

void Emitter::place(const Argument& label) {
  if (!code_.blocks.back().empty()) begin_block();
  code_.labels[label.index] = count_of(code_.blocks) - 1;
}

void Emitter::jump(const Argument& label) {
  emit(Op::kJump, {label});
  begin_block();
}

void Emitter::branch(Op op, Word a, Word b, const Argument& label) {
  emit(op, {a, b, label});
  begin_block();
}

void Emitter::when(Word test, absl::FunctionRef<void()> body) {
  if (const auto known = value_of(test)) return known != 0 ? body() : void();
  const Argument after = label();
  branch(Op::kBeq, test, constant(0), after);
  body();
  place(after);
}

void Emitter::repeat(Word count, absl::FunctionRef<void(Word)> body) {
  constexpr int kMostUnrolled = 4;
  if (const auto known = value_of(count); known && *known <= kMostUnrolled) {
    for (int index = 0; index < *known; ++index) body(constant(index));
    return;
  }
  const Variable counter = variable(File::kScalar);
  const Argument again = label();
  const Argument after = label();
  assign(counter, constant(0));
  branch(Op::kBge, constant(0), count, after);
  place(again);
  const Word index = read_steady(counter);
  body(index);
  const Word next = emit(Op::kSadd, {index, constant(1)});
  assign(counter, next);
  branch(Op::kBlt, next, count, again);
  place(after);
}

}  // namespace podsim::pallas
