// A study that takes time on a system, as campaigns and `validate` run it: many times, and only for how it ends.
#pragma once

#include <memory>
#include <span>
#include "core/program.h"
#include "sim/network/records.h"
#include "sim/study/study.h"

namespace podsim::sim {

// What a campaign's faults may do.
struct FaultEffects {
  bool flips_bits = false;
  bool upsets_cores = false;  // by flips, or in other ways
  bool breaks_parts = false;
};

class Workload {
 public:
  struct Ending {
    Seconds time;
    std::string outcome = "completed";
    std::string cause;   // of a halt
    Rate bus_bandwidth;  // of a collective
  };

  Workload() = default;
  Workload(const Workload&) = delete;
  Workload& operator=(const Workload&) = delete;
  virtual ~Workload() = default;

  // These point into its spec.
  virtual Options options() = 0;
  virtual const SystemChoice& system() const = 0;
  virtual Uses uses() const = 0;
  virtual Depth depth() const = 0;

  // Options that it takes unless they are given.
  virtual Givens defaults(const FaultEffects& /*effects*/) const { return {}; }
  // Once, after its healthy run. Returns more options for the trials.
  virtual Result<Givens> prepare(const System& /*healthy*/, Seconds /*time*/, const FaultEffects& /*effects*/,
                                 Context& /*context*/) {
    return Givens();
  }
  // Whether the seed changes the work itself, as with a random permutation.
  virtual bool is_random() const { return false; }
  // Once it is prepared: whether dead links do the same harm wherever they are shifted to.
  virtual bool is_same_everywhere() const { return false; }
  // That whose buffers flips may strike, once it is prepared.
  virtual const core::Program* program() const { return nullptr; }

  // Any number of threads may call this.
  virtual Result<Ending> run(const System& system, Context& context) const = 0;
};

template <typename Spec>
class WorkloadOf : public Workload {
 public:
  Options options() override { return options_of(spec_); }
  const SystemChoice& system() const override { return spec_.system; }
  Uses uses() const override { return uses_of(spec_); }

 protected:
  const Spec& spec() const { return spec_; }
  Spec spec_on(const System& system) const {
    Spec own = spec_;
    own.system = {.built = system};
    return own;
  }

 private:
  Spec spec_;
};

inline Workload::Ending ending_of(Seconds time, const std::optional<PacketRecord>& packets) {
  return {time, outcome_of(packets), packets && packets->halt ? packets->halt->cause : ""};
}

struct WorkloadKind {
  std::string_view name;
  std::unique_ptr<Workload> (*make)();
};
std::span<const WorkloadKind> workload_kinds();

// Its first option has the value `first`, which may have arguments after it, as in "matmul m=512".
Givens first_givens(const Options& options, const std::string& first, const Files& files);

}  // namespace podsim::sim
