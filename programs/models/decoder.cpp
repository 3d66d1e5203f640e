// A transformer decoder, dense or with experts: f32 weights, and bf16 arithmetic but for norms and softmaxes.
//
// b batch, q and s sequence, d width, f MLP, g KV heads, r heads to each, k head size, v vocabulary, l layers,
// e experts, c an expert's places for the tokens of one sequence.
#include <numeric>

#include <cmath>
#include "base/units.h"
#include "programs/models/model.h"

namespace podsim::models {
namespace {

class Decoder {
 public:
  Decoder(const Model& model, const MeshSizes& mesh)
      : model_(&model),
        graph_(mesh),
        places_(std::llround(
            std::ceil(skew_of(model, mesh).shares[0] *
                      static_cast<double>(ceil_div(model.sequence * model.active_experts, model.experts))))) {
    const char heads = model.kv_heads % graph_.axis_size("model") == 0 ? 'g' : 'r';
    weights_ = {{'d', {"fsdp"}}, {heads, {"model"}}, {'f', {"model"}}, {'v', {"model"}}, {'e', {"expert"}}};
    within_ = {{'b', {"data", "fsdp", "expert"}}, {heads, {"model"}}, {'f', {"model"}}, {'v', {"model"}}};
    between_ = {{'b', within_['b']}, {'d', {"model"}}};
    // Each expert's chips take all of its tokens.
    at_experts_ = {{'b', {"data", "fsdp"}}, {'e', {"expert"}}, {'f', {"model"}}};
    const std::string expert = model.experts > 1 ? "e" : "";
    layer_ = {{"key", "dgk"},        {"value", "dgk"},        {"query", "dgrk"}, {"out", "grkd"},
              {"up", expert + "df"}, {"down", expert + "fd"}, {"norm", "d"}};
    if (model.gated) layer_["gate"] = expert + "df";
    if (!model.parallel) layer_["second norm"] = "d";
    if (model.experts > 1) layer_["router"] = "dx";
  }

  TrainingStep write() && {
    const Tensor tokens = graph_.argument(like("bqz", "i32"), within_);
    const Tensor targets = graph_.argument(like("bq", "i32"), within_);
    const Tensor table = gathered(graph_.convert(parameter("vd"), "bf16"));
    graph_.name("embedding");
    Tensor hidden = graph_.pin(graph_.look_up(table, tokens, "v"), between_);
    const auto run_layer = [this](const Tensor& input, const Tensors& weights) { return layer(input, weights); };
    for (std::int64_t count = model_->rematerialise ? 1 : model_->layers; count > 0; --count) {
      Tensors weights;
      for (const auto& [name, dims] : layer_) weights.push_back(parameter(model_->rematerialise ? 'l' + dims : dims));
      hidden = model_->rematerialise ? graph_.scan(hidden, weights, run_layer) : layer(hidden, weights);
    }
    const Tensor normal = normalised(hidden, graph_.convert(parameter("d"), "bf16"));
    const Tensor logits = graph_.convert(product("logits", normal, table, "bqv", within_), "f32");
    const Tensor shifted = graph_.subtract(logits, graph_.maximum(logits, "bq"));
    const Tensor total = graph_.apply("log", graph_.sum(graph_.apply("exponential", shifted), "bq"));
    const Tensor chosen = graph_.sum(graph_.multiply(shifted, graph_.one_hot(targets, shifted, 'v')), "bq");
    const Tensor loss = graph_.sum(graph_.subtract(total, chosen), "");
    graph_.differentiate(loss, graph_.constant(1, "f32"));
    for (const Tensor& weight : parameters_) update(weight);
    step_.samples = static_cast<double>(model_->batch * model_->sequence);
    step_.model_flops *= 6 * step_.samples;
    step_.program = std::move(graph_).finish(loss);
    return std::move(step_);
  }

 private:
  using Weights = std::map<std::string, Tensor>;

  Tensor like(const std::string& dims, std::string_view dtype) const {
    const Model& m = *model_;
    const std::map<char, std::int64_t> sizes{{'b', m.batch},
                                             {'q', m.sequence},
                                             {'s', m.sequence},
                                             {'d', m.width},
                                             {'f', m.mlp},
                                             {'g', m.kv_heads},
                                             {'r', m.heads / m.kv_heads},
                                             {'k', m.head_size},
                                             {'v', m.vocabulary},
                                             {'l', m.layers},
                                             {'e', m.experts},
                                             {'x', m.experts},
                                             {'c', places_},
                                             {'z', 1}};
    Tensor tensor{.dims = dims, .dtype = dtype};
    for (const char dim : dims) tensor.shape.push_back(sizes.at(dim));
    return tensor;
  }

  Tensor parameter(const std::string& dims) {
    const Tensor& weight = parameters_.emplace_back(graph_.argument(like(dims, "f32"), weights_));
    const double count = std::accumulate(weight.shape.begin(), weight.shape.end(), 1.0, std::multiplies());
    const double active = static_cast<double>(model_->active_experts) / static_cast<double>(model_->experts);
    step_.parameters += count;
    step_.model_flops += dims.find('e') == std::string::npos ? count : count * active;
    return weight;
  }

  Tensor product(const char* name, const Tensor& left, const Tensor& right, const std::string& dims,
                 const Layout& layout) {
    graph_.name(name);
    return graph_.pin(graph_.einsum(left, right, dims), layout);
  }

  // Of a product with weights, which the backward pass reads.
  Tensor kept(const Tensor& product) { return model_->keeps_products ? graph_.keep(product) : product; }

  // Over `fsdp`, for a product. Left to itself, XLA would gather the activations instead on some meshes.
  Tensor gathered(const Tensor& weight) {
    Layout whole = weights_;
    whole.erase('d');
    return graph_.pin(weight, whole, weights_);
  }

  Tensor normalised(const Tensor& input, const Tensor& scale) {
    const Tensor wide = graph_.convert(input, "f32");
    const Tensor mean =
        graph_.scaled(graph_.sum(graph_.multiply(wide, wide), "bq"), 1 / static_cast<double>(model_->width));
    const Tensor normal =
        graph_.multiply(graph_.convert(graph_.multiply(wide, graph_.apply("rsqrt", mean)), "bf16"), scale);
    return graph_.pin(graph_.pin(normal, between_), within_, between_);
  }

  // A block's input is gathered along `model` and its output scattered; its gradients go the other way.
  Tensor scattered(const char* name, const Tensor& left, const Tensor& right, const std::string& dims,
                   const Layout& whole) {
    Layout split = whole;
    split['d'] = {"model"};
    graph_.name(name);
    return graph_.pin(graph_.einsum(left, right, dims), split, whole);
  }

  Tensor mix(const Tensor& queries, const Tensor& keys, const Tensor& values) {
    if (model_->fuses_attention) {
      graph_.name("fused attention");
      return graph_.pin(graph_.attend(queries, keys, values), within_);
    }
    const Tensor scores = product("attention scores", queries, keys, "bgrqs", within_);
    const Tensor mask = graph_.subtract(graph_.iota(like("qs", "bf16"), 'q'), graph_.iota(like("qs", "bf16"), 's'));
    const Tensor shares = graph_.softmax(graph_.convert(graph_.add(scores, mask), "f32"), 's');
    return product("attention mix", graph_.convert(shares, "bf16"), values, "bqgrk", within_);
  }

  Tensor attention(const Tensor& input, const Weights& weights) {
    const Tensor keys = kept(product("keys", input, gathered(weights.at("key")), "bqgk", within_)).as("bsgk");
    const Tensor values = kept(product("values", input, gathered(weights.at("value")), "bqgk", within_)).as("bsgk");
    const Tensor queries = kept(product("queries", input, gathered(weights.at("query")), "bqgrk", within_));
    const Tensor mixed = mix(queries, keys, values);
    const Tensor out = scattered("attention out", mixed, gathered(weights.at("out")), "bqd", within_);
    return model_->parallel ? out : kept(out);
  }

  // `rows` are the letters before d.
  Tensor feed_forward(const Tensor& input, const Weights& weights, const std::string& rows, const Layout& layout) {
    const Tensor up = kept(product("MLP up", input, gathered(weights.at("up")), rows + 'f', layout));
    Tensor active = graph_.multiply(up, graph_.apply("logistic", up));
    if (model_->gated)
      active =
          graph_.multiply(active, kept(product("MLP gate", input, gathered(weights.at("gate")), rows + 'f', layout)));
    return scattered("MLP down", active, gathered(weights.at("down")), rows + 'd', layout);
  }

  // As in GShard, a product with a mask sorts the tokens into places. Only the mask's shape matters.
  Tensor mixture(const Tensor& input, const Weights& weights) {
    const Tensor gates = graph_.softmax(product("router", input, weights.at("router"), "bqx", within_), 'x').as("bqe");
    const Tensor places =
        graph_.pin(graph_.one_hot(graph_.iota(like("bq", "i32"), 'q'), like("bqec", "bf16"), 'c'), within_);
    Layout arrived = at_experts_;
    arrived['d'] = {"model"};
    const Tensor sent = graph_.pin(product("dispatch", places, input, "becd", between_), arrived);
    const Tensor back = graph_.pin(
        graph_.pin(feed_forward(graph_.pin(sent, at_experts_, arrived), weights, "bec", at_experts_), arrived),
        between_);
    return product("combine", graph_.multiply(places, gates), back, "bqd", between_);
  }

  Tensor layer(const Tensor& carried, const Tensors& stored) {
    Weights weights;
    for (size_t index = 0; const auto& [name, dims] : layer_)
      weights[name] = graph_.pin(graph_.convert(stored[index++], "bf16"), weights_);
    const Tensor input = graph_.pin(carried, between_);
    const Tensor normal = normalised(input, weights.at("norm"));
    const Tensor attended = attention(normal, weights);
    const Tensor middle = model_->parallel ? input : graph_.pin(graph_.add(input, attended), between_);
    const Tensor second = model_->parallel ? normal : normalised(middle, weights.at("second norm"));
    const Tensor fed = model_->experts > 1 ? mixture(second, weights) : feed_forward(second, weights, "bq", within_);
    return graph_.pin(graph_.add(middle, model_->parallel ? graph_.add(attended, fed) : fed), between_);
  }

  // SGD, with momentum, or Adam.
  void update(const Tensor& weight) {
    const auto moving_mean = [&](const Tensor& sample) {
      const Tensor before = graph_.argument(weight, weights_);
      Tensor after = graph_.add(graph_.scaled(before, 0.9), graph_.scaled(sample, 0.1));
      graph_.give_back(before, after);
      return after;
    };
    const Tensor slope = graph_.gradient(weight);
    Tensor change = model_->moments > 0 ? moving_mean(slope) : slope;
    if (model_->moments > 1)
      change = graph_.multiply(change, graph_.apply("rsqrt", moving_mean(graph_.multiply(slope, slope))));
    graph_.give_back(weight, graph_.add(weight, graph_.scaled(change, -1e-3)));
  }

  const Model* model_;
  Graph graph_;
  std::int64_t places_;
  Layout weights_;
  Layout within_;  // a layer
  Layout between_;
  Layout at_experts_;
  std::map<std::string, std::string> layer_;  // the letters of its weights
  Tensors parameters_;
  TrainingStep step_;
};

}  // namespace

TrainingStep decoder_step(const Model& model, const MeshSizes& mesh) { return Decoder(model, mesh).write(); }

}  // namespace podsim::models
