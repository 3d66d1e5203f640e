// A study with its report, whatever their types. Each file in studies/ defines one as NAME_command(), and the build
// lists them.
#pragma once

#include <memory>
#include "apps/report/document.h"
#include "sim/study/study.h"

namespace podsim::report {

// A spec that is waiting to be filled and answered.
class Question {
 public:
  Question() = default;
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;
  virtual ~Question() = default;

  // These point into the spec.
  virtual sim::Options options() = 0;
  // Returns whether the study has a use for more than its machine.
  virtual bool take_system(const sim::System& system) = 0;

  virtual sim::Uses uses() const = 0;
  virtual Result<Document> answer(sim::Context& context) const = 0;
  virtual Status write_file(std::string_view what, sim::Context& context, std::ostream& out) const = 0;
};

struct Command : sim::About {
  std::unique_ptr<Question> (*new_question)();
};

// In the order of their places.
const std::vector<Command>& commands();

template <typename Spec, auto kDescribe>
class QuestionOf final : public Question {
 public:
  sim::Options options() override { return options_of(spec_); }

  bool take_system([[maybe_unused]] const sim::System& system) override {
    constexpr bool kHasSystem = requires(Spec spec) { spec.system; };
    if constexpr (kHasSystem) spec_.system.built = system;
    return kHasSystem;
  }

  sim::Uses uses() const override { return uses_of(spec_); }

  Result<Document> answer(sim::Context& context) const override {
    PODSIM_ASSIGN(const auto result, run_study(spec_, context));
    return kDescribe(result);
  }

  Status write_file([[maybe_unused]] std::string_view what, [[maybe_unused]] sim::Context& context,
                    [[maybe_unused]] std::ostream& out) const override {
    if constexpr (!Spec::kAbout.emits.empty()) return emit(spec_, what, context, out);
    return bad_input("{} writes no file", Spec::kAbout.name);
  }

 private:
  Spec spec_;
};

template <typename Spec, auto kDescribe>
Command command_of() {
  return {Spec::kAbout, []() -> std::unique_ptr<Question> { return std::make_unique<QuestionOf<Spec, kDescribe>>(); }};
}

}  // namespace podsim::report
