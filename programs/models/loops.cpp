// The loop over a model's layers, forwards and backwards.
#include <fmt/ranges.h>

#include <utility>

#include "base/units.h"
#include "programs/models/graph.h"

namespace podsim::models {

Tensor Graph::slice_at(const Tensor& stack, const Tensor& index) {
  Tensor like = stack;
  like.shape[0] = 1;
  Tensors operands{stack, index};
  operands.resize(1 + stack.dims.size(), constant(0, "i32"));
  return reshape(
      emit(like, fmt::format("stablehlo.dynamic_slice {}, sizes = [{}]", listed(operands), fmt::join(like.shape, ", ")),
           operands),
      shaped(stack.dims.substr(1), {stack}));
}

Tensor Graph::update_at(const Tensor& stack, const Tensor& slice, const Tensor& index) {
  Tensor like = stack;
  like.shape[0] = 1;
  Tensors operands{stack, reshape(slice, like), index};
  operands.resize(2 + stack.dims.size(), constant(0, "i32"));
  return plain("dynamic_update_slice", operands);
}

Tensors Graph::loop(std::int64_t trips, Tensors carried, const Body& body) {
  carried.push_back(constant(0, "i32"));
  Tensors results = carried;
  std::vector<std::string> starts;
  for (size_t slot = 0; slot < carried.size(); ++slot) {
    starts.push_back(fmt::format("%{} = %{}", next_id_, carried[slot].id));
    carried[slot].id = next_id_++;
    results[slot].id = next_id_++;
  }
  text_ += fmt::format("  {} = stablehlo.while({}) : {} cond {{\n", listed(results), fmt::join(starts, ", "),
                       listed(carried, true));
  const Tensor index = carried.back();
  const Tensors sides{index, constant(static_cast<double>(trips), "i32")};
  const Tensor goes_on = emit({.dtype = "i1"}, "stablehlo.compare LT, " + listed(sides), sides);
  text_ += fmt::format("  stablehlo.return %{} : tensor<i1>\n  }} do {{\n", goes_on.id);
  auto outer_tape = std::exchange(tape_, {});
  Tensors next = body(index, carried);
  tape_ = std::move(outer_tape);
  next.push_back(plain("add", {index, constant(1, "i32")}));
  text_ += fmt::format("  stablehlo.return {} : {}\n  }}\n", listed(next), listed(next, true));
  return results;
}

// On the way back the tensor itself is no longer read, so what computes it is dropped.
Tensor Graph::keep(const Tensor& tensor) {
  if (restored_.empty()) return kept_.emplace_back(tensor);
  const Tensor restored = restored_.back();
  restored_.pop_back();
  return taped(restored, [=, this](const Tensor& back) { pass_back(tensor, back); });
}

Tensor Graph::scan(const Tensor& input, const Tensors& stacks,
                   const std::function<Tensor(Tensor, const Tensors&)>& layer) {
  const std::int64_t layers = stacks[0].shape[0];
  const auto zeros = [this](const Tensor& like) { return broadcast(constant(0, like.dtype), like); };
  const auto slices = [=, this](const Tensor& index) {
    Tensors weights;
    for (const Tensor& stack : stacks) weights.push_back(slice_at(stack, index));
    return weights;
  };
  const auto run_forwards = [&](const Tensor& from, const Tensor& index) {
    kept_ = {from};
    return layer(from, slices(index));
  };
  // A draft of the layer shows what it keeps.
  auto before = std::pair(text_, tape_);
  run_forwards(input, constant(0, "i32"));
  std::tie(text_, tape_) = std::move(before);
  Tensors first{input};
  for (const Tensor& kept : kept_) first.push_back(zeros(shaped(stacks[0].dims[0] + kept.dims, {kept, stacks[0]})));
  const Tensors forward = loop(layers, first, [&](const Tensor& index, const Tensors& carried) {
    Tensors next{run_forwards(carried[0], index)};
    for (const Tensor& kept : kept_) next.push_back(update_at(carried[next.size()], kept, index));
    return next;
  });
  return taped(forward[0], [=, this](const Tensor& back) {
    Tensors start{back};
    for (const Tensor& stack : stacks) start.push_back(zeros(stack));
    const Tensors backward = loop(layers, start, [&](const Tensor& count, const Tensors& carried) {
      const Tensor index = plain("subtract", {constant(static_cast<double>(layers - 1), "i32"), count});
      const Tensor kept = slice_at(forward[1], index);
      const Tensors weights = slices(index);
      for (size_t slot = first.size() - 1; slot > 1; --slot) restored_.push_back(slice_at(forward[slot], index));
      tape_.clear();
      differentiate(layer(kept, weights), carried[0]);
      Tensors next{gradient(kept)};
      for (const Tensor& weight : weights) next.push_back(update_at(carried[next.size()], gradient(weight), index));
      return next;
    });
    pass_back(input, backward[0]);
    for (int slot = 0; slot < count_of(stacks); ++slot) pass_back(stacks[slot], backward[slot + 1]);
  });
}

}  // namespace podsim::models
