#include "programs/mlir/bytecode.h"

#include <array>

#include "base/limits.h"
#include "base/units.h"

namespace podsim::bytecode {
namespace {

// After the first mistake it gives only zeros, so that a loop over a count needs no check of its own.
class ByteStream {
 public:
  ByteStream(std::string_view bytes, std::string& mistake) : rest_(bytes), mistake_(&mistake) {}

  bool ok() const { return mistake_->empty(); }
  bool has_more() const { return ok() && !rest_.empty(); }
  void fail(std::string_view why) {
    if (ok()) *mistake_ = why;
  }

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) fail("it ends too soon");
    if (!ok()) return {};
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  ByteStream part(std::uint64_t count) { return {take(count), *mistake_}; }
  std::string_view until_nul() {
    const std::string_view text = take(rest_.find('\0'));
    take(1);
    return text;
  }

  // The least significant byte comes first.
  std::uint64_t fixed(int bytes) {
    std::uint64_t value = 0;
    for (int shift = -8; const char byte : take(bytes))
      value |= std::uint64_t{static_cast<std::uint8_t>(byte)} << (shift += 8);
    return value;
  }
  // The trailing zeros of the first byte count the bytes that follow.
  std::uint64_t varint() {
    const std::uint64_t first = fixed(1);
    if (first == 0) return fixed(8);
    const int more = std::countr_zero(first);
    return (first | fixed(more) << 8) >> (more + 1);
  }
  std::int64_t signed_varint() {
    const std::uint64_t zigzag = varint();
    return static_cast<std::int64_t>(zigzag >> 1 ^ (~(zigzag & 1) + 1));
  }

  int at_most(std::uint64_t value, size_t most) {
    if (value > most) fail("a count or an index is out of range");
    return ok() ? static_cast<int>(value) : 0;
  }
  // Of things that take a byte or more each.
  int count() { return at_most(varint(), rest_.size()); }
  int index(size_t size) {
    if (size == 0) fail("it refers to an empty table");
    return at_most(varint(), size - 1);
  }

 private:
  std::string_view rest_;
  std::string* mistake_;
};

class BytecodeReader {
 public:
  explicit BytecodeReader(std::string bytes) : module_{std::make_shared<const std::string>(std::move(bytes))} {}

  Result<Module> read() && {
    enum Section : std::uint8_t { kStrings, kDialects, kEntries, kEntrySizes, kOps, kSections = 8 };
    ByteStream file(*module_.bytes, mistake_);
    if (file.take(4) != "ML\xEFR") return bad_input("it is not MLIR bytecode");
    if (const std::uint64_t version = file.varint(); version != 0)
      return bad_input("it is in version {} of MLIR's bytecode, and podsim reads version 0, as JAX writes it", version);
    file.until_nul();
    std::array<std::string_view, kSections> sections;
    while (file.has_more()) {
      const std::uint64_t id = file.fixed(1);
      sections[file.at_most(id, kSections - 1)] = file.take(file.varint());
    }
    const auto section = [&](Section id) { return ByteStream(sections[id], mistake_); };
    read_strings(section(kStrings));
    read_op_names(section(kDialects));
    read_entries(section(kEntrySizes), section(kEntries));
    ByteStream ops = section(kOps);
    Region top;
    read_block(ops, top, 0);
    if (top.ops.size() != 1) ops.fail("it does not hold one module");
    if (!ops.ok()) return bad_input("its bytecode is damaged: {}", mistake_);
    module_.root = std::move(top.ops[0]);
    return std::move(module_);
  }

 private:
  // The lengths come in reverse, and count a NUL.
  void read_strings(ByteStream in) {
    std::vector<std::uint64_t> lengths(in.count());
    for (std::uint64_t& length : lengths) length = in.varint();
    for (auto length = lengths.rbegin(); length != lengths.rend(); ++length)
      strings_.push_back(in.take(*length).substr(0, *length - 1));
  }

  std::string_view string(ByteStream& in) const {
    const int index = in.index(strings_.size());
    return in.ok() ? strings_[index] : "";
  }

  void read_op_names(ByteStream in) {
    for (int left = in.count(); left > 0; --left) dialects_.push_back(string(in));
    while (in.has_more()) {
      in.index(dialects_.size());
      for (int left = in.count(); left > 0; --left) op_names_.push_back(string(in));
    }
  }

  // Types are read first, since an integer's encoding depends on its width.
  void read_entries(ByteStream sizes, ByteStream data) {
    struct Entry {
      ByteStream bytes;
      bool is_text;
      bool is_builtin;
    };
    module_.attributes.resize(sizes.count());
    module_.types.resize(sizes.count());
    std::vector<Entry> entries;
    while (sizes.has_more()) {
      const int dialect = sizes.index(dialects_.size());
      for (int left = sizes.count(); left > 0 && sizes.ok(); --left) {
        const std::uint64_t size = sizes.varint();
        entries.push_back({data.part(size >> 1), (size & 1) == 0, dialects_[dialect] == "builtin"});
      }
    }
    if (entries.size() != module_.attributes.size() + module_.types.size()) return sizes.fail("its tables disagree");
    for (size_t index = 0; index < module_.types.size(); ++index) {
      Entry& entry = entries[module_.attributes.size() + index];
      module_.types[index] = entry.is_text      ? Type{.name = std::string(entry.bytes.until_nul())}
                             : entry.is_builtin ? read_type(entry.bytes)
                                                : Type{.name = "unknown"};
    }
    for (size_t index = 0; index < module_.attributes.size() && sizes.ok(); ++index) {
      Entry& entry = entries[index];
      if (entry.is_text) module_.attributes[index] = {Attribute::Kind::kText, entry.bytes.until_nul()};
      if (!entry.is_text && entry.is_builtin) module_.attributes[index] = read_attribute(entry.bytes);
    }
  }

  int attribute_index(ByteStream& in) const { return in.index(module_.attributes.size()); }
  int type_index(ByteStream& in) const { return in.index(module_.types.size()); }
  int bits_of_type(ByteStream& in) const {
    const int index = type_index(in);
    return in.ok() ? module_.types[index].bits : 0;
  }

  Type read_type(ByteStream& in) const {
    enum Code : std::uint8_t {
      kInteger,
      kIndex,
      kBf16 = 3,
      kF16,
      kF32,
      kF64,
      kMemRef = 10,
      kMemRefInSpace,
      kVector = 19
    };
    const std::uint64_t code = in.varint();
    if (code == kInteger) {
      const int bits = in.at_most(in.varint() >> 2, 1 << 24);
      return {.name = fmt::format("i{}", bits), .bits = bits};
    }
    if (code == kIndex) return {.name = "index", .bits = 64};
    if (code == kBf16 || code == kF16) return {.name = code == kBf16 ? "bf16" : "f16", .bits = 16};
    if (code == kF32 || code == kF64) return {.name = code == kF32 ? "f32" : "f64", .bits = code == kF32 ? 32 : 64};
    if (code != kMemRef && code != kMemRefInSpace && code != kVector) return {.name = "unknown"};
    Type type{code == kVector ? Type::Kind::kVector : Type::Kind::kMemRef};
    if (code == kMemRefInSpace) type.memory_space = attribute_index(in);
    for (int left = in.count(); left > 0; --left) type.shape.push_back(in.signed_varint());
    type.element = type_index(in);
    return type;
  }

  static std::int64_t sign_extended(std::uint64_t value, int bits) {
    const int spare = bits > 1 && bits < 64 ? 64 - bits : 0;
    return static_cast<std::int64_t>(value << spare) >> spare;
  }

  Attribute read_attribute(ByteStream& in) const {
    // clang-format off
    enum Code : std::uint8_t {
      kArray, kDictionary, kString, kSymbol = 4, kInteger = 8, kFloat, kCallSite, kFileLine, kNamedPlace = 14,
      kDenseArray = 17, kElements, kFileRange = 22
    };
    // clang-format on
    using Kind = Attribute::Kind;
    const auto with_items = [&](Kind kind, int count) {
      Attribute attribute{kind};
      for (; count > 0; --count) attribute.items.push_back(attribute_index(in));
      return attribute;
    };
    const std::uint64_t code = in.varint();
    if (code == kArray) return with_items(Kind::kArray, in.count());
    if (code == kDictionary) return with_items(Kind::kDictionary, 2 * in.count());
    if (code == kString) return {Kind::kString, string(in)};
    if (code == kSymbol) return with_items(Kind::kSymbol, 1);
    if (code == kCallSite || code == kNamedPlace)
      return with_items(code == kCallSite ? Kind::kCallSite : Kind::kNamedPlace, 2);
    if (code == kFileLine || code == kFileRange) {
      Attribute place = with_items(Kind::kFileLine, 1);
      const bool has_line = code == kFileLine || in.count() > 0;
      place.numbers.push_back(has_line ? static_cast<std::int64_t>(in.varint()) : 0);
      return place;
    }
    if (code != kInteger && code != kFloat && code != kDenseArray && code != kElements) return {};
    const int bits = bits_of_type(in);
    if (code == kElements) return {Kind::kElements, in.take(in.varint())};
    if (bits > 64) return {};
    Attribute attribute{Kind::kNumbers};
    if (code != kDenseArray) {
      attribute.numbers.push_back(sign_extended(bits <= 8 ? in.fixed(1) : in.signed_varint(), bits));
      return attribute;
    }
    const int count = in.count();
    ByteStream elements = in.part(in.varint());
    for (int index = 0; index < count; ++index)
      attribute.numbers.push_back(sign_extended(elements.fixed((bits + 7) / 8), bits));
    return attribute;
  }

  // A region's values are numbered after all of those of the regions around it.
  int define(ByteStream& in) {
    module_.value_types.push_back(type_index(in));
    if (next_ >= scope_.size()) in.fail("it defines more values than it has declared");
    return in.ok() ? scope_[next_++] = count_of(module_.value_types) - 1 : 0;
  }

  void read_block(ByteStream& in, Region& region, int depth) {
    const std::uint64_t header = in.varint();
    for (int left = (header & 1) != 0 ? in.count() : 0; left > 0; --left) {
      region.arguments.push_back(define(in));
      attribute_index(in);
    }
    for (std::uint64_t left = header >> 1; left > 0 && in.ok(); --left) read_op(in, region.ops.emplace_back(), depth);
  }

  void read_op(ByteStream& in, Op& op, int depth) {
    enum Has : std::uint8_t { kAttributes = 1, kResults = 2, kOperands = 4, kRegions = 16 };
    const int name = in.index(op_names_.size());
    const std::uint64_t has = in.fixed(1);
    if ((has & ~std::uint64_t{kAttributes | kResults | kOperands | kRegions}) != 0)
      in.fail("an op branches between blocks");
    if (!in.ok()) return;
    op.name = op_names_[name];
    op.location = attribute_index(in);
    if ((has & kAttributes) != 0) op.attributes = attribute_index(in);
    for (int left = (has & kResults) != 0 ? in.count() : 0; left > 0; --left) op.results.push_back(define(in));
    for (int left = (has & kOperands) != 0 ? in.count() : 0; left > 0 && in.ok(); --left) {
      const int index = in.index(scope_.size());
      op.operands.push_back(in.ok() ? scope_[index] : kAbsent);
      if (op.operands.back() == kAbsent) in.fail("a value is used before it is defined");
    }
    if ((has & kRegions) == 0) return;
    if (depth >= kMaxNesting) return in.fail(fmt::format("regions are nested more than {} deep", kMaxNesting));
    const std::uint64_t header = in.varint();
    const bool is_isolated = (header & 1) != 0;
    std::vector<int> outer = is_isolated ? std::exchange(scope_, {}) : std::vector<int>();
    for (std::uint64_t left = header >> 1; left > 0 && in.ok(); --left)
      read_region(in, op.regions.emplace_back(), depth + 1);
    if (is_isolated) scope_ = std::move(outer);
  }

  void read_region(ByteStream& in, Region& region, int depth) {
    const std::uint64_t blocks = in.varint();
    if (blocks > 1) in.fail("a region has several blocks");
    if (blocks != 1) return;
    const size_t first = scope_.size();
    const size_t outer_next = std::exchange(next_, first);
    const int values = in.count();
    declared_ += values;
    if (declared_ > module_.bytes->size()) return in.fail("it declares more values than it has bytes");
    scope_.resize(first + values, kAbsent);
    read_block(in, region, depth);
    scope_.resize(first);
    next_ = outer_next;
  }

  Module module_;
  std::string mistake_;
  std::vector<std::string_view> strings_;
  std::vector<std::string_view> dialects_;
  std::vector<std::string_view> op_names_;
  std::vector<int> scope_;
  size_t next_ = 0;
  size_t declared_ = 0;
};

}  // namespace

const Attribute& Module::attribute(int index) const {
  static const Attribute kNothing;
  return index == kAbsent ? kNothing : attributes[index];
}

int Module::find(int dictionary, std::string_view key) const {
  const Attribute& all = attribute(dictionary);
  for (size_t item = 0; all.kind == Attribute::Kind::kDictionary && item < all.items.size(); item += 2) {
    if (attributes[all.items[item]].text == key) return all.items[item + 1];
  }
  return kAbsent;
}

std::string_view Module::text(int index) const {
  const Attribute& own = attribute(index);
  return own.kind == Attribute::Kind::kSymbol ? attributes[own.items[0]].text : own.text;
}

std::vector<std::int64_t> Module::numbers(int index) const {
  const Attribute& own = attribute(index);
  if (own.kind != Attribute::Kind::kArray) return own.numbers;
  std::vector<std::int64_t> all;
  all.reserve(own.items.size());
  for (const int item : own.items) all.push_back(number(item).value_or(0));
  return all;
}

std::optional<std::int64_t> Module::number(int index) const {
  const Attribute& own = attribute(index);
  return own.numbers.size() == 1 ? std::optional(own.numbers[0]) : std::nullopt;
}

Result<Module> read_bytecode(std::string bytes) { return BytecodeReader(std::move(bytes)).read(); }

}  // namespace podsim::bytecode
