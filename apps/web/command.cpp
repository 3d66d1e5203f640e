// The playground's way in. Its worker and this function share a file system in memory, through which all text passes.
#include <chrono>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "apps/cli/program.h"
#include "apps/report/document.h"

// Runs the words in /exchange/words.json, and returns the exit code. Each line on standard output reports progress.
extern "C" __attribute__((used, visibility("default"))) int podsim_run() {
  using namespace podsim;
  using Steady = std::chrono::steady_clock;
  const auto file = [](const std::string& name) { return std::ofstream("/exchange/" + name, std::ios::binary); };
  Steady::time_point next_report = Steady::now();
  cli::Caller caller;
  caller.show_progress = [&](const Progress& progress) {
    if (Steady::now() < next_report) return;
    next_report = Steady::now() + std::chrono::milliseconds(100);
    std::cout << progress.share.value_or(-1) << ' ' << progress.simulated.value << '\n' << std::flush;
  };
  caller.view = [&](const report::Document& document, const std::string& command) {
    file("page.json") << to_page_data(document, command);
    file("result.html") << to_html(document, command);
    file("result.json") << to_json(document);
    file("result.csv") << to_csv(document);
  };
  std::ofstream out = file("out.txt");
  std::ofstream err = file("err.txt");
  return cli::run(nlohmann::json::parse(std::ifstream("/exchange/words.json")), out, err, caller);
}
