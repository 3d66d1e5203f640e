#include "sim/studies/campaign/draws.h"

#include <algorithm>
#include <numeric>

#include "base/format.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

Random random_for(std::uint64_t seed, std::initializer_list<std::int64_t> indices) {
  for (const std::int64_t index : indices) seed = Random(seed).next() + index;
  return Random(Random(seed).next());
}

std::string time_spelling(Time time) {
  return time % 1000 == 0 ? fmt::format("{}ns", time / 1000) : fmt::format("{}ps", time);
}

bool strikes_in_the_job(const FaultPlan& plan) {
  const faults::Effect effect = plan.kind->effect;
  return plan.during || plan.lasts || (effect != faults::Effect::kBreak && effect != faults::Effect::kOtherLaunchId);
}

}  // namespace

Status Draws::fill(Urn& urn, const Machine& machine) const {
  const FaultPlan& plan = urn.plan;
  const topology::Slice& slice = setup_->slice();
  PODSIM_ASSIGN(urn.parts, at(plan.place, plan.kind->list(machine, slice)));
  for (int part = 0; part < count_of(urn.parts); ++part) {
    if (!urn.parts[part].empty()) urn.present.push_back(part);
  }
  if (urn.present.empty())
    return bad_input("{}: {} has no {}; choose another kind or slice", plan.place, slice.name, plan.kind->name);
  const bool flips = plan.kind->effect == faults::Effect::kFlip;
  const double most = *std::max_element(plan.amounts.begin(), plan.amounts.end());
  if (plan.draw == FaultPlan::Draw::kCount && !flips && most > count_of(urn.present))
    return bad_input("{}: {} faults of kind {}, but {} has only {} such parts; lower the count", plan.amounts_place,
                     most, plan.kind->name, slice.name, count_of(urn.present));
  if (flips && setup_->workload().depth() != Depth::kCores)
    return bad_input("{}: bits flip only where cores run; make the workload a run", plan.place);
  for (const core::Buffer& buffer :
       flips ? std::span(setup_->workload().program()->buffers) : std::span<const core::Buffer>()) {
    if (buffer.line == 0 || core::kSpaceNames[static_cast<int>(buffer.space)] != plan.kind->name) continue;
    urn.buffers.push_back(&buffer);
    urn.words += buffer.bytes / 4;
  }
  if (flips && plan.kind->name != "register" && urn.words == 0)
    return bad_input("{}: {} has no buffer in {}; choose another kind", plan.place, setup_->workload().program()->name,
                     plan.kind->name);
  Random random(0);
  const std::string sample = spell(urn, urn.present[0], random);
  PODSIM_ASSIGN(const faults::Fault fault, at(plan.place, faults::parse_fault(machine, slice, sample)));
  if (fault.from && setup_->workload().depth() == Depth::kLoads)
    return bad_input(
        "{}: a fault with a time needs a simulation; add model = \"sim\" to the workload, or leave the time out",
        plan.place);
  return at(plan.place, check_depth(fault, setup_->workload().depth()));
}

Result<Draws> Draws::make(const std::vector<FaultPlan>& plans, std::int64_t trials, const Setup& setup,
                          Warnings& warnings) {
  Draws draws;
  draws.setup_ = &setup;
  draws.seed_ = setup.context().seed;
  for (const FaultPlan& plan : plans) {
    PODSIM_TRY(draws.fill(draws.urns_.emplace_back(Urn{plan}), setup.context().machine()));
    if (!plan.during || plan.during->second <= time_of(setup.healthy_time())) continue;
    warnings.push_back(
        fmt::format("{}: on {} the job ends after {}, and a trial whose faults come later counts as unharmed; end "
                    "`during` by then",
                    plan.place, setup.slice().name, format_time(setup.healthy_time())));
  }
  draws.plan_turns(trials, warnings);
  return draws;
}

// Trials beyond a whole round would count the first parts twice. Too few for one take a sample, not the first parts.
void Draws::plan_turns(std::int64_t wanted, Warnings& warnings) {
  trials_ = wanted;
  std::int64_t round = 1;
  const Urn* in_turn = nullptr;
  int kinds_in_turn = 0;
  bool has_chance = setup_->varies_by_chance();
  for (const Urn& urn : urns_) {
    const FaultPlan& plan = urn.plan;
    has_chance |= plan.draw != FaultPlan::Draw::kEachInTurn || plan.kind->effect == faults::Effect::kFlip ||
                  (strikes_in_the_job(plan) && (!plan.during || plan.during->first != plan.during->second));
    if (plan.draw != FaultPlan::Draw::kEachInTurn) continue;
    in_turn = &urn;
    ++kinds_in_turn;
    if (round <= trials_) round = std::lcm(round, count_of(urn.present));
  }
  if (in_turn == nullptr) return;
  const std::string place = fmt::format("{}: on {}", in_turn->plan.amounts_place, setup_->slice().name);
  if (trials_ < round) {
    for (int index = 0; index < count_of(urns_); ++index) {
      if (urns_[index].plan.draw == FaultPlan::Draw::kEachInTurn)
        random_for(seed_, {-1, index}).shuffle(urns_[index].present);
    }
    warnings.push_back(
        fmt::format("{} it takes {} trials for each part to fail, so only some do; raise trials", place, round));
    return;
  }
  is_exhaustive_ = !has_chance && kinds_in_turn == 1;
  trials_ = has_chance ? trials_ / round * round : round;
  if (trials_ < wanted)
    warnings.push_back(
        fmt::format("{} only {} of the {} trials count, so that each part counts equally", place, trials_, wanted));
}

void Draws::take_parts_in_order() {
  for (Urn& urn : urns_) std::sort(urn.present.begin(), urn.present.end());
}

// Any bit of the program's buffers. Registers are equally likely whatever their size, or a scalar one would never be
// hit.
std::string Draws::flip_place(const Urn& urn, Random& random) const {
  const int core = random.below(setup_->workload().program()->cores);
  if (urn.buffers.empty()) {
    const bool is_vector = random.below(2) == 0;
    const int reg = random.below(core::kVectorRegisters);
    return fmt::format("/{}:{}{}:{}", core, is_vector ? 'v' : 's', reg,
                       random.below(is_vector ? 8 * core::kVectorBytes : 64));
  }
  auto word = static_cast<std::int64_t>(random.fraction() * static_cast<double>(urn.words));
  auto buffer = urn.buffers.begin();
  for (; word >= (*buffer)->bytes / 4; ++buffer) word -= (*buffer)->bytes / 4;
  return fmt::format("/{}:{}+{}:{}", core, (*buffer)->name, 4 * word, random.below(32));
}

// Without `during`, a part is broken before the job, and a fault inside a chip comes at any time of the healthy run.
std::string Draws::spell(const Urn& urn, int part, Random& random) const {
  constexpr Time kNanosecond = 1000;
  const FaultPlan& plan = urn.plan;
  const faults::Effect effect = plan.kind->effect;
  std::string text = std::string(plan.kind->name) + ':' + urn.parts[part];
  if (effect == faults::Effect::kFlip) text += flip_place(urn, random);
  if (plan.factor) text += fmt::format("={}", *plan.factor);
  if (!strikes_in_the_job(plan)) return text;
  const auto [first, last] = plan.during.value_or(std::pair(Time{0}, time_of(setup_->healthy_time())));
  const Time time =
      first + static_cast<Time>(random.fraction() * static_cast<double>(last - first)) / kNanosecond * kNanosecond;
  return text + '@' + time_spelling(time) + (plan.lasts ? ".." + time_spelling(time + *plan.lasts) : "");
}

Draw Draws::draw(const std::vector<double>& amounts, std::int64_t trial) const {
  std::vector<std::string> faults;
  for (int index = 0; index < count_of(urns_); ++index) {
    const Urn& urn = urns_[index];
    const auto add = [&](int part, int repeat) {
      Random details = random_for(seed_, {trial, index, part, repeat});
      faults.push_back(spell(urn, part, details));
    };
    Random random = random_for(seed_, {trial, index});
    if (urn.plan.draw == FaultPlan::Draw::kEachInTurn) add(urn.present[trial % count_of(urn.present)], 0);
    for (int part = 0; urn.plan.draw == FaultPlan::Draw::kProbability && part < count_of(urn.parts); ++part) {
      if (random.fraction() < amounts[index] && !urn.parts[part].empty()) add(part, 0);
    }
    if (urn.plan.draw != FaultPlan::Draw::kCount) continue;
    const bool flips = urn.plan.kind->effect == faults::Effect::kFlip;
    std::vector<bool> is_taken(urn.parts.size());
    for (int drawn = 0; drawn < amounts[index];) {
      const int part = random.below(count_of(urn.parts));
      if (urn.parts[part].empty() || (is_taken[part] && !flips)) continue;
      is_taken[part] = true;
      add(part, drawn++);
    }
  }
  return {std::move(faults), static_cast<std::uint64_t>(random_for(seed_, {trial, -1}).below(INT32_MAX))};
}

}  // namespace podsim::sim
