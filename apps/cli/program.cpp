#include "apps/cli/program.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include <ostream>

#include <mutex>
#include "apps/cli/dispatch.h"
#include "apps/cli/progress_bar.h"

namespace podsim::cli {

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err, const Caller& caller) {
  spdlog::logger log("podsim", std::make_shared<spdlog::sinks::ostream_sink_st>(err));
  log.set_pattern("%n: %l: %v");
  ProgressBar bar(err);
  std::mutex terminal;
  const auto say = [&](spdlog::level::level_enum level, std::string_view message) {
    const std::scoped_lock lock(terminal);
    bar.erase();
    log.log(level, spdlog::string_view_t(message.data(), message.size()));
  };
  Monitor monitor{.announce = [&](const std::string& text) { say(spdlog::level::warn, text); }};
  if (caller.show_progress) monitor.show = caller.show_progress;
  if (caller.is_terminal)
    monitor.show = [&](const Progress& progress) {
      const std::scoped_lock lock(terminal);
      bar.show(progress);
    };
  monitor.finish = [&] {
    const std::scoped_lock lock(terminal);
    bar.erase();
  };
  monitor.log = [&](const std::string& text) { say(spdlog::level::info, text); };
  try {
    const Result<Finish> finish = dispatch(arguments, {monitor}, out, caller);
    if (!finish.ok()) {
      say(spdlog::level::err, message_of(finish.status()));
      return kBadInput;
    }
    const bool written = static_cast<bool>(out.flush());
    for (const std::string& warning : finish->warnings) say(spdlog::level::warn, warning);
    if (written) return finish->exit_code;
    say(spdlog::level::err, "the output could not be written in full; is the disk full?");
  } catch (const std::bad_alloc&) {
    say(spdlog::level::err, "out of memory; try a smaller slice or file");
  } catch (const std::exception& error) {
    say(spdlog::level::err, fmt::format("internal error, which is a bug in podsim: {}", error.what()));
  }
  return kInternalError;
}

}  // namespace podsim::cli
