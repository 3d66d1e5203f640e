#include "sim/studies/run/buffer_values.h"

#include <algorithm>

#include <fmt/ranges.h>
#include "base/format.h"
#include "base/os.h"
#include "base/text.h"
#include "programs/pallas/arrays.h"

namespace podsim::sim {
namespace {

std::string element_name(const NamedArray& named, std::int64_t number) {
  std::vector<std::int64_t> index = named.shape;
  for (auto size = index.rbegin(); size != index.rend(); ++size) number /= std::exchange(*size, number % *size);
  return fmt::format("{}[{}]", named.name, fmt::join(index, ", "));
}

void compare_exactly(double got, double expected, kernels::ValueCheck& check, const auto& where) {
  const bool is_same = got == expected || (std::isnan(got) && std::isnan(expected));
  check.compare(is_same ? 0 : got, is_same ? 0 : expected, 0, where);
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
  PODSIM_ASSIGN(std::vector<ChipId> chips, live_chips_of(job.system, given.chips));
  WantedDump wanted;
  std::int64_t elements = 0;
  if (const Result<NamedArray> named = find_array(job, given.value); named.ok() && named->array != nullptr) {
    if (given.chips) return bad_input("{} is an array over all devices; name no chips", named->name);
    wanted.array = *named;
    elements = pallas::product_of(named->shape);
    chips.clear();
  }
  for (const ChipId chip : chips) {
    PODSIM_ASSIGN(const core::Buffer* buffer, declared_buffer(job.source_of(chip).program, given.value));
    wanted.buffers.emplace_back(chip, buffer);
    elements += buffer->elements();
  }
  if (elements <= kMostElements) return wanted;
  return bad_input("{} has {}, and a dump takes {}; {}write it to a file with --save", given.value,
                   counted(elements, "element"), format_count(kMostElements),
                   wanted.buffers.size() > 1 ? fmt::format("name fewer chips, as in 0={}, or ", given.value) : "");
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
  if (job.sources[0].pallas) {
    if (computes_values) spoil_unwritten(job.sources[0]);
    fill_operands(*job.sources[0].pallas, computes_values);
    return;
  }
  for (const RunJob::Given& given : job.fills) fill(*find_array(job, given.name), given.array->values);
}

void PodValues::fill(const NamedArray& named, std::span<const double> values) {
  const std::int64_t each = named.buffer->elements();
  std::int64_t first = 0;
  for (const ChipId chip : job_->network().live_chips()) {
    for (const CoreId core : Ids<CoreId>(copies_of(job_->sources[0].program, *named.buffer))) {
      if (job_->tasks[chip].program == 0) memories_[chip].write(*named.buffer, 0, values.subspan(first, each), core);
      if (std::ssize(values) > each) first += each;
    }
  }
}

// On a chip, outputs and VMEM start with whatever was there. NaN shows where a kernel relies on that.
void PodValues::spoil_unwritten(const LoadedSource& source) {
  const auto has = [](const std::vector<int>& buffers, int one) {
    return std::count(buffers.begin(), buffers.end(), one) > 0;
  };
  for (int index = 0; index < count_of(source.program.buffers); ++index) {
    const core::Buffer& buffer = source.program.buffers[index];
    const bool is_real = buffer.element == core::Element::kF32 || buffer.element == core::Element::kBf16;
    if (buffer.line == 0 || !is_real || has(source.pallas->operand_buffers, index)) continue;
    for (const ChipId chip : job_->network().live_chips())
      memories_[chip].fill(buffer, core::Fill{index, core::Fill::Pattern::kRepeat, {std::nan("")}});
  }
}

// A program for one device runs on every chip alike.
void PodValues::fill_operands(const pallas::Kernel& kernel, bool computes_values) {
  const std::vector<ChipId> chips = kernel.chips.size() > 1 ? kernel.chips : job_->network().live_chips();
  for (int index = 0; index < count_of(kernel.call.operands); ++index) {
    const pallas::Array& array = kernel.call.operands[index];
    std::span<const double> values = array.constant;
    for (const RunJob::Given& given : job_->fills) values = given.name == array.name ? given.array->values : values;
    const bool steers = std::count(kernel.steering_operands.begin(), kernel.steering_operands.end(), index) > 0;
    for (int device = 0; device < count_of(chips) && !values.empty() && (steers || computes_values); ++device) {
      write_part(array, device % count_of(kernel.chips), values,
                 job_->sources[0].program.buffers[kernel.operand_buffers[index]],
                 memories_[chips[device]].of(core::Space::kHbm, {}));
    }
  }
}

// Of what several devices hold, the first one's copy counts.
NumberArray PodValues::array(const NamedArray& named) const {
  NumberArray array{named.shape, {}, named.is_real() ? "float32" : named.dtype};
  if (named.array != nullptr) {
    array.values.resize(pallas::product_of(named.shape));
    const std::vector<ChipId>& chips = job_->sources[0].pallas->chips;
    for (int device = count_of(chips) - 1; device >= 0; --device)
      read_part(*named.array, device, array.values, *named.buffer, memories_[chips[device]].of(core::Space::kHbm, {}));
    return array;
  }
  for (const ChipId chip : job_->network().live_chips()) {
    for (const CoreId core : Ids<CoreId>(copies_of(job_->sources[0].program, *named.buffer))) {
      const std::vector<double> own = memories_[chip].read(*named.buffer, core, 0, named.buffer->elements());
      array.values.insert(array.values.end(), own.begin(), own.end());
    }
  }
  return array;
}

RunResult::ValueCheck PodValues::check_expected(std::optional<double> tolerance) const {
  const LoadedSource& source = job_->sources[0];
  kernels::ValueCheck check;
  for (const RunJob::Given& given : job_->expectations) {
    const NamedArray named = *find_array(*job_, given.name);
    const std::vector<double>& expected = given.array->values;
    const bool is_coarse = named.dtype == "bfloat16" || (source.pallas && source.pallas->rounds_to_bf16);
    double largest = 0;
    for (const double value : expected) largest = std::max(largest, std::isfinite(value) ? std::abs(value) : 0);
    const double limit = largest * tolerance.value_or(!named.is_real() ? 0 : is_coarse ? 1e-2 : 1e-4);
    const std::vector<double> got = array(named).values;
    for (std::int64_t index = 0; index < std::ssize(got); ++index) {
      const double right = expected[index % std::ssize(expected)];
      if (std::isnan(right)) continue;
      const double rounded = named.is_real() ? static_cast<float>(right) : right;
      check.compare(got[index] == rounded ? 0 : got[index], got[index] == rounded ? 0 : rounded, limit,
                    [&] { return element_name(named, index); });
    }
  }
  return {check.checked, check.wrong, check.first_wrong, RunResult::ValueCheck::Against::kFiles};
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

void PodValues::compare_results(const PodValues& right, kernels::ValueCheck& check) const {
  for (const pallas::Array& result : job_->sources[0].pallas->call.results) {
    if (result.name.empty()) continue;
    const NamedArray named = *find_array(*job_, result.name);
    const std::vector<double> got = array(named).values;
    const std::vector<double> expected = right.array(named).values;
    for (std::int64_t index = 0; index < std::ssize(got); ++index)
      compare_exactly(got[index], expected[index], check, [&] { return element_name(named, index); });
  }
}

void PodValues::compare_buffers(const PodValues& right, kernels::ValueCheck& check) const {
  constexpr std::int64_t kBatch = 1 << 14;
  const auto compare = [&](ChipId chip, CoreId core, const core::Buffer& buffer) {
    for (std::int64_t first = 0; first < buffer.elements(); first += kBatch) {
      const std::int64_t offset = first * type_of(buffer.element).bytes;
      const std::int64_t count = std::min(kBatch, buffer.elements() - first);
      const std::vector<double> got = memories_[chip].read(buffer, core, offset, count);
      const std::vector<double> expected = right.memories_[chip].read(buffer, core, offset, count);
      for (std::int64_t i = 0; i < count; ++i) {
        compare_exactly(got[i], expected[i], check,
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
}

RunResult::ValueCheck PodValues::check_against(const PodValues& right, std::vector<core::Printed> printed,
                                               std::vector<core::Printed> rightly_printed) const {
  kernels::ValueCheck check;
  if (job_->sources[0].pallas) {
    compare_results(right, check);
  } else {
    compare_buffers(right, check);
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
  return {check.checked, check.wrong, check.first_wrong, RunResult::ValueCheck::Against::kSparedRun};
}

void PodValues::add_dumps(const WantedDump& wanted, std::vector<RunResult::Dump>& dumps) const {
  if (wanted.array) dumps.push_back({wanted.array->name, array(*wanted.array).values});
  for (const auto& [chip, buffer] : wanted.buffers) {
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
