// Runs the ```console blocks of a Markdown file, in an empty folder that sees examples/, and checks what they quote.
//
//   $ ./podsim ARGS            the lines that follow are its output, stdout and then stderr; "..." stands for any text
//   [exit 2]                   ends the output of a command that must fail
//   $ ./podsim ARGS > FILE
//   $ cat > FILE <<'END'       the lines up to END are the file
//   $ python3 <<'END'          likewise a Python program, whose output may follow
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace podsim::testing {

// Returns how many commands it ran.
int check_transcript(const std::string& path);

struct Outcome {
  int exit_code;
  std::string out;
  std::string err;
};
Outcome run_podsim(const std::string& arguments);
// What it prints with --json. It must succeed.
nlohmann::json ask_json(const std::string& arguments);
// It must end with exit code 2, and say these words.
void check_refuses(const std::string& arguments, std::string_view words);

}  // namespace podsim::testing
