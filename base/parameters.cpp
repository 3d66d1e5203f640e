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
    Parameter{"mxu.count", &Machine::mxus, "MXUs in a TensorCore", 1, 16},
    Parameter{"mxu.size", &Machine::mxu_size, "Rows and columns of an MXU", 1, 4096},
    Parameter{"hbm.size", &Machine::hbm_size, "HBM of a chip", 0x1p20, 0x1p44},
    Parameter{"hbm.reserved", &Machine::hbm_reserved, "Of it, what the runtime keeps from a program", 0, 0x1p44},
    Parameter{"issue.scalar_slots", &Machine::scalar_slots,
              "Scalar instructions in a bundle; one may start a DMA, and one reach SMEM", 1, 7},
    Parameter{"issue.vector_slots", &Machine::vector_slots, "Vector ALU instructions in a bundle", 1, 7},
    Parameter{"issue.load_slots", &Machine::load_slots, "Vector loads from VMEM in a bundle", 1, 7},
    Parameter{"issue.store_slots", &Machine::store_slots, "Vector stores in a bundle", 1, 7},
    Parameter{"issue.push_slots", &Machine::push_slots, "Pushes to an MXU or XLU in a bundle", 1, 7},
    Parameter{"issue.pop_slots", &Machine::pop_slots, "Result pops in a bundle", 1, 7},
    Parameter{"issue.scalar_lead", &Machine::scalar_lead,
              "Bundles that the scalar side may run ahead of the vector side", 0, 63},
    Parameter{"issue.branch_delay", &Machine::branch_delay, "What a taken branch costs", 0, 1000},
    Parameter{"scalar.load_latency", &Machine::smem_latency, "Of a load from SMEM", 1, 1e6},
    Parameter{"scalar.load_interval", &Machine::smem_interval, "Between loads from SMEM", 1, 1e6},
    Parameter{"vector.multipliers", &Machine::multipliers, "Vector ALUs that multiply", 1, 7},
    Parameter{"vector.adders", &Machine::adders, "Vector ALUs that add f32", 1, 7},
    Parameter{"vector.latency", &Machine::vector_latency, "Of a load or a simple operation", 1, 1e6},
    Parameter{"vector.multiply_latency", &Machine::multiply_latency, "Of a multiplication", 1, 1e6},
    Parameter{"vector.transcendental_latency", &Machine::transcendental_latency,
              "Of exp2, log2, tanh, reciprocal and rsqrt", 1, 1e6},
    Parameter{"vector.transcendental_interval", &Machine::transcendental_interval, "Between those", 1, 1e6},
    Parameter{"vector.to_scalar_latency", &Machine::to_scalar_latency, "From a vector register to a scalar one", 1,
              1e6},
    Parameter{"mxu.interval", &Machine::mxu_interval, "For which 8 rows to multiply hold an MXU", 1, 1e6},
    Parameter{"mxu.weight_interval", &Machine::mxu_weight_interval,
              "To stage 8 rows of weights, beside the multiplying", 0, 1e6},
    Parameter{"mxu.int8_speedup", &Machine::int8_speedup, "How much faster int8 rows go", 1, 8},
    Parameter{"mxu.latency", &Machine::mxu_latency, "To the first result of MXUs 0 and 1", 1, 1e6},
    Parameter{"mxu.far_latency", &Machine::mxu_far_latency, "To that of the others", 1, 1e6},
    Parameter{"mxu.result_queue", &Machine::result_queue, "Results that an MXU or XLU holds until they are popped", 48,
              4096},
    Parameter{"xlu.count", &Machine::xlus, "Cross-lane units in a TensorCore", 1, 8},
    Parameter{"xlu.interval", &Machine::xlu_interval, "Between registers", 1, 1e6},
    Parameter{"xlu.reduce_latency", &Machine::reduce_latency, "Of a reduction across lanes", 1, 1e6},
    Parameter{"xlu.permute_latency", &Machine::permute_latency, "Of a rotation or permutation", 1, 1e6},
    Parameter{"xlu.transpose_latency", &Machine::transpose_latency,
              "From the last push of a transpose to its first result", 1, 1e6},
    Parameter{"vmem.size", &Machine::vmem_size, "VMEM of a TensorCore", 0x1p16, 0x1p32},
    Parameter{"smem.size", &Machine::smem_size, "SMEM of a TensorCore", 0x1p10, 0x1p32},
    Parameter{"cmem.size", &Machine::cmem_size, "CMEM of a chip, or 0", 0, 0x1p36},
    Parameter{"cmem.load_latency", &Machine::cmem_latency, "Of a vector load from CMEM", 1, 1e6},
    Parameter{"cmem.load_interval", &Machine::cmem_interval, "Between those", 1, 1e6},
    Parameter{"hbm.rate", &Machine::hbm_rate, "Of HBM on paper, for both cores and both directions", 1e6, 1e15},
    Parameter{"dma.hbm_to_vmem_setup", &Machine::hbm_to_vmem_setup, "Fixed cost of a DMA from HBM to VMEM", 0, 1e9},
    Parameter{"dma.hbm_to_vmem_efficiency", &Machine::hbm_to_vmem_efficiency, "The share of hbm.rate that it reaches",
              0.01, 1},
    Parameter{"dma.vmem_to_hbm_setup", &Machine::vmem_to_hbm_setup, "Fixed cost of a DMA from VMEM to HBM", 0, 1e9},
    Parameter{"dma.vmem_to_hbm_efficiency", &Machine::vmem_to_hbm_efficiency, "The share of hbm.rate that it reaches",
              0.01, 1},
    Parameter{"dma.hbm_to_cmem_setup", &Machine::hbm_to_cmem_setup, "Fixed cost of a DMA from HBM to CMEM", 0, 1e9},
    Parameter{"dma.hbm_to_cmem_efficiency", &Machine::hbm_to_cmem_efficiency, "The share of hbm.rate that it reaches",
              0.01, 1},
    Parameter{"dma.cmem_to_hbm_setup", &Machine::cmem_to_hbm_setup, "Fixed cost of a DMA from CMEM to HBM", 0, 1e9},
    Parameter{"dma.cmem_to_hbm_efficiency", &Machine::cmem_to_hbm_efficiency, "The share of hbm.rate that it reaches",
              0.01, 1},
    Parameter{"dma.cmem_to_vmem_setup", &Machine::cmem_to_vmem_setup, "Fixed cost of a DMA from CMEM to VMEM", 0, 1e9},
    Parameter{"dma.cmem_to_vmem_rate", &Machine::cmem_to_vmem_rate, "Its rate, for each core", 1e6, 1e15},
    Parameter{"dma.vmem_to_cmem_setup", &Machine::vmem_to_cmem_setup, "Fixed cost of a DMA from VMEM to CMEM", 0, 1e9},
    Parameter{"dma.vmem_to_cmem_rate", &Machine::vmem_to_cmem_rate, "Its rate, for each core", 1e6, 1e15},
    Parameter{"dma.vmem_to_vmem_setup", &Machine::vmem_to_vmem_setup, "Fixed cost of a DMA from VMEM to VMEM", 0, 1e9},
    Parameter{"dma.vmem_to_vmem_rate", &Machine::vmem_to_vmem_rate, "Its rate, for both cores together", 1e6, 1e15},
    Parameter{"dma.signal_latency", &Machine::signal_latency, "Of a signal to another core of the chip", 0, 1e9},
    Parameter{"dma.in_flight", &Machine::dmas_in_flight,
              "DMAs and signals that a core can have under way; auto keeps its links busy, and is at least 64", 1,
              65536},
    Parameter{"power.idle_watts", &Machine::idle_watts, "Of a chip that does nothing", 0, 100000},
    Parameter{"power.peak_watts", &Machine::peak_watts, "Of one whose MXUs, vector units and HBM are all busy", 0,
              100000},
    Parameter{"power.mxu_share", &Machine::mxu_power_share, "Of the difference, for the MXUs", 0, 1},
    Parameter{"power.hbm_share", &Machine::hbm_power_share, "For HBM; the vector units take the rest", 0, 1},
    Parameter{"link.rate", &Machine::link_rate, "Payload rate of a link, one way", 1e6, 1e15},
    Parameter{"link.latency", &Machine::link_latency, "Time for each hop", 0, 1},
    Parameter{"link.optical_rate", &Machine::optical_rate, "Of a link through an optical switch; auto is link.rate",
              1e6, 1e15},
    Parameter{"link.optical_latency", &Machine::optical_latency, "Likewise; auto is link.latency", 0, 1},
    Parameter{"link.bit_error_rate", &Machine::bit_error_rate,
              "The share of bits that arrive wrong, so that their packet is sent again", 0, 1e-4},
    Parameter{"link.virtual_channels", &Machine::virtual_channels, "Virtual channels of a link", 1, 64},
    Parameter{"link.packet_size", &Machine::packet_size, "Payload of the largest packet", 64, 0x1p20},
    Parameter{"link.buffer_packets", &Machine::buffer_packets,
              "Packets that each virtual channel of a link buffers; auto is three round trips, and at least 32", 1,
              4096},
    Parameter{"link.age_grain", &Machine::age_grain, "So many DMAs in a row count as equally old", 1, 1e9},
    Parameter{"dma.remote_setup", &Machine::remote_dma_setup, "Fixed cost of a remote DMA, without its hops", 0, 1},
    Parameter{"dma.remote_signal", &Machine::remote_signal_setup,
              "Fixed cost of a signal to another chip, without its hops", 0, 1},
    Parameter{"host.dma_rate", &Machine::host_dma_rate, "Between a chip and its host, over PCIe", 1e3, 1e15},
    Parameter{"host.dma_setup", &Machine::host_dma_setup, "Fixed cost of such a transfer", 0, 1000},
    Parameter{"host.network_rate", &Machine::host_network_rate, "Of a host to other slices, one way", 1e3, 1e15},
    Parameter{"host.network_latency", &Machine::host_network_latency, "Of each step of a collective between slices", 0,
              1000},
    Parameter{"host.lateness", &Machine::host_lateness,
              "The latest of n hosts in several slices delays a step by this share of it, times the root of n", 0, 1},
    Parameter{"host.numa_penalty", &Machine::numa_penalty,
              "How much longer input takes if it is not bound to its NUMA node", 1, 1000},
    Parameter{"compiler.product_cost", &Machine::compiled_product_cost,
              "MXU time of a product inside a compiled model, over that of the tuned matmul", 1, 1000},
    Parameter{"compiler.prefetch", &Machine::prefetch_bytes, "What a step may gather ahead of its use", 0, 0x1p44},
    Parameter{"compiler.overlaps_reductions", &Machine::overlaps_reductions,
              "Whether all collectives run beside compute by default, and not only gathers"},
    Parameter{"compiler.split_members", &Machine::longest_split,
              "A collective of up to so many chips is split into the product beside it", 0, 16384},
    Parameter{"compiler.collective_setup", &Machine::collective_setup,
              "What each of XLA's collectives costs beyond ours", 0, 1},
    Parameter{"compiler.collective_peer", &Machine::collective_peer_setup,
              "What its all-to-all adds for each other member", 0, 1},
    Parameter{"pod.detection_delay", &Machine::detection_delay, "Until the other chips learn of a halt or a fault", 0,
              1000},
    Parameter{"pod.reconfiguration", &Machine::reconfiguration, "For the switches to join other cubes", 0, 1e6},
    Parameter{"failures.host", &Machine::host_failures, "Of one host, a day", 0, 100},
    Parameter{"failures.cable", &Machine::cable_failures, "Of one link, a day", 0, 100},
    Parameter{"failures.switch", &Machine::switch_failures, "Of one optical switch, a day", 0, 100},
    Parameter{"failures.repair", &Machine::repair_time, "The mean time to repair any of those", 0, 1e9},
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
  template <typename Value>
  Status operator()(std::optional<Value>& field) const {
    field.reset();
    return same_name(text, "auto") ? ok() : (*this)(field.emplace());
  }
  Status operator()(bool& field) const {
    field = lower(text) == "true";
    return field || lower(text) == "false" ? ok() : bad_input("expected true or false, not {}", quote(text));
  }
  Status operator()(double& field) const {
    field = to_number(text).value_or(-1);
    if (field >= parameter->least && field <= parameter->most) return ok();
    return bad_input("expected a number from {} to {}, not {}", parameter->least, parameter->most, quote(text));
  }
  Status operator()(Cycles& field) const {
    return assign_in_range(field, parse_cycles(text), *parameter,
                           [](double v) { return counted(std::llround(v), "cycle"); });
  }
  Status operator()(Bytes& field) const {
    return assign_in_range(field, text == "0" ? Result<Bytes>(Bytes{}) : parse_bytes(text), *parameter,
                           [](double v) { return format_bytes(v); });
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
