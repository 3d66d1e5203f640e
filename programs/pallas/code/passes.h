// From code to a program. The passes run in the order in which they stand here.
#pragma once

#include <deque>
#include <set>

#include "core/builder.h"
#include "programs/pallas/code/code.h"

namespace podsim::pallas {

void remove_dead_code(Code& code);

// What decides the course of a run: its branches, addresses, checks and signals.
struct Steering {
  std::set<int> buffers;
  bool needs_vectors = false;
  bool prints_vectors = false;
};
Steering steering_of(const Code& code);

// The room in a buffer for words that find no register.
class SpillArea {
 public:
  SpillArea(int buffer, int slot_bytes) : buffer_(buffer), slot_bytes_(slot_bytes) {}

  int buffer() const { return buffer_; }
  std::int64_t bytes() const { return bytes_; }
  Argument take();
  void give_back(const Argument& slot) { free_.push_back(slot.offset); }

 private:
  int buffer_;
  int slot_bytes_;
  std::int64_t bytes_ = 0;
  std::deque<std::int64_t> free_;
};

struct SpillAreas {
  SpillArea vectors;
  SpillArea scalars;

  SpillArea& of(File file) { return file == File::kScalar ? scalars : vectors; }
};

// The scalar registers from here on are homes, and those before are for use within a block.
inline constexpr core::Register kFirstHome = core::kFirstScalar + 16;

// Gives each variable a home, which it shares with others that are in use in other blocks.
class Homes {
 public:
  explicit Homes(const Code& code);
  // For each block in turn: puts the homes in the place of its variables.
  void enter(int number, Block& block, SpillAreas& areas);
  void leave(int number, SpillAreas& areas);

 private:
  struct Life {
    File file;
    int first = -1;
    int last = -1;
    int uses = 0;
    std::optional<Argument> home;
  };
  void choose_registers();

  std::vector<Life> lives_;
  std::vector<std::vector<int>> beginning_;  // by block
  std::vector<std::vector<int>> ending_;
};

// What each node of a block must follow: those that make its words, and those whose order matters otherwise.
struct Dependences {
  using Nodes = absl::InlinedVector<int, 3>;

  std::vector<Nodes> operands;
  std::vector<Nodes> orders;
};
// No access to a user's buffer crosses a barrier.
bool is_barrier(const Node& node);
Dependences dependences_of(const Code& code, const Block& block, const SpillAreas& areas);

// An order in which words are used soon after they are made, so that few need registers at once.
void order_for_registers(const Code& code, Block& block, const SpillAreas& areas);

// Keeps the words in use at once to half of each file, or a little more. Returns the most, by file.
using Pressure = std::array<int, kRegisterFiles>;
Pressure insert_spills(Code& code, Block& block, SpillAreas& areas);

// Runs the passes from `Homes` on. Then it moves instructions up into stalls, as far as the spare registers allow, and
// adds them to the program. It returns the instructions at which products begin, with their FLOPs.
std::vector<std::pair<int, double>> assemble_code(Code& code, SpillAreas& areas, core::ProgramBuilder& builder);

}  // namespace podsim::pallas
