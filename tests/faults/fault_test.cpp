#include "faults/fault.h"

#include "support/testing.h"

namespace podsim::testing {

TEST_CASE("A link is the same by either port or by its ends") {
  for (const char* fault :
       {"link:0,0,3:+z", "link:0,0,4:-z", "link:48-64", "LINK:64-48", "link:48:+Z", "link:0,0,3-0,0,4"}) {
    const Network net = network("4x4x8", {fault});
    CHECK(net.live_link_count() == 383);
    CHECK(net.channel_between(ChipId{48}, ChipId{64}) == topology::kNoChannel);
  }
}

TEST_CASE("A switch carries one link at every cube boundary of its axis") {
  for (const auto& [name, cubes] : {std::pair("4x4x4", 1), {"4x4x8", 2}, {"4x8x8_twisted", 4}, {"8x8x8", 8}}) {
    for (const char* fault : {"ocs:x:0,0", "ocs:y:1,2", "ocs:z:3,3"}) {
      CHECK(network(name).live_link_count() - network(name, {fault}).live_link_count() == cubes);
    }
  }
  const Network net = network("4x4x8", {"ocs:y:1,2"});
  CHECK(net.channel_between(must(net.slice().parse_chip("1,3,6")), must(net.slice().parse_chip("1,0,6"))) ==
        topology::kNoChannel);
}

TEST_CASE("Hosts and cubes are blocks numbered x first") {
  const auto dead = [](const char* fault) {
    const std::vector<ChipId> chips = network("4x4x8", {fault}).dead_chips();
    return std::vector<int>(chips.begin(), chips.end());
  };
  CHECK(dead("host:5") == std::vector{18, 19, 22, 23});
  CHECK(dead("power:1,2,3") == std::vector{57});
  CHECK(dead("cube:1").size() == 64);
  CHECK(dead("cube:1").front() == 64);
}

TEST_CASE("Where faults overlap the worst counts") {
  const auto speed = [](const std::vector<std::string>& faults) {
    const Network net = network("4x4x8", faults);
    return net.speed(net.slice().channel_at(ChipId{48}, topology::port_along(2)));
  };
  CHECK(speed({"link:48-64=0.25", "ocs:z:0,0=0.5"}) == 0.25);
  CHECK(speed({"link:48-64", "ocs:z:0,0=0.5"}) == 0);
}

TEST_CASE("A bad fault is refused with a remedy") {
  const topology::Slice small = network("2x2x4").slice();
  const auto parse = [&](const char* text) { return faults::parse_fault(v4(), small, text); };
  check_refused(parse("lnik:0-1"), "did you mean link?");
  check_refused(parse("link:0-3"), "chip 0 is linked to chips 1");
  check_refused(parse("link:0,0,3:+z"), "no link on +z; choose +x, +y or -z");
  check_refused(parse("link:0-1@5us..5us"), "does not end after it starts");
  for (const char* text : {"link:0-1=0", "link:0-1=1.5", "link:0-1=half"}) check_refused(parse(text), "factor");
  check_refused(parse("lost-signal:1=0.5"), "no factor");
  check_refused(parse("chip:2,0,0"), "0,0,0 to 1,1,3");
  check_refused(parse("chip:1,1"), "0,0,0 to 1,1,3");
  check_refused(parse("host:4"), "4 hosts");
  check_refused(parse("ocs:z:0,0"), "whole 4x4x4 cubes");
}

}  // namespace podsim::testing
