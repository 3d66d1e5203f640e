// Typed specs and results, from the words of a command line.
#pragma once

#include <sstream>
#include "sim/study/study.h"
#include "support/networks.h"

namespace podsim::testing {

// Words are parted by spaces, except between single quotes.
Status fill_from(const sim::About& about, const sim::Options& options, const std::string& arguments);

template <typename Spec>
struct Prepared {
  Spec spec;
  sim::Context context;
};

template <typename Spec>
Result<Prepared<Spec>> prepare(const std::string& arguments) {
  Spec spec;
  sim::Settings settings;
  PODSIM_TRY(fill_from(Spec::kAbout, options_of(spec) + sim::setting_options(settings), arguments));
  PODSIM_ASSIGN(sim::Context context, make_context(settings));
  return Prepared<Spec>{std::move(spec), std::move(context)};
}

template <typename Spec>
auto try_study(const std::string& arguments) -> decltype(run_study(Spec(), std::declval<sim::Context&>())) {
  PODSIM_ASSIGN(Prepared<Spec> own, prepare<Spec>(arguments));
  return run_study(own.spec, own.context);
}

template <typename Spec>
auto study(const std::string& arguments) {
  return must(try_study<Spec>(arguments));
}

template <typename Spec>
std::string emitted(const std::string& arguments, std::string_view what) {
  Prepared<Spec> own = must(prepare<Spec>(arguments));
  std::ostringstream out;
  PODSIM_CHECK(emit(own.spec, what, own.context, out).ok());
  return out.str();
}

// " --fault A --fault B"
std::string each(std::string_view flag, const std::vector<std::string>& values);

sim::System system_of(const Network& network, const std::string& routing = "static", const Machine& machine = v4());

}  // namespace podsim::testing
