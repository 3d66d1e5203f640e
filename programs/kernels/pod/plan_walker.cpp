// The one program of all collectives. lowering.h describes the plan that it walks.
#include <algorithm>

#include "programs/kernels/pod/lowering.h"

namespace podsim::kernels {
namespace {

class WalkerWriter {
 public:
  WalkerWriter(const Machine& machine, std::span<const Lowering> stages) : stages_(stages), out_(machine) {}

  Result<core::Program> write(const std::string& title) && {
    declare(title);
    std::int64_t first_word = 0;
    for (; stage_ < count_of(stages_); ++stage_) {
      lowering_ = &stages_[stage_];
      block_words_ = lowering_->is_strided ? 5 : 3;
      const bool is_last = stage_ + 1 == count_of(stages_);
      if (!is_last) out_(Op::kBlt, stages_[stage_ + 1].first_launch - 1, read_only("launches"), named("later").c_str());
      walk(constants_[stage_], first_word);
      first_word += lowering_->longest_plan();
      if (is_last) continue;
      out_(Op::kJump, "walked");
      out_.label(named("later"));
    }
    if (stages_.size() > 1) out_.label("walked");
    out_(Op::kBne, read_only("core"), 0, "finished");
    out_(Op::kWait, turn_, 1);
    out_.label("finished");
    return std::move(out_).finish();
  }

 private:
  struct Constants {
    Number steps;
    Number passes;
    Number piece;
  };

  std::string named(const char* name) const { return stage_ == 0 ? name : fmt::format("{}_{}", name, stage_ + 1); }

  void walk(const Constants& own, std::int64_t first_word) {
    if (lowering_->setup > Cycles{}) {
      out_(Op::kDelay, lowering_->setup.value);
      out_.remark("XLA's fixed cost");
    }
    out_.loop(pass_, 0, own.passes);
    out_(Op::kSmul, base_, pass_, read_only("cores"));
    out_(Op::kSadd, base_, base_, read_only("core"));
    out_(Op::kSmul, base_, base_, own.piece);
    out_(Op::kSmov, at_, 4 * first_word);
    out_(Op::kSmul, x_, read_only("launches"), own.passes);
    out_(Op::kSadd, x_, x_, pass_);
    out_(Op::kSand, x_, x_, 1);
    out_.remark("a partner may be one barrier ahead");
    if (stage_ > 0) out_(Op::kSadd, x_, x_, 2 * stage_);
    signal_listed(present_[x_]);
    out_(Op::kWait, present_[x_], count_);
    out_.loop(step_, 0, own.steps);
    send();
    receive();
    out_(Op::kSadd, x_, step_, 2);
    signal_listed(credit_[x_]);
    out_.end_loop();
    out_.end_loop();
  }

  void declare(const std::string& title) {
    out_.comment(title);
    out_.comment("Each chip walks its own plan, from the tables at the end. The constants belong to those.");
    out_.cores(stages_[0].cores);
    Number steps = 0;
    Number bytes = 0;
    std::int64_t area = 0;
    std::int64_t words = 0;
    const auto larger = [](const Number& a, const Number& b) { return a.value > b.value ? a : b; };
    for (const Lowering& stage : stages_) {
      const Constants& own = constants_.emplace_back(
          Constants{out_.constant(named("STEPS"), stage.steps), out_.constant(named("PASSES"), stage.passes),
                    out_.constant(named("PIECE"), stage.piece * core::kGranuleBytes)});
      steps = larger(steps, own.steps);
      bytes = larger(bytes, Number(stage.slots) * stage.cores * own.passes * own.piece);
      area = std::max(area, stage.area);
      words += stage.longest_plan();
      ++stage_;
    }
    stage_ = 0;
    data_ = out_.buffer("data", core::Space::kHbm, bytes);
    pieces_ = out_.buffer("pieces", core::Space::kVmem, Number(3) * (area * core::kGranuleBytes));
    plan_ = out_.buffer("plan", core::Space::kSmem, core::Element::kS32, words);
    arrived_ = out_.semaphores("arrived", steps);
    credit_ = out_.semaphores("credit", steps);
    sent_ = out_.semaphores("sent");
    moved_ = out_.semaphores("moved");
    present_ = out_.barrier("present", 2 * count_of(stages_));
    turn_ = out_.barrier("turn");
    for (const auto& [reg, name] : {std::pair(&at_, "at"), {&pass_, "pass"},     {&step_, "step"},
                                    {&base_, "base"},      {&count_, "count"},   {&entry_, "entry"},
                                    {&places_, "places"},  {&after_, "after"},   {&x_, "x"},
                                    {&peer_, "peer"},      {&to_, "to"},         {&from_, "from"},
                                    {&bytes_, "bytes"},    {&chunks_, "chunks"}, {&stride_, "stride"},
                                    {&lands_, "lands"},    {&round_, "round"},   {&longest_, "longest"},
                                    {&done_, "done"},      {&other_, "other"}})
      *reg = out_.scalar(name);
    out_.comment("");
    out_(Op::kViota, v(31));
    out_(Op::kSadd, other_, read_only("core"), 1);
    out_(Op::kSrem, other_, other_, read_only("cores"));
    out_(Op::kBne, read_only("core"), 0, "begin");
    out_(Op::kSignal, turn_, 1);
    out_.label("begin");
  }

  void load_bytes(const Reg& name, const Reg& cursor, int word) {
    out_(Op::kSld, name, plan_[cursor + 4 * word]);
    out_(Op::kSshl, name, name, 9);
  }

  // Reads a list's length, which is so many words on, and moves `at` past the list. Its entries start at `places`.
  void open_list(int word, int entry_words, int header_words = 1) {
    out_(Op::kSld, count_, plan_[at_ + 4 * word]);
    out_(Op::kSadd, places_, at_, 4 * (word + header_words));
    out_(Op::kSmul, at_, count_, 4 * entry_words);
    out_(Op::kSadd, at_, at_, places_);
  }

  void signal_listed(const Term& semaphore) {
    open_list(0, 1);
    out_.loop(entry_, places_, at_, 4);
    out_(Op::kSld, peer_, plan_[entry_]);
    out_(Op::kSignal, semaphore, 1, read_only("core"), peer_);
    out_.end_loop();
  }

  void load_block(int word, const Reg& first, const Reg& second) {
    load_bytes(first, entry_, word);
    load_bytes(second, entry_, word + 1);
    load_bytes(bytes_, entry_, word + 2);
    if (!lowering_->is_strided) return;
    out_(Op::kSld, chunks_, plan_[entry_ + 4 * (word + 3)]);
    load_bytes(stride_, entry_, word + 4);
  }

  // A remote one goes to the peer.
  void copy(const Term& to, const Term& from, const Reg& to_stride, const Reg& from_stride, bool is_remote) {
    std::vector<Term> terms{to, from, bytes_, is_remote ? sent_ : moved_};
    if (is_remote) terms.push_back(arrived_[step_]);
    if (lowering_->is_strided) terms.insert(terms.end(), {chunks_, to_stride, from_stride});
    if (is_remote) terms.insert(terms.end(), {read_only("core"), peer_});
    const auto [plain, strided] =
        is_remote ? std::pair(Op::kDmaRemote, Op::kDmaRemoteStrided) : std::pair(Op::kDma, Op::kDmaStrided);
    out_.add(lowering_->is_strided ? strided : plain, terms);
  }

  void send() {
    out_.comment("The cores take turns to send, so that one's pieces arrive while the other's are added.");
    out_(Op::kSld, x_, plan_[at_]);
    out_(Op::kSld, lands_, plan_[at_ + 4]);
    load_bytes(round_, at_, 2);
    load_bytes(longest_, at_, 3);
    open_list(4, 1 + block_words_);
    out_(Op::kWait, credit_[step_], x_);
    out_(Op::kWait, turn_, 1);
    out_.loop(done_, 0, longest_, round_);
    out_.loop(entry_, places_, at_, 4 * (1 + block_words_));
    load_block(1, to_, from_);
    out_(Op::kSld, peer_, plan_[entry_]);
    out_(Op::kSsub, bytes_, bytes_, done_);
    out_(Op::kSmin, bytes_, bytes_, round_);
    out_(Op::kSmax, bytes_, bytes_, 0);
    out_(Op::kSadd, to_, to_, done_);
    out_(Op::kSadd, from_, from_, done_);
    out_(Op::kSadd, from_, from_, base_);
    out_(Op::kBne, lands_, 0, named("to_vmem").c_str());
    out_(Op::kSadd, to_, to_, base_);
    copy(data_[to_], data_[from_], stride_, stride_, true);
    out_(Op::kJump, named("next_send").c_str());
    out_.label(named("to_vmem"));
    copy(pieces_[to_], data_[from_], bytes_, stride_, true);
    out_.label(named("next_send"));
    out_.end_loop();
    out_.end_loop();
    out_(Op::kBeq, other_, 0, named("receive").c_str());
    out_(Op::kSignal, turn_, 1, other_);
    out_.label(named("receive"));
  }

  void wait_for(const Term& semaphore, int word) {
    out_(Op::kSld, x_, plan_[after_ + 4 * word]);
    out_(Op::kWait, semaphore, x_);
  }

  void receive() {
    out_.comment("Load what will be added to, wait for the pieces, add, and store.");
    out_(Op::kSld, x_, plan_[at_ + 4]);
    open_list(0, block_words_, 2);
    out_(Op::kSmov, after_, at_);
    out_(Op::kSmov, done_, places_);
    out_(Op::kSmul, x_, x_, 4 * block_words_);
    out_(Op::kSadd, x_, x_, places_);
    out_.loop(entry_, places_, x_, 4 * block_words_);
    load_block(0, from_, to_);
    out_(Op::kSadd, from_, from_, base_);
    copy(pieces_[to_], data_[from_], bytes_, stride_, false);
    out_.end_loop();
    wait_for(moved_, 2);
    wait_for(sent_, 0);
    wait_for(arrived_[step_], 1);
    out_(Op::kBne, other_, 0, named("add").c_str());
    out_(Op::kSignal, turn_, 1, 0);
    out_.remark("the step's receives are in, so the next may start");
    out_.label(named("add"));
    add();
    out_.loop(entry_, done_, after_, 4 * block_words_);
    load_block(0, to_, from_);
    out_(Op::kSadd, to_, to_, base_);
    copy(data_[to_], pieces_[from_], stride_, bytes_, false);
    out_.end_loop();
    wait_for(moved_, 3);
  }

  void add_registers(int count, bool is_masked) {
    for (int i = 0; i < count; ++i) {
      out_(Op::kVld, v(2 * i), pieces_[to_ + i * core::kVectorBytes]);
      out_(Op::kVld, v(2 * i + 1), pieces_[from_ + i * core::kVectorBytes]);
      out_(Op::kVaddF, v(2 * i), v(2 * i), v(2 * i + 1));
      std::vector<Term> stored{pieces_[to_ + i * core::kVectorBytes], v(2 * i)};
      if (is_masked) stored.emplace_back(m(0));
      out_.add(Op::kVst, stored);
    }
    for (const Reg& name : {to_, from_}) out_(Op::kSadd, name, name, count * core::kVectorBytes);
    out_(Op::kSsub, bytes_, bytes_, count * core::kVectorBytes);
  }

  void add() {
    constexpr int kAtOnce = 8;
    open_list(4, 3);
    out_.loop(entry_, places_, at_, 12);
    load_bytes(to_, entry_, 0);
    load_bytes(from_, entry_, 1);
    load_bytes(bytes_, entry_, 2);
    out_(Op::kJump, named("any_many").c_str());
    out_.label(named("add_many"));
    add_registers(kAtOnce, false);
    out_.label(named("any_many"));
    out_(Op::kBlt, kAtOnce * core::kVectorBytes, bytes_, named("add_many").c_str());
    out_.label(named("add_one"));
    out_(Op::kSshr, x_, bytes_, 2);
    out_(Op::kVltS, m(0), v(31), x_);
    add_registers(1, true);
    out_(Op::kBlt, 0, bytes_, named("add_one").c_str());
    out_.end_loop();
  }

  std::span<const Lowering> stages_;
  std::vector<Constants> constants_;  // by stage
  int stage_ = 0;
  const Lowering* lowering_ = nullptr;
  int block_words_ = 0;
  Writer out_;
  Place data_, pieces_, plan_, arrived_, credit_, sent_, moved_, present_, turn_;
  Reg at_, pass_, step_, base_, count_, entry_, places_, after_, x_, peer_, to_, from_, bytes_, chunks_, stride_,
      lands_, round_, longest_, done_, other_;
};

}  // namespace

Result<core::Program> plan_walker(const Machine& machine, std::span<const Lowering> stages, const std::string& title) {
  return WalkerWriter(machine, stages).write(title);
}

}  // namespace podsim::kernels
