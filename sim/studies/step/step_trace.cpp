#include "sim/studies/step/step_trace.h"

#include <cmath>
#include <utility>

#include "sim/studies/step/summary.h"

namespace podsim::sim {
namespace {

// The track of transfers from the host; that of transfers to it is the next. Both are added when first needed.
int host_track(Trace& trace) {
  constexpr int kFirst = 1 + kAxes;
  if (count_of(trace.tracks) == kFirst) {
    trace.add_track("Each chip", "From the host");
    trace.add_track("Each chip", "To the host");
  }
  return kFirst;
}

void add_spans(const Timetable& table, Seconds from, Hertz clock, Trace& trace) {
  const auto cycle = [&](Seconds time) {
    return static_cast<std::int64_t>(std::llround((from + time).value * clock.value));
  };
  for (const Timetable::Slot& slot : table.slots) {
    if (slot.end == slot.start) continue;
    Seconds start = from + slot.start;
    for (std::int64_t trip = 0; static_cast<double>(trip) < slot.trips && !trace.is_cut_short; ++trip) {
      for (const Timetable& inner : slot.inner)
        add_spans(inner, std::exchange(start, start + inner.time), clock, trace);
    }
    if (!slot.inner.empty()) continue;
    const sharding::Op& op = *slot.task->op;
    const std::string_view name = slot.task->is_exchange() ? exchange_name(*slot.task)
                                  : slot.task->product     ? "product"
                                  : slot.task->rows > 0    ? "gather or scatter"
                                                           : "fusion";
    const Trace::Span span{0,
                           op.spelling->line,
                           name,
                           cycle(slot.start),
                           cycle(slot.end),
                           std::llround(slot.task->is_exchange() ? slot.exchange.bytes_sent
                                                                 : slot.task->bytes_read + slot.task->bytes_written)};
    if (!slot.task->is_exchange()) trace.add(span);
    if (slot.task->transfer || slot.exchange.crosses_slices) {
      const bool comes_in = slot.task->transfer && !slot.task->transfer->is_to_host;
      trace.add({host_track(trace) + (comes_in ? 0 : 1), span.line, name, span.start, span.end, span.bytes});
    }
    for (int axis = 0; axis < kAxes; ++axis) {
      if (slot.exchange.uses_axis[axis]) trace.add({1 + axis, span.line, name, span.start, span.end, span.bytes});
    }
  }
}

}  // namespace

Trace trace_of(const Timetable& table, Seconds whole, Hertz clock) {
  Trace trace;
  trace.add_track("Each chip", "TensorCores");
  for (const char axis : kAxisNames) trace.add_track("Each chip", fmt::format("{} links", axis));
  add_spans(table, {}, clock, trace);
  if (whole > table.time) {
    trace.add({host_track(trace), 0, "other slices, or input", std::llround(table.time.value * clock.value),
               std::llround(whole.value * clock.value)});
  }
  return trace;
}

}  // namespace podsim::sim
