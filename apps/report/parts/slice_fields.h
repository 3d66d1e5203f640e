// A slice's figures, as `topology` and `compare` show them.
#pragma once

#include "apps/report/document.h"
#include "sim/studies/topology/measures.h"

namespace podsim::report {

// Beside a baseline, the figures that matter carry their gain over it, and those of the packaging are not shown.
Fields slice_fields(const sim::SliceMeasures& slice, const sim::SliceMeasures* baseline, bool any_damage,
                    bool shows_buildable);

// Whether a reader needs to be told.
bool may_be_unbuildable(const sim::SliceMeasures& slice);
void note_obstacle(Document& document, const sim::SliceMeasures& slice);

// The gain in brackets, or nothing for the baseline itself.
template <typename Figure>
std::string gain_words(const Figure& figure, const Figure& baseline) {
  if (&figure == &baseline) return "";
  if constexpr (std::is_arithmetic_v<Figure>) {
    return fmt::format("{:.2f}x", 1.0 * figure / baseline);
  } else {
    return fmt::format("{:.2f}x", figure / baseline);
  }
}

}  // namespace podsim::report
