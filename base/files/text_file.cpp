#include "base/files/text_file.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/format.h"
#include "base/job.h"
#include "base/text.h"

namespace podsim {
namespace {

Status unreadable(const std::string& path) {
  return bad_input("{}: cannot read it: {}; check the path", path, lower(std::generic_category().message(errno)));
}

Status too_large(const std::string& path, std::int64_t most_bytes) {
  return bad_input("{}: larger than {}, the limit for this kind of file", path, format_bytes(Bytes{most_bytes}));
}

}  // namespace

LineReader::LineReader(std::string path, std::string text) : path_(std::move(path)), buffer_(std::move(text)) {}

Result<LineReader> LineReader::open(const std::string& path, std::int64_t most_bytes) {
  LineReader reader(path, "");
  reader.file_.reset(std::fopen(path.c_str(), "rb"));
  if (!reader.file_) return unreadable(path);
  reader.most_bytes_ = most_bytes;
  std::error_code no_size;  // a pipe is measured as it is read
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size && size > most_bytes) {
    return too_large(path, most_bytes);
  }
  PODSIM_TRY(reader.read_block());
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (reader.buffer_.starts_with(kByteOrderMark)) reader.unread_ = kByteOrderMark.size();
  return reader;
}

Status LineReader::read_block() {
  constexpr size_t kBlock = 1 << 16;
  stop_if_cancelled();
  buffer_.erase(0, unread_);
  unread_ = 0;
  const size_t kept = buffer_.size();
  buffer_.resize(kept + kBlock);
  const size_t got = std::fread(&buffer_[kept], 1, kBlock, file_.get());
  buffer_.resize(kept + got);
  if (std::ferror(file_.get()) != 0) return unreadable(path_);
  if (got < kBlock) file_.reset();
  bytes_read_ += static_cast<std::int64_t>(got);
  if (bytes_read_ > most_bytes_) return too_large(path_, most_bytes_);
  if (buffer_.find('\0', kept) != std::string::npos) {
    return bad_input("{}: this is not UTF-8 text (it may be UTF-16, or a workbook); save it as UTF-8 text", path_);
  }
  return ok();
}

Result<bool> LineReader::next() {
  const auto line_end = [&] {
    const auto first = buffer_.begin() + static_cast<std::ptrdiff_t>(unread_);
    return std::find_if(first, buffer_.end(), [](char c) { return c == '\n' || c == '\r'; }) - buffer_.begin();
  };
  size_t end = line_end();
  // One character past the end tells CRLF from CR.
  while (file_ && end + 1 >= buffer_.size() && end - unread_ <= kMaxLineBytes) {
    PODSIM_TRY(read_block());
    end = line_end();
  }
  if (unread_ == buffer_.size()) return false;
  ++line_number_;
  line_start_ = unread_;
  line_size_ = end - unread_;
  if (line_size_ > kMaxLineBytes) {
    return bad_input("{}: the line is longer than {}; give one row a line", place(),
                     format_bytes(Bytes{kMaxLineBytes}));
  }
  unread_ = std::min(end + (buffer_.compare(end, 2, "\r\n") == 0 ? 2 : 1), buffer_.size());
  return true;
}

std::string LineReader::place() const { return fmt::format("{}:{}", path_, std::max<std::int64_t>(line_number_, 1)); }

Result<std::string> LineReader::rest() {
  while (file_) PODSIM_TRY(read_block());
  buffer_.erase(0, std::exchange(unread_, 0));
  return std::exchange(buffer_, {});
}

Result<std::string> read_text_file(const std::string& path) {
  PODSIM_ASSIGN(LineReader reader, LineReader::open(path));
  return reader.rest();
}

}  // namespace podsim
