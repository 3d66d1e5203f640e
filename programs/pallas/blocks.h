// An operand or a result that reaches the kernel in blocks, and what the runtime does for it in each step of the grid.
//
// An input's block is fetched when its index changes, into the other of two slots, a step ahead. An output's block is
// written back when its index is about to change, and is never fetched. With one slot, nothing overlaps.
#pragma once

#include "programs/pallas/lowering.h"

namespace podsim::pallas {

// The arguments of an index map: a grid point, and the prefetched scalars.
using GridPoint = std::vector<Value>;

class BlockStream {
 public:
  // `argument` is the kernel's, and `parameters` its dictionary among the window_params.
  static Result<BlockStream> make(Lowering& lowering, Ref array, const std::string& name, int argument, int parameters,
                                  bool is_output);

  bool is_output() const { return is_output_; }
  bool has_two_slots() const { return slots_ == 2; }

  Status begin(const GridPoint& first);
  // DMAs share HBM equally here, where a TPU serves the older first. So the first blocks are awaited before the second
  // are fetched.
  void await_first();
  // For an input, if the next point has another block.
  Status fetch_next(const GridPoint& point, const GridPoint& next);
  // Waits until the present slot is the kernel's.
  Ref acquire();
  Status write_back(const GridPoint& point, const GridPoint& next, Word is_last);
  void finish();

 private:
  using Index = std::vector<Word>;

  explicit BlockStream(Lowering& lowering);
  Result<Index> index_at(const GridPoint& point);
  Word differ(const Index& a, const Index& b);
  Ref block_in(Word slot);
  Word other_slot();
  Result<Word> copy(const Index& index, Word slot);

  Lowering* lowering_;
  Arithmetic* code_;
  Ref array_;
  Ref block_;
  std::string name_;
  Extents shape_;
  std::int64_t slot_bytes_ = 0;
  int slots_ = 2;
  int semaphores_ = 0;
  bool is_output_ = false;
  const bytecode::Op* index_map_ = nullptr;
  // Of a window whose indices count elements: the padding before and after the array. Otherwise empty.
  Extents low_;
  Extents high_;
  int index_line_ = 0;
  int copy_line_ = 0;

  Variable slot_;
  Variable due_;  // the bytes to wait for before the present slot is used
  Variable other_due_;
  Word kept_slot_;  // of this step, once an input's variables have moved on to the next
  Word kept_due_;
};

}  // namespace podsim::pallas
