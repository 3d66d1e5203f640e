// Catch2 2 or 3, and what most tests need.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "base/status.h"
#include "support/networks.h"

namespace podsim::testing {

inline Approx about(double value, double tolerance = 1e-9) { return Approx(value).epsilon(tolerance).margin(1e-12); }

// Relative to the larger of each expected value and 1.
inline double worst_difference(const std::vector<double>& values, const std::vector<double>& expected) {
  REQUIRE(values.size() == expected.size());
  double worst = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    const double difference = std::abs(values[i] - expected[i]) / std::max(1.0, expected[i]);
    if (std::isnan(difference)) return difference;
    worst = std::max(worst, difference);
  }
  return worst;
}

template <typename T>
void check_refused(const Result<T>& result, std::string_view words) {
  const std::string message = message_of(result.status());
  INFO("expected: " << words << "\n     got: " << message);
  CHECK(message.find(words) != std::string::npos);
}

// An empty working directory while it lives.
class Scratch {
 public:
  Scratch() {
    std::filesystem::create_directory(path_);
    std::filesystem::current_path(path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(path_, ignored);
  }

  std::string write(const std::string& name, std::string_view text) const {
    std::ofstream(path_ / name, std::ios::binary) << text;
    return name;
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / fmt::format("podsim-test-{}", std::random_device()());
};

}  // namespace podsim::testing
