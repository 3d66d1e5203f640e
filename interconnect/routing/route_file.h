// Route tables as files: src,dst,path, where the path is the chips from src to dst.
#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <string>

#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// The table must give every ordered pair of live chips one path over live links.
Result<std::unique_ptr<Routes>> read_routes(const Network& network, const std::string& path, Warnings& warnings,
                                            const Files& files = {});
// The same from a function that gives the chips from src to dst, both included.
using PathFinder = std::function<std::vector<ChipId>(ChipId src, ChipId dst)>;
Result<std::unique_ptr<Routes>> routes_from(const Network& network, const PathFinder& find_path);

void write_routes(const Routes& routes, std::ostream& out);

}  // namespace podsim::interconnect
