#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>

#include "base/files/text_file.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cases.h"
#include "faults/triage/log_scanner.h"
#include "sim/studies/campaign/campaign.h"
#include "support/networks.h"
#include "support/peers.h"
#include "support/studies.h"

namespace podsim::benchmarks {
namespace {

using testing::must;

void add_campaign(const std::string& routing, int links, int trials) {
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("podsim-benchmark-{}-{}.toml", routing, links);
  std::ofstream(path) << "slices = ['4x4x8']\n[workload]\ntraffic = 'all-to-all'\nrouting = '" << routing
                      << "'\n[[faults]]\nkind = 'link'\ncount = " << links << '\n';
  const std::string job =
      fmt::format("A campaign of {} trials on 4x4x8, {}, {}", trials, counted(links, "dead link"), routing);
  for (const int threads : {1, 2}) {
    add(fmt::format("{}/podsim, threads: {}", job, threads),
        [threads, request = fmt::format("'{}' --trials {}", path.string(), trials)] {
          with_threads(threads, [&] { testing::study<sim::CampaignSpec>(request); });
        });
  }
  Random random(1);
  const topology::Network network = testing::damaged(testing::network("4x4x8").slice(), {links}, random);
  const auto agrees = [network] { return gives_spread(network, testing::betweenness_by_boost(network)); };
  const auto by_boost = [trials, network] {
    for (int trial = 0; trial < trials; ++trial) benchmark::DoNotOptimize(testing::betweenness_by_boost(network));
  };
  add(job + "/Boost.Graph, spread's loads alone", by_boost, 0, agrees);
}

void add_triage(const std::string& job, const std::string& sample) {
  constexpr size_t kBytes = 100'000'000;
  std::string block;
  while (block.size() < 1 << 16) block += sample;
  add(job + "/podsim", [block] {
    faults::LogScanner scanner;
    for (size_t done = 0; done < kBytes; done += block.size()) scanner.read(block);
    scanner.end_file();
  });
  add(job + "/a plain search for each signature", [block] {
    for (size_t done = 0; done < kBytes; done += block.size()) {
      for (const core::Signature& signature : core::signatures()) {
        for (size_t at = 0; at != std::string::npos; benchmark::DoNotOptimize(at))
          at = block.find(signature.words, at + 1);
      }
    }
  });
}

}  // namespace

void add_fault_cases() {
  add_campaign("spread", 1, 4000);
  add_campaign("spread", 4, 4000);
  add_campaign("static", 1, 1000);
  add_triage("Triage of 100 MB without failures",
             "I0101 02:01:31.877 train.py:118] step 100 loss 6.031, 811204 tokens a second\n");
  add_triage("Triage of 100 MB of failures", must(read_text_file(PODSIM_ROOT "/examples/logs/lost_chip.log")));
}

}  // namespace podsim::benchmarks
