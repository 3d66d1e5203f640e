#include "programs/pallas/values/refs.h"

#include <algorithm>

namespace podsim::pallas {
namespace {

using core::kGranuleBytes;
using core::kLanes;
using core::kSublanes;

// A constant part stays out of the register, where accesses can be told apart by it. One that is absurdly large is left
// to the core, whose arithmetic wraps.
void advance(Arithmetic& code, Word& base, std::int64_t& offset, Word index, std::int64_t stride) {
  constexpr double kLargest = 0x1p44;
  const auto known = code.value_of(index);
  if (known &&
      std::abs(static_cast<double>(*known) * static_cast<double>(stride)) + std::abs(static_cast<double>(offset)) <
          kLargest) {
    offset += *known * stride;
    return;
  }
  const Word more = code.wide_product(code.converted(index, 's'), stride);
  base = base ? code.wide_sum(base, more) : more;
}

// The registers of a window whose first lane is that of a tile.
class RegisterWalk {
 public:
  RegisterWalk(Arithmetic& code, const Ref& ref, const Window& window, std::int64_t columns)
      : code_(&code), ref_(&ref), first_(address_of(code, ref)) {
    for (int dim = 0; dim < ref.outer_rank(); ++dim) {
      shape_.push_back(window.shape[dim]);
      strides_.push_back(ref.strides[dim] * window.steps[dim]);
    }
    if (shape_.empty()) std::tie(shape_, strides_) = std::pair(Extents{1}, Extents{row_bytes_of(ref.dtype)});
    shape_.push_back(columns);
  }

  const Extents& shape() const { return shape_; }

  // Narrow rows are stored one after another, where a TPU interleaves them, so a bitcast must see whole granules.
  Status check() const {
    const int packing = packing_of(ref_->dtype);
    const bool is_in_granules = rows() % packing == 0 && is_dense() && is_aligned();
    if (packing == packing_of(ref_->stored) || packing == 1 || is_in_granules) return ok();
    return bad_input("through a bitcast to {}, podsim moves only runs of {} rows; slice it so", name_of(ref_->dtype),
                     packing);
  }

  Tiled load() const {
    Tiled vector(shape_);
    const auto load_one = [&](auto... place) {
      const Word word = access(Op::kVld, Op::kVldRows, {}, place...);
      unpack_into(*code_, ref_->dtype, repacked(*code_, word, ref_->stored, ref_->dtype), vector, place...);
    };
    vector.for_each_tile(load_one, packing_of(ref_->dtype));
    return vector;
  }

  void store(const Tiled& vector) const {
    const auto store_one = [&](auto... place) {
      const Word word = packed(*code_, ref_->dtype, vector, place...);
      access(Op::kVst, Op::kVstRows, repacked(*code_, word, ref_->dtype, ref_->stored), place...);
    };
    vector.for_each_tile(store_one, packing_of(ref_->dtype));
  }

 private:
  std::int64_t rows() const { return shape_[shape_.size() - 2]; }
  bool is_dense() const { return strides_.back() == row_bytes_of(ref_->dtype); }
  bool is_aligned() const { return !ref_->may_split_granule && first_.offset % kGranuleBytes == 0; }

  Word access(Op whole, Op in_rows, Word stored, std::int64_t slab, std::int64_t row_tile,
              std::int64_t column_tile) const {
    Address address = first_;
    address.offset += column_tile * ref_->column_stride + row_tile * kSublanes * strides_.back();
    for (int dim = count_of(shape_) - 3; dim >= 0; slab /= shape_[dim--])
      address.offset += slab % shape_[dim] * strides_[dim];
    const std::int64_t most = std::int64_t{kSublanes} * packing_of(ref_->dtype);
    const std::int64_t count = std::min(most, rows() - row_tile * kSublanes);
    std::vector<Argument> arguments{address};
    if (stored) arguments.emplace_back(stored);
    if (count == most && is_dense() && is_aligned() && address.offset % kGranuleBytes == 0)
      return code_->emit(whole, arguments);
    for (const std::int64_t number : {row_bytes_of(ref_->dtype), count, strides_.back()})
      arguments.emplace_back(code_->constant(number));
    return code_->emit(in_rows, arguments);
  }

  Arithmetic* code_;
  const Ref* ref_;
  Address first_;
  Extents shape_;
  Extents strides_;
};

// The part of a ref that a window spans, moved left to the start of a tile of lanes.
struct Span {
  Ref ref;
  std::int64_t skipped_lanes = 0;
  std::int64_t lanes = 1;
  std::int64_t lane_step = 1;
};

Result<Span> span_of(Arithmetic& code, const Ref& ref, const Window& window, const char* access) {
  std::vector<Word> sizes;
  for (int dim = 0; dim < ref.rank(); ++dim)
    sizes.push_back(code.constant((window.shape[dim] - 1) * window.steps[dim] + 1));
  Span span{sliced(code, ref, window.starts, sizes)};
  check_bounds(code, span.ref, access);
  if (const auto lane = code.value_of(span.ref.first_lane)) {
    span.skipped_lanes = *lane & (kLanes - 1);
    span.ref.first_lane = code.constant(*lane - span.skipped_lanes);
  }
  PODSIM_TRY(check_first_lane(code, span.ref));
  if (ref.has_lanes) std::tie(span.lanes, span.lane_step) = std::pair(window.shape.back(), window.steps.back());
  return span;
}

// An element of SMEM: the word that holds it, and the bits below it.
std::pair<Address, Word> word_and_shift(Arithmetic& code, const Ref& ref) {
  const Address address = address_of(code, ref);
  if (bytes_of(ref.dtype) == 4) return {address, code.constant(0)};
  const Word byte = code.wide_sum(address.base ? address.base : code.constant(0), code.constant(address.offset));
  Address word{ref.buffer};
  advance(code, word.base, word.offset, code.both(byte, ~3), 1);
  return {word, code.product(code.both(byte, 3), code.constant(8))};
}

}  // namespace

Ref Ref::whole(Arithmetic& code, int buffer, const Type& type, std::string name) {
  Ref ref{buffer, std::move(name), type.space, type.dtype, type.dtype};
  for (const std::int64_t size : type.shape) ref.sizes.push_back(code.constant(size));
  ref.paddings.resize(type.rank());
  ref.first_lane = code.constant(0);
  ref.has_lanes = type.dtype != Dtype::kSemaphore && type.rank() > 0;
  if (type.dtype == Dtype::kSemaphore) {
    for (int dim = 0; dim < type.rank(); ++dim)
      ref.strides.push_back(product_of(std::span(type.shape).subspan(dim + 1)));
    return ref;
  }
  const Layout layout(type.shape, type.dtype);
  for (int dim = 0; dim < type.rank(); ++dim) ref.paddings[dim] = layout.padded[dim] - type.shape[dim];
  ref.strides = layout.strides;
  ref.column_stride = ref.strides.back();
  ref.strides.pop_back();
  return ref;
}

Ref sliced(Arithmetic& code, Ref ref, std::span<const Word> starts, std::span<const Word> sizes) {
  for (int dim = 0; dim < ref.rank(); ++dim) {
    const Word size = std::exchange(ref.sizes[dim], sizes[dim]);
    if (code.value_of(starts[dim]) == 0 && sizes[dim] == size) continue;
    ref.bounds.push_back({starts[dim], sizes[dim], size, dim, ref.is_view, std::exchange(ref.paddings[dim], 0)});
    const bool reaches_end = code.value_of(starts[dim]) && code.wide_sum(starts[dim], sizes[dim]) == size;
    if (dim == ref.outer_rank()) {
      ref.first_lane = code.sum(ref.first_lane, starts[dim]);
      ref.has_spare_lanes &= reaches_end;
      ref.starts_tile = false;
      continue;
    }
    advance(code, ref.base, ref.offset, starts[dim], ref.strides[dim]);
    if (ref.strides[dim] != row_bytes_of(ref.dtype)) continue;
    ref.has_spare_rows &= reaches_end || code.value_of(size) == 1;
    ref.may_split_granule |= !code.value_of(starts[dim]) && packing_of(ref.dtype) > 1;
  }
  ref.is_view |= !ref.bounds.empty();
  return ref;
}

// Of several dimensions of size 1, the leading ones go.
Result<Ref> squeezed(const Arithmetic& code, Ref ref, const Extents& shape) {
  int left = count_of(shape);
  for (int dim = ref.rank() - 1; dim >= 0; --dim) {
    const std::int64_t size = code.value_of(ref.sizes[dim]).value_or(-1);
    if (left > 0 && (shape[left - 1] == size || (shape[left - 1] < 0 && size != 1))) {
      --left;
      continue;
    }
    if (size != 1) return bad_input("it drops a dimension whose size is not 1");
    if (dim == ref.outer_rank()) {
      ref.has_lanes = false;
    } else {
      ref.strides.erase(ref.strides.begin() + dim);
    }
    ref.sizes.erase(ref.sizes.begin() + dim);
    ref.paddings.erase(ref.paddings.begin() + dim);
  }
  if (left > 0) return bad_input("its result has a shape that its operand does not");
  return ref;
}

Result<Ref> reshaped(Arithmetic& code, Ref ref, const Extents& shape) {
  std::int64_t rows = 1;
  bool is_dense = ref.has_lanes && !shape.empty() && code.value_of(ref.sizes.back()) == shape.back();
  for (int dim = ref.outer_rank() - 1; dim >= 0 && is_dense; --dim) {
    const std::int64_t size = code.value_of(ref.sizes[dim]).value_or(0);
    is_dense = size == 1 || (size > 1 && ref.strides[dim] == rows * row_bytes_of(ref.dtype) && size < INT32_MAX / rows);
    rows *= is_dense ? size : 1;
  }
  if (!is_dense || std::find(shape.begin(), shape.end(), -1) != shape.end() || rows * shape.back() != product_of(shape))
    return bad_input(
        "a ref can be reshaped only if its last dimension stays, and no gaps lie between its rows; reshape the loaded "
        "value instead");
  ref.sizes.clear();
  ref.strides.clear();
  ref.paddings.assign(shape.size(), 0);
  for (int dim = 0; dim < count_of(shape); ++dim) {
    ref.sizes.push_back(code.constant(shape[dim]));
    if (dim + 1 < count_of(shape)) ref.strides.push_back((rows /= shape[dim]) * row_bytes_of(ref.dtype));
  }
  return ref;
}

Result<Ref> bitcast(Arithmetic& code, Ref ref, Dtype dtype) {
  const auto [before, after] = std::pair(packing_of(ref.dtype), packing_of(dtype));
  if (before != after) {
    const int dim = ref.rank() - 2;
    if (!ref.has_lanes || dim < 0 || ref.strides[dim] != row_bytes_of(ref.dtype) || ref.space == core::Space::kSmem)
      return bad_input("a bitcast between widths needs a ref outside SMEM that has its last two dimensions");
    ref.sizes[dim] = code.quotient(code.product(ref.sizes[dim], code.constant(after)), code.constant(before), true);
    ref.strides[dim] = row_bytes_of(dtype);
    ref.paddings[dim] = 0;
    ref.may_split_granule = false;
  }
  ref.dtype = dtype;
  return ref;
}

void check_bounds(Arithmetic& code, const Ref& ref, const std::string& access) {
  for (const Ref::Bound& bound : ref.bounds) {
    const auto [first, count, size] =
        std::tuple(code.value_of(bound.first), code.value_of(bound.count), code.value_of(bound.size));
    if (first && count && size && *first >= 0 && *count >= 0 && *first + *count <= *size) continue;
    const std::string what =
        fmt::format("dimension {} of {}{}", bound.dim, bound.is_of_view ? "a view of " : "", ref.name);
    code.emit(Op::kCheckBounds, {bound.first, bound.count, bound.size, code.text(what), code.text(access)});
  }
}

void allow_padding(Arithmetic& code, Ref& ref) {
  for (Ref::Bound& bound : ref.bounds) {
    if (bound.padding == 0) continue;
    const Word padded = code.wide_sum(bound.size, code.constant(bound.padding));
    // The padding is shorter than a tile, so a longer slice that ends where it ends holds some of the array too.
    const Word ends_tile = code.both(code.equal(code.wide_sum(bound.first, bound.count), padded),
                                     code.less(code.constant(bound.padding), bound.count));
    bound.size = code.select(ends_tile, padded, bound.size);
  }
}

Address address_of(Arithmetic& code, const Ref& ref) {
  Address address{ref.buffer, ref.base, ref.offset};
  if (ref.column_stride == row_bytes_of(ref.dtype)) {
    advance(code, address.base, address.offset, ref.first_lane, bytes_of(ref.dtype));
    return address;
  }
  advance(code, address.base, address.offset, code.shifted_right(ref.first_lane, code.constant(7), true),
          ref.column_stride);
  if (!ref.starts_tile)
    advance(code, address.base, address.offset, code.both(ref.first_lane, kLanes - 1), bytes_of(ref.dtype));
  return address;
}

Status check_first_lane(Arithmetic& code, Ref& ref) {
  const Word within = code.both(ref.first_lane, kLanes - 1);
  const std::string rule = fmt::format("a slice of the last dimension of {} must start at a multiple of 128", ref.name);
  if (code.value_of(within).value_or(0) != 0) return bad_input("{} here; load all of it, and slice the value", rule);
  if (!code.value_of(within) && !ref.starts_tile) code.emit(Op::kCheckEq, {within, code.constant(0), code.text(rule)});
  ref.starts_tile = true;
  return ok();
}

Word load_scalar(Arithmetic& code, const Ref& ref) {
  check_bounds(code, ref, "sld");
  const auto [address, shift] = word_and_shift(code, ref);
  const Word low = code.shifted_right(code.emit(Op::kSld, {address}), shift, true);
  if (bytes_of(ref.dtype) == 4) return low;
  return ref.dtype == Dtype::kBf16 ? code.shifted_left(low, code.constant(16))
                                   : code.sign_extended(low, 8 * bytes_of(ref.dtype));
}

void store_scalar(Arithmetic& code, const Ref& ref, Word word) {
  check_bounds(code, ref, "sst");
  const auto [address, shift] = word_and_shift(code, ref);
  if (bytes_of(ref.dtype) < 4) {
    if (ref.dtype == Dtype::kBf16) word = code.shifted_right(word, code.constant(16), true);
    const Word old = code.emit(Op::kSld, {address});
    const Word place = code.shifted_left(code.constant((1 << (8 * bytes_of(ref.dtype))) - 1), shift);
    word = code.exclusive(old, code.both(code.exclusive(old, code.shifted_left(word, shift)), place));
  }
  code.emit(Op::kSst, {address, word});
}

Result<Tiled> load_vector(Arithmetic& code, const Ref& ref, const Window& window) {
  PODSIM_ASSIGN(const Span span, span_of(code, ref, window, "vld"));
  const RegisterWalk walk(code, span.ref, window, span.skipped_lanes + (span.lanes - 1) * span.lane_step + 1);
  PODSIM_TRY(walk.check());
  Tiled loaded = walk.load();
  if (loaded.columns() == span.lanes) return loaded;
  Extents shape = loaded.shape;
  shape.back() = span.lanes;
  return shuffled(code, shape, [&](const Element& place) {
    return Element{place.slab, place.row, span.skipped_lanes + place.column * span.lane_step, &loaded};
  });
}

// Lanes that must keep their values are loaded, and stored again.
Status store_vector(Arithmetic& code, const Ref& ref, const Window& window, const Tiled& vector, const Tiled* mask) {
  PODSIM_ASSIGN(const Span span, span_of(code, ref, window, "vst"));
  if (span.lane_step != 1) return bad_input("a store cannot have a stride in the last dimension; store all of it");
  const RegisterWalk walk(code, span.ref, window, span.skipped_lanes + span.lanes);
  PODSIM_TRY(walk.check());
  const auto in_place = [&](const Tiled& given) {
    Extents shape = walk.shape();
    shape.back() = span.lanes;
    Tiled own = reshaped(code, given, shape);
    const auto source = [&](const Element& place) {
      return Element{place.slab, place.row, place.column - span.skipped_lanes,
                     place.column < span.skipped_lanes ? nullptr : &own};
    };
    return span.skipped_lanes == 0 ? own : shuffled(code, walk.shape(), source);
  };
  Tiled stored = in_place(vector);
  if (mask != nullptr || span.skipped_lanes > 0 || (span.lanes % kLanes != 0 && !span.ref.has_spare_lanes)) {
    const Tiled old = walk.load();
    const Tiled chosen = mask != nullptr ? in_place(*mask) : Tiled(walk.shape(), code.constant(1));
    stored.for_each_tile([&](std::int64_t slab, std::int64_t row_tile, std::int64_t column_tile) {
      const Box box{.first_lane = static_cast<int>(span.skipped_lanes - column_tile * kLanes),
                    .end_lane = static_cast<int>(stored.columns() - column_tile * kLanes)};
      const std::int64_t tile = stored.number(slab, row_tile, column_tile);
      stored.tiles[tile] =
          code.select(code.both(chosen.tiles[tile], mask_of(code, box)), stored.tiles[tile], old.tiles[tile]);
    });
  }
  walk.store(stored);
  return ok();
}

}  // namespace podsim::pallas
