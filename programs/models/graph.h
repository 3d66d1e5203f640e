// Writes a training step as annotated StableHLO, with its backward pass, as JAX would trace it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace podsim::models {

// As in an einsum, each dimension has a letter, by which operands line up.
struct Tensor {
  int id = -1;
  std::string dims;
  std::vector<std::int64_t> shape;
  std::string_view dtype;

  std::int64_t size(char dim) const { return shape[dims.find(dim)]; }
  // The same value under other letters.
  Tensor as(std::string letters) const { return {id, std::move(letters), shape, dtype}; }
};
using Tensors = std::vector<Tensor>;

// Each letter has its size in the first of the sources that has it.
Tensor shaped(const std::string& dims, const Tensors& sources);
// "%1, %2", or their types.
std::string listed(const Tensors& tensors, bool as_types = false);

// The mesh axes that split each letter, major first. Those that the mesh lacks are left out.
using Layout = std::map<char, std::vector<std::string>>;
using MeshSizes = std::vector<std::pair<std::string, int>>;

class Graph {
 public:
  explicit Graph(MeshSizes mesh) : mesh_(std::move(mesh)) {}

  int axis_size(std::string_view name) const;
  // For the products and lookups that follow, in reports.
  void name(std::string text) { name_ = std::move(text); }

  Tensor argument(Tensor like, const Layout& layout);
  // `value` replaces that argument, which is donated, for the next step.
  void give_back(const Tensor& argument, const Tensor& value);
  std::string finish(const Tensor& loss) &&;

  // These have gradients. An operand that lacks letters of the first is broadcast.
  Tensor einsum(const Tensor& left, const Tensor& right, const std::string& dims);
  Tensor add(const Tensor& first, const Tensor& second);
  Tensor subtract(const Tensor& first, const Tensor& second) { return add(first, scaled(second, -1)); }
  Tensor multiply(const Tensor& first, const Tensor& second);
  Tensor scaled(const Tensor& tensor, double factor) { return multiply(tensor, constant(factor, tensor.dtype)); }
  // exponential, log, logistic, rsqrt, or relu
  Tensor apply(std::string_view function, const Tensor& tensor);
  Tensor softmax(const Tensor& tensor, char dim);
  Tensor sum(const Tensor& tensor, const std::string& kept);
  Tensor convert(const Tensor& tensor, std::string_view dtype);
  Tensor pin(const Tensor& tensor, const Layout& layout) { return pin(tensor, layout, layout); }
  Tensor pin(const Tensor& tensor, const Layout& layout, const Layout& of_gradient);
  Tensor broadcast(const Tensor& tensor, const Tensor& like);
  Tensor reshape(const Tensor& tensor, const Tensor& like);
  Tensor join(const Tensor& first, const Tensor& second, char dim);
  // The ids' last dimension has an entry for each `picked` letter. The result has their other letters, and then the
  // table's whole ones.
  Tensor look_up(const Tensor& table, const Tensor& ids, const std::string& picked);
  // Causal attention as one op, whose scores stay in VMEM. The queries are "bqgrk", and the keys and values "bsgk".
  Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values);
  // A loop over the first dimension of the stacks. It keeps each layer's input and what the layer passes through
  // keep(), and computes the rest again on the way back.
  Tensor scan(const Tensor& input, const Tensors& stacks, const std::function<Tensor(Tensor, const Tensors&)>& layer);
  Tensor keep(const Tensor& tensor);

  // These have none.
  Tensor constant(double value, std::string_view dtype);
  Tensor maximum(const Tensor& tensor, const std::string& kept) { return reduce("maximum", tensor, kept); }
  // 1 where `ids` is the place along this letter of `like`, and otherwise 0.
  Tensor one_hot(const Tensor& ids, const Tensor& like, char dim);
  Tensor iota(const Tensor& like, char dim);
  Tensor add_rows(const Tensor& table, const Tensor& ids, const std::string& picked, const Tensor& rows);

  // Runs back through all that came before.
  void differentiate(const Tensor& output, const Tensor& seed);
  Tensor gradient(const Tensor& tensor) const { return gradients_.at(tensor.id).as(tensor.dims); }

 private:
  using Rule = std::function<void(const Tensor& gradient)>;
  using Body = std::function<Tensors(const Tensor& index, const Tensors& carried)>;

  std::string sharding(const Tensor& tensor, const Layout& layout) const;
  Tensor emit(Tensor like, const std::string& head, const Tensors& operands);
  Tensors call(std::string_view target, const Tensors& operands, Tensors results);
  Tensor plain(std::string_view op, const Tensors& operands);
  Tensor reduce(std::string_view op, const Tensor& tensor, const std::string& kept);
  Tensor slice_at(const Tensor& stack, const Tensor& index);
  Tensor update_at(const Tensor& stack, const Tensor& slice, const Tensor& index);
  Tensors loop(std::int64_t trips, Tensors carried, const Body& body);
  Tensor taped(const Tensor& result, Rule rule);
  void pass_back(const Tensor& tensor, const Tensor& gradient);

  MeshSizes mesh_;
  std::string name_;
  int next_id_ = 0;
  std::string text_;
  std::map<int, std::string> arguments_;
  std::map<int, std::string> annotated_types_;  // of arguments
  std::vector<std::pair<Tensor, std::string>> results_;
  std::vector<std::function<void()>> tape_;
  std::map<int, Tensor> gradients_;
  Tensors kept_;      // by the layer that is being written
  Tensors restored_;  // on the way back, what it has yet to ask for
};

}  // namespace podsim::models
