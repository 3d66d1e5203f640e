// How a long job keeps its caller informed. No call changes a result.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/units.h"

namespace podsim {

struct Progress {
  std::optional<double> share;  // of the work, where that is known
  Seconds simulated;
};

struct Monitor {
  // For what should be said before the work, not after it.
  std::function<void(const std::string&)> announce = [](const std::string& /*text*/) {};
  // Called many times a second.
  std::function<void(const Progress&)> show = [](const Progress& /*progress*/) {};
  // Follows the last of those, before any result is written.
  std::function<void()> finish = [] {};
  // For --verbose.
  std::function<void(const std::string&)> log = [](const std::string& /*text*/) {};
};

}  // namespace podsim
