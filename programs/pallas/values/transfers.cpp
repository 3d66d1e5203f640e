// Copies between refs. A DMA has one stride, so a slice with gaps along more dimensions takes several.
#include <algorithm>

#include "core/units/dma.h"
#include "programs/pallas/values/refs.h"

namespace podsim::pallas {
namespace {

using core::kGranuleBytes;
using core::kLanes;

struct Level {
  Word count;
  std::int64_t to_stride;
  std::int64_t from_stride;
};

// Runs of so many bytes, repeated along each level.
struct Runs {
  Word bytes;
  std::vector<Level> levels;
  bool pads_rows = false;
};

Word rounded_up(Arithmetic& code, Word count, int multiple) {
  return code.both(code.wide_sum(count, code.constant(multiple - 1)), -multiple);
}

Runs runs_of(Arithmetic& code, const Ref& to, const Ref& from) {
  const std::int64_t row_bytes = row_bytes_of(to.dtype);
  Runs runs{code.constant(kGranuleBytes), {}, packing_of(to.dtype) > 1};
  for (int dim = 0; dim < to.outer_rank(); ++dim) {
    const Level level{to.sizes[dim], to.strides[dim], from.strides[dim]};
    if (code.value_of(level.count) == 1) continue;
    if (level.to_stride != row_bytes || level.from_stride != row_bytes || runs.bytes != code.constant(kGranuleBytes)) {
      runs.levels.push_back(level);
      continue;
    }
    const Word rows = packing_of(to.dtype) == 1 ? level.count : rounded_up(code, level.count, packing_of(to.dtype));
    runs.bytes = code.wide_product(rows, row_bytes);
    runs.pads_rows = code.value_of(rows) && rows != level.count;
  }
  if (to.has_lanes) {
    const Word columns = code.shifted_right(rounded_up(code, to.sizes.back(), kLanes), code.constant(7), true);
    if (code.value_of(columns) != 1) runs.levels.push_back({columns, to.column_stride, from.column_stride});
  }
  return runs;
}

void join_neighbours(Arithmetic& code, Runs& runs) {
  while (true) {
    const auto follows_on = [bytes = code.value_of(runs.bytes)](const Level& level) {
      return level.to_stride == bytes && level.from_stride == bytes;
    };
    const auto level = std::find_if(runs.levels.begin(), runs.levels.end(), follows_on);
    if (level == runs.levels.end()) return;
    runs.bytes = code.wide_product(runs.bytes, level->count);
    runs.levels.erase(level);
  }
}

Word bytes_in(Arithmetic& code, const Runs& runs) {
  Word bytes = runs.bytes;
  for (const Level& level : runs.levels) bytes = code.wide_product(bytes, level.count);
  return bytes;
}

Status check_whole_granules(const Arithmetic& code, const Ref& ref, const Runs& runs) {
  const auto is_split = [](const Level& level) { return (level.to_stride | level.from_stride) % kGranuleBytes != 0; };
  if ((runs.pads_rows && !ref.has_spare_rows) || ref.offset % kGranuleBytes != 0 ||
      std::any_of(runs.levels.begin(), runs.levels.end(), is_split))
    return bad_input("a DMA moves {} in groups of {} rows, and this slice of {} splits one; align it",
                     name_of(ref.dtype), packing_of(ref.dtype), ref.name);
  const std::int64_t lanes = ref.has_lanes ? code.value_of(ref.sizes.back()).value_or(0) : 1;
  if (lanes % kLanes == 0 || ref.has_spare_lanes) return ok();
  return bad_input("a DMA moves whole tiles of 128 lanes, and this slice of {} has {}; align it", ref.name, lanes);
}

Address moved(Arithmetic& code, Address address, Word index, std::int64_t stride) {
  const Word more = code.wide_product(index, stride);
  if (const auto known = code.value_of(more)) return {address.buffer, address.base, address.offset + *known};
  return {address.buffer, address.base ? code.wide_sum(address.base, more) : more, address.offset};
}

// The DMA itself takes the first level, and loops take the others.
void emit_dmas(Arithmetic& code, Runs runs, const Address& to, const Address& from, const Address& done,
               const std::optional<Destination>& remote) {
  if (runs.levels.size() > 1) {
    const Level outer = runs.levels.back();
    runs.levels.pop_back();
    return code.repeat(outer.count, [&](Word index) {
      emit_dmas(code, runs, moved(code, to, index, outer.to_stride), moved(code, from, index, outer.from_stride), done,
                remote);
    });
  }
  std::vector<Argument> arguments{to, from, runs.bytes, done};
  if (remote) arguments.emplace_back(remote->arrived);
  for (const Level& level : runs.levels)
    arguments.insert(arguments.end(), {level.count, code.constant(level.to_stride), code.constant(level.from_stride)});
  if (remote) arguments.insert(arguments.end(), {remote->core, remote->chip});
  code.emit(
      runs.levels.empty() ? (remote ? Op::kDmaRemote : Op::kDma) : (remote ? Op::kDmaRemoteStrided : Op::kDmaStrided),
      arguments);
}

}  // namespace

Result<Word> start_transfer(Arithmetic& code, Ref to, Ref from, const Address& done,
                            const std::optional<Destination>& remote) {
  const auto agree = [&](Word a, Word b) { return a == b || !code.value_of(a) || !code.value_of(b); };
  if (!std::equal(to.sizes.begin(), to.sizes.end(), from.sizes.begin(), from.sizes.end(), agree) ||
      to.has_lanes != from.has_lanes || bytes_of(to.dtype) != bytes_of(from.dtype) ||
      bytes_of(to.stored) != bytes_of(from.stored))
    return bad_input("it copies from {} to {}, which differ in shape or in how they are stored; give both the same",
                     from.name, to.name);
  Runs runs = runs_of(code, to, from);
  const Word bytes = bytes_in(code, runs);
  const auto space = [](const Ref& ref) { return core::kSpaceNames[static_cast<int>(ref.space)]; };
  const std::string access =
      fmt::format("dma.{} [thread:$0]  /*{}=*/%s64, /*size_in_granules=*/{}, /*{}=*/%s65, /*dst_syncflagno=*/%s66",
                  core::route_name(from.space, to.space), space(from),
                  code.value_of(bytes) ? std::to_string(*code.value_of(bytes) / kGranuleBytes) : "%s67", space(to));
  for (Ref* ref : {&from, &to}) {
    PODSIM_TRY(check_whole_granules(code, *ref, runs));
    allow_padding(code, *ref);
    check_bounds(code, *ref, access);
    PODSIM_TRY(check_first_lane(code, *ref));
  }
  join_neighbours(code, runs);
  const auto length = [&](const Level& level) { return code.value_of(level.count).value_or(INT64_MAX); };
  std::stable_sort(runs.levels.begin(), runs.levels.end(),
                   [&](const Level& a, const Level& b) { return length(a) > length(b); });
  emit_dmas(code, runs, address_of(code, to), address_of(code, from), done, remote);
  return bytes;
}

Word bytes_of_transfer(Arithmetic& code, const Ref& ref) { return bytes_in(code, runs_of(code, ref, ref)); }

}  // namespace podsim::pallas
