// A slice of a machine, with its faults and its routes, and the questions that it answers.
//
//   const podsim::System system("4x4x8_twisted", {.faults = {"link:0-1"}});
//   const podsim::Seconds time = system.collective(podsim::Collective::kAllReduce, podsim::Bytes{1 << 30}).time;
//
// Every function throws InputError for bad input. What a user's own function throws passes through unchanged.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>
#include "podsim/routing_policy.h"
#include "podsim/units.h"

#pragma GCC visibility push(default)
namespace podsim {

// Its message gives the place, the cause and the remedy.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

enum class Collective : std::uint8_t { kAllReduce, kAllGather, kReduceScatter, kAllToAll, kPermute, kBroadcast };

// An estimate from the loads of the links, or a simulation of packets and queues.
enum class Model : std::uint8_t { kLoads, kPackets };

// One row of a collective's schedule, as docs/files.md defines them. The sends of a step read what chips held before
// it.
struct Transfer {
  int step = 0;
  ChipId src{};
  ChipId dst{};
  int chunk = 0;
  bool reduces = false;  // the receiver adds it to its own, instead of copying it
  double from = 0;       // the part of the chunk that moves
  double to = 1;
};

class System;

// Your own routings and algorithms, by name. Copies share them. Several threads may call your functions at once.
class Extensions {
 public:
  // The chips from src to dst, both included. It is asked for every pair of live chips, and again for each state of
  // health. The system that it is given has the default routing, so route() is there to fall back on.
  using Routing = std::function<std::vector<ChipId>(const System& system, ChipId src, ChipId dst)>;
  // Makes a routing that decides hop by hop, once for each simulation and state of health. It needs packets.
  using Policy = std::function<std::unique_ptr<RoutingPolicy>(const System& system)>;
  // The schedule of one group, whose chips are in order of rank. It is checked before it is timed.
  using Algorithm = std::function<std::vector<Transfer>(const System& system, const std::vector<ChipId>& chips)>;

  Extensions();
  void add_routing(const std::string& name, Routing routing);
  void add_policy(const std::string& name, Policy policy);
  void add_algorithm(const std::string& name, Collective collective, Algorithm algorithm);

  struct State;  // podsim's own
  const std::shared_ptr<State>& state() const { return state_; }

 private:
  std::shared_ptr<State> state_;
};

// Each is spelt as on the command line.
struct SystemOptions {
  std::string machine = "v4";                     // or a file
  std::map<std::string, std::string> parameters;  // {"link.rate", "45GB/s"}
  std::vector<std::string> faults;                // "ocs:z:0,0"
  std::string routing = "static";
  bool any_shape = false;
  Extensions extensions;
};

// It carries both directions.
struct Link {
  ChipId one{};
  ChipId other{};
  std::optional<Rate> rate;  // or else the machine's
};

// What one chip sends to another, in all.
struct Demand {
  ChipId src{};
  ChipId dst{};
  double bytes = 0;
};

// What one direction of one link carries.
struct LinkLoad {
  ChipId src{};
  ChipId dst{};
  double bytes = 0;
};

// The figures of `podsim topology`.
struct Measures {
  int links = 0;
  int diameter = 0;
  double mean_hops = 0;
  int bisection_links = 0;  // of the narrowest cut that was found
  int bisection_links_lower_bound = 0;
  Rate effective_bisection;
};

enum class Outcome : std::uint8_t { kCompleted, kHalted, kHung };

struct Timing {
  Outcome outcome = Outcome::kCompleted;  // only packets can halt or hang
  Seconds time;                           // until the last byte arrived, or until then
  std::optional<Seconds> healthy_time;    // if there are faults
  std::vector<LinkLoad> link_loads;
};

struct CollectiveTiming : Timing {
  std::string algorithm;
  Rate bus_bandwidth;
};

// It never changes. Copies are cheap and share their routes, and any number of threads may use one.
class System {
 public:
  // A name such as "4x4x8_twisted", or a wiring file.
  explicit System(const std::string& slice, const SystemOptions& options = {});
  // Your own wiring of the chips from 0 up.
  static System wired(const std::vector<Link>& links, const SystemOptions& options = {});

  // The same without faults, and with another routing.
  System healthy() const;
  System with_routing(const std::string& routing) const;

  const std::string& name() const;
  // About its input, which may not be as you meant it.
  const std::vector<std::string>& warnings() const;
  // Ids run from 0 to this less one, dead chips included.
  int chips() const;
  const std::vector<ChipId>& live_chips() const;
  // One for each live link.
  std::vector<ChipId> neighbours(ChipId chip) const;
  // The sides along x, y and z. The next two need them.
  std::optional<std::array<int, 3>> shape() const;
  std::array<int, 3> coordinates(ChipId chip) const;
  ChipId chip_at(const std::array<int, 3>& coordinates) const;
  // Of the fastest link.
  Rate link_rate() const;
  // The chips from src to dst, both included, if the routing has one path for each pair.
  std::vector<ChipId> route(ChipId src, ChipId dst) const;

  Measures measures() const;
  std::vector<LinkLoad> link_loads(const std::vector<Demand>& demands) const;
  Timing traffic(const std::vector<Demand>& demands, Model model = Model::kLoads, std::int64_t seed = 1) const;
  // One of `podsim list patterns`.
  Timing pattern(const std::string& name, Bytes message, Model model = Model::kLoads, std::int64_t seed = 1) const;
  // Over all live chips. "auto" takes the fastest built-in algorithm.
  CollectiveTiming collective(Collective collective, Bytes bytes, const std::string& algorithm = "auto",
                              Model model = Model::kLoads) const;

  struct State;  // podsim's own
  explicit System(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  const State& state() const { return *state_; }

 private:
  std::shared_ptr<const State> state_;
};

}  // namespace podsim
#pragma GCC visibility pop
