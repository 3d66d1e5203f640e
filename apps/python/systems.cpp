// System, and the routings and algorithms that Python adds.
#include "apps/call.h"
#include "apps/python/binding.h"
#include "sim/network/network_model.h"
#include "sim/route_cache.h"
#include "sim/studies/collective/collective.h"

namespace podsim::python {
namespace {

std::vector<int> numbers_of(const std::vector<ChipId>& chips) { return {chips.begin(), chips.end()}; }

// Threads without the GIL may copy and drop it.
std::shared_ptr<const py::object> shared(py::object object) {
  return {new py::object(std::move(object)), [](const py::object* own) {
            const py::gil_scoped_acquire locked;
            delete own;
          }};
}

// `finder_for` takes a system, and returns a function from two chips to a list of chips.
void add_routing(const Extensions& extensions, const std::string& name, py::object finder_for) {
  const auto maker = [outer = shared(std::move(finder_for))](const sim::System& system) -> interconnect::PathFinder {
    const py::gil_scoped_acquire locked;
    return [finder = shared((*outer)(published(system)))](ChipId src, ChipId dst) {
      const py::gil_scoped_acquire locked_again;
      std::vector<ChipId> path;
      for (const int chip : (*finder)(int{src}, int{dst}).cast<std::vector<int>>()) path.push_back(ChipId{chip});
      return path;
    };
  };
  throw_if_bad(extensions.state()->add_routing(name, maker));
}

void add_algorithm(Extensions& extensions, const std::string& name, const std::string& collective,
                   py::object rows_for) {
  using Row = std::tuple<int, int, int, int, bool, double, double>;
  const auto algorithm = [own = shared(std::move(rows_for))](const System& system, const std::vector<ChipId>& chips) {
    const py::gil_scoped_acquire locked;
    std::vector<Transfer> transfers;
    for (const auto& [step, src, dst, chunk, reduces, from, to] :
         (*own)(System(system), numbers_of(chips)).cast<std::vector<Row>>())
      transfers.push_back({step, ChipId{src}, ChipId{dst}, chunk, reduces, from, to});
    return transfers;
  };
  extensions.add_algorithm(name, static_cast<Collective>(value_or_throw(sim::parse_collective(collective))), algorithm);
}

System system_from(const Pairs& pairs, const Texts& texts, const Extensions& extensions) {
  return interruptibly([&] {
    Warnings warnings;
    const sim::Services services{
        {}, files_of(texts, {}).kept_from(""), extensions.state(), std::make_shared<sim::RouteCache>()};
    sim::System system = value_or_throw(apps::system_from(givens_of(pairs), services, warnings));
    return published(std::move(system), warnings);
  });
}

py::bytearray link_loads_of(const System& own, const py::buffer& buffer) {
  const NumberArray matrix = array_of(buffer);
  const sim::System& system = own.state().system;
  return packed(interruptibly([&] {
    return value_or_throw(link_loads_under(system, value_or_throw(interconnect::demands_in(system.network(), matrix))));
  }));
}

}  // namespace

void bind_systems(py::module_& module) {
  py::class_<Extensions>(module, "Extensions")
      .def(py::init())
      .def("add_routing", add_routing)
      .def("add_algorithm", add_algorithm);

  py::class_<System>(module, "System")
      .def(py::init(&system_from))
      .def("name", [](const System& own) { return text_for_python(own.name()); })
      .def("warnings", [](const System& own) { return texts_for_python(own.warnings()); })
      .def("routing", [](const System& own) { return text_for_python(own.state().system.router().name()); })
      .def("chips", &System::chips)
      .def("live_chips", [](const System& own) { return numbers_of(own.live_chips()); })
      .def("neighbours", [](const System& own, int chip) { return numbers_of(own.neighbours(ChipId{chip})); })
      .def("shape", &System::shape)
      .def("coordinates", [](const System& own, int chip) { return own.coordinates(ChipId{chip}); })
      .def("chip_at", [](const System& own, const std::array<int, 3>& place) { return int{own.chip_at(place)}; })
      .def("link_rate", [](const System& own) { return own.link_rate().value; })
      .def("healthy", [](const System& own) { return interruptibly([&] { return own.healthy(); }); })
      .def("route",
           [](const System& own, int src, int dst) {
             return numbers_of(interruptibly([&] { return own.route(ChipId{src}, ChipId{dst}); }));
           })
      .def("link_loads", link_loads_of);
}

}  // namespace podsim::python
