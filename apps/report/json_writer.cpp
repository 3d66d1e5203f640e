#include <nlohmann/json.hpp>
#include "apps/report/document.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using Json = nlohmann::ordered_json;

struct ScalarAsJson {
  Json operator()(std::monostate /*none*/) const { return nullptr; }
  Json operator()(const auto& value) const { return value; }
};

// It writes as it goes, since a tree of a whole sweep would take many times the memory of its text.
class JsonWriter {
 public:
  explicit JsonWriter(bool is_indented) : is_indented_(is_indented), line_start_(is_indented ? "\n" : "") {}

  void write_items(bool is_object, std::initializer_list<const Fields*> lists) {
    const std::string outer = std::exchange(line_start_, line_start_ + (is_indented_ ? "  " : ""));
    text_ += is_object ? '{' : '[';
    bool is_empty = true;
    for (const Fields* fields : lists) {
      for (const Field& field : *fields) {
        if (is_object && field.key.empty()) continue;
        text_ += (std::exchange(is_empty, false) ? "" : ",") + line_start_;
        if (is_object) text_ += dumped(field.key) + (is_indented_ ? ": " : ":");
        write(field);
      }
    }
    line_start_ = outer;
    text_ += (is_empty ? "" : outer) + (is_object ? '}' : ']');
  }

  std::string text() && { return std::move(text_); }

 private:
  std::string dumped(const Json& value) const {
    return value.dump(is_indented_ ? 2 : -1, ' ', false, Json::error_handler_t::replace);
  }

  void write(const Field& field) {
    if (field.kind == Field::Kind::kScalar) {
      text_ += dumped(std::visit(ScalarAsJson(), field.value));
    } else if (field.kind == Field::Kind::kJson) {
      text_ += replace_all(dumped(Json::parse(field.text)), "\n", line_start_);
    } else {
      write_items(field.kind == Field::Kind::kRecord || field.kind == Field::Kind::kMap, {&field.fields});
    }
  }

  bool is_indented_;
  std::string line_start_;
  std::string text_;
};

}  // namespace

std::string to_json(const Document& document, bool is_indented) {
  const Fields closing{field("notes", document.notes), field("warnings", document.warnings)};
  JsonWriter writer(is_indented);
  writer.write_items(true, {&document.fields, &closing});
  return std::move(writer).text() + (is_indented ? "\n" : "");
}

}  // namespace podsim::report
