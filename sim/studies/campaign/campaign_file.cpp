#include "sim/studies/campaign/campaign_file.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/configs.h"
#include "base/files/text_file.h"
#include "base/files/toml_file.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "sim/study/workload.h"

namespace podsim::sim {
namespace {

using NodeKind = TomlNode::Kind;

// The key as the list spells it.
Result<std::string> known_key(const TomlNode& table, const TomlNode& node, const std::vector<std::string>& keys) {
  const auto is_same = [&](const TomlNode& other) { return same_name(other.key, node.key); };
  if (&*std::find_if(table.items.begin(), table.items.end(), is_same) != &node)
    return at(node.place, given_twice(node.key));
  for (const std::string& key : keys) {
    if (same_name(key, node.key)) return key;
  }
  return at(node.place, unknown_name("key", node.key, keys));
}

Result<bool> flag_of(const TomlNode& node) {
  if (same_name(node.value, "true") || same_name(node.value, "false")) return same_name(node.value, "true");
  return bad_input("{}: {} is true or false", node.place, node.key);
}

Result<std::int64_t> parse_count(const std::string& text, std::int64_t least, std::int64_t most) {
  const double number = to_number(text).value_or(0.5);  // so that 1e4 is one too
  return parse_integer(
      number == std::floor(number) && std::abs(number) < 1e15 ? std::to_string(std::llround(number)) : text, least,
      most);
}

Status read_amounts(const TomlNode& node, FaultPlan::Draw draw, FaultPlan& plan) {
  if (!plan.amounts_place.empty()) return bad_input("{}: give only one of count, probability and each", node.place);
  plan.amounts_place = node.place;
  plan.draw = draw;
  if (draw == FaultPlan::Draw::kEachInTurn)
    return same_name(node.value, "true")
               ? ok()
               : bad_input("{}: each can only be true; otherwise give count or probability", node.place);
  plan.amounts.clear();
  for (const TomlNode& item : node.listed()) {
    PODSIM_ASSIGN(const std::string text, item.text());
    const double amount = plan.amounts.emplace_back(to_number(text).value_or(-1));
    if (draw == FaultPlan::Draw::kCount)
      PODSIM_TRY(at(item.place, at("count", parse_count(text, 0, kMaxLinks).status())));
    if (draw == FaultPlan::Draw::kProbability && (amount < 0 || amount > 1))
      return bad_input("{}: the probability {} is not from 0 to 1; give that of each part, such as 0.001", item.place,
                       quote(text));
  }
  return plan.amounts.empty() ? bad_input("{}: the list is empty; give at least one {}", node.place, node.key) : ok();
}

Result<Entry> entry_of(const TomlNode& node) {
  Entry entry{node.key, {}, node.place};
  bool is_nested = false;
  for (const TomlNode& item : node.listed()) {
    PODSIM_ASSIGN(entry.values.emplace_back(), item.text());
    is_nested |= item.kind == NodeKind::kList;
    std::vector<std::string>& list = entry.lists.emplace_back();
    for (const TomlNode& inner : item.listed()) list.push_back(inner.value);
  }
  if (!is_nested) entry.lists.clear();
  if (entry.values.empty()) return bad_input("{}: the list is empty; fill it, or leave {} out", node.place, node.key);
  return entry;
}

Result<FaultPlan> read_plan(const TomlNode& table) {
  if (table.kind != NodeKind::kTable)
    return bad_input("{}: faults are tables; start each with [[faults]], and give its kind and count", table.place);
  FaultPlan plan{table.place};
  const std::vector<std::string> keys{"count", "probability", "each", "kind", "factor", "during", "lasts"};
  for (const TomlNode& node : table.items) {
    PODSIM_ASSIGN(const std::string key, known_key(table, node, keys));
    PODSIM_ASSIGN(const std::string text, node.text());
    if (key == "count" || key == "probability" || key == "each") {
      using enum FaultPlan::Draw;
      const FaultPlan::Draw draw = key == "count" ? kCount : key == "each" ? kEachInTurn : kProbability;
      PODSIM_TRY(read_amounts(node, draw, plan));
    } else if (key == "kind") {
      PODSIM_ASSIGN(plan.kind, at(node.place, find_named(faults::fault_kinds(), "kind of fault", text)));
    } else {
      PODSIM_ASSIGN(plan.details.emplace_back(), entry_of(node));
      plan.details.back().key = key;
      for (const std::string& value : plan.details.back().values) PODSIM_TRY(at(node.place, plan.choose(key, value)));
    }
  }
  if (plan.kind == nullptr)
    return bad_input("{}: these faults have no kind; add one, such as kind = \"link\"", table.place);
  if (plan.amounts_place.empty())
    return bad_input("{}: say how many; add count = 1, probability = 0.001 or each = true", table.place);
  return plan;
}

class CampaignFile {
 public:
  explicit CampaignFile(Campaign& campaign) : campaign_(&campaign) {}

  Status read() {
    PODSIM_ASSIGN(const TomlNode file,
                  parse_toml(campaign_->path, campaign_->text, "text needs quotes, as in kind = \"link\""));
    for (const TomlNode& node : file.items) {
      PODSIM_ASSIGN(const std::string key, known_key(file, node,
                                                     {"format", "description", "slices", "trials", "seed", "machine",
                                                      "set", "any_shape", "workload", "faults"}));
      PODSIM_TRY(read_key(key, node));
    }
    if (campaign_->command.key.empty())
      return bad_input("{}:1: there is no workload; add [workload], with a line such as traffic = \"all-to-all\"",
                       campaign_->path);
    if (campaign_->plans.empty())
      return bad_input("{}:1: there are no faults; add [[faults]], with a kind and a count", campaign_->path);
    if (campaign_->slices.place.empty() && campaign_->command.key != "run")
      return bad_input("{}:1: there are no slices; add slices = [\"4x4x8\"] at the top", campaign_->path);
    return ok();
  }

 private:
  // TOML takes `link.rate = 1` for a table that is called link.
  Status read_parameters(const TomlNode& table) {
    for (const TomlNode& node : table.items) {
      PODSIM_ASSIGN(campaign_->options.emplace_back(), entry_of(node));
      campaign_->options.back().key = table.key + "." + node.key;
    }
    return ok();
  }

  // Through files of its own, since a machine that --machine replaces has no part in the trials.
  Status check_machines() const {
    const Files files = campaign_->files.kept_from(std::filesystem::path(campaign_->path).parent_path());
    for (const std::string& machine : campaign_->machines.values)
      PODSIM_TRY(load_machine(machine, campaign_->overrides, files).status());
    return ok();
  }

  Status read_workload(const TomlNode& table) {
    const std::vector<std::string> commands = names_of(workload_kinds());
    for (const TomlNode& node : table.items) {
      // A step has an option `slices` too, which takes numbers.
      const bool lists_names = !node.items.empty() && node.items[0].kind == NodeKind::kText;
      if ((same_name(node.key, "slices") && lists_names) || same_name(node.key, "trials"))
        return bad_input("{}: {} stands under [workload]; move it to the top of the file", node.place, node.key);
      if (node.kind == NodeKind::kTable) {
        PODSIM_TRY(read_parameters(node));
        continue;
      }
      PODSIM_ASSIGN(Entry entry, entry_of(node));
      if (std::find(commands.begin(), commands.end(), lower(node.key)) == commands.end()) {
        campaign_->options.push_back(std::move(entry));
        continue;
      }
      if (!campaign_->command.key.empty())
        return bad_input("{}: a campaign has one command; make a campaign for each", node.place);
      entry.key = lower(entry.key);
      campaign_->command = std::move(entry);
    }
    if (!campaign_->command.key.empty()) return ok();
    for (const TomlNode& node : table.items) {
      if (nearest(node.key, commands)) return at(node.place, unknown_name("command", node.key, commands));
    }
    return bad_input("{}: the workload names no command; under [workload], add {}, as in traffic = \"all-to-all\"",
                     table.place, listing(commands));
  }

  Status read_key(const std::string& key, const TomlNode& node) {
    if (key == "workload") return read_workload(node);
    if (key == "faults") {
      for (const TomlNode& table : node.listed()) {
        PODSIM_ASSIGN(campaign_->plans.emplace_back(), read_plan(table));
      }
      return ok();
    }
    PODSIM_ASSIGN(const Entry entry, entry_of(node));
    PODSIM_ASSIGN(const std::string text, node.text());
    if (key == "format" && text != "1")
      return bad_input("{}: this podsim reads campaigns with format = 1; a later one needs a later podsim", node.place);
    if (key == "description") campaign_->description = text;
    if (key == "slices") campaign_->slices = entry;
    if (key == "machine") campaign_->machines = entry;
    if (key == "set") {
      campaign_->own_settings = entry;
      campaign_->overrides = entry.values;
    }
    if (key == "machine" || key == "set") return at(node.place, check_machines());
    if (key == "seed") {
      PODSIM_ASSIGN(campaign_->seed, at(node.place, at(key, parse_integer(text, 0, INT64_MAX))));
    }
    if (key == "trials") {
      PODSIM_ASSIGN(campaign_->trials, at(node.place, at(key, parse_trial_count(text))));
    }
    if (key == "any_shape") {
      PODSIM_ASSIGN(campaign_->any_shape, flag_of(node));
    }
    return ok();
  }

  Campaign* campaign_;
};

}  // namespace

Status FaultPlan::choose(const std::string& key, const std::string& text) {
  if (key == "factor") {
    factor = to_number(text).value_or(0);
    if (*factor >= kMinLinkSpeed && *factor <= 1) return ok();
    return bad_input("the factor {} is not one share from {:f} to 1, such as 0.5; leave it out to kill", quote(text),
                     kMinLinkSpeed);
  }
  PODSIM_ASSIGN(const auto period, faults::parse_period(text));
  const bool is_one_time = period.second == kEndOfTime;
  if (key == "during") {
    during = {period.first, is_one_time ? period.first : period.second};
    return ok();
  }
  lasts = period.first;
  return is_one_time && period.first > 0 ? ok() : bad_input("lasts is one time above zero, such as \"30us\"");
}

Result<std::int64_t> parse_trial_count(std::string_view text) {
  constexpr std::int64_t kMostTrials = 100'000'000;
  return parse_count(std::string(text), 1, kMostTrials);
}

Result<Campaign> read_campaign(const std::string& name, const Files& files) {
  Campaign campaign{name};
  if (const auto text = built_in_config("campaigns", lower(name))) {
    campaign.text = *text;
  } else if (files.is_meant(name)) {
    PODSIM_ASSIGN(campaign.text, files.read(name));
  } else {
    return unknown_name("campaign", name, built_in_config_names("campaigns"));
  }
  campaign.files = files.kept_from(std::filesystem::path(name).parent_path());
  PODSIM_TRY(CampaignFile(campaign).read());
  return campaign;
}

Status overrule(Campaign& campaign, const Settings& settings) {
  campaign.seed = settings.seed.value_or(campaign.seed);
  campaign.overrides.insert(campaign.overrides.end(), settings.overrides.begin(), settings.overrides.end());
  if (!settings.machine) return ok();
  campaign.machines = {"machine", {*settings.machine}};
  const bool is_file = !built_in_config("machines", lower(*settings.machine)) && Files().is_meant(*settings.machine);
  return is_file ? campaign.files.keep_as_typed(*settings.machine) : ok();
}

std::string identity_of(const Campaign& campaign) {
  const std::vector<std::string>& machines = campaign.machines.values;
  nlohmann::json identity{{"slices", campaign.slices.values},
                          {"trials", campaign.trials},
                          {"seed", std::to_string(campaign.seed)},
                          {"machine", machines.size() == 1 ? nlohmann::json(machines[0]) : nlohmann::json(machines)},
                          {"set", campaign.overrides},
                          {"workload", {{campaign.command.key, campaign.command.values}}}};
  for (const Entry& option : campaign.options) {
    identity["workload"][replace_all(option.key, "-", "_")] =
        option.lists.empty() ? nlohmann::json(option.values) : nlohmann::json(option.lists);
  }
  for (const auto& [name, file] : campaign.files.kept()) {
    if (name != campaign.path) identity["files"][name] = file.fingerprint;
  }
  for (const FaultPlan& plan : campaign.plans) {
    nlohmann::json own{{"kind", plan.kind->name},
                       {std::array{"count", "probability", "each"}[static_cast<int>(plan.draw)], plan.amounts}};
    if (plan.factor) own["factor"] = *plan.factor;
    if (plan.during) own["during_ps"] = *plan.during;
    if (plan.lasts) own["lasts_ps"] = *plan.lasts;
    for (const Entry& detail : plan.details) {
      if (detail.values.size() > 1) own["swept"][detail.key] = detail.values;
    }
    identity["faults"].push_back(std::move(own));
  }
  return identity.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace podsim::sim
