#include <fmt/ranges.h>

#include "base/files/text_file.h"
#include "base/text.h"
#include "cases.h"
#include "programs/sharding/pipeline.h"
#include "support/networks.h"

namespace podsim::benchmarks {
namespace {

using testing::must;

sharding::Analysis analysed(const std::string& text) {
  Warnings warnings;
  return must(sharding::analyse("benchmark", text, {}, warnings));
}

// So many copies of all its functions, and a @main that calls each copy's.
std::string repeated(const std::string& text, int copies) {
  const sharding::Analysis analysis = analysed(text);
  const sharding::Program program = analysis.propagated.value_or(sharding::Program{});
  std::array<std::vector<std::string>, 2> types;
  std::vector<std::string> names;
  std::vector<std::string> parameters;
  for (const int value : program.functions[0].outputs)
    types[1].push_back("tensor<" + program.type_of(value).text() + '>');
  for (const int value : program.functions[0].body.arguments) {
    types[0].push_back("tensor<" + program.type_of(value).text() + '>');
    parameters.push_back(names.emplace_back(fmt::format("%a{}", value)) + ": " + types[0].back());
  }
  const size_t start = text.find("func.func");
  std::string all = text.substr(0, start);
  std::string main = fmt::format("func.func @main({}) {{\n", fmt::join(parameters, ", "));
  for (int copy = 0; copy < copies; ++copy) {
    const std::string prefix = fmt::format("@copy{}_", copy);
    const std::string functions = replace_all(text.substr(start, text.rfind('}') - start), "@", prefix);
    all += replace_all(functions, '<' + prefix, "<@");  // those are meshes
    main += fmt::format("%r{}:{} = call {}main({}) : ({}) -> ({})\n", copy, types[1].size(), prefix,
                        fmt::join(names, ", "), fmt::join(types[0], ", "), fmt::join(types[1], ", "));
  }
  return all + main + "return } }";
}

}  // namespace

void add_sharding_cases() {
  const std::string text = must(read_text_file(PODSIM_ROOT "/tests/data/sharding/llm_train_128/input.mlir"));
  const std::string job = "Reading, propagating and partitioning a training step";
  add(job + "/podsim", [text] { analysed(text); });
  add(job + "/the same, ten times as long", [longer = repeated(text, 10)] { analysed(longer); });
}

}  // namespace podsim::benchmarks
