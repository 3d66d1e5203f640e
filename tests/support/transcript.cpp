#include "support/transcript.h"

#include <cstdlib>
#include <sstream>

#include "apps/cli/program.h"
#include "base/files/text_file.h"
#include "base/text.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

bool matches(std::string_view text, std::string_view pattern) {
  const size_t gap = pattern.find("...");
  if (gap == std::string_view::npos) return text == pattern;
  if (!text.starts_with(pattern.substr(0, gap))) return false;
  for (size_t resume = gap; resume <= text.size(); ++resume) {
    if (matches(text.substr(resume), pattern.substr(gap + 3))) return true;
  }
  return false;
}

struct Step {
  std::string place;
  std::string command;
  std::string input;
  std::string output;
  int exit_code = 0;
};

std::vector<Step> read_steps(const std::string& path) {
  LineReader lines = must(LineReader::open(path));
  std::vector<Step> steps;
  for (bool inside = false; must(lines.next());) {
    const std::string line(lines.line());
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      Step& step = steps.emplace_back(Step{lines.place(), line.substr(2)});
      while (line.ends_with("<<'END'") && must(lines.next()) && lines.line() != "END")
        step.input += fmt::format("{}\n", lines.line());
    } else if (inside && line.starts_with("[exit ")) {
      steps.back().exit_code = line[6] - '0';
    } else if (inside) {
      steps.back().output += line + '\n';
    }
  }
  return steps;
}

Outcome run_step(const Step& step, const Scratch& scratch) {
  const std::vector<std::string_view> parts = words(step.command);
  if (parts[0] == "cat" && parts[1] == ">") {
    scratch.write(std::string(parts[2]), step.input);
    return {};
  }
  if (parts[0] == "python3") {
    scratch.write("program.py", step.input);
    const int status = std::system(PODSIM_PYTHON " program.py > printed.txt");
    return {status, must(read_text_file("printed.txt"))};
  }
  REQUIRE(parts[0] == "./podsim");
  const size_t redirection = step.command.find(" > ");
  Outcome outcome = run_podsim(step.command.substr(0, redirection).substr(parts[0].size()));
  if (redirection != std::string::npos) scratch.write(std::string(parts.back()), std::exchange(outcome.out, {}));
  return outcome;
}

}  // namespace

Outcome run_podsim(const std::string& arguments) {
  const std::vector<std::string_view> parts = words(arguments);
  std::ostringstream out;
  std::ostringstream err;
  const int exit_code = cli::run({parts.begin(), parts.end()}, out, err);
  return {exit_code, out.str(), err.str()};
}

int check_transcript(const std::string& path) {
  const std::vector<Step> steps = read_steps(path);
  const Scratch scratch;
  std::filesystem::create_directory_symlink(PODSIM_ROOT "/examples", "examples");
  for (const Step& step : steps) {
    const Outcome outcome = run_step(step, scratch);
    const std::string printed = outcome.out + outcome.err;
    INFO(step.place << ": " << step.command << "\nprinted:\n"
                    << printed.substr(0, 4000) << "expected:\n"
                    << step.output);
    CHECK(outcome.exit_code == step.exit_code);
    CHECK(matches(printed, step.output));
    if (step.exit_code == 2) CHECK(outcome.out.empty());
  }
  return count_of(steps);
}

nlohmann::json ask_json(const std::string& arguments) {
  const Outcome outcome = run_podsim(arguments + " --json");
  INFO(arguments << "\n" << outcome.err);
  REQUIRE(outcome.exit_code == 0);
  return nlohmann::json::parse(outcome.out);
}

void check_refuses(const std::string& arguments, std::string_view words) {
  const Outcome outcome = run_podsim(arguments);
  INFO(arguments << "\nexpected: " << words << "\n     got: " << outcome.err);
  CHECK(outcome.exit_code == 2);
  CHECK(outcome.err.find(words) != std::string::npos);
}

}  // namespace podsim::testing
