#include "interconnect/collectives/algorithms/direct.h"

namespace podsim::interconnect {
namespace {

class Direct final : public Schedule {
 public:
  Direct(const Network& network, Collective collective) : Schedule(network), collective_(std::move(collective)) {}

  int steps() const override { return collective_.ranks() > 1 ? 1 : 0; }
  int chunks_per_buffer() const override { return is_between_all_pairs() ? collective_.ranks() : 1; }

  void for_each_transfer(int /*step*/, TransferVisitor visit) const override {
    const int ranks = collective_.ranks();
    const CollectiveKind op = collective_.op;
    for (const Group& group : collective_.groups.members) {
      for (int src = 0; src < (op == CollectiveKind::kBroadcast ? 1 : ranks); ++src) {
        for (int ahead = 1; ahead < (op == CollectiveKind::kPermute ? 2 : ranks); ++ahead) {
          const int dst = (src + ahead) % ranks;
          visit({group[src], group[dst], op == CollectiveKind::kAllToAll ? ranks * src + dst : src});
        }
      }
    }
  }

  double blocks_per_chip() const override {
    return collective_.op == CollectiveKind::kPermute ? steps() : collective_.ranks() - 1;
  }

  Stretch stretch_at(int step) const override {
    const bool whole_slice = collective_.ranks() == count_of(network().live_chips());
    return whole_slice && is_between_all_pairs() ? Stretch{0, 1, Traffic::all_to_all()} : Schedule::stretch_at(step);
  }

 private:
  bool is_between_all_pairs() const {
    return collective_.op == CollectiveKind::kAllToAll || collective_.op == CollectiveKind::kAllGather;
  }

  Collective collective_;
};

}  // namespace

SchedulePointer exchange_directly(const Network& network, const Collective& collective) {
  return std::make_shared<Direct>(network, collective);
}

Result<SchedulePointer> gather_directly(const Network& network, const Groups& groups) {
  return exchange_directly(network, {CollectiveKind::kAllGather, groups});
}

Result<SchedulePointer> broadcast_directly(const Network& network, const Groups& groups, int /*pieces*/) {
  return exchange_directly(network, {CollectiveKind::kBroadcast, groups});
}

}  // namespace podsim::interconnect
