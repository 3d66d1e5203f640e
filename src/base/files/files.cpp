#include "base/files/files.h"

#include <absl/strings/ascii.h>

#include <filesystem>
#include <fstream>
#include <mutex>

namespace podsim {
namespace {

// FNV-1a, which is the same in every release.
std::string fingerprint_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (auto byte = std::istreambuf_iterator(file); byte != decltype(byte)(); ++byte)
    hash = (hash ^ static_cast<unsigned char>(*byte)) * 0x100000001b3;
  return fmt::format("file {:016x}", hash);
}

bool is_ordinary_file(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing);
}

}  // namespace

struct Files::Store {
  std::filesystem::path folder;
  std::mutex mutex;
  std::map<std::string, Kept> kept;
  std::map<std::string, std::string> texts;
};

Files Files::kept_from(const std::string& folder) {
  Files files;
  files.store_ = std::make_shared<Store>();
  files.store_->folder = folder;
  return files;
}

std::string Files::path_of(const std::string& name) const {
  return store_ && is_ordinary_file(store_->folder / name) ? (store_->folder / name).string() : name;
}

bool Files::exists(const std::string& name) const { return is_ordinary_file(path_of(name)); }

bool Files::is_meant(const std::string& argument) const {
  const std::string extension = std::filesystem::path(argument).extension().string();
  return argument.find('/') != std::string::npos || (extension.size() > 1 && absl::ascii_isalpha(extension[1])) ||
         exists(argument);
}

Result<LineReader> Files::keep(const std::string& name, const std::string& path, std::int64_t most_bytes) const {
  const std::scoped_lock lock(store_->mutex);
  if (!store_->kept.contains(name)) {
    PODSIM_ASSIGN(LineReader lines, LineReader::open(path, most_bytes));
    PODSIM_ASSIGN(store_->texts[name], lines.rest());
    store_->kept[name] = {path, fingerprint_of(path)};
  }
  return LineReader(store_->kept[name].path, store_->texts[name]);
}

Result<LineReader> Files::open(const std::string& name, std::int64_t most_bytes) const {
  return store_ ? keep(name, path_of(name), most_bytes) : LineReader::open(name, most_bytes);
}

Result<std::string> Files::read(const std::string& name) const {
  PODSIM_ASSIGN(LineReader lines, open(name));
  return lines.rest();
}

Status Files::keep_as_typed(const std::string& name) const {
  return store_ ? keep(name, name, kMaxFileBytes).status() : ok();
}

std::map<std::string, Files::Kept> Files::kept() const {
  if (!store_) return {};
  const std::scoped_lock lock(store_->mutex);
  return store_->kept;
}

}  // namespace podsim
