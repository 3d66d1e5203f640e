// What a study runs with: the machine, the seed, and what the caller lends it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "base/files/files.h"
#include "base/machine.h"
#include "base/monitor.h"
#include "base/status.h"

namespace podsim::sim {

class RouteCache;
struct Registries;

// The options that every study has.
struct Settings {
  static constexpr const char* kUsualMachine = "v4";

  std::optional<std::string> machine;  // a built-in one, or a file
  std::vector<std::string> overrides;  // "link.rate=45GB/s"
  int threads = 0;                     // 0 is one for each core
  std::optional<std::int64_t> seed;
  bool detail = false;  // also give what pictures need: every link, and timelines
};

// What the caller lends.
struct Services {
  Monitor monitor;
  Files files;
  std::shared_ptr<const Registries> registries;  // null for the built-in routings and algorithms alone
  std::shared_ptr<RouteCache> routes;            // null if no routes are to be kept
};

// The part that never changes, which systems and contexts share.
struct Environment {
  Settings settings;
  Machine machine;
  Services services;
};

// It is cheap to copy.
struct Context {
  std::shared_ptr<const Environment> environment;
  Monitor monitor;
  std::int64_t seed = 1;
  bool detail = false;
  bool against_healthy = true;  // with faults, also time the slice without them
  bool only_checks = false;
  bool may_end_early = false;  // on Ctrl-C, with the best so far; not so in a sweep, whose journal would keep that

  // What the study has found so far, for its report.
  Warnings warnings;
  bool any_shape = false;
  std::vector<std::string> faults;

  const Machine& machine() const { return environment->machine; }
  const Files& files() const { return environment->services.files; }
  const Registries& registries() const { return *environment->services.registries; }

  // A study calls this once it has checked its input, and returns the status unless that is ok. So a sweep can check
  // all of its points before it runs any.
  Status start_work() const;
};

// Whether the status is that of a study that only checked its input, and found it good.
bool passed_checks(const Status& status);

// `machine` stands in for that of the settings.
Result<Context> make_context(const Settings& settings, Services services = {}, const Machine* machine = nullptr);

}  // namespace podsim::sim
