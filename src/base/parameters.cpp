#include "base/parameters.h"

#include <array>

#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim {
namespace {

constexpr std::array kParameters{
    Parameter{"chip.cores", &Machine::cores, "TensorCores on a chip", 1, 64},
    Parameter{"chip.clock", &Machine::clock, "Clock of the TensorCores", 1e6, 1e12},
    Parameter{"mxu.count", &Machine::mxus, "MXUs in a TensorCore", 1, 64},
    Parameter{"mxu.size", &Machine::mxu_size, "Rows and columns of an MXU", 1, 4096},
    Parameter{"hbm.size", &Machine::hbm_size, "HBM of a chip", 0x1p20, 0x1p44},
    Parameter{"link.rate", &Machine::link_rate, "Payload rate of a link, one way", 1e6, 1e15},
    Parameter{"link.latency", &Machine::link_latency, "Time for each hop", 0, 1},
    Parameter{"link.virtual_channels", &Machine::virtual_channels, "Virtual channels of a link", 1, 64},
    Parameter{"dma.remote_setup", &Machine::remote_dma_setup, "Fixed cost of a remote DMA, without its hops", 0, 1},
    Parameter{"host.shape", &Machine::host_shape, "Chips of one host"},
    Parameter{"pod.shape", &Machine::pod_shape, "The whole machine"},
    Parameter{"slices.listed", &Machine::listed_slices, "Slices not made of cubes; only a pod's full axis wraps"},
    Parameter{"slices.cube_side", &Machine::cube_side, "Side of the cubes that switches join into tori, or 0", 0, 16},
    Parameter{"slices.twist", &Machine::can_twist, "Whether tori of cubes can be twisted"},
};

template <typename Value, typename Show>
Status assign_in_range(Value& field, const Result<Value>& value, const Parameter& parameter, Show show) {
  PODSIM_TRY(value.status());
  const auto number = static_cast<double>(value->value);
  if (number < parameter.least || number > parameter.most) {
    return bad_input("{} is out of range; give {} to {}", show(number), show(parameter.least), show(parameter.most));
  }
  field = *value;
  return ok();
}

struct Assign {
  std::string_view text;
  const Parameter* parameter;

  Status operator()(int& field) const {
    PODSIM_ASSIGN(const auto value, parse_integer(text, std::llround(parameter->least), std::llround(parameter->most)));
    field = static_cast<int>(value);
    return ok();
  }
  Status operator()(bool& field) const {
    field = lower(text) == "true";
    return field || lower(text) == "false" ? ok() : bad_input("expected true or false, not {}", quote(text));
  }
  Status operator()(Bytes& field) const {
    return assign_in_range(field, parse_bytes(text), *parameter, [](double v) { return format_bytes(v); });
  }
  Status operator()(Rate& field) const {
    return assign_in_range(field, parse_rate(text), *parameter, [](double v) { return format_rate(Rate{v}); });
  }
  Status operator()(Seconds& field) const {
    return assign_in_range(field, parse_time(text), *parameter, [](double v) { return format_time(Seconds{v}); });
  }
  Status operator()(Hertz& field) const {
    return assign_in_range(field, parse_frequency(text), *parameter, [](double v) { return format_si(v, "Hz"); });
  }
  Status operator()(Shape& field) const {
    PODSIM_ASSIGN(field, parse_shape(text));
    return ok();
  }
  Status operator()(std::vector<Shape>& field) const {
    field.clear();
    if (text.empty()) return ok();
    for (const std::string_view shape : split(text, ',')) {
      PODSIM_ASSIGN(field.emplace_back(), parse_shape(shape));
    }
    return ok();
  }
};

}  // namespace

std::span<const Parameter> parameters() { return kParameters; }

Result<const Parameter*> find_parameter(std::string_view key) { return find_named(kParameters, "parameter", key); }

Status set_parameter(Machine& machine, const Parameter& parameter, Provenance provenance) {
  const Assign assign{trim(provenance.value), &parameter};
  PODSIM_TRY(at(parameter.name, std::visit([&](auto field) { return assign(machine.*field); }, parameter.field)));
  machine.provenance[std::string(parameter.name)] = std::move(provenance);
  return ok();
}

}  // namespace podsim
