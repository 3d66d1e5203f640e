#include "sim/studies/collective/collective.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

sim::CollectiveRow timed(const std::string& arguments) {
  return study<sim::CollectiveSpec>(arguments + " --any-shape").rows.back();
}

}  // namespace

TEST_CASE("A ring all-reduce takes 2(n-1)(S/(nB) + L)") {
  const std::string request =
      "all-reduce --topology 8_torus --bytes 64MiB --set link.rate=50GB/s --set link.latency=1us --set "
      "dma.remote_setup=0 --set dma.remote_signal=0 --set chip.clock=1000GHz --algorithm ";
  // The cores take no time here, and the barrier before the first step takes one more L.
  CHECK(timed(request + "ring").time.value == about(2363.8e-6, 1e-4));
  CHECK(timed(request + "ring").bandwidth_time.value == about(14 * 0x1p26 / 8 / 50e9));
  CHECK(timed(request + "ring").bus_bandwidth.value == about(0x1p26 / 2363.8e-6 * 14 / 8, 1e-4));
  CHECK(timed(request + "two-way-ring").time.value == about(1189.4e-6, 1e-4));
  CHECK(timed(request + "two-way-ring --fault link:2-3=0.5").bandwidth_time.value == about(14 * 0x1p26 / 8 / 50e9));
}

TEST_CASE("Bus bandwidth has the factors of nccl-tests") {
  for (const auto& [operation, factor] : {std::pair("all-reduce", 14.0 / 8),
                                          {"all-gather", 7.0 / 8},
                                          {"reduce-scatter", 7.0 / 8},
                                          {"all-to-all", 7.0 / 8},
                                          {"broadcast", 1.0},
                                          {"permute", 1.0}}) {
    const sim::CollectiveRow row = timed(fmt::format("{} --topology 8_torus --bytes 1MiB", operation));
    CHECK(row.bus_bandwidth.value == about(0x1p20 / row.time.value * factor));
  }
}

TEST_CASE("Parallel links share the transfers of a ring") {
  const Scratch scratch;
  const std::string doubled =
      scratch.write("doubled.csv", "src,dst,src_port,dst_port\n0,1,a,b\n1,2,a,b\n2,0,a,b\n0,1,c,d\n1,2,c,d\n2,0,c,d\n");
  const sim::CollectiveRow row = timed(fmt::format("all-gather --topology {} --bytes 3GiB --algorithm ring", doubled));
  CHECK(row.bandwidth_time.value == about(2 * 0x1p30 / (2 * v4().link_rate.value)));
}

TEST_CASE("A slow link costs no more than a dead one") {
  const auto time = [](const char* op, const std::string& fault) {
    return timed(fmt::format("{} --topology 4x4x8 --fault {} --bytes 1GiB --mesh data=16,model=8 --axis model", op,
                             fault))
        .time.value;
  };
  for (const std::string factor : {"=0.5", "=0.25", "=0.01"})
    CHECK(time("all-reduce", "link:48-64" + factor) <= time("all-reduce", "link:48-64") * (1 + 1e-9));
  CHECK(time("permute", "link:48-64=0.001") <= 1.01 * time("permute", "link:48-64"));
  const sim::CollectiveRow ring =
      timed("all-gather --topology 8_torus --fault link:2-3=0.5 --bytes 1GiB --algorithm ring");
  CHECK(ring.bandwidth_time / (ring.bytes / v4().link_rate) == about(2 * 7.0 / 8));
}

TEST_CASE("Collectives along mesh axes take the exact bandwidth term") {
  const auto time = [](const char* op, const char* bytes, const char* axes) {
    return timed(fmt::format("--set link.rate=45GB/s {} --topology 4x4x4 --bytes {} --algorithm by-axis --mesh "
                             "x=4,y=4,z=4 --axis {}",
                             op, bytes, axes))
        .bandwidth_time.value;
  };
  CHECK(time("all-gather", "2MiB", "x") == about(0x1p21 * 3 / 4 / (2 * 45e9)));
  CHECK(time("all-gather", "8MiB", "x,y") == about(0x1p23 * 15 / 16 / (4 * 45e9)));
  CHECK(time("all-reduce", "512KiB", "z") == about(2 * 0x1p19 * 3 / 4 / (2 * 45e9)));
}

TEST_CASE("Four-way groups lose half their bandwidth on a split axis or a twisted short one") {
  const auto time = [](const char* slice, const char* mesh) {
    return timed(fmt::format("all-gather --topology {} --bytes 1GiB --mesh {} --axis model --allow-split-physical-axes",
                             slice, mesh))
        .bandwidth_time;
  };
  CHECK(time("8x16x16", "data=512,model=4") / time("4x16x32", "data=512,model=4") == about(2));
  CHECK(time("4x4x8_twisted", "data=32,model=4") / time("4x4x8", "data=32,model=4") == about(2));
}

TEST_CASE("Breadth-first keeps every link of the worst chip busy") {
  const auto shards = [](const char* slice, int chips, const std::vector<std::string>& faults) {
    const sim::CollectiveRow row = timed(fmt::format(
        "all-gather --topology {} {} --bytes 1GiB --algorithm breadth-first", slice, each("--fault", faults)));
    return row.bandwidth_time / (row.bytes / v4().link_rate) * chips;
  };
  for (const auto& [slice, chips] : {std::pair("4x4x4", 64),
                                     {"4x4x8", 128},
                                     {"4x4x16", 256},
                                     {"4x8x16", 512},
                                     {"4x4x8_twisted", 128},
                                     {"4x8x8_twisted", 256}}) {
    CHECK(shards(slice, chips, {}) == about((chips - 1) / 6.0, 1e-6));
  }
  CHECK(shards("4x4x8", 128, {"link:48-64"}) == about(127 / 5.0, 1e-6));
}

TEST_CASE("Large collectives come close to six links and never pass them") {
  const double bound = 6 * v4().link_rate.value;
  for (const char* slice : {"4x4x8", "4x4x8_twisted", "8x8x8"}) {
    for (const char* op : {"all-reduce", "all-gather", "reduce-scatter", "broadcast"}) {
      const double reached = timed(fmt::format("{} --topology {} --bytes 4GiB", op, slice)).bus_bandwidth.value;
      CAPTURE(slice, op);
      CHECK(reached >= (std::string_view(op) == "broadcast" ? 0.85 : 0.95) * bound);
      CHECK(reached <= bound);
    }
  }
  CHECK(timed("all-reduce --topology 4x4x8 --bytes 4GiB --algorithm by-axis").bus_bandwidth.value >= 0.95 * bound);
}

TEST_CASE("A chip starts a step when its own receives are in and not when all are") {
  const Scratch scratch;
  const auto buffers = [&](const std::string& rows) {
    const sim::CollectiveRow row = timed(fmt::format("permute --topology 3_torus --bytes 1GiB --algorithm {}",
                                                     scratch.write("s.csv", "step,src,dst,chunk,action\n" + rows)));
    return row.bandwidth_time / (row.bytes / v4().link_rate);
  };
  CHECK(buffers("0,0,1,0,copy\n1,1,2,1,copy\n2,2,0,2,copy\n") == about(3));
  CHECK(buffers("2,0,1,0,copy\n1,1,2,1,copy\n0,2,0,2,copy\n") == about(2));
}

}  // namespace podsim::testing
