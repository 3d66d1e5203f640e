#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/kernels.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/studies/shard/shard.h"

namespace podsim::report {
namespace {

using sim::ShardResult;

constexpr size_t kMostRows = 12;

Field layout_field(std::string key, const ShardResult::Layout& layout) {
  return list_of(std::move(key), layout, [](const std::vector<std::string>& axes) { return field("", axes); });
}

Field tensor_record(const ShardResult::Tensor& tensor) {
  Fields fields{number_list("shape", tensor.shape),      field("dtype", tensor.dtype),
                field("annotated", tensor.is_annotated), layout_field("sharding", tensor.sharding),
                field("unreduced", tensor.unreduced),    number_list("local_shape", tensor.local_shape),
                field("local_bytes", tensor.local_bytes)};
  if (tensor.mesh != "mesh") fields.push_back(field("mesh", tensor.mesh));
  return record("", std::move(fields));
}

Field mesh_record(std::string key, const ShardResult::Mesh& mesh) {
  const auto axis = [](const auto& one) {
    return group("", Field::Kind::kValues, {field("", one.first), field("", one.second)});
  };
  return record(std::move(key), {field("name", mesh.name), list_of("axes", mesh.axes, axis),
                                 number_list("device_ids", mesh.device_ids)});
}

Field collective_record(const ShardResult::Collective& row) {
  return record("",
                {field("kind", row.kind), field("line", row.line), field("dtype", row.dtype),
                 field("operand_elements", row.operand_elements), field("result_elements", row.result_elements),
                 field("group_size", row.group_size), field("pairs", row.pairs), field("trip_count", row.trips),
                 field("in_branch", row.is_in_branch), field("axes", row.axes), field("bytes_sent", row.bytes_sent),
                 field("time_s", row.time), field("algorithm", row.time ? std::optional(row.algorithm) : std::nullopt),
                 field("reason", row.reason), field("advice", row.advice), field("source", row.source)});
}

Field signature_table(const ShardResult& result) {
  Fields rows;
  for (const auto& [noun, tensors] : {std::pair("argument", &result.arguments), {"result", &result.results}}) {
    for (size_t index = 0; index < std::min(tensors->size(), kMostRows); ++index) {
      const ShardResult::Tensor& tensor = (*tensors)[index];
      const char* shown = result.was_partitioned ? "" : "sharding";
      rows.push_back(
          record("", {line("tensor", fmt::format("{} {}", noun, index)),
                      line("type", fmt::format("{}[{}]", tensor.dtype, fmt::join(tensor.shape, ", "))),
                      line(shown, tensor.text + (result.meshes.size() > 1 ? " on @" + tensor.mesh : "")),
                      line(result.was_partitioned ? "" : "by", tensor.is_annotated ? "annotation" : "propagation"),
                      line("on a device", format_bytes(tensor.local_bytes))}));
    }
  }
  return group("", Field::Kind::kRows, std::move(rows));
}

// The dearest, in the order of the program.
Field collective_table(const ShardResult& result, std::vector<const ShardResult::Collective*> shown) {
  const auto cost = [](const ShardResult::Collective* row) {
    return row->times * (row->time ? row->time->value : row->bytes_sent);
  };
  std::stable_sort(shown.begin(), shown.end(), [&](auto* a, auto* b) { return cost(a) > cost(b); });
  shown.resize(std::min(shown.size(), kMostRows));
  std::sort(shown.begin(), shown.end());
  const bool has_sources = std::any_of(shown.begin(), shown.end(), [](auto* row) { return !row->source.empty(); });
  Fields rows;
  for (const ShardResult::Collective* row : shown) {
    const std::string among = !row->axes.empty() ? fmt::format("{}", fmt::join(row->axes, ", "))
                              : row->pairs       ? counted(*row->pairs, "pair")
                                                 : counted(row->group_size.value_or(1), "device");
    rows.push_back(record("", {field("", row->line).shown("line", std::to_string(row->line)),
                               line(has_sources ? "in Python" : "", row->source), line("collective", row->kind),
                               line("over", among), line("of", format_bytes(row->operand_bytes)),
                               field("", row->trips).shown("times", row->trips ? format_count(*row->trips) : "?"),
                               field("", row->time).shown(result.slice ? "each takes" : ""),
                               line(result.was_partitioned ? "" : "because", row->reason)}));
  }
  return group("", Field::Kind::kRows, std::move(rows));
}

// Each kind of avoidable gather once, with the place where it sends the most.
void add_advice(const std::vector<const ShardResult::Collective*>& rows, Document& document) {
  std::map<std::string, const ShardResult::Collective*> dearest;
  for (const ShardResult::Collective* row : rows) {
    const ShardResult::Collective*& known = dearest[row->advice];
    if (known == nullptr || row->bytes_sent * row->times > known->bytes_sent * known->times) known = row;
  }
  dearest.erase("");
  for (const auto& [advice, row] : dearest) {
    const std::string place = row->source.empty() ? fmt::format("Line {}", row->line) : row->source;
    document.notes.push_back(fmt::format("{}: {}", place, advice));
  }
}

Fields total_fields(const ShardResult& result) {
  double bytes = 0;
  Seconds time;
  for (const ShardResult::Collective& row : result.collectives) {
    bytes += row.bytes_sent * row.times;
    time = time + row.time.value_or(Seconds{}) * row.times;
  }
  for (const sim::KernelTime& kernel : result.kernels) bytes += kernel.bytes_sent * kernel.calls;
  const auto flops = [](const char* key, const char* label, double count) {
    return field(key, count).shown(count > 0 ? label : "", format_si(count, "FLOP"));
  };
  return {flops("dot_flops_per_device", "Each device multiplies", result.dot_flops),
          flops("convolution_flops_per_device", "Each device convolves", result.convolution_flops),
          field("bytes_sent_per_device", bytes)
              .shown("Each device sends", format_bytes(bytes))
              .remark(counted(count_of(result.collectives), "collective")),
          field("collective_time_s", result.slice ? std::optional(time) : std::nullopt)
              .shown(result.slice ? "One after another, they take" : "")};
}

Fields detail_fields(const ShardResult& result) {
  const auto value = [](const ShardResult::Value& own) {
    const auto variant = [](const auto& layouts) {
      return list_of("", layouts, [](const ShardResult::Layout& layout) { return layout_field("", layout); });
    };
    return record("", {field("line", own.line), field("op", own.op), list_of("variants", own.variants, variant)});
  };
  Fields others;
  for (size_t index = 1; index < result.meshes.size(); ++index)
    others.push_back(mesh_record(result.meshes[index].name, result.meshes[index]));
  Fields fields{field("num_devices", result.devices),
                result.meshes.empty() ? Field{.key = "mesh"} : mesh_record("mesh", result.meshes[0]),
                group("other_meshes", Field::Kind::kMap, others),
                list_of("arguments", result.arguments, tensor_record),
                list_of("results", result.results, tensor_record),
                list_of("loops", result.loops,
                        [](const ShardResult::Loop& loop) {
                          return record("", {field("line", loop.line), field("trip_count", loop.trips)});
                        }),
                list_of("why", result.explanations, [](const auto& own) {
                  return record("", {field("value", own.value), field("steps", own.steps)});
                })};
  fields.push_back(list_of("values", result.values, value));
  return fields;
}

Document describe_shard(const ShardResult& result) {
  const sim::ShardSpec& spec = result.spec;
  Document document =
      start("shard", result.context,
            {field("file", spec.file),
             field("propagation", std::string(sim::ShardSpec::kPropagationNames[static_cast<int>(spec.propagation)])),
             field("conservative", spec.conservative),
             field("topology", result.slice ? std::optional(result.slice->name) : std::nullopt),
             field("routing", result.routing), field("mesh", layout_text(spec.mesh))});
  document.figures = {"bytes_sent_per_device", "collective_time_s"};
  std::vector<std::string> axes;
  for (const auto& [name, size] : result.meshes.empty() ? ShardResult::Mesh{}.axes : result.meshes[0].axes)
    axes.push_back(fmt::format("{}={}", name, size));
  document.title = fmt::format("{} on {}{}{}", spec.file, counted(result.devices, "device"),
                               result.was_partitioned ? ", already partitioned"
                               : axes.empty()         ? ""
                                                      : fmt::format(" ({})", fmt::join(axes, ", ")),
                               result.slice ? ", laid on " + slice_words(*result.slice) : "");
  std::vector<const ShardResult::Collective*> shown;
  for (const ShardResult::Collective& row : result.collectives) {
    if (!spec.why || spec.why == row.line) shown.push_back(&row);
  }
  append(document.fields, total_fields(result));
  append(document.fields, detail_fields(result));
  add_main_table(document, list_of("collectives", result.collectives, collective_record));
  for (const ShardResult::Explanation& explanation : result.explanations) {
    document.fields.push_back(heading(explanation.value));
    for (const std::string& step : explanation.steps) document.fields.push_back(verbatim("  " + step));
  }
  if (!spec.why) document.fields.push_back(signature_table(result));
  document.fields.push_back(collective_table(result, shown));
  add_kernels(result.kernels, result.slice.has_value(), document);
  add_advice(shown, document);
  if (shown.size() > kMostRows || (!spec.why && std::max(result.arguments.size(), result.results.size()) > kMostRows))
    document.notes.push_back(
        fmt::format("Only the first {0} arguments and results and the {0} dearest collectives are shown; --json has "
                    "all, and --csv all collectives.",
                    kMostRows));
  if (std::any_of(result.loops.begin(), result.loops.end(), [](const ShardResult::Loop& loop) { return !loop.trips; }))
    document.notes.emplace_back(kUnknownTripsNote);
  if (result.slice && result.meshes.empty() && spec.mesh.empty()) document.notes.emplace_back(kNoMeshNote);
  return document;
}

}  // namespace

Command shard_command() { return command_of<sim::ShardSpec, describe_shard>(); }

}  // namespace podsim::report
