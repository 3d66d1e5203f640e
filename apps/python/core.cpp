// podsim._core: the commands.
#include <cmath>
#include <iostream>
#include <mutex>
#include <sstream>
#include "apps/call.h"
#include "apps/cli/program.h"
#include "apps/python/binding.h"
#include "base/configs.h"
#include "base/os.h"

namespace podsim::python {
namespace {

using report::Field;

struct Answer {
  report::Document document;
  std::string emitted;
  Warnings warnings;
  std::string typed;
};

Answer perform(const std::string& command, const Pairs& pairs, const Texts& texts, const Arrays& arrays,
               const System* system, const Pairs& system_options, const Extensions& extensions,
               const py::object& poll) {
  apps::Call call{value_or_throw(find_named(report::commands(), "command", command)),
                  givens_of(pairs),
                  {.files = files_of(texts, arrays), .registries = extensions.state()}};
  if (system != nullptr) call.system = system->state().system;
  call.system_options = givens_of(system_options);
  const auto work = [&] {
    Answer answer{.typed = command_line(command, apps::options_of(*call.command), call.givens)};
    std::mutex mutex;
    call.typed = answer.typed;
    call.services.monitor.announce = [&](const std::string& text) {
      const std::scoped_lock lock(mutex);
      answer.warnings.push_back(text);
    };
    std::ostringstream emitted;
    answer.document = value_or_throw(apps::perform(call, emitted));
    answer.emitted = std::move(emitted).str();
    answer.warnings.insert(answer.warnings.end(), answer.document.warnings.begin(), answer.document.warnings.end());
    return answer;
  };
  return interruptibly(work, poll);
}

// As in JSON, a number that is not finite is None.
struct CellForPython {
  py::object operator()(std::monostate /*none*/) const { return py::none(); }
  py::object operator()(bool flag) const { return py::bool_(flag); }
  py::object operator()(std::int64_t count) const { return py::int_(count); }
  py::object operator()(double number) const {
    return std::isfinite(number) ? py::object(py::float_(number)) : py::none();
  }
  py::object operator()(const std::string& text) const { return text_for_python(text); }
};

py::object object_of(const Field& field);

py::dict dict_of(const report::Fields& fields) {
  py::dict all;
  for (const Field& field : fields) {
    if (!field.key.empty()) all[text_for_python(field.key)] = object_of(field);
  }
  return all;
}

py::object object_of(const Field& field) {
  if (field.kind == Field::Kind::kScalar) return std::visit(CellForPython(), field.value);
  if (field.kind == Field::Kind::kRecord || field.kind == Field::Kind::kMap) return dict_of(field.fields);
  if (field.kind == Field::Kind::kJson) return py::module_::import("json").attr("loads")(text_for_python(field.text));
  py::list all;
  for (const Field& item : field.fields) all.append(object_of(item));
  return {std::move(all)};
}

py::dict dict_of_answer(const Answer& answer) {
  py::dict all = dict_of(answer.document.fields);
  all["notes"] = texts_for_python(answer.document.notes);
  all["warnings"] = texts_for_python(answer.document.warnings);
  return all;
}

// Each command's name, summary and options; each option's key, aliases, help, and whether it is positional, a flag and
// repeatable.
py::list list_commands() {
  py::list all;
  for (const report::Command& command : report::commands()) {
    py::list options;
    for (const sim::Option& option : apps::options_of(command))
      options.append(py::make_tuple(option.key, option.aliases, option.help, option.is_positional,
                                    option.form == sim::Option::Form::kFlag, option.repeats()));
    all.append(py::make_tuple(command.name, command.summary, options));
  }
  return all;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 gives the signature.
void translate_input_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    PyErr_SetObject(py::module_::import("podsim._core").attr("InputError").ptr(), text_for_python(error.what()).ptr());
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  const py::object error = py::exception<InputError>(module, "InputError", PyExc_ValueError);
  error.attr("__module__") = "podsim";
  error.attr("__doc__") = "Bad input. The message is the command line's: the place, the cause and the remedy.";
  py::register_local_exception_translator(translate_input_error);
  bind_systems(module);

  py::class_<Answer>(module, "Answer")
      .def("emitted", [](const Answer& own) { return text_for_python(own.emitted); })
      .def("warnings", [](const Answer& own) { return texts_for_python(own.warnings); })
      .def("to_dict", dict_of_answer)
      .def("text", [](const Answer& own) { return text_for_python(to_text(own.document)); })
      .def("csv", [](const Answer& own) { return text_for_python(to_csv(own.document)); })
      .def("html", [](const Answer& own) { return text_for_python(to_html(own.document, own.typed)); })
      .def("link_loads", [](const Answer& own) {
        return own.document.link_loads ? std::optional(packed(*own.document.link_loads)) : std::nullopt;
      });
  module.def("perform", perform);
  module.def("commands", list_commands);
  module.def("version", version);
  module.def("main", [](const std::vector<std::string>& arguments) {
    return cli::run(arguments, std::cout, std::cerr, {os::errors_go_to_terminal()});
  });
}

}  // namespace podsim::python
