#include "sim/context.h"

#include "base/job.h"
#include "sim/registries.h"

namespace podsim::sim {

Status Context::start_work() const { return only_checks ? absl::AbortedError("the input is good") : ok(); }

bool passed_checks(const Status& status) { return status.ok() || absl::IsAborted(status); }

Result<Context> make_context(const Settings& settings, Services services, const Machine* machine) {
  const TimedPhase phase("reading the machine");
  PODSIM_ASSIGN(Machine loaded, machine != nullptr ? Result<Machine>(*machine)
                                                   : load_machine(settings.machine.value_or(Settings::kUsualMachine),
                                                                  settings.overrides, services.files));
  if (!services.registries) services.registries = std::make_shared<const Registries>();
  return Context{std::make_shared<const Environment>(Environment{settings, std::move(loaded), services}),
                 services.monitor, settings.seed.value_or(1), settings.detail};
}

}  // namespace podsim::sim
