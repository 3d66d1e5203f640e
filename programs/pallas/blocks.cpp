#include "programs/pallas/blocks.h"

#include <algorithm>

#include "base/text.h"
#include "core/units/dma.h"
#include "programs/sharding/spelling.h"

namespace podsim::pallas {
namespace {

// Of the first op that uses a value, or of the last; with no value, of any op.
int line_within(const Lowering& lowering, const bytecode::Op& function, std::optional<int> value, bool takes_last) {
  int found = 0;
  for_each_op(function, [&](const bytecode::Op& op) {
    if (value && std::find(op.operands.begin(), op.operands.end(), *value) == op.operands.end()) return;
    if (const int line = lowering.lines.line_of(op); line > 0 && (takes_last || found == 0)) found = line;
  });
  return found;
}

}  // namespace

BlockStream::BlockStream(Lowering& lowering)
    : lowering_(&lowering),
      code_(&lowering.code),
      slot_(code_->variable(File::kScalar)),
      due_(code_->variable(File::kScalar)),
      other_due_(code_->variable(File::kScalar)) {}

Result<BlockStream> BlockStream::make(Lowering& lowering, Ref array, const std::string& name, int argument,
                                      int parameters, bool is_output) {
  const bytecode::Module& module = lowering.mosaic.module();
  const auto text = [&](const char* key) { return module.text(module.find(parameters, key)); };
  PODSIM_ASSIGN(const Type type, lowering.mosaic.type_of(argument));
  PODSIM_TRY(require(type.rank() == array.rank() && type.dtype == array.dtype &&
                     std::count(type.shape.begin(), type.shape.end(), -1) == 0));
  if (text("revisit_mode").ends_with("<any>"))
    return bad_input("podsim does not read an output's block back, as {} asks; alias an input instead", name);
  BlockStream stream(lowering);
  stream.is_output_ = is_output;
  stream.shape_ = type.shape;
  stream.name_ = name;
  stream.index_map_ = text("transform_indices").empty() ? nullptr : lowering.mosaic.function(text("transform_indices"));
  const std::vector<std::int64_t> padding = sharding::numbers_in(text("window_kind"));
  PODSIM_TRY(require(padding.empty() || padding.size() == 2 * type.shape.size()));
  stream.low_.assign(padding.begin(), padding.begin() + count_of(padding) / 2);
  stream.high_.assign(padding.begin() + count_of(padding) / 2, padding.end());
  const auto covers = [&](std::int64_t size, Word whole) { return lowering.code.value_of(whole) <= size; };
  const bool is_whole =
      padding.empty() && std::equal(type.shape.begin(), type.shape.end(), array.sizes.begin(), covers);
  stream.slots_ = is_whole || text("pipeline_mode").ends_with("<synchronous>") ? 1 : 2;
  stream.array_ = std::move(array);

  int line = line_within(lowering, lowering.mosaic.kernel(), argument, is_output);
  line = line > 0 ? line : lowering.lines.first_line();
  const int in_map = stream.index_map_ != nullptr ? line_within(lowering, *stream.index_map_, {}, true) : 0;
  stream.index_line_ = lowering.lines.add(in_map > 0 ? in_map : line, "finds the next block of " + name);
  stream.copy_line_ = lowering.lines.add(line, (is_output ? "writes back " : "fetches ") + name);
  stream.slot_bytes_ = Layout(type.shape, type.dtype).bytes;
  const std::string role = fmt::format("{} of {}", stream.slots_ == 2 ? "two blocks" : "the block", name);
  const int buffer =
      lowering.storage.add(name + "_blocks", role, type.space, type.dtype, stream.slots_ * stream.slot_bytes_, line);
  stream.block_ =
      Ref::whole(lowering.code, buffer, type, fmt::format("the block of {} (in {})", name, title_of(type.space)));
  PODSIM_ASSIGN(stream.semaphores_,
                lowering.storage.add_semaphores(name + (is_output ? "_written" : "_fetched"), stream.slots_));
  return stream;
}

Result<BlockStream::Index> BlockStream::index_at(const GridPoint& point) {
  code_->set_line(index_line_);
  if (index_map_ == nullptr) return Index(shape_.size(), code_->constant(0));
  PODSIM_ASSIGN(const std::vector<Value> values, lowering_->lower_region(index_map_->regions[0], point));
  code_->set_line(index_line_);
  Index index;
  for (const Value& value : values) {
    PODSIM_TRY(require(std::holds_alternative<Tiled>(value)));
    index.push_back(code_->converted(std::get<Tiled>(value).tiles[0], 's'));
  }
  PODSIM_TRY(require(index.size() == shape_.size()));
  return index;
}

Word BlockStream::differ(const Index& a, const Index& b) {
  Word any = code_->constant(0);
  for (size_t dim = 0; dim < a.size(); ++dim) {
    if (a[dim] != b[dim]) any = code_->either(any, code_->exclusive(a[dim], b[dim]));
  }
  return any;
}

Ref BlockStream::block_in(Word slot) {
  Ref block = block_;
  if (has_two_slots()) block.base = code_->wide_product(slot, slot_bytes_);
  return block;
}

Word BlockStream::other_slot() {
  return has_two_slots() ? code_->exclusive(code_->read(slot_), code_->constant(1)) : code_->constant(0);
}

// Only the part of the block that lies inside the array is copied.
Result<Word> BlockStream::copy(const Index& index, Word slot) {
  Arithmetic& code = *code_;
  Index in_array;
  Index in_block;
  Index sizes;
  const std::string access = fmt::format("dma.{} [thread:$0]", is_output_ ? route_name(block_.space, array_.space)
                                                                          : route_name(array_.space, block_.space));
  for (size_t dim = 0; dim < shape_.size(); ++dim) {
    const std::int64_t whole = *code.value_of(array_.sizes[dim]);
    const std::int64_t count = low_.empty() ? ceil_div(whole, shape_[dim]) : low_[dim] + whole + high_[dim];
    if (const auto known = code.value_of(index[dim]); !known || *known < 0 || *known >= count) {
      const std::string what =
          fmt::format("dimension {} of {}, {}", dim, name_, low_.empty() ? "counted in blocks" : "with its padding");
      code.emit(Op::kCheckBounds,
                {index[dim], code.constant(1), code.constant(count), code.text(what), code.text(access)});
    }
    const Word start = low_.empty() ? code.product(index[dim], code.constant(count == 1 ? 0 : shape_[dim]))
                                    : code.difference(index[dim], code.constant(low_[dim]));
    const Word first =
        in_array.emplace_back(low_.empty() || low_[dim] == 0 ? start : code.larger(start, code.constant(0)));
    in_block.push_back(first == start ? code.constant(0) : code.difference(first, start));
    const Word end = code.smaller(code.sum(start, code.constant(shape_[dim])), array_.sizes[dim]);
    sizes.push_back(low_.empty() && whole % shape_[dim] == 0
                        ? code.constant(shape_[dim])
                        : code.larger(code.difference(end, first), code.constant(0)));
  }
  std::array<Ref, 2> ends{sliced(code, array_, in_array, sizes), sliced(code, block_in(slot), in_block, sizes)};
  for (Ref& end : ends) {
    end.bounds.clear();
    if (low_.empty()) end.has_spare_rows = end.has_spare_lanes = end.starts_tile = true;
  }
  code.set_line(copy_line_);
  return at(name_, start_transfer(code, ends[is_output_ ? 0 : 1], ends[is_output_ ? 1 : 0], {semaphores_, slot}, {}));
}

Status BlockStream::begin(const GridPoint& first) {
  Word due = code_->constant(0);
  if (!is_output_) {
    PODSIM_ASSIGN(const Index index, index_at(first));
    PODSIM_ASSIGN(due, copy(index, code_->constant(0)));
  }
  code_->assign(slot_, code_->constant(0));
  code_->assign(due_, due);
  code_->assign(other_due_, code_->constant(0));
  return ok();
}

void BlockStream::await_first() {
  if (is_output_) return;
  code_->set_line(copy_line_);
  code_->emit(Op::kDmaWait, {Address{semaphores_}, code_->read(due_)});
  code_->assign(due_, code_->constant(0));
}

Status BlockStream::fetch_next(const GridPoint& point, const GridPoint& next) {
  PODSIM_ASSIGN(const Index present, index_at(point));
  PODSIM_ASSIGN(const Index coming, index_at(next));
  if (has_two_slots()) {
    std::tie(kept_slot_, kept_due_) = std::pair(code_->read(slot_), code_->read(due_));
    code_->assign(due_, code_->constant(0));
  }
  Status status;
  code_->when(differ(present, coming), [&] {
    const Word slot = other_slot();
    const Result<Word> bytes = copy(coming, slot);
    status = bytes.status();
    code_->assign(due_, bytes.value_or(code_->constant(0)));
    code_->assign(slot_, slot);
  });
  return status;
}

Ref BlockStream::acquire() {
  code_->set_line(copy_line_);
  if (!kept_slot_) {
    std::tie(kept_slot_, kept_due_) =
        std::pair(has_two_slots() ? code_->read_steady(slot_) : code_->constant(0), code_->read(due_));
    code_->assign(due_, code_->constant(0));
  }
  code_->emit(Op::kDmaWait, {Address{semaphores_, kept_slot_}, kept_due_});
  return block_in(kept_slot_);
}

Status BlockStream::write_back(const GridPoint& point, const GridPoint& next, Word is_last) {
  PODSIM_ASSIGN(const Index present, index_at(point));
  PODSIM_ASSIGN(const Index coming, index_at(next));
  Status status;
  code_->when(code_->either(differ(present, coming), is_last), [&] {
    const Result<Word> bytes = copy(present, kept_slot_);
    status = bytes.status();
    if (has_two_slots()) code_->assign(due_, code_->read(other_due_));
    code_->assign(has_two_slots() ? other_due_ : due_, bytes.value_or(code_->constant(0)));
    code_->assign(slot_, other_slot());
  });
  return status;
}

void BlockStream::finish() {
  if (!is_output_) return;
  code_->set_line(copy_line_);
  code_->emit(Op::kDmaWait, {Address{semaphores_, has_two_slots() ? code_->read(slot_) : Word{}}, code_->read(due_)});
  if (has_two_slots()) code_->emit(Op::kDmaWait, {Address{semaphores_, other_slot()}, code_->read(other_due_)});
}

}  // namespace podsim::pallas
