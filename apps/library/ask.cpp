#include <podsim/podsim.h>

#include <sstream>

#include <mutex>
#include "apps/cli/dispatch.h"
#include "apps/library/state.h"

namespace podsim {

Reply ask(const std::vector<std::string>& arguments) { return ask(arguments, Extensions()); }

Reply ask(const std::vector<std::string>& arguments, const Extensions& extensions) {
  std::ostringstream out;
  Warnings announced;
  std::mutex mutex;
  const auto keep = [&](const std::string& text) {
    const std::scoped_lock lock(mutex);
    announced.push_back(text);
  };
  const Result<cli::Finish> finish =
      cli::dispatch(arguments, {.monitor = {.announce = keep, .log = keep}, .registries = extensions.state()}, out);
  throw_if_bad(finish.status());
  announced.insert(announced.end(), finish->warnings.begin(), finish->warnings.end());
  return {out.str(), announced, finish->exit_code};
}

}  // namespace podsim
