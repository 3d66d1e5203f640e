#include "programs/models/graph.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace podsim::models {
namespace {

bool has_letter(const std::string& dims, char dim) { return dims.find(dim) != std::string::npos; }

// Those of `dims` that are, or are not, among the others.
std::string letters_of(const std::string& dims, const std::string& others, bool are_among) {
  std::string some;
  std::copy_if(dims.begin(), dims.end(), std::back_inserter(some),
               [&](char dim) { return has_letter(others, dim) == are_among; });
  return some;
}

// "[0, 2]"
std::string places_of(const std::string& letters, const std::string& dims) {
  std::vector<size_t> places;
  for (const char dim : letters) places.push_back(dims.find(dim));
  return fmt::format("[{}]", fmt::join(places, ", "));
}

Tensor typed(Tensor like, std::string_view dtype) {
  like.dtype = dtype;
  return like;
}

std::string type_text(const Tensor& tensor) {
  return fmt::format("tensor<{}{}{}>", fmt::join(tensor.shape, "x"), tensor.shape.empty() ? "" : "x", tensor.dtype);
}

}  // namespace

Tensor shaped(const std::string& dims, const Tensors& sources) {
  Tensor like{.dims = dims, .dtype = sources[0].dtype};
  for (const char dim : dims)
    like.shape.push_back(std::find_if(sources.begin(), sources.end(), [&](const Tensor& one) {
                           return has_letter(one.dims, dim);
                         })->size(dim));
  return like;
}

std::string listed(const Tensors& tensors, bool as_types) {
  std::string text;
  for (const Tensor& tensor : tensors)
    text += (text.empty() ? "" : ", ") + (as_types ? type_text(tensor) : fmt::format("%{}", tensor.id));
  return text;
}

int Graph::axis_size(std::string_view name) const {
  const auto found = std::find_if(mesh_.begin(), mesh_.end(), [&](const auto& axis) { return axis.first == name; });
  return found == mesh_.end() ? 1 : found->second;
}

std::string Graph::sharding(const Tensor& tensor, const Layout& layout) const {
  std::vector<std::string> dims;
  for (const char dim : tensor.dims) {
    std::vector<std::string> axes;
    for (const std::string& axis : layout.contains(dim) ? layout.at(dim) : std::vector<std::string>()) {
      if (axis_size(axis) > 1) axes.push_back('"' + axis + '"');
    }
    dims.push_back(fmt::format("{{{}}}", fmt::join(axes, ", ")));
  }
  return fmt::format("<@mesh, [{}]>", fmt::join(dims, ", "));
}

Tensor Graph::argument(Tensor like, const Layout& layout) {
  like.id = next_id_++;
  annotated_types_[like.id] =
      fmt::format("{} {{sdy.sharding = #sdy.sharding{}}}", type_text(like), sharding(like, layout));
  arguments_[like.id] = fmt::format("%{}: {}", like.id, annotated_types_[like.id]);
  return like;
}

void Graph::give_back(const Tensor& argument, const Tensor& value) {
  results_.emplace_back(value, annotated_types_.at(argument.id));
  std::string& declaration = arguments_.at(argument.id);
  declaration.insert(declaration.size() - 1, ", jax.buffer_donor = true");
}

std::string Graph::finish(const Tensor& loss) && {
  results_.emplace_back(loss, type_text(loss));
  Tensors values;
  std::vector<std::string> types;
  for (const auto& [value, type] : results_) {
    values.push_back(value);
    types.push_back(type);
  }
  std::vector<std::string> arguments;
  for (const auto& [id, declaration] : arguments_) arguments.push_back(declaration);
  std::vector<std::string> axes;
  for (const auto& [axis, size] : mesh_) axes.push_back(fmt::format("\"{}\"={}", axis, size));
  return fmt::format("sdy.mesh @mesh = <[{}]>\nfunc.func @main(\n    {}) -> (\n    {}) {{\n{}  return {} : {}\n}}\n",
                     fmt::join(axes, ", "), fmt::join(arguments, ",\n    "), fmt::join(types, ",\n    "), text_,
                     listed(values), listed(values, true));
}

Tensor Graph::emit(Tensor like, const std::string& head, const Tensors& operands) {
  like.id = next_id_++;
  text_ += fmt::format("  %{} = {} : {}{}\n", like.id, head,
                       operands.empty() ? "" : '(' + listed(operands, true) + ") -> ", type_text(like));
  return like;
}

Tensor Graph::plain(std::string_view op, const Tensors& operands) {
  return emit(operands[0], fmt::format("stablehlo.{} {}", op, listed(operands)), operands);
}

Tensor Graph::taped(const Tensor& result, Rule rule) {
  tape_.emplace_back([this, result, rule = std::move(rule), forward = name_] {
    name(forward + ", backward");
    if (gradients_.contains(result.id)) rule(gradient(result));
  });
  return result;
}

void Graph::pass_back(const Tensor& tensor, const Tensor& gradient) {
  if (const auto [entry, is_first] = gradients_.emplace(tensor.id, gradient); !is_first)
    entry->second = plain("add", {entry->second, gradient});
}

void Graph::differentiate(const Tensor& output, const Tensor& seed) {
  pass_back(output, seed);
  const auto tape = std::exchange(tape_, {});
  std::for_each(tape.rbegin(), tape.rend(), [](const auto& step) { step(); });
}

Tensor Graph::constant(double value, std::string_view dtype) {
  return emit(
      {.dtype = dtype},
      "stablehlo.constant dense<" + (dtype == "i32" ? fmt::format("{:.0f}>", value) : fmt::format("{:e}>", value)), {});
}

Tensor Graph::iota(const Tensor& like, char dim) {
  return emit(like, fmt::format("stablehlo.iota dim = {}", like.dims.find(dim)), {});
}

Tensor Graph::einsum(const Tensor& left, const Tensor& right, const std::string& dims) {
  const std::string shared = letters_of(left.dims, right.dims, true);
  const std::string batch = letters_of(dims, shared, true);
  const std::string summed = letters_of(shared, dims, false);
  const std::string order = batch + letters_of(left.dims, shared, false) + letters_of(right.dims, shared, false);
  Tensor result = emit(
      shaped(order, {left, right}),
      fmt::format(R"(stablehlo.dot_general {}, batching_dims = {} x {}, contracting_dims = {} x {} {{op_name = "{}"}})",
                  listed({left, right}), places_of(batch, left.dims), places_of(batch, right.dims),
                  places_of(summed, left.dims), places_of(summed, right.dims), name_),
      {left, right});
  if (order != dims)
    result = emit(shaped(dims, {result}),
                  fmt::format("stablehlo.transpose %{}, dims = {}", result.id, places_of(dims, order)), {result});
  return taped(result, [=, this](const Tensor& back) {
    pass_back(right, einsum(left, back, right.dims));
    pass_back(left, einsum(back, right, left.dims));
  });
}

Tensor Graph::broadcast(const Tensor& tensor, const Tensor& like) {
  if (tensor.dims == like.dims) return tensor;
  const Tensor result = emit(
      typed(like, tensor.dtype),
      fmt::format("stablehlo.broadcast_in_dim %{}, dims = {}", tensor.id, places_of(tensor.dims, like.dims)), {tensor});
  return tensor.dims.empty()
             ? result
             : taped(result, [=, this](const Tensor& back) { pass_back(tensor, sum(back, tensor.dims)); });
}

Tensor Graph::add(const Tensor& first, const Tensor& second) {
  const Tensor wide = broadcast(second, first);
  return taped(plain("add", {first, wide}), [=, this](const Tensor& back) {
    pass_back(first, back);
    pass_back(wide, back);
  });
}

Tensor Graph::multiply(const Tensor& first, const Tensor& second) {
  const Tensor wide = broadcast(second, first);
  return taped(plain("multiply", {first, wide}), [=, this](const Tensor& back) {
    pass_back(first, multiply(back, wide));
    if (!second.dims.empty()) pass_back(wide, multiply(back, first));
  });
}

Tensor Graph::apply(std::string_view function, const Tensor& tensor) {
  const Tensor result = function == "relu" ? plain("maximum", {tensor, broadcast(constant(0, tensor.dtype), tensor)})
                                           : plain(function, {tensor});
  return taped(result, [=, this](const Tensor& back) {
    if (function == "log") return pass_back(tensor, plain("divide", {back, tensor}));
    const Tensor slope = function == "relu"       ? plain("sign", {result})
                         : function == "logistic" ? subtract(result, multiply(result, result))
                         : function == "rsqrt"    ? scaled(multiply(result, multiply(result, result)), -0.5)
                                                  : result;
    pass_back(tensor, multiply(back, slope));
  });
}

Tensor Graph::softmax(const Tensor& tensor, char dim) {
  const std::string others = letters_of(tensor.dims, {dim}, false);
  const Tensor powers = plain("exponential", {plain("subtract", {tensor, broadcast(maximum(tensor, others), tensor)})});
  const Tensor result = plain("divide", {powers, broadcast(reduce("add", powers, others), tensor)});
  return taped(result, [=, this](const Tensor& back) {
    pass_back(tensor, multiply(result, subtract(back, sum(multiply(back, result), others))));
  });
}

Tensor Graph::reduce(std::string_view op, const Tensor& tensor, const std::string& kept) {
  const Tensor start = constant(op == "add" ? 0 : -1e30, tensor.dtype);
  return emit(shaped(kept, {tensor}),
              fmt::format("stablehlo.reduce(%{} init: %{}) applies stablehlo.{} across dimensions = {}", tensor.id,
                          start.id, op, places_of(letters_of(tensor.dims, kept, false), tensor.dims)),
              {tensor, start});
}

Tensor Graph::sum(const Tensor& tensor, const std::string& kept) {
  return taped(reduce("add", tensor, kept),
               [=, this](const Tensor& back) { pass_back(tensor, broadcast(back, tensor)); });
}

Tensor Graph::convert(const Tensor& tensor, std::string_view dtype) {
  return taped(emit(typed(tensor, dtype), fmt::format("stablehlo.convert %{}", tensor.id), {tensor}),
               [=, this](const Tensor& back) { pass_back(tensor, convert(back, tensor.dtype)); });
}

Tensor Graph::pin(const Tensor& tensor, const Layout& layout, const Layout& of_gradient) {
  return taped(emit(tensor, fmt::format("sdy.sharding_constraint %{} {}", tensor.id, sharding(tensor, layout)), {}),
               [=, this](const Tensor& back) { pass_back(tensor, pin(back, of_gradient)); });
}

Tensor Graph::reshape(const Tensor& tensor, const Tensor& like) {
  return taped(emit(typed(like, tensor.dtype), fmt::format("stablehlo.reshape %{}", tensor.id), {tensor}),
               [=, this](const Tensor& back) { pass_back(tensor, reshape(back, tensor)); });
}

Tensor Graph::join(const Tensor& first, const Tensor& second, char dim) {
  Tensor like = first;
  like.shape[like.dims.find(dim)] += second.size(dim);
  const Tensor result =
      emit(like, fmt::format("stablehlo.concatenate {}, dim = {}", listed({first, second}), like.dims.find(dim)),
           {first, second});
  return taped(result, [=, this](const Tensor& back) {
    for (const auto& [part, start] : {std::pair(first, std::int64_t{0}), {second, first.size(dim)}}) {
      std::vector<std::string> ranges;
      for (const char own : part.dims)
        ranges.push_back(fmt::format("{}:{}", own == dim ? start : 0, (own == dim ? start : 0) + part.size(own)));
      pass_back(part, emit(part, fmt::format("stablehlo.slice %{} [{}]", back.id, fmt::join(ranges, ", ")), {back}));
    }
  });
}

Tensor Graph::one_hot(const Tensor& ids, const Tensor& like, char dim) {
  const Tensors sides{broadcast(ids, like), iota(typed(like, ids.dtype), dim)};
  return convert(emit(typed(like, "i1"), "stablehlo.compare EQ, " + listed(sides), sides), like.dtype);
}

Tensor Graph::look_up(const Tensor& table, const Tensor& ids, const std::string& picked) {
  const std::string batch = letters_of(table.dims, ids.dims, true);
  const std::string whole = letters_of(table.dims, batch + picked, false);
  const Tensor like = shaped(ids.dims.substr(0, ids.dims.size() - 1) + whole, {table, ids});
  std::vector<std::int64_t> sizes;
  for (const char dim : table.dims) sizes.push_back(has_letter(whole, dim) ? table.size(dim) : 1);
  const Tensor result = emit(
      like,
      fmt::format(
          R"x("stablehlo.gather"({0}) <{{dimension_numbers = #stablehlo.gather<offset_dims = {1}, collapsed_slice_dims = {2}, operand_batching_dims = {3}, )x"
          R"(start_indices_batching_dims = {4}, start_index_map = {2}, index_vector_dim = {5}>, slice_sizes = array<i64: {6}>}}> {{op_name = "{7}"}})",
          listed({table, ids}), places_of(whole, like.dims), places_of(picked, table.dims),
          places_of(batch, table.dims), places_of(batch, ids.dims), ids.dims.size() - 1, fmt::join(sizes, ", "), name_),
      {table, ids});
  return taped(result, [=, this](const Tensor& back) {
    pass_back(table, add_rows(broadcast(constant(0, table.dtype), table), ids, picked, back));
  });
}

Tensor Graph::add_rows(const Tensor& table, const Tensor& ids, const std::string& picked, const Tensor& rows) {
  const std::string batch = letters_of(table.dims, ids.dims, true);
  return emit(
      table,
      fmt::format(
          R"x("stablehlo.scatter"({0}) <{{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = {1}, inserted_window_dims = {2}, input_batching_dims = {3}, )x"
          R"(scatter_indices_batching_dims = {4}, scatter_dims_to_operand_dims = {2}, index_vector_dim = {5}>}}> )"
          R"(({{ ^bb0(%a: {6}, %b: {6}): %c = stablehlo.add %a, %b : {6} stablehlo.return %c : {6} }}) {{op_name = "{7}"}})",
          listed({table, ids, rows}), places_of(letters_of(table.dims, batch + picked, false), rows.dims),
          places_of(picked, table.dims), places_of(batch, table.dims), places_of(batch, ids.dims), ids.dims.size() - 1,
          type_text({.dtype = table.dtype}), name_),
      {table, ids, rows});
}

// Of attention, whose sequences and whose heads' own dimension stay whole on each chip.
Tensors Graph::call(std::string_view target, const Tensors& operands, Tensors results) {
  constexpr std::string_view kLetters = "bqsgrk";  // Shardy's names for them are i to n
  const auto renamed = [&](std::string text) {
    for (char& letter : text) letter = static_cast<char>('i' + kLetters.find(letter));
    return text;
  };
  const auto mapping = [&](const Tensors& tensors) {
    std::vector<std::string> each;
    for (const Tensor& tensor : tensors) each.push_back(fmt::format("[{}]", fmt::join(renamed(tensor.dims), ", ")));
    return fmt::format("({})", fmt::join(each, ", "));
  };
  std::vector<std::string> sizes;
  for (const char dim : kLetters)
    sizes.push_back(fmt::format("{}={}", renamed({dim}), shaped({dim}, operands).shape[0]));
  for (Tensor& result : results) result.id = next_id_++;
  text_ += fmt::format(
      "  {} = stablehlo.custom_call @{}({}) {{op_name = \"{}\", sdy.sharding_rule = #sdy.op_sharding_rule<{}->{} "
      "{{{}}} need_replication={{j, k, n}}, custom>}} : ({}) -> ({})\n",
      listed(results), target, listed(operands), name_, mapping(operands), mapping(results), fmt::join(sizes, ", "),
      listed(operands, true), listed(results, true));
  return results;
}

Tensor Graph::attend(const Tensor& queries, const Tensor& keys, const Tensor& values) {
  const Tensor mixed = call("fused_attention", {queries, keys, values}, {queries})[0];
  return taped(mixed, [=, this](const Tensor& back) {
    // Each head has its own gradient of the keys and values that it shares.
    const Tensor by_head = shaped("bsgrk", {keys, queries});
    const Tensors slopes =
        call("fused_attention_backward", {queries, keys, values, mixed, back}, {queries, by_head, by_head});
    pass_back(queries, slopes[0]);
    for (const int slot : {1, 2}) pass_back(slot == 1 ? keys : values, reduce("add", slopes[slot], keys.dims));
  });
}

}  // namespace podsim::models
