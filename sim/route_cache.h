// Keeps the routes of the networks that were used last, for the points of a sweep and for a long-lived system.
#pragma once

#include <absl/functional/function_ref.h>
#include <deque>
#include <memory>
#include <mutex>
#include "base/parallel.h"
#include "interconnect/loads/router.h"
#include "sim/context.h"

namespace podsim::sim {

// Any number of threads may use one.
class RouteCache {
 public:
  // The table or function that a user's routes come from counts too, since a name may be given to another.
  struct Key {
    std::shared_ptr<const topology::Network> network;
    std::string routing;
    int virtual_channels;
    std::shared_ptr<const void> origin;
    std::optional<Settings> seen;  // by a user's function, whose routes may depend on the machine
  };
  using Make = absl::FunctionRef<Result<interconnect::Router>(Warnings&)>;

  // The warnings are those of `make`, whether or not it is called this time.
  Result<interconnect::Router> router_for(const Key& key, Make make, Warnings& warnings);

 private:
  struct Entry {
    explicit Entry(Key own) : key(std::move(own)) {}
    Key key;
    Lazy<std::pair<Result<interconnect::Router>, Warnings>> made;
  };

  std::shared_ptr<Entry> entry_for(const Key& key);

  std::mutex mutex_;
  std::deque<std::shared_ptr<Entry>> entries_;  // the latest first
};

}  // namespace podsim::sim
