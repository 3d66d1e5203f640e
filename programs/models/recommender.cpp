// A DLRM. The rows of all tables are dealt evenly to the chips. Each chip sends its ids to their owners, gets the
// vectors back, and returns their gradients: three all-to-alls. The MLPs are replicated, and all is trained by SGD.
//
// n the owning chip, m the asking one, j a lookup between those two, r rows, i a chip's examples, t and u vectors of
// an example, w their width.
#include <cmath>
#include "base/units.h"
#include "programs/models/model.h"

namespace podsim::models {

TrainingStep recommender_step(const Model& model, const MeshSizes& mesh) {
  constexpr double kRate = -0.01;
  Graph graph(mesh);
  const std::int64_t chips = graph.axis_size("data");
  const std::int64_t examples = model.batch / chips;
  const std::int64_t lookups = std::llround(
      std::ceil(skew_of(model, mesh).shares[0] * static_cast<double>(ceil_div(examples * model.tables, chips))));
  const Layout by_owner{{'n', {"data"}}};
  const Layout by_asker{{'m', {"data"}}};
  TrainingStep step{.samples = static_cast<double>(model.batch)};
  Tensors weights;
  const auto tower = [&](const char* name, Tensor hidden, std::vector<std::int64_t> widths, std::int64_t last) {
    widths.push_back(last);
    graph.name(name);
    for (const std::int64_t width : widths) {
      const Tensor& weight = weights.emplace_back(graph.argument({-1, "xy", {hidden.shape[2], width}, "f32"}, {}));
      step.parameters += static_cast<double>(hidden.shape[2] * width);
      hidden = graph.apply("relu",
                           graph.pin(graph.einsum(hidden.as("mix"), graph.convert(weight, "bf16"), "miy"), by_asker));
    }
    return hidden.as("mix");
  };

  const Tensor table = graph.argument(
      {-1, "nrw", {chips, ceil_div(model.tables * model.rows, chips), model.embedding}, "f32"}, by_owner);
  const Tensor asked = graph.argument({-1, "nmjz", {chips, chips, lookups, 1}, "i32"}, by_asker);
  const Tensor places = graph.argument({-1, "mitz", {chips, examples, model.tables, 2}, "i32"}, by_asker);
  const Tensor features = graph.argument({-1, "mix", {chips, examples, model.features}, "f32"}, by_asker);
  const Tensor clicks = graph.argument({-1, "mi", {chips, examples}, "f32"}, by_asker);
  const Tensor ids = graph.pin(asked, by_owner);
  graph.name("table lookup");
  const Tensor found = graph.pin(graph.look_up(table, ids, "r"), by_owner);
  graph.name("vectors to examples");
  const Tensor vectors = graph.convert(graph.look_up(graph.pin(found, by_asker), places, "nj"), "bf16");

  const Tensor bottom = tower("bottom MLP", graph.convert(features, "bf16"), model.bottom, model.embedding);
  const Tensor all =
      graph.join(vectors, graph.reshape(bottom, {-1, "mitw", {chips, examples, 1, model.embedding}}), 't');
  graph.name("interactions");
  const Tensor pairs = graph.reshape(graph.einsum(all, all.as("miuw"), "mitu"),
                                     {-1, "mix", {chips, examples, all.size('t') * all.size('t')}});
  const Tensor logits = graph.convert(tower("top MLP", graph.join(bottom, pairs, 'x'), model.top, 1), "f32");
  const Tensor loss = graph.sum(graph.multiply(graph.apply("log", graph.apply("logistic", logits)), clicks), "");

  graph.differentiate(loss, graph.constant(-1, "f32"));
  graph.name("table update");
  graph.give_back(table, graph.add_rows(table, ids, "r", graph.scaled(graph.gradient(found), kRate)));
  for (const Tensor& weight : weights)
    graph.give_back(weight, graph.add(weight, graph.scaled(graph.gradient(weight), kRate)));
  step.model_flops = 6 * step.parameters * step.samples;
  step.parameters += static_cast<double>(model.tables * model.rows * model.embedding);
  step.program = std::move(graph).finish(loss);
  return step;
}

}  // namespace podsim::models
