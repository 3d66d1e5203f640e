#include "apps/report/parts/trust.h"

#include "base/format.h"
#include "sim/studies/validate/checked_error.h"

namespace podsim::report {

void add_checked_error(Document& document, const Machine& machine, std::string_view family, std::string_view rows) {
  const std::optional<sim::CheckedError> error = sim::checked_error(machine.generation, family);
  if (!error) {
    document.fields.push_back(Field{.key = "checked_error"});
    document.notes.push_back(fmt::format("No measured {} check this on {}.", rows, machine.generation));
    return;
  }
  document.fields.push_back(group("checked_error", Field::Kind::kMap,
                                  {field("family", std::string(family)), field("rows", error->rows),
                                   field("mean", error->mean), field("worst", error->worst)}));

  document.notes.push_back(
      fmt::format("On {} measured {}, the built-in {} is off by {} on average, and {} at worst; see `validate`.",
                  error->rows, rows, machine.generation, format_percent(error->mean), format_percent(error->worst)));
}

}  // namespace podsim::report
