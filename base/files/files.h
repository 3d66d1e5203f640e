// The one way in which users' input files are opened.
#pragma once

#include <map>
#include <memory>
#include <string>

#include <vector>
#include "base/files/npy_file.h"
#include "base/files/text_file.h"

namespace podsim {

// By default a name is a path, and every opening reads the disk. Copies share what has been opened, and any number of
// threads may use them.
class Files {
 public:
  // Looks in this folder first, and keeps each file as it was when first opened. A campaign's trials therefore all see
  // the content that its journal has a fingerprint of.
  Files kept_from(const std::string& folder) const;
  // Has a file of this name that is on no disk, such as a program that Python gives as a string.
  Files with_text(const std::string& name, std::string text) const;
  // Null unless it is such a file.
  const std::string* text_given_as(const std::string& name) const;
  // Likewise, for where a file of numbers would do.
  Files with_array(const std::string& name, NumberArray array) const;
  const NumberArray* array_given_as(const std::string& name) const;

  bool exists(const std::string& name) const;
  // Whether an argument that may be a name or a path is meant as a path: such a file exists, or it has a slash or an
  // extension.
  bool is_meant(const std::string& argument) const;

  Result<LineReader> open(const std::string& name, std::int64_t most_bytes = kMaxFileBytes) const;
  Result<std::string> read(const std::string& name) const;
  // Whether it is an array that was given, or is named like one from numpy.save.
  bool is_array(const std::string& name) const;
  Result<std::shared_ptr<const NumberArray>> read_array(const std::string& name) const;
  // For a name that was typed on the command line: it is a path, whatever the folder holds.
  Status keep_as_typed(const std::string& name) const;

  // For what a user's function has made, such as routes. All that is noted under one name has one fingerprint.
  void note(const std::string& name, const std::string& content) const;

  struct Kept {
    std::string path;
    std::string fingerprint;
  };
  // By name.
  std::map<std::string, Kept> kept() const;

 private:
  struct Store;

  std::string path_of(const std::string& name) const;
  Result<LineReader> keep(const std::string& name, const std::string& path, std::int64_t most_bytes) const;

  std::shared_ptr<Store> store_;
  std::map<std::string, std::shared_ptr<const std::string>> given_;
  std::map<std::string, std::shared_ptr<const NumberArray>> arrays_;
};

}  // namespace podsim
