#include "sim/studies/topology/topology.h"

#include <array>

#include "base/text.h"
#include "sim/network/evidence.h"
#include "sim/studies/topology/measures.h"
#include "topology/files/wiring_file.h"

namespace podsim::sim {
namespace {

struct WiringFormat {
  std::string_view name;
  void (*write)(const Network&, Rate, std::ostream&);
};
constexpr std::array kWiringFormats{
    WiringFormat{"edges", topology::write_edges}, WiringFormat{"edgelist", topology::write_edge_list},
    WiringFormat{"graphml", topology::write_graphml}, WiringFormat{"dot", topology::write_dot}};

}  // namespace

Options options_of(TopologySpec& spec) {
  return Options{option("slice", "SLICE", kSliceHelp, spec.system.slice)
                     .positional()
                     .also({"topology", "accelerator-type"})} +
         fault_options(spec.system);
}

Uses uses_of(const TopologySpec& /*spec*/) { return Uses{}.with({ParameterGroup::kShapes, ParameterGroup::kSizes}); }

Result<TopologyResult> run_study(const TopologySpec& spec, Context& context) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  PODSIM_TRY(context.start_work());
  PODSIM_ASSIGN(SliceMeasures measures, measure(system, context));
  return TopologyResult{context, std::move(measures),
                        wiring_under(context, system.router(), interconnect::Traffic::all_to_all())};
}

Status emit(const TopologySpec& spec, std::string_view what, Context& context, std::ostream& out) {
  PODSIM_ASSIGN(const WiringFormat* format, about("emit", find_named(kWiringFormats, "file", what)));
  PODSIM_ASSIGN(const System system, open_system(spec.system, context));
  format->write(system.network(), context.machine().link_rate, out);
  return ok();
}

}  // namespace podsim::sim
