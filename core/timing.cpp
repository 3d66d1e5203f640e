#include "core/timing.h"

#include <fmt/format.h>

namespace podsim::core {
namespace {

enum Slot : std::uint8_t {
  kScalarSlot,
  kDmaSlot,
  kSmemSlot,
  kVectorSlot,
  kMultiplySlot,
  kAddSlot,
  kLoadSlot,
  kStoreSlot,
  kCmemSlot,
  kPushSlot,
  kPopSlot,
  kMiscSlot
};
constexpr std::array kSlotNames{"scalar", "DMA",   "SMEM", "vector", "multiply", "add",
                                "load",   "store", "CMEM", "push",   "pop",      "misc"};

template <typename... Slots>
constexpr std::uint64_t slots(Slots... each) {
  return ((std::uint64_t{1} << (4 * each)) + ...);
}

Cost on_vector_side(std::uint64_t taken, int unit, Cycles latency, Cycles interval = {}) {
  return {.slots = taken,
          .latency = latency.value,
          .interval = interval.value,
          .work = std::max<Cycle>(interval.value, 1),
          .unit = unit,
          .side = Side::kVector};
}

Cost mxu_cost(const Machine& machine, Kind kind, int index) {
  Cost cost = on_vector_side(slots(kPushSlot), Timing::kFirstMxu + index,
                             index < 2 ? machine.mxu_latency : machine.mxu_far_latency);
  const bool is_int8 = kind == Kind::kMatmulInt8 || kind == Kind::kWeightsInt8;
  const bool is_weights = kind == Kind::kWeightsBf16 || kind == Kind::kWeightsInt8;
  const int row_groups = is_int8 ? 4 : kind == Kind::kMatmulF32 ? 1 : 2;
  const Cycle each = (is_weights ? machine.mxu_weight_interval : machine.mxu_interval).value;
  cost.interval = kind == Kind::kLatch ? 0 : row_groups * each / (is_int8 ? machine.int8_speedup : 1);
  cost.results = is_weights || kind == Kind::kLatch ? 0 : row_groups;
  cost.result_spacing = cost.interval / row_groups;
  cost.work = cost.results > 0 ? cost.interval : 0;
  cost.when_busy = Activity::kMxuBusy;
  if (cost.results > 0) return cost;
  cost.latency = 1;
  cost.input = 1;
  return cost;
}

Cost xlu_cost(const Machine& machine, Cycles latency, int results, int index) {
  Cost cost = on_vector_side(slots(kPushSlot), Timing::kFirstMxu + machine.mxus + index, latency, machine.xlu_interval);
  cost.results = results;
  cost.result_spacing = machine.xlu_interval.value;
  cost.when_busy = Activity::kXluBusy;
  return cost;
}

Cost pop_cost(int unit, Activity waiting) {
  return {
      .slots = slots(kPopSlot), .work = 0, .results = -1, .unit = unit, .side = Side::kVector, .when_busy = waiting};
}

Cost cost_on(const Machine& m, Kind kind, int index) {
  switch (kind) {
    case Kind::kScalar:
      return {.slots = slots(kScalarSlot)};
    case Kind::kSmemLoad:
      return {slots(kScalarSlot, kSmemSlot),
              m.smem_latency.value,
              m.smem_interval.value,
              m.smem_interval.value,
              0,
              0,
              Timing::kSmemPort};
    case Kind::kSmemStore:
      return {.slots = slots(kScalarSlot, kSmemSlot)};
    case Kind::kLoad:
      return on_vector_side(slots(kLoadSlot), Timing::kLoadPort, m.vector_latency);
    case Kind::kCmemLoad:
      return on_vector_side(slots(kCmemSlot), Timing::kCmemPort, m.cmem_latency, m.cmem_interval);
    case Kind::kStore:
      return on_vector_side(slots(kStoreSlot), Timing::kStorePort, m.vector_latency);
    case Kind::kVector:
      return on_vector_side(slots(kVectorSlot), Timing::kVectorUnit, m.vector_latency);
    case Kind::kAdd:
      return on_vector_side(slots(kVectorSlot, kAddSlot), Timing::kVectorUnit, m.vector_latency);
    case Kind::kMultiply:
      return on_vector_side(slots(kVectorSlot, kMultiplySlot), Timing::kVectorUnit, m.multiply_latency);
    case Kind::kTranscendental:
      return on_vector_side(slots(kVectorSlot), Timing::kTranscendentalUnit, m.transcendental_latency,
                            m.transcendental_interval);
    case Kind::kToScalar:
      return on_vector_side(slots(kVectorSlot), Timing::kVectorUnit, m.to_scalar_latency);
    case Kind::kReduce:
      return xlu_cost(m, m.reduce_latency, 1, index);
    case Kind::kPermute:
      return xlu_cost(m, m.permute_latency, 1, index);
    case Kind::kTranspose:
      return xlu_cost(m, m.transpose_latency, kLanes / kSublanes, index);
    case Kind::kXluPop:
      return pop_cost(Timing::kFirstMxu + m.mxus + index, Activity::kXluResult);
    case Kind::kMxuPop:
      return pop_cost(Timing::kFirstMxu + index, Activity::kMxuResult);
    case Kind::kDma:
      return {.slots = slots(kScalarSlot, kDmaSlot), .side = Side::kBoth};
    case Kind::kSync:
      return {.slots = slots(kMiscSlot), .work = 0, .side = Side::kBoth};
    default:
      return mxu_cost(m, kind, index);
  }
}

}  // namespace

Timing::Timing(const Machine& machine)
    : units_{{"scalar", machine.scalar_slots},
             {"SMEM loads"},
             {"vector ALUs", machine.vector_slots},
             {"transcendental"},
             {"VMEM loads", machine.load_slots},
             {"VMEM stores", machine.store_slots},
             {"CMEM loads"}} {
  for (int index = 0; index < machine.mxus; ++index) units_.push_back({fmt::format("MXU {}", index)});
  for (int index = 0; index < machine.xlus; ++index) units_.push_back({fmt::format("XLU {}", index)});
  for (int kind = 0; kind <= static_cast<int>(Kind::kSync); ++kind) {
    for (int index = 0; index < kMostUnitsOfAKind; ++index)
      costs_.push_back(cost_on(machine, static_cast<Kind>(kind), index));
  }
  const std::array capacities{machine.scalar_slots,
                              1,
                              1,
                              machine.vector_slots,
                              machine.multipliers,
                              machine.adders,
                              machine.load_slots,
                              machine.store_slots,
                              1,
                              machine.push_slots,
                              machine.pop_slots,
                              1};
  for (size_t slot = 0; slot < capacities.size(); ++slot)
    empty_bundle_ += static_cast<std::uint64_t>(7 - capacities[slot]) << (4 * slot);
}

std::string timing_words(const Machine& machine, Kind kind) {
  const Cost cost = cost_on(machine, kind, 0);
  std::string slot;
  for (size_t index = 0; index < kSlotNames.size(); ++index) {
    if ((cost.slots >> (4 * index) & 1) != 0) slot = kSlotNames[index];
  }
  return fmt::format("{}{}{}", slot, cost.latency > 1 ? fmt::format(", takes {}", cost.latency) : "",
                     cost.interval > 1 ? fmt::format(", one every {}", cost.interval) : "");
}

}  // namespace podsim::core
