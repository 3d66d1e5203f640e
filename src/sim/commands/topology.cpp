#include <array>

#include "base/text.h"
#include "sim/commands.h"
#include "sim/evidence.h"
#include "sim/measures.h"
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

Result<TopologyResult> answer(const TopologyRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) -> Result<TopologyResult> {
    PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice));
    PODSIM_ASSIGN(interconnect::Router optimal, optimal_router(*scenario.network));
    PODSIM_ASSIGN(SliceMeasures measures, measure(context.machine, scenario, optimal));
    PODSIM_ASSIGN(interconnect::Router router, open_router(context, *scenario.network, "static"));
    return TopologyResult{context, std::move(measures),
                          wiring_under(context, router, interconnect::Traffic::all_to_all())};
  });
}

Result<Warnings> emit(const TopologyRequest& request, std::string_view what, std::ostream& out) {
  PODSIM_ASSIGN(const WiringFormat* format, at("--emit", find_named(kWiringFormats, "file", what)));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice));
    format->write(*scenario.network, context.machine.link_rate, out);
    return context.warnings;
  });
}

}  // namespace podsim::sim
