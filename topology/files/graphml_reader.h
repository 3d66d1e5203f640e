// Reads GraphML. Boost.Graph's own reader keeps neither the ids of nodes nor line numbers, so this one uses Expat.
#pragma once

#include <string>
#include <string_view>

#include "base/status.h"
#include "topology/files/wiring_builder.h"

namespace podsim::topology {

Status read_graphml(const std::string& path, const std::string& text, WiringBuilder& builder, Warnings& warnings);

// Attributes that mean nothing here, such as weight, get a warning; one that looks misspelt is an error.
Status note_unused_attribute(const std::string& place, const std::string& name, Warnings& warnings);

}  // namespace podsim::topology
