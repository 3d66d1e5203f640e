#include "sim/selection.h"

#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "faults/fault.h"

namespace podsim::sim {
namespace {

// Parts are spelt as in faults, but the commonest kind may be left out.
Result<faults::Parts> select_parts(const Machine& machine, const topology::Slice& slice, std::string_view text,
                                   std::string_view usual_kind) {
  const size_t colon = text.find(':');
  const bool has_kind = colon != std::string_view::npos && std::isalpha(static_cast<unsigned char>(text[0])) != 0;
  PODSIM_ASSIGN(const faults::FaultKind* kind,
                find_named(faults::fault_kinds(), "kind of part", has_kind ? text.substr(0, colon) : usual_kind));
  const std::string_view where = trim(has_kind ? text.substr(colon + 1) : text);
  const size_t dots = where.find("..");
  if (dots == std::string_view::npos) return kind->locate(machine, slice, where);
  PODSIM_ASSIGN(const auto first, parse_integer(where.substr(0, dots), 0, kMaxChips));
  PODSIM_ASSIGN(const auto last, parse_integer(where.substr(dots + 2), first, kMaxChips));
  faults::Parts all;
  for (std::int64_t number = first; number <= last; ++number) {
    PODSIM_ASSIGN(const faults::Parts one, kind->locate(machine, slice, std::to_string(number)));
    all.chips.insert(all.chips.end(), one.chips.begin(), one.chips.end());
  }
  return all;
}

}  // namespace

Result<std::vector<ChipId>> select_chips(const Machine& machine, const topology::Slice& slice, std::string_view text) {
  PODSIM_ASSIGN(const faults::Parts parts, select_parts(machine, slice, text, "chip"));
  if (parts.chips.empty()) return bad_input("{} names no chip; write 5, 1,2,3, 0..7, host:1 or cube:1", quote(text));
  return parts.chips;
}

Result<std::vector<topology::LinkId>> select_links(const Machine& machine, const topology::Slice& slice,
                                                   std::string_view text) {
  PODSIM_ASSIGN(const faults::Parts parts, select_parts(machine, slice, text, "link"));
  if (parts.links.empty()) return bad_input("{} names no link; write 0,0,3:+z, 48-64 or ocs:z:0,0", quote(text));
  return parts.links;
}

}  // namespace podsim::sim
