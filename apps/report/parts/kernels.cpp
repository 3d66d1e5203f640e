#include "apps/report/parts/kernels.h"

#include <set>

#include "base/format.h"

namespace podsim::report {

void add_kernels(const std::vector<sim::KernelTime>& kernels, bool has_slice, Document& document) {
  constexpr size_t kShown = 12;
  Fields rows;
  std::set<std::string> told;
  for (const sim::KernelTime& kernel : kernels) {
    const bool is_timed = has_slice || kernel.bytes_sent == 0;
    rows.push_back(
        record("", {field("name", kernel.name).shown("Pallas kernel"),
                    field("line", kernel.line).shown("line", std::to_string(kernel.line)),
                    field("count", kernel.calls).shown("times"),
                    field("time_s", is_timed ? std::optional(kernel.time) : std::nullopt).shown("each takes"),
                    field("flops", kernel.flops).shown("multiplies", format_si(kernel.flops, "FLOP")),
                    field("hbm_bytes", kernel.hbm_bytes).shown("HBM", format_bytes(kernel.hbm_bytes)),
                    field("bytes_sent", kernel.bytes_sent).shown("sends", format_bytes(kernel.bytes_sent)),
                    field("assumption", unless_empty(kernel.assumption))}));
    if (!kernel.assumption.empty() && told.insert(kernel.name + kernel.assumption).second)
      document.notes.push_back(
          fmt::format("The Pallas kernel {}, on line {}: {}", kernel.name, kernel.line, kernel.assumption));
  }
  document.fields.push_back(group("kernels", Field::Kind::kValues, rows));
  rows.resize(std::min(rows.size(), kShown));
  if (!rows.empty()) document.fields.push_back(group("", Field::Kind::kRows, std::move(rows)));
}

}  // namespace podsim::report
