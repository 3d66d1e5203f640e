// The table of a study's options. It gives the flags and their help, the keys of campaign files, Python's keywords and
// what can be swept. Each row points at a field of a spec, and turns text into that field's type.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>
#include "base/files/files.h"
#include "base/quantities.h"
#include "base/status.h"
#include "base/text.h"

namespace podsim::sim {

struct Option {
  enum class Form : std::uint8_t {
    kFlag,
    kOne,
    kRepeated,  // it may be given any number of times
    kMany,      // likewise, and on a command line with several values each time
  };

  std::string key;  // "message-bytes"
  std::string value_name;
  std::string help;
  Form form = Form::kOne;
  std::function<Status(std::string_view text)> read;
  bool is_positional = false;
  std::vector<std::string> aliases;  // other flags for it
  bool is_for_one_run = false;       // it has no place in a campaign

  bool repeats() const { return form == Form::kRepeated || form == Form::kMany; }

  Option positional() &&;
  Option with_many_values() &&;
  Option also(std::vector<std::string> other_flags) &&;
  Option for_one_run() &&;
};
using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);

Option flag(std::string key, std::string help, bool& field);

// `parse` returns a Result of the field's type. A field that is a vector of that type takes the option repeatedly.
template <typename Field, typename Parse>
Option option(std::string key, std::string value_name, std::string help, Field& field, Parse parse) {
  using Value = typename std::invoke_result_t<Parse, std::string_view>::value_type;
  constexpr bool kRepeats = std::is_same_v<Field, std::vector<Value>>;
  const auto read = [&field, parse](std::string_view text) -> Status {
    PODSIM_ASSIGN(Value value, parse(text));
    if constexpr (kRepeats) {
      field.push_back(std::move(value));
    } else {
      field = std::move(value);
    }
    return ok();
  };
  return {std::move(key), std::move(value_name), std::move(help),
          kRepeats ? Option::Form::kRepeated : Option::Form::kOne, read};
}

// For the name of something, or of a file.
Result<std::string> parse_name(std::string_view text);
template <typename Field>
Option option(std::string key, std::string value_name, std::string help, Field& field) {
  return option(std::move(key), std::move(value_name), std::move(help), field, parse_name);
}

template <typename Integer>
auto whole_number(Integer least, Integer most) {
  return [=](std::string_view text) -> Result<Integer> {
    PODSIM_ASSIGN(const std::int64_t number, parse_integer(text, least, most));
    return static_cast<Integer>(number);
  };
}

// The names are in the order of the enum. `what` is the noun for messages.
Result<int> index_among(std::string_view what, std::string_view text, std::span<const std::string_view> names);
template <typename Enum>
auto one_of(std::string_view what, std::span<const std::string_view> names) {
  return [=](std::string_view text) -> Result<Enum> {
    PODSIM_ASSIGN(const int index, index_among(what, text, names));
    return static_cast<Enum>(index);
  };
}

// Items between commas.
template <typename Parse>
auto list_of(Parse parse) {
  using Value = typename std::invoke_result_t<Parse, std::string_view>::value_type;
  return [=](std::string_view text) -> Result<std::vector<Value>> {
    std::vector<Value> values;
    for (const std::string_view item : split(text, ',')) {
      PODSIM_ASSIGN(values.emplace_back(), parse(item));
    }
    return values;
  };
}

// An option with the value that somebody gave it. That of a flag is "true" or "false".
struct Given {
  std::string key;
  std::string value;
};
using Givens = std::vector<Given>;

// "--topology", "--accelerator-type" and so on.
std::vector<std::string> flags_of(const Options& options);

// Null if there is none by this key or alias.
const Option* find_option(const Options& options, std::string_view key);
// Reads each value into its field. An empty one leaves the default.
Status fill(const Options& options, const Givens& givens);
// Null if the option was not given.
const std::string* value_of(const Givens& givens, std::string_view key);

// Sweeps and campaigns also name a machine's parameter, or an argument of a kernel or model, by its key alone.
Result<Given> given_for(const Options& options, std::string_view key, const std::string& value);

// "podsim traffic tornado --topology 4x4x8"
std::string command_line(std::string_view study, const Options& options, const Givens& givens);

// "matmul m=512" has a name and arguments, unless there is a file of that name.
struct Invocation {
  std::string name;
  std::vector<std::string> arguments;
};
Invocation split_invocation(const std::string& text, const Files& files);

}  // namespace podsim::sim
