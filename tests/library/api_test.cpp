#include <podsim/podsim.h>

#include "support/testing.h"
#include "support/transcript.h"

namespace {

using podsim::Bytes;
using podsim::ChipId;
using podsim::Seconds;
using podsim::System;
using podsim::testing::about;
using podsim::testing::ask_json;

System round_ring(const std::vector<std::string>& faults = {}) {
  return System("8_torus",
                {.parameters = {{"link.rate", "40.96GB/s"}, {"link.latency", "500ns"}, {"dma.remote_setup", "1us"}},
                 .faults = faults,
                 .any_shape = true});
}

}  // namespace

TEST_CASE("A System gives the figures of the commands") {
  const System system("4x4x8", {.faults = {"link:0,0,3:+z"}, .routing = "spread"});
  const auto traffic = ask_json("traffic tornado --topology 4x4x8 --fault link:0,0,3:+z --routing spread");
  const podsim::Timing timing = system.pattern("tornado", Bytes{1 << 20});
  CHECK(timing.time.value == about(traffic["time_s"].get<double>(), 1e-8));
  CHECK(system.healthy().pattern("tornado", Bytes{1 << 20}).time.value ==
        about(traffic["healthy_time_s"].get<double>(), 1e-8));
  CHECK(timing.link_loads.size() == 2 * 383);
  CHECK(system.healthy().measures().bisection_links == 32);
  CHECK(system.collective(podsim::Collective::kAllGather, Bytes{1 << 20}).time.value ==
        about(ask_json("collective all-gather --topology 4x4x8 --fault link:0,0,3:+z --routing spread --bytes 1MiB")
                  ["rows"][0]["time_s"]
                      .get<double>(),
              1e-8));
}

TEST_CASE("A System refuses what it cannot have") {
  const System system("2x2x1", {.faults = {"chip:3"}});
  CHECK_THROWS_AS(System("4x4x7"), podsim::InputError);
  CHECK_THROWS_AS(system.neighbours(ChipId{4}), podsim::InputError);
  CHECK_THROWS_AS(system.route(ChipId{0}, ChipId{3}), podsim::InputError);
  CHECK_THROWS_AS(system.link_loads({{ChipId{0}, ChipId{1}, -1}}), podsim::InputError);
  CHECK_THROWS_AS(system.collective(podsim::Collective::kAllReduce, Bytes{0}), podsim::InputError);
  CHECK_THROWS_AS(System::wired({}), podsim::InputError);
  CHECK_THROWS_AS(System::wired({{ChipId{0}, ChipId{-1}}}), podsim::InputError);
  CHECK_THROWS_AS(System::wired({{ChipId{0}, ChipId{1}}, {ChipId{2}, ChipId{3}}}), podsim::InputError);
}

TEST_CASE("A user's routing is checked, used everywhere, and may throw") {
  podsim::Extensions extensions;
  extensions.add_routing("clockwise", [](const System& system, ChipId src, ChipId dst) {
    std::vector<ChipId> path{src};
    while (path.back() != dst) path.push_back(ChipId{(path.back() + 1) % system.chips()});
    return path;
  });
  extensions.add_routing("leaping",
                         [](const System& /*system*/, ChipId src, ChipId dst) { return std::vector{src, dst}; });
  extensions.add_routing("throwing",
                         [](const System& /*system*/, ChipId /*src*/, ChipId /*dst*/) -> std::vector<ChipId> {
                           throw std::range_error("mine");
                         });
  const auto load = [&](const char* routing) {
    const std::string output =
        podsim::ask({"traffic", "all-to-all", "--topology", "8_torus", "--any-shape", "--routing", routing, "--json"},
                    extensions)
            .output;
    return nlohmann::json::parse(output)["max_link_load"].get<double>();
  };
  CHECK(load("clockwise") == 1 + 2 + 3 + 4 + 5 + 6 + 7);
  CHECK_THROWS_AS(load("leaping"), podsim::InputError);
  CHECK_THROWS_AS(load("throwing"), std::range_error);
  CHECK_THROWS_AS(extensions.add_routing("static", [](auto&&...) { return std::vector<ChipId>(); }),
                  podsim::InputError);
}

TEST_CASE("A user's policy delivers even if it only wanders, and is refused if it names no port") {
  class OnePort final : public podsim::RoutingPolicy {
   public:
    explicit OnePort(int port) : port_(port) {}
    void route(podsim::RoutedPacket& /*packet*/, const podsim::Junction& /*here*/,
               podsim::Candidates& candidates) override {
      candidates.push_back({port_});
    }

   private:
    int port_;
  };
  podsim::Extensions extensions;
  extensions.add_policy("first", [](const System& /*system*/) { return std::make_unique<OnePort>(0); });
  extensions.add_policy("ninth", [](const System& /*system*/) { return std::make_unique<OnePort>(8); });
  const System system("2x2x2", {.routing = "first", .extensions = extensions});
  const podsim::Timing timing = system.pattern("all-to-all", podsim::Bytes{1 << 18}, podsim::Model::kPackets);
  CHECK(timing.outcome == podsim::Outcome::kCompleted);
  CHECK(timing.time > podsim::Bytes{7 << 18} / (system.link_rate() * 3));
  CHECK_THROWS_AS(system.pattern("all-to-all", podsim::Bytes{1}), podsim::InputError);
  CHECK_THROWS_AS(system.with_routing("ninth").pattern("all-to-all", podsim::Bytes{1}, podsim::Model::kPackets),
                  podsim::InputError);
}

TEST_CASE("A user's algorithm is timed by its loads, and refused if it is wrong") {
  podsim::Extensions extensions;
  const auto from_first = [](size_t receivers) {
    return [receivers](const System& /*system*/, const std::vector<ChipId>& chips) {
      std::vector<podsim::Transfer> transfers;
      for (size_t rank = 1; rank <= receivers; ++rank)
        transfers.push_back({static_cast<int>(rank), chips[rank - 1], chips[rank]});
      return transfers;
    };
  };
  extensions.add_algorithm("relay", podsim::Collective::kBroadcast, from_first(3));
  extensions.add_algorithm("short", podsim::Collective::kBroadcast, from_first(2));
  const System line("4_mesh", {.any_shape = true, .extensions = extensions});
  const Bytes bytes{1 << 30};
  CHECK(line.collective(podsim::Collective::kBroadcast, bytes, "relay").time / (bytes / line.link_rate()) ==
        about(3, 1e-3));
  CHECK_THROWS_AS(line.collective(podsim::Collective::kBroadcast, bytes, "short"), podsim::InputError);
  CHECK_THROWS_AS(line.collective(podsim::Collective::kAllReduce, bytes, "relay"), podsim::InputError);
}

// A message of 100 packets takes 1 us to start, 0.5 us for each hop, and 10 us for its bytes.
TEST_CASE("A driven network delivers at the same times however it is stepped") {
  for (const double step : {0.013e-6, 0.5e-6, 7e-6, 1.0}) {
    podsim::PacketNetwork network(round_ring());
    std::vector<double> arrivals;
    network.on_arrival([&](const podsim::Message& message) {
      CHECK(network.now() == message.arrived);
      arrivals.push_back(message.arrived.value);
      if (message.id == 0) network.send(message.dst, message.src, message.bytes);
    });
    network.send(ChipId{0}, ChipId{3}, Bytes{409600}, Seconds{2e-6});
    while (network.under_way() > 0) {
      network.run_until(network.now() + Seconds{step});
      CHECK((arrivals.empty() || arrivals.back() <= network.now().value));
    }
    CAPTURE(step);
    CHECK(podsim::testing::worst_difference({1e6 * arrivals.at(0), 1e6 * arrivals.at(1)}, {14.5, 27}) < 1e-4);
    CHECK_THROWS_AS(network.send(ChipId{0}, ChipId{1}, Bytes{1}, Seconds{1e-6}), podsim::InputError);
  }
}

TEST_CASE("A driven network goes round a link that dies, and can be used again after it has come to rest") {
  podsim::PacketNetwork network(round_ring({"link:0-1@3us"}));
  std::vector<podsim::Message> arrived;
  network.on_arrival([&](const podsim::Message& message) { arrived.push_back(message); });
  for (int round = 0; round < 2; ++round) {
    network.send(ChipId{0}, ChipId{1}, Bytes{409600});
    network.run();
  }
  REQUIRE(arrived.size() == 2);
  CHECK(arrived[0].arrived > podsim::testing::v4().detection_delay);
  CHECK((arrived[1].arrived - arrived[1].sent).value == about(1e-6 + 7 * 0.5e-6 + 10e-6, 1e-4));
}

TEST_CASE("A callback may replace itself") {
  podsim::PacketNetwork network(round_ring({}));
  std::string heard;
  network.on_arrival([&, word = std::string(100, 'a')](const podsim::Message& /*message*/) {
    network.on_arrival([&](const podsim::Message& /*message*/) { heard += 'b'; });
    heard += word.back();
  });
  for (int message = 0; message < 2; ++message) network.send(ChipId{0}, ChipId{1}, Bytes{64});
  network.run();
  CHECK(heard == "ab");
}
