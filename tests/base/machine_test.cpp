#include "base/machine.h"

#include "base/configs.h"
#include "base/parameters.h"
#include "support/testing.h"

namespace podsim::testing {

TEST_CASE("Every built-in machine gives every parameter a source") {
  for (const std::string& name : built_in_config_names("machines")) {
    const Machine machine = must(load_machine(name));
    const std::string_view text = built_in_config("machines", name).value_or("");
    CHECK(machine.validated == (name == "v4"));
    for (const Parameter& parameter : parameters()) {
      CAPTURE(name, parameter.name);
      const std::string& source = machine.provenance.at(std::string(parameter.name)).source;
      if (source == "As on v4" && name != "v4") continue;
      CHECK(text.find(fmt::format("source = \"{}\"", source)) != std::string_view::npos);
    }
  }
}

TEST_CASE("The machines reach their published peaks") {
  for (const auto& [name, peak] : {std::pair("v4", 275e12), {"v3", 123e12}, {"v5e", 197e12}, {"v5p", 459e12}}) {
    CHECK(must(load_machine(name)).peak_flops_per_chip() == about(peak, 0.005));
  }
}

TEST_CASE("The link parameters of v4 reproduce the timings that they were derived from") {
  const Machine& machine = v4();
  CHECK((Bytes{1024} / machine.link_rate).value * machine.clock.value == about(24.77, 0.001));
  CHECK(2 * machine.link_latency.value * machine.clock.value == about(2908.6 - 1941.1, 0.001));
  CHECK(machine.remote_dma_setup.value * machine.clock.value == about(1941.1 - 1299, 0.001));
}

TEST_CASE("A machine file takes what it leaves out from its base and settings come last") {
  const Scratch scratch;
  const std::string path = scratch.write("fast.toml",
                                         "\xEF\xBB\xBF"
                                         "based_on = 'v5p'\r\n[Link]\r\nRate = '100 GB/s'\r\nlatency = '1us'\r\n");
  const Machine machine = must(load_machine(path, {"link.latency=2us"}));
  CHECK(machine.name == "fast");
  CHECK(!machine.validated);
  CHECK(machine.link_rate.value == 100e9);
  CHECK(machine.provenance.at("link.rate").source == "fast.toml:3");
  CHECK(machine.link_latency.value == about(2e-6));
  CHECK(machine.pod_shape.name() == "16x20x28");
}

TEST_CASE("A bad machine file is refused with its line and a remedy") {
  const Scratch scratch;
  const auto load = [&](const std::string& text) { return load_machine(scratch.write("m.toml", text)); };
  check_refused(load("[link]\nrat = '1GB/s'"), "m.toml:2: unknown parameter 'link.rat'; did you mean link.rate?");
  check_refused(load("[link]\nrate = { valu = '1GB/s' }"), "did you mean value?");
  check_refused(load("[link]\nrate = { value = '1GB/s', status = 'mesured' }"), "did you mean measured?");
  check_refused(load("[link]\nrate = 45"), "m.toml:2: link.rate: 45 B/s is out of range");
  check_refused(load("\nrate = 45GB/s"), "m.toml:2: ");
  check_refused(load("format = 2"), "later podsim");
  check_refused(load("based_on = 'v9'"), "m.toml:1: unknown machine");
  std::string deep = "a";
  for (int level = 0; level < 100'000; ++level) deep += ".a";
  check_refused(load(deep + " = 1"), "200 levels");
}

}  // namespace podsim::testing
