// Route tables as files: src,dst,path, where the path is the chips from src to dst, and perhaps vcs and weight.
#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <string>

#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/routing/routes.h"
#include "interconnect/routing/virtual_channels.h"

namespace podsim::interconnect {

// The table must give every ordered pair of live chips a path. A pair whose paths all cross dead links gets a detour,
// if possible on the machine's virtual channels.
Result<std::unique_ptr<Routes>> read_routes(const Network& network, int virtual_channels, const std::string& path,
                                            Warnings& warnings, const Files& files = {});
// From a function that gives the chips from src to dst, both included, over live links.
using PathFinder = std::function<std::vector<ChipId>(ChipId src, ChipId dst)>;
Result<std::unique_ptr<Routes>> routes_from(const Network& network, const PathFinder& find_path);

void write_routes(const Routes& routes, const DeadlockCheck& check, std::ostream& out);

}  // namespace podsim::interconnect
