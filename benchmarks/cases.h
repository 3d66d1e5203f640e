// A benchmark is named "CASE/CONTENDER". Those of one case do the same job, and podsim's come first.
#pragma once

#include <functional>
#include <string>

namespace podsim::benchmarks {

// Times `work` on one thread. If it does so many instructions, their rate is shown too.
void add(const std::string& name, std::function<void()> work, double instructions = 0);

// Waits for it to succeed, and returns its peak memory in bytes.
double run_program(const char* program, const std::string& arguments);

void add_kernel_cases();
void add_rewire_cases();
void add_core_cases();
void add_program_cases();
void add_packet_cases();
void add_fault_cases();
void add_sharding_cases();

}  // namespace podsim::benchmarks
