// What the packet network did, in any command that uses it.
#pragma once

#include "apps/report/document.h"
#include "base/machine.h"
#include "sim/network/records.h"

namespace podsim::report {

// The model, and the simulation's options as they were resolved.
Fields model_inputs(const std::optional<sim::PacketRecord>& packets);

// Lines of summary; every link in JSON, and in the text those where packets wait longest.
Fields packet_fields(const sim::PacketRecord& packets);

// The buffers of a deadlock: a record for each, and the story for the text.
Fields deadlock_waiters(const sim::PacketRecord& packets);
Fields deadlock_lines(const sim::PacketRecord& packets);

// What the faults did, in order.
Fields story_fields(const sim::PacketRecord& packets);

// Adds the outcome, with a halt or the waiters of a deadlock, and hands the trace on.
void add_outcome(Document& document, const Machine& machine, const std::optional<sim::PacketRecord>& packets);
void add_trace(Document& document, const Machine& machine, const std::shared_ptr<const Trace>& trace);
void note_virtual_channels(Document& document, const Machine& machine, const sim::PacketRecord& packets);

}  // namespace podsim::report
