// Users' text files, a line at a time.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "base/limits.h"
#include "base/status.h"

namespace podsim {

inline constexpr std::int64_t kAnySize = INT64_MAX;

// Reads UTF-8, with or without a byte-order mark. Lines end in LF, CRLF or CR.
class LineReader {
 public:
  static Result<LineReader> open(const std::string& path, std::int64_t most_bytes = kMaxFileBytes);
  // Reads text that is already in memory; `path` is for messages.
  LineReader(std::string path, std::string text);

  // Moves to the next line; false at the end.
  Result<bool> next();

  std::string_view line() const { return std::string_view(buffer_).substr(line_start_, line_size_); }
  std::int64_t line_number() const { return line_number_; }
  const std::string& path() const { return path_; }
  // "routes.csv:4"
  std::string place() const;

  // All that has not been read yet.
  Result<std::string> rest();

 private:
  struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  Status read_block();

  std::string path_;
  std::unique_ptr<std::FILE, Closer> file_;  // null once all is in the buffer
  std::int64_t most_bytes_ = kAnySize;
  std::int64_t bytes_read_ = 0;
  std::string buffer_;
  size_t unread_ = 0;
  size_t line_start_ = 0;
  size_t line_size_ = 0;
  std::int64_t line_number_ = 0;
};

Result<std::string> read_text_file(const std::string& path);

}  // namespace podsim
