#include "programs/mlir/device_groups.h"

#include <algorithm>
#include <numeric>
#include "base/units.h"

namespace podsim::sharding {
namespace {

using IdGroups = std::vector<std::vector<int>>;

enum class Ids : std::uint8_t { kDevices, kReplicas, kPartitions, kReplicasWithAllPartitions };

Ids ids_of(const Op& op, CollectiveKind kind) {
  const Spelling& spelling = *op.spelling;
  const auto is_global = [](const Spelling::Attribute& one) {
    return one.key == "use_global_device_ids" && one.text != "false";
  };
  if (std::any_of(spelling.attributes.begin(), spelling.attributes.end(), is_global)) return Ids::kDevices;
  if (spelling.number({"channel_id", "channel_handle"}, 0) <= 0) return Ids::kReplicas;
  const bool spans_partitions = kind == CollectiveKind::kAllReduce || kind == CollectiveKind::kAllGather ||
                                kind == CollectiveKind::kReduceScatter;
  return spans_partitions ? Ids::kReplicasWithAllPartitions : Ids::kPartitions;
}

// A copy of each group for each of `copies`, or all of those in one group.
IdGroups repeated(const IdGroups& groups, int id_stride, int copies, int copy_stride, bool joins) {
  IdGroups all;
  for (const std::vector<int>& group : groups) {
    for (int copy = 0; copy < copies; ++copy) {
      if (copy == 0 || !joins) all.emplace_back();
      for (const int id : group) all.back().push_back(id * id_stride + copy * copy_stride);
    }
  }
  return all;
}

}  // namespace

void set_collective(Op& op, Collective collective, int replicas, int devices) {
  const int partitions = std::max(1, devices / replicas);
  IdGroups& groups = collective.listed;
  const Ids ids = ids_of(op, collective.kind);
  const int range = ids == Ids::kDevices ? devices : ids == Ids::kPartitions ? partitions : replicas;
  if (groups.empty() && collective.kind != CollectiveKind::kPermute) {
    std::vector<int>& everyone = groups.emplace_back(range == 1 ? devices : range);
    std::iota(everyone.begin(), everyone.end(), 0);
  }
  // Text that is written by hand, or printed by `--emit spmd`, names devices without saying so.
  const bool are_in_range = std::all_of(groups.begin(), groups.end(), [&](const std::vector<int>& group) {
    return std::all_of(group.begin(), group.end(), [&](int id) { return id < range; });
  });
  if (are_in_range && ids == Ids::kPartitions) {
    groups = repeated(groups, 1, replicas, partitions, false);
  } else if (are_in_range && ids != Ids::kDevices) {
    groups = repeated(groups, partitions, partitions, 1, ids == Ids::kReplicasWithAllPartitions);
  }
  op.collective = std::make_shared<const Collective>(std::move(collective));
}

Status read_groups(Op& op, int replicas, int device_count) {
  Collective collective{collective_named(op.spelling->name).value_or(CollectiveKind::kAllToAll)};
  const std::string_view text = op.spelling->find({"replica_groups", "source_target_pairs"});
  const std::vector<std::int64_t> devices = numbers_in(text);
  const std::vector<std::int64_t> shape = numbers_in(text.substr(std::min(text.rfind("tensor<"), text.size())));
  if (shape.size() < 2 || shape[0] * shape[1] != count_of(devices) ||
      (collective.kind == CollectiveKind::kPermute && shape[1] != 2))
    return op.refusal("expected a table of devices, as in replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>");
  for (int index = 0; index < count_of(devices); ++index) {
    if (index % shape[1] == 0) collective.listed.emplace_back();
    if (devices[index] >= device_count)
      return op.refusal(fmt::format("it names device {}, but the program has {}", devices[index], device_count));
    if (devices[index] >= 0) collective.listed.back().push_back(static_cast<int>(devices[index]));
  }
  set_collective(op, std::move(collective), replicas, device_count);
  return ok();
}

}  // namespace podsim::sharding
