#include "sim/studies/run/run_arrays.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "base/files/number_file.h"
#include "base/text.h"
#include "programs/pallas/arrays.h"

namespace podsim::sim {
namespace {

using Shared = std::shared_ptr<const NumberArray>;

std::vector<NamedArray> arrays_of(const LoadedSource& source) {
  const pallas::Kernel& kernel = *source.pallas;
  std::vector<NamedArray> all;
  for (const auto& [arrays, buffers] :
       {std::pair(&kernel.call.operands, &kernel.operand_buffers), {&kernel.call.results, &kernel.result_buffers}}) {
    for (size_t index = 0; index < arrays->size(); ++index) {
      const pallas::Array& array = (*arrays)[index];
      const std::string dtype = array.dtype == pallas::Dtype::kF32 ? "float32"
                                : array.dtype == pallas::Dtype::kBf16
                                    ? "bfloat16"
                                    : fmt::format("{}{}", array.is_unsigned ? "u" : "", name_of(array.dtype));
      if (!array.name.empty())
        all.push_back({array.name,
                       dtype,
                       {array.shape.begin(), array.shape.end()},
                       &source.program.buffers[(*buffers)[index]],
                       &array});
    }
  }
  return all;
}

Status check_holds(const NamedArray& named, double value) {
  if (named.array == nullptr) return check_fits(named.buffer->element, value);
  if (named.is_real() ||
      decode(named.array->dtype, named.array->is_unsigned, encode(named.array->dtype, value)) == value)
    return ok();
  return bad_input("{} does not fit {}; give whole numbers in its range", value, named.dtype);
}

// A buffer of assembly takes any shape that has the elements of one copy, or of all.
Status check_agrees(const NamedArray& named, const NumberArray& array) {
  const bool is_widened = named.dtype == "bfloat16" && array.dtype == "float32";
  if (!array.dtype.empty() && array.dtype != named.dtype && !is_widened) {
    return bad_input("it holds {}, and {} is {}; convert it with astype(np.{})", array.dtype, named.name, named.dtype,
                     named.is_real() ? "float32" : named.dtype);
  }
  const bool is_lone_number = named.shape.empty() && array.values.size() == 1;
  if (named.array != nullptr && array.shape != named.shape && !is_lone_number) {
    return bad_input(
        "its shape is ({}), and that of {} is ({}); give {}", fmt::join(array.shape, ", "), named.name,
        fmt::join(named.shape, ", "),
        named.array->shape == named.array->local_shape ? "that shape" : "the whole array, over all devices");
  }
  const std::int64_t count = std::ssize(array.values);
  if (named.array == nullptr && count != named.shape.back() && count != pallas::product_of(named.shape))
    return bad_input("{} has {}, and the array {}; give as many", named.name, counted(named.shape.back(), "element"),
                     count);
  for (size_t index = 0; array.dtype.empty() && index < array.values.size(); ++index)
    PODSIM_TRY(at(named.name, check_holds(named, array.values[index])));
  return ok();
}

Result<Shared> read_values(Context& context, const NamedArray& named, const std::string& file) {
  if (context.files().is_array(file)) {
    PODSIM_ASSIGN(Shared array, context.files().read_array(file));
    const Status agrees = check_agrees(named, *array);
    PODSIM_TRY(context.files().array_given_as(file) != nullptr ? agrees : at(file, agrees));
    return array;
  }
  PODSIM_ASSIGN(LineReader lines, context.files().open(file));
  const auto holds = [&](double value) { return check_holds(named, value); };
  const std::int64_t count = named.array != nullptr ? pallas::product_of(named.shape) : named.shape.back();
  PODSIM_ASSIGN(std::vector<double> values, read_numbers(std::move(lines), count, named.name, holds, context.warnings));
  return std::make_shared<const NumberArray>(NumberArray{.values = std::move(values)});
}

bool has_given(const std::vector<RunJob::Given>& all, const std::string& name) {
  return std::any_of(all.begin(), all.end(), [&](const RunJob::Given& given) { return given.name == name; });
}

Status read_all(Context& context, const RunJob& job, const std::vector<RunSpec::ArrayFile>& files, const char* key,
                std::vector<RunJob::Given>& all) {
  for (const auto& [buffer, file] : files) {
    PODSIM_ASSIGN(const NamedArray named, about(key, find_array(job, buffer)));
    if (has_given(all, named.name)) return about(key, given_twice(named.name));
    if (&all == &job.fills && named.array != nullptr && named.name.starts_with("result"))
      return bad_option(key, "{} is an output, which starts empty or as the input that it aliases; name an input",
                        named.name);
    Result<Shared> values = read_values(context, named, file);
    if (!values.ok()) return context.files().is_array(file) ? about(key, values.status()) : values.status();
    all.push_back({named.name, *std::move(values)});
  }
  return ok();
}

Status check_saves(const RunSpec& spec, const RunJob& job) {
  const auto place_of = [](const std::string& file) {
    std::error_code unknown;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, unknown), unknown);
  };
  std::vector<std::filesystem::path> taken;
  for (const auto* files : {&spec.fills, &spec.expectations}) {
    for (const RunSpec::ArrayFile& one : *files) taken.push_back(place_of(one.file));
  }
  for (const auto& [buffer, file] : spec.saves) {
    PODSIM_TRY(find_array(job, buffer).status());
    if (std::find(taken.begin(), taken.end(), place_of(file)) != taken.end())
      return bad_input("this run already uses {}; name another file", file);
    taken.push_back(place_of(file));
    PODSIM_TRY(OutputFile::check(file, npy_kind()));
  }
  return ok();
}

Status check_inputs_given(const RunSpec& spec, const RunJob& job, Warnings& warnings) {
  const pallas::Kernel& kernel = *job.sources[0].pallas;
  std::vector<std::string> zeros;
  for (int index = 0; index < count_of(kernel.call.operands); ++index) {
    const pallas::Array& array = kernel.call.operands[index];
    if (array.name.empty() || has_given(job.fills, array.name)) continue;
    if (std::count(kernel.steering_operands.begin(), kernel.steering_operands.end(), index) > 0) {
      return bad_input(
          "{}: the kernel's branches or addresses depend on {}, which is {}; give it with --fill {}=FILE.npy",
          kernel.call.place, array.name, array.type_text(), array.name);
    }
    zeros.push_back(array.name);
  }
  if (!zeros.empty() && !(spec.saves.empty() && spec.expectations.empty() && spec.dumps.empty()))
    warnings.push_back(fmt::format("there is no --fill for {}, so the results are those of zeros", listing(zeros)));
  return ok();
}

}  // namespace

int copies_of(const core::Program& program, const core::Buffer& buffer) {
  return buffer.space >= core::Space::kVmem ? program.cores : 1;
}

Result<NamedArray> find_array(const RunJob& job, std::string_view name) {
  const LoadedSource& source = job.sources[0];
  if (source.pallas) {
    const std::vector<NamedArray> all = arrays_of(source);
    if (const Result<const NamedArray*> found = find_named(all, "array", name); found.ok()) return **found;
    return bad_input("the kernel has no array {}; it has {}", quote(name), listing(names_of(all), "and"));
  }
  PODSIM_ASSIGN(const core::Buffer* buffer, declared_buffer(source.program, name));
  NamedArray named{
      buffer->name, std::array{"float32", "int32", "bfloat16", "int8"}[static_cast<int>(buffer->element)], {}, buffer};
  for (const int copies : {count_of(job.network().live_chips()), copies_of(source.program, *buffer)}) {
    if (copies > 1) named.shape.push_back(copies);
  }
  named.shape.push_back(buffer->elements());
  return named;
}

Status read_arrays(const RunSpec& spec, Context& context, RunJob& job) {
  if (spec.tolerance && spec.expectations.empty())
    return bad_option("tolerance", "it goes with --expect; add that, or leave it out");
  PODSIM_TRY(read_all(context, job, spec.fills, "fill", job.fills));
  PODSIM_TRY(read_all(context, job, spec.expectations, "expect", job.expectations));
  PODSIM_TRY(about("save", check_saves(spec, job)));
  return job.sources[0].pallas ? check_inputs_given(spec, job, context.warnings) : ok();
}

bool fills_vectors(const RunJob& job) {
  const std::optional<pallas::Kernel>& kernel = job.sources[0].pallas;
  return std::any_of(job.fills.begin(), job.fills.end(), [&](const RunJob::Given& given) {
    const auto is_given = [&](int operand) { return kernel->call.operands[operand].name == given.name; };
    return !kernel || std::none_of(kernel->steering_operands.begin(), kernel->steering_operands.end(), is_given);
  });
}

}  // namespace podsim::sim
