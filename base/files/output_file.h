// A file that appears whole or not at all.
#pragma once

#include <fstream>
#include <string>

#include "base/status.h"

namespace podsim {

struct OutputKind {
  std::string name;
  std::string start;  // of every file of this kind that podsim writes
};

// Replaces only an empty file, or one of the same kind that podsim wrote.
// Writes beside the path, and renames at the end. If it is dropped before then, an earlier file stays as it was.
class OutputFile {
 public:
  OutputFile() = default;
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // Whether open() would succeed, for asking before long work. It leaves nothing behind, even if that is interrupted.
  static Status check(const std::string& path, const OutputKind& kind);

  Status open(const std::string& path, const OutputKind& kind);
  std::ostream& stream() { return stream_; }
  Status finish();

 private:
  std::string path_;
  std::string temporary_;  // empty for a device or pipe, which is written directly
  std::ofstream stream_;
};

}  // namespace podsim
