#include "core/alone.h"

#include "core/chip.h"

namespace podsim::core {
namespace {

class NoFabric final : public Fabric {
 public:
  void send(const Dma& /*dma*/) override { PODSIM_CHECK(false); }
  void signal(const Origin& /*origin*/, SemaphoreId /*semaphore*/, std::int64_t /*amount*/) override {
    PODSIM_CHECK(false);
  }
  bool enter_launch(const Origin& /*origin*/, std::int64_t /*earlier*/, std::int64_t /*id*/) override { return true; }
};

}  // namespace

std::vector<Cycles> cycles_of_prints(const Machine& machine, const Program& program) {
  NoFabric fabric;
  RunState run_state{&machine, Timing(machine), false, &fabric, nullptr};
  LoadedProgram loaded(run_state, program, Checks{});
  MemoryRoom room = machine.smem_size.value;
  Memories memories(machine, program.cores, room);
  Chip chip(run_state, Clock(machine.clock), {ChipPlace{}, &loaded, &memories, program.semaphore_count()});
  chip.advance(kLatestTime / 2, kLatestTime / 2);
  PODSIM_CHECK(!chip.has_halt() && chip.cores()[0].has_exited());
  std::vector<Cycles> cycles;
  cycles.reserve(run_state.printed.size());
  for (const Printed& printed : run_state.printed) cycles.push_back(printed.cycle);
  return cycles;
}

}  // namespace podsim::core
