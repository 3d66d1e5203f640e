#include "sim/studies/topology/topology.h"

#include "base/text.h"
#include "sim/network/evidence.h"
#include "sim/network/wiring_formats.h"
#include "sim/studies/topology/measures.h"
#include "topology/measures/bisection.h"

namespace podsim::sim {
namespace {

// Certificates are for tori as they were wired.
Status check_is_torus(const System& system, std::string_view option) {
  if (system.slice().is_lattice() && system.faults().empty() && system.network().is_intact()) return ok();
  return bad_option(option,
                    "a certificate is for a torus without faults in which every axis wraps, such as 4x4x8_twisted");
}

Status write_proof(const TopologySpec& spec, const System& system, std::ostream& out) {
  PODSIM_TRY(check_is_torus(system, "emit"));
  const Network& network = system.network();
  write_certificate(topology::CutProblem(system.slice().regular_grid()),
                    certificate_for(network, topology::find_bisection(network), spec.proof_effort), out);
  return ok();
}

}  // namespace

Options options_of(TopologySpec& spec) {
  return Options{
             option("slice", "SLICE", kSliceHelp, spec.system.slice)
                 .positional()
                 .also({"topology", "accelerator-type"}),
             option("proof-effort", "N", "Seek the proof of a torus's least cut afresh, for up to about N half seconds",
                    spec.proof_effort, parse_effort)} +
         fault_options(spec.system);
}

Uses uses_of(const TopologySpec& /*spec*/) { return Uses{}.with({ParameterGroup::kShapes, ParameterGroup::kSizes}); }

Result<TopologyResult> run_study(const TopologySpec& spec, Context& context) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  if (spec.proof_effort) PODSIM_TRY(check_is_torus(system, "proof-effort"));
  PODSIM_TRY(context.start_work());
  PODSIM_ASSIGN(SliceMeasures measures, measure(system, context, spec.proof_effort));
  TopologyResult result{context, std::move(measures)};
  if (context.detail)
    result.wiring = wiring_under_all_to_all(result.context, system, healthy_baseline(system, context));
  return result;
}

Status emit(const TopologySpec& spec, std::string_view what, Context& context, std::ostream& out) {
  const bool is_proof = same_name(what, "certificate");
  const Result<const WiringFormat*> format = find_named(wiring_formats(), "file", what);
  if (!is_proof && !format.ok()) {
    std::vector<std::string> files = names_of(wiring_formats());
    files.emplace_back("certificate");
    return about("emit", unknown_name("file", what, files));
  }
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  if (is_proof) return write_proof(spec, system, out);
  if (spec.proof_effort)
    return bad_option("proof-effort", "it changes no wiring; leave it out, or give --emit certificate");
  return write_wiring(**format, system.network(), context.machine(), out);
}

}  // namespace podsim::sim
