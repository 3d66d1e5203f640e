// Rules as Shardy spells them.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "base/units.h"
#include "programs/mlir/cursor.h"
#include "programs/sharding/rules.h"

namespace podsim::sharding {
namespace {

constexpr std::array<std::string_view, 4> kFactorLists{"", "reduction", "permutation", "need_replication"};

std::string factor_name(int index) {
  constexpr int kLetters = 'z' - 'i' + 1;
  return index < kLetters ? std::string(1, static_cast<char>('i' + index)) : fmt::format("z_{}", index - kLetters + 1);
}

// "ij" is i and j, and "z_1k" is z_1 and k.
std::vector<std::string_view> factor_names(std::string_view word) {
  std::vector<std::string_view> names;
  while (!word.empty())
    word.remove_prefix(names.emplace_back(word.substr(0, word.find_first_not_of("_0123456789", 1))).size());
  return names;
}

}  // namespace

std::string rule_text(const Rule& rule) {
  std::array<std::vector<std::string>, 2> sides;
  for (int tensor = 0; tensor < count_of(rule.tensors); ++tensor) {
    const Mapping& mapping = rule.tensors[tensor];
    std::string text;
    for (size_t index = 0; index < mapping.size(); ++index)
      text += factor_name(mapping[index].factor) + (is_minor(mapping, index) && index + 1 < mapping.size() ? ", " : "");
    sides[tensor < rule.operands ? 0 : 1].push_back('[' + text + ']');
  }
  std::string text = fmt::format("({})->({})", fmt::join(sides[0], ", "), fmt::join(sides[1], ", "));
  const auto add_list = [&](std::string_view title, auto is_listed) {
    std::vector<std::string> names;
    for (int index = 0; index < count_of(rule.factors); ++index) {
      if (is_listed(rule.factors[index]))
        names.push_back(factor_name(index) + (title.empty() ? fmt::format("={}", rule.factors[index].size) : ""));
    }
    if (!names.empty()) text += fmt::format(" {}{}{{{}}}", title, title.empty() ? "" : "=", fmt::join(names, ", "));
  };
  for (const int kind : {0, 1, 3, 2})
    add_list(kFactorLists[kind],
             [&](const Factor& factor) { return kind == 0 || static_cast<int>(factor.kind) == kind; });
  add_list("blocked_propagation", [](const Factor& factor) { return factor.is_blocked; });
  return text;
}

void read_rule(std::string_view text, RuleBuilder& rule) {
  Cursor cursor(text);
  const auto require = [&](bool condition, const char* what) {
    if (!condition) cursor.take_status(rule.op().refusal(what));
    return cursor.ok();
  };
  cursor.expect("#sdy.op_sharding_rule<");
  std::map<std::string_view, RuleBuilder::Seats> seats;
  std::vector<std::pair<std::string_view, std::string_view>> majors_and_minors;
  int tensor = 0;
  for (const int end : {rule.operands(), rule.tensors()}) {
    cursor.list("(", ")", [&] {
      if (!require(tensor < end, "its rule has more tensors than it has")) return;
      int dim = 0;
      cursor.list("[", "]", [&] {
        const std::vector<std::string_view> names = factor_names(cursor.word());
        for (size_t index = 0; index < names.size(); ++index) {
          RuleBuilder::Seats& own = seats[names[index]];
          require(own.empty() || own.back().tensor != tensor, "its rule has a factor twice in one tensor");
          own.push_back({tensor, dim});
          if (index > 0) majors_and_minors.emplace_back(names[index - 1], names[index]);
        }
        ++dim;
      });
      require(dim == rule.type(tensor++).rank(), "its rule needs an entry for each dimension");
    });
    require(tensor == end, "its rule has fewer tensors than it has");
    cursor.take("->");
  }
  std::vector<std::pair<std::string_view, Factor>> factors;
  const auto named = [&](std::string_view name) {
    const auto found = std::find_if(factors.begin(), factors.end(), [&](const auto& one) { return one.first == name; });
    if (found == factors.end())
      cursor.refuse(name.data(), fmt::format("factor {} has no size; give it one", quote(name)));
    return found;
  };
  if (cursor.sees("{")) {
    cursor.list("{", "}", [&] {
      const std::string_view name = cursor.word();
      cursor.expect("=");
      factors.emplace_back(name, Factor{cursor.integer(1, INT64_C(1) << 48, "a size")});
    });
  }
  for (std::string_view title = cursor.word(); !title.empty(); title = cursor.word()) {
    const auto kind = std::find(kFactorLists.begin(), kFactorLists.end(), title) - kFactorLists.begin();
    if (kind == count_of(kFactorLists) && title != "blocked_propagation")
      cursor.refuse(title.data(), "expected reduction, need_replication, permutation or blocked_propagation");
    cursor.expect("=");
    cursor.list("{", "}", [&] {
      const auto entry = named(cursor.word());
      if (!cursor.ok()) return;
      if (kind == count_of(kFactorLists)) {
        entry->second.is_blocked = true;
      } else {
        entry->second.kind = static_cast<FactorKind>(kind);
      }
    });
  }
  for (const auto& [name, own] : seats) named(name);
  if (!cursor.ok()) return rule.take_status(cursor.status());
  for (const auto& [major, minor] : majors_and_minors) {
    if (named(major) > named(minor)) std::rotate(named(minor), named(major), named(major) + 1);
  }
  for (const auto& [name, factor] : factors) rule.add(factor, std::exchange(seats[name], {}));
}

}  // namespace podsim::sharding
