#include <podsim/podsim.h>

#include <sstream>

#include "cli/dispatch.h"

namespace podsim {

Reply ask(const std::vector<std::string>& arguments) {
  std::ostringstream out;
  Warnings announced;
  const Result<cli::Finish> finish =
      cli::dispatch(arguments, {.announce = [&](const std::string& text) { announced.push_back(text); }}, out);
  if (!finish.ok()) throw InputError(message_of(finish.status()));
  announced.insert(announced.end(), finish->warnings.begin(), finish->warnings.end());
  return {out.str(), announced, finish->code};
}

}  // namespace podsim
