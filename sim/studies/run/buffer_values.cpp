#include "sim/studies/run/buffer_values.h"

#include <algorithm>

#include "base/files/text_file.h"
#include "base/format.h"
#include "base/os.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

int copies_of(const core::Program& program, const core::Buffer& buffer) {
  return buffer.space >= core::Space::kVmem ? program.cores : 1;
}

}  // namespace

Bytes memory_for_values() { return {os::memory_limit().value / 2}; }

Status check_values_fit(const RunJob& job) {
  double needed = 0;
  for (const ChipId chip : job.network().live_chips()) {
    const core::Program& program = job.source_of(chip).program;
    for (const core::Buffer& buffer : program.buffers) {
      if (buffer.line > 0) needed += static_cast<double>(buffer.bytes * copies_of(program, buffer));
    }
  }
  if (needed <= static_cast<double>(memory_for_values().value)) return ok();
  return bad_input(
      "the values of {} take {}, and this computer can spare {}; use smaller buffers, or run without values",
      job.sources[0].program.name, format_bytes(needed), format_bytes(memory_for_values()));
}

Result<WantedDump> wanted_dump(const RunJob& job, const ForChips<std::string>& given) {
  constexpr std::int64_t kMostElements = 1 << 20;
  PODSIM_ASSIGN(const std::vector<ChipId> chips, live_chips_of(job.system, given.chips));
  WantedDump wanted;
  std::int64_t elements = 0;
  for (const ChipId chip : chips) {
    PODSIM_ASSIGN(const core::Buffer* buffer, declared_buffer(job.source_of(chip).program, given.value));
    wanted.emplace_back(chip, buffer);
    elements += buffer->elements();
  }
  if (elements <= kMostElements) return wanted;
  return bad_input("{} has {}, and a dump takes {}; {}copy a part into a smaller buffer", given.value,
                   counted(elements, "element"), format_count(kMostElements),
                   wanted.size() > 1 ? fmt::format("name fewer chips, as in 0={}, or ", given.value) : "");
}

PodValues::PodValues(const Machine& machine, const RunJob& job, bool computes_values) : job_(&job) {
  memories_.reserve(job.tasks.size());
  for (size_t chip = 0; chip < job.tasks.size(); ++chip)
    memories_.emplace_back(machine, job.sources[0].program.cores, room_);
  for (const ChipId chip : job.network().live_chips()) {
    const LoadedSource& source = job.source_of(chip);
    for (const core::Fill& fill : source.program.fills) {
      const core::Buffer& buffer = source.program.buffers[fill.buffer];
      if (computes_values || buffer.space == core::Space::kSmem) memories_[chip].fill(buffer, fill);
    }
    kernels::Buffers buffers(source.program, memories_[chip], chip);
    if (computes_values && source.kernel && source.kernel->prepare) source.kernel->prepare(buffers);
  }
  for (const LoadedSource& source : job.sources) {
    for (const core::Table& table : source.program.tables) {
      if (&job.source_of(table.chip) == &source)
        memories_[table.chip].fill(source.program.buffers[table.buffer], table);
    }
  }
  for (const RunJob::Fill& fill : job.fills) {
    for (const ChipId chip : job.network().live_chips()) {
      if (job.tasks[chip].program == 0) memories_[chip].write(*fill.buffer, 0, fill.values);
    }
  }
}

RunResult::ValueCheck PodValues::check() {
  const LoadedSource& source = job_->sources[0];
  PODSIM_CHECK(source.kernel.has_value());
  RunResult::ValueCheck all;
  for (const ChipId chip : job_->network().live_chips()) {
    const kernels::ValueCheck own = source.kernel->check({source.program, memories_[chip], chip});
    if (all.wrong == 0 && own.wrong > 0)
      all.first_wrong = (memories_.size() > 1 ? fmt::format("on chip {}, ", chip) : "") + own.first_wrong;
    all.checked += own.checked;
    all.wrong += own.wrong;
  }
  return all;
}

RunResult::ValueCheck PodValues::check_against(const PodValues& right, std::vector<core::Printed> printed,
                                               std::vector<core::Printed> rightly_printed) const {
  constexpr std::int64_t kBatch = 1 << 14;
  kernels::ValueCheck check;
  const auto compare = [&](ChipId chip, CoreId core, const core::Buffer& buffer) {
    for (std::int64_t first = 0; first < buffer.elements(); first += kBatch) {
      const std::int64_t offset = first * type_of(buffer.element).bytes;
      const std::int64_t count = std::min(kBatch, buffer.elements() - first);
      const std::vector<double> got = memories_[chip].read(buffer, core, offset, count);
      const std::vector<double> expected = right.memories_[chip].read(buffer, core, offset, count);
      for (std::int64_t i = 0; i < count; ++i) {
        const bool is_same = got[i] == expected[i] || (std::isnan(got[i]) && std::isnan(expected[i]));
        check.compare(is_same ? 0 : got[i], is_same ? 0 : expected[i], 0,
                      [&] { return fmt::format("on chip {}, {}[{}]", chip, buffer.name, first + i); });
      }
    }
  };
  for (const ChipId chip : job_->network().live_chips()) {
    const core::Program& program = job_->source_of(chip).program;
    const auto declared = std::span(program.buffers).subspan(core::kSpaceNames.size());
    const auto is_in_hbm = [](const core::Buffer& buffer) { return buffer.space == core::Space::kHbm; };
    const bool has_hbm = std::any_of(declared.begin(), declared.end(), is_in_hbm);
    for (const core::Buffer& buffer : declared) {
      for (const CoreId core : Ids<CoreId>(has_hbm && !is_in_hbm(buffer) ? 0 : copies_of(program, buffer)))
        compare(chip, core, buffer);
    }
  }
  for (std::vector<core::Printed>* lines : {&printed, &rightly_printed}) {
    std::stable_sort(lines->begin(), lines->end(),
                     [](auto& a, auto& b) { return std::tie(a.chip, a.core) < std::tie(b.chip, b.core); });
    lines->resize(std::max(printed.size(), rightly_printed.size()));
  }
  for (size_t i = 0; i < printed.size(); ++i, ++check.checked) {
    if (printed[i].text != rightly_printed[i].text && check.wrong++ == 0)
      check.first_wrong = fmt::format("it prints {}, not {}", quote(printed[i].text), quote(rightly_printed[i].text));
  }
  return {check.checked, check.wrong, check.first_wrong, true};
}

void PodValues::add_dumps(const WantedDump& wanted, std::vector<RunResult::Dump>& dumps) const {
  for (const auto& [chip, buffer] : wanted) {
    const int copies = copies_of(job_->sources[0].program, *buffer);
    for (const CoreId core : Ids<CoreId>(copies)) {
      const std::string place = (memories_.size() > 1 ? fmt::format(" chip {}", chip) : "") +
                                (copies > 1 ? fmt::format(" core {}", core) : "");
      dumps.push_back({buffer->name + (place.empty() ? "" : " on") + place,
                       memories_[chip].read(*buffer, core, 0, buffer->elements())});
    }
  }
}

}  // namespace podsim::sim
