#include "programs/models/model.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <variant>

#include "base/configs.h"
#include "base/files/toml_file.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/loads/patterns.h"

namespace podsim::models {
namespace {

struct ModelKey {
  std::string_view name;
  std::variant<std::int64_t Model::*, bool Model::*, std::vector<std::int64_t> Model::*, double Model::*> field;
  std::int64_t most = 0;
  bool is_required = true;
  std::int64_t least = 1;
  std::array<std::string_view, 2> words{"false", "true"};  // of a flag
};

constexpr std::array kDecoderKeys{ModelKey{"batch", &Model::batch, 1 << 20},
                                  ModelKey{"sequence", &Model::sequence, 1 << 20},
                                  ModelKey{"layers", &Model::layers, 1000},
                                  ModelKey{"width", &Model::width, 1 << 18},
                                  ModelKey{"mlp", &Model::mlp, 1 << 20},
                                  ModelKey{"heads", &Model::heads, 1 << 12},
                                  ModelKey{"head_size", &Model::head_size, 1 << 12},
                                  ModelKey{"vocabulary", &Model::vocabulary, 1 << 22},
                                  ModelKey{"kv_heads", &Model::kv_heads, 1 << 12, false},
                                  ModelKey{"experts", &Model::experts, 1 << 12, false},
                                  ModelKey{"active_experts", &Model::active_experts, 1 << 12, false},
                                  ModelKey{"moments", &Model::moments, 2, false, 0},
                                  ModelKey{"skew", &Model::skew, 0, false},
                                  ModelKey{"gated", &Model::gated, 0, false},
                                  ModelKey{"parallel", &Model::parallel, 0, false},
                                  ModelKey{"rematerialise", &Model::rematerialise, 0, false},
                                  ModelKey{"attention", &Model::fuses_attention, 0, false, 0, {"unfused", "fused"}},
                                  ModelKey{"keep", &Model::keeps_products, 0, false, 0, {"inputs", "products"}}};
constexpr std::array kRecommenderKeys{ModelKey{"batch", &Model::batch, 1 << 26},
                                      ModelKey{"tables", &Model::tables, 1 << 12},
                                      ModelKey{"rows", &Model::rows, std::int64_t{1} << 34},
                                      ModelKey{"embedding", &Model::embedding, 1 << 12},
                                      ModelKey{"features", &Model::features, 1 << 16},
                                      ModelKey{"skew", &Model::skew, 0, false},
                                      ModelKey{"bottom", &Model::bottom, 1 << 16},
                                      ModelKey{"top", &Model::top, 1 << 16}};

std::span<const ModelKey> keys_of(const Model& model) {
  return model.is_decoder ? std::span<const ModelKey>(kDecoderKeys) : kRecommenderKeys;
}

Status set_model_key(Model& model, std::string_view name, std::string_view text, std::set<std::string_view>& given) {
  constexpr size_t kMostWidths = 100;
  PODSIM_ASSIGN(const ModelKey* key, find_named(keys_of(model), "key", name));
  if (!given.insert(key->name).second) return given_twice(key->name);
  model.values[std::string(key->name)] = text;
  if (const auto* flag = std::get_if<bool Model::*>(&key->field)) {
    const auto [no, yes] = key->words;
    model.** flag = same_name(text, yes);
    return same_name(text, yes) || same_name(text, no) ? ok() : bad_input("{} is {} or {}", key->name, yes, no);
  }
  if (const auto* count = std::get_if<std::int64_t Model::*>(&key->field)) {
    PODSIM_ASSIGN(model.**count, at(key->name, parse_integer(text, key->least, key->most)));
    return ok();
  }
  if (const auto* skew = std::get_if<double Model::*>(&key->field)) {
    PODSIM_ASSIGN(model.**skew, at("skew", interconnect::parse_skew(text)));
    return ok();
  }
  std::vector<std::int64_t>& widths = model.*std::get<2>(key->field) = {};
  for (const std::string_view item : split(text, ',')) {
    PODSIM_ASSIGN(widths.emplace_back(), at(key->name, parse_integer(item, 1, key->most)));
  }
  return widths.size() <= kMostWidths ? ok() : bad_input("{} has at most {} layers", key->name, kMostWidths);
}

Status read_model_file(Model& model) {
  PODSIM_ASSIGN(const TomlNode file, parse_toml(model.name, model.text, "a line is like layers = 48"));
  PODSIM_TRY(file.check_keys_differ());
  const auto kind = std::find_if(file.items.begin(), file.items.end(),
                                 [](const TomlNode& node) { return same_name(node.key, "kind"); });
  if (kind == file.items.end())
    return bad_input(
        "{}:1: the model has no kind; add kind = \"decoder\" or \"recommender\", or start from `step maxtext-22b "
        "--emit model`",
        model.name);
  model.is_decoder = same_name(kind->value, "decoder");
  if (!model.is_decoder && !same_name(kind->value, "recommender"))
    return at(kind->place, unknown_name("kind", kind->value, {"decoder", "recommender"}));
  std::set<std::string_view> given;
  for (const TomlNode& node : file.items) {
    PODSIM_ASSIGN(const std::string text, node.text());
    if (same_name(node.key, "description")) {
      model.description = text;
    } else if (same_name(node.key, "format")) {
      if (text != "1")
        return bad_input("{}: this podsim reads models with format = 1; a later one needs a later podsim", node.place);
    } else if (&node != &*kind) {
      PODSIM_TRY(at(node.place, set_model_key(model, node.key, text, given)));
    }
  }
  return ok();
}

Status check_model(Model& model) {
  for (const ModelKey& key : keys_of(model)) {
    if (key.is_required && !model.values.contains(std::string(key.name)))
      return bad_input("{} is missing; add it", key.name);
  }
  if (!model.is_decoder) return ok();
  if (model.kv_heads == 0) model.kv_heads = model.heads;
  if (model.heads % model.kv_heads != 0)
    return bad_input("kv_heads={} does not divide heads={}; change one", model.kv_heads, model.heads);
  if (model.keeps_products && !model.rematerialise)
    return bad_input("keep=products goes with rematerialise=true, since otherwise all is kept; change one");
  if (model.skew > 0 && model.experts == 1)
    return bad_input("skew is that of the experts, and there is one; leave it out");
  if (model.active_experts > model.experts)
    return bad_input("active_experts={} is more than experts={}; change one", model.active_experts, model.experts);
  return ok();
}

}  // namespace

Result<Model> load_model(const std::string& name, const std::vector<std::string>& arguments, const Files& files) {
  Model model{name};
  if (const auto text = built_in_config("models", lower(replace_all(name, "_", "-")))) {
    model.text = *text;
  } else if (files.is_meant(name)) {
    PODSIM_ASSIGN(model.text, files.read(name));
  } else {
    return unknown_name("model", name, built_in_config_names("models"));
  }
  PODSIM_TRY(read_model_file(model));
  std::set<std::string_view> given;
  for (const std::string_view argument : arguments) {
    const size_t equals = argument.find('=');
    if (equals == std::string::npos) return bad_input("{} is not KEY=VALUE, as in batch=512", quote(argument));
    const std::string_view key = trim(argument.substr(0, equals));
    PODSIM_TRY(concerning(key, at(name, set_model_key(model, key, trim(argument.substr(equals + 1)), given))));
  }
  PODSIM_TRY(at(arguments.empty() ? name + ":1" : name, check_model(model)));
  return model;
}

std::vector<std::string> mesh_axes_of(const Model& model) {
  if (!model.is_decoder) return {"data"};
  if (model.experts == 1) return {"data", "fsdp", "model"};
  return {"data", "fsdp", "expert", "model"};
}

// The experts are dealt to their chips in turn, from the most wanted one.
Skew skew_of(const Model& model, const MeshSizes& mesh) {
  Skew skew{model.is_decoder ? "expert" : "data", {1}};
  const auto axis = std::find_if(mesh.begin(), mesh.end(), [&](const auto& own) { return own.first == skew.axis; });
  if (model.skew == 0 || axis == mesh.end()) return skew;
  const int owners = model.is_decoder ? static_cast<int>(model.experts) : axis->second;
  skew.shares.assign(axis->second, 0);
  for (int rank = 0; const double share : interconnect::zipf_shares(owners, model.skew))
    skew.shares[rank++ % axis->second] += share * axis->second / owners;
  return skew;
}

TrainingStep training_step(const Model& model, const MeshSizes& mesh) {
  return model.is_decoder ? decoder_step(model, mesh) : recommender_step(model, mesh);
}

std::string misfit_of(const Model& model, const MeshSizes& mesh) {
  std::int64_t shares = 1;
  for (const auto& [axis, size] : mesh) {
    if (axis != "model") shares *= size;
    for (const auto& [splitter, key, count] : {std::tuple("model", "heads", model.heads),
                                               {"model", "mlp", model.mlp},
                                               {"expert", "experts", model.experts}}) {
      if (axis == splitter && count % size != 0)
        return fmt::format("{}={} does not divide {}={}", axis, size, key, count);
    }
  }
  if (model.batch % shares == 0) return "";
  return fmt::format(
      "it cuts the batch into {} shares, which do not divide batch={} (the nearest that they do is batch={})", shares,
      model.batch, std::max<std::int64_t>(1, (model.batch + shares / 2) / shares) * shares);
}

}  // namespace podsim::models
