#include "base/files/toml_file.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/text.h"

namespace podsim {
namespace {

// The parser recurses once for each dot of a key, with no limit of its own.
Status check_key_depth(const std::string& path, const std::string& text) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    std::int64_t dots = 0;
    for (const std::string_view piece : split(line, ','))
      dots = std::max<std::int64_t>(dots, std::count(piece.begin(), piece.end(), '.'));
    if (line.find_first_of("\"'") != std::string_view::npos) dots = std::count(line.begin(), line.end(), '.');
    if (!line.starts_with('#') && dots > kMaxNesting)
      return bad_input("{}:{}: nested more than {} levels deep; keys look like link.rate", path, number, kMaxNesting);
  }
  return ok();
}

TomlNode converted(const std::string& path, std::string_view key, const toml::node& node) {
  using Kind = TomlNode::Kind;
  TomlNode own{std::string(key), fmt::format("{}:{}", path, std::max(1U, node.source().begin.line)), Kind::kDate};
  if (const auto* text = node.as_string()) std::tie(own.kind, own.value) = std::pair(Kind::kText, text->get());
  if (const auto* whole = node.as_integer())
    std::tie(own.kind, own.value) = std::pair(Kind::kNumber, std::to_string(whole->get()));
  if (const auto* real = node.as_floating_point())
    std::tie(own.kind, own.value) = std::pair(Kind::kNumber, fmt::format("{}", real->get()));
  if (const auto* flag = node.as_boolean())
    std::tie(own.kind, own.value) = std::pair(Kind::kFlag, fmt::format("{}", flag->get()));
  if (const auto* list = node.as_array()) {
    own.kind = Kind::kList;
    for (const toml::node& item : *list) own.items.push_back(converted(path, key, item));
  }
  if (const auto* table = node.as_table()) {
    own.kind = Kind::kTable;
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [name, entry] : *table) entries.emplace_back(name.str(), &entry);
    std::stable_sort(entries.begin(), entries.end(),
                     [](auto& a, auto& b) { return a.second->source().begin < b.second->source().begin; });
    for (const auto& [name, entry] : entries) own.items.push_back(converted(path, name, *entry));
  }
  return own;
}

}  // namespace

Result<std::string> TomlNode::text() const {
  if (kind == Kind::kTable || kind == Kind::kDate)
    return bad_input("{}: expected a number, or a quantity in quotes such as \"45 GB/s\"", place);
  if (kind != Kind::kList) return value;
  std::vector<std::string> texts;
  for (const TomlNode& item : items) {
    PODSIM_ASSIGN(texts.emplace_back(), item.text());
  }
  return fmt::format("{}", fmt::join(texts, ", "));
}

Status TomlNode::check_keys_differ() const {
  std::set<std::string> seen;
  for (const TomlNode& item : items) {
    if (item.kind != Kind::kTable && !seen.insert(plain_name(item.key)).second)
      return at(item.place, given_twice(item.key));
  }
  return ok();
}

Result<TomlNode> parse_toml(const std::string& path, const std::string& text, std::string_view hint) {
  PODSIM_TRY(check_key_depth(path, text));
  try {
    return converted(path, "", toml::parse(text));
  } catch (const toml::parse_error& error) {
    if (error.description().find("maximum nested") != std::string_view::npos)
      return bad_input("{}:{}: nested more than {} levels deep", path, error.source().begin.line, kMaxNesting);
    return bad_input("{}:{}: {}; {}", path, error.source().begin.line, error.description(), hint);
  }
}

}  // namespace podsim
