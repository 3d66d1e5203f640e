#include "programs/pallas/mosaic.h"

#include <algorithm>
#include <map>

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

}  // namespace podsim::pallas
