#include "programs/pallas/values/tiles.h"

#include <algorithm>

namespace podsim::pallas {
namespace {

using core::kLanes;
using core::kSublanes;

// The register that this word is that part of, if it is.
Word packed_source(const Arithmetic& code, Dtype dtype, Word word, int part) {
  const Node* maker = code.definition(word);
  if (maker == nullptr) return {};
  const bool matches = dtype == Dtype::kBf16 ? maker->op == (part == 0 ? Op::kVunpackLow : Op::kVunpackHigh)
                                             : maker->op == (dtype == Dtype::kInt8 ? Op::kVunpack8 : Op::kVunpack16) &&
                                                   code.value_of(maker->arguments[1].word) == part;
  return matches ? maker->arguments[0].word : Word{};
}

Word narrowed_scalar(Arithmetic& code, Dtype dtype, Word word) {
  if (dtype != Dtype::kBf16) return code.sign_extended(word, 8 * bytes_of(dtype));
  const auto bits = code.value_of(word);
  if (bits) return code.real(core::from_bf16(core::to_bf16(std::bit_cast<float>(static_cast<std::int32_t>(*bits)))));
  return code.note_equal(code.emit(Op::kVunpackLow, {code.emit(Op::kVpack, {word, word})}), true, true);
}

}  // namespace

Tiled::Tiled(Extents own, Word everywhere) : shape(std::move(own)) {
  while (shape.size() < 2) shape.insert(shape.begin(), 1);
  tiles.resize(number(slabs(), 0, 0), everywhere);
}

Tiled map_tiles(Tiled vector, absl::FunctionRef<Word(Word)> function) {
  for (Word& tile : vector.tiles) tile = function(tile);
  return vector;
}

Tiled map_tiles(Tiled a, const Tiled& b, absl::FunctionRef<Word(Word, Word)> function) {
  PODSIM_CHECK(a.shape == b.shape);
  for (size_t index = 0; index < a.tiles.size(); ++index) a.tiles[index] = function(a.tiles[index], b.tiles[index]);
  return a;
}

bool is_splat(const Arithmetic& code, const Tiled& vector) {
  const Word first = vector.tiles[0];
  return code.facts(first).has_equal_rows && code.facts(first).has_equal_lanes &&
         std::count(vector.tiles.begin(), vector.tiles.end(), first) == count_of(vector.tiles);
}

Word packed(Arithmetic& code, Dtype dtype, const Tiled& vector, std::int64_t slab, std::int64_t row_tile,
            std::int64_t column_tile) {
  const int parts = static_cast<int>(std::min<std::int64_t>(packing_of(dtype), vector.row_tiles() - row_tile));
  const auto part = [&](int index) { return vector.at(slab, row_tile + std::min(index, parts - 1), column_tile); };
  if (packing_of(dtype) == 1) return part(0);
  Word source = packed_source(code, dtype, part(0), 0);
  for (int index = 1; index < parts; ++index)
    source = packed_source(code, dtype, part(index), index) == source ? source : Word{};
  if (source) return source;
  const Word pair = code.emit(dtype == Dtype::kBf16 ? Op::kVpack : Op::kVpack16, {part(0), part(1)});
  return dtype == Dtype::kInt8 ? code.emit(Op::kVpack8, {pair, code.emit(Op::kVpack16, {part(2), part(3)})}) : pair;
}

void unpack_into(Arithmetic& code, Dtype dtype, Word word, Tiled& vector, std::int64_t slab, std::int64_t row_tile,
                 std::int64_t column_tile) {
  for (int part = 0; part < packing_of(dtype) && row_tile + part < vector.row_tiles(); ++part) {
    Word& tile = vector.at(slab, row_tile + part, column_tile) = word;
    if (dtype == Dtype::kBf16) tile = code.emit(part == 0 ? Op::kVunpackLow : Op::kVunpackHigh, {word});
    if (dtype == Dtype::kInt16) tile = code.emit(Op::kVunpack16, {word, code.constant(part)});
    if (dtype == Dtype::kInt8) tile = code.emit(Op::kVunpack8, {word, code.constant(part)});
  }
}

Tiled narrowed(Arithmetic& code, Dtype dtype, const Tiled& vector) {
  if (packing_of(dtype) == 1) return vector;
  if (is_splat(code, vector)) return Tiled(vector.shape, narrowed_scalar(code, dtype, vector.tiles[0]));
  Tiled result(vector.shape);
  const auto narrow = [&](auto... place) {
    unpack_into(code, dtype, packed(code, dtype, vector, place...), result, place...);
  };
  vector.for_each_tile(narrow, packing_of(dtype));
  return map_tiles(result, vector, [&](Word tile, Word before) {
    return code.note_equal(tile, code.facts(before).has_equal_rows, code.facts(before).has_equal_lanes);
  });
}

Word repacked(Arithmetic& code, Word word, Dtype from, Dtype to) {
  if (packing_of(from) == packing_of(to)) return word;
  if (packing_of(from) > 1) word = code.emit(Op::kVzip, {word, code.constant(packing_of(from))});
  return packing_of(to) > 1 ? code.emit(Op::kVunzip, {word, code.constant(packing_of(to))}) : word;
}

Word mask_of(Arithmetic& code, const Box& box) {
  Word mask = code.constant(1);
  if (box.first_row > 0) mask = code.both(mask, code.less(code.constant(box.first_row - 1), code.row_numbers()));
  if (box.end_row < kSublanes) mask = code.both(mask, code.less(code.row_numbers(), code.constant(box.end_row)));
  if (box.first_lane > 0) mask = code.both(mask, code.less(code.constant(box.first_lane - 1), code.lane_numbers()));
  if (box.end_lane < kLanes) mask = code.both(mask, code.less(code.lane_numbers(), code.constant(box.end_lane)));
  return mask;
}

Tiled padded(Arithmetic& code, Tiled vector, bool pads_rows, Word filler) {
  vector.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    Box box;
    if (pads_rows) box.end_row = static_cast<int>(vector.rows() - row_tile * kSublanes);
    if (!pads_rows) box.end_lane = static_cast<int>(vector.columns() - column_tile * kLanes);
    Word& tile = vector.at(slab, row_tile, column_tile);
    tile = code.select(mask_of(code, box), tile, filler);
  });
  return vector;
}

Tiled iota(Arithmetic& code, const Extents& shape, int dim) {
  Tiled result(shape);
  const int from_end = count_of(shape) - dim;
  const std::int64_t inner = from_end > 2 ? product_of(std::span(shape).subspan(dim + 1, from_end - 3)) : 1;
  result.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
    result.at(slab, row_tile, column_tile) =
        from_end == 1   ? code.sum(code.lane_numbers(), code.constant(column_tile * kLanes))
        : from_end == 2 ? code.sum(code.row_numbers(), code.constant(row_tile * kSublanes))
                        : code.constant(slab / inner % shape[dim]);
  });
  return result;
}

// The 16 pushes of a transposition come in a row, and give their results only after the last.
std::vector<Word> run_on_xlus(Arithmetic& code, const std::vector<LaneJob>& jobs) {
  if (jobs.empty()) return {};
  const Machine& machine = code.machine();
  const int together = jobs[0].op == Op::kXluTranspose ? kLanes / kSublanes : 1;
  const std::int64_t latency = std::max(machine.reduce_latency, machine.permute_latency).value;
  const std::int64_t lag =
      together > 1 ? together
                   : std::min<std::int64_t>(latency / std::max<std::int64_t>(machine.xlu_interval.value, 1) + 2,
                                            machine.result_queue);
  std::vector<std::vector<int>> queues(machine.xlus);
  for (int job = 0; job < count_of(jobs); ++job) queues[job / together % machine.xlus].push_back(job);
  std::vector<Word> results(jobs.size());
  for (std::int64_t step = 0; step < count_of(queues[0]) + lag; ++step) {
    for (int unit = 0; unit < machine.xlus; ++unit) {
      const std::vector<int>& queue = queues[unit];
      const Argument xlu = Argument::numbered(unit);
      if (step >= lag && step - lag < count_of(queue)) results[queue[step - lag]] = code.emit(Op::kXluPop, {xlu});
      if (step >= count_of(queue)) continue;
      const LaneJob& job = jobs[queue[step]];
      const std::array<Argument, 3> arguments{xlu, job.input, job.argument};
      code.emit(job.op, std::span(arguments).first(job.argument ? 3 : 2));
    }
  }
  return results;
}

Tiled through_xlus(Arithmetic& code, Tiled vector, Op op, Word argument) {
  std::vector<LaneJob> jobs;
  jobs.reserve(vector.tiles.size());
  for (const Word tile : vector.tiles) jobs.push_back({op, tile, argument});
  vector.tiles = run_on_xlus(code, jobs);
  return vector;
}

}  // namespace podsim::pallas
