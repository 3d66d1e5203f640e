// Threads that change no result: work is cut the same way, and summed in the same order, however many there are.
#pragma once

#include <absl/functional/function_ref.h>

#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace podsim {

// Runs `work` with at most this many threads for its loops; 0 means one for each core.
void with_threads(int threads, absl::FunctionRef<void()> work);

// How many the loops of the present work may use.
int thread_limit();

// Calls body(i) for each i below count.
void parallel_for(int count, absl::FunctionRef<void(int)> body);

// While `work` waits for its own loops, this thread takes no other work, so it may hold a lock.
void in_isolation(absl::FunctionRef<void()> work);

// A value that is worked out once, by the first thread that needs it.
template <typename T>
class Lazy {
 public:
  template <typename Make>
  const T& get(const Make& make) const {
    const std::scoped_lock lock(mutex_);
    if (!value_) in_isolation([&] { value_.emplace(make()); });
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<T> value_;
};

// The items first to last - 1, and which of a loop's shares they are.
struct Share {
  int index;
  int first;
  int last;
};

// How many shares a loop over `count` items has. Small loops have one, and start no thread.
int share_count(int count);
void for_each_share(int count, absl::FunctionRef<void(Share)> body);

// Gives each share `width` zeros to add to, and returns the sums.
std::vector<double> sum_over_shares(int count, int width, absl::FunctionRef<void(Share, std::span<double>)> body);

}  // namespace podsim
