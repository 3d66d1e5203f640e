// Models to train, as their files describe them. docs/steps.md gives the format.
#pragma once

#include "base/files/files.h"
#include "base/status.h"
#include "programs/models/graph.h"

namespace podsim::models {

struct Model {
  std::string name;
  std::string text;  // of its file
  std::string description;
  std::map<std::string, std::string> values;  // of all its keys, as they were given
  bool is_decoder = true;
  std::int64_t batch = 0;

  std::int64_t layers = 0;
  std::int64_t width = 0;
  std::int64_t mlp = 0;
  std::int64_t heads = 0;
  std::int64_t kv_heads = 0;  // 0 for one to each head
  std::int64_t head_size = 0;
  std::int64_t vocabulary = 0;
  std::int64_t sequence = 0;
  std::int64_t experts = 1;
  std::int64_t active_experts = 1;
  std::int64_t moments = 2;
  double skew = 0;  // of the tokens among the experts, or of the lookups among the chips
  bool gated = false;
  bool parallel = false;
  bool rematerialise = true;
  bool fuses_attention = false;
  bool keeps_products = false;

  std::int64_t tables = 0;
  std::int64_t rows = 0;
  std::int64_t embedding = 0;
  std::int64_t features = 0;
  std::vector<std::int64_t> bottom;
  std::vector<std::int64_t> top;
};

// A built-in model or a TOML file, changed by arguments such as "layers=4".
Result<Model> load_model(const std::string& name, const std::vector<std::string>& arguments, const Files& files = {});

// In the order in which JAX's users write them, the busiest last.
std::vector<std::string> mesh_axes_of(const Model& model);
// Why the model cannot be split so; empty if it can.
std::string misfit_of(const Model& model, const MeshSizes& mesh);

// The mesh axis whose all-to-alls are uneven, and what each of its members receives, with a mean of 1. The first gets
// the most. All buffers have the size that it needs.
struct Skew {
  std::string axis;
  std::vector<double> shares;
};
Skew skew_of(const Model& model, const MeshSizes& mesh);

struct TrainingStep {
  std::string program;
  double parameters = 0;
  double samples = 0;      // tokens, or a recommender's examples
  double model_flops = 0;  // 6 x those x the parameters that multiply each
};
// The mesh must divide the model.
TrainingStep training_step(const Model& model, const MeshSizes& mesh);

TrainingStep decoder_step(const Model& model, const MeshSizes& mesh);
TrainingStep recommender_step(const Model& model, const MeshSizes& mesh);

}  // namespace podsim::models
