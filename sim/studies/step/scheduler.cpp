#include "sim/studies/step/scheduler.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <set>

namespace podsim::sim {
namespace {

using sharding::CollectiveKind;
using sharding::Task;
using sharding::TaskGraph;
using TripCounts = absl::flat_hash_map<const sharding::Op*, double>;

// An exchange holds its paths while it runs: the links of each axis, which come first, and each direction of PCIe.
constexpr int kToHost = kAxes;
constexpr int kFromHost = kAxes + 1;

class GraphScheduler {
 public:
  GraphScheduler(const Scheduling& how, const TripCounts& trips, const TaskGraph& graph)
      : how_(&how),
        trips_(&trips),
        graph_(&graph),
        nodes_(graph.tasks.size()),
        in_cmem_(place_in_cmem(graph, how.program->buffer_bytes, how.machine->cmem_size)) {
    for (int index = 0; index < count_of(nodes_); ++index) {
      for (const int earlier : task(index).after) {
        nodes_[earlier].followers.push_back(index);
        ++nodes_[index].missing;
        if (overlaps(index) && !task(earlier).is_exchange() && task(earlier).after.empty())
          nodes_[earlier].feeds_overlap = true;
      }
      for (const int buffer : task(index).makes) users_[buffer] = 1;
      for (const int buffer : task(index).uses) note_user(buffer);
    }
    for (const int buffer : graph.kept) note_user(buffer);
    for (int index = 0; index < count_of(nodes_); ++index) {
      if (nodes_[index].missing == 0) make_ready(index);
    }
  }

  Result<Timetable> run() && {
    while (table_.slots.size() < nodes_.size()) {
      const int index = next();
      for (std::set<int>* ready : {&leaving_, &early_, &in_turn_}) ready->erase(index);
      PODSIM_TRY(start(index));
    }
    // What is still under way at the end is waited for.
    for (Timetable::Slot& slot : table_.slots) wait_for(slot);
    table_.time = now_;
    return std::move(table_);
  }

 private:
  struct Node {
    std::vector<int> followers;
    int missing = 0;
    int slot = -1;
    int last_input = -1;  // the slot that ends last
    bool feeds_overlap = false;
    double bytes_ahead = 0;  // that it has fetched, until they are first used
  };

  const Task& task(int index) const { return graph_->tasks[index]; }

  bool overlaps(int index) const {
    if (task(index).transfer) return how_->overlap != Overlap::kNone;
    const sharding::Collective* collective = task(index).op->collective.get();
    return collective != nullptr && how_->overlap != Overlap::kNone &&
           (how_->overlap == Overlap::kAll || collective->kind == CollectiveKind::kAllGather ||
            collective->kind == CollectiveKind::kPermute);
  }

  void note_user(int buffer) {
    if (const auto own = users_.find(buffer); own != users_.end()) ++own->second;
  }

  void make_ready(int index) {
    if (task(index).transfer.value_or(sharding::HostTransfer{}).is_to_host) {
      leaving_.insert(index);
    } else {
      (overlaps(index) || nodes_[index].feeds_overlap ? early_ : in_turn_).insert(index);
    }
  }
  Seconds arrival(int index) const {
    return nodes_[index].last_input < 0 ? Seconds{} : table_.slots[nodes_[index].last_input].end;
  }

  int next() const {
    constexpr int kLookAhead = 16;
    if (!leaving_.empty()) return *leaving_.begin();
    if (!early_.empty()) {
      const int first = *early_.begin();
      // A program may name all its arrays on the host at its start, but XLA fetches each only when it has a use.
      const bool is_due = in_turn_.empty() || (first < *in_turn_.begin() && !task(first).transfer);
      if (is_due || bytes_ahead_ < static_cast<double>(how_->machine->prefetch_bytes.value)) return first;
    }
    int best = *in_turn_.begin();
    for (int seen = 0; const int index : in_turn_) {
      if (arrival(best) <= now_ || ++seen > kLookAhead) break;
      if (arrival(index) < arrival(best)) best = index;
    }
    return best;
  }

  // The time for which an exchange stands behind others is charged to them.
  void wait_for(Timetable::Slot& awaited, Seconds early = {}) {
    const Seconds until = std::max(awaited.start, awaited.end - early);
    std::vector<Timetable::Slot*> chain{&awaited};
    while (chain.back()->behind >= 0 && table_.slots[chain.back()->behind].end > now_)
      chain.push_back(&table_.slots[chain.back()->behind]);
    for (auto slot = chain.rbegin(); slot != chain.rend(); ++slot) {
      const Seconds end = std::max(now_, std::min(until, (*slot)->end));
      (*slot)->exposed = (*slot)->exposed + (end - now_);
      now_ = end;
    }
  }

  // XLA runs such a collective and the product beside it as a loop, in which each round handles one member's shard.
  // This is the share of the rounds that overlap.
  double overlap_with_product(const Timetable::Slot& exchange, CollectiveKind kind) const {
    const sharding::Op& op = *exchange.task->op;
    if (op.collective == nullptr || op.collective->kind != kind || op.results.empty() || op.operands.empty() ||
        exchange.exchange.crosses_slices || how_->overlap == Overlap::kNone ||
        exchange.exchange.members > how_->machine->longest_split)
      return 0;
    const int shard = kind == CollectiveKind::kAllGather ? op.operands[0] : op.results[0];
    return how_->weights.contains(outline_of(how_->values->type_of(shard).shape)) ? 0
                                                                                  : 1 - 1.0 / exchange.exchange.members;
  }

  void await_inputs(int index, const OpTime& time, Timetable::Slot& slot) {
    for (const int earlier : task(index).after) {
      Timetable::Slot& input = table_.slots[nodes_[earlier].slot];
      if (input.end <= now_) continue;
      const bool can_host = task(index).product && !slot.hosts_gather;
      const double share = can_host ? overlap_with_product(input, CollectiveKind::kAllGather) : 0;
      slot.hosts_gather |= share > 0;
      wait_for(input, time.mxu * share);
    }
    slot.start = now_;
  }

  // Returns the paths that it takes.
  Result<std::vector<int>> time_exchange(const Task& own, Timetable::Slot& slot) const {
    const Machine& machine = *how_->machine;
    if (const std::optional<sharding::HostTransfer>& transfer = own.transfer) {
      const Seconds moving{transfer->bytes / machine.host_dma_rate.value * how_->transfer_penalty};
      slot.exchange = {.time = machine.host_dma_setup + moving, .axes = "the host", .bytes_sent = transfer->bytes};
      slot.hbm = how_->ops->hbm_time(transfer->bytes, 0);
      return std::vector{transfer->is_to_host ? kToHost : kFromHost};
    }
    PODSIM_ASSIGN(slot.exchange, how_->exchanges->time(*own.op));
    // What is sent is read from HBM, and what arrives is written.
    slot.hbm = how_->ops->hbm_time(slot.exchange.bytes_sent, slot.exchange.bytes_sent);
    std::vector<int> paths;
    if (slot.exchange.crosses_slices) paths = {kToHost, kFromHost};
    for (int axis = 0; axis < kAxes; ++axis) {
      if (slot.exchange.uses_axis[axis]) paths.push_back(axis);
    }
    return paths;
  }

  Status start_exchange(int index, Timetable::Slot& slot) {
    PODSIM_ASSIGN(const std::vector<int> paths, time_exchange(task(index), slot));
    const int own = count_of(table_.slots);
    const auto stand_behind = [&](int other) {
      if (other < 0 || table_.slots[other].end <= slot.start) return;
      slot.start = table_.slots[other].end;
      slot.behind = other;
    };
    const int input = nodes_[index].last_input;
    const Timetable::Slot* product = input >= 0 && table_.slots[input].task->product ? &table_.slots[input] : nullptr;
    const double share = product != nullptr && product->end == now_ && !product->hosts_gather
                             ? overlap_with_product(slot, CollectiveKind::kReduceScatter)
                             : 0;
    if (share > 0) {
      slot.start = now_ - std::min(product->mxu, slot.exchange.time) * share;
    } else {
      stand_behind(input);
    }
    for (const int path : paths) stand_behind(std::exchange(last_on_path_[path], own));
    slot.hbm = slot.hbm * (1 / how_->clock_share);
    slot.end = slot.start + std::max(slot.exchange.time, slot.hbm);
    if (overlaps(index)) {
      under_way_.push_back(own);
    } else {
      wait_for(slot);
    }
    return ok();
  }

  Status start_computation(int index, Timetable::Slot& slot) {
    PODSIM_ASSIGN(OpTime time, how_->ops->time(task(index), in_cmem_[index]));
    if (const auto found = how_->kernels->find(task(index).op); found != how_->kernels->end()) {
      const KernelTime& kernel = *(slot.kernel = &found->second);
      // An author's estimate knows the data that was only assumed.
      if (!kernel.has_assumed_data || !task(index).estimate || time.total() < kernel.time) {
        time = {kernel.mxu, std::min(kernel.vector, kernel.time - kernel.mxu), std::min(kernel.hbm, kernel.time)};
        time.ends = kernel.time - time.total();
      }
    }
    for (Seconds* part : {&time.mxu, &time.vector, &time.hbm, &time.ends, &time.cmem})
      *part = *part * (1 / how_->clock_share);
    await_inputs(index, time, slot);
    std::tie(slot.mxu, slot.vector, slot.hbm) = std::tuple(time.mxu, time.vector, time.hbm);
    const Seconds alone = now_ + time.total();
    std::erase_if(under_way_, [&](int other) { return table_.slots[other].end <= now_; });
    for (const int other : under_way_) {
      const Timetable::Slot& beside = table_.slots[other];
      const Seconds together = std::min(alone, beside.end) - std::max(now_, beside.start);
      if (together > Seconds{}) time.hbm = time.hbm + beside.hbm * (together / (beside.end - beside.start));
    }
    slot.end = now_ + time.total();
    return ok();
  }

  // Returns the bytes that it needs within.
  Result<double> start_control(int index, Timetable::Slot& slot) const {
    const bool loops = task(index).op->kind == sharding::OpKind::kWhile;
    double bytes = 0;
    for (const TaskGraph& graph : task(index).inner) {
      PODSIM_ASSIGN(Timetable inner, GraphScheduler(*how_, *trips_, graph).run());
      bytes = std::max(bytes, inner.peak_bytes);
      if (!loops && !slot.inner.empty() && slot.inner[0].time < inner.time) slot.inner.clear();
      if (loops || slot.inner.empty()) slot.inner.push_back(std::move(inner));
    }
    slot.trips = loops ? trips_->at(task(index).op) : 1;
    slot.end = now_;
    for (const Timetable& inner : slot.inner) slot.end = slot.end + inner.time * slot.trips;
    return bytes;
  }

  Status start(int index) {
    Node& node = nodes_[index];
    const Task& own = task(index);
    const bool computes = own.inner.empty() && !own.is_exchange();
    if (!overlaps(index) && !computes && node.last_input >= 0) wait_for(table_.slots[node.last_input]);
    for (const int other : own.inner.empty() ? std::vector<int>() : under_way_) wait_for(table_.slots[other]);
    Timetable::Slot slot{&own, now_};
    double within = 0;
    if (!own.inner.empty()) {
      PODSIM_ASSIGN(within, start_control(index, slot));
    } else {
      PODSIM_TRY(own.is_exchange() ? start_exchange(index, slot) : start_computation(index, slot));
    }
    if (!overlaps(index)) now_ = std::max(now_, slot.end);
    node.slot = count_of(table_.slots);
    double made = 0;
    for (const int buffer : own.makes) made += how_->program->buffer_bytes[buffer];
    table_.peak_bytes = std::max(table_.peak_bytes, (live_bytes_ += made) + within);
    for (const auto* buffers : {&own.makes, &own.uses}) {
      for (const int buffer : *buffers) {
        if (const auto users = users_.find(buffer); users != users_.end() && --users->second == 0)
          live_bytes_ -= how_->program->buffer_bytes[buffer];
      }
    }
    for (const int earlier : own.after) bytes_ahead_ -= std::exchange(nodes_[earlier].bytes_ahead, 0);
    if ((overlaps(index) || node.feeds_overlap) && !node.followers.empty()) bytes_ahead_ += node.bytes_ahead = made;
    const Seconds end = table_.slots.emplace_back(std::move(slot)).end;
    for (const int follower : node.followers) {
      if (end >= arrival(follower)) nodes_[follower].last_input = count_of(table_.slots) - 1;
      if (--nodes_[follower].missing == 0) make_ready(follower);
    }
    return ok();
  }

  const Scheduling* how_;
  const TripCounts* trips_;
  const TaskGraph* graph_;
  std::vector<Node> nodes_;
  std::vector<CmemTraffic> in_cmem_;
  std::set<int> early_;    // ready tasks: collectives that overlap, and what prepares weights for them
  std::set<int> leaving_;  // transfers to the host go first, since they free HBM
  std::set<int> in_turn_;
  absl::flat_hash_map<int, int> users_;  // that are still to come, of each buffer that is made here
  std::vector<int> under_way_;           // slots
  std::vector<int> last_on_path_ = std::vector(kFromHost + 1, -1);  // slots
  Seconds now_;
  double live_bytes_ = 0;
  double bytes_ahead_ = 0;
  Timetable table_;
};

}  // namespace

sharding::Sizes outline_of(sharding::Sizes shape) {
  shape.erase(std::remove(shape.begin(), shape.end(), 1), shape.end());
  std::sort(shape.begin(), shape.end());
  return shape;
}

Result<Timetable> schedule(const Scheduling& how) {
  TripCounts trips;
  for (const auto& [op, count] : how.tally->loops) trips[op] = static_cast<double>(count.value_or(1));
  return GraphScheduler(how, trips, how.program->main).run();
}

}  // namespace podsim::sim
