#include <nlohmann/json.hpp>

#include "report/document.h"

namespace podsim::report {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Field& field);

Json object_of(const Fields& fields) {
  Json object = Json::object();
  for (const Field& field : fields) {
    if (!field.key.empty()) object[field.key] = json_of(field);
  }
  return object;
}

Json json_of(const Field& field) {
  if (field.kind == Field::Kind::kRecord || field.kind == Field::Kind::kMap) return object_of(field.fields);
  if (field.kind == Field::Kind::kScalar) {
    const auto scalar = []<typename T>(const T& value) -> Json {
      if constexpr (std::is_same_v<T, std::monostate>) {
        return nullptr;
      } else {
        return value;
      }
    };
    return std::visit(scalar, field.value);
  }
  Json list = Json::array();
  for (const Field& item : field.fields) list.push_back(json_of(item));
  return list;
}

}  // namespace

std::string to_json(const Document& document) {
  Json object = object_of(document.fields);
  object["notes"] = document.notes;
  object["warnings"] = document.warnings;
  return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace podsim::report
