// A line on the terminal that shows how far a long job has come.
#pragma once

#include <chrono>
#include <iosfwd>

#include "base/monitor.h"

namespace podsim::cli {

// It appears only after a second, so that quick commands show nothing.
class ProgressBar {
 public:
  explicit ProgressBar(std::ostream& terminal) : terminal_(&terminal) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(const Progress& progress);
  void erase();

 private:
  using Steady = std::chrono::steady_clock;

  std::ostream* terminal_;
  Steady::time_point started_ = Steady::now();
  Steady::time_point next_drawing_ = started_ + std::chrono::seconds(1);
  bool is_drawn_ = false;
};

}  // namespace podsim::cli
