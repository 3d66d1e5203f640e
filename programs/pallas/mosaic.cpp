#include "programs/pallas/mosaic.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <filesystem>

#include "base/files/text_file.h"
#include "base/limits.h"
#include "base/text.h"

namespace podsim::pallas {
namespace {

using bytecode::Attribute;

Result<Dtype> dtype_named(std::string_view name) {
  static const std::map<std::string_view, Dtype> kDtypes{{"i1", Dtype::kBool},
                                                         {"i8", Dtype::kInt8},
                                                         {"i16", Dtype::kInt16},
                                                         {"i32", Dtype::kInt32},
                                                         {"index", Dtype::kInt32},
                                                         {"bf16", Dtype::kBf16},
                                                         {"f32", Dtype::kF32},
                                                         {"!tpu.semaphore", Dtype::kSemaphore},
                                                         {"!tpu.dma_semaphore", Dtype::kSemaphore}};
  if (!kDtypes.contains(name)) return unsupported_dtype(name);
  return kDtypes.at(name);
}

Result<core::Space> space_named(std::string_view text) {
  const std::string_view name = text.substr(text.find('<') + 1, text.find_first_of(",>") - text.find('<') - 1);
  if (name == "any" || name == "semaphore_mem") return core::Space::kHbm;
  const auto found = std::find(core::kSpaceNames.begin(), core::kSpaceNames.end(), name);
  if (found == core::kSpaceNames.end())
    return bad_input("a TensorCore has no memory {}; use HBM, VMEM or SMEM", quote(name));
  return static_cast<core::Space>(found - core::kSpaceNames.begin());
}

Result<Type> converted_type(const bytecode::Module& module, const bytecode::Type& stored) {
  constexpr int kMostDimensions = 16;
  constexpr double kMostTiles = 1 << 14;
  constexpr double kMostElements = 0x1p42;
  const bool is_scalar = stored.kind == bytecode::Type::Kind::kScalar;
  const bool is_vector = stored.kind == bytecode::Type::Kind::kVector;
  Type type{is_scalar ? Type::Form::kScalar : is_vector ? Type::Form::kVector : Type::Form::kRef};
  PODSIM_ASSIGN(type.dtype, dtype_named(is_scalar ? stored.name : module.types[stored.element].name));
  if (type.form == Type::Form::kRef) {
    PODSIM_ASSIGN(type.space, space_named(module.text(stored.memory_space)));
  } else if (type.dtype == Dtype::kSemaphore) {
    return bad_input("a semaphore is no value");
  }
  double size = 1;
  for (const std::int64_t extent : stored.shape) {
    const bool is_dynamic = extent == bytecode::kDynamic && !is_vector;
    const size_t from_end = stored.shape.size() - type.shape.size();
    if ((!is_dynamic && (extent < 1 || extent > INT32_MAX)) || stored.shape.size() > kMostDimensions)
      return bad_input("a shape is empty, or has over {} dimensions, or one of over 2^31 elements", kMostDimensions);
    type.shape.push_back(is_dynamic ? -1 : extent);
    const int tile = !is_vector || from_end > 2 ? 1 : from_end == 1 ? core::kLanes : core::kSublanes;
    size *= is_dynamic ? 1 : static_cast<double>(ceil_div(extent, tile));
  }
  if (size <= (is_vector ? kMostTiles : kMostElements)) return type;
  return bad_input("a value of {} is far larger than {}; use smaller blocks", shape_text(type.shape),
                   is_vector ? "VMEM" : "HBM");
}

std::vector<std::string> lines_of_python(std::string_view file, const std::string& program_path) {
  const std::filesystem::path named(file);
  for (const std::filesystem::path& path :
       {named, std::filesystem::path(program_path).replace_filename(named.filename())}) {
    std::error_code missing;
    if (path.extension() != ".py" || !std::filesystem::is_regular_file(path, missing)) continue;
    std::vector<std::string> lines;
    for (Result<LineReader> reader = LineReader::open(path.string()); reader.ok() && reader->next().value_or(false);)
      lines.emplace_back(reader->line());
    return lines;
  }
  return {};
}

std::string printable(std::string text) {
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, ' ');
  return text;
}

}  // namespace

Result<Mosaic> Mosaic::read(std::string bytes) {
  Mosaic mosaic;
  PODSIM_ASSIGN(mosaic.module_, bytecode::read_bytecode(std::move(bytes)));
  const bytecode::Module& module = mosaic.module_;
  mosaic.version_ = module.number(module.find(module.root.attributes, "stable_mosaic.version")).value_or(0);
  if (mosaic.version_ < kOldestVersion || mosaic.version_ > kNewestVersion) {
    return bad_input(
        "it is in version {} of Mosaic, and podsim reads {} to {}; lower it with JAX 0.9 or 0.10 on a computer without "
        "a TPU",
        mosaic.version_, kOldestVersion, kNewestVersion);
  }
  for (const bytecode::Type& type : module.types) mosaic.types_.push_back(converted_type(module, type));
  for (; module.root.regions.size() == 1 && mosaic.kernel_ < module.root.regions[0].ops.size(); ++mosaic.kernel_) {
    const bytecode::Op& op = mosaic.kernel();
    if (op.regions.size() != 1 || module.find(op.attributes, "scratch_operands") == bytecode::kAbsent) continue;
    if (module.text(module.find(op.attributes, "tpu.core_type")).find("<sc") == std::string_view::npos) return mosaic;
    return bad_input("it is for a SparseCore, and podsim runs only TensorCores");
  }
  return bad_input("its module holds no kernel");
}

const bytecode::Op* Mosaic::function(std::string_view name) const {
  for (const bytecode::Op& op : module_.root.regions[0].ops) {
    if (op.regions.size() == 1 && module_.text(module_.find(op.attributes, "sym_name")) == name) return &op;
  }
  return nullptr;
}

Mosaic::Origin Mosaic::innermost(int location) const {
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    const Attribute& place = module_.attribute(location);
    if (place.kind == Attribute::Kind::kFileLine) return {module_.text(place.items[0]), place.numbers[0]};
    if (place.kind != Attribute::Kind::kCallSite && place.kind != Attribute::Kind::kNamedPlace) break;
    location = place.items[place.kind == Attribute::Kind::kCallSite ? 0 : 1];
  }
  return {};
}

// Newer JAX lowers alike ops once, and inlines that for each of them. The callee is then the first of those, and the
// caller is the op itself. The name of an op that was inlined has a slash.
Mosaic::Origin Mosaic::origin_of(const bytecode::Op& op) const {
  const Attribute* place = &module_.attribute(op.location);
  std::string_view name;
  for (int depth = 0; depth < 2 && place->kind == Attribute::Kind::kNamedPlace; ++depth) {
    name = module_.text(place->items[0]);
    place = &module_.attribute(place->items[1]);
  }
  const size_t slash = name.rfind('/');
  if (version_ == kOldestVersion || !op.regions.empty() || slash == std::string_view::npos)
    return innermost(op.location);
  if (place->kind == Attribute::Kind::kCallSite) return innermost(place->items[1]);
  // A caller whose place is not known has been dropped, and the name is then doubled.
  return name.substr(0, slash).ends_with(name.substr(slash + 1)) ? Origin{} : innermost(op.location);
}

SourceLines::SourceLines(const Mosaic& mosaic, const std::string& program_path, const std::string& call_place,
                         core::Program& program)
    : mosaic_(&mosaic), program_(&program) {
  constexpr std::int64_t kHighestKept = 100'000;
  Mosaic::Origin first;
  for (const bytecode::Op* op : {&mosaic.kernel(), &mosaic.module().root}) {
    for_each_op(*op, [&](const bytecode::Op& inner) {
      const Mosaic::Origin origin = mosaic.origin_of(inner);
      if (origin.line > 0) numbers_[origin] = 0;
      if (first.line <= 0) first = origin;
    });
  }
  std::map<std::string_view, std::vector<std::string>> texts;
  for (const bool keeps_number : {true, false}) {
    for (auto& [origin, number] : numbers_) {
      if (keeps_number != (origin.file == first.file && origin.line <= kHighestKept)) continue;
      number = keeps_number ? static_cast<int>(origin.line) : count_of(program.lines) + 1;
      program.lines.resize(number);
      program.origins.resize(number);
      if (!texts.contains(origin.file)) texts[origin.file] = lines_of_python(origin.file, program_path);
      if (origin.line <= count_of(texts[origin.file]))
        program.lines.back() = printable(texts[origin.file][origin.line - 1]);
      program.origins.back() =
          printable(fmt::format("{}:{}", origin.file.substr(origin.file.find_last_of("/\\") + 1), origin.line));
    }
  }
  if (numbers_.empty())
    std::tie(program.lines, program.origins) = std::pair(std::vector{std::string()}, std::vector{call_place});
  first_line_ = numbers_.empty() ? 1 : numbers_.at(first);
}

int SourceLines::line_of(const bytecode::Op& op) const {
  const auto found = numbers_.find(mosaic_->origin_of(op));
  return found == numbers_.end() ? 0 : found->second;
}

int SourceLines::add(int beside, const std::string& doing) {
  program_->origins.push_back(std::string(origin(beside)));
  program_->lines.push_back(fmt::format("(the runtime {})", doing));
  return count_of(program_->lines);
}

}  // namespace podsim::pallas
