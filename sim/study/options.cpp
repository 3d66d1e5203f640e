#include "sim/study/options.h"

#include <algorithm>
#include <set>
#include "base/parameters.h"

namespace podsim::sim {

Option Option::positional() && {
  is_positional = true;
  return std::move(*this);
}

Option Option::with_many_values() && {
  form = Form::kMany;
  return std::move(*this);
}

Option Option::also(std::vector<std::string> other_flags) && {
  aliases = std::move(other_flags);
  return std::move(*this);
}

Option Option::for_one_run() && {
  is_for_one_run = true;
  return std::move(*this);
}

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Option flag(std::string key, std::string help, bool& field) {
  const auto read = [&field](std::string_view text) {
    field = same_name(text, "true");
    return field || same_name(text, "false") ? ok() : bad_input("it is true or false, not {}", quote(text));
  };
  return {std::move(key), "", std::move(help), Option::Form::kFlag, read};
}

Result<std::string> parse_name(std::string_view text) { return std::string(text); }

Result<int> index_among(std::string_view what, std::string_view text, std::span<const std::string_view> names) {
  const auto found =
      std::find_if(names.begin(), names.end(), [&](std::string_view name) { return same_name(name, text); });
  if (found == names.end()) return unknown_name(what, text, {names.begin(), names.end()});
  return static_cast<int>(found - names.begin());
}

std::vector<std::string> flags_of(const Options& options) {
  std::vector<std::string> flags;
  for (const Option& option : options) {
    if (!option.is_positional) flags.push_back("--" + option.key);
    for (const std::string& alias : option.aliases) flags.push_back("--" + alias);
  }
  return flags;
}

const Option* find_option(const Options& options, std::string_view key) {
  const auto is_key = [&](const std::string& name) { return same_name(name, key); };
  for (const Option& option : options) {
    if (is_key(option.key) || std::any_of(option.aliases.begin(), option.aliases.end(), is_key)) return &option;
  }
  return nullptr;
}

Status fill(const Options& options, const Givens& givens) {
  std::set<const Option*> filled;
  for (const auto& [key, value] : givens) {
    const Option* option = find_option(options, key);
    if (option == nullptr) return unknown_name("option", "--" + key, flags_of(options));
    if (value.find('\0') != std::string::npos) return bad_input("{} holds a NUL character; remove it", quote(value));
    if (!filled.insert(option).second && !option->repeats()) return concerning(option->key, given_twice(option->key));
    if (value.empty() && option->form == Option::Form::kOne && !option->is_positional) continue;
    const Status read = option->read(value);
    if (!read.ok()) return option->is_positional ? concerning(option->key, read) : about(option->key, read);
  }
  return ok();
}

const std::string* value_of(const Givens& givens, std::string_view key) {
  const auto found =
      std::find_if(givens.begin(), givens.end(), [&](const Given& given) { return same_name(given.key, key); });
  return found == givens.end() ? nullptr : &found->value;
}

Result<Given> given_for(const Options& options, std::string_view key, const std::string& value) {
  if (const Option* option = find_option(options, key)) return Given{option->key, value};
  const std::string assignment = fmt::format("{}={}", key, value);
  if (key.find('.') != std::string_view::npos) {
    PODSIM_TRY(find_parameter(key).status());
    return Given{"set", assignment};
  }
  if (find_option(options, "arguments") != nullptr) return Given{"arguments", assignment};
  std::vector<std::string> keys;
  for (const Option& option : options) keys.push_back(option.key);
  return unknown_name("key", key, keys);
}

std::string command_line(std::string_view study, const Options& options, const Givens& givens) {
  std::string text = fmt::format("podsim {}", study);
  for (const bool positional : {true, false}) {
    for (const auto& [key, value] : givens) {
      const Option* option = find_option(options, key);
      if ((option != nullptr && option->is_positional) != positional) continue;
      const bool is_flag = option != nullptr && option->form == Option::Form::kFlag;
      if (is_flag && !same_name(value, "true")) continue;
      if (!positional) text += " --" + key;
      if (!is_flag) text += " " + shell_word(value);
    }
  }
  return text;
}

Invocation split_invocation(const std::string& text, const Files& files) {
  const std::vector<std::string_view> parts = words(text);
  if (parts.empty() || files.exists(text)) return {text};
  return {std::string(parts[0]), {parts.begin() + 1, parts.end()}};
}

}  // namespace podsim::sim
