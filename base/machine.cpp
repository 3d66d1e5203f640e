#include "base/machine.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "base/configs.h"
#include "base/files/text_file.h"
#include "base/files/toml_file.h"
#include "base/parameters.h"
#include "base/text.h"

namespace podsim {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::string_view kFolder = "machines";
// A file takes what it leaves out from this machine, unless it names another. Files therefore outlive new parameters.
constexpr std::string_view kRootMachine = "v4";

Result<Machine> built_in_machine(std::string_view name);

class MachineFile {
 public:
  enum class Origin : std::uint8_t { kRoot, kBuiltIn, kUser };

  MachineFile(std::string path, Origin origin) : path_(std::move(path)), origin_(origin) {}

  Result<Machine> read(const std::string& text) {
    PODSIM_ASSIGN(const TomlNode file,
                  parse_toml(path_, text, "a parameter is written like rate = \"45 GB/s\", under [link]"));
    PODSIM_TRY(file.check_keys_differ());
    PODSIM_TRY(start_from_base(file));
    for (const TomlNode& node : file.items) PODSIM_TRY(read_entry(lower(node.key), node));
    return std::move(machine_);
  }

 private:
  Status start_from_base(const TomlNode& file) {
    std::string base(kRootMachine);
    std::string where = path_;
    for (const TomlNode& node : file.items) {
      if (lower(node.key) == "format" &&
          (node.kind != TomlNode::Kind::kNumber || node.value != std::to_string(kFormatVersion))) {
        return bad_input(
            "{}: this podsim reads machine files with format = {}, without quotes; a later one needs a later podsim",
            node.place, kFormatVersion);
      }
      if (lower(node.key) == "based_on") {
        where = node.place;
        PODSIM_ASSIGN(base, node.text());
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
    if (origin_ != Origin::kUser) machine_.generation = machine_.name;
    machine_.description = fmt::format("Based on {}", base);
    machine_.validated = false;
    return ok();
  }

  Status read_entry(const std::string& key, const TomlNode& node) {
    if (key == "format" || key == "based_on") return ok();
    if (key == "name" || key == "description") {
      PODSIM_ASSIGN((key == "name" ? machine_.name : machine_.description), node.text());
      return ok();
    }
    if (key == "validated") {
      machine_.validated = node.value == "true";
      return node.kind == TomlNode::Kind::kFlag ? ok() : bad_input("{}: validated is true or false", node.place);
    }
    if (key.find('.') != std::string::npos) return read_parameter(key, node);
    if (node.kind != TomlNode::Kind::kTable) {
      std::vector<std::string> keys = names_of(parameters());
      keys.insert(keys.begin(), {"format", "based_on", "name", "description", "validated"});
      return at(node.place, unknown_name("key", key, keys));
    }
    for (const TomlNode& value : node.items) PODSIM_TRY(read_parameter(fmt::format("{}.{}", key, value.key), value));
    return ok();
  }

  // A bare value, or a table of value, status and source.
  Status read_parameter(const std::string& key, const TomlNode& node) {
    PODSIM_ASSIGN(const Parameter* parameter, at(node.place, find_parameter(key)));
    if (!given_.insert(parameter).second) return at(node.place, given_twice(key));
    Provenance provenance{.status = "assumed", .source = node.place};
    const TomlNode* value = node.kind == TomlNode::Kind::kTable ? nullptr : &node;
    if (value == nullptr) {
      PODSIM_TRY(node.check_keys_differ());
      for (const TomlNode& entry : node.items) {
        if (same_name(entry.key, "value")) {
          value = &entry;
        } else {
          PODSIM_ASSIGN(const std::string text, entry.text());
          PODSIM_TRY(at(entry.place, read_origin(lower(entry.key), text, provenance)));
        }
      }
    }
    if (value == nullptr) return bad_input("{}: {} has no value; add value = ...", node.place, key);
    PODSIM_ASSIGN(provenance.value, value->text());
    provenance.is_users =
        origin_ == Origin::kUser && provenance.value != machine_.provenance[std::string(parameter->name)].value;
    return at(value->place, set_parameter(machine_, *parameter, std::move(provenance)));
  }

  static Status read_origin(const std::string& key, const std::string& text, Provenance& provenance) {
    if (key == "source") {
      provenance.source = text;
      return ok();
    }
    if (key != "status") return unknown_name("key", key, {"value", "status", "source"});
    const std::vector<std::string> statuses{"published", "measured", "derived", "fitted", "assumed"};
    provenance.status = lower(text);
    const bool known = std::find(statuses.begin(), statuses.end(), provenance.status) != statuses.end();
    return known ? ok() : unknown_name("status", text, statuses);
  }

  std::string path_;
  Origin origin_;
  Machine machine_;
  std::set<const Parameter*> given_;
};

Result<Machine> built_in_machine(std::string_view name) {
  const std::string plain = lower(trim(name));
  const auto text = built_in_config(kFolder, plain);
  if (!text) return unknown_name("machine", name, built_in_config_names(kFolder));
  return MachineFile(plain + ".toml",
                     plain == kRootMachine ? MachineFile::Origin::kRoot : MachineFile::Origin::kBuiltIn)
      .read(std::string(*text));
}

Result<Machine> named_machine(const std::string& name_or_path, const Files& files) {
  if (built_in_config(kFolder, lower(name_or_path)) || !files.is_meant(name_or_path)) {
    return at("--machine", built_in_machine(name_or_path));
  }
  PODSIM_ASSIGN(const std::string text, files.read(name_or_path));
  return MachineFile(name_or_path, MachineFile::Origin::kUser).read(text);
}

Status apply_setting(Machine& machine, std::string_view setting) {
  const size_t equals = setting.find('=');
  if (equals == std::string_view::npos) return bad_input("{} is not KEY=VALUE, as in link.rate=45GB/s", quote(setting));
  PODSIM_ASSIGN(const Parameter* parameter, find_parameter(setting.substr(0, equals)));
  return set_parameter(machine, *parameter, {std::string(trim(setting.substr(equals + 1))), "assumed", "--set", true});
}

}  // namespace

int Machine::most_dmas_in_flight() const {
  constexpr double kLinksAndSpare = 6 * 1.5;
  if (dmas_in_flight) return *dmas_in_flight;
  return static_cast<int>(std::clamp(kLinksAndSpare * (remote_dma_setup / (packet_size / link_rate)), 64.0, 65536.0));
}

double Machine::chip_watts(double mxu_use, double hbm_use, double vector_use) const {
  const double vector_share = std::max(0.0, 1 - mxu_power_share - hbm_power_share);
  return std::lerp(idle_watts, peak_watts,
                   std::min(mxu_power_share * mxu_use + hbm_power_share * hbm_use + vector_share * vector_use, 1.0));
}

Result<Machine> load_machine(const std::string& name_or_path, const std::vector<std::string>& settings,
                             const Files& files) {
  PODSIM_ASSIGN(Machine machine, named_machine(name_or_path, files));
  for (const std::string& setting : settings) PODSIM_TRY(at("--set", apply_setting(machine, setting)));
  return machine;
}

}  // namespace podsim
