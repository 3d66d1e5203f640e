// `run`: programs on the cores of one chip or of a slice.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/program.h"
#include "sim/network/records.h"
#include "sim/study/study.h"

namespace podsim::sim {

// "host:1=3" is a value for those chips, and "3" one for all that are alive.
template <typename Value>
struct ForChips {
  std::string text;  // as it was given
  std::optional<std::string> chips;
  Value value;
};

struct RunSpec {
  static constexpr About kAbout{
      "run",
      8,
      "Run a built-in kernel, your assembly or a Pallas kernel on a chip or a slice, and say where the time went",
      "run matmul m=512 n=512 k=512 --check values\n"
      "run all-reduce --topology 4x4x8_twisted\n"
      "run stream buffers=1 --listing\n"
      "run examples/pallas/matmul.mlir --listing\n"
      "run copy from=hbm to=vmem bytes=4KiB --emit asm",
      "asm",
      true};

  struct ArrayFile {
    std::string buffer;
    std::string file;
  };

  std::string program;                 // a kernel or a file
  std::vector<std::string> arguments;  // "m=512"; for a file, values for its constants
  std::optional<std::string> kernel;   // of a JAX program that has several
  SystemChoice system;                 // without a slice, one chip
  bool checks_values = false;
  bool finds_races = false;
  core::Checks checks;
  std::vector<ForChips<std::int64_t>> launches;
  std::vector<ForChips<std::string>> programs;  // with their arguments
  std::vector<ForChips<Seconds>> delays;
  std::vector<ArrayFile> fills;
  std::vector<ArrayFile> saves;
  std::vector<ArrayFile> expectations;
  std::optional<double> tolerance;
  std::vector<ForChips<std::string>> dumps;  // of buffers
  bool listing = false;
  std::optional<Cycles> max_cycles;
  SimulationOptions simulation;
};

struct RunResult {
  struct Place {
    ChipId chip{};
    CoreId core{};
    std::string program;
    int pc = 0;
    int line = 0;
    std::string source;       // the line of assembly; or in a Pallas kernel its place, such as kernels.py:62
    std::string instruction;  // with its constants worked out
    std::string python;       // the text of that place, if its file was found
    std::vector<std::int64_t> grid_point;
    std::optional<int> device;
  };
  struct Halt {
    Place place;
    std::string cause;
    std::string message;
    Cycles cycle;
    std::vector<std::string> diagnosis;
    std::string remedy;
    std::optional<Place> culprit;
  };
  struct Waiter {
    Place place;
    std::string waits_for;
    bool is_root = false;  // it is on a cycle, or waits for nobody who waits
    bool waits_for_unit = false;
  };
  struct Access {
    Place place;
    Cycles cycle;
    bool writes = false;
  };
  struct Race {
    Access earlier;
    Access later;
    std::string buffer;
    std::string role;
    std::int64_t offset = 0;
    std::string memory;
    ChipId chip{};
    std::optional<CoreId> core;  // if the memory is a core's own
    std::int64_t count = 0;      // between the same two lines
  };
  struct Collective {
    std::string algorithm;
    int steps = 0;
    Bytes padding;
    Rate algorithm_bandwidth;
    Rate bus_bandwidth;
    Seconds kernel_time;
    Seconds bandwidth_time;
  };
  // A count of cycles for each of a chip's cores, averaged over the chips.
  struct Tally {
    std::string key;
    std::string words;
    std::vector<double> cycles;
  };
  struct Line {
    int number = 0;
    std::string source;
    std::int64_t count = 0;
    Cycles cycles;
    Cycles stalls;
    std::string reason;
    std::string instructions;  // that a line of Python became
  };
  struct Pallas {
    std::string name;
    std::vector<std::int64_t> grid;  // -1 for a bound that an operand gives
    std::optional<int> split_dimension;
    Bytes vmem;
    Bytes spills;
    std::vector<std::pair<std::string, std::string>> arrays;  // their names and types
  };
  struct Printed {
    ChipId chip{};
    CoreId core{};
    Cycles cycle;
    std::string text;
  };
  struct Dump {
    std::string name;
    std::vector<double> values;
  };
  struct ValueCheck {
    std::int64_t checked = 0;
    std::int64_t wrong = 0;
    std::string first_wrong;
    enum class Against : std::uint8_t { kComputation, kSparedRun, kFiles } against = Against::kComputation;
  };

  Context context;
  RunSpec spec;
  SliceState slice;
  std::string program;
  std::map<std::string, std::string> arguments;
  std::string routing;
  Cycles max_cycles;
  bool looked_for_races = false;
  std::vector<std::string> notes;

  std::string outcome;
  std::vector<Halt> halts;  // the earliest first
  std::vector<Waiter> waiters;
  std::vector<int> wait_cycle;  // places among the waiters
  std::vector<Race> races;
  std::optional<Pallas> pallas;
  std::optional<Collective> collective;
  PacketRecord packets;
  bool reached_limit = false;
  std::optional<ValueCheck> values;

  int cores = 0;  // of each chip
  Cycles cycles;
  Cycles first_chip_end;
  Seconds time;
  std::optional<Seconds> healthy_time;
  std::int64_t instructions = 0;
  std::int64_t dmas = 0;
  double watts = 0;
  std::vector<Tally> activities;  // these add up to the cycles
  std::vector<Tally> units;       // at full use
  double hbm_use = 0;

  // The roofline: of the MXUs if they are used, and otherwise of the vector units.
  std::string roof_unit;
  double flops = 0;
  double hbm_bytes = 0;
  double peak_flops = 0;

  std::vector<Line> listing;
  std::vector<std::string> semaphores;  // their names, with detail
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
  std::vector<Dump> dumps;
  std::vector<std::pair<std::string, std::shared_ptr<const NumberArray>>> saved;  // with the files that they are for

  // What faults have done: the outcome, but a completed run whose values were checked is masked or wrong-values.
  std::string effect() const { return !values ? outcome : values->wrong > 0 ? "wrong-values" : "masked"; }
};

Options options_of(RunSpec& spec);
Uses uses_of(const RunSpec& spec);
Result<RunResult> run_study(const RunSpec& spec, Context& context);
Status emit(const RunSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
