// A collective algorithm, written once: who sends which chunk to whom, in which step. A chip starts a step once its
// receives of earlier steps have arrived.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <memory>

#include "interconnect/collectives/collective.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

enum class Action : std::uint8_t { kCopy, kReduce };

// Chunk c of n ranks belongs to rank c mod n. In all-to-all, c = n x origin + destination.
struct Transfer {
  ChipId src;
  ChipId dst;
  int chunk;
  double from = 0;  // the fraction of the chunk that moves
  double to = 1;
  Action action = Action::kCopy;
};
using TransferVisitor = absl::FunctionRef<void(const Transfer&)>;

// Transfers that differ only in their chunks, which are evenly spaced.
struct Block {
  Transfer first;
  int chunks = 1;
  int stride = 1;
};
using BlockVisitor = absl::FunctionRef<void(const Block&)>;

// In all-reduce nobody asks who summed which chunk, so each fraction may number the chunks in its own way.
enum class Numbering : std::uint8_t { kByRank, kFree };

// The steps first to last - 1, which all have the same traffic, in chunks.
struct Stretch {
  int first;
  int last;
  Traffic traffic;
};

// Schedules keep a reference to their network, and generate transfers on demand.
class Schedule {
 public:
  explicit Schedule(const Network& network) : network_(&network) {}
  Schedule(const Schedule&) = delete;
  Schedule& operator=(const Schedule&) = delete;
  virtual ~Schedule() = default;

  const Network& network() const { return *network_; }

  virtual int steps() const = 0;
  // A chunk's size is the collective's divided by this.
  virtual int chunks_per_buffer() const = 0;
  virtual void for_each_transfer(int step, TransferVisitor visit) const = 0;

  // Sums the step's transfers. Large schedules have shortcuts, which the tests hold against that.
  virtual Stretch stretch_at(int step) const;

  // The same transfers, in as few blocks as it knows how, for DMAs to move. A block of several chunks overlaps no other
  // that its destination receives in the step, unless the two are the same.
  virtual void for_each_block(int step, Numbering numbering, BlockVisitor visit) const;
  // Over all steps, and on average over the chips that receive any. A shortcut may only estimate it.
  virtual double blocks_per_chip() const;
  // Whether a copy never lands on something that its destination may still need, however far behind that is.
  virtual bool copies_only_to_free_places() const { return true; }
  // A pipeline in that many pieces, on each set of trees that may be the fastest. Empty for any other schedule.
  virtual std::vector<std::shared_ptr<const Schedule>> variants(int /*pieces*/) const { return {}; }

 protected:
  // For a schedule that is written in blocks, this is for_each_transfer().
  void split_blocks(int step, TransferVisitor visit) const;

 private:
  const Network* network_;
};

using SchedulePointer = std::shared_ptr<const Schedule>;

// An all-gather in which every chip receives everything once is, run backwards, a reduce-scatter.
SchedulePointer reduce_scatter_from(SchedulePointer all_gather);
// That all-gather, its reduce-scatter, or the all-reduce that is the two in turn.
SchedulePointer made_from_gather(const SchedulePointer& gather, CollectiveKind op);

}  // namespace podsim::interconnect
