#include "sim/campaign/campaign.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/configs.h"
#include "base/files/text_file.h"
#include "base/files/toml_file.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

using NodeKind = TomlNode::Kind;

constexpr std::int64_t kMostTrials = 100'000'000;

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

Result<std::int64_t> whole_number(const std::string& text, std::int64_t least, std::int64_t most) {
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
      PODSIM_TRY(at(item.place, at("count", whole_number(text, 0, kMaxLinks).status())));
    if (draw == FaultPlan::Draw::kProbability && (amount < 0 || amount > 1))
      return bad_input("{}: the probability {} is not from 0 to 1; give that of each part, such as 0.001", item.place,
                       quote(text));
  }
  return plan.amounts.empty() ? bad_input("{}: the list is empty; give at least one {}", node.place, node.key) : ok();
}

Status read_plan_key(const std::string& key, const std::string& text, FaultPlan& plan) {
  if (key == "kind") {
    PODSIM_ASSIGN(plan.kind, find_named(faults::fault_kinds(), "kind of fault", text));
  } else if (key == "factor") {
    const double factor = to_number(text).value_or(0);
    if (factor < kMinLinkSpeed || factor > 1)
      return bad_input("the factor {} is not one share from {:f} to 1, such as 0.5; leave it out to kill", quote(text),
                       kMinLinkSpeed);
    plan.factor = factor;
  } else {
    PODSIM_ASSIGN(const auto period, faults::parse_period(text));
    if (key == "during") plan.during = {period.first, period.second == kEndOfTime ? period.first : period.second};
    if (key == "lasts" && (period.first == 0 || period.second != kEndOfTime))
      return bad_input("lasts is one time above zero, such as \"30us\"");
    if (key == "lasts") plan.lasts = period.first;
  }
  return ok();
}

Result<FaultPlan> read_plan(const TomlNode& table) {
  if (table.kind != NodeKind::kTable)
    return bad_input("{}: faults are tables; start each with [[faults]], and give its kind and count", table.place);
  FaultPlan plan{table.place};
  const std::vector<std::string> keys{"count", "probability", "each", "kind", "factor", "during", "lasts"};
  for (const TomlNode& node : table.items) {
    PODSIM_ASSIGN(const std::string key, known_key(table, node, keys));
    PODSIM_ASSIGN(const std::string text, node.text());
    const auto index = std::find(keys.begin(), keys.end(), key) - keys.begin();
    PODSIM_TRY(index < 3 ? read_amounts(node, static_cast<FaultPlan::Draw>(index), plan)
                         : at(node.place, read_plan_key(key, text, plan)));
  }
  if (plan.kind == nullptr)
    return bad_input("{}: these faults have no kind; add one, such as kind = \"link\"", table.place);
  if (plan.amounts_place.empty())
    return bad_input("{}: say how many; add count = 1, probability = 0.001 or each = true", table.place);
  return plan;
}

Files files_beside(const std::string& path) { return Files::kept_from(std::filesystem::path(path).parent_path()); }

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
  static Result<Entry> entry_of(const TomlNode& node) {
    Entry entry{node.key, {}, node.place};
    for (const TomlNode& item : node.listed()) {
      PODSIM_ASSIGN(entry.values.emplace_back(), item.text());
    }
    if (entry.values.empty()) return bad_input("{}: the list is empty; fill it, or leave {} out", node.place, node.key);
    return entry;
  }

  Status read_workload(const TomlNode& table) {
    const std::vector<std::string> commands{"traffic", "collective", "run", "step"};
    for (const TomlNode& node : table.items) {
      if ((same_name(node.key, "slices") && node.kind == NodeKind::kList) || same_name(node.key, "trials"))
        return bad_input("{}: {} stands under [workload]; move it to the top of the file", node.place, node.key);
      PODSIM_ASSIGN(Entry entry, entry_of(node));
      if (std::find(commands.begin(), commands.end(), lower(node.key)) == commands.end()) {
        campaign_->options.push_back(std::move(entry));
        continue;
      }
      if (!campaign_->command.key.empty() || entry.values.size() > 1)
        return bad_input("{}: a campaign has one workload; make a campaign for each", node.place);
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
    Settings& settings = campaign_->settings;
    if (key == "format" && text != "1")
      return bad_input("{}: this podsim reads campaigns with format = 1; a later one needs a later podsim", node.place);
    if (key == "description") campaign_->description = text;
    if (key == "slices") campaign_->slices = entry;
    if (key == "machine" && entry.values.size() > 1)
      return bad_input("{}: a campaign has one machine; give one, and run it again with --machine", node.place);
    if (key == "machine") settings.machine = entry.values[0];
    if (key == "set") settings.overrides = (campaign_->own_settings = entry).values;
    // Through files of its own, since a machine that --machine replaces has no part in the trials.
    if (key == "machine" || key == "set")
      return at(node.place, load_machine(settings.machine, settings.overrides, files_beside(campaign_->path)).status());
    if (key == "seed") return at(node.place, at(key, parse_integer(settings.seed = text, 0, INT64_MAX).status()));
    if (key == "trials") {
      PODSIM_ASSIGN(campaign_->trials, at(node.place, at(key, whole_number(text, 1, kMostTrials))));
    }
    if (key == "any_shape") {
      PODSIM_ASSIGN(campaign_->any_shape, flag_of(node));
    }
    return ok();
  }

  Campaign* campaign_;
};

}  // namespace

Result<Campaign> load_campaign(const CampaignRequest& request) {
  Campaign campaign{request.campaign};
  campaign.only_reports = !request.merged.empty();
  if (const auto text = built_in_config("campaigns", lower(request.campaign))) {
    campaign.text = *text;
  } else if (Files().is_meant(request.campaign)) {
    PODSIM_ASSIGN(campaign.text, read_text_file(request.campaign));
  } else {
    return unknown_name("campaign", request.campaign, built_in_config_names("campaigns"));
  }
  PODSIM_TRY(CampaignFile(campaign).read());
  const Settings& given = request.settings;
  Settings& settings = campaign.settings;
  if (!given.machine.empty()) settings.machine = given.machine;
  settings.files = files_beside(campaign.path);
  if (!built_in_config("machines", lower(given.machine)) && Files().is_meant(given.machine))
    PODSIM_TRY(settings.files.keep_as_typed(given.machine));
  if (!given.seed.empty()) settings.seed = given.seed;
  settings.overrides.insert(settings.overrides.end(), given.overrides.begin(), given.overrides.end());
  if (!request.trials.empty()) {
    PODSIM_ASSIGN(campaign.trials, at("--trials", whole_number(request.trials, 1, kMostTrials)));
  }
  if (campaign.trials == 0) return bad_input("{}:1: say how many trials; add trials = 1000 at the top", campaign.path);
  return campaign;
}

std::string with_name_replaced(std::string value, const std::string& name, const std::string& replacement) {
  for (size_t at = 0; (at = value.find(name, at)) != std::string::npos;) {
    const size_t end = at + name.size();
    const bool is_whole = (at == 0 || std::string_view(" =:").find(value[at - 1]) != std::string_view::npos) &&
                          (end == value.size() || value[end] == ' ');
    if (is_whole) value.replace(at, name.size(), replacement);
    at += is_whole ? replacement.size() : 1;
  }
  return value;
}

std::string identity_of(const Campaign& campaign) {
  nlohmann::json identity{{"slices", campaign.slices.values},
                          {"trials", campaign.trials},
                          {"seed", std::to_string(to_integer(campaign.settings.seed).value_or(0))},
                          {"machine", campaign.settings.machine},
                          {"set", campaign.settings.overrides},
                          {"workload", {{campaign.command.key, campaign.command.values}}}};
  for (const Entry& option : campaign.options) identity["workload"][replace_all(option.key, "-", "_")] = option.values;
  for (const auto& [name, file] : campaign.settings.files.kept()) identity["files"][name] = file.fingerprint;
  for (const FaultPlan& plan : campaign.plans) {
    nlohmann::json own{{"kind", plan.kind->name},
                       {std::array{"count", "probability", "each"}[static_cast<int>(plan.draw)], plan.amounts}};
    if (plan.factor) own["factor"] = *plan.factor;
    if (plan.during) own["during_ps"] = *plan.during;
    if (plan.lasts) own["lasts_ps"] = *plan.lasts;
    identity["faults"].push_back(std::move(own));
  }
  return identity.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace podsim::sim
