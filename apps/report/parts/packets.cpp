#include "apps/report/parts/packets.h"

#include <algorithm>

#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using sim::PacketRecord;

Field link_row(const PacketRecord::Link& link) {
  return record(
      "", {field("src", int{link.src}), field("dst", int{link.dst}), field("link", link.name).shown("longest waits"),
           field("bytes", Bytes{link.bytes}).shown("carried"),
           field("utilisation", link.busy).shown("busy", format_percent(link.busy)),
           field("blocked", link.blocked).shown("out of credit", format_percent(link.blocked)),
           field("mean_wait_s", link.mean_wait).shown("mean wait")});
}

}  // namespace

Fields model_inputs(const std::optional<PacketRecord>& packets) {
  if (!packets) return {field("model", std::string("kernel"))};
  return {field("model", std::string("sim")), field("arbitration", packets->arbitration),
          field("virtual_channels", packets->virtual_channels), field("on_fault", packets->on_fault)};
}

Fields packet_fields(const PacketRecord& packets) {
  constexpr size_t kMostShown = 3;
  Fields all;
  std::vector<const PacketRecord::Link*> slowest;
  double busy = 0;
  double busiest = 0;
  for (const PacketRecord::Link& link : packets.links) {
    all.push_back(link_row(link));
    if (link.mean_wait > Seconds{}) slowest.push_back(&link);
    busy += link.busy / count_of(packets.links);
    busiest = std::max(busiest, link.busy);
  }
  std::stable_sort(slowest.begin(), slowest.end(), [](auto* a, auto* b) { return a->mean_wait > b->mean_wait; });
  slowest.resize(std::min(slowest.size(), kMostShown));
  Fields shown;
  for (const PacketRecord::Link* link : slowest) shown.push_back(link_row(*link));
  const auto label = [&](const char* words) { return packets.packet_hops > 0 ? words : ""; };
  return {field("packet_hops", packets.packet_hops).shown(label("Packet hops")),
          field("mean_wait_s", packets.mean_wait).shown(label("  mean wait at each")),
          field("retries", packets.retries).shown(packets.retries > 0 ? "  sent again after errors" : ""),
          field("escapes", packets.escapes).shown(packets.escapes > 0 ? "  packets that escaped" : ""),
          field("mean_link_use", busy)
              .shown(label("  links are busy"),
                     fmt::format("{} of the time; the busiest {}", format_percent(busy), format_percent(busiest))),
          group("links", Field::Kind::kValues, std::move(all)),
          group("", Field::Kind::kRows, std::move(shown))};
}

Fields deadlock_waiters(const PacketRecord& packets) {
  Fields waiters;
  for (size_t i = 0; i < packets.deadlock.size(); ++i) {
    const PacketRecord::FullBuffer& own = packets.deadlock[i];
    const PacketRecord::FullBuffer& next = packets.deadlock[(i + 1) % packets.deadlock.size()];
    waiters.push_back(record(
        "",
        {field("chip", int{own.chip}), field("link", own.link), field("virtual_channel", own.virtual_channel),
         field("waits_for", fmt::format("Its buffer is full, and waits for a credit of link {}, virtual channel {}.",
                                        next.link, next.virtual_channel))}));
  }
  return waiters;
}

Fields deadlock_lines(const PacketRecord& packets) {
  constexpr size_t kMostShown = 24;
  if (packets.deadlock.empty()) return {};
  std::vector<std::string> links;
  for (const PacketRecord::FullBuffer& buffer : packets.deadlock) links.push_back(buffer.link);
  return {
      heading("The network is deadlocked."),
      paragraph(fmt::format("The buffers of {} are full, and the packets in each wait for a credit of the next: {}.",
                            counted(count_of(packets.deadlock), "link"), cycle_words(links, kMostShown))),
      paragraph(fmt::format("These routes are proven safe with {}, and were given {}; leave out --virtual-channels.",
                            counted(packets.virtual_channels_needed, "virtual channel"), packets.virtual_channels)),
      heading("")};
}

Fields story_fields(const PacketRecord& packets) {
  constexpr size_t kMostShown = 24;
  Fields events;
  Fields fields;
  for (const PacketRecord::Event& event : packets.story) {
    events.push_back(record("", {field("time_s", event.time), field("kind", event.kind), field("text", event.text)}));
    if (events.size() <= kMostShown / 2 || packets.story.size() - events.size() < kMostShown / 2) {
      fields.push_back(verbatim(fmt::format("{:>10}  {}", format_time(event.time), event.text)));
    } else if (fields.size() == kMostShown / 2) {
      fields.push_back(verbatim(fmt::format("{:>10}  --json has {} more.", "", packets.story.size() - kMostShown)));
    }
  }
  if (!fields.empty()) fields.push_back(heading(""));
  fields.push_back(group("story", Field::Kind::kValues, std::move(events)));
  return fields;
}

void add_outcome(Document& document, const Machine& machine, const std::optional<PacketRecord>& packets) {
  document.fields.push_back(field("outcome", outcome_of(packets)));
  if (!packets) return;
  if (ended_early(packets)) document.ending = packets->halt ? Ending::kHalted : Ending::kHung;
  append(document.fields, story_fields(*packets));
  const std::optional<PacketRecord::Halt>& halt = packets->halt;
  document.fields.push_back(
      !halt ? Field{.key = "halt"}
            : record("halt",
                     {field("cause", halt->cause), field("message", halt->message), field("chip", int{halt->chip}),
                      field("core", 0), field("pc", 0), Field{.key = "line"}, field("fault", halt->fault),
                      field("remedy", halt->remedy), heading(halt->message), paragraph(halt->remedy), heading("")}));
  append(document.fields, deadlock_lines(*packets));
  document.fields.push_back(group("waiters", Field::Kind::kValues, deadlock_waiters(*packets)));
  add_trace(document, machine, packets->trace);
}

void add_trace(Document& document, const Machine& machine, const std::shared_ptr<const Trace>& trace) {
  document.trace = trace;
  document.clock = machine.clock;
  if (trace && trace->is_cut_short) {
    document.warnings.push_back(fmt::format("the trace ends after its first {}; trace a shorter run, or fewer chips",
                                            counted(Trace::kMostSpans, "span")));
  }
}

void note_virtual_channels(Document& document, const Machine& machine, const PacketRecord& packets) {
  if (packets.virtual_channels <= machine.virtual_channels) return;
  document.notes.push_back(fmt::format(
      "The packets have the {} with which these routes are proven safe; {} has {}, as with --virtual-channels {}.",
      counted(packets.virtual_channels, "virtual channel"), machine.name, machine.virtual_channels,
      machine.virtual_channels));
}

}  // namespace podsim::report
