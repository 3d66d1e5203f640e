#include "base/files/output_file.h"

#include <cerrno>
#include <filesystem>
#include <random>

#include "base/text.h"

namespace podsim {
namespace {

Status unwritable(const std::string& path, const std::error_code& error) {
  return bad_input("{}: cannot write it: {}; choose another place", path, lower(error.message()));
}

bool is_replaced_whole(const std::string& path) {
  std::error_code missing;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, missing);
  return !exists(status) || is_regular_file(status);
}

Status check_replaceable(const std::string& path, const OutputKind& kind) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing) || std::filesystem::file_size(path, missing) == 0) return ok();
  std::string start(kind.start.size(), 0);
  if (std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) && start == kind.start) return ok();
  return bad_input("{} exists, and is not a {} that podsim wrote, so it is left alone; name a new file, or remove it",
                   path, kind.name);
}

}  // namespace

Status OutputFile::check(const std::string& path, const OutputKind& kind) {
  std::error_code missing;
  if (is_replaced_whole(path) || std::filesystem::is_directory(path, missing)) return OutputFile().open(path, kind);
  return check_replaceable(path, kind);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!temporary_.empty()) std::filesystem::remove(temporary_, ignored);
}

Status OutputFile::open(const std::string& path, const OutputKind& kind) {
  PODSIM_TRY(check_replaceable(path, kind));
  path_ = path;
  if (is_replaced_whole(path)) temporary_ = fmt::format("{}.{:08x}.part", path, std::random_device()());
  stream_.open(temporary_.empty() ? path : temporary_, std::ios::binary);
  return stream_ ? ok() : unwritable(path, {errno, std::generic_category()});
}

Status OutputFile::finish() {
  stream_.close();
  if (!stream_) return unwritable(path_, {errno, std::generic_category()});
  std::error_code error;
  if (!temporary_.empty()) std::filesystem::rename(temporary_, path_, error);
  return error ? unwritable(path_, error) : ok();
}

}  // namespace podsim
