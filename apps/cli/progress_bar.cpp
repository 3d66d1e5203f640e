#include "apps/cli/progress_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "base/format.h"

namespace podsim::cli {

void ProgressBar::show(const Progress& progress) {
  constexpr int kWidth = 30;
  const Steady::time_point now = Steady::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + std::chrono::milliseconds(200);
  std::string text;
  if (progress.share) {
    const double share = std::clamp(*progress.share, 0.0, 0.99);
    text = fmt::format("[{:<{}}] {:2.0f}%  ", std::string(static_cast<int>(share * kWidth), '#'), kWidth, 100 * share);
  }
  if (progress.simulated > Seconds{}) text += format_time(progress.simulated) + " simulated  ";
  *terminal_ << fmt::format("\r{}{} s\x1b[K", text, (now - started_) / std::chrono::seconds(1)) << std::flush;
  is_drawn_ = true;
}

void ProgressBar::erase() {
  if (std::exchange(is_drawn_, false)) *terminal_ << "\r\x1b[K" << std::flush;
}

}  // namespace podsim::cli
