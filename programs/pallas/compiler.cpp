#include "programs/pallas/compiler.h"

#include "base/job.h"
#include "base/text.h"
#include "programs/pallas/code/passes.h"
#include "programs/pallas/runtime.h"

namespace podsim::pallas {
namespace {

void mark_private_buffers(core::Program& program) {
  for (core::Buffer& buffer : program.buffers)
    buffer.is_private = buffer.line > 0 && buffer.space >= core::Space::kVmem;
  bool has_scoped_copy = false;
  for (const core::Instruction& instruction : program.code) {
    for (const core::Operand& operand : program.operands_of(instruction)) {
      if (instruction.kind != core::Kind::kDma || operand.type != 'a') continue;
      program.buffers[operand.index].is_private = false;
      has_scoped_copy |= program.buffers[operand.index].name.starts_with("scoped");
    }
  }
  // Scoped buffers share their addresses.
  for (core::Buffer& buffer : program.buffers)
    buffer.is_private &= !has_scoped_copy || !buffer.name.starts_with("scoped");
}

Result<Compiled> compile_call(const Machine& machine, const Call& call, const std::string& path,
                              const std::vector<ChipId>& chips) {
  PODSIM_ASSIGN(const Mosaic mosaic, Mosaic::read(call.bytecode));
  core::ProgramBuilder builder(machine, path);
  SourceLines lines(mosaic, path, call.place, builder.program());
  Lowering lowering(mosaic, lines, builder, chips);
  PODSIM_ASSIGN(Kernel kernel, lower_call(call, lowering, builder.program()));
  lowering.add_constants();
  // Buffers that overflow by themselves are refused before the code is scheduled.
  PODSIM_TRY(lowering.storage.check_all(call.vmem_limit));

  Code& code = lowering.code.code();
  remove_dead_code(code);
  const Steering steering = steering_of(code);
  const auto add_area = [&](const char* name, core::Space space) {
    return lowering.storage.add(name, "values that registers cannot hold", space, Dtype::kInt32, 0, lines.first_line());
  };
  SpillAreas areas{{add_area("spills", core::Space::kVmem), core::kVectorBytes},
                   {add_area("scalar_spills", core::Space::kSmem), 8}};
  kernel.product_flops = assemble_code(code, areas, builder);
  for (const SpillArea* area : {&areas.vectors, &areas.scalars}) lowering.storage[area->buffer()].bytes = area->bytes();
  PODSIM_TRY(lowering.storage.check_all(call.vmem_limit));
  PODSIM_ASSIGN(kernel.vmem_bytes, lowering.storage.place_all());
  kernel.spill_bytes = areas.vectors.bytes();
  for_each_op(mosaic.kernel(), [&](const bytecode::Op& op) { kernel.has_while_loop |= op.name == "scf.while"; });
  kernel.rounds_to_bf16 = lowering.rounds_to_bf16;
  for (int operand = 0; operand < count_of(call.operands); ++operand) {
    if (steering.buffers.contains(kernel.operand_buffers[operand])) kernel.steering_operands.push_back(operand);
  }

  const int last_line = lines.add(lines.first_line(), "leaves the kernel");
  core::Program program = std::move(builder).finish(last_line);
  program.checks = call.checks;
  program.needs_values = steering.needs_vectors || steering.prints_vectors;
  mark_private_buffers(program);
  return Compiled{std::move(kernel), std::move(program)};
}

}  // namespace

Result<Compiled> compile(const Machine& machine, Call call, const std::string& path, std::vector<ChipId> chips) {
  constexpr int kLeastResultQueue = 32;
  const TimedPhase phase("compiling a Pallas kernel");
  PODSIM_TRY(core::check_programmable(machine));
  if (machine.result_queue < kLeastResultQueue)
    return bad_input("a Pallas kernel needs room for {} results in each unit; raise mxu.result_queue",
                     kLeastResultQueue);
  PODSIM_ASSIGN(Compiled compiled, at(fmt::format("{}: the kernel {}", call.place, quote(call.name)),
                                      compile_call(machine, call, path, chips)));
  compiled.kernel.call = std::move(call);
  compiled.kernel.chips = std::move(chips);
  return compiled;
}

}  // namespace podsim::pallas
