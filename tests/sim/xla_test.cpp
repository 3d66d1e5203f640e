#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

using nlohmann::json;

json row_of(const std::string& arguments) { return ask_json("collective " + arguments)["rows"].at(0); }

// In buffers on one link.
double buffers_of(const std::string& arguments) {
  return row_of(arguments + " --algorithm xla --bytes 1GB")["bandwidth_time_s"].get<double>() * v4().link_rate.value /
         1e9;
}

}  // namespace

TEST_CASE("XLA runs one ring unless a group is a box in order") {
  const std::string gather = "all-gather --topology 4x4x4";
  CHECK(buffers_of(gather) == about(63.0 / 64 / 6, 1e-6));
  CHECK(buffers_of(gather + " --device-order ring") == about(63.0 / 64 / 2, 1e-6));
  CHECK(row_of(gather + " --device-order ring --algorithm xla")["steps"] == 63);
  CHECK(row_of("all-reduce --topology 4x4x4 --device-order ring --algorithm xla")["steps"] == 64);
}

TEST_CASE("XLA's rings go through the twist, and spare an axis with a dead link") {
  // A third of the data takes each axis. It spends 7/8 on rings of 8, both ways, and the rest on lines of 4 and 4.
  const double twisted = buffers_of("all-gather --topology 4x4x8_twisted");
  CHECK(twisted >= 7.0 / 8 / 2 / 3);
  CHECK(twisted <= (7.0 / 8 / 2 + 2 * 3.0 / 32 + 2 * 3.0 / 128) / 3);
  // Half of the data takes each of the other axes; the dead one has 3/64 of it, on a line.
  const double demoted = buffers_of("all-gather --topology 4x4x4 --fault link:0-1");
  CHECK(demoted >= (3.0 / 4 + 3.0 / 16) / 4);
  CHECK(demoted <= (3.0 / 4 + 3.0 / 16) / 4 + 3.0 / 64 + 1e-9);
}

TEST_CASE("A dead link does not speed XLA up") {
  for (const char* fault : {"link:0-1", "ocs:z:0,0"}) {
    const json rows = ask_json(fmt::format(
        "collective all-reduce --topology 4x4x8 --algorithm xla --bytes 1KiB..1GiB --fault {}", fault))["rows"];
    for (const json& row : rows) CHECK(row["slowdown"] >= 0.99);
  }
}

TEST_CASE("XLA makes a small reduce-scatter an all-reduce, and has a fixed cost") {
  const std::string on = " --topology 4x4x4 --algorithm xla --bytes ";
  CHECK(row_of("reduce-scatter" + on + "64KiB")["time_s"] == row_of("all-reduce" + on + "64KiB")["time_s"]);
  CHECK(row_of("reduce-scatter" + on + "256KiB")["steps"] == 9);
  const json ours =
      row_of("all-reduce --topology 4x4x4 --algorithm by-axis --bytes 1MiB --set compiler.collective_setup=5us");
  CHECK(ours["xla_time_s"] == about(ours["time_s"].get<double>() + 5e-6, 1e-6));
}

TEST_CASE("XLA's schedules give the right values on the cores") {
  for (const char* slice : {"4x4x8_twisted", "2x2x4", "4x4x4 --fault link:0-1", "5_torus --any-shape"}) {
    for (const char* op : {"all-reduce", "reduce-scatter", "all-gather"}) {
      CAPTURE(slice, op);
      CHECK(ask_json(fmt::format("run {} algorithm=xla bytes=512KiB --check values --topology {}", op,
                                 slice))["values_checked"] > 0);
    }
  }
}

TEST_CASE("The load model is within 1.3x of the cores at any size") {
  for (const char* slice : {"2x2x1", "4x4x4"}) {
    for (const char* op : {"all-reduce", "all-gather", "reduce-scatter"}) {
      for (const char* algorithm : {"by-axis", "two-way-ring"}) {
        for (const char* bytes : {"1KiB", "64KiB", "2MiB"}) {
          CAPTURE(slice, op, algorithm, bytes);
          const json run =
              ask_json(fmt::format("run {} algorithm={} bytes={} --topology {}", op, algorithm, bytes, slice));
          CHECK(std::abs(std::log(run["time_s"].get<double>() / run["kernel_time_s"].get<double>())) < std::log(1.3));
        }
      }
    }
  }
}

TEST_CASE("Devices may stand along rings or as a file lists them") {
  const Scratch scratch;
  const std::string mesh = "mesh a=16,b=4 --topology 4x4x4";
  CHECK(ask_json(mesh)["axes"][0]["unlinked_steps"] == 4);
  for (const int axis : {0, 1}) CHECK(ask_json(mesh + " --device-order ring")["axes"][axis]["unlinked_steps"] == 0);

  const std::string small = "mesh 4 --topology 2x2x1 --device-order ";
  const json listed = ask_json(small + scratch.write("order.txt", "0, 1\r\n3, 2\r\n"));
  CHECK(listed["chips"] == json{0, 1, 3, 2});
  CHECK(listed["axes"][0]["groups"] == "ring");
  const std::string gather = "all-gather --topology 2x2x1 --algorithm xla --device-order ";
  CHECK(row_of(gather + "order.txt")["steps"] == 3);
  CHECK(row_of(gather + scratch.write("box.txt", "0 2 1 3"))["steps"] == 2);
  check_refuses(small + scratch.write("twice.txt", "0 1 1 2"), "twice");
  check_refuses(small + scratch.write("far.txt", "0 1 2 7"), "far.txt:1");
  check_refuses(small + "rnig", "ring");
}

TEST_CASE("The errors that reports quote are those that validate finds") {
  const std::map<std::string, std::string> reports{
      {"products", "run matmul m=8 n=8 k=8"},
      {"training", "step maxtext-22b layers=1 batch=4 --topology 2x2 --any-shape"},
      {"XLA", "collective all-reduce --topology 2x2 --any-shape"},
      {"all-to-all", "collective all-to-all --topology 2x2 --any-shape"}};
  int quoted = 0;
  for (const std::string machine : {"v3", "v4", "v5e", "v5p"}) {
    const json summary = ask_json("validate --machine " + machine)["summary"];
    for (const json& found : summary) {
      if (found["role"] != "check" || !reports.contains(found["family"])) continue;
      CAPTURE(machine, found);
      const json error =
          ask_json(fmt::format("{} --machine {}", reports.at(found["family"]), machine))["checked_error"];
      REQUIRE(error["rows"] == found["rows"]);
      CHECK(error["mean"].get<double>() == Approx(found["mean_error"].get<double>()).margin(0.0005));
      CHECK(error["worst"].get<double>() == Approx(found["worst_error"].get<double>()).margin(0.0005));
      ++quoted;
    }
  }
  CHECK(quoted == 8);
}

}  // namespace podsim::testing
