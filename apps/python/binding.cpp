#include "apps/python/binding.h"

#include <chrono>
#include <future>
#include "base/job.h"

namespace podsim::python {

// Only Python's own thread can see a signal, so another does the work.
void run_interruptibly(absl::FunctionRef<void()> work, const py::object& poll) {
  constexpr std::chrono::milliseconds kPatience{20};
  if (JobScope::current() != nullptr) {  // a callback calls podsim, as a part of the job that called it
    const py::gil_scoped_release unlocked;
    work();
    return;
  }
  Job job;
  std::future<void> done = std::async(std::launch::async, [&] {
    const JobScope scope(&job);
    work();
  });
  const auto is_done = [&] {
    const py::gil_scoped_release unlocked;
    return done.wait_for(kPatience) == std::future_status::ready;
  };
  try {
    while (!is_done()) {
      if (PyErr_CheckSignals() != 0) {
        if (PyErr_ExceptionMatches(PyExc_KeyboardInterrupt) == 0 || !job.takes_interrupt.exchange(false))
          throw py::error_already_set();
        PyErr_Clear();
      }
      if (!poll.is_none()) poll();
    }
  } catch (const py::error_already_set&) {
    job.is_cancelled = true;
    while (!is_done()) continue;
    throw;
  }
  done.get();
}

py::str text_for_python(std::string_view text) {
  return py::reinterpret_steal<py::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

py::list texts_for_python(const std::vector<std::string>& texts) {
  py::list all;
  for (const std::string& text : texts) all.append(text_for_python(text));
  return all;
}

Files files_of(const Texts& texts, const Arrays& arrays) {
  Files files;
  for (const auto& [name, text] : texts) files = files.with_text(name, text);
  for (const auto& [name, buffer] : arrays) files = files.with_array(name, array_of(buffer));
  return files;
}

sim::Givens givens_of(const Pairs& pairs) {
  sim::Givens givens;
  for (const auto& [key, value] : pairs) givens.push_back({key, value});
  return givens;
}

NumberArray array_of(const py::buffer& buffer) {
  const py::buffer_info view = buffer.request();
  PODSIM_CHECK(view.format == "d" && PyBuffer_IsContiguous(view.view(), 'C') != 0);
  const auto* values = static_cast<const double*>(view.ptr);
  return {{view.shape.begin(), view.shape.end()}, {values, values + view.size}};
}

py::bytearray packed(const std::vector<sim::LinkLoad>& loads) {
  struct Record {
    std::int64_t src;
    std::int64_t dst;
    double bytes;
  };
  std::vector<Record> records;
  records.reserve(loads.size());
  for (const auto& [src, dst, bytes] : loads) records.push_back({src, dst, bytes});
  return {reinterpret_cast<const char*>(records.data()), sizeof(Record) * records.size()};
}

}  // namespace podsim::python
