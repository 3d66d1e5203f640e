// What the descriptions of several results share.
#pragma once

#include <optional>
#include <string>

#include "apps/report/document.h"
#include "sim/context.h"
#include "sim/network/records.h"

namespace podsim::report {

// Starts a document with the version, the command and the resolved inputs.
Document start(const std::string& command, const sim::Context& context, Fields inputs);
std::string not_validated_words(const std::string& machine);
void add_main_table(Document& document, Field table);

// "twisted torus"
std::string wiring_words(const sim::SliceState& slice);
// "2 dead links, 1 slow link", or nothing.
std::string damage_words(const sim::SliceState& slice);
// "4x4x8 with 2 dead links"
std::string slice_words(const sim::SliceState& slice);
Fields damage_fields(const sim::SliceState& slice);
void note_dead_chips(Document& document, const sim::SliceState& slice);

// "the z links", "all links", "link 0,0,3:+z", or "0,0,3:+z and 7 more" link directions within 2% of it
std::string hot_link_words(const sim::LinkUse& links);
Field bottleneck_field(const sim::LinkUse& links);

// What limits the time, and the busiest link: by the packets if there are any.
Fields limit_fields(const std::string& label, sim::Limit limit, const sim::LinkUse& by_kernel,
                    const std::optional<sim::PacketRecord>& packets);
// Says why, if damage made something faster.
void note_gain_from_damage(Document& document, const sim::SliceState& slice, std::optional<double> slowdown,
                           bool is_routed);

// "1.75x"
std::string times(double ratio);
// "12.7% slower"
std::string slowdown_words(double slowdown);
std::optional<double> slowdown_of(Seconds time, std::optional<Seconds> healthy);
Fields against_healthy_fields(Seconds time, std::optional<Seconds> healthy);
// "0.08%"
std::string gap_words(double gap);
// "a > b > c > a", with dots for those after the first so many.
std::string cycle_words(std::vector<std::string> members, size_t most_shown);

inline constexpr const char* kNoMeshNote =
    "The program has no mesh, so device i is taken to be chip i; --mesh lays them as JAX would.";
inline constexpr const char* kUnknownTripsNote =
    "A loop whose length is not a constant is counted once; --trips gives it a length.";

Field cycles_field(const Machine& machine, Seconds time);

Fields route_fields(const std::optional<sim::RouteCheck>& routes);
void note_routes(Document& document, const Machine& machine, const std::string& whose,
                 const std::optional<sim::RouteCheck>& routes);

}  // namespace podsim::report
