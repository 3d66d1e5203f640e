#include "topology/files/graphml_reader.h"

#include <absl/container/flat_hash_map.h>
#include <expat.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::topology {
namespace {

using Attributes = std::map<std::string, std::string>;

struct Element {
  Attributes attributes;
  Attributes data;  // by the id of the key
  std::int64_t line = 0;
};

// The parts of the file that matter, as Expat meets them.
class Document {
 public:
  Element graph;
  std::vector<Element> keys;
  std::vector<Element> nodes;
  std::vector<Element> edges;

  Status parse(const std::string& path, const std::string& text) {
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    parser_ = parser.get();
    XML_SetUserData(parser_, this);
    XML_SetElementHandler(
        parser_,
        [](void* self, const char* name, const char** pairs) { static_cast<Document*>(self)->open(name, pairs); },
        [](void* self, const char*) { static_cast<Document*>(self)->close(); });
    XML_SetCharacterDataHandler(parser_, [](void* self, const char* piece, int size) {
      static_cast<Document*>(self)->text_.append(piece, size);
    });
    if (XML_Parse(parser_, text.data(), count_of(text), XML_TRUE) == XML_STATUS_OK) return ok();
    if (problem_.empty())
      problem_ = fmt::format("{}; mend the XML, or export the graph again", XML_ErrorString(XML_GetErrorCode(parser_)));
    return bad_input("{}:{}: {}", path, XML_GetCurrentLineNumber(parser_), problem_);
  }

 private:
  void stop(std::string problem) {
    problem_ = std::move(problem);
    XML_StopParser(parser_, XML_FALSE);
  }

  void open(std::string_view qualified_name, const char** pairs) {
    const std::string name(qualified_name.substr(qualified_name.find(':') + 1));
    Element element{.line = static_cast<std::int64_t>(XML_GetCurrentLineNumber(parser_))};
    for (; *pairs != nullptr; pairs += 2) element.attributes[pairs[0]] = pairs[1];
    if (open_.empty() && name != "graphml") stop("this XML is not GraphML; export the graph as GraphML");
    if (open_.size() == kMaxNesting) stop(fmt::format("nested more than {} levels deep", kMaxNesting));
    if (name == "hyperedge") stop("a link has two ends; replace the hyperedge by edges");
    if (name == "graph" && ++graphs_ > 1) stop("a second graph; give one flat graph in a file");
    if (nodes.size() > kMaxChips || edges.size() > 2 * static_cast<size_t>(kMaxLinks)) {
      stop(fmt::format("more than {} or {}, the most that podsim takes", counted(kMaxChips, "chip"),
                       counted(kMaxLinks, "link")));
    }
    open_.emplace_back(name, std::move(element));
    text_.clear();
  }

  void close() {
    auto [name, element] = std::move(open_.back());
    open_.pop_back();
    if (name == "data" && !open_.empty()) open_.back().second.data[element.attributes["key"]] = trim(text_);
    if (name == "default" && !open_.empty()) open_.back().second.data["default"] = trim(text_);
    if (name == "key") {
      keys.push_back(std::move(element));
    } else if (name == "node") {
      nodes.push_back(std::move(element));
    } else if (name == "edge") {
      edges.push_back(std::move(element));
    } else if (name == "graph") {
      graph = std::move(element);
    }
  }

  XML_Parser parser_ = nullptr;
  std::vector<std::pair<std::string, Element>> open_;
  std::string text_;
  std::string problem_;
  int graphs_ = 0;
};

class GraphReader {
 public:
  GraphReader(std::string path, Document document) : path_(std::move(path)), document_(std::move(document)) {}

  Status read(WiringBuilder& builder, Warnings& warnings) {
    for (Element& key : document_.keys) PODSIM_TRY(declare(key, warnings));
    const auto is_directed = [&](Element& edge) {
      const std::string& own = edge.attributes["directed"];
      return own.empty() ? document_.graph.attributes["edgedefault"] == "directed" : own == "true" || own == "1";
    };
    if (std::any_of(document_.edges.begin(), document_.edges.end(), is_directed)) {
      warnings.push_back(
          fmt::format("{}: the graph is directed, but every link carries both directions", place(document_.graph)));
    }
    for (const char* property : {"shape", "dead"}) {
      const std::string value = value_of(document_.graph, property);
      if (!value.empty()) PODSIM_TRY(at(place(document_.graph), builder.set_property(property, value)));
    }
    PODSIM_TRY(number_nodes(builder, warnings));
    const bool takes_own_ports = has_own_ports();
    for (Element& edge : document_.edges) PODSIM_TRY(at(place(edge), add_edge(edge, takes_own_ports, builder)));
    return ok();
  }

 private:
  std::string place(const Element& element) const { return fmt::format("{}:{}", path_, element.line); }

  // A key, and so its default, holds only for the kind of element that it is declared for.
  Status declare(Element& key, Warnings& warnings) {
    const std::string& name = key.attributes["attr.name"];
    const std::string owner = key.attributes.try_emplace("for", "all").first->second;
    const bool of_links =
        name == "bytes_per_s" || name == "latency_s" || name == "src_port" || name == "dst_port" || name == "src";
    const bool of_graph = name == "shape" || name == "dead";
    if ((of_links && (owner == "edge" || owner == "all")) || (of_graph && (owner == "graph" || owner == "all"))) {
      keys_.emplace(name, &key);
    } else if (!name.empty() && owner == "edge") {
      return note_unused_attribute(place(key), name, warnings);
    } else if (!name.empty()) {
      warnings.push_back(
          fmt::format("{}: the attribute {} for {} is not used; a graph takes shape and dead, and nodes take none",
                      place(key), quote(name), owner));
    }
    return ok();
  }

  // Several keys may share a name: NetworkX declares one for each type of value.
  std::string value_of(const Element& element, const std::string& name) const {
    std::string fallback;
    for (auto [entry, end] = keys_.equal_range(name); entry != end; ++entry) {
      Element& key = *entry->second;
      if (const auto own = element.data.find(key.attributes["id"]); own != element.data.end()) return own->second;
      if (key.data.contains("default")) fallback = key.data["default"];
    }
    return fallback;
  }

  // Ids such as "7" or "n7" are chips' ids. With any other, chips are numbered in the order of the file.
  Status number_nodes(WiringBuilder& builder, Warnings& warnings) {
    const auto number = [](Element& node) {
      const std::string_view id = node.attributes["id"];
      return to_integer(id.substr(id.starts_with('n') ? 1 : 0)).value_or(-1);
    };
    const bool numbered =
        std::all_of(document_.nodes.begin(), document_.nodes.end(), [&](Element& node) { return number(node) >= 0; });
    if (!numbered)
      warnings.push_back(
          fmt::format("{}: the nodes' ids are not numbers, so chips are numbered from 0 in the file's order", path_));
    std::vector<bool> taken(kMaxChips);
    for (Element& node : document_.nodes) {
      const std::int64_t id = numbered ? number(node) : count_of(chips_);
      if (id >= kMaxChips) return bad_input("{}: chip {} is past the largest id, {}", place(node), id, kMaxChips - 1);
      const ChipId chip{static_cast<int>(id)};
      if (!chips_.emplace(node.attributes["id"], chip).second || taken[chip]) {
        return bad_input("{}: a second node {}; give each its own id", place(node), quote(node.attributes["id"]));
      }
      taken[chip] = true;
      PODSIM_TRY(at(place(node), builder.add_chip(chip)));
    }
    return ok();
  }

  // GraphML lets an edge have one port, and a port many edges. Such ports are not a chip's.
  bool has_own_ports() {
    std::set<std::pair<std::string, std::string>> taken;
    const auto take = [&](Element& edge, const std::string& end) {
      const std::string& port = edge.attributes[end + "port"];
      return !port.empty() && taken.emplace(edge.attributes[end], port).second;
    };
    return !keys_.contains("src_port") &&
           std::all_of(document_.edges.begin(), document_.edges.end(),
                       [&](Element& edge) { return take(edge, "source") && take(edge, "target"); });
  }

  Status add_edge(Element& edge, bool takes_own_ports, WiringBuilder& builder) const {
    ListedLink link{.ports = {value_of(edge, "src_port"), value_of(edge, "dst_port")}, .line = edge.line};
    for (const int end : {0, 1}) {
      const std::string& id = edge.attributes[end == 0 ? "source" : "target"];
      const auto chip = chips_.find(id);
      if (chip == chips_.end()) return bad_input("the edge ends at {}, which is no node; declare the node", quote(id));
      link.ends[end] = chip->second;
    }
    // Graph libraries turn undirected edges round as they like, so `src` says whose port src_port is.
    if (takes_own_ports) {
      link.ports = {edge.attributes["sourceport"], edge.attributes["targetport"]};
    } else if (to_integer(value_of(edge, "src")) == link.ends[1]) {
      std::swap(link.ends[0], link.ends[1]);
    }
    if (const std::string rate = value_of(edge, "bytes_per_s"); !rate.empty()) {
      PODSIM_ASSIGN(link.rate, at("bytes_per_s", parse_rate(rate)));
    }
    if (const std::string latency = value_of(edge, "latency_s"); !latency.empty()) {
      PODSIM_ASSIGN(link.latency, at("latency_s", parse_seconds(latency)));
    }
    return builder.add_link(std::move(link));
  }

  std::string path_;
  Document document_;
  std::multimap<std::string, Element*> keys_;
  absl::flat_hash_map<std::string, ChipId> chips_;
};

}  // namespace

Status read_graphml(const std::string& path, const std::string& text, WiringBuilder& builder, Warnings& warnings) {
  Document document;
  PODSIM_TRY(document.parse(path, text));
  return GraphReader(path, std::move(document)).read(builder, warnings);
}

Status note_unused_attribute(const std::string& place, const std::string& name, Warnings& warnings) {
  const std::vector<std::string> known{"bytes_per_s", "src_port", "dst_port"};
  if (nearest(name, known)) return at(place, unknown_name("attribute", name, known));
  warnings.push_back(
      fmt::format("{}: the attribute {} is not used; a link's rate goes in bytes_per_s, and its latency in latency_s",
                  place, quote(name)));
  return ok();
}

}  // namespace podsim::topology
