// Refs: views of a buffer or of an array of semaphores, and the loads, stores and DMAs through them.
#pragma once

#include "programs/pallas/values/tiles.h"

namespace podsim::pallas {

struct Ref {
  // A slice is checked when it is used, not when it is taken: a wait may name one that does not exist.
  struct Bound {
    Word first;
    Word count;
    Word size;
    int dim;
    bool is_of_view;
    std::int64_t padding;  // that follows, if the dimension is still the buffer's own
  };

  // All of a buffer that has this layout, or all of an array of semaphores.
  static Ref whole(Arithmetic& code, int buffer, const Type& type, std::string name);

  int rank() const { return count_of(sizes); }
  // The dimensions before the lanes.
  int outer_rank() const { return rank() - (has_lanes ? 1 : 0); }

  int buffer = 0;
  std::string name;  // for messages
  core::Space space = core::Space::kHbm;
  Dtype dtype = Dtype::kF32;
  Dtype stored = Dtype::kF32;  // which differs after a bitcast
  std::vector<Word> sizes;
  Extents paddings;  // after each dimension
  Extents strides;   // of the outer dimensions
  std::int64_t column_stride = 0;
  Word base;  // of its first row; with the offset, in bytes
  std::int64_t offset = 0;
  Word first_lane;
  bool has_lanes = true;        // its last dimension is still the buffer's
  bool has_spare_rows = true;   // only padding follows its last row
  bool has_spare_lanes = true;  // likewise
  bool may_split_granule = false;
  bool starts_tile = true;  // its first lane is known to be a multiple of 128
  bool is_view = false;
  std::vector<Bound> bounds;
};

Ref sliced(Arithmetic& code, Ref ref, std::span<const Word> starts, std::span<const Word> sizes);
// These take the shape that it is to have, in which -1 stands for a size that is not constant.
Result<Ref> squeezed(const Arithmetic& code, Ref ref, const Extents& shape);
Result<Ref> reshaped(Arithmetic& code, Ref ref, const Extents& shape);
Result<Ref> bitcast(Arithmetic& code, Ref ref, Dtype dtype);

// `access` is what XLA would name in its message.
void check_bounds(Arithmetic& code, const Ref& ref, const std::string& access);
// A DMA of whole tiles may reach into the padding after an array's last row or lane, as those of emit_pipeline do.
void allow_padding(Arithmetic& code, Ref& ref);
// Of its first element, or its first semaphore.
Address address_of(Arithmetic& code, const Ref& ref);
// Halts unless a slice of a vector memory starts at a whole tile of lanes, if that is not known now.
Status check_first_lane(Arithmetic& code, Ref& ref);

// Of a ref that has one element.
Word load_scalar(Arithmetic& code, const Ref& ref);
void store_scalar(Arithmetic& code, const Ref& ref, Word word);

// From these indices on, so many elements, each so many after the last.
struct Window {
  std::vector<Word> starts;
  Extents shape;
  Extents steps;
};
Result<Tiled> load_vector(Arithmetic& code, const Ref& ref, const Window& window);
Status store_vector(Arithmetic& code, const Ref& ref, const Window& window, const Tiled& vector, const Tiled* mask);

// In transfers.cpp.
struct Destination {
  Address arrived;
  Word core;
  Word chip;
};
// `done` rises as the data leaves. It returns the bytes that the semaphores will count.
Result<Word> start_transfer(Arithmetic& code, Ref to, Ref from, const Address& done,
                            const std::optional<Destination>& remote);
Word bytes_of_transfer(Arithmetic& code, const Ref& ref);

}  // namespace podsim::pallas
