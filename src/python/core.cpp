// podsim._core: the command line's dispatch, without the GIL and open to Ctrl-C. python/podsim/ does the rest.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <atomic>
#include <future>
#include <iostream>
#include <sstream>
#include <thread>

#include "base/configs.h"
#include "cli/dispatch.h"
#include "cli/program.h"

namespace podsim::python {
namespace {

namespace py = pybind11;

// Text goes to Python as bytes, since a user's file need not be UTF-8.
struct Answer {
  std::string error;  // of the input
  std::string output;
  cli::Finish finish;
};

struct Abandoned : std::exception {};

Answer work(const std::vector<std::string>& arguments, const std::atomic<bool>& is_abandoned) {
  Warnings announced;
  const Monitor monitor{.announce = [&](const std::string& text) { announced.push_back(text); },
                        .show =
                            [&](const Progress& /*progress*/) {
                              if (is_abandoned) throw Abandoned();
                            }};
  std::ostringstream out;
  Result<cli::Finish> finish = cli::dispatch(arguments, monitor, out);
  if (!finish.ok()) return {message_of(finish.status())};
  finish->warnings.insert(finish->warnings.begin(), announced.begin(), announced.end());
  return {"", std::move(out).str(), *std::move(finish)};
}

// Only Python's own thread can see a signal, so another does the work. If that is abandoned, a simulation ends at its
// next report of progress, and anything shorter runs out.
Answer ask(const std::vector<std::string>& arguments) {
  constexpr std::chrono::milliseconds kPatience{50};
  const auto is_abandoned = std::make_shared<std::atomic<bool>>();
  std::packaged_task<Answer()> task([=] { return work(arguments, *is_abandoned); });
  std::future<Answer> answer = task.get_future();
  std::thread(std::move(task)).detach();
  const auto wait = [&] {
    const py::gil_scoped_release unlocked;
    return answer.wait_for(kPatience) == std::future_status::ready;
  };
  while (!wait()) {
    if (PyErr_CheckSignals() == 0) continue;
    *is_abandoned = true;
    throw py::error_already_set();
  }
  return answer.get();
}

// Each command's name, summary and options; each option's names, help, and whether it is a flag or a list.
py::list commands() {
  py::list all;
  for (const cli::Command& command : cli::commands()) {
    const cli::Invocation invocation = command.prepare();
    py::list options;
    for (const cli::Option& option : invocation.options) {
      options.append(py::make_tuple(option.names, option.help, std::holds_alternative<bool*>(option.target),
                                    std::holds_alternative<std::vector<std::string>*>(option.target)));
    }
    all.append(py::make_tuple(command.name, command.summary, invocation.emits, invocation.has_detail, options));
  }
  return all;
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::class_<Answer>(module, "Answer")
      .def("error", [](const Answer& own) { return py::bytes(own.error); })
      .def("output", [](const Answer& own) { return py::bytes(own.output); })
      .def("warnings",
           [](const Answer& own) {
             return std::vector<py::bytes>(own.finish.warnings.begin(), own.finish.warnings.end());
           })
      .def("exit_code", [](const Answer& own) { return int{own.finish.code}; })
      .def("text", [](const Answer& own) { return py::bytes(to_text(own.finish.document)); })
      .def("csv", [](const Answer& own) { return py::bytes(to_csv(own.finish.document)); })
      .def("html", [](const Answer& own, const std::string& command) {
        return py::bytes(to_html(own.finish.document, command));
      });
  module.def("ask", ask);
  module.def("commands", commands);
  module.def("version", version);
  module.def("main", [](std::vector<std::string> arguments) {
    return cli::run(std::move(arguments), std::cout, std::cerr, isatty(STDERR_FILENO) != 0);
  });
}

}  // namespace podsim::python
