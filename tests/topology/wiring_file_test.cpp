#include "topology/files/wiring_file.h"

#include <sstream>

#include "support/testing.h"

namespace podsim::testing {
namespace {

// Every live channel with its port and rate, whatever the order of the links.
std::vector<std::string> channels_of(const Network& net) {
  std::vector<std::string> channels;
  for (const ChipId chip : net.live_chips()) {
    for (const topology::Arc& arc : net.arcs(chip)) {
      channels.push_back(fmt::format("{} {} {:.10g}", net.slice().channel_name(arc.channel), arc.to,
                                     net.speed(arc.channel) * net.slice().link_rate.value));
    }
  }
  std::sort(channels.begin(), channels.end());
  return channels;
}

Result<topology::Slice> read_wiring_text(std::string_view text, Warnings& warnings) {
  const Scratch scratch;
  return topology::read_wiring(scratch.write("w", text), v4().link_rate, warnings);
}

}  // namespace

TEST_CASE("Wirings from NumPy and pandas read as plain ones") {
  Warnings warnings;
  const auto channels = [&](const char* text) {
    return channels_of(must(Network::make(must(read_wiring_text(text, warnings)))));
  };
  const auto line = channels("0 2\n2 1\n");
  for (const char* text : {"0.000000e+00 2.000000e+00\n2.000000e+00 1.000000e+00\n", ",0,1\n0,0,2\n1,2,1\n",
                           "# src,dst,bytes_per_s\n0.0e+00 2.0e+00 4.34e+10\n2.0e+00 1.0e+00 4.34e+10\n",
                           "0 2 {'bytes_per_s': np.float64(43400000000.0)}\n2 1 {'bytes_per_s': 43.4e9}\n"}) {
    CAPTURE(text);
    CHECK(channels(text) == line);
  }
  CHECK(warnings.empty());
  CHECK(channels("0,1\n0,2\n2,1\n").size() == 6);
  CHECK(warnings.at(0).find("pandas") != std::string::npos);
}

TEST_CASE("Every format of wiring reads back as it was written") {
  Random random(5);
  for (int trial = 0; trial < 30; ++trial) {
    const Network net = random_network(random);
    for (const auto write : {topology::write_edges, topology::write_edge_list, topology::write_graphml}) {
      std::ostringstream text;
      write(net, v4().link_rate, text);
      Warnings warnings;
      CAPTURE(trial, text.str().substr(0, 600));
      const Network read = must(Network::make(must(read_wiring_text(text.str(), warnings))));
      CHECK(channels_of(read) == channels_of(net));
      CHECK(read.live_chips() == net.live_chips());
      CHECK(read.slice().grid.has_value() >= (net.slice().grid && net.is_intact()));
      CHECK(warnings.empty());
    }
  }
}

TEST_CASE("A repeated pair is one link unless ports tell the two apart") {
  Warnings warnings;
  CHECK(must(read_wiring_text("src,dst,src_port,dst_port\n0,1,a,a\n0,1,b,b\n", warnings)).links.size() == 2);
  CHECK(warnings.empty());
  CHECK(must(read_wiring_text("0 1\n1 2\n1 0\n", warnings)).links.size() == 2);
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].starts_with("w:3: the link 1-0 repeats line 1"));
}

TEST_CASE("GraphML's ports, directions and defaults mean what its schema says") {
  Warnings warnings;
  const auto read = [&](std::string_view owner, std::string_view direction) {
    warnings.clear();
    return must(
        read_wiring_text(fmt::format("<graphml><key id='r' attr.name='bytes_per_s' {}><default>1e9</default></key>"
                                     "<graph edgedefault='undirected'><node id='0'/><node id='1'/>"
                                     "<edge source='0' target='1' sourceport='a' targetport='a' {}/>"
                                     "<edge source='0' target='1' sourceport='b' targetport='b'/></graph></graphml>",
                                     owner, direction),
                         warnings));
  };
  CHECK(read("", "").links.size() == 2);
  CHECK(warnings.empty());
  CHECK(read("for='edge'", "directed='true'").link_rate.value == 1e9);
  CHECK(warnings.size() == 1);
  CHECK(read("for='node'", "").link_rate == v4().link_rate);
  CHECK(warnings.size() == 1);
  CHECK(
      read_wiring_text(
          "<graphml><graph><node id='0'/><node id='1'/><edge source='0' target='1' sourceport='a'/></graph></graphml>",
          warnings)
          .ok());
}

TEST_CASE("A bad wiring is refused with its line and the cause") {
  Warnings warnings;
  const auto read = [&](const std::string& text) { return read_wiring_text(text, warnings); };
  check_refused(read("src,dst\n0,0\n"), "w:2: chip 0 is linked to itself");
  check_refused(read("src,dst\n1,2\n"), "no link reaches chip 0");
  check_refused(read("src,dst\n0,16384\n"), "w:2: dst is '16384'");
  check_refused(read("src,dst\n"), "no links");
  check_refused(read("# shape 2x2\nsrc,dst\n0,4\n"), "w:3: chip 4 is outside the shape 2x2");
  check_refused(read("# shape 3\nsrc,dst,src_port,dst_port\n0,1,+x,-x\n0,2,+x,-x\n"),
                "w:4: port '+x' of chip 0 already has the link on line 3");
  check_refused(read("src,dst,bytes_per_s\n0,1,1e9\n1,0,2e9\n"), "w:3: line 2 gives the link 1-0 another rate");
  check_refused(read("src;dst;bytes_per_s\n0;1;45.000\n"), "thousands or decimals");
  check_refused(read("(0, 0) (0, 1) {}\n"), "convert_node_labels_to_integers");
  check_refused(read("src,dst\n0,1\n# shape 2\n"), "w:3: read as the line '# shape ...': the shape comes after");
  check_refused(read("0 1 2.5\n"), "weight or a rate");
  check_refused(read("0 1 {'bytes_per_sec': 1e9}\n"), "did you mean bytes_per_s?");
  check_refused(read("<graphml><graph>\n<node id='0'/>\n<edge source='0' target='9'/></graph></graphml>"),
                "w:3: the edge ends at '9'");
  check_refused(read("<graphml>\n<graph></graphml>"), "w:2: mismatched tag");
  std::string deep = "<graphml>";
  for (int level = 0; level < 100'000; ++level) deep += "<a>";
  check_refused(read(deep), "200 levels");
}

}  // namespace podsim::testing
