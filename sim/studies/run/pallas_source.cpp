#include "sim/studies/run/pallas_source.h"

#include "base/text.h"
#include "programs/mlir/cursor.h"
#include "programs/sharding/pipeline.h"
#include "sim/network/device_layout.h"

namespace podsim::sim {
namespace {

Result<const sharding::Op*> chosen_call(const std::string& path, const std::vector<const sharding::Op*>& calls,
                                        const std::optional<std::string>& chosen) {
  constexpr size_t kMostListed = 12;
  if (calls.empty()) {
    return bad_input(
        "{} calls no Pallas kernel; lower it for a TPU, with .trace(...).lower(lowering_platforms=(\"tpu\",)) and "
        "without "
        "interpret=True, or time it with `podsim step`",
        path);
  }
  std::vector<const sharding::Op*> meant;
  std::vector<std::string> all;
  for (int number = 0; number < count_of(calls); ++number) {
    const std::string name = pallas::kernel_name_of(*calls[number]);
    if (!chosen || same_name(*chosen, name) || to_integer(*chosen) == number) meant.push_back(calls[number]);
    if (all.size() < kMostListed)
      all.push_back(fmt::format("{} ({}, on line {})", number, name, calls[number]->spelling->line));
  }
  if (meant.size() == 1) return meant[0];
  if (calls.size() > kMostListed) all.push_back(fmt::format("one of {} more", calls.size() - kMostListed));
  if (!chosen)
    return bad_input("{} calls {}; choose with --kernel: {}", path, counted(count_of(calls), "Pallas kernel"),
                     listing(all));
  return bad_option("kernel", "{} is {} of {}; give {}", quote(*chosen),
                    meant.empty() ? "no kernel" : "several kernels", path, listing(all));
}

}  // namespace

bool is_jax_program(const std::string& name, std::string_view text) {
  return lower(name).ends_with(".mlir") || sharding::Cursor(text).sees("HloModule") ||
         (text.find("func.func") != std::string_view::npos && text.find("tensor<") != std::string_view::npos);
}

Result<LoadedSource> load_pallas(Context& context, const kernels::Target& target, const std::string& path,
                                 std::string text, const std::optional<std::string>& chosen) {
  PODSIM_ASSIGN(const sharding::Program program, sharding::read_inlined(path, std::move(text)));
  const pallas::CallFinder finder(program);
  PODSIM_ASSIGN(const sharding::Op* op, chosen_call(path, finder.ops(), chosen));
  PODSIM_ASSIGN(pallas::Call call, finder.describe(*op));
  if (program.devices > 1 && target.network->chip_count() == 1) {
    return bad_input("{} is for {}; give a slice of that many chips with --topology, from `podsim slices --chips {}`",
                     path, counted(program.devices, "device"), program.devices);
  }
  PODSIM_ASSIGN(DeviceLayout layout, at(path, lay_devices(*target.network, program, {}, context.warnings)));
  layout.chips.resize(program.devices);
  PODSIM_ASSIGN(pallas::Compiled compiled,
                pallas::compile(context.machine(), std::move(call), path, std::move(layout.chips)));
  double instructions = 1.0 * count_of(compiled.program.code) * target.chips();
  for (const std::int64_t bound : compiled.kernel.grid) instructions *= std::abs(static_cast<double>(bound));
  PODSIM_TRY(at(path, target.afford({instructions})));
  return LoadedSource{.pallas = std::move(compiled.kernel), .program = std::move(compiled.program)};
}

}  // namespace podsim::sim
