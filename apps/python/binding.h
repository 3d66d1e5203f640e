// What the parts of podsim._core share. The package in podsim/ does the rest.
#pragma once

#include <absl/functional/function_ref.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <map>
#include <optional>
#include "apps/library/state.h"
#include "sim/network/records.h"
#include "sim/study/options.h"

namespace podsim::python {

namespace py = pybind11;

// Runs the work without the GIL. Ctrl-C cancels it, and is raised once all of its threads have stopped.
// So does an exception from `poll`, which is called many times a second.
void run_interruptibly(absl::FunctionRef<void()> work, const py::object& poll);

template <typename Work>
auto interruptibly(const Work& work, const py::object& poll = py::none()) {
  std::optional<decltype(work())> result;
  run_interruptibly([&] { result.emplace(work()); }, poll);
  PODSIM_CHECK(result.has_value());
  return *std::move(result);
}

// A user's file need not be UTF-8, so what is not becomes U+FFFD.
py::str text_for_python(std::string_view text);
py::list texts_for_python(const std::vector<std::string>& texts);

// What a call gives beside its options: files as text, and arrays.
using Texts = std::map<std::string, std::string>;
using Arrays = std::map<std::string, py::buffer>;
using Pairs = std::vector<std::pair<std::string, std::string>>;
Files files_of(const Texts& texts, const Arrays& arrays);
sim::Givens givens_of(const Pairs& pairs);
// The buffer holds doubles, row by row.
NumberArray array_of(const py::buffer& buffer);
// As NumPy's records of two int64 and a float64.
py::bytearray packed(const std::vector<sim::LinkLoad>& loads);

void bind_systems(py::module_& module);

}  // namespace podsim::python
