#include "sim/studies/run/upsets.h"

#include <algorithm>

#include "base/text.h"

namespace podsim::sim {
namespace {

Status aim_at_register(const std::string& name, core::Upset& upset) {
  upset.kind = core::Upset::Kind::kRegisterBit;
  for (upset.reg = 0; upset.reg < core::kFirstReadOnly; ++upset.reg) {
    const bool is_mask = upset.reg >= core::kFirstMask && upset.reg < core::kFirstScalar;
    if (!is_mask && core::register_name(upset.reg) == lower(name)) return ok();
  }
  return bad_input("{} is no register; give s0 to s31, or v0 to v31", quote(name));
}

// "tile", "tile+64" or "4096"
Status aim_at_memory(const core::Program& program, const faults::Fault& fault, core::Upset& upset) {
  upset.kind = core::Upset::Kind::kMemoryBit;
  const bool is_named = !fault.target.empty() && std::isdigit(static_cast<unsigned char>(fault.target[0])) == 0;
  const size_t plus = fault.target.find('+');
  std::vector<core::Buffer> buffers;
  for (const core::Buffer& buffer : program.buffers) {
    if (core::kSpaceNames[static_cast<int>(buffer.space)] == fault.kind->name) buffers.push_back(buffer);
  }
  const std::string name = is_named ? fault.target.substr(0, plus) : buffers[0].name;
  const auto exact =
      std::find_if(buffers.begin(), buffers.end(), [&](const core::Buffer& one) { return one.name == name; });
  PODSIM_ASSIGN(
      const core::Buffer* buffer,
      exact != buffers.end() ? &*exact : find_named(buffers, fmt::format("{} buffer", fault.kind->name), name));
  const std::string place = !is_named ? fault.target : plus == std::string::npos ? "0" : fault.target.substr(plus + 1);
  PODSIM_ASSIGN(const double offset, parse_byte_amount(place));
  const int bytes_on = fault.bit / 8;
  if (offset != std::floor(offset) || offset + bytes_on >= static_cast<double>(buffer->bytes))
    return bad_input("{} has {}; give a byte inside it", buffer->name, counted(buffer->bytes, "byte"));
  upset.space = buffer->space;
  upset.address = buffer->start + std::llround(offset);
  return ok();
}

Result<core::Upset> upset_of(const core::Program& program, const faults::Fault& fault) {
  core::Upset upset{
      .kind = core::Upset::Kind::kOtherLaunchId, .time = fault.from.value_or(0), .core = fault.core, .bit = fault.bit};
  if (fault.kind->effect == faults::Effect::kLostSignal) upset.kind = core::Upset::Kind::kLostSignal;
  if (fault.kind->effect == faults::Effect::kDoubledSignal) upset.kind = core::Upset::Kind::kDoubledSignal;
  if (fault.kind->effect != faults::Effect::kFlip) return upset;
  if (fault.core >= program.cores)
    return bad_input("{} runs on {}; name one of those", program.name, counted(program.cores, "core"));
  PODSIM_TRY(fault.kind->name == "register" ? aim_at_register(fault.target, upset)
                                            : aim_at_memory(program, fault, upset));
  return upset;
}

}  // namespace

Result<std::vector<std::vector<core::Upset>>> upsets_of(const RunJob& job) {
  std::vector<std::vector<core::Upset>> upsets;
  for (const faults::Fault& fault : job.system.faults()) {
    if (fault.kind->effect == faults::Effect::kBreak) continue;
    upsets.resize(job.tasks.size());
    for (const ChipId chip : fault.parts.chips) {
      PODSIM_ASSIGN(upsets[chip].emplace_back(),
                    at(fmt::format("--fault {}", quote(fault.text)), upset_of(job.source_of(chip).program, fault)));
    }
  }
  for (std::vector<core::Upset>& own : upsets)
    std::stable_sort(own.begin(), own.end(), [](auto& a, auto& b) { return a.time < b.time; });
  return upsets;
}

Cycles hang_limit(const Machine& machine, Seconds healthy, bool is_slowed) {
  const Seconds limit = is_slowed ? (healthy + machine.detection_delay) * 1000 : healthy * 10;
  return {Clock(machine.clock).cycle_at(time_of(limit))};
}

void tell_of_upsets(const Machine& machine, const RunJob& job, PodRecord& record) {
  std::vector<PacketRecord::Event>& story = record.packets.story;
  for (const std::vector<core::Upset>& own : record.upsets) {
    for (const core::Upset& upset : own) {
      if (!upset.victim || upset.kind == core::Upset::Kind::kOtherLaunchId) continue;
      const core::Origin& origin = *upset.victim;
      story.push_back({std::max(seconds_of(upset.time), Cycles{origin.cycle} / machine.clock), "signal",
                       fmt::format("The signal of chip {} core {} at {} {}.", origin.chip, origin.core,
                                   place_of_line(job.source_of(origin.chip).program, origin.line),
                                   upset.kind == core::Upset::Kind::kLostSignal ? "is lost" : "counts twice")});
    }
  }
  std::stable_sort(story.begin(), story.end(), [](auto& a, auto& b) { return a.time < b.time; });
}

}  // namespace podsim::sim
