#include "interconnect/collectives/checker.h"

#include "interconnect/collectives/algorithms.h"
#include "interconnect/collectives/schedule_file.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

TEST_CASE("The checker notices any one transfer that is dropped or doubled or changed") {
  Random random(12);
  const Network net = network("2x3x2_torus");
  for (const Operation& operation : operations()) {
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.applies_to(operation.op)) continue;
      const Collective collective{operation.op, whole_slice(net)};
      const SchedulePointer schedule = must(algorithm.schedule(net, collective, 4));
      for (int trial = 0; trial < 20; ++trial) {
        std::vector<ListedTransfer> transfers = list_transfers(*schedule);
        const int index = random.below(count_of(transfers));
        Transfer& transfer = transfers[index].transfer;
        if (trial % 4 == 0) {
          transfers.erase(transfers.begin() + index);
        } else if (trial % 4 == 1) {
          transfer.to = (transfer.from + transfer.to) / 2;
        } else if (trial % 4 == 2 && transfer.action == Action::kReduce) {
          transfers.push_back(transfers[index]);
        } else {
          transfer.action = transfer.action == Action::kCopy ? Action::kReduce : Action::kCopy;
        }
        CAPTURE(operation.name, algorithm.name, trial, index);
        CHECK(find_flaw(collective, schedule->chunks_per_buffer(), transfers).has_value());
      }
    }
  }
}

TEST_CASE("A flaw in a schedule file is named with its line") {
  const Scratch scratch;
  const Network net = network("3_torus");
  Warnings warnings;
  const auto read = [&](CollectiveKind op, const std::string& rows) {
    return read_schedule(net, {op, whole_slice(net)},
                         scratch.write("s.csv", "step,src,dst,chunk,action,from,to\n" + rows), warnings);
  };
  CHECK(read(CollectiveKind::kBroadcast, "0,0,1,0,copy\n5,1,2,0,Copy,0,1/3\n5,0,2,0,copy,1/3,1\n").ok());
  check_refused(read(CollectiveKind::kBroadcast, "0,0,1,0,copy\n0,1,2,0,copy\n"),
                "s.csv:3: chip 1 sends chunk 0, which it does not hold yet");
  check_refused(read(CollectiveKind::kBroadcast, "0,0,1,0,copy\n0,0,2,0,copy,0,0.75\n"),
                "s.csv:3: chip 2 never receives the part of chunk 0 from 0.75 to 1");
  check_refused(read(CollectiveKind::kAllReduce, "0,1,0,0,reduce\n1,1,0,0,reduce\n"),
                "s.csv:3: this adds chip 1's data to chunk 0 a second time");
  check_refused(read(CollectiveKind::kAllReduce, "0,1,0,0,reduce\n1,0,1,0,copy\n"),
                "s.csv:2: chip 0 ends with chunk 0 summed over 2 of 3 chips, without chip 2");
  check_refused(read(CollectiveKind::kAllReduce, "0,1,0,0,reduce\n0,2,0,0,copy\n"),
                "s.csv:3: this and line 2 both write chunk 0 on chip 0");
  check_refused(read(CollectiveKind::kAllToAll, "0,0,1,9,copy\n"), "s.csv:2: there is no chunk 9");
  check_refused(read(CollectiveKind::kPermute, "0,0,3,0,copy\n"), "s.csv:2: dst is '3'");
  check_refused(read(CollectiveKind::kPermute, "0,0,1,0,cpy\n"), "did you mean copy?");
}

}  // namespace podsim::testing
