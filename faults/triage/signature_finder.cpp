#include "faults/triage/signature_finder.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <queue>

#include "base/status.h"
#include "faults/triage/log_text.h"

namespace podsim::faults {
namespace {

constexpr int kBlankClass = 1;

std::string_view head_of(const core::Signature& signature) {
  return signature.words.substr(0, signature.words.find('#'));
}

}  // namespace

SignatureFinder::SignatureFinder() : moves_(kClasses), endings_(1) {
  int classes = kBlankClass + 1;
  for (const unsigned char blank : std::string_view(" \t\r\n")) class_of_[blank] = kBlankClass;
  for (const core::Signature& signature : core::signatures()) {
    size_t state = 0;
    for (const char c : head_of(signature)) {
      if (c == ' ') continue;
      std::uint8_t& own = class_of_[static_cast<unsigned char>(absl::ascii_tolower(c))];
      if (own == 0)
        class_of_[static_cast<unsigned char>(absl::ascii_toupper(c))] = own = static_cast<std::uint8_t>(classes++);
      if (moves_[state + own] == 0) {
        moves_[state + own] = static_cast<std::uint32_t>(moves_.size());
        moves_.resize(moves_.size() + kClasses);
        endings_.push_back(nullptr);
      }
      state = moves_[state + own];
    }
    endings_[state / kClasses] = &signature;
  }
  PODSIM_CHECK(classes <= kClasses);

  // Where no signature goes on, a state moves as its longest proper suffix does.
  std::queue<std::pair<size_t, size_t>> with_suffix({{0, 0}});
  for (; !with_suffix.empty(); with_suffix.pop()) {
    const auto [state, suffix] = with_suffix.front();
    for (int own = kBlankClass + 1; own < classes; ++own) {
      const std::uint32_t otherwise = state == 0 ? 0 : moves_[suffix + own];
      if (moves_[state + own] != 0) {
        with_suffix.emplace(moves_[state + own], otherwise);
      } else {
        moves_[state + own] = otherwise;
      }
    }
    moves_[state + kBlankClass] = static_cast<std::uint32_t>(state);
  }
}

bool SignatureFinder::names_cause_in(std::string_view text) const {
  std::uint32_t state = 0;
  return std::any_of(text.begin(), text.end(), [&](unsigned char c) {
    state = moves_[state + class_of_[c]];
    const core::Signature* found = endings_[state / kClasses];
    return found != nullptr && found->cause != core::Cause::kException;
  });
}

SignatureFinder::Hit SignatureFinder::next(std::string_view text, size_t& at, size_t end) {
  std::uint32_t state = state_;
  const core::Signature* found = nullptr;
  size_t place = at;
  while (place < end && (found == nullptr || is_blank(text[place - 1]))) {
    state = moves_[state + class_of_[static_cast<unsigned char>(text[place++])]];
    found = endings_[state / kClasses];
  }
  state_ = state;
  at = place;
  if (found == nullptr || is_blank(text[place - 1])) return {nullptr, end};
  const std::string_view head = head_of(*found);
  for (auto left = std::count_if(head.begin(), head.end(), [](char c) { return c != ' '; }); left > 0 && place > 0;)
    left -= is_blank(text[--place]) ? 0 : 1;
  return {found, place};
}

}  // namespace podsim::faults
