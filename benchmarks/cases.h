// A benchmark is named "CASE/CONTENDER". Those of one case do the same job, and podsim's come first.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "topology/network.h"

namespace podsim::benchmarks {

// Times `work` on one thread. If it does so many instructions, their rate is shown too. For a peer, `agrees` is run
// once beforehand, untimed, and the benchmarks stop if it finds that the peer's answer is not podsim's.
void add(const std::string& name, std::function<void()> work, double instructions = 0,
         std::function<bool()> agrees = nullptr);

// Whether these are the loads of all-to-all under `spread`.
bool gives_spread(const topology::Network& network, const std::vector<double>& loads);

// Waits for it to succeed, and returns its peak memory in bytes.
double run_program(const char* program, const std::string& arguments, const char* output = "/dev/null");

void add_kernel_cases();
void add_rewire_cases();
void add_core_cases();
void add_program_cases();
void add_packet_cases();
void add_fault_cases();
void add_sharding_cases();

}  // namespace podsim::benchmarks
