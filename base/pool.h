// Records that come and go by the million, known by their numbers.
#pragma once

#include <cstdint>
#include <vector>

namespace podsim {

template <typename Record>
class Pool {
 public:
  // The record is as its last user left it. References to others do not survive this.
  std::int32_t take() {
    if (free_.empty()) {
      records_.emplace_back();
      return static_cast<std::int32_t>(records_.size()) - 1;
    }
    const std::int32_t number = free_.back();
    free_.pop_back();
    return number;
  }
  void give_back(std::int32_t number) { free_.push_back(number); }
  // Of those taken or given back.
  std::int32_t size() const { return static_cast<std::int32_t>(records_.size()); }

  Record& operator[](std::int32_t number) { return records_[number]; }
  const Record& operator[](std::int32_t number) const { return records_[number]; }

 private:
  std::vector<Record> records_;
  std::vector<std::int32_t> free_;
};

}  // namespace podsim
