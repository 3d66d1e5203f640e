#include "programs/kernels/kernel.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/format.h"
#include "base/job.h"
#include "base/quantities.h"
#include "base/random.h"
#include "base/text.h"

namespace podsim::kernels {
namespace {

constexpr std::int64_t kBatch = 4096;  // elements

Status refusal(const std::string& key, const Status& status) { return concerning(key, at(key, status)); }

template <interconnect::CollectiveKind op>
KernelKind lowered() {
  const auto generate = [](const Target& target, const Arguments& arguments) {
    return collective_kernel(op, target, arguments);
  };
  return {operation(op).name, "bytes=64MiB algorithm=auto cores=2 mesh= axis=", operation(op).meaning, generate};
}

}  // namespace

std::span<const KernelKind> kernel_kinds() {
  using interconnect::CollectiveKind;
  static const std::array kKernels{
      KernelKind{"copy", "from=hbm to=vmem bytes=1MiB count=1 cores=1",
                 "Each core starts DMAs together, and waits for all", copy_kernel},
      KernelKind{"stream", "bytes=16MiB tile=256KiB buffers=2 cores=1", "y = 2x + 1 on f32, from HBM to HBM",
                 stream_kernel},
      KernelKind{"matmul", "m=2048 n=2048 k=2048 dtype=bf16 out=f32 a=hbm b=hbm cores=2",
                 "A tiled, pipelined product, into HBM", matmul_kernel},
      KernelKind{"random",
                 "instructions=100000 scalar=2 vector=4 load=2 store=1 transcendental=1 xlu=0 mxu=1 dma=0 cores=1",
                 "A stream with that mix, drawn with --seed", random_kernel},
      KernelKind{"ping-pong", "to=1 bytes=1MiB reply=data",
                 "VMEM to VMEM from chip 0; back comes all of it, or a signal", ping_pong_kernel},
      KernelKind{"barrier", "", "Each chip signals all, and waits for all", barrier_kernel},
      KernelKind{"transfers", "pairs=0-1,0-3 bytes=1MiB", "A barrier, then a DMA for each pair, in that order",
                 transfers_kernel},
      lowered<CollectiveKind::kAllReduce>(),
      lowered<CollectiveKind::kAllGather>(),
      lowered<CollectiveKind::kReduceScatter>(),
      lowered<CollectiveKind::kAllToAll>(),
      lowered<CollectiveKind::kBroadcast>(),
      lowered<CollectiveKind::kPermute>(),
      KernelKind{"ring-all-reduce", "bytes=1MiB", "The textbook ring, in VMEM, with a credit for each step",
                 ring_all_reduce_kernel},
      KernelKind{"all-gather-matmul", "m=512 n=4096 k=1024 dtype=bf16 cores=2 overlap=yes",
                 "Multiplies each chip's m rows while the next go round a ring", all_gather_matmul_kernel},
  };
  return kKernels;
}

Result<Arguments> arguments_for(const KernelKind& kind, const Machine& machine,
                                const std::map<std::string, std::string>& given, std::uint64_t seed) {
  std::map<std::string, std::string> values;
  std::vector<std::string> keys;
  for (const std::string_view pair : words(kind.defaults)) {
    const std::vector<std::string_view> parts = split(pair, '=');
    values[keys.emplace_back(parts[0])] = parts[0] == "cores" && machine.cores == 1 ? "1" : parts[1];
  }
  std::set<std::string> seen;
  for (const auto& [key, value] : given) {
    if (!seen.insert(lower(key)).second) return given_twice(key);
    if (!values.contains(lower(key)))
      return concerning(key, unknown_name(fmt::format("{} argument", kind.name), key, keys));
    values[lower(key)] = value;
  }
  return Arguments(std::move(values), seed);
}

Result<std::int64_t> Arguments::bytes(const std::string& key) const {
  const Result<Bytes> size = parse_bytes(text(key));
  if (!size.ok()) return refusal(key, size.status());
  return size->value;
}

Result<std::int64_t> Arguments::count(const std::string& key, std::int64_t least, std::int64_t most) const {
  const double number = to_number(text(key)).value_or(-1);  // so that 1e6 is a count too
  if (number >= static_cast<double>(least) && number <= static_cast<double>(most) && number == std::floor(number))
    return std::llround(number);
  const Result<std::int64_t> count = parse_integer(text(key), least, most);
  return count.ok() ? count : refusal(key, count.status());
}

Result<bool> Arguments::either(const std::string& key, const std::string& first, const std::string& second) const {
  if (same_name(text(key), first) || same_name(text(key), second)) return same_name(text(key), first);
  return refusal(key, unknown_name("value", text(key), {first, second}));
}

const core::Buffer& Buffers::named(std::string_view name) const {
  const auto found = find_named(program_->buffers, "buffer", name);
  PODSIM_CHECK(found.ok());
  return **found;
}

void Buffers::write(std::string_view name, std::int64_t first_element, std::span<const double> values) {
  const core::Buffer& buffer = named(name);
  memories_->write(buffer, first_element * type_of(buffer.element).bytes, values);
}

std::vector<double> Buffers::read(std::string_view name, std::int64_t first_element, std::int64_t count,
                                  CoreId core) const {
  const core::Buffer& buffer = named(name);
  return memories_->read(buffer, core, first_element * type_of(buffer.element).bytes, count);
}

void Buffers::generate(std::string_view name, std::int64_t first_element, std::int64_t count,
                       absl::FunctionRef<double(std::int64_t)> value) {
  std::vector<double> values;
  for (std::int64_t done = 0; done < count; done += kBatch) {
    values.resize(std::min(kBatch, count - done));
    stop_if_cancelled();
    for (int i = 0; i < count_of(values); ++i) values[i] = value(done + i);
    write(name, first_element + done, values);
  }
}

void Buffers::compare(std::string_view name, std::int64_t first_element, std::int64_t count,
                      absl::FunctionRef<double(std::int64_t)> expected, ValueCheck& check) const {
  for (std::int64_t done = 0; done < count; done += kBatch) {
    const std::vector<double> values = read(name, first_element + done, std::min(kBatch, count - done));
    stop_if_cancelled();
    for (int i = 0; i < count_of(values); ++i)
      check.compare(values[i], expected(done + i), 0,
                    [&] { return fmt::format("{}[{}]", name, first_element + done + i); });
  }
}

Status check_fits(const Machine& machine, core::Space space, double bytes, std::string_view remedy) {
  const Bytes size = size_of(machine, space);
  if (bytes <= static_cast<double>(size.value)) return ok();
  return bad_input("it needs {} of {}, and {} has {}; {}", format_bytes(bytes), title_of(space), machine.name,
                   format_bytes(size), remedy);
}

void note_granules(Kernel& kernel, std::int64_t asked, std::int64_t padded) {
  if (padded > asked)
    kernel.notes.push_back(
        fmt::format("Each DMA is padded to {} bytes, a whole number of granules.", format_count(padded)));
}

double input_value(std::uint64_t seed, std::int64_t index) {
  return 2 * Random(Random(seed).next() + index).fraction() - 1;
}

}  // namespace podsim::kernels
