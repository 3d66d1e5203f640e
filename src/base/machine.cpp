#include "base/machine.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

#include "base/configs.h"
#include "base/parameters.h"
#include "base/text.h"
#include "base/text_file.h"

namespace podsim {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::string_view kFolder = "machines";
// A file takes what it leaves out from this machine, unless it names another. Files therefore outlive new parameters.
constexpr std::string_view kRootMachine = "v4";

Result<std::string> text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  if (const auto* flag = node.as_boolean()) return fmt::format("{}", flag->get());
  const auto* array = node.as_array();
  if (array == nullptr) return bad_input("expected a number, or a quantity in quotes such as \"45 GB/s\"");
  std::vector<std::string> items;
  for (const toml::node& item : *array) {
    PODSIM_ASSIGN(items.emplace_back(), text_of(item));
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

// The TOML parser recurses once for each dot of a key, with no limit of its own.
Status check_key_depth(const std::string& path, const std::string& text) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!line.starts_with('#') && std::count(line.begin(), line.end(), '.') > kMaxNesting) {
      return bad_input("{}:{}: nested more than {} levels deep; keys look like link.rate", path, number, kMaxNesting);
    }
  }
  return ok();
}

Result<Machine> built_in_machine(std::string_view name);

class MachineFile {
 public:
  enum class Origin : std::uint8_t { kRoot, kBuiltIn, kUser };

  MachineFile(std::string path, Origin origin) : path_(std::move(path)), origin_(origin) {}

  Result<Machine> read(const std::string& text) {
    PODSIM_TRY(check_key_depth(path_, text));
    toml::table file;
    try {
      file = toml::parse(text);
    } catch (const toml::parse_error& error) {
      return bad_input("{}:{}: {}; a parameter is written like rate = \"45 GB/s\", under [link]", path_,
                       error.source().begin.line, error.description());
    }
    PODSIM_TRY(start_from_base(file));
    for (const auto& [key, node] : file) PODSIM_TRY(read_entry(lower(key.str()), node));
    return std::move(machine_);
  }

 private:
  std::string place(const toml::node& node) const { return fmt::format("{}:{}", path_, node.source().begin.line); }

  Status start_from_base(const toml::table& file) {
    std::string base(kRootMachine);
    std::string where = path_;
    for (const auto& [key, node] : file) {
      if (lower(key.str()) == "format" && node.value<int>() != kFormatVersion) {
        return bad_input(
            "{}: this podsim reads machine files with format = {}, without quotes; a later one needs a later podsim",
            place(node), kFormatVersion);
      }
      if (lower(key.str()) == "based_on") {
        where = place(node);
        PODSIM_ASSIGN(base, at(where, text_of(node)));
      }
    }
    if (origin_ != Origin::kRoot) {
      PODSIM_ASSIGN(machine_, at(where, built_in_machine(base)));
    }
    // What was measured on one generation is only an assumption about another.
    for (auto& [key, inherited] : machine_.provenance) {
      if (origin_ == Origin::kBuiltIn) inherited = {inherited.value, "assumed", "As on " + base};
    }
    machine_.name = std::filesystem::path(path_).stem().string();
    machine_.description = fmt::format("Based on {}", base);
    machine_.validated = false;
    return ok();
  }

  Status read_entry(const std::string& key, const toml::node& node) {
    if (key == "format" || key == "based_on") return ok();
    if (key == "name" || key == "description") {
      PODSIM_ASSIGN((key == "name" ? machine_.name : machine_.description), at(place(node), text_of(node)));
      return ok();
    }
    if (key == "validated") {
      machine_.validated = node.value_or(false);
      return node.is_boolean() ? ok() : bad_input("{}: validated is true or false", place(node));
    }
    const toml::table* section = node.as_table();
    if (key.find('.') != std::string::npos) return read_parameter(key, node);
    if (section == nullptr) {
      std::vector<std::string> keys = names_of(parameters());
      keys.insert(keys.begin(), {"format", "based_on", "name", "description", "validated"});
      return at(place(node), unknown_name("key", key, keys));
    }
    for (const auto& [name, value] : *section) PODSIM_TRY(read_parameter(fmt::format("{}.{}", key, name.str()), value));
    return ok();
  }

  // A bare value, or a table of value, status and source.
  Status read_parameter(const std::string& key, const toml::node& node) {
    PODSIM_ASSIGN(const Parameter* parameter, at(place(node), find_parameter(key)));
    Provenance provenance{.status = "assumed", .source = place(node)};
    const toml::node* value = node.is_table() ? nullptr : &node;
    if (const toml::table* table = node.as_table()) {
      for (const auto& [name, entry] : *table) {
        if (same_name(name.str(), "value")) {
          value = &entry;
        } else {
          PODSIM_TRY(at(place(entry), read_origin(lower(name.str()), entry, provenance)));
        }
      }
    }
    if (value == nullptr) return bad_input("{}: {} has no value; add value = ...", place(node), key);
    PODSIM_ASSIGN(provenance.value, at(place(*value), text_of(*value)));
    return at(place(*value), set_parameter(machine_, *parameter, std::move(provenance)));
  }

  static Status read_origin(const std::string& key, const toml::node& node, Provenance& provenance) {
    PODSIM_ASSIGN(const std::string text, text_of(node));
    if (key == "source") {
      provenance.source = text;
      return ok();
    }
    if (key != "status") return unknown_name("key", key, {"value", "status", "source"});
    const std::vector<std::string> statuses{"published", "measured", "derived", "assumed"};
    provenance.status = lower(text);
    const bool known = std::find(statuses.begin(), statuses.end(), provenance.status) != statuses.end();
    return known ? ok() : unknown_name("status", text, statuses);
  }

  std::string path_;
  Origin origin_;
  Machine machine_;
};

Result<Machine> built_in_machine(std::string_view name) {
  const std::string plain = lower(trim(name));
  const auto text = built_in_config(kFolder, plain);
  if (!text) return unknown_name("machine", name, built_in_config_names(kFolder));
  return MachineFile(plain + ".toml",
                     plain == kRootMachine ? MachineFile::Origin::kRoot : MachineFile::Origin::kBuiltIn)
      .read(std::string(*text));
}

Result<Machine> named_machine(const std::string& name_or_path) {
  if (built_in_config(kFolder, lower(name_or_path)) || !is_meant_as_file(name_or_path)) {
    return at("--machine", built_in_machine(name_or_path));
  }
  PODSIM_ASSIGN(const std::string text, read_text_file(name_or_path));
  return MachineFile(name_or_path, MachineFile::Origin::kUser).read(text);
}

Status apply_setting(Machine& machine, std::string_view setting) {
  const size_t equals = setting.find('=');
  if (equals == std::string_view::npos) return bad_input("{} is not KEY=VALUE, as in link.rate=45GB/s", quote(setting));
  PODSIM_ASSIGN(const Parameter* parameter, find_parameter(setting.substr(0, equals)));
  return set_parameter(machine, *parameter, {std::string(trim(setting.substr(equals + 1))), "assumed", "--set"});
}

}  // namespace

Result<Machine> load_machine(const std::string& name_or_path, const std::vector<std::string>& settings) {
  PODSIM_ASSIGN(Machine machine, named_machine(name_or_path));
  for (const std::string& setting : settings) PODSIM_TRY(at("--set", apply_setting(machine, setting)));
  return machine;
}

}  // namespace podsim
