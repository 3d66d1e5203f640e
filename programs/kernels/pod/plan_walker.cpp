// The one program of all collectives. lowering.h describes the plan that it walks.
#include <algorithm>

#include "programs/kernels/pod/lowering.h"

namespace podsim::kernels {
namespace {

class WalkerWriter {
 public:
  explicit WalkerWriter(const Lowering& lowering) : lowering_(&lowering), block_words_(lowering.is_strided ? 5 : 3) {}

  std::string write(const std::string& title) && {
    declare(title);
    out_("for pass, 0, PASSES");
    out_("smul base, pass, cores");
    out_("sadd base, base, core");
    out_("smul base, base, PIECE");
    out_("smov at, 0");
    out_("smul x, launches, PASSES");
    out_("sadd x, x, pass");
    out_("sand x, x, 1  # a partner may be one barrier ahead");
    signal_listed("present[x]");
    out_("sem.wait present[x], count");
    out_("for step, 0, STEPS");
    send();
    receive();
    out_("sadd x, step, 2");
    signal_listed("credit[x]");
    out_("end");
    out_("end");
    out_("bne core, 0, finished");
    out_("sem.wait turn, 1");
    out_("finished:");
    return std::move(out_).text();
  }

 private:
  void declare(const std::string& title) {
    size_t words = 0;
    for (const auto& plan : lowering_->plans) words = std::max(words, plan.size());
    out_("# {}", title);
    out_("# Each chip walks its own plan, from the tables at the end. The constants belong to those.");
    out_(".cores {}", lowering_->cores);
    out_(".const STEPS = {}", lowering_->steps);
    out_(".const PASSES = {}", lowering_->passes);
    out_(".const PIECE = {}", lowering_->piece * core::kGranuleBytes);
    out_(".buffer data hbm {} * {} * PASSES * PIECE", lowering_->slots, lowering_->cores);
    out_(".buffer pieces vmem 3 * {}", lowering_->area * core::kGranuleBytes);
    out_(".buffer plan smem s32[{}]", words);
    out_(".sem arrived[STEPS], credit[STEPS], sent, moved");
    out_(".barrier present[2], turn");
    int number = 0;
    for (const char* name : {"at", "pass", "step",  "base",   "count",  "entry", "places", "after",   "x",    "peer",
                             "to", "from", "bytes", "chunks", "stride", "lands", "round",  "longest", "done", "other"})
      out_(".reg {} = s{}", name, number++);
    out_("");
    out_("viota v31");
    out_("sadd other, core, 1");
    out_("srem other, other, cores");
    out_("bne core, 0, begin");
    out_("sem.signal turn, 1");
    out_("begin:");
  }

  void load_bytes(const char* name, const char* cursor, int word) {
    out_("sld {}, plan[{} + {}]", name, cursor, 4 * word);
    out_("sshl {0}, {0}, 9", name);
  }

  // Reads a list's length, which is so many words on, and moves `at` past the list. Its entries start at `places`.
  void open_list(int word, int entry_words, int header_words = 1) {
    out_("sld count, plan[at + {}]", 4 * word);
    out_("sadd places, at, {}", 4 * (word + header_words));
    out_("smul at, count, {}", 4 * entry_words);
    out_("sadd at, at, places");
  }

  void signal_listed(const char* semaphore) {
    open_list(0, 1);
    out_("for entry, places, at, 4");
    out_("sld peer, plan[entry]");
    out_("sem.signal {}, 1, core, peer", semaphore);
    out_("end");
  }

  void load_block(int word, const char* first, const char* second) {
    load_bytes(first, "entry", word);
    load_bytes(second, "entry", word + 1);
    load_bytes("bytes", "entry", word + 2);
    if (!lowering_->is_strided) return;
    out_("sld chunks, plan[entry + {}]", 4 * (word + 3));
    load_bytes("stride", "entry", word + 4);
  }

  std::string_view suffix() const { return lowering_->is_strided ? ".strided" : ""; }
  std::string steps(const char* to_stride, const char* from_stride) const {
    return lowering_->is_strided ? fmt::format(", chunks, {}, {}", to_stride, from_stride) : "";
  }

  void send() {
    out_("# The cores take turns to send, so that one's pieces arrive while the other's are added.");
    out_("sld x, plan[at]");
    out_("sld lands, plan[at + 4]");
    load_bytes("round", "at", 2);
    load_bytes("longest", "at", 3);
    open_list(4, 1 + block_words_);
    out_("sem.wait credit[step], x");
    out_("sem.wait turn, 1");
    out_("for done, 0, longest, round");
    out_("for entry, places, at, {}", 4 * (1 + block_words_));
    load_block(1, "to", "from");
    out_("sld peer, plan[entry]");
    out_("ssub bytes, bytes, done");
    out_("smin bytes, bytes, round");
    out_("smax bytes, bytes, 0");
    out_("sadd to, to, done");
    out_("sadd from, from, done");
    out_("sadd from, from, base");
    out_("bne lands, 0, to_vmem");
    out_("sadd to, to, base");
    out_("dma.remote{} data[to], data[from], bytes, sent, arrived[step]{}, core, peer", suffix(),
         steps("stride", "stride"));
    out_("jump next_send");
    out_("to_vmem:");
    out_("dma.remote{} pieces[to], data[from], bytes, sent, arrived[step]{}, core, peer", suffix(),
         steps("bytes", "stride"));
    out_("next_send:");
    out_("end");
    out_("end");
    out_("beq other, 0, receive");
    out_("sem.signal turn, 1, other");
    out_("receive:");
  }

  void wait_for(const char* semaphore, int word) {
    out_("sld x, plan[after + {}]", 4 * word);
    out_("sem.wait {}, x", semaphore);
  }

  void receive() {
    out_("# Load what will be added to, wait for the pieces, add, and store.");
    out_("sld x, plan[at + 4]");
    open_list(0, block_words_, 2);
    out_("smov after, at");
    out_("smov done, places");
    out_("smul x, x, {}", 4 * block_words_);
    out_("sadd x, x, places");
    out_("for entry, places, x, {}", 4 * block_words_);
    load_block(0, "from", "to");
    out_("sadd from, from, base");
    out_("dma{} pieces[to], data[from], bytes, moved{}", suffix(), steps("bytes", "stride"));
    out_("end");
    wait_for("moved", 2);
    wait_for("sent", 0);
    wait_for("arrived[step]", 1);
    out_("bne other, 0, add");
    out_("sem.signal turn, 1, 0  # the step's receives are in, so the next may start");
    out_("add:");
    add();
    out_("for entry, done, after, {}", 4 * block_words_);
    load_block(0, "to", "from");
    out_("sadd to, to, base");
    out_("dma{} data[to], pieces[from], bytes, moved{}", suffix(), steps("stride", "bytes"));
    out_("end");
    wait_for("moved", 3);
  }

  void add_registers(int count, std::string_view mask) {
    for (int i = 0; i < count; ++i) {
      out_("vld v{}, pieces[to + {}]", 2 * i, i * core::kVectorBytes);
      out_("vld v{}, pieces[from + {}]", 2 * i + 1, i * core::kVectorBytes);
      out_("vadd.f32 v{0}, v{0}, v{1}", 2 * i, 2 * i + 1);
      out_("vst pieces[to + {}], v{}{}", i * core::kVectorBytes, 2 * i, mask);
    }
    for (const char* name : {"to", "from"}) out_("sadd {0}, {0}, {1}", name, count * core::kVectorBytes);
    out_("ssub bytes, bytes, {}", count * core::kVectorBytes);
  }

  void add() {
    constexpr int kAtOnce = 8;
    open_list(4, 3);
    out_("for entry, places, at, 12");
    load_bytes("to", "entry", 0);
    load_bytes("from", "entry", 1);
    load_bytes("bytes", "entry", 2);
    out_("jump any_many");
    out_("add_many:");
    add_registers(kAtOnce, "");
    out_("any_many:");
    out_("blt {}, bytes, add_many", kAtOnce * core::kVectorBytes);
    out_("add_one:");
    out_("sshr x, bytes, 2");
    out_("vlt.s32 m0, v31, x");
    add_registers(1, ", m0");
    out_("blt 0, bytes, add_one");
    out_("end");
  }

  const Lowering* lowering_;
  int block_words_;
  Listing out_;
};

}  // namespace

std::string plan_walker(const Lowering& lowering, const std::string& title) {
  return WalkerWriter(lowering).write(title);
}

}  // namespace podsim::kernels
