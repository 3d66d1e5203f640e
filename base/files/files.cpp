#include "base/files/files.h"

#include <absl/strings/ascii.h>

#include <absl/strings/str_join.h>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>
#include "base/format.h"
#include "base/text.h"

namespace podsim {
namespace {

// FNV-1a, which is the same in every release.
std::string fingerprint_of(std::istream&& file) {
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
  std::map<std::string, std::shared_ptr<const NumberArray>> arrays;
  std::map<std::string, std::set<std::string>> noted;
};

Files Files::with_text(const std::string& name, std::string text) const {
  Files files = *this;
  files.given_[name] = std::make_shared<const std::string>(std::move(text));
  return files;
}

const std::string* Files::text_given_as(const std::string& name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? nullptr : found->second.get();
}

Files Files::with_array(const std::string& name, NumberArray array) const {
  Files files = *this;
  files.arrays_[name] = std::make_shared<const NumberArray>(std::move(array));
  return files;
}

const NumberArray* Files::array_given_as(const std::string& name) const {
  const auto found = arrays_.find(name);
  return found == arrays_.end() ? nullptr : found->second.get();
}

Files Files::kept_from(const std::string& folder) const {
  Files files = *this;
  files.store_ = std::make_shared<Store>();
  files.store_->folder = folder;
  return files;
}

std::string Files::path_of(const std::string& name) const {
  return store_ && is_ordinary_file(store_->folder / name) ? (store_->folder / name).string() : name;
}

bool Files::exists(const std::string& name) const { return given_.contains(name) || is_ordinary_file(path_of(name)); }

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
    store_->kept[name] = {path, fingerprint_of(std::ifstream(path, std::ios::binary))};
  }
  return LineReader(store_->kept[name].path, store_->texts[name]);
}

Result<LineReader> Files::open(const std::string& name, std::int64_t most_bytes) const {
  if (arrays_.contains(name)) return bad_input("an array has no place here; it can be traffic, or fill a buffer");
  if (const std::string* text = text_given_as(name)) {
    if (text->find('\0') != std::string::npos) return bad_input("{}: it holds a NUL character; remove it", name);
    return LineReader(name, *text);
  }
  return store_ ? keep(name, path_of(name), most_bytes) : LineReader::open(name, most_bytes);
}

Result<std::string> Files::read(const std::string& name) const {
  PODSIM_ASSIGN(LineReader lines, open(name));
  return lines.rest();
}

bool Files::is_array(const std::string& name) const {
  const std::string extension = lower(std::filesystem::path(name).extension().string());
  return arrays_.contains(name) || extension == ".npy" || extension == ".npz";
}

Result<std::shared_ptr<const NumberArray>> Files::read_array(const std::string& name) const {
  constexpr Bytes kLargest{std::int64_t{1} << 30};
  if (arrays_.contains(name)) return arrays_.at(name);
  std::unique_lock<std::mutex> lock;
  if (store_) lock = std::unique_lock(store_->mutex);
  if (store_ && store_->arrays.contains(name)) return store_->arrays[name];
  const std::string path = path_of(name);
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!error && size > kLargest.value)
    return bad_input("{}: an array may have {}; use a smaller one", path, format_bytes(kLargest));
  std::string bytes(error ? 0 : size, 0);
  if (!error && !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    error = {errno, std::generic_category()};
  if (error) return bad_input("{}: cannot read it: {}; check the name", path, lower(error.message()));
  PODSIM_ASSIGN(NumberArray array, parse_npy(path, bytes));
  auto shared = std::make_shared<const NumberArray>(std::move(array));
  if (!store_) return shared;
  store_->kept[name] = {path, fingerprint_of(std::istringstream(bytes))};
  return store_->arrays[name] = shared;
}

Status Files::keep_as_typed(const std::string& name) const {
  return store_ && !given_.contains(name) ? keep(name, name, kMaxFileBytes).status() : ok();
}

void Files::note(const std::string& name, const std::string& content) const {
  if (!store_) return;
  const std::scoped_lock lock(store_->mutex);
  store_->noted[name].insert(fingerprint_of(std::istringstream(content)));
}

std::map<std::string, Files::Kept> Files::kept() const {
  if (!store_) return {};
  const std::scoped_lock lock(store_->mutex);
  std::map<std::string, Kept> all = store_->kept;
  for (const auto& [name, text] : given_) all[name] = {name, fingerprint_of(std::istringstream(*text))};
  for (const auto& [name, array] : arrays_) {
    const std::string bytes(reinterpret_cast<const char*>(array->values.data()), sizeof(double) * array->values.size());
    all[name] = {name, fingerprint_of(std::istringstream(bytes))};
  }
  for (const auto& [name, fingerprints] : store_->noted)
    all[name] = {name, fingerprint_of(std::istringstream(absl::StrJoin(fingerprints, "")))};
  return all;
}

}  // namespace podsim
