// The pieces of MLIR's text that need no knowledge of the program: types, dictionaries and an op's own words.
#pragma once

#include <absl/functional/function_ref.h>

#include "programs/mlir/cursor.h"

namespace podsim::sharding {

TensorType read_type(Cursor& cursor);
// One type, or a list of them in brackets.
std::vector<TensorType> read_types(Cursor& cursor);
// After an op's colon. Returns the types of its results, of which it has so many, and gives the operands' if they are
// there.
std::vector<TensorType> read_signature(Cursor& cursor, size_t results, Spelling& spelling,
                                       std::vector<TensorType>& operands);

void read_dictionary(Cursor& cursor, bool is_own, std::vector<Spelling::Attribute>& attributes);
// Returns what it has passed, if a location came next.
std::string_view skip_location(Cursor& cursor);

// All between a pretty op's name and its colon, or its body's arguments. It calls read_operand() at each %.
void read_pretty_head(Cursor& cursor, Spelling& spelling, absl::FunctionRef<void()> read_operand);

}  // namespace podsim::sharding
